#include "game/scanning/viewfinder.h"

#include <gio/gio.h>

#include "game/scanning/steadiness.h"
#include "scan/finder.h"

/* After this many frames with no face, one is searched thoroughly, to tell whether the cube in it
 * is of another size. */
#define MISSES_PER_THOROUGH_LOOK 20

struct _RubixViewfinder {
  GObject parent_instance;

  RubixPicture *frame;
  GCancellable *look; /* NULL unless one is under way */
  RubixShot *shot;
  GError *problem;
  guint n_misses; /* in a row */
  RubixSteadiness steadiness;
};

G_DEFINE_FINAL_TYPE (RubixViewfinder, rubix_viewfinder, G_TYPE_OBJECT)

static guint looked_signal;

typedef struct {
  RubixPuzzle *puzzle;
  RubixPicture *frame;
  gint64 time;
  RubixFindEffort effort;
} Look;

static void
look_free (gpointer data)
{
  Look *look = data;

  rubix_puzzle_unref (look->puzzle);
  rubix_picture_unref (look->frame);
  g_free (look);
}

static void
look_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Look *look = data;
  GError *error = NULL;
  RubixTracing tracing;

  if (rubix_find_face (look->frame, look->puzzle, look->effort, &tracing, NULL, &error))
    g_task_return_pointer (task, rubix_shot_new (look->puzzle, look->frame, &tracing),
                           (GDestroyNotify) rubix_shot_unref);
  else
    g_task_return_error (task, error);
}

/* After a cancellation, the viewfinder may be gone. */
static void
looked_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  RubixViewfinder *self = user_data;
  const Look *look = g_task_get_task_data (G_TASK (result));
  RubixShot *shot;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;
  g_clear_object (&self->look);
  if (look->effort == RUBIX_FIND_THOROUGHLY || !g_task_had_error (G_TASK (result)))
    g_clear_error (&self->problem);
  shot = g_task_propagate_pointer (G_TASK (result), self->problem == NULL ? &self->problem : NULL);
  self->n_misses = shot == NULL ? self->n_misses + 1 : 0;
  rubix_steadiness_add (&self->steadiness, shot, look->time);
  /* The grid does not flicker for a loss that is forgiven. */
  if (shot != NULL || self->steadiness.first == NULL) {
    g_clear_pointer (&self->shot, rubix_shot_unref);
    self->shot = shot;
  }
  g_signal_emit (self, looked_signal, 0);
}

void
rubix_viewfinder_add_frame (RubixViewfinder *self, const RubixPuzzle *puzzle,
                            const RubixPicture *frame)
{
  g_autoptr (GTask) task = NULL;
  Look look;

  g_clear_pointer (&self->frame, rubix_picture_unref);
  self->frame = rubix_picture_ref (frame);
  if (self->look != NULL || !rubix_finder_applies_to (puzzle))
    return;
  look = (Look){ rubix_puzzle_ref (puzzle), rubix_picture_ref (frame), g_get_monotonic_time (),
                 (self->n_misses + 1) % MISSES_PER_THOROUGH_LOOK == 0 ? RUBIX_FIND_THOROUGHLY
                                                                      : RUBIX_FIND_QUICKLY };
  self->look = g_cancellable_new ();
  task = g_task_new (NULL, self->look, looked_cb, self);
  g_task_set_task_data (task, g_memdup2 (&look, sizeof look), look_free);
  g_task_run_in_thread (task, look_in_thread);
}

void
rubix_viewfinder_start_over (RubixViewfinder *self)
{
  rubix_steadiness_clear (&self->steadiness);
}

void
rubix_viewfinder_reset (RubixViewfinder *self)
{
  g_cancellable_cancel (self->look);
  g_clear_object (&self->look);
  g_clear_pointer (&self->frame, rubix_picture_unref);
  g_clear_pointer (&self->shot, rubix_shot_unref);
  g_clear_error (&self->problem);
  rubix_steadiness_clear (&self->steadiness);
}

const RubixPicture *
rubix_viewfinder_get_frame (RubixViewfinder *self)
{
  return self->frame;
}

const RubixShot *
rubix_viewfinder_get_shot (RubixViewfinder *self)
{
  return self->shot;
}

const char *
rubix_viewfinder_get_problem (RubixViewfinder *self)
{
  return self->shot == NULL && self->problem != NULL ? self->problem->message : NULL;
}

double
rubix_viewfinder_get_progress (RubixViewfinder *self)
{
  return rubix_steadiness_get_progress (&self->steadiness);
}

static void
rubix_viewfinder_finalize (GObject *object)
{
  rubix_viewfinder_reset (RUBIX_VIEWFINDER (object));
  G_OBJECT_CLASS (rubix_viewfinder_parent_class)->finalize (object);
}

static void
rubix_viewfinder_class_init (RubixViewfinderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rubix_viewfinder_finalize;
  looked_signal = g_signal_new ("looked", RUBIX_TYPE_VIEWFINDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
rubix_viewfinder_init (RubixViewfinder *self)
{
}

RubixViewfinder *
rubix_viewfinder_new (void)
{
  return g_object_new (RUBIX_TYPE_VIEWFINDER, NULL);
}
