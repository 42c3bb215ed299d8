#include "app/scan/camera/webcam.h"

#include <glib/gi18n.h>

#include "app/scan/camera/feed.h"

/* PipeWire takes half a minute to give up on a camera that does not answer. */
#define PATIENCE (2 * G_TIME_SPAN_SECOND)

/* One stretch from a start to a stop. Both threads hold it. */
typedef struct {
  RubixWebcam *webcam; /* for the main thread, until the cancellation */
  GCancellable *cancellable;
  GAsyncQueue *token;
  RubixPicture *frame; /* the latest that has not been taken; exchanged atomically */
  GError *error;
} Run;

struct _RubixWebcam {
  GObject parent_instance;

  Run *run; /* NULL while it is stopped */

  /* It has one item, which a run takes for as long as it has the camera. */
  GAsyncQueue *token;
};

G_DEFINE_FINAL_TYPE (RubixWebcam, rubix_webcam, G_TYPE_OBJECT)

static guint frame_signal, failed_signal;

static void
run_clear (gpointer data)
{
  Run *run = data;

  g_object_unref (run->cancellable);
  g_async_queue_unref (run->token);
  g_clear_pointer (&run->frame, rubix_picture_unref);
  g_clear_error (&run->error);
}

static void
run_unref (gpointer run)
{
  g_atomic_rc_box_release_full (run, run_clear);
}

static gboolean
frame_cb (gpointer data)
{
  Run *run = data;
  g_autoptr (RubixPicture) frame = g_atomic_pointer_exchange (&run->frame, NULL);

  if (!g_cancellable_is_cancelled (run->cancellable))
    g_signal_emit (run->webcam, frame_signal, 0, frame);
  return G_SOURCE_REMOVE;
}

static GError *
explain (const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return g_error_new_literal (error->domain, error->code, _ ("No camera was found."));
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    return g_error_new_literal (error->domain, error->code,
                                _ ("Rubix has no permission to use the camera. That can be changed "
                                   "in the system’s privacy settings."));
  return g_error_new (error->domain, error->code, _ ("The camera does not work: %s"),
                      error->message);
}

static gboolean
failed_cb (gpointer data)
{
  const Run *run = data;
  g_autoptr (GError) error = explain (run->error);

  if (!g_cancellable_is_cancelled (run->cancellable)) {
    rubix_webcam_set_running (run->webcam, FALSE);
    g_signal_emit (run->webcam, failed_signal, 0, error);
  }
  return G_SOURCE_REMOVE;
}

/* Below the priority of drawing, so that a slow machine drops frames. */
static void
call_main_thread (Run *run, GSourceFunc func)
{
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, func, g_atomic_rc_box_acquire (run), run_unref);
}

static void
stream (Run *run)
{
  g_autoptr (RubixFeed) feed = rubix_feed_open (run->cancellable, &run->error);
  RubixPicture *frame;

  while (feed != NULL && (frame = rubix_feed_read (feed, run->cancellable, &run->error)) != NULL) {
    g_autoptr (RubixPicture) dropped = g_atomic_pointer_exchange (&run->frame, frame);

    if (dropped == NULL)
      call_main_thread (run, frame_cb);
  }
}

static gpointer
run_thread (gpointer data)
{
  Run *run = data;
  gpointer token = g_async_queue_pop (run->token);

  if (!g_cancellable_is_cancelled (run->cancellable))
    stream (run);
  g_async_queue_push (run->token, token);
  if (!g_cancellable_is_cancelled (run->cancellable))
    call_main_thread (run, failed_cb);
  run_unref (run);
  return NULL;
}

void
rubix_webcam_set_running (RubixWebcam *self, gboolean running)
{
  if (running && self->run == NULL) {
    self->run = g_atomic_rc_box_new (Run);
    *self->run = (Run){ self, g_cancellable_new (), g_async_queue_ref (self->token) };
    g_thread_unref (g_thread_new ("camera", run_thread, g_atomic_rc_box_acquire (self->run)));
  } else if (!running && self->run != NULL) {
    g_cancellable_cancel (self->run->cancellable);
    g_clear_pointer (&self->run, run_unref);
  }
}

void
rubix_webcam_shut_down (RubixWebcam *self)
{
  gpointer token;

  rubix_webcam_set_running (self, FALSE);
  token = g_async_queue_timeout_pop (self->token, PATIENCE);
  if (token != NULL)
    g_async_queue_push (self->token, token);
}

static void
rubix_webcam_finalize (GObject *object)
{
  RubixWebcam *self = RUBIX_WEBCAM (object);

  rubix_webcam_set_running (self, FALSE);
  g_async_queue_unref (self->token);
  G_OBJECT_CLASS (rubix_webcam_parent_class)->finalize (object);
}

static void
rubix_webcam_class_init (RubixWebcamClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rubix_webcam_finalize;
  frame_signal = g_signal_new ("frame", RUBIX_TYPE_WEBCAM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);
  failed_signal = g_signal_new ("failed", RUBIX_TYPE_WEBCAM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
rubix_webcam_init (RubixWebcam *self)
{
  self->token = g_async_queue_new ();
  g_async_queue_push (self->token, GINT_TO_POINTER (1));
}

RubixWebcam *
rubix_webcam_new (void)
{
  return g_object_new (RUBIX_TYPE_WEBCAM, NULL);
}
