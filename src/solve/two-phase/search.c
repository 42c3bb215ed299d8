/* Kociemba's two-phase search.
 *
 * Phase 1 orients every piece and brings the four slice edges into their slice. Phase 2 finishes
 * with the ten turns that keep all that. Each is an iterative-deepening search, pruned by exact
 * distances for pairs of coordinates. Every phase 1 solution, shortest first, is handed to
 * phase 2 until the two together are short enough.
 *
 * One cube is six problems: three axes can serve as U and D, and solving the inverse solves the
 * cube. They differ greatly in difficulty, so all six advance one depth at a time. */

#include "solve/two-phase/search.h"

#include "solve/two-phase/coordinates.h"

/* Longer second phases cost more to find than another first phase does. */
#define MAX_PHASE2 12

/* Depths up to this one are nearly free, so they are searched to the end even with a solution in
 * hand. A cube that close to solved therefore gets its shortest solution. */
#define THOROUGH_DEPTH 8

/* Subtrees this deep are large enough to be worth a look at the cancellable. */
#define CANCEL_CHECK_DEPTH 8

#define NO_FACE 7

typedef struct {
  const RubixTwoPhaseTables *tables;
  GCancellable *cancellable;
  RubixCubies start;
  RubixTwoPhaseResult trial, best;
  guint bound; /* only solutions shorter than this are of interest */
} Search;

/* A face never follows itself, and of two opposite faces the lower comes first. */
static gboolean
may_follow (guint face, guint previous)
{
  return face != previous && face + 3 != previous;
}

static guint
face_before (const Search *search, guint depth)
{
  return depth == 0 ? NO_FACE : search->trial.turns[depth - 1] / 3U;
}

static gboolean
has_solution (const Search *search)
{
  return search->bound <= RUBIX_TWO_PHASE_MAX_LENGTH;
}

static guint
phase2_distance (const RubixTwoPhaseTables *tables, guint corners, guint edges, guint slice)
{
  return MAX (tables->corners_slice[slice * tables->corner_order.size + corners],
              tables->edges_slice[slice * tables->edge_order.size + edges]);
}

static gboolean
search_phase2 (Search *search, guint corners, guint edges, guint slice, guint depth)
{
  const RubixTwoPhaseTables *tables = search->tables;
  const guint16 *next_corners = rubix_move_table_get_row (&tables->corner_order, corners);
  const guint16 *next_edges = rubix_move_table_get_row (&tables->edge_order, edges);
  const guint16 *next_slice = rubix_move_table_get_row (&tables->slice_order, slice);
  const guint previous = face_before (search, depth);
  const guint remaining = search->trial.length - depth;

  if (remaining == 0)
    return TRUE;
  for (guint i = 0; i < RUBIX_N_PHASE2_TURNS; i++) {
    if (!may_follow (rubix_phase2_turns[i] / 3U, previous) ||
        phase2_distance (tables, next_corners[i], next_edges[i], next_slice[i]) >= remaining)
      continue;
    search->trial.turns[depth] = rubix_phase2_turns[i];
    if (search_phase2 (search, next_corners[i], next_edges[i], next_slice[i], depth + 1))
      return TRUE;
  }
  return FALSE;
}

static void
try_phase2 (Search *search)
{
  const guint depth = search->trial.phase1_length;
  RubixCubies cubies = search->start;
  guint corners, edges, slice;

  for (guint i = 0; i < depth; i++)
    cubies = rubix_cubies_multiply (&cubies, &search->tables->turns[search->trial.turns[i]]);
  corners = rubix_corner_order_coordinate.get (&cubies);
  edges = rubix_edge_order_coordinate.get (&cubies);
  slice = rubix_slice_order_coordinate.get (&cubies);

  for (guint more = phase2_distance (search->tables, corners, edges, slice);
       more <= MAX_PHASE2 && depth + more < search->bound; more++) {
    search->trial.length = depth + more;
    if (search_phase2 (search, corners, edges, slice, depth)) {
      search->best = search->trial;
      search->bound = search->trial.length;
    }
  }
}

static gboolean
phase1_within (const RubixTwoPhaseTables *tables, guint twist, guint flip, guint slice, guint moves)
{
  return tables->twist_slice[twist * tables->slice.size + slice] <= moves &&
         tables->flip_slice[flip * tables->slice.size + slice] <= moves &&
         tables->twist_flip[twist * tables->flip.size + flip] <= moves;
}

/* Returns TRUE when the whole search should stop. */
static gboolean
search_phase1 (Search *search, guint twist, guint flip, guint slice, guint depth)
{
  const RubixTwoPhaseTables *tables = search->tables;
  const guint16 *next_twist = rubix_move_table_get_row (&tables->twist, twist);
  const guint16 *next_flip = rubix_move_table_get_row (&tables->flip, flip);
  const guint16 *next_slice = rubix_move_table_get_row (&tables->slice, slice);
  const guint previous = face_before (search, depth);
  const guint remaining = search->trial.phase1_length - depth;

  if (remaining == 0) {
    try_phase2 (search);
    return depth > THOROUGH_DEPTH && has_solution (search);
  }
  /* With phase 1 solved, the last move could only be one that belongs to phase 2. */
  if (remaining == 1 && twist == 0 && flip == 0 && slice == 0)
    return FALSE;
  if (remaining >= CANCEL_CHECK_DEPTH && g_cancellable_is_cancelled (search->cancellable))
    return TRUE;

  for (guint turn = 0; turn < RUBIX_N_FACE_TURNS; turn++) {
    if (!may_follow (turn / 3, previous) ||
        !phase1_within (tables, next_twist[turn], next_flip[turn], next_slice[turn], remaining - 1))
      continue;
    search->trial.turns[depth] = (guint8) turn;
    if (search_phase1 (search, next_twist[turn], next_flip[turn], next_slice[turn], depth + 1))
      return TRUE;
  }
  return FALSE;
}

/* A symmetric cube poses the same problem more than once. */
static gboolean
is_repeat (const RubixCubies *problems, guint problem)
{
  for (guint earlier = 0; earlier < problem; earlier++)
    if (memcmp (&problems[earlier], &problems[problem], sizeof *problems) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
search_depth (Search *search, const RubixCubies problems[6], guint depth)
{
  for (guint i = 0; i < 6; i++) {
    const guint twist = rubix_twist_coordinate.get (&problems[i]);
    const guint flip = rubix_flip_coordinate.get (&problems[i]);
    const guint slice = rubix_slice_coordinate.get (&problems[i]);

    search->start = problems[i];
    search->trial =
        (RubixTwoPhaseResult){ .phase1_length = depth, .grip = i % 3, .inverse = i >= 3 };
    if (!is_repeat (problems, i) && phase1_within (search->tables, twist, flip, slice, depth) &&
        search_phase1 (search, twist, flip, slice, 0))
      return TRUE;
  }
  return depth >= THOROUGH_DEPTH && has_solution (search);
}

gboolean
rubix_two_phase_search (const RubixTwoPhaseTables *tables, const RubixCubies grips[3],
                        RubixTwoPhaseResult *result, GCancellable *cancellable)
{
  Search search = { .tables = tables,
                    .cancellable = cancellable,
                    .bound = RUBIX_TWO_PHASE_MAX_LENGTH + 1 };
  RubixCubies problems[6];

  for (guint grip = 0; grip < 3; grip++) {
    problems[grip] = grips[grip];
    problems[grip + 3] = rubix_cubies_invert (&grips[grip]);
  }
  for (guint depth = 0; depth < search.bound; depth++)
    if (search_depth (&search, problems, depth))
      break;

  *result = search.best;
  result->optimal = result->length <= THOROUGH_DEPTH + 1;
  return has_solution (&search) && !g_cancellable_is_cancelled (cancellable);
}
