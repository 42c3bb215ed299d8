#pragma once

/* What the teaching methods share: a cube to look at and turn, and the writing of steps.
 *
 * A place is named by its faces, as in "UFR", and a sticker by putting its own face first, so that
 * "FUR" is the front of that corner. A pattern is stickers or places with spaces between them. */

#include "engine/shapes/cuboid/cuboid.h"
#include "solve/method.h"

typedef char RubixPlaceName[4];

/* Something to learn by heart. The words are to be translated. */
typedef struct {
  const char *name;
  const char *moves;
  const char *why;
} RubixNamedAlgorithm;

typedef struct {
  RubixSolution *solution; /* NULL while rehearsing */
  const char *color_names[RUBIX_CUBOID_N_FACES];
  const char *stage, *stage_title;
  guint bottom, top; /* the color to start on, and its opposite */
  RubixState *state;
  RubixMarks *marks;
  RubixAlgorithm *moves; /* of the step being written */
  guint n_turns;
} RubixLesson;

RubixLesson rubix_lesson_begin (const RubixRequest *request, RubixSolution *solution);

/* A copy on which to try something and count the turns. */
RubixLesson rubix_lesson_rehearse (const RubixLesson *self);
void rubix_lesson_clear (RubixLesson *self);

typedef struct {
  const char *name;
  const char *title; /* to be translated */
  void (*teach) (RubixLesson *lesson);
} RubixLessonStage;

/* Puts @face at the bottom and goes through @stages, which end with a NULL name. */
void rubix_lesson_teach (RubixLesson *self, char face, const RubixLessonStage *stages);

/* Looking. */

guint rubix_lesson_get_color (const RubixLesson *self, const char *sticker);

/* Where the piece with these colors is: @place receives the face that shows each. */
void rubix_lesson_find (const RubixLesson *self, const guint *colors, guint n_colors,
                        RubixPlaceName place);

/* Whether the stickers of @pattern all show @color, or with RUBIX_NONE any one color. */
gboolean rubix_lesson_shows (const RubixLesson *self, const char *pattern, guint color);

/* The fewest quarter turns of U or y after which that would be so, or RUBIX_NONE. */
guint rubix_lesson_seek (const RubixLesson *self, const char *pattern, guint color);

/* The quarter turns of U or y that take the place @from to the sides of @to, at any height. */
guint rubix_lesson_count_quarters (const char *from, const char *to);

/* Renames the places in @pattern to where that many quarter turns take them. */
void rubix_lesson_carry_pattern (char *pattern, guint quarters);

/* Writing a step. */

/* Lights the pieces of @pattern and the centers, or with NULL everything, from the start of this
 * step until further notice. */
void rubix_lesson_light (RubixLesson *self, const char *pattern);
void rubix_lesson_perform (RubixLesson *self, const RubixAlgorithm *moves);
void rubix_lesson_turn (RubixLesson *self, const char *moves);

/* @layer is U or y. */
void rubix_lesson_spin (RubixLesson *self, char layer, guint quarters);

/* Ends the step, unless it has no moves. @look says what to look for. */
void rubix_lesson_explain (RubixLesson *self, const char *title, const char *look, const char *why);

/* Makes the moves of @algorithm, and ends the step. */
void rubix_lesson_apply (RubixLesson *self, const char *title, const char *look,
                         const RubixNamedAlgorithm *algorithm);

/* Ends a step that turned the whole cube, for the sake of @purpose. */
void rubix_lesson_regrip (RubixLesson *self, const char *purpose);

/* "the white and green edge", and the same with where it is. */
char *rubix_lesson_name_piece (const RubixLesson *self, const char *place);
char *rubix_lesson_point_out (const RubixLesson *self, const char *place);

/* What to do with one piece: an algorithm, or else plain turns with a reason. The words are to be
 * translated; {piece} in the title is its name, and {color} in the look is its first color. */
typedef struct {
  const char *title, *look;
  const RubixNamedAlgorithm *algorithm;
  const char *turns, *why;
} RubixAdvice;

/* Points out the piece at @place, turns the top by @quarters and follows @advice. */
void rubix_lesson_advise (RubixLesson *self, const char *place, guint quarters,
                          const RubixAdvice *advice);

/* A case of the last layer, which is turned until @pattern shows the top color. */
typedef struct {
  const char *pattern;
  const char *title, *look; /* to be translated; {color} is that color */
  const RubixNamedAlgorithm *algorithm;
} RubixCase;

/* Treats the first of @cases that can be made to match, again and again until @goal shows the top
 * color. */
void rubix_lesson_orient (RubixLesson *self, const char *goal, const RubixCase *cases);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixLesson, rubix_lesson_clear)
