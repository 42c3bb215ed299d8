/* The shell sends its lines to the same commands as every other front end, and prints what
 * comes of them. */

#include "term/shell/shell.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "base/error.h"
#include "base/text.h"
#include "engine/shapes/catalog.h"
#include "game/commands/commands.h"
#include "game/describe.h"
#include "game/modes/play.h"
#include "notation/print.h"
#include "solve/registry.h"
#include "term/draw/net-layout.h"
#include "term/shell/progress.h"
#include "term/shell/reader.h"
#include "term/tty/charset.h"
#include "term/tty/tty.h"

/* The commands that the help lists and Tab completes. Most others work too. */
static const char *const listed[] = {
  "scramble", "solve", "find",  "use",   "reset", "undo",   "redo",     "analyze",
  "state",    "cases", "own",   "usual", "sheet", "review", "turnTime", "change",
  "save",     "load",  "cache", "help",  "exit",  NULL,
};

/* The commands of the guide and the Learn view that need no mode. */
static const char *const modeless[] = { "method", "cross", "cases", "learned", "unlearned",
                                        "own",    "usual", "sheet", "review",  NULL };

typedef struct {
  RubixGame *game;
  RubixReader *reader;
  RubixColorDepth depth;
  RubixProgressLine progress;
  guint n_printed;         /* of the findings */
  const RubixEvent *event; /* by which the puzzle was chosen, if any */
  gboolean choosing, leaving;
  gboolean changed; /* the net has not been shown since */
} Shell;

static void
print_text (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++) {
    g_autofree char *adapted = rubix_charset_adapt (*line);

    puts (adapted);
  }
}

/* Returns the number of lines. */
static int
print_net (const Shell *self, const RubixState *state)
{
  const RubixTermColors term_colors =
      rubix_term_colors_from_palette (self->depth, rubix_game_get_palette (self->game),
                                      rubix_puzzle_count_faces (rubix_state_get_puzzle (state)));
  const gboolean letters =
      rubix_preferences_is_on (rubix_game_get_preferences (self->game), RUBIX_OPTION_LETTERS);
  g_autoptr (RubixCanvas) canvas =
      rubix_net_layout_draw_whole (state, &term_colors, letters, (RubixArea){ 0, 0, 60, 14 });
  g_autofree char *text = rubix_canvas_to_lines (canvas);

  puts (text);
  return canvas->height;
}

static void
print_menu (void)
{
  print_text (_ ("Choose a puzzle:"));
  for (guint size = 2; size <= 6; size++)
    printf ("  cube%u   %ux%ux%u\n", size, size, size, size);
  for (const char *const *name = rubix_catalog_list_other_shapes (); *name != NULL; name++)
    printf ("  %s\n", *name);
  print_text (_ ("Or name any other, such as 3x3x5 or c v 0.275. Type exit to leave."));
}

static void
print_help (void)
{
  for (const char *const *name = listed; *name != NULL; name++) {
    const char *rest;
    const RubixCommand *command = rubix_command_find (*name, &rest);
    g_autofree char *usage = rubix_command_get_usage (command);
    g_autofree char *line = g_strdup_printf ("  %-26s %s", usage, _ (command->help));

    print_text (line);
  }
  print_text (_ ("\nAny other line is an algorithm:\n"
                 "  R U F D L B              Turn a face clockwise; R' turns it back, R2 twice\n"
                 "  2R  Rw  3Rw  M E S       An inner layer, wide turns, and the middle layers\n"
                 "  x y z                    Turn the whole puzzle\n"
                 "  (R U)3  (R U)'           Repeat, and invert\n"
                 "  [A: B]  [A, B]           A B A', and A B A' B'"));
}

/* Redraws the net in place after each move. That needs a terminal that the net fits. */
static void
animate_scramble (const Shell *self, const RubixAlgorithm *moves)
{
  g_autoptr (RubixState) state = rubix_state_new_solved (rubix_game_get_puzzle (self->game));
  const RubixNetLayout layout = rubix_net_layout_fit (rubix_game_get_puzzle (self->game),
                                                      self->depth, (RubixArea){ 0, 0, 60, 14 });
  const guint pause = rubix_viewport_get_turn_time (rubix_game_get_viewport (self->game));

  if (pause == 0 || !rubix_reader_can_redraw (self->reader, layout.width, layout.height))
    return;
  for (guint i = 0; i < rubix_algorithm_get_length (moves); i++) {
    const int n_lines = print_net (self, state);
    const gboolean waited = fflush (stdout) == 0 && rubix_reader_wait (pause);

    printf ("\r\033[%dA\033[J", n_lines);
    if (!waited)
      break;
    rubix_state_turn (state, rubix_algorithm_get_move (moves, i));
  }
}

/* A new edit that the user did not type is worth showing. */
static void
print_outcome (const Shell *self, const RubixEdit *edit)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (self->game);
  g_autofree char *caption =
      rubix_play_describe_scramble (rubix_game_find_mode (self->game, RUBIX_TYPE_PLAY), edit);
  g_autofree char *text = NULL;

  if (caption != NULL)
    rubix_charset_complain (caption);
  if (edit->type == RUBIX_EDIT_SCRAMBLE)
    text = rubix_algorithm_to_text (edit->moves, puzzle);
  else if (edit->type == RUBIX_EDIT_SOLVE || edit->type == RUBIX_EDIT_REWIND)
    text = rubix_play_describe_solution (rubix_game_find_mode (self->game, RUBIX_TYPE_PLAY));
  if (text != NULL)
    print_text (text);
  if (edit->type == RUBIX_EDIT_SCRAMBLE)
    animate_scramble (self, edit->moves);
}

/* A search wakes the main context several times a second, which is when Ctrl+C is noticed. */
static void
await_search (Shell *self)
{
  rubix_progress_line_start (&self->progress);
  while (rubix_task_is_running (rubix_game_get_task (self->game)) &&
         !rubix_reader_is_interrupted ()) {
    g_autofree char *activity = rubix_game_describe_activity (self->game);

    if (rubix_reader_is_interactive ())
      rubix_progress_line_show (&self->progress, activity);
    g_main_context_iteration (NULL, TRUE);
  }
  rubix_progress_line_clear (&self->progress);
  if (rubix_task_is_running (rubix_game_get_task (self->game)) &&
      !rubix_findings_are_coming (rubix_game_get_findings (self->game)))
    rubix_charset_complain (_ ("The search is canceled; the puzzle is as it was"));
  rubix_task_cancel (rubix_game_get_task (self->game));
}

static gboolean
needs_picture (const RubixCommand *command)
{
  if (command->section == RUBIX_SECTION_SOLVING || command->section == RUBIX_SECTION_LEARNING)
    return !g_strv_contains (modeless, command->name);
  return command->section == RUBIX_SECTION_VIEW || g_str_equal (command->name, "play") ||
         g_str_equal (command->name, "preferences");
}

/* Unless a method was chosen, a bare solve teaches the two small cubes and just solves the rest. */
static const char *
choose_method (RubixGame *game)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (game);
  const char *chosen = rubix_learner_get_choice (rubix_game_get_learner (game))->method;

  if (chosen != NULL && rubix_method_find (puzzle, chosen, NULL) != NULL)
    return chosen;
  if (g_str_equal (rubix_puzzle_get_name (puzzle), "2x2x2"))
    return "ortega";
  return g_str_equal (rubix_puzzle_get_name (puzzle), "3x3x3") ? "beginner" : RUBIX_DEFAULT_METHOD;
}

/* While the puzzle that was chosen by an event is open, a bare scramble is that event's. */
static gboolean
asks_for_event (const Shell *self, const RubixCommand *command, const char *rest)
{
  return self->event != NULL && *rest == '\0' &&
         (g_str_equal (command->name, "scramble") ||
          g_str_equal (command->name, "competition-scramble")) &&
         g_str_equal (self->event->puzzle,
                      rubix_puzzle_get_name (rubix_game_get_puzzle (self->game)));
}

static gboolean
play_line (Shell *self, const char *line, GError **error)
{
  const gint64 start = g_get_real_time ();
  const char *rest;
  const RubixCommand *command = rubix_command_find (line, &rest);
  const RubixEdit *latest;

  if (command != NULL && command->section == RUBIX_SECTION_TIMER)
    return rubix_refuse (
        error, RUBIX_ERROR_USAGE,
        _ ("%s is a command of the timer. Run “rubix-term timer” for that, or “rubix-term "
           "times” to list, import and export"),
        command->name);
  if (command != NULL && needs_picture (command))
    return rubix_refuse (error, RUBIX_ERROR_USAGE,
                         _ ("%s works only in the window and the full-screen view"), command->name);
  if (command != NULL && !rubix_command_is_available (command, self->game))
    return rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("There is nothing for %s to do"),
                         command->name);
  if (command != NULL && g_str_equal (command->name, "solve") && *rest == '\0')
    rest = choose_method (self->game);
  if (command != NULL && asks_for_event (self, command, rest)) {
    command = rubix_command_find ("competition-scramble", &rest);
    rest = self->event->id;
  }
  if (command != NULL ? !rubix_command_run (command, self->game, rest, error)
                      : !rubix_command_run_line (self->game, line, error))
    return FALSE;
  /* A file may have been saved in the middle of color entry or of the guide. */
  rubix_game_leave_mode (self->game);
  await_search (self);

  latest = rubix_history_get_latest (rubix_game_get_history (self->game));
  if (latest != NULL && latest->time >= start && command != NULL &&
      !g_str_equal (command->name, "load"))
    print_outcome (self, latest);
  return TRUE;
}

static gboolean
open_puzzle (Shell *self, const char *name, GError **error)
{
  self->event = rubix_event_find (name, NULL);
  return rubix_store_open_puzzle (rubix_game_get_store (self->game), name, error);
}

static gboolean
choose_puzzle (Shell *self, const char *line, GError **error)
{
  const char *rest;
  const RubixCommand *command = rubix_command_find (line, &rest);

  self->leaving = command != NULL && g_str_equal (command->name, "quit");
  if (command != NULL && g_str_equal (command->name, "help")) {
    print_help ();
    print_menu ();
  } else if (!self->leaving) {
    self->choosing = !open_puzzle (self, line, error);
    self->changed = !self->choosing;
    return !self->choosing;
  }
  return TRUE;
}

static void
request_cb (Shell *self, const char *name)
{
  self->leaving = g_str_equal (name, "quit");
  self->choosing = g_str_equal (name, "change");
  if (self->choosing)
    print_menu ();
  else if (!self->leaving)
    print_help ();
}

static void
moved_cb (Shell *self)
{
  self->changed = TRUE;
}

static void
report_cb (RubixMessenger *messenger, const char *text)
{
  print_text (text);
}

static void
reviewed_cb (RubixLearner *learner)
{
  g_autofree char *text = rubix_review_outline_to_text (rubix_learner_get_review (learner));

  print_text (text);
}

static void
copy_cb (RubixMessenger *messenger, const char *text)
{
  rubix_charset_complain (_ ("The shell has no clipboard, so here is the text to select"));
  print_text (text);
}

static void
message_cb (Shell *self, const char *text)
{
  rubix_progress_line_clear (&self->progress);
  rubix_charset_complain (text);
}

static void
findings_changed_cb (Shell *self, RubixFindings *findings)
{
  self->n_printed = MIN (self->n_printed, rubix_findings_count (findings));
  rubix_progress_line_clear (&self->progress);
  for (; self->n_printed < rubix_findings_count (findings); self->n_printed++) {
    g_autofree char *line = rubix_findings_describe (findings, self->n_printed);

    print_text (line);
  }
  (void) fflush (stdout);
  if (rubix_findings_get_remark (findings) != NULL)
    rubix_charset_complain (rubix_findings_get_remark (findings));
}

static void
note_cb (RubixMessenger *messenger, const char *note)
{
  g_autofree char *message = g_strdup_printf (_ ("%s To read it that way: %s"), note, "reread");

  rubix_charset_complain (message);
}

static RubixGame *
make_game (Shell *self)
{
  g_autoptr (RubixPreferences) preferences = rubix_preferences_new (rubix_command_classify);
  g_autoptr (GError) error = NULL;
  RubixGame *game = rubix_game_new (preferences, rubix_command_list (), RUBIX_GAME_IN_MEMORY);
  RubixMessenger *messenger = rubix_game_get_messenger (game);

  if (!rubix_preferences_load (preferences, &error))
    rubix_charset_complain (error->message);
  rubix_viewport_set_animated (rubix_game_get_viewport (game), FALSE);
  rubix_viewport_set_turn_time (rubix_game_get_viewport (game), 0);
  g_signal_connect_swapped (rubix_game_get_viewport (game), "redraw", G_CALLBACK (moved_cb), self);
  g_signal_connect_swapped (rubix_game_get_findings (game), "changed",
                            G_CALLBACK (findings_changed_cb), self);
  g_signal_connect (rubix_game_get_learner (game), "reviewed", G_CALLBACK (reviewed_cb), NULL);
  g_signal_connect_swapped (messenger, "request", G_CALLBACK (request_cb), self);
  g_signal_connect (messenger, "note", G_CALLBACK (note_cb), NULL);
  g_signal_connect (messenger, "report", G_CALLBACK (report_cb), NULL);
  g_signal_connect (messenger, "copy", G_CALLBACK (copy_cb), NULL);
  g_signal_connect_swapped (messenger, "info", G_CALLBACK (message_cb), self);
  g_signal_connect_swapped (messenger, "warning", G_CALLBACK (message_cb), self);
  return game;
}

static void
take_turn (Shell *self)
{
  g_autofree char *prompt = g_strdup_printf (
      "%s> ",
      self->choosing ? "puzzle" : rubix_puzzle_get_name (rubix_game_get_puzzle (self->game)));
  g_autoptr (GError) error = NULL;
  g_autofree char *line = NULL;

  self->leaving = !rubix_reader_read (
      self->reader, prompt, self->choosing ? rubix_catalog_list () : listed,
      self->choosing ? NULL : rubix_game_get_puzzle (self->game), &line, &error);
  if (line != NULL && *g_strstrip (line) != '\0')
    (self->choosing ? choose_puzzle : play_line) (self, line, &error);
  if (error != NULL)
    rubix_charset_complain (error->message);
}

static gboolean
run_loop (Shell *self, GError **error)
{
  if (self->choosing)
    print_menu ();
  while (!self->leaving) {
    if (self->changed && !self->choosing) {
      g_autofree char *status = rubix_describe_status (rubix_game_get_history (self->game));

      print_net (self, rubix_game_get_state (self->game));
      print_text (status);
    }
    self->changed = FALSE;
    if (!rubix_tty_flush (error))
      return FALSE;
    take_turn (self);
  }
  return rubix_tty_flush (error);
}

gboolean
rubix_shell_run (const char *puzzle, RubixAmbiguitySet dialects, RubixColorDepth depth,
                 GError **error)
{
  Shell self = { .depth = depth, .choosing = puzzle == NULL };
  g_autoptr (RubixGame) game = self.game = make_game (&self);
  g_autoptr (RubixReader) reader = self.reader = rubix_reader_new ();

  rubix_text_reader_set_dialects (rubix_game_get_reader (game), dialects);
  return (puzzle == NULL || open_puzzle (&self, puzzle, error)) && run_loop (&self, error);
}
