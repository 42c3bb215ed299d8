#include "term/screen/timer/driver.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "game/modes/timer/timer.h"
#include "term/screen/input.h"
#include "term/tty/charset.h"

#define TICK_MS 100

struct RubixTimerDriver {
  RubixGame *game;
  RubixTimer *timer;
  RubixTty *tty;
  void (*redraw) (gpointer data);
  gpointer data;
  guint tick_source;
  guint n_warned_of; /* unsaved solves */
};

gboolean
rubix_timer_driver_is_on (const RubixTimerDriver *self)
{
  return rubix_mode_is_active (RUBIX_MODE (self->timer));
}

gboolean
rubix_timer_driver_is_timing (const RubixTimerDriver *self)
{
  return rubix_timer_driver_is_on (self) && !rubix_timer_is_idle (self->timer);
}

static gboolean
tick_cb (gpointer user_data)
{
  const RubixTimerDriver *self = user_data;

  self->redraw (self->data);
  return G_SOURCE_CONTINUE;
}

static void
changed_cb (RubixTimerDriver *self)
{
  rubix_tty_report_keys (self->tty, rubix_timer_driver_is_on (self));
  if (!rubix_timer_driver_is_timing (self))
    g_clear_handle_id (&self->tick_source, g_source_remove);
  else if (self->tick_source == 0)
    self->tick_source = g_timeout_add (TICK_MS, tick_cb, self);
  self->n_warned_of =
      MIN (self->n_warned_of, rubix_times_count_unsaved (rubix_game_get_times (self->game)));
  self->redraw (self->data);
}

static void
called_cb (RubixTimerDriver *self)
{
  g_autoptr (GString) bell = g_string_new ("\a");

  rubix_tty_send (self->tty, bell);
}

RubixTimerDriver *
rubix_timer_driver_new (RubixGame *game, RubixTty *tty, GCallback redraw, gpointer data)
{
  RubixTimerDriver *self = g_new0 (RubixTimerDriver, 1);

  *self = (RubixTimerDriver){ game, rubix_game_find_mode (game, RUBIX_TYPE_TIMER), tty,
                              (void (*) (gpointer)) redraw, data };
  rubix_timer_set_has_releases (self->timer, FALSE);
  g_signal_connect_swapped (game, "notify::mode", G_CALLBACK (changed_cb), self);
  g_signal_connect_swapped (rubix_game_get_times (game), "changed", G_CALLBACK (changed_cb), self);
  g_signal_connect_swapped (self->timer, "changed", G_CALLBACK (changed_cb), self);
  g_signal_connect_swapped (self->timer, "called", G_CALLBACK (called_cb), self);
  changed_cb (self);
  return self;
}

void
rubix_timer_driver_free (RubixTimerDriver *self)
{
  g_signal_handlers_disconnect_by_data (self->game, self);
  g_signal_handlers_disconnect_by_data (rubix_game_get_times (self->game), self);
  g_signal_handlers_disconnect_by_data (self->timer, self);
  g_clear_handle_id (&self->tick_source, g_source_remove);
  g_free (self);
}

static gboolean
offer_key (RubixTimerDriver *self, const RubixInput *input)
{
  const RubixKeyEvent event = { *input->key != '\0' ? input->key : RUBIX_UNNAMED_KEY,
                                input->type != RUBIX_INPUT_KEY_UP, rubix_input_get_time (input) };

  return rubix_timer_driver_is_on (self) && rubix_game_filter_key (self->game, &event);
}

gboolean
rubix_timer_driver_filter (RubixTimerDriver *self, const RubixInput *input, gboolean is_in_view)
{
  /* The release of a Space that is still held must not start a clock that is out of sight. */
  if (!is_in_view)
    rubix_timer_forget_held (self->timer);
  switch (input->type) {
  case RUBIX_INPUT_HAS_RELEASES:
    rubix_timer_set_has_releases (self->timer, TRUE);
    return TRUE;
  case RUBIX_INPUT_FOCUS_LOST:
    rubix_timer_forget_held (self->timer);
    return TRUE;
  case RUBIX_INPUT_KEY_UP:
    offer_key (self, input);
    return TRUE;
  case RUBIX_INPUT_OTHER_KEY:
    if (is_in_view)
      offer_key (self, input);
    return TRUE;
  case RUBIX_INPUT_KEY:
  case RUBIX_INPUT_PASTE:
    return is_in_view && offer_key (self, input);
  default:
    return FALSE;
  }
}

gboolean
rubix_timer_driver_agrees_to_quit (RubixTimerDriver *self)
{
  const guint count = rubix_times_count_unsaved (rubix_game_get_times (self->game));

  if (count <= self->n_warned_of)
    return TRUE;
  self->n_warned_of = count;
  rubix_messenger_send (
      rubix_game_get_messenger (self->game), RUBIX_MESSAGE_WARNING,
      _ ("Not every solve is saved. Quit again to leave anyway, and have those printed."));
  return FALSE;
}

void
rubix_timer_driver_print_unsaved (RubixGame *game, GError **error)
{
  const guint count = rubix_times_count_unsaved (rubix_game_get_times (game));
  g_autofree char *text = rubix_times_describe_unsaved (rubix_game_get_times (game));
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    rubix_charset_complain (*line);
  if (count > 0)
    rubix_refuse (error, RUBIX_ERROR_INPUT,
                  ngettext ("The solve above could not be saved",
                            "The solves above could not be saved", count));
}
