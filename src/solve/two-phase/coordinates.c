#include "solve/two-phase/coordinates.h"

static RubixPose
after_turn (const RubixAtlas *atlas, const RubixCube *cube, guint turn)
{
  const RubixCube turned = rubix_cube_multiply (cube, &atlas->turns[turn]);

  return rubix_pose_of (atlas, &turned);
}

static RubixPose
in_grip (const RubixAtlas *atlas, const RubixCube *cube, guint grip)
{
  const RubixCube seen = rubix_atlas_regrip (atlas, cube, grip);

  return rubix_pose_of (atlas, &seen);
}

/* Twists come in rising order, so the first of a class is met before the others. */
static void
classify_twist (RubixCoordinates *self, const RubixAtlas *atlas, const RubixCube *cube,
                guint *n_classes)
{
  const guint twist = rubix_cube_get_twist (cube);
  guint first = twist, grips = 0;

  for (guint grip = 0; grip < RUBIX_SYMMETRIES_PER_AXIS; grip++) {
    const guint seen = in_grip (atlas, cube, grip).twist;

    if (seen <= first)
      grips = (seen == first ? grips : 0) | 1U << grip;
    first = MIN (first, seen);
  }
  if (first == twist) {
    self->first_twists[*n_classes] = (guint16) twist;
    self->classes[twist].number = (guint8) (*n_classes)++;
  }
  self->classes[twist].number = self->classes[first].number;
  self->classes[twist].grip = (guint8) __builtin_ctz (grips);
  self->twist_grips[twist] = (guint16) grips;
}

static void
fill_twists (RubixCoordinates *self, const RubixAtlas *atlas)
{
  RubixCube cube = atlas->solved;
  guint n_classes = 0;

  for (guint twist = 0; twist < RUBIX_N_TWISTS; twist++) {
    rubix_cube_set_twist (&cube, twist);
    for (guint turn = 0; turn < RUBIX_N_TURNS; turn++)
      self->next_twist[twist][turn] = after_turn (atlas, &cube, turn).twist;
    classify_twist (self, atlas, &cube, &n_classes);
  }
}

static void
fill_flips (RubixCoordinates *self, const RubixAtlas *atlas)
{
  RubixCube cube = atlas->solved;

  for (guint flip = 0; flip < RUBIX_N_FLIPS; flip++) {
    rubix_cube_set_flip (&cube, flip);
    for (guint turn = 0; turn < RUBIX_N_TURNS; turn++)
      self->next_flip[flip][turn] = after_turn (atlas, &cube, turn).flip;
    for (guint grip = 0; grip < RUBIX_SYMMETRIES_PER_AXIS; grip++)
      self->flip_parts[grip][flip] = in_grip (atlas, &cube, grip).flip;
  }
}

static void
fill_slices (RubixCoordinates *self, const RubixAtlas *atlas)
{
  RubixCube cube = atlas->solved;

  for (guint slice = 0; slice < RUBIX_N_SLICES; slice++) {
    rubix_cube_set_slice_places (&cube, atlas->places[slice]);
    for (guint turn = 0; turn < RUBIX_N_TURNS; turn++)
      self->next_slice[slice][turn] = after_turn (atlas, &cube, turn).slice;
    for (guint grip = 0; grip < RUBIX_SYMMETRIES_PER_AXIS; grip++) {
      const RubixPose seen = in_grip (atlas, &cube, grip);

      self->slice_parts[grip][slice] = (guint32) seen.slice << RUBIX_FLIP_BITS | seen.flip;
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
rubix_coordinates_fill (RubixCoordinates *self)
{
  const RubixAtlas *atlas = rubix_atlas_get ();

  fill_twists (self, atlas);
  fill_flips (self, atlas);
  fill_slices (self, atlas);
  for (guint grip = 0; grip < RUBIX_SYMMETRIES_PER_AXIS; grip++) {
    fill_sets (self->real_sets[grip][0], atlas->real_turns[grip]);
    fill_sets (self->real_sets[grip][1], atlas->real_turns[grip] + RUBIX_N_TURNS / 2);
  }
}
