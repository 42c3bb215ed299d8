#include "support.h"

typedef struct {
  gint may_end, freed;
  gboolean fails;
  guint n_finished;
  int code;
} Job;

static gboolean
work (gpointer data, RubixTaskRun *run, GError **error)
{
  Job *job = data;

  rubix_task_run_report (run, "Halfway", 0.5);
  while (!g_atomic_int_get (&job->may_end) &&
         !g_cancellable_is_cancelled (rubix_task_run_get_cancellable (run)))
    g_usleep (1000);
  return !job->fails || rubix_refuse (error, RUBIX_ERROR_LIMIT, "Too far");
}

static void
finish (gpointer data, const GError *error)
{
  Job *job = data;

  job->n_finished++;
  job->code = error != NULL ? error->code : -1;
}

static void
release (gpointer data)
{
  g_atomic_int_set (&((Job *) data)->freed, TRUE);
  g_main_context_wakeup (NULL);
}

static const RubixTaskFuncs funcs = { work, finish, release };

static void
await (Job *job)
{
  while (!g_atomic_int_get (&job->freed))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_progress_and_outcome (void)
{
  g_autoptr (RubixTask) task = rubix_task_new ();

  for (gboolean fails = FALSE; fails <= TRUE; fails++) {
    Job job = { .fails = fails };

    rubix_task_start (task, "Starting", &funcs, &job);
    g_assert_cmpstr (rubix_task_get_activity (task), ==, "Starting");
    g_assert_cmpfloat (rubix_task_get_fraction (task), <, 0);
    while (!g_str_equal (rubix_task_get_activity (task), "Halfway"))
      g_main_context_iteration (NULL, TRUE);
    g_assert_cmpfloat (rubix_task_get_fraction (task), ==, 0.5);
    g_atomic_int_set (&job.may_end, TRUE);
    await (&job);
    g_assert_cmpuint (job.n_finished, ==, 1);
    g_assert_cmpint (job.code, ==, fails ? RUBIX_ERROR_LIMIT : -1);
    g_assert_false (rubix_task_is_running (task));
    g_assert_null (rubix_task_get_activity (task));
  }
}

static void
test_canceled_job_never_finishes (void)
{
  RubixTask *task = rubix_task_new ();
  Job replaced = { .may_end = TRUE }, orphaned = { 0 };

  rubix_task_start (task, "First", &funcs, &replaced);
  rubix_task_start (task, "Second", &funcs, &orphaned);
  await (&replaced);
  g_assert_true (rubix_task_is_running (task));
  g_object_unref (task);
  await (&orphaned);
  g_assert_cmpuint (replaced.n_finished + orphaned.n_finished, ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/task/progress-and-outcome", test_progress_and_outcome);
  test_add ("/task/canceled-job-never-finishes", test_canceled_job_never_finishes);
  return g_test_run ();
}
