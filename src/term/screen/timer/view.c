#include "term/screen/timer/view.h"

#include <glib/gi18n.h>

#include "store/times/session-event.h"
#include "term/draw/digits.h"
#include "term/screen/timer/figures.h"
#include "term/tty/charset.h"

#define MAX_TEXT_WIDTH 100
#define MIN_WIDTH_BESIDE 64
#define MAX_WIDTH_BESIDE 64
#define USUAL_CLOCK_WIDTH 38 /* of 1:02.3 */

/* In rows. With more than the usual number, there are gaps between the parts. */
#define USUAL_ROWS 24
#define SMALL_CLOCK 3
#define USUAL_CLOCK 5
#define LARGE_CLOCK 10
#define NET_ROWS 11 /* of a 3×3×3 */
#define MIN_COLUMN 8
#define MIN_BAND 4
#define GOOD_BAND 8
#define MAX_BAND 22

typedef struct {
  RubixPage *page;
  const RubixTimerDisplay *display;
  RubixTimes *times;
  RubixCanvas *canvas;
  RubixArea free; /* the parts take their rows from its top */
  RubixTimerLayout layout;
} View;

static void
take_rows (View *self, int n_rows)
{
  self->free.y += n_rows;
  self->free.height -= n_rows;
}

static RubixTermColor
get_color (const View *self, RubixHue hue)
{
  return rubix_term_color_from_hue (self->page->depth, hue);
}

/* Text. */

static int
measure_row (const RubixCanvas *block, int y)
{
  int width = block->width;

  while (width > 0 && block->cells[y * block->width + width - 1].glyph == ' ')
    width--;
  return width;
}

static RubixCanvas *
wrap (const View *self, const char *text, guint32 style)
{
  RubixArea area = { .width = CLAMP (self->free.width, 1, MAX_TEXT_WIDTH) };
  g_autoptr (RubixCanvas) nowhere = rubix_canvas_new (0, 0);
  RubixCanvas *block;

  area.height = rubix_canvas_write_paragraph (nowhere, area, text, style);
  block = rubix_canvas_new (area.width, area.height);
  rubix_canvas_write_paragraph (block, area, text, style);
  return block;
}

/* Centers the row @y of @block as if it were @width wide. */
static void
add_row (View *self, const RubixCanvas *block, int y, int width)
{
  for (int x = 0; x < measure_row (block, y); x++)
    rubix_canvas_put (self->canvas, self->free.x + (self->free.width - width) / 2 + x, self->free.y,
                      block->cells[y * block->width + x]);
  take_rows (self, 1);
}

static void
add_centered (View *self, const RubixCanvas *block)
{
  for (int y = 0; y < block->height; y++)
    add_row (self, block, y, measure_row (block, y));
}

static void
add_text (View *self, const char *text, guint32 style)
{
  g_autoptr (RubixCanvas) block = wrap (self, text, style);

  add_centered (self, block);
}

/* The session. */

static void
add_heading (View *self)
{
  const RubixSession *session = rubix_times_get_session (self->times);
  g_autofree char *event = rubix_session_event_dup_title (session->event);
  g_autofree char *rest = g_strconcat (" · ", event, NULL);
  g_autofree char *summary = rubix_figures_sum_up (self->times);
  const int end = self->free.x + self->free.width, y = self->free.y;
  const int rest_width = g_str_equal (event, session->name) ? 0 : rubix_charset_measure (rest);
  g_autofree char *name = rubix_charset_shorten (
      session->name, MAX (self->free.width - rest_width, self->free.width / 2));
  int x = rubix_canvas_write (self->canvas, self->free.x, y, name, RUBIX_STYLE_PLAIN);

  if (rest_width > 0)
    x = rubix_canvas_write (self->canvas, x, y, rest, RUBIX_STYLE_DIM);
  if (x + 2 + rubix_charset_measure (summary) <= end)
    rubix_canvas_write (self->canvas, end - rubix_charset_measure (summary), y, summary,
                        RUBIX_STYLE_DIM);
  take_rows (self, 1);
}

static char *
describe_trouble (RubixTimes *times)
{
  const guint n_unsaved = rubix_times_count_unsaved (times);
  GString *text = g_string_new (rubix_times_get_problem (times));

  if (rubix_times_can_restore (times))
    g_string_append_printf (text, "\n%s",
                            _ ("To go back to the latest backup, type :restore-times"));
  if (n_unsaved > 0) {
    g_string_append (text, text->len > 0 ? "\n" : "");
    g_string_append_printf (text,
                            ngettext ("%u solve is not saved. Rubix keeps trying.",
                                      "%u solves are not saved. Rubix keeps trying.", n_unsaved),
                            n_unsaved);
  }
  return g_string_free (text, FALSE);
}

static void
add_trouble (View *self)
{
  g_autofree char *text = describe_trouble (self->times);
  g_autoptr (RubixCanvas) block = wrap (self, text, RUBIX_STYLE_REVERSE | RUBIX_STYLE_BOLD);

  rubix_canvas_tint (block, get_color (self, RUBIX_HUE_RED));
  rubix_canvas_paste (self->canvas, self->free.x + (self->free.width - block->width) / 2,
                      self->free.y, block);
  take_rows (self, block->height);
}

/* The scramble and its grip, in at most @room rows. Its lines stay flush left among themselves. */
static void
add_scramble (View *self, int room)
{
  g_autoptr (RubixCanvas) moves = wrap (self, self->display->scramble, RUBIX_STYLE_BOLD);
  g_autoptr (RubixCanvas) grip =
      wrap (self, self->display->is_on_screen ? "" : self->display->grip, RUBIX_STYLE_DIM);
  const int n_rows = moves->height + grip->height;
  const int per_leaf = n_rows <= room ? MAX (n_rows, 2) : MAX (room - 1 - MIN_BAND, 1);
  const int n_leaves = self->layout.n_text_leaves = MAX (1, (n_rows + per_leaf - 1) / per_leaf);
  const int leaf = self->page->row < n_leaves ? self->page->row : 0;
  g_autofree char *more = g_strdup_printf (_ ("Tab read on (%d/%d)"), leaf + 1, n_leaves);
  int widest = 0;

  for (int y = 0; y < moves->height; y++)
    widest = MAX (widest, measure_row (moves, y));
  for (int y = leaf * per_leaf; y < (leaf + 1) * per_leaf; y++)
    if (y < moves->height)
      add_row (self, moves, y, widest);
    else if (y < n_rows)
      add_row (self, grip, y - moves->height, measure_row (grip, y - moves->height));
    else
      take_rows (self, 1);
  if (n_leaves > 1)
    add_text (self, more, RUBIX_STYLE_REVERSE);
}

/* The clock and the words. */

static RubixTermColor
choose_clock_color (const View *self)
{
  if (self->display->hold != RUBIX_HOLD_NONE)
    return get_color (self,
                      self->display->hold == RUBIX_HOLD_READY ? RUBIX_HUE_GREEN : RUBIX_HUE_RED);
  if (self->display->lateness != 0)
    return get_color (self, RUBIX_HUE_RED);
  return self->display->phase == RUBIX_WATCH_INSPECTING ? get_color (self, RUBIX_HUE_CYAN) : 0;
}

/* In the middle of @n_rows, with digits of at most @digit_rows. */
static void
add_clock (View *self, int n_rows, int digit_rows)
{
  g_autoptr (RubixCanvas) digits =
      rubix_digits_draw (self->display->clock, self->free.width, digit_rows);

  rubix_canvas_tint (digits, choose_clock_color (self));
  rubix_canvas_paste (self->canvas, self->free.x + (self->free.width - digits->width) / 2,
                      self->free.y + (n_rows - digits->height + 1) / 2, digits);
  self->layout.clock = (RubixArea){ self->free.x, self->free.y, self->free.width, n_rows };
  take_rows (self, n_rows);
}

/* Without colors, this is what shows that a hold is long enough. */
static RubixCanvas *
wrap_prompt (const View *self)
{
  return wrap (self, self->display->prompt,
               self->display->hold == RUBIX_HOLD_READY ? RUBIX_STYLE_REVERSE | RUBIX_STYLE_BOLD
                                                       : RUBIX_STYLE_PLAIN);
}

/* The algorithm that was asked for, or the news, or else the start of the selected solve's comment.
 * It has a row even when it is empty. */
static RubixCanvas *
wrap_remark (const View *self)
{
  const RubixTimerDisplay *display = self->display;
  g_autoptr (RubixTimedSolve) solve = NULL;
  g_autofree char *text = NULL;
  RubixCanvas *block;

  if (display->row != NULL) {
    text = g_strdup_printf ("%s: %s", _ (display->row->title), display->algorithm);
    return wrap (self, text, RUBIX_STYLE_BOLD);
  }
  solve = rubix_times_dup_selected (self->times);
  if (solve != NULL && *solve->comment != '\0') {
    text = rubix_charset_shorten (solve->comment, MIN (self->free.width, MAX_TEXT_WIDTH));
    return wrap (self, text, RUBIX_STYLE_DIM);
  }
  block = wrap (self, *display->news != '\0' ? display->news : " ", RUBIX_STYLE_BOLD);
  rubix_canvas_tint (block, display->is_best ? get_color (self, RUBIX_HUE_GREEN) : 0);
  return block;
}

/* Whole screens. */

static void
draw_focused (View *self)
{
  const int tallest =
      CLAMP (self->free.height / 2, MIN (USUAL_CLOCK, self->free.height - 2), LARGE_CLOCK);
  /* The digits do not shrink as the seconds pass. */
  const int digit_rows =
      MIN (tallest, MAX (SMALL_CLOCK, self->free.width * USUAL_CLOCK / USUAL_CLOCK_WIDTH));
  const RubixArea whole = self->free;
  g_autoptr (RubixCanvas) prompt = wrap_prompt (self);

  take_rows (self, MAX (0, (self->free.height - digit_rows - 3) / 2));
  add_text (self, self->display->phase == RUBIX_WATCH_INSPECTING ? _ ("Inspection") : " ",
            RUBIX_STYLE_BOLD);
  add_clock (self, CLAMP (self->free.height - 1, 1, MAX (digit_rows, 0) + 2), digit_rows);
  self->layout.clock = whole;
  add_centered (self, prompt);
}

static int
choose_digit_rows (int room)
{
  if (room >= LARGE_CLOCK + 2 * GOOD_BAND)
    return LARGE_CLOCK;
  return room >= USUAL_CLOCK + GOOD_BAND ? USUAL_CLOCK : CLAMP (room, 1, SMALL_CLOCK);
}

/* The scramble comes first, then the band, and the clock grows with what they leave. */
static void
draw_whole (View *self)
{
  const int gap = self->canvas->height > USUAL_ROWS;
  g_autoptr (RubixCanvas) prompt = wrap_prompt (self);
  g_autoptr (RubixCanvas) remark = wrap_remark (self);
  const int word_rows = prompt->height + remark->height + 2 * gap;
  RubixArea under_heading;
  int room, digit_rows, band_rows;

  add_heading (self);
  under_heading = self->free;
  self->free.height -= gap;
  add_trouble (self);
  take_rows (self, gap);
  add_scramble (self, self->free.height - word_rows - SMALL_CLOCK - 1);

  room = self->free.height - word_rows - 1;
  digit_rows = choose_digit_rows (room);
  band_rows = MIN (room - digit_rows, MAX_BAND);
  add_clock (self, room + 1 - MAX (band_rows, 0), digit_rows);
  take_rows (self, gap);
  add_centered (self, remark);
  add_centered (self, prompt);
  take_rows (self, gap);
  rubix_timer_band_draw (self->page, self->display, self->canvas, self->free, &self->layout);

  if (self->layout.has_picture_leaf && self->page->row == self->layout.n_text_leaves) {
    rubix_canvas_fill (self->canvas, under_heading, RUBIX_STYLE_PLAIN);
    rubix_timer_band_draw_picture (self->page, self->display, self->canvas, under_heading);
    self->layout.clock = self->layout.solves = (RubixArea){ 0 };
  }
}

/* It has the same place before, during and after a solve. */
static void
add_puzzle (View *self)
{
  const int width = self->canvas->width, height = self->canvas->height;
  RubixArea *puzzle = &self->layout.puzzle;

  if (width >= MIN_WIDTH_BESIDE) {
    *puzzle = (RubixArea){ 0, 0, width - MIN (width / 2, MAX_WIDTH_BESIDE), height };
    self->free = (RubixArea){ puzzle->width + 1, 0, width - puzzle->width - 2, height };
  } else {
    *puzzle =
        (RubixArea){ 0, 0, width, MAX (height * 3 / 5, MIN (height - SMALL_CLOCK, NET_ROWS)) };
    take_rows (self, puzzle->height);
  }
  rubix_screen_picture_draw (self->page->picture, self->canvas, *puzzle, puzzle->height);
}

RubixTimerLayout
rubix_timer_view_draw (RubixPage *page, RubixCanvas *canvas)
{
  g_autoptr (RubixTimerDisplay) display =
      rubix_timer_dup_display (rubix_game_find_mode (page->game, RUBIX_TYPE_TIMER));
  View self = { page,
                display,
                rubix_game_get_times (page->game),
                canvas,
                { 1, 0, MAX (canvas->width - 2, 1), canvas->height },
                { .n_text_leaves = 1 } };

  if (display->is_on_screen)
    add_puzzle (&self);
  /* Under a puzzle, there may be room for no more than that. */
  if (display->is_focused || (display->is_on_screen && self.free.height < MIN_COLUMN))
    draw_focused (&self);
  else
    draw_whole (&self);
  return self.layout;
}
