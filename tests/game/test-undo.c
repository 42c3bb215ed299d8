/* Random commands in every mode, with the history watched. A step of the user's drops what they had
 * undone, as in any editor. Nothing else drops an edit, or changes where redo leads. */

#include "game/modes/guide.h"
#include "game/modes/preview.h"
#include "support.h"

#define N_COMMANDS 1500

/* clang-format off */
static const char *const steps[] = {
  "turn R", "turn U'", "turn F", "turn y", "R U F L2", "D2 B L' U2", "scramble 6", "reset",
  "rewind", "done",
};
static const char *const others[] = {
  "undo", "undo", "undo", "undo", "undo", "undo", "redo", "go-to 1", "go-to 4", "layer 2",
  "guide", "guide", "guide", "guide", "guide", "go-to 2", "go-to 3", "hint", "hint", "next", "next", "next", "next", "differs", "method fast",
  "method beginner", "method ortega", "cross red", "solve", "step-back", "step-back",
  "step-forward", "to-start", "to-end", "seek 2", "play", "enter-colors", "enter-colors current",
  "paint red", "erase", "accept", "dismiss", "dismiss", "dismiss-or-quit", "copy-moves",
};
/* clang-format on */

typedef struct {
  GPtrArray *edits;    /* as text */
  GPtrArray *outcomes; /* the state in which each leaves the puzzle */
  guint done;
} Snapshot;

static void
snapshot_clear (Snapshot *self)
{
  g_ptr_array_unref (self->edits);
  g_ptr_array_unref (self->outcomes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Snapshot, snapshot_clear)

static RubixGuidance
get_guidance (RubixGame *game)
{
  return rubix_guide_get_guidance (rubix_game_find_mode (game, RUBIX_TYPE_GUIDE));
}

/* Replays the edits from the start, so as not to depend on how the history seeks. */
static Snapshot
take_snapshot (RubixGame *game)
{
  const RubixHistory *history = rubix_game_get_history (game);
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (game);
  const RubixPosition position = rubix_history_get_position (history);
  const Snapshot snapshot = { g_ptr_array_new_with_free_func (g_free),
                              g_ptr_array_new_with_free_func (g_free), position.done };
  g_autoptr (RubixState) state = rubix_state_copy (rubix_history_get_start (history));

  for (guint i = 0; i < rubix_history_get_length (history); i++) {
    const RubixEdit *edit = rubix_history_get_edit (history, i);
    const guint length = rubix_algorithm_get_length (edit->moves);
    const guint played = length - (i + 1 == position.done ? position.unplayed : edit->unplayed);
    g_autofree char *moves = rubix_algorithm_to_text (edit->moves, puzzle);

    if (rubix_edit_replaces (edit)) {
      rubix_state_free (state);
      state = edit->replacement != NULL ? rubix_state_copy (edit->replacement)
                                        : rubix_state_new_solved (puzzle);
    }
    rubix_algorithm_seek (edit->moves, state, 0, played);
    g_assert_true (i + 1 != position.done ||
                   rubix_state_equal (state, rubix_game_get_state (game)));
    rubix_algorithm_seek (edit->moves, state, played, length - edit->unplayed);
    g_ptr_array_add (snapshot.edits, g_strdup_printf ("%d %s", edit->type, moves));
    g_ptr_array_add (snapshot.outcomes, rubix_state_to_text (state, NULL));
  }
  return snapshot;
}

/* The edits that were done are where they were, and those undone are still at the end. Only the
 * guide's own edit, the last that was done, @may_be_amended or removed. */
static void
assert_nothing_lost (const Snapshot *before, const Snapshot *after, gboolean may_be_amended)
{
  g_assert_cmpuint (after->edits->len + (may_be_amended ? 1 : 0), >=, before->edits->len);
  for (guint i = 0; i < before->edits->len; i++) {
    const guint j = i < before->done ? i : i + after->edits->len - before->edits->len;

    if (may_be_amended && i + 1 == before->done)
      continue;
    g_assert_cmpstr (before->edits->pdata[i], ==, after->edits->pdata[j]);
    if (i + 1 != before->done)
      g_assert_cmpstr (before->outcomes->pdata[i], ==, after->outcomes->pdata[j]);
  }
}

static void
assert_done_edits_kept (const Snapshot *before, const Snapshot *after, gboolean may_be_amended)
{
  g_assert_cmpuint (after->edits->len, >=, before->done);
  for (guint i = 0; i + (may_be_amended ? 1 : 0) < before->done; i++)
    g_assert_cmpstr (before->edits->pdata[i], ==, after->edits->pdata[i]);
}

static void
assert_plan_solves (RubixGame *game)
{
  const RubixGuidance guidance = get_guidance (game);
  g_autoptr (RubixState) state = rubix_state_copy (rubix_game_get_state (game));
  const RubixAlgorithm *moves;

  if (guidance.solution == NULL || guidance.is_hint)
    return;
  moves = rubix_solution_get_moves (guidance.solution);
  rubix_algorithm_seek (moves, state, guidance.played, rubix_algorithm_get_length (moves));
  g_assert_true (rubix_state_is_solved (state));
}

/* Returns whether it was a step. A search ends only when it is waited for. */
static gboolean
act (RubixGame **game, GRand *random)
{
  const int kind = g_rand_int_range (random, 0, 100);
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (*game);
  g_autoptr (RubixAlgorithm) moves = test_random_algorithm (puzzle, 3, random);
  g_autofree char *name = g_strdup (rubix_puzzle_get_name (puzzle));

  if (kind < 25) {
    const gboolean solving = rubix_task_is_running (rubix_game_get_task (*game)) &&
                             !test_is_in_mode (*game, RUBIX_MODE_GUIDE);

    if (rubix_player_get_playback (rubix_game_get_player (*game)).playing)
      rubix_player_set_playing (rubix_game_get_player (*game), FALSE);
    test_settle (*game);
    if (kind < 15 && !solving)
      test_run (*game, "next");
    return solving;
  }
  if (kind < 28) {
    rubix_preview_show (rubix_game_find_mode (*game, RUBIX_TYPE_PREVIEW),
                        rubix_game_get_state (*game), moves, 1);
  } else if (kind < 29) {
    g_object_unref (*game);
    *game = test_game_new (name);
  } else {
    const char *line = kind < 42 ? steps[g_rand_int_range (random, 0, G_N_ELEMENTS (steps))]
                                 : others[g_rand_int_range (random, 0, G_N_ELEMENTS (others))];

    g_test_message ("%s", line);
    rubix_command_run_line (*game, line, NULL);
    return kind < 42;
  }
  return FALSE;
}

static void
test_random_commands (gconstpointer puzzle)
{
  g_autoptr (RubixGame) game = test_game_new (puzzle);
  g_autoptr (GRand) random = g_rand_new_with_seed (g_str_hash (puzzle));
  guint n_moves_before_undone = 0;

  for (guint i = 0; i < (g_test_slow () ? N_COMMANDS : N_COMMANDS / 3); i++) {
    const RubixEdit *latest = rubix_history_get_latest (rubix_game_get_history (game));
    const gboolean on_plan =
        get_guidance (game).solution != NULL && latest != NULL && latest->type == RUBIX_EDIT_SOLVE;
    g_auto (Snapshot) before = take_snapshot (game);
    const gboolean stepped = act (&game, random);
    g_auto (Snapshot) after = take_snapshot (game);

    if (stepped)
      assert_done_edits_kept (&before, &after, on_plan);
    else
      assert_nothing_lost (&before, &after, on_plan);
    n_moves_before_undone +=
        !stepped && before.done < before.edits->len && after.edits->len > before.edits->len;
    assert_plan_solves (game);

    /* The guide never waits for a plan that is not coming. */
    g_assert_true (!test_is_in_mode (game, RUBIX_MODE_GUIDE) ||
                   get_guidance (game).phase != RUBIX_GUIDE_PLANNING ||
                   rubix_task_is_running (rubix_game_get_task (game)));
  }
  g_assert_cmpuint (n_moves_before_undone, >, 0);
}

/* Runs lines that have semicolons between them, and waits for each search. */
static void
run_all (RubixGame *game, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "; ", -1);

  for (char **line = lines; *line != NULL; line++) {
    test_run (game, *line);
    test_settle (game);
  }
}

static void
test_guide_undoes_only_its_own (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");

  run_all (game, "R U F L2; D2 B L' U2; guide; undo");
  test_assert_state (rubix_game_get_state (game), "R U F L2 D2 B L' U2");
  run_all (game, "B' D; L F; undo");
  test_assert_state (rubix_game_get_state (game), "R U F L2 D2 B L' U2 B' D");
  run_all (game, "undo; undo");
  test_assert_state (rubix_game_get_state (game), "R U F L2 D2 B L' U2");
  g_assert_nonnull (get_guidance (game).solution);
}

static void
test_redo_survives_a_hint (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");

  run_all (game, "R U F L2; D2 B; undo; hint; next; dismiss; redo");
  test_assert_state (rubix_game_get_state (game), "R U F L2 D2 B");

  /* From the middle of an edit, the rest of it is a step of its own. */
  run_all (game, "undo; undo; step-back; step-back; guide; next; dismiss; redo");
  test_assert_state (rubix_game_get_state (game), "R U F L2");
  run_all (game, "redo; redo");
  test_assert_state (rubix_game_get_state (game), "R U F L2 D2 B");
}

static void
test_playback_waits_for_the_plan (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");

  test_run (game, "R U F L2");
  test_run (game, "guide");
  run_all (game, "step-back");
  test_assert_state (rubix_game_get_state (game), "R U F L2");
  g_assert_nonnull (get_guidance (game).solution);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/undo/guide-undo", test_guide_undoes_only_its_own);
  test_add ("/undo/redo-after-hint", test_redo_survives_a_hint);
  test_add ("/undo/planning", test_playback_waits_for_the_plan);
  test_add_with_data ("/undo/random/2x2x2", "2", test_random_commands);
  test_add_with_data ("/undo/random/3x3x3", "3", test_random_commands);
  test_add_with_data ("/undo/random/pyraminx", "pyraminx", test_random_commands);
  return g_test_run ();
}
