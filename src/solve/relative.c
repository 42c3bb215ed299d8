#include "solve/relative.h"

#include "theory/orbits.h"
#include "theory/scheme.h"

gboolean
rubix_puzzle_has_relative_states (const RubixPuzzle *puzzle)
{
  g_autoptr (RubixOrbits) orbits = rubix_orbits_get (puzzle);

  return !rubix_orbits_have_look_alikes (orbits) && rubix_orbits_have_handed_piece (orbits);
}

static RubixPermutation *
identify (const RubixState *state, const RubixScheme *scheme)
{
  g_autoptr (RubixOrbits) orbits = rubix_orbits_get (rubix_state_get_puzzle (state));
  g_autofree guint8 *colors = rubix_state_dup_colors (state);

  return rubix_orbits_identify (orbits, colors, scheme);
}

RubixState *
rubix_state_relate (const RubixState *state, const RubixState *goal)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  const RubixScheme scheme = rubix_scheme_deduce (state);
  g_autoptr (RubixPermutation) now = identify (state, &scheme);
  g_autoptr (RubixPermutation) wanted = identify (goal, &scheme);
  g_autofree guint8 *colors = g_malloc (rubix_puzzle_count_stickers (puzzle));

  if (now == NULL || wanted == NULL)
    return NULL;
  for (guint home = 0; home < now->size; home++)
    colors[now->images[home]] =
        (guint8) rubix_puzzle_get_sticker (puzzle, wanted->images[home])->face;
  return rubix_state_new (puzzle, colors);
}
