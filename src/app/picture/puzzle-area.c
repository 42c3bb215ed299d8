#include "app/picture/puzzle-area.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/follow.h"
#include "app/picture/face-view.h"
#include "app/picture/net-view.h"
#include "app/picture/photo-view.h"
#include "app/picture/puzzle-view.h"
#include "app/widget.h"
#include "base/files.h"
#include "game/describe.h"
#include "game/modes/color-entry.h"
#include "scene/flat/flat.h"

/* What the net gets of the space, beside the 3D view; and where it is itself being painted. */
#define NET_SHARE 0.42
#define PAINTED_NET_SHARE 0.66

/* In color entry: what the face gets of the space, and the net of what the face leaves. */
#define FACE_SHARE 0.6
#define THUMBNAIL_SHARE 0.42

/* What the face and its photo get together: of the width, or else of the height. */
#define PAIR_ACROSS 0.76
#define PAIR_DOWN 0.64

/* In pixels. The caption has room for two lines, so that the face stays put. */
#define CAPTION_HEIGHT 34
#define CAPTION_MARGIN 8
#define MIN_CAPTION_WIDTH 320
#define MAX_ENTRY_WIDTH 900
#define MAX_ENTRY_HEIGHT 560

struct _RubixPuzzleArea {
  GtkWidget parent_instance;

  RubixGame *game;
  GtkWidget *view, *net;
  GtkWidget *face, *caption; /* NULL until colors are first entered */
  GtkWidget *photo, *retake; /* NULL until they first come from a scan */
  double net_share;
  double
      turning_point; /* the net goes below the view, in an area no wider than this for its height */
  char *gl_error;
  guint fallback_source;
};

G_DEFINE_FINAL_TYPE (RubixPuzzleArea, rubix_puzzle_area, GTK_TYPE_WIDGET)

/* @box is as for a language that runs from left to right. */
static void
place (GtkWidget *child, GtkAllocation box)
{
  GtkWidget *parent = gtk_widget_get_parent (child);

  if (gtk_widget_get_direction (parent) == GTK_TEXT_DIR_RTL)
    box.x = gtk_widget_get_width (parent) - box.x - box.width;
  if (gtk_widget_get_visible (child))
    rubix_widget_place (child, box);
}

/* Takes @share of @box off its right end, or off its bottom. */
static GtkAllocation
cut_off (GtkAllocation *box, GtkOrientation orientation, double share)
{
  GtkAllocation part = *box;

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    part.width = (int) (share * box->width);
    box->width -= part.width;
    part.x += box->width;
  } else {
    part.height = (int) (share * box->height);
    box->height -= part.height;
    part.y += box->height;
  }
  return part;
}

static void
place_view_and_net (RubixPuzzleArea *self, GtkAllocation box, GtkOrientation orientation,
                    double net_share)
{
  const double share = !gtk_widget_get_visible (self->view) ? 1
                       : gtk_widget_get_visible (self->net) ? net_share
                                                            : 0;

  place (self->net, cut_off (&box, orientation, share));
  place (self->view, box);
}

/* The three pictures stay together in the middle of a large window. */
static void
place_for_entry (RubixPuzzleArea *self, int width, int height)
{
  const gboolean is_wide = width > height - CAPTION_HEIGHT;
  GtkAllocation box = { 0, 0, MIN (width, MAX_ENTRY_WIDTH),
                        is_wide ? MIN (height, MAX_ENTRY_HEIGHT) : height };
  GtkAllocation face, caption;

  box.x = (width - box.width) / 2;
  box.y = (height - box.height) / 2;
  caption = cut_off (&box, GTK_ORIENTATION_VERTICAL,
                     fmin (1, (double) CAPTION_HEIGHT / MAX (1, box.height)));
  face =
      cut_off (&box, is_wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, FACE_SHARE);
  if (face.width >= MIN_CAPTION_WIDTH) {
    caption.x = face.x;
    caption.width = face.width;
  }
  place_view_and_net (self, box, is_wide ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL,
                      THUMBNAIL_SHARE);
  place (self->face, face);
  place (self->caption, caption);
}

/* The photo is beside the face. The view and the net go wherever they leave those two larger. */
static void
place_with_photo (RubixPuzzleArea *self, int width, int height)
{
  const int rest = MAX (1, height - CAPTION_HEIGHT);
  const gboolean is_wide =
      fmin (PAIR_ACROSS * width / 2, rest) > fmin (width / 2.0, PAIR_DOWN * rest);
  GtkAllocation box = { 0, 0, width, rest }, photo, face;
  int button_width;

  photo = is_wide ? cut_off (&box, GTK_ORIENTATION_HORIZONTAL, PAIR_ACROSS)
                  : cut_off (&box, GTK_ORIENTATION_VERTICAL, fmin (PAIR_DOWN, width / 2.0 / rest));
  face = cut_off (&photo, GTK_ORIENTATION_HORIZONTAL, 0.5);
  photo.y = face.y += MAX (0, face.height - face.width) / 2;
  photo.height = face.height = MIN (face.height, face.width);
  place_view_and_net (self, box, is_wide ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL,
                      0.5);
  place (self->photo, photo);
  place (self->face, face);
  gtk_widget_measure (self->retake, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &button_width, NULL,
                      NULL);
  place (self->retake, (GtkAllocation){ photo.x + (photo.width - button_width) / 2,
                                        photo.y + photo.height, button_width, 0 });
  place (self->caption,
         (GtkAllocation){ face.x, face.y + face.height, face.width, CAPTION_HEIGHT });
}

static void
rubix_puzzle_area_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RubixPuzzleArea *self = RUBIX_PUZZLE_AREA (widget);

  if (self->photo != NULL && gtk_widget_get_visible (self->photo))
    place_with_photo (self, width, height);
  else if (self->face != NULL && gtk_widget_get_visible (self->face))
    place_for_entry (self, width, height);
  else
    place_view_and_net (self, (GtkAllocation){ 0, 0, width, height },
                        width > self->turning_point * height ? GTK_ORIENTATION_HORIZONTAL
                                                             : GTK_ORIENTATION_VERTICAL,
                        self->net_share);
}

static void
add_face (RubixPuzzleArea *self)
{
  self->face = rubix_face_view_new (self->game);
  self->caption = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "lines", 2, "ellipsize",
                                PANGO_ELLIPSIZE_END, "justify", GTK_JUSTIFY_CENTER, "yalign", 0.0,
                                "margin-start", CAPTION_MARGIN, "margin-end", CAPTION_MARGIN, NULL);
  gtk_widget_add_css_class (self->caption, "caption");
  g_object_bind_property (rubix_game_find_mode (self->game, RUBIX_TYPE_COLOR_ENTRY), "cursor-name",
                          self->caption, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->face, "visible", self->caption, "visible", G_BINDING_DEFAULT);
  gtk_widget_set_parent (self->face, GTK_WIDGET (self));
  gtk_widget_set_parent (self->caption, GTK_WIDGET (self));
}

static void
add_photo (RubixPuzzleArea *self)
{
  self->photo = rubix_photo_view_new (self->game);
  self->retake = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Take Again"), "action-name",
                               "win.retake", "focus-on-click", FALSE, NULL);
  gtk_widget_add_css_class (self->retake, "small");
  g_object_bind_property (self->photo, "visible", self->retake, "visible", G_BINDING_DEFAULT);
  gtk_widget_set_parent (self->photo, GTK_WIDGET (self));
  gtk_widget_set_parent (self->retake, GTK_WIDGET (self));
}

static gboolean
has_photo (RubixPuzzleArea *self)
{
  RubixColorEntry *entry = rubix_game_find_mode (self->game, RUBIX_TYPE_COLOR_ENTRY);

  return rubix_mode_is_active (RUBIX_MODE (entry)) &&
         rubix_color_entry_get_scan_result (entry) != NULL;
}

/* Two sides next to each other would be tiny beside the view, so they go wherever they are larger.
 */
static void
plan_net (RubixPuzzleArea *self, const RubixScene *scene)
{
  const RubixPuzzle *puzzle = rubix_scene_get_puzzle (scene);
  const double share = scene->painting != NULL ? PAINTED_NET_SHARE : NET_SHARE;
  const RubixNetPoint size = rubix_flat_has_fixed_faces (puzzle)
                                 ? (RubixNetPoint){ 1, 1 }
                                 : rubix_flat_measure (puzzle, rubix_flat_get_usual_gap (puzzle));

  if (self->net_share != share || self->turning_point != size.x / size.y)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->net_share = share;
  self->turning_point = size.x / size.y;
}

static void
update_children (RubixPuzzleArea *self)
{
  const RubixScene scene = rubix_viewport_get_final_scene (rubix_game_get_viewport (self->game));
  const gboolean painting =
      scene.painting != NULL && rubix_flat_has_fixed_faces (rubix_scene_get_puzzle (&scene));

  plan_net (self, &scene);
  if (painting && self->face == NULL)
    add_face (self);
  if (self->face != NULL)
    gtk_widget_set_visible (self->face, painting);
  if (has_photo (self) && self->photo == NULL)
    add_photo (self);
  if (self->photo != NULL)
    gtk_widget_set_visible (self->photo, has_photo (self));
  gtk_widget_set_visible (
      self->net,
      scene.takes_clicks || self->gl_error != NULL ||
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
  if (what != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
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
  update_children (self);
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
  g_clear_pointer (&self->face, gtk_widget_unparent);
  g_clear_pointer (&self->caption, gtk_widget_unparent);
  g_clear_pointer (&self->photo, gtk_widget_unparent);
  g_clear_pointer (&self->retake, gtk_widget_unparent);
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
  self->net_share = NET_SHARE;
  self->turning_point = 1;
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
  rubix_follow (rubix_game_get_viewport (game), "scene-changed", update_children, self);
  rubix_follow (rubix_game_get_messenger (game), "announce", announce_cb, self);
  rubix_follow (rubix_game_get_document (game), "notify::puzzle", puzzle_changed_cb, self);
  rubix_follow (gtk_widget_get_settings (GTK_WIDGET (self)), "notify", animations_changed_cb, self);
  animations_changed_cb (self);
  if (rubix_game_get_puzzle (game) != NULL)
    update_children (self);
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
  if (self->face != NULL)
    gtk_widget_snapshot_child (widget, self->face, snapshot);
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
