/* Each way for a piece to lie in a place is the work of equally many rotations of the whole cube.
 * So a random rotation, drawn again if its place is taken, is a fair way to put a piece back. */

#include "solve/scramble/random-cube.h"

#include "theory/permutation.h"

/* Any of the six faces comes to the top, and then any of four to the front. */
static GPtrArray *
list_rotations (const RubixPuzzle *puzzle)
{
  static const struct {
    guint8 axis;
    gint8 amount;
  } tilts[] = { { 0, 0 }, { 0, 1 }, { 0, 2 }, { 0, -1 }, { 2, 1 }, { 2, -1 } };
  const guint8 last = (guint8) (rubix_puzzle_count_most_layers (puzzle) - 1);
  GPtrArray *rotations = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < G_N_ELEMENTS (tilts); i++) {
    g_autoptr (RubixAlgorithm) moves = rubix_algorithm_new ();

    rubix_algorithm_append (moves, (RubixMove){ tilts[i].axis, 0, last, tilts[i].amount });
    for (guint quarter = 0; quarter < 4; quarter++) {
      rubix_algorithm_append (moves, (RubixMove){ 1, 0, last, 1 });
      g_ptr_array_add (rotations, rubix_permutation_new_effect (puzzle, moves));
    }
  }
  return rotations;
}

static RubixState *
assemble (const RubixPuzzle *puzzle, const GPtrArray *rotations, GRand *random)
{
  const guint n_stickers = rubix_puzzle_count_stickers (puzzle);
  g_autofree guint8 *colors = g_malloc0 (n_stickers);
  g_autofree gboolean *taken = g_new0 (gboolean, n_stickers);

  for (guint index = 0; index < rubix_puzzle_count_pieces (puzzle); index++) {
    const RubixPiece *piece = rubix_puzzle_get_piece (puzzle, index);
    const gboolean fixed = rubix_puzzle_is_middle (puzzle, piece->stickers[0]);
    const RubixPermutation *rotation;

    do
      rotation = g_ptr_array_index (rotations, g_rand_int_range (random, 0, (int) rotations->len));
    while (!fixed && taken[rotation->images[piece->stickers[0]]]);
    for (const guint *from = piece->stickers; from < piece->stickers + piece->n_stickers; from++) {
      const guint to = fixed ? *from : rotation->images[*from];

      colors[to] = (guint8) rubix_puzzle_get_sticker (puzzle, *from)->face;
      taken[to] = TRUE;
    }
  }
  return rubix_state_new (puzzle, colors);
}

RubixState *
rubix_random_cube_new (const RubixPuzzle *puzzle, GRand *random)
{
  g_autoptr (GPtrArray) rotations = list_rotations (puzzle);

  for (;;) {
    g_autoptr (RubixState) state = assemble (puzzle, rotations, random);

    if (rubix_state_check_solvable (state, NULL))
      return g_steal_pointer (&state);
  }
}
