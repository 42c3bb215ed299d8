#include "app/timer/sidebar/averages-table.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/widget.h"
#include "game/timing/times.h"

typedef struct {
  RubixTimes *times;
  RubixAverage average;
  gboolean is_best;
} Cell;

static const char *
get_title (RubixAverage average)
{
  return average == RUBIX_AVERAGE_SINGLE ? _ ("Single") : rubix_average_get_name (average);
}

static void
update (GtkButton *button)
{
  const Cell *cell = g_object_get_data (G_OBJECT (button), "cell");
  const RubixStatistics *statistics = rubix_times_get_statistics (cell->times);
  const RubixResult result = cell->is_best
                                 ? rubix_statistics_get_best (statistics, cell->average, NULL)
                                 : rubix_statistics_get_current (statistics, cell->average);
  g_autofree char *text = rubix_result_to_text (result);
  g_autofree char *label = g_strdup_printf (
      cell->is_best ? _ ("Best %s: %s") : _ ("Current %s: %s"), get_title (cell->average), text);

  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (button)), text);
  rubix_widget_set_class (GTK_WIDGET (button), "dim-label", result == RUBIX_RESULT_NONE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

static GtkWidget *
make_cell (Cell cell)
{
  GtkWidget *button = g_object_new (
      GTK_TYPE_BUTTON, "child", g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, NULL), "has-frame",
      FALSE, "focus-on-click", FALSE, "tooltip-text", _ ("Copy as text, with the scrambles"), NULL);
  g_autofree char *line = g_strjoin (" ", "copy-average", cell.is_best ? "best" : "current",
                                     rubix_average_get_name (cell.average), NULL);

  g_object_set_data_full (G_OBJECT (button), "cell", g_memdup2 (&cell, sizeof cell), g_free);
  rubix_widget_set_class (button, "best", cell.is_best);
  rubix_widget_set_line (button, line);
  rubix_follow (cell.times, "changed", update, button);
  update (GTK_BUTTON (button));
  return button;
}

static GtkWidget *
make_heading (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "css-classes",
                       (const char *[]){ "caption", "dim-label", NULL }, NULL);
}

GtkWidget *
rubix_averages_table_new (RubixGame *game, guint averages)
{
  RubixTimes *times = rubix_game_get_times (game);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "css-classes",
                                (const char *[]){ "card", "averages", NULL }, NULL);
  int row = 1;

  gtk_grid_attach (grid, make_heading (_ ("Current")), 1, 0, 1, 1);
  gtk_grid_attach (grid, make_heading (_ ("Best")), 2, 0, 1, 1);
  for (RubixAverage average = 0; average < RUBIX_N_AVERAGES; average++) {
    if ((averages & 1U << average) == 0)
      continue;
    gtk_grid_attach (
        grid, g_object_new (GTK_TYPE_LABEL, "label", get_title (average), "xalign", 0.0, NULL), 0,
        row, 1, 1);
    gtk_grid_attach (grid, make_cell ((Cell){ times, average, FALSE }), 1, row, 1, 1);
    gtk_grid_attach (grid, make_cell ((Cell){ times, average, TRUE }), 2, row++, 1, 1);
  }
  return GTK_WIDGET (grid);
}
