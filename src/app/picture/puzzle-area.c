#include "app/picture/puzzle-area.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/follow.h"
#include "app/picture/net-view.h"
#include "app/picture/puzzle-view.h"
#include "base/files.h"
#include "game/describe.h"

/* What the net gets of the space, beside the 3D view. */
#define NET_SHARE 0.42
#define NET_SHARE_TO_PAINT 0.68

struct _RubixPuzzleArea {
  GtkWidget parent_instance;

  RubixGame *game;
  GtkWidget *view, *net;
  gboolean painting;
  char *gl_error;
  guint fallback_source;
};

G_DEFINE_FINAL_TYPE (RubixPuzzleArea, rubix_puzzle_area, GTK_TYPE_WIDGET)

static void
place (GtkWidget *child, GtkAllocation allocation)
{
  if (!gtk_widget_get_visible (child))
    return;
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (child, &allocation, -1);
}

static void
rubix_puzzle_area_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RubixPuzzleArea *self = RUBIX_PUZZLE_AREA (widget);
  const double share = !gtk_widget_get_visible (self->view)  ? 1
                       : !gtk_widget_get_visible (self->net) ? 0
                       : self->painting                      ? NET_SHARE_TO_PAINT
                                                             : NET_SHARE;
  const int split = (int) ((1 - share) * MAX (width, height));
  const gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;

  if (width > height) {
    place (self->view, (GtkAllocation){ mirrored ? width - split : 0, 0, split, height });
    place (self->net, (GtkAllocation){ mirrored ? 0 : split, 0, width - split, height });
  } else {
    place (self->view, (GtkAllocation){ 0, 0, width, split });
    place (self->net, (GtkAllocation){ 0, split, width, height - split });
  }
}

static void
update_net (RubixPuzzleArea *self)
{
  const gboolean painting =
      rubix_viewport_get_final_scene (rubix_game_get_viewport (self->game)).painting != NULL;

  if (painting != self->painting)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->painting = painting;
  gtk_widget_set_visible (
      self->net,
      painting || self->gl_error != NULL ||
          rubix_preferences_is_on (rubix_game_get_preferences (self->game), RUBIX_OPTION_NET));
}

/* The description is what just happened, if anything, and then the game's status. */
static void
announce_cb (RubixPuzzleArea *self, const char *what)
{
  g_autofree char *status = rubix_describe_status (rubix_game_get_history (self->game));
  g_autofree char *text = what != NULL ? g_strjoin (". ", what, status, NULL) : g_strdup (status);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
  if (what != NULL)
    rubix_compat_announce (GTK_WIDGET (self), text);
}

static void
puzzle_changed_cb (RubixPuzzleArea *self)
{
  announce_cb (self, NULL);
}

static void
fall_back_cb (gpointer user_data)
{
  RubixPuzzleArea *self = user_data;

  self->fallback_source = 0;
  gtk_widget_set_visible (self->view, FALSE);
  rubix_viewport_set_animated (rubix_game_get_viewport (self->game), FALSE);
  update_net (self);
  g_signal_emit_by_name (self, "gl-failed", self->gl_error);
}

/* The view fails while it is being mapped, which is no time to hide it. */
static void
failed_cb (RubixPuzzleArea *self, const char *reason)
{
  if (self->gl_error != NULL)
    return;
  self->gl_error = g_strdup (reason);
  self->fallback_source = g_idle_add_once (fall_back_cb, self);
}

static void
animations_changed_cb (RubixPuzzleArea *self)
{
  gboolean enabled;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations", &enabled,
                NULL);
  rubix_viewport_set_animated (rubix_game_get_viewport (self->game),
                               enabled && self->gl_error == NULL &&
                                   !rubix_compat_prefers_reduced_motion ());
}

static void
rubix_puzzle_area_dispose (GObject *object)
{
  RubixPuzzleArea *self = RUBIX_PUZZLE_AREA (object);

  g_clear_handle_id (&self->fallback_source, g_source_remove);
  g_clear_pointer (&self->view, gtk_widget_unparent);
  g_clear_pointer (&self->net, gtk_widget_unparent);
  g_clear_pointer (&self->gl_error, g_free);
  g_clear_object (&self->game);
  G_OBJECT_CLASS (rubix_puzzle_area_parent_class)->dispose (object);
}

static void
rubix_puzzle_area_class_init (RubixPuzzleAreaClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rubix_puzzle_area_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = rubix_puzzle_area_size_allocate;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "puzzle-area");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  g_signal_new ("gl-failed", RUBIX_TYPE_PUZZLE_AREA, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
rubix_puzzle_area_init (RubixPuzzleArea *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Puzzle"), -1);
}

GtkWidget *
rubix_puzzle_area_new (RubixGame *game)
{
  RubixPuzzleArea *self = g_object_new (RUBIX_TYPE_PUZZLE_AREA, NULL);

  self->game = g_object_ref (game);
  self->view = rubix_puzzle_view_new (game);
  self->net = rubix_net_view_new (game);
  gtk_widget_set_parent (self->view, GTK_WIDGET (self));
  gtk_widget_set_parent (self->net, GTK_WIDGET (self));
  g_signal_connect_swapped (self->view, "failed", G_CALLBACK (failed_cb), self);
  rubix_follow (rubix_game_get_viewport (game), "scene-changed", update_net, self);
  rubix_follow (rubix_game_get_messenger (game), "announce", announce_cb, self);
  rubix_follow (rubix_game_get_document (game), "notify::puzzle", puzzle_changed_cb, self);
  rubix_follow (gtk_widget_get_settings (GTK_WIDGET (self)), "notify", animations_changed_cb, self);
  animations_changed_cb (self);
  return GTK_WIDGET (self);
}

gboolean
rubix_puzzle_area_save_png (RubixPuzzleArea *self, const char *path, GError **error)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const float scale = (float) gtk_widget_get_scale_factor (widget);
  const graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, scale * (float) gtk_widget_get_width (widget),
                          scale * (float) gtk_widget_get_height (widget));
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  g_autoptr (GBytes) png = NULL;

  gtk_snapshot_scale (snapshot, scale, scale);
  rubix_puzzle_view_export (RUBIX_PUZZLE_VIEW (self->view), snapshot);
  gtk_widget_snapshot_child (widget, self->net, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  if (node == NULL) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The puzzle is not on screen"));
    return FALSE;
  }
  texture = gsk_renderer_render_texture (gtk_native_get_renderer (gtk_widget_get_native (widget)),
                                         node, &bounds);
  png = gdk_texture_save_to_png_bytes (texture);
  return rubix_files_write_picture (path, g_bytes_get_data (png, NULL), g_bytes_get_size (png),
                                    error);
}
