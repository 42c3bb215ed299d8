/* The lines under the puzzle: its moves, and the status bar. */

#include <glib/gi18n.h>

#include "game/describe.h"
#include "game/game-entry.h"
#include "game/game-guide.h"
#include "game/commands/reference.h"
#include "notation/print.h"
#include "term/screen/screen-private.h"
#include "term/tty/charset.h"

#define MAX_RECENT 100

void
rubix_screen_draw_bar (RubixCanvas *canvas, const char *title, const char *hints)
{
  const int y = canvas->height - 1;
  const char *dot;
  int end;

  rubix_canvas_fill (canvas, (RubixArea){ 0, y, canvas->width, 1 }, RUBIX_STYLE_REVERSE);
  end = rubix_canvas_write (canvas, 1, y, title, RUBIX_STYLE_REVERSE | RUBIX_STYLE_BOLD);
  while (end + 3 + rubix_charset_measure (hints) > canvas->width &&
         (dot = strstr (hints, " · ")) != NULL)
    hints = dot + strlen (" · ");
  if (end + 3 + rubix_charset_measure (hints) <= canvas->width)
    rubix_canvas_write (canvas, canvas->width - 1 - rubix_charset_measure (hints), y, hints,
                        RUBIX_STYLE_REVERSE);
}

static void
add_hint (RubixScreen *screen, GString *hints, const char *command, const char *meaning)
{
  g_autofree char *key =
      rubix_reference_name_keys (screen->game, command, RUBIX_REFERENCE_TERMINAL, 1);

  if (*key != '\0')
    g_string_append_printf (hints, "%s%s %s", hints->len > 0 ? " · " : "", key, meaning);
}

/* The first ones are dropped where there is no room. */
static void
add_entry_hints (RubixScreen *screen, GString *hints)
{
  add_hint (screen, hints, "own-scheme", _ ("other scheme"));
  add_hint (screen, hints, "dismiss", _ ("leave"));
  add_hint (screen, hints, "undo", _ ("undo"));
  if (rubix_draft_editor_count_offers (rubix_game_get_draft (screen->game)) > 0)
    add_hint (screen, hints, "accept", _ ("accept"));
  add_hint (screen, hints, "done", _ ("done"));
}

static void
add_guide_hints (RubixScreen *screen, GString *hints)
{
  add_hint (screen, hints, "dismiss", _ ("leave"));
  add_hint (screen, hints, "undo", _ ("back"));
  if (rubix_game_get_guidance (screen->game).asking) {
    add_hint (screen, hints, "next", _ ("yes"));
    add_hint (screen, hints, "differs", _ ("no"));
  } else {
    add_hint (screen, hints, "next", _ ("next"));
  }
}

/* Only one of the two commands has a key in each layout. */
static void
add_cancel_hint (RubixScreen *screen, GString *hints)
{
  add_hint (screen, hints, "dismiss-or-quit", _ ("cancel"));
  add_hint (screen, hints, "dismiss", _ ("cancel"));
}

static void
add_play_hints (RubixScreen *screen, GString *hints)
{
  const RubixPlayback playback = rubix_player_get_playback (rubix_game_get_player (screen->game));
  const gboolean solved = rubix_state_is_solved (rubix_game_get_state (screen->game));

  add_hint (screen, hints, solved ? "enter-colors" : "guide",
            solved ? _ ("enter colors") : _ ("guide"));
  if (playback.edit != NULL)
    add_hint (screen, hints, "play", playback.playing ? _ ("pause") : _ ("play"));
  add_hint (screen, hints, solved ? "scramble" : "solve", solved ? _ ("scramble") : _ ("solve"));
}

/* A search's progress if it is too long for the bar, or else NULL. */
static char *
describe_long_search (RubixScreen *screen, const RubixCanvas *canvas)
{
  g_autofree char *activity =
      rubix_task_is_running (rubix_game_get_task (screen->game)) ? rubix_game_describe_activity (screen->game) : NULL;

  return activity != NULL && rubix_charset_measure (activity) > canvas->width / 2
             ? g_steal_pointer (&activity)
             : NULL;
}

static char *
make_hints (RubixScreen *screen)
{
  GString *hints = g_string_new (NULL);

  if (rubix_game_get_mode (screen->game) == RUBIX_MODE_ENTRY)
    add_entry_hints (screen, hints);
  else if (rubix_game_get_mode (screen->game) == RUBIX_MODE_GUIDE)
    add_guide_hints (screen, hints);
  else if (rubix_task_is_running (rubix_game_get_task (screen->game)))
    add_cancel_hint (screen, hints);
  else
    add_play_hints (screen, hints);
  if (screen->stage.scrolls && rubix_game_get_mode (screen->game) != RUBIX_MODE_ENTRY)
    g_string_append_printf (hints, " · ←↑↓→ %s", _ ("scroll"));
  add_hint (screen, hints, "help", _ ("keys"));
  return g_string_free (hints, FALSE);
}

static char *
make_title (RubixScreen *screen, const RubixCanvas *canvas)
{
  g_autofree char *long_search = describe_long_search (screen, canvas);
  const RubixPlayback playback = rubix_player_get_playback (rubix_game_get_player (screen->game));
  g_autofree char *status = rubix_describe_status (rubix_game_get_history (screen->game));
  g_autofree char *activity = rubix_game_describe_activity (screen->game);

  if (rubix_game_get_mode (screen->game) == RUBIX_MODE_ENTRY)
    return g_strdup (_ ("Enter colors"));
  if (long_search != NULL && rubix_game_get_mode (screen->game) == RUBIX_MODE_PLAY)
    return g_steal_pointer (&status);
  if (activity != NULL)
    return g_strdup_printf ("%s · %s", status, activity);
  if (playback.edit != NULL && rubix_game_get_mode (screen->game) == RUBIX_MODE_GUIDE)
    return g_strdup_printf (_ ("%s: move %u of %u"), _ ("Guide"), playback.played, playback.length);
  if (playback.edit != NULL)
    return g_strdup_printf ("%s · %s %u/%u", status, rubix_describe_edit_type (playback.edit->type),
                            playback.played, playback.length);
  return g_steal_pointer (&status);
}

/* Lays out moves from @first on, within @area, and returns the first that did not fit.
 * With no @canvas it only measures. */
static guint
flow_moves (RubixScreen *screen, RubixCanvas *canvas, RubixArea area, guint first, int *n_rows)
{
  const RubixPlayback playback = rubix_player_get_playback (rubix_game_get_player (screen->game));
  int x = 1, y = 0;
  guint i;

  for (i = first; i < playback.length; i++) {
    g_autofree char *text = rubix_move_to_text (rubix_algorithm_get_move (playback.edit->moves, i),
                                                rubix_game_get_puzzle (screen->game));
    const guint32 style = i + 1 == playback.played && playback.played < playback.length
                              ? RUBIX_STYLE_REVERSE
                          : i >= playback.played ? RUBIX_STYLE_DIM
                                                 : RUBIX_STYLE_PLAIN;

    if (x > 1 && x + (int) strlen (text) >= area.width) {
      if (y + 1 == area.height)
        break;
      x = 1;
      y++;
    }
    if (canvas != NULL)
      rubix_canvas_write (canvas, x, area.y + y, text, style);
    x += (int) strlen (text) + 1;
  }
  *n_rows = y + 1;
  return i;
}

/* What does not fit is shown a page at a time. */
static int
draw_playback (RubixScreen *screen, RubixCanvas *canvas)
{
  const RubixPlayback playback = rubix_player_get_playback (rubix_game_get_player (screen->game));
  RubixArea area = { 0, 0, canvas->width, MAX (1, canvas->height / 6) };
  const guint page = flow_moves (screen, NULL, area, 0, &area.height);
  guint first = (MAX (playback.played, 1) - 1) / MAX (page, 1) * page;
  int n_rows;

  while (flow_moves (screen, NULL, area, first, &n_rows) < playback.played)
    first++;
  area.y = canvas->height - 1 - area.height;
  flow_moves (screen, canvas, area, first, &n_rows);
  return area.height;
}

static void
draw_recent (RubixScreen *screen, RubixCanvas *canvas)
{
  const RubixHistory *history = rubix_game_get_history (screen->game);
  const guint done = rubix_history_get_position (history).done;
  g_autoptr (GString) line = g_string_new (NULL);

  for (guint i = done; i-- > 0 && done - i <= MAX_RECENT;) {
    const RubixEdit *entry = rubix_history_get_edit (history, i);
    g_autofree char *text = rubix_describe_edit (entry, rubix_game_get_puzzle (screen->game));

    if (entry->type != RUBIX_EDIT_MOVES || (int) (line->len + strlen (text)) + 2 > canvas->width)
      break;
    g_string_prepend (g_string_prepend_c (line, ' '), text);
  }
  rubix_canvas_write (canvas, 1, canvas->height - 2, line->str, RUBIX_STYLE_PLAIN);
}

int
rubix_status_draw_moves (RubixScreen *screen, RubixCanvas *canvas)
{
  g_autofree char *activity = describe_long_search (screen, canvas);

  if (activity != NULL) {
    rubix_canvas_write_paragraph (canvas,
                                  (RubixArea){ 1, canvas->height - 3, canvas->width - 2, 2 },
                                  activity, RUBIX_STYLE_PLAIN);
    return 2;
  }
  if (rubix_player_get_playback (rubix_game_get_player (screen->game)).edit != NULL)
    return draw_playback (screen, canvas);
  draw_recent (screen, canvas);
  return 1;
}

void
rubix_status_draw_bar (RubixScreen *screen, RubixCanvas *canvas)
{
  g_autofree char *title = make_title (screen, canvas);
  g_autofree char *hints = make_hints (screen);

  rubix_screen_draw_bar (canvas, title, hints);
}
