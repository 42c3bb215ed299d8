#pragma once

/* Which center to build next, and where. The first color's comes first, then the one opposite, and
 * then the other four, each next to the last. */

#include "solve/lessons/lesson.h"

/* A bit for each face whose center does not yet have the color that @scheme gives it. */
guint rubix_centers_find_unfinished (const RubixState *state, const RubixScheme *scheme);

/* Brings the face of the next center to the top. An even cube has no fixed pieces, so there this
 * also changes the lesson's scheme to the one that keeps the most of what is built. Returns FALSE
 * if no center is left. */
gboolean rubix_centers_hold_next (RubixLesson *lesson, guint first_color);

/* Puts @color at the bottom with the fewest rotations. */
void rubix_centers_put_down (RubixLesson *lesson, guint color);

/* A sentence or two on why the center on top has its color. */
char *rubix_centers_explain_order (const RubixLesson *lesson);
