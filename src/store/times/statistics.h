#pragma once

/* The results of one session, oldest first, and their averages by csTimer's rules: an average of N
 * drops a twentieth of its results, rounded up, from each end, and a mean of three drops none. */

#include "store/times/result.h"

typedef enum {
  RUBIX_AVERAGE_SINGLE,
  RUBIX_AVERAGE_MO3,
  RUBIX_AVERAGE_AO5,
  RUBIX_AVERAGE_AO12,
  RUBIX_AVERAGE_AO50,
  RUBIX_AVERAGE_AO100,
  RUBIX_AVERAGE_AO1000,
  RUBIX_N_AVERAGES,
} RubixAverage;

/* For scripts and for people alike: "single", "mo3", "ao5" and so on. */
const char *rubix_average_get_name (RubixAverage self);
guint rubix_average_get_size (RubixAverage self);
guint rubix_average_count_dropped (RubixAverage self); /* from each end */

typedef struct RubixStatistics RubixStatistics;

RubixStatistics *rubix_statistics_new (void);
void rubix_statistics_free (RubixStatistics *self);

/* Takes no longer in a long session. Returns a bit for each average whose best this has beaten; a
 * first finished one beats nothing. */
guint rubix_statistics_append (RubixStatistics *self, RubixResult result);

guint rubix_statistics_count (const RubixStatistics *self);
guint rubix_statistics_count_finished (const RubixStatistics *self);

/* Of the finished solves, untrimmed. DNF if there are solves and none is finished. */
RubixResult rubix_statistics_get_mean (const RubixStatistics *self);

/* The average that ends with the solve at @index, and the one that ends with the latest. */
RubixResult rubix_statistics_get_at (const RubixStatistics *self, RubixAverage average,
                                     guint index);
RubixResult rubix_statistics_get_current (const RubixStatistics *self, RubixAverage average);

/* @last, if given, receives the index of the solve that the earliest such average ends with. */
RubixResult rubix_statistics_get_best (const RubixStatistics *self, RubixAverage average,
                                       guint *last);

/* What the average will be if the next solve is the fastest of it, and if it is the slowest. Both
 * are RUBIX_RESULT_NONE unless the average drops a result, and lacks at most that solve. */
typedef struct {
  RubixResult best, worst;
} RubixOutlook;

RubixOutlook rubix_statistics_get_outlook (const RubixStatistics *self, RubixAverage average);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixStatistics, rubix_statistics_free)
