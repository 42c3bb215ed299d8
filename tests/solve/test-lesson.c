#include "solve/lesson-checks.h"
#include "solve/lessons/cube/cycle-tables.h"
#include "theory/grips.h"

#define N_STATES (g_test_slow () ? 10000U : 300U)

static guint
get_center (const RubixState *state, guint face)
{
  return rubix_state_get_color (state, 9 * face + 4);
}

/* Whether every piece with that many stickers, in a layer counted from the first color's face, is
 * right on all its faces or, if @top_only, on the face opposite. */
static gboolean
are_right (const RubixState *state, guint first_color, guint n_stickers, int layer,
           gboolean top_only)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  guint bottom = 0;

  while (get_center (state, bottom) != first_color)
    bottom++;
  for (guint i = 0; i < rubix_puzzle_count_stickers (puzzle); i++) {
    const RubixSticker *sticker = rubix_puzzle_get_sticker (puzzle, i);
    const RubixPiece *piece = rubix_puzzle_get_piece (puzzle, sticker->piece);
    const int height =
        1 - (int) (piece->faces >> bottom & 1) + (int) (piece->faces >> (bottom + 3) % 6 & 1);

    if (piece->n_stickers == n_stickers && height == layer &&
        (!top_only || sticker->face == (bottom + 3) % 6) &&
        rubix_state_get_color (state, i) != get_center (state, sticker->face))
      return FALSE;
  }
  return TRUE;
}

#define GOAL(name, test)                                      \
  static gboolean name (const RubixState *state, guint color) \
  {                                                           \
    return test;                                              \
  }

static gboolean
has_plain_face (const RubixState *state, guint color)
{
  gboolean found = FALSE;

  for (guint face = 0; face < 6; face++) {
    guint count = 0;

    for (guint i = 0; i < 4; i++)
      count += rubix_state_get_color (state, 4 * face + i) == color;
    found |= count == 4;
  }
  return found;
}

/* Whether some face has just that color, with one color on each side of its layer. */
static gboolean
has_layer (const RubixState *state, guint color)
{
  g_autoptr (GPtrArray) held = rubix_grips_hold (state);
  gboolean found = FALSE;

  for (guint i = 0; i < held->len; i++) {
    g_autofree guint8 *colors = rubix_state_dup_colors (held->pdata[i]);
    gboolean fits = TRUE;

    for (guint face = 0; face < 6; face++)
      fits &= face == RUBIX_CUBOID_U || colors[4 * face + 2] == colors[4 * face + 3];
    for (guint j = 0; j < 4; j++)
      fits &= colors[4 * RUBIX_CUBOID_D + j] == color;
    found |= fits;
  }
  return found;
}

static gboolean
is_oriented (const RubixState *state, gboolean corners)
{
  const RubixCubies cubies = rubix_cubies_read (state);
  static const guint8 zeros[RUBIX_N_EDGES];

  return corners ? memcmp (cubies.twists, zeros, sizeof cubies.twists) == 0
                 : memcmp (cubies.flips, zeros, sizeof cubies.flips) == 0;
}

static gboolean
is_even (const RubixState *state, guint color)
{
  const RubixCubies cubies = rubix_cubies_read (state);

  return !rubix_cubies_are_odd (&cubies);
}

static gboolean
has_only_swaps (const RubixState *state, gboolean corners)
{
  const RubixCubies cubies = rubix_cubies_read (state);
  const guint8 *pieces = corners ? cubies.corners : cubies.edges;

  for (guint place = 0; place < (corners ? RUBIX_N_CORNERS : RUBIX_N_EDGES); place++)
    if (pieces[pieces[place]] != place)
      return FALSE;
  return TRUE;
}

GOAL (has_cross, are_right (state, color, 2, 0, FALSE))
GOAL (has_corners, are_right (state, color, 3, 0, FALSE))
GOAL (has_middle, are_right (state, color, 2, 1, FALSE))
GOAL (has_top_edges, are_right (state, color, 2, 2, TRUE))
GOAL (has_top_corners, are_right (state, color, 3, 2, TRUE))
GOAL (has_all_corners, are_right (state, color, 3, 2, FALSE))
GOAL (is_solved, rubix_state_is_solved (state))
GOAL (has_opposite_face, has_plain_face (state, (color + 3) % 6))
GOAL (has_good_edges, is_oriented (state, FALSE))
GOAL (has_good_corners, is_oriented (state, TRUE))
GOAL (has_corner_swaps, has_only_swaps (state, TRUE))
GOAL (has_edge_swaps, has_only_swaps (state, FALSE))

static const TestStage beginner[] = {
  { "cross", has_cross },
  { "first-layer-corners", has_corners },
  { "middle-edges", has_middle },
  { "orient-edges", has_top_edges },
  { "orient-corners", has_top_corners },
  { "permute-corners", has_all_corners },
  { "permute-edges", is_solved },
  { NULL },
};

static const TestStage ortega[] = {
  { "face", has_plain_face },
  { "orient", has_opposite_face },
  { "permute", is_solved },
  { NULL },
};

static const TestStage cycles[] = {
  { "orient-edges", has_good_edges },
  { "orient-corners", has_good_corners },
  { "parity", is_even },
  { "corner-cycles", has_corner_swaps },
  { "edge-cycles", has_edge_swaps },
  { "double-swaps", is_solved },
  { NULL },
};

static const TestStage pocket[] = {
  { "first-layer", has_layer },
  { "orient-corners", has_opposite_face },
  { "permute-corners", is_solved },
  { NULL },
};

static void
test_beginner (void)
{
  g_auto (TestLessons) lessons = { "beginner", beginner };

  g_assert_cmpfloat (test_lessons_measure (&lessons, "3", N_STATES), <=, 115);
  g_assert_cmpuint (g_hash_table_size (lessons.algorithms), <=, 12);
  g_assert_cmpuint (lessons.n_named_pieces, >, (guint64) 12 * N_STATES);
  g_assert_cmpuint (lessons.n_regrips, <, (guint64) 5 * N_STATES);
}

static void
test_pocket (void)
{
  g_auto (TestLessons) lessons = { "beginner", pocket };

  g_assert_cmpfloat (test_lessons_measure (&lessons, "2", N_STATES), <=, 60);
  g_assert_cmpuint (g_hash_table_size (lessons.algorithms), ==, 3);
}

static void
test_ortega (void)
{
  g_auto (TestLessons) lessons = { "ortega", ortega };

  g_assert_cmpfloat (test_lessons_measure (&lessons, "2", N_STATES), <=, 30);
  g_assert_cmpuint (g_hash_table_size (lessons.cases), ==, 7 + 5);
}

static void
test_cycles (void)
{
  g_auto (TestLessons) lessons = { "cycles", cycles };

  g_assert_cmpfloat (test_lessons_measure (&lessons, "3", N_STATES), <=, 150);
  g_assert_cmpuint (lessons.n_named_pieces, >, N_STATES);
}

static void
assert_resumes (const char *puzzle, const char *method, const TestStage *stages)
{
  g_auto (TestLessons) lessons = { method, stages };

  test_lessons_resume (&lessons, puzzle, N_STATES / 10);
}

static void
test_partly_solved (void)
{
  assert_resumes ("3", "beginner", beginner);
  assert_resumes ("2", "beginner", pocket);
  assert_resumes ("2", "ortega", ortega);
}

/* These algorithms between them reach every last layer. */
static void
test_last_layers (void)
{
  static const char *const texts[] = { "U", "F R U R' U' F'", "R U R' U R U2 R'",
                                       "R' F R' B2 R F' R' B2 R2" };
  g_auto (TestLessons) lessons = { "beginner", beginner };
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) queue = g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_state_free);
  g_autoptr (GPtrArray) moves =
      g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_algorithm_free);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_ptr_array_add (moves, test_parse (puzzle, texts[i]));
  g_ptr_array_add (queue, test_apply (puzzle, "z2"));
  for (guint i = 0; i < queue->len * moves->len; i++) {
    g_autoptr (RubixState) state = rubix_state_copy (queue->pdata[i / moves->len]);

    rubix_algorithm_apply (moves->pdata[i % moves->len], state);
    if (!g_hash_table_add (seen, rubix_state_to_text (state, NULL)))
      continue;
    if (g_test_slow () || g_hash_table_size (seen) % 17 == 0)
      test_lessons_teach (&lessons, state, 0);
    g_ptr_array_add (queue, g_steal_pointer (&state));
  }
  g_assert_cmpuint (g_hash_table_size (seen), ==, 62208);
}

static void
test_set_ups_are_short (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");

  for (int corners = FALSE; corners <= TRUE; corners++) {
    const RubixPieceKind *kind = rubix_piece_kind_get (puzzle, corners);
    const guint n = kind->n_places;

    for (guint i = 0; i < n * n * n; i++) {
      const guint places[] = { i % n, i / n % n, i / n / n };
      g_autoptr (RubixAlgorithm) set_up = NULL;

      if (places[0] == places[1] || places[1] == places[2] || places[2] == places[0])
        continue;
      set_up = rubix_piece_kind_set_up (kind, places);
      g_assert_cmpuint (rubix_algorithm_get_length (set_up), <=, 4);
    }
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/lesson/beginner", test_beginner);
  test_add ("/lesson/pocket", test_pocket);
  test_add ("/lesson/ortega", test_ortega);
  test_add ("/lesson/cycles", test_cycles);
  test_add ("/lesson/partly-solved", test_partly_solved);
  test_add ("/lesson/last-layers", test_last_layers);
  test_add ("/lesson/set-ups", test_set_ups_are_short);
  return g_test_run ();
}
