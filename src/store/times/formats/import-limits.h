#pragma once

/* The most that one imported file may hold. */

#define RUBIX_MAX_IMPORTED_SOLVES 1000000
#define RUBIX_MAX_IMPORTED_SESSIONS 10000
