#include "app/learn/set-page.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/learn/case-row.h"
#include "app/learn/own-form.h"
#include "app/learn/pages.h"
#include "app/learn/rows.h"
#include "app/widget.h"
#include "game/learn/outline.h"
#include "game/modes/learning/learn-mode.h"

struct _RubixSetPage {
  AdwBin parent_instance;

  RubixGame *game;
  const RubixCaseSet *set;
  GHashTable *rows; /* the RubixCaseRow of each RubixCase */
  GtkProgressBar *progress;
  GtkWidget *column;
  GtkWidget *unfolded, *form; /* a row and the one under it, or NULL */
};

G_DEFINE_FINAL_TYPE (RubixSetPage, rubix_set_page, ADW_TYPE_BIN)

static void
show_progress (RubixSetPage *self)
{
  double fraction;
  g_autofree char *text =
      rubix_outline_describe_set (rubix_game_get_learner (self->game), self->set, &fraction);

  g_object_set (self->progress, "fraction", fraction, "text", text, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->progress), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  text, -1);
}

/* The rows have their places only once a frame has been laid out. */
static gboolean
reveal_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  const RubixSetPage *self = RUBIX_SET_PAGE (widget);
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW (adw_bin_get_child (ADW_BIN (widget)));
  graphene_rect_t top, bottom;

  if (self->form == NULL || !gtk_widget_get_mapped (widget))
    return G_SOURCE_REMOVE;
  if (gtk_widget_get_height (self->form) == 0)
    return G_SOURCE_CONTINUE;
  if (gtk_widget_compute_bounds (self->unfolded, gtk_widget_get_parent (self->column), &top) &&
      gtk_widget_compute_bounds (self->form, gtk_widget_get_parent (self->column), &bottom))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (scroller),
                               (double) top.origin.y,
                               (double) (bottom.origin.y + bottom.size.height));
  return G_SOURCE_REMOVE;
}

static void
reveal (RubixSetPage *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), reveal_cb, NULL, NULL);
}

static void
unfold (RubixSetPage *self, GtkWidget *row)
{
  if (row == NULL || row == self->unfolded)
    return;
  if (self->unfolded != NULL) {
    gtk_widget_remove_css_class (self->unfolded, "current");
    gtk_list_box_remove (GTK_LIST_BOX (gtk_widget_get_parent (self->form)), self->form);
  }
  self->unfolded = row;
  self->form = rubix_row_new_for_child (
      rubix_own_form_new (self->game, rubix_case_row_get_case (RUBIX_CASE_ROW (row))));
  gtk_widget_add_css_class (row, "current");
  gtk_list_box_insert (GTK_LIST_BOX (gtk_widget_get_parent (row)), self->form,
                       gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)) + 1);
  reveal (self);
}

static void
follow_card (RubixSetPage *self)
{
  RubixMode *mode = rubix_game_get_mode (self->game);
  g_autoptr (RubixLearnCard) card =
      RUBIX_IS_LEARN_MODE (mode) ? rubix_learn_mode_dup_card (RUBIX_LEARN_MODE (mode)) : NULL;

  if (card != NULL)
    unfold (self, g_hash_table_lookup (self->rows, card->row));
}

static void
add_cases (RubixSetPage *self, GtkBox *column)
{
  GtkListBox *list = NULL;
  const char *family = NULL;

  for (guint i = 0; i < rubix_case_set_count (self->set); i++) {
    const RubixCase *row = rubix_case_set_get_case (self->set, i);
    const char *heading = rubix_case_set_get_heading (self->set, row);
    GtkWidget *widget = rubix_case_row_new (self->game, self->set, row);
    g_autofree char *line = g_strjoin (" ", "case", self->set->name, row->name, NULL);

    if (list == NULL || g_strcmp0 (heading, family) != 0)
      list = rubix_list_add (column, heading);
    family = heading;
    rubix_widget_set_line (widget, line);
    gtk_list_box_append (list, widget);
    g_hash_table_insert (self->rows, (gpointer) row, widget);
  }
}

static void
rubix_set_page_finalize (GObject *object)
{
  g_hash_table_unref (RUBIX_SET_PAGE (object)->rows);
  G_OBJECT_CLASS (rubix_set_page_parent_class)->finalize (object);
}

static void
rubix_set_page_class_init (RubixSetPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rubix_set_page_finalize;
}

static void
rubix_set_page_init (RubixSetPage *self)
{
  self->rows = g_hash_table_new (NULL, NULL);
  self->progress = g_object_new (GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, NULL);
  g_signal_connect (self, "map", G_CALLBACK (reveal), NULL);
}

GtkWidget *
rubix_set_page_new (RubixGame *game, const RubixCaseSet *set)
{
  RubixSetPage *self = g_object_new (RUBIX_TYPE_SET_PAGE, NULL);
  g_autofree char *line = g_strconcat ("drill ", set->name, NULL);
  GtkBox *column;

  self->game = game;
  self->set = set;
  adw_bin_set_child (ADW_BIN (self), rubix_page_new (&column));
  self->column = GTK_WIDGET (column);
  gtk_box_append (column, rubix_paragraph_new (_ (set->summary), "body"));
  gtk_box_append (column, GTK_WIDGET (self->progress));
  gtk_box_append (column, rubix_button_new (_ ("Practice Random Cases"), line));
  gtk_box_append (column, rubix_caption_new (_ (
                              "Choose a case to watch it, and tick those that you have learned.")));
  add_cases (self, column);
  rubix_follow (rubix_game_get_learner (game), "changed", show_progress, self);
  rubix_follow (game, "commands-changed", follow_card, self);
  show_progress (self);
  follow_card (self);
  return GTK_WIDGET (self);
}
