#pragma once

/* Reads a key's escape sequence in the kitty keyboard protocol, of which the traditional sequences
 * are a special case:
 *
 *   CSI number:shifted ; modifiers:action ; text final */

#include <glib.h>

typedef enum {
  RUBIX_KEY_PRESS = 1,
  RUBIX_KEY_REPEAT,
  RUBIX_KEY_RELEASE,
} RubixKeyAction;

typedef struct {
  RubixKeyAction action;
  gunichar character; /* that it stands for, or 0 */
  gboolean has_control;

  /* Without a character: the traditional sequence of a key that does the same. */
  char final;
  guint number;
} RubixKeyReport;

/* @parameters follow the CSI. What the key types is appended to @text. */
RubixKeyReport rubix_key_report_read (const char *parameters, char final, GString *text);

/* Whether with these @flags, which the terminal has given in digits, every key has a release. */
gboolean rubix_key_report_has_releases (const char *flags);
