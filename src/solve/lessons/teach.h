#pragma once

/* The two ways in which a table of cases teaches a stage. */

#include "solve/lessons/stage.h"

/* One piece at a time, the easiest first. The pieces are the places of the stage's goal, and a
 * piece's first color is that of the first face in that name. Every case has a piece. It is used
 * only where it spoils no piece that is done, and a piece takes the chain of cases that has the
 * fewest turns and regrips. So a case need not say where the piece ends up. One with a home may be
 * about any of the piece's colors, and one without fits any piece whose first color is there. */
gboolean rubix_teach_pieces (RubixLesson *lesson);

/* One case at a time: the first in the table that can be lined up, again and again until only a
 * turn that lines up the result is missing. */
gboolean rubix_teach_cases (RubixLesson *lesson);
