/* The commands that choose a course and start its units. */

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "engine/shapes/catalog.h"
#include "game/commands/tables.h"
#include "game/modes/learning/demo.h"

static RubixLearner *
get_learner (const RubixCall *call)
{
  return rubix_game_get_learner (call->game);
}

gboolean
rubix_start_learning (RubixGame *game, const char *puzzle, RubixSubject subject, const char *mode,
                      const char *argument, GError **error)
{
  if (!rubix_store_open_puzzle (rubix_game_get_store (game), puzzle, error))
    return FALSE;
  rubix_learner_set_subject (rubix_game_get_learner (game), subject);
  return rubix_mode_switch (rubix_game_get_mode (game), mode, argument, error);
}

static gboolean
start_unit (const RubixCall *call, RubixSubject subject, const char *mode, const char *argument,
            GError **error)
{
  g_autofree char *puzzle = g_strdup (
      rubix_puzzle_get_name (rubix_learner_choose_puzzle (get_learner (call), subject.course)));

  rubix_learner_set_course (get_learner (call), subject.course);
  return rubix_start_learning (call->game, puzzle, subject, mode, argument, error);
}

static gboolean
run_learn (const RubixCall *call, GError **error)
{
  rubix_messenger_send (rubix_game_get_messenger (call->game), RUBIX_MESSAGE_REQUEST, "learn");
  return TRUE;
}

static gboolean
refuse_course (const char *text, GError **error)
{
  g_autofree char *quoted = rubix_text_excerpt (text, -1);
  g_autoptr (GString) choices = g_string_new (NULL);

  for (const RubixCourseInfo *course = rubix_courses_list (); course->id != NULL; course++)
    g_string_append_printf (choices, "%s%s", choices->len > 0 ? ", " : "", course->id);
  return rubix_refuse (error, RUBIX_ERROR_USAGE, _ ("There is no course “%s”; the choices are: %s"),
                       quoted, choices->str);
}

/* The argument names a method, a puzzle or both, in any order. */
static gboolean
run_course (const RubixCall *call, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (call->argument, " \t", -1);
  g_autoptr (GString) name = g_string_new (NULL);
  g_autoptr (RubixPuzzle) puzzle = NULL;
  const RubixCourseInfo *course;
  const char *method = NULL;

  for (char **word = words; *word != NULL; word++)
    if (method == NULL && rubix_courses_find (NULL, *word) != NULL)
      method = *word;
    else if (**word != '\0')
      g_string_append_printf (name, "%s%s", name->len > 0 ? " " : "", *word);
  if (name->len > 0 && (puzzle = rubix_catalog_open (name->str, NULL)) == NULL)
    return refuse_course (call->argument, error);
  course =
      rubix_courses_find (puzzle != NULL ? puzzle : rubix_game_get_puzzle (call->game), method);
  if (course == NULL && puzzle == NULL)
    course = rubix_courses_find (NULL, method);
  if (course == NULL)
    return refuse_course (call->argument, error);
  /* A course's own id does not take a 5×5×5 out of its owner's hands. */
  g_string_assign (
      name, rubix_puzzle_get_name (puzzle != NULL && !g_str_equal (call->argument, course->id)
                                       ? puzzle
                                       : rubix_learner_choose_puzzle (get_learner (call), course)));
  if (course != rubix_learner_get_course (get_learner (call)) &&
      RUBIX_IS_LEARN_MODE (rubix_game_get_mode (call->game)))
    rubix_game_leave_mode (call->game);
  rubix_learner_set_course (get_learner (call), course);
  return rubix_store_open_puzzle (rubix_game_get_store (call->game), name->str, error);
}

static gboolean
run_continue (const RubixCall *call, GError **error)
{
  const RubixCourseInfo *course = rubix_learner_get_course (get_learner (call));
  const guint stage = rubix_learner_find_next_stage (get_learner (call), course);

  return start_unit (call, (RubixSubject){ course, stage },
                     stage == RUBIX_NONE ? RUBIX_MODE_INTRO : RUBIX_MODE_PRACTICE, NULL, error);
}

static gboolean
run_intro (const RubixCall *call, GError **error)
{
  return start_unit (call,
                     (RubixSubject){ rubix_learner_get_course (get_learner (call)), RUBIX_NONE },
                     RUBIX_MODE_INTRO, NULL, error);
}

static gboolean
is_called (const RubixStage *stage, guint index, const char *text)
{
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  g_autofree char *folded = g_utf8_casefold (text, -1);
  g_autofree char *title = g_utf8_casefold (_ (stage->title), -1);

  return g_str_equal (folded, stage->name) || g_str_equal (folded, title) ||
         g_str_equal (text, number);
}

/* Without @text it is the stage that is being shown, or else the one that comes next. */
static gboolean
read_stage (const RubixCall *call, const char *text, RubixSubject *subject, GError **error)
{
  const RubixCourseInfo *course = rubix_learner_get_course (get_learner (call));
  const RubixSubject shown = rubix_learner_get_subject (get_learner (call));
  const guint next = rubix_learner_find_next_stage (get_learner (call), course);
  g_autofree char *quoted = rubix_text_excerpt (text != NULL ? text : "", -1);
  g_autoptr (GString) choices = g_string_new (NULL);

  *subject = (RubixSubject){ course, next != RUBIX_NONE ? next : 0 };
  if (RUBIX_IS_LEARN_MODE (rubix_game_get_mode (call->game)) && shown.course == course &&
      shown.stage != RUBIX_NONE)
    subject->stage = shown.stage;
  if (text == NULL)
    return TRUE;
  for (guint i = 0; i < rubix_course_info_count_stages (course); i++) {
    subject->stage = i;
    if (is_called (rubix_course_info_get_stage (course, i), i, quoted))
      return TRUE;
    g_string_append_printf (choices, "%s%s", i > 0 ? ", " : "",
                            rubix_course_info_get_stage (course, i)->name);
  }
  return rubix_refuse (error, RUBIX_ERROR_USAGE,
                       _ ("The course “%s” has no stage “%s”; its stages are: %s"), course->id,
                       quoted, choices->str);
}

static gboolean
run_practice (const RubixCall *call, GError **error)
{
  RubixSubject subject;

  return read_stage (call, call->argument, &subject, error) &&
         start_unit (call, subject, RUBIX_MODE_PRACTICE, NULL, error);
}

/* The demonstration has the command's name. */
static gboolean
run_demo (const RubixCall *call, GError **error)
{
  RubixSubject subject;

  return read_stage (call, call->argument, &subject, error) &&
         start_unit (call, subject, RUBIX_MODE_DEMO, call->command->name, error);
}

static gboolean
run_algorithm (const RubixCall *call, GError **error)
{
  const char *rest;
  g_autofree char *stage = rubix_command_split_word (call->argument, &rest);
  g_autoptr (GPtrArray) rows = NULL;
  RubixSubject subject;
  guint number = 1;

  if (!read_stage (call, stage, &subject, error))
    return FALSE;
  rows = rubix_stage_list_algorithms (rubix_course_info_get_stage (subject.course, subject.stage));
  if (rows->len == 0)
    return rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("This stage needs no algorithm"));
  if (*rest != '\0' &&
      !rubix_command_read_number (call->command->name, rest, 1, rows->len, &number, error))
    return FALSE;
  subject.row = rows->pdata[number - 1];
  return start_unit (call, subject, RUBIX_MODE_DEMO, RUBIX_DEMO_CASE, error);
}

/* clang-format off */
const RubixCommand rubix_course_commands[] = {
  { "learn", NULL, NULL, RUBIX_SECTION_LEARNING, N_("Show the Learn view"), run_learn },
  { "course", NULL, "COURSE", RUBIX_SECTION_LEARNING, N_("Choose a course"), run_course },
  { "continue", NULL, NULL, RUBIX_SECTION_LEARNING, N_("Go on with the course"), run_continue },
  { "intro", NULL, NULL, RUBIX_SECTION_LEARNING, N_("Meet the pieces and the moves"), run_intro },
  { "practice", NULL, "[STAGE]", RUBIX_SECTION_LEARNING, N_("Practice a stage"), run_practice },
  { RUBIX_DEMO_EXAMPLE, NULL, "[STAGE]", RUBIX_SECTION_LEARNING, N_("Watch an example of a stage"), run_demo },
  { RUBIX_DEMO_GOAL, NULL, "[STAGE]", RUBIX_SECTION_LEARNING, N_("Show the goal of a stage"), run_demo },
  { "algorithm", NULL, "STAGE [NUMBER]", RUBIX_SECTION_LEARNING, N_("Show an algorithm of a stage"), run_algorithm },
  { NULL },
};
/* clang-format on */
