#include "search/problem.h"

static GArray *
list_checked (const RubixGenerators *generators, const GArray *patterns)
{
  const guint n_stickers = rubix_puzzle_count_stickers (generators->puzzle);
  GArray *checked = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint sticker = 0; sticker < n_stickers; sticker++) {
    RubixFaceSet always = RUBIX_ANY_FACE;

    for (guint i = sticker; i < patterns->len; i += n_stickers)
      always &= g_array_index (patterns, RubixFaceSet, i);
    if (always != RUBIX_ANY_FACE && rubix_generators_move_sticker (generators, sticker))
      g_array_append_val (checked, sticker);
  }
  return checked;
}

RubixProblem *
rubix_problem_new (const RubixGenerators *generators, GArray *patterns, gssize *room)
{
  RubixProjection *projection = rubix_projection_new (generators, patterns);
  RubixProblem *self;

  if (projection == NULL)
    return NULL;
  self = g_atomic_rc_box_new (RubixProblem);
  *self = (RubixProblem){
    .generators = generators,
    .patterns = g_array_ref (patterns),
    .checked = list_checked (generators, patterns),
    .projection = projection,
    .pruning = rubix_pruning_new (projection, room),
    .reachability = rubix_reachability_new (generators, patterns),
    .room = room,
  };
  g_atomic_pointer_add (room, -(gssize) rubix_projection_count_bytes (projection));
  return self;
}

RubixProblem *
rubix_problem_ref (RubixProblem *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  RubixProblem *self = data;

  g_atomic_pointer_add (self->room, (gssize) rubix_projection_count_bytes (self->projection));
  rubix_reachability_free (self->reachability);
  rubix_pruning_free (self->pruning);
  rubix_projection_free (self->projection);
  g_array_unref (self->checked);
  g_array_unref (self->patterns);
}

void
rubix_problem_unref (RubixProblem *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

/* Each sticker is followed back to where it started, so the first misfit ends the test. */
static gboolean
fits (const RubixProblem *self, const RubixFaceSet *pattern, const guint8 *faces,
      const guint16 *path, guint n_moves)
{
  const RubixPower *powers = self->generators->powers;

  for (guint i = 0; i < self->checked->len; i++) {
    const guint sticker = g_array_index (self->checked, guint, i);
    guint origin = sticker;

    for (guint move = n_moves; move-- > 0;)
      origin = powers[powers[path[move]].inverse].effect->images[origin];
    if ((pattern[sticker] >> faces[origin] & 1) == 0)
      return FALSE;
  }
  return TRUE;
}

gboolean
rubix_problem_is_solved_by (const RubixProblem *self, const guint8 *faces, const guint16 *path,
                            guint n_moves)
{
  const guint n_stickers = rubix_puzzle_count_stickers (self->generators->puzzle);

  for (guint i = 0; i < self->patterns->len; i += n_stickers)
    if (fits (self, &g_array_index (self->patterns, RubixFaceSet, i), faces, path, n_moves))
      return TRUE;
  return FALSE;
}
