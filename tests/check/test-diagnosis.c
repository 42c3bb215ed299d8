#include "check/diagnosis.h"
#include "scene/palette.h"
#include "support.h"

static RubixDiagnosis *
diagnose (const RubixPuzzle *puzzle, const guint8 *colors)
{
  const RubixPalette palette = rubix_palette_from_preset (puzzle, "standard");
  g_autoptr (RubixDraft) draft = rubix_draft_new (puzzle, colors);
  const char *names[RUBIX_MAX_FACES];

  rubix_palette_name_colors (&palette, names);
  return rubix_diagnose (draft, names);
}

static gboolean
suspects (const RubixDiagnosis *diagnosis, guint sticker)
{
  for (guint i = 0; i < diagnosis->stickers->len; i++)
    if (g_array_index (diagnosis->stickers, guint, i) == sticker)
      return TRUE;
  return FALSE;
}

/* A repair that is offered must be the true cube: a legal but wrong one is the worst outcome. */
static void
test_one_wrong_sticker (gconstpointer name)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  const guint n_colors = rubix_puzzle_count_faces (puzzle);
  guint n_repaired = 0;

  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++) {
    g_autoptr (RubixState) state = test_random_state (puzzle, random);
    g_autofree guint8 *colors = rubix_state_dup_colors (state);
    g_autoptr (RubixDiagnosis) diagnosis = diagnose (puzzle, colors);

    g_assert_null (diagnosis);
    colors[sticker] = (guint8) ((colors[sticker] + 1 + sticker % (n_colors - 1)) % n_colors);
    diagnosis = diagnose (puzzle, colors);
    g_assert_cmpint (diagnosis->error->code, ==, RUBIX_ERROR_COUNT);
    g_assert_true (suspects (diagnosis, sticker));
    g_assert_true (diagnosis->repair == NULL || rubix_state_equal (diagnosis->repair, state));
    n_repaired += diagnosis->repair != NULL;
  }
  g_assert_cmpuint (n_repaired, >, rubix_puzzle_count_stickers (puzzle) / 3);
}

static void
test_two_stickers_exchanged (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  guint n_repaired = 0;

  for (guint i = 0; i < 100; i++) {
    g_autoptr (RubixState) state = test_random_state (puzzle, random);
    g_autofree guint8 *colors = rubix_state_dup_colors (state);
    const guint a = i % 54, b = (guint) g_rand_int_range (random, 0, 54);
    g_autoptr (RubixDiagnosis) diagnosis = NULL;

    colors[a] = (guint8) rubix_state_get_color (state, b);
    colors[b] = (guint8) rubix_state_get_color (state, a);
    diagnosis = diagnose (puzzle, colors);
    if (diagnosis == NULL || diagnosis->repair == NULL)
      continue;
    g_assert_true (rubix_state_equal (diagnosis->repair, state));
    n_repaired++;
  }
  g_assert_cmpuint (n_repaired, >, 30);
}

static void
test_face_read_sideways (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (RubixState) state = test_apply (puzzle, "R U F2 D' L B2 U' R2 F D2 L' B U R' F");
  g_autofree guint8 *colors = rubix_state_dup_colors (state);
  g_autoptr (RubixDiagnosis) diagnosis = NULL;

  for (guint i = 0; i < 9; i++)
    colors[27 + i] = (guint8) rubix_state_get_color (state, 27 + 6 - i % 3 * 3 + i / 3);
  diagnosis = diagnose (puzzle, colors);
  g_assert_true (rubix_state_equal (diagnosis->repair, state));
  g_assert_nonnull (strstr (diagnosis->error->message, "another edge on top"));
}

/* With a second mistake there is no repair, but the face mostly stands out. */
static void
test_face_read_backward (void)
{
  static const char *const names[] = { "white", "red", "green", "yellow", "orange", "blue" };
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  guint n_blamed = 0, n_right = 0;

  for (guint i = 0; i < 300; i++) {
    const guint face = i % 6, misread = 9 * ((face + 1 + i / 6 % 5) % 6) + 7;
    g_autoptr (RubixState) state = test_random_state (puzzle, random);
    g_autofree guint8 *colors = rubix_state_dup_colors (state);
    g_autofree char *words = g_strdup_printf ("touch the %s face", names[colors[9 * face + 4]]);
    g_autoptr (RubixDiagnosis) diagnosis = NULL;

    for (guint j = 0; j < 9; j++)
      colors[9 * face + j] = (guint8) rubix_state_get_color (state, 9 * face + 8 - j);
    colors[misread] = (guint8) ((colors[misread] + 1) % 6);
    diagnosis = diagnose (puzzle, colors);
    if (strstr (diagnosis->error->message, "read that face again") == NULL)
      continue;
    n_blamed++;
    if (strstr (diagnosis->error->message, words) == NULL)
      continue;
    g_assert_cmpuint (g_array_index (diagnosis->stickers, guint, 0) / 9, ==, face);
    n_right++;
  }
  g_test_message ("%u faces were blamed, %u rightly", n_blamed, n_right);
  g_assert_cmpuint (n_right, >, 200);
  g_assert_cmpuint (n_blamed - n_right, <, n_blamed / 20);
}

static void
test_likeliest_stickers_come_first (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);
  g_autofree guint8 *colors = rubix_state_dup_colors (state);
  g_autoptr (RubixDiagnosis) diagnosis = NULL;

  /* Three corners get a red sticker, and no face touches them all. */
  colors[0] = colors[24] = colors[35] = 1;
  diagnosis = diagnose (puzzle, colors);
  g_assert_cmpuint (diagnosis->stickers->len, >, 4);
  for (guint i = 0; i < 3; i++)
    g_assert_cmpuint (colors[g_array_index (diagnosis->stickers, guint, i)], ==, 1);
}

static void
test_no_piece_is_blamed (void)
{
  static const char *const rows[][3] = {
    { "UUUUUUUUFURRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB", "twist", "counterclockwise" },
    { "UUUUUUUURFRRRRRRRRFFUFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB", "twist", "corner clockwise" },
    { "UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB", "flip", "other way round" },
    { "UUUUUUUUURFRRRRRRRFRFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB", "parity", "exchange them" },
  };
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixState) state = rubix_state_parse (puzzle, rows[i][0], NULL, NULL);
    g_autofree guint8 *colors = rubix_state_dup_colors (state);
    g_autoptr (RubixDiagnosis) diagnosis = diagnose (puzzle, colors);
    const char *advice =
        strstr (diagnosis->error->message, "read the puzzle again first. If the colors are right,");

    g_assert_true (diagnosis->repair == NULL && diagnosis->stickers->len == 0);
    g_assert_true (advice != NULL && strstr (advice, rows[i][2]) != NULL);
    /* No order stands in a sentence of its own. */
    g_assert_null (strstr (strstr (advice, "If"), ". "));
    test_assert_refusal (&diagnosis->error, rows[i][1], "");
  }
}

/* Whatever is wrong, the message speaks of no "F2", and any suspects are pointed out. */
static void
test_stickers_go_by_words (gconstpointer name)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  guint n_refused = 0;

  for (guint i = 0; i < 30; i++) {
    g_autoptr (RubixState) state = test_random_state (puzzle, random);
    g_autofree guint8 *colors = rubix_state_dup_colors (state);
    const guint a =
        (guint) g_rand_int_range (random, 0, (int) rubix_puzzle_count_stickers (puzzle));
    const RubixPiece *piece =
        rubix_puzzle_get_piece (puzzle, rubix_puzzle_get_sticker (puzzle, a)->piece);
    const guint b =
        i % 2 == 0
            ? piece->stickers[0]
            : (guint) g_rand_int_range (random, 0, (int) rubix_puzzle_count_stickers (puzzle));
    g_autoptr (RubixDiagnosis) diagnosis = NULL;

    colors[a] = (guint8) rubix_state_get_color (state, b);
    colors[b] = i % 10 == 0 ? RUBIX_BLANK : (guint8) rubix_state_get_color (state, a);
    diagnosis = diagnose (puzzle, colors);
    if (diagnosis == NULL)
      continue;
    g_assert_false (g_regex_match_simple ("[A-Z][0-9]|[{%]", diagnosis->error->message, 0, 0));
    g_assert_true (diagnosis->stickers->len == 0 ||
                   strstr (diagnosis->error->message, " face") != NULL);
    n_refused++;
  }
  g_assert_cmpuint (n_refused, >, 10);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_with_data ("/diagnosis/one-sticker/2x2x2", "2", test_one_wrong_sticker);
  test_add_with_data ("/diagnosis/one-sticker/3x3x3", "3", test_one_wrong_sticker);
  test_add_with_data ("/diagnosis/one-sticker/3x3x4", "3x3x4", test_one_wrong_sticker);
  test_add_with_data ("/diagnosis/one-sticker/megaminx", "megaminx", test_one_wrong_sticker);
  test_add ("/diagnosis/two-stickers", test_two_stickers_exchanged);
  test_add ("/diagnosis/sideways", test_face_read_sideways);
  test_add ("/diagnosis/backward", test_face_read_backward);
  test_add ("/diagnosis/likeliest-first", test_likeliest_stickers_come_first);
  test_add ("/diagnosis/no-blame", test_no_piece_is_blamed);
  test_add_with_data ("/diagnosis/words/3x3x3", "3", test_stickers_go_by_words);
  test_add_with_data ("/diagnosis/words/4x4x4", "4", test_stickers_go_by_words);
  test_add_with_data ("/diagnosis/words/2x2x3", "2x2x3", test_stickers_go_by_words);
  test_add_with_data ("/diagnosis/words/pyraminx", "pyraminx", test_stickers_go_by_words);
  test_add_with_data ("/diagnosis/words/skewb", "skewb", test_stickers_go_by_words);
  test_add_with_data ("/diagnosis/words/helicopter", "helicopter", test_stickers_go_by_words);
  test_add_with_data ("/diagnosis/words/megaminx", "megaminx", test_stickers_go_by_words);
  return g_test_run ();
}
