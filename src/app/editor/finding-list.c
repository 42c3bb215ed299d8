#include "config.h"

#include "app/editor/finding-list.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/widgets/wrapping.h"
#include "game/modes/preview.h"
#include "notation/print.h"

/* The rows of the drop-down list. */
enum {
  ORDER_LENGTH,
  ORDER_EASE,
};

struct _RubixFindingList {
  GtkBox parent_instance;

  RubixGame *game;
  RubixFindings *findings;
  GtkLabel *heading;
  GtkDropDown *order;
  GtkListBox *rows;
  guint n_rows;
};

G_DEFINE_FINAL_TYPE (RubixFindingList, rubix_finding_list, GTK_TYPE_BOX)

static guint
get_index (GtkListBoxRow *row)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (row), "finding"));
}

/* Either order breaks its ties by the other. */
static int
compare_rows (GtkListBoxRow *first, GtkListBoxRow *second, gpointer user_data)
{
  RubixFindingList *self = user_data;
  const RubixFinding *a = rubix_findings_get (self->findings, get_index (first));
  const RubixFinding *b = rubix_findings_get (self->findings, get_index (second));

  if (a->length != b->length && gtk_drop_down_get_selected (self->order) == ORDER_LENGTH)
    return (int) a->length - (int) b->length;
  return a->effort != b->effort ? (int) a->effort - (int) b->effort
                                : (int) get_index (first) - (int) get_index (second);
}

static GtkWidget *
make_moves_label (const char *moves)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  GtkWidget *label;

  rubix_wrapping_keep_words (attributes, moves);
  label = g_object_new (GTK_TYPE_LABEL, "label", moves, "attributes", attributes, "wrap", TRUE,
                        "xalign", 0.0, "hexpand", TRUE, NULL);
  gtk_widget_add_css_class (label, "monospace");
  gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
  return label;
}

static GtkWidget *
make_apply_button (guint index)
{
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Apply"), "tooltip-text",
                                    _ ("Perform it on the puzzle in play"), "valign",
                                    GTK_ALIGN_CENTER, "visible", FALSE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", number);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.use");
  return button;
}

static void
add_row (RubixFindingList *self, guint index)
{
  const RubixFinding *finding = rubix_findings_get (self->findings, index);
  g_autofree char *moves =
      rubix_algorithm_to_text (finding->moves, rubix_game_get_puzzle (self->game));
  g_autofree char *count = g_strdup_printf ("%u", finding->length);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", count, "width-chars", 2, "css-classes",
                                (const char *[]){ "dim-label", "numeric", "caption", NULL }, NULL));
  gtk_box_append (GTK_BOX (box), make_moves_label (moves));
  gtk_box_append (GTK_BOX (box), make_apply_button (index));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, moves, -1);
  g_object_set_data (G_OBJECT (row), "finding", GUINT_TO_POINTER (index));
  gtk_list_box_append (self->rows, row);
}

/* A new search empties the findings before it adds any. */
static void
findings_changed_cb (RubixFindingList *self)
{
  const guint count = rubix_findings_count (self->findings);
  g_autofree char *heading =
      g_strdup_printf (ngettext ("%u solution", "%u solutions", count), count);

  for (; count == 0 && self->n_rows > 0; self->n_rows--)
    gtk_list_box_remove (self->rows, GTK_WIDGET (gtk_list_box_get_row_at_index (self->rows, 0)));
  for (; self->n_rows < count; self->n_rows++)
    add_row (self, self->n_rows);
  gtk_label_set_text (self->heading, heading);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          count > 0 && rubix_findings_get (self->findings, 0)->length > 0);
}

static void
row_activated_cb (RubixFindingList *self, GtkListBoxRow *row)
{
  rubix_preview_show (rubix_game_find_mode (self->game, RUBIX_TYPE_PREVIEW),
                      rubix_findings_get_start (self->findings),
                      rubix_findings_get (self->findings, get_index (row))->moves, 0);
  rubix_player_set_playing (rubix_game_get_player (self->game), TRUE);
}

/* Only the selected row has its button. */
static void
selection_changed_cb (RubixFindingList *self)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->rows, i)) != NULL; i++)
    gtk_widget_set_visible (gtk_widget_get_last_child (gtk_list_box_row_get_child (row)),
                            gtk_list_box_row_is_selected (row));
}

static void
mode_changed_cb (RubixFindingList *self)
{
  if (!RUBIX_IS_PREVIEW (rubix_game_get_mode (self->game)))
    gtk_list_box_unselect_all (self->rows);
}

static void
rubix_finding_list_class_init (RubixFindingListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/editor/finding-list.ui");
  gtk_widget_class_bind_template_child (widget_class, RubixFindingList, heading);
  gtk_widget_class_bind_template_child (widget_class, RubixFindingList, order);
  gtk_widget_class_bind_template_child (widget_class, RubixFindingList, rows);
}

static void
rubix_finding_list_init (RubixFindingList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_sort_func (self->rows, compare_rows, self, NULL);
  rubix_follow (self->order, "notify::selected", gtk_list_box_invalidate_sort, self->rows);
  rubix_follow (self->rows, "selected-rows-changed", selection_changed_cb, self);
  rubix_follow (self->rows, "row-activated", row_activated_cb, self);
}

GtkWidget *
rubix_finding_list_new (RubixGame *game)
{
  RubixFindingList *self = g_object_new (RUBIX_TYPE_FINDING_LIST, NULL);

  self->game = game;
  self->findings = rubix_game_get_findings (game);
  rubix_follow (self->findings, "changed", findings_changed_cb, self);
  rubix_follow (game, "notify::mode", mode_changed_cb, self);
  findings_changed_cb (self);
  return GTK_WIDGET (self);
}
