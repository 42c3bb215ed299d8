/* The endings of phase 1 are listed backward from its goal: a pose has one of n + 1 turns if a
 * turn takes it to a pose with one of n turns that begins on another face. */

#include "solve/two-phase/phase1.h"

#define SLOTS_BETWEEN_POLLS 65536

typedef struct {
  const RubixTables *layout;
  const RubixCoordinates *coordinates;
  guint64 *words;
} Builder;

/* A symmetric twist is the first of its class in several grips. Each gives a key of its own, and a
 * search may come by any of them. */
static void
add_pose (const Builder *builder, guint length, RubixPose pose, guint turn)
{
  const RubixTables *layout = builder->layout;

  for (guint grips = builder->coordinates->twist_grips[pose.twist]; grips != 0;
       grips &= grips - 1) {
    const guint grip = (guint) __builtin_ctz (grips);
    const guint32 key = rubix_coordinates_get_key_in (builder->coordinates, pose, grip);

    if (length < layout->phase1_horizon)
      rubix_signposts_add (&layout->signposts[length], builder->words, key,
                           layout->atlas->seen_turns[grip][turn]);
    if (length + 1 >= layout->phase1_horizon)
      rubix_filter_add (&layout->phase1_filters[length], builder->words, rubix_hash (key));
  }
}

/* Adds the poses from which one of @turns leads to @pose. */
static void
add_sources (const Builder *builder, guint length, RubixPose pose, RubixTurnSet turns)
{
  while (turns != 0) {
    const guint turn = rubix_turn_set_take (&turns);

    add_pose (builder, length,
              rubix_coordinates_turn (builder->coordinates, pose, rubix_turn_invert (turn)), turn);
  }
}

/* The turns that can come before at least one of @turns, which must not be empty. */
static RubixTurnSet
get_leaders (RubixTurnSet turns)
{
  const RubixTurnSet face = 7U << (guint) __builtin_ctz (turns) / 3 * 3;

  return (turns & ~face) != 0 ? RUBIX_ALL_TURNS : RUBIX_ALL_TURNS & ~face;
}

gboolean
rubix_phase1_fill (const RubixTables *layout, guint8 *bytes, GCancellable *cancellable,
                   GError **error)
{
  guint64 *words = (guint64 *) bytes;
  const Builder builder = { layout, (const RubixCoordinates *) bytes, words };

  add_sources (&builder, 1, rubix_pose_of (layout->atlas, &layout->atlas->solved),
               RUBIX_ALL_TURNS & ~RUBIX_PHASE2_TURNS);
  for (guint length = 1; length < layout->phase1_horizon; length++) {
    const RubixSignposts *signposts = &layout->signposts[length];

    for (gsize i = 0; i < signposts->n_slots; i++) {
      const guint64 slot = builder.words[signposts->first_word + i];

      if (i % SLOTS_BETWEEN_POLLS == 0 && g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      if (slot != 0)
        add_sources (&builder, length + 1,
                     rubix_coordinates_read_key (builder.coordinates, (guint32) (slot >> 32)),
                     get_leaders ((RubixTurnSet) slot));
    }
  }
  return TRUE;
}
