#pragma once

/* Whether turns can solve a state. The answer is exact for every puzzle. */

#include "check/faults.h"
#include "engine/state.h"

/* Refuses every state that cannot be solved, and no other. Its pieces must be real ones, as they
 * are after rubix_state_parse(). */
gboolean rubix_state_check_solvable (const RubixState *state, GError **error);

/* The solved states that @state can reach by the turns of its decomposition, each as the
 * RubixScheme of where its colors end up. Refuses a state that can reach none. */
GArray *rubix_state_find_goals (const RubixState *state, GError **error);

/* Why a state that was refused cannot be solved. Its pieces must be real ones. */
RubixFault rubix_state_find_fault (const RubixState *state);
