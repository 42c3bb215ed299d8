#include "engine/labels.h"

struct RubixLabels {
  RubixPuzzle *puzzle;
  const RubixTurnTable *turn_table; /* its header explains the fields below */
  const RubixAddress *addresses;
  guint8 offsets[RUBIX_MAX_FACES];
  guint8 cells[];
};

RubixLabels *
rubix_labels_new (const RubixPuzzle *puzzle, const guint8 *values)
{
  const guint n_stickers = rubix_puzzle_count_stickers (puzzle);
  RubixLabels *self = g_malloc0 (sizeof (RubixLabels) + n_stickers);

  self->puzzle = rubix_puzzle_ref (puzzle);
  self->turn_table = rubix_puzzle_get_turn_table (puzzle);
  self->addresses = rubix_turn_table_get_addresses (self->turn_table);
  if (values != NULL)
    memcpy (self->cells, values, n_stickers);
  for (guint i = 0; values == NULL && i < rubix_puzzle_count_faces (puzzle); i++) {
    const RubixFace *face = rubix_puzzle_get_face (puzzle, i);

    memset (&self->cells[face->first_sticker], (int) i, face->n_stickers);
  }
  return self;
}

RubixLabels *
rubix_labels_copy (const RubixLabels *self)
{
  RubixLabels *copy = rubix_labels_new (self->puzzle, self->cells);

  memcpy (copy->offsets, self->offsets, sizeof copy->offsets);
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

guint
rubix_labels_get (const RubixLabels *self, guint sticker)
{
  return self->cells[rubix_address_get_cell (&self->addresses[sticker], self->offsets)];
}

guint8 *
rubix_labels_dup_values (const RubixLabels *self)
{
  const guint n_stickers = rubix_puzzle_count_stickers (self->puzzle);
  guint8 *values = g_malloc (n_stickers);

  for (guint sticker = 0; sticker < n_stickers; sticker++)
    values[sticker] = (guint8) rubix_labels_get (self, sticker);
  return values;
}

void
rubix_labels_turn (RubixLabels *self, RubixMove move)
{
  g_return_if_fail (rubix_puzzle_is_legal (self->puzzle, move));

  rubix_turn_table_apply (self->turn_table, move, self->cells, self->offsets);
}

gboolean
rubix_labels_are_uniform (const RubixLabels *self)
{
  for (guint i = 0; i < rubix_puzzle_count_faces (self->puzzle); i++) {
    const RubixFace *face = rubix_puzzle_get_face (self->puzzle, i);
    const guint8 *cells = &self->cells[face->first_sticker];

    if (memcmp (cells, cells + 1, face->n_stickers - 1) != 0)
      return FALSE;
  }
  return TRUE;
}

gboolean
rubix_labels_equal (const RubixLabels *a, const RubixLabels *b)
{
  const guint n_stickers = rubix_puzzle_count_stickers (a->puzzle);

  if (!g_str_equal (rubix_puzzle_get_name (a->puzzle), rubix_puzzle_get_name (b->puzzle)))
    return FALSE;
  for (guint sticker = 0; sticker < n_stickers; sticker++)
    if (rubix_labels_get (a, sticker) != rubix_labels_get (b, sticker))
      return FALSE;
  return TRUE;
}
