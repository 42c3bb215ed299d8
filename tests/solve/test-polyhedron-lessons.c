#include "solve/lesson-checks.h"
#include "solve/lessons/lesson.h"
#include "solve/registry.h"
#include "solve/table/tips.h"

/* The stages' goals, from the geometry alone. */

typedef gboolean Choice (const RubixPuzzle *puzzle, const RubixSticker *sticker, guint bottom);

/* Whether the chosen stickers on each face have one color, which on @bottom is @color. */
static gboolean
agree (const RubixState *state, Choice *choice, guint bottom, guint color)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  guint32 seen[RUBIX_MAX_FACES] = { 0 };

  seen[bottom] = 1U << color;
  for (guint i = 0; i < rubix_puzzle_count_stickers (puzzle); i++) {
    const RubixSticker *sticker = rubix_puzzle_get_sticker (puzzle, i);

    if (choice (puzzle, sticker, bottom))
      seen[sticker->face] |= 1U << rubix_state_get_color (state, i);
    if (__builtin_popcount (seen[sticker->face]) > 1)
      return FALSE;
  }
  return TRUE;
}

static gboolean
agree_somehow (const RubixState *state, Choice *choice, guint color)
{
  for (guint face = 0; face < rubix_puzzle_count_faces (rubix_state_get_puzzle (state)); face++)
    if (agree (state, choice, face, color))
      return TRUE;
  return FALSE;
}

/* 0 for @bottom, 1 for the faces around it, and on a Megaminx 2 for the next ring; 3 on top. */
static guint
get_level (const RubixPuzzle *puzzle, guint face, guint bottom)
{
  const double depth = rubix_vector_dot (rubix_puzzle_get_face (puzzle, face)->normal,
                                         rubix_puzzle_get_face (puzzle, bottom)->normal);

  return depth > 0.9 ? 0 : depth > -0.4 ? 1 : depth > -0.9 ? 2 : 3;
}

/* The sum of its faces' levels. */
static guint
get_height (const RubixPuzzle *puzzle, const RubixPiece *piece, guint bottom)
{
  guint height = 0;

  for (guint i = 0; i < piece->n_stickers; i++)
    height +=
        get_level (puzzle, rubix_puzzle_get_sticker (puzzle, piece->stickers[i])->face, bottom);
  return height;
}

#define GOAL(name, test)                                                                   \
  static gboolean choose_##name (const RubixPuzzle *puzzle, const RubixSticker *sticker,   \
                                 guint bottom)                                             \
  {                                                                                        \
    const RubixPiece *piece = rubix_puzzle_get_piece (puzzle, sticker->piece);             \
    G_GNUC_UNUSED const guint sides = piece->n_stickers, low = piece->faces >> bottom & 1, \
                              height = get_height (puzzle, piece, bottom),                 \
                              up = get_level (puzzle, sticker->face, bottom) == 3;         \
                                                                                           \
    return test;                                                                           \
  }                                                                                        \
                                                                                           \
  static gboolean has_##name (const RubixState *state, guint color)                        \
  {                                                                                        \
    return agree_somehow (state, choose_##name, color);                                    \
  }

GOAL (bottom_centers, (low && sides == 3))
GOAL (layer, low == 1)
GOAL (layer_and_corners, (low || sides == 3))
GOAL (both_layers, (low || up || sides == 3))
GOAL (star, (sides == 1 || (sides == 2 && low)))
GOAL (lower_edges, (sides == 1 || (sides == 2 && height == 2)))
GOAL (lower_corners, (sides == 1 || (sides == 3 && height == 4)))
GOAL (middle_edges, (sides == 1 || (sides == 2 && height == 3)))
GOAL (upper_corners, (sides == 1 || (sides == 3 && height == 5)))
GOAL (upper_edges, (sides == 1 || (sides == 2 && height == 4)))
GOAL (top_star, (sides == 1 || (sides == 2 && up)))
GOAL (top_face, (sides == 1 || up))
GOAL (all_edges, sides < 3)
GOAL (everything, TRUE)

static gboolean
has_tips (const RubixState *state, guint color)
{
  g_autoptr (GArray) tips = rubix_tips_list (rubix_state_get_puzzle (state));
  g_autoptr (RubixAlgorithm) turns = rubix_tips_align (tips, state);

  return rubix_algorithm_get_length (turns) == 0;
}

/* On a Pyraminx: the corners agree, and each edge has the colors of its two faces. */
static gboolean
has_edges_in_place (const RubixState *state, guint color)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  gboolean are_in_place = has_layer_and_corners (state, color);

  for (guint i = 0; i < rubix_puzzle_count_pieces (puzzle); i++) {
    const RubixPiece *piece = rubix_puzzle_get_piece (puzzle, i);
    guint32 own = 0, wanted = 0;

    for (guint j = 0; j < piece->n_stickers; j++) {
      const guint face = rubix_puzzle_get_sticker (puzzle, piece->stickers[j])->face;

      own |= 1U << rubix_state_get_color (state, piece->stickers[j]);
      wanted |=
          1U << rubix_state_get_color (state, rubix_puzzle_get_face (puzzle, face)->first_sticker);
    }
    are_in_place &= own == wanted;
  }
  return are_in_place;
}

static const TestStage pyraminx_stages[] = {
  { "tips", has_tips },
  { "centers", has_bottom_centers },
  { "first-layer", has_layer },
  { "permute-edges", has_edges_in_place },
  { "orient-edges", has_everything },
  { NULL },
};

static const TestStage skewb_stages[] = {
  { "first-layer", has_layer },
  { "orient-corners", has_layer_and_corners },
  { "top-center", has_both_layers },
  { "last-centers", has_everything },
  { NULL },
};

static const TestStage megaminx_stages[] = {
  { "star", has_star },
  { "first-layer-corners", has_layer },
  { "lower-edges", has_lower_edges },
  { "lower-corners", has_lower_corners },
  { "middle-edges", has_middle_edges },
  { "upper-corners", has_upper_corners },
  { "upper-edges", has_upper_edges },
  { "orient-edges", has_top_star },
  { "orient-corners", has_top_face },
  { "permute-edges", has_all_edges },
  { "permute-corners", has_everything },
  { NULL },
};

typedef struct {
  const char *puzzle;
  const TestStage *stages;
  guint most_turns, n_algorithms;
  guint n_states, n_resumed;
} Subject;

static const Subject pyraminx = { "pyraminx", pyraminx_stages, 35, 3, 200, 30 };
static const Subject skewb = { "skewb", skewb_stages, 50, 2, 200, 60 };
static const Subject megaminx = { "megaminx", megaminx_stages, 450, 12, 36, 1 };

static TestLessons
begin_lessons (const Subject *subject)
{
  return (TestLessons){ "beginner", subject->stages, .joins_rotations = TRUE };
}

static guint
scale (guint n)
{
  return g_test_slow () ? 25 * n : n;
}

static void
test_stages (gconstpointer data)
{
  const Subject *subject = data;
  g_auto (TestLessons) lessons = begin_lessons (subject);

  g_assert_cmpfloat (test_lessons_measure (&lessons, subject->puzzle, scale (subject->n_states)),
                     <=, subject->most_turns);
  g_assert_cmpuint (g_hash_table_size (lessons.algorithms), ==, subject->n_algorithms);
  g_assert_cmpfloat (lessons.n_regrips, <, 0.35 * lessons.n_steps);
  g_assert_cmpuint (lessons.n_named_pieces, >, lessons.n_lessons);
}

static void
test_hints (gconstpointer data)
{
  const Subject *subject = data;
  g_auto (TestLessons) lessons = begin_lessons (subject);

  test_lessons_resume (&lessons, subject->puzzle, scale (subject->n_resumed));
}

/* The cases. */

/* A copy of a course in which each row has its number as a name, so that its steps can be told. */
typedef struct {
  RubixCourse course;
  GPtrArray *rows, *memory;
} Numbered;

static gpointer
keep (Numbered *self, gpointer block)
{
  g_ptr_array_add (self->memory, block);
  return block;
}

static Numbered
number_rows (const RubixPuzzle *puzzle)
{
  Numbered self = { *rubix_method_find (puzzle, "beginner", NULL)->course, g_ptr_array_new (),
                    g_ptr_array_new_with_free_func (g_free) };

  for (const RubixStage **given = self.course.stages; *given != NULL; given++) {
    RubixStage *stage = keep (&self, g_memdup2 (*given, sizeof **given));
    RubixCase *rows;
    gsize n = 0;

    if (stage->cases == NULL)
      continue;
    while (stage->cases[n].moves != NULL)
      n++;
    rows = keep (&self, g_memdup2 (stage->cases, (n + 1) * sizeof *rows));
    for (gsize i = 0; i < n; i++) {
      rows[i].name = keep (&self, g_strdup_printf ("%u", self.rows->len));
      g_ptr_array_add (self.rows, &rows[i]);
    }
    stage->cases = rows;
    *given = stage;
  }
  return self;
}

static void
numbered_clear (Numbered *self)
{
  g_ptr_array_unref (self->rows);
  g_ptr_array_unref (self->memory);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Numbered, numbered_clear)

/* The puzzle beside the solved one that it will become, in the same grip. */
typedef struct {
  const RubixState *state, *solved;
} View;

static gboolean
is_right (View view, guint sticker)
{
  return rubix_state_get_color (view.state, sticker) ==
         rubix_state_get_color (view.solved, sticker);
}

static guint
count_wrong (View view, guint n_sides, gboolean on_top)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (view.state);
  guint count = 0;

  for (guint i = 0; i < rubix_puzzle_count_stickers (puzzle); i++) {
    const RubixSticker *sticker = rubix_puzzle_get_sticker (puzzle, i);

    if (rubix_puzzle_get_piece (puzzle, sticker->piece)->n_stickers == n_sides &&
        (!on_top || rubix_puzzle_get_face (puzzle, sticker->face)->normal.y > 0.9))
      count += is_right (view, i) ? 0 : 1;
  }
  return count;
}

#define ANY G_MAXUINT

/* The wrong stickers on pieces with that many sides, before and after a case. */
static void
check_counts (const RubixCase *row, View before, View after)
{
  static const struct {
    const char *title;
    guint n_sides;
    gboolean on_top;
    guint before, after;
  } claims[] = {
    { "Two flipped edges", 2, FALSE, 4, 0 },
    { "Four twisted corners", 3, TRUE, 4, 0 },
    { "Two twisted corners", 3, TRUE, 2, 4 },
    { "Three wrong centers", 1, FALSE, 3, 0 },
    { "Four wrong centers", 1, FALSE, 4, 3 },
    { "Two flipped edges, apart", 2, TRUE, 2, 0 },
    { "Two flipped edges, together", 2, TRUE, 2, 2 },
    { "Four flipped edges", 2, TRUE, 4, 2 },
    { "A fish", 3, TRUE, 3, 0 },
    { "The other fish", 3, TRUE, 3, 0 },
    { "Three corners are right", 3, TRUE, 2, ANY },
    { "Two corners are right", 3, TRUE, 3, ANY },
    { "One corner is right", 3, TRUE, 4, ANY },
    { "No corner is right", 3, TRUE, 5, ANY },
  };

  for (guint i = 0; i < G_N_ELEMENTS (claims); i++)
    if (g_str_equal (claims[i].title, row->title)) {
      g_assert_cmpuint (count_wrong (before, claims[i].n_sides, claims[i].on_top), ==,
                        claims[i].before);
      if (claims[i].after != ANY)
        g_assert_cmpuint (count_wrong (after, claims[i].n_sides, claims[i].on_top), ==,
                          claims[i].after);
    }
}

/* The edge or corner that is lit, or NULL. */
static const RubixPiece *
find_lit (const RubixPuzzle *puzzle, const RubixMarks *marks)
{
  for (guint i = 0; i < rubix_puzzle_count_pieces (puzzle); i++) {
    const RubixPiece *piece = rubix_puzzle_get_piece (puzzle, i);

    if (piece->n_stickers > 1 && rubix_marks_contain (marks, piece->stickers[0]))
      return piece;
  }
  return NULL;
}

static void
check_piece (const RubixCase *row, const RubixStep *step, View after)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (after.state);
  g_autoptr (RubixMarks) marks = rubix_marks_copy (step->marks);
  const RubixPiece *from = find_lit (puzzle, marks), *to;

  rubix_marks_seek (marks, step->moves, 0, rubix_algorithm_get_length (step->moves));
  to = find_lit (puzzle, marks);
  if (row->piece == NULL || to == NULL)
    return;
  g_assert_cmpint (g_str_has_prefix (row->title, "Place") || g_str_has_prefix (row->title, "Twist"),
                   ==, is_right (after, to->stickers[0]) && is_right (after, to->stickers[1]));
  if (g_str_has_prefix (row->title, "Lift"))
    g_assert_cmpfloat (to->position.y, >, from->position.y);
}

static void
rotate (RubixState *state, const RubixAlgorithm *moves)
{
  for (guint i = 0; i < rubix_algorithm_get_length (moves); i++)
    if (rubix_puzzle_is_rotation (rubix_state_get_puzzle (state),
                                  rubix_algorithm_get_move (moves, i)))
      rubix_state_turn (state, rubix_algorithm_get_move (moves, i));
}

static void
check_claims (const Numbered *numbered, const RubixSolution *lesson, const RubixState *start)
{
  const RubixAlgorithm *moves = rubix_solution_get_moves (lesson);
  g_autoptr (RubixAlgorithm) inverse = rubix_algorithm_copy (moves);
  g_autoptr (RubixState) state = rubix_state_copy (start);
  g_autoptr (RubixState) solved = rubix_state_copy (start);

  rubix_algorithm_invert (inverse);
  rubix_algorithm_apply (moves, solved);
  rotate (solved, inverse);
  for (guint i = 0; i < rubix_solution_count_steps (lesson); i++) {
    const RubixStep *step = rubix_solution_get_step (lesson, i);
    g_autoptr (RubixState) before = rubix_state_copy (state);
    const RubixCase *row;

    rubix_algorithm_apply (step->moves, state);
    rotate (solved, step->moves);
    if (step->case_name == NULL)
      continue;
    row = numbered->rows->pdata[g_ascii_strtoull (step->case_name, NULL, 10)];
    check_counts (row, (View){ before, solved }, (View){ state, solved });
    check_piece (row, step, (View){ state, solved });
  }
}

/* rubix_course_teach() would hide a gap in a table, by starting again in another grip. */
static RubixSolution *
teach_at_first_try (const RubixCourse *course, const RubixState *state, guint color)
{
  const RubixRequest request = { state, .first_color = color };
  g_autoptr (GArray) outsets = rubix_course_list_outsets (course, state, color);
  RubixSolution *solution = rubix_solution_new ();
  g_auto (RubixLesson) lesson =
      rubix_outset_begin_lesson (&g_array_index (outsets, RubixOutset, 0), &request, solution);

  for (const RubixStage *const *stage = course->stages; *stage != NULL; stage++) {
    rubix_lesson_begin_stage (&lesson, *stage);
    g_assert_true (rubix_lesson_has_reached_goal (&lesson) || (*stage)->teach (&lesson));
  }
  return solution;
}

static void
test_cases (gconstpointer data)
{
  const Subject *subject = data;
  g_autoptr (RubixPuzzle) puzzle = test_open (subject->puzzle);
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  g_auto (Numbered) numbered = number_rows (puzzle);
  g_autoptr (GHashTable) unused = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < numbered.rows->len; i++)
    g_hash_table_insert (unused, (char *) ((RubixCase *) numbered.rows->pdata[i])->name,
                         numbered.rows->pdata[i]);
  for (guint i = 0; i < scale (subject->n_states) || (g_hash_table_size (unused) > 0 && i < 1000);
       i++) {
    g_autoptr (RubixState) state = test_random_state (puzzle, random);
    g_autoptr (RubixSolution) lesson =
        teach_at_first_try (&numbered.course, state, i % rubix_puzzle_count_faces (puzzle));

    check_claims (&numbered, lesson, state);
    for (guint j = 0; j < rubix_solution_count_steps (lesson); j++)
      if (rubix_solution_get_step (lesson, j)->case_name != NULL)
        g_hash_table_remove (unused, rubix_solution_get_step (lesson, j)->case_name);
  }
  for (guint i = 0; i < numbered.rows->len; i++) {
    const RubixCase *row = numbered.rows->pdata[i];

    if (g_hash_table_contains (unused, row->name))
      g_test_fail_printf ("Case %s is never used: %s (%s)", row->name, row->title, row->moves);
  }
}

/* What the algorithms' words say that they do, as pairs of facelets. */
static void
test_algorithms (void)
{
  static const struct {
    const char *puzzle, *name, *paths;
  } claims[] = {
    { "pyraminx", "Edges clockwise", "FR LF LF RL FRL FRL DF DF" },
    { "pyraminx", "Edges counterclockwise", "FL RF RF LR FRL FRL DF DF" },
    { "pyraminx", "Edge flip", "FL LF FR RF RL RL DF DF" },
    { "skewb", "Sledgehammer", "U F F U L R R L RUF UFR RUB UBR DFR DFR DFL DFL" },
    { "skewb", "Double sledgehammer", "B U U F F B L L UFR UFR UBL UBL UFL UFL" },
    { "megaminx", "Edge flip", "U_F R_U U_BR F_U U_R U_BR U_L U_L U_BL U_BL" },
    { "megaminx", "Sune", "F_U_R U_BL_BR U_F_L U_F_L U_L_BL U_R_BR" },
    { "megaminx", "Antisune", "R_U_F U_BL_BR U_F_L U_F_L U_R_BR U_L_BL" },
    { "megaminx", "Edge cycle", "U_R U_L U_L U_BL U_BL U_R U_F U_F U_BR U_BR" },
    { "megaminx", "Double edge cycle", "U_F U_BL U_L U_BR U_BL U_F U_BR U_L U_R U_R" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (claims); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (claims[i].puzzle);
    g_autoptr (RubixFacelets) facelets = rubix_facelets_get (puzzle);
    g_auto (Numbered) numbered = number_rows (puzzle);
    g_auto (GStrv) names = g_strsplit (claims[i].paths, " ", -1);
    g_autoptr (RubixAlgorithm) moves = NULL;
    RubixFaceletMap map;

    for (guint j = 0; moves == NULL && j < numbered.rows->len; j++) {
      const RubixCase *row = numbered.rows->pdata[j];

      if (g_strcmp0 (row->algorithm, claims[i].name) == 0)
        moves = test_parse (puzzle, row->moves);
    }
    g_assert_nonnull (moves);
    map = rubix_facelets_follow (facelets, moves);
    for (char **name = names; *name != NULL; name += 2)
      g_assert_cmpuint (map.images[rubix_facelets_find (facelets, name[0])], ==,
                        rubix_facelets_find (facelets, name[1]));
  }
}

/* Every last layer. A Megaminx has too many, so its looks are listed alone and in pairs. */

typedef struct {
  const Subject *subject;
  const char *generators;
  guint n_sides;        /* only such pieces count, unless it is 0 */
  gboolean only_facing; /* only where the top color is */
  guint n_states;
  const char *stage; /* which takes */
  guint most_algorithms;
  gboolean is_slow;
} Listing;

static char *
describe (const Listing *listing, const RubixState *state)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < rubix_puzzle_count_stickers (puzzle); i++) {
    const guint piece = rubix_puzzle_get_sticker (puzzle, i)->piece;
    const guint color = rubix_state_get_color (state, i);

    if (listing->n_sides == 0 ||
        rubix_puzzle_get_piece (puzzle, piece)->n_stickers == listing->n_sides)
      g_string_append_c (text, (char) ('a' + (listing->only_facing ? MIN (color, 1) : color)));
  }
  return g_string_free (text, FALSE);
}

static GPtrArray *
list_states (const Listing *listing, const RubixPuzzle *puzzle)
{
  g_autoptr (GPtrArray) generators =
      rubix_algorithm_parse_list (puzzle, listing->generators, NULL, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *states = g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_state_free);

  g_ptr_array_add (states, test_apply (puzzle, ""));
  g_hash_table_add (seen, describe (listing, states->pdata[0]));
  for (guint i = 0; i < states->len; i++)
    for (guint j = 0; j < generators->len; j++) {
      g_autoptr (RubixState) next = rubix_state_copy (states->pdata[i]);

      rubix_algorithm_apply (generators->pdata[j], next);
      if (g_hash_table_add (seen, describe (listing, next)))
        g_ptr_array_add (states, g_steal_pointer (&next));
    }
  return states;
}

static void
check_listing (const Listing *listing)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (listing->subject->puzzle);
  g_autoptr (RubixFacelets) facelets = rubix_facelets_get (puzzle);
  g_autoptr (GPtrArray) states = list_states (listing, puzzle);
  g_auto (TestLessons) lessons = begin_lessons (listing->subject);
  const guint color = rubix_facelets_get_bottom (facelets);
  guint most = 0;

  g_assert_cmpuint (states->len, ==, listing->n_states);
  for (guint i = 0; i < states->len; i++) {
    g_autoptr (RubixSolution) lesson = test_lessons_solve (&lessons, states->pdata[i], color);
    guint count = 0;

    test_lessons_check (&lessons, lesson, states->pdata[i], color);
    for (guint j = 0; j < rubix_solution_count_steps (lesson); j++) {
      const RubixStep *step = rubix_solution_get_step (lesson, j);

      count += step->algorithm != NULL && g_str_equal (step->stage, listing->stage);
    }
    most = MAX (most, count);
  }
  g_assert_cmpuint (most, ==, listing->most_algorithms);
}

#define SLEDGEHAMMERS "F' UL F UL', UL' U UL U', U' UR U UR', UR' F UR F'"
#define FLIP "F R U R' U' F'"
#define SUNE "R U R' U R U2' R'"
#define EDGE_CYCLE "R2 U2' R2' U' R2 U2' R2'"
#define CORNER_CYCLE "R' BR' R BR R' F' R BR' R' BR F R"

static void
test_last_layers (void)
{
  static const Listing listings[] = {
    { &pyraminx, "U, R U R' U R U R', L U R U' R' L'", 0, FALSE, 36, "permute-edges", 1 },
    { &skewb, SLEDGEHAMMERS, 3, FALSE, 9, "orient-corners", 2 },
    { &skewb, SLEDGEHAMMERS, 0, FALSE, 540, "last-centers", 2 },
    { &megaminx, "U, " FLIP, 2, TRUE, 16, "orient-edges", 2 },
    { &megaminx, "U, " SUNE, 3, TRUE, 81, "orient-corners", 4 },
    { &megaminx, "U, " EDGE_CYCLE, 2, FALSE, 60, "permute-edges", 2 },
    { &megaminx, CORNER_CYCLE ", U2 " CORNER_CYCLE " U2'", 0, FALSE, 60, "permute-corners", 2 },
    { &megaminx, "U, " FLIP ", " SUNE, 0, TRUE, 16 * 81, "orient-corners", 4, TRUE },
    { &megaminx, "U, " EDGE_CYCLE ", " CORNER_CYCLE, 0, FALSE, 60 * 60, "permute-corners", 2,
      TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (listings); i++)
    if (!listings[i].is_slow || g_test_slow ())
      check_listing (&listings[i]);
}

/* A turned tip is no reason to prefer another grip. */
static void
test_tips (void)
{
  static const char *const turns[] = { "u", "u'", "l", "l'", "r", "r'", "b", "b'" };
  g_autoptr (RubixPuzzle) puzzle = test_open ("pyraminx");
  g_autoptr (RubixFacelets) facelets = rubix_facelets_get (puzzle);
  g_auto (TestLessons) lessons = begin_lessons (&pyraminx);

  for (guint i = 0; i < G_N_ELEMENTS (turns); i++)
    for (guint color = 0; color < rubix_puzzle_count_faces (puzzle); color++) {
      g_autoptr (RubixState) state = test_apply (puzzle, turns[i]);
      g_autoptr (RubixSolution) lesson = test_lessons_solve (&lessons, state, color);

      test_lessons_check (&lessons, lesson, state, color);
      g_assert_cmpuint (rubix_algorithm_get_length (rubix_solution_get_moves (lesson)), ==,
                        color == rubix_facelets_get_bottom (facelets) ? 1 : 2);
    }
}

static void
test_puzzles (void)
{
  static const struct {
    const char *name;
    const Subject *subject;
  } puzzles[] = {
    { "t v 1.66666666666667 v 0.333333333333333", &pyraminx },
    { "c v 0", &skewb },
    { "d f 0.72", &megaminx },
    { "d f 0.95", &megaminx },
    { "t v 0.3333333 v 1.6666667" }, /* where U is a tip */
    { "tetraminx" },
    { "master-pyraminx" },
    { "master-skewb" },
    { "c v 0 f 2" },
    { "gigaminx" },
    { "d f 0.5" },
    { "d v 1" },
    { "d v 0.95" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (puzzles[i].name);

    if (puzzles[i].subject != NULL) {
      g_auto (TestLessons) lessons = begin_lessons (puzzles[i].subject);

      g_assert_cmpfloat (test_lessons_measure (&lessons, puzzles[i].name, 2), >, 0);
    } else {
      g_assert_null (rubix_method_find (puzzle, "beginner", NULL));
    }
  }
}

int
main (int argc, char **argv)
{
  static const Subject *const subjects[] = { &pyraminx, &skewb, &megaminx };

  test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (subjects); i++) {
    g_autofree char *stages =
        g_strdup_printf ("/polyhedron-lessons/%s/stages", subjects[i]->puzzle);
    g_autofree char *cases = g_strdup_printf ("/polyhedron-lessons/%s/cases", subjects[i]->puzzle);
    g_autofree char *hints = g_strdup_printf ("/polyhedron-lessons/%s/hints", subjects[i]->puzzle);

    test_add_with_data (stages, subjects[i], test_stages);
    test_add_with_data (cases, subjects[i], test_cases);
    test_add_with_data (hints, subjects[i], test_hints);
  }
  test_add ("/polyhedron-lessons/pyraminx/tips", test_tips);
  test_add ("/polyhedron-lessons/algorithms", test_algorithms);
  test_add ("/polyhedron-lessons/last-layers", test_last_layers);
  test_add ("/polyhedron-lessons/puzzles", test_puzzles);
  return g_test_run ();
}
