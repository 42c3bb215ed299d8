#pragma once

/* The choices that both front ends offer, kept in one text file so that neither needs D-Bus. */

#include <glib-object.h>

#include "play/key-map.h"
#include "play/palette.h"

typedef enum {
  RUBIX_OPTION_COLORS,
  RUBIX_OPTION_LETTERS,
  RUBIX_OPTION_NET,
  RUBIX_OPTION_TURN_TIME,
  RUBIX_OPTION_KEYS,
  RUBIX_OPTION_KEY_HINTS,
  RUBIX_N_OPTIONS,
} RubixOptionId;

typedef struct {
  const char *value;
  const char *title; /* to be translated */
} RubixChoice;

typedef struct {
  const char *name;
  const char *title; /* to be translated */
  const char *usual;
  const RubixChoice *choices; /* ends with NULL; the turn time takes other numbers too */
} RubixOption;

#define RUBIX_MAX_TURN_TIME 2000
#define RUBIX_FACE_COLOR_PREFIX "color-"

const RubixOption *rubix_option_get (RubixOptionId id);

#define RUBIX_TYPE_PREFERENCES (rubix_preferences_get_type ())
G_DECLARE_FINAL_TYPE (RubixPreferences, rubix_preferences, RUBIX, PREFERENCES, GObject)

/* Starts with the usual choices. Emits "changed" with the name of what changed. */
RubixPreferences *rubix_preferences_new (void);

/* Whatever is valid takes effect, even if this fails. A missing file is no error. */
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
