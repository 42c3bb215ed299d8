#pragma once

#include "solve/general/layout.h"

/* The solved states that @state can reach by the turns of the layout's base and clusters, each as
 * the RubixScheme of where its colors end up. Refuses a state that can reach none. */
GArray *rubix_layout_find_goals (const RubixLayout *self, const RubixState *state, GError **error);
