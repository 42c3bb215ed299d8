#include "engine/shapes/polyhedron/description.h"
#include "support.h"

static guint
count_entries (const char *name)
{
  guint count = 0;

  for (const RubixCatalogEntry *entry = rubix_catalog_list_all (); entry->name != NULL; entry++)
    count += g_str_equal (entry->name, name);
  return count;
}

static void
test_entries_open (void)
{
  for (const RubixCatalogEntry *entry = rubix_catalog_list_all (); entry->name != NULL; entry++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (entry->name);

    g_assert_cmpstr (rubix_puzzle_get_name (puzzle), ==, entry->name);
    g_assert_cmpstr (rubix_puzzle_get_title (puzzle), ==, entry->title);
  }
}

static void
test_listed_once (void)
{
  for (const RubixNamedPuzzle *named = rubix_named_puzzles; named->name != NULL; named++)
    g_assert_cmpuint (count_entries (named->name), ==, 1);
  for (const char *const *name = rubix_catalog_list (); *name != NULL; name++)
    g_assert_cmpuint (count_entries (*name), ==, 1);
}

static void
test_groups (void)
{
  static const guint n_faces[RUBIX_N_CATALOG_GROUPS] = {
    [RUBIX_CATALOG_CUBES] = 6,       [RUBIX_CATALOG_PYRAMIDS] = 4, [RUBIX_CATALOG_DODECAHEDRA] = 12,
    [RUBIX_CATALOG_OTHER_CUBES] = 6, [RUBIX_CATALOG_CUBOIDS] = 6,  [RUBIX_CATALOG_OCTAHEDRA] = 8,
    [RUBIX_CATALOG_ICOSAHEDRA] = 20,
  };
  const RubixCatalogEntry *entry = rubix_catalog_list_all ();

  for (guint group = 0; group < RUBIX_N_CATALOG_GROUPS; group++) {
    g_assert_cmpuint (entry->group, ==, group);
    for (; entry->name != NULL && entry->group == group; entry++) {
      g_autoptr (RubixPuzzle) puzzle = test_open (entry->name);

      g_assert_cmpuint (rubix_puzzle_count_faces (puzzle), ==, n_faces[group]);
    }
  }
  g_assert_null (entry->name);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/catalog/entries-open", test_entries_open);
  test_add ("/catalog/listed-once", test_listed_once);
  test_add ("/catalog/groups", test_groups);
  return g_test_run ();
}
