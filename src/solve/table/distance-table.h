#pragma once

/* How far every position of a small puzzle is from solved, by a given list of moves. */

#include "search/request.h"

typedef struct RubixDistanceTable RubixDistanceTable;

/* The table for @moves, each of which counts as one and must have its inverse in the list.
 * @left_out, if given, says for each piece whether to ignore it; no move may bring such a piece to
 * the place of another that counts.
 *
 * Returns NULL if there are more than some millions of positions, which takes milliseconds to find
 * out the first time. The distances themselves are worked out when first needed, in tenths of a
 * second. A table lasts as long as the process, and any thread may use it. */
RubixDistanceTable *rubix_distance_table_get (const RubixPuzzle *puzzle,
                                              const RubixAlgorithm *moves,
                                              const gboolean *left_out);

/* The functions below fail if @request is canceled. They use only its cancellable and progress. */

/* The fewest of the table's moves that solve @state, in any grip and any scheme. Refuses a state
 * that they cannot solve. */
RubixAlgorithm *rubix_distance_table_solve (RubixDistanceTable *self, const RubixState *state,
                                            const RubixRequest *request, GError **error);

/* Moves that lead from solved to a random position: @length of them, or as few more as it takes.
 * All positions are equally likely, and @distance receives the fewest moves that would do. This
 * is for puzzles with one cut on each axis, since it never turns an axis twice running. */
RubixAlgorithm *rubix_distance_table_draw (RubixDistanceTable *self, guint length, GRand *random,
                                           guint *distance, const RubixRequest *request,
                                           GError **error);

/* How many positions lie at each distance, as guints. */
GArray *rubix_distance_table_count (RubixDistanceTable *self, const RubixRequest *request,
                                    GError **error);
