/* Each face is sliced along one axis after another, and what is left at the end are its stickers.
 * Stickers that lie in the same layer of every axis can never part, so they are one piece. */

#include <glib/gi18n.h>

#include "base/error.h"
#include "engine/geometry/polygon.h"
#include "engine/shapes/polyhedron/cutting.h"

/* A corner this near to a cut lies on it. */
#define ON_CUT 1e-9

/* Cuts that are meant to meet in a point, but were written with few digits, leave slivers between
 * them. One that is narrower than this is no sticker. */
#define MIN_WIDTH 4e-5

/* Each axis adds at most two sides. */
typedef struct {
  RubixVector corners[RUBIX_MAX_SIDES + 2 * RUBIX_MAX_AXES];
  guint n_corners;
} Polygon;

typedef struct {
  guint face;
  guint first_corner, n_corners;
  RubixVector center;
  double top, x, y; /* in the face's net: the outline's highest point, and the center */
  guint8 layers[RUBIX_MAX_AXES];
} Sticker;

typedef struct {
  const RubixCutSolid *solid;
  GArray *stickers, *corners;
  Sticker next;
} Cutter;

/* The part of @polygon that reaches no farther than @depth in @direction. */
static Polygon
clip (const Polygon *polygon, RubixVector direction, double depth)
{
  Polygon part;

  part.n_corners = 0;
  for (guint i = 0; i < polygon->n_corners; i++) {
    const RubixVector from = polygon->corners[i];
    const RubixVector to = polygon->corners[(i + 1) % polygon->n_corners];
    const double from_height = rubix_vector_dot (from, direction) - depth;
    const double to_height = rubix_vector_dot (to, direction) - depth;

    if (from_height <= ON_CUT)
      part.corners[part.n_corners++] = from;
    if (fmin (from_height, to_height) < -ON_CUT && fmax (from_height, to_height) > ON_CUT)
      part.corners[part.n_corners++] = rubix_vector_advance (
          from, rubix_vector_subtract (to, from), from_height / (from_height - to_height));
  }
  return part;
}

static void
keep_sticker (Cutter *self, const Polygon *polygon)
{
  const RubixFace *face = &self->solid->solid.faces[self->next.face];
  Sticker sticker = self->next;

  if (rubix_polygon_measure_width (polygon->corners, polygon->n_corners) < MIN_WIDTH)
    return;
  sticker.first_corner = self->corners->len;
  sticker.n_corners = polygon->n_corners;
  sticker.center = rubix_polygon_find_center (polygon->corners, polygon->n_corners);
  sticker.x = rubix_vector_dot (sticker.center, face->right);
  sticker.top = sticker.y = rubix_vector_dot (sticker.center, face->down);
  for (guint i = 0; i < polygon->n_corners; i++)
    sticker.top = fmin (sticker.top, rubix_vector_dot (polygon->corners[i], face->down));
  g_array_append_val (self->stickers, sticker);
  g_array_append_vals (self->corners, polygon->corners, polygon->n_corners);
}

/* Slices @polygon along the axes from @index on. Gives up once past the limit. */
static void
slice (Cutter *self, const Polygon *polygon, guint index)
{
  const RubixCutAxis *axis = &self->solid->axes[index];
  Polygon rest = *polygon;

  if (index == self->solid->n_axes || axis->n_layers == 1) {
    keep_sticker (self, polygon);
    return;
  }
  for (guint layer = 0; layer < axis->n_layers && rest.n_corners >= 3; layer++) {
    const Polygon part = clip (&rest, axis->far->direction, -axis->cuts[layer + 1]);

    if (part.n_corners < 3 || self->stickers->len > RUBIX_MAX_STICKERS)
      continue;
    self->next.layers[index] = (guint8) layer;
    slice (self, &part, index + 1);
    rest = layer + 1 < axis->n_layers ? clip (&rest, axis->near->direction, axis->cuts[layer + 1])
                                      : rest;
  }
}

/* Face after face, and in each as one reads its net. */
static int
compare_stickers (const void *first, const void *second)
{
  const Sticker *a = first, *b = second;
  const double gaps[] = { (double) a->face - b->face, a->top - b->top, a->x - b->x, a->y - b->y };

  for (guint i = 0; i < G_N_ELEMENTS (gaps); i++)
    if (fabs (gaps[i]) > RUBIX_EPSILON)
      return gaps[i] < 0 ? -1 : 1;
  return 0;
}

static int
compare_layers (const void *first, const void *second)
{
  const Sticker *const *a = first, *const *b = second;

  return memcmp ((*a)->layers, (*b)->layers, sizeof (*a)->layers);
}

/* For each sticker, a point within its piece: the mean of the centers of the piece's stickers. */
static RubixVector *
locate_pieces (const Sticker *stickers, guint n_stickers)
{
  g_autofree const Sticker **by_piece = g_new (const Sticker *, n_stickers);
  RubixVector *positions = g_new0 (RubixVector, n_stickers);

  for (guint i = 0; i < n_stickers; i++)
    by_piece[i] = &stickers[i];
  qsort (by_piece, n_stickers, sizeof (const Sticker *), compare_layers);
  for (guint start = 0, end = 0; start < n_stickers; start = end) {
    RubixVector sum = { 0, 0, 0 };

    while (end < n_stickers && compare_layers (&by_piece[start], &by_piece[end]) == 0)
      sum = rubix_vector_add (sum, by_piece[end++]->center);
    for (guint i = start; i < end; i++)
      positions[by_piece[i] - stickers] = rubix_vector_scale (sum, 1.0 / (end - start));
  }
  return positions;
}

gboolean
rubix_cut_solid_declare_stickers (const RubixCutSolid *self, RubixBlueprint *blueprint,
                                  GError **error)
{
  g_autoptr (GArray) stickers = g_array_new (FALSE, FALSE, sizeof (Sticker));
  g_autoptr (GArray) corners = g_array_new (FALSE, FALSE, sizeof (RubixVector));
  g_autofree RubixVector *positions = NULL;
  Cutter cutter = { self, stickers, corners };

  for (; cutter.next.face < self->solid.n_faces; cutter.next.face++) {
    Polygon outline = { .n_corners = self->solid.n_sides };

    memcpy (outline.corners, self->solid.outlines[cutter.next.face], sizeof *self->solid.outlines);
    slice (&cutter, &outline, 0);
  }
  if (stickers->len > RUBIX_MAX_STICKERS)
    return rubix_refuse (error, RUBIX_ERROR_LIMIT,
                         _ ("These cuts go past the limit of 5,000 stickers"));

  g_array_sort (stickers, compare_stickers);
  positions = locate_pieces (&g_array_index (stickers, Sticker, 0), stickers->len);
  for (guint i = 0; i < stickers->len; i++) {
    const Sticker *sticker = &g_array_index (stickers, Sticker, i);

    if (i == 0 || sticker->face != sticker[-1].face)
      rubix_blueprint_add_face (blueprint, &self->solid.faces[sticker->face]);
    rubix_blueprint_add_sticker (blueprint, positions[i],
                                 &g_array_index (corners, RubixVector, sticker->first_corner),
                                 sticker->n_corners);
  }
  return TRUE;
}
