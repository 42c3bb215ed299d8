#pragma once

/* Writes csTimer's backup. What csTimer has no place for goes where it keeps it and never looks:
 * into a member "rubix" of the session's data, and into a sixth element of a solve. */

#include "store/times/session.h"

void rubix_cstimer_write (GString *text, const GPtrArray *logs);
