#include "solve/two-phase/coordinates.h"

static RubixPhase1Coord
after_turn (const RubixCubeTables *cube_tables, const RubixCube *cube, guint turn)
{
  const RubixCube turned = rubix_cube_multiply (cube, &cube_tables->turns[turn]);

  return rubix_phase1_coord_of (cube_tables, &turned);
}

static RubixPhase1Coord
under_symmetry (const RubixCubeTables *cube_tables, const RubixCube *cube, guint symmetry)
{
  const RubixCube seen = rubix_cube_tables_conjugate (cube_tables, cube, symmetry);

  return rubix_phase1_coord_of (cube_tables, &seen);
}

/* Twists come in rising order, so a class's representative is met before its other members. */
static void
classify_twist (RubixCoordTables *self, const RubixCubeTables *cube_tables, const RubixCube *cube,
                guint *n_classes)
{
  const guint twist = rubix_cube_get_twist (cube);
  guint first = twist, symmetries = 0;

  for (guint symmetry = 0; symmetry < RUBIX_SYMMETRIES_PER_AXIS; symmetry++) {
    const guint seen = under_symmetry (cube_tables, cube, symmetry).twist;

    if (seen <= first)
      symmetries = (seen == first ? symmetries : 0) | 1U << symmetry;
    first = MIN (first, seen);
  }
  if (first == twist) {
    self->representatives[*n_classes] = (guint16) twist;
    self->classes[twist].number = (guint8) (*n_classes)++;
  }
  self->classes[twist].number = self->classes[first].number;
  self->classes[twist].symmetry = (guint8) __builtin_ctz (symmetries);
  self->twist_symmetries[twist] = (guint16) symmetries;
}

static void
fill_twists (RubixCoordTables *self, const RubixCubeTables *cube_tables)
{
  RubixCube cube = cube_tables->solved;
  guint n_classes = 0;

  for (guint twist = 0; twist < RUBIX_N_TWISTS; twist++) {
    rubix_cube_set_twist (&cube, twist);
    for (guint turn = 0; turn < RUBIX_N_TURNS; turn++)
      self->next_twist[twist][turn] = after_turn (cube_tables, &cube, turn).twist;
    classify_twist (self, cube_tables, &cube, &n_classes);
  }
}

static void
fill_flips (RubixCoordTables *self, const RubixCubeTables *cube_tables)
{
  RubixCube cube = cube_tables->solved;

  for (guint flip = 0; flip < RUBIX_N_FLIPS; flip++) {
    rubix_cube_set_flip (&cube, flip);
    for (guint turn = 0; turn < RUBIX_N_TURNS; turn++)
      self->next_flip[flip][turn] = after_turn (cube_tables, &cube, turn).flip;
    for (guint symmetry = 0; symmetry < RUBIX_SYMMETRIES_PER_AXIS; symmetry++)
      self->flip_parts[symmetry][flip] = under_symmetry (cube_tables, &cube, symmetry).flip;
  }
}

static void
fill_slices (RubixCoordTables *self, const RubixCubeTables *cube_tables)
{
  RubixCube cube = cube_tables->solved;

  for (guint slice = 0; slice < RUBIX_N_SLICES; slice++) {
    rubix_cube_set_slice_places (&cube, cube_tables->places[slice]);
    for (guint turn = 0; turn < RUBIX_N_TURNS; turn++)
      self->next_slice[slice][turn] = after_turn (cube_tables, &cube, turn).slice;
    for (guint symmetry = 0; symmetry < RUBIX_SYMMETRIES_PER_AXIS; symmetry++) {
      const RubixPhase1Coord seen = under_symmetry (cube_tables, &cube, symmetry);

      self->slice_parts[symmetry][slice] = (guint32) seen.slice << RUBIX_FLIP_BITS | seen.flip;
    }
  }
}

static void
fill_sets (RubixTurnSet *sets, const guint8 *real_turns)
{
  for (RubixTurnSet set = 1; set < 1U << RUBIX_N_TURNS / 2; set++) {
    RubixTurnSet rest = set;
    const guint turn = rubix_turn_set_take (&rest);

    sets[set] = sets[rest] | 1U << real_turns[turn];
  }
}

void
rubix_coord_tables_fill (RubixCoordTables *self)
{
  const RubixCubeTables *cube_tables = rubix_cube_tables_get ();

  fill_twists (self, cube_tables);
  fill_flips (self, cube_tables);
  fill_slices (self, cube_tables);
  for (guint symmetry = 0; symmetry < RUBIX_SYMMETRIES_PER_AXIS; symmetry++) {
    fill_sets (self->real_sets[symmetry][0], cube_tables->real_turns[symmetry]);
    fill_sets (self->real_sets[symmetry][1], cube_tables->real_turns[symmetry] + RUBIX_N_TURNS / 2);
  }
}
