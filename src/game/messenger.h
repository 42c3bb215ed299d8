#pragma once

/* Carries text from the game's parts and commands to whichever front end is listening. Each kind
 * of message is a signal with one string, under the name given here. */

#include <glib-object.h>

typedef enum {
  RUBIX_MESSAGE_INFO,     /* "info": something to tell the user in passing */
  RUBIX_MESSAGE_WARNING,  /* "warning": about their files, so that it must not be missed */
  RUBIX_MESSAGE_NOTE,     /* "note": how some text was read, which `reread` would change */
  RUBIX_MESSAGE_ANNOUNCE, /* "announce": what just happened to the puzzle, for a screen reader */
  RUBIX_MESSAGE_REPORT,   /* "report": lines that a command printed */
  RUBIX_MESSAGE_COPY,     /* "copy": text for the clipboard */
  RUBIX_MESSAGE_COPIED,   /* "copied": its confirmation, for a front end that owns a clipboard */
  RUBIX_MESSAGE_REQUEST,  /* "request": the name of a command that the front end carries out */
  RUBIX_N_MESSAGE_KINDS,
} RubixMessageKind;

#define RUBIX_TYPE_MESSENGER (rubix_messenger_get_type ())
G_DECLARE_FINAL_TYPE (RubixMessenger, rubix_messenger, RUBIX, MESSENGER, GObject)

RubixMessenger *rubix_messenger_new (void);

/* Does nothing if @text is NULL. */
void rubix_messenger_send (RubixMessenger *self, RubixMessageKind kind, const char *text);
