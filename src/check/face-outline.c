#include "check/face-outline.h"

#include "theory/hold.h"

/* Left and right are wide, because people see the slopes of a triangle as its left and right. */
RubixBearing
rubix_bearing_of (RubixNetPoint point)
{
  static const double limits[] = { 15, 50, 130, 165 };
  const double degrees = fabs (atan2 (point.x, -point.y)) * 180 / G_PI;
  guint steps = 0;

  while (steps < G_N_ELEMENTS (limits) && degrees > limits[steps])
    steps++;
  return (RubixBearing) (point.x > 0 ? steps : (RUBIX_N_BEARINGS - steps) % RUBIX_N_BEARINGS);
}

RubixNetPoint
rubix_face_flatten (const RubixFace *face, RubixVector point)
{
  return (RubixNetPoint){ rubix_vector_dot (point, face->right),
                          rubix_vector_dot (point, face->down) };
}

guint
rubix_face_pick (const RubixPuzzle *puzzle, guint face, RubixNetPoint point)
{
  const RubixFace *info = rubix_puzzle_get_face (puzzle, face);
  const RubixVector middle = rubix_vector_scale (info->normal, info->distance);

  return rubix_puzzle_find_sticker_at (
      puzzle, face,
      rubix_vector_advance (rubix_vector_advance (middle, info->right, point.x), info->down,
                            point.y));
}

static gboolean
lies_on (const RubixFace *face, RubixVector point)
{
  return fabs (rubix_vector_dot (point, face->normal) - face->distance) < RUBIX_EPSILON;
}

/* How far along @side a point is, clockwise. */
static double
measure_along (const RubixFaceSide *side, RubixNetPoint point)
{
  return point.y * side->outward.x - point.x * side->outward.y;
}

/* The stretch of @side that @n_stickers from @first border on. Returns whether it has a length. */
static gboolean
find_stretch (const RubixFaceOutline *self, const RubixFaceSide *side, guint first,
              guint n_stickers, RubixSegment *stretch)
{
  const RubixFace *face = rubix_puzzle_get_face (self->puzzle, self->face);
  const RubixFace *beyond = rubix_puzzle_get_face (self->puzzle, side->neighbor);
  double least = G_MAXDOUBLE, most = -G_MAXDOUBLE;

  for (guint sticker = first; sticker < first + n_stickers; sticker++) {
    const RubixVector *corners = rubix_puzzle_get_outline (self->puzzle, sticker);

    for (guint i = 0; i < rubix_puzzle_get_sticker (self->puzzle, sticker)->n_corners; i++) {
      RubixNetPoint point;

      if (!lies_on (beyond, corners[i]) || !lies_on (face, corners[i]))
        continue;
      point = rubix_face_flatten (face, corners[i]);
      if (measure_along (side, point) < least) {
        least = measure_along (side, point);
        stretch->from = point;
      }
      if (measure_along (side, point) > most) {
        most = measure_along (side, point);
        stretch->to = point;
      }
    }
  }
  return most > least + RUBIX_EPSILON;
}

RubixFaceOutline
rubix_face_outline_trace (const RubixPuzzle *puzzle, guint face)
{
  const RubixFace *info = rubix_puzzle_get_face (puzzle, face);
  RubixFaceOutline self = { puzzle, face };

  for (guint other = 0; other < rubix_puzzle_count_faces (puzzle); other++) {
    const RubixNetPoint lean =
        rubix_face_flatten (info, rubix_puzzle_get_face (puzzle, other)->normal);
    const double length = hypot (lean.x, lean.y);
    RubixFaceSide side = { .neighbor = other };

    if (length < RUBIX_EPSILON)
      continue;
    side.outward = (RubixNetPoint){ lean.x / length, lean.y / length };
    if (!find_stretch (&self, &side, info->first_sticker, info->n_stickers, &side.segment))
      continue;
    self.sides[self.n_sides++] = side;
    self.min = (RubixNetPoint){ fmin (self.min.x, side.segment.from.x),
                                fmin (self.min.y, side.segment.from.y) };
    self.max = (RubixNetPoint){ fmax (self.max.x, side.segment.from.x),
                                fmax (self.max.y, side.segment.from.y) };
  }
  return self;
}

const RubixFaceSide *
rubix_face_outline_find_neighbor (const RubixFaceOutline *self, guint neighbor)
{
  for (const RubixFaceSide *side = self->sides; side < self->sides + self->n_sides; side++)
    if (side->neighbor == neighbor)
      return side;
  return NULL;
}

const RubixFaceSide *
rubix_face_outline_find_bearing (const RubixFaceOutline *self, RubixBearing bearing)
{
  for (const RubixFaceSide *side = self->sides; side < self->sides + self->n_sides; side++)
    if (rubix_bearing_of (side->outward) == bearing)
      return side;
  return NULL;
}

gboolean
rubix_face_outline_find_border (const RubixFaceOutline *self, const RubixFaceSide *side,
                                guint sticker, RubixSegment *border)
{
  return find_stretch (self, side, sticker, 1, border);
}

GArray *
rubix_face_outline_list_bands (const RubixFaceOutline *self, const RubixStickerValues *colors)
{
  GArray *bands = g_array_new (FALSE, FALSE, sizeof (RubixNeighborBand));
  guint centers[RUBIX_MAX_FACES];
  const gboolean has_centers = rubix_puzzle_find_centers (self->puzzle, centers);

  for (const RubixFaceSide *side = self->sides; side < self->sides + self->n_sides; side++) {
    const RubixFace *beyond = rubix_puzzle_get_face (self->puzzle, side->neighbor);

    for (guint sticker = beyond->first_sticker;
         sticker < beyond->first_sticker + beyond->n_stickers; sticker++) {
      RubixNeighborBand band = { side->segment, side->outward,
                                 rubix_sticker_values_get (colors, sticker) };

      if (has_centers ? sticker == centers[side->neighbor]
                      : rubix_face_outline_find_border (self, side, sticker, &band.segment))
        g_array_append_val (bands, band);
    }
  }
  return bands;
}
