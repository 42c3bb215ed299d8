#include "term/cli/verbs/scan-photos.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "base/workers.h"
#include "scan/finder.h"
#include "scan/photo.h"

typedef struct {
  GArray *photos;
  const RubixPuzzle *puzzle;
} Shoot;

static void
clear_photo (gpointer data)
{
  RubixScanPhoto *self = data;

  g_free (self->label);
  g_clear_pointer (&self->shot, rubix_shot_unref);
  g_clear_error (&self->error);
}

static gboolean
read_coordinate (const char **cursor, double *value)
{
  char *end;

  *value = g_ascii_strtod (*cursor, &end);
  if (end == *cursor || !isfinite (*value))
    return FALSE;
  *cursor = end + strspn (end, ", ");
  return TRUE;
}

static gboolean
read_outline (RubixScanPhoto *self, const RubixPuzzle *puzzle, guint face, const char *text,
              GError **error)
{
  g_autofree char *quoted = rubix_text_excerpt (text, -1);
  gboolean is_read = TRUE;

  if (g_str_equal (text, "auto"))
    return rubix_finder_applies_to (puzzle) ||
           rubix_refuse (error, RUBIX_ERROR_SCAN,
                         _ ("Only the faces of cubes from 2×2×2 to 7×7×7 are found automatically. "
                            "For this puzzle, give --corners for each photo"));
  self->outline = rubix_tracing_of_face (puzzle, face);
  for (guint i = 0; is_read && i < self->outline.n_corners; i++)
    is_read = read_coordinate (&text, &self->outline.corners[i].x) &&
              read_coordinate (&text, &self->outline.corners[i].y);
  return (is_read && *text == '\0' && rubix_tracing_is_convex (&self->outline)) ||
         rubix_refuse (error, RUBIX_ERROR_USAGE,
                       _ ("--corners takes “auto”, or %u points “x,y” that run clockwise around "
                          "the face, not “%s”"),
                       self->outline.n_corners, quoted);
}

GArray *
rubix_scan_photos_new (const RubixPuzzle *puzzle, const char *const *paths,
                       const char *const *corners, GError **error)
{
  const guint n_photos = g_strv_length ((GStrv) paths);
  g_autoptr (GArray) photos = g_array_new (FALSE, TRUE, sizeof (RubixScanPhoto));

  if (corners != NULL && g_strv_length ((GStrv) corners) != n_photos) {
    rubix_refuse (error, RUBIX_ERROR_USAGE,
                  _ ("Give --corners once for each photo, with “auto” for a face to be found"));
    return NULL;
  }
  g_array_set_clear_func (photos, clear_photo);
  g_array_set_size (photos, n_photos);
  for (guint i = 0; i < n_photos; i++) {
    RubixScanPhoto *photo = &g_array_index (photos, RubixScanPhoto, i);

    photo->path = paths[i];
    photo->label = rubix_files_get_label (paths[i]);
    if (!read_outline (photo, puzzle, i % rubix_puzzle_count_faces (puzzle),
                       corners != NULL ? corners[i] : "auto", error))
      return NULL;
  }
  return g_steal_pointer (&photos);
}

/* A corner may be a little outside, since only the middles of the stickers are looked at. */
static gboolean
place_outline (RubixScanPhoto *self, const RubixPicture *picture, RubixTracing *tracing)
{
  const double margin = MIN (picture->width, picture->height) / 10.0;

  *tracing = self->outline;
  for (RubixNetPoint *corner = tracing->corners; corner < tracing->corners + tracing->n_corners;
       corner++) {
    *corner = (RubixNetPoint){ corner->x / self->reduction, corner->y / self->reduction };
    if (corner->x < -margin || corner->x > picture->width + margin || corner->y < -margin ||
        corner->y > picture->height + margin)
      return rubix_refuse (&self->error, RUBIX_ERROR_SCAN, _ ("A corner is outside the photo"));
  }
  return TRUE;
}

static gboolean
shoot_photo (guint number, gpointer data)
{
  const Shoot *shoot = data;
  RubixScanPhoto *self = &g_array_index (shoot->photos, RubixScanPhoto, number);
  g_autoptr (RubixPicture) picture =
      rubix_photo_load_reduced (self->path, &self->reduction, &self->error);
  RubixTracing tracing;

  if (picture != NULL &&
      (self->outline.n_corners > 0 ? place_outline (self, picture, &tracing)
                                   : rubix_find_face (picture, shoot->puzzle, RUBIX_FIND_THOROUGHLY,
                                                      &tracing, &self->other_size, &self->error))) {
    self->shot = rubix_shot_new (shoot->puzzle, picture, &tracing);
    if (self->shot == NULL)
      rubix_refuse (&self->error, RUBIX_ERROR_SCAN, _ ("The corners do not enclose a face"));
  }
  return TRUE;
}

gboolean
rubix_scan_photos_shoot (GArray *photos, const RubixPuzzle *puzzle)
{
  rubix_workers_run (0, photos->len, shoot_photo, &(Shoot){ photos, puzzle });
  for (guint i = 0; i < photos->len; i++)
    if (g_array_index (photos, RubixScanPhoto, i).shot == NULL)
      return FALSE;
  return TRUE;
}

RubixNetPoint
rubix_scan_photo_locate (const RubixScanPhoto *self, RubixNetPoint point)
{
  return (RubixNetPoint){ round (point.x * self->reduction), round (point.y * self->reduction) };
}
