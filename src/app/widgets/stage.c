#include "app/widgets/stage.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/widgets/net-view.h"
#include "app/widgets/puzzle-view.h"
#include "base/files.h"
#include "game/describe.h"

/* What the net gets of the space, beside the 3D view. */
#define NET_SHARE 0.42
#define NET_SHARE_IN_ENTRY 0.68

struct _RubixStage {
  GtkWidget parent_instance;

  RubixGame *game;
  GtkWidget *solid, *net;
  RubixMode mode;
  char *failure;
  guint flatten_source;
};

G_DEFINE_FINAL_TYPE (RubixStage, rubix_stage, GTK_TYPE_WIDGET)

static void
place (GtkWidget *child, GtkAllocation allocation)
{
  if (!gtk_widget_get_visible (child))
    return;
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (child, &allocation, -1);
}

static void
rubix_stage_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RubixStage *self = RUBIX_STAGE (widget);
  const gboolean entering = rubix_game_get_mode (self->game) == RUBIX_MODE_ENTRY;
  const double share = !gtk_widget_get_visible (self->solid) ? 1
                       : !gtk_widget_get_visible (self->net) ? 0
                       : entering                            ? NET_SHARE_IN_ENTRY
                                                             : NET_SHARE;
  const int split = (int) ((1 - share) * MAX (width, height));
  const gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;

  if (width > height) {
    place (self->solid, (GtkAllocation){ mirrored ? width - split : 0, 0, split, height });
    place (self->net, (GtkAllocation){ mirrored ? 0 : split, 0, width - split, height });
  } else {
    place (self->solid, (GtkAllocation){ 0, 0, width, split });
    place (self->net, (GtkAllocation){ 0, split, width, height - split });
  }
}

static void
changed_cb (RubixStage *self)
{
  gtk_widget_set_visible (
      self->net,
      self->failure != NULL || rubix_game_get_mode (self->game) == RUBIX_MODE_ENTRY ||
          rubix_preferences_is_on (rubix_game_get_preferences (self->game), RUBIX_OPTION_NET));
  if (self->mode != rubix_game_get_mode (self->game))
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->mode = rubix_game_get_mode (self->game);
}

static void
moved_cb (RubixStage *self, const char *what)
{
  g_autofree char *status = rubix_describe_status (rubix_game_get_history (self->game));
  g_autofree char *text = g_strdup_printf ("%s. %s", what, status);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
  rubix_compat_announce (GTK_WIDGET (self), text);
}

static void
puzzle_changed_cb (RubixStage *self)
{
  g_autofree char *status = rubix_describe_status (rubix_game_get_history (self->game));

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  status, -1);
}

static void
flatten_cb (gpointer user_data)
{
  RubixStage *self = user_data;

  self->flatten_source = 0;
  gtk_widget_set_visible (self->solid, FALSE);
  rubix_viewport_set_animated (rubix_game_get_viewport (self->game), FALSE);
  changed_cb (self);
  g_signal_emit_by_name (self, "flattened", self->failure);
}

/* The view fails while it is being mapped, which is no time to hide it. */
static void
failed_cb (RubixStage *self, const char *reason)
{
  if (self->failure != NULL)
    return;
  self->failure = g_strdup (reason);
  self->flatten_source = g_idle_add_once (flatten_cb, self);
}

static void
animations_changed_cb (RubixStage *self)
{
  gboolean enabled;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations", &enabled,
                NULL);
  rubix_viewport_set_animated (rubix_game_get_viewport (self->game),
                               enabled && self->failure == NULL &&
                                   !rubix_compat_prefers_reduced_motion ());
}

static void
rubix_stage_dispose (GObject *object)
{
  RubixStage *self = RUBIX_STAGE (object);

  g_clear_handle_id (&self->flatten_source, g_source_remove);
  g_clear_pointer (&self->solid, gtk_widget_unparent);
  g_clear_pointer (&self->net, gtk_widget_unparent);
  g_clear_pointer (&self->failure, g_free);
  g_clear_object (&self->game);
  G_OBJECT_CLASS (rubix_stage_parent_class)->dispose (object);
}

static void
rubix_stage_class_init (RubixStageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rubix_stage_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = rubix_stage_size_allocate;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "stage");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  g_signal_new ("flattened", RUBIX_TYPE_STAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_STRING);
}

static void
rubix_stage_init (RubixStage *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Puzzle"), -1);
}

GtkWidget *
rubix_stage_new (RubixGame *game)
{
  RubixStage *self = g_object_new (RUBIX_TYPE_STAGE, NULL);

  self->game = g_object_ref (game);
  self->solid = rubix_puzzle_view_new (game);
  self->net = rubix_net_view_new (game);
  gtk_widget_set_parent (self->solid, GTK_WIDGET (self));
  gtk_widget_set_parent (self->net, GTK_WIDGET (self));
  g_signal_connect_swapped (self->solid, "failed", G_CALLBACK (failed_cb), self);
  g_signal_connect_object (game, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "moved", G_CALLBACK (moved_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "puzzle-changed", G_CALLBACK (puzzle_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_widget_get_settings (GTK_WIDGET (self)), "notify",
                           G_CALLBACK (animations_changed_cb), self, G_CONNECT_SWAPPED);
  animations_changed_cb (self);
  return GTK_WIDGET (self);
}

gboolean
rubix_stage_save_png (RubixStage *self, const char *path, GError **error)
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
  rubix_puzzle_view_export (RUBIX_PUZZLE_VIEW (self->solid), snapshot);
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
