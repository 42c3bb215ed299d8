/* Geometry runs once, here. Every sticker is rotated about every axis and snapped to the place
 * it lands on; what remains is integer cycles, which cannot drift.
 *
 * A face that looks along an axis lies in one layer and turns in place. Its stickers stay out of
 * the cycles: the state keeps a frame for the face, and reads them through it. So a twist moves
 * only its rim, which on an n×n×n cube is O(n). */

#include "engine/puzzle-private.h"

/* The one primitive. Fails if a sticker, and so its piece, lands on no place. */
static gboolean
land (const RubixPuzzle *puzzle, const RubixPlaces *places, const RubixAxis *axis, guint *landing)
{
  const RubixRotation rotation =
      rubix_rotation_about (axis->direction, 2 * G_PI * axis->step / axis->order);

  for (guint sticker = 0; sticker < puzzle->n_stickers; sticker++) {
    const RubixVector moved = rubix_rotation_apply (&rotation, puzzle->stickers[sticker].center);

    landing[sticker] = rubix_places_find (places, moved);
    if (landing[sticker] == RUBIX_NONE)
      return FALSE;
  }
  return TRUE;
}

/* Finds the axis's step, and where that takes each sticker. A full turn always lands. */
static guint *
find_step (const RubixPuzzle *puzzle, const RubixPlaces *places, RubixAxis *axis)
{
  guint *landing = g_new (guint, puzzle->n_stickers);

  axis->step = 1;
  while (!land (puzzle, places, axis, landing))
    axis->step++;
  return landing;
}

static RubixTwist *
twist_of (const RubixPuzzle *puzzle, guint axis, guint sticker)
{
  const guint layer = rubix_puzzle_get_layer (puzzle, puzzle->stickers[sticker].piece, axis);

  return &puzzle->twists[axis * RUBIX_MAX_LAYERS + layer];
}

static gboolean
turns_in_place (const RubixPuzzle *puzzle, guint axis, guint face)
{
  const double cosine = rubix_vector_dot (puzzle->axes[axis].direction, puzzle->faces[face].normal);

  return fabs (cosine) > 1 - RUBIX_EPSILON;
}

/* After one more step, a sticker shows the cell that the sticker behind it showed. */
static void
record_frame (RubixPuzzle *puzzle, guint axis, guint face, const guint *landing)
{
  const guint first = puzzle->faces[face].first_sticker;
  RubixTwist *twist = twist_of (puzzle, axis, first);

  twist->framed_faces[twist->n_framed_faces++] = face;
  for (guint frame = 1; frame < RUBIX_MAX_ORDER; frame++)
    for (guint sticker = first; sticker < first + puzzle->faces[face].n_stickers; sticker++)
      puzzle->addresses[landing[sticker]].cells[frame] =
          puzzle->addresses[sticker].cells[frame - 1];
}

static void
record_rims (RubixPuzzle *puzzle, guint axis, const guint *landing)
{
  g_autofree guint8 *waiting = g_new (guint8, puzzle->n_stickers);

  for (guint sticker = 0; sticker < puzzle->n_stickers; sticker++) {
    waiting[sticker] = !turns_in_place (puzzle, axis, puzzle->stickers[sticker].face);
    twist_of (puzzle, axis, sticker)->n_rim += waiting[sticker];
  }
  for (guint layer = 0; layer < puzzle->axes[axis].n_layers; layer++) {
    RubixTwist *twist = &puzzle->twists[axis * RUBIX_MAX_LAYERS + layer];

    twist->rim = g_new (RubixAddress, twist->n_rim);
    twist->n_rim = 0;
  }
  for (guint start = 0; start < puzzle->n_stickers; start++) {
    RubixTwist *twist = twist_of (puzzle, axis, start);

    for (guint sticker = start; waiting[sticker]; sticker = landing[sticker]) {
      twist->rim[twist->n_rim++] = puzzle->addresses[sticker];
      waiting[sticker] = FALSE;
    }
  }
}

/* Floods the orbit of @start, which is the lowest sticker in it. */
static void
record_orbit (RubixPuzzle *puzzle, const GPtrArray *landings, guint start, guint *queue)
{
  guint length = 0, first_piece = RUBIX_NONE;

  puzzle->stickers[start].orbit = start;
  queue[length++] = start;
  for (guint i = 0; i < length; i++) {
    first_piece = MIN (first_piece, puzzle->stickers[queue[i]].piece);
    for (guint axis = 0; axis < puzzle->n_axes; axis++) {
      const guint next = ((const guint *) g_ptr_array_index (landings, axis))[queue[i]];

      if (puzzle->stickers[next].orbit == RUBIX_NONE) {
        puzzle->stickers[next].orbit = start;
        queue[length++] = next;
      }
    }
  }
  /* A sticker goes wherever its piece does. */
  for (guint i = 0; i < length; i++)
    puzzle->pieces[puzzle->stickers[queue[i]].piece].orbit = first_piece;
}

static void
record_orbits (RubixPuzzle *puzzle, const GPtrArray *landings)
{
  g_autofree guint *queue = g_new (guint, puzzle->n_stickers);

  for (guint sticker = 0; sticker < puzzle->n_stickers; sticker++)
    puzzle->stickers[sticker].orbit = RUBIX_NONE;
  for (guint sticker = 0; sticker < puzzle->n_stickers; sticker++)
    if (puzzle->stickers[sticker].orbit == RUBIX_NONE)
      record_orbit (puzzle, landings, sticker, queue);
}

void
rubix_twists_record (RubixPuzzle *puzzle)
{
  g_autoptr (RubixPlaces) places = rubix_places_new ();
  g_autoptr (GPtrArray) landings = g_ptr_array_new_with_free_func (g_free);

  puzzle->twists = g_new0 (RubixTwist, (gsize) puzzle->n_axes * RUBIX_MAX_LAYERS);
  puzzle->addresses = g_new (RubixAddress, puzzle->n_stickers);
  for (guint sticker = 0; sticker < puzzle->n_stickers; sticker++) {
    rubix_places_add (places, puzzle->stickers[sticker].center);
    puzzle->addresses[sticker] = (RubixAddress){ { sticker }, puzzle->stickers[sticker].face };
  }

  for (guint axis = 0; axis < puzzle->n_axes; axis++) {
    g_ptr_array_add (landings, find_step (puzzle, places, &puzzle->axes[axis]));
    for (guint face = 0; face < puzzle->n_faces; face++)
      if (turns_in_place (puzzle, axis, face))
        record_frame (puzzle, axis, face, g_ptr_array_index (landings, axis));
  }
  /* Rims hold copies of the addresses, so they wait until every frame is known. */
  for (guint axis = 0; axis < puzzle->n_axes; axis++)
    record_rims (puzzle, axis, g_ptr_array_index (landings, axis));
  record_orbits (puzzle, landings);
}
