#include "game/task.h"

#define POLL_MS 150

typedef struct {
  char *activity;
  double fraction;
  gboolean has_result;
} Report;

/* It belongs to the GTask, and so outlasts a cancellation. */
struct RubixTaskRun {
  const RubixTaskFuncs *funcs;
  gpointer data;
  GCancellable *cancellable, *settle;
  Report *report; /* the latest that has not been taken; exchanged atomically */
};

struct _RubixTask {
  GObject parent_instance;

  RubixTaskRun *run; /* NULL while idle, like the rest */
  Report *report;
  guint poll_source;
};

G_DEFINE_FINAL_TYPE (RubixTask, rubix_task, G_TYPE_OBJECT)

static GParamSpec *activity_prop;

static Report *
report_new (const char *activity, double fraction, gboolean has_result)
{
  return g_memdup2 (&(Report){ g_strdup (activity), fraction, has_result }, sizeof (Report));
}

static void
report_free (Report *report)
{
  if (report != NULL)
    g_free (report->activity);
  g_free (report);
}

static void
run_free (gpointer data)
{
  RubixTaskRun *run = data;

  run->funcs->free (run->data);
  g_object_unref (run->cancellable);
  g_object_unref (run->settle);
  report_free (run->report);
  g_free (run);
}

GCancellable *
rubix_task_run_get_cancellable (RubixTaskRun *self)
{
  return self->cancellable;
}

void
rubix_task_run_report (RubixTaskRun *self, const char *activity, double fraction)
{
  report_free (g_atomic_pointer_exchange (&self->report, report_new (activity, fraction, FALSE)));
}

void
rubix_task_run_report_result (RubixTaskRun *self, const char *activity, double fraction)
{
  report_free (g_atomic_pointer_exchange (&self->report, report_new (activity, fraction, TRUE)));
}

GCancellable *
rubix_task_run_get_settle (RubixTaskRun *self)
{
  return self->settle;
}

/* Takes over @report. */
static void
set_report (RubixTask *self, Report *report)
{
  report_free (self->report);
  self->report = report;
  g_object_notify_by_pspec (G_OBJECT (self), activity_prop);
}

static gboolean
poll_cb (gpointer user_data)
{
  RubixTask *self = user_data;
  Report *report = g_atomic_pointer_exchange (&self->run->report, NULL);

  if (report != NULL)
    set_report (self, report);
  return G_SOURCE_CONTINUE;
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  RubixTaskRun *run = data;
  GError *error = NULL;

  if (run->funcs->work (run->data, run, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* After a cancellation, @self may be gone. */
static void
finished_cb (GObject *source, GAsyncResult *result, gpointer self)
{
  const RubixTaskRun *run = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  if (g_cancellable_is_cancelled (run->cancellable))
    return;
  g_task_propagate_boolean (G_TASK (result), &error);
  rubix_task_cancel (self);
  if (run->funcs->finish != NULL)
    run->funcs->finish (run->data, error);
}

void
rubix_task_start (RubixTask *self, const char *activity, const RubixTaskFuncs *funcs, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, finished_cb, self);

  rubix_task_cancel (self);
  self->run = g_new (RubixTaskRun, 1);
  *self->run = (RubixTaskRun){ funcs, data, g_cancellable_new (), g_cancellable_new () };
  self->poll_source = g_timeout_add (POLL_MS, poll_cb, self);
  g_task_set_task_data (task, self->run, run_free);
  g_task_run_in_thread (task, work);
  set_report (self, report_new (activity, -1, FALSE));
}

void
rubix_task_cancel (RubixTask *self)
{
  if (self->run == NULL)
    return;
  g_cancellable_cancel (self->run->cancellable);
  self->run = NULL;
  g_clear_handle_id (&self->poll_source, g_source_remove);
  set_report (self, NULL);
}

gboolean
rubix_task_can_settle (RubixTask *self)
{
  return self->report != NULL && self->report->has_result;
}

void
rubix_task_settle (RubixTask *self)
{
  if (rubix_task_can_settle (self))
    g_cancellable_cancel (self->run->settle);
}

gboolean
rubix_task_is_running (RubixTask *self)
{
  return self->run != NULL;
}

const char *
rubix_task_get_activity (RubixTask *self)
{
  return self->report != NULL ? self->report->activity : NULL;
}

double
rubix_task_get_fraction (RubixTask *self)
{
  return self->report != NULL ? self->report->fraction : -1;
}

static void
rubix_task_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, rubix_task_get_activity (RUBIX_TASK (object)));
}

static void
rubix_task_dispose (GObject *object)
{
  rubix_task_cancel (RUBIX_TASK (object));
  G_OBJECT_CLASS (rubix_task_parent_class)->dispose (object);
}

static void
rubix_task_class_init (RubixTaskClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = rubix_task_get_property;
  G_OBJECT_CLASS (klass)->dispose = rubix_task_dispose;
  activity_prop = g_param_spec_string ("activity", NULL, NULL, NULL, G_PARAM_READABLE);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, activity_prop);
}

static void
rubix_task_init (RubixTask *self)
{
}

RubixTask *
rubix_task_new (void)
{
  return g_object_new (RUBIX_TYPE_TASK, NULL);
}
