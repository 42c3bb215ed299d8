#include "search/improver.h"
#include "support.h"

#define FIRST_LENGTH 20
#define SHORTEST 5
#define AGES_MS 1000000

typedef struct {
  guint reported; /* the length of the last solution */
  GCancellable *cancellable;
} Fixture;

static RubixAlgorithm *
make_moves (guint length)
{
  RubixAlgorithm *moves = rubix_algorithm_new ();

  for (guint i = 0; i < length; i++)
    rubix_algorithm_append (moves, (RubixMove){ (guint8) (i % 3), 0, 0, 1 });
  return moves;
}

static RubixAlgorithm *
make_no_progress (const RubixTrial *trial, gpointer data)
{
  while (!g_cancellable_is_cancelled (trial->cancellable))
    g_usleep (100);
  return NULL;
}

/* Every third gets shorter, until they wait to be canceled. */
static RubixAlgorithm *
make_trial (const RubixTrial *trial, gpointer data)
{
  if (trial->number / 3 <= FIRST_LENGTH - SHORTEST)
    return trial->number % 3 == 0   ? make_moves (FIRST_LENGTH - trial->number / 3)
           : trial->number % 3 == 1 ? make_moves (trial->bound + 1)
                                    : NULL;
  return make_no_progress (trial, data);
}

static void
progress_cb (const RubixProgress *progress, gpointer data)
{
  Fixture *fixture = data;

  g_assert_cmpuint (rubix_algorithm_get_length (progress->best), <=, fixture->reported);
  fixture->reported = rubix_algorithm_get_length (progress->best);
  if (fixture->reported == SHORTEST)
    g_cancellable_cancel (fixture->cancellable);
}

/* Returns the length, or 0 if there is no solution. */
static guint
improve (RubixRequest request)
{
  g_autoptr (RubixPuzzle) cube = test_open ("5");
  g_autoptr (RubixState) state = rubix_state_new_solved (cube);
  g_autoptr (RubixAlgorithm) first = make_moves (FIRST_LENGTH);
  g_autoptr (RubixAlgorithm) best = NULL;
  Fixture fixture = { FIRST_LENGTH + 1, request.cancellable };

  request.state = state;
  request.progress_func = progress_cb;
  request.progress_data = &fixture;
  best = rubix_improve (&request, g_get_monotonic_time (), first, make_trial, NULL);
  if (best == NULL)
    return 0;
  g_assert_cmpuint (rubix_algorithm_get_length (best), ==, MIN (fixture.reported, FIRST_LENGTH));
  return rubix_algorithm_get_length (best);
}

static void
test_no_time (void)
{
  g_assert_cmpuint (improve ((RubixRequest){ .bounded = TRUE, .max_length = 10 }), ==,
                    FIRST_LENGTH);
}

static void
test_deadline (void)
{
  g_assert_cmpuint (improve ((RubixRequest){ .time_ms = 50, .threads = 3 }), >=, SHORTEST);
}

static void
test_bound (void)
{
  RubixRequest request = { .bounded = TRUE, .max_length = 10, .time_ms = AGES_MS, .threads = 1 };

  g_assert_cmpuint (improve (request), ==, 10);
  request.threads = 3;
  request.max_length = SHORTEST;
  g_assert_cmpuint (improve (request), ==, SHORTEST);
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_assert_cmpuint (
      improve ((RubixRequest){ .time_ms = AGES_MS, .threads = 3, .cancellable = cancellable }), ==,
      0);
}

static void
settle_later_cb (const RubixProgress *progress, gpointer settle)
{
  if (progress->fraction > 300.0 / AGES_MS)
    g_cancellable_cancel (settle);
}

/* It ends only if the reports follow the clock while nothing is found. */
static void
test_settling (void)
{
  g_autoptr (RubixPuzzle) cube = test_open ("5");
  g_autoptr (RubixState) state = rubix_state_new_solved (cube);
  g_autoptr (RubixAlgorithm) first = make_moves (FIRST_LENGTH);
  g_autoptr (GCancellable) settle = g_cancellable_new ();
  const RubixRequest request = { state, .time_ms = AGES_MS, .settle = settle,
                                 .progress_func = settle_later_cb, .progress_data = settle };
  g_autoptr (RubixAlgorithm) best =
      rubix_improve (&request, g_get_monotonic_time (), first, make_no_progress, NULL);

  g_assert_true (g_cancellable_is_cancelled (settle));
  g_assert_cmpuint (rubix_algorithm_get_length (best), ==, FIRST_LENGTH);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/improver/no-time", test_no_time);
  test_add ("/improver/deadline", test_deadline);
  test_add ("/improver/bound", test_bound);
  test_add ("/improver/cancel", test_cancel);
  test_add ("/improver/settle", test_settling);
  return g_test_run ();
}
