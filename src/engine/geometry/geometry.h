#pragma once

/* What a puzzle is made of: its faces, axes, pieces and stickers. Pieces and stickers are numbered
 * by position, so that a number means the same place in every state. */

#include "engine/geometry/places.h"

#define RUBIX_MAX_FACES 32
#define RUBIX_MAX_AXES 31
#define RUBIX_MAX_LAYERS 128

/* The most units in a full turn about any axis of a Platonic solid. */
#define RUBIX_MAX_ORDER 5

/* A face also stands for a color: the one that it shows when the puzzle is new. */
typedef struct {
  const char *name;  /* as in moves and sticker names */
  const char *title; /* for people; to be translated */
  const char *color; /* the usual color, by its English name */
  char symbol;       /* in state text */
  guint rank; /* the lowest comes first in a piece's name, and twist is measured against it */

  RubixVector normal;
  double distance;

  /* The net: which way is right and down on the face, where its middle lies, and
   * how many gaps between faces there are to its left and above it. */
  RubixVector right, down;
  double net_x, net_y;
  double net_column, net_row;

  /* Filled in by the builder. */
  guint first_sticker, n_stickers;
} RubixFace;

/* Appends the name of the place where the faces in @set meet, such as UFR. Bit n is face n. */
void rubix_faces_append_name (const RubixFace *faces, guint n_faces, guint32 set, GString *text);

/* An axis with a single layer only rotates the whole puzzle. */
typedef struct {
  RubixVector direction;
  guint order; /* units in a full turn */
  guint step;  /* the fewest units that bring every piece to the place of another */
  guint n_layers;
  double cuts[RUBIX_MAX_LAYERS + 1]; /* the depths of the layers' boundaries, descending */
} RubixAxis;

/* Orbits count rotations of the whole puzzle as moves, so turns alone may reach fewer places. */
typedef struct {
  RubixVector position;
  const guint *stickers;
  guint n_stickers;
  guint orbit;   /* the lowest-numbered piece whose place this one can reach */
  guint32 faces; /* a bit for each face that it has a sticker on */
  /* A bit for each axis on which the pieces with the same faces are not all in one layer. Naming
   * the layers on these axes tells such pieces apart. */
  guint32 distinguishing_axes;
} RubixPiece;

typedef struct {
  RubixVector center;
  double width; /* of the largest dot that fits on it, roughly */
  guint piece;
  guint face;  /* whose normal is the sticker's direction */
  guint orbit; /* the lowest-numbered sticker whose place this one can reach */
  guint first_corner, n_corners;
} RubixSticker;

/* A builder fills this in once, and after that it is only read. */
typedef struct {
  RubixFace faces[RUBIX_MAX_FACES];
  RubixAxis *axes;
  RubixPiece *pieces;
  RubixSticker *stickers;
  RubixVector *corners; /* of the stickers' outlines */
  guint n_faces, n_axes, n_pieces, n_stickers;
  double radius, sticker_width;

  guint *piece_stickers;               /* what the pieces' sticker lists point into */
  guint8 *layers;                      /* [piece][axis] */
  guint *destinations[RUBIX_MAX_AXES]; /* [axis][sticker]: where one step of the axis takes it */
} RubixGeometry;

void rubix_geometry_clear (RubixGeometry *self);

static inline guint
rubix_geometry_get_layer (const RubixGeometry *self, guint piece, guint axis)
{
  return self->layers[piece * self->n_axes + axis];
}
