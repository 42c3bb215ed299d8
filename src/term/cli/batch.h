#pragma once

/* A batch: one item for each line of standard input, and its output in the same order. */

#include "term/cli/job.h"

/* Works on as many lines at once as the job has workers. */
gboolean rubix_batch_run (RubixJob *job, RubixTextFunc func, GError **error);

/* Where this thread's output waits for its turn, or NULL if it can go out at once. */
GString *rubix_batch_get_output (void);
