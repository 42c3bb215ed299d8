#include "app/timer/sidebar/trainer-tab.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/learn/case-picture.h"
#include "app/learn/pages.h"
#include "app/learn/rows.h"
#include "app/timer/sidebar/case-chooser.h"
#include "app/widget.h"
#include "game/timing/case-record.h"

struct _RubixTrainerTab {
  AdwBin parent_instance;

  RubixGame *game;
  char *cases;      /* of the session for which the child was made */
  GtkListBox *list; /* NULL while the child is the chooser */
};

G_DEFINE_FINAL_TYPE (RubixTrainerTab, rubix_trainer_tab, ADW_TYPE_BIN)

static const char *
get_cases (RubixTrainerTab *self)
{
  const RubixSession *session = rubix_times_get_session (rubix_game_get_times (self->game));

  return session != NULL ? session->cases : NULL;
}

static char *
describe_record (const RubixCaseRecord *record)
{
  g_autofree char *recent = rubix_result_to_text (record->recent);
  g_autofree char *best = rubix_result_to_text (record->best);
  GString *text = g_string_new (NULL);

  if (record->n_solves == 0)
    g_string_append (text, _ ("Not seen yet"));
  else
    g_string_printf (text, ngettext ("%u solve", "%u solves", record->n_solves), record->n_solves);
  if (record->n_missed > 0) {
    g_string_append (text, " · ");
    g_string_append_printf (text, ngettext ("%u missed", "%u missed", record->n_missed),
                            record->n_missed);
  }
  if (record->best < RUBIX_RESULT_DNF) {
    g_string_append_c (text, '\n');
    g_string_append_printf (text, _ ("Lately %s · best %s"), recent, best);
  }
  return g_string_free (text, FALSE);
}

static void
show_records (RubixTrainerTab *self)
{
  g_autoptr (GArray) records = rubix_case_records_list (rubix_game_get_times (self->game));

  for (guint i = 0; i < records->len; i++) {
    const RubixCaseRecord *record = &g_array_index (records, RubixCaseRecord, i);
    gpointer row = gtk_list_box_get_row_at_index (self->list, (int) i);
    const char *name = _ (record->row->title);
    g_autofree char *text = describe_record (record);

    if (row == NULL) {
      row = rubix_row_new (name, "", rubix_case_picture_new (self->game, record->set, record->row),
                           NULL);
      gtk_list_box_row_set_activatable (row, FALSE);
      gtk_list_box_append (self->list, row);
    }
    adw_action_row_set_subtitle (row, text);
  }
}

static GtkWidget *
make_records (RubixTrainerTab *self)
{
  GtkBox *column, *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkBox *bar =
      g_object_new (GTK_TYPE_BOX, "css-classes", (const char *[]){ "toolbar", NULL }, NULL);

  gtk_box_append (box, rubix_page_new (&column));
  self->list = rubix_list_add (column, NULL);
  gtk_box_append (
      column,
      rubix_caption_new (_ ("A case is missed if it is a DNF, or if you look its algorithm up.")));
  rubix_button_add (bar, _ ("Choose Cases"), "train");
  rubix_button_add (bar, _ ("Stop Training"), "train off");
  gtk_box_append (box, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (box, GTK_WIDGET (bar));
  show_records (self);
  return GTK_WIDGET (box);
}

static void rebuild (RubixTrainerTab *self);

void
rubix_trainer_tab_choose_cases (RubixTrainerTab *self)
{
  GtkWidget *chooser = rubix_case_chooser_new (self->game);

  g_free (self->cases);
  self->cases = g_strdup (get_cases (self));
  self->list = NULL;
  rubix_follow (chooser, "done", rebuild, self);
  adw_bin_set_child (ADW_BIN (self), chooser);
}

static void
rebuild (RubixTrainerTab *self)
{
  if (get_cases (self) == NULL) {
    rubix_trainer_tab_choose_cases (self);
    return;
  }
  g_free (self->cases);
  self->cases = g_strdup (get_cases (self));
  adw_bin_set_child (ADW_BIN (self), make_records (self));
}

static void
update (RubixTrainerTab *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (adw_bin_get_child (ADW_BIN (self)) == NULL || g_strcmp0 (get_cases (self), self->cases) != 0)
    rebuild (self);
  else if (self->list != NULL)
    show_records (self);
}

static void
rubix_trainer_tab_finalize (GObject *object)
{
  g_free (RUBIX_TRAINER_TAB (object)->cases);
  G_OBJECT_CLASS (rubix_trainer_tab_parent_class)->finalize (object);
}

static void
rubix_trainer_tab_class_init (RubixTrainerTabClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rubix_trainer_tab_finalize;
}

static void
rubix_trainer_tab_init (RubixTrainerTab *self)
{
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
}

GtkWidget *
rubix_trainer_tab_new (RubixGame *game)
{
  RubixTrainerTab *self = g_object_new (RUBIX_TYPE_TRAINER_TAB, NULL);

  self->game = game;
  rubix_follow (rubix_game_get_times (game), "changed", update, self);
  return GTK_WIDGET (self);
}
