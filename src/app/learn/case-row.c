#include "app/learn/case-row.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/learn/case-picture.h"
#include "app/widget.h"
#include "game/commands/commands.h"

struct _RubixCaseRow {
  GtkListBoxRow parent_instance;

  RubixGame *game;
  RubixLearner *learner;
  const RubixCase *row;
  GtkWidget *picture, *moves, *own;
  GtkCheckButton *learned;
};

G_DEFINE_FINAL_TYPE (RubixCaseRow, rubix_case_row, GTK_TYPE_LIST_BOX_ROW)

const RubixCase *
rubix_case_row_get_case (RubixCaseRow *self)
{
  return self->row;
}

static void
update (RubixCaseRow *self)
{
  const char *moves = rubix_learner_get_moves (self->learner, self->row);

  gtk_check_button_set_active (self->learned, rubix_learner_has_learned (self->learner, self->row));
  gtk_widget_set_visible (self->own, rubix_learner_has_own_moves (self->learner, self->row));
  if (g_str_equal (moves, gtk_label_get_text (GTK_LABEL (self->moves))))
    return;
  gtk_label_set_text (GTK_LABEL (self->moves), moves);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, moves,
                                  -1);
  gtk_widget_queue_draw (self->picture);
}

static void
toggled_cb (RubixCaseRow *self)
{
  const gboolean learned = gtk_check_button_get_active (self->learned);
  g_autofree char *line = g_strjoin (" ", learned ? "learned" : "unlearned", self->row->name, NULL);
  g_autoptr (GError) error = NULL;

  if (learned != rubix_learner_has_learned (self->learner, self->row) &&
      !rubix_command_run_line (self->game, line, &error))
    rubix_messenger_send (rubix_game_get_messenger (self->game), RUBIX_MESSAGE_WARNING,
                          error->message);
}

static void
rubix_case_row_class_init (RubixCaseRowClass *klass)
{
}

static void
rubix_case_row_init (RubixCaseRow *self)
{
  self->moves = rubix_paragraph_new ("", "moves");
  self->own = rubix_paragraph_new (_ ("Your algorithm"), "cases");
  self->learned = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_set_direction (self->moves, GTK_TEXT_DIR_LTR);
  gtk_widget_add_css_class (GTK_WIDGET (self->learned), "selection-mode");
  gtk_widget_add_css_class (GTK_WIDGET (self), "case");
}

GtkWidget *
rubix_case_row_new (RubixGame *game, const RubixCaseSet *set, const RubixCase *row)
{
  RubixCaseRow *self = g_object_new (RUBIX_TYPE_CASE_ROW, NULL);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10));
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                                "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  const char *name = _ (row->title);
  g_autofree char *learned = g_strdup_printf (_ ("Learned: %s"), name);

  self->game = game;
  self->learner = rubix_game_get_learner (game);
  self->row = row;
  self->picture = rubix_case_picture_new (game, set, row);
  gtk_box_append (words, rubix_paragraph_new (name, "title"));
  gtk_box_append (words, self->own);
  gtk_box_append (words, self->moves);
  gtk_box_append (box, self->picture);
  gtk_box_append (box, GTK_WIDGET (words));
  gtk_box_append (box, GTK_WIDGET (self->learned));
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (self), GTK_WIDGET (box));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  rubix_widget_set_label (GTK_WIDGET (self->learned), learned);
  update (self);
  rubix_follow (self->learned, "toggled", toggled_cb, self);
  rubix_follow (self->learner, "changed", update, self);
  return GTK_WIDGET (self);
}
