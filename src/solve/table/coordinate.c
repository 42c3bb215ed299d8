#include "solve/table/coordinate.h"

#include "base/hash.h"

#define SLOT_BITS 17
#define N_SLOTS (1U << SLOT_BITS)

/* The slot that holds @key, or the empty one where it would go. */
static guint16 *
find_slot (const RubixCoordinate *self, guint64 key)
{
  guint slot = (guint) (rubix_hash (key) >> (64 - SLOT_BITS));

  while (self->slots[slot] != 0 && self->keys[self->slots[slot] - 1] != key)
    slot = (slot + 1) % N_SLOTS;
  return &self->slots[slot];
}

/* The number of @key, which is added if it is new and there is room. */
static guint
intern (RubixCoordinate *self, guint64 key)
{
  guint16 *slot = find_slot (self, key);

  if (*slot == 0) {
    if (self->size == RUBIX_MAX_COORDINATE)
      return RUBIX_NONE;
    self->keys[self->size++] = key;
    *slot = (guint16) self->size;
  }
  return *slot - 1U;
}

RubixCoordinate *
rubix_coordinate_new (guint64 solved, guint n_moves, RubixCoordinateFunc *func, gconstpointer data)
{
  g_autofree guint16 *by_number = g_new (guint16, (gsize) RUBIX_MAX_COORDINATE * n_moves);
  RubixCoordinate *self = g_new0 (RubixCoordinate, 1);

  self->keys = g_new0 (guint64, RUBIX_MAX_COORDINATE);
  self->slots = g_new0 (guint16, N_SLOTS);
  intern (self, solved);
  for (guint number = 0; number < self->size; number++)
    for (guint move = 0; move < n_moves; move++) {
      const guint next = intern (self, func (data, self->keys[number], move));

      if (next == RUBIX_NONE) {
        rubix_coordinate_free (self);
        return NULL;
      }
      by_number[number * n_moves + move] = (guint16) next;
    }

  self->keys = g_renew (guint64, self->keys, self->size);
  self->successors = g_new (guint16, (gsize) self->size * n_moves);
  for (guint move = 0; move < n_moves; move++)
    for (guint number = 0; number < self->size; number++)
      self->successors[move * self->size + number] = by_number[number * n_moves + move];
  return self;
}

static guint64
pair_up (guint a, guint b)
{
  return (guint64) a << 32 | b;
}

static guint64
move_pair (gconstpointer data, guint64 key, guint move)
{
  const RubixCoordinate *const *parts = data;

  return pair_up (rubix_coordinate_get_successors (parts[0], move)[key >> 32],
                  rubix_coordinate_get_successors (parts[1], move)[(guint32) key]);
}

RubixCoordinate *
rubix_coordinate_new_joint (const RubixCoordinate *a, const RubixCoordinate *b, guint n_moves)
{
  const RubixCoordinate *parts[] = { a, b };

  return rubix_coordinate_new (pair_up (0, 0), n_moves, move_pair, parts);
}

void
rubix_coordinate_free (RubixCoordinate *self)
{
  if (self == NULL)
    return;
  g_free (self->successors);
  g_free (self->keys);
  g_free (self->slots);
  g_free (self);
}

guint
rubix_coordinate_find (const RubixCoordinate *self, guint64 key)
{
  const guint entry = *find_slot (self, key);

  return entry == 0 ? RUBIX_NONE : entry - 1;
}

guint
rubix_coordinate_find_pair (const RubixCoordinate *self, guint a, guint b)
{
  return rubix_coordinate_find (self, pair_up (a, b));
}
