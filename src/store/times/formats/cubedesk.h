#pragma once

/* CubeDesk's export: a list of sessions and one of solves, each of which names its puzzle. */

#include "store/times/formats/json-reader.h"

/* Whether only this format has a member called @name at the top. */
gboolean rubix_cubedesk_has_member (const char *name);

void rubix_cubedesk_read (RubixJsonReader *json, gpointer unused);
