#include "config.h"

#include "app/panes/activity.h"

#include <glib/gi18n.h>

#include "app/cards/cards.h"
#include "app/compat.h"
#include "app/follow.h"
#include "app/picture/back-view-button.h"
#include "app/widget.h"

struct _RubixActivity {
  GtkBox parent_instance;

  RubixGame *game;
  GtkWidget *search, *settle, *badge, *attempt;
  GtkLabel *search_label, *building;
  GtkProgressBar *progress;
  guint pulse_source; /* 0 unless the task is running */
};

G_DEFINE_FINAL_TYPE (RubixActivity, rubix_activity, GTK_TYPE_BOX)

static gboolean
pulse_cb (gpointer user_data)
{
  RubixActivity *self = user_data;
  const double fraction = rubix_task_get_fraction (rubix_game_get_task (self->game));

  if (fraction < 0)
    gtk_progress_bar_pulse (self->progress);
  else
    gtk_progress_bar_set_fraction (self->progress, fraction);
  gtk_widget_set_visible (self->search, TRUE);
  return G_SOURCE_CONTINUE;
}

static void
show_search (RubixActivity *self)
{
  RubixTask *task = rubix_game_get_task (self->game);

  if (!rubix_task_is_running (task)) {
    g_clear_handle_id (&self->pulse_source, g_source_remove);
    gtk_widget_set_visible (self->search, FALSE);
    gtk_progress_bar_set_fraction (self->progress, 0);
    return;
  }
  gtk_label_set_text (self->search_label, rubix_task_get_activity (task));
  gtk_widget_set_visible (self->settle, rubix_task_can_settle (task));
  if (self->pulse_source == 0)
    self->pulse_source = g_timeout_add (RUBIX_SEARCH_DELAY_MS, pulse_cb, self);
}

static void
show_attempt (RubixActivity *self, const char *text)
{
  const gboolean is_result = text != NULL && rubix_game_get_attempt (self->game).solved;

  if (is_result && !gtk_widget_has_css_class (self->attempt, "result"))
    rubix_compat_announce (GTK_WIDGET (self), text);
  rubix_widget_set_class (self->attempt, "result", is_result);
  rubix_label_show_text (GTK_LABEL (self->attempt), text);
}

static void
update (RubixActivity *self)
{
  const char *badge = rubix_cards_look_up (rubix_game_get_mode (self->game))->badge;
  const gboolean is_pending = !rubix_prefix_is_empty (rubix_game_get_prefix (self->game));
  const gboolean is_searching = rubix_task_is_running (rubix_game_get_task (self->game));
  g_autofree char *activity = rubix_game_describe_activity (self->game);

  show_search (self);
  rubix_label_show_text (GTK_LABEL (self->badge), is_pending      ? activity
                                                  : badge != NULL ? _ (badge)
                                                                  : NULL);
  show_attempt (self, is_pending || is_searching ? NULL : activity);
}

static void
show_building (RubixActivity *self)
{
  rubix_label_show_text (
      self->building, rubix_table_builder_get_activity (rubix_game_get_table_builder (self->game)));
}

static void
settle_cb (RubixActivity *self)
{
  rubix_task_settle (rubix_game_get_task (self->game));
}

/* Esc would first end a pending number or a drag. A mode that was waiting has nothing to show. */
static void
cancel_cb (RubixActivity *self)
{
  rubix_task_cancel (rubix_game_get_task (self->game));
  rubix_game_leave_mode (self->game);
}

/* The picture under the labels takes the pointer. */
static gboolean
rubix_activity_contains (GtkWidget *widget, double x, double y)
{
  return FALSE;
}

static void
rubix_activity_dispose (GObject *object)
{
  g_clear_handle_id (&RUBIX_ACTIVITY (object)->pulse_source, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (object), RUBIX_TYPE_ACTIVITY);
  G_OBJECT_CLASS (rubix_activity_parent_class)->dispose (object);
}

static void
rubix_activity_class_init (RubixActivityClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rubix_activity_dispose;
  widget_class->contains = rubix_activity_contains;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/panes/activity.ui");
  gtk_widget_class_bind_template_child (widget_class, RubixActivity, search);
  gtk_widget_class_bind_template_child (widget_class, RubixActivity, search_label);
  gtk_widget_class_bind_template_child (widget_class, RubixActivity, progress);
  gtk_widget_class_bind_template_child (widget_class, RubixActivity, settle);
  gtk_widget_class_bind_template_child (widget_class, RubixActivity, badge);
  gtk_widget_class_bind_template_child (widget_class, RubixActivity, attempt);
  gtk_widget_class_bind_template_child (widget_class, RubixActivity, building);
  gtk_widget_class_bind_template_callback (widget_class, settle_cb);
  gtk_widget_class_bind_template_callback (widget_class, cancel_cb);
}

static void
rubix_activity_init (RubixActivity *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rubix_activity_new (RubixGame *game)
{
  RubixActivity *self = g_object_new (RUBIX_TYPE_ACTIVITY, NULL);

  self->game = game;
  rubix_follow (game, "notify::activity", update, self);
  rubix_follow (game, "notify::mode", update, self);
  rubix_follow (rubix_game_get_table_builder (game), "notify::activity", show_building, self);
  return GTK_WIDGET (self);
}
