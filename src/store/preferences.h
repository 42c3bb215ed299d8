#pragma once

/* The choices that both front ends offer, kept in one text file so that neither needs D-Bus. */

#include <glib-object.h>

#include "base/rgb.h"
#include "engine/puzzle.h"
#include "store/key.h"
#include "store/options.h"
#include "store/preferences-line.h"

#define RUBIX_TYPE_PREFERENCES (rubix_preferences_get_type ())
G_DECLARE_FINAL_TYPE (RubixPreferences, rubix_preferences, RUBIX, PREFERENCES, GObject)

/* Starts with the defaults. Emits "changed" with the name of what changed. */
RubixPreferences *rubix_preferences_new (RubixClassifyFunc *classify);

/* Fails with an error that names the lines that are not understood, but the rest still take effect.
 * A missing file is no error. */
gboolean rubix_preferences_load (RubixPreferences *self, GError **error);

const char *rubix_preferences_get (RubixPreferences *self, RubixOptionId id);
gboolean rubix_preferences_is_on (RubixPreferences *self, RubixOptionId id);
guint rubix_preferences_get_turn_time (RubixPreferences *self);

/* In milliseconds, or 0 for a solver's usual effort. */
guint rubix_preferences_get_search_time (RubixPreferences *self);

/* Sets @color and returns TRUE if the user chose one for this face. */
gboolean rubix_preferences_get_color (RubixPreferences *self, const RubixPuzzle *puzzle, guint face,
                                      RubixRgb *color);

/* The user's own RubixBindings for the present key preset, in order. A NULL key follows them. */
GArray *rubix_preferences_list_bindings (RubixPreferences *self);

/* These change nothing if the input is bad. If only the file cannot be written, they fail with
 * the change in effect. @name is an option's. Choosing a color preset forgets the colors of single
 * faces. Bindings belong to the present key preset. */
gboolean rubix_preferences_set (RubixPreferences *self, const char *name, const char *value,
                                GError **error);
/* For every puzzle with as many faces as @puzzle. @face is a face's name. */
gboolean rubix_preferences_set_color (RubixPreferences *self, const RubixPuzzle *puzzle,
                                      const char *face, const char *value, GError **error);
gboolean rubix_preferences_bind (RubixPreferences *self, const char *key, const char *command,
                                 GError **error);
gboolean rubix_preferences_reset_keys (RubixPreferences *self, GError **error);
