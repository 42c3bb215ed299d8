#include "app/timer/questions.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/widget.h"
#include "game/modes/timer/timer.h"
#include "game/timing/times.h"
#include "store/times/session-event.h"

typedef struct {
  const char *heading, *body, *verb, *label; /* translated */
  const char *text;
  const char *command;
  const char *empty_line; /* what to run for no text; NULL if there must be some */
  RubixTimer *timer;      /* reads the text, if that is a time */
} Question;

typedef struct {
  GtkWindow *parent;
  GObject *dialog;
  GtkEditable *entry;
  GtkLabel *reading;
  const char *command, *empty_line;
  RubixTimer *timer;
} Form;

static char *
dup_answer (const Form *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));
}

/* Digits alone may not be read as the user expects, so the reading is shown before it counts. */
static gboolean
show_reading (const Form *self, const char *text)
{
  g_autoptr (GError) error = NULL;
  RubixTiming timing;
  const gboolean is_valid =
      rubix_timer_rules_read_timing (rubix_timer_get_rules (self->timer), text, &timing, &error);
  g_autofree char *reading = is_valid ? rubix_timing_to_text (timing) : g_strdup (error->message);

  gtk_label_set_text (self->reading, *text != '\0' ? reading : "");
  rubix_widget_set_class (GTK_WIDGET (self->reading), "error", !is_valid);
  return is_valid;
}

static void
edited_cb (const Form *self)
{
  g_autofree char *text = dup_answer (self);

  rubix_compat_enable_response (self->dialog, "accept",
                                self->timer != NULL ? show_reading (self, text)
                                                    : *text != '\0' || self->empty_line != NULL);
}

static void
accepted_cb (const Form *self)
{
  g_autofree char *text = dup_answer (self);
  g_autofree char *line =
      *text != '\0' ? g_strjoin (" ", self->command, text, NULL) : g_strdup (self->empty_line);

  if (line != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self->parent), "win.run", "s", line);
}

static void
ask (GtkWindow *parent, const Question *question)
{
  const RubixResponse responses[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "accept", question->verb, ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  Form *self = g_new (Form, 1);

  *self = (Form){
    parent,
    rubix_compat_present_alert (parent, question->heading, question->body, responses),
    g_object_new (GTK_TYPE_ENTRY, "text", question->text, "activates-default", TRUE, NULL),
    GTK_LABEL (rubix_paragraph_new ("", "caption")),
    question->command,
    question->empty_line,
    question->timer,
  };
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  question->label, -1);
  g_object_set (self->reading, "visible", question->timer != NULL, "max-width-chars", 24, NULL);
  gtk_box_append (box, GTK_WIDGET (self->entry));
  gtk_box_append (box, GTK_WIDGET (self->reading));
  g_object_set (self->dialog, "extra-child", box, NULL);
  g_object_set_data_full (self->dialog, "form", self, g_free);
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (edited_cb), self);
  g_signal_connect_swapped (self->dialog, "response::accept", G_CALLBACK (accepted_cb), self);
  edited_cb (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

/* @subject receives the words that say which solve it is. */
static RubixTimedSolve *
dup_selected (RubixGame *game, char **subject)
{
  RubixTimes *times = rubix_game_get_times (game);

  *subject = g_strdup_printf (_ ("Solve %u"), rubix_times_get_selected (times) + 1);
  return rubix_times_dup_selected (times);
}

void
rubix_ask_time (GtkWindow *parent, RubixGame *game)
{
  g_autofree char *subject = NULL;
  g_autoptr (RubixTimedSolve) solve = dup_selected (game, &subject);
  g_autofree char *text = solve != NULL ? rubix_timing_to_text (solve->timing) : NULL;

  if (solve != NULL)
    ask (parent,
         &(Question){ _ ("Correct the Time"), subject, _ ("_Save"), _ ("Time"), text,
                      "correct-time", NULL, rubix_game_find_mode (game, RUBIX_TYPE_TIMER) });
}

void
rubix_ask_comment (GtkWindow *parent, RubixGame *game)
{
  g_autofree char *subject = NULL;
  g_autoptr (RubixTimedSolve) solve = dup_selected (game, &subject);

  if (solve != NULL)
    ask (parent, &(Question){ _ ("Comment"), subject, _ ("_Save"), _ ("Comment"), solve->comment,
                              "comment", "no-comment" });
}

void
rubix_ask_new_session (GtkWindow *parent, RubixGame *game)
{
  g_autofree char *event =
      rubix_session_event_dup_title (rubix_times_get_session (rubix_game_get_times (game))->event);
  g_autofree char *body = g_strdup_printf (_ ("Name the new session for %s."), event);

  ask (parent, &(Question){ _ ("New Session"), body, _ ("C_reate"), _ ("Name"), "", "new-session",
                            "new-session" });
}

void
rubix_ask_session_name (GtkWindow *parent, RubixGame *game)
{
  ask (parent, &(Question){ _ ("Rename Session"), NULL, _ ("_Rename"), _ ("Name"),
                            rubix_times_get_session (rubix_game_get_times (game))->name,
                            "rename-session" });
}
