#include "term/screen/timer/questions.h"

#include <glib/gi18n.h>

#include "game/commands/commands.h"
#include "game/timing/times.h"

typedef struct {
  const char *command;
  const char *text, *label, *word; /* to be translated */
  const char *if_empty;            /* the line to run for an empty answer, or NULL */
  char *(*suggest) (RubixTimes *times);
} Question;

static char *
suggest_comment (RubixTimes *times)
{
  g_autoptr (RubixTimedSolve) solve = rubix_times_dup_selected (times);

  return g_strdup (solve != NULL ? solve->comment : "");
}

static char *
suggest_time (RubixTimes *times)
{
  g_autoptr (RubixTimedSolve) solve = rubix_times_dup_selected (times);

  return solve != NULL ? rubix_timing_to_text (solve->timing) : g_strdup ("");
}

static char *
suggest_name (RubixTimes *times)
{
  return g_strdup (rubix_times_get_session (times)->name);
}

static char *
suggest_file (RubixTimes *times)
{
  return g_strdup ("rubix-times.json");
}

static const Question questions[] = {
  { "add-time", N_ ("Your time for this scramble, such as 12.34, 1:02.5, 12.34+2 or DNF"),
    N_ ("Time"), N_ ("add") },
  { "correct-time", N_ ("What should the selected solve’s time be?"), N_ ("Time"), N_ ("correct"),
    NULL, suggest_time },
  { "comment", N_ ("A comment on the selected solve. An empty one removes it."), N_ ("Comment"),
    N_ ("save"), "no-comment", suggest_comment },
  { "new-session", N_ ("The new session has the open one’s event. What should it be called?"),
    N_ ("Name"), N_ ("create"), "new-session" },
  { "rename-session", N_ ("What should this session be called?"), N_ ("Name"), N_ ("rename"), NULL,
    suggest_name },
  { "timer", N_ ("Which puzzle? Any name will do, such as 9x9x9 or 2x3x4."), N_ ("Puzzle"),
    N_ ("open") },
  { "cubes", N_ ("How many cubes are in an attempt at Multi-Blind?"), N_ ("Cubes"), N_ ("use") },
  { "import-times", N_ ("Which file from csTimer, Twisty Timer, CubeDesk or CubeTime?"),
    N_ ("File"), N_ ("import") },
  { "export-times", N_ ("Where should the times go? A name that ends in .csv gives a table."),
    N_ ("File"), N_ ("export"), NULL, suggest_file },
};

static const Question *
find_question (const char *command)
{
  for (guint i = 0; i < G_N_ELEMENTS (questions); i++)
    if (g_str_equal (questions[i].command, command))
      return &questions[i];
  return NULL;
}

static gboolean
submit (RubixGame *game, const RubixForm *form, GError **error)
{
  const Question *question = find_question (form->argument);
  g_autofree char *answer = g_strstrip (g_strdup (form->texts[0]->str));
  g_autofree char *line = *answer != '\0' ? g_strjoin (" ", question->command, answer, NULL)
                                          : g_strdup (question->if_empty);

  return line == NULL || rubix_command_run_line (game, line, error);
}

RubixForm *
rubix_question_new (RubixGame *game, const char *command)
{
  const Question *question = find_question (command);
  g_autofree char *suggestion = NULL;
  RubixForm *form;

  if (question == NULL)
    return NULL;
  form = rubix_form_new ((RubixForm){ _ ("Timer"),
                                      _ (question->text),
                                      { _ (question->label) },
                                      _ (question->word),
                                      submit,
                                      g_strdup (command) });
  if (question->suggest != NULL) {
    suggestion = question->suggest (rubix_game_get_times (game));
    g_string_assign (form->texts[0], suggestion);
  }
  return form;
}

RubixPageId
rubix_question_ask (RubixPage *page, const RubixMenuRow *row, const char *argument)
{
  RubixTimesBrowser *browser = page->data;

  browser->form = rubix_question_new (page->game, argument);
  return RUBIX_PAGE_SAME;
}
