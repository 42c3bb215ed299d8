#include "term/draw/graphs.h"

#include <glib/gi18n.h>

#include "store/times/charts.h"
#include "term/tty/charset.h"

#define MAX_BARS 24
#define LABEL_ROOM 8 /* what the axis may take, when choosing how many points to ask for */

/* The characters of a line, in the order of a series' strings. */
typedef enum {
  STROKE_LEVEL,
  STROKE_UPRIGHT,
  STROKE_LEFT_TO_UP,
  STROKE_LEFT_TO_DOWN,
  STROKE_DOWN_TO_RIGHT,
  STROKE_UP_TO_RIGHT,
} Stroke;

typedef struct {
  RubixAverage average;
  RubixHue hue; /* or 0 */
  const char *strokes, *ascii_strokes;
} Series;

static const Series singles = { RUBIX_AVERAGE_SINGLE, 0, "•", "x" };
static const Series lines[] = {
  { RUBIX_AVERAGE_AO5, RUBIX_HUE_CYAN, "─│╯╮╰╭", "-|'.'." },
  { RUBIX_AVERAGE_AO12, RUBIX_HUE_MAGENTA, "━┃┛┓┗┏", "######" },
};

typedef struct {
  RubixCanvas *canvas;
  RubixColorDepth depth;
  RubixArea area; /* inside the axes */
  const RubixTrend *trend;
} Plot;

/* The box-drawing characters are as wide as the half blocks. */
static gboolean
has_boxes (void)
{
  return rubix_charset_is_utf8 () && rubix_canvas_can_split_cells ();
}

static void
put_stroke (const Plot *plot, const Series *series, Stroke stroke, int x, int y)
{
  const char *strokes = has_boxes () ? series->strokes : series->ascii_strokes;

  rubix_canvas_put (
      plot->canvas, x, y,
      (RubixCell){ g_utf8_get_char (g_utf8_offset_to_pointer (strokes, stroke)),
                   series->hue != 0 ? rubix_term_color_from_hue (plot->depth, series->hue) : 0 });
}

static double
get_height (const Plot *plot, RubixResult value)
{
  return (double) (value - plot->trend->low) / MAX (plot->trend->high - plot->trend->low, 1);
}

static int
get_row (const Plot *plot, double height)
{
  return plot->area.y + (int) lround ((1 - CLAMP (height, 0, 1)) * (plot->area.height - 1));
}

static int
get_column (const Plot *plot, guint point)
{
  const int last = (int) plot->trend->points->len - 1;

  return plot->area.x + (last > 0 ? (int) point * (plot->area.width - 1) / last : 0);
}

static RubixResult
get_value (const Plot *plot, const Series *series, guint index)
{
  const RubixTrendPoint *point = &g_array_index (plot->trend->points, RubixTrendPoint, index);

  return series->average == RUBIX_AVERAGE_AO5    ? point->ao5
         : series->average == RUBIX_AVERAGE_AO12 ? point->ao12
                                                 : point->single;
}

static void
draw_step (const Plot *plot, const Series *series, int x, int from, int to)
{
  for (int y = MIN (from, to) + 1; y < MAX (from, to); y++)
    put_stroke (plot, series, STROKE_UPRIGHT, x, y);
  if (from == to) {
    put_stroke (plot, series, STROKE_LEVEL, x, to);
    return;
  }
  put_stroke (plot, series, to < from ? STROKE_LEFT_TO_UP : STROKE_LEFT_TO_DOWN, x, from);
  put_stroke (plot, series, to < from ? STROKE_UP_TO_RIGHT : STROKE_DOWN_TO_RIGHT, x, to);
}

/* The line has a gap where the average is a DNF. */
static void
draw_line (const Plot *plot, const Series *series)
{
  for (guint i = 0; i < plot->trend->points->len; i++) {
    const RubixResult value = get_value (plot, series, i);
    const RubixResult before = i > 0 ? get_value (plot, series, i - 1) : RUBIX_RESULT_NONE;
    const gboolean is_joined = before != RUBIX_RESULT_NONE;
    const int end = get_column (plot, i), start = is_joined ? get_column (plot, i - 1) : end - 1;
    const double to = get_height (plot, value), from = is_joined ? get_height (plot, before) : to;

    for (int x = start + 1; x <= end && value != RUBIX_RESULT_NONE; x++)
      draw_step (plot, series, x,
                 get_row (plot, from + (to - from) * (x - 1 - start) / (end - start)),
                 get_row (plot, from + (to - from) * (x - start) / (end - start)));
  }
}

/* A single that is off the scale is an arrow at its top. */
static void
draw_singles (const Plot *plot)
{
  for (guint i = 0; i < plot->trend->points->len; i++) {
    const RubixResult value = get_value (plot, &singles, i);

    if (value <= plot->trend->high)
      put_stroke (plot, &singles, STROKE_LEVEL, get_column (plot, i),
                  get_row (plot, get_height (plot, value)));
    else if (value != RUBIX_RESULT_NONE)
      rubix_canvas_write (plot->canvas, get_column (plot, i), plot->area.y, "^", RUBIX_STYLE_DIM);
  }
}

static int
measure_labels (const RubixTrend *trend)
{
  int widest = 0;

  for (RubixResult mark = trend->low; mark <= trend->high; mark += trend->step) {
    g_autofree char *label = rubix_chart_label (mark);

    widest = MAX (widest, rubix_charset_measure (label));
  }
  return widest;
}

static void
draw_axes (const Plot *plot, guint n_solves)
{
  const RubixArea area = plot->area;
  g_autofree char *last = g_strdup_printf ("%u", n_solves);

  for (int y = area.y; y < area.y + area.height; y++)
    rubix_canvas_write (plot->canvas, area.x - 1, y, has_boxes () ? "│" : "|", RUBIX_STYLE_DIM);
  for (RubixResult mark = plot->trend->low; mark <= plot->trend->high; mark += plot->trend->step) {
    g_autofree char *label = rubix_chart_label (mark);
    const int y = get_row (plot, get_height (plot, mark));

    rubix_canvas_fill (plot->canvas, (RubixArea){ 0, y, area.x - 1, 1 }, RUBIX_STYLE_PLAIN);
    rubix_canvas_write (plot->canvas, area.x - 2 - rubix_charset_measure (label), y, label,
                        RUBIX_STYLE_PLAIN);
    rubix_canvas_write (plot->canvas, area.x - 1, y, has_boxes () ? "┤" : "+", RUBIX_STYLE_DIM);
  }
  rubix_canvas_write (plot->canvas, area.x, area.y + area.height, _ ("Solve 1"), RUBIX_STYLE_DIM);
  rubix_canvas_write (plot->canvas, area.x + area.width - (int) strlen (last), area.y + area.height,
                      last, RUBIX_STYLE_DIM);
}

/* Returns the column after it. */
static int
draw_key (const Plot *plot, const Series *series, int x)
{
  const int length = series == &singles ? 1 : 2;

  for (int i = 0; i < length; i++)
    put_stroke (plot, series, STROKE_LEVEL, x + i, 0);
  return 3 + rubix_canvas_write (plot->canvas, x + length + 1, 0,
                                 rubix_average_get_name (series->average), RUBIX_STYLE_PLAIN);
}

void
rubix_graph_draw_trend (const RubixStatistics *statistics, RubixColorDepth depth,
                        RubixCanvas *canvas)
{
  const guint n_solves = rubix_statistics_count (statistics);
  g_auto (RubixTrend) trend =
      rubix_trend_make (statistics, (guint) MAX (canvas->width - LABEL_ROOM, 2));
  const int left = measure_labels (&trend) + 2;
  const Plot plot = {
    canvas, depth, { left, 2, MAX (canvas->width - left, 1), MAX (canvas->height - 3, 1) }, &trend
  };
  const char *note = _ ("Each point is a mean of several");
  int x = draw_key (&plot, &singles, left);

  draw_axes (&plot, n_solves);
  draw_singles (&plot);
  for (guint i = 0; i < G_N_ELEMENTS (lines); i++) {
    draw_line (&plot, &lines[i]);
    x = draw_key (&plot, &lines[i], x);
  }
  if (trend.points->len < n_solves && x + rubix_charset_measure (note) <= canvas->width)
    rubix_canvas_write (canvas, x, 0, note, RUBIX_STYLE_DIM);
}

static char *
label_bar (const RubixHistogram *histogram, guint bar)
{
  const RubixResult start = histogram->low + (RubixResult) bar * histogram->width;
  g_autofree char *from = rubix_chart_label (start);
  g_autofree char *to = rubix_chart_label (start + histogram->width);

  if (histogram->is_open_ended && bar + 1 == histogram->counts->len)
    /* Translators: a time, and all that are slower. */
    return g_strdup_printf (_ ("%s and up"), from);
  return g_strdup_printf ("%s–%s", from, to);
}

void
rubix_graph_draw_histogram (const RubixStatistics *statistics, RubixColorDepth depth,
                            RubixCanvas *canvas)
{
  g_auto (RubixHistogram) histogram =
      rubix_histogram_make (statistics, (guint) CLAMP (canvas->height, 2, MAX_BARS));
  const RubixCell block = { has_boxes () ? g_utf8_get_char ("▇") : '#',
                            rubix_term_color_from_hue (depth, RUBIX_HUE_CYAN) };
  g_autofree char *tallest = g_strdup_printf ("%u", histogram.tallest);
  int left = 0, room;

  for (guint bar = 0; bar < histogram.counts->len; bar++) {
    g_autofree char *label = label_bar (&histogram, bar);

    left = MAX (left, rubix_charset_measure (label) + 2);
  }
  room = MAX (canvas->width - left - (int) strlen (tallest) - 1, 1);
  for (guint bar = 0; bar < histogram.counts->len; bar++) {
    const guint count = g_array_index (histogram.counts, guint, bar);
    const int length = (int) ceil ((double) count * room / histogram.tallest), y = (int) bar;
    g_autofree char *label = label_bar (&histogram, bar);
    g_autofree char *number = g_strdup_printf ("%u", count);

    rubix_canvas_write (canvas, left - 2 - rubix_charset_measure (label), y, label,
                        RUBIX_STYLE_PLAIN);
    for (int x = 0; x < length; x++)
      rubix_canvas_put (canvas, left + x, y, block);
    rubix_canvas_write (canvas, left + length + (length > 0), y, number, RUBIX_STYLE_DIM);
  }
}
