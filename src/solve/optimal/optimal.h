#pragma once

#include "solve/cube/quest.h"
#include "solve/method.h"

/* Solves the 3×3×3 in the fewest face turns, and proves it. */
extern const RubixMethod rubix_optimal_method;

/* The search alone, with the quest's flavor. Fails only if the tables cannot be had. */
gboolean rubix_optimal_pursue (RubixQuest *quest, GError **error);
