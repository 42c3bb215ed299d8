#include "app/timer/sidebar/statistics-tab.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/learn/pages.h"
#include "app/learn/rows.h"
#include "app/timer/sidebar/averages-table.h"
#include "app/timer/sidebar/charts.h"
#include "app/widget.h"
#include "game/timing/times.h"

static void
show_mean (AdwActionRow *row, RubixTimes *times)
{
  const RubixStatistics *statistics = rubix_times_get_statistics (times);
  const guint count = rubix_statistics_count (statistics);
  g_autofree char *mean = rubix_result_to_text (rubix_statistics_get_mean (statistics));
  g_autofree char *title = g_strdup_printf (_ ("Mean: %s"), mean);
  g_autofree char *subtitle =
      g_strdup_printf (ngettext ("%u of %u solve finished", "%u of %u solves finished", count),
                       rubix_statistics_count_finished (statistics), count);

  g_object_set (row, "title", title, "subtitle", subtitle, "sensitive", count > 0, NULL);
}

static void
copy_mean_cb (AdwActionRow *row, RubixMessenger *messenger)
{
  g_autofree char *text =
      g_strdup_printf ("%s (%s)", adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)),
                       adw_action_row_get_subtitle (row));

  rubix_messenger_send (messenger, RUBIX_MESSAGE_COPY, text);
  rubix_messenger_send (messenger, RUBIX_MESSAGE_COPIED, _ ("Copied the mean"));
}

static void
show_charts (GtkWidget *charts, RubixTimes *times)
{
  const gboolean has_times =
      rubix_statistics_count_finished (rubix_times_get_statistics (times)) > 0;

  gtk_widget_set_visible (charts, has_times);
  gtk_widget_set_visible (gtk_widget_get_next_sibling (charts), !has_times);
}

GtkWidget *
rubix_statistics_tab_new (RubixGame *game)
{
  RubixTimes *times = rubix_game_get_times (game);
  GtkBox *column, *charts = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));
  GtkWidget *page = rubix_page_new (&column);
  AdwActionRow *mean = rubix_row_new ("", "", NULL, "edit-copy-symbolic");

  gtk_box_append (column, rubix_averages_table_new (game, (1U << RUBIX_N_AVERAGES) - 1));
  gtk_list_box_append (rubix_list_add (column, NULL), GTK_WIDGET (mean));
  gtk_box_append (charts, rubix_paragraph_new (_ ("Trend"), "heading"));
  gtk_box_append (charts, rubix_trend_chart_new (game));
  gtk_box_append (charts, rubix_paragraph_new (_ ("Distribution"), "heading"));
  gtk_box_append (charts, rubix_histogram_chart_new (game));
  gtk_box_append (column, GTK_WIDGET (charts));
  gtk_box_append (column, rubix_caption_new (_ ("Finish a solve, and its graphs appear here.")));
  gtk_box_append (column, rubix_caption_new (_ (
                              "An ao5 is the average of five solves in a row, without the best and "
                              "the worst. An mo3 is the mean of three. Choose one to copy it.")));
  g_signal_connect (mean, "activated", G_CALLBACK (copy_mean_cb), rubix_game_get_messenger (game));
  rubix_follow (times, "changed", show_mean, mean);
  rubix_follow (times, "changed", show_charts, charts);
  show_mean (mean, times);
  show_charts (GTK_WIDGET (charts), times);
  return page;
}
