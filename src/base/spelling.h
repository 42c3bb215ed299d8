#pragma once

#include <glib.h>

/* Whether a person who wrote @text meant the English @name. Case, British spelling and whatever
 * parts the words make no difference. */
gboolean rubix_spelling_matches (const char *text, const char *name);
