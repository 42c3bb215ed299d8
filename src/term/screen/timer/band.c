#include "term/screen/timer/band.h"

#include <glib/gi18n.h>

#include "term/draw/diagram.h"
#include "term/draw/net-layout.h"
#include "term/screen/timer/figures.h"
#include "term/tty/charset.h"

#define MIN_GAP 2
#define MAX_GAP 12
#define MIN_WIDTH_FOR_AIR 90
#define MIN_ROWS 2
#define N_LISTED_AVERAGES 2

#define N_PARTS 3

static gboolean
has_picture (const RubixTimerDisplay *display)
{
  return display->row != NULL || (display->has_scramble && !display->is_on_screen);
}

/* White stickers would be lost on a light background. */
static void
back_with_plastic (RubixCanvas *net, RubixTermColor plastic)
{
  for (int i = 0; i < net->width * net->height; i++)
    if (net->cells[i].background == 0)
      net->cells[i].background = plastic;
}

/* NULL if it does not fit. */
static RubixCanvas *
draw_picture (RubixPage *page, const RubixTimerDisplay *display, int width, int height)
{
  const gboolean letters =
      rubix_preferences_is_on (rubix_game_get_preferences (page->game), RUBIX_OPTION_LETTERS);
  const RubixScene scene = rubix_viewport_get_final_scene (rubix_game_get_viewport (page->game));
  RubixTermColors inks = rubix_screen_picture_mix_inks (page->picture);
  RubixNetLayout net;
  RubixCanvas *canvas;

  if (display->row != NULL) {
    g_autoptr (RubixCaseDiagram) diagram =
        rubix_page_make_diagram (page, display->set, display->row, &inks);

    return rubix_diagram_draw (diagram, &inks, letters, width, height);
  }
  net = (letters || inks.symbols[0] != 0 ? rubix_net_layout_fit : rubix_net_layout_fit_small) (
      rubix_scene_get_puzzle (&scene), page->depth, (RubixArea){ 0, 0, width, height });
  if (net.width > width || net.height > height)
    return NULL;
  canvas = rubix_canvas_new (net.width, net.height);
  rubix_net_layout_draw (&net, canvas, (RubixArea){ 0, 0, net.width, net.height }, 0, 0, &scene,
                         &inks, letters);
  if (net.is_grid && rubix_charset_is_utf8 ())
    back_with_plastic (canvas, inks.plastic);
  return canvas;
}

void
rubix_timer_band_draw_picture (RubixPage *page, const RubixTimerDisplay *display,
                               RubixCanvas *canvas, RubixArea area)
{
  g_autoptr (RubixCanvas) picture = draw_picture (page, display, area.width, area.height);

  if (picture != NULL)
    rubix_canvas_paste (canvas, area.x + (area.width - picture->width) / 2,
                        area.y + (area.height - picture->height) / 2, picture);
  else
    rubix_canvas_write_paragraph (canvas, area,
                                  _ ("The picture needs a larger terminal, or a smaller font."),
                                  RUBIX_STYLE_PLAIN);
}

/* With as many averages as fit in @width. NULL if not even the times do. */
static RubixCanvas *
draw_solves (RubixTimes *times, int gap, int width, int height, guint *newest)
{
  for (guint n_averages = N_LISTED_AVERAGES + 1; n_averages-- > 0;) {
    g_autoptr (RubixColumns) columns =
        rubix_figures_list_solves (times, height, n_averages, newest);
    g_autoptr (RubixCanvas) canvas = rubix_columns_draw (columns, gap, G_MAXINT);

    if (canvas->width <= width)
      return g_steal_pointer (&canvas);
  }
  return NULL;
}

static int
measure (const RubixCanvas *part)
{
  return part != NULL ? part->width + MIN_GAP : 0;
}

/* Returns the column of the last part. */
static int
spread (RubixCanvas *const parts[N_PARTS], RubixCanvas *canvas, RubixArea area)
{
  int n_gaps = -1, spare = area.width, gap, x, last = 0;

  for (guint i = 0; i < N_PARTS; i++) {
    n_gaps += parts[i] != NULL;
    spare -= parts[i] != NULL ? parts[i]->width : 0;
  }
  gap = CLAMP (spare / (n_gaps + 2), MIN_GAP, MAX_GAP);
  x = area.x + (spare - n_gaps * gap) / 2;
  for (guint i = 0; i < N_PARTS; i++)
    if (parts[i] != NULL) {
      rubix_canvas_paste (canvas, last = x, area.y, parts[i]);
      x += parts[i]->width + gap;
    }
  return last;
}

/* A diagram has been asked for, so it goes before the numbers. A scramble's picture goes after. */
void
rubix_timer_band_draw (RubixPage *page, const RubixTimerDisplay *display, RubixCanvas *canvas,
                       RubixArea area, RubixTimerLayout *layout)
{
  RubixTimes *times = rubix_game_get_times (page->game);
  const int gap = area.width >= MIN_WIDTH_FOR_AIR ? 2 : 1;
  g_autoptr (RubixColumns) columns = rubix_figures_list_averages (times, area.height);
  g_autoptr (RubixCanvas) averages = rubix_columns_draw (columns, gap, G_MAXINT);
  g_autoptr (RubixCanvas) picture = NULL;
  g_autoptr (RubixCanvas) solves = NULL;
  int room = area.width, x;

  layout->has_picture_leaf = has_picture (display);
  if (area.height < MIN_ROWS)
    return;
  if (display->row != NULL)
    picture = draw_picture (page, display, room, area.height);
  room -= measure (picture);
  solves = draw_solves (times, gap, room - measure (averages), area.height, &layout->newest);
  if (solves == NULL) {
    g_clear_pointer (&averages, g_free);
    solves = draw_solves (times, gap, room, area.height, &layout->newest);
  }
  room -= measure (averages) + measure (solves);
  if (display->row == NULL && has_picture (display))
    picture = draw_picture (page, display, room, area.height);

  layout->has_picture_leaf &= picture == NULL;
  x = spread ((RubixCanvas *[]){ picture, averages, solves }, canvas, area);
  if (solves != NULL)
    layout->solves = (RubixArea){ x, area.y + 1, solves->width, solves->height - 1 };
}
