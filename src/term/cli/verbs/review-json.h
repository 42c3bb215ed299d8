#pragma once

/* The review of a solve, as members of the JSON that `analyze` prints. */

#include <json-glib/json-glib.h>

#include "scene/palette.h"
#include "solve/review/review.h"

/* @moves are those that were reviewed. */
void rubix_review_add_json (const RubixReview *self, const RubixPuzzle *puzzle,
                            const RubixAlgorithm *moves, const RubixPalette *palette,
                            JsonObject *object);
