/* Collects what a shape declares into a puzzle's arrays. */

#include "engine/geometry/polygon.h"
#include "engine/puzzle-private.h"

struct RubixBlueprint {
  RubixPuzzle *puzzle;
  RubixPlaces *places;
  GArray *axes, *pieces, *stickers, *corners, *keys;
  double area, quarter_perimeter; /* of all the stickers */
};

void
rubix_blueprint_set_name (RubixBlueprint *self, const char *name, const char *title)
{
  self->puzzle->name = g_strdup (name);
  self->puzzle->title = g_strdup (title);
}

void
rubix_blueprint_set_description (RubixBlueprint *self, const char *description)
{
  self->puzzle->description = g_strdup (description);
}

void
rubix_blueprint_take_vocabulary (RubixBlueprint *self, gpointer vocabulary)
{
  self->puzzle->vocabulary = vocabulary;
}

void
rubix_blueprint_set_view_angle (RubixBlueprint *self, double angle)
{
  self->puzzle->view_angle = angle;
}

void
rubix_blueprint_add_key (RubixBlueprint *self, const RubixShapeKey *key)
{
  g_array_append_vals (self->keys, key, 1);
}

void
rubix_blueprint_add_face (RubixBlueprint *self, const RubixFace *face)
{
  RubixFace *added;

  g_return_if_fail (self->puzzle->n_faces < RUBIX_MAX_FACES);

  added = &self->puzzle->faces[self->puzzle->n_faces++];
  *added = *face;
  added->first_sticker = self->stickers->len;
  added->n_stickers = 0;
}

void
rubix_blueprint_add_sticker (RubixBlueprint *self, RubixVector piece, const RubixVector *outline,
                             guint n_corners)
{
  RubixPuzzle *puzzle = self->puzzle;
  const double area = rubix_polygon_measure_area (outline, n_corners);
  const RubixSticker sticker = {
    .center = rubix_polygon_find_center (outline, n_corners),
    .width = rubix_polygon_measure_width (outline, n_corners),
    .piece = rubix_places_add (self->places, piece),
    .face = puzzle->n_faces - 1,
    .first_corner = self->corners->len,
    .n_corners = n_corners,
  };

  if (sticker.piece == self->pieces->len)
    g_array_append_vals (self->pieces, &(RubixPiece){ .position = piece }, 1);
  g_array_index (self->pieces, RubixPiece, sticker.piece).n_stickers++;
  g_array_index (self->pieces, RubixPiece, sticker.piece).faces |= 1U << sticker.face;
  puzzle->faces[sticker.face].n_stickers++;
  self->area += area;
  self->quarter_perimeter += area / sticker.width;
  g_array_append_val (self->stickers, sticker);
  g_array_append_vals (self->corners, outline, n_corners);
  for (guint i = 0; i < n_corners; i++)
    puzzle->radius = fmax (puzzle->radius, rubix_vector_length (outline[i]));
}

void
rubix_blueprint_add_axis (RubixBlueprint *self, RubixVector direction, guint order,
                          const double *cuts, guint n_layers)
{
  RubixAxis axis = { .direction = direction, .order = order, .n_layers = n_layers };

  g_return_if_fail (order <= RUBIX_MAX_ORDER && n_layers <= RUBIX_MAX_LAYERS);
  g_return_if_fail (self->axes->len < RUBIX_MAX_AXES);

  memcpy (axis.cuts, cuts, (n_layers + 1) * sizeof *cuts);
  g_array_append_val (self->axes, axis);
}

static void
list_stickers_by_piece (RubixPuzzle *puzzle)
{
  g_autofree guint *next = g_new (guint, puzzle->n_pieces);
  guint offset = 0;

  puzzle->piece_stickers = g_new (guint, puzzle->n_stickers);
  for (guint piece = 0; piece < puzzle->n_pieces; piece++) {
    puzzle->pieces[piece].stickers = &puzzle->piece_stickers[offset];
    next[piece] = offset;
    offset += puzzle->pieces[piece].n_stickers;
  }
  for (guint sticker = 0; sticker < puzzle->n_stickers; sticker++)
    puzzle->piece_stickers[next[puzzle->stickers[sticker].piece]++] = sticker;
}

static guint8
select_layer (const RubixAxis *axis, RubixVector position)
{
  const double depth = rubix_vector_dot (axis->direction, position);
  guint low = 0, high = axis->n_layers - 1;

  while (low < high) {
    const guint middle = (low + high) / 2;

    if (depth > axis->cuts[middle + 1])
      high = middle;
    else
      low = middle + 1;
  }
  return (guint8) low;
}

static void
assign_layers (RubixPuzzle *puzzle)
{
  guint8 *layer = puzzle->layers = g_new (guint8, (gsize) puzzle->n_pieces * puzzle->n_axes);

  for (guint piece = 0; piece < puzzle->n_pieces; piece++)
    for (guint axis = 0; axis < puzzle->n_axes; axis++)
      *layer++ = select_layer (&puzzle->axes[axis], puzzle->pieces[piece].position);
}

/* Compares each piece with the first that has its faces, and then shares what that one learned. */
static void
find_telling_axes (RubixPuzzle *puzzle)
{
  g_autoptr (GHashTable) firsts = g_hash_table_new (g_int_hash, g_int_equal);

  for (guint index = 0; index < puzzle->n_pieces; index++) {
    RubixPiece *piece = &puzzle->pieces[index];
    RubixPiece *first = g_hash_table_lookup (firsts, &piece->faces);

    if (first == NULL) {
      g_hash_table_insert (firsts, &piece->faces, piece);
      continue;
    }
    for (guint axis = 0; axis < puzzle->n_axes; axis++)
      if (rubix_puzzle_get_layer (puzzle, index, axis) !=
          rubix_puzzle_get_layer (puzzle, (guint) (first - puzzle->pieces), axis))
        first->telling_axes |= 1U << axis;
  }
  for (RubixPiece *piece = puzzle->pieces; piece < puzzle->pieces + puzzle->n_pieces; piece++)
    piece->telling_axes =
        ((const RubixPiece *) g_hash_table_lookup (firsts, &piece->faces))->telling_axes;
}

gboolean
rubix_blueprint_draw (RubixPuzzle *puzzle, const char *name, GError **error)
{
  g_autoptr (RubixPlaces) places = rubix_places_new ();
  g_autoptr (GArray) axes = g_array_new (FALSE, FALSE, sizeof (RubixAxis));
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (RubixPiece));
  g_autoptr (GArray) stickers = g_array_new (FALSE, FALSE, sizeof (RubixSticker));
  g_autoptr (GArray) corners = g_array_new (FALSE, FALSE, sizeof (RubixVector));
  g_autoptr (GArray) keys = g_array_new (FALSE, FALSE, sizeof (RubixShapeKey));
  RubixBlueprint blueprint = { puzzle, places, axes, pieces, stickers, corners, keys };

  if (!puzzle->shape->declare (name, &blueprint, error))
    return FALSE;

  puzzle->sticker_width = blueprint.area / blueprint.quarter_perimeter;
  puzzle->n_axes = axes->len;
  puzzle->n_pieces = pieces->len;
  puzzle->n_stickers = stickers->len;
  puzzle->n_keys = keys->len;
  puzzle->keys = g_array_steal (keys, NULL);
  puzzle->axes = g_array_steal (axes, NULL);
  puzzle->pieces = g_array_steal (pieces, NULL);
  puzzle->stickers = g_array_steal (stickers, NULL);
  puzzle->corners = g_array_steal (corners, NULL);
  list_stickers_by_piece (puzzle);
  assign_layers (puzzle);
  find_telling_axes (puzzle);
  return TRUE;
}
