#pragma once

/* A proposal is a layout with the colors that suit it best. */

#include "scan/fit/layouts.h"

/* What costs less than this above the best is too likely to rule out. */
#define RUBIX_DOUBT 5.0

typedef struct {
  RubixLayout layout;
  gboolean is_given, is_usual, is_mirrored; /* its order, and its color scheme */

  guint8 *colors; /* the cheapest that can be solved, or if there are none, the cheapest */
  gboolean is_solvable;
  double cost;

  /* By sticker: whether other colors that can be solved, and cost little more, differ there. NULL
   * if there are none. */
  guint8 *contested;
} RubixProposal;

/* The cost, less what the given order and the usual scheme are worth. */
double rubix_proposal_get_rank (const RubixProposal *self);

/* The RubixProposals from the given order and from @found, which are RubixLayouts, by rank. Those
 * that are far worse than the best are left out, and so is the same puzzle in another grip. */
GPtrArray *rubix_proposals_list (const RubixLayouts *layouts, const GArray *found);
