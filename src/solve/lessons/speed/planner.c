/* A beam search over whole steps. Plans that have come equally far compete, and only the best few
 * of them are taken further. The usual lesson is one narrow search for each stage. With time, ever
 * wider searches go from the start to the solved cube. */

#include "solve/lessons/speed/planner.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "engine/shapes/cuboid/cuboid.h"
#include "notation/effort.h"
#include "solve/lessons/speed/choice.h"

#define USUAL_WIDTH 8
#define USUAL_WAYS 4

/* A wider search would take hundreds of megabytes. */
#define GREATEST_WIDTH 8192

/* How long a length is tried for, if the request has no time. */
#define PATIENCE_MS 10000

/* In the units of rubix_algorithm_rate_effort(). */
#define REGRIP_EFFORT 25

/* The steps so far, as the last one and the plan before it. It is reference-counted. */
typedef struct Plan {
  struct Plan *earlier;
  const RubixOutset *outset; /* of a plan with no steps, if it starts the lesson */
  RubixChoice choice;

  RubixLesson trial; /* after the steps, in the stage that is next */
  guint stage, progress, n_turns, effort;
} Plan;

typedef struct {
  const RubixStage *const *stages;
  guint n_stages;
  RubixOutlook outlook;
  guint width;
} Planner;

static const RubixSpeedStage *
get_stage (const Planner *self, guint stage)
{
  return (const RubixSpeedStage *) self->stages[stage];
}

static void plan_unref (gpointer plan);

static void
plan_clear (gpointer data)
{
  Plan *plan = data;

  g_clear_pointer (&plan->earlier, plan_unref);
  rubix_choice_clear (&plan->choice);
  rubix_lesson_clear (&plan->trial);
}

static void
plan_unref (gpointer plan)
{
  g_rc_box_release_full (plan, plan_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Plan, plan_unref)

/* Passes over the stages that are done. */
static Plan *
measure_progress (const Planner *self, Plan *plan)
{
  while (plan->stage < self->n_stages && rubix_lesson_has_reached_goal (&plan->trial))
    if (++plan->stage < self->n_stages)
      rubix_lesson_begin_stage (&plan->trial, self->stages[plan->stage]);
  plan->progress = plan->stage * RUBIX_MAX_PARTS;
  if (plan->stage < self->n_stages && get_stage (self, plan->stage)->count_parts != NULL)
    plan->progress += get_stage (self, plan->stage)->count_parts (&plan->trial);
  return plan;
}

static Plan *
begin_plan (const Planner *self, const RubixOutset *outset)
{
  Plan *plan = g_rc_box_new0 (Plan);
  const RubixGrip *grip;

  plan->outset = outset;
  plan->trial = rubix_outset_begin_lesson (outset, self->outlook.budget.request, NULL);
  grip = rubix_facelets_get_grip (plan->trial.facelets, outset->grip);
  plan->effort = REGRIP_EFFORT * rubix_algorithm_get_length (grip->rotations);
  rubix_lesson_begin_stage (&plan->trial, self->stages[0]);
  return measure_progress (self, plan);
}

/* Takes over what @choice holds. */
static Plan *
extend_plan (const Planner *self, Plan *earlier, const RubixChoice *choice)
{
  const RubixPuzzle *puzzle = rubix_lesson_get_puzzle (&earlier->trial);
  Plan *plan = g_rc_box_new (Plan);

  *plan = (Plan){
    .earlier = g_rc_box_acquire (earlier),
    .choice = *choice,
    .trial = rubix_lesson_start_trial (&earlier->trial),
    .stage = earlier->stage,
    .n_turns = earlier->n_turns + rubix_algorithm_count_turns (choice->moves, puzzle, G_MAXUINT),
    .effort = earlier->effort + rubix_algorithm_rate_effort (choice->moves, puzzle),
  };
  if (choice->regrip != NULL) {
    rubix_lesson_rotate (&plan->trial, choice->regrip, "");
    plan->effort += REGRIP_EFFORT;
  }
  rubix_lesson_perform (&plan->trial, choice->moves);
  return measure_progress (self, plan);
}

static int
compare_efforts (gconstpointer a, gconstpointer b)
{
  return (int) (*(Plan *const *) a)->effort - (int) (*(Plan *const *) b)->effort;
}

static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  const Plan *first = *(Plan *const *) a, *second = *(Plan *const *) b;

  if (first->n_turns != second->n_turns)
    return (int) first->n_turns - (int) second->n_turns;
  if (first->progress != second->progress)
    return (int) second->progress - (int) first->progress;
  return compare_efforts (a, b);
}

/* Of plans that are equally long and end in the same state, the first will do. */
static gboolean
repeats (const GPtrArray *kept, const Plan *plan)
{
  for (guint i = kept->len; i-- > 0 && kept->len - i <= USUAL_WIDTH;) {
    const Plan *other = kept->pdata[i];

    if (rubix_state_equal (other->trial.state, plan->trial.state) &&
        memcmp (&other->trial.scheme, &plan->trial.scheme, sizeof (RubixScheme)) == 0)
      return TRUE;
  }
  return FALSE;
}

static void
keep_best (GPtrArray **plans, GCompareFunc compare, guint width)
{
  g_autoptr (GPtrArray) all = *plans;

  *plans = g_ptr_array_new_with_free_func (plan_unref);
  g_ptr_array_sort (all, compare);
  for (guint i = 0; i < all->len && (*plans)->len < width; i++)
    if (!repeats (*plans, all->pdata[i]))
      g_ptr_array_add (*plans, g_rc_box_acquire (all->pdata[i]));
}

/* The plans that compete, by their progress. The last holds all that have come far enough. */
typedef struct {
  GPtrArray *ranks[G_N_ELEMENTS (((RubixCourse *) NULL)->stages) * RUBIX_MAX_PARTS];
  guint last;
  GCompareFunc compare;
} Beam;

static void
branch_out (const Planner *self, Beam *beam, Plan *plan, const RubixOutlook *outlook)
{
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (RubixChoice));

  get_stage (self, plan->stage)->list_choices (&plan->trial, outlook, choices);
  for (guint i = 0; i < choices->len; i++) {
    Plan *longer = extend_plan (self, plan, &g_array_index (choices, RubixChoice, i));
    GPtrArray **rank = &beam->ranks[MIN (longer->progress, beam->last)];

    g_ptr_array_add (*rank, longer);
    if ((*rank)->len > 2 * self->width)
      keep_best (rank, beam->compare, self->width);
  }
}

/* The best plan that goes on from one of @starts through stage @last. NULL if the budget is spent
 * before there is any. */
static Plan *
search (const Planner *self, const GPtrArray *starts, guint last)
{
  const gboolean by_ease = get_stage (self, last)->prefers_ease && !self->outlook.is_farsighted;
  Beam beam = { .last = (last + 1) * RUBIX_MAX_PARTS,
                .compare = by_ease ? compare_efforts : compare_lengths };
  RubixOutlook opening = self->outlook;
  Plan *best = NULL;

  /* The first steps must fill the beam on their own. */
  if (opening.is_farsighted)
    opening.n_ways = MAX (opening.n_ways, self->width / starts->len);
  for (guint i = 0; i <= beam.last; i++)
    beam.ranks[i] = g_ptr_array_new_with_free_func (plan_unref);
  for (guint i = 0; i < starts->len && !rubix_budget_is_spent (&self->outlook.budget); i++)
    branch_out (self, &beam, starts->pdata[i], &opening);
  for (guint i = 0; i <= beam.last; i++) {
    keep_best (&beam.ranks[i], beam.compare, self->width);
    if (i == beam.last && beam.ranks[i]->len > 0)
      best = g_rc_box_acquire (beam.ranks[i]->pdata[0]);
    for (guint j = 0;
         i < beam.last && j < beam.ranks[i]->len && !rubix_budget_is_spent (&self->outlook.budget);
         j++)
      branch_out (self, &beam, beam.ranks[i]->pdata[j], &self->outlook);
    g_ptr_array_unref (beam.ranks[i]);
  }
  return best;
}

/* All of @starts are in the same stage. */
static Plan *
plan_by_stages (const Planner *self, GPtrArray *starts)
{
  g_autoptr (GPtrArray) plans = g_ptr_array_ref (starts);

  while (((Plan *) plans->pdata[0])->stage < self->n_stages) {
    g_autoptr (Plan) best = search (self, plans, ((Plan *) plans->pdata[0])->stage);

    if (best == NULL || rubix_budget_is_spent (&self->outlook.budget))
      return NULL;
    g_ptr_array_unref (plans);
    plans = g_ptr_array_new_with_free_func (plan_unref);
    g_ptr_array_add (plans, g_steal_pointer (&best));
  }
  return g_rc_box_acquire (plans->pdata[0]);
}

static gboolean
wants_shorter (const RubixRequest *request, const Plan *plan)
{
  if (plan->earlier == NULL)
    return FALSE;
  return request->bounded ? plan->n_turns > request->max_length : request->time_ms > 0;
}

static void
shorten (Planner *self, const GPtrArray *starts, gint64 start_time, Plan **best)
{
  const RubixRequest *request = self->outlook.budget.request;
  const gint64 time =
      (request->time_ms > 0 ? request->time_ms : PATIENCE_MS) * G_TIME_SPAN_MILLISECOND;

  self->outlook.budget.deadline = start_time + time;
  self->outlook.is_farsighted = TRUE;
  for (; self->width <= GREATEST_WIDTH && wants_shorter (request, *best) &&
         !rubix_budget_is_spent (&self->outlook.budget);
       self->width *= 2) {
    const double fraction = (double) (g_get_monotonic_time () - start_time) / (double) time;
    g_autoptr (Plan) plan = NULL;

    rubix_request_report (
        request, &(RubixProgress){ _ ("Looking for a shorter solution"), MIN (fraction, 1) });
    self->outlook.n_ways = g_bit_storage (self->width);
    plan = search (self, starts, self->n_stages - 1);
    if (plan != NULL && plan->n_turns < (*best)->n_turns) {
      plan_unref (*best);
      *best = g_steal_pointer (&plan);
    }
  }
}

static void
write_plan (const Planner *self, const Plan *plan, RubixLesson *lesson, guint *stage)
{
  if (plan->earlier == NULL)
    return;
  write_plan (self, plan->earlier, lesson, stage);
  while (*stage < plan->earlier->stage)
    rubix_lesson_begin_stage (lesson, self->stages[++*stage]);
  get_stage (self, *stage)->write (lesson, &plan->choice);
}

static Planner
make_planner (const RubixStage *const *stages, guint n_stages, const RubixRequest *request)
{
  return (Planner){ stages, n_stages, { { request, G_MAXINT64, 1 }, USUAL_WAYS }, USUAL_WIDTH };
}

gboolean
rubix_plan_stage (RubixLesson *lesson)
{
  const Planner self = make_planner (&lesson->stage, 1, lesson->request);
  g_autoptr (GPtrArray) starts = g_ptr_array_new_with_free_func (plan_unref);
  Plan *start = g_rc_box_new0 (Plan);
  g_autoptr (Plan) plan = NULL;

  start->trial = rubix_lesson_start_trial (lesson);
  g_ptr_array_add (starts, measure_progress (&self, start));
  plan = plan_by_stages (&self, starts);
  if (plan != NULL)
    write_plan (&self, plan, lesson, &(guint){ 0 });
  return plan != NULL;
}

/* The lesson goes on from whatever step is done. Until one is, any outset may be the best. But only
 * work that is done is worth a second rotation, and where centers settle the colors, one grip for
 * each color at the bottom is as good as four. */
static GPtrArray *
list_starts (const Planner *self, const GArray *outsets)
{
  const RubixOutset *first = &g_array_index (outsets, RubixOutset, 0);
  GPtrArray *starts = g_ptr_array_new_with_free_func (plan_unref);
  guint progress = 0, seen = 0;

  for (guint i = 0; i < (first->n_stages > 0 ? 1 : outsets->len); i++) {
    g_autoptr (Plan) plan = begin_plan (self, &first[i]);
    const guint bottom = 1U << rubix_lesson_get_face_color (&plan->trial, RUBIX_CUBOID_D);

    if (plan->progress > progress) {
      progress = plan->progress;
      g_ptr_array_set_size (starts, 0);
    }
    if (plan->progress < progress || (plan->effort > REGRIP_EFFORT && progress == 0) ||
        (first->course->anchor == NULL && (seen & bottom) != 0))
      continue;
    g_ptr_array_add (starts, g_steal_pointer (&plan));
    seen |= bottom;
  }
  return starts;
}

static const RubixOutset *
find_outset (const Plan *plan)
{
  while (plan->earlier != NULL)
    plan = plan->earlier;
  return plan->outset;
}

gboolean
rubix_plan_course (const RubixCourse *course, const RubixRequest *request, RubixSolution *solution,
                   GError **error)
{
  const gint64 start_time = g_get_monotonic_time ();
  Planner self = make_planner (course->stages, rubix_course_count_stages (course), request);
  g_autoptr (GArray) outsets =
      rubix_course_list_outsets (course, request->state, request->first_color);
  g_autoptr (GPtrArray) starts = list_starts (&self, outsets);
  g_autoptr (Plan) plan = plan_by_stages (&self, starts);
  RubixLesson lesson;

  if (plan != NULL)
    shorten (&self, starts, start_time, &plan);
  if (g_cancellable_set_error_if_cancelled (request->cancellable, error))
    return FALSE;
  if (plan == NULL)
    return rubix_refuse (error, RUBIX_ERROR_INTERNAL, _ ("This method has no step for this state"));
  lesson = rubix_outset_begin_lesson (find_outset (plan), request, solution);
  rubix_lesson_begin_stage (&lesson, course->stages[0]);
  write_plan (&self, plan, &lesson, &(guint){ 0 });
  rubix_lesson_clear (&lesson);
  return TRUE;
}
