/* The main loop of the full-screen view: input goes to the page, and the larger a frame
 * is, the longer the pause after it. */

#include "term/screen/screen.h"

#include <glib/gi18n.h>

#include "game/commands/commands.h"
#include "game/commands/reference.h"
#include "term/screen/learn/page-learn.h"
#include "term/screen/page.h"
#include "term/screen/timer/driver.h"
#include "term/screen/timer/page-times.h"
#include "term/tty/charset.h"
#include "term/tty/raw-mode.h"
#include "term/tty/tty.h"

#define MIN_FRAME_SECONDS 0.016

/* What the frames of a quarter turn may cost, for each cell of the screen: 15 KB at 80×24. */
#define BYTES_PER_CELL_PER_TURN 8.0

static const RubixPageFuncs *const page_funcs[RUBIX_N_PAGES] = {
  [RUBIX_PAGE_PLAY] = &rubix_play_page,
  [RUBIX_PAGE_SETUP] = &rubix_setup_page,
  [RUBIX_PAGE_PROMPT] = &rubix_prompt_page,
  [RUBIX_PAGE_HELP] = &rubix_help_page,
  [RUBIX_PAGE_PREFERENCES] = &rubix_preferences_page,
  [RUBIX_PAGE_REPORT] = &rubix_report_page,
  [RUBIX_PAGE_LEARN] = &rubix_learn_page,
  [RUBIX_PAGE_TIMES] = &rubix_times_page,
};

typedef struct {
  RubixGame *game;
  RubixScreenPicture *picture;
  RubixTty *tty;
  RubixTimerDriver *driver; /* for as long as there is a tty */
  GMainLoop *loop;
  int fatal_signal;

  RubixPage pages[RUBIX_N_PAGES];
  RubixPageId page;

  char *message;
  gboolean message_seen, message_is_note;
  guint message_source;

  RubixCanvas *shown;
  gboolean outdated;
  guint frame_source;
  gint64 next_frame_time;
} RubixScreen;

static void request_frame (RubixScreen *self);

static void
open_page (RubixScreen *self, RubixPageId id)
{
  rubix_game_note_ending (self->game);
  self->page = id;
  self->pages[id].row = 0;
  g_string_truncate (self->pages[id].text, 0);
}

/* Before a key is taken too, or one that was meant for a lesson could reach the user's own game. */
static void
return_from_lesson (RubixScreen *self)
{
  if (self->page == RUBIX_PAGE_PLAY && rubix_learn_page_is_due (&self->pages[RUBIX_PAGE_LEARN]))
    open_page (self, RUBIX_PAGE_LEARN);
}

/* A large frame buys a long pause, so that a slow turn costs no more than a quick one. */
static void
pace (RubixScreen *self, const RubixCanvas *canvas, gsize n_bytes, gboolean moving)
{
  const double share =
      (double) n_bytes / (BYTES_PER_CELL_PER_TURN * canvas->width * canvas->height);
  const double seconds =
      moving ? share * rubix_viewport_get_latest_duration (rubix_game_get_viewport (self->game))
             : 0;

  self->next_frame_time =
      g_get_monotonic_time () + (gint64) (G_USEC_PER_SEC * fmax (seconds, MIN_FRAME_SECONDS));
}

/* The timer has its scramble at the top, of which no part may be hidden. */
static void
draw_message (const RubixScreen *self, RubixCanvas *canvas)
{
  const guint32 style = RUBIX_STYLE_REVERSE | RUBIX_STYLE_BOLD;
  const gboolean is_below =
      self->page == RUBIX_PAGE_PLAY && rubix_timer_driver_is_on (self->driver);

  /* Of one that is taller than the screen, the start is shown. */
  if (!is_below || rubix_canvas_write_above (canvas, canvas->height, self->message, style) < 0)
    rubix_canvas_write_wrapped (canvas, 0, self->message, style);
}

static void
frame_cb (gpointer user_data)
{
  RubixScreen *self = user_data;
  const gboolean moving = rubix_game_get_puzzle (self->game) != NULL &&
                          rubix_viewport_animate (rubix_game_get_viewport (self->game));
  g_autoptr (GString) output = g_string_new (NULL);
  RubixCanvas *canvas;
  int width, height;

  self->frame_source = 0;
  self->outdated = FALSE;
  rubix_tty_get_size (&width, &height);
  canvas = rubix_canvas_new (width, height);
  return_from_lesson (self);
  page_funcs[self->page]->draw (&self->pages[self->page], canvas);
  if (self->message != NULL && !rubix_timer_driver_is_timing (self->driver))
    draw_message (self, canvas);
  self->message_seen = TRUE;

  rubix_canvas_update (canvas, self->shown, output);
  g_free (self->shown);
  self->shown = canvas;
  if (output->len > 0)
    rubix_tty_send (self->tty, output);
  pace (self, canvas, output->len, moving);
  if (moving)
    request_frame (self);
}

static void
ready_cb (gpointer user_data)
{
  RubixScreen *self = user_data;
  const gint64 wait = (self->next_frame_time - g_get_monotonic_time ()) / 1000;

  if (self->outdated && self->frame_source == 0 && self->tty != NULL &&
      !rubix_tty_is_busy (self->tty))
    self->frame_source = g_timeout_add_once ((guint) MAX (wait, 0), frame_cb, self);
}

static void
request_frame (RubixScreen *self)
{
  self->outdated = TRUE;
  ready_cb (self);
}

static void
cleared_cb (gpointer user_data)
{
  RubixScreen *self = user_data;

  g_clear_pointer (&self->shown, g_free);
  request_frame (self);
}

static void
pausing_cb (gpointer user_data)
{
  const RubixScreen *self = user_data;

  rubix_store_flush (rubix_game_get_store (self->game));
}

static void
ended_cb (int signal_number, gpointer user_data)
{
  RubixScreen *self = user_data;

  self->fatal_signal = signal_number;
  g_main_loop_quit (self->loop);
}

static void
quit (RubixScreen *self)
{
  if (rubix_timer_driver_agrees_to_quit (self->driver))
    g_main_loop_quit (self->loop);
}

static void
handle (RubixScreen *self, const RubixInput *input)
{
  const RubixPageId id = self->page, next = page_funcs[id]->handle (&self->pages[id], input);

  if (next == RUBIX_PAGE_QUIT) {
    quit (self);
  } else if (next != RUBIX_PAGE_SAME && self->page == id) {
    open_page (self, next);
    /* A paste that opens a page is that page's first text. */
    if (input->type == RUBIX_INPUT_PASTE)
      handle (self, input);
  }
}

static void
input_cb (const RubixInput *input, gpointer user_data)
{
  RubixScreen *self = user_data;

  if (!g_main_loop_is_running (self->loop) ||
      rubix_timer_driver_filter (self->driver, input, self->page == RUBIX_PAGE_PLAY))
    return;
  return_from_lesson (self);
  if (rubix_input_is (input, "ctrl+q") || rubix_input_is (input, "ctrl+c")) {
    if (!input->is_repeat)
      quit (self);
  } else if (rubix_input_is (input, "ctrl+z")) {
    rubix_tty_suspend (self->tty);
  } else if (rubix_input_is (input, "ctrl+l")) {
    cleared_cb (self);
  } else {
    handle (self, input);
  }
  request_frame (self);
}

static void
message_over_cb (gpointer user_data)
{
  RubixScreen *self = user_data;

  self->message_source = 0;
  g_clear_pointer (&self->message, g_free);
  request_frame (self);
}

/* A message stays for as long as it takes to read, since keys may be coming all the while. */
static void
tell (RubixScreen *self, const char *message)
{
  g_autofree char *earlier = self->message;
  const gboolean joined = earlier != NULL && !self->message_seen &&
                          strstr (earlier, message) == NULL && strlen (earlier) < 400;

  self->message = joined ? g_strjoin (" ", earlier, message, NULL) : g_strdup (message);
  self->message_seen = self->message_is_note = FALSE;
  g_clear_handle_id (&self->message_source, g_source_remove);
  self->message_source =
      g_timeout_add_once (2000 + 70 * (guint) strlen (self->message), message_over_cb, self);
  request_frame (self);
}

static void
request_cb (RubixScreen *self, const char *name)
{
  if (g_str_equal (name, "quit"))
    quit (self);
  else if (rubix_times_page_answer (&self->pages[RUBIX_PAGE_TIMES], name,
                                    self->page == RUBIX_PAGE_TIMES))
    open_page (self, RUBIX_PAGE_TIMES);
  else if (g_str_equal (name, "change"))
    open_page (self, RUBIX_PAGE_SETUP);
  else if (g_str_equal (name, "learn"))
    open_page (self, RUBIX_PAGE_LEARN);
  else
    open_page (self, g_str_equal (name, "help") ? RUBIX_PAGE_HELP : RUBIX_PAGE_PREFERENCES);
}

static void
reviewed_cb (RubixScreen *self)
{
  open_page (self, RUBIX_PAGE_LEARN);
  rubix_learn_page_show_review (&self->pages[RUBIX_PAGE_LEARN]);
}

static void
note_cb (RubixScreen *self, const char *note)
{
  g_autofree char *key =
      rubix_reference_name_keys (self->game, "reread", RUBIX_REFERENCE_TERMINAL, 1);
  g_autofree char *message =
      g_strdup_printf (_ ("%s To read it that way: %s"), note, *key != '\0' ? key : ":reread");

  tell (self, message);
  self->message_is_note = TRUE;
}

/* A note's offer ends with the next edit. */
static void
commands_changed_cb (RubixScreen *self)
{
  const char *argument;

  if (self->message_is_note &&
      !rubix_command_is_available (rubix_command_find ("reread", &argument), self->game))
    g_clear_pointer (&self->message, g_free);
  request_frame (self);
}

static void
report_cb (RubixScreen *self, const char *text)
{
  /* An earlier message would cover the first lines. */
  if (self->message_seen)
    g_clear_pointer (&self->message, g_free);
  open_page (self, RUBIX_PAGE_REPORT);
  g_string_assign (self->pages[RUBIX_PAGE_REPORT].text, text);
}

static void
search_ended_cb (RubixScreen *self, RubixFindings *findings)
{
  const char *remark = rubix_findings_get_remark (findings);
  g_autoptr (GString) report = g_string_new (NULL);

  for (guint i = 0; i < rubix_findings_count (findings); i++) {
    g_autofree char *line = rubix_findings_describe (findings, i);

    g_string_append_printf (report, "%s\n", line);
  }
  if (report->len == 0 || rubix_findings_get (findings, 0)->length == 0) {
    tell (self, report->len > 0 ? g_strchomp (report->str) : remark);
    return;
  }
  if (remark != NULL)
    g_string_append_printf (report, "\n%s\n", remark);
  g_string_prepend (g_string_prepend (report, "\n\n"),
                    _ ("To perform one, type :use with its number."));
  report_cb (self, report->str);
}

/* The terminal sets the clipboard, so this works across SSH. Many ignore the request, and none
 * says so. */
static void
copy_cb (RubixScreen *self, const char *text)
{
  g_autofree char *encoded = g_base64_encode ((const guchar *) text, strlen (text));
  g_autoptr (GString) sequence = g_string_new (NULL);
  g_autofree char *report =
      g_strjoin ("\n\n",
                 _ ("Rubix asked the terminal to copy this text, but not every terminal does. "
                    "If yours did not, hold Shift and select it."),
                 text, NULL);

  g_string_printf (sequence, "\033]52;c;%s\a", encoded);
  rubix_tty_send (self->tty, sequence);
  report_cb (self, report);
}

static void
set_up (RubixScreen *self, const RubixLaunch *launch, RubixColorDepth depth)
{
  g_autoptr (RubixPreferences) preferences = rubix_preferences_new (rubix_command_classify);
  g_autoptr (GError) error = NULL;
  RubixGame *game = self->game = rubix_game_new (preferences, rubix_command_list (),
                                                 RUBIX_GAME_ISOMETRIC | RUBIX_GAME_BACKGROUND);
  RubixMessenger *messenger = rubix_game_get_messenger (game);

  self->picture = rubix_screen_picture_new (game, depth);
  for (guint id = 0; id < RUBIX_N_PAGES; id++)
    self->pages[id] =
        (RubixPage){ game, self->picture, depth, launch, .text = g_string_new (NULL) };
  if (!rubix_preferences_load (preferences, &error))
    tell (self, error->message);
  g_signal_connect_swapped (rubix_game_get_document (game), "notify::puzzle",
                            G_CALLBACK (rubix_screen_picture_reset), self->picture);
  g_signal_connect_swapped (game, "commands-changed", G_CALLBACK (commands_changed_cb), self);
  g_signal_connect_swapped (game, "notify::activity", G_CALLBACK (request_frame), self);
  g_signal_connect_swapped (rubix_game_get_table_builder (game), "notify::activity",
                            G_CALLBACK (request_frame), self);
  g_signal_connect_swapped (rubix_game_get_player (game), "notify", G_CALLBACK (request_frame),
                            self);
  g_signal_connect_swapped (rubix_game_get_viewport (game), "redraw", G_CALLBACK (request_frame),
                            self);
  g_signal_connect_swapped (rubix_game_get_findings (game), "ended", G_CALLBACK (search_ended_cb),
                            self);
  g_signal_connect_swapped (rubix_game_get_learner (game), "reviewed", G_CALLBACK (reviewed_cb),
                            self);
  g_signal_connect_swapped (messenger, "info", G_CALLBACK (tell), self);
  g_signal_connect_swapped (messenger, "warning", G_CALLBACK (tell), self);
  g_signal_connect_swapped (messenger, "note", G_CALLBACK (note_cb), self);
  g_signal_connect_swapped (messenger, "report", G_CALLBACK (report_cb), self);
  g_signal_connect_swapped (messenger, "copy", G_CALLBACK (copy_cb), self);
  g_signal_connect_swapped (messenger, "request", G_CALLBACK (request_cb), self);
}

static gboolean
run_loop (RubixScreen *self, GError **error)
{
  static const RubixTtyCallbacks callbacks = { input_cb, ready_cb, cleared_cb, pausing_cb,
                                               ended_cb };
  g_autoptr (GError) loss = NULL;

  self->tty = rubix_tty_new (&callbacks, self);
  self->driver = rubix_timer_driver_new (self->game, self->tty, G_CALLBACK (request_frame), self);
  request_frame (self);
  g_main_loop_run (self->loop);
  rubix_store_save_all (rubix_game_get_store (self->game), NULL, &loss);
  g_clear_pointer (&self->driver, rubix_timer_driver_free);
  g_clear_pointer (&self->tty, rubix_tty_free);
  if (self->message != NULL && !self->message_seen)
    rubix_charset_complain (self->message);
  rubix_timer_driver_print_unsaved (self->game, loss == NULL ? &loss : NULL);
  if (loss == NULL)
    return TRUE;
  /* The signal is raised again before the caller could say anything. */
  if (self->fatal_signal != 0)
    rubix_charset_complain (loss->message);
  g_propagate_error (error, g_steal_pointer (&loss));
  return FALSE;
}

static void
screen_clear (RubixScreen *self)
{
  g_clear_object (&self->game);
  g_clear_handle_id (&self->frame_source, g_source_remove);
  g_clear_handle_id (&self->message_source, g_source_remove);
  g_main_loop_unref (self->loop);
  for (guint id = 0; id < RUBIX_N_PAGES; id++) {
    g_string_free (self->pages[id].text, TRUE);
    if (page_funcs[id]->free_data != NULL)
      g_clear_pointer (&self->pages[id].data, page_funcs[id]->free_data);
    g_free (self->pages[id].data);
  }
  g_free (self->picture);
  g_free (self->message);
  g_free (self->shown);
  if (self->fatal_signal != 0)
    rubix_raw_mode_die_of (self->fatal_signal);
}

gboolean
rubix_screen_run (const RubixLaunch *launch, const char *line, RubixColorDepth depth,
                  GError **error)
{
  const gboolean needs_setup = launch->puzzle == NULL && launch->path == NULL;
  RubixScreen self = { .page = needs_setup ? RUBIX_PAGE_SETUP : RUBIX_PAGE_PLAY };
  gboolean succeeded;

  if (!rubix_launch_check (launch, error) || !rubix_tty_check (error))
    return FALSE;
  self.loop = g_main_loop_new (NULL, FALSE);
  set_up (&self, launch, depth);
  succeeded = (needs_setup || rubix_launch_apply (launch, self.game, error)) &&
              (line == NULL || rubix_command_run_line (self.game, line, error)) &&
              run_loop (&self, error);
  screen_clear (&self);
  return succeeded;
}
