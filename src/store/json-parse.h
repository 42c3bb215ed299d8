#pragma once

/* Parses JSON from a file that anyone may have written. json-glib does the parsing, but before
 * version 1.10 it recurses as deeply as the text nests, so the text is checked first. */

#include <json-glib/json-glib.h>

/* Refuses a text that nests too deeply or has too many values. The top object's member @list_name
 * may be an array of any length: values are counted for each of its elements separately.
 * An empty text gives a null node. */
JsonNode *rubix_json_parse (const char *text, const char *list_name, GError **error);
