#pragma once

/* Turns a terminal's bytes into events, however they are split into reads. A paste that stalls
 * comes as several. */

#include <glib.h>

typedef enum {
  RUBIX_INPUT_KEY,
  RUBIX_INPUT_PASTE,
  RUBIX_INPUT_PRESS,
  RUBIX_INPUT_MOTION,
  RUBIX_INPUT_RELEASE,
  RUBIX_INPUT_WHEEL_UP,
  RUBIX_INPUT_WHEEL_DOWN,
  RUBIX_INPUT_STATUS_REPORT, /* the answer to a status request */
  RUBIX_INPUT_POSITION,      /* the answer to a request for the cursor's position */
  RUBIX_INPUT_OTHER_KEY,     /* one that has no name and types nothing, or an unknown sequence */

  /* These come only after rubix_tty_report_keys(). */
  RUBIX_INPUT_KEY_UP,
  RUBIX_INPUT_FOCUS_LOST,
  RUBIX_INPUT_HAS_RELEASES, /* the terminal's answer that it reports every key coming up */
} RubixInputType;

typedef struct {
  RubixInputType type;
  const char *key;     /* as a key map names it, or "tab", or "" */
  const char *text;    /* what was typed or pasted, or "" */
  gboolean may_be_alt; /* an Escape that may have been Alt, held with the next key */
  int x, y;            /* from 0 */
  gint64 time;         /* when its first byte arrived, on the monotonic clock */
  gboolean is_repeat;  /* of a key that is held; only a terminal that has releases tells */
} RubixInput;

typedef struct RubixDecoder RubixDecoder;

RubixDecoder *rubix_decoder_new (void);
void rubix_decoder_free (RubixDecoder *self);
void rubix_decoder_feed (RubixDecoder *self, const char *bytes, gsize length, gint64 time);

/* Takes the next whole event. Its strings last until the next call. */
gboolean rubix_decoder_next (RubixDecoder *self, RubixInput *input);

/* Milliseconds to wait for the rest of an event, or 0 if none has begun. */
guint rubix_decoder_get_timeout (const RubixDecoder *self);

/* Call this after the timeout. Returns TRUE if what had arrived is an event after all: a lone
 * Escape, a paste so far, or the start of an unknown sequence. */
gboolean rubix_decoder_time_out (RubixDecoder *self, RubixInput *input);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixDecoder, rubix_decoder_free)
