#pragma once

/* A case is a situation together with the moves for it. Lessons, the library and practice share
 * the tables of cases, which end with one that has no moves. */

#include "solve/lessons/mask.h"

/* The words are to be translated, and may have the fields that rubix_sight_fill() knows. */
typedef struct {
  const char *name;   /* "oll-27", if the library has it */
  const char *title;  /* "Place {piece}", or a cuber's name for it */
  const char *moves;  /* from the angle that the cue describes. They leave the grip as it was */
  const char *family; /* the cases that look alike, for the library */

  const char *algorithm; /* the name of the moves, if they are to be learned by heart */
  const char *cue;       /* what to look for */
  const char *why;       /* why the moves work */

  /* How it is recognized. With neither of the first two, it is whatever its moves solve. */
  const char *look;  /* a mask, for moves that may only lead to another case */
  const char *piece; /* the facelet where the piece in question shows its first color, or a list */
  const char *home;  /* and the one where that belongs, if it matters */

  /* It is made on whichever side it lies, without the stage's regrips, so its words name no side.
   */
  gboolean is_anywhere;
  const char *line_ups; /* for a piece, if they are not its stage's */
} RubixCase;

/* Turns that line a case up or finish it, such as the turns of U. */
typedef struct {
  GPtrArray *turns; /* RubixAlgorithms, the shortest first, which has no moves */
} RubixLineUps;

/* Every combination of the turns in @text, such as "U" or "U D". NULL leaves only the first. */
RubixLineUps rubix_line_ups_parse (const RubixPuzzle *puzzle, const char *text);
void rubix_line_ups_clear (RubixLineUps *self);

/* What a table of cases is to reach, and the turns that may go before and after a case's moves. */
typedef struct {
  const RubixFacelets *facelets;
  const RubixMask *goal;
  const RubixLineUps *line_ups;
} RubixAim;

/* The turns belong to the aim's line-ups. */
typedef struct {
  const RubixAlgorithm *before, *after;
} RubixFit;

/* The fewest of its line-ups that take @state to the goal, or NULL if none do. */
const RubixAlgorithm *rubix_aim_line_up (const RubixAim *self, const RubixState *state,
                                         const RubixScheme *scheme);

/* Whether @moves take @state to the goal. If so, @fit receives the fewest turns around them. */
gboolean rubix_aim_fit (const RubixAim *self, const RubixAlgorithm *moves, const RubixState *state,
                        const RubixScheme *scheme, RubixFit *fit);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixLineUps, rubix_line_ups_clear)
