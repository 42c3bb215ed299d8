/* A start is an opening, followed by the turns that solve the core for one goal. The starts that
 * promise most are finished by inserting each orbit's macros, and the shortest result is kept. */

#include "solve/general/solid-solver.h"

#include <glib/gi18n.h>

#include "solve/general/insertion.h"
#include "solve/general/opening.h"
#include "solve/general/points.h"
#include "solve/general/syllabus.h"

/* In points of the base, squared. It buys several starts on a small puzzle, and one on a large. */
#define WORK 1.5e5
#define MAX_FINISHED 24
#define WINDOW 256
#define WIDTH 3

typedef struct {
  RubixWord *word;
  const RubixScheme *goal;
  guint promise; /* about twice the length that it will come to */
} Start;

typedef struct {
  const RubixPart *base;
  const RubixSyllabus *syllabus;
  const RubixRequest *request;
} Solver;

static void
start_clear (gpointer data)
{
  g_array_unref (((Start *) data)->word);
}

static int
compare_starts (gconstpointer a, gconstpointer b)
{
  return (int) ((const Start *) a)->promise - (int) ((const Start *) b)->promise;
}

static guint8 *
carry (const RubixPart *part, const RubixWord *word, const guint8 *labels)
{
  g_autofree RubixPoint *images = g_new (RubixPoint, part->n_points);
  guint8 *moved = g_malloc (part->n_points);

  rubix_word_trace (word, part, images);
  rubix_points_carry (images, labels, moved, part->n_points);
  return moved;
}

/* A 3-cycle puts two pieces right, and about two of its moves cancel. */
static guint
estimate (const Solver *solver, const RubixWord *word, const guint8 *labels)
{
  g_autofree guint8 *moved = carry (solver->base, word, labels);
  guint promise = 2 * word->len;

  for (guint i = 0; i < solver->syllabus->courses->len; i++) {
    const RubixCourse *course = &g_array_index (solver->syllabus->courses, RubixCourse, i);
    const RubixOrbit *orbit = &solver->base->orbits[course->orbit];

    for (guint point = orbit->first; point < orbit->first + orbit->n_points;
         point += orbit->n_sides)
      promise += moved[point] != solver->base->goal[point] ? MAX (course->cycle_length, 6) - 2 : 0;
  }
  return promise;
}

static void
add_starts (const Solver *solver, const GPtrArray *openings, const RubixScheme *goal,
            GArray *starts)
{
  g_autofree guint8 *labels = g_malloc (solver->base->n_points);

  rubix_part_read (solver->base, solver->request->state, goal->faces, labels);
  for (guint i = 0; i < openings->len && !g_cancellable_is_cancelled (solver->request->cancellable);
       i++) {
    g_autoptr (RubixWord) word = g_array_copy (openings->pdata[i]);
    g_autofree guint8 *opened = carry (solver->base, word, labels);

    if (rubix_core_sort (solver->syllabus->core, opened, word))
      g_array_append_vals (
          starts, &(Start){ g_array_ref (word), goal, estimate (solver, word, labels) }, 1);
  }
}

/* NULL unless it comes out shorter than @bound. */
static RubixSkeleton *
finish (const Solver *solver, const Start *start, guint bound)
{
  const GArray *courses = solver->syllabus->courses;
  const RubixEffort effort = { .window = WINDOW, .width = WIDTH, .bound = bound };
  g_autoptr (RubixSkeleton) skeleton = rubix_skeleton_new ();

  rubix_skeleton_append_word (skeleton, solver->base, start->word);
  for (guint i = 0; i < courses->len; i++) {
    const RubixCourse *course = &g_array_index (courses, RubixCourse, i);
    g_autoptr (RubixState) outcome = rubix_state_copy (solver->request->state);
    guint8 labels[RUBIX_HOP_STRIDE];

    if (bound == G_MAXUINT)
      rubix_request_report (
          solver->request, &(RubixProgress){ _ ("Placing the pieces"), (double) i / courses->len });
    rubix_skeleton_apply (skeleton, outcome);
    rubix_part_read (course->part, outcome, start->goal->faces, labels);
    if (!rubix_insert_macros (skeleton, course->part, labels, course->library, &effort,
                              solver->request->cancellable))
      return NULL;
  }
  return skeleton->len < bound ? g_steal_pointer (&skeleton) : NULL;
}

static const RubixSyllabus *
get_syllabus (RubixDossier *dossier, const RubixRequest *request)
{
  const RubixSyllabus *known = rubix_dossier_look_up (dossier, 0);
  RubixSyllabus *syllabus;

  if (known != NULL)
    return known;
  syllabus = rubix_syllabus_new (rubix_dossier_get_layout (dossier), request);
  return syllabus != NULL
             ? rubix_dossier_file (dossier, 0, syllabus, (GDestroyNotify) rubix_syllabus_free)
             : NULL;
}

gboolean
rubix_solve_solid (RubixDossier *dossier, const RubixRequest *request, const GArray *goals,
                   RubixSolution *solution)
{
  const Solver solver = { rubix_dossier_get_layout (dossier)->base, get_syllabus (dossier, request),
                          request };
  const guint n_finished = (guint) CLAMP (WORK / pow (solver.base->n_points, 2), 1, MAX_FINISHED);
  g_autoptr (GPtrArray) openings = NULL;
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (Start));
  g_autoptr (RubixSkeleton) best = NULL;
  g_autoptr (RubixAlgorithm) moves = NULL;

  g_array_set_clear_func (starts, start_clear);
  if (solver.syllabus == NULL)
    return FALSE;
  openings = rubix_list_openings (solver.base, request->state, request->cancellable);
  for (guint i = 0; i < goals->len; i++)
    add_starts (&solver, openings, &g_array_index (goals, RubixScheme, i), starts);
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
