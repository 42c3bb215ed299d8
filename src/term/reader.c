#include "term/reader.h"

#include <poll.h>
#include <signal.h>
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
  RubixLines lines;
  char *history_path;
};

/* Readline's callbacks have nowhere else to find these. */
static const char *const *completions;
static volatile sig_atomic_t interrupted;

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

static void
catch_interrupts (gboolean caught)
{
  interrupted = FALSE;
  sigaction (SIGINT, &(struct sigaction){ .sa_handler = caught ? note_interrupt : SIG_DFL }, NULL);
}

RubixReader *
rubix_reader_new (void)
{
  RubixReader *self = g_new (RubixReader, 1);

  *self =
      (RubixReader){ rubix_reader_is_interactive (),
                     { .file = stdin },
                     g_build_filename (g_get_user_state_dir (), "rubix", "shell-history", NULL) };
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
  g_free (self->history_path);
  g_free (self);
}

gboolean
rubix_reader_read (RubixReader *self, const char *prompt, const char *const *words, char **line,
                   GError **error)
{
  char *typed;

  if (!self->interactive)
    return rubix_lines_read (&self->lines, line, error);

  completions = words;
  catch_interrupts (TRUE);
  typed = readline (prompt);
  catch_interrupts (FALSE);
  if (typed == NULL)
    putchar ('\n');
  else if (*typed != '\0')
    add_history (typed);
  *line = g_strdup (typed);
  free (typed);
  return *line != NULL;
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
  gboolean waited;

  catch_interrupts (TRUE);
  poll (NULL, 0, (int) milliseconds);
  waited = !interrupted;
  catch_interrupts (FALSE);
  return waited;
}
