#pragma once

/* The open session's numbers, as words and in columns. */

#include "game/timing/times.h"
#include "term/draw/columns.h"

/* "1 solve" */
char *rubix_figures_count_solves (guint count);

/* "40 solves · mean 12.34" */
char *rubix_figures_sum_up (RubixTimes *times);

/* In local time; or NULL for RUBIX_NO_DATE. */
char *rubix_figures_write_date (gint64 date);

/* The current and the best of each average, and what the next ao5 can be. Where @n_rows are too few
 * for all, the long averages are left out. */
RubixColumns *rubix_figures_list_averages (RubixTimes *times, int n_rows);

/* A heading, and under it the page of solves that has the selection, newest first. Each has the
 * first @n_averages of ao5 and ao12. @newest receives the index of the first. */
RubixColumns *rubix_figures_list_solves (RubixTimes *times, int n_rows, guint n_averages,
                                         guint *newest);
