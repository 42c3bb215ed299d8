/* A breadth-first search over bitmaps, with a bit for each member of the group.
 *
 * The stabilizer chain numbers the members. Its last levels make a small subgroup, whose members
 * are the columns, and the cosets of that are the rows. A move takes a whole row to another and
 * multiplies each column by one and the same member of the subgroup. So a step of the search is a
 * look-up in the subgroup's multiplication table, and stays within two rows. */

#include "search/depths.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/memory.h"
#include "search/generators.h"
#include "theory/group.h"
#include "theory/numbering.h"

#define MAX_COLUMNS 4096
#define MAX_BYTES ((gsize) RUBIX_MAX_CHAIN_MIB << 20)

typedef struct {
  guint32 row;
  guint16 factor;
} Step;

typedef struct {
  const RubixGenerators *generators;
  const RubixNumbering *numbering;
  guint n_rows, n_columns, n_words; /* words in a row */
  Step *steps;                      /* [row][power] */
  guint16 *products;                /* [factor][column] */
  guint64 *seen, *frontier, *next;  /* [row][word] */
  gpointer block;
} Census;

static void
census_clear (Census *self)
{
  g_free (self->block);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Census, census_clear)

static gboolean
refuse_size (GError **error)
{
  rubix_refuse (error, RUBIX_ERROR_LIMIT,
                _ ("This group has too many positions to count within the limit of %d MiB"),
                RUBIX_MAX_CHAIN_MIB);
  return FALSE;
}

/* The multiplication table should cost little beside the search. */
static gboolean
lay_out (Census *self, GError **error)
{
  const double order = rubix_numbering_count (self->numbering);
  const guint n_columns =
      rubix_numbering_count_subgroup (self->numbering, (guint) MIN (sqrt (order / 8), MAX_COLUMNS));
  const gsize n_words = (n_columns + 63) / 64, n_powers = self->generators->n_powers;
  const gsize row_bytes = 3 * n_words * sizeof *self->seen + n_powers * sizeof *self->steps;
  const gsize product_bytes = sizeof *self->products * n_columns * n_columns;
  const double n_bytes = order / n_columns * (double) row_bytes + (double) product_bytes;

  if (n_bytes > (double) MAX_BYTES)
    return refuse_size (error);
  self->seen = rubix_memory_allocate ((gsize) n_bytes, &self->block, error);
  if (self->seen == NULL)
    return FALSE;
  self->n_rows = (guint) (order / n_columns);
  self->n_columns = n_columns;
  self->n_words = (guint) n_words;
  self->frontier = self->seen + self->n_rows * n_words;
  self->next = self->frontier + self->n_rows * n_words;
  self->steps = (Step *) (self->next + self->n_rows * n_words);
  self->products = (guint16 *) (self->steps + self->n_rows * n_powers);
  return TRUE;
}

static void
fill_tables (const Census *self)
{
  const RubixGenerators *generators = self->generators;
  g_autofree RubixMember *columns = g_new (RubixMember, self->n_columns);
  Step *step = self->steps;
  guint16 *product = self->products;

  for (guint row = 0; row < self->n_rows; row++) {
    const RubixMember member =
        rubix_numbering_get_member (self->numbering, (guint64) row * self->n_columns);

    for (guint power = 0; power < generators->n_powers; power++) {
      const guint64 number =
          rubix_numbering_follow (self->numbering, &member, generators->powers[power].effect);

      *step++ =
          (Step){ (guint32) (number / self->n_columns), (guint16) (number % self->n_columns) };
    }
  }
  for (guint column = 0; column < self->n_columns; column++)
    columns[column] = rubix_numbering_get_member (self->numbering, column);
  for (guint factor = 0; factor < self->n_columns; factor++) {
    g_autoptr (RubixPermutation) effect = rubix_numbering_get_effect (self->numbering, factor);

    for (guint column = 0; column < self->n_columns; column++)
      *product++ = (guint16) rubix_numbering_follow (self->numbering, &columns[column], effect);
  }
}

static void
add_start (guint64 number, gpointer data)
{
  const Census *self = data;
  const guint64 column = number % self->n_columns;

  self->next[number / self->n_columns * self->n_words + column / 64] |= (guint64) 1 << column % 64;
}

static void
expand_row (const Census *self, guint row)
{
  const guint n_powers = self->generators->n_powers;
  const guint64 *words = &self->frontier[(gsize) row * self->n_words];
  const Step *steps = &self->steps[(gsize) row * n_powers];
  guint16 columns[MAX_COLUMNS];
  guint n = 0;

  for (guint word = 0; word < self->n_words; word++)
    for (guint64 bits = words[word]; bits != 0; bits &= bits - 1)
      columns[n++] = (guint16) (word * 64 + (guint) __builtin_ctzll (bits));
  for (guint power = 0; power < n_powers && n > 0; power++)
    __builtin_prefetch (&self->next[(gsize) steps[power].row * self->n_words], 1);
  for (guint power = 0; power < n_powers && n > 0; power++) {
    const guint16 *products = &self->products[(gsize) steps[power].factor * self->n_columns];
    guint64 *target = &self->next[(gsize) steps[power].row * self->n_words];

    for (guint i = 0; i < n; i++)
      target[products[columns[i]] / 64] |= (guint64) 1 << products[columns[i]] % 64;
  }
}

/* Makes the members that were newly reached the frontier, and counts them. */
static guint64
advance (const Census *self)
{
  guint64 count = 0;

  for (gsize i = 0; i < (gsize) self->n_rows * self->n_words; i++) {
    self->frontier[i] = self->next[i] & ~self->seen[i];
    self->seen[i] |= self->next[i];
    if (self->frontier[i] != 0)
      count += (guint64) __builtin_popcountll (self->frontier[i]);
  }
  return count;
}

/* The search starts from every member that leaves the colors as they are, and so meets each
 * position as many times as there are of those. */
static GArray *
take_census (Census *self, const RubixRequest *request, GError **error)
{
  g_autoptr (RubixState) solved = rubix_state_new_solved (self->generators->puzzle);
  g_autofree guint8 *colors = rubix_state_dup_colors (solved);
  g_autoptr (GArray) counts = g_array_new (FALSE, FALSE, sizeof (guint64));
  const double order = rubix_numbering_count (self->numbering);
  guint64 n_alike, n_seen = 0;

  rubix_numbering_for_each_keeping (self->numbering, colors, add_start, self);
  n_alike = advance (self);
  for (guint64 n_new = n_alike; n_new > 0; n_new = advance (self)) {
    g_autofree char *activity = g_strdup_printf (_ ("Searching at depth %u"), counts->len + 1);

    g_array_append_vals (counts, &(guint64){ n_new / n_alike }, 1);
    n_seen += n_new;
    rubix_request_report (request, &(RubixProgress){ activity, (double) n_seen / order });
    if (g_cancellable_set_error_if_cancelled (request->cancellable, error))
      return NULL;
    for (guint row = 0; row < self->n_rows; row++)
      expand_row (self, row);
  }
  return g_steal_pointer (&counts);
}

GArray *
rubix_count_depths (const RubixPuzzle *puzzle, const GPtrArray *list, const RubixRequest *request,
                    GError **error)
{
  g_autoptr (RubixGenerators) generators =
      rubix_generators_new (puzzle, list, RUBIX_METRIC_HTM, MAX_BYTES, error);
  g_autoptr (RubixChain) chain =
      generators != NULL ? rubix_group_build_chain (puzzle, list, error) : NULL;
  g_autoptr (RubixNumbering) numbering =
      chain != NULL ? rubix_numbering_new (chain, rubix_puzzle_count_stickers (puzzle)) : NULL;
  g_auto (Census) census = { generators, numbering };

  if (chain != NULL && numbering == NULL)
    refuse_size (error);
  if (numbering == NULL || !lay_out (&census, error))
    return NULL;
  fill_tables (&census);
  return take_census (&census, request, error);
}
