#include "term/cli/verbs/scan-stickers.h"

#include <glib/gi18n.h>

#include "check/face-outline.h"
#include "term/cli/verbs/scan-photos.h"

#define MOST_DESCRIBED 8

typedef struct {
  const RubixScanPhoto *photo;
  RubixNetPoint point; /* in the photo's pixels */
  guint row, column;   /* from 1, or 0 unless the face is a grid */
  const char *color;   /* in English */
} Place;

static Place
locate (const GArray *photos, const RubixAssembly *assembly, guint sticker)
{
  const RubixPuzzle *puzzle = g_array_index (photos, RubixScanPhoto, 0).shot->puzzle;
  const RubixSticker *info = rubix_puzzle_get_sticker (puzzle, sticker);
  Place place = { &g_array_index (photos, RubixScanPhoto, assembly->shots[info->face]),
                  .color = rubix_puzzle_get_face (puzzle, assembly->colors[sticker])->color };
  const RubixTracing *as_shot = &place.photo->shot->tracing;
  RubixNetPoint point =
      rubix_face_flatten (rubix_puzzle_get_face (puzzle, info->face), info->center);
  RubixHomography homography;

  rubix_tracing_project (&assembly->tracings[info->face], puzzle, &homography);
  point = rubix_homography_apply (&homography, point);
  place.point = rubix_scan_photo_locate (place.photo, point);
  if (rubix_net_is_grid (puzzle) && rubix_tracing_project (as_shot, puzzle, &homography)) {
    const RubixHomography back = rubix_homography_invert (&homography);
    const RubixNetPoint top_left = rubix_face_outline_trace (puzzle, as_shot->face).min;
    const double width = rubix_puzzle_get_sticker_width (puzzle);

    point = rubix_homography_apply (&back, point);
    place.row = (guint) ceil ((point.y - top_left.y) / width);
    place.column = (guint) ceil ((point.x - top_left.x) / width);
  }
  return place;
}

JsonArray *
rubix_scan_stickers_to_json (const GArray *photos, const RubixAssembly *assembly,
                             const GArray *stickers)
{
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < stickers->len; i++) {
    const guint sticker = g_array_index (stickers, guint, i);
    const Place place = locate (photos, assembly, sticker);
    g_autofree char *path = g_utf8_make_valid (place.photo->path, -1);
    g_autoptr (GString) name = g_string_new (NULL);
    JsonObject *object = json_object_new ();

    rubix_puzzle_append_sticker_name (place.photo->shot->puzzle, sticker, name);
    json_object_set_string_member (object, "name", name->str);
    json_object_set_string_member (object, "color", place.color);
    json_object_set_string_member (object, "photo", path);
    json_object_set_int_member (object, "x", (gint64) place.point.x);
    json_object_set_int_member (object, "y", (gint64) place.point.y);
    if (place.row > 0) {
      json_object_set_int_member (object, "row", place.row);
      json_object_set_int_member (object, "column", place.column);
    }
    json_array_add_object_element (array, object);
  }
  return array;
}

char *
rubix_scan_stickers_describe (const GArray *photos, const RubixAssembly *assembly,
                              const GArray *stickers)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (stickers->len, MOST_DESCRIBED); i++) {
    const Place place = locate (photos, assembly, g_array_index (stickers, guint, i));

    g_string_append (text, i > 0 ? "; " : "");
    if (place.row > 0)
      /* Translators: a photo's name, a sticker's place in it, and its color. */
      g_string_append_printf (text, _ ("%s, row %u, column %u (%s)"), place.photo->label, place.row,
                              place.column, _ (place.color));
    else
      /* Translators: a photo's name, a sticker's place in it, and its color. */
      g_string_append_printf (text, _ ("%s, at pixel %.0f,%.0f (%s)"), place.photo->label,
                              place.point.x, place.point.y, _ (place.color));
  }
  if (stickers->len > MOST_DESCRIBED)
    /* Translators: the end of a list of stickers. */
    g_string_append_printf (text, _ ("; %u in all"), stickers->len);
  return g_string_free (text, FALSE);
}
