#include "theory/group.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "theory/number.h"

RubixChain *
rubix_group_build_chain (const RubixPuzzle *puzzle, const GPtrArray *generators, GError **error)
{
  g_autoptr (GPtrArray) effects = g_ptr_array_new_with_free_func (g_free);
  RubixChain *chain;
  const gssize room =
      ((gssize) RUBIX_MAX_CHAIN_MIB << 20) -
      (gssize) (sizeof (guint32) * generators->len * rubix_puzzle_count_stickers (puzzle));

  for (guint i = 0; i < generators->len && room >= 0; i++)
    g_ptr_array_add (effects,
                     rubix_permutation_new_effect (puzzle, g_ptr_array_index (generators, i)));
  chain = rubix_chain_new (effects, RUBIX_CHAIN_SPARSE, room, NULL);
  if (chain == NULL)
    rubix_refuse (error, RUBIX_ERROR_LIMIT, _ ("This group needs more than the limit of %d MiB"),
                  RUBIX_MAX_CHAIN_MIB);
  return chain;
}

char *
rubix_group_get_order (const RubixPuzzle *puzzle, const GPtrArray *generators, GError **error)
{
  g_autoptr (RubixChain) chain = rubix_group_build_chain (puzzle, generators, error);
  g_autoptr (RubixNumber) order = rubix_number_new ();

  if (chain == NULL)
    return NULL;
  for (guint level = 0; level < rubix_chain_count_levels (chain); level++)
    rubix_number_multiply (order, rubix_chain_count_points (chain, level));
  return rubix_number_to_text (order);
}
