#pragma once

/* Pieces and colors in a lesson's sentences, translated. */

#include "base/color-phrase.h"
#include "solve/lessons/facelets.h"

/* A puzzle as the learner sees it. */
typedef struct {
  const RubixFacelets *facelets;
  const RubixState *state;
  const RubixScheme *scheme;
  const RubixRgb *colors; /* only words need them */
} RubixSight;

/* "the white and green edge", or "the white center", as the object of a sentence. */
char *rubix_sight_name_piece (const RubixSight *self, guint facelet);

/* "top left", for an edge or a corner of a cube; or else NULL. */
const char *rubix_sight_name_place (const RubixSight *self, guint facelet);

/* Both together: "the white and green edge (top left)". */
char *rubix_sight_point_out (const RubixSight *self, guint facelet);

/* Fills these into @text. Without a piece, @facelet is RUBIX_NONE.
 *
 *   {piece}                the piece's name
 *   {sticker}, {Sticker}   "its white sticker", which is the one at @facelet
 *   {color}                that sticker's color as a noun; without a piece, the top face's
 *   {bottom}               the bottom face's color, as a noun */
char *rubix_sight_fill (const RubixSight *self, const char *text, guint facelet);
