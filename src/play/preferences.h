#pragma once

/* The choices that both front ends offer, kept in one text file so that neither needs D-Bus. */

#include <glib-object.h>

#include "play/key-map.h"
#include "play/options.h"
#include "play/palette.h"

#define RUBIX_FACE_COLOR_PREFIX "color-"

#define RUBIX_TYPE_PREFERENCES (rubix_preferences_get_type ())
G_DECLARE_FINAL_TYPE (RubixPreferences, rubix_preferences, RUBIX, PREFERENCES, GObject)

/* Starts with the usual choices. Emits "changed" with the name of what changed. */
RubixPreferences *rubix_preferences_new (void);

/* Fails naming the lines that are not understood, and the rest take effect even then. A missing
 * file is no error. */
gboolean rubix_preferences_load (RubixPreferences *self, GError **error);

const char *rubix_preferences_get (RubixPreferences *self, RubixOptionId id);
gboolean rubix_preferences_is_on (RubixPreferences *self, RubixOptionId id);
guint rubix_preferences_get_turn_time (RubixPreferences *self);
RubixPalette rubix_preferences_get_palette (RubixPreferences *self, const RubixPuzzle *puzzle);
RubixKeyMap *rubix_preferences_make_key_map (RubixPreferences *self, const RubixPuzzle *puzzle);

/* These change nothing if the input is bad. If only the file cannot be written, they fail with
 * the change in effect. @name is an option's. Choosing a color
 * preset forgets the colors of single faces. Bindings belong to the present key preset. */
gboolean rubix_preferences_set (RubixPreferences *self, const char *name, const char *value,
                                GError **error);
/* For every puzzle with as many faces as @puzzle. @face is a face's name. */
gboolean rubix_preferences_set_color (RubixPreferences *self, const RubixPuzzle *puzzle,
                                      const char *face, const char *value, GError **error);
gboolean rubix_preferences_bind (RubixPreferences *self, const char *key, const char *command,
                                 GError **error);
gboolean rubix_preferences_reset_keys (RubixPreferences *self, GError **error);
