#include "config.h"

#include "app/cards/entry-card.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/picture/draw.h"
#include "game/modes/color-entry.h"

#define DOT_SIZE 28

struct _RubixEntryCard {
  AdwBin parent_instance;

  RubixColorEntry *entry;
  RubixDocument *document;
  GtkWidget *reading, *advice, *accept;
  GtkFlowBox *swatches;
};

G_DEFINE_FINAL_TYPE (RubixEntryCard, rubix_entry_card, ADW_TYPE_BIN)

static guint
get_color (GtkWidget *widget)
{
  return (guint) gtk_flow_box_child_get_index (
      GTK_FLOW_BOX_CHILD (gtk_widget_get_ancestor (widget, GTK_TYPE_FLOW_BOX_CHILD)));
}

static void
draw_dot_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer document)
{
  const RubixPalette *palette = rubix_document_get_palette (document);
  const guint color = get_color (GTK_WIDGET (area));
  char letters[RUBIX_MAX_FACES];

  rubix_palette_choose_letters (palette, rubix_document_get_puzzle (document), letters);
  cairo_arc (cr, width / 2.0, height / 2.0, DOT_SIZE / 2.0 - 1, 0, 2 * G_PI);
  rubix_draw_set_color (cr, palette->colors[color]);
  cairo_fill_preserve (cr);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.35);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  rubix_draw_set_color (cr, rubix_rgb_get_ink (palette->colors[color]));
  rubix_draw_letter (cr, g_ascii_toupper (letters[color]), width / 2.0, height / 2.0,
                     DOT_SIZE / 2.0);
}

static void
swatch_clicked_cb (RubixEntryCard *self, GtkWidget *button)
{
  rubix_color_entry_toggle_brush (self->entry, get_color (button));
}

static void
add_swatch (RubixEntryCard *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 1);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE, NULL);
  GtkWidget *dot = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", DOT_SIZE, "content-height",
                                 DOT_SIZE, NULL);
  GtkWidget *count = gtk_label_new (NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (dot), draw_dot_cb, self->document, NULL);
  gtk_widget_add_css_class (count, "caption");
  gtk_box_append (GTK_BOX (box), dot);
  gtk_box_append (GTK_BOX (box), count);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (swatch_clicked_cb), self);
  gtk_flow_box_append (self->swatches, button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
}

static void
update_swatch (RubixEntryCard *self, const RubixDraftEditor *editor, guint color)
{
  GtkWidget *button =
      gtk_flow_box_child_get_child (gtk_flow_box_get_child_at_index (self->swatches, (int) color));
  GtkWidget *box = gtk_button_get_child (GTK_BUTTON (button));
  GtkWidget *count = gtk_widget_get_last_child (box);
  const int missing = rubix_draft_editor_count_missing (editor, color);
  g_autofree char *text =
      g_strdup_printf (missing >= 0 ? _ ("%d left") : _ ("%d over"), ABS (missing));
  g_autofree char *label = g_strdup_printf (
      "%s, %s", rubix_rgb_get_name (rubix_document_get_palette (self->document)->colors[color]),
      text);

  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button),
                                color == rubix_color_entry_get_brush (self->entry));
  gtk_label_set_text (GTK_LABEL (count), text);
  (missing < 0 ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (count, "error");
  gtk_widget_set_tooltip_text (button, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  gtk_widget_queue_draw (gtk_widget_get_first_child (box));
}

/* While the mode is off, there may be no draft, or one of another puzzle. */
static void
update (RubixEntryCard *self)
{
  const RubixDraftEditor *editor = rubix_color_entry_get_editor (self->entry);
  const guint n_colors = rubix_puzzle_count_faces (rubix_document_get_puzzle (self->document));
  GtkFlowBoxChild *extra;
  gboolean refused;

  if (!rubix_mode_is_active (RUBIX_MODE (self->entry)))
    return;
  refused = rubix_draft_editor_get_diagnosis (editor) != NULL;
  gtk_widget_set_css_classes (self->advice,
                              (const char *[]){ refused ? "error" : "dim-label", NULL });
  gtk_button_set_label (GTK_BUTTON (self->accept), refused ? _ ("Correct It") : _ ("Fill In"));
  gtk_widget_set_visible (self->accept, rubix_draft_editor_count_offers (editor) > 0);

  while ((extra = gtk_flow_box_get_child_at_index (self->swatches, (int) n_colors)) != NULL)
    gtk_flow_box_remove (self->swatches, GTK_WIDGET (extra));
  gtk_flow_box_set_max_children_per_line (self->swatches, MIN (n_colors, 12));
  for (guint color = 0; color < n_colors; color++) {
    if (gtk_flow_box_get_child_at_index (self->swatches, (int) color) == NULL)
      add_swatch (self);
    update_swatch (self, editor, color);
  }
}

static void
rubix_entry_card_class_init (RubixEntryCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/cards/entry-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RubixEntryCard, reading);
  gtk_widget_class_bind_template_child (widget_class, RubixEntryCard, advice);
  gtk_widget_class_bind_template_child (widget_class, RubixEntryCard, swatches);
  gtk_widget_class_bind_template_child (widget_class, RubixEntryCard, accept);
}

static void
rubix_entry_card_init (RubixEntryCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rubix_entry_card_new (RubixGame *game)
{
  RubixEntryCard *self = g_object_new (RUBIX_TYPE_ENTRY_CARD, NULL);

  self->entry = rubix_game_find_mode (game, RUBIX_TYPE_COLOR_ENTRY);
  self->document = rubix_game_get_document (game);
  g_object_bind_property (self->entry, "how-to-hold", self->reading, "label",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->entry, "advice", self->advice, "label", G_BINDING_SYNC_CREATE);
  rubix_follow (self->entry, "notify::active", update, self);
  rubix_follow (self->entry, "notify::editor", update, self);
  rubix_follow (self->entry, "notify::brush", update, self);
  rubix_follow (self->document, "notify::palette", update, self);
  update (self);
  return GTK_WIDGET (self);
}
