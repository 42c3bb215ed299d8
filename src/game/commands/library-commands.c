/* The commands for the library of cases. */

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "game/commands/tables.h"
#include "game/learn/outline.h"
#include "game/modes/learning/demo.h"
#include "notation/print.h"
#include "scene/diagrams/sheet.h"

/* As in "T perm" or "2x2x2 oll 3". */
#define MOST_WORDS_IN_NAME 3

static RubixLearner *
get_learner (const RubixCall *call)
{
  return rubix_game_get_learner (call->game);
}

static RubixLearning *
get_learning (const RubixCall *call)
{
  return rubix_learner_get_learning (get_learner (call));
}

static gboolean
tell (const RubixCall *call, RubixMessageKind kind, char *text)
{
  rubix_messenger_send (rubix_game_get_messenger (call->game), kind, text);
  g_free (text);
  return TRUE;
}

/* What the mode that is on shows of the library. It has no set if there is nothing. */
static RubixSubject
get_shown (const RubixCall *call)
{
  const RubixSubject shown = rubix_learner_get_subject (get_learner (call));

  return RUBIX_IS_LEARN_MODE (rubix_game_get_mode (call->game)) && shown.set != NULL
             ? shown
             : (RubixSubject){ 0 };
}

static gboolean
contains (const RubixCaseSet *set, const RubixCase *row)
{
  for (guint i = 0; set != NULL && i < rubix_case_set_count (set); i++)
    if (rubix_case_set_get_case (set, i) == row)
      return TRUE;
  return FALSE;
}

/* A case may be in two sets. A set's name before it chooses one, and else the one shown stays. */
static gboolean
find_subject (const RubixCall *call, const char *text, RubixSubject *subject, GError **error)
{
  const char *rest;
  g_autofree char *word = rubix_command_split_word (text, &rest);
  const RubixCase *row = NULL;
  const RubixCaseSet *set = *rest != '\0' ? rubix_library_find (word, &row, NULL) : NULL;

  if (set == NULL || row != NULL || rubix_library_find (rest, &row, NULL) == NULL ||
      !contains (set, row)) {
    set = rubix_library_find (text, &row, error);
    if (set == NULL)
      return FALSE;
    if (contains (get_shown (call).set, row))
      set = get_shown (call).set;
  }
  *subject = (RubixSubject){ rubix_courses_find_for_set (set), RUBIX_NONE, set, row };
  return TRUE;
}

/* Without an argument it is what is being shown. */
static gboolean
read_subject (const RubixCall *call, RubixSubject *subject, GError **error)
{
  *subject = get_shown (call);
  if (call->argument != NULL)
    return find_subject (call, call->argument, subject, error);
  if (subject->set == NULL)
    rubix_refuse (error, RUBIX_ERROR_USAGE, _ ("Name a case, such as pll-t; “cases” lists them"));
  return subject->set != NULL;
}

static gboolean
read_case (const RubixCall *call, RubixSubject *subject, GError **error)
{
  if (!read_subject (call, subject, error))
    return FALSE;
  if (subject->row == NULL)
    rubix_refuse (error, RUBIX_ERROR_USAGE, _ ("That is a whole set; name one case, such as %s"),
                  rubix_case_set_get_case (subject->set, 0)->name);
  return subject->row != NULL;
}

static gboolean
run_cases (const RubixCall *call, GError **error)
{
  RubixSubject subject = { 0 };

  return (call->argument == NULL || read_subject (call, &subject, error)) &&
         tell (call, RUBIX_MESSAGE_REPORT,
               rubix_outline_list_cases (get_learner (call), subject.set, subject.row));
}

static gboolean
run_case (const RubixCall *call, GError **error)
{
  RubixSubject subject;

  if (!read_subject (call, &subject, error))
    return FALSE;
  if (subject.row == NULL)
    subject.row = rubix_case_set_get_case (subject.set, 0);
  return rubix_start_learning (call->game, subject.set->puzzle, subject, RUBIX_MODE_DEMO,
                               RUBIX_DEMO_CASE, error);
}

static gboolean
run_drill (const RubixCall *call, GError **error)
{
  RubixSubject subject;

  return read_subject (call, &subject, error) &&
         rubix_start_learning (call->game, subject.set->puzzle, subject, RUBIX_MODE_PRACTICE, NULL,
                               error);
}

static gboolean
run_learned (const RubixCall *call, GError **error)
{
  RubixSubject subject;
  gboolean is_saved;

  if (!read_case (call, &subject, error))
    return FALSE;
  is_saved = rubix_learning_set_learned (get_learning (call), subject.row->name,
                                         g_str_equal (call->command->name, "learned"), error);
  rubix_mode_update (rubix_game_get_mode (call->game));
  return is_saved;
}

/* With NULL it goes back to the library's. A demonstration of the case starts afresh. */
static gboolean
set_algorithm (const RubixCall *call, const RubixCase *row, const char *text, GError **error)
{
  RubixMode *mode = rubix_game_get_mode (call->game);
  const gboolean is_saved =
      rubix_learning_set_algorithm (get_learning (call), row->name, text, error);

  if (RUBIX_IS_DEMO (mode) && rubix_learner_get_subject (get_learner (call)).row == row)
    rubix_mode_switch (mode, RUBIX_MODE_DEMO, RUBIX_DEMO_CASE, NULL);
  return is_saved && tell (call, RUBIX_MESSAGE_INFO,
                           g_strdup_printf (_ ("Lessons now solve %s with %s"), _ (row->title),
                                            rubix_learner_get_moves (get_learner (call), row)));
}

/* The fewest words that name a case. A colon may follow them, and @moves receives the rest. */
static gboolean
split_case (const RubixCall *call, RubixSubject *subject, const char **moves, GError **error)
{
  g_autofree char *first = g_strndup (call->argument, strcspn (call->argument, " \t\r\n:"));
  const char *end = call->argument;

  for (guint i = 0; i < MOST_WORDS_IN_NAME; i++) {
    g_autofree char *name = NULL;

    end += strspn (end, " \t");
    end += strcspn (end, " \t\r\n:");
    name = g_strndup (call->argument, (gsize) (end - call->argument));
    *moves = end + strspn (end, " \t\r\n:=");
    if (find_subject (call, name, subject, NULL) && subject->row != NULL)
      return TRUE;
  }
  return read_case (&(RubixCall){ call->game, .argument = first }, subject, error);
}

static gboolean
run_own (const RubixCall *call, GError **error)
{
  const RubixPuzzle *puzzle;
  g_autoptr (RubixAlgorithm) typed = NULL;
  g_autoptr (RubixAlgorithm) checked = NULL;
  g_autofree char *text = NULL;
  RubixSubject subject;
  const char *moves = "";

  if (!split_case (call, &subject, &moves, error))
    return FALSE;
  if (*moves == '\0')
    return rubix_call_refuse_usage (call, error);
  puzzle = rubix_case_set_get_puzzle (subject.set);
  typed = rubix_text_reader_read_moves (rubix_game_get_reader (call->game), puzzle, moves, error);
  checked = typed != NULL ? rubix_case_set_check (subject.set, subject.row, typed, error) : NULL;
  if (checked == NULL)
    return FALSE;
  text = rubix_algorithm_to_text (checked, puzzle);
  return set_algorithm (call, subject.row, text, error);
}

static gboolean
run_usual (const RubixCall *call, GError **error)
{
  RubixSubject subject;

  return read_case (call, &subject, error) && set_algorithm (call, subject.row, NULL, error);
}

/* The argument starts with a course's id, a method or a set, and @file receives the rest. A method
 * is meant for the game's puzzle if it has that. */
static const RubixCourseInfo *
find_sheet (const RubixCall *call, const char **file, GError **error)
{
  g_autofree char *name = rubix_command_split_word (call->argument, file);
  const char *rest;
  g_autofree char *second = rubix_command_split_word (*file, &rest);
  g_autofree char *id = g_strjoin (" ", name, second, NULL);
  const RubixCourseInfo *course = rubix_courses_find (rubix_game_get_puzzle (call->game), name);
  const RubixCase *row = NULL;
  const RubixCaseSet *set = rubix_library_find (name, &row, NULL);
  g_autofree char *quoted = rubix_text_excerpt (name, -1);

  for (const RubixCourseInfo *each = rubix_courses_list (); each->id != NULL; each++)
    if (g_str_equal (each->id, id)) {
      *file = rest;
      return each;
    }
  if (course == NULL)
    course = rubix_courses_find (NULL, name);
  if (course == NULL && set != NULL)
    course = rubix_courses_find_for_set (set);
  if (course == NULL)
    rubix_refuse (error, RUBIX_ERROR_USAGE,
                  _ ("There is no sheet for “%s”; name a method, such as beginner or cfop"),
                  quoted);
  return course;
}

static gboolean
run_sheet (const RubixCall *call, GError **error)
{
  const char *file = "";
  const RubixCourseInfo *course = find_sheet (call, &file, error);
  g_autofree char *path = rubix_files_resolve (file);
  g_autofree char *svg = NULL;
  const RubixPuzzle *puzzle;
  RubixPalette palette;
  guint color = 0;

  if (course == NULL)
    return FALSE;
  if (*file == '\0')
    return rubix_call_refuse_usage (call, error);
  puzzle = rubix_learner_choose_puzzle (get_learner (call), course);
  palette = rubix_learner_get_palette (get_learner (call), puzzle, &color);
  svg = rubix_sheet_to_svg (course->info, puzzle, &palette, color, get_learning (call), error);
  return svg != NULL && rubix_files_write_picture (path, svg, strlen (svg), error) &&
         tell (call, RUBIX_MESSAGE_INFO, rubix_files_describe_saved (path));
}

/* clang-format off */
const RubixCommand rubix_library_commands[] = {
  { "cases", NULL, "[SET]", RUBIX_SECTION_LEARNING, N_("List the library’s sets, or a set’s cases"), run_cases },
  { "case", NULL, "CASE", RUBIX_SECTION_LEARNING, N_("Show a case and its algorithm"), run_case },
  { "drill", NULL, "[CASE|SET]", RUBIX_SECTION_LEARNING, N_("Practice a case, or a whole set"), run_drill },
  { "learned", NULL, "[CASE]", RUBIX_SECTION_LEARNING, N_("Mark a case as learned"), run_learned },
  { "unlearned", NULL, "[CASE]", RUBIX_SECTION_LEARNING, N_("Take the mark off a case"), run_learned },
  { "own", NULL, "CASE MOVES", RUBIX_SECTION_LEARNING, N_("Use your own algorithm for a case"), run_own },
  { "usual", NULL, "[CASE]", RUBIX_SECTION_LEARNING, N_("Go back to the usual algorithm"), run_usual },
  { "sheet", NULL, "METHOD FILE", RUBIX_SECTION_LEARNING, N_("Export a method’s sheet as SVG"), run_sheet },
  { NULL },
};
/* clang-format on */
