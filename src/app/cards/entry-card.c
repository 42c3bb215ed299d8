#include "config.h"

#include "app/cards/entry-card.h"

#include <glib/gi18n.h>

#include "app/cards/card-width.h"
#include "app/follow.h"
#include "app/picture/draw.h"
#include "app/widget.h"
#include "game/modes/color-entry.h"
#include "game/modes/entry-words.h"

#define DOT_SIZE 34

/* With its margin. The height is fixed, so that no button moves when the words change. */
#define WIDE_HEIGHT 200
#define NARROW_HEIGHT 256

struct _RubixEntryCard {
  AdwBin parent_instance;

  RubixColorEntry *entry;
  RubixDocument *document;
  GtkWidget *progress, *proceed, *grip, *refusal, *advice;
  GtkScrolledWindow *scroller;
  GtkFlowBox *swatches;
};

G_DEFINE_FINAL_TYPE (RubixEntryCard, rubix_entry_card, ADW_TYPE_BIN)

static guint
get_color (GtkWidget *widget)
{
  return (guint) gtk_flow_box_child_get_index (
      GTK_FLOW_BOX_CHILD (gtk_widget_get_ancestor (widget, GTK_TYPE_FLOW_BOX_CHILD)));
}

/* The dot has the letter that types its color. A symbol pushes that to the rim. */
static void
draw_dot_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer document)
{
  const RubixPalette *palette = rubix_document_get_palette (document);
  const guint color = get_color (GTK_WIDGET (area));
  char letters[RUBIX_MAX_FACES];

  rubix_palette_choose_letters (palette, rubix_document_get_puzzle (document), letters);
  cairo_arc (cr, width / 2.0, height / 2.0, DOT_SIZE / 2.0 - 1, 0, 2 * G_PI);
  cairo_set_source_rgba (cr, 0.4, 0.4, 0.4, 0.6);
  cairo_set_line_width (cr, 2);
  cairo_stroke_preserve (cr);
  rubix_draw_sticker (cr, palette, color, TRUE, width / 2.0, height / 2.0, DOT_SIZE);
  if (palette->symbols[color] != NULL) {
    rubix_draw_key (cr, g_ascii_toupper (letters[color]), 7, 7, 13);
    return;
  }
  rubix_draw_set_color (cr, rubix_rgb_get_ink (palette->colors[color]));
  rubix_draw_letter (cr, g_ascii_toupper (letters[color]), width / 2.0, height / 2.0,
                     0.45 * DOT_SIZE);
}

static void
swatch_clicked_cb (RubixEntryCard *self, GtkWidget *button)
{
  rubix_color_entry_set_brush (self->entry, get_color (button));
}

static void
add_swatch (RubixEntryCard *self)
{
  GtkWidget *dot = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", DOT_SIZE, "content-height",
                                 DOT_SIZE, NULL);
  GtkWidget *count =
      g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", dot, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", overlay, "halign", GTK_ALIGN_CENTER, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (dot), draw_dot_cb, self->document, NULL);
  gtk_widget_add_css_class (count, "count");
  gtk_widget_add_css_class (button, "swatch");
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), count);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (swatch_clicked_cb), self);
  gtk_flow_box_append (self->swatches, button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
}

static void
update_swatch (RubixEntryCard *self, const RubixDraftEditor *editor, guint color)
{
  GtkWidget *button =
      gtk_flow_box_child_get_child (gtk_flow_box_get_child_at_index (self->swatches, (int) color));
  GtkWidget *overlay = gtk_button_get_child (GTK_BUTTON (button));
  GtkWidget *count = gtk_widget_get_last_child (overlay);
  const int missing = rubix_draft_editor_count_missing (editor, color);
  g_autofree char *number = rubix_entry_describe_count (editor, color);
  g_autofree char *text =
      g_strdup_printf (missing >= 0 ? _ ("%d left") : _ ("%d over"), ABS (missing));
  g_autofree char *label = g_strdup_printf (
      "%s, %s", rubix_rgb_get_name (rubix_document_get_palette (self->document)->colors[color]),
      text);

  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button),
                                color == rubix_color_entry_get_brush (self->entry));
  gtk_label_set_text (GTK_LABEL (count), number);
  gtk_widget_set_visible (count, missing != 0);
  rubix_widget_set_class (count, "over", missing < 0);
  gtk_widget_set_tooltip_text (button, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  gtk_widget_queue_draw (gtk_overlay_get_child (GTK_OVERLAY (overlay)));
}

static void
update_swatches (RubixEntryCard *self, const RubixDraftEditor *editor, guint n_colors)
{
  GtkFlowBoxChild *extra;

  while ((extra = gtk_flow_box_get_child_at_index (self->swatches, (int) n_colors)) != NULL)
    gtk_flow_box_remove (self->swatches, GTK_WIDGET (extra));
  gtk_flow_box_set_max_children_per_line (self->swatches, n_colors > 12 ? n_colors / 2 : n_colors);
  for (guint color = 0; color < n_colors; color++) {
    if (gtk_flow_box_get_child_at_index (self->swatches, (int) color) == NULL)
      add_swatch (self);
    update_swatch (self, editor, color);
  }
}

/* One button has whatever comes next. */
static void
update_button (RubixEntryCard *self, const RubixDraftEditor *editor)
{
  static const struct {
    const char *label;
    gboolean is_suggested;
  } buttons[] = {
    [RUBIX_DRAFT_PAINT] = { N_ ("Next Face"), FALSE },
    [RUBIX_DRAFT_PAINT_LAST] = { N_ ("Done"), FALSE },
    [RUBIX_DRAFT_FILL_IN] = { N_ ("Fill In"), FALSE },
    [RUBIX_DRAFT_GO_ON] = { N_ ("Next Face"), TRUE },
    [RUBIX_DRAFT_CHECK] = { N_ ("Done"), TRUE },
    [RUBIX_DRAFT_REPAIR] = { N_ ("Correct It"), TRUE },
    [RUBIX_DRAFT_REREAD] = { N_ ("Done"), FALSE },
  };
  const RubixDraftNeed need = rubix_draft_editor_get_need (editor);

  gtk_button_set_label (GTK_BUTTON (self->proceed), _ (buttons[need].label));
  gtk_widget_set_sensitive (self->proceed, need != RUBIX_DRAFT_PAINT_LAST);
  rubix_widget_set_class (self->proceed, "suggested-action", buttons[need].is_suggested);
}

static void
proceed_clicked_cb (RubixEntryCard *self)
{
  /* A button that is activated by a key is clicked only a moment later. */
  if (!rubix_mode_is_active (RUBIX_MODE (self->entry)))
    return;
  switch (rubix_draft_editor_get_need (rubix_color_entry_get_editor (self->entry))) {
  case RUBIX_DRAFT_PAINT:
  case RUBIX_DRAFT_GO_ON:
    rubix_color_entry_go_on (self->entry);
    break;
  case RUBIX_DRAFT_FILL_IN:
  case RUBIX_DRAFT_REPAIR:
    gtk_widget_activate_action (GTK_WIDGET (self), "win.accept", NULL);
    break;
  case RUBIX_DRAFT_PAINT_LAST:
  case RUBIX_DRAFT_CHECK:
  case RUBIX_DRAFT_REREAD:
    gtk_widget_activate_action (GTK_WIDGET (self), "win.done", NULL);
    break;
  }
}

/* New words are read from their start, which is how to hold the puzzle. */
static void
words_changed_cb (RubixEntryCard *self)
{
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

/* While the mode is off, there may be no draft, or one of another puzzle. */
static void
update (RubixEntryCard *self)
{
  const RubixDraftEditor *editor = rubix_color_entry_get_editor (self->entry);
  const guint n_faces = rubix_puzzle_count_faces (rubix_document_get_puzzle (self->document));
  g_autofree char *progress = NULL;

  if (!rubix_mode_is_active (RUBIX_MODE (self->entry)))
    return;
  progress = rubix_entry_describe_progress (editor);
  gtk_label_set_text (GTK_LABEL (self->progress), progress);
  gtk_widget_set_visible (self->refusal, rubix_color_entry_is_refusing (self->entry));
  /* What a scan is unsure of must not be overlooked. */
  rubix_widget_set_class (self->advice, "dim-label",
                          rubix_color_entry_get_scan_result (self->entry) == NULL);
  update_button (self, editor);
  update_swatches (self, editor, n_faces);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, for_size, minimum, natural,
                      NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *natural = MAX (*minimum, for_size >= RUBIX_WIDE_CARD ? WIDE_HEIGHT : NARROW_HEIGHT);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (widget)), width, height, -1, NULL);
}

static void
rubix_entry_card_class_init (RubixEntryCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/cards/entry-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RubixEntryCard, progress);
  gtk_widget_class_bind_template_child (widget_class, RubixEntryCard, proceed);
  gtk_widget_class_bind_template_child (widget_class, RubixEntryCard, scroller);
  gtk_widget_class_bind_template_child (widget_class, RubixEntryCard, grip);
  gtk_widget_class_bind_template_child (widget_class, RubixEntryCard, refusal);
  gtk_widget_class_bind_template_child (widget_class, RubixEntryCard, advice);
  gtk_widget_class_bind_template_child (widget_class, RubixEntryCard, swatches);
  gtk_widget_class_bind_template_callback (widget_class, proceed_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, words_changed_cb);
}

static void
rubix_entry_card_init (RubixEntryCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}

GtkWidget *
rubix_entry_card_new (RubixGame *game)
{
  RubixEntryCard *self = g_object_new (RUBIX_TYPE_ENTRY_CARD, NULL);

  self->entry = rubix_game_find_mode (game, RUBIX_TYPE_COLOR_ENTRY);
  self->document = rubix_game_get_document (game);
  g_object_bind_property (self->entry, "how-to-hold", self->grip, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->entry, "advice", self->refusal, "label", G_BINDING_SYNC_CREATE);
  rubix_follow (self->entry, "notify::active", update, self);
  rubix_follow (self->entry, "notify::advice", update, self);
  rubix_follow (self->entry, "notify::brush", update, self);
  rubix_follow (self->document, "notify::palette", update, self);
  update (self);
  return GTK_WIDGET (self);
}
