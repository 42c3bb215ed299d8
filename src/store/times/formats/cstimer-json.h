#pragma once

/* csTimer's backup, of every age, which CubeTime and Rubix also write. */

#include "store/times/formats/json-reader.h"

/* Whether only this format has a member called @name at the top. */
gboolean rubix_cstimer_json_has_member (const char *name);

void rubix_cstimer_json_read (RubixJsonReader *json, gpointer unused);

/* csTimer keeps a session's name as HTML. This is the name that @html stands for; text that csTimer
 * cannot have made, such as "R & U", stands for itself. */
char *rubix_cstimer_name_decode (const char *html);
