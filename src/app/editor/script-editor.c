#include "app/editor/script-editor.h"

#include <adwaita.h>

#include "app/follow.h"
#include "notation/parser/annotations.h"
#include "notation/parser/lex.h"

/* The pixels that are kept in view above and below a line. */
#define SCROLL_MARGIN 16

/* After an edit, there is room below for what the page has to say about it. */
#define EDIT_MARGIN 120

struct _RubixScriptEditor {
  GtkTextView parent_instance;

  GtkTextTag *comment_tag;
  GtkViewport *viewport; /* only while it has the focus */
  guint scroll_source;
  gboolean edited; /* since it last scrolled */
};

G_DEFINE_FINAL_TYPE (RubixScriptEditor, rubix_script_editor, GTK_TYPE_TEXT_VIEW)

static GtkTextBuffer *
get_buffer (RubixScriptEditor *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
}

char *
rubix_script_editor_get_text (RubixScriptEditor *self)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (get_buffer (self), &start, &end);
  return gtk_text_iter_get_slice (&start, &end);
}

gboolean
rubix_script_editor_is_empty (RubixScriptEditor *self)
{
  return gtk_text_buffer_get_char_count (get_buffer (self)) == 0;
}

void
rubix_script_editor_set_text (RubixScriptEditor *self, const char *text)
{
  GtkTextIter start, end;

  gtk_text_buffer_begin_user_action (get_buffer (self));
  gtk_text_buffer_get_bounds (get_buffer (self), &start, &end);
  gtk_text_buffer_delete (get_buffer (self), &start, &end);
  gtk_text_buffer_insert (get_buffer (self), &start, text, -1);
  gtk_text_buffer_end_user_action (get_buffer (self));
}

guint
rubix_script_editor_get_caret (RubixScriptEditor *self)
{
  g_autofree char *text = rubix_script_editor_get_text (self);
  int characters;

  g_object_get (get_buffer (self), "cursor-position", &characters, NULL);
  return (guint) (g_utf8_offset_to_pointer (text, characters) - text);
}

static void
move_tag (RubixScriptEditor *self, const char *tag, const RubixSpan *span)
{
  g_autofree char *text = rubix_script_editor_get_text (self);
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (get_buffer (self), &start, &end);
  gtk_text_buffer_remove_tag_by_name (get_buffer (self), tag, &start, &end);
  if (span != NULL) {
    gtk_text_iter_set_offset (&start, (int) g_utf8_strlen (text, span->start));
    gtk_text_iter_set_offset (&end, (int) g_utf8_strlen (text, span->end));
    gtk_text_buffer_apply_tag_by_name (get_buffer (self), tag, &start, &end);
  }
}

/* This reads tokens and not the script, so that comments stay gray while the moves have a fault.
 * Annotations go first, as they do for the parser: the “#3” that numbers a scramble is no comment.
 */
static void
tag_comments (RubixScriptEditor *self, const RubixPuzzle *puzzle, const char *text)
{
  g_autofree char *erased = g_strdup (text);
  const char *counted = text;
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (get_buffer (self), &start, &end);
  gtk_text_buffer_remove_tag (get_buffer (self), self->comment_tag, &start, &end);
  end = start;
  rubix_annotations_erase (erased, puzzle, NULL);
  for (const char *cursor = erased; *cursor != '\0';) {
    const char *comment = text + (cursor - erased);

    if (!rubix_lex_comment (&cursor)) {
      cursor++;
      continue;
    }
    start = end;
    gtk_text_iter_forward_chars (&start, (int) g_utf8_pointer_to_offset (counted, comment));
    counted = text + (cursor - erased);
    end = start;
    gtk_text_iter_forward_chars (&end, (int) g_utf8_pointer_to_offset (comment, counted));
    gtk_text_buffer_apply_tag (get_buffer (self), self->comment_tag, &start, &end);
  }
}

RubixScript *
rubix_script_editor_parse (RubixScriptEditor *self, const RubixPuzzle *puzzle,
                           RubixReading *reading, GError **error)
{
  g_autofree char *text = rubix_script_editor_get_text (self);
  RubixSpan fault;
  RubixScript *script = rubix_script_parse (puzzle, text, reading, &fault, error);

  tag_comments (self, puzzle, text);
  move_tag (self, "error", script == NULL ? &fault : NULL);
  gtk_accessible_update_state (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_INVALID,
      script == NULL ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
  return script;
}

void
rubix_script_editor_highlight (RubixScriptEditor *self, const RubixSpan *span)
{
  move_tag (self, "current", span);
}

static GtkViewport *
find_viewport (RubixScriptEditor *self)
{
  return GTK_VIEWPORT (gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_VIEWPORT));
}

static GtkAdjustment *
get_scrolling (GtkViewport *viewport)
{
  return gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
}

static void
scroll_to (RubixScriptEditor *self, const GtkTextIter *place, int margin_below)
{
  GtkViewport *viewport = find_viewport (self);
  graphene_point_t top;
  GdkRectangle line;

  gtk_text_view_get_iter_location (GTK_TEXT_VIEW (self), place, &line);
  line.y += gtk_text_view_get_top_margin (GTK_TEXT_VIEW (self));
  if (gtk_widget_compute_point (GTK_WIDGET (self), gtk_viewport_get_child (viewport),
                                &GRAPHENE_POINT_INIT (0, (float) line.y), &top))
    gtk_adjustment_clamp_page (get_scrolling (viewport), (double) top.y - SCROLL_MARGIN,
                               (double) top.y + line.height + margin_below);
}

void
rubix_script_editor_reveal (RubixScriptEditor *self, const RubixSpan *span)
{
  g_autofree char *text = rubix_script_editor_get_text (self);
  GtkTextIter start;

  gtk_text_buffer_get_iter_at_offset (get_buffer (self), &start,
                                      (int) g_utf8_strlen (text, span->start));
  if (self->viewport == NULL)
    scroll_to (self, &start, SCROLL_MARGIN);
}

static void
scroll_to_caret_cb (gpointer user_data)
{
  RubixScriptEditor *self = user_data;
  GtkTextIter caret;

  self->scroll_source = 0;
  gtk_text_buffer_get_iter_at_mark (get_buffer (self), &caret,
                                    gtk_text_buffer_get_insert (get_buffer (self)));
  scroll_to (self, &caret, self->edited ? EDIT_MARGIN : SCROLL_MARGIN);
  self->edited = FALSE;
}

/* The caret's place is known only once the text has been laid out. */
static void
follow_caret (RubixScriptEditor *self)
{
  if (self->viewport != NULL && self->scroll_source == 0)
    self->scroll_source = g_idle_add_once (scroll_to_caret_cb, self);
}

static void
edited_cb (RubixScriptEditor *self)
{
  self->edited = self->viewport != NULL;
  follow_caret (self);
}

/* The viewport would scroll to the whole of a tall editor, and so away from the click in it. */
static void
focus_entered_cb (RubixScriptEditor *self)
{
  if (self->viewport != NULL)
    return;
  self->viewport = find_viewport (self);
  gtk_viewport_set_scroll_to_focus (self->viewport, FALSE);
  rubix_follow (get_scrolling (self->viewport), "changed", follow_caret, self);
  follow_caret (self);
}

static void
focus_left_cb (RubixScriptEditor *self)
{
  if (self->viewport == NULL)
    return;
  g_clear_handle_id (&self->scroll_source, g_source_remove);
  g_signal_handlers_disconnect_by_data (get_scrolling (self->viewport), self);
  gtk_viewport_set_scroll_to_focus (g_steal_pointer (&self->viewport), TRUE);
}

/* A tag cannot take its color from the style sheet. */
static void
style_changed_cb (RubixScriptEditor *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  const float ink = adw_style_manager_get_dark (style) ? 1 : 0;
  const GdkRGBA gray = { ink, ink, ink,
                         adw_style_manager_get_high_contrast (style) ? 0.75F : 0.55F };

  g_object_set (self->comment_tag, "foreground-rgba", &gray, NULL);
}

static void
rubix_script_editor_unmap (GtkWidget *widget)
{
  focus_left_cb (RUBIX_SCRIPT_EDITOR (widget));
  GTK_WIDGET_CLASS (rubix_script_editor_parent_class)->unmap (widget);
}

static void
rubix_script_editor_class_init (RubixScriptEditorClass *klass)
{
  GTK_WIDGET_CLASS (klass)->unmap = rubix_script_editor_unmap;
}

static void
rubix_script_editor_init (RubixScriptEditor *self)
{
  const GdkRGBA red = { 0.88F, 0.11F, 0.14F, 1 }, faint_red = { 0.88F, 0.11F, 0.14F, 0.18F },
                blue = { 0.21F, 0.52F, 0.89F, 0.35F };
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_object_set (self, "monospace", TRUE, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                "left-margin", 12, "right-margin", 12, "top-margin", 12, "bottom-margin", 12,
                "input-hints", GTK_INPUT_HINT_NO_SPELLCHECK | GTK_INPUT_HINT_NO_EMOJI, NULL);
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  gtk_text_buffer_create_tag (get_buffer (self), "error", "underline", PANGO_UNDERLINE_ERROR,
                              "underline-rgba", &red, "background-rgba", &faint_red, NULL);
  gtk_text_buffer_create_tag (get_buffer (self), "current", "background-rgba", &blue, NULL);
  self->comment_tag = gtk_text_buffer_create_tag (get_buffer (self), "comment", NULL);
  style_changed_cb (self);
  rubix_follow (adw_style_manager_get_default (), "notify", style_changed_cb, self);

  rubix_follow (focus, "enter", focus_entered_cb, self);
  rubix_follow (focus, "leave", focus_left_cb, self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  rubix_follow (get_buffer (self), "changed", edited_cb, self);
  rubix_follow (get_buffer (self), "notify::cursor-position", follow_caret, self);
}
