#pragma once

/* Which command line each key runs. */

#include "game/input/command.h"
#include "store/preferences.h"

typedef struct RubixKeyMap RubixKeyMap;

/* The keys of ordinary play: the preferred preset, and the user's own bindings over it. */
RubixKeyMap *rubix_key_map_new (const RubixPuzzle *puzzle, RubixPreferences *preferences);

/* The keys of @whole for the help, the preferences, and the commands of @table in some sections;
 * @sections has a bit for each. Backspace and Ctrl+Z undo, Esc dismisses and Ctrl+Q quits. */
RubixKeyMap *rubix_key_map_new_subset (const RubixKeyMap *whole, const RubixCommand *table,
                                       guint sections);
void rubix_key_map_free (RubixKeyMap *self);

/* An empty @command leaves the key doing nothing. */
void rubix_key_map_bind (RubixKeyMap *self, const char *key, const char *command);

/* @bindings end with a NULL key. */
void rubix_key_map_bind_all (RubixKeyMap *self, const RubixBinding *bindings);

/* Frees the plain letters for other uses. */
void rubix_key_map_remove_letters (RubixKeyMap *self);

/* Leaves no key of one character but that of the help. */
void rubix_key_map_remove_characters (RubixKeyMap *self);

/* The command for @key, or NULL. */
const char *rubix_key_map_lookup (const RubixKeyMap *self, const char *key);

/* Every command that has or had a key, once each, in a fixed order. */
GStrv rubix_key_map_list_commands (const RubixKeyMap *self);
GStrv rubix_key_map_list_keys (const RubixKeyMap *self, const char *command);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixKeyMap, rubix_key_map_free)
