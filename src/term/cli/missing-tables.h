#pragma once

/* What the command line does about tables that would shorten a solution, and are not built yet. */

#include "solve/method.h"
#include "term/cli/job.h"

/* Builds them for a batch or a search with a time, on the threads of @request, and says so. For a
 * single solve it returns a note instead, on how the user can have them built. */
char *rubix_settle_missing_tables (const RubixJob *job, const RubixMethod *method,
                                   const RubixRequest *request);
