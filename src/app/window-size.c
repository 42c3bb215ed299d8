#include "config.h"

#include "app/window-size.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "base/files.h"
#include "base/installation.h"

static GSettingsSchema *
look_in (const char *folder, const char *subfolder)
{
  g_autofree char *path = g_build_filename (folder != NULL ? folder : DATADIR, subfolder, NULL);
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (path, NULL, TRUE, NULL);

  return source != NULL ? g_settings_schema_source_lookup (source, APPLICATION_ID, FALSE) : NULL;
}

/* GLib searches only XDG_DATA_DIRS, which knows neither the build folder nor an unusual prefix. */
static GSettingsSchema *
find_schema (void)
{
  g_autofree char *folder = rubix_installation_get_folder ();
  GSettingsSchemaSource *usual = g_settings_schema_source_get_default ();
  GSettingsSchema *schema = look_in (folder, "data");

  if (schema == NULL)
    schema = look_in (folder, "../share/glib-2.0/schemas");
  if (schema == NULL)
    schema = look_in (DATADIR, "glib-2.0/schemas");
  return schema != NULL || usual == NULL
             ? schema
             : g_settings_schema_source_lookup (usual, APPLICATION_ID, TRUE);
}

/* The backend that Flatpak uses, everywhere, because it needs no service to be running. It warns
 * about a folder that it cannot write, so without one nothing is remembered. */
static GSettings *
open_settings (void)
{
  g_autofree char *path =
      g_build_filename (g_get_user_config_dir (), "glib-2.0", "settings", "keyfile", NULL);
  g_autoptr (GSettingsSchema) schema = find_schema ();
  g_autoptr (GSettingsBackend) backend = NULL;

  if (schema == NULL || !rubix_files_make_folder_for (path, NULL))
    return NULL;
  backend = g_keyfile_settings_backend_new (path, "/", NULL);
  return g_settings_new_full (schema, backend, NULL);
}

static const char *const properties[] = { "default-width", "default-height", "maximized" };

static void
save_cb (RubixWindow *window, GSettings *settings)
{
  g_settings_set_boolean (settings, "in-timer", rubix_window_is_in_timer (window));
  g_settings_apply (settings);
}

gboolean
rubix_window_size_remember (RubixWindow *window)
{
  g_autoptr (GSettings) settings = open_settings ();

  if (settings == NULL)
    return FALSE;
  /* Written once, at the end, and not for every pixel of a resize. */
  g_settings_delay (settings);
  for (guint i = 0; i < G_N_ELEMENTS (properties); i++)
    g_settings_bind (settings, properties[i], window, properties[i],
                     G_SETTINGS_BIND_GET | G_SETTINGS_BIND_SET | G_SETTINGS_BIND_GET_NO_CHANGES |
                         G_SETTINGS_BIND_NO_SENSITIVITY);
  g_signal_connect_object (window, "unrealize", G_CALLBACK (save_cb), settings, 0);
  return g_settings_get_boolean (settings, "in-timer");
}
