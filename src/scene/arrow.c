/* The arrow follows the ring in which the layer's middle plane meets the surface. */

#include "scene/arrow.h"

#include "scene/solid.h"

/* The shares of the first and last stretch that are left free. */
#define TAIL_GAP 0.16
#define HEAD_GAP 0.3

/* In widths of the line. */
#define HEAD_LENGTH 2.3
#define HEAD_WIDTH 2.9

/* Halfway between the highest and the lowest corner of the stickers that turn. */
static double
find_middle (const RubixPuzzle *puzzle, RubixMove move)
{
  const RubixAxis *axis = rubix_puzzle_get_axis (puzzle, move.axis);
  double top = -G_MAXDOUBLE, bottom = G_MAXDOUBLE;

  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++) {
    const RubixSticker *info = rubix_puzzle_get_sticker (puzzle, sticker);

    for (guint i = 0; i < info->n_corners && rubix_puzzle_moves_piece (puzzle, move, info->piece);
         i++) {
      const double depth =
          rubix_vector_dot (rubix_puzzle_get_outline (puzzle, sticker)[i], axis->direction);

      top = fmax (top, depth);
      bottom = fmin (bottom, depth);
    }
  }
  return (top + bottom) / 2;
}

/* The ring runs the way of the turn. */
static gboolean
find_ring (const RubixPuzzle *puzzle, RubixMove move, RubixFacet *ring)
{
  const guint n_faces = rubix_puzzle_count_faces (puzzle);
  const double side = move.amount > 0 ? -1 : 1;
  RubixSolid solid = { .n_planes = n_faces + 1 };

  for (guint face = 0; face < n_faces; face++)
    solid.planes[face] = (RubixPlane){ rubix_puzzle_get_face (puzzle, face)->normal,
                                       rubix_puzzle_get_face (puzzle, face)->distance };
  solid.planes[n_faces] =
      (RubixPlane){ rubix_vector_scale (rubix_puzzle_get_axis (puzzle, move.axis)->direction, side),
                    side * find_middle (puzzle, move) };
  return rubix_solid_get_facet (&solid, n_faces, ring);
}

static gboolean
is_in_view (const RubixPuzzle *puzzle, const RubixFacet *ring, guint edge, const RubixView *view)
{
  const RubixFace *face = rubix_puzzle_get_face (puzzle, ring->neighbors[edge % ring->n_corners]);

  return rubix_vector_dot (face->normal, view->toward_eye) > face->distance * view->nearness + 0.15;
}

static RubixVector
pull_toward (RubixVector point, RubixVector other, double share)
{
  return rubix_vector_advance (point, rubix_vector_subtract (other, point), share);
}

RubixArrow
rubix_arrow_trace (const RubixPuzzle *puzzle, RubixMove move, const RubixView *view)
{
  RubixArrow self = {
    .n_heads = (guint) ABS (move.amount),
    .width = view->scale * 0.055 * rubix_puzzle_get_radius (puzzle),
  };
  RubixVector *points = self.points;
  RubixFacet ring;
  guint first = 0, n = 0;

  if (move.amount == 0 || !find_ring (puzzle, move, &ring))
    return self;
  while (first < ring.n_corners && (!is_in_view (puzzle, &ring, first, view) ||
                                    is_in_view (puzzle, &ring, first + ring.n_corners - 1, view)))
    first++;
  while (n + 1 < ring.n_corners && is_in_view (puzzle, &ring, first + n, view))
    n++;
  if (n == 0)
    return self;

  for (self.n_points = 0; self.n_points <= n; self.n_points++) {
    points[self.n_points] =
        rubix_view_project (view, ring.corners[(first + self.n_points) % ring.n_corners]);
    points[self.n_points].z = 0;
  }
  points[0] = pull_toward (points[0], points[1], TAIL_GAP);
  points[n] = pull_toward (points[n], points[n - 1], HEAD_GAP);
  return self;
}

void
rubix_arrow_get_head (const RubixArrow *self, guint head, RubixVector corners[3])
{
  const RubixVector end = self->points[self->n_points - 1];
  const RubixVector forward = rubix_vector_scale (
      rubix_vector_normalize (rubix_vector_subtract (end, self->points[self->n_points - 2])),
      self->width);
  const RubixVector across = { -forward.y, forward.x, 0 };
  const RubixVector base = rubix_vector_advance (end, forward, -0.2 - 0.9 * HEAD_LENGTH * head);

  corners[0] = rubix_vector_advance (base, forward, HEAD_LENGTH);
  corners[1] = rubix_vector_advance (base, across, -HEAD_WIDTH / 2);
  corners[2] = rubix_vector_advance (base, across, HEAD_WIDTH / 2);
}
