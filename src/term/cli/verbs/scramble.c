/* `rubix-term scramble` prints scrambles. */

#include "solve/scramble/scramble.h"
#include "base/error.h"
#include "notation/print.h"
#include "term/cli/verbs.h"

static struct {
  char *count, *moves, *seed, *cases;
} options;

static void
add_options (GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "count", 'n', 0, G_OPTION_ARG_FILENAME, &options.count, _ ("How many scrambles to print"),
      "COUNT" },
    { "moves", 0, 0, G_OPTION_ARG_FILENAME, &options.moves, _ ("How many moves each one has"),
      "N" },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &options.seed, _ ("Repeat the same scrambles"), "S" },
    { "case", 0, 0, G_OPTION_ARG_FILENAME, &options.cases,
      _ ("Set up this case, such as pll-t, or any case of a set, such as pll"), "NAME" },
    { NULL },
  };

  g_option_context_add_main_entries (context, entries, NULL);
}

/* Any text is a seed. */
static GRand *
make_random (const char *seed)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  guint32 words[8];
  gsize size = sizeof words;

  if (seed == NULL)
    return g_rand_new ();
  g_checksum_update (checksum, (const guchar *) seed, -1);
  g_checksum_get_digest (checksum, (guint8 *) words, &size);
  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    words[i] = GUINT32_FROM_LE (words[i]);
  return g_rand_new_with_seed_array (words, G_N_ELEMENTS (words));
}

typedef struct {
  const RubixPuzzle *puzzle;
  const RubixCaseSet *set;
  const RubixCase *row;
  guint64 count, length;
} Order;

static gboolean
read_options (const RubixJob *job, Order *order, GError **error)
{
  if (!rubix_option_read_number ("--count", options.count, G_MAXUINT32, &order->count, error) ||
      !rubix_option_read_number ("--moves", options.moves, RUBIX_MAX_MOVES, &order->length, error))
    return FALSE;
  if (options.cases == NULL)
    return TRUE;
  if (options.moves != NULL)
    return rubix_refuse (error, RUBIX_ERROR_USAGE, _ ("%s and %s cannot be used together"),
                         "--case", "--moves");
  order->set = rubix_job_find_cases (job, options.cases, &order->row, error);
  if (order->set != NULL)
    order->puzzle = rubix_case_set_get_puzzle (order->set);
  return order->set != NULL;
}

static RubixAlgorithm *
make_scramble (const Order *order, GRand *random, GError **error)
{
  const RubixRequest request = { NULL };

  if (order->set != NULL)
    return rubix_case_set_make_scramble (order->set, order->row, random, &request, error);
  if (options.moves != NULL)
    return rubix_scramble_new (order->puzzle, (guint) order->length, random);
  return rubix_scramble_new_competition (order->puzzle, random, &request, error);
}

static gboolean
run (RubixJob *job, GError **error)
{
  g_autoptr (GRand) random = make_random (options.seed);
  Order order = { job->puzzle, .count = 1 };

  if (!read_options (job, &order, error))
    return FALSE;
  for (guint64 i = 0; i < order.count; i++) {
    g_autoptr (RubixAlgorithm) scramble = make_scramble (&order, random, error);
    g_autofree char *text = NULL;

    if (scramble == NULL)
      return FALSE;
    text = rubix_algorithm_to_text (scramble, order.puzzle);
    if (!rubix_output_print_result (&job->output, "scramble", text, NULL, error))
      return FALSE;
  }
  return TRUE;
}

const RubixVerb rubix_verb_scramble = {
  .name = "scramble",
  .help = N_ ("Print random scrambles"),
  .run = run,
  .add_options = add_options,
};
