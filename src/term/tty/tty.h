#pragma once

/* The terminal on standard input and output, taken over for a full-screen view. It is given back
 * on every way out, a crash included. There can be only one. */

#include "term/tty/decoder.h"

typedef struct {
  void (*input) (const RubixInput *input, gpointer data);
  void (*ready) (gpointer data);   /* it may be able to take another frame */
  void (*cleared) (gpointer data); /* after a resize or a suspension, nothing on it is known */
  void (*pausing) (gpointer data); /* the process is about to be suspended */
  void (*ended) (int signal_number, gpointer data);
} RubixTtyCallbacks;

typedef struct RubixTty RubixTty;

/* Refuses, with advice, if there is no terminal. */
gboolean rubix_tty_check (GError **error);

RubixTty *rubix_tty_new (const RubixTtyCallbacks *callbacks, gpointer data);
void rubix_tty_free (RubixTty *self);

/* The size of standard output, or 80×24 if it has none. */
void rubix_tty_get_size (int *width, int *height);

/* Flushes standard output, terminal or not, and fails if any of it could not be written. */
gboolean rubix_tty_flush (GError **error);

/* Never blocks, so keys are read however slow the link is. */
void rubix_tty_send (RubixTty *self, const GString *bytes);

/* Asks for the keys' releases and the focus, or for an end to them. A terminal that has releases
 * answers with RUBIX_INPUT_HAS_RELEASES, and any other says nothing. */
void rubix_tty_report_keys (RubixTty *self, gboolean wanted);

/* Whether earlier frames are still on their way. */
gboolean rubix_tty_is_busy (const RubixTty *self);

/* Stops the process, as Ctrl+Z does, and returns when it is continued. */
void rubix_tty_suspend (RubixTty *self);
