#include "scan/congruence.h"
#include "scan/tracing.h"
#include "support.h"

static void
assert_near (RubixNetPoint a, RubixNetPoint b)
{
  g_assert_cmpfloat (hypot (a.x - b.x, a.y - b.y), <, 0.05);
}

/* A face that is seen in perspective is projected onto its corners, and back. */
static void
law_corners_are_met (const RubixPuzzle *puzzle, GRand *random)
{
  const RubixHomography camera = { { { 300, 40, 500 }, { -60, 280, 400 }, { 0.2, 0.1, 1 } } };
  const guint face =
      (guint) g_rand_int_range (random, 0, (gint32) rubix_puzzle_count_faces (puzzle));
  const double radius = rubix_puzzle_get_radius (puzzle);
  const RubixTracing flat = rubix_tracing_of_face (puzzle, face);
  RubixTracing seen = flat;
  RubixHomography homography, inverse;

  for (guint i = 0; i < flat.n_corners; i++)
    seen.corners[i] = rubix_homography_apply (
        &camera, (RubixNetPoint){ flat.corners[i].x / radius, flat.corners[i].y / radius });
  g_assert_true (rubix_tracing_project (&seen, puzzle, &homography));
  inverse = rubix_homography_invert (&homography);
  for (guint i = 0; i < flat.n_corners; i++) {
    assert_near (rubix_homography_apply (&homography, flat.corners[i]), seen.corners[i]);
    assert_near (rubix_homography_apply (&inverse, seen.corners[i]), flat.corners[i]);
  }
}

static void
test_odd_outlines_are_refused (void)
{
  static const RubixTracing outlines[] = {
    { 0, 4, { { 0, 0 }, { 0, 9 }, { 9, 9 }, { 9, 0 } } }, /* counterclockwise */
    { 0, 4, { { 0, 0 }, { 9, 9 }, { 9, 0 }, { 0, 9 } } }, /* crossed */
    { 0, 4, { { 0, 0 }, { 9, 0 }, { 2, 2 }, { 0, 9 } } }, /* dented */
    { 0, 4, { { 0, 0 }, { 0, 0 }, { 9, 9 }, { 0, 9 } } },
    { 0, 3, { { 0, 0 }, { 9, 0 }, { 9, 9 } } },
  };
  g_autoptr (RubixPuzzle) puzzle = test_open ("3x3x3");
  RubixHomography homography;

  for (guint i = 0; i < G_N_ELEMENTS (outlines); i++)
    g_assert_false (rubix_tracing_project (&outlines[i], puzzle, &homography));
}

static void
test_congruences (void)
{
  static const guint quarter_turn[] = { 2, 5, 8, 1, 4, 7, 0, 3, 6 };
  g_autoptr (RubixPuzzle) cube = test_open ("3x3x3"), box = test_open ("2x3x4");
  g_autofree guint *turned = rubix_congruence_find (cube, 0, 2, 1);
  g_autofree guint *upside_down = rubix_congruence_find (box, 0, 3, 2);

  g_assert_cmpint (memcmp (turned, quarter_turn, sizeof quarter_turn), ==, 0);
  g_assert_cmpuint (upside_down[0], ==, 7);
  g_assert_null (rubix_congruence_find (box, 0, 3, 1));
  g_assert_null (rubix_congruence_find (box, 0, 1, 0));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_law ("/tracing/corners", law_corners_are_met);
  test_add ("/tracing/odd-outlines", test_odd_outlines_are_refused);
  test_add ("/tracing/congruences", test_congruences);
  return g_test_run ();
}
