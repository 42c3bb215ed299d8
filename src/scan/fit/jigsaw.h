#pragma once

/* Searches for the layouts in which the colors make real pieces. One shot stays on the face that it
 * was traced as. */

#include "scan/fit/layouts.h"

/* Up to this many colors may be arranged in any way; more must be as usual, or mirrored. */
#define RUBIX_MAX_FREE_COLORS 6

typedef struct {
  GArray *layouts;        /* of RubixLayout: those with the fewest faults, and with two more */
  guint n_faults;         /* the fewest, or RUBIX_NONE */
  gboolean is_exhaustive; /* none with the fewest faults was left out */
} RubixJigsaw;

/* The shot @ignored, unless that is RUBIX_NONE, fits anywhere. The counts of the others' colors are
 * then not held against them. */
RubixJigsaw rubix_jigsaw_solve (const RubixLayouts *layouts, guint ignored, guint max_faults);
void rubix_jigsaw_clear (RubixJigsaw *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixJigsaw, rubix_jigsaw_clear)
