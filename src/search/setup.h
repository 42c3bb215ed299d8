#pragma once

/* Puts a request into the terms of a problem: faces for colors, and patterns for the goal. */

#include "search/generators.h"
#include "search/request.h"

typedef struct {
  guint8 *faces;    /* [sticker]: the face that its color belongs to */
  GArray *patterns; /* as in RubixProblem */
} RubixSetup;

/* A goal in any grip has a pattern for each grip that @generators may bring about, which can be
 * none. A solved puzzle is read in the first such grip, so that all states share their patterns.
 * @symmetries are from rubix_solved_symmetries_list(). Refuses a pattern that wants a color where
 * the generators cannot take it. */
gboolean rubix_setup_init (RubixSetup *self, const RubixGenerators *generators,
                           const GArray *symmetries, const RubixRequest *request, GError **error);
void rubix_setup_clear (RubixSetup *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixSetup, rubix_setup_clear)
