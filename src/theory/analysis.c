#include "theory/analysis.h"

typedef struct {
  RubixAnalysis *analysis;
  const RubixPuzzle *puzzle;
  const RubixPieces *pieces;
  const RubixPermutation *effect;
  guint n_listed; /* in the analysis's cycle_pieces */
} Tracer;

static guint
find_destination (const RubixPuzzle *puzzle, const RubixPermutation *effect, guint piece)
{
  return rubix_puzzle_get_sticker (
             puzzle, effect->images[rubix_puzzle_get_piece (puzzle, piece)->stickers[0]])
      ->piece;
}

static gboolean
is_untouched (const Tracer *tracer, guint index)
{
  const RubixPiece *piece = rubix_puzzle_get_piece (tracer->puzzle, index);

  for (guint i = 0; i < piece->n_stickers; i++)
    if (tracer->effect->images[piece->stickers[i]] != piece->stickers[i])
      return FALSE;
  return TRUE;
}

static void
trace_cycle (Tracer *tracer, RubixOrbitEffect *orbit, guint start, guint8 *seen)
{
  guint *members = &tracer->analysis->cycle_pieces[tracer->n_listed];
  RubixCycle cycle = { .pieces = members };

  for (guint piece = start; !seen[piece];
       piece = find_destination (tracer->puzzle, tracer->effect, piece)) {
    members[cycle.length++] = piece;
    cycle.twist =
        (cycle.twist + rubix_pieces_get_orientation (tracer->pieces, tracer->effect, piece)) %
        orbit->n_orientations;
    seen[piece] = TRUE;
  }
  tracer->n_listed += cycle.length;
  g_array_append_val (orbit->cycles, cycle);
  if (cycle.length % 2 == 0 && orbit->parity != RUBIX_PARITY_UNKNOWN)
    orbit->parity = orbit->parity == RUBIX_PARITY_EVEN ? RUBIX_PARITY_ODD : RUBIX_PARITY_EVEN;
}

static void
clear_orbit (gpointer data)
{
  RubixOrbitEffect *orbit = data;

  g_array_unref (orbit->cycles);
  g_array_unref (orbit->untouched);
}

static void
add_orbit (const Tracer *tracer, guint first_piece)
{
  const gboolean unknown =
      !tracer->analysis->has_metrics && rubix_pieces_has_look_alike (tracer->pieces, first_piece);
  const RubixOrbitEffect orbit = {
    .first_piece = first_piece,
    .n_orientations = rubix_pieces_count_orientations (tracer->pieces, first_piece),
    .parity = unknown ? RUBIX_PARITY_UNKNOWN : RUBIX_PARITY_EVEN,
    .cycles = g_array_new (FALSE, FALSE, sizeof (RubixCycle)),
    .untouched = g_array_new (FALSE, FALSE, sizeof (guint)),
  };

  g_array_append_val (tracer->analysis->orbits, orbit);
}

static int
compare_orbits (gconstpointer a, gconstpointer b, gpointer puzzle)
{
  return (int) rubix_puzzle_get_piece (puzzle, ((const RubixOrbitEffect *) b)->first_piece)
             ->n_stickers -
         (int) rubix_puzzle_get_piece (puzzle, ((const RubixOrbitEffect *) a)->first_piece)
             ->n_stickers;
}

static void
trace_orbits (Tracer *tracer)
{
  const guint n_pieces = rubix_puzzle_count_pieces (tracer->puzzle);
  GArray *orbits = tracer->analysis->orbits;
  g_autofree guint *indices = g_new0 (guint, n_pieces); /* of each orbit, by its first piece */
  g_autofree guint8 *seen = g_malloc0 (n_pieces);

  for (guint piece = 0; piece < n_pieces; piece++) {
    const guint first = rubix_puzzle_get_piece (tracer->puzzle, piece)->orbit;
    RubixOrbitEffect *orbit;

    if (first == piece) {
      indices[piece] = orbits->len;
      add_orbit (tracer, piece);
    }
    orbit = &g_array_index (orbits, RubixOrbitEffect, indices[first]);
    if (is_untouched (tracer, piece))
      g_array_append_val (orbit->untouched, piece);
    else if (!seen[piece])
      trace_cycle (tracer, orbit, piece, seen);
    tracer->analysis->guessed |= orbit->parity == RUBIX_PARITY_UNKNOWN && orbit->cycles->len > 0;
  }
  g_array_sort_with_data (orbits, compare_orbits, (gpointer) tracer->puzzle);
}

/* @effect gives the cycles, and @as_held the places. They differ if the centers have moved. */
static RubixAnalysis *
analyze (const RubixState *state, const RubixPieces *pieces, const RubixPermutation *effect,
         const RubixPermutation *as_held, const RubixAlgorithm *moves)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  const guint n_pieces = rubix_puzzle_count_pieces (puzzle);
  RubixAnalysis *self = g_new (RubixAnalysis, 1);

  *self = (RubixAnalysis){
    .state = rubix_state_copy (state),
    .has_metrics = moves != NULL,
    .metrics = moves != NULL ? rubix_algorithm_measure (moves, puzzle) : (RubixMetrics){ 0 },
    .order = rubix_permutation_get_color_order (effect, puzzle),
    .orbits = g_array_new (FALSE, FALSE, sizeof (RubixOrbitEffect)),
    .occupants = g_new (guint, n_pieces),
    .orientations = g_new (guint8, n_pieces),
    .cycle_pieces = g_new (guint, n_pieces),
  };
  g_array_set_clear_func (self->orbits, clear_orbit);
  trace_orbits (&(Tracer){ self, puzzle, pieces, effect });
  for (guint piece = 0; piece < n_pieces; piece++) {
    const guint place = find_destination (puzzle, as_held, piece);

    self->occupants[place] = piece;
    self->orientations[place] = (guint8) rubix_pieces_get_orientation (pieces, as_held, piece);
  }
  return self;
}

RubixAnalysis *
rubix_analysis_new_for_moves (const RubixPuzzle *puzzle, const RubixAlgorithm *moves)
{
  g_autoptr (RubixPieces) pieces = rubix_pieces_new (puzzle);
  g_autoptr (RubixPermutation) effect = rubix_permutation_new_effect (puzzle, moves);
  g_autofree guint8 *colors = g_malloc (effect->size);
  g_autoptr (RubixPermutation) as_held = NULL;
  g_autoptr (RubixState) state = NULL;
  gboolean regripped = FALSE;

  for (guint sticker = 0; sticker < effect->size; sticker++)
    colors[effect->images[sticker]] = (guint8) rubix_puzzle_get_sticker (puzzle, sticker)->face;
  state = rubix_state_new (puzzle, colors);
  as_held = rubix_pieces_identify (pieces, state, &regripped, NULL);
  return analyze (state, pieces, effect, as_held != NULL && regripped ? as_held : effect, moves);
}

RubixAnalysis *
rubix_analysis_new_for_state (const RubixState *state, GError **error)
{
  g_autoptr (RubixPieces) pieces = rubix_pieces_new (rubix_state_get_puzzle (state));
  gboolean regripped;
  g_autoptr (RubixPermutation) effect = rubix_pieces_identify (pieces, state, &regripped, error);

  return effect != NULL ? analyze (state, pieces, effect, effect, NULL) : NULL;
}

void
rubix_analysis_free (RubixAnalysis *self)
{
  rubix_state_free (self->state);
  g_array_unref (self->orbits);
  g_free (self->order);
  g_free (self->occupants);
  g_free (self->orientations);
  g_free (self->cycle_pieces);
  g_free (self);
}
