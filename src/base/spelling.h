#pragma once

/* Forgiving comparison of the English names that people type. */

#include <glib.h>

/* Whether a person who wrote @text meant the English @name. Case, British spelling and spaces or
 * punctuation make no difference. */
gboolean rubix_spelling_matches (const char *text, const char *name);
