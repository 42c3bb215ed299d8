#include "base/memo.h"
#include "support.h"

static gint n_builds;

/* A counted copy of the string @data. */
static gpointer
build_string (gconstpointer data, GError **error)
{
  g_atomic_int_inc (&n_builds);
  return data != NULL ? g_ref_string_new (data) : NULL;
}

static gpointer
build_failure (gconstpointer data, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, "No luck");
  return NULL;
}

static RubixMemo
start_memo (guint capacity)
{
  n_builds = 0;
  return (RubixMemo){ capacity, (GBoxedCopyFunc) g_ref_string_acquire,
                      (GDestroyNotify) g_ref_string_release };
}

static void
assert_get (RubixMemo *memo, const char *key, gint expected_builds)
{
  g_autoptr (GRefString) value = rubix_memo_get (memo, key, build_string, key, NULL, NULL);

  g_assert_cmpstr (value, ==, key);
  g_assert_cmpint (n_builds, ==, expected_builds);
}

static void
test_builds_once (void)
{
  RubixMemo memo = start_memo (0);
  g_autoptr (GRefString) peeked = NULL;

  g_assert_null (rubix_memo_peek (&memo, "a"));
  assert_get (&memo, "a", 1);
  assert_get (&memo, "b", 2);
  assert_get (&memo, "a", 2);
  peeked = rubix_memo_peek (&memo, "b");
  g_assert_cmpstr (peeked, ==, "b");
  rubix_memo_clear (&memo);
}

static void
test_keeps_null_but_not_failure (void)
{
  RubixMemo memo = start_memo (0);
  g_autoptr (GError) error = NULL;

  g_assert_null (rubix_memo_get (&memo, "none", build_string, NULL, NULL, NULL));
  g_assert_null (rubix_memo_get (&memo, "none", build_string, "some", NULL, NULL));
  g_assert_null (rubix_memo_get (&memo, "a", build_failure, NULL, NULL, NULL));
  g_assert_null (rubix_memo_get (&memo, "a", build_failure, NULL, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_FAILED);
  assert_get (&memo, "a", 2);
  rubix_memo_clear (&memo);
}

static void
test_capacity (void)
{
  RubixMemo memo = start_memo (2);
  g_autoptr (GRefString) held = rubix_memo_get (&memo, "held", build_string, "held", NULL, NULL);

  assert_get (&memo, "a", 2);
  assert_get (&memo, "b", 3);
  assert_get (&memo, "a", 3);
  assert_get (&memo, "c", 4);
  assert_get (&memo, "a", 4);
  assert_get (&memo, "b", 5);
  g_assert_null (rubix_memo_peek (&memo, "held"));
  g_assert_cmpstr (held, ==, "held");
  rubix_memo_clear (&memo);
}

static gpointer
wait_for_slow (gpointer memo)
{
  return rubix_memo_get (memo, "slow", build_string, "built twice", NULL, NULL);
}

static GThread *waiter;

/* While it runs, other keys can be had, and a caller who wants this one waits or is canceled. */
static gpointer
build_slowly (gconstpointer data, GError **error)
{
  RubixMemo *memo = (RubixMemo *) data;
  g_autoptr (GCancellable) canceled = g_cancellable_new ();
  g_autoptr (GError) refusal = NULL;

  waiter = g_thread_new ("waiter", wait_for_slow, memo);
  assert_get (memo, "a", 1);
  assert_get (memo, "b", 2);
  g_assert_null (rubix_memo_peek (memo, "slow"));
  g_cancellable_cancel (canceled);
  g_assert_null (rubix_memo_get (memo, "slow", build_string, "", canceled, &refusal));
  g_assert_error (refusal, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  return g_ref_string_new ("slow");
}

static void
test_threads (void)
{
  RubixMemo memo = start_memo (1);
  g_autoptr (GRefString) built = rubix_memo_get (&memo, "slow", build_slowly, &memo, NULL, NULL);
  g_autoptr (GRefString) awaited = g_thread_join (waiter);

  g_assert_cmpstr (built, ==, "slow");
  g_assert_true (awaited == built);
  rubix_memo_clear (&memo);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/memo/builds-once", test_builds_once);
  test_add ("/memo/keeps-null-but-not-failure", test_keeps_null_but_not_failure);
  test_add ("/memo/capacity", test_capacity);
  test_add ("/memo/threads", test_threads);
  return g_test_run ();
}
