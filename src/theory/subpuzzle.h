#pragma once

/* A subpuzzle is some of a puzzle's pieces, with the turns that may be used on them. It numbers
 * their points in one run, so that each turn is a small permutation for checks and searches.
 *
 * An arrangement is given by its homes: for each point, the point of the same suborbit where the
 * piece there belongs, counted within the suborbit. Among look-alikes it is the first. */

#include "theory/orbits.h"

/* The most steps in a full turn. */
#define RUBIX_MAX_PERIOD 5

typedef guint16 RubixPoint;

/* The points of an orbit that the subpuzzle's turns can take one piece to. Orientation o of piece p
 * is the point first + p * n_orientations + o, and turns keep the orientations in cyclic order. */
typedef struct {
  const RubixOrbit *orbit;
  guint first, n_points;
  guint n_pieces, n_orientations;
  gboolean distinct;              /* no two pieces look alike */
  guint8 points[RUBIX_MAX_ORBIT]; /* each as the orbit numbers it */
  guint8 homes[RUBIX_MAX_ORBIT];  /* by the orbit's kinds; RUBIX_NO_HOME for one that is not here */
} RubixSuborbit;

/* The turns of one block of layers are numbered one after another, by their steps. */
typedef struct {
  RubixMove move;
  guint16 block; /* the number of the first of them */
  guint8 steps, period;
} RubixTurn;

typedef struct {
  const RubixPuzzle *puzzle;
  RubixOrbits *model; /* which the suborbits point into */
  guint n_points, n_orbits, n_turns;
  RubixSuborbit *orbits;
  RubixTurn *turns;
  RubixPoint *images; /* [turn][point]: where the piece goes */
  guint8 *goal;       /* the homes when solved */
} RubixSubpuzzle;

/* What @blocks (RubixMove, of any amount) do to @pieces (guint), or with NULL to all pieces.
 * Borrows @puzzle. The blocks must not turn a piece at the very center about more than one axis,
 * since its orientations would be in no one cycle. */
RubixSubpuzzle *rubix_subpuzzle_new (const RubixPuzzle *puzzle, const GArray *pieces,
                                     const GArray *blocks);

/* Other @pieces, with the same turns as @self. */
RubixSubpuzzle *rubix_subpuzzle_with_pieces (const RubixSubpuzzle *self, const GArray *pieces);
void rubix_subpuzzle_free (RubixSubpuzzle *self);

/* Whether the same numbers mean the same in both, so that what is known of one holds for both. */
gboolean rubix_subpuzzle_is_like (const RubixSubpuzzle *self, const RubixSubpuzzle *other);

/* Fills in the @homes of the puzzle that has these @colors. */
void rubix_subpuzzle_read (const RubixSubpuzzle *self, const guint8 *colors,
                           const RubixScheme *scheme, guint8 *homes);

static inline const RubixPoint *
rubix_subpuzzle_get_images (const RubixSubpuzzle *self, guint turn)
{
  return &self->images[(gsize) turn * self->n_points];
}

static inline guint16
rubix_subpuzzle_invert_turn (const RubixSubpuzzle *self, guint turn)
{
  const RubixTurn *known = &self->turns[turn];

  return (guint16) (known->block + known->period - known->steps - 1);
}

/* The orbit's number for the place of @point, which is counted within the suborbit. */
static inline guint
rubix_suborbit_get_place (const RubixSuborbit *self, guint point)
{
  return self->points[point] / self->orbit->n_orientations;
}

/* How many pieces that belong in the suborbit with this @index are not in it. @lacking receives,
 * for each of its pieces, how many more like it there should be, which may be negative. */
guint rubix_subpuzzle_count_missing (const RubixSubpuzzle *self, guint index, const guint8 *homes,
                                     int *lacking);

/* The same, summed over all the suborbits. */
guint rubix_subpuzzle_count_all_missing (const RubixSubpuzzle *self, const guint8 *homes);

/* Whether the pieces are in an odd permutation, and the sum of their twists. @targets has a point
 * of the suborbit, counted within it, for each of its points. */
gboolean rubix_suborbit_is_odd (const RubixSuborbit *self, const guint8 *targets);
guint rubix_suborbit_sum_twists (const RubixSuborbit *self, const guint8 *targets);

/* Cuts such @targets out of a permutation of the whole subpuzzle. */
void rubix_suborbit_restrict (const RubixSuborbit *self, const RubixPoint *images, guint8 *targets);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixSubpuzzle, rubix_subpuzzle_free)
