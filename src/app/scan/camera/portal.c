#include "app/scan/camera/portal.h"

#include <gio/gunixfdlist.h>

#define PORTAL_NAME "org.freedesktop.portal.Desktop"
#define PORTAL_PATH "/org/freedesktop/portal/desktop"
#define CAMERA_INTERFACE "org.freedesktop.portal.Camera"
#define REQUEST_INTERFACE "org.freedesktop.portal.Request"

/* The portal's error where an administrator has turned the camera off. */
#define LOCKED_DOWN "org.freedesktop.portal.Error.NotAllowed"

typedef enum {
  ACCESS_PENDING,
  ACCESS_GRANTED,
  ACCESS_DENIED,
} Access;

static gboolean
fail (GError **error, GIOErrorEnum code)
{
  g_set_error_literal (error, G_IO_ERROR, (int) code, CAMERA_INTERFACE);
  return FALSE;
}

static gboolean
check_presence (GDBusConnection *bus, GCancellable *cancellable, GError **error)
{
  g_autoptr (GVariant) value = NULL;
  g_autoptr (GVariant) reply = g_dbus_connection_call_sync (
      bus, PORTAL_NAME, PORTAL_PATH, "org.freedesktop.DBus.Properties", "Get",
      g_variant_new ("(ss)", CAMERA_INTERFACE, "IsCameraPresent"), G_VARIANT_TYPE ("(v)"),
      G_DBUS_CALL_FLAGS_NONE, -1, cancellable, error);

  if (reply == NULL)
    return FALSE;
  g_variant_get (reply, "(v)", &value);
  return (g_variant_is_of_type (value, G_VARIANT_TYPE_BOOLEAN) && g_variant_get_boolean (value)) ||
         fail (error, G_IO_ERROR_NOT_FOUND);
}

static void
response_cb (GDBusConnection *bus, const char *sender, const char *path, const char *interface,
             const char *signal, GVariant *parameters, gpointer access)
{
  guint32 response = 1;

  if (g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(ua{sv})")))
    g_variant_get_child (parameters, 0, "u", &response);
  *(Access *) access = response == 0 ? ACCESS_GRANTED : ACCESS_DENIED;
}

static void
wake_cb (GCancellable *cancellable, gpointer context)
{
  g_main_context_wakeup (context);
}

/* Makes the request that will be at @path, and waits for its @access. */
static gboolean
await_access (GDBusConnection *bus, const char *path, const Access *access,
              GCancellable *cancellable, GError **error)
{
  GMainContext *context = g_main_context_get_thread_default ();
  g_autoptr (GVariant) reply = g_dbus_connection_call_sync (
      bus, PORTAL_NAME, PORTAL_PATH, CAMERA_INTERFACE, "AccessCamera",
      g_variant_new_parsed ("({'handle_token': <%s>},)", strrchr (path, '/') + 1), NULL,
      G_DBUS_CALL_FLAGS_NONE, -1, cancellable, error);
  const gulong handler = g_cancellable_connect (cancellable, G_CALLBACK (wake_cb), context, NULL);

  while (reply != NULL && *access == ACCESS_PENDING && !g_cancellable_is_cancelled (cancellable))
    g_main_context_iteration (context, TRUE);
  g_cancellable_disconnect (cancellable, handler);
  /* That takes the portal's dialog off the screen. */
  if (*access == ACCESS_PENDING && g_cancellable_is_cancelled (cancellable))
    g_dbus_connection_call (bus, PORTAL_NAME, path, REQUEST_INTERFACE, "Close", NULL, NULL,
                            G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL, NULL);
  return reply != NULL && !g_cancellable_set_error_if_cancelled (cancellable, error) &&
         (*access == ACCESS_GRANTED || fail (error, G_IO_ERROR_PERMISSION_DENIED));
}

/* The response may come before the call returns, so its path is worked out beforehand. */
static gboolean
ask_for_access (GDBusConnection *bus, GCancellable *cancellable, GError **error)
{
  g_autoptr (GMainContext) context = g_main_context_new ();
  g_autofree char *sender =
      g_strdelimit (g_strdup (g_dbus_connection_get_unique_name (bus) + 1), ".", '_');
  g_autofree char *path =
      g_strdup_printf (PORTAL_PATH "/request/%s/rubix%u", sender, g_random_int ());
  Access access = ACCESS_PENDING;
  gboolean is_granted;
  guint subscription;

  g_main_context_push_thread_default (context);
  subscription = g_dbus_connection_signal_subscribe (
      bus, PORTAL_NAME, REQUEST_INTERFACE, "Response", path, NULL, G_DBUS_SIGNAL_FLAGS_NONE,
      response_cb, &access, NULL);
  is_granted = await_access (bus, path, &access, cancellable, error);
  g_dbus_connection_signal_unsubscribe (bus, subscription);
  g_main_context_pop_thread_default (context);
  return is_granted;
}

static int
open_remote (GDBusConnection *bus, GCancellable *cancellable, GError **error)
{
  g_autoptr (GUnixFDList) list = NULL;
  g_autoptr (GVariant) reply = g_dbus_connection_call_with_unix_fd_list_sync (
      bus, PORTAL_NAME, PORTAL_PATH, CAMERA_INTERFACE, "OpenPipeWireRemote",
      g_variant_new ("(a{sv})", NULL), G_VARIANT_TYPE ("(h)"), G_DBUS_CALL_FLAGS_NONE, -1, NULL,
      &list, cancellable, error);
  gint32 index;

  if (reply == NULL)
    return -1;
  g_variant_get (reply, "(h)", &index);
  return g_unix_fd_list_get (list, index, error);
}

int
rubix_portal_open_cameras (GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, cancellable, &cause);
  g_autofree char *name = NULL;
  int remote = -1;

  if (bus != NULL && check_presence (bus, cancellable, &cause) &&
      ask_for_access (bus, cancellable, &cause))
    remote = open_remote (bus, cancellable, &cause);
  if (cause == NULL)
    return remote;
  name = g_dbus_error_get_remote_error (cause);
  g_dbus_error_strip_remote_error (cause);
  if (g_strcmp0 (name, LOCKED_DOWN) == 0)
    fail (error, G_IO_ERROR_PERMISSION_DENIED);
  else
    g_propagate_error (error, g_steal_pointer (&cause));
  return -1;
}
