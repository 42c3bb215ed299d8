#pragma once

/* An assembly is one way in which shots make a whole puzzle. */

#include "scan/fit/layouts.h"

typedef struct {
  guint8 *colors;   /* by sticker */
  guint8 *doubtful; /* by sticker: whether it is worth a second look */

  /* By face: the number of its shot, and where it lies in that picture. Projecting that tracing
   * gives the face the way up that the net has it. */
  guint shots[RUBIX_MAX_FACES];
  RubixTracing tracings[RUBIX_MAX_FACES];

  /* The colors are arranged as on the mirror image of the usual puzzle. Few puzzles are made so,
   * but many front cameras mirror their photos. */
  gboolean is_mirrored;
} RubixAssembly;

/* Without @colors, each sticker gets its likeliest. It is doubtful where its color is not clearly
 * that. */
RubixAssembly *rubix_assembly_new (const RubixLayouts *layouts, const RubixLayout *layout,
                                   const guint8 *colors);
void rubix_assembly_free (RubixAssembly *self);

/* Turns it so that its fixed centers are on their own faces, as far as they can be. */
void rubix_assembly_hold_as_usual (RubixAssembly *self, const RubixPuzzle *puzzle);
