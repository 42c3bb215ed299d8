/* A start is an opening, followed by the factorizer's turns toward one end. The starts with the
 * lowest estimates are finished by inserting each orbit's macros, and the shortest result wins.
 * Time goes to doing all of that again, with beams as wide as it allows. */

#include "solve/polyhedra/polyhedron-solver.h"

#include <glib/gi18n.h>

#include "base/workers.h"
#include "search/improver.h"
#include "solve/bonds.h"
#include "solve/insertion/insertion.h"
#include "solve/polyhedra/opening.h"
#include "solve/relative.h"
#include "theory/points.h"

/* Efforts are multiples of the usual one. With a time, the first answer is a quick one. */
#define QUICK_EFFORT 0.15
#define MAX_EFFORT 64

/* Later efforts double from one of these, so that a long time or a bound has early answers. */
#define FIRST_EFFORT 2
#define FIRST_BOUNDED_EFFORT 0.25

/* For the search that undoes a light scramble. It reaches about one move for every few pieces, and
 * its work is in stickers turned for each move. */
#define PIECES_PER_UNDONE 2.5
#define LONGEST_UNDONE 40
#define UNDOING_WORK 5e7
#define MAX_UNDOING_WIDTH 8000

/* The opening's width grows with the pieces that it follows, until a level sums so many terms. */
#define LEAST_WIDTH 6000
#define WIDTH_PER_PIECE 160
#define OPENING_WORK 2e6

/* Of all threads' openings together, each of which takes about 500 bytes for a unit of width. */
#define MAX_WIDTH 800000

/* Starts are finished for about this much work, in macros tried in one gap. Weighing the gaps is
 * as much work as some more macros. */
#define FINISHING_WORK 8e8
#define EXTRA_MACROS 8000
#define MAX_FINISHED 8

/* An orbit's slope is a quarter of its usual cost, and in eighths of a move. */
#define SLOPE_DIVISOR (4 * RUBIX_COST_OF_MOVE / 8)

#define WINDOW 256
#define INSERTION_WIDTH 3

typedef struct {
  RubixWord *word;
  const RubixEnd *end;
  guint cost;  /* of all the moves that it will come to */
  double work; /* of finishing it */
} Start;

typedef struct {
  const RubixSubpuzzle *core;
  const RubixOrbitOrder *order;
  const RubixRequest *request;
  const GArray *ends;
  guint8 *colors; /* of its state */

  /* The order's, or else made for the request's goal. */
  RubixEncoding *encoding;
  RubixHeuristic *heuristic;
  GByteArray *roots;

  RubixWord *undoing;
  int pace; /* how many microseconds the usual effort takes; atomic */
} Solver;

/* One pass from the opening to the last insertion. */
typedef struct {
  const Solver *solver;
  double effort;
  guint seed;
  guint bound; /* it must be shorter than this */
  GCancellable *cancellable;
} Trial;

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

/* Takes @word. Pieces that the opening does not follow count for less, since the macros for earlier
 * orbits will move most of them. */
static Start
start_new (const Solver *solver, RubixWord *word, const RubixEnd *end, const guint8 *homes,
           const guint8 *goal)
{
  g_autofree guint8 *moved = carry (solver->core, word, homes);
  Start start = { word, end, RUBIX_COST_OF_MOVE * word->len };

  for (guint i = 0; i < solver->order->orbits->len; i++) {
    const RubixOrderedOrbit *ordered = &g_array_index (solver->order->orbits, RubixOrderedOrbit, i);
    const RubixSuborbit *orbit = &solver->core->orbits[ordered->orbit];
    const guint cost = solver->order->opening_costs[ordered->orbit];
    guint n_wrong = 0;

    for (guint point = orbit->first; point < orbit->first + orbit->n_points;
         point += orbit->n_orientations)
      n_wrong += moved[point] != goal[point];
    start.cost += n_wrong * (cost > 0 ? cost : ordered->cost / 2);
    start.work += (double) n_wrong * (rubix_macro_table_count (ordered->table) + EXTRA_MACROS);
  }
  start.work *= MIN ((double) start.cost / RUBIX_COST_OF_MOVE, WINDOW);
  return start;
}

static void
add_starts (const Trial *trial, const GPtrArray *openings, const RubixEnd *end, GArray *starts)
{
  const Solver *solver = trial->solver;
  g_autofree guint8 *homes = g_malloc (solver->core->n_points);
  g_autofree guint8 *goal = g_malloc (solver->core->n_points);

  rubix_subpuzzle_read (solver->core, solver->colors, &end->scheme, homes);
  rubix_end_read (end, solver->core, goal);
  for (guint i = 0; i < openings->len && !g_cancellable_is_cancelled (trial->cancellable); i++) {
    g_autoptr (RubixWord) word = g_array_copy (openings->pdata[i]);
    g_autofree guint8 *opened = carry (solver->core, word, homes);

    if (rubix_factorizer_solve (solver->order->factorizer, opened, goal, word)) {
      const Start start = start_new (solver, g_array_ref (word), end, homes, goal);

      g_array_append_val (starts, start);
    }
  }
}

static guint
choose_width (const Trial *trial)
{
  const Solver *solver = trial->solver;
  const guint n_batches = rubix_heuristic_count_batches (solver->heuristic);
  const double usual =
      MIN (MAX (WIDTH_PER_PIECE * solver->encoding->size, LEAST_WIDTH),
           OPENING_WORK / (n_batches * rubix_heuristic_count_terms (solver->heuristic) + 1));
  const guint n_threads =
      solver->request->time_ms > 0 ? rubix_workers_count (solver->request->threads) : 1;

  return (guint) MIN (trial->effort * usual, (double) MAX_WIDTH / MAX (n_threads, 2)) + 1;
}

/* The most promising first. */
static GArray *
list_starts (const Trial *trial)
{
  const Solver *solver = trial->solver;
  const RubixOpeningSearch search = { solver->encoding, solver->heuristic, solver->roots,
                                      choose_width (trial), trial->seed };
  g_autoptr (GPtrArray) openings = rubix_list_openings (&search, trial->cancellable);
  GArray *starts = g_array_new (FALSE, FALSE, sizeof (Start));

  g_array_set_clear_func (starts, start_clear);
  g_ptr_array_add (openings, g_array_ref (solver->undoing));
  for (guint i = 0; i < solver->ends->len; i++)
    add_starts (trial, openings, &g_array_index (solver->ends, RubixEnd, i), starts);
  g_array_sort (starts, compare_starts);
  return starts;
}

/* NULL unless it comes out shorter than the bound. */
static RubixSkeleton *
finish (const Trial *trial, const Start *start, guint width)
{
  const Solver *solver = trial->solver;
  const GArray *orbits = solver->order->orbits;
  g_autoptr (RubixSkeleton) skeleton = rubix_skeleton_new ();

  rubix_skeleton_append_word (skeleton, solver->core, start->word);
  for (guint i = 0; i < orbits->len; i++) {
    const RubixOrderedOrbit *ordered = &g_array_index (orbits, RubixOrderedOrbit, i);
    const RubixEffort effort = { WINDOW, width, trial->bound, ordered->cost / SLOPE_DIVISOR };
    g_autoptr (RubixState) outcome = rubix_state_copy (solver->request->state);
    g_autofree guint8 *colors = NULL;
    guint8 homes[RUBIX_MACRO_POINTS], goal[RUBIX_MACRO_POINTS];

    if (trial->bound == G_MAXUINT)
      rubix_request_report (solver->request,
                            &(RubixProgress){ _ ("Placing the pieces"), (double) i / orbits->len });
    rubix_skeleton_apply (skeleton, outcome);
    colors = rubix_state_dup_colors (outcome);
    rubix_subpuzzle_read (ordered->sub, colors, &start->end->scheme, homes);
    rubix_end_read (start->end, ordered->sub, goal);
    if (!rubix_insert_macros (skeleton, ordered->sub, homes, goal, ordered->table, &effort,
                              trial->cancellable))
      return NULL;
  }
  return skeleton->len < trial->bound ? g_steal_pointer (&skeleton) : NULL;
}

/* Effort goes both to more starts and to a wider beam for each. */
static guint
count_to_finish (const Trial *trial, const GArray *starts, guint *width)
{
  const double work = starts->len > 0 ? g_array_index (starts, Start, 0).work : 0;
  const double usual = FINISHING_WORK / MAX (work, FINISHING_WORK / MAX_FINISHED);
  const double n_starts = MAX (floor (usual * sqrt (trial->effort)), 1);

  *width = (guint) MAX (round (INSERTION_WIDTH * trial->effort * MAX (usual, 1) / n_starts), 1);
  return (guint) n_starts;
}

/* NULL if canceled, or if nothing is shorter than the bound. */
static RubixAlgorithm *
make_trial (Trial trial)
{
  g_autoptr (GArray) starts = list_starts (&trial);
  g_autoptr (RubixSkeleton) best = NULL;
  guint width;
  const guint n_starts = count_to_finish (&trial, starts, &width);

  for (guint i = 0; i < starts->len && (i < n_starts || trial.bound == G_MAXUINT) &&
                    !g_cancellable_is_cancelled (trial.cancellable);
       i++) {
    RubixSkeleton *skeleton = finish (&trial, &g_array_index (starts, Start, i), width);

    if (skeleton != NULL) {
      g_clear_pointer (&best, g_array_unref);
      best = skeleton;
      trial.bound = best->len;
    }
  }
  return best != NULL ? rubix_skeleton_to_algorithm (best) : NULL;
}

static RubixAlgorithm *
make_timed_trial (Solver *solver, Trial trial)
{
  const gint64 start = g_get_monotonic_time ();
  RubixAlgorithm *moves = make_trial (trial);
  const double pace = (double) (g_get_monotonic_time () - start) / trial.effort;

  g_atomic_int_set (&solver->pace, (int) CLAMP (pace, 1, G_MAXINT));
  return moves;
}

/* If it fits, the first is the one that a request with no time makes, so a time does no harm. */
static RubixAlgorithm *
trial_cb (const RubixTrial *given, gpointer data)
{
  Solver *solver = data;
  const int pace = g_atomic_int_get (&solver->pace);
  const double first = solver->request->bounded ? FIRST_BOUNDED_EFFORT : FIRST_EFFORT;
  const double most = fmin (first * exp2 (given->number), MAX_EFFORT);
  Trial trial = { solver, 1, given->number, given->bound, given->cancellable };

  if (given->number > 0 || given->time_left < pace)
    trial.effort = fmin (fmax (rubix_trial_get_scale (given, pace), QUICK_EFFORT), most);
  return make_timed_trial (solver, trial);
}

/* The ends of a solve differ only in their schemes, so the opening can aim at all of them at once.
 * Of a goal's it aims at the first. */
static void
aim_opening (Solver *solver)
{
  const RubixSubpuzzle *core = solver->core;
  const guint n_roots = solver->request->goal != NULL ? 1 : solver->ends->len;
  g_autofree guint8 *homes = g_malloc (core->n_points);

  if (solver->request->goal != NULL) {
    rubix_end_read (&g_array_index (solver->ends, RubixEnd, 0), core, homes);
    solver->encoding = rubix_encoding_new (core, solver->order->opening_costs, homes);
    solver->heuristic = rubix_heuristic_new (solver->encoding);
  }
  g_byte_array_set_size (solver->roots, n_roots * solver->encoding->size);
  for (gsize i = 0; i < n_roots; i++) {
    rubix_subpuzzle_read (core, solver->colors, &g_array_index (solver->ends, RubixEnd, i).scheme,
                          homes);
    rubix_encoding_read (solver->encoding, homes, &solver->roots->data[i * solver->encoding->size]);
  }
}

static void
solver_clear (Solver *solver)
{
  if (solver->encoding != solver->order->encoding) {
    rubix_heuristic_free (solver->heuristic);
    rubix_encoding_free (solver->encoding);
  }
  g_byte_array_unref (solver->roots);
  g_array_unref (solver->undoing);
  g_free (solver->colors);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Solver, solver_clear)

/* One more opening, which undoes all or most of a light scramble. The others would often miss it,
 * since they follow only some orbits, and those toward one place each. */
static RubixWord *
undo_light_scramble (const RubixSubpuzzle *core, const RubixRequest *request)
{
  const double width = UNDOING_WORK / core->n_turns / rubix_puzzle_count_stickers (core->puzzle);
  const guint reach =
      (guint) fmin (rubix_puzzle_count_pieces (core->puzzle) / PIECES_PER_UNDONE, LONGEST_UNDONE);
  g_autoptr (RubixState) relative =
      request->goal != NULL ? rubix_state_relate (request->state, request->goal->state) : NULL;

  return rubix_bonds_build (core, relative != NULL ? relative : request->state, reach,
                            (guint) MIN (width + 1, MAX_UNDOING_WIDTH), request->cancellable);
}

static RubixAlgorithm *
find_moves (const RubixSubpuzzle *core, const RubixOrbitOrder *order, const RubixRequest *request,
            const GArray *ends)
{
  const gint64 start = g_get_monotonic_time ();
  g_auto (Solver) solver = { core,
                             order,
                             request,
                             ends,
                             rubix_state_dup_colors (request->state),
                             order->encoding,
                             order->heuristic,
                             g_byte_array_new (),
                             undo_light_scramble (core, request) };
  g_autoptr (RubixAlgorithm) first = NULL;

  aim_opening (&solver);
  first = make_timed_trial (&solver, (Trial){ &solver, request->time_ms > 0 ? QUICK_EFFORT : 1, 0,
                                              G_MAXUINT, request->cancellable });
  return first != NULL ? rubix_improve (request, start, first, trial_cb, &solver) : NULL;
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
  g_autoptr (RubixAlgorithm) moves =
      order != NULL ? find_moves (decomposition->core, order, request, ends) : NULL;

  if (moves == NULL)
    return FALSE;
  rubix_solution_add_step (solution, "search", _ ("Solve in one go"),
                           _ ("These moves build blocks of pieces. Short sequences that each "
                              "exchange a few pieces are woven in among them, so the puzzle looks "
                              "mixed until nearly the end."),
                           moves);
  return TRUE;
}
