/* A start is an opening, followed by the factorizer's turns toward one end. The starts with the
 * lowest estimates are finished by inserting each orbit's macros, and the shortest result wins. */

#include "solve/general/polyhedron-solver.h"

#include <glib/gi18n.h>

#include "solve/general/insertion.h"
#include "solve/general/opening.h"
#include "solve/relative.h"
#include "theory/points.h"

/* In points, squared. It allows several starts on a small puzzle, and one on a large. */
#define WORK 1.5e5
#define MAX_FINISHED 24
#define WINDOW 256
#define WIDTH 3

typedef struct {
  RubixWord *word;
  const RubixEnd *end;
  guint cost; /* about twice the length that it will come to */
} Start;

typedef struct {
  const RubixSubpuzzle *core;
  const RubixOrbitOrder *order;
  const RubixRequest *request;
  const guint8 *colors; /* of its state */
} Solver;

typedef struct {
  const RubixDecomposition *decomposition;
  const RubixRequest *request;
} OrderRequest;

static void
start_clear (gpointer data)
{
  g_array_unref (((Start *) data)->word);
}

static int
compare_starts (gconstpointer a, gconstpointer b)
{
  return (int) ((const Start *) a)->cost - (int) ((const Start *) b)->cost;
}

static guint8 *
carry (const RubixSubpuzzle *sub, const RubixWord *word, const guint8 *homes)
{
  g_autofree RubixPoint *images = g_new (RubixPoint, sub->n_points);
  guint8 *moved = g_malloc (sub->n_points);

  rubix_word_trace (word, sub, images);
  rubix_points_carry (images, homes, moved, sub->n_points);
  return moved;
}

/* A 3-cycle puts two pieces right, and about two of its moves cancel. */
static guint
estimate (const Solver *solver, const RubixWord *word, const guint8 *homes, const guint8 *goal)
{
  g_autofree guint8 *moved = carry (solver->core, word, homes);
  guint cost = 2 * word->len;

  for (guint i = 0; i < solver->order->orbits->len; i++) {
    const RubixOrderedOrbit *ordered = &g_array_index (solver->order->orbits, RubixOrderedOrbit, i);
    const RubixSuborbit *orbit = &solver->core->orbits[ordered->orbit];

    for (guint point = orbit->first; point < orbit->first + orbit->n_points;
         point += orbit->n_orientations)
      cost += moved[point] != goal[point] ? MAX (ordered->cycle_length, 6) - 2 : 0;
  }
  return cost;
}

static void
add_starts (const Solver *solver, const GPtrArray *openings, const RubixEnd *end, GArray *starts)
{
  g_autofree guint8 *homes = g_malloc (solver->core->n_points);
  g_autofree guint8 *goal = g_malloc (solver->core->n_points);

  rubix_subpuzzle_read (solver->core, solver->colors, &end->scheme, homes);
  rubix_end_read (end, solver->core, goal);
  for (guint i = 0; i < openings->len && !g_cancellable_is_cancelled (solver->request->cancellable);
       i++) {
    g_autoptr (RubixWord) word = g_array_copy (openings->pdata[i]);
    g_autofree guint8 *opened = carry (solver->core, word, homes);

    if (rubix_factorizer_solve (solver->order->factorizer, opened, goal, word))
      g_array_append_vals (
          starts, &(Start){ g_array_ref (word), end, estimate (solver, word, homes, goal) }, 1);
  }
}

/* NULL unless it comes out shorter than @bound. */
static RubixSkeleton *
finish (const Solver *solver, const Start *start, guint bound)
{
  const GArray *orbits = solver->order->orbits;
  const RubixEffort effort = { .window = WINDOW, .width = WIDTH, .bound = bound };
  g_autoptr (RubixSkeleton) skeleton = rubix_skeleton_new ();

  rubix_skeleton_append_word (skeleton, solver->core, start->word);
  for (guint i = 0; i < orbits->len; i++) {
    const RubixOrderedOrbit *ordered = &g_array_index (orbits, RubixOrderedOrbit, i);
    g_autoptr (RubixState) outcome = rubix_state_copy (solver->request->state);
    g_autofree guint8 *colors = NULL;
    guint8 homes[RUBIX_MACRO_POINTS], goal[RUBIX_MACRO_POINTS];

    if (bound == G_MAXUINT)
      rubix_request_report (solver->request,
                            &(RubixProgress){ _ ("Placing the pieces"), (double) i / orbits->len });
    rubix_skeleton_apply (skeleton, outcome);
    colors = rubix_state_dup_colors (outcome);
    rubix_subpuzzle_read (ordered->sub, colors, &start->end->scheme, homes);
    rubix_end_read (start->end, ordered->sub, goal);
    if (!rubix_insert_macros (skeleton, ordered->sub, homes, goal, ordered->table, &effort,
                              solver->request->cancellable))
      return NULL;
  }
  return skeleton->len < bound ? g_steal_pointer (&skeleton) : NULL;
}

/* The blocks to build for a goal are those of the relative state. */
static GPtrArray *
list_openings (const Solver *solver)
{
  const RubixRequest *request = solver->request;
  g_autoptr (RubixState) relative =
      request->goal != NULL ? rubix_state_relate (request->state, request->goal->state) : NULL;

  return rubix_list_openings (solver->core, relative != NULL ? relative : request->state,
                              request->cancellable);
}

static gpointer
build_order (gconstpointer data, GError **error)
{
  const OrderRequest *wanted = data;
  RubixOrbitOrder *order = rubix_orbit_order_new (wanted->decomposition, wanted->request);

  if (order == NULL)
    g_cancellable_set_error_if_cancelled (wanted->request->cancellable, error);
  return order;
}

gboolean
rubix_solve_polyhedron (const RubixDecomposition *decomposition, RubixMemo *memo,
                        const RubixRequest *request, const GArray *ends, RubixSolution *solution)
{
  const RubixOrbitOrder *order =
      rubix_memo_get (memo, "order", build_order, &(OrderRequest){ decomposition, request },
                      request->cancellable, NULL);
  g_autofree guint8 *colors = rubix_state_dup_colors (request->state);
  const Solver solver = { decomposition->core, order, request, colors };
  const guint n_finished = (guint) CLAMP (WORK / pow (solver.core->n_points, 2), 1, MAX_FINISHED);
  g_autoptr (GPtrArray) openings = NULL;
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (Start));
  g_autoptr (RubixSkeleton) best = NULL;
  g_autoptr (RubixAlgorithm) moves = NULL;

  g_array_set_clear_func (starts, start_clear);
  if (solver.order == NULL)
    return FALSE;
  openings = list_openings (&solver);
  for (guint i = 0; i < ends->len; i++)
    add_starts (&solver, openings, &g_array_index (ends, RubixEnd, i), starts);
  g_array_sort (starts, compare_starts);
  for (guint i = 0; i < starts->len && (i < n_finished || best == NULL) &&
                    !g_cancellable_is_cancelled (request->cancellable);
       i++) {
    RubixSkeleton *skeleton =
        finish (&solver, &g_array_index (starts, Start, i), best != NULL ? best->len : G_MAXUINT);

    if (skeleton != NULL) {
      g_clear_pointer (&best, g_array_unref);
      best = skeleton;
    }
  }
  if (best == NULL)
    return FALSE;
  moves = rubix_skeleton_to_algorithm (best);
  rubix_solution_add_step (solution, "search", _ ("Solve in one go"),
                           _ ("These moves build blocks of pieces. Short sequences that each "
                              "exchange a few pieces are woven in among them, so the puzzle looks "
                              "mixed until nearly the end."),
                           moves);
  return TRUE;
}
