/* What the guide says: beside the puzzle, or under it in a narrow terminal. */

#include <glib/gi18n.h>

#include "game/describe.h"
#include "game/modes/coaching.h"
#include "game/modes/guide.h"
#include "notation/print.h"
#include "term/screen/bar.h"
#include "term/screen/card.h"

#define MIN_WIDTH_BESIDE 72
#define MAX_PANEL_WIDTH 64
#define MOVES_PER_PAGE 18

static RubixGuidance
get_guidance (RubixGame *game)
{
  return rubix_guide_get_guidance (RUBIX_GUIDE (rubix_game_get_mode (game)));
}

/* Writes at the top of @area, and takes those rows and a @gap off it. */
static void
add_text (RubixCanvas *canvas, RubixArea *area, const char *text, guint32 style, int gap)
{
  const int next = rubix_canvas_write_paragraph (canvas, *area, text, style) + gap;

  area->height -= next - area->y;
  area->y = next;
}

static void
add_moves (RubixGame *game, RubixCanvas *canvas, RubixArea *area, const RubixGuidance *guidance)
{
  const guint next = guidance->played - guidance->step->start;
  const guint first = next / MOVES_PER_PAGE * MOVES_PER_PAGE;
  const guint end =
      MIN (first + MOVES_PER_PAGE, rubix_algorithm_get_length (guidance->step->moves));
  int x = 0;

  for (guint i = first; i < end; i++) {
    g_autofree char *text = rubix_move_to_text (rubix_algorithm_get_move (guidance->step->moves, i),
                                                rubix_game_get_puzzle (game));

    if (x > 0 && x + (int) strlen (text) > area->width) {
      add_text (canvas, area, "", RUBIX_STYLE_PLAIN, 1);
      x = 0;
    }
    rubix_canvas_write (canvas, area->x + x, area->y, text,
                        i == next  ? RUBIX_STYLE_REVERSE | RUBIX_STYLE_BOLD
                        : i < next ? RUBIX_STYLE_DIM
                                   : RUBIX_STYLE_BOLD);
    x += (int) strlen (text) + 1;
  }
  add_text (canvas, area, "", RUBIX_STYLE_PLAIN, 1);
}

static void
add_coming_steps (RubixCanvas *canvas, RubixArea *area, const RubixGuidance *guidance)
{
  for (guint i = guidance->index + 1;
       i < rubix_solution_count_steps (guidance->solution) && area->height > 1; i++) {
    g_autofree char *line =
        g_strdup_printf ("%u. %s", i + 1, rubix_solution_get_step (guidance->solution, i)->title);

    add_text (canvas, area, line, RUBIX_STYLE_DIM, 0);
  }
}

static void
add_bunting (RubixGame *game, RubixPicture *picture, RubixCanvas *canvas, RubixArea *area)
{
  const RubixTermColors inks = rubix_picture_mix_inks (picture);
  const guint n_colors = rubix_puzzle_count_faces (rubix_game_get_puzzle (game));

  for (guint i = 0; (int) (2 * i) < area->width; i++)
    rubix_canvas_put (canvas, area->x + (int) (2 * i), area->y,
                      (RubixCell){ '*', inks.stickers[i % n_colors], 0, RUBIX_STYLE_BOLD });
  add_text (canvas, area, "", RUBIX_STYLE_PLAIN, 2);
}

/* What is needed for the next move comes first, since a small terminal cuts off the end. */
static void
draw (RubixGame *game, RubixPicture *picture, RubixCanvas *canvas)
{
  const RubixGuidance guidance = get_guidance (game);
  const gboolean beside = canvas->width >= MIN_WIDTH_BESIDE;
  const int width = beside ? MIN (canvas->width * 11 / 25, MAX_PANEL_WIDTH) : canvas->width - 1;
  const int rows = MAX (0, canvas->height - 1), top = beside ? 0 : rows / 2, gap = beside ? 1 : 0;
  RubixArea area = { canvas->width - width, top, width - 1, rows - top };
  g_autofree char *place = rubix_coach_progress (&guidance);
  g_autofree char *action = rubix_coach_action (&guidance, rubix_game_get_document (game));
  g_autofree char *note = rubix_coach_note (&guidance, rubix_game_get_document (game));
  g_autofree char *reason = rubix_coach_reason (&guidance);

  add_text (canvas, &area, place, RUBIX_STYLE_DIM, 0);
  if (guidance.next.amount != 0) {
    if (!g_str_equal (guidance.step->title, guidance.step->stage_title))
      add_text (canvas, &area, guidance.step->title, RUBIX_STYLE_PLAIN, 0);
    add_moves (game, canvas, &area, &guidance);
  }
  add_text (canvas, &area, "", RUBIX_STYLE_PLAIN, gap);
  if (guidance.phase == RUBIX_GUIDE_SOLVED)
    add_bunting (game, picture, canvas, &area);
  add_text (canvas, &area, action, RUBIX_STYLE_BOLD, 0);
  add_text (canvas, &area, note, RUBIX_STYLE_PLAIN, gap);
  if (guidance.next.amount != 0)
    add_text (canvas, &area, reason, RUBIX_STYLE_DIM, gap);
  if (guidance.solution != NULL)
    add_coming_steps (canvas, &area, &guidance);
  rubix_picture_draw (
      picture, canvas,
      (RubixArea){ 0, 0, beside ? canvas->width - width - 1 : canvas->width, beside ? rows : top },
      beside ? rows : top);
}

static void
add_hints (RubixGame *game, GString *hints)
{
  rubix_bar_add_hint (game, hints, "dismiss", _ ("leave"));
  switch (get_guidance (game).phase) {
  case RUBIX_GUIDE_MOVE:
  case RUBIX_GUIDE_REGRIP:
    rubix_bar_add_hint (game, hints, "undo", _ ("back"));
    rubix_bar_add_hint (game, hints, "next", _ ("next"));
    break;
  case RUBIX_GUIDE_CHECK:
    rubix_bar_add_hint (game, hints, "undo", _ ("back"));
    rubix_bar_add_hint (game, hints, "next", _ ("yes"));
    rubix_bar_add_hint (game, hints, "differs", _ ("no"));
    break;
  case RUBIX_GUIDE_SLIP:
    rubix_bar_add_hint (game, hints, "next", _ ("I did it too"));
    rubix_bar_add_hint (game, hints, "undo", _ ("undo"));
    break;
  case RUBIX_GUIDE_HINT_DONE:
    rubix_bar_add_hint (game, hints, "hint", _ ("next hint"));
    break;
  default:
    break;
  }
}

static char *
describe (RubixGame *game, int width, GString *hints)
{
  const RubixPlayback playback = rubix_player_get_playback (rubix_game_get_player (game));
  g_autofree char *status = rubix_describe_status (rubix_game_get_history (game));
  g_autofree char *activity = rubix_game_describe_activity (game);

  add_hints (game, hints);
  if (activity != NULL)
    return g_strdup_printf ("%s · %s", status, activity);
  return playback.length > 0
             ? g_strdup_printf (_ ("Guide: %u of %u made"), playback.played, playback.length)
             : g_strdup (_ ("Guide"));
}

const RubixCard rubix_guide_card = { draw, describe };
