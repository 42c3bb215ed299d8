#include "scene/animator.h"
#include "support.h"

static void
test_keeps_pace (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);
  g_autoptr (RubixAnimator) animator = rubix_animator_new (rubix_state_get_colors (state));
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  rubix_animator_push (animator, (RubixMove){ 0, 0, 0, 1 }, 0.2);
  rubix_animator_advance (animator, 0.1);
  g_assert_cmpfloat_with_epsilon (rubix_animator_get_scene (animator).angle, G_PI / 4, 1e-9);
  rubix_state_turn (state, (RubixMove){ 0, 0, 0, 1 });
  for (guint i = 0; i < 100; i++) {
    const RubixMove move = test_random_move (puzzle, random);

    rubix_animator_push (animator, move, 0.2);
    rubix_state_turn (state, move);
  }
  rubix_animator_advance (animator, 1.5);
  g_assert_false (rubix_animator_is_moving (animator));
  g_assert_true (rubix_sticker_values_equal (rubix_animator_get_scene (animator).colors,
                                             rubix_state_get_colors (state)));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/animator/keeps-pace", test_keeps_pace);
  return g_test_run ();
}
