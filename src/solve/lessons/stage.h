#pragma once

/* A stage is one goal of a human method, and the way to it. */

#include "solve/lessons/case.h"
#include "solve/lessons/piece-words.h"

typedef struct RubixLesson RubixLesson;

/* Writes the steps that reach the goal of the lesson's stage, which is not met yet. Returns FALSE
 * if it finds no way, or is canceled. */
typedef gboolean RubixTeachFunc (RubixLesson *lesson);

/* The words are to be translated. */
typedef struct {
  const char *name; /* for scripts */
  const char *title;
  const char *idea; /* for the course: what is built, and how, in two or three sentences */
  const char *goal; /* a mask, which adds to those of the earlier stages; NULL for solved */

  RubixTeachFunc *teach; /* one from teach.h, or its own */
  const RubixCase *cases;
  const char *line_ups; /* the layers that may turn to line a case up: "U" */
  const char *regrips;  /* the rotations that may come before that: "y" */

  /* Optional: a layer that may have the stage's pieces in order, and need only turning: "D". */
  const char *loose_layer;

  /* Optional: why to regrip; how to hold the puzzle, where its centers do not tell; and a further
   * test for what a mask cannot say. */
  const char *regrip_cue, *hold;
  gboolean (*is_done) (const RubixSight *sight);
} RubixStage;

/* Adds its goal to that of the stages before it. */
void rubix_stage_add_goal (const RubixStage *self, const RubixFacelets *facelets, RubixMask *goal);

/* @goal is what that has left. */
gboolean rubix_stage_is_done (const RubixStage *self, const RubixMask *goal,
                              const RubixSight *sight);

/* The grips that its regrips lead to. */
RubixGripSet rubix_stage_list_grips (const RubixStage *self, const RubixFacelets *facelets);
