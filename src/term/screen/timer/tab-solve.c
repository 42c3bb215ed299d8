/* The selected solve: what can be done with it, and beside that, all that is known of it. */

#include <glib/gi18n.h>

#include "game/commands/reference.h"
#include "game/timing/breakdown.h"
#include "solve/lessons/library/library.h"
#include "term/screen/timer/figures.h"
#include "term/screen/timer/tabs.h"

static void
add_stage (RubixColumns *columns, const RubixSolveStage *stage, gboolean has_moves, guint32 style)
{
  g_autofree char *time = rubix_milliseconds_to_text (stage->time);
  g_autofree char *pauses = rubix_milliseconds_to_text (stage->pauses);
  g_autofree char *turns = g_strdup_printf ("%u", stage->n_turns);

  rubix_columns_add_row (
      columns, style,
      (const char *[]){ stage->title, time, has_moves ? turns : NULL, pauses, NULL });
}

static void
add_stages (RubixPanel *panel, const RubixPuzzle *puzzle, const RubixTimedSolve *solve)
{
  g_autoptr (RubixBreakdown) breakdown = rubix_breakdown_new (puzzle, solve);
  g_autoptr (RubixColumns) columns = rubix_columns_new ();

  if (breakdown->stages->len == 0)
    return;
  rubix_columns_add_row (columns, RUBIX_STYLE_DIM,
                         (const char *[]){ "", C_ ("column", "time"),
                                           breakdown->has_moves ? C_ ("column", "turns") : NULL,
                                           C_ ("column", "pauses"), NULL });
  for (guint i = 0; i < breakdown->stages->len; i++)
    add_stage (columns, &g_array_index (breakdown->stages, RubixSolveStage, i),
               breakdown->has_moves, RUBIX_STYLE_PLAIN);
  if (breakdown->stages->len > 1)
    add_stage (columns, &breakdown->total, breakdown->has_moves, RUBIX_STYLE_BOLD);
  rubix_panel_add_columns (panel, columns);
}

static void
add_part (RubixPanel *panel, const char *title, const char *text)
{
  if (*text == '\0')
    return;
  rubix_panel_add_text (panel, title, RUBIX_STYLE_DIM);
  rubix_panel_add_text (panel, text, RUBIX_STYLE_PLAIN);
  rubix_panel_add_gap (panel);
}

static const char *
name_case (const RubixTimedSolve *solve)
{
  const RubixCase *row = NULL;

  if (solve->case_name == NULL)
    return "";
  rubix_library_find (solve->case_name, &row, NULL);
  return row != NULL ? _ (row->title) : solve->case_name;
}

static void
describe_solve (RubixPage *page, const RubixMenuRow *row, RubixPanel *panel)
{
  g_autoptr (RubixTimedSolve) solve = rubix_times_dup_selected (rubix_game_get_times (page->game));
  g_autofree char *time = NULL;
  g_autofree char *date = NULL;

  if (solve == NULL)
    return;
  time = rubix_timing_to_text (solve->timing);
  date = rubix_figures_write_date (solve->start);
  rubix_panel_add_text (panel, time, RUBIX_STYLE_BOLD);
  rubix_panel_add_text (panel, date != NULL ? date : "", RUBIX_STYLE_DIM);
  rubix_panel_add_gap (panel);
  add_part (panel,
            solve->had_help ? _ ("Case, with its algorithm shown") : C_ ("of the library", "Case"),
            name_case (solve));
  add_part (panel, C_ ("noun", "Scramble"), solve->scramble);
  add_part (panel, _ ("Comment"), solve->comment);
  add_stages (panel, rubix_game_get_puzzle (page->game), solve);
}

static char *
describe_selection (RubixTimes *times)
{
  const guint count = rubix_statistics_count (rubix_times_get_statistics (times));
  const RubixSelection selection = rubix_times_get_selection (times);

  if (selection.count == 0)
    return g_strdup (_ ("No solves yet"));
  if (selection.count == 1)
    return g_strdup_printf (_ ("Solve %u of %u"), selection.first + 1, count);
  return g_strdup_printf (_ ("Solves %u to %u of %u"), selection.first + 1,
                          selection.first + selection.count, count);
}

static void
add_command (RubixPage *page, RubixMenu *menu, const char *line, const char *title)
{
  if (!rubix_times_browser_can_run (page, line))
    return;
  rubix_menu_add_row (menu, (RubixMenuRow){ g_strdup (title),
                                            rubix_reference_name_keys (page->game, line,
                                                                       RUBIX_REFERENCE_TERMINAL, 1),
                                            describe_solve });
  rubix_menu_add_action (menu, "enter", _ ("do this"), rubix_times_browser_run, g_strdup (line));
  if (rubix_times_get_selection (rubix_game_get_times (page->game)).count > 0) {
    rubix_menu_add_action (menu, "o", _ ("older solve"), rubix_times_browser_run,
                           g_strdup ("older"));
    rubix_menu_add_action (menu, "n", _ ("newer solve"), rubix_times_browser_run,
                           g_strdup ("newer"));
  }
  rubix_times_browser_offer_undo (page, menu);
}

RubixMenu *
rubix_solve_tab_list (RubixPage *page)
{
  /* Those that not every solve has come last, so that the others keep their places. */
  static const char *const commands[][2] = {
    { "comment", N_ ("Comment") },
    { "plus-two", N_ ("+2 on or off") },
    { "dnf", N_ ("DNF on or off") },
    { "correct-time", N_ ("Correct the time") },
    { "delete-solves", N_ ("Delete the solve") },
    { "move-solves", N_ ("Move to a session") },
    { "add-time", N_ ("Type a new time") },
    { "show-cross", N_ ("Show the cross") },
    { "show-lesson", N_ ("Show a lesson") },
    { "copy-average", N_ ("Copy its ao5") },
    { "copy-average ao12", N_ ("Copy its ao12") },
    { "copy-average best", N_ ("Copy the best ao5") },
    { "show-replay", N_ ("Replay") },
  };
  RubixMenu *menu = rubix_menu_new (describe_selection (rubix_game_get_times (page->game)));

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    add_command (page, menu, commands[i][0], _ (commands[i][1]));
  return menu;
}
