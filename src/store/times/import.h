#pragma once

/* Adding what is new in a file to the database. docs/times-database.md has the rules. */

#include "store/times/connection.h"
#include "store/times/session.h"

/* Within a writing transaction. @logs are the RubixSessionLogs of one file. */
RubixImportCounts rubix_import_logs (RubixConnection *connection, const GPtrArray *logs);
