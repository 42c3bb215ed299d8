#include "support.h"

#define SOLVED "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"

/* Any symbols, given to the colors in any order, are read and written back unchanged. */
static void
law_round_trip (const RubixPuzzle *puzzle, GRand *random)
{
  static const char *const sets[] = {
    "URFDLBACEGHIJKMNOPQS", "wrgyobacdefhijklmnpq", "0123456789abcdefghij",
    "🟥🟧🟨🟩🟦⬜🟪🟫⬛🔴🟠🟡🟢🔵🟣🟤⚫⚪🔶🔷"
  };
  g_autoptr (RubixAlgorithm) moves = test_random_algorithm (puzzle, 50, random);
  g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);

  rubix_algorithm_apply (moves, state);
  for (guint i = 0; i < G_N_ELEMENTS (sets); i++) {
    RubixAlphabet written = { { 0 } }, read;
    g_autoptr (GError) error = NULL;
    g_autoptr (RubixState) parsed = NULL;
    g_autofree char *text = NULL;
    g_autofree char *again = NULL;

    for (int color = 0; color < (int) rubix_puzzle_count_faces (puzzle); color++) {
      const int other = g_rand_int_range (random, 0, color + 1);

      written.symbols[color] = written.symbols[other];
      written.symbols[other] = g_utf8_get_char (g_utf8_offset_to_pointer (sets[i], color));
    }
    text = rubix_state_to_text (state, &written);
    parsed = rubix_state_parse (puzzle, text, &read, &error);
    g_assert_no_error (error);
    again = rubix_state_to_text (parsed, &read);
    g_assert_cmpstr (again, ==, text);
  }
}

static void
test_color_initials (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("2");
  g_autoptr (RubixState) state =
      rubix_state_parse (puzzle, "yYyy, oooo\r\ngggg wwww rrrr bbbb", NULL, NULL);

  test_assert_state (state, "z2");
}

static void
assert_refused (const char *name, const char *text, const char *code, const char *words)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  GError *error = NULL;

  g_assert_null (rubix_state_parse (puzzle, text, NULL, &error));
  test_assert_refusal (&error, code, words);
}

static void
test_refusals (void)
{
  assert_refused ("3", "", "length", "has 0");
  assert_refused ("3", SOLVED "U", "length", "54 stickers, but this state has 55");
  assert_refused ("2", "UUUURRRRFFFFDDDDLLLLBBBU", "count", "5 U, 3 B");
  assert_refused ("2", "UUUURRRRFFXFDDDDLLLLBBBB", "count", "“X”, at sticker F3");
  assert_refused ("1x1x2", "UUUUUUUUUU", "count", "10 U");
  assert_refused ("2", "UUURURRRFFFFDDDDLLLLBBBB", "piece", "U4 R1 F2");
  assert_refused ("3", "UUUUUUUUURFRRRRRRRFFFFFFFRFDDDDDDDDDLLLLLLLLLBBBBBBBBB", "piece",
                  "too often");
  assert_refused ("2", "UUUU\033RRRFFFFDDDDLLLLBBBB", "input", "U+001B");
  assert_refused ("2", "\xff", "input", "UTF-8");
}

/* Centers of different orbits cannot trade places, though the counts stay right. */
static void
test_center_orbits (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("5");
  g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);
  g_autofree char *text = rubix_state_to_text (state, NULL);

  text[6] = 'R';
  text[25 + 7] = 'U';
  assert_refused ("5", text, "piece", "too often");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_law ("/state-text/round-trip", law_round_trip);
  test_add ("/state-text/color-initials", test_color_initials);
  test_add ("/state-text/refusals", test_refusals);
  test_add ("/state-text/center-orbits", test_center_orbits);
  return g_test_run ();
}
