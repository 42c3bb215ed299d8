/* `rubix-term scramble` prints scrambles. */

#include "notation/print.h"
#include "solve/scramble/scramble.h"
#include "term/cli/verbs.h"

static struct {
  char *count, *moves, *seed;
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

static gboolean
run (RubixJob *job, GError **error)
{
  g_autoptr (GRand) random = make_random (options.seed);
  guint64 count = 1, length = 0;

  if (!rubix_option_read_number ("--count", options.count, G_MAXUINT32, &count, error) ||
      !rubix_option_read_number ("--moves", options.moves, RUBIX_MAX_MOVES, &length, error))
    return FALSE;
  for (guint64 i = 0; i < count; i++) {
    g_autoptr (RubixAlgorithm) scramble =
        options.moves != NULL
            ? rubix_scramble_new (job->puzzle, (guint) length, random)
            : rubix_scramble_new_competition (job->puzzle, random, &(RubixRequest){ NULL }, error);
    g_autofree char *text = NULL;

    if (scramble == NULL)
      return FALSE;
    text = rubix_algorithm_to_text (scramble, job->puzzle);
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
