#include "app/timer/sidebar/case-chooser.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/learn/case-picture.h"
#include "app/learn/pages.h"
#include "app/learn/rows.h"
#include "app/widget.h"
#include "game/timing/case-record.h"

typedef struct {
  const RubixCaseSet *set;
  const RubixCase *row; /* NULL for every case of the set */
} Pick;

struct _RubixCaseChooser {
  GtkBox parent_instance;

  RubixGame *game;
  GArray *picks; /* of single cases, since one may be in two sets */
  GtkWidget *pages;
  GtkButton *start;
  gboolean is_showing; /* the checks are being set, and not by the user */
};

G_DEFINE_FINAL_TYPE (RubixCaseChooser, rubix_case_chooser, GTK_TYPE_BOX)

static guint changed_signal, done_signal;

static gboolean
is_within (const Pick *one, const Pick *whole)
{
  return one->set == whole->set && (whole->row == NULL || one->row == whole->row);
}

static guint
count_picks (RubixCaseChooser *self, const Pick *whole)
{
  guint count = 0;

  for (guint i = 0; i < self->picks->len; i++)
    count += is_within (&g_array_index (self->picks, Pick, i), whole) ? 1 : 0;
  return count;
}

static void
show_picks (RubixCaseChooser *self)
{
  const guint count = self->picks->len;
  g_autofree char *label =
      g_strdup_printf (ngettext ("Train %u Case", "Train %u Cases", count), count);

  rubix_button_set_wrapping_label (self->start, count > 0 ? label : _ ("Start Training"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->start), count > 0);
  self->is_showing = TRUE;
  g_signal_emit (self, changed_signal, 0);
  self->is_showing = FALSE;
}

/* A session has one puzzle, so a case of another starts the choice afresh. */
static void
toggled_cb (GObject *button, GParamSpec *pspec, RubixCaseChooser *self)
{
  const Pick *pick = g_object_get_data (button, "pick");
  gboolean is_wanted;

  if (self->is_showing)
    return;
  g_object_get (button, "active", &is_wanted, NULL);
  for (guint i = self->picks->len; i-- > 0;) {
    const Pick *old = &g_array_index (self->picks, Pick, i);

    if (is_within (old, pick) || !g_str_equal (old->set->puzzle, pick->set->puzzle))
      g_array_remove_index (self->picks, i);
  }
  for (guint i = 0; is_wanted && i < rubix_case_set_count (pick->set); i++) {
    const Pick one = { pick->set, rubix_case_set_get_case (pick->set, i) };

    if (is_within (&one, pick))
      g_array_append_val (self->picks, one);
  }
  show_picks (self);
}

static void
show_check (GObject *button, RubixCaseChooser *self)
{
  const Pick *pick = g_object_get_data (button, "pick");
  const guint count = count_picks (self, pick);
  const guint all = pick->row != NULL ? 1 : rubix_case_set_count (pick->set);

  g_object_set (button, "active", count == all, NULL);
  if (GTK_IS_CHECK_BUTTON (button))
    gtk_check_button_set_inconsistent (GTK_CHECK_BUTTON (button), count > 0 && count < all);
}

static GtkWidget *
connect_check (RubixCaseChooser *self, GtkWidget *button, Pick pick, const char *label)
{
  g_object_set_data_full (G_OBJECT (button), "pick", g_memdup2 (&pick, sizeof pick), g_free);
  rubix_widget_set_label (button, label);
  show_check (G_OBJECT (button), self);
  rubix_follow (self, "changed", show_check, button);
  g_signal_connect_object (button, "notify::active", G_CALLBACK (toggled_cb), self, 0);
  return button;
}

static void
add_tile (RubixCaseChooser *self, GtkFlowBox *tiles, Pick pick)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  GtkWidget *picture = rubix_case_picture_new (self->game, pick.set, pick.row);
  const char *name = _ (pick.row->title);
  GtkWidget *title = rubix_paragraph_new (name, "caption");
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE, NULL);

  gtk_widget_set_halign (picture, GTK_ALIGN_CENTER);
  g_object_set (title, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 8, NULL);
  gtk_box_append (box, picture);
  gtk_box_append (box, title);
  gtk_widget_add_css_class (button, "case-tile");
  gtk_flow_box_append (tiles, connect_check (self, button, pick, name));
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
}

static void
open_set_cb (GObject *set_row, RubixCaseChooser *self)
{
  const RubixCaseSet *set = g_object_get_data (set_row, "set");
  GtkBox *column;
  GtkWidget *page = rubix_page_new (&column);
  GtkFlowBox *tiles = NULL;
  const char *family = NULL;

  gtk_box_append (column, connect_check (self, gtk_check_button_new_with_label (_ ("All cases")),
                                         (Pick){ set }, _ ("All cases")));
  for (guint i = 0; i < rubix_case_set_count (set); i++) {
    const RubixCase *row = rubix_case_set_get_case (set, i);
    const char *heading = rubix_case_set_get_heading (set, row);

    if (tiles == NULL || g_strcmp0 (heading, family) != 0) {
      tiles = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                            TRUE, "min-children-per-line", 3, NULL);
      if (heading != NULL)
        gtk_box_append (column, rubix_paragraph_new (heading, "heading"));
      gtk_box_append (column, GTK_WIDGET (tiles));
    }
    family = heading;
    add_tile (self, tiles, (Pick){ set, row });
  }
  rubix_pages_open (self->pages, _ (set->title), page);
}

static GtkWidget *
make_set_row (RubixCaseChooser *self, const RubixCaseSet *set)
{
  const guint count = rubix_case_set_count (set);
  g_autofree char *subtitle = g_strdup_printf (ngettext ("%u case", "%u cases", count), count);
  AdwActionRow *row =
      rubix_row_new (_ (set->title), subtitle,
                     rubix_case_picture_new (self->game, set, rubix_case_set_get_case (set, 0)),
                     "go-next-symbolic");
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);

  adw_action_row_add_prefix (row, connect_check (self, check, (Pick){ set }, _ (set->title)));
  g_object_set_data (G_OBJECT (row), "set", (gpointer) set);
  g_signal_connect_object (row, "activated", G_CALLBACK (open_set_cb), self, 0);
  return GTK_WIDGET (row);
}

static GtkWidget *
make_sets (RubixCaseChooser *self)
{
  GtkBox *column;
  GtkWidget *page = rubix_page_new (&column);
  GtkListBox *list = NULL;
  const char *puzzle = NULL;

  gtk_box_append (column, rubix_caption_new (_ (
                              "Check whole sets, or open one to choose its cases. Those that you "
                              "are slow at or miss come back more often.")));
  for (const RubixCaseSet *set = rubix_case_sets_list (); set->name != NULL; set++) {
    if (g_strcmp0 (set->puzzle, puzzle) != 0)
      list = rubix_list_add (column, rubix_puzzle_get_title (rubix_case_set_get_puzzle (set)));
    puzzle = set->puzzle;
    gtk_list_box_append (list, make_set_row (self, set));
  }
  return page;
}

static void
finish (RubixCaseChooser *self)
{
  g_signal_emit (self, done_signal, 0);
}

static void
start_cb (RubixCaseChooser *self)
{
  g_autoptr (GString) line = g_string_new ("train");

  for (const RubixCaseSet *set = rubix_case_sets_list (); set->name != NULL; set++) {
    const gboolean is_whole = count_picks (self, &(Pick){ set }) == rubix_case_set_count (set);

    if (is_whole)
      g_string_append_printf (line, " %s", set->name);
    for (guint i = 0; !is_whole && i < rubix_case_set_count (set); i++)
      if (count_picks (self, &(Pick){ set, rubix_case_set_get_case (set, i) }) > 0)
        g_string_append_printf (line, " %s", rubix_case_set_get_case (set, i)->name);
  }
  g_object_ref (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.run", "s", line->str);
  finish (self);
  g_object_unref (self);
}

static GtkWidget *
make_toolbar (RubixCaseChooser *self)
{
  GtkBox *bar =
      g_object_new (GTK_TYPE_BOX, "css-classes", (const char *[]){ "toolbar", NULL }, NULL);

  if (self->picks->len > 0)
    rubix_follow (rubix_button_add (bar, _ ("Cancel"), NULL), "clicked", finish, self);
  self->start = GTK_BUTTON (rubix_button_add (bar, "", NULL));
  gtk_widget_add_css_class (GTK_WIDGET (self->start), "suggested-action");
  rubix_follow (self->start, "clicked", start_cb, self);
  return GTK_WIDGET (bar);
}

static void
rubix_case_chooser_finalize (GObject *object)
{
  g_array_unref (RUBIX_CASE_CHOOSER (object)->picks);
  G_OBJECT_CLASS (rubix_case_chooser_parent_class)->finalize (object);
}

static void
rubix_case_chooser_class_init (RubixCaseChooserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rubix_case_chooser_finalize;
  changed_signal = g_signal_new ("changed", RUBIX_TYPE_CASE_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  done_signal = g_signal_new ("done", RUBIX_TYPE_CASE_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 0);
}

static void
rubix_case_chooser_init (RubixCaseChooser *self)
{
  self->picks = g_array_new (FALSE, FALSE, sizeof (Pick));
}

GtkWidget *
rubix_case_chooser_new (RubixGame *game)
{
  RubixCaseChooser *self =
      g_object_new (RUBIX_TYPE_CASE_CHOOSER, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  g_autoptr (GArray) records = rubix_case_records_list (rubix_game_get_times (game));

  self->game = game;
  for (guint i = 0; i < records->len; i++) {
    const RubixCaseRecord *record = &g_array_index (records, RubixCaseRecord, i);
    const Pick pick = { record->set, record->row };

    g_array_append_val (self->picks, pick);
  }
  self->pages = rubix_pages_new (make_sets (self));
  gtk_box_append (GTK_BOX (self), self->pages);
  gtk_box_append (GTK_BOX (self), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (GTK_BOX (self), make_toolbar (self));
  show_picks (self);
  return GTK_WIDGET (self);
}
