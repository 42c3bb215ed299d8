#include "search/phases/perimeter.h"

/* Beyond this share of the slots, most states would find theirs taken. */
#define FULL 0.85

/* Of a level, only this share of the slots is kept, since its neighbors fill the rest. */
#define LARGEST_LEVEL 0.15

typedef struct {
  RubixPerimeter perimeter;
  const RubixMoveTable *coordinates;
  guint n_coordinates;
  guint n_filled;
} Filler;

/* Enters the neighbors of a state by @columns. Those that are new are added to @level. */
static void
add_neighbors (Filler *self, const guint32 *values, guint64 columns, guint distance, GArray *level)
{
  guint32 buffers[RUBIX_MAX_COORDINATES][RUBIX_MODEL_MAX_TURNS];
  const guint32 *rows[RUBIX_MAX_COORDINATES];
  guint64 hashes[RUBIX_MODEL_MAX_TURNS] = { 0 };

  for (guint i = 0; i < self->n_coordinates; i++) {
    rows[i] = rubix_move_table_get_row (&self->coordinates[i], values[i], buffers[i]);
    for (guint column = 0; column < self->coordinates->n_columns; column++)
      hashes[column] = rubix_hash_add_value (hashes[column], rows[i][column]);
  }
  for (guint column = 0; column < self->coordinates->n_columns; column++)
    __builtin_prefetch (rubix_perimeter_locate (&self->perimeter, hashes[column]));
  for (guint column = 0; column < self->coordinates->n_columns; column++) {
    guint16 *slot = (guint16 *) rubix_perimeter_locate (&self->perimeter, hashes[column]);
    guint32 neighbor[RUBIX_MAX_COORDINATES];

    if ((columns >> column & 1) == 0 ||
        rubix_perimeter_match (*slot, hashes[column]) < RUBIX_PERIMETER_DISTANCES)
      continue;
    if (*slot == 0) {
      *slot = (guint16) (rubix_perimeter_get_check (hashes[column]) + distance + 1);
      self->n_filled++;
    } else if (distance == 0) {
      continue; /* without a slot, a goal would seem new for ever */
    }
    for (guint i = 0; i < self->n_coordinates; i++)
      neighbor[i] = rows[i][column];
    if (level->len < LARGEST_LEVEL * (double) self->perimeter.n_slots)
      g_array_append_val (level, neighbor);
  }
}

void
rubix_perimeter_fill (const RubixPerimeter *perimeter, const RubixMoveTable *coordinates,
                      guint n_coordinates, guint64 goal_columns, GCancellable *cancellable)
{
  Filler self = { *perimeter, coordinates, n_coordinates };
  const guint size = n_coordinates * (guint) sizeof (guint32);
  g_autoptr (GArray) level = g_array_new (FALSE, FALSE, size);
  guint32 values[RUBIX_MAX_COORDINATES];

  for (guint i = 0; i < n_coordinates; i++)
    values[i] = coordinates[i].solved;
  g_array_append_val (level, values);
  for (guint i = 0; i < level->len; i++)
    add_neighbors (&self, memcpy (values, level->data + (gsize) i * size, size), goal_columns, 0,
                   level);
  for (guint distance = 1; distance + 1 < RUBIX_PERIMETER_DISTANCES; distance++) {
    g_autoptr (GArray) last = level;

    level = g_array_new (FALSE, FALSE, size);
    for (guint i = 0; i < last->len && self.n_filled < FULL * (double) perimeter->n_slots; i++) {
      if (i % 1024 == 0 && g_cancellable_is_cancelled (cancellable))
        return;
      add_neighbors (&self, memcpy (values, last->data + (gsize) i * size, size), G_MAXUINT64,
                     distance, level);
    }
  }
}
