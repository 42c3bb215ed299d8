/* A solve is replayed once, and after each move every way of holding the cube is tried against the
 * stages' goals. So rotations, wide turns and the choice of color need no care. */

#include "solve/review/review.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "solve/registry.h"
#include "solve/review/cross.h"
#include "solve/review/met-cases.h"
#include "theory/cubies.h"

#define N_STAGES 4
#define N_COLORS RUBIX_CUBOID_N_FACES
#define NEVER G_MAXUINT

/* More turns than this in the first stage, with hardly any after it, were no human method's. */
#define LONGEST_CROSS 8

/* In moves. A cross that comes with two pairs may follow a block by that much. */
#define NEARLY_AT_ONCE 2

/* A method's stages, built with two colors at the bottom and on the left. */
typedef struct {
  const char *method;
  const RubixCourse *course;
  guint bottom, left;
  guint ends[N_STAGES]; /* after how many moves each was first done */
} Reading;

static const RubixCourse *
find_course (const RubixPuzzle *puzzle, const char *method)
{
  return rubix_method_find (puzzle, method, NULL)->course;
}

static void
note_progress (Reading readings[N_COLORS * N_COLORS], const RubixState *state, guint n_moves)
{
  g_autoptr (GArray) outsets = rubix_course_survey (readings->course, state);

  for (guint i = 0; i < outsets->len; i++) {
    const RubixOutset *outset = &g_array_index (outsets, RubixOutset, i);
    Reading *reading =
        &readings[N_COLORS * rubix_scheme_find_color (&outset->scheme, RUBIX_CUBOID_D) +
                  rubix_scheme_find_color (&outset->scheme, RUBIX_CUBOID_L)];

    for (guint stage = 0; stage < outset->n_stages; stage++)
      reading->ends[stage] = MIN (reading->ends[stage], n_moves);
  }
}

/* A cross or a block can come about by chance, so the second stage counts first. */
static gboolean
is_likelier (const Reading *a, const Reading *b)
{
  static const guint order[N_STAGES] = { 1, 2, 0, 3 };

  for (guint i = 0; i < N_STAGES; i++)
    if (a->ends[order[i]] != b->ends[order[i]])
      return a->ends[order[i]] < b->ends[order[i]];
  return FALSE;
}

static Reading
read_solve (const char *method, const RubixState *start, const RubixAlgorithm *moves)
{
  const RubixCourse *course = find_course (rubix_state_get_puzzle (start), method);
  g_autoptr (RubixState) state = rubix_state_copy (start);
  Reading readings[N_COLORS * N_COLORS];
  const Reading *best = readings;

  for (guint i = 0; i < G_N_ELEMENTS (readings); i++)
    readings[i] =
        (Reading){ method, course, i / N_COLORS, i % N_COLORS, { NEVER, NEVER, NEVER, NEVER } };
  note_progress (readings, state, 0);
  for (guint i = 0; i < rubix_algorithm_get_length (moves); i++) {
    rubix_state_turn (state, rubix_algorithm_get_move (moves, i));
    note_progress (readings, state, i + 1);
  }
  for (guint i = 0; i < G_N_ELEMENTS (readings); i++)
    best = is_likelier (&readings[i], best) ? &readings[i] : best;
  return *best;
}

static gboolean
is_well_before (guint end, guint other)
{
  return end < other && other - end > NEARLY_AT_ONCE;
}

/* Roux has one block before it has a cross, and both before it has the first two layers. Luck can
 * spoil either sign, but hardly both. */
static gboolean
is_roux (const Reading *cfop, const Reading *roux)
{
  return is_well_before (roux->ends[0], cfop->ends[0]) ||
         is_well_before (roux->ends[1], cfop->ends[1]);
}

static Reading
choose_reading (const char *method, const RubixState *start, const RubixAlgorithm *moves)
{
  const Reading first = read_solve (method != NULL ? method : "cfop", start, moves);
  const Reading roux = method == NULL ? read_solve ("roux", start, moves) : first;

  return method == NULL && is_roux (&first, &roux) ? roux : first;
}

static void
stage_clear (gpointer data)
{
  RubixReviewedStage *stage = data;

  rubix_algorithm_free (stage->moves);
  g_clear_pointer (&stage->cases, g_ptr_array_unref);
}

/* Rotations after the last turn of a solve belong to its last stage. */
static guint
find_end (const Reading *reading, guint stage, const RubixAlgorithm *moves,
          const RubixPuzzle *puzzle)
{
  const guint length = rubix_algorithm_get_length (moves);

  return stage == N_STAGES - 1 &&
                 rubix_algorithm_count_turns (moves, puzzle, reading->ends[stage]) ==
                     rubix_algorithm_count_turns (moves, puzzle, length)
             ? length
             : reading->ends[stage];
}

static void
add_stages (RubixReview *self, const Reading *reading, const RubixState *start,
            const RubixAlgorithm *moves)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (start);
  g_autoptr (RubixState) state = rubix_state_copy (start);
  guint next = 0;

  for (guint i = 0; i < N_STAGES && reading->ends[i] != NEVER; i++) {
    const guint end = find_end (reading, i, moves, puzzle);
    RubixReviewedStage stage = { reading->course->stages[i], rubix_algorithm_new (), next };

    for (; next < end; next++)
      rubix_algorithm_append (stage.moves, rubix_algorithm_get_move (moves, next));
    stage.n_turns = rubix_algorithm_count_turns (stage.moves, puzzle, G_MAXUINT);
    rubix_algorithm_apply (stage.moves, state);
    g_array_append_val (self->stages, stage);
  }
  self->n_left_over = rubix_algorithm_get_length (moves) - next;
  rubix_algorithm_seek (moves, state, next, rubix_algorithm_get_length (moves));
  self->is_solved = rubix_state_is_solved (state);
}

static gboolean
follows_method (const RubixReview *self)
{
  guint n_later = 0;

  for (guint i = 1; i < self->stages->len; i++)
    n_later += g_array_index (self->stages, RubixReviewedStage, i).n_turns;
  return self->stages->len < N_STAGES || n_later > LONGEST_CROSS / 2 ||
         g_array_index (self->stages, RubixReviewedStage, 0).n_turns <= LONGEST_CROSS;
}

static void
add_cases (RubixReview *self, const RubixState *start)
{
  const RubixCourse *course = find_course (rubix_state_get_puzzle (start), self->method);
  g_autoptr (RubixState) state = rubix_state_copy (start);

  for (guint i = 0; i < self->stages->len; i++) {
    RubixReviewedStage *stage = &g_array_index (self->stages, RubixReviewedStage, i);

    stage->cases = rubix_list_met_cases (course, i, self->color, state, stage->moves);
    rubix_algorithm_apply (stage->moves, state);
  }
}

static RubixAlgorithm *
find_cross (const RubixState *start, guint color)
{
  g_autoptr (RubixSolution) cross =
      rubix_cross_find (&(RubixRequest){ start, .first_color = color, .threads = 1 });

  return rubix_algorithm_copy (rubix_solution_get_moves (cross));
}

static void
find_crosses (RubixReview *self, const RubixState *start)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (start);

  self->cross = find_cross (start, self->color);
  self->best_color = self->color;
  self->best_cross = rubix_algorithm_copy (self->cross);
  for (guint color = 0; color < N_COLORS; color++) {
    g_autoptr (RubixAlgorithm) cross = find_cross (start, color);

    if (rubix_algorithm_count_turns (cross, puzzle, G_MAXUINT) <
        rubix_algorithm_count_turns (self->best_cross, puzzle, G_MAXUINT)) {
      rubix_algorithm_free (self->best_cross);
      self->best_cross = g_steal_pointer (&cross);
      self->best_color = color;
    }
  }
}

static gboolean
check_request (const RubixState *start, const RubixAlgorithm *moves, const char *method,
               GError **error)
{
  g_autofree char *quoted = rubix_text_excerpt (method != NULL ? method : "", -1);

  if (!rubix_cubies_apply_to (rubix_state_get_puzzle (start)))
    return rubix_refuse (error, RUBIX_ERROR_METHOD,
                         _ ("Only a solve of the 3×3×3 can be reviewed"));
  if (method != NULL && !g_str_equal (method, "cfop") && !g_str_equal (method, "roux"))
    return rubix_refuse (error, RUBIX_ERROR_METHOD,
                         _ ("A solve is reviewed by cfop or roux, not by “%s”"), quoted);
  if (rubix_algorithm_get_length (moves) > RUBIX_REVIEW_MAX_MOVES)
    return rubix_refuse (error, RUBIX_ERROR_LIMIT,
                         _ ("A solve of more than %d moves is too long to review"),
                         RUBIX_REVIEW_MAX_MOVES);
  return rubix_state_check_solvable (start, error);
}

RubixReview *
rubix_review_new_brief (const RubixState *start, const RubixAlgorithm *moves, const char *method,
                        GError **error)
{
  RubixReview *self;
  Reading reading;

  if (!check_request (start, moves, method, error))
    return NULL;
  reading = choose_reading (method, start, moves);
  self = g_new0 (RubixReview, 1);
  self->method = g_intern_string (reading.method);
  self->color = reading.bottom;
  self->stages = g_array_new (FALSE, FALSE, sizeof (RubixReviewedStage));
  g_array_set_clear_func (self->stages, stage_clear);
  add_stages (self, &reading, start, moves);
  self->follows_method = follows_method (self);
  return self;
}

RubixReview *
rubix_review_new (const RubixState *start, const RubixAlgorithm *moves, const char *method,
                  GError **error)
{
  RubixReview *self = rubix_review_new_brief (start, moves, method, error);

  if (self != NULL) {
    add_cases (self, start);
    find_crosses (self, start);
  }
  return self;
}

void
rubix_review_free (RubixReview *self)
{
  g_array_unref (self->stages);
  g_clear_pointer (&self->cross, rubix_algorithm_free);
  g_clear_pointer (&self->best_cross, rubix_algorithm_free);
  g_free (self);
}
