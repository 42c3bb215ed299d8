#pragma once

/* The solves of one session in csTimer's backup. */

#include "store/times/formats/json-reader.h"

/* Adds them to the RubixSessionLog @log. */
void rubix_cstimer_solves_read (RubixJsonReader *json, gpointer log);
