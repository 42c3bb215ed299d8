#pragma once

/* Which command line each key runs.
 *
 * A key is named by its character, where a capital means Shift, or else by a word: space, enter,
 * escape, backspace, delete, left, right, up, down, home, end, pageup, pagedown, f1 to f12.
 * "ctrl+" may come first. */

#include "engine/puzzle.h"

typedef struct {
  const char *key;
  const char *command;
} RubixBinding;

typedef struct RubixKeyMap RubixKeyMap;

/* @preset is "standard" or "cstimer". */
RubixKeyMap *rubix_key_map_new (const RubixPuzzle *puzzle, const char *preset);
RubixKeyMap *rubix_key_map_new_empty (void);
void rubix_key_map_free (RubixKeyMap *self);

/* An empty @command leaves the key doing nothing. */
void rubix_key_map_bind (RubixKeyMap *self, const char *key, const char *command);

/* @bindings end with a NULL key. */
void rubix_key_map_bind_all (RubixKeyMap *self, const RubixBinding *bindings);

/* The command for @key, or NULL. */
const char *rubix_key_map_lookup (const RubixKeyMap *self, const char *key);

/* Every command that has or had a key, once each, in a fixed order. */
GStrv rubix_key_map_list_commands (const RubixKeyMap *self);
GStrv rubix_key_map_list_keys (const RubixKeyMap *self, const char *command);

/* The name of the key that a user means by @text, if it is one that may be bound. */
char *rubix_key_parse (const char *text, GError **error);

/* For people: "r", "Shift+R", "Ctrl+Y". */
char *rubix_key_get_label (const char *key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixKeyMap, rubix_key_map_free)
