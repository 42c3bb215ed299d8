#pragma once

/* Whether turns can solve a state. The answer is exact for every puzzle. */

#include "base/error.h"
#include "engine/state.h"

/* Refuses every state that cannot be solved, and no other. Its pieces must be real ones, as they
 * are after rubix_state_parse(). */
gboolean rubix_state_check_solvable (const RubixState *state, GError **error);

/* Refuses a state for a twist, a flip, parity or else as unreachable, where no one piece is to
 * blame. Returns FALSE. */
gboolean rubix_refuse_arrangement (RubixError code, GError **error);
