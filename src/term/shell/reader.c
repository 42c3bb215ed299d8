#include "term/shell/reader.h"

#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#include <readline/history.h>
#include <readline/readline.h>

#include "base/files.h"
#include "term/shell/line-joiner.h"
#include "term/tty/lines.h"
#include "term/tty/tty.h"

#define HISTORY_LINES 500

struct RubixReader {
  gboolean interactive;
  gboolean typed; /* the input is a terminal, wherever the output goes */
  RubixLines *lines;
  RubixLineJoiner *joiner;
  const char *prompt;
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

static int
ignore_keys (int count, int key)
{
  return 0;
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

static gboolean
read_line (gpointer data, char **line, GError **error)
{
  const RubixReader *self = data;
  char *typed;

  if (!self->interactive)
    return rubix_lines_read (self->lines, line, error);
  interrupted = FALSE;
  typed = readline (self->prompt);
  if (typed == NULL)
    putchar ('\n');
  else if (*typed != '\0')
    add_history (typed);
  *line = g_strdup (typed);
  free (typed);
  return *line != NULL;
}

/* Readline takes a byte at a time, so the rest of a paste is still waiting. */
static gboolean
wait_for_line (gpointer data, guint milliseconds)
{
  return rubix_lines_wait (((RubixReader *) data)->lines, milliseconds);
}

RubixReader *
rubix_reader_new (void)
{
  static const RubixLineSource source = { read_line, wait_for_line };
  RubixReader *self = g_new (RubixReader, 1);

  *self = (RubixReader){
    rubix_reader_is_interactive (),
    isatty (STDIN_FILENO),
    rubix_lines_new (),
    rubix_line_joiner_new (&source, self),
    .history_path = g_build_filename (g_get_user_state_dir (), "rubix", "shell-history", NULL),
  };
  if (self->typed)
    catch_interrupts (TRUE);
  if (self->interactive) {
    rl_readline_name = "rubix";
    rl_attempted_completion_function = complete;
    rl_signal_event_hook = drop_line;
    /* Each pasted line is a line of its own. */
    rl_variable_bind ("enable-bracketed-paste", "off");
    /* Another program may have left the markers on. Readline would wait for ever for a lost end. */
    rl_bind_keyseq ("\\e[200~", ignore_keys);
    rl_bind_keyseq ("\\e[201~", ignore_keys);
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
  rubix_line_joiner_free (self->joiner);
  rubix_lines_free (self->lines);
  g_free (self->history_path);
  g_free (self);
}

gboolean
rubix_reader_read (RubixReader *self, const char *prompt, const char *const *words,
                   const RubixPuzzle *puzzle, char **text, GError **error)
{
  gboolean has_text;

  self->prompt = prompt;
  completions = words;
  has_text = rubix_line_joiner_read (self->joiner, puzzle, text, error);
  interrupted = FALSE;
  return has_text;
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
