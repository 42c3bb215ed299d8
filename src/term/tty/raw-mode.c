#include "term/tty/raw-mode.h"

#include <errno.h>
#include <glib-unix.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

/* The alternate screen, no cursor, no wrapping, mouse drags in SGR form, and marked pastes. */
static const char enter[] = "\033[?1049h\033[?25l\033[?7l\033[?1002h\033[?1006h\033[?2004h";
static const char leave[] = "\033[0m\033[?2004l\033[?1006l\033[?1002l\033[?7h\033[?25h\033[?1049l";

/* Pushes all five flags of the kitty keyboard protocol, and asks which of them took effect. The
 * alternate screen has a stack of its own, so the pop must come before it is left. */
static const char report_keys[] = "\033[>31u\033[?u\033[?1004h";
static const char end_key_reports[] = "\033[?1004l\033[<u";

static struct termios original;
static volatile sig_atomic_t is_raw, reports_keys;
static int signal_pipe[2] = { -1, -1 };

/* If this fails, the terminal or the pipe is gone and there is nobody to tell. */
static void
write_regardless (int fd, const void *bytes, gsize length)
{
  const gssize written = write (fd, bytes, length);

  (void) written;
}

void
rubix_raw_mode_enter (void)
{
  struct termios raw;

  if (!is_raw && tcgetattr (STDIN_FILENO, &original) != 0)
    return;
  raw = original;
  cfmakeraw (&raw);
  tcsetattr (STDIN_FILENO, TCSANOW, &raw);
  if (!is_raw)
    write_regardless (STDOUT_FILENO, enter, sizeof enter - 1);
  is_raw = TRUE;
}

void
rubix_raw_mode_leave (void)
{
  if (!is_raw)
    return;
  is_raw = FALSE;
  tcsetattr (STDIN_FILENO, TCSANOW, &original);
  if (reports_keys)
    write_regardless (STDOUT_FILENO, end_key_reports, sizeof end_key_reports - 1);
  reports_keys = FALSE;
  write_regardless (STDOUT_FILENO, leave, sizeof leave - 1);
}

const char *
rubix_raw_mode_switch_key_reports (gboolean wanted)
{
  if (reports_keys == wanted)
    return "";
  reports_keys = wanted;
  return wanted ? report_keys : end_key_reports;
}

static void
set_handler (int signal_number, void (*handler) (int))
{
  const struct sigaction action = { .sa_handler = handler, .sa_flags = SA_RESTART };

  sigaction (signal_number, &action, NULL);
}

void
rubix_raw_mode_die_of (int signal_number)
{
  rubix_raw_mode_leave ();
  set_handler (signal_number, SIG_DFL);
  (void) raise (signal_number);
}

/* An answer from the terminal may be on its way, and must not land in the shell. */
static void
crash (int signal_number)
{
  poll (NULL, 0, 100);
  tcflush (STDIN_FILENO, TCIFLUSH);
  rubix_raw_mode_die_of (signal_number);
}

static void
forward_signal (int signal_number)
{
  const int saved_errno = errno;
  const guint8 byte = (guint8) signal_number;

  write_regardless (signal_pipe[1], &byte, 1);
  errno = saved_errno;
}

int
rubix_raw_mode_catch_signals (void)
{
  static const int forwarded[] = { SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2,
                                   SIGALRM, SIGPIPE, SIGXCPU, SIGTSTP, SIGCONT, SIGWINCH };
  static const int fatal[] = { SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP, SIGSYS };

  if (!g_unix_open_pipe (signal_pipe, FD_CLOEXEC, NULL))
    return -1;
  g_unix_set_fd_nonblocking (signal_pipe[1], TRUE, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (forwarded); i++)
    set_handler (forwarded[i], forward_signal);
  for (guint i = 0; i < G_N_ELEMENTS (fatal); i++)
    set_handler (fatal[i], crash);
  return signal_pipe[0];
}

/* A stopped process cannot read its pipe, so meanwhile the signals that end it must really do so.
 * Touching the terminal stops it again if it was continued only in the background. */
void
rubix_raw_mode_stop_process (void)
{
  static const int urgent[] = { SIGTSTP, SIGHUP, SIGINT, SIGQUIT, SIGTERM };

  for (guint i = 0; i < G_N_ELEMENTS (urgent); i++)
    set_handler (urgent[i], SIG_DFL);
  kill (0, SIGTSTP);
  tcsetattr (STDIN_FILENO, TCSANOW, &original);
  for (guint i = 0; i < G_N_ELEMENTS (urgent); i++)
    set_handler (urgent[i], forward_signal);
}
