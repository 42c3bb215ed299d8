/* A hash of the grid cell that a point lies in, with linear probing. A point within
 * RUBIX_EPSILON of a cell's wall is looked for on both sides of it. */

#include "engine/geometry/places.h"
#include "base/hash.h"

#define CELLS_PER_UNIT 256

struct RubixPlaces {
  GArray *points;
  guint *slots; /* a place's number plus one, or 0 */
  guint n_slots;
};

RubixPlaces *
rubix_places_new (void)
{
  RubixPlaces *self = g_new (RubixPlaces, 1);

  self->points = g_array_new (FALSE, FALSE, sizeof (RubixVector));
  self->n_slots = 64;
  self->slots = g_new0 (guint, self->n_slots);
  return self;
}

void
rubix_places_free (RubixPlaces *self)
{
  g_array_unref (self->points);
  g_free (self->slots);
  g_free (self);
}

/* Rounding puts whole and half coordinates, the usual ones, in the middle of a cell. */
static gint64
cell_of (double coordinate)
{
  return (gint64) floor (coordinate * CELLS_PER_UNIT + 0.5);
}

static guint
first_slot (const RubixPlaces *self, gint64 x, gint64 y, gint64 z)
{
  const guint64 hash =
      rubix_hash (rubix_hash (rubix_hash ((guint64) x) + (guint64) y) + (guint64) z);

  return (guint) (hash >> 40) & (self->n_slots - 1);
}

static guint
probe (const RubixPlaces *self, guint slot, RubixVector point)
{
  for (; self->slots[slot] != 0; slot = (slot + 1) & (self->n_slots - 1))
    if (rubix_vector_near (g_array_index (self->points, RubixVector, self->slots[slot] - 1), point))
      return self->slots[slot] - 1;
  return RUBIX_NONE;
}

guint
rubix_places_find (const RubixPlaces *self, RubixVector point)
{
  for (gint64 x = cell_of (point.x - RUBIX_EPSILON); x <= cell_of (point.x + RUBIX_EPSILON); x++)
    for (gint64 y = cell_of (point.y - RUBIX_EPSILON); y <= cell_of (point.y + RUBIX_EPSILON); y++)
      for (gint64 z = cell_of (point.z - RUBIX_EPSILON); z <= cell_of (point.z + RUBIX_EPSILON);
           z++) {
        const guint place = probe (self, first_slot (self, x, y, z), point);

        if (place != RUBIX_NONE)
          return place;
      }
  return RUBIX_NONE;
}

static void
insert (RubixPlaces *self, guint place)
{
  const RubixVector point = g_array_index (self->points, RubixVector, place);
  guint slot = first_slot (self, cell_of (point.x), cell_of (point.y), cell_of (point.z));

  while (self->slots[slot] != 0)
    slot = (slot + 1) & (self->n_slots - 1);
  self->slots[slot] = place + 1;
}

static void
grow (RubixPlaces *self)
{
  g_free (self->slots);
  self->n_slots *= 4;
  self->slots = g_new0 (guint, self->n_slots);
  for (guint place = 0; place < self->points->len; place++)
    insert (self, place);
}

guint
rubix_places_add (RubixPlaces *self, RubixVector point)
{
  const guint known = rubix_places_find (self, point);

  if (known != RUBIX_NONE)
    return known;
  if (2 * self->points->len >= self->n_slots)
    grow (self);
  g_array_append_val (self->points, point);
  insert (self, self->points->len - 1);
  return self->points->len - 1;
}
