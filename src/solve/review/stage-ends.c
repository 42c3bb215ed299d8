/* After each move, every way of holding the puzzle is tried against the stages' goals. */

#include "solve/review/stage-ends.h"

#include "solve/registry.h"
#include "solve/review/review.h"
#include "theory/cubies.h"

/* Moves that finish the first stage and the last within this many turns follow no course. */
#define NEARLY_AT_ONCE 4

/* Nor do those that finish this many stages at a time, on average. */
#define MOST_AT_ONCE 3

/* A last half turn of the top, made in quarters. */
#define LONGEST_LINE_UP 2

static RubixStageEnds
begin (const RubixCourse *course)
{
  RubixStageEnds self = { course };

  for (guint i = 0; i < G_N_ELEMENTS (self.ends); i++)
    self.ends[i] = RUBIX_STAGE_UNFINISHED;
  return self;
}

static RubixStageEnds
review (const RubixState *start, const RubixAlgorithm *moves, const char *method)
{
  g_autoptr (RubixReview) brief = rubix_review_new_brief (start, moves, method, NULL);
  RubixStageEnds self;

  if (brief == NULL || !brief->follows_method || brief->stages->len == 0)
    return begin (NULL);
  self = begin (rubix_method_find (rubix_state_get_puzzle (start), brief->method, NULL)->course);
  for (guint i = 0; i < brief->stages->len; i++) {
    const RubixReviewedStage *stage = &g_array_index (brief->stages, RubixReviewedStage, i);

    self.ends[i] = stage->start + rubix_algorithm_get_length (stage->moves);
  }
  return self;
}

/* A CFOP solve whose cross was broken and mended has both of Roux's blocks early, but not its last
 * stage. */
static RubixStageEnds
review_by_best (const RubixState *start, const RubixAlgorithm *moves)
{
  const RubixStageEnds self = review (start, moves, NULL);
  const guint last =
      self.course != NULL ? rubix_course_find_stage (self.course, "lse") : RUBIX_NONE;

  return last != RUBIX_NONE && self.ends[last] != RUBIX_STAGE_UNFINISHED &&
                 self.ends[last] - self.ends[last - 1] <= LONGEST_LINE_UP
             ? review (start, moves, "cfop")
             : self;
}

static void
note_progress (RubixStageEnds by_color[RUBIX_MAX_FACES], const RubixState *state, guint n_moves)
{
  g_autoptr (RubixFacelets) facelets = rubix_facelets_get (rubix_state_get_puzzle (state));
  g_autoptr (GArray) outsets = rubix_course_survey (by_color->course, state);
  const guint bottom = rubix_facelets_get_bottom (facelets);

  for (guint i = 0; i < outsets->len; i++) {
    const RubixOutset *outset = &g_array_index (outsets, RubixOutset, i);
    guint *ends = by_color[rubix_scheme_find_color (&outset->scheme, bottom)].ends;

    for (guint stage = 0; stage < outset->n_stages; stage++)
      ends[stage] = MIN (ends[stage], n_moves);
  }
}

static guint64
add_up (const RubixStageEnds *self)
{
  guint64 sum = 0;

  for (guint i = 0; i < G_N_ELEMENTS (self->ends); i++)
    sum += self->ends[i];
  return sum;
}

/* The color that was started on is the one whose stages end soonest. */
static RubixStageEnds
follow (const RubixCourse *course, const RubixState *start, const RubixAlgorithm *moves)
{
  g_autoptr (RubixState) state = rubix_state_copy (start);
  RubixStageEnds by_color[RUBIX_MAX_FACES];
  const RubixStageEnds *best = by_color;

  for (guint i = 0; i < G_N_ELEMENTS (by_color); i++)
    by_color[i] = begin (course);
  note_progress (by_color, state, 0);
  for (guint i = 0; i < rubix_algorithm_get_length (moves); i++) {
    rubix_state_turn (state, rubix_algorithm_get_move (moves, i));
    note_progress (by_color, state, i + 1);
  }
  for (guint i = 0; i < G_N_ELEMENTS (by_color); i++)
    best = add_up (&by_color[i]) < add_up (best) ? &by_color[i] : best;
  return *best;
}

static guint
count_distinct (const RubixStageEnds *self)
{
  guint n = 0;

  for (guint i = 0; i < G_N_ELEMENTS (self->ends) && self->ends[i] != RUBIX_STAGE_UNFINISHED; i++)
    n += self->ends[i] > (i > 0 ? self->ends[i - 1] : 0);
  return n;
}

static gboolean
is_followed (const RubixStageEnds *self, const RubixAlgorithm *moves, const RubixPuzzle *puzzle)
{
  const guint n_stages = rubix_course_count_stages (self->course);
  const guint last = self->ends[n_stages - 1];

  return rubix_algorithm_count_turns (moves, puzzle, self->ends[0]) + NEARLY_AT_ONCE <
             rubix_algorithm_count_turns (moves, puzzle, last) &&
         (last == RUBIX_STAGE_UNFINISHED || MOST_AT_ONCE * count_distinct (self) > n_stages);
}

RubixStageEnds
rubix_stage_ends_find (const RubixState *start, const RubixAlgorithm *moves)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (start);
  g_auto (GStrv) names = rubix_method_list (puzzle);
  RubixStageEnds best = begin (NULL);

  if (rubix_algorithm_get_length (moves) > RUBIX_REVIEW_MAX_MOVES)
    return best;
  if (rubix_cubies_apply_to (puzzle))
    return review_by_best (start, moves);
  for (char **name = names; *name != NULL; name++) {
    const RubixMethod *method = rubix_method_find (puzzle, *name, NULL);
    const RubixStageEnds self =
        method->course != NULL ? follow (method->course, start, moves) : begin (NULL);

    if (self.course != NULL && is_followed (&self, moves, puzzle) &&
        count_distinct (&self) > count_distinct (&best))
      best = self;
  }
  return best;
}
