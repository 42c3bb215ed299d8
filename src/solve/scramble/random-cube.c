/* Each way for a piece to lie in a place is the work of equally many rotations of the whole cube.
 * So a random rotation, drawn again if its place is taken, is a fair way to put a piece back. */

#include "solve/scramble/random-cube.h"

#include "engine/shapes/cuboid/cuboid.h"
#include "theory/grips.h"
#include "theory/permutation.h"

/* The faces that each rotation brings to the top and the front. A seed's scrambles depend on their
 * order. */
static const char tops_and_fronts[] = "URUBULUFFRFUFLFDDRDFDLDBBRBDBLBULULBLDLFRDRBRURF";

static GPtrArray *
list_rotations (const RubixPuzzle *puzzle)
{
  g_autoptr (GArray) grips = rubix_grips_list (puzzle);
  GPtrArray *rotations = g_ptr_array_new_with_free_func (g_free);

  for (const char *pair = tops_and_fronts; *pair != '\0'; pair += 2) {
    const RubixGrip *grip = &g_array_index (grips, RubixGrip, 0);

    while (grip->faces.faces[rubix_cuboid_find_face (pair[0])] != RUBIX_CUBOID_U ||
           grip->faces.faces[rubix_cuboid_find_face (pair[1])] != RUBIX_CUBOID_F)
      grip++;
    g_ptr_array_add (rotations, rubix_permutation_new_effect (puzzle, grip->rotations));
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
