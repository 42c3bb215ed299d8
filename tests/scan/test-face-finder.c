/* Pictures that show no cube. Photos of cubes are drawn by tests/ui/cube_pictures.py. */

#include "scan/finder.h"
#include "support.h"

/* Squares of @grain pixels in random colors, or with a @grain of 0 all black. */
static RubixPicture *
draw_noise (guint width, guint height, guint grain)
{
  const gsize stride = (gsize) 3 * width;
  guint8 *pixels = g_malloc0 (stride * height);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, stride * height);

  for (gsize i = 0; i < stride * height && grain > 0; i++) {
    const guint32 square = (guint32) (i / stride / grain * width + i % stride / 3 / grain);
    const guint32 seed = (3 * square + (guint32) (i % 3)) * 2654435761U;

    pixels[i] = (guint8) ((seed ^ seed >> 15) * 2246822519U >> 24);
  }
  return rubix_picture_new (bytes, width, height, stride);
}

static void
test_nothing_is_found (void)
{
  static const guint pictures[][3] = { { 1, 1, 1 },     { 2000, 1, 1 },  { 2, 1500, 3 },
                                       { 320, 240, 0 }, { 320, 240, 1 }, { 320, 240, 4 } };
  g_autoptr (RubixPuzzle) puzzle = test_open ("3x3x3");

  for (guint i = 0; i < G_N_ELEMENTS (pictures); i++) {
    g_autoptr (RubixPicture) picture = draw_noise (pictures[i][0], pictures[i][1], pictures[i][2]);
    g_autoptr (GError) error = NULL;
    RubixTracing tracing;

    g_assert_false (
        rubix_find_face (picture, puzzle, RUBIX_FIND_THOROUGHLY, &tracing, NULL, &error));
    test_assert_refusal (&error, "scan", "No face");
  }
}

/* Every part of a large grid looks like a face, but for the cells around it. */
static void
test_part_of_a_grid_is_no_face (void)
{
  g_autoptr (RubixPuzzle) small = test_open ("3x3x3");
  g_autoptr (RubixPicture) picture = draw_noise (240, 240, 40);
  g_autoptr (GError) error = NULL;
  RubixTracing tracing;

  g_assert_false (rubix_find_face (picture, small, RUBIX_FIND_THOROUGHLY, &tracing, NULL, &error));
  test_assert_refusal (&error, "scan", "3×3×3");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/finder/nothing", test_nothing_is_found);
  test_add ("/finder/part-of-a-grid", test_part_of_a_grid_is_no_face);
  return g_test_run ();
}
