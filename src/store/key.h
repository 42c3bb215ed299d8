#pragma once

/* The names of keys, as preferences.ini and the key maps have them.
 *
 * A key is named by its character, where a capital means Shift, or else by a word: space, enter,
 * escape, backspace, delete, left, right, up, down, home, end, pageup, pagedown, f1 to f12.
 * "ctrl+" may come first. */

#include <glib.h>

typedef struct {
  const char *key;
  const char *command;
} RubixBinding;

/* The name of the key that a user means by @text, if it is one that may be bound. */
char *rubix_key_parse (const char *text, GError **error);

/* For people: "r", "Shift+R", "Ctrl+Y". */
char *rubix_key_get_label (const char *key);
