#pragma once

/* Runs a state through the phases of a list. Each phase passes many candidates on to the next. */

#include "search/budget.h"
#include "search/phases/model.h"

#define RUBIX_MAX_ROUTE 128

/* The turns of the phases so far. */
typedef struct {
  guint16 scheme; /* that they aim at, by its number */
  guint8 grip;    /* that they are written for */
  guint8 length;
  guint8 ends[RUBIX_MAX_PHASES]; /* the length after each phase */
  guint8 turns[RUBIX_MAX_ROUTE];
} RubixRoute;

typedef struct RubixRelay RubixRelay;

/* @list must be prepared, and @schemes are those that @state can be solved into. Borrows them. */
RubixRelay *rubix_relay_new (const RubixPhaseList *list, const RubixState *state,
                             const GArray *schemes);
void rubix_relay_free (RubixRelay *self);

/* Beyond this effort, a beam would take too much memory. */
double rubix_relay_get_most_effort (const RubixRelay *self);

/* The RubixRoutes through all the phases, shortest first. @effort multiplies the list's widths and
 * numbers of candidates, and is lowered if earlier runs show that the deadline needs it. There are
 * none if it was too little, or if @budget was spent. */
GArray *rubix_relay_run (RubixRelay *self, double effort, const RubixBudget *budget);

/* Moves @first to @end - 1 of @route, for the puzzle as it is held. */
RubixAlgorithm *rubix_relay_get_moves (const RubixRelay *self, const RubixRoute *route, guint first,
                                       guint end);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixRelay, rubix_relay_free)
