#include "support.h"
#include "theory/group.h"
#include "theory/number.h"

static void
assert_order (const char *name, const char *text, const char *wanted)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (GPtrArray) generators = rubix_algorithm_parse_list (puzzle, text, NULL, NULL);
  g_autofree char *order = rubix_group_get_order (puzzle, generators, NULL);

  g_assert_cmpstr (order, ==, wanted);
}

static void
test_vectors (void)
{
  g_autoptr (GPtrArray) rows = test_read_table ("subgroups.tsv");

  for (guint i = 0; i < rows->len; i++) {
    char **row = g_ptr_array_index (rows, i);

    assert_order (row[0], row[1], row[2]);
  }
}

static void
test_lists (void)
{
  assert_order ("3", "", "1");
  assert_order ("3", "<x, y>", "24");
  assert_order ("3", "[R, U]", "6");
  assert_order ("3", "R U // a, b", "105");
  assert_order ("128", "R, 64R", "16");
}

/* With every piece distinct, a 4×4×4 has 8! × 3⁷ × 24! × 24! / 2 positions. */
static void
test_whole_4x4x4 (void)
{
  g_autoptr (RubixNumber) order = rubix_number_new ();
  g_autofree char *text = NULL;

  rubix_number_multiply (order, 40320 / 2 * 2187);
  for (guint i = 0; i < 48; i++)
    rubix_number_multiply (order, i % 24 + 1);
  text = rubix_number_to_text (order);
  g_assert_cmpstr (text, ==, "16972688908618238933770849245964147960401887232000000000");
  assert_order ("4", "R,L,U,D,F,B,2R,2U,2F", text);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/group/vectors", test_vectors);
  test_add ("/group/lists", test_lists);
  test_add ("/group/4x4x4", test_whole_4x4x4);
  return g_test_run ();
}
