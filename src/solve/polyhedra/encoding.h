#pragma once

/* Follows the pieces of some orbits through a search. A position has a byte for each of their
 * places: the point, counted within the suborbit, of the piece that a goal wants there. */

#include "solve/insertion/word.h"

typedef struct {
  const RubixSuborbit *suborbit;
  guint first;    /* its first byte in a position */
  guint cost;     /* of each piece that is wrong; see RUBIX_COST_OF_MOVE */
  guint8 *images; /* [turn][RUBIX_MAX_ORBIT]; points that it does not have stay put */
  guint8 goal[RUBIX_MAX_ORBIT];
  guint8 twisted[RUBIX_MAX_PERIOD][RUBIX_MAX_ORBIT]; /* each point, so many orientations on */
} RubixEncodedOrbit;

/* In bytes. Orbits that would not fit are left out. */
#define RUBIX_MAX_POSITION 1024

/* Costs are estimates, in this many parts of a move. */
#define RUBIX_COST_OF_MOVE 16

typedef struct {
  const RubixSubpuzzle *sub;
  RubixWord *turns; /* those of the subpuzzle that do different things to the pieces */
  guint n_orbits;
  RubixEncodedOrbit *orbits;
  guint size;        /* of a position, which is padded to a multiple of 8 */
  gboolean distinct; /* no two of the pieces look alike */
} RubixEncoding;

/* Borrows @sub. Follows each orbit whose entry in @costs is not 0, toward the homes in @goal. */
RubixEncoding *rubix_encoding_new (const RubixSubpuzzle *sub, const guint *costs,
                                   const guint8 *goal);
void rubix_encoding_free (RubixEncoding *self);

/* Fills in the @position of @homes. Look-alikes are paired in any way. */
void rubix_encoding_read (const RubixEncoding *self, const guint8 *homes, guint8 *position);

/* The pieces must be distinct. */
void rubix_encoding_invert (const RubixEncoding *self, guint8 *position);

/* The sum of the costs of the wrong pieces. */
guint rubix_encoding_estimate (const RubixEncoding *self, const guint8 *position);

/* Takes each of the orbit's points in @position through @images. */
static inline void
rubix_encoded_orbit_map (const RubixEncodedOrbit *self, const guint8 *images,
                         const guint8 *restrict position, guint8 *restrict mapped)
{
  const gsize end = self->first + self->suborbit->n_pieces;

#pragma GCC unroll 4
  for (gsize i = self->first; i < end; i++)
    mapped[i] = images[position[i]];
}

/* @turn is an index into the encoding's turns. */
static inline void
rubix_encoding_turn (const RubixEncoding *self, const guint8 *position, guint turn, guint8 *turned)
{
  for (const RubixEncodedOrbit *orbit = self->orbits; orbit < self->orbits + self->n_orbits;
       orbit++)
    rubix_encoded_orbit_map (orbit, &orbit->images[(gsize) turn * RUBIX_MAX_ORBIT], position,
                             turned);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixEncoding, rubix_encoding_free)
