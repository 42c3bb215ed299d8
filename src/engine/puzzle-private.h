#pragma once

#include "engine/puzzle.h"

/* The most units in a full turn about any axis of a Platonic solid. */
#define RUBIX_MAX_ORDER 5

/* A sticker as the state finds it: which cell holds its color, for each position of its face's
 * frame. These are stored with each twist so that a turn reads its table from start to end. */
typedef struct {
  guint32 cells[RUBIX_MAX_ORDER];
  guint32 face;
} RubixAddress;

/* One layer, turned by its axis's step. */
typedef struct {
  /* Cycles of order / step stickers, one after another: each color goes to the next sticker. */
  RubixAddress *rim;
  guint n_rim;
  /* The faces that turn in place, which are not part of the rim. */
  guint framed_faces[2];
  guint n_framed_faces;
} RubixTwist;

struct RubixPuzzle {
  const RubixShape *shape;
  char *name, *title, *description;
  gpointer vocabulary;
  double radius, sticker_width, view_angle;

  RubixFace faces[RUBIX_MAX_FACES];
  RubixAxis *axes;
  RubixPiece *pieces;
  RubixSticker *stickers;
  RubixVector *corners;
  RubixShapeKey *keys;
  guint n_faces, n_axes, n_pieces, n_stickers, n_keys;

  guint *piece_stickers;   /* what the pieces' sticker lists point into */
  guint8 *layers;          /* [piece][axis] */
  RubixTwist *twists;      /* [axis][RUBIX_MAX_LAYERS] */
  RubixAddress *addresses; /* [sticker] */
};

/* Has the puzzle's shape declare it, and fills in its geometry. */
gboolean rubix_blueprint_draw (RubixPuzzle *puzzle, const char *name, GError **error);

/* Runs the geometry of every twist, and fills in steps, twists, addresses and orbits. */
void rubix_twists_record (RubixPuzzle *puzzle);
