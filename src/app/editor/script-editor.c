#include "app/editor/script-editor.h"

struct _RubixScriptEditor {
  GtkTextView parent_instance;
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

/* Returns where the tag now starts. */
static GtkTextIter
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
  return start;
}

RubixScript *
rubix_script_editor_parse (RubixScriptEditor *self, const RubixPuzzle *puzzle,
                           RubixReading *reading, GError **error)
{
  g_autofree char *text = rubix_script_editor_get_text (self);
  RubixSpan fault;
  RubixScript *script = rubix_script_parse (puzzle, text, reading, &fault, error);

  move_tag (self, "error", script == NULL ? &fault : NULL);
  gtk_accessible_update_state (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_INVALID,
      script == NULL ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
  return script;
}

void
rubix_script_editor_highlight (RubixScriptEditor *self, const RubixSpan *span)
{
  GtkTextIter start = move_tag (self, "current", span);

  /* While the user types, the caret decides what is in view. */
  if (span != NULL && !gtk_widget_is_focus (GTK_WIDGET (self)))
    gtk_text_view_scroll_to_iter (GTK_TEXT_VIEW (self), &start, 0.1, FALSE, 0, 0);
}

static void
rubix_script_editor_class_init (RubixScriptEditorClass *klass)
{
}

static void
rubix_script_editor_init (RubixScriptEditor *self)
{
  const GdkRGBA red = { 0.88F, 0.11F, 0.14F, 1 }, faint_red = { 0.88F, 0.11F, 0.14F, 0.18F },
                blue = { 0.21F, 0.52F, 0.89F, 0.35F };

  g_object_set (self, "monospace", TRUE, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                "left-margin", 10, "right-margin", 10, "top-margin", 8, "bottom-margin", 8,
                "input-hints", GTK_INPUT_HINT_NO_SPELLCHECK | GTK_INPUT_HINT_NO_EMOJI, NULL);
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  gtk_text_buffer_create_tag (get_buffer (self), "error", "underline", PANGO_UNDERLINE_ERROR,
                              "underline-rgba", &red, "background-rgba", &faint_red, NULL);
  gtk_text_buffer_create_tag (get_buffer (self), "current", "background-rgba", &blue, NULL);
}
