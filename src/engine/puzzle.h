#pragma once

/* A puzzle is the unchanging part of a game: geometry, vocabulary and what each twist does.
 * It is reference counted, and any thread may read it. Pieces and stickers are numbered by
 * where they lie, so that a number means the same place in every state. */

#include "engine/geometry/places.h"
#include "engine/geometry/rotation.h"
#include "engine/shape.h"

/* One with a single layer only rotates the whole puzzle. */
typedef struct {
  RubixVector direction;
  guint order; /* units in a full turn */
  guint step;  /* the fewest units after which every piece lands on a place */
  guint n_layers;
  double cuts[RUBIX_MAX_LAYERS + 1];
} RubixAxis;

/* Orbits count rotations of the whole puzzle as moves, so turns alone may reach only a part. */
typedef struct {
  RubixVector position;
  const guint *stickers;
  guint n_stickers;
  guint orbit;          /* the lowest-numbered piece whose place this one can reach */
  guint32 faces;        /* a bit for each that it has a sticker on */
  guint32 telling_axes; /* a bit for each on which the pieces with these faces lie apart */
} RubixPiece;

typedef struct {
  RubixVector center;
  double width; /* of the largest dot that fits on it, roughly */
  guint piece;
  guint face;  /* whose normal is the sticker's direction */
  guint orbit; /* the lowest-numbered sticker whose place this one can reach */
  guint first_corner, n_corners;
} RubixSticker;

RubixPuzzle *rubix_puzzle_new (const RubixShape *shape, const char *name, GError **error);
RubixPuzzle *rubix_puzzle_ref (const RubixPuzzle *self);
void rubix_puzzle_unref (RubixPuzzle *self);

const RubixShape *rubix_puzzle_get_shape (const RubixPuzzle *self);
const char *rubix_puzzle_get_name (const RubixPuzzle *self);
const char *rubix_puzzle_get_title (const RubixPuzzle *self);

/* What the shape gave the blueprint, or NULL. */
const char *rubix_puzzle_get_description (const RubixPuzzle *self);
gconstpointer rubix_puzzle_get_vocabulary (const RubixPuzzle *self);

/* The distance from the center to the farthest point, which no twist changes. */
double rubix_puzzle_get_radius (const RubixPuzzle *self);

/* The width of a typical sticker. Tiny ones hardly count. */
double rubix_puzzle_get_sticker_width (const RubixPuzzle *self);

/* The radians by which a camera should stand farther to the right than it would for a cube. */
double rubix_puzzle_get_view_angle (const RubixPuzzle *self);

guint rubix_puzzle_count_faces (const RubixPuzzle *self);
guint rubix_puzzle_count_axes (const RubixPuzzle *self);
guint rubix_puzzle_count_pieces (const RubixPuzzle *self);
guint rubix_puzzle_count_stickers (const RubixPuzzle *self);
guint rubix_puzzle_count_keys (const RubixPuzzle *self);
guint rubix_puzzle_count_most_layers (const RubixPuzzle *self);

const RubixFace *rubix_puzzle_get_face (const RubixPuzzle *self, guint face);
const RubixAxis *rubix_puzzle_get_axis (const RubixPuzzle *self, guint axis);
const RubixPiece *rubix_puzzle_get_piece (const RubixPuzzle *self, guint piece);
const RubixSticker *rubix_puzzle_get_sticker (const RubixPuzzle *self, guint sticker);
const RubixShapeKey *rubix_puzzle_get_key (const RubixPuzzle *self, guint key);
const RubixVector *rubix_puzzle_get_outline (const RubixPuzzle *self, guint sticker);
guint rubix_puzzle_get_layer (const RubixPuzzle *self, guint piece, guint axis);

/* Whether @sticker is in the very middle of its face. */
gboolean rubix_puzzle_is_middle (const RubixPuzzle *self, guint sticker);

/* These return RUBIX_NONE if there is none. Directions are unit vectors. A neighbor is the piece
 * across the next cut in @direction. */
guint rubix_puzzle_find_sticker (const RubixPuzzle *self, guint piece, RubixVector direction);
guint rubix_puzzle_find_sticker_at (const RubixPuzzle *self, guint face, RubixVector point);
guint rubix_puzzle_find_neighbor (const RubixPuzzle *self, guint piece, RubixVector direction);

/* A corner of a sticker that has a border all round, so that a typical one keeps @share of its
 * width. Narrow stickers get narrower borders. */
RubixVector rubix_puzzle_inset_corner (const RubixPuzzle *self, guint sticker, guint corner,
                                       double share);

/* A sticker's name is its face and its number there, from 1: "U9". A piece's is its stickers'. */
void rubix_puzzle_append_sticker_name (const RubixPuzzle *self, guint sticker, GString *text);
char *rubix_puzzle_name_stickers_of (const RubixPuzzle *self, guint piece);

/* The shape's spelling of moves. RubixShape has the contracts. */
gboolean rubix_puzzle_read_move (const RubixPuzzle *self, const char **cursor, RubixMove *move,
                                 GError **error);
int rubix_puzzle_write_move (const RubixPuzzle *self, RubixMove move, GString *text);

gboolean rubix_puzzle_is_legal (const RubixPuzzle *self, RubixMove move);
gboolean rubix_puzzle_is_rotation (const RubixPuzzle *self, RubixMove move);
gboolean rubix_puzzle_moves_piece (const RubixPuzzle *self, RubixMove move, guint piece);
double rubix_puzzle_get_angle (const RubixPuzzle *self, RubixMove move);

/* @move's layers turned by @amount, the short way round. */
RubixMove rubix_puzzle_with_amount (const RubixPuzzle *self, RubixMove move, gint64 amount);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixPuzzle, rubix_puzzle_unref)
