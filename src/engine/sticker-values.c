#include "engine/sticker-values.h"

struct RubixStickerValues {
  RubixPuzzle *puzzle;
  const RubixTurnTable *turn_table; /* its header explains the fields below */
  const RubixAddress *addresses;
  guint8 offsets[RUBIX_MAX_FACES];
  guint8 cells[];
};

RubixStickerValues *
rubix_sticker_values_new (const RubixPuzzle *puzzle, const guint8 *values)
{
  const guint n_stickers = rubix_puzzle_count_stickers (puzzle);
  RubixStickerValues *self = g_malloc0 (sizeof (RubixStickerValues) + n_stickers);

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

RubixStickerValues *
rubix_sticker_values_copy (const RubixStickerValues *self)
{
  RubixStickerValues *copy = rubix_sticker_values_new (self->puzzle, self->cells);

  memcpy (copy->offsets, self->offsets, sizeof copy->offsets);
  return copy;
}

void
rubix_sticker_values_free (RubixStickerValues *self)
{
  rubix_puzzle_unref (self->puzzle);
  g_free (self);
}

const RubixPuzzle *
rubix_sticker_values_get_puzzle (const RubixStickerValues *self)
{
  return self->puzzle;
}

guint
rubix_sticker_values_get (const RubixStickerValues *self, guint sticker)
{
  return self->cells[rubix_address_get_cell (&self->addresses[sticker], self->offsets)];
}

guint8 *
rubix_sticker_values_dup (const RubixStickerValues *self)
{
  const guint n_stickers = rubix_puzzle_count_stickers (self->puzzle);
  guint8 *values = g_malloc (n_stickers);

  for (guint sticker = 0; sticker < n_stickers; sticker++)
    values[sticker] = (guint8) rubix_sticker_values_get (self, sticker);
  return values;
}

void
rubix_sticker_values_turn (RubixStickerValues *self, RubixMove move)
{
  g_return_if_fail (rubix_puzzle_is_legal (self->puzzle, move));

  rubix_turn_table_apply (self->turn_table, move, self->cells, self->offsets);
}

gboolean
rubix_sticker_values_are_uniform (const RubixStickerValues *self)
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
rubix_sticker_values_equal (const RubixStickerValues *a, const RubixStickerValues *b)
{
  const guint n_stickers = rubix_puzzle_count_stickers (a->puzzle);

  if (!g_str_equal (rubix_puzzle_get_name (a->puzzle), rubix_puzzle_get_name (b->puzzle)))
    return FALSE;
  for (guint sticker = 0; sticker < n_stickers; sticker++)
    if (rubix_sticker_values_get (a, sticker) != rubix_sticker_values_get (b, sticker))
      return FALSE;
  return TRUE;
}
