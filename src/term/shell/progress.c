#include "term/shell/progress.h"

#include <stdio.h>
#include <unistd.h>

#include "game/describe.h"
#include "term/tty/charset.h"

#define FIRST_DELAY (500 * G_TIME_SPAN_MILLISECOND)
#define INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

void
rubix_progress_line_start (RubixProgressLine *self)
{
  *self = (RubixProgressLine){ .next_time = isatty (STDERR_FILENO)
                                                ? g_get_monotonic_time () + FIRST_DELAY
                                                : G_MAXINT64 };
}

/* Wrapping is off while it is written, so that a long one stays on the line that gets erased. */
void
rubix_progress_line_show (RubixProgressLine *self, const char *text)
{
  g_autofree char *adapted = NULL;

  if (g_get_monotonic_time () < self->next_time)
    return;
  self->next_time = g_get_monotonic_time () + INTERVAL;
  self->shown = TRUE;
  adapted = rubix_charset_adapt (text);
  (void) fprintf (stderr, "\r\033[K\033[?7l%s\033[?7h", adapted);
}

static void
progress_cb (const RubixProgress *progress, gpointer user_data)
{
  RubixProgressLine *self = user_data;
  g_autofree char *text = rubix_describe_progress (progress, self->puzzle);

  rubix_progress_line_show (self, text);
}

void
rubix_progress_line_attach (RubixProgressLine *self, const RubixPuzzle *puzzle,
                            RubixRequest *request)
{
  if (!isatty (STDERR_FILENO))
    return;
  rubix_progress_line_start (self);
  self->puzzle = puzzle;
  request->progress_func = progress_cb;
  request->progress_data = self;
}

void
rubix_progress_line_clear (RubixProgressLine *self)
{
  if (self->shown)
    (void) fputs ("\r\033[K", stderr);
  self->shown = FALSE;
}
