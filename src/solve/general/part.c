/* A point is found as a piece's stickers in some order. Turns carry that list around, and every
 * list that they reach is a point of the same orbit. This needs no geometry, and copes with pieces
 * that have stickers on opposite sides. */

#include "solve/general/part.h"

#include "theory/permutation.h"

typedef struct {
  RubixPart *part;
  const GPtrArray *rotations;
  const GArray *blocks;
} Builder;

GPtrArray *
rubix_list_rotations (const RubixPuzzle *puzzle)
{
  GPtrArray *rotations = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < rubix_puzzle_count_axes (puzzle); i++) {
    const RubixAxis *axis = rubix_puzzle_get_axis (puzzle, i);
    const RubixMove whole = { (guint8) i, 0, (guint8) (axis->n_layers - 1), (gint8) axis->step };

    g_ptr_array_add (rotations, rubix_permutation_new_move (puzzle, whole));
  }
  return rotations;
}

static guint *
stickers_at (const RubixOrbit *orbit, guint point)
{
  return &orbit->stickers[(gsize) point * orbit->n_stickers];
}

guint
rubix_part_get_piece (const RubixPart *self, const RubixOrbit *orbit, guint point)
{
  return rubix_puzzle_get_sticker (self->puzzle, stickers_at (orbit, point)[0])->piece;
}

/* Where one step of @block takes @point. A point that is new is added to the orbit. */
static guint
follow (const Builder *builder, RubixOrbit *orbit, guint point, RubixMove block)
{
  const RubixPermutation *rotation = g_ptr_array_index (builder->rotations, block.axis);
  const gsize size = orbit->n_stickers * sizeof (guint);
  guint moved[RUBIX_MAX_FACES] = { 0 };

  if (!rubix_puzzle_moves_piece (builder->part->puzzle, block,
                                 rubix_part_get_piece (builder->part, orbit, point)))
    return point;
  for (guint i = 0; i < orbit->n_stickers; i++)
    moved[i] = rotation->images[stickers_at (orbit, point)[i]];
  for (guint known = 0; known < orbit->n_points; known++)
    if (stickers_at (orbit, known)[0] == moved[0] &&
        memcmp (stickers_at (orbit, known), moved, size) == 0)
      return known;
  g_assert (orbit->n_points < RUBIX_MAX_ORBIT);
  memcpy (stickers_at (orbit, orbit->n_points), moved, size);
  return orbit->n_points++;
}

/* Finds how the stickers of the first piece change places when it twists by one side. */
static guint
find_twist (const RubixPart *part, const RubixOrbit *orbit, guint8 *twist)
{
  const guint *home = stickers_at (orbit, 0);
  guint n_sides = 1;

  for (guint point = 1; point < orbit->n_points; point++) {
    guint8 trial[RUBIX_MAX_FACES] = { 0 };
    guint order = 1;

    if (rubix_part_get_piece (part, orbit, point) != rubix_part_get_piece (part, orbit, 0))
      continue;
    for (guint i = 0; i < orbit->n_stickers; i++)
      while (home[trial[i]] != stickers_at (orbit, point)[i])
        trial[i]++;
    for (guint i = 0; i < orbit->n_stickers; i++) {
      guint length = 1;

      for (guint j = trial[i]; j != i; j = trial[j])
        length++;
      order = MAX (order, length);
    }
    if (order > n_sides) {
      n_sides = order;
      memcpy (twist, trial, sizeof trial);
    }
  }
  return n_sides;
}

static gboolean
has_piece (const RubixPart *part, const RubixOrbit *orbit, guint piece)
{
  for (guint point = 0; point < orbit->n_points; point++)
    if (rubix_part_get_piece (part, orbit, point) == piece)
      return TRUE;
  return FALSE;
}

/* The same orbit with each piece's sides together and in order. */
static RubixOrbit
sort_points (const RubixPart *part, const RubixOrbit *found)
{
  guint8 twist[RUBIX_MAX_FACES] = { 0 };
  RubixOrbit orbit = {
    .first = part->n_points,
    .n_sides = find_twist (part, found, twist),
    .n_stickers = found->n_stickers,
    .stickers = g_new0 (guint, (gsize) found->n_points * found->n_stickers),
  };

  for (guint point = 0; point < found->n_points; point++) {
    if (has_piece (part, &orbit, rubix_part_get_piece (part, found, point)))
      continue;
    memcpy (stickers_at (&orbit, orbit.n_points++), stickers_at (found, point),
            orbit.n_stickers * sizeof (guint));
    for (guint side = 1; side < orbit.n_sides; side++, orbit.n_points++)
      for (guint i = 0; i < orbit.n_stickers; i++)
        stickers_at (&orbit, orbit.n_points)[i] =
            stickers_at (&orbit, orbit.n_points - 1)[twist[i]];
    orbit.n_pieces++;
  }
  return orbit;
}

static RubixOrbit
flood (const Builder *builder, guint start)
{
  const RubixPiece *piece = rubix_puzzle_get_piece (builder->part->puzzle, start);
  guint stickers[RUBIX_MAX_ORBIT * RUBIX_MAX_FACES];
  RubixOrbit found = { .n_points = 1, .n_stickers = piece->n_stickers, .stickers = stickers };

  memcpy (stickers, piece->stickers, piece->n_stickers * sizeof (guint));
  for (guint point = 0; point < found.n_points; point++)
    for (guint i = 0; i < builder->blocks->len; i++)
      follow (builder, &found, point, g_array_index (builder->blocks, RubixMove, i));
  return sort_points (builder->part, &found);
}

static void
list_orbits (const Builder *builder, const GArray *pieces)
{
  RubixPart *part = builder->part;
  g_autoptr (GArray) orbits = g_array_new (FALSE, FALSE, sizeof (RubixOrbit));
  g_autoptr (GHashTable) placed = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < pieces->len; i++) {
    const guint start = g_array_index (pieces, guint, i);
    RubixOrbit orbit;

    if (g_hash_table_contains (placed, rubix_puzzle_get_piece (part->puzzle, start)))
      continue;
    orbit = flood (builder, start);
    for (guint point = 0; point < orbit.n_points; point += orbit.n_sides)
      g_hash_table_add (placed, (gpointer) rubix_puzzle_get_piece (
                                    part->puzzle, rubix_part_get_piece (part, &orbit, point)));
    part->n_points += orbit.n_points;
    g_array_append_val (orbits, orbit);
  }
  part->n_orbits = orbits->len;
  part->orbits = g_array_steal (orbits, NULL);
}

static void
list_turns (RubixPart *part, const GArray *blocks)
{
  part->turns = g_new (RubixTurn, (gsize) blocks->len * RUBIX_MAX_PERIOD);
  for (guint i = 0; i < blocks->len; i++) {
    const RubixMove block = g_array_index (blocks, RubixMove, i);
    const RubixAxis *axis = rubix_puzzle_get_axis (part->puzzle, block.axis);
    const guint8 period = (guint8) (axis->order / axis->step);
    const guint16 base = (guint16) part->n_turns;

    for (guint8 steps = 1; steps < period; steps++)
      part->turns[part->n_turns++] =
          (RubixTurn){ rubix_puzzle_with_amount (part->puzzle, block, (gint64) steps * axis->step),
                       base, steps, period };
  }
  part->turns = g_renew (RubixTurn, part->turns, part->n_turns);
}

static void
record_images (const Builder *builder, RubixOrbit *orbit)
{
  RubixPart *part = builder->part;

  for (guint i = 0; i < part->n_turns; i++) {
    const RubixTurn *turn = &part->turns[i];
    RubixPoint *images = &part->images[(gsize) i * part->n_points + orbit->first];

    for (guint point = 0; point < orbit->n_points; point++)
      images[point] =
          turn->steps == 1
              ? (RubixPoint) (orbit->first + follow (builder, orbit, point, turn->move))
              : rubix_part_get_images (
                    part, turn->base)[rubix_part_get_images (part, i - 1)[orbit->first + point]];
  }
}

static guint64
add_color (guint64 look, guint color)
{
  return look * (RUBIX_MAX_FACES + 1) + color;
}

static guint8
find_label (const RubixPart *part, const RubixOrbit *orbit, guint64 look)
{
  for (guint8 point = 0; point < orbit->n_points; point++)
    if (part->looks[orbit->first + point] == look)
      return point;
  return RUBIX_STRANGER;
}

static void
record_goal (RubixPart *part, RubixOrbit *orbit)
{
  orbit->distinct = TRUE;
  for (guint point = 0; point < orbit->n_points; point++) {
    guint64 *look = &part->looks[orbit->first + point];

    for (guint i = 0; i < orbit->n_stickers; i++)
      *look = add_color (
          *look, rubix_puzzle_get_sticker (part->puzzle, stickers_at (orbit, point)[i])->face);
    part->goal[orbit->first + point] = find_label (part, orbit, *look);
    orbit->distinct &= part->goal[orbit->first + point] == point;
  }
}

RubixPart *
rubix_part_new (const RubixPuzzle *puzzle, const GPtrArray *rotations, const GArray *pieces,
                const GArray *blocks)
{
  RubixPart *self = g_new0 (RubixPart, 1);
  const Builder builder = { self, rotations, blocks };

  self->puzzle = puzzle;
  list_orbits (&builder, pieces);
  list_turns (self, blocks);
  self->images = g_new (RubixPoint, (gsize) self->n_turns * self->n_points + 1);
  self->looks = g_new0 (guint64, self->n_points);
  self->goal = g_new (guint8, self->n_points);
  for (guint i = 0; i < self->n_orbits; i++) {
    record_images (&builder, &self->orbits[i]);
    record_goal (self, &self->orbits[i]);
  }
  return self;
}

void
rubix_part_free (RubixPart *self)
{
  for (guint i = 0; i < self->n_orbits; i++)
    g_free (self->orbits[i].stickers);
  g_free (self->orbits);
  g_free (self->turns);
  g_free (self->images);
  g_free (self->looks);
  g_free (self->goal);
  g_free (self);
}

gboolean
rubix_part_is_like (const RubixPart *self, const RubixPart *other)
{
  if (self->n_points != other->n_points || self->n_turns != other->n_turns ||
      self->n_orbits != other->n_orbits)
    return FALSE;
  for (guint i = 0; i < self->n_orbits; i++)
    if (self->orbits[i].n_sides != other->orbits[i].n_sides)
      return FALSE;
  for (guint i = 0; i < self->n_turns; i++)
    if (self->turns[i].move.axis != other->turns[i].move.axis)
      return FALSE;
  return memcmp (self->goal, other->goal, self->n_points) == 0 &&
         memcmp (self->images, other->images,
                 (gsize) self->n_turns * self->n_points * sizeof (RubixPoint)) == 0;
}

void
rubix_part_read (const RubixPart *self, const RubixState *state, const guint8 *faces,
                 guint8 *labels)
{
  for (const RubixOrbit *orbit = self->orbits; orbit < self->orbits + self->n_orbits; orbit++)
    for (guint point = 0; point < orbit->n_points; point++) {
      guint64 look = 0;

      for (guint i = 0; i < orbit->n_stickers; i++) {
        const guint color = rubix_state_get_color (state, stickers_at (orbit, point)[i]);

        look = add_color (look, faces != NULL ? faces[color] : color);
      }
      labels[orbit->first + point] = find_label (self, orbit, look);
    }
}

gboolean
rubix_orbit_is_odd (const RubixOrbit *orbit, const guint8 *targets)
{
  guint64 seen = 0;
  guint n_cycles = 0;

  for (guint start = 0; start < orbit->n_pieces; start++) {
    n_cycles += (seen >> start & 1) == 0;
    for (gsize piece = start; (seen >> piece & 1) == 0;
         piece = targets[piece * orbit->n_sides] / orbit->n_sides)
      seen |= (guint64) 1 << piece;
  }
  return (orbit->n_pieces - n_cycles) % 2 == 1;
}

guint
rubix_orbit_sum_twists (const RubixOrbit *orbit, const guint8 *targets)
{
  guint sum = 0;

  for (guint point = 0; point < orbit->n_points; point += orbit->n_sides)
    sum += targets[point];
  return sum % orbit->n_sides;
}

void
rubix_orbit_restrict (const RubixOrbit *orbit, const RubixPoint *images, guint8 *targets)
{
  for (guint point = 0; point < orbit->n_points; point++)
    targets[point] = (guint8) (images[orbit->first + point] - orbit->first);
}
