#pragma once

/* Scores how far a position seems to be from its goal, and all of its children at once. */

#include "solve/polyhedra/encoding.h"

/* Children are scored in batches of this many turns. */
#define RUBIX_BATCH_TURNS 48
#define RUBIX_SCORE_LANES 8

typedef gint16 RubixScores __attribute__ ((vector_size (2 * RUBIX_SCORE_LANES)));

typedef struct RubixHeuristic RubixHeuristic;

/* Borrows @encoding. */
RubixHeuristic *rubix_heuristic_new (const RubixEncoding *encoding);
void rubix_heuristic_free (RubixHeuristic *self);

/* The score is the sum of this many terms. */
guint rubix_heuristic_count_terms (const RubixHeuristic *self);

/* How many batches hold all the encoding's turns. */
guint rubix_heuristic_count_batches (const RubixHeuristic *self);

/* The goal's score is 0, and none is higher than this. */
guint rubix_heuristic_get_worst (const RubixHeuristic *self);

guint rubix_heuristic_score (const RubixHeuristic *self, const guint8 *position);

/* Fills @scores with the score after each turn, up to a whole batch, from that of @position. */
void rubix_heuristic_score_children (const RubixHeuristic *self, const guint8 *position,
                                     guint score, RubixScores *scores);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixHeuristic, rubix_heuristic_free)
