#include "engine/labels.h"

#include "engine/puzzle-private.h"

struct RubixLabels {
  RubixPuzzle *puzzle;
  guint8 frames[RUBIX_MAX_FACES]; /* how many steps each face has turned in place */
  guint8 cells[];                 /* each face's labels, together but in its frame's order */
};

RubixLabels *
rubix_labels_new (const RubixPuzzle *puzzle, const guint8 *values)
{
  RubixLabels *self = g_malloc0 (sizeof (RubixLabels) + puzzle->n_stickers);

  self->puzzle = rubix_puzzle_ref (puzzle);
  if (values != NULL)
    memcpy (self->cells, values, puzzle->n_stickers);
  else
    for (guint face = 0; face < puzzle->n_faces; face++)
      memset (&self->cells[puzzle->faces[face].first_sticker], (int) face,
              puzzle->faces[face].n_stickers);
  return self;
}

RubixLabels *
rubix_labels_copy (const RubixLabels *self)
{
  RubixLabels *copy = rubix_labels_new (self->puzzle, self->cells);

  memcpy (copy->frames, self->frames, sizeof copy->frames);
  return copy;
}

void
rubix_labels_free (RubixLabels *self)
{
  rubix_puzzle_unref (self->puzzle);
  g_free (self);
}

const RubixPuzzle *
rubix_labels_get_puzzle (const RubixLabels *self)
{
  return self->puzzle;
}

static guint32
cell_at (const RubixLabels *self, const RubixAddress *address)
{
  return address->cells[self->frames[address->face]];
}

guint
rubix_labels_get (const RubixLabels *self, guint sticker)
{
  return self->cells[cell_at (self, &self->puzzle->addresses[sticker])];
}

guint8 *
rubix_labels_dup_values (const RubixLabels *self)
{
  guint8 *values = g_malloc (self->puzzle->n_stickers);

  for (guint sticker = 0; sticker < self->puzzle->n_stickers; sticker++)
    values[sticker] = (guint8) rubix_labels_get (self, sticker);
  return values;
}

static void
twist_by (RubixLabels *self, const RubixTwist *twist, guint steps, guint period)
{
  for (guint start = 0; start < twist->n_rim; start += period) {
    guint32 cells[RUBIX_MAX_ORDER] = { 0 };
    guint8 values[RUBIX_MAX_ORDER];

    for (guint i = 0; i < period; i++) {
      cells[i] = cell_at (self, &twist->rim[start + i]);
      values[i] = self->cells[cells[i]];
    }
    for (guint i = 0; i < period; i++)
      self->cells[cells[i + steps < period ? i + steps : i + steps - period]] = values[i];
  }
  for (guint i = 0; i < twist->n_framed_faces; i++) {
    guint8 *frame = &self->frames[twist->framed_faces[i]];

    *frame = (guint8) ((*frame + steps) % period);
  }
}

void
rubix_labels_turn (RubixLabels *self, RubixMove move)
{
  const RubixAxis *axis;
  int period, steps;

  g_return_if_fail (rubix_puzzle_is_legal (self->puzzle, move));

  axis = &self->puzzle->axes[move.axis];
  period = (int) (axis->order / axis->step);
  steps = (move.amount / (int) axis->step % period + period) % period;
  for (guint layer = move.first; layer <= move.last; layer++)
    twist_by (self, &self->puzzle->twists[move.axis * RUBIX_MAX_LAYERS + layer], (guint) steps,
              (guint) period);
}

gboolean
rubix_labels_are_uniform (const RubixLabels *self)
{
  for (guint face = 0; face < self->puzzle->n_faces; face++) {
    const guint8 *cells = &self->cells[self->puzzle->faces[face].first_sticker];

    if (memcmp (cells, cells + 1, self->puzzle->faces[face].n_stickers - 1) != 0)
      return FALSE;
  }
  return TRUE;
}

gboolean
rubix_labels_equal (const RubixLabels *a, const RubixLabels *b)
{
  if (!g_str_equal (a->puzzle->name, b->puzzle->name))
    return FALSE;
  for (guint sticker = 0; sticker < a->puzzle->n_stickers; sticker++)
    if (rubix_labels_get (a, sticker) != rubix_labels_get (b, sticker))
      return FALSE;
  return TRUE;
}
