#include "app/timer/pane/result-panel.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/timer/parts/solve-buttons.h"
#include "app/widget.h"
#include "game/timing/times.h"

#define RUBIX_TYPE_RESULT_PANEL (rubix_result_panel_get_type ())
G_DECLARE_FINAL_TYPE (RubixResultPanel, rubix_result_panel, RUBIX, RESULT_PANEL, GtkBox)

static const RubixAverage averages[] = { RUBIX_AVERAGE_AO5, RUBIX_AVERAGE_AO12 };

struct _RubixResultPanel {
  GtkBox parent_instance;

  GtkLabel *values[G_N_ELEMENTS (averages)], *remark;
};

G_DEFINE_FINAL_TYPE (RubixResultPanel, rubix_result_panel, GTK_TYPE_BOX)

static char *
describe_outlook (const RubixStatistics *statistics)
{
  const RubixOutlook outlook = rubix_statistics_get_outlook (statistics, RUBIX_AVERAGE_AO5);
  g_autofree char *best = rubix_result_to_text (outlook.best);
  g_autofree char *worst = rubix_result_to_text (outlook.worst);

  return outlook.best == RUBIX_RESULT_NONE
             ? g_strdup ("")
             : g_strdup_printf (_ ("Next ao5: %s at best, %s at worst"), best, worst);
}

/* The buttons are right under the latest time, so it must be plain when they mean another. */
static char *
describe_selection (RubixTimes *times)
{
  const RubixSelection selection = rubix_times_get_selection (times);
  g_autofree char *time = NULL;

  if (selection.count > 1)
    return g_strdup_printf (_ ("Selected: solves %u to %u"), selection.first + 1,
                            selection.first + selection.count);
  if (selection.first + selection.count ==
      rubix_statistics_count (rubix_times_get_statistics (times)))
    return NULL;
  time = rubix_timing_to_text (rubix_times_get_timing (times, selection.first));
  return g_strdup_printf (_ ("Selected: solve %u, %s"), selection.first + 1, time);
}

static void
update (RubixResultPanel *self, RubixTimes *times)
{
  const RubixStatistics *statistics = rubix_times_get_statistics (times);
  g_autofree char *selection = describe_selection (times);
  g_autofree char *outlook = describe_outlook (statistics);

  for (guint i = 0; i < G_N_ELEMENTS (averages); i++) {
    g_autofree char *text =
        rubix_result_to_text (rubix_statistics_get_current (statistics, averages[i]));
    g_autofree char *markup = g_markup_printf_escaped (
        "<span alpha='60%%'>%s</span> <span size='160%%' weight='bold'>%s</span>",
        rubix_average_get_name (averages[i]), text);

    gtk_label_set_markup (self->values[i], markup);
  }
  gtk_label_set_text (self->remark, selection != NULL ? selection : outlook);
  rubix_widget_set_class (GTK_WIDGET (self->remark), "accent", selection != NULL);
  rubix_widget_set_class (GTK_WIDGET (self->remark), "dim-label", selection == NULL);
}

static GtkLabel *
add_label (GtkBox *box, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "can-target", FALSE, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (box, label);
  return GTK_LABEL (label);
}

/* Between its buttons, a press is for the clock. */
static gboolean
rubix_result_panel_contains (GtkWidget *widget, double x, double y)
{
  return FALSE;
}

static void
rubix_result_panel_class_init (RubixResultPanelClass *klass)
{
  GTK_WIDGET_CLASS (klass)->contains = rubix_result_panel_contains;
}

static void
rubix_result_panel_init (RubixResultPanel *self)
{
  GtkBox *line = g_object_new (GTK_TYPE_BOX, "spacing", 24, "halign", GTK_ALIGN_CENTER,
                               "can-target", FALSE, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (averages); i++)
    self->values[i] = add_label (line, "numeric");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (line));
  self->remark = add_label (GTK_BOX (self), "remark");
  gtk_label_set_ellipsize (self->remark, PANGO_ELLIPSIZE_END);
}

GtkWidget *
rubix_result_panel_new (RubixGame *game)
{
  RubixResultPanel *self =
      g_object_new (RUBIX_TYPE_RESULT_PANEL, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  gtk_box_append (GTK_BOX (self), rubix_solve_buttons_new (game));
  rubix_follow (rubix_game_get_times (game), "changed", update, self);
  update (self, rubix_game_get_times (game));
  return GTK_WIDGET (self);
}
