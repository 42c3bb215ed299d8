#pragma once

/* Says why a state whose pieces are all real cannot be solved. */

#include "base/error.h"
#include "check/decomposition.h"

typedef struct {
  RubixError code;
  guint piece; /* to blame, or RUBIX_NONE */
  guint twin;  /* that looks the same and may be to blame instead, or RUBIX_NONE */
} RubixFault;

/* @goals are the RubixSchemes of the solved states that @colors come closest to. */
RubixFault rubix_fault_find (const RubixDecomposition *decomposition, const guint8 *colors,
                             const GArray *goals);

/* The message names pieces by their stickers in the state's text. Returns FALSE. */
gboolean rubix_fault_refuse (RubixFault self, const RubixPuzzle *puzzle, GError **error);

/* Refuses a state for a twist, a flip, parity or else as unreachable, where no one piece is to
 * blame. Returns FALSE. */
gboolean rubix_refuse_arrangement (RubixError code, GError **error);
