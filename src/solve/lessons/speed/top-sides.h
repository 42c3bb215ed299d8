#pragma once

/* What a cuber looks for around the top layer, in translated sentences such as "Front: both
 * corners." Left and right are as seen from each side. Each is "" if there is nothing to see. */

#include "solve/lessons/lesson.h"

/* Where the top color shows on the sides. */
char *rubix_top_sides_describe_color (const RubixLesson *lesson, gboolean with_edges);

/* Which stickers of each side match, once the top face has one color. */
char *rubix_top_sides_describe_matches (const RubixLesson *lesson);

/* Where the corners show two more colors, which is enough to tell all four apart. */
char *rubix_top_sides_describe_corners (const RubixLesson *lesson);
