#pragma once

/* A mask says what some facelets must show. It is a stage's goal, or the look of a case. It is
 * written with the names in facelets.h, as terms with spaces between them:
 *
 *   DFR        the piece that belongs there is there, the right way round
 *   UF=U       that facelet shows the color of that face
 *   UF=U|D     or of one of several
 *   DFR!=D     or of any other
 *   BUL=BUR    it shows the same color as that other facelet
 *   UF=UF      so this says that all the stickers of a big cube's facelet have one color
 *
 * A scheme says which color belongs to which face. */

#include "solve/lessons/facelets.h"

typedef struct {
  RubixFaceSet faces[RUBIX_MAX_FACELETS]; /* whose colors each facelet may show */
  guint8 twins[RUBIX_MAX_FACELETS];       /* the facelet that it must match, or RUBIX_NO_TWIN */
} RubixMask;

#define RUBIX_NO_TWIN G_MAXUINT8

/* @text comes from a method's tables, and must be right. NULL asks for nothing. */
RubixMask rubix_mask_parse (const RubixFacelets *facelets, const char *text);

/* Adds the terms of @text. Each replaces what was asked of its facelets before. */
void rubix_mask_add (RubixMask *self, const RubixFacelets *facelets, const char *text);

/* What it asks once the puzzle has been turned into @grip. */
RubixMask rubix_mask_regrip (const RubixMask *self, const RubixFacelets *facelets, guint grip);

gboolean rubix_mask_matches (const RubixMask *self, const RubixFacelets *facelets,
                             const RubixState *state, const RubixScheme *scheme);

/* Whether it asks anything of @facelet. */
gboolean rubix_mask_covers (const RubixMask *self, guint facelet);

/* Whether it asks more than that the facelet be of one color, which holds wherever it goes. */
gboolean rubix_mask_pins (const RubixMask *self, guint facelet);

/* How many places it asks something of, and show that. */
guint rubix_mask_count_matching_places (const RubixMask *self, const RubixFacelets *facelets,
                                        const RubixState *state, const RubixScheme *scheme);

/* The same for the general search. The mask must have no twins. */
RubixGoal *rubix_mask_to_goal (const RubixMask *self, const RubixFacelets *facelets,
                               const RubixScheme *scheme);
