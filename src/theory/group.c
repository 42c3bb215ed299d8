/* The Schreier-Sims algorithm, in Knuth's incremental form. Nothing in it is random.
 *
 * Each level of the chain has a base point, and generators that fix the base points above it.
 * For every point that they can take its base point to, it keeps one permutation that takes that
 * point back. Two ways to the same point differ by something that fixes the base point, which is
 * handed down a level unless the chain below can make it already. When nothing is left to hand
 * down, the order is the product of the numbers of points. */

#include "theory/group.h"

#include <glib/gi18n.h>

#include "engine/error.h"
#include "theory/number.h"

typedef struct Level Level;

struct Level {
  guint base;
  GPtrArray *generators;
  GPtrArray *returns;          /* in the order found; the first is the identity */
  RubixPermutation **by_point; /* the same, or NULL */
  Level *below;
};

typedef struct {
  RubixPermutation *scratch;
  gssize room; /* in bytes; once it is negative, the work is abandoned */
} Chain;

static void add_generator (Chain *chain, Level **link, const RubixPermutation *generator);

static void
keep_return (Chain *chain, Level *level, RubixPermutation *way_back, guint point)
{
  g_ptr_array_add (level->returns, way_back);
  level->by_point[point] = way_back;
  chain->room -= (gssize) (way_back->size * sizeof (guint32));
}

static Level *
level_new (Chain *chain, const RubixPermutation *generator)
{
  Level *level = g_new0 (Level, 1);

  while (generator->images[level->base] == level->base)
    level->base++;
  level->generators = g_ptr_array_new_with_free_func (g_free);
  level->returns = g_ptr_array_new_with_free_func (g_free);
  level->by_point = g_new0 (RubixPermutation *, generator->size);
  chain->room -= (gssize) (generator->size * sizeof (gpointer));
  keep_return (chain, level, rubix_permutation_new_identity (generator->size), level->base);
  return level;
}

static gboolean
can_make (const Chain *chain, const Level *level, const RubixPermutation *wanted)
{
  guint32 *rest = memcpy (chain->scratch->images, wanted->images, wanted->size * sizeof (guint32));
  const guint size = wanted->size;

  for (; level != NULL; level = level->below) {
    const RubixPermutation *way_back = level->by_point[rest[level->base]];

    if (way_back == NULL)
      return FALSE;
    if (rest[level->base] == level->base)
      continue;
    for (guint i = 0; i < size; i++)
      rest[i] = way_back->images[rest[i]];
  }
  for (guint i = 0; i < size; i++)
    if (rest[i] != i)
      return FALSE;
  return TRUE;
}

/* Goes out to a point by the inverse of @way_back, and then on by @generator. */
static void
explore (Chain *chain, Level *level, const RubixPermutation *way_back,
         const RubixPermutation *generator)
{
  g_autoptr (RubixPermutation) way = rubix_permutation_invert (way_back);
  const RubixPermutation *known;

  for (guint i = 0; i < way->size; i++)
    way->images[i] = generator->images[way->images[i]];
  known = level->by_point[way->images[level->base]];
  if (known == NULL) {
    keep_return (chain, level, rubix_permutation_invert (way), way->images[level->base]);
  } else {
    g_autoptr (RubixPermutation) loop = rubix_permutation_compose (way, known);

    g_clear_pointer (&way, g_free);
    add_generator (chain, &level->below, loop);
  }
}

static void
add_generator (Chain *chain, Level **link, const RubixPermutation *generator)
{
  Level *level;
  guint n_known;

  if (chain->room < 0 || can_make (chain, *link, generator))
    return;
  if (*link == NULL)
    *link = level_new (chain, generator);
  level = *link;
  n_known = level->returns->len;
  g_ptr_array_add (level->generators,
                   g_memdup2 (generator, sizeof *generator + generator->size * sizeof (guint32)));
  chain->room -= (gssize) (2 * (gsize) generator->size * sizeof (guint32));

  /* Known points have met the older generators already. New points meet them all. */
  for (guint i = 0; i < level->returns->len && chain->room >= 0; i++)
    for (guint j = i < n_known ? level->generators->len - 1 : 0; j < level->generators->len; j++)
      explore (chain, level, g_ptr_array_index (level->returns, i),
               g_ptr_array_index (level->generators, j));
}

char *
rubix_group_get_order (const RubixPuzzle *puzzle, const GPtrArray *generators, GError **error)
{
  g_autoptr (RubixPermutation) scratch =
      rubix_permutation_new_identity (rubix_puzzle_count_stickers (puzzle));
  g_autoptr (RubixNumber) order = rubix_number_new ();
  Chain chain = { scratch, (gssize) RUBIX_MAX_CHAIN_MIB << 20 };
  Level *top = NULL;

  for (guint i = 0; i < generators->len; i++) {
    g_autoptr (RubixPermutation) effect =
        rubix_permutation_new_effect (puzzle, g_ptr_array_index (generators, i));

    add_generator (&chain, &top, effect);
  }
  while (top != NULL) {
    g_autofree Level *level = top;

    top = level->below;
    rubix_number_multiply (order, level->returns->len);
    g_ptr_array_unref (level->generators);
    g_ptr_array_unref (level->returns);
    g_free (level->by_point);
  }
  if (chain.room >= 0)
    return rubix_number_to_text (order);
  rubix_refuse (error, RUBIX_ERROR_LIMIT, _ ("This group needs more than the limit of %d MiB"),
                RUBIX_MAX_CHAIN_MIB);
  return NULL;
}
