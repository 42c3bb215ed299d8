#include "app/picture/photo-view.h"

#include "app/follow.h"
#include "app/picture/draw-photo.h"
#include "app/picture/draw.h"
#include "app/picture/face-view.h"
#include "check/face-outline.h"
#include "game/modes/color-entry.h"

#define TEXTURE_SIZE 400
#define CORNER_RADIUS 12

struct _RubixPhotoView {
  GtkWidget parent_instance;

  RubixColorEntry *entry;

  /* The texture is of this face of this result. */
  RubixScanResult *result;
  guint face;
  GdkTexture *texture;
};

G_DEFINE_FINAL_TYPE (RubixPhotoView, rubix_photo_view, GTK_TYPE_WIDGET)

static void
forget_texture (RubixPhotoView *self)
{
  g_clear_pointer (&self->result, rubix_scan_result_unref);
  g_clear_object (&self->texture);
}

static void
update_texture (RubixPhotoView *self, const RubixScanResult *result, guint face)
{
  const RubixShot *shot = result->shots[face];

  if (result == self->result && face == self->face)
    return;
  forget_texture (self);
  self->result = rubix_scan_result_ref (result);
  self->face = face;
  self->texture = rubix_draw_straighten (shot->puzzle, shot->picture, &result->tracings[face],
                                         RUBIX_FACE_VIEW_SHARE, TEXTURE_SIZE);
}

static void
draw_cursor (GtkSnapshot *snapshot, const graphene_rect_t *bounds, const RubixPuzzle *puzzle,
             guint cursor)
{
  const RubixFaceOutline box =
      rubix_face_outline_trace (puzzle, rubix_puzzle_get_sticker (puzzle, cursor)->face);
  const double size = (double) bounds->size.width;
  const double scale =
      RUBIX_FACE_VIEW_SHARE * size / fmax (box.max.x - box.min.x, box.max.y - box.min.y);
  const RubixHomography homography = { {
      { scale, 0, (double) bounds->origin.x + (size - scale * (box.min.x + box.max.x)) / 2 },
      { 0, scale, (double) bounds->origin.y + (size - scale * (box.min.y + box.max.y)) / 2 },
      { 0, 0, 1 },
  } };
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, bounds);

  rubix_draw_project_sticker (cr, puzzle, cursor, 1, &homography);
  rubix_draw_cursor (cr, fmin (scale * rubix_symbol_measure_room (puzzle, cursor), size / 9));
  cairo_destroy (cr);
}

static void
rubix_photo_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RubixPhotoView *self = RUBIX_PHOTO_VIEW (widget);
  const RubixScanResult *result = rubix_color_entry_get_scan_result (self->entry);
  const RubixDraftEditor *editor = rubix_color_entry_get_editor (self->entry);
  const float width = (float) gtk_widget_get_width (widget);
  const float height = (float) gtk_widget_get_height (widget);
  const float size = (float) rubix_face_view_get_size (widget);
  const graphene_rect_t bounds =
      GRAPHENE_RECT_INIT ((width - size) / 2, (height - size) / 2, size, size);
  GskRoundedRect clip;

  if (result == NULL)
    return;
  update_texture (self, result, rubix_draft_editor_get_face (editor));
  gtk_snapshot_push_rounded_clip (snapshot,
                                  gsk_rounded_rect_init_from_rect (&clip, &bounds, CORNER_RADIUS));
  gtk_snapshot_append_texture (snapshot, self->texture, &bounds);
  gtk_snapshot_pop (snapshot);
  draw_cursor (snapshot, &bounds, rubix_draft_get_puzzle (result->draft),
               rubix_draft_editor_get_cursor (editor));
}

/* No photo is held longer than color entry holds it. */
static void
rubix_photo_view_unmap (GtkWidget *widget)
{
  forget_texture (RUBIX_PHOTO_VIEW (widget));
  GTK_WIDGET_CLASS (rubix_photo_view_parent_class)->unmap (widget);
}

static void
rubix_photo_view_class_init (RubixPhotoViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = rubix_photo_view_snapshot;
  widget_class->unmap = rubix_photo_view_unmap;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
rubix_photo_view_init (RubixPhotoView *self)
{
}

GtkWidget *
rubix_photo_view_new (RubixGame *game)
{
  RubixPhotoView *self = g_object_new (RUBIX_TYPE_PHOTO_VIEW, NULL);

  self->entry = rubix_game_find_mode (game, RUBIX_TYPE_COLOR_ENTRY);
  rubix_follow (self->entry, "notify::editor", gtk_widget_queue_draw, self);
  return GTK_WIDGET (self);
}
