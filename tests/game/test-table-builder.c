/* Building tables in the background, with a method whose tables take as long as the test likes. */

#include <sys/resource.h>

#include "game/solving.h"
#include "solve/preparation.h"
#include "support.h"

#define COST "They cost a lot."
#define MIXED "(R 2U F 2L' D2 2B)7"

typedef struct {
  gint may_end, fails, n_begun, n_canceled, is_built, priority; /* atomic */
} Tables;

static Tables tables;

static char *
describe_cost (const RubixRequest *request)
{
  return g_atomic_int_get (&tables.is_built) ? NULL : g_strdup (COST);
}

static gboolean
prepare (const RubixRequest *request, GError **error)
{
  g_atomic_int_set (&tables.priority, getpriority (PRIO_PROCESS, 0));
  g_atomic_int_inc (&tables.n_begun);
  rubix_request_report (request, &(RubixProgress){ "Filling", 0.5 });
  while (!g_atomic_int_get (&tables.may_end) && !g_cancellable_is_cancelled (request->cancellable))
    g_usleep (1000);
  if (g_cancellable_set_error_if_cancelled (request->cancellable, error)) {
    g_atomic_int_inc (&tables.n_canceled);
    return FALSE;
  }
  if (g_atomic_int_get (&tables.fails))
    return rubix_refuse (error, RUBIX_ERROR_LIMIT, "No room");
  g_atomic_int_set (&tables.is_built, TRUE);
  return TRUE;
}

static gboolean
solve (const RubixRequest *request, RubixSolution *solution, GError **error)
{
  g_autoptr (RubixAlgorithm) moves =
      test_parse (rubix_state_get_puzzle (request->state), "(" MIXED ")'");

  rubix_solution_add_step (solution, "all", "All", "", moves);
  return TRUE;
}

static gboolean
applies_to (const RubixPuzzle *puzzle)
{
  return TRUE;
}

static const RubixMethod method = { applies_to, solve, .shortcut = RUBIX_SHORTCUT_OUTER,
                                    .describe_cost = describe_cost, .prepare = prepare };

static void
message_cb (RubixMessenger *messenger, const char *text, GString *messages)
{
  g_string_append_printf (messages, "%s\n", text);
}

static RubixGame *
make_game (RubixGameFlags flags, GString *messages)
{
  g_autoptr (RubixPreferences) preferences = rubix_preferences_new (rubix_command_classify);
  RubixGame *game =
      rubix_game_new (preferences, rubix_command_list (), flags | RUBIX_GAME_IN_MEMORY);

  tables = (Tables){ 0 };
  g_signal_connect (rubix_game_get_messenger (game), "info", G_CALLBACK (message_cb), messages);
  g_assert_true (rubix_store_open_puzzle (rubix_game_get_store (game), "4", NULL));
  return game;
}

static void
solved_cb (RubixMode *mode, RubixSolution *solution)
{
  g_assert_nonnull (solution);
  rubix_solution_free (solution);
}

static void
ask (RubixGame *game, const char *moves)
{
  g_autoptr (RubixState) state = test_apply (rubix_game_get_puzzle (game), moves);

  rubix_start_solving_state (rubix_game_get_mode (game), &method, state, 0, solved_cb);
  test_settle (game);
}

static const char *
get_activity (RubixGame *game)
{
  return rubix_table_builder_get_activity (rubix_game_get_table_builder (game));
}

static void
await_activity (RubixGame *game, const char *activity)
{
  while (g_strcmp0 (get_activity (game), activity) != 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_background (void)
{
  g_autoptr (GString) messages = g_string_new (NULL);
  g_autoptr (RubixGame) game = make_game (RUBIX_GAME_BACKGROUND, messages);

  ask (game, "R U");
  g_assert_null (get_activity (game));

  ask (game, MIXED);
  await_activity (game, "Improving the solver, 50%");
  ask (game, MIXED);
  test_run (game, "R");
  test_run (game, "puzzle 2");
  test_refuse (game, "cache build", "being built already");
  g_assert_cmpstr (messages->str, ==, "");

  g_atomic_int_set (&tables.may_end, TRUE);
  await_activity (game, NULL);
  g_assert_cmpstr (messages->str, ==, "From now on, solutions for the 4×4×4 are shorter\n");
  test_run (game, "puzzle 4");
  ask (game, MIXED);
  g_assert_null (get_activity (game));
  g_assert_cmpint (g_atomic_int_get (&tables.n_begun), ==, 1);
#ifdef __linux__
  g_assert_cmpint (g_atomic_int_get (&tables.priority), ==, 19);
#endif
}

static void
test_emptying_and_quitting_cancel (void)
{
  g_autoptr (GString) messages = g_string_new (NULL);
  RubixGame *game = make_game (RUBIX_GAME_BACKGROUND, messages);

  ask (game, MIXED);
  await_activity (game, "Improving the solver, 50%");
  test_run (game, "cache empty");
  g_assert_null (get_activity (game));
  ask (game, MIXED);
  await_activity (game, "Improving the solver, 50%");
  g_object_unref (game);
  g_assert_cmpint (g_atomic_int_get (&tables.n_canceled), ==, 2);
  g_assert_cmpstr (messages->str, ==, "There were no tables to remove\n");
}

static void
test_failure_is_told_once (void)
{
  g_autoptr (GString) messages = g_string_new (NULL);
  g_autoptr (RubixGame) game = make_game (RUBIX_GAME_BACKGROUND, messages);

  tables.may_end = tables.fails = TRUE;
  for (guint i = 0; i < 2; i++) {
    ask (game, MIXED);
    await_activity (game, NULL);
  }
  g_assert_cmpstr (
      messages->str, ==,
      "Solving still works, but the tables for shorter solutions were not kept. No room\n");
}

static void
test_no_background (void)
{
  g_autoptr (GString) messages = g_string_new (NULL);
  g_autoptr (RubixGame) game = make_game (0, messages);

  ask (game, MIXED);
  ask (game, MIXED);
  g_assert_cmpstr (messages->str, ==, COST " To build them, run: cache build\n");
  g_assert_cmpint (tables.n_begun, ==, 0);
}

static void
test_no_tables_for_a_refusal (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("2");
  g_autoptr (RubixState) twisted =
      rubix_state_parse (puzzle, "UUUFURRRFRFFDDDDLLLLBBBB", NULL, NULL);

  tables = (Tables){ 0 };
  g_assert_nonnull (twisted);
  g_assert_null (rubix_method_describe_missing_tables (&method, &(RubixRequest){ twisted }));
}

int
main (int argc, char **argv)
{
  /* The cache that is emptied is in the test's own home folder. */
  g_unsetenv ("RUBIX_CACHE");
  g_unsetenv ("RUBIX_BACKGROUND_TABLES");
  test_init (&argc, &argv);
  test_add ("/table-builder/background", test_background);
  test_add ("/table-builder/emptying-and-quitting-cancel", test_emptying_and_quitting_cancel);
  test_add ("/table-builder/failure-is-told-once", test_failure_is_told_once);
  test_add ("/table-builder/no-background", test_no_background);
  test_add ("/table-builder/no-tables-for-a-refusal", test_no_tables_for_a_refusal);
  return g_test_run ();
}
