/* Teaches a stage by looking at it as a whole, as a last layer is learned. */

#include <glib/gi18n.h>

#include "notation/parse.h"
#include "solve/lessons/lesson.h"
#include "solve/lessons/teach.h"

/* More than any table needs. A state that it was not made for, as with parity, would go on for
 * ever. */
#define MOST_STEPS 24

static RubixAim
get_aim (const RubixLesson *lesson, const RubixLineUps *line_ups)
{
  return (RubixAim){ lesson->facelets, &lesson->goal, line_ups };
}

/* The turns that line @row up, or NULL if the puzzle does not show it. */
static const RubixAlgorithm *
line_up (const RubixLesson *lesson, const RubixLineUps *line_ups, const RubixCase *row)
{
  const RubixMask look = rubix_mask_parse (lesson->facelets, row->look);
  g_autoptr (RubixAlgorithm) moves = NULL;
  RubixAim aim = get_aim (lesson, line_ups);
  RubixFit fit;

  if (row->look != NULL) {
    aim.goal = &look;
    return rubix_aim_line_up (&aim, lesson->state, &lesson->scheme);
  }
  moves = rubix_algorithm_parse (lesson->facelets->puzzle, row->moves, NULL);
  return rubix_aim_fit (&aim, moves, lesson->state, &lesson->scheme, &fit) ? fit.before : NULL;
}

/* The handiest grip in which @row can be lined up, or RUBIX_NONE. */
static guint
find_grip (const RubixLesson *lesson, const RubixLineUps *line_ups, RubixGripSet grips,
           const RubixCase *row)
{
  guint best = RUBIX_NONE;

  for (guint grip = 0; grip < lesson->facelets->grips->len; grip++)
    if ((grips >> grip & 1) != 0 &&
        (best == RUBIX_NONE ||
         rubix_lesson_rate_regrip (lesson, grip) < rubix_lesson_rate_regrip (lesson, best))) {
      g_auto (RubixLesson) trial = rubix_lesson_start_trial (lesson);

      rubix_lesson_bring_round (&trial, grip, "");
      best = line_up (&trial, line_ups, row) != NULL ? grip : best;
    }
  return best;
}

/* Lights what this stage adds to the earlier ones. */
static void
mark_stage (RubixLesson *lesson)
{
  guint facelets[RUBIX_MAX_FACELETS], n = 0;

  for (guint i = 0; i < lesson->facelets->n; i++)
    if (lesson->goal.faces[i] != lesson->done.faces[i] ||
        lesson->goal.twins[i] != lesson->done.twins[i])
      facelets[n++] = i;
  rubix_lesson_mark_places (lesson, facelets, n);
}

/* @turns line the case up for its usual moves. */
static gboolean
use_own_moves (RubixLesson *lesson, const RubixLineUps *line_ups, const RubixCase *row,
               const RubixAlgorithm *turns)
{
  g_autoptr (RubixAlgorithm) moves = rubix_lesson_dup_own_moves (lesson, row);
  const RubixAim aim = get_aim (lesson, line_ups);
  RubixFit fit;

  if (moves == NULL || !rubix_aim_fit (&aim, moves, lesson->state, &lesson->scheme, &fit))
    return FALSE;
  rubix_lesson_perform (lesson, fit.before);
  rubix_lesson_apply_own (lesson, row, moves, fit.before == turns);
  return TRUE;
}

static void
treat (RubixLesson *lesson, const RubixLineUps *line_ups, guint grip, const RubixCase *row)
{
  const RubixSight sight = rubix_lesson_get_sight (lesson);
  const char *cue = lesson->stage->regrip_cue;
  g_autofree char *purpose = rubix_sight_fill (
      &sight, cue != NULL ? _ (cue) : _ ("The next step needs the puzzle held another way."),
      RUBIX_NONE);
  const RubixAlgorithm *turns;
  guint piece = RUBIX_NONE;

  mark_stage (lesson);
  rubix_lesson_bring_round (lesson, grip, purpose);
  turns = line_up (lesson, line_ups, row);
  if (use_own_moves (lesson, line_ups, row, turns))
    return;
  if (row->piece != NULL) {
    const RubixFaceletMap map = rubix_facelets_follow (lesson->facelets, turns);

    piece =
        rubix_facelet_map_find_origin (&map, rubix_facelets_find (lesson->facelets, row->piece));
    rubix_lesson_mark_places (lesson, &piece, 1);
  }
  rubix_lesson_perform (lesson, turns);
  rubix_lesson_apply (lesson, row, NULL, piece);
}

static gboolean
finish (RubixLesson *lesson, const RubixLineUps *line_ups)
{
  const RubixAim aim = get_aim (lesson, line_ups);
  const RubixAlgorithm *turns = rubix_aim_line_up (&aim, lesson->state, &lesson->scheme);

  if (turns == NULL)
    return FALSE;
  mark_stage (lesson);
  rubix_lesson_perform (lesson, turns);
  rubix_lesson_explain (lesson, _ ("Line up the layers"),
                        _ ("The pieces are in the right order. Turn their layer until its colors "
                           "match the rest."),
                        _ ("Turning a layer keeps that order, so it places them all at once."));
  return TRUE;
}

gboolean
rubix_teach_cases (RubixLesson *lesson)
{
  const RubixGripSet grips = rubix_stage_list_grips (lesson->stage, lesson->facelets);
  g_auto (RubixLineUps) line_ups =
      rubix_line_ups_parse (lesson->facelets->puzzle, lesson->stage->line_ups);

  for (guint step = 0; step < MOST_STEPS; step++) {
    const RubixCase *row = lesson->stage->cases;
    guint grip = RUBIX_NONE;

    if (finish (lesson, &line_ups))
      return TRUE;
    while (row->moves != NULL && (grip = find_grip (lesson, &line_ups, grips, row)) == RUBIX_NONE)
      row++;
    if (grip == RUBIX_NONE)
      return FALSE;
    treat (lesson, &line_ups, grip, row);
  }
  return FALSE;
}
