#pragma once

/* A part is some of a puzzle's pieces, with the turns that may be used on them, as permutations of
 * small numbers. A point is a place for a piece together with one way to sit there. */

#include "engine/state.h"

/* No solid has more than 60 rotations, so no orbit has more points. */
#define RUBIX_MAX_ORBIT 60

/* The most steps in a full turn. */
#define RUBIX_MAX_PERIOD 5

/* The label of a piece that belongs nowhere in its orbit. */
#define RUBIX_STRANGER G_MAXUINT8

typedef guint16 RubixPoint;

/* Side s of piece p is the point first + p * n_sides + s. Turns keep the sides in cyclic order. */
typedef struct {
  guint first, n_points;
  guint n_pieces, n_sides;
  gboolean distinct; /* no two points look alike */
  guint n_stickers;  /* on each piece */
  guint *stickers;   /* [point in the orbit][n_stickers] */
} RubixOrbit;

/* The turns of one block of layers are numbered one after another from @base, by their steps. */
typedef struct {
  RubixMove move;
  guint16 base;
  guint8 steps, period;
} RubixTurn;

typedef struct {
  const RubixPuzzle *puzzle;
  guint n_points, n_orbits, n_turns;
  RubixOrbit *orbits;
  RubixTurn *turns;
  RubixPoint *images; /* [turn][point]: where the piece goes */
  guint64 *looks;     /* [point]: its colors on a new puzzle */
  guint8 *goal;       /* [point]: its label on a new puzzle */
} RubixPart;

/* For each axis, a RubixPermutation: the whole puzzle rotated by one step. */
GPtrArray *rubix_list_rotations (const RubixPuzzle *puzzle);

/* The orbits of @pieces (guint) under @blocks (RubixMove, of any amount). Borrows @puzzle. */
RubixPart *rubix_part_new (const RubixPuzzle *puzzle, const GPtrArray *rotations,
                           const GArray *pieces, const GArray *blocks);
void rubix_part_free (RubixPart *self);

/* Whether the same numbers mean the same in both, so that what is known of one holds for both. */
gboolean rubix_part_is_like (const RubixPart *self, const RubixPart *other);

/* The piece of the puzzle that is at @point, which is counted within @orbit. */
guint rubix_part_get_piece (const RubixPart *self, const RubixOrbit *orbit, guint point);

/* Labels each point with the first one of its orbit, counted within it, that shows the same colors
 * on a new puzzle. Each color of @state stands for the one in @faces, if that is given. */
void rubix_part_read (const RubixPart *self, const RubixState *state, const guint8 *faces,
                      guint8 *labels);

/* Whether the pieces of @orbit are in an odd permutation, and the sum of their twists. @targets
 * has a point of the orbit, counted within it, for each of its points. */
gboolean rubix_orbit_is_odd (const RubixOrbit *orbit, const guint8 *targets);
guint rubix_orbit_sum_twists (const RubixOrbit *orbit, const guint8 *targets);

/* Cuts such @targets out of a permutation of the whole part. */
void rubix_orbit_restrict (const RubixOrbit *orbit, const RubixPoint *images, guint8 *targets);

static inline const RubixPoint *
rubix_part_get_images (const RubixPart *self, guint turn)
{
  return &self->images[(gsize) turn * self->n_points];
}

static inline guint16
rubix_part_invert_turn (const RubixPart *self, guint turn)
{
  const RubixTurn *known = &self->turns[turn];

  return (guint16) (known->base + known->period - known->steps - 1);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixPart, rubix_part_free)
