#include "support.h"
#include "theory/cubies.h"
#include "theory/subpuzzle.h"

static guint8 *
colors_after (const RubixPuzzle *puzzle, const RubixAlgorithm *moves)
{
  g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);

  rubix_algorithm_apply (moves, state);
  return rubix_state_dup_colors (state);
}

/* Each piece has one place in one orbit, and each orientation lists all of its stickers. */
static void
law_places (const RubixPuzzle *puzzle, GRand *random)
{
  g_autoptr (RubixOrbits) orbits = rubix_orbits_get (puzzle);
  guint n_places = 0;

  for (guint i = 0; i < rubix_orbits_count (orbits); i++)
    n_places += rubix_orbits_get_orbit (orbits, i)->n_places;
  g_assert_cmpuint (n_places, ==, rubix_puzzle_count_pieces (puzzle));
  for (guint piece = 0; piece < n_places; piece++) {
    guint first;
    const RubixOrbit *orbit = rubix_orbits_locate (orbits, piece, &first);

    g_assert_cmpuint (orbit->pieces[0], ==, rubix_puzzle_get_piece (puzzle, piece)->orbit);
    g_assert_cmpuint (orbit->pieces[first / orbit->n_orientations], ==, piece);
    for (guint point = first; point < first + orbit->n_orientations; point++) {
      guint32 faces = 0;

      for (guint i = 0; i < orbit->n_stickers; i++) {
        const RubixSticker *sticker =
            rubix_puzzle_get_sticker (puzzle, rubix_orbit_get_stickers (orbit, point)[i]);

        g_assert_cmpuint (sticker->piece, ==, piece);
        faces |= 1U << sticker->face;
      }
      g_assert_cmpuint (faces, ==, rubix_puzzle_get_piece (puzzle, piece)->faces);
    }
  }
}

/* Moves take a point where the engine takes its stickers, and the colors there point back to it. */
static void
law_moves (const RubixPuzzle *puzzle, GRand *random)
{
  const RubixScheme usual = rubix_scheme_get_usual ();
  g_autoptr (RubixOrbits) orbits = rubix_orbits_get (puzzle);
  g_autoptr (RubixAlgorithm) moves = test_random_algorithm (puzzle, 30, random);
  g_autoptr (RubixPermutation) effect = rubix_permutation_new_effect (puzzle, moves);
  g_autofree guint8 *colors = colors_after (puzzle, moves);

  for (guint i = 0; i < rubix_orbits_count (orbits); i++) {
    const RubixOrbit *orbit = rubix_orbits_get_orbit (orbits, i);

    for (guint home = 0; home < orbit->n_points; home++) {
      RubixPointSet alike = 0;
      guint point = home;

      for (guint j = 0; j < rubix_algorithm_get_length (moves); j++)
        point = rubix_orbit_turn (orbit, point, puzzle, rubix_algorithm_get_move (moves, j));
      for (guint j = 0; j < orbit->n_stickers; j++)
        g_assert_cmpuint (rubix_orbit_get_stickers (orbit, point)[j], ==,
                          effect->images[rubix_orbit_get_stickers (orbit, home)[j]]);
      for (guint other = 0; other < orbit->n_points; other++)
        alike |= (RubixPointSet) (orbit->kinds[other] == orbit->kinds[home]) << other;
      g_assert_cmpuint (rubix_orbit_follow (orbit, home, effect), ==, point);
      g_assert_cmphex (rubix_orbit_match (orbit, point, colors, &usual), ==, alike);
      g_assert_cmphex (rubix_orbit_read_faces (orbit, point, colors, &usual), ==,
                       orbit->faces[home / orbit->n_orientations]);
    }
  }
}

/* A move adds the same twist to every orientation. A piece at the very center can turn about
 * several axes, so its orientations are in no one cycle. */
static void
law_twists_add (const RubixPuzzle *puzzle, GRand *random)
{
  g_autoptr (RubixOrbits) orbits = rubix_orbits_get (puzzle);
  g_autoptr (RubixAlgorithm) moves = test_random_algorithm (puzzle, 30, random);
  g_autoptr (RubixPermutation) effect = rubix_permutation_new_effect (puzzle, moves);

  for (guint i = 0; i < rubix_orbits_count (orbits); i++) {
    const RubixOrbit *orbit = rubix_orbits_get_orbit (orbits, i);
    const guint n = orbit->n_orientations;

    for (guint point = 0; point < orbit->n_points && orbit->n_places > 1; point++) {
      const guint upright = rubix_orbit_follow (orbit, point - point % n, effect);

      g_assert_cmpuint (rubix_orbit_follow (orbit, point, effect), ==,
                        upright - upright % n + (upright + point) % n);
    }
  }
}

/* The pieces that the colors point to must give those colors, under any scheme. */
static void
law_identify (const RubixPuzzle *puzzle, GRand *random)
{
  const guint n_faces = rubix_puzzle_count_faces (puzzle);
  g_autoptr (RubixOrbits) orbits = rubix_orbits_get (puzzle);
  g_autoptr (RubixState) state = test_random_state (puzzle, random);
  g_autofree guint8 *colors = rubix_state_dup_colors (state);
  g_autoptr (RubixPermutation) effect = NULL;
  g_autoptr (RubixPermutation) inverse = NULL;
  RubixScheme scheme = rubix_scheme_get_usual ();

  g_assert (n_faces > 1);
  for (guint face = 0; face < n_faces; face++)
    scheme.faces[(face + 1) % n_faces] = (guint8) face;
  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++)
    colors[sticker] = (guint8) ((colors[sticker] + 1U) % n_faces);
  effect = rubix_orbits_identify (orbits, colors, &scheme);
  g_assert_nonnull (effect);
  inverse = rubix_permutation_invert (effect);
  for (guint sticker = 0; sticker < effect->size; sticker++) {
    g_assert_cmpuint (inverse->images[effect->images[sticker]], ==, sticker);
    g_assert_cmpuint (rubix_state_get_color (state, effect->images[sticker]), ==,
                      rubix_puzzle_get_sticker (puzzle, sticker)->face);
  }
  colors[0] = (guint8) ((colors[0] + 1U) % n_faces);
  g_assert_null (rubix_orbits_identify (orbits, colors, &scheme));
}

/* A blank stands for any color. */
static void
law_blanks (const RubixPuzzle *puzzle, GRand *random)
{
  const RubixScheme usual = rubix_scheme_get_usual ();
  const int sticker = g_rand_int_range (random, 0, (int) rubix_puzzle_count_stickers (puzzle));
  g_autoptr (RubixOrbits) orbits = rubix_orbits_get (puzzle);
  g_autoptr (RubixState) state = test_random_state (puzzle, random);
  g_autofree guint8 *colors = rubix_state_dup_colors (state);
  guint point;
  const RubixOrbit *orbit = rubix_orbits_locate (
      orbits, rubix_puzzle_get_sticker (puzzle, (guint) sticker)->piece, &point);
  RubixPointSet homes = 0;

  for (colors[sticker] = 0; colors[sticker] < rubix_puzzle_count_faces (puzzle); colors[sticker]++)
    homes |= rubix_orbit_match (orbit, point, colors, &usual);
  colors[sticker] = RUBIX_BLANK;
  g_assert_cmphex (homes, !=, 0);
  g_assert_cmphex (rubix_orbit_match (orbit, point, colors, &usual), ==, homes);
}

/* Three random blocks. A piece at the very center is left out, unless that is all there is. */
static RubixSubpuzzle *
draw_subpuzzle (const RubixPuzzle *puzzle, GRand *random)
{
  g_autoptr (GArray) blocks = g_array_new (FALSE, FALSE, sizeof (RubixMove));
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint piece = 0; piece < rubix_puzzle_count_pieces (puzzle); piece++)
    if (rubix_vector_length (rubix_puzzle_get_piece (puzzle, piece)->position) > RUBIX_EPSILON)
      g_array_append_val (pieces, piece);
  while (blocks->len < (pieces->len > 0 ? 3 : 1)) {
    const RubixMove block = test_random_move (puzzle, random);

    g_array_append_val (blocks, block);
  }
  return rubix_subpuzzle_new (puzzle, pieces->len > 0 ? pieces : NULL, blocks);
}

/* A subpuzzle's turns move its homes as the engine moves the colors. */
static void
law_subpuzzle (const RubixPuzzle *puzzle, GRand *random)
{
  const RubixScheme usual = rubix_scheme_get_usual ();
  g_autoptr (RubixSubpuzzle) sub = draw_subpuzzle (puzzle, random);
  g_autoptr (RubixAlgorithm) moves = rubix_algorithm_new ();
  g_autofree guint8 *before = g_memdup2 (sub->goal, sub->n_points);
  g_autofree guint8 *after = g_malloc (sub->n_points);

  for (guint i = 0; i < 10; i++) {
    const guint turn = (guint) g_rand_int_range (random, 0, (int) sub->n_turns);
    g_autofree guint8 *colors = NULL;

    rubix_algorithm_append (moves, sub->turns[turn].move);
    colors = colors_after (puzzle, moves);
    rubix_subpuzzle_read (sub, colors, &usual, after);
    g_assert_cmpuint (rubix_subpuzzle_count_all_missing (sub, after), ==, 0);
    for (guint point = 0; point < sub->n_points; point++)
      g_assert_cmpuint (after[rubix_subpuzzle_get_images (sub, turn)[point]], ==, before[point]);
    memcpy (before, after, sub->n_points);
  }
}

/* Places, orientations, and an asterisk for look-alikes. */
static void
test_known_puzzles (void)
{
  static const char *const rows[][2] = {
    { "1", "1:24 " },        { "3", "8:3 12:2 6:1 " }, { "4", "8:3 24:1 24:1* " },
    { "1x3x1", "2:4 1:8 " }, { "2x3x2", "8:1 4:2 " },  { "dino", "12:2 " },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (rows[i][0]);
    g_autoptr (RubixOrbits) orbits = rubix_orbits_get (puzzle);
    g_autoptr (GString) text = g_string_new (NULL);

    for (guint j = 0; j < rubix_orbits_count (orbits); j++) {
      const RubixOrbit *orbit = rubix_orbits_get_orbit (orbits, j);

      g_string_append_printf (text, "%u:%u%s ", orbit->n_places, orbit->n_orientations,
                              orbit->distinct ? "" : "*");
    }
    g_assert_cmpstr (text->str, ==, rows[i][1]);
    g_assert_cmpint (rubix_orbits_have_look_alikes (orbits), ==, strchr (text->str, '*') != NULL);
    g_assert_cmpint (rubix_orbits_have_handed_piece (orbits), ==, g_ascii_isdigit (*rows[i][0]));
  }
}

/* The move F in Kociemba's numbering. */
static void
test_cubies (void)
{
  static const RubixCubies wanted = {
    { 1, 5, 2, 3, 0, 4, 6, 7 },
    { 1, 2, 0, 0, 2, 1, 0, 0 },
    { 0, 9, 2, 3, 4, 8, 6, 7, 1, 5, 10, 11 },
    { 0, 1, 0, 0, 0, 1, 0, 0, 1, 1, 0, 0 },
  };
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (RubixState) state = test_apply (puzzle, "x y F");
  RubixScheme scheme;
  RubixCubies cubies;

  g_assert_true (rubix_scheme_read_centers (state, &scheme));
  g_assert_true (rubix_cubies_identify (&cubies, state, &scheme));
  g_assert_cmpint (memcmp (&cubies, &wanted, sizeof wanted), ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_law ("/orbits/places", law_places);
  test_add_law ("/orbits/moves", law_moves);
  test_add_law ("/orbits/twists", law_twists_add);
  test_add_law ("/orbits/identify", law_identify);
  test_add_law ("/orbits/blanks", law_blanks);
  test_add_law ("/orbits/subpuzzle", law_subpuzzle);
  test_add ("/orbits/known", test_known_puzzles);
  test_add ("/orbits/cubies", test_cubies);
  return g_test_run ();
}
