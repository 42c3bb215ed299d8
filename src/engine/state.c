#include "engine/state.h"

#include "engine/puzzle-private.h"

struct RubixState {
  RubixPuzzle *puzzle;
  guint8 frames[RUBIX_MAX_FACES]; /* how many steps each face has turned in place */
  guint8 cells[];                 /* each face's colors, together but in its frame's order */
};

static RubixState *
allocate (const RubixPuzzle *puzzle)
{
  RubixState *self = g_malloc0 (sizeof (RubixState) + puzzle->n_stickers);

  self->puzzle = rubix_puzzle_ref (puzzle);
  return self;
}

RubixState *
rubix_state_new_solved (const RubixPuzzle *puzzle)
{
  RubixState *self = allocate (puzzle);

  for (guint face = 0; face < puzzle->n_faces; face++)
    memset (&self->cells[puzzle->faces[face].first_sticker], (int) face,
            puzzle->faces[face].n_stickers);
  return self;
}

RubixState *
rubix_state_new (const RubixPuzzle *puzzle, const guint8 *colors)
{
  RubixState *self = allocate (puzzle);

  memcpy (self->cells, colors, puzzle->n_stickers);
  return self;
}

RubixState *
rubix_state_copy (const RubixState *self)
{
  RubixState *copy = rubix_state_new (self->puzzle, self->cells);

  memcpy (copy->frames, self->frames, sizeof copy->frames);
  return copy;
}

void
rubix_state_free (RubixState *self)
{
  rubix_puzzle_unref (self->puzzle);
  g_free (self);
}

const RubixPuzzle *
rubix_state_get_puzzle (const RubixState *self)
{
  return self->puzzle;
}

static guint32
cell_at (const RubixState *self, const RubixAddress *address)
{
  return address->cells[self->frames[address->face]];
}

guint
rubix_state_get_color (const RubixState *self, guint sticker)
{
  return self->cells[cell_at (self, &self->puzzle->addresses[sticker])];
}

guint8 *
rubix_state_dup_colors (const RubixState *self)
{
  guint8 *colors = g_malloc (self->puzzle->n_stickers);

  for (guint sticker = 0; sticker < self->puzzle->n_stickers; sticker++)
    colors[sticker] = (guint8) rubix_state_get_color (self, sticker);
  return colors;
}

guint
rubix_state_get_piece_color (const RubixState *self, guint piece, RubixVector direction)
{
  const guint sticker = rubix_puzzle_find_sticker (self->puzzle, piece, direction);

  return sticker == RUBIX_NONE ? RUBIX_NONE : rubix_state_get_color (self, sticker);
}

static void
twist_by (RubixState *self, const RubixTwist *twist, guint steps, guint period)
{
  for (guint start = 0; start < twist->n_rim; start += period) {
    guint32 cells[RUBIX_MAX_ORDER] = { 0 };
    guint8 colors[RUBIX_MAX_ORDER];

    for (guint i = 0; i < period; i++) {
      cells[i] = cell_at (self, &twist->rim[start + i]);
      colors[i] = self->cells[cells[i]];
    }
    for (guint i = 0; i < period; i++)
      self->cells[cells[i + steps < period ? i + steps : i + steps - period]] = colors[i];
  }
  for (guint i = 0; i < twist->n_framed_faces; i++) {
    guint8 *frame = &self->frames[twist->framed_faces[i]];

    *frame = (guint8) ((*frame + steps) % period);
  }
}

void
rubix_state_turn (RubixState *self, RubixMove move)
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
rubix_state_is_solved (const RubixState *self)
{
  for (guint face = 0; face < self->puzzle->n_faces; face++) {
    const guint8 *cells = &self->cells[self->puzzle->faces[face].first_sticker];

    if (memcmp (cells, cells + 1, self->puzzle->faces[face].n_stickers - 1) != 0)
      return FALSE;
  }
  return TRUE;
}

gboolean
rubix_state_equal (const RubixState *a, const RubixState *b)
{
  if (!g_str_equal (a->puzzle->name, b->puzzle->name))
    return FALSE;
  for (guint sticker = 0; sticker < a->puzzle->n_stickers; sticker++)
    if (rubix_state_get_color (a, sticker) != rubix_state_get_color (b, sticker))
      return FALSE;
  return TRUE;
}
