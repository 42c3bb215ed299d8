#pragma once

/* A lesson while it is being written: the puzzle to look at and turn, and the steps so far. */

#include "search/request.h"
#include "solve/lessons/stage.h"
#include "solve/solution.h"

struct RubixLesson {
  const RubixRequest *request;
  RubixSolution *solution; /* NULL in a trial */
  RubixFacelets *facelets;
  RubixRgb colors[RUBIX_MAX_FACES];

  RubixState *state;
  RubixScheme scheme; /* the face that each color will end on, in the present grip */
  guint n_turns;
  guint regrip; /* the grip that has been taken since the last step */

  const RubixStage *stage;
  RubixMask done, goal; /* of the earlier stages, and of those with this one */

  /*< private >*/
  RubixMarks *marks;
  RubixAlgorithm *moves; /* of the step being written */
  char *purpose;         /* of the regrip */
};

/* Borrows @request and @solution. */
RubixLesson rubix_lesson_begin (const RubixRequest *request, const RubixScheme *scheme,
                                RubixSolution *solution);

/* A copy that writes no steps, on which to try something and count the turns. */
RubixLesson rubix_lesson_start_trial (const RubixLesson *self);
void rubix_lesson_clear (RubixLesson *self);

void rubix_lesson_begin_stage (RubixLesson *self, const RubixStage *stage);

/* Looking at the puzzle. */

const RubixPuzzle *rubix_lesson_get_puzzle (const RubixLesson *self);
RubixSight rubix_lesson_get_sight (const RubixLesson *self);
gboolean rubix_lesson_matches (const RubixLesson *self, const char *mask);
gboolean rubix_lesson_has_reached_goal (const RubixLesson *self);

/* The color that belongs to @face, and the one that @facelet shows. */
guint rubix_lesson_get_face_color (const RubixLesson *self, guint face);
guint rubix_lesson_get_color (const RubixLesson *self, guint facelet);

/* The facelet that shows what belongs at @home, on a piece that has no look-alike elsewhere. */
guint rubix_lesson_locate (const RubixLesson *self, guint home);

/* Writing a step: mark its pieces, make its moves, and explain them. */

/* Lights the places that @mask names and the centers, or with NULL everything, from the start of
 * this step until the next call. */
void rubix_lesson_mark (RubixLesson *self, const char *mask);

/* The same for the places of @n @facelets, and for the stickers whose bytes are not zero. */
void rubix_lesson_mark_places (RubixLesson *self, const guint *facelets, guint n);
void rubix_lesson_mark_stickers (RubixLesson *self, const guint8 *marked);

/* Any rotations among the moves of one step must cancel out. */
void rubix_lesson_perform (RubixLesson *self, const RubixAlgorithm *moves);
void rubix_lesson_turn (RubixLesson *self, const char *moves);

/* Ends the step, unless it has no moves. The words are translated: @cue says how to recognize the
 * situation, and @why why the moves work. */
void rubix_lesson_explain (RubixLesson *self, const char *title, const char *cue, const char *why);

/* The same in the words of @row, whose algorithm was @moves. They are filled in for the piece that
 * was at the facelet @piece when the step began, or RUBIX_NONE. */
void rubix_lesson_explain_case (RubixLesson *self, const RubixCase *row,
                                const RubixAlgorithm *moves, guint piece);

/* First makes @moves, or with NULL the case's own. */
void rubix_lesson_apply (RubixLesson *self, const RubixCase *row, const RubixAlgorithm *moves,
                         guint piece);

/* The learner's own algorithm for @row, or NULL. It has yet to be tried on the state. */
RubixAlgorithm *rubix_lesson_dup_own_moves (const RubixLesson *self, const RubixCase *row);

/* Applies those, in words that do not claim to know how they work. The case's cue stays only if
 * they start from the same angle. */
void rubix_lesson_apply_own (RubixLesson *self, const RubixCase *row, const RubixAlgorithm *moves,
                             gboolean keeps_angle);

/* Turns the whole puzzle into one of the facelets' grips, for the sake of @purpose, a sentence.
 * That is a step of its own, written once a turn follows; regrips in a row become one. */
void rubix_lesson_regrip (RubixLesson *self, guint grip, const char *purpose);
void rubix_lesson_rotate (RubixLesson *self, const char *rotations, const char *purpose);

/* The same, with a @purpose that takes the place of any that is waiting to be written. */
void rubix_lesson_regrip_anew (RubixLesson *self, guint grip, const char *purpose);

/* A regrip, but where a cube would then need two rotations, the second is made by turning all but
 * the top layer. So line a case up only afterward. */
void rubix_lesson_bring_round (RubixLesson *self, guint grip, const char *purpose);

/* How many rotations a regrip would add to the lesson. It may save some. */
int rubix_lesson_rate_regrip (const RubixLesson *self, guint grip);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixLesson, rubix_lesson_clear)
