#pragma once

/* An average as cubers post it: its result, and each solve with its scramble. */

#include "game/timing/times.h"

/* The @average of the open session that ends with the solve at @last. The results that it drops are
 * in parentheses. Refuses one that has too few solves. */
char *rubix_average_to_text (RubixTimes *times, RubixAverage average, guint last, GError **error);
