#include "theory/permutation.h"

#include "theory/number.h"

static RubixPermutation *
allocate (guint size)
{
  RubixPermutation *self = g_malloc0 (sizeof (RubixPermutation) + size * sizeof (guint32));

  self->size = size;
  return self;
}

RubixPermutation *
rubix_permutation_new_identity (guint size)
{
  RubixPermutation *self = allocate (size);

  for (guint i = 0; i < size; i++)
    self->images[i] = i;
  return self;
}

/* Sticker values are single bytes, so the moves are applied once for each byte of the stickers'
 * numbers. That keeps the engine's O(n) turns. */
RubixPermutation *
rubix_permutation_new_effect (const RubixPuzzle *puzzle, const RubixAlgorithm *moves)
{
  const guint size = rubix_puzzle_count_stickers (puzzle);
  g_autoptr (RubixPermutation) origins = allocate (size);
  g_autofree guint8 *bytes = g_malloc (size);

  for (guint shift = 0; shift < 32 && (size - 1) >> shift != 0; shift += 8) {
    g_autoptr (RubixStickerValues) values = NULL;

    for (guint i = 0; i < size; i++)
      bytes[i] = (guint8) (i >> shift);
    values = rubix_sticker_values_new (puzzle, bytes);
    for (guint i = 0; i < rubix_algorithm_get_length (moves); i++)
      rubix_sticker_values_turn (values, rubix_algorithm_get_move (moves, i));
    for (guint i = 0; i < size; i++)
      origins->images[i] |= rubix_sticker_values_get (values, i) << shift;
  }
  return rubix_permutation_invert (origins);
}

RubixPermutation *
rubix_permutation_new_move (const RubixPuzzle *puzzle, RubixMove move)
{
  g_autoptr (RubixAlgorithm) moves = rubix_algorithm_new ();

  rubix_algorithm_append (moves, move);
  return rubix_permutation_new_effect (puzzle, moves);
}

RubixPermutation *
rubix_permutation_copy (const RubixPermutation *self)
{
  return g_memdup2 (self, sizeof *self + self->size * sizeof (guint32));
}

RubixPermutation *
rubix_permutation_invert (const RubixPermutation *self)
{
  RubixPermutation *inverse = allocate (self->size);

  for (guint i = 0; i < self->size; i++)
    inverse->images[self->images[i]] = i;
  return inverse;
}

void
rubix_permutation_extend (RubixPermutation *self, const RubixPermutation *next)
{
  const guint size = self->size;

  for (guint i = 0; i < size; i++)
    self->images[i] = next->images[self->images[i]];
}

gboolean
rubix_sequence_is_odd (const guint8 *values, guint n)
{
  guint inversions = 0;

  for (guint i = 0; i < n; i++)
    for (guint j = 0; j < i; j++)
      inversions += values[j] > values[i];
  return inversions % 2 == 1;
}

/* The least shift that leaves the colors around a cycle looking the same. */
static guint
find_period (const guint8 *colors, guint length)
{
  guint period = 1;

  while (length % period != 0 || memcmp (colors, colors + period, length - period) != 0)
    period++;
  return period;
}

char *
rubix_permutation_get_color_order (const RubixPermutation *self, const RubixPuzzle *puzzle)
{
  g_autoptr (RubixNumber) order = rubix_number_new ();
  g_autofree guint8 *seen = g_malloc0 (self->size);
  g_autofree guint8 *colors = g_malloc (self->size);

  for (guint start = 0; start < self->size; start++) {
    guint length = 0;

    for (guint sticker = start; !seen[sticker]; sticker = self->images[sticker]) {
      colors[length++] = (guint8) rubix_puzzle_get_sticker (puzzle, sticker)->face;
      seen[sticker] = TRUE;
    }
    if (length > 1)
      rubix_number_include (order, find_period (colors, length));
  }
  return rubix_number_to_text (order);
}
