/* Entering a Clock: both its sides, with each dial as a ring of hours around its number. */

#include "game/modes/entry/clock-entry.h"
#include "term/screen/cards/form.h"

#define N_DIALS (2 * RUBIX_CLOCK_DIALS)

/* In cells, with the space around them. Where rings have no room, a dial is only its number. */
#define RING_WIDTH 12
#define RING_HEIGHT 6
#define BARE_WIDTH 5
#define SIDES_GAP 4

typedef struct {
  RubixArea dials[N_DIALS];
} Layout;

/* Where each hour is from the middle of a ring, starting at twelve. */
static const struct {
  int x, y;
} ring[RUBIX_CLOCK_HOURS] = {
  { 0, -2 }, { 2, -2 }, { 4, -1 }, { 4, 0 },  { 4, 1 },   { 2, 2 },
  { 0, 2 },  { -2, 2 }, { -4, 1 }, { -4, 0 }, { -4, -1 }, { -2, -2 },
};

static RubixClockEntry *
get_mode (RubixGame *game)
{
  return RUBIX_CLOCK_ENTRY (rubix_game_get_mode (game));
}

static void
draw_dial (RubixClockEntry *entry, RubixCanvas *canvas, RubixArea box, guint dial)
{
  const guint hour = rubix_clock_entry_get_hour (entry, dial);
  const int x = box.x + box.width / 2, y = box.y + (box.height - 1) / 2;
  const gboolean has_cursor = rubix_form_get_cursor (RUBIX_FORM (entry)) == dial;
  g_autofree char *number = hour > 0 ? g_strdup_printf ("%u", hour) : g_strdup ("?");
  g_autofree char *text = g_strdup_printf (has_cursor ? "[%s]" : " %s ", number);

  rubix_canvas_write (canvas, x - (int) strlen (text) / 2, y, text,
                      has_cursor ? RUBIX_STYLE_BOLD | RUBIX_STYLE_REVERSE : RUBIX_STYLE_BOLD);
  for (guint mark = 0; box.height > 1 && mark < RUBIX_CLOCK_HOURS; mark++) {
    const gboolean is_hand = hour > 0 && mark == hour % RUBIX_CLOCK_HOURS;

    rubix_canvas_write (canvas, x + ring[mark].x, y + ring[mark].y, is_hand ? "●" : "·",
                        is_hand ? RUBIX_STYLE_BOLD : RUBIX_STYLE_DIM);
  }
}

static void
draw (RubixGame *game, RubixScreenPicture *picture, RubixCanvas *canvas)
{
  g_autoptr (RubixFormCard) card = rubix_form_dup_card (RUBIX_FORM (get_mode (game)));
  Layout *layout = rubix_form_card_get_layout (game, sizeof (Layout));
  const int rows = rubix_form_card_draw_words (card, canvas);
  const gboolean has_rings = rows >= 3 * RING_HEIGHT && canvas->width >= 6 * RING_WIDTH + SIDES_GAP;
  const int width = has_rings ? RING_WIDTH : BARE_WIDTH, height = has_rings ? RING_HEIGHT : 1;
  const int top = MAX (0, (rows - 3 * height - 1) / 2);

  /* There is no picture of the usual kind to scroll. */
  rubix_screen_picture_reset (picture);
  for (int side = 0; side < 2; side++) {
    const int left = (canvas->width - 6 * width - SIDES_GAP) / 2 + side * (3 * width + SIDES_GAP);

    rubix_canvas_write (canvas, left + 2, top, rubix_clock_entry_name_side ((guint) side),
                        RUBIX_STYLE_BOLD);
    for (int i = 0; i < RUBIX_CLOCK_DIALS; i++) {
      const int dial = side * RUBIX_CLOCK_DIALS + i;

      layout->dials[dial] =
          (RubixArea){ left + i % 3 * width, top + 1 + i / 3 * height, width, height };
      draw_dial (get_mode (game), canvas, layout->dials[dial], (guint) dial);
    }
  }
}

/* The hour of the mark that is nearest to a cell, or 0 if the middle of the ring is nearer. */
static int
find_hour (int x, int y)
{
  int least = x * x + 4 * y * y, hour = 0;

  for (int mark = 0; mark < RUBIX_CLOCK_HOURS; mark++) {
    const int across = x - ring[mark].x, down = 2 * (y - ring[mark].y);

    if (across * across + down * down < least) {
      least = across * across + down * down;
      hour = mark > 0 ? mark : RUBIX_CLOCK_HOURS;
    }
  }
  return hour;
}

/* A drag keeps to the dial that it began on. */
static void
click (RubixGame *game, int x, int y, gboolean dragged)
{
  const Layout *layout = rubix_form_card_get_layout (game, sizeof (Layout));
  RubixForm *form = RUBIX_FORM (get_mode (game));

  for (guint dial = 0; dial < N_DIALS; dial++) {
    const RubixArea box = layout->dials[dial];
    const int hour = find_hour (x - box.x - box.width / 2, y - box.y - (box.height - 1) / 2);

    if (!rubix_area_contains (box, x, y) || (dragged && dial != rubix_form_get_cursor (form)))
      continue;
    if (hour > 0 && box.height > 1)
      rubix_clock_entry_set_hour (get_mode (game), dial, hour, dragged);
    else
      rubix_form_set_cursor (form, dial);
  }
}

const RubixCard rubix_dials_card = { draw, rubix_form_card_describe, click };
