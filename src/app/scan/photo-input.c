#include "app/scan/photo-input.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "base/files.h"
#include "game/modes/color-entry.h"
#include "game/modes/scan/scan-mode.h"

/* An image is taken as a file, and not as a texture, so that it is checked and turned like one. */
static const char *image_types[] = { "image/png", "image/jpeg", NULL };

/* NULL once the window is closed. */
static RubixGame *
get_game (GtkWidget *window)
{
  return gtk_widget_get_realized (window) ? g_object_get_data (G_OBJECT (window), "game") : NULL;
}

static RubixScanMode *
get_mode (GtkWidget *window)
{
  return rubix_game_find_mode (get_game (window), RUBIX_TYPE_SCAN_MODE);
}

static void
tell (GtkWidget *window, const GError *error)
{
  if (error != NULL)
    rubix_messenger_send (rubix_game_get_messenger (get_game (window)), RUBIX_MESSAGE_INFO,
                          error->message);
}

static void
add_photo (GtkWidget *window, const char *path, GBytes *file)
{
  g_autoptr (GError) error = NULL;

  rubix_scan_mode_add_photo (get_mode (window), path, file, &error);
  tell (window, error);
}

static void
use_camera_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GError) error = NULL;

  rubix_scan_mode_use_camera (get_mode (window), &error);
  tell (window, error);
}

static void
open_photos_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Photos"));
  gtk_file_filter_add_mime_type (filter, "image/*");
  rubix_compat_choose_files (window, _ ("Open Photos"), filter, "win.load-photo");
}

static void
load_photo_cb (GSimpleAction *action, GVariant *name, gpointer window)
{
  g_autofree char *path = rubix_files_resolve (g_variant_get_string (name, NULL));

  add_photo (window, path, NULL);
}

static void
retake_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  RubixMode *mode = rubix_game_get_mode (get_game (window));
  RubixColorEntry *entry = RUBIX_IS_COLOR_ENTRY (mode) ? RUBIX_COLOR_ENTRY (mode) : NULL;

  if (entry != NULL && rubix_color_entry_get_scan_result (entry) != NULL)
    rubix_scan_mode_reopen (get_mode (window), rubix_color_entry_get_scan_result (entry),
                            rubix_draft_editor_get_face (rubix_color_entry_get_editor (entry)));
}

/* A drop or a paste that is being read. */
typedef struct {
  GtkWidget *window;
  GdkDrop *drop;             /* NULL for a paste */
  RubixPasteFunc *otherwise; /* NULL for a drop */
} Transfer;

static Transfer *
transfer_new (GtkWidget *window, GdkDrop *drop, RubixPasteFunc *otherwise)
{
  const Transfer self = { g_object_ref (window), drop != NULL ? g_object_ref (drop) : NULL,
                          otherwise };

  return g_memdup2 (&self, sizeof self);
}

static void
transfer_end (Transfer *self, const GError *error)
{
  if (get_game (self->window) != NULL)
    tell (self->window, error);
  if (self->drop != NULL)
    gdk_drop_finish (self->drop, error == NULL ? GDK_ACTION_COPY : 0);
  g_clear_object (&self->drop);
  g_object_unref (self->window);
  g_free (self);
}

static void
spliced_cb (GObject *stream, GAsyncResult *result, gpointer user_data)
{
  Transfer *transfer = user_data;
  g_autoptr (GError) error = NULL;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (stream), result, &error) >= 0 &&
      get_game (transfer->window) != NULL) {
    g_autoptr (GBytes) file =
        g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));

    add_photo (transfer->window, NULL, file);
  }
  transfer_end (transfer, error);
}

static void
image_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Transfer *transfer = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  const char *type;
  g_autoptr (GInputStream) stream =
      transfer->drop != NULL
          ? gdk_drop_read_finish (transfer->drop, result, &type, &error)
          : gdk_clipboard_read_finish (GDK_CLIPBOARD (source), result, &type, &error);

  if (stream == NULL)
    transfer_end (transfer, error);
  else
    g_output_stream_splice_async (
        memory, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, NULL, spliced_cb, transfer);
}

static gboolean
has_image (const GSList *files)
{
  for (; files != NULL; files = files->next) {
    g_autofree char *name = g_file_get_basename (files->data);
    g_autofree char *type = g_content_type_guess (name, NULL, 0, NULL);

    if (g_str_has_prefix (type, "image/"))
      return TRUE;
  }
  return FALSE;
}

/* A file that is not on this machine goes by its address, which is refused by that name. */
static void
take_files (GtkWidget *window, const GSList *files)
{
  for (; files != NULL; files = files->next) {
    g_autofree char *uri = g_file_get_uri (files->data);
    const char *path = g_file_peek_path (files->data);

    if (g_str_has_suffix (uri, ".rubix"))
      gtk_widget_activate_action (window, "win.load", "s", uri);
    else
      add_photo (window, path != NULL ? path : uri, NULL);
  }
}

static void
files_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Transfer *transfer = user_data;
  g_autoptr (GError) error = NULL;
  const GValue *value =
      transfer->drop != NULL
          ? gdk_drop_read_value_finish (transfer->drop, result, &error)
          : gdk_clipboard_read_value_finish (GDK_CLIPBOARD (source), result, NULL);
  const GSList *files = value != NULL ? g_value_get_boxed (value) : NULL;

  if (get_game (transfer->window) != NULL && (transfer->drop != NULL || has_image (files)))
    take_files (transfer->window, files);
  else if (get_game (transfer->window) != NULL)
    transfer->otherwise (transfer->window);
  transfer_end (transfer, error);
}

static gboolean
offers_image (const GdkContentFormats *formats)
{
  for (const char **type = image_types; *type != NULL; type++)
    if (gdk_content_formats_contain_mime_type (formats, *type))
      return TRUE;
  return FALSE;
}

/* Office programs offer a picture of copied text, along with the text. */
void
rubix_photo_input_paste (GtkWidget *window, RubixPasteFunc *otherwise)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (window);
  const GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);

  if (offers_image (formats) && !gdk_content_formats_contain_gtype (formats, G_TYPE_STRING))
    gdk_clipboard_read_async (clipboard, image_types, G_PRIORITY_DEFAULT, NULL, image_cb,
                              transfer_new (window, NULL, otherwise));
  else if (gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST))
    gdk_clipboard_read_value_async (clipboard, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, NULL,
                                    files_cb, transfer_new (window, NULL, otherwise));
  else
    otherwise (window);
}

static gboolean
drop_cb (GtkWidget *window, GdkDrop *drop)
{
  Transfer *transfer = transfer_new (window, drop, NULL);

  if (offers_image (gdk_drop_get_formats (drop)))
    gdk_drop_read_async (drop, image_types, G_PRIORITY_DEFAULT, NULL, image_cb, transfer);
  else
    gdk_drop_read_value_async (drop, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, NULL, files_cb,
                               transfer);
  return TRUE;
}

static void
accept_drops (GtkWidget *window)
{
  GdkContentFormats *files = gdk_content_formats_union_deserialize_mime_types (
      gdk_content_formats_new_for_gtype (GDK_TYPE_FILE_LIST));
  g_autoptr (GdkContentFormats) images =
      gdk_content_formats_new (image_types, G_N_ELEMENTS (image_types) - 1);
  GtkDropTargetAsync *target =
      gtk_drop_target_async_new (gdk_content_formats_union (files, images), GDK_ACTION_COPY);

  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), window);
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (target));
}

void
rubix_photo_input_install (GtkApplicationWindow *window, RubixGame *game)
{
  static const GActionEntry entries[] = {
    { "use-camera", use_camera_cb },
    { "open-photos", open_photos_cb },
    { "load-photo", load_photo_cb, "s" },
    { "retake", retake_cb },
  };

  g_object_set_data (G_OBJECT (window), "game", game);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  accept_drops (GTK_WIDGET (window));
}
