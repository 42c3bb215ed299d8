#pragma once

/* Finds words that move few pieces. All of them keep every orbit's parity and sum of twists. */

#include <gio/gio.h>

#include "solve/general/word.h"

/* A word that is a 3-cycle in some orbit, or else very short. */
typedef struct {
  RubixWord *word;
  guint8 *moved; /* [orbit]: how many pieces; RUBIX_TWISTED_ONLY stands for three that stay put */
} RubixSeed;

#define RUBIX_TWISTED_ONLY G_MAXUINT8

typedef struct RubixBreeder RubixBreeder;

/* Borrows @part and @pending, which says for each orbit whether it still needs a 3-cycle. Starts
 * with the short commutators. */
RubixBreeder *rubix_breeder_new (const RubixPart *part, const gboolean *pending,
                                 GCancellable *cancellable);
void rubix_breeder_free (RubixBreeder *self);

/* Looks for 3-cycles that spare all other pending orbits, among words of up to @longest turns. */
void rubix_breeder_breed (RubixBreeder *self, guint longest, GCancellable *cancellable);

/* An array of RubixSeed. */
const GArray *rubix_breeder_get_seeds (const RubixBreeder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixBreeder, rubix_breeder_free)
