#pragma once

/* The requests by which the timer's card opens the Times page, and their keys. The timer's own are
 * in timer.h. */

#define RUBIX_REQUEST_DETAILS "solve-details"
#define RUBIX_REQUEST_TREND "trend"

#define RUBIX_DETAILS_KEY "f2"
#define RUBIX_TREND_KEY "f5"
