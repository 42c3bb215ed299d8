#include "game/scanning/hinge.h"

#include "check/face-outline.h"

/* Stickers whose heights differ by less are in one row. */
#define ROW_TOLERANCE 1e-4

/* Turns @face until its side toward @neighbor points up, or with a @sign of -1 down. */
static RubixHomography
lay_face (const RubixPuzzle *puzzle, guint face, guint neighbor, double sign)
{
  const RubixFaceOutline outline = rubix_face_outline_trace (puzzle, face);
  const RubixFaceSide *side = rubix_face_outline_find_neighbor (&outline, neighbor);
  const double cosine = -sign * side->outward.y, sine = -sign * side->outward.x;
  const double x = (side->segment.from.x + side->segment.to.x) / 2;
  const double y = (side->segment.from.y + side->segment.to.y) / 2;

  return (RubixHomography){ { { cosine, -sine, sine * y - cosine * x },
                              { sine, cosine, -sine * x - cosine * y },
                              { 0, 0, 1 } } };
}

RubixHinge
rubix_hinge_unfold (const RubixPuzzle *puzzle, guint front, guint top)
{
  return (RubixHinge){ { front, top },
                       { lay_face (puzzle, front, top, 1), lay_face (puzzle, top, front, -1) } };
}

typedef struct {
  const RubixHinge *hinge;
  const RubixPuzzle *puzzle;
} Layout;

static RubixNetPoint
locate (const Layout *layout, guint sticker)
{
  const RubixSticker *info = rubix_puzzle_get_sticker (layout->puzzle, sticker);
  const RubixHingeFace part =
      info->face == layout->hinge->faces[RUBIX_HINGE_TOP] ? RUBIX_HINGE_TOP : RUBIX_HINGE_FRONT;

  return rubix_homography_apply (
      &layout->hinge->projections[part],
      rubix_face_flatten (rubix_puzzle_get_face (layout->puzzle, info->face), info->center));
}

static int
compare_places (gconstpointer a, gconstpointer b, gpointer layout)
{
  const RubixNetPoint p = locate (layout, *(const guint *) a);
  const RubixNetPoint q = locate (layout, *(const guint *) b);
  const double difference = fabs (p.y - q.y) > ROW_TOLERANCE ? p.y - q.y : p.x - q.x;

  return (difference > 0) - (difference < 0);
}

GArray *
rubix_hinge_list_stickers (const RubixHinge *self, const RubixPuzzle *puzzle)
{
  GArray *stickers = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint part = 0; part < RUBIX_HINGE_N_FACES; part++) {
    const RubixFace *face = rubix_puzzle_get_face (puzzle, self->faces[part]);

    for (guint i = face->first_sticker; i < face->first_sticker + face->n_stickers; i++)
      g_array_append_val (stickers, i);
  }
  g_array_sort_with_data (stickers, compare_places, &(Layout){ self, puzzle });
  return stickers;
}
