#include "term/reader.h"

#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#include <readline/history.h>
#include <readline/readline.h>

#include "play/files.h"
#include "term/lines.h"
#include "term/tty.h"

#define HISTORY_LINES 500

struct RubixReader {
  gboolean interactive;
  gboolean typed; /* the input is a terminal, wherever the output goes */
  RubixLines lines;
  char *history_path;
};

/* Readline's callbacks have nowhere else to find these. */
static const char *const *completions;
static atomic_bool interrupted; /* the signal may land on a search's thread */

gboolean
rubix_reader_is_interactive (void)
{
  return isatty (STDIN_FILENO) && isatty (STDOUT_FILENO);
}

static char *
next_completion (const char *start, int n_found)
{
  for (const char *const *word = completions; *word != NULL; word++)
    if (g_str_has_prefix (*word, start) && n_found-- == 0)
      return strdup (*word);
  return NULL;
}

/* After the first word, readline's own completion of file names takes over. */
static char **
complete (const char *word, int start, int end)
{
  rl_attempted_completion_over = start == 0;
  return start == 0 ? rl_completion_matches (word, next_completion) : NULL;
}

static void
note_interrupt (int signal_number)
{
  interrupted = TRUE;
}

/* Ctrl+C at the prompt drops the line, and not every puzzle along with it. */
static int
drop_line (void)
{
  if (interrupted) {
    interrupted = FALSE;
    rl_crlf ();
    rl_replace_line ("", TRUE);
    rl_on_new_line ();
    rl_redisplay ();
  }
  return 0;
}

/* For as long as somebody is typing, so that there is no moment at which Ctrl+C takes every puzzle
 * with it. A script is stopped by it as usual. */
static void
catch_interrupts (gboolean caught)
{
  sigaction (SIGINT,
             &(struct sigaction){ .sa_handler = caught ? note_interrupt : SIG_DFL,
                                  .sa_flags = SA_RESTART },
             NULL);
}

RubixReader *
rubix_reader_new (void)
{
  RubixReader *self = g_new (RubixReader, 1);

  *self =
      (RubixReader){ rubix_reader_is_interactive (),
                     isatty (STDIN_FILENO),
                     { .file = stdin },
                     g_build_filename (g_get_user_state_dir (), "rubix", "shell-history", NULL) };
  if (self->typed)
    catch_interrupts (TRUE);
  if (self->interactive) {
    rl_readline_name = "rubix";
    rl_attempted_completion_function = complete;
    rl_signal_event_hook = drop_line;
    /* Each pasted line is a line of its own. */
    rl_variable_bind ("enable-bracketed-paste", "off");
    stifle_history (HISTORY_LINES);
    read_history (self->history_path);
  }
  return self;
}

void
rubix_reader_free (RubixReader *self)
{
  if (self->interactive && rubix_files_make_folder_for (self->history_path, NULL))
    write_history (self->history_path);
  if (self->typed)
    catch_interrupts (FALSE);
  g_free (self->history_path);
  g_free (self);
}

static gboolean
read_with_editing (const char *prompt, const char *const *words, char **line)
{
  char *typed;

  completions = words;
  interrupted = FALSE;
  typed = readline (prompt);
  if (typed == NULL)
    putchar ('\n');
  else if (*typed != '\0')
    add_history (typed);
  *line = g_strdup (typed);
  free (typed);
  return *line != NULL;
}

gboolean
rubix_reader_read (RubixReader *self, const char *prompt, const char *const *words, char **line,
                   GError **error)
{
  const gboolean has_line = self->interactive ? read_with_editing (prompt, words, line)
                                              : rubix_lines_read (&self->lines, line, error);

  interrupted = FALSE;
  return has_line;
}

gboolean
rubix_reader_is_interrupted (void)
{
  return interrupted;
}

gboolean
rubix_reader_can_redraw (const RubixReader *self, int width, int height)
{
  int columns, rows;

  rubix_tty_get_size (&columns, &rows);
  return self->interactive && rubix_tty_check (NULL) && width <= columns && height < rows;
}

gboolean
rubix_reader_wait (guint milliseconds)
{
  if (!interrupted)
    poll (NULL, 0, (int) milliseconds);
  return !interrupted;
}
