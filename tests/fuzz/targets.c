#include "targets.h"

#include <glib/gstdio.h>

#include "base/cache-file.h"
#include "check/diagnosis.h"
#include "check/draft.h"
#include "check/paste/pasted.h"
#include "engine/shapes/catalog.h"
#include "game/commands/commands.h"
#include "notation/parse.h"
#include "notation/print.h"
#include "search/blocks.h"
#include "search/goal/goal-text.h"
#include "solve/registry.h"
#include "store/record.h"
#include "store/times/formats/formats.h"
#include "term/tty/decoder.h"
#include "theory/posed/blocking.h"

/* Longer expansions are right, but only slow the fuzzer down. */
#define MAX_REPLAYED 2000
#define MAX_TURNED_STICKERS 3000

/* The first byte chooses. */
static const RubixPuzzle *
choose_puzzle (const char **bytes)
{
  static const char *const names[] = { "3",        "2",        "3x3x4", "5",
                                       "pyraminx", "megaminx", "skewb", "fto" };
  static RubixPuzzle *puzzles[G_N_ELEMENTS (names)];
  const guint index = (guint8) * *bytes % G_N_ELEMENTS (names);

  *bytes += **bytes != '\0';
  if (puzzles[index] == NULL)
    puzzles[index] = rubix_catalog_open (names[index], NULL);
  return puzzles[index];
}

/* A message quotes the input, and must still be safe to show. */
static void
check_message (const char *message)
{
  g_assert_true (g_utf8_validate (message, -1, NULL));
  g_assert_null (strchr (message, '\033'));
}

static void
check_refusal (const GError *error)
{
  g_assert_nonnull (error);
  check_message (error->message);
}

static void
check_round_trip (const RubixPuzzle *puzzle, const RubixAlgorithm *moves)
{
  g_autofree char *text = rubix_algorithm_to_text (moves, puzzle);
  g_autoptr (RubixAlgorithm) again = rubix_algorithm_parse (puzzle, text, NULL);
  g_autoptr (RubixAlgorithm) simple = rubix_algorithm_simplify (moves, puzzle);
  g_autoptr (RubixState) first = rubix_state_new_solved (puzzle);
  g_autoptr (RubixState) second = rubix_state_new_solved (puzzle);

  g_assert_nonnull (again);
  rubix_algorithm_apply (again, first);
  rubix_algorithm_apply (simple, second);
  g_assert_true (rubix_state_equal (first, second));
}

static void
fuzz_notation (const char *bytes, gsize size)
{
  const RubixPuzzle *puzzle = choose_puzzle (&bytes);
  g_auto (RubixReading) reading = { size % 3 == 0 ? G_MAXUINT32 : 0 };
  g_auto (RubixPasted) pasted = { 0 };
  g_autoptr (GError) error = NULL;
  g_autofree char *notes = NULL;

  if (!rubix_pasted_read (&pasted, puzzle, bytes, &reading, &error)) {
    check_refusal (error);
    return;
  }
  notes = rubix_reading_describe (&reading);
  check_message (notes != NULL ? notes : "");
  g_free (rubix_link_write (&pasted.link, pasted.puzzle, NULL));
  g_free (rubix_algorithm_rewrite (pasted.puzzle, pasted.link.moves, &reading, size % 8, NULL));
  if (rubix_algorithm_get_length (pasted.moves) <= MAX_REPLAYED)
    check_round_trip (pasted.puzzle, pasted.moves);
}

static void
fuzz_state (const char *bytes, gsize size)
{
  const RubixPuzzle *puzzle = choose_puzzle (&bytes);
  const RubixPalette palette = rubix_palette_from_preset (puzzle, "standard");
  const char *names[RUBIX_MAX_FACES];
  RubixAlphabet alphabet;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = rubix_pasted_state_to_text (puzzle, bytes, NULL, &error);
  g_autoptr (RubixDraft) draft =
      text != NULL ? rubix_draft_parse (puzzle, text, NULL, &alphabet, &error) : NULL;
  g_autoptr (RubixDiagnosis) diagnosis = NULL;

  rubix_palette_name_colors (&palette, names);
  diagnosis = draft != NULL ? rubix_diagnose (draft, names) : NULL;
  if (draft == NULL || diagnosis != NULL)
    check_refusal (draft == NULL ? error : diagnosis->error);
  if (diagnosis != NULL && diagnosis->repair != NULL) {
    g_autoptr (RubixDraft) repaired = rubix_draft_new_from_state (diagnosis->repair);

    g_assert_null (rubix_diagnose (repaired, names));
  }
}

static void
check_posed_state (const RubixState *state)
{
  g_autofree char *text = rubix_state_to_text (state, NULL);
  g_autoptr (RubixState) again =
      rubix_state_parse (rubix_state_get_puzzle (state), text, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (again != NULL && rubix_state_equal (again, state));
  if (!rubix_state_check_solvable (state, &error))
    check_refusal (error);
}

/* The moves and the states of puzzles that block or change shape. The first byte chooses. */
static void
fuzz_poses (const char *bytes, gsize size)
{
  static const char *const names[] = { "square-1", "clock",          "bicube",
                                       "super-3",  "shifting-2x2x4", "bandaged-4:U6+U7" };
  static RubixPuzzle *puzzles[G_N_ELEMENTS (names)];
  const guint index = (guint8) *bytes % G_N_ELEMENTS (names);
  g_auto (RubixReading) reading = { 0 };
  g_auto (RubixPasted) pasted = { 0 };
  g_autoptr (GError) error = NULL;

  if (puzzles[index] == NULL)
    puzzles[index] = rubix_catalog_open (names[index], NULL);
  if (!rubix_pasted_read (&pasted, puzzles[index], bytes + (*bytes != '\0'), &reading, &error)) {
    check_refusal (error);
    return;
  }
  if (pasted.state != NULL)
    check_posed_state (pasted.state);
  g_free (rubix_algorithm_rewrite (pasted.puzzle, pasted.link.moves, &reading, size % 8, NULL));
  if (rubix_algorithm_get_length (pasted.lead) + rubix_algorithm_get_length (pasted.moves) >
      MAX_REPLAYED)
    return;
  if (!rubix_pasted_check_blocking (&pasted, NULL, &reading, &error))
    check_refusal (error);
  else if (rubix_algorithm_get_length (pasted.lead) == 0)
    check_round_trip (pasted.puzzle, pasted.moves);
}

static void
fuzz_goal (const char *bytes, gsize size)
{
  g_autoptr (RubixState) state = rubix_state_new_solved (choose_puzzle (&bytes));
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  g_autoptr (GPtrArray) generators = rubix_blocks_list_generators (puzzle, TRUE);
  g_autoptr (RubixFinder) finder = NULL;
  g_autoptr (RubixGoal) goal = NULL;
  g_autoptr (RubixAlgorithm) moves = NULL;
  g_autoptr (GError) error = NULL;

  if (!rubix_goal_parse (bytes, state, NULL, NULL, &goal, &error)) {
    check_refusal (error);
    return;
  }
  rubix_algorithm_apply (generators->pdata[size % generators->len], state);
  finder = rubix_finder_new (puzzle, generators, RUBIX_METRIC_HTM, 0, NULL);
  moves =
      rubix_finder_try (finder, &(RubixRequest){ state, goal, .bounded = TRUE, .max_length = 2 });
  if (moves != NULL)
    rubix_algorithm_apply (moves, state);
  g_assert_cmpint (rubix_goal_is_met (goal, state), ==, moves != NULL);
}

static void
fuzz_puzzle (const char *bytes, gsize size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RubixPuzzle) puzzle = rubix_catalog_open (bytes, &error);
  g_autoptr (RubixAlgorithm) moves = rubix_algorithm_new ();

  if (puzzle == NULL) {
    check_refusal (error);
    return;
  }
  for (guint8 i = 0; i < rubix_puzzle_count_axes (puzzle); i++) {
    const RubixAxis *axis = rubix_puzzle_get_axis (puzzle, i);
    const guint8 layer = (guint8) ((size + i) % axis->n_layers);
    const RubixMove move =
        rubix_puzzle_with_amount (puzzle, (RubixMove){ i, layer, layer }, axis->step);

    if (rubix_puzzle_is_legal (puzzle, move))
      rubix_algorithm_append (moves, move);
  }
  if (rubix_puzzle_count_stickers (puzzle) <= MAX_TURNED_STICKERS &&
      rubix_algorithm_check_blocking_from_solved (moves, puzzle, NULL))
    check_round_trip (puzzle, moves);
}

static RubixGame *
make_game (const char *puzzle)
{
  g_autoptr (RubixPreferences) preferences = rubix_preferences_new (rubix_command_classify);
  RubixGame *game = rubix_game_new (preferences, rubix_command_list (), RUBIX_GAME_IN_MEMORY);

  rubix_store_open_puzzle (rubix_game_get_store (game), puzzle, NULL);
  return game;
}

/* Asks for all that a front end would show. */
static void
look_at (RubixGame *game)
{
  GObject *mode = G_OBJECT (rubix_game_get_mode (game));
  guint n_properties;
  g_autofree GParamSpec **properties =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (mode), &n_properties);

  rubix_viewport_animate (rubix_game_get_viewport (game));
  g_assert_nonnull (rubix_viewport_get_scene (rubix_game_get_viewport (game)).colors);
  for (guint i = 0; i < n_properties; i++) {
    g_auto (GValue) value = G_VALUE_INIT;

    g_object_get_property (mode, properties[i]->name, &value);
  }
}

static char *
write_scratch (const char *name, const char *bytes, gsize size)
{
  char *path = g_build_filename (g_get_user_cache_dir (), "rubix", name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  /* GLib 2.74 would leave the end of a longer file that is there. */
  g_remove (path);
  g_assert_true (
      g_file_set_contents_full (path, bytes, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  return path;
}

static void
fuzz_record (const char *bytes, gsize size)
{
  g_autofree char *path = write_scratch ("game.rubix", bytes, size);
  g_autoptr (RubixGame) game = make_game ("1");
  g_autoptr (RubixRecord) trusted = rubix_record_parse (bytes, NULL, RUBIX_RECORD_TRUST, NULL);
  g_autoptr (GError) error = NULL;

  if (trusted != NULL)
    rubix_history_seek (trusted->history, (RubixPosition){ 0, 0 });
  if (!rubix_store_open_file (rubix_game_get_store (game), path, &error)) {
    check_refusal (error);
    return;
  }
  look_at (game);
  rubix_command_run_line (game, "next", NULL);
  rubix_command_run_line (game, "step-back", NULL);
  look_at (game);
  g_assert_true (rubix_store_save_file (rubix_game_get_store (game), path, NULL) &&
                 rubix_store_open_file (rubix_game_get_store (game), path, NULL));
}

/* Commands that name files are left out, and only the quick searches are waited for. */
static void
fuzz_commands (const char *bytes, gsize size)
{
  g_auto (GStrv) lines = g_strsplit (bytes, "\n", -1);
  g_autoptr (RubixGame) game = make_game ("3");

  for (char **line = lines; *line != NULL; line++) {
    g_autoptr (GError) error = NULL;

    if (strstr (*line, "load") != NULL || strstr (*line, "save") != NULL ||
        strstr (*line, "optimal") != NULL || g_regex_match_simple ("\\d{4}", *line, G_REGEX_RAW, 0))
      continue;
    if (!rubix_command_run_line (game, *line, &error))
      check_refusal (error);
    if (rubix_task_is_running (rubix_game_get_task (game)) &&
        (rubix_puzzle_count_stickers (rubix_game_get_puzzle (game)) > 54 ||
         rubix_findings_are_coming (rubix_game_get_findings (game))))
      rubix_game_dismiss (game);
    while (rubix_task_is_running (rubix_game_get_task (game)) &&
           g_main_context_iteration (NULL, TRUE))
      look_at (game);
    look_at (game);
  }
}

static char *
decode (const char *bytes, gsize size, gsize chunk)
{
  g_autoptr (RubixDecoder) decoder = rubix_decoder_new ();
  GString *log = g_string_new (NULL);
  RubixInput input;

  for (gsize done = 0; done < size; done += chunk) {
    rubix_decoder_feed (decoder, bytes + done, MIN (chunk, size - done), 0);
    while (rubix_decoder_next (decoder, &input))
      g_string_append_printf (log, "%d %s %s %d %d\n", input.type, input.key, input.text, input.x,
                              input.y);
  }
  rubix_decoder_time_out (decoder, &input);
  return g_string_free (log, FALSE);
}

static void
fuzz_terminal (const char *bytes, gsize size)
{
  g_autofree char *whole = decode (bytes, size, size);
  g_autofree char *split = decode (bytes, size, 1);

  g_assert_cmpstr (whole, ==, split);
}

/* The bytes are changes to a sound file, and then all of another. Only the sound one may load. */
static void
fuzz_cache (const char *bytes, gsize size)
{
  static const guint8 table[64] = { 1, 2, 3 };
  const RubixTableRecipe recipe = { "table", 1, sizeof table };
  g_autofree char *path = write_scratch (recipe.name, bytes, size);
  g_autofree char *contents = NULL;
  gsize length = 0;

  g_unsetenv ("RUBIX_CACHE");
  for (guint round = 0; round < 2; round++) {
    g_autoptr (GMappedFile) file = rubix_cache_file_load (&recipe, NULL);

    g_assert_true (file == NULL ||
                   memcmp (g_mapped_file_get_contents (file), table, sizeof table) == 0);
    if (round > 0)
      break;
    rubix_cache_file_save (&recipe, table, NULL, NULL);
    g_assert_true (g_file_get_contents (path, &contents, &length, NULL));
    for (gsize i = 0; i + 1 < size; i += 2)
      contents[(guint8) bytes[i] % length] = bytes[i + 1];
    g_free (write_scratch (recipe.name, contents, length - size % 2));
  }
}

static GString *
write_again (const GString *text, RubixTimesFormat format)
{
  g_autofree char *path = write_scratch ("times", text->str, text->len);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) logs = rubix_times_load (path, &error);

  g_assert_no_error (error);
  return rubix_times_to_text (logs, format);
}

/* Whatever is imported can be exported, and read back. Only CSV changes a carriage return. */
static void
fuzz_times (const char *bytes, gsize size)
{
  g_autofree char *path = write_scratch ("times", bytes, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) logs = rubix_times_load (path, &error);

  if (logs == NULL) {
    check_refusal (error);
    return;
  }
  for (RubixTimesFormat format = RUBIX_TIMES_CSTIMER; format <= RUBIX_TIMES_CSV; format++) {
    g_autoptr (GString) first = rubix_times_to_text (logs, format);
    g_autoptr (GString) second = write_again (first, format);

    g_assert_true (g_utf8_validate (first->str, -1, NULL));
    if (format == RUBIX_TIMES_CSTIMER || strchr (bytes, '\\') == NULL)
      g_assert_cmpstr (first->str, ==, second->str);
  }
}

const FuzzTarget fuzz_targets[] = {
  { "cache", fuzz_cache },
  { "commands", fuzz_commands },
  { "goal", fuzz_goal },
  { "notation", fuzz_notation },
  { "poses", fuzz_poses },
  { "puzzle", fuzz_puzzle },
  { "record", fuzz_record },
  { "state", fuzz_state },
  { "terminal", fuzz_terminal },
  { "times", fuzz_times },
  { NULL },
};
