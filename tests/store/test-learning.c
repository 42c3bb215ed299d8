#include <glib/gstdio.h>

#include "base/files.h"
#include "base/lock.h"
#include "store/learning.h"
#include "support.h"

static const RubixTopic cross = { "cfop", "3x3x3", "cross" };

static char *
get_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "rubix", "learning.ini", NULL);
}

static void
write_file (const char *text)
{
  g_autofree char *path = get_path ();

  g_assert_true (rubix_files_make_folder_for (path, NULL));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static char *
read_file (void)
{
  g_autofree char *path = get_path ();
  char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) ? text : NULL;
}

static RubixLearning *
load (void)
{
  RubixLearning *learning = rubix_learning_new ();
  g_autoptr (GError) error = NULL;

  rubix_learning_load (learning, &error);
  g_assert_no_error (error);
  return learning;
}

static void
assert_tally (RubixLearning *learning, guint n_practiced, guint n_finished, guint n_unaided)
{
  const RubixTally tally = rubix_learning_get_tally (learning, cross);

  g_assert_cmpuint (tally.n_practiced, ==, n_practiced);
  g_assert_cmpuint (tally.n_finished, ==, n_finished);
  g_assert_cmpuint (tally.n_unaided, ==, n_unaided);
}

static void
assert_is_sample (const char *text)
{
  g_autoptr (RubixLearning) learning = NULL;
  const RubixTopic introduction = { "beginner", "3x3x3", RUBIX_INTRODUCTION };

  write_file (text);
  learning = load ();
  test_assert_says (rubix_learning_dup_course (learning), "3x3x3 cfop");
  assert_tally (learning, 5, 3, 2);
  g_assert_cmpuint (rubix_learning_get_tally (learning, introduction).n_finished, ==, 1);
  g_assert_true (rubix_learning_is_learned (learning, "oll-27"));
  g_assert_false (rubix_learning_is_learned (learning, "pll-t"));
  g_assert_cmpstr (rubix_learning_get_algorithm (learning, "oll-27"), ==, "y' R' U2 R U R' U R");
  g_assert_null (rubix_learning_get_algorithm (learning, "pll-t"));
}

static void
test_sample (void)
{
  g_autofree char *text = NULL;
  g_autoptr (GString) retyped = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "data", "learning-1.ini", NULL), &text, NULL, NULL));
  assert_is_sample (text);

  retyped = g_string_new (text);
  g_string_replace (retyped, "\n", " \r\n", 0);
  g_string_replace (retyped, "=", " = ", 0);
  g_string_replace (retyped, "true", "True", 0);
  g_string_prepend (retyped, "\xef\xbb\xbf");
  assert_is_sample (retyped->str);
}

static void
count_change (guint *n_changes)
{
  ++*n_changes;
}

static void
test_memory (void)
{
  g_autoptr (RubixLearning) learning = rubix_learning_new ();
  g_autoptr (GHashTable) before = NULL;
  guint n_changes = 0;

  g_signal_connect_swapped (learning, "changed", G_CALLBACK (count_change), &n_changes);
  g_assert_true (rubix_learning_count_finish (learning, cross, TRUE, NULL));
  g_assert_true (rubix_learning_set_algorithm (learning, "oll-27", "y R U R' U R U2 R'", NULL));
  g_assert_true (rubix_learning_set_algorithm (learning, "oll-26", "R U", NULL));
  before = rubix_learning_ref_algorithms (learning);
  g_assert_true (rubix_learning_set_algorithm (learning, "oll-27", NULL, NULL));

  assert_tally (learning, 0, 1, 1);
  g_assert_cmpstr (g_hash_table_lookup (before, "oll-27"), ==, "y R U R' U R U2 R' y'");
  g_assert_cmpuint (g_hash_table_size (before), ==, 1);
  g_assert_null (rubix_learning_get_algorithm (learning, "oll-27"));
  g_assert_cmpuint (n_changes, ==, 4);
  g_assert_null (read_file ());
}

static void
test_two_copies (void)
{
  const char *typed = "R U // a\\b\n[case pll-t]\nlearned=true";
  g_autoptr (RubixLearning) window = load ();
  g_autoptr (RubixLearning) terminal = load ();
  g_autoptr (RubixLearning) later = NULL;

  g_assert_true (rubix_learning_count_practice (window, cross, NULL));
  g_assert_true (rubix_learning_count_practice (terminal, cross, NULL));
  g_assert_true (rubix_learning_set_learned (window, "oll-1", TRUE, NULL));
  g_assert_true (rubix_learning_set_algorithm (terminal, "oll-1", typed, NULL));
  g_assert_true (rubix_learning_count_finish (window, cross, FALSE, NULL));

  g_assert_true (rubix_learning_set_course (terminal, "skewb beginner", NULL));

  later = load ();
  test_assert_says (rubix_learning_dup_course (later), "skewb beginner");
  assert_tally (later, 2, 1, 0);
  g_assert_true (rubix_learning_is_learned (later, "oll-1"));
  g_assert_false (rubix_learning_is_learned (later, "pll-t"));
  g_assert_cmpstr (rubix_learning_get_algorithm (later, "oll-1"), ==, typed);
}

static void
test_unknown_keys (void)
{
  g_autoptr (RubixLearning) learning = NULL;

  write_file ("# mine\n[rubix]\nversion=1\n[case oll-1]\nbest[de]=1,5\n[later]\nlearned=soon\n");
  learning = load ();
  g_assert_true (rubix_learning_set_learned (learning, "oll-1", TRUE, NULL));
  test_assert_says (read_file (), "# mine");
  test_assert_says (read_file (), "best[de]=1,5\nlearned=true");
  test_assert_says (read_file (), "[later]\nlearned=soon");
}

static void
test_damaged (void)
{
  static const char *const files[][2] = {
    { "[rubix]\nversion=2\n", "newer" },
    { "[case oll-1]\nlearned=true\n", "“version”" },
    { "[rubix]\nversion=1\n[case oll-1]\nlearned=perhaps\n", "“learned” under [case oll-1]" },
    { "[rubix]\nversion=1\n[stage a b c]\nfinished=-1\n", "“finished”" },
    { "[rubix]\nversion=1\n[case oll", "damaged" },
    { "[rubix]\nversion=1\n\xff\xff", "learning.ini" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autoptr (RubixLearning) learning = rubix_learning_new ();
    g_autoptr (GError) error = NULL;
    g_autofree char *after = NULL;

    write_file (files[i][0]);
    g_assert_false (rubix_learning_load (learning, &error));
    test_assert_refusal (&error, "input", files[i][1]);
    g_assert_false (rubix_learning_count_practice (learning, cross, &error));
    test_assert_refusal (&error, "input", "learning.ini");
    assert_tally (learning, 1, 0, 0);
    after = read_file ();
    g_assert_cmpstr (after, ==, files[i][0]);
  }
}

static void
test_saved_later (void)
{
  g_autofree char *path = get_path ();
  g_autofree char *lock_path = g_strconcat (path, ".lock", NULL);
  g_autoptr (RubixLearning) learning = load ();
  g_autoptr (RubixLearning) later = NULL;
  g_autoptr (GError) error = NULL;
  RubixLock *lock;

  g_assert_true (rubix_learning_count_practice (learning, cross, NULL));
  lock = rubix_lock_take (lock_path);
  g_assert_false (rubix_learning_count_practice (learning, cross, &error));
  test_assert_refusal (&error, "input", "Another copy");
  rubix_lock_release (lock);

  g_assert_cmpint (g_chmod (path, 0444), ==, 0);
  g_assert_false (rubix_learning_count_practice (learning, cross, &error));
  test_assert_refusal (&error, "input", "read-only");
  g_assert_cmpint (g_chmod (path, 0644), ==, 0);

  g_assert_true (rubix_learning_count_finish (learning, cross, TRUE, NULL));
  later = load ();
  assert_tally (later, 3, 1, 1);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/learning/sample", test_sample);
  test_add ("/learning/memory", test_memory);
  test_add ("/learning/two-copies", test_two_copies);
  test_add ("/learning/unknown-keys", test_unknown_keys);
  test_add ("/learning/damaged", test_damaged);
  test_add ("/learning/saved-later", test_saved_later);
  return g_test_run ();
}
