#pragma once

/* A beam search through one phase. Each layer has the nodes with the lowest scores among the
 * children of the layer before, and among the starts that were offered for it. So a start that
 * took more moves to reach competes with what the shorter ones have become since.
 *
 * The result is the same on any number of threads. */

#include "search/budget.h"
#include "search/phases/phase.h"

RubixBeam *rubix_beam_new (const RubixPhase *phase, guint width);
void rubix_beam_free (RubixBeam *self);

/* Begins the next layer, with the children of the last. Fails once @budget is spent. */
gboolean rubix_beam_expand (RubixBeam *self, const RubixBudget *budget);

/* The starts that are offered from now on come from this origin, which is any number. */
void rubix_beam_set_origin (RubixBeam *self, guint origin);
void rubix_beam_offer (RubixBeam *self, const guint32 *values);

/* Ends the layer. Returns how many of its nodes are at the goal; those come first. */
guint rubix_beam_select (RubixBeam *self);

gboolean rubix_beam_is_empty (const RubixBeam *self);

/* Writes the turns that lead to @node of the last layer so that they finish just before @end, and
 * returns the origin of its start. */
guint rubix_beam_trace (const RubixBeam *self, guint node, guint8 *end);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixBeam, rubix_beam_free)
