#pragma once

/* Tables that are built ahead of the search that uses them. */

#include "solve/method.h"

/* What it costs to build the tables that would shorten the answer to @request. NULL if there are
 * none to build, or if they would make no difference: to a state that is refused, or is only a few
 * moves from its goal. */
char *rubix_method_describe_missing_tables (const RubixMethod *self, const RubixRequest *request);

/* Builds all the tables that the default method keeps for @puzzle, and fails if one cannot be
 * saved. @request brings the threads, cancellation and progress. */
gboolean rubix_prepare_puzzle (const RubixPuzzle *puzzle, const RubixRequest *request,
                               GError **error);
