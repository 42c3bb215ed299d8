/* Over SSH, a write succeeds long before anyone sees it, and buffers on the way would take
 * minutes of animation. So each frame ends with a status request, which the terminal answers
 * once it has got that far, and only a few frames may be unanswered. */

#include "term/tty/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <poll.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/error.h"
#include "term/tty/arrivals.h"
#include "term/tty/charset.h"
#include "term/tty/raw-mode.h"

#define STATUS_REQUEST "\033[5n"
#define NO_KEY_REPORTS "\033[?1004l\033[=0u"
#define MAX_UNANSWERED 2
#define MAX_SIDE 1000

/* Two characters of ambiguous width in the second row, where the cursor then is, and an erasure. */
#define WIDTH_REQUEST "\033[2;1H▄×\033[6n\033[2K"
#define NARROW_WIDTH 2

/* How long to wait for an answer, from a terminal that has given one before and from one that has
 * not. */
#define REPORT_TIMEOUT_MS 5000
#define FIRST_REPORT_TIMEOUT_MS 100

struct RubixTty {
  const RubixTtyCallbacks *callbacks;
  gpointer data;
  RubixArrivals *arrivals; /* NULL while the terminal is given back */
  RubixDecoder *decoder;
  int output_fd;
  GString *unsent;
  guint unanswered;
  gboolean answers, reports_keys;
  guint input_source, output_source, signal_source, timeout_source, report_source;
};

gboolean
rubix_tty_check (GError **error)
{
  if (!isatty (STDIN_FILENO) || !isatty (STDOUT_FILENO))
    return rubix_refuse (
        error, RUBIX_ERROR_INPUT,
        _ ("There is no terminal to draw on. Over SSH, ask for one with: ssh -t HOST rubix-term"));
  if (g_strcmp0 (g_getenv ("TERM"), "dumb") == 0)
    return rubix_refuse (
        error, RUBIX_ERROR_INPUT,
        _ ("This terminal cannot move its cursor (TERM is dumb); try: rubix-term show"));
  return TRUE;
}

void
rubix_tty_get_size (int *width, int *height)
{
  struct winsize size = { 0 };

  if (ioctl (STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
    size = (struct winsize){ .ws_row = 24, .ws_col = 80 };
  *width = MIN (size.ws_col, MAX_SIDE);
  *height = MIN (size.ws_row, MAX_SIDE);
}

gboolean
rubix_tty_flush (GError **error)
{
  return (fflush (stdout) == 0 && !ferror (stdout)) ||
         rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("Cannot write the output: %s"),
                       g_strerror (errno));
}

static void
write_some (RubixTty *self)
{
  const gssize written = write (self->output_fd, self->unsent->str, self->unsent->len);

  if (written >= 0)
    g_string_erase (self->unsent, 0, written);
  else if (errno != EAGAIN && errno != EINTR)
    g_string_truncate (self->unsent, 0);
}

static gboolean
writable_cb (int fd, GIOCondition condition, gpointer user_data)
{
  RubixTty *self = user_data;

  write_some (self);
  if (self->unsent->len > 0)
    return G_SOURCE_CONTINUE;
  self->output_source = 0;
  self->callbacks->ready (self->data);
  return G_SOURCE_REMOVE;
}

static void
report_overdue_cb (gpointer user_data)
{
  RubixTty *self = user_data;

  self->report_source = 0;
  self->unanswered = 0;
  self->callbacks->ready (self->data);
}

void
rubix_tty_send (RubixTty *self, const GString *bytes)
{
  g_string_append_len (self->unsent, bytes->str, (gssize) bytes->len);
  if (self->answers || self->unanswered == 0) {
    g_string_append (self->unsent, STATUS_REQUEST);
    self->unanswered++;
  }
  if (self->unanswered >= MAX_UNANSWERED && self->report_source == 0)
    self->report_source = g_timeout_add_once (REPORT_TIMEOUT_MS, report_overdue_cb, self);
  write_some (self);
  if (self->unsent->len > 0 && self->output_source == 0)
    self->output_source = g_unix_fd_add (self->output_fd, G_IO_OUT, writable_cb, self);
}

static void
send_text (RubixTty *self, const char *text)
{
  g_autoptr (GString) bytes = g_string_new (text);

  if (bytes->len > 0)
    rubix_tty_send (self, bytes);
}

void
rubix_tty_report_keys (RubixTty *self, gboolean wanted)
{
  self->reports_keys = wanted;
  send_text (self, rubix_raw_mode_switch_key_reports (wanted));
}

gboolean
rubix_tty_is_busy (const RubixTty *self)
{
  return self->unsent->len > 0 || self->unanswered >= MAX_UNANSWERED;
}

static void
note_report (RubixTty *self)
{
  self->answers = TRUE;
  self->unanswered -= self->unanswered > 0;
  g_clear_handle_id (&self->report_source, g_source_remove);
}

/* Nothing waits for the answer: a terminal with wide characters gets its first frame again. */
static void
ask_for_widths (RubixTty *self)
{
  if (rubix_charset_is_utf8 ())
    send_text (self, WIDTH_REQUEST);
}

static void
note_width (RubixTty *self, int width)
{
  if (width <= NARROW_WIDTH)
    return;
  rubix_charset_widen_ambiguous ();
  self->callbacks->cleared (self->data);
}

static void
timeout_cb (gpointer user_data)
{
  RubixTty *self = user_data;
  RubixInput input;

  self->timeout_source = 0;
  if (rubix_decoder_time_out (self->decoder, &input))
    self->callbacks->input (&input, self->data);
}

static gboolean
readable_cb (int fd, GIOCondition condition, gpointer user_data)
{
  RubixTty *self = user_data;
  RubixInput input;

  g_clear_handle_id (&self->timeout_source, g_source_remove);
  if (!rubix_arrivals_pass_on (self->arrivals, self->decoder)) {
    self->input_source = 0;
    self->callbacks->ended (SIGHUP, self->data);
    return G_SOURCE_REMOVE;
  }
  while (rubix_decoder_next (self->decoder, &input)) {
    if (input.type == RUBIX_INPUT_STATUS_REPORT) {
      note_report (self);
      self->callbacks->ready (self->data);
    } else if (input.type == RUBIX_INPUT_POSITION) {
      note_width (self, input.x);
    } else {
      self->callbacks->input (&input, self->data);
    }
  }
  if (rubix_decoder_get_timeout (self->decoder) > 0)
    self->timeout_source =
        g_timeout_add_once (rubix_decoder_get_timeout (self->decoder), timeout_cb, self);
  return G_SOURCE_CONTINUE;
}

static gboolean
wait_for (int fd, short event, gint64 deadline)
{
  const gint64 left = (deadline - g_get_monotonic_time ()) / 1000;

  return left > 0 && poll (&(struct pollfd){ .fd = fd, .events = event }, 1, (int) left) > 0;
}

/* Finishes the last frame, and collects the answers that would otherwise land in the shell. */
static void
restore_terminal (RubixTty *self)
{
  const gint64 deadline =
      g_get_monotonic_time () +
      (gint64) 1000 * (self->answers ? REPORT_TIMEOUT_MS : FIRST_REPORT_TIMEOUT_MS);
  RubixInput input;

  /* The key that quits has yet to come up. */
  if (self->reports_keys)
    send_text (self, NO_KEY_REPORTS);
  while (self->unsent->len > 0 && wait_for (self->output_fd, POLLOUT, deadline))
    write_some (self);
  do {
    while (rubix_decoder_next (self->decoder, &input))
      if (input.type == RUBIX_INPUT_STATUS_REPORT)
        note_report (self);
  } while (self->unanswered > 0 &&
           wait_for (rubix_arrivals_get_fd (self->arrivals), POLLIN, deadline) &&
           rubix_arrivals_pass_on (self->arrivals, self->decoder));
  g_clear_handle_id (&self->input_source, g_source_remove);
  g_clear_pointer (&self->arrivals, rubix_arrivals_free);
  g_string_truncate (self->unsent, 0);
  self->unanswered = 0;
  rubix_raw_mode_leave ();
}

/* Keys that have arrived go before any timeout that came due after them. */
static void
take_terminal (RubixTty *self)
{
  rubix_raw_mode_enter ();
  if (self->arrivals != NULL)
    return;
  self->arrivals = rubix_arrivals_new (STDIN_FILENO);
  self->input_source = g_unix_fd_add_full (G_PRIORITY_HIGH, rubix_arrivals_get_fd (self->arrivals),
                                           G_IO_IN | G_IO_HUP | G_IO_ERR, readable_cb, self, NULL);
}

/* Whatever was held has come up unseen. */
static void
resume (RubixTty *self)
{
  take_terminal (self);
  rubix_tty_report_keys (self, self->reports_keys);
  self->callbacks->input (&(RubixInput){ RUBIX_INPUT_FOCUS_LOST, "", "" }, self->data);
  self->callbacks->cleared (self->data);
}

void
rubix_tty_suspend (RubixTty *self)
{
  self->callbacks->pausing (self->data);
  restore_terminal (self);
  rubix_raw_mode_stop_process ();
  resume (self);
}

static gboolean
signal_cb (int fd, GIOCondition condition, gpointer user_data)
{
  RubixTty *self = user_data;
  guint8 number;

  if (read (fd, &number, 1) != 1)
    return G_SOURCE_CONTINUE;
  if (number == SIGWINCH)
    self->callbacks->cleared (self->data);
  else if (number == SIGCONT)
    resume (self);
  else if (number == SIGTSTP)
    rubix_tty_suspend (self);
  else
    self->callbacks->ended (number, self->data);
  return G_SOURCE_CONTINUE;
}

/* A descriptor of our own can be made non-blocking without the shell's being so too. */
static int
open_output (void)
{
  const char *name = ttyname (STDOUT_FILENO);
  const int fd = name != NULL ? open (name, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC) : -1;

  return fd >= 0 ? fd : dup (STDOUT_FILENO);
}

RubixTty *
rubix_tty_new (const RubixTtyCallbacks *callbacks, gpointer data)
{
  RubixTty *self = g_new0 (RubixTty, 1);

  self->callbacks = callbacks;
  self->data = data;
  self->decoder = rubix_decoder_new ();
  self->output_fd = open_output ();
  self->unsent = g_string_new (NULL);
  self->signal_source = g_unix_fd_add (rubix_raw_mode_catch_signals (), G_IO_IN, signal_cb, self);
  take_terminal (self);
  ask_for_widths (self);
  return self;
}

void
rubix_tty_free (RubixTty *self)
{
  restore_terminal (self);
  g_clear_handle_id (&self->output_source, g_source_remove);
  g_clear_handle_id (&self->signal_source, g_source_remove);
  g_clear_handle_id (&self->timeout_source, g_source_remove);
  g_clear_handle_id (&self->report_source, g_source_remove);
  close (self->output_fd);
  g_string_free (self->unsent, TRUE);
  rubix_decoder_free (self->decoder);
  g_free (self);
}
