#pragma once

/* What the teaching methods share: a cube to look at and turn, and the writing of steps. */

#include "base/rgb.h"
#include "engine/shapes/cuboid/cuboid.h"
#include "solve/lessons/recognition.h"
#include "solve/method.h"

/* An algorithm to learn by heart. Its name and its reason are to be translated. */
typedef struct {
  const char *name;
  const char *moves;
  const char *why;
} RubixNamedAlgorithm;

typedef struct {
  RubixSolution *solution; /* NULL in a trial */
  RubixRgb colors[RUBIX_CUBOID_N_FACES];
  const char *stage, *stage_title;
  guint bottom, top; /* the color to start on, and its opposite */
  RubixState *state;
  RubixMarks *marks;
  RubixAlgorithm *moves; /* of the step being written */
  guint n_turns;
  gboolean has_just_rotated; /* the last step turned the whole cube, so the next one must not */
  gboolean took_detour;      /* the lower layers were turned for that reason */
} RubixLesson;

RubixLesson rubix_lesson_begin (const RubixRequest *request, RubixSolution *solution);

/* A copy that writes no steps, on which to try something and count the turns. */
RubixLesson rubix_lesson_start_trial (const RubixLesson *self);
void rubix_lesson_clear (RubixLesson *self);

typedef struct {
  const char *name;
  const char *title; /* to be translated */
  void (*teach) (RubixLesson *lesson);
} RubixLessonStage;

/* Turns the whole cube so that @face is at the bottom, as part of the step being written. */
void rubix_lesson_put_down (RubixLesson *self, char face);

/* Puts @face at the bottom and goes through @stages, which end with a NULL name. */
void rubix_lesson_teach (RubixLesson *self, char face, const RubixLessonStage *stages);

/* Marks the pieces of @pattern and the centers, or with NULL everything, from the start of this
 * step until the next call. */
void rubix_lesson_mark (RubixLesson *self, const char *pattern);
void rubix_lesson_perform (RubixLesson *self, const RubixAlgorithm *moves);
void rubix_lesson_turn (RubixLesson *self, const char *moves);

/* Turns the top layer by 0 to 3 quarters. */
void rubix_lesson_turn_top (RubixLesson *self, guint quarters);

/* Ends the step, unless it has no moves. @cue says how to recognize the situation, and @why why the
 * moves work. */
void rubix_lesson_explain (RubixLesson *self, const char *title, const char *cue, const char *why);

/* Makes the moves of @algorithm, and ends the step. */
void rubix_lesson_apply (RubixLesson *self, const char *title, const char *cue,
                         const RubixNamedAlgorithm *algorithm);

/* Ends a step that turned the whole cube, for the sake of @purpose. */
void rubix_lesson_explain_rotation (RubixLesson *self, const char *purpose);

/* A step that carries all below the top layer round by @quarters of y, for the sake of @purpose.
 * It turns the whole cube, unless the last step did: then it leaves the top layer behind. */
void rubix_lesson_bring_round (RubixLesson *self, guint quarters, const char *purpose);

/* "the white and green edge", and the same with where it is. */
char *rubix_lesson_name_piece (const RubixLesson *self, const char *place);
char *rubix_lesson_point_out (const RubixLesson *self, const char *place);

/* What to do with one piece: an algorithm, or else plain turns with a reason. The words are to be
 * translated. {piece} in the title is its name. In the cue, {color} is its first color as a noun,
 * and {sticker} or {Sticker} is "its white sticker". */
typedef struct {
  const char *title, *cue;
  const RubixNamedAlgorithm *algorithm;
  const char *turns, *why;
} RubixAdvice;

/* Points out the piece at @place, turns the top by @quarters and follows @advice. */
void rubix_lesson_advise (RubixLesson *self, const char *place, guint quarters,
                          const RubixAdvice *advice);

/* A case of the last layer, which is turned until @pattern shows the top color. */
typedef struct {
  const char *pattern;
  const char *title, *cue; /* to be translated; {color} is that color, as a noun */
  const RubixNamedAlgorithm *algorithm;
} RubixCase;

/* Treats the first of @cases that can be made to match, again and again until @goal shows the top
 * color. */
void rubix_lesson_orient (RubixLesson *self, const char *goal, const RubixCase *cases);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixLesson, rubix_lesson_clear)
