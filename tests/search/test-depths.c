#include "search/depths.h"
#include "support.h"

static char *
count (const char *name, const char *moves, GError **error)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (GPtrArray) generators = rubix_algorithm_parse_list (puzzle, moves, NULL, NULL);
  g_autoptr (GArray) counts =
      rubix_count_depths (puzzle, generators, &(RubixRequest){ NULL }, error);
  GString *text = g_string_new (NULL);

  for (guint i = 0; counts != NULL && i < counts->len; i++)
    g_string_append_printf (text, "%s%" G_GUINT64_FORMAT, i > 0 ? " " : "",
                            g_array_index (counts, guint64, i));
  return g_string_free (text, FALSE);
}

static void
test_published (void)
{
  static const char *const rows[][3] = {
    { "3", "R R'", "1" },
    { "1x2x3", "U2,F2,B2", "1 3 5 8 13 13 5" },
    { "1x3x3", "U2,D2,F2,B2", "1 4 10 24 53 64 31 4 1" },
    { "2x3x2", "U,D,R2,F2",
      "1 8 35 157 678 2527 7442 17088 31568 44704 47216 49792 29024 11104 576" },
    { "2", "R,U,F", "1 9 54 321 1847 9992 50136 227536 870072 1887748 623800 2644" },
    { "3", "R2,L2,U2,D2,F2,B2",
      "1 6 27 120 519 1932 6484 20310 55034 113892 178495 179196 89728 16176 1488 144" },
    { "3", "R,U",
      "1 6 18 54 162 486 1457 4360 13016 38482 113094 328920 942351 2616973 6774848 15105592 "
      "24231019 19421274 3843568 47465 54" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autofree char *counts = count (rows[i][0], rows[i][1], NULL);

    g_assert_cmpstr (counts, ==, rows[i][2]);
  }
}

/* A breadth-first search of the colors, for generators that are half turns. */
static char *
count_plainly (const char *name, const char *moves)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (GPtrArray) generators = rubix_algorithm_parse_list (puzzle, moves, NULL, NULL);
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_state_free);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GString *text = g_string_new (NULL);

  g_ptr_array_add (states, rubix_state_new_solved (puzzle));
  g_hash_table_add (seen, rubix_state_to_text (states->pdata[0], NULL));
  for (guint start = 0, end = 1; start < end; start = end, end = states->len) {
    g_string_append_printf (text, "%s%u", start > 0 ? " " : "", end - start);
    for (guint i = start * generators->len; i < end * generators->len; i++) {
      g_autoptr (RubixState) next = rubix_state_copy (states->pdata[i / generators->len]);

      rubix_algorithm_apply (generators->pdata[i % generators->len], next);
      if (g_hash_table_add (seen, rubix_state_to_text (next, NULL)))
        g_ptr_array_add (states, g_steal_pointer (&next));
    }
  }
  return g_string_free (text, FALSE);
}

static void
test_look_alikes (void)
{
  static const char *const rows[][2] = {
    { "4", "2R2,U2,Rw2" },
    { "1x4x4", "U2,Uw2,D2,F2,Fw2" },
    { "5", "2R2,2U2,2F2" },
    { "2", "x2,y2,R2" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autofree char *counts = count (rows[i][0], rows[i][1], NULL);
    g_autofree char *expected = count_plainly (rows[i][0], rows[i][1]);

    g_assert_cmpstr (counts, ==, expected);
  }
}

static void
test_too_large (void)
{
  static const char *const rows[][2] = { { "3", "R,U,F" }, { "5", "R,U,F,Rw,Uw,Fw" } };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    GError *error = NULL;

    g_free (count (rows[i][0], rows[i][1], &error));
    test_assert_refusal (&error, "limit", "too many positions");
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/depths/published", test_published);
  test_add ("/depths/look-alikes", test_look_alikes);
  test_add ("/depths/too-large", test_too_large);
  return g_test_run ();
}
