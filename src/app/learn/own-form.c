#include "app/learn/own-form.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/learn/moves-field.h"
#include "app/learn/rows.h"
#include "game/commands/commands.h"

struct _RubixOwnForm {
  GtkBox parent_instance;

  RubixGame *game;
  const RubixCase *row;
  RubixMovesField *field;
  GtkWidget *remove;
};

G_DEFINE_FINAL_TYPE (RubixOwnForm, rubix_own_form, GTK_TYPE_BOX)

static void
show_own_moves (RubixOwnForm *self)
{
  RubixLearner *learner = rubix_game_get_learner (self->game);
  const gboolean has_own = rubix_learner_has_own_moves (learner, self->row);

  rubix_moves_field_set_text (self->field,
                              has_own ? rubix_learner_get_moves (learner, self->row) : "");
  if (!has_own && gtk_widget_has_focus (self->remove))
    gtk_widget_grab_focus (GTK_WIDGET (self->field));
  gtk_widget_set_visible (self->remove, has_own);
}

/* Text that is refused stays in the field. */
static void
run (RubixOwnForm *self, const char *command, const char *text)
{
  g_autofree char *line = g_strjoin (" ", command, self->row->name, text, NULL);
  g_autoptr (GError) error = NULL;

  if (rubix_command_run_line (self->game, line, &error))
    show_own_moves (self);
  else
    rubix_moves_field_set_error (self->field, error->message);
}

static void
save_cb (RubixOwnForm *self)
{
  g_autofree char *text = rubix_moves_field_get_text (self->field);

  if (*g_strchomp (text) == '\0')
    rubix_moves_field_set_error (self->field, _ ("Type or paste your algorithm first"));
  else
    run (self, "own", text);
}

static void
remove_cb (RubixOwnForm *self)
{
  run (self, "usual", NULL);
}

static void
rubix_own_form_class_init (RubixOwnFormClass *klass)
{
}

static void
rubix_own_form_init (RubixOwnForm *self)
{
  GtkBox *buttons = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

  self->field = rubix_moves_field_new (_ ("Your algorithm"), _ ("For lessons to use instead"));
  self->remove = rubix_button_add (buttons, _ ("Use the Usual One"), NULL);
  rubix_follow (rubix_button_add (buttons, _ ("Use Mine"), NULL), "clicked", save_cb, self);
  rubix_follow (self->field, "activate", save_cb, self);
  rubix_follow (self->remove, "clicked", remove_cb, self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->field));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (buttons));
}

GtkWidget *
rubix_own_form_new (RubixGame *game, const RubixCase *row)
{
  RubixOwnForm *self = g_object_new (RUBIX_TYPE_OWN_FORM, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 6, NULL);

  self->game = game;
  self->row = row;
  show_own_moves (self);
  return GTK_WIDGET (self);
}
