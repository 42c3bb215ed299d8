/* Kociemba's two-phase search.
 *
 * Phase 1 orients every piece and brings the four slice edges into their slice. Phase 2 finishes
 * with the ten turns that keep all that. Each is an iterative-deepening search, pruned by exact
 * distances for pairs of coordinates. Every phase 1 solution, shortest first, is handed to
 * phase 2 until the two together are short enough.
 *
 * One cube is many problems, which differ greatly in difficulty, so they all advance one depth at
 * a time. Three axes can serve as U and D. Solving the inverse solves the cube. And turns put
 * before the scramble, called premoves, make another cube, whose solution followed by the premoves
 * solves this one.
 *
 * Symmetric patterns are the hardest cubes, since much of the search repeats itself. A turn is
 * skipped if a symmetry of the cube so far takes it to a lower-numbered one. */

#include "solve/two-phase/search.h"

#include "solve/two-phase/coordinates.h"

/* A long second phase is the quickest way to finish most cubes. Where that has not worked after
 * this many steps, the cube is a stubborn pattern, and more first phases are the better buy. */
#define LONG_PHASE2 12
#define SHORT_PHASE2 10
#define PHASE2_PATIENCE 1000000

/* Depths up to this one are nearly free, so they are searched to the end even with a solution in
 * hand. A cube that close to solved therefore gets its shortest solution. */
#define THOROUGH_DEPTH 7

/* Premoves leave this many turns to phase 1, or setting it up would cost more than the search. */
#define MIN_PHASE1 7

/* Leaving a solved phase 1 and coming back to it takes at least this many turns. */
#define MIN_DETOUR 5

#define NO_FACE 7

/* A set of the 16 grips that keep U and D on their axis. */
typedef guint16 Symmetries;

typedef struct {
  RubixCubies cubies;
  Symmetries symmetries;
  guint grip;
  gboolean inverse;
} Problem;

typedef struct {
  const RubixTwoPhaseTables *tables;
  GCancellable *cancellable;
  guint depth; /* of phase 1 and the premoves together */
  guint bound; /* only solutions shorter than this are of interest */
  guint64 phase2_steps;

  RubixCubies start;
  guint8 premoves[RUBIX_TWO_PHASE_MAX_LENGTH]; /* last to first */
  RubixTwoPhaseResult trial, best;
} Search;

/* A face never follows itself, and of two opposite faces the lower comes first. */
static gboolean
may_follow (guint face, guint previous)
{
  return face != previous && face + 3 != previous;
}

static guint
face_before (const Search *search, guint index)
{
  return index == 0 ? NO_FACE : search->trial.turns[index - 1] / 3U;
}

static gboolean
has_solution (const Search *search)
{
  return search->bound <= RUBIX_TWO_PHASE_MAX_LENGTH;
}

/* The symmetries that remain after @turn, or none at all if it should be skipped. */
static Symmetries
narrow (Symmetries symmetries, guint turn)
{
  for (guint grip = 1; symmetries >> grip != 0; grip++) {
    const guint face = rubix_grip_get_face (grip, (RubixCuboidFace) (turn / 3));
    const guint image = 3 * face + (rubix_grip_is_mirrored (grip) ? 2 - turn % 3 : turn % 3);

    if ((symmetries >> grip & 1) != 0 && image < turn)
      return 0;
    if (image != turn)
      symmetries &= (Symmetries) ~(1U << grip);
  }
  return symmetries;
}

static gboolean
phase2_within (const RubixTwoPhaseTables *tables, guint corners, guint edges, guint slice,
               guint turns)
{
  return (tables->corners_slice[slice * tables->corner_order.size + corners] <= turns) &
         (tables->edges_slice[slice * tables->edge_order.size + edges] <= turns);
}

static gboolean
search_phase2 (Search *search, guint corners, guint edges, guint slice, guint index)
{
  const RubixTwoPhaseTables *tables = search->tables;
  const guint16 *next_corners = rubix_move_table_get_row (&tables->corner_order, corners);
  const guint16 *next_edges = rubix_move_table_get_row (&tables->edge_order, edges);
  const guint16 *next_slice = rubix_move_table_get_row (&tables->slice_order, slice);
  const guint previous = face_before (search, index);
  const guint n_premoves = search->trial.n_premoves;
  const guint remaining = search->trial.length - n_premoves - index;
  guint promising = 0;

  search->phase2_steps++;
  if (remaining == 0)
    return n_premoves == 0 || may_follow (search->premoves[n_premoves - 1] / 3U, previous);
  /* With no branches among them, the look-ups for all the turns wait for memory together. */
  for (guint i = 0; i < RUBIX_N_PHASE2_TURNS; i++)
    promising |=
        (guint) phase2_within (tables, next_corners[i], next_edges[i], next_slice[i], remaining - 1)
        << i;
  for (; promising != 0; promising &= promising - 1) {
    const guint i = g_bit_storage (promising & -promising) - 1;

    if (!may_follow (rubix_phase2_turns[i] / 3U, previous))
      continue;
    search->trial.turns[index] = rubix_phase2_turns[i];
    if (search_phase2 (search, next_corners[i], next_edges[i], next_slice[i], index + 1))
      return TRUE;
  }
  return FALSE;
}

static void
keep_trial (Search *search)
{
  search->best = search->trial;
  search->bound = search->trial.length;
  for (guint i = 0; i < search->best.n_premoves; i++)
    search->best.turns[search->best.length - 1 - i] = search->premoves[i];
}

static guint
phase2_distance (const RubixTwoPhaseTables *tables, const RubixCubies *cubies)
{
  const guint slice = rubix_slice_order_coordinate.get (cubies);
  const guint by_corners = tables->corners_slice[slice * tables->corner_order.size +
                                                 rubix_corner_order_coordinate.get (cubies)];
  const guint by_edges =
      tables
          ->edges_slice[slice * tables->edge_order.size + rubix_edge_order_coordinate.get (cubies)];

  return MAX (by_corners, by_edges);
}

static void
try_phase2 (Search *search)
{
  const guint longest = search->phase2_steps < PHASE2_PATIENCE ? LONG_PHASE2 : SHORT_PHASE2;
  RubixCubies cubies = search->start, inverse;
  guint corners, edges, slice, least;

  for (guint i = 0; i < search->trial.phase1_length; i++)
    cubies = rubix_cubies_multiply (&cubies, &search->tables->turns[search->trial.turns[i]]);
  corners = rubix_corner_order_coordinate.get (&cubies);
  edges = rubix_edge_order_coordinate.get (&cubies);
  slice = rubix_slice_order_coordinate.get (&cubies);

  /* The inverse is just as far from solved, and the tables may know more about it. */
  inverse = rubix_cubies_invert (&cubies);
  least = phase2_distance (search->tables, &inverse);

  for (guint more = least; more <= longest && search->depth + more < search->bound; more++) {
    search->trial.length = search->depth + more;
    if (phase2_within (search->tables, corners, edges, slice, more) &&
        search_phase2 (search, corners, edges, slice, search->trial.phase1_length))
      keep_trial (search);
  }
}

static gboolean
phase1_within (const RubixTwoPhaseTables *tables, guint twist, guint flip, guint slice, guint turns)
{
  return tables->twist_slice[twist * tables->slice.size + slice] <= turns &&
         tables->flip_slice[flip * tables->slice.size + slice] <= turns;
}

/* This and the functions below return TRUE when the whole search should stop. */
static gboolean
search_phase1 (Search *search, guint twist, guint flip, guint slice, guint index,
               Symmetries symmetries)
{
  const RubixTwoPhaseTables *tables = search->tables;
  const guint16 *next_twist = rubix_move_table_get_row (&tables->twist, twist);
  const guint16 *next_flip = rubix_move_table_get_row (&tables->flip, flip);
  const guint16 *next_slice = rubix_move_table_get_row (&tables->slice, slice);
  const guint previous = face_before (search, index);
  const guint remaining = search->trial.phase1_length - index;

  if (remaining == 0) {
    try_phase2 (search);
    return search->depth > THOROUGH_DEPTH && has_solution (search);
  }
  if (remaining < MIN_DETOUR && twist == 0 && flip == 0 && slice == 0)
    return FALSE;
  if (remaining >= MIN_PHASE1 && g_cancellable_is_cancelled (search->cancellable))
    return TRUE;

  for (guint turn = 0; turn < RUBIX_N_FACE_TURNS; turn++) {
    Symmetries left;

    if (!may_follow (turn / 3, previous) ||
        !phase1_within (tables, next_twist[turn], next_flip[turn], next_slice[turn], remaining - 1))
      continue;
    search->trial.turns[index] = (guint8) turn;
    left = narrow (symmetries, turn);
    if (left != 0 && search_phase1 (search, next_twist[turn], next_flip[turn], next_slice[turn],
                                    index + 1, left))
      return TRUE;
  }
  return FALSE;
}

static gboolean
start_phase1 (Search *search, const RubixCubies *cubies, Symmetries symmetries)
{
  const guint twist = rubix_twist_coordinate.get (cubies);
  const guint flip = rubix_flip_coordinate.get (cubies);
  const guint slice = rubix_slice_coordinate.get (cubies);

  search->start = *cubies;
  return phase1_within (search->tables, twist, flip, slice, search->trial.phase1_length) &&
         search_phase1 (search, twist, flip, slice, 0, symmetries);
}

static gboolean
add_premoves (Search *search, const RubixCubies *cubies, guint count, Symmetries symmetries)
{
  const guint next_face = count == 0 ? NO_FACE : search->premoves[count - 1] / 3U;

  if (count == search->trial.n_premoves)
    return start_phase1 (search, cubies, symmetries);

  for (guint turn = 0; turn < RUBIX_N_FACE_TURNS; turn++) {
    /* The premove next to phase 2 must be one that phase 2 could not have made itself. */
    const gboolean redundant =
        count + 1 == search->trial.n_premoves &&
        memchr (rubix_phase2_turns, (int) turn, RUBIX_N_PHASE2_TURNS) != NULL;
    const Symmetries left = narrow (symmetries, turn);
    RubixCubies longer;

    if (redundant || left == 0 || !may_follow (turn / 3, next_face))
      continue;
    search->premoves[count] = (guint8) turn;
    longer = rubix_cubies_multiply (&search->tables->turns[turn], cubies);
    if (add_premoves (search, &longer, count + 1, left))
      return TRUE;
  }
  return FALSE;
}

static gboolean
search_depth (Search *search, const Problem *problems, guint n_problems)
{
  for (guint n_premoves = MAX (search->depth, MIN_PHASE1) - MIN_PHASE1 + 1; n_premoves-- > 0;)
    for (const Problem *problem = problems; problem < problems + n_problems; problem++) {
      search->trial = (RubixTwoPhaseResult){
        .phase1_length = search->depth - n_premoves,
        .n_premoves = n_premoves,
        .grip = problem->grip,
        .inverse = problem->inverse,
      };
      if (add_premoves (search, &problem->cubies, 0, problem->symmetries))
        return TRUE;
    }
  return search->depth >= THOROUGH_DEPTH && has_solution (search);
}

/* Which of the 16 @grips of one axis show @cubies. */
static Symmetries
find_among (const RubixCubies *cubies, const RubixCubies *grips)
{
  guint found = 0;

  for (guint i = 0; i < RUBIX_GRIPS_PER_AXIS; i++)
    found |= (memcmp (cubies, &grips[i], sizeof *cubies) == 0 ? 1U : 0U) << i;
  return (Symmetries) found;
}

/* Three axes of the cube and of its inverse, less those that symmetry makes the same. */
static guint
list_problems (const RubixCubies *grips, Problem problems[6])
{
  guint n_problems = 0;

  for (guint i = 0; i < 6; i++) {
    const guint grip = i % 3 * RUBIX_GRIPS_PER_AXIS;
    const RubixCubies inverse = rubix_cubies_invert (&grips[grip]);
    const Problem problem = { i < 3 ? grips[grip] : inverse,
                              find_among (&grips[grip], &grips[grip]), grip, i >= 3 };
    gboolean repeated = FALSE;

    for (const Problem *earlier = problems; earlier < problems + n_problems; earlier++)
      repeated |= find_among (earlier->inverse == problem.inverse ? &grips[grip] : &inverse,
                              &grips[earlier->grip]) != 0;
    if (!repeated)
      problems[n_problems++] = problem;
  }
  return n_problems;
}

gboolean
rubix_two_phase_search (const RubixTwoPhaseTables *tables, const RubixCubies grips[RUBIX_N_GRIPS],
                        RubixTwoPhaseResult *result, GCancellable *cancellable)
{
  Search search = { .tables = tables,
                    .cancellable = cancellable,
                    .bound = RUBIX_TWO_PHASE_MAX_LENGTH + 1 };
  Problem problems[6];
  const guint n_problems = list_problems (grips, problems);

  while (search.depth < search.bound && !search_depth (&search, problems, n_problems))
    search.depth++;

  *result = search.best;
  result->optimal = result->length <= THOROUGH_DEPTH + 1;
  return has_solution (&search) && !g_cancellable_is_cancelled (cancellable);
}
