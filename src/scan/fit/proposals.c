#include "scan/fit/proposals.h"

#include "check/repairs.h"
#include "scan/fit/colorings.h"
#include "theory/grips.h"
#include "theory/permutation.h"

/* The usual scheme is worth less than a doubt, so that it never settles one alone. A given order
 * that cannot be solved is worth half: it yields to another order, but not to an unusual scheme
 * too. */
#define GIVEN_ORDER_WORTH 7.0
#define USUAL_SCHEME_WORTH 3.0

/* What can be solved may cost one doubt more than what cannot, and its rivals another. */
#define BUDGET (2 * RUBIX_DOUBT)

static void
proposal_free (gpointer data)
{
  RubixProposal *self = data;

  g_free (self->colors);
  g_free (self->contested);
  g_free (self);
}

double
rubix_proposal_get_rank (const RubixProposal *self)
{
  return self->cost - GIVEN_ORDER_WORTH * self->is_given / (self->is_solvable ? 1 : 2) -
         USUAL_SCHEME_WORTH * self->is_usual;
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  const double first = rubix_proposal_get_rank (*(RubixProposal *const *) a);
  const double second = rubix_proposal_get_rank (*(RubixProposal *const *) b);

  return (first > second) - (first < second);
}

static gboolean
can_be_solved (const RubixPuzzle *puzzle, const guint8 *colors)
{
  g_autoptr (RubixState) state = rubix_state_new (puzzle, colors);

  return rubix_state_check (state, NULL);
}

static void
proposal_contest (RubixProposal *self, const guint8 *colors, guint n_stickers)
{
  if (self->contested == NULL)
    self->contested = g_malloc0 (n_stickers);
  for (guint i = 0; i < n_stickers; i++)
    self->contested[i] |= colors[i] != self->colors[i];
}

/* Colors that make the puzzle solvable only at a clear cost do not count: the puzzle itself may
 * have a twisted corner. */
static void
proposal_choose_colors (RubixProposal *self, const RubixLayouts *layouts)
{
  const RubixPuzzle *puzzle = rubix_layouts_get_evidence (layouts)->puzzle;
  const guint n_stickers = rubix_puzzle_count_stickers (puzzle);
  g_autofree const RubixSighting **sightings =
      rubix_layouts_list_sightings (layouts, &self->layout);
  g_autoptr (GPtrArray) colorings =
      rubix_colorings_list (puzzle, &self->layout.scheme, sightings, BUDGET);

  self->colors = g_memdup2 (((const RubixColoring *) colorings->pdata[0])->colors, n_stickers);
  for (guint i = 0; i < colorings->len; i++) {
    const RubixColoring *coloring = colorings->pdata[i];

    if (coloring->cost >= self->cost + RUBIX_DOUBT)
      break;
    if (!can_be_solved (puzzle, coloring->colors))
      continue;
    if (self->is_solvable) {
      proposal_contest (self, coloring->colors, n_stickers);
    } else {
      memcpy (self->colors, coloring->colors, n_stickers);
      self->cost = coloring->cost;
      self->is_solvable = TRUE;
    }
  }
}

/* They have no colors yet, and the least that any would cost. */
static GPtrArray *
list_bare (const RubixLayouts *layouts, const GArray *found)
{
  const RubixPuzzle *puzzle = rubix_layouts_get_evidence (layouts)->puzzle;
  const guint n_colors = rubix_puzzle_count_faces (puzzle);
  g_autoptr (GArray) grips = rubix_symmetries_list (puzzle, FALSE);
  g_autoptr (GArray) symmetries = rubix_symmetries_list (puzzle, TRUE);
  GPtrArray *proposals = g_ptr_array_new_with_free_func (proposal_free);

  for (guint i = 0; i <= found->len; i++) {
    RubixProposal proposal = { .is_given = i == found->len };
    g_autofree const RubixSighting **sightings = NULL;
    const RubixScheme *scheme = &proposal.layout.scheme;

    if (!proposal.is_given)
      proposal.layout = g_array_index (found, RubixLayout, i);
    else if (!rubix_layouts_get_given (layouts, &proposal.layout))
      break;
    sightings = rubix_layouts_list_sightings (layouts, &proposal.layout);
    proposal.cost = rubix_colorings_get_least_cost (puzzle, scheme, sightings);
    proposal.is_usual = rubix_scheme_is_one_of (scheme, grips, n_colors);
    proposal.is_mirrored =
        !proposal.is_usual && rubix_scheme_is_one_of (scheme, symmetries, n_colors);
    g_ptr_array_add (proposals, g_memdup2 (&proposal, sizeof proposal));
  }
  g_ptr_array_sort (proposals, compare_ranks);
  return proposals;
}

/* Adds @colors to the set @seen, in each of @grips. */
static void
remember (GHashTable *seen, const GPtrArray *grips, const guint8 *colors)
{
  for (guint i = 0; i < grips->len; i++) {
    const RubixPermutation *grip = grips->pdata[i];
    guint8 *held = g_malloc (grip->size);

    for (guint sticker = 0; sticker < grip->size; sticker++)
      held[grip->images[sticker]] = colors[sticker];
    g_hash_table_add (seen, g_bytes_new_take (held, grip->size));
  }
}

/* The RubixPermutation of each grip. */
static GPtrArray *
list_grip_effects (const RubixPuzzle *puzzle)
{
  g_autoptr (GArray) grips = rubix_grips_list (puzzle);
  GPtrArray *effects = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < grips->len; i++)
    g_ptr_array_add (effects, rubix_permutation_new_effect (
                                  puzzle, g_array_index (grips, RubixGrip, i).rotations));
  return effects;
}

GPtrArray *
rubix_proposals_list (const RubixLayouts *layouts, const GArray *found)
{
  const RubixPuzzle *puzzle = rubix_layouts_get_evidence (layouts)->puzzle;
  g_autoptr (GPtrArray) grips = list_grip_effects (puzzle);
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  GPtrArray *proposals = list_bare (layouts, found);
  guint n_close = 0;

  while (n_close < proposals->len &&
         rubix_proposal_get_rank (proposals->pdata[n_close]) <
             rubix_proposal_get_rank (proposals->pdata[0]) + BUDGET + GIVEN_ORDER_WORTH)
    n_close++;
  g_ptr_array_set_size (proposals, (int) n_close);
  for (guint i = 0; i < proposals->len; i++)
    proposal_choose_colors (proposals->pdata[i], layouts);
  g_ptr_array_sort (proposals, compare_ranks);
  for (guint i = 0; i < proposals->len;) {
    const RubixProposal *proposal = proposals->pdata[i];
    g_autoptr (GBytes) colors =
        g_bytes_new (proposal->colors, rubix_puzzle_count_stickers (puzzle));

    if (g_hash_table_contains (seen, colors)) {
      g_ptr_array_remove_index (proposals, i);
    } else {
      remember (seen, grips, proposal->colors);
      i++;
    }
  }
  return proposals;
}
