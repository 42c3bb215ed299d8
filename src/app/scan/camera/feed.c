#include "app/scan/camera/feed.h"

#include <glib/gstdio.h>
#include <gst/app/gstappsink.h>
#include <gst/video/video.h>

#include "app/scan/camera/portal.h"

/* Frames that are not read in time are dropped. */
#define SINK "videoconvert ! appsink name=sink caps=video/x-raw,format=RGB max-buffers=1 drop=true"

/* Larger frames would come more slowly, and tell no more. */
#define CAMERA_CAPS "video/x-raw,width=[1,1280];image/jpeg,width=[1,1280]"
#define DECODER "capsfilter name=inlet caps=\"" CAMERA_CAPS "\" ! decodebin ! " SINK " sync=false"

/* This leaves out a laptop's infrared camera, which is gray. */
#define COLOR_CAPS "video/x-raw,format={YUY2,UYVY,NV12,I420,YV12,RGB,BGR,RGBA,BGRA,BGRx};image/jpeg"

/* How long a cancellation may go unnoticed. */
#define POLL_TIME (50 * GST_MSECOND)

struct RubixFeed {
  GstElement *pipeline, *sink;
  int remote; /* the portal's file descriptor, or -1 */
};

static gboolean
parse (RubixFeed *self, const char *description, GError **error)
{
  self->pipeline = gst_parse_launch_full (description, NULL, GST_PARSE_FLAG_FATAL_ERRORS, error);
  if (self->pipeline == NULL)
    return FALSE;
  gst_object_ref_sink (self->pipeline);
  self->sink = gst_bin_get_by_name (GST_BIN (self->pipeline), "sink");
  return TRUE;
}

static gboolean
build_for_portal (RubixFeed *self, GError **error)
{
  g_autofree char *description = g_strdup_printf ("pipewiresrc fd=%d ! " DECODER, self->remote);

  return parse (self, description, error);
}

static gboolean
refuse_absence (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "Video/Source");
  return FALSE;
}

static GstElement *
find_camera (void)
{
  g_autoptr (GstDeviceMonitor) monitor = gst_device_monitor_new ();
  g_autoptr (GstCaps) caps = gst_caps_from_string (COLOR_CAPS);
  g_autolist (GstDevice) devices = NULL;

  gst_device_monitor_add_filter (monitor, "Video/Source", caps);
  devices = gst_device_monitor_get_devices (monitor);
  return devices != NULL ? gst_object_ref_sink (gst_device_create_element (devices->data, NULL))
                         : NULL;
}

static gboolean
build_for_device (RubixFeed *self, GError **error)
{
  g_autoptr (GstElement) camera = find_camera ();
  g_autoptr (GstElement) inlet = NULL;

  if (camera == NULL)
    return refuse_absence (error);
  if (!parse (self, DECODER, error))
    return FALSE;
  inlet = gst_bin_get_by_name (GST_BIN (self->pipeline), "inlet");
  gst_bin_add (GST_BIN (self->pipeline), camera);
  /* If they cannot be linked, the pipeline says so when it starts. */
  gst_element_link (camera, inlet);
  return TRUE;
}

static gboolean
build (RubixFeed *self, GCancellable *cancellable, GError **error)
{
  const char *wish = g_getenv ("RUBIX_CAMERA");
  g_autofree char *description = g_strconcat (wish, " ! " SINK, NULL);

  if (wish != NULL ? g_str_equal (wish, "portal")
                   : g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS)) {
    self->remote = rubix_portal_open_cameras (cancellable, error);
    return self->remote >= 0 && gst_init_check (NULL, NULL, error) &&
           build_for_portal (self, error);
  }
  return gst_init_check (NULL, NULL, error) &&
         (wish != NULL ? parse (self, description, error) : build_for_device (self, error));
}

RubixFeed *
rubix_feed_open (GCancellable *cancellable, GError **error)
{
  g_autoptr (RubixFeed) self = g_new0 (RubixFeed, 1);

  self->remote = -1;
  if (!build (self, cancellable, error) ||
      g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  /* A failure comes as a message, which the first read finds. */
  gst_element_set_state (self->pipeline, GST_STATE_PLAYING);
  return g_steal_pointer (&self);
}

void
rubix_feed_close (RubixFeed *self)
{
  if (self->pipeline != NULL)
    gst_element_set_state (self->pipeline, GST_STATE_NULL);
  gst_clear_object (&self->sink);
  gst_clear_object (&self->pipeline);
  if (self->remote >= 0)
    g_close (self->remote, NULL);
  g_free (self);
}

/* A camera has few buffers, so the picture is a copy. */
static RubixPicture *
copy_sample (GstSample *sample)
{
  g_autoptr (GBytes) bytes = NULL;
  GstVideoFrame frame;
  GstVideoInfo info;
  gsize stride;

  if (!gst_video_info_from_caps (&info, gst_sample_get_caps (sample)) ||
      !gst_video_frame_map (&frame, &info, gst_sample_get_buffer (sample), GST_MAP_READ))
    return NULL;
  stride = (gsize) GST_VIDEO_FRAME_PLANE_STRIDE (&frame, 0);
  bytes = g_bytes_new (GST_VIDEO_FRAME_PLANE_DATA (&frame, 0), stride * (gsize) info.height);
  gst_video_frame_unmap (&frame);
  return rubix_picture_new (bytes, (guint) info.width, (guint) info.height, stride);
}

/* A stream that ends is a camera that is gone. */
static gboolean
check_messages (RubixFeed *self, GstClockTime timeout, GError **error)
{
  g_autoptr (GstMessage) message = gst_bus_timed_pop_filtered (
      GST_ELEMENT_BUS (self->pipeline), timeout, GST_MESSAGE_ERROR | GST_MESSAGE_EOS);

  if (message == NULL)
    return TRUE;
  if (GST_MESSAGE_TYPE (message) == GST_MESSAGE_EOS)
    return refuse_absence (error);
  gst_message_parse_error (message, error, NULL);
  return FALSE;
}

RubixPicture *
rubix_feed_read (RubixFeed *self, GCancellable *cancellable, GError **error)
{
  GstAppSink *sink = GST_APP_SINK (self->sink);
  RubixPicture *picture = NULL;

  /* A sink that is not running does not wait. */
  while (picture == NULL && !g_cancellable_set_error_if_cancelled (cancellable, error) &&
         check_messages (self, gst_app_sink_is_eos (sink) ? POLL_TIME : 0, error)) {
    g_autoptr (GstSample) sample = gst_app_sink_try_pull_sample (sink, POLL_TIME);

    picture = sample != NULL ? copy_sample (sample) : NULL;
  }
  return picture;
}
