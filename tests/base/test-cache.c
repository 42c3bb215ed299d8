/* A process keeps a table for good, so most cases start this program again as "--get SIZE VERSION
 * MISHAP", which prints whether the table was built or loaded. */

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <utime.h>

#include "base/cache-folder.h"
#include "base/cache.h"
#include "support.h"

/* More than one chunk of the file, and not a whole number of words. */
#define SIZE "5000003"

static const char *program;
static gint n_builds;

static guint8
byte_at (gsize index)
{
  return (guint8) (index % 251);
}

typedef struct {
  gsize size;
  void (*meanwhile) (GCancellable *cancellable); /* optional; called before the build ends */
} Order;

static gboolean
build (guint8 *bytes, gconstpointer data, GCancellable *cancellable, GError **error)
{
  const Order *order = data;

  g_atomic_int_inc (&n_builds);
  for (gsize i = 0; i < order->size; i++)
    bytes[i] += byte_at (i);
  if (order->meanwhile != NULL)
    order->meanwhile (cancellable);
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

static void
assert_table (const guint8 *bytes, gsize size)
{
  gsize n_right = 0;

  g_assert_nonnull (bytes);
  g_assert_cmpuint ((guintptr) bytes % 64, ==, 0);
  while (n_right < size && bytes[n_right] == byte_at (n_right))
    n_right++;
  g_assert_cmpuint (n_right, ==, size);
}

static void
limit_files (rlim_t size)
{
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ size, size }));
}

static void
die_cb (GCancellable *cancellable)
{
  (void) raise (SIGKILL);
}

static int
run_child (char **argv)
{
  const RubixTableRecipe recipe = { "table", (guint) g_ascii_strtoull (argv[3], NULL, 10),
                                    g_ascii_strtoull (argv[2], NULL, 10), build };
  const Order order = { recipe.size, g_str_equal (argv[4], "kill") ? die_cb : NULL };

  if (g_str_equal (argv[4], "quota"))
    limit_files (4096);
  assert_table (rubix_cache_get (&recipe, &order, NULL, NULL), recipe.size);
  g_print ("%s", n_builds > 0 ? "built" : "loaded");
  return 0;
}

static char *
in_cache (const char *name)
{
  return g_build_filename (g_get_user_cache_dir (), "rubix", name, NULL);
}

static GSubprocess *
start (const char *size, const char *version, const char *mishap)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE);

  g_subprocess_launcher_setenv (launcher, "XDG_CACHE_HOME", g_get_user_cache_dir (), TRUE);
  return g_subprocess_launcher_spawn (launcher, NULL, program, "--get", size, version, mishap,
                                      NULL);
}

/* Frees @child. With no @expected, either outcome will do. */
static void
assert_outcome (GSubprocess *child, const char *expected)
{
  g_autofree char *output = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (child, NULL, NULL, &output, NULL, NULL));
  g_assert_true (g_subprocess_get_successful (child));
  if (expected != NULL)
    g_assert_cmpstr (output, ==, expected);
  g_object_unref (child);
}

static void
assert_get (const char *expected)
{
  assert_outcome (start (SIZE, "1", ""), expected);
}

static guint
count_files (void)
{
  g_autofree char *folder = in_cache (NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint n = 0;

  while (dir != NULL && g_dir_read_name (dir) != NULL)
    n++;
  return n;
}

static void
write_file (const char *name, const char *contents, gsize length)
{
  g_autofree char *path = in_cache (name);

  g_assert_true (g_file_set_contents (path, contents, (gssize) length, NULL));
}

static void
test_reuse (void)
{
  assert_get ("built");
  assert_get ("loaded");
  g_assert_true (rubix_cache_contains (&(RubixTableRecipe){ "table", 1, 5000003 }));
  g_assert_false (rubix_cache_contains (&(RubixTableRecipe){ "table", 2, 5000003 }));
  assert_outcome (start (SIZE, "2", ""), "built");
  assert_outcome (start ("10", "2", ""), "built");
  assert_outcome (start ("10", "2", ""), "loaded");
  g_assert_cmpuint (count_files (), ==, 1);
}

static void
test_damage (void)
{
  static const gsize places[] = { 0, 4194303, 4194304, 5000002, 5000003, 5000034 };
  g_autofree char *path = in_cache ("table");
  g_autofree char *contents = NULL;
  gsize length;

  assert_get ("built");
  g_assert_true (g_file_get_contents (path, &contents, &length, NULL));
  for (guint i = 0; i < G_N_ELEMENTS (places); i++) {
    contents[places[i]] ^= 0x10;
    write_file ("table", contents, length);
    contents[places[i]] ^= 0x10;
    assert_get ("built");
  }
  write_file ("table", contents, length - 1);
  assert_get ("built");
  write_file ("table", "", 0);
  assert_get ("built");
  assert_get ("loaded");
  g_assert_cmpuint (count_files (), ==, 1);
}

/* A solver that can do without a table must not be led into building it. */
static void
test_loading_notices_damage (void)
{
  static const guint8 bytes[1000];
  static const RubixTableRecipe whole = { "fto-8", 1, sizeof bytes };
  static const RubixTableRecipe damaged = { "fto-9", 1, sizeof bytes };
  g_autofree char *path = in_cache (damaged.name);
  g_autofree char *contents = NULL;
  gsize length;

  g_assert_true (rubix_cache_file_save (&whole, bytes, NULL, NULL));
  g_assert_true (rubix_cache_file_save (&damaged, bytes, NULL, NULL));
  g_assert_true (g_file_get_contents (path, &contents, &length, NULL));
  contents[500] = 1;
  write_file (damaged.name, contents, length);
  g_assert_true (rubix_cache_load (&whole));
  g_assert_false (rubix_cache_load (&damaged));
  g_assert_cmpuint (rubix_cache_measure_missing (&whole), ==, 0);
  g_assert_cmpuint (rubix_cache_measure_missing (&damaged), ==, sizeof bytes);
}

static void
test_processes (void)
{
  GSubprocess *children[4];

  for (guint i = 0; i < G_N_ELEMENTS (children); i++)
    children[i] = start (SIZE, "1", "");
  for (guint i = 0; i < G_N_ELEMENTS (children); i++)
    assert_outcome (children[i], NULL);
  assert_get ("loaded");
  g_assert_cmpuint (count_files (), ==, 1);
}

static void
test_kill (void)
{
  g_autoptr (GSubprocess) child = start (SIZE, "1", "kill");
  g_autofree char *folder = in_cache (NULL);
  g_autofree char *old = in_cache ("3x3x3-optimal-320.part-00000000");
  g_autofree char *fresh = in_cache ("4x4x4.part-00000000");

  g_assert_false (g_subprocess_wait_check (child, NULL, NULL));
  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  write_file ("table.part-00000000", "half", 4);
  write_file ("3x3x3-optimal-320.part-00000000", "half", 4);
  write_file ("4x4x4.part-00000000", "half", 4);
  g_assert_no_errno (g_utime (old, &(struct utimbuf){ 0 }));
  assert_get ("built");
  g_assert_cmpuint (count_files (), ==, 2);
  g_assert_true (g_file_test (fresh, G_FILE_TEST_EXISTS));
}

static void
test_other_files_stay (void)
{
  static const char *const names[] = {
    "thesis.part-1.docx",      "film.part-00000001", "table.part-notes",
    "table.part-00000001.txt", "4x4x4.part-2",       "table",
    "my-4x4x4.part-00000001",
  };
  g_autofree char *folder = in_cache (NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *path = in_cache (names[i]);

    write_file (names[i], "mine", 4);
    g_assert_no_errno (g_utime (path, &(struct utimbuf){ 0 }));
  }
  assert_get ("built");
  assert_get ("loaded");
  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *path = in_cache (names[i]);
    g_autofree char *contents = NULL;

    g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
    g_assert_cmpstr (contents, ==, "mine");
  }
}

static void
test_nowhere_to_write (void)
{
  g_autofree char *folder = in_cache (NULL);

  assert_outcome (start (SIZE, "1", "quota"), "built");
  g_assert_cmpuint (count_files (), ==, 0);

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_cache_dir (), 0700));
  g_assert_true (g_file_set_contents (folder, "a file in the folder's place", -1, NULL));
  assert_get ("built");
  assert_get ("built");
}

static void
test_chosen_folder (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "tables", NULL);
  g_autofree char *path = g_build_filename (folder, "table", NULL);

  g_setenv ("RUBIX_CACHE", folder, TRUE);
  assert_get ("built");
  assert_get ("loaded");
  g_unsetenv ("RUBIX_CACHE");
  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));
  g_assert_cmpuint (count_files (), ==, 0);
}

static void
test_no_memory (void)
{
  GError *error = NULL;

  g_assert_null (
      rubix_cache_get (&(RubixTableRecipe){ "vast", 1, G_MAXSIZE - 1, build }, NULL, NULL, &error));
  test_assert_refusal (&error, "limit", "not enough memory");
}

static const RubixTableRecipe shared = { "shared", 1, 1000, build };

static gpointer
get_shared (gpointer cancellable)
{
  return (gpointer) rubix_cache_get (&shared, &(Order){ shared.size }, cancellable, NULL);
}

/* In mid-build, a waiting thread is canceled, and then the build itself. */
static void
interrupt_cb (GCancellable *build_cancellable)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GThread *waiter = g_thread_new ("waiter", get_shared, cancellable);

  g_usleep (G_USEC_PER_SEC / 20);
  g_cancellable_cancel (cancellable);
  g_assert_null (g_thread_join (waiter));
  g_assert_false (rubix_cache_contains (&shared));
  g_cancellable_cancel (build_cancellable);
}

static void
test_threads (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  GThread *threads[4];

  n_builds = 0;
  g_assert_null (
      rubix_cache_get (&shared, &(Order){ shared.size, interrupt_cb }, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_false (rubix_cache_contains (&shared));

  for (guint i = 0; i < G_N_ELEMENTS (threads); i++)
    threads[i] = g_thread_new ("getter", get_shared, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (threads); i++)
    assert_table (g_thread_join (threads[i]), shared.size);
  assert_table (get_shared (NULL), shared.size);
  g_assert_cmpint (n_builds, ==, 2);
}

static void
empty_cb (GCancellable *cancellable)
{
  guint64 freed = 0;

  g_assert_true (rubix_cache_empty (&freed, NULL));
  g_assert_cmpuint (freed, ==, 1000 + 32);
}

static void
test_emptying_spares_what_is_in_use (void)
{
  static const RubixTableRecipe used = { "fto-1", 1, 1000, build };
  static const RubixTableRecipe next = { "fto-2", 1, 2000, build };
  g_autoptr (GMappedFile) mapped = NULL;
  g_autoptr (GArray) entries = NULL;

  assert_table (rubix_cache_get (&used, &(Order){ used.size }, NULL, NULL), used.size);
  mapped = rubix_cache_file_load (&used, NULL);
  assert_table (rubix_cache_get (&next, &(Order){ next.size, empty_cb }, NULL, NULL), next.size);
  assert_table ((const guint8 *) g_mapped_file_get_contents (mapped), used.size);
  entries = rubix_cache_list (NULL);
  g_assert_cmpuint (entries->len, ==, 1);
  g_assert_cmpstr (g_array_index (entries, RubixCacheEntry, 0).name, ==, "fto-2");
}

int
main (int argc, char **argv)
{
  if (argc == 5 && g_str_equal (argv[1], "--get"))
    return run_child (argv);
  program = argv[0];
  g_unsetenv ("RUBIX_CACHE");
  test_init (&argc, &argv);
  test_add ("/cache/reuse", test_reuse);
  test_add ("/cache/damage", test_damage);
  test_add ("/cache/loading-notices-damage", test_loading_notices_damage);
  test_add ("/cache/processes", test_processes);
  test_add ("/cache/kill", test_kill);
  test_add ("/cache/other-files-stay", test_other_files_stay);
  test_add ("/cache/nowhere-to-write", test_nowhere_to_write);
  test_add ("/cache/chosen-folder", test_chosen_folder);
  test_add ("/cache/no-memory", test_no_memory);
  test_add ("/cache/threads", test_threads);
  test_add ("/cache/emptying-spares-what-is-in-use", test_emptying_spares_what_is_in_use);
  return g_test_run ();
}
