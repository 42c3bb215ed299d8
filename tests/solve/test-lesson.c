#include "scene/color-names.h"
#include "solve/lessons/cycle-tables.h"
#include "solve/registry.h"
#include "solve/solve.h"
#include "support.h"

#define N_STATES (g_test_slow () ? 10000U : 300U)

typedef gboolean Goal (const RubixState *state, guint first_color);

typedef struct {
  const char *name;
  Goal *goal;
} Stage;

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

static const Stage beginner[] = {
  { "cross", has_cross },
  { "first-layer-corners", has_corners },
  { "middle-edges", has_middle },
  { "orient-edges", has_top_edges },
  { "orient-corners", has_top_corners },
  { "permute-corners", has_all_corners },
  { "permute-edges", is_solved },
  { NULL },
};

static const Stage ortega[] = {
  { "face", has_plain_face },
  { "orient", has_opposite_face },
  { "permute", is_solved },
  { NULL },
};

static const Stage cycles[] = {
  { "orient-edges", has_good_edges },
  { "orient-corners", has_good_corners },
  { "parity", is_even },
  { "corner-cycles", has_corner_swaps },
  { "edge-cycles", has_edge_swaps },
  { "double-swaps", is_solved },
  { NULL },
};

static GHashTable *algorithms;

/* The piece with just the colors that @names mentions. */
static const RubixPiece *
find_piece (const RubixState *state, const char *names, guint n_colors)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);

  for (guint i = 0; i < rubix_puzzle_count_pieces (puzzle); i++) {
    const RubixPiece *piece = rubix_puzzle_get_piece (puzzle, i);
    guint n_named = 0;

    for (guint j = 0; j < piece->n_stickers; j++)
      n_named +=
          strstr (names,
                  rubix_puzzle_get_face (puzzle, rubix_state_get_color (state, piece->stickers[j]))
                      ->color) != NULL;
    if (n_named == n_colors && piece->n_stickers == n_colors)
      return piece;
  }
  g_assert_not_reached ();
}

static guint n_named_pieces;

/* Every piece that @step names is lit, and is where the words say. @state is at its start. */
static void
assert_names_lit_pieces (const RubixStep *step, const RubixState *state)
{
  static const char *const sides[] = { "top", "right", "front", "bottom", "left", "back" };
  static GRegex *pattern;
  g_autofree char *words = g_strjoin ("\n", step->title, step->explanation, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (pattern == NULL)
    pattern = g_regex_new ("the ((?:\\w+, )?\\w+ and \\w+) (edge|corner)\\b(?: \\((.*?)\\))?",
                           G_REGEX_OPTIMIZE, 0, NULL);
  for (g_regex_match (pattern, words, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    g_autofree char *names = g_match_info_fetch (match, 1);
    g_autofree char *place = g_match_info_fetch (match, 3);
    const RubixPiece *piece = find_piece (state, names, strchr (names, ',') != NULL ? 3 : 2);

    for (guint i = 0; i < piece->n_stickers; i++)
      g_assert_true (step->marks != NULL && rubix_marks_contain (step->marks, piece->stickers[i]));
    for (guint face = 0; face < 6 && place != NULL && *place != '\0'; face++)
      g_assert_cmpint (strstr (place, sides[face]) != NULL, ==, piece->faces >> face & 1);
    n_named_pieces++;
  }
}

/* A rotation is a step of its own, and what follows it turns a layer. */
static void
assert_rotations_stand_alone (const RubixSolution *lesson, const RubixPuzzle *puzzle)
{
  const RubixAlgorithm *moves = rubix_solution_get_moves (lesson);

  for (guint i = 0; i < rubix_algorithm_get_length (moves); i++) {
    if (!rubix_puzzle_is_rotation (puzzle, rubix_algorithm_get_move (moves, i)))
      continue;
    g_assert_cmpuint (
        rubix_algorithm_get_length (
            rubix_solution_get_step (lesson, rubix_solution_find_step (lesson, i))->moves),
        ==, 1);
    g_assert_cmpuint (i + 1, <, rubix_algorithm_get_length (moves));
    g_assert_false (rubix_puzzle_is_rotation (puzzle, rubix_algorithm_get_move (moves, i + 1)));
  }
}

/* Returns the number of turns. */
static guint
assert_teaches (const char *method, const Stage *stages, const RubixState *start, guint color)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (start);
  const RubixPalette palette = rubix_palette_from_preset (puzzle, "standard");
  g_autoptr (RubixState) state = rubix_state_copy (start);
  g_autoptr (RubixSolution) lesson = NULL;
  RubixRequest request = { start, .first_color = color };
  guint next = 0;

  rubix_palette_name_colors (&palette, request.color_names);
  lesson = rubix_method_solve (rubix_method_find (puzzle, method, NULL), &request, NULL);
  g_assert_nonnull (lesson);
  assert_rotations_stand_alone (lesson, puzzle);
  for (const Stage *stage = stages; stage->name != NULL; stage++) {
    const gboolean was_done = stage->goal (state, color);

    for (; next < rubix_solution_count_steps (lesson) &&
           g_str_equal (rubix_solution_get_step (lesson, next)->stage, stage->name);
         next++) {
      const RubixStep *step = rubix_solution_get_step (lesson, next);

      g_assert_false (was_done);
      g_assert_true (*step->title != '\0' && *step->explanation != '\0');
      g_assert_null (strchr (step->explanation, '{'));
      assert_names_lit_pieces (step, state);
      if (step->algorithm != NULL)
        g_hash_table_add (algorithms, g_strdup (step->algorithm));
      rubix_algorithm_apply (step->moves, state);
    }
    for (const Stage *earlier = stages; earlier <= stage; earlier++)
      g_assert_true (earlier->goal (state, color));
  }
  g_assert_cmpuint (next, ==, rubix_solution_count_steps (lesson));
  return rubix_algorithm_count_turns (rubix_solution_get_moves (lesson), puzzle, G_MAXUINT);
}

static double
measure (const char *name, const char *method, const Stage *stages)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);
  double total = 0;

  g_hash_table_remove_all (algorithms);
  n_named_pieces = 0;
  for (guint i = 0; i < N_STATES; i++) {
    g_autoptr (RubixAlgorithm) moves = test_random_algorithm (puzzle, 60, random);

    rubix_algorithm_apply (moves, state);
    total += assert_teaches (method, stages, state, i % 6);
  }
  g_assert_cmpuint (n_named_pieces, >, N_STATES);
  g_test_message ("%s: %.1f turns, %u algorithms", method, total / N_STATES,
                  g_hash_table_size (algorithms));
  return total / N_STATES;
}

static void
test_beginner (void)
{
  g_assert_cmpfloat (measure ("3", "beginner", beginner), <=, 120);
  g_assert_cmpuint (g_hash_table_size (algorithms), <=, 12);
}

static void
test_ortega (void)
{
  g_assert_cmpfloat (measure ("2", "ortega", ortega), <=, 30);
}

static void
test_cycles (void)
{
  g_assert_cmpfloat (measure ("3", "cycles", cycles), <=, 150);
}

/* Takes up the lesson at each of its steps, in every grip, and so with any part already solved. */
static void
assert_resumes (const char *name, const char *method, const Stage *stages)
{
  static const char *const tops[] = { "", "x", "x2", "x'", "z", "z'" };
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (guint i = 0; i < (g_test_slow () ? 60U : 6U); i++) {
    g_autoptr (RubixState) state = test_random_state (puzzle, random);
    g_autoptr (RubixSolution) lesson =
        rubix_method_solve (rubix_method_find (puzzle, method, NULL),
                            &(RubixRequest){ state, .first_color = i % 6 }, NULL);

    for (guint step = 0; step < rubix_solution_count_steps (lesson); step++) {
      rubix_algorithm_apply (rubix_solution_get_step (lesson, step)->moves, state);
      for (guint grip = 0; grip < 24; grip++) {
        g_autofree char *text = g_strdup_printf ("y%u %s", 1 + grip / 6, tops[grip % 6]);
        g_autoptr (RubixAlgorithm) rotation = test_parse (puzzle, text);
        g_autoptr (RubixState) held = rubix_state_copy (state);

        rubix_algorithm_apply (rotation, held);
        assert_teaches (method, stages, held, i % 6);
      }
    }
  }
}

static void
test_partly_solved (void)
{
  assert_resumes ("3", "beginner", beginner);
  assert_resumes ("2", "ortega", ortega);
  assert_resumes ("3", "cycles", cycles);
}

/* These algorithms between them reach every last layer. */
static void
test_last_layers (void)
{
  static const char *const texts[] = { "U", "F R U R' U' F'", "R U R' U R U2 R'",
                                       "R' F R' B2 R F' R' B2 R2" };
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
    assert_teaches ("beginner", beginner, state, 0);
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
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  algorithms = names;
  test_init (&argc, &argv);
  test_add ("/lesson/beginner", test_beginner);
  test_add ("/lesson/ortega", test_ortega);
  test_add ("/lesson/cycles", test_cycles);
  test_add ("/lesson/partly-solved", test_partly_solved);
  test_add ("/lesson/last-layers", test_last_layers);
  test_add ("/lesson/set-ups", test_set_ups_are_short);
  return g_test_run ();
}
