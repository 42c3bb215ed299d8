/* Ordinary play: the puzzle, and under it the moves that are being played or were just made. */

#include <glib/gi18n.h>

#include "game/describe.h"
#include "game/modes/entry/start.h"
#include "game/modes/play.h"
#include "notation/print.h"
#include "term/screen/bar.h"
#include "term/screen/card.h"
#include "term/tty/charset.h"

#define MAX_RECENT 100

/* A search's progress if it is too long for the bar, or else NULL. */
static char *
describe_long_search (RubixGame *game, int width)
{
  g_autofree char *activity = rubix_task_is_running (rubix_game_get_task (game))
                                  ? rubix_game_describe_activity (game)
                                  : NULL;

  return activity != NULL && rubix_charset_measure (activity) > width / 2
             ? g_steal_pointer (&activity)
             : NULL;
}

/* Lays out moves from @first on, within @area, and returns the first that did not fit.
 * With no @canvas it only measures. */
static guint
flow_moves (RubixGame *game, RubixCanvas *canvas, RubixArea area, guint first, int *n_rows)
{
  const RubixPlayback playback = rubix_player_get_playback (rubix_game_get_player (game));
  int x = 1, y = 0;
  guint i = first;

  for (guint next = first; i < playback.length; i = next) {
    g_autofree char *text = rubix_algorithm_take_text (
        playback.edit->moves, rubix_game_get_puzzle (game), &next, playback.length);
    const gboolean is_latest = i < playback.played && playback.played <= next;
    const guint32 style = is_latest && playback.played < playback.length ? RUBIX_STYLE_REVERSE
                          : i >= playback.played                         ? RUBIX_STYLE_DIM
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

/* Writes what there is to say of a competition scramble, to end above row @end. Returns the number
 * of rows that it took. */
static int
draw_caption (RubixGame *game, const RubixEdit *edit, RubixCanvas *canvas, int end)
{
  g_autofree char *caption =
      rubix_play_describe_scramble (rubix_game_find_mode (game, RUBIX_TYPE_PLAY), edit);
  RubixArea area = { 1, 0, canvas->width - 2, 0 };
  int n_rows;

  if (caption == NULL)
    return 0;
  /* In an area of no height, it is only measured. */
  n_rows = rubix_canvas_write_paragraph (canvas, area, caption, RUBIX_STYLE_DIM);
  area.height = MIN (n_rows, canvas->height / 3);
  area.y = end - area.height;
  rubix_canvas_write_paragraph (canvas, area, caption, RUBIX_STYLE_DIM);
  return area.height;
}

/* What does not fit is shown a page at a time. */
static int
draw_playback (RubixGame *game, RubixCanvas *canvas)
{
  const RubixPlayback playback = rubix_player_get_playback (rubix_game_get_player (game));
  RubixArea area = { 0, 0, canvas->width, MAX (1, canvas->height / 6) };
  const guint page = flow_moves (game, NULL, area, 0, &area.height);
  guint first = (MAX (playback.played, 1) - 1) / MAX (page, 1) * page;
  int n_rows;

  while (flow_moves (game, NULL, area, first, &n_rows) < playback.played)
    first++;
  area.y = canvas->height - 1 - area.height;
  flow_moves (game, canvas, area, first, &n_rows);
  return area.height + draw_caption (game, playback.edit, canvas, area.y);
}

static void
draw_recent (RubixGame *game, RubixCanvas *canvas)
{
  const RubixHistory *history = rubix_game_get_history (game);
  const guint done = rubix_history_get_position (history).done;
  g_autoptr (GString) line = g_string_new (NULL);

  for (guint i = done; i-- > 0 && done - i <= MAX_RECENT;) {
    const RubixEdit *edit = rubix_history_get_edit (history, i);
    g_autofree char *text = rubix_describe_edit (edit, rubix_game_get_puzzle (game));

    if (edit->type != RUBIX_EDIT_MOVES || (int) (line->len + strlen (text)) + 2 > canvas->width)
      break;
    g_string_prepend (g_string_prepend_c (line, ' '), text);
  }
  rubix_canvas_write (canvas, 1, canvas->height - 2, line->str, RUBIX_STYLE_PLAIN);
}

/* Returns the number of rows that they took. */
static int
draw_moves (RubixGame *game, RubixCanvas *canvas)
{
  g_autofree char *activity = describe_long_search (game, canvas->width);

  if (activity != NULL) {
    rubix_canvas_write_paragraph (canvas,
                                  (RubixArea){ 1, canvas->height - 3, canvas->width - 2, 2 },
                                  activity, RUBIX_STYLE_PLAIN);
    return 2;
  }
  if (rubix_player_get_playback (rubix_game_get_player (game)).edit != NULL)
    return draw_playback (game, canvas);
  draw_recent (game, canvas);
  return 1;
}

static void
draw (RubixGame *game, RubixScreenPicture *picture, RubixCanvas *canvas)
{
  const int rows = canvas->height - 1 - draw_moves (game, canvas);

  rubix_screen_picture_draw (picture, canvas, (RubixArea){ 0, 0, canvas->width, MAX (rows, 0) },
                             canvas->height - 2);
}

static void
add_hints (RubixGame *game, const RubixPlayback *playback, GString *hints)
{
  const gboolean solved = rubix_state_is_solved (rubix_game_get_state (game));

  if (rubix_task_can_settle (rubix_game_get_task (game)))
    rubix_bar_add_hint (game, hints, "solve", _ ("use this"));
  /* Only one of the two commands has a key in each layout. */
  if (rubix_task_is_running (rubix_game_get_task (game))) {
    rubix_bar_add_hint (game, hints, "dismiss-or-quit", _ ("cancel"));
    rubix_bar_add_hint (game, hints, "dismiss", _ ("cancel"));
    return;
  }
  rubix_bar_add_key (hints, RUBIX_LEARN_KEY, _ ("learn"));
  if (!solved)
    rubix_bar_add_hint (game, hints, "guide", _ ("guide"));
  else if (rubix_entry_find_type (rubix_game_get_puzzle (game), NULL) != G_TYPE_NONE)
    rubix_bar_add_hint (game, hints, "enter-colors", _ ("enter colors"));
  if (playback->edit != NULL)
    rubix_bar_add_hint (game, hints, "play", playback->playing ? _ ("pause") : _ ("play"));
  rubix_bar_add_hint (game, hints, solved ? "scramble" : "solve",
                      solved ? _ ("scramble") : _ ("solve"));
}

static char *
describe (RubixGame *game, int width, GString *hints)
{
  const RubixPlayback playback = rubix_player_get_playback (rubix_game_get_player (game));
  g_autofree char *long_search = describe_long_search (game, width);
  g_autofree char *status = rubix_describe_status (rubix_game_get_history (game));
  g_autofree char *activity = rubix_game_describe_activity (game);
  g_autofree char *position = NULL;
  g_autofree char *turns = NULL;

  add_hints (game, &playback, hints);
  if (activity != NULL && long_search == NULL)
    return g_strdup_printf ("%s · %s", status, activity);
  if (playback.edit == NULL || long_search != NULL)
    return g_steal_pointer (&status);
  position = g_strdup_printf ("%s %u/%u", rubix_describe_edit_type (playback.edit->type),
                              playback.told_played, playback.told_length);
  turns = rubix_describe_edit_turns (playback.edit, rubix_game_get_puzzle (game));
  return g_strjoin (" · ", status, position, turns, NULL);
}

const RubixCard rubix_play_card = { draw, describe };
