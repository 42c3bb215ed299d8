#include "support.h"
#include "targets.h"

static void
replay_cases (gconstpointer data)
{
  const FuzzTarget *target = data;
  g_autofree char *folder =
      g_test_build_filename (G_TEST_DIST, "fuzz", "cases", target->name, NULL);
  g_autoptr (GDir) cases = g_dir_open (folder, 0, NULL);
  guint n_cases = 0;

  for (const char *name; (name = g_dir_read_name (cases)) != NULL; n_cases++) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    g_autofree char *bytes = NULL;
    gsize size = 0;

    g_test_message ("%s", name);
    g_assert_true (g_file_get_contents (path, &bytes, &size, NULL));
    target->run (bytes, size);
  }
  g_assert_cmpuint (n_cases, >, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (const FuzzTarget *target = fuzz_targets; target->name != NULL; target++) {
    g_autofree char *path = g_strconcat ("/fuzz-cases/", target->name, NULL);

    test_add_with_data (path, target, replay_cases);
  }
  return g_test_run ();
}
