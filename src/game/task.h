#pragma once

/* The task runs one function at a time on a worker thread, and can cancel it.
 *
 * The read-only property "activity" says how far it has come, in words, and is NULL while it is
 * idle. While it runs, it wakes the main context several times a second. */

#include <gio/gio.h>

#define RUBIX_TYPE_TASK (rubix_task_get_type ())
G_DECLARE_FINAL_TYPE (RubixTask, rubix_task, RUBIX, TASK, GObject)

/* What the function on the worker thread has of its task. */
typedef struct RubixTaskRun RubixTaskRun;

GCancellable *rubix_task_run_get_cancellable (RubixTaskRun *self);

/* @fraction is from 0 to 1, or negative if there is no telling. */
void rubix_task_run_report (RubixTaskRun *self, const char *activity, double fraction);

/* The same, from work that has a result and is only improving it. It should end with that soon
 * after the cancellable of rubix_task_run_get_settle() is canceled. */
void rubix_task_run_report_result (RubixTaskRun *self, const char *activity, double fraction);
GCancellable *rubix_task_run_get_settle (RubixTaskRun *self);

typedef struct {
  /* On the worker thread. It should give up soon after it is canceled. */
  gboolean (*work) (gpointer data, RubixTaskRun *run, GError **error);

  /* Optional. On the main thread, once the task is idle again. Never called if it was canceled. */
  void (*finish) (gpointer data, const GError *error);

  /* On either thread, after the other two. */
  GDestroyNotify free;
} RubixTaskFuncs;

RubixTask *rubix_task_new (void);

/* Cancels whatever is running. @activity stands until the first report. */
void rubix_task_start (RubixTask *self, const char *activity, const RubixTaskFuncs *funcs,
                       gpointer data);
void rubix_task_cancel (RubixTask *self);

/* Whether the latest report told of a result. Settling for it lets the task finish early. */
gboolean rubix_task_can_settle (RubixTask *self);
void rubix_task_settle (RubixTask *self);

gboolean rubix_task_is_running (RubixTask *self);
const char *rubix_task_get_activity (RubixTask *self);

/* That of the latest report. It changes along with the activity. */
double rubix_task_get_fraction (RubixTask *self);
