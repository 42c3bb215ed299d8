#pragma once

/* What one run of a search may spend. */

#include "search/request.h"

typedef struct {
  const RubixRequest *request; /* for its cancellable and its progress */
  gint64 deadline;             /* by g_get_monotonic_time() */
  guint n_threads;
} RubixBudget;

/* Search loops ask once in so many nodes. */
#define RUBIX_BUDGET_INTERVAL 1024

static inline gboolean
rubix_budget_is_spent (const RubixBudget *self)
{
  return g_cancellable_is_cancelled (self->request->cancellable) ||
         g_get_monotonic_time () >= self->deadline;
}
