#pragma once

/* The numbers behind the trend graph and the histogram, for any front end to draw. */

#include "store/times/statistics.h"

/* A run of solves. A value is RUBIX_RESULT_NONE where none of them has a finished one. */
typedef struct {
  RubixResult single, ao5, ao12; /* the mean of each over the run */
} RubixTrendPoint;

typedef struct {
  GArray *points;        /* RubixTrendPoints, oldest first; none if no solve is finished */
  RubixResult low, high; /* round ends for the axis. A few outliers may lie above it */
  RubixResult step;      /* between two of its marks, of which there are two to six */
} RubixTrend;

/* With a point for each solve, or for each run of them if there are more than @most. */
RubixTrend rubix_trend_make (const RubixStatistics *statistics, guint most);
void rubix_trend_clear (RubixTrend *self);

typedef struct {
  GArray *counts;         /* a guint for each bar; none if no solve is finished */
  RubixResult low, width; /* where the first bar starts, and the round width of each */
  gboolean is_open_ended; /* the last bar also has the outliers above it */
  guint tallest;
} RubixHistogram;

/* With at most @most bars, which is at least 2. */
RubixHistogram rubix_histogram_make (const RubixStatistics *statistics, guint most);
void rubix_histogram_clear (RubixHistogram *self);

/* A short label for an axis: "12", "12.5", "1:30". */
char *rubix_chart_label (RubixResult value);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixTrend, rubix_trend_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixHistogram, rubix_histogram_clear)
