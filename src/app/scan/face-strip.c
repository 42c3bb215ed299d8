#include "app/scan/face-strip.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/picture/draw-photo.h"
#include "app/picture/draw.h"
#include "app/widget.h"

#define TEXTURE_SIZE 96
#define FACE_SHARE 0.94
#define DOT_SHARE 0.42

typedef struct {
  GtkWidget *button, *photo, *dot;
  RubixShot *shot; /* that the photo is of */
  guint color;     /* of the dot, or RUBIX_NONE */
} Tile;

struct _RubixFaceStrip {
  AdwBin parent_instance;

  RubixScanMode *mode;
  GtkFlowBox *box;
  guint n_tiles;
  Tile tiles[RUBIX_MAX_FACES]; /* by rank */
};

G_DEFINE_FINAL_TYPE (RubixFaceStrip, rubix_face_strip, ADW_TYPE_BIN)

static void
draw_dot_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const RubixFaceStrip *self = user_data;
  const Tile *tile = self->tiles;

  while (tile->dot != GTK_WIDGET (area))
    tile++;
  if (tile->color == RUBIX_NONE)
    return;
  cairo_arc (cr, width / 2.0, height / 2.0, DOT_SHARE * width / 2, 0, 2 * G_PI);
  cairo_set_source_rgba (cr, 0.4, 0.4, 0.4, 0.6);
  cairo_set_line_width (cr, 2);
  cairo_stroke_preserve (cr);
  rubix_draw_sticker (
      cr, rubix_document_get_palette (rubix_mode_get_parts (RUBIX_MODE (self->mode))->document),
      tile->color, TRUE, width / 2.0, height / 2.0, DOT_SHARE * width);
}

static GMenuModel *
make_menu (guint rank)
{
  static const struct {
    const char *label, *action;
  } items[] = {
    { N_ ("Take Again"), "faces.retake" },
    { N_ ("Move the Corners"), "faces.retrace" },
    { N_ ("Remove"), "faces.remove" },
  };
  GMenu *menu = g_menu_new ();

  for (guint i = 0; i < G_N_ELEMENTS (items); i++) {
    g_autoptr (GMenuItem) item = g_menu_item_new (_ (items[i].label), NULL);

    g_menu_item_set_action_and_target (item, items[i].action, "u", rank);
    g_menu_append_item (menu, item);
  }
  return G_MENU_MODEL (menu);
}

static void
add_tile (RubixFaceStrip *self)
{
  Tile *tile = &self->tiles[self->n_tiles];
  g_autoptr (GMenuModel) menu = make_menu (self->n_tiles++);
  g_autofree char *number = g_strdup_printf ("%u", self->n_tiles);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkOverlay *overlay = g_object_new (GTK_TYPE_OVERLAY, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  tile->dot = gtk_drawing_area_new ();
  tile->photo =
      g_object_new (GTK_TYPE_PICTURE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  tile->button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "child", box, "menu-model", menu, "direction",
                    GTK_ARROW_UP, "focus-on-click", FALSE, "halign", GTK_ALIGN_CENTER, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (tile->dot), draw_dot_cb, self, NULL);
  gtk_overlay_set_child (overlay, tile->dot);
  gtk_overlay_add_overlay (overlay, tile->photo);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (overlay));
  gtk_box_append (GTK_BOX (box), gtk_label_new (number));
  gtk_flow_box_append (self->box, tile->button);
  gtk_widget_set_focusable (gtk_widget_get_parent (tile->button), FALSE);
}

static void
show_shot (Tile *tile, guint rank, const RubixShot *shot)
{
  g_autofree char *label =
      g_strdup_printf (shot != NULL ? _ ("Face %u") : _ ("Face %u, missing"), rank + 1);
  g_autoptr (GdkTexture) texture =
      shot != NULL ? rubix_draw_straighten (shot->puzzle, shot->picture, &shot->tracing, FACE_SHARE,
                                            TEXTURE_SIZE)
                   : NULL;

  g_clear_pointer (&tile->shot, rubix_shot_unref);
  tile->shot = shot != NULL ? rubix_shot_ref (shot) : NULL;
  gtk_picture_set_paintable (GTK_PICTURE (tile->photo), GDK_PAINTABLE (texture));
  gtk_widget_set_sensitive (tile->button, shot != NULL);
  rubix_widget_set_label (tile->button, label);
}

static void
set_n_tiles (RubixFaceStrip *self, guint n_tiles)
{
  while (self->n_tiles > n_tiles) {
    Tile *tile = &self->tiles[--self->n_tiles];

    g_clear_pointer (&tile->shot, rubix_shot_unref);
    gtk_flow_box_remove (self->box, gtk_widget_get_parent (tile->button));
  }
  while (self->n_tiles < n_tiles) {
    add_tile (self);
    show_shot (&self->tiles[self->n_tiles - 1], self->n_tiles - 1, NULL);
  }
}

/* Where the faces are asked for in order, each place has its own color. */
static void
choose_dots (RubixFaceStrip *self, const RubixScanStatus *status)
{
  const gboolean is_any_order = rubix_album_takes_any_face (status->album);
  guint missing[RUBIX_MAX_FACES], n_shown = 0;
  const guint n_missing = rubix_album_list_missing (status->album, status->looks, missing);

  for (guint rank = 0; rank < self->n_tiles; rank++) {
    Tile *tile = &self->tiles[rank];

    tile->color = tile->shot != NULL || n_missing == 0 ? RUBIX_NONE
                  : is_any_order                       ? missing[n_shown++]
                                 : rubix_album_get_place (status->album, rank);
    gtk_widget_queue_draw (tile->dot);
  }
}

static void
update (RubixFaceStrip *self)
{
  const RubixScanStatus status = rubix_scan_mode_get_status (self->mode);
  const guint n_places = rubix_album_count_places (status.album);

  set_n_tiles (self, n_places);
  gtk_flow_box_set_max_children_per_line (self->box, n_places > 12 ? (n_places + 1) / 2 : n_places);
  rubix_widget_set_class (GTK_WIDGET (self), "many", n_places > 6);
  for (guint rank = 0; rank < n_places; rank++) {
    const guint place = rubix_album_get_place (status.album, rank);
    const RubixShot *shot = rubix_album_get_shots (status.album)[place];

    if (shot != self->tiles[rank].shot)
      show_shot (&self->tiles[rank], rank, shot);
    rubix_widget_set_class (self->tiles[rank].button, "target",
                            place == rubix_album_get_target (status.album));
  }
  choose_dots (self, &status);
}

/* A menu may be open while its face goes. */
static void
act_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RubixFaceStrip *self = RUBIX_FACE_STRIP (widget);
  const guint rank = g_variant_get_uint32 (parameter);

  if (rank < self->n_tiles && self->tiles[rank].shot != NULL)
    (g_str_equal (action, "faces.retake")    ? rubix_scan_mode_retake
     : g_str_equal (action, "faces.retrace") ? rubix_scan_mode_retrace
                                             : rubix_scan_mode_remove) (
        self->mode, rubix_album_get_place (rubix_scan_mode_get_status (self->mode).album, rank));
}

/* No photo is held once the scan is over. */
static void
forget_shots (RubixFaceStrip *self)
{
  for (guint rank = 0; rank < self->n_tiles; rank++)
    show_shot (&self->tiles[rank], rank, NULL);
}

static void
rubix_face_strip_finalize (GObject *object)
{
  for (guint rank = 0; rank < RUBIX_MAX_FACES; rank++)
    g_clear_pointer (&RUBIX_FACE_STRIP (object)->tiles[rank].shot, rubix_shot_unref);
  G_OBJECT_CLASS (rubix_face_strip_parent_class)->finalize (object);
}

static void
rubix_face_strip_class_init (RubixFaceStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rubix_face_strip_finalize;
  gtk_widget_class_install_action (widget_class, "faces.retake", "u", act_cb);
  gtk_widget_class_install_action (widget_class, "faces.retrace", "u", act_cb);
  gtk_widget_class_install_action (widget_class, "faces.remove", "u", act_cb);
}

static void
rubix_face_strip_init (RubixFaceStrip *self)
{
  self->box = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                            TRUE, "halign", GTK_ALIGN_CENTER, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->box));
  gtk_widget_add_css_class (GTK_WIDGET (self), "faces");
}

GtkWidget *
rubix_face_strip_new (RubixScanMode *mode)
{
  RubixFaceStrip *self = g_object_new (RUBIX_TYPE_FACE_STRIP, NULL);

  self->mode = mode;
  rubix_follow (mode, "changed", update, self);
  rubix_follow (mode, "notify::active", forget_shots, self);
  return GTK_WIDGET (self);
}
