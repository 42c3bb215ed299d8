#pragma once

/* A beam search through one phase. Each layer has the nodes with the lowest scores among the
 * children of the layer before, and among the starts that are offered for it. So a start that
 * took more moves to reach competes with what the shorter ones have become since.
 *
 * The result is the same on any number of threads. */

#include "search/budget.h"
#include "search/phases/phase.h"

/* Offers the starts that one origin gives, if any. Runs on several threads at once. */
typedef void RubixOriginFunc (guint origin, RubixOffers *offers, gpointer data);

/* Adds a start with these values of the phase's coordinates. */
void rubix_offers_add (RubixOffers *self, const guint32 *values);

typedef struct RubixBeam RubixBeam;

RubixBeam *rubix_beam_new (const RubixPhase *phase, guint width, RubixOriginFunc *func,
                           gpointer data);
void rubix_beam_free (RubixBeam *self);

/* Makes the next layer. The origins below @n_origins that have had no turn yet offer their starts
 * for it. Fails once @budget is spent. */
gboolean rubix_beam_advance (RubixBeam *self, guint n_origins, const RubixBudget *budget);

/* These are about the last layer, in which the nodes at the goal come first. */
guint rubix_beam_count_nodes (const RubixBeam *self);
guint rubix_beam_count_goals (const RubixBeam *self);

/* Writes the turns that lead to @node of the last layer so that they finish just before @end, and
 * returns the origin of its start. */
guint rubix_beam_trace (const RubixBeam *self, guint node, guint8 *end);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixBeam, rubix_beam_free)
