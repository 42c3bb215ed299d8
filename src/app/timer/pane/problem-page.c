#include "app/timer/pane/problem-page.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/learn/rows.h"
#include "game/timing/times.h"

static void
update (AdwStatusPage *self, RubixTimes *times)
{
  const char *problem = rubix_times_get_problem (times);
  g_autofree char *markup = g_markup_escape_text (problem != NULL ? problem : "", -1);

  adw_status_page_set_description (self, markup);
  gtk_widget_set_visible (g_object_get_data (G_OBJECT (self), "restore"),
                          rubix_times_can_restore (times));
}

static GtkWidget *
add_button (GtkBox *box, const char *label, const char *line)
{
  GtkWidget *button = rubix_button_new (label, line);

  gtk_widget_add_css_class (button, "pill");
  gtk_box_append (box, button);
  return button;
}

GtkWidget *
rubix_problem_page_new (RubixGame *game)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12,
                              "halign", GTK_ALIGN_CENTER, NULL);
  AdwStatusPage *self =
      g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "dialog-warning-symbolic", "title",
                    _ ("Your Times Cannot Be Opened"), "child", box, NULL);
  GtkWidget *restore = add_button (box, _ ("Restore the Latest Backup"), "restore-times");

  gtk_widget_add_css_class (restore, "suggested-action");
  gtk_widget_set_tooltip_text (restore, _ ("The damaged file is kept under another name"));
  add_button (box, _ ("Try Again"), "timer");
  g_object_set_data (G_OBJECT (self), "restore", restore);
  rubix_follow (rubix_game_get_times (game), "changed", update, self);
  update (self, rubix_game_get_times (game));
  return GTK_WIDGET (self);
}
