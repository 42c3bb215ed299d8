#pragma once

/* The preferences that have a fixed name and a few choices. */

#include <glib.h>

typedef enum {
  RUBIX_OPTION_COLORS,
  RUBIX_OPTION_LETTERS,
  RUBIX_OPTION_NET,
  RUBIX_OPTION_BACK_VIEW,
  RUBIX_OPTION_TURN_TIME,
  RUBIX_OPTION_KEYS,
  RUBIX_OPTION_KEY_HINTS,
  RUBIX_OPTION_SEARCH_TIME,
  RUBIX_OPTION_INSPECTION,
  RUBIX_OPTION_TIMED_PUZZLE,
  RUBIX_N_OPTIONS,
} RubixOptionId;

typedef struct {
  const char *value;
  const char *title; /* to be translated */
} RubixChoice;

typedef struct {
  const char *name;
  const char *title;          /* to be translated */
  const char *default_value;  /* the default value */
  const RubixChoice *choices; /* ends with NULL; the turn time takes other numbers too */
} RubixOption;

/* With a face's name after it, this is the name of the preference for that face's color. */
#define RUBIX_FACE_COLOR_PREFIX "color-"

#define RUBIX_MAX_TURN_TIME 2000

const RubixOption *rubix_option_get (RubixOptionId id);

/* These take the English titles too, and ignore case, British spelling and spaces or punctuation.
 * The value comes back in its proper spelling, and is never freed. */
const RubixOption *rubix_option_find (const char *name, GError **error);
const char *rubix_option_read (const RubixOption *self, const char *value, GError **error);
