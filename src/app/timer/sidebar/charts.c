#include "app/timer/sidebar/charts.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/follow.h"
#include "game/timing/times.h"
#include "store/times/charts.h"

/* In pixels. */
#define HEIGHT 140
#define GAP 5
#define POINT_WIDTH 2
#define BAR_WIDTH 22

#define GRID_ALPHA 0.12
#define TEXT_ALPHA 0.65

typedef enum {
  SERIES_SINGLE,
  SERIES_AO5,
  SERIES_AO12,
  N_SERIES,
} Series;

typedef struct {
  cairo_t *cr;
  GtkWidget *area;
  double left, top, width, height; /* of the plot, inside the labels */
} Plot;

static void
set_ink (const Plot *plot, GtkWidget *source, double alpha)
{
  GdkRGBA color = rubix_compat_get_color (source);

  color.alpha *= (float) alpha;
  gdk_cairo_set_source_rgba (plot->cr, &color);
}

static graphene_size_t
measure_text (GtkWidget *area, const char *text)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (area, text);
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  return GRAPHENE_SIZE_INIT ((float) width, (float) height);
}

/* The point lies at the shares @across and @down of the text, unless that would cut it off. */
static void
draw_text (const Plot *plot, const char *text, double x, double y, double across, double down)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (plot->area, text);
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  set_ink (plot, plot->area, TEXT_ALPHA);
  cairo_move_to (plot->cr,
                 fmax (0, fmin (x - across * width, gtk_widget_get_width (plot->area) - width)),
                 y - down * height);
  pango_cairo_show_layout (plot->cr, layout);
  cairo_new_path (plot->cr);
}

static void
draw_rule (const Plot *plot, double y)
{
  set_ink (plot, plot->area, GRID_ALPHA);
  cairo_rectangle (plot->cr, plot->left, floor (y), plot->width, 1);
  cairo_fill (plot->cr);
}

static double
locate_result (const Plot *plot, const RubixTrend *trend, RubixResult result)
{
  const double share = (double) (result - trend->low) / MAX (1, trend->high - trend->low);

  return plot->top + plot->height * (1 - CLAMP (share, 0, 1));
}

static double
measure_axis (GtkWidget *area, const RubixTrend *trend)
{
  double widest = 0;

  for (RubixResult mark = trend->low; mark <= trend->high; mark += trend->step) {
    g_autofree char *label = rubix_chart_label (mark);

    widest = fmax (widest, (double) measure_text (area, label).width);
  }
  return widest + GAP;
}

static void
draw_axes (const Plot *plot, const RubixTrend *trend, guint n_solves)
{
  g_autofree char *last = g_strdup_printf (_ ("Solve %u"), n_solves);

  for (RubixResult mark = trend->low; mark <= trend->high; mark += trend->step) {
    g_autofree char *label = rubix_chart_label (mark);

    draw_rule (plot, locate_result (plot, trend, mark));
    draw_text (plot, label, plot->left - GAP, locate_result (plot, trend, mark), 1, 0.5);
  }
  if (n_solves > 1)
    draw_text (plot, "1", plot->left, plot->top + plot->height + GAP, 0, 0);
  draw_text (plot, last, plot->left + plot->width, plot->top + plot->height + GAP, 1, 0);
}

/* Singles are dots. An average is a line, which breaks where there is none. */
static void
draw_series (const Plot *plot, const RubixTrend *trend, Series series)
{
  const guint count = trend->points->len;
  gboolean is_broken = TRUE;

  for (guint i = 0; i < count; i++) {
    const RubixTrendPoint *point = &g_array_index (trend->points, RubixTrendPoint, i);
    const RubixResult value = (RubixResult[]){ point->single, point->ao5, point->ao12 }[series];
    const double x = plot->left + plot->width * (count > 1 ? (double) i / (count - 1) : 1);

    if (value < RUBIX_RESULT_DNF) {
      if (is_broken || series == SERIES_SINGLE)
        cairo_move_to (plot->cr, x, locate_result (plot, trend, value));
      cairo_line_to (plot->cr, x, locate_result (plot, trend, value));
    }
    is_broken = value >= RUBIX_RESULT_DNF;
  }
  cairo_set_line_cap (plot->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (plot->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (plot->cr, (double[]){ count > 40 ? 2.5 : 4.5, 1.4, 2.2 }[series]);
  cairo_stroke (plot->cr);
}

/* Each series has the color that the style sheet gives its name in the legend. */
static void
draw_trend_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer times)
{
  const RubixStatistics *statistics = rubix_times_get_statistics (times);
  g_auto (RubixTrend) trend = rubix_trend_make (statistics, (guint) MAX (2, width / POINT_WIDTH));
  const double line = (double) measure_text (GTK_WIDGET (area), "0").height;
  GtkWidget *name = gtk_widget_get_first_child (gtk_widget_get_next_sibling (GTK_WIDGET (area)));
  Plot plot = { cr, GTK_WIDGET (area), .top = line / 2, .height = height - 1.5 * line - GAP };

  if (trend.points == NULL || trend.points->len == 0)
    return;
  plot.left = measure_axis (plot.area, &trend);
  plot.width = width - plot.left - GAP;
  draw_axes (&plot, &trend, rubix_statistics_count (statistics));
  for (Series series = 0; series < N_SERIES; series++, name = gtk_widget_get_next_sibling (name)) {
    set_ink (&plot, name, series == SERIES_SINGLE ? 0.7 : 1);
    draw_series (&plot, &trend, series);
  }
}

static void
draw_bar (const Plot *plot, const RubixHistogram *histogram, guint index)
{
  const guint count = g_array_index (histogram->counts, guint, index);
  const double room = plot->width / histogram->counts->len, x = plot->left + index * room;
  const double height = count > 0 ? fmax (1.5, plot->height * count / histogram->tallest) : 0;
  const double y = plot->top + plot->height - height;
  g_autofree char *tallest = g_strdup_printf ("%u", histogram->tallest);
  g_autofree char *label = g_strdup_printf ("%u", count);

  set_ink (plot, gtk_widget_get_parent (plot->area), 1);
  cairo_rectangle (plot->cr, round (x) + 1, y, round (x + room) - round (x) - 2, height);
  cairo_fill (plot->cr);
  if (count == histogram->tallest ||
      (count > 0 && (double) measure_text (plot->area, tallest).width < room - 1))
    draw_text (plot, label, x + room / 2, y - 1, 0.5, 1);
}

/* The labels are at the bars' edges, with as many left out as keeps them apart. */
static void
label_bars (const Plot *plot, const RubixHistogram *histogram)
{
  const guint n_bars = histogram->counts->len;
  const double room = plot->width / n_bars;
  double widest = 0;
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < n_bars + !histogram->is_open_ended; i++) {
    g_ptr_array_add (labels, rubix_chart_label (histogram->low + (int) i * histogram->width));
    widest = fmax (widest, (double) measure_text (plot->area, labels->pdata[i]).width);
  }
  for (guint i = 0; i < labels->len; i += (guint) ceil ((widest + 2 * GAP) / room))
    draw_text (plot, labels->pdata[i], plot->left + i * room, plot->top + plot->height + GAP, 0.5,
               0);
}

static void
draw_histogram_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer times)
{
  g_auto (RubixHistogram) histogram =
      rubix_histogram_make (rubix_times_get_statistics (times), (guint) MAX (2, width / BAR_WIDTH));
  const double line = (double) measure_text (GTK_WIDGET (area), "0").height;
  const Plot plot = { cr,   GTK_WIDGET (area),        2 * GAP,
                      line, MAX (1, width - 4 * GAP), height - 2 * line - GAP };

  if (histogram.counts == NULL || histogram.counts->len == 0)
    return;
  draw_rule (&plot, plot.top + plot.height);
  for (guint i = 0; i < histogram.counts->len; i++)
    draw_bar (&plot, &histogram, i);
  label_bars (&plot, &histogram);
}

static GtkBox *
make_card (RubixGame *game, GtkDrawingAreaDrawFunc draw, const char *label)
{
  GtkBox *card = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                               (const char *[]){ "card", "chart", NULL }, NULL);
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", HEIGHT,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, rubix_game_get_times (game), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (area), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  rubix_follow (rubix_game_get_times (game), "solves-changed", gtk_widget_queue_draw, area);
  gtk_box_append (card, area);
  return card;
}

GtkWidget *
rubix_trend_chart_new (RubixGame *game)
{
  static const char *const classes[N_SERIES] = { "single", "ao5", "ao12" };
  GtkBox *card = make_card (game, draw_trend_cb, _ ("Graph of the times, from the first solve on"));
  GtkBox *legend = g_object_new (GTK_TYPE_BOX, "spacing", 14, "halign", GTK_ALIGN_CENTER, NULL);

  for (Series series = 0; series < N_SERIES; series++) {
    g_autofree char *text = series == SERIES_SINGLE ? g_strconcat ("• ", _ ("Single"), NULL)
                                                    : g_strconcat ("— ", classes[series], NULL);

    gtk_box_append (legend, g_object_new (GTK_TYPE_LABEL, "label", text, "css-classes",
                                          (const char *[]){ classes[series], NULL }, NULL));
  }
  gtk_box_append (card, GTK_WIDGET (legend));
  return GTK_WIDGET (card);
}

GtkWidget *
rubix_histogram_chart_new (RubixGame *game)
{
  return GTK_WIDGET (make_card (game, draw_histogram_cb, _ ("How many solves took how long")));
}
