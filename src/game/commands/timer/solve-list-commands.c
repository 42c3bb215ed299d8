/* The commands that add, choose, change and remove the solves of the open session. */

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "game/commands/tables.h"
#include "game/commands/timer/calls.h"
#include "game/timing/average-text.h"
#include "game/timing/sessions.h"

static guint
count_solves (const RubixCall *call)
{
  return rubix_statistics_count (rubix_times_get_statistics (rubix_call_get_times (call)));
}

static gboolean
has_selection (const RubixCall *call)
{
  return rubix_call_is_between_solves (call) &&
         rubix_times_get_selection (rubix_call_get_times (call)).count > 0;
}

static gboolean
has_one_selected (const RubixCall *call)
{
  return has_selection (call) && rubix_times_get_selection (rubix_call_get_times (call)).count == 1;
}

static gboolean
can_add_seconds (const RubixCall *call)
{
  return has_one_selected (call) &&
         !rubix_timer_get_rules (rubix_call_get_timer (call)).counts_moves;
}

static gboolean
read_timing (const RubixCall *call, RubixTiming *timing, GError **error)
{
  return rubix_timer_rules_read_timing (rubix_timer_get_rules (rubix_call_get_timer (call)),
                                        call->argument, timing, error);
}

static gboolean
run_add_time (const RubixCall *call, GError **error)
{
  RubixTiming timing;

  if (call->argument == NULL)
    return rubix_call_ask_front_end (call, error);
  if (rubix_times_get_database (rubix_call_get_times (call), error) == NULL ||
      !read_timing (call, &timing, error))
    return FALSE;
  rubix_timer_add (rubix_call_get_timer (call), timing);
  return TRUE;
}

/* Choosing. */

static gboolean
run_select (const RubixCall *call, GError **error)
{
  g_auto (GStrv) ends = g_regex_split_simple ("\\s*(?:-|–)\\s*", call->argument, G_REGEX_RAW, 0);
  const guint n_ends = g_strv_length (ends);
  guint a = 0, b = 0;

  if (n_ends < 1 || n_ends > 2)
    return rubix_call_refuse_usage (call, error);
  if (!rubix_command_read_number (call->command->name, ends[0], 1, count_solves (call), &a,
                                  error) ||
      !rubix_command_read_number (call->command->name, ends[n_ends - 1], 1, count_solves (call), &b,
                                  error))
    return FALSE;
  rubix_times_select (rubix_call_get_times (call),
                      (RubixSelection){ MIN (a, b) - 1, MAX (a, b) - MIN (a, b) + 1 });
  return TRUE;
}

static gboolean
run_older (const RubixCall *call, GError **error)
{
  const guint first = rubix_times_get_selection (rubix_call_get_times (call)).first;

  rubix_times_select (rubix_call_get_times (call), (RubixSelection){ MAX (first, 1) - 1, 1 });
  return TRUE;
}

static gboolean
run_newer (const RubixCall *call, GError **error)
{
  const RubixSelection old = rubix_times_get_selection (rubix_call_get_times (call));

  rubix_times_select (rubix_call_get_times (call),
                      (RubixSelection){ MIN (old.first + old.count, count_solves (call) - 1), 1 });
  return TRUE;
}

/* Changing one. */

static RubixTiming
get_timing (const RubixCall *call)
{
  return rubix_times_get_timing (rubix_call_get_times (call),
                                 rubix_times_get_selection (rubix_call_get_times (call)).first);
}

static RubixDatabase *
get_database (const RubixCall *call)
{
  return rubix_times_get_database (rubix_call_get_times (call), NULL);
}

static gboolean
reload (const RubixCall *call)
{
  rubix_times_reload (rubix_call_get_times (call));
  return TRUE;
}

static gboolean
set_timing (const RubixCall *call, RubixTiming timing, GError **error)
{
  g_autoptr (GArray) ids = rubix_times_dup_selected_ids (rubix_call_get_times (call), error);

  return ids != NULL &&
         rubix_database_set_timing (get_database (call), g_array_index (ids, gint64, 0), timing,
                                    error) &&
         reload (call);
}

/* Some timers keep no time for a DNF. */
static gboolean
set_penalty (const RubixCall *call, gint32 penalty, GError **error)
{
  const RubixTiming old = get_timing (call);

  if (old.time == 0 && old.penalty == RUBIX_PENALTY_DNF)
    return rubix_refuse (error, RUBIX_ERROR_INPUT,
                         _ ("This DNF has no time. Correct the time to give it one"));
  return set_timing (call, (RubixTiming){ old.time, penalty }, error);
}

static gboolean
run_plus_two (const RubixCall *call, GError **error)
{
  return set_penalty (call, get_timing (call).penalty > 0 ? 0 : RUBIX_PENALTY_PLUS_TWO, error);
}

static gboolean
run_dnf (const RubixCall *call, GError **error)
{
  return set_penalty (call, get_timing (call).penalty == RUBIX_PENALTY_DNF ? 0 : RUBIX_PENALTY_DNF,
                      error);
}

static gboolean
run_no_penalty (const RubixCall *call, GError **error)
{
  return set_penalty (call, 0, error);
}

/* "DNF" alone says nothing about the time, so that stays. */
static gboolean
run_correct_time (const RubixCall *call, GError **error)
{
  RubixTiming timing;

  if (call->argument == NULL)
    return rubix_call_ask_front_end (call, error);
  if (!read_timing (call, &timing, error))
    return FALSE;
  if (timing.time == 0)
    timing.time = get_timing (call).time;
  return set_timing (call, timing, error);
}

/* Without an argument it removes the comment. */
static gboolean
set_comment (const RubixCall *call, GError **error)
{
  g_autoptr (GArray) ids = rubix_times_dup_selected_ids (rubix_call_get_times (call), error);
  g_autofree char *comment = g_utf8_make_valid (call->argument != NULL ? call->argument : "", -1);

  return ids != NULL &&
         rubix_database_set_comment (get_database (call), g_array_index (ids, gint64, 0), comment,
                                     error) &&
         reload (call);
}

static gboolean
run_comment (const RubixCall *call, GError **error)
{
  return call->argument != NULL ? set_comment (call, error)
                                : rubix_call_ask_front_end (call, error);
}

/* Removing. */

/* @to is a session's id, or 0 to delete them. */
static gboolean
remove_selection (const RubixCall *call, gint64 to, GError **error)
{
  RubixTimes *times = rubix_call_get_times (call);
  g_autoptr (GArray) ids = rubix_times_dup_selected_ids (times, error);

  return ids != NULL &&
         rubix_removals_remove (rubix_times_get_removals (times), get_database (call),
                                rubix_times_get_session (times)->id, ids, to, error) &&
         reload (call);
}

static gboolean
run_delete (const RubixCall *call, GError **error)
{
  const guint count = rubix_times_get_selection (rubix_call_get_times (call)).count;
  g_autofree char *time = rubix_timing_to_text (get_timing (call));
  g_autofree char *message =
      count == 1
          ? g_strdup_printf (_ ("Deleted %s"), time)
          : g_strdup_printf (ngettext ("Deleted %u solve", "Deleted %u solves", count), count);

  return remove_selection (call, 0, error) && rubix_call_tell (call, message);
}

static gboolean
run_undelete (const RubixCall *call, GError **error)
{
  RubixTimes *times = rubix_call_get_times (call);
  RubixDatabase *database = rubix_times_get_database (times, error);
  g_autofree char *message = NULL;
  guint count = 0;

  if (database == NULL || !rubix_database_undelete_solves (
                              database, rubix_times_get_session (times)->id, &count, error))
    return FALSE;
  if (count == 0)
    return rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("This session has no deleted solves"));
  message =
      g_strdup_printf (ngettext ("Brought back %u solve", "Brought back %u solves", count), count);
  return reload (call) && rubix_call_tell (call, message);
}

static gboolean
run_move (const RubixCall *call, GError **error)
{
  const guint count = rubix_times_get_selection (rubix_call_get_times (call)).count;
  const RubixSession *session;
  g_autofree char *name = NULL;
  g_autofree char *message = NULL;

  if (call->argument == NULL)
    return rubix_call_ask_front_end (call, error);
  session = rubix_sessions_find (rubix_call_get_times (call), call->argument, error);
  if (session == NULL)
    return FALSE;
  name = rubix_text_excerpt (session->name, -1);
  if (session == rubix_times_get_session (rubix_call_get_times (call)))
    return rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("The solves are in “%s” already"), name);
  message = g_strdup_printf (ngettext ("Moved %u solve to “%s”", "Moved %u solves to “%s”", count),
                             count, name);
  return remove_selection (call, session->id, error) && rubix_call_tell (call, message);
}

/* Copying. */

static gboolean
read_average (const char *name, RubixAverage *average)
{
  for (*average = 0; *average < RUBIX_N_AVERAGES; ++*average)
    if (g_ascii_strcasecmp (name, rubix_average_get_name (*average)) == 0)
      return TRUE;
  *average = RUBIX_AVERAGE_AO5;
  return *name == '\0';
}

static gboolean
run_copy_average (const RubixCall *call, GError **error)
{
  const char *argument = call->argument != NULL ? call->argument : "", *rest;
  g_autofree char *word = rubix_command_split_word (argument, &rest);
  const gboolean is_best = g_str_equal (word, "best"), is_current = g_str_equal (word, "current");
  const RubixSelection selection = rubix_times_get_selection (rubix_call_get_times (call));
  guint last = (is_current ? count_solves (call) : selection.first + selection.count) - 1;
  g_autofree char *text = NULL;
  g_autofree char *message = NULL;
  RubixAverage average;

  if (!read_average (is_best || is_current ? rest : argument, &average))
    return rubix_call_refuse_usage (call, error);
  if (is_best)
    rubix_statistics_get_best (rubix_times_get_statistics (rubix_call_get_times (call)), average,
                               &last);
  text = rubix_average_to_text (rubix_call_get_times (call), average, last, error);
  if (text == NULL)
    return FALSE;
  message = g_strdup_printf (_ ("Copied the %s"), rubix_average_get_name (average));
  rubix_messenger_send (rubix_game_get_messenger (call->game), RUBIX_MESSAGE_COPY, text);
  rubix_messenger_send (rubix_game_get_messenger (call->game), RUBIX_MESSAGE_COPIED, message);
  return TRUE;
}

/* clang-format off */
const RubixCommand rubix_solve_list_commands[] = {
  { "add-time", NULL, "[TIME]", RUBIX_SECTION_TIMER, N_("Type in a time"), run_add_time, rubix_call_is_between_solves },
  { "select-solves", NULL, "NUMBER[-NUMBER]", RUBIX_SECTION_TIMER, N_("Select solves"), run_select, has_selection },
  { "older", NULL, NULL, RUBIX_SECTION_TIMER, N_("Select the previous solve"), run_older, has_selection },
  { "newer", NULL, NULL, RUBIX_SECTION_TIMER, N_("Select the next solve"), run_newer, has_selection },
  { "plus-two", NULL, NULL, RUBIX_SECTION_TIMER, N_("Add two seconds, or take them back"), run_plus_two, can_add_seconds },
  { "dnf", NULL, NULL, RUBIX_SECTION_TIMER, N_("Mark as not finished, or take that back"), run_dnf, has_one_selected },
  { "no-penalty", NULL, NULL, RUBIX_SECTION_TIMER, N_("Remove the penalty"), run_no_penalty, has_one_selected },
  { "correct-time", NULL, "[TIME]", RUBIX_SECTION_TIMER, N_("Correct the time"), run_correct_time, has_one_selected },
  { "comment", NULL, "[TEXT]", RUBIX_SECTION_TIMER, N_("Comment on the solve"), run_comment, has_one_selected },
  { "no-comment", NULL, NULL, RUBIX_SECTION_TIMER, N_("Remove the comment"), set_comment, has_one_selected },
  { "delete-solves", NULL, NULL, RUBIX_SECTION_TIMER, N_("Delete the selected solves"), run_delete, has_selection },
  { "undelete-solves", NULL, NULL, RUBIX_SECTION_TIMER, N_("Bring back the session’s deleted solves"), run_undelete, rubix_call_is_between_solves },
  { "move-solves", NULL, "[SESSION]", RUBIX_SECTION_TIMER, N_("Move them to another session"), run_move, has_selection },
  { "copy-average", NULL, "[best|current] [AVERAGE]", RUBIX_SECTION_TIMER, N_("Copy an average with its scrambles"), run_copy_average, has_selection },
  { NULL },
};
/* clang-format on */
