#pragma once

#include <json-glib/json-glib.h>

/* json-glib takes twenty times a text's size in memory, and recurses as deeply as it nests. So a
 * document is measured first, and its one long list is parsed an element at a time. */

typedef struct {
  JsonParser *parser;
  JsonNode *root;   /* with the list left empty; NULL for an empty text */
  GArray *elements; /* where they are in the text, up to the first that is plainly empty */
} RubixJsonParts;

/* Borrows @text. The list is the member @name of the top object, if that is an array. */
gboolean rubix_json_parts_init (RubixJsonParts *self, const char *text, const char *name,
                                GError **error);
void rubix_json_parts_clear (RubixJsonParts *self);

/* NULL unless it is a valid object. It lasts until the next call. */
JsonNode *rubix_json_parts_get_object (RubixJsonParts *self, guint index);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixJsonParts, rubix_json_parts_clear)
