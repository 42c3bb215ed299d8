#include "support.h"
#include "theory/grips.h"

/* A grip's rotations take each face where it says, and one more rotation leads to another grip. */
static void
law_grips (const RubixPuzzle *puzzle, GRand *random)
{
  g_autoptr (GArray) grips = rubix_grips_list (puzzle);
  g_autoptr (RubixState) solved = rubix_state_new_solved (puzzle);
  g_autoptr (GPtrArray) held = rubix_grips_hold (solved);
  RubixMove rotation = test_random_move (puzzle, random);

  rotation.first = 0;
  rotation.last = (guint8) (rubix_puzzle_get_axis (puzzle, rotation.axis)->n_layers - 1);
  for (guint i = 0; i < grips->len; i++) {
    const RubixGrip *grip = &g_array_index (grips, RubixGrip, i);
    g_autoptr (RubixState) state = rubix_state_copy (held->pdata[i]);

    for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++) {
      const guint sticker = rubix_puzzle_get_face (puzzle, grip->faces.faces[face])->first_sticker;

      g_assert_cmpuint (rubix_state_get_color (state, sticker), ==, face);
    }
    rubix_state_turn (state, rotation);
    g_assert_true (
        g_ptr_array_find_with_equal_func (held, state, (GEqualFunc) rubix_state_equal, NULL));
  }
}

/* The symmetries are a group, twice as large as the grips, with the identity first. */
static void
law_symmetries (const RubixPuzzle *puzzle, GRand *random)
{
  const RubixScheme usual = rubix_scheme_get_usual ();
  g_autoptr (GArray) grips = rubix_grips_list (puzzle);
  g_autoptr (GArray) symmetries = rubix_symmetries_list (puzzle, TRUE);
  const RubixScheme *all = &g_array_index (symmetries, RubixScheme, 0);
  const RubixScheme *other = &all[g_rand_int_range (random, 0, (int) symmetries->len)];

  g_assert_cmpuint (symmetries->len / 2, ==, grips->len);
  g_assert_cmpint (memcmp (all, &usual, sizeof usual), ==, 0);
  for (guint i = 0; i < symmetries->len; i++) {
    const RubixScheme product = rubix_scheme_transform (&all[i], other);
    guint n_equal = 0;

    for (guint j = 0; j < symmetries->len; j++)
      n_equal += memcmp (&all[j], &product, sizeof product) == 0;
    g_assert_cmpuint (n_equal, ==, 1);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_law ("/grips/rotations", law_grips);
  test_add_law ("/grips/symmetries", law_symmetries);
  return g_test_run ();
}
