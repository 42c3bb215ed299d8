#include "term/tty/lines.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <poll.h>
#include <unistd.h>

#include "base/text.h"

struct RubixLines {
  GInputStream *stream; /* NULL until the first read, since opening it waits for a byte */
  char block[1 << 16];
  gsize next, end;
  gboolean after_return;
};

RubixLines *
rubix_lines_new (void)
{
  return g_new0 (RubixLines, 1);
}

void
rubix_lines_free (RubixLines *self)
{
  g_clear_object (&self->stream);
  g_free (self);
}

static gboolean
refill (RubixLines *self, GError **error)
{
  gssize length;

  if (self->stream == NULL) {
    g_autoptr (GInputStream) bytes = g_unix_input_stream_new (STDIN_FILENO, FALSE);
    g_autoptr (GString) start = g_string_new (NULL);

    self->stream = rubix_text_decode (bytes, start);
    self->end = start->len;
    memcpy (self->block, start->str, start->len);
    if (start->len > 0)
      return TRUE;
  }
  length = g_input_stream_read (self->stream, self->block, sizeof self->block, NULL, error);
  if (length < 0)
    g_prefix_error (error, _ ("Cannot read the input: "));
  self->next = 0;
  self->end = (gsize) MAX (length, 0);
  return length > 0;
}

/* The line feed of a CR LF may come only with the next block. */
static void
skip_line_feed (RubixLines *self)
{
  if (self->after_return && self->next < self->end) {
    self->next += self->block[self->next] == '\n';
    self->after_return = FALSE;
  }
}

gboolean
rubix_lines_read (RubixLines *self, char **line, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) failure = NULL;
  char last = '\0';

  *line = NULL;
  while (last != '\n' && last != '\r' && (self->next < self->end || refill (self, &failure))) {
    skip_line_feed (self);
    while (self->next < self->end && (last = self->block[self->next++]) != '\n' && last != '\r')
      if (text->len <= RUBIX_MAX_INPUT_BYTES)
        g_string_append_c (text, last);
  }
  if (failure != NULL) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return FALSE;
  }
  if (last != '\n' && last != '\r' && text->len == 0)
    return FALSE;
  self->after_return = last == '\r';
  skip_line_feed (self);
  if (rubix_text_check (text->str, text->len, error))
    *line = g_strdup (rubix_text_skip_bom (text->str));
  return TRUE;
}

gboolean
rubix_lines_wait (RubixLines *self, guint milliseconds)
{
  return self->next < self->end ||
         poll (&(struct pollfd){ .fd = STDIN_FILENO, .events = POLLIN }, 1, (int) milliseconds) > 0;
}
