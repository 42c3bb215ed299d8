#pragma once

/* The one model of a puzzle's pieces: which piece is where, and how it is turned.
 *
 * An orbit is the places that one piece can reach, by turns and by rotations of the whole puzzle.
 * A point is a place together with one orientation, and is numbered as
 * place * n_orientations + orientation. Each point lists the stickers of its place in an order that
 * moves keep, so a move is a permutation of points.
 *
 * In orientation 0 the first sticker is on the face of first rank, such as U or D, and the other
 * orientations follow clockwise. A piece's home is the point that shows its colors when solved.
 *
 * Colors come as one byte for each sticker of the puzzle, with a scheme that says on which face
 * each belongs. */

#include "theory/colors.h"
#include "theory/permutation.h"

/* No solid has more than 60 rotations, so no orbit has more points. */
#define RUBIX_MAX_ORBIT 60

/* The home of colors that no piece of the orbit can show. */
#define RUBIX_NO_HOME G_MAXUINT8

/* A bit for each point of an orbit. */
typedef guint64 RubixPointSet;

typedef struct {
  guint n_places, n_orientations, n_points;
  guint n_stickers;       /* on each piece */
  gboolean distinct;      /* no two pieces look alike */
  guint *pieces;          /* [place]: its number in the puzzle, in rising order */
  guint32 *faces;         /* [place]: a bit for each face that it has a sticker on */
  guint *stickers;        /* [point][n_stickers] */
  guint8 *kinds;          /* [point]: the first point that has the same colors when solved */
  guint8 *rotated;        /* [axis][point]: where one step about the axis takes it */
  RubixPointSet *on_face; /* [face][n_stickers]: the points that have this sticker on the face */
} RubixOrbit;

/* All the orbits of a puzzle, in the order of their first pieces. They never change, and any thread
 * may read them. Those of the last few puzzles are kept, so asking again costs next to nothing. */
typedef struct RubixOrbits RubixOrbits;

RubixOrbits *rubix_orbits_get (const RubixPuzzle *puzzle);
void rubix_orbits_unref (RubixOrbits *self);

guint rubix_orbits_count (const RubixOrbits *self);
const RubixOrbit *rubix_orbits_get_orbit (const RubixOrbits *self, guint index);

/* The orbit of @piece. @point receives the piece's place in orientation 0. */
const RubixOrbit *rubix_orbits_locate (const RubixOrbits *self, guint piece, guint *point);

/* Whether two pieces could change places without changing any color, as a 4×4×4's centers can. */
gboolean rubix_orbits_have_look_alikes (const RubixOrbits *self);

/* Without a piece that differs from its mirror image, a puzzle may be solved into its own. */
gboolean rubix_orbits_have_handed_piece (const RubixOrbits *self);

/* A permutation of the stickers that takes the solved puzzle to @colors, leaving look-alikes at
 * home where it can. NULL if some piece has no home, or is there too often. */
RubixPermutation *rubix_orbits_identify (const RubixOrbits *self, const guint8 *colors,
                                         const RubixScheme *scheme);

static inline const guint *
rubix_orbit_get_stickers (const RubixOrbit *self, guint point)
{
  return &self->stickers[(gsize) point * self->n_stickers];
}

/* All the orientations of the place that @point is in. */
static inline RubixPointSet
rubix_orbit_get_place_points (const RubixOrbit *self, guint point)
{
  return (((RubixPointSet) 1 << self->n_orientations) - 1)
         << (point - point % self->n_orientations);
}

/* Where @move, or the @effect of some moves, takes the piece at @point. */
guint rubix_orbit_turn (const RubixOrbit *self, guint point, const RubixPuzzle *puzzle,
                        RubixMove move);
guint rubix_orbit_follow (const RubixOrbit *self, guint point, const RubixPermutation *effect);

/* The homes that the piece at @point could have. There are several if it has look-alikes or blanks,
 * and none if no moves bring such colors there. */
RubixPointSet rubix_orbit_match (const RubixOrbit *self, guint point, const guint8 *colors,
                                 const RubixScheme *scheme);

/* The first of @points, or RUBIX_NO_HOME. */
static inline guint8
rubix_point_set_get_first (RubixPointSet points)
{
  return points != 0 ? (guint8) __builtin_ctzll (points) : RUBIX_NO_HOME;
}

/* The faces on which the colors at @point belong, a bit for each. This tells which piece somebody
 * meant, even if it is turned in a way that moves do not allow. */
guint32 rubix_orbit_read_faces (const RubixOrbit *self, guint point, const guint8 *colors,
                                const RubixScheme *scheme);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixOrbits, rubix_orbits_unref)
