#include "solve/lessons/stage.h"

#include "notation/parse.h"

void
rubix_stage_add_goal (const RubixStage *self, const RubixFacelets *facelets, RubixMask *goal)
{
  if (self->goal != NULL) {
    rubix_mask_add (goal, facelets, self->goal);
    return;
  }
  *goal = rubix_mask_parse (facelets, NULL);
  for (guint i = 0; i < facelets->n; i++)
    goal->faces[i] = 1U << facelets->all[i].face;
}

gboolean
rubix_stage_is_done (const RubixStage *self, const RubixMask *goal, const RubixSight *sight)
{
  return rubix_mask_matches (goal, sight->facelets, sight->state, sight->scheme) &&
         (self->is_done == NULL || self->is_done (sight));
}

RubixGripSet
rubix_stage_list_grips (const RubixStage *self, const RubixFacelets *facelets)
{
  g_autoptr (RubixAlgorithm) rotations =
      rubix_algorithm_parse (facelets->puzzle, self->regrips != NULL ? self->regrips : "", NULL);

  return rubix_facelets_span_grips (facelets, rotations);
}
