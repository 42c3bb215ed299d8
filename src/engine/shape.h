#pragma once

/* A shape is a family of puzzles. It declares geometry and vocabulary, and holds no state. */

#include "engine/move.h"
#include "engine/vector.h"

#define RUBIX_MAX_FACES 32
#define RUBIX_MAX_LAYERS 128

typedef struct RubixPuzzle RubixPuzzle;
typedef struct RubixBlueprint RubixBlueprint;

/* A face also stands for a color: the one that it shows when the puzzle is new. */
typedef struct {
  const char *name;  /* as in moves and sticker names */
  const char *title; /* for people; to be translated */
  const char *color; /* the usual color, by its English name */
  char symbol;       /* in state text */
  guint rank; /* lower comes first in a piece's name, and is what orientation is measured on */

  RubixVector normal;
  double distance;

  /* The net: which way is right and down on the face, where the foot of its normal lies, and
   * how many gaps between faces there are to its left and above it. */
  RubixVector right, down;
  double net_x, net_y;
  guint net_column, net_row;

  /* Filled in by the blueprint. */
  guint first_sticker, n_stickers;
} RubixFace;

/* A letter on the keyboard and the move it makes. */
typedef struct {
  char letter;
  const char *move;
  gboolean layered; /* a number before the move picks a deeper layer */
} RubixShapeKey;

typedef struct {
  /* Whether @name is meant as one of this shape's puzzles, rightly spelled or not. */
  gboolean (*recognizes) (const char *name);

  /* Describes the solved puzzle called @name. */
  gboolean (*declare) (const char *name, RubixBlueprint *blueprint, GError **error);

  /* Reads a move's name, without its count or prime, as one clockwise unit, and steps past it.
   * Where no name starts, returns FALSE and leaves @error unset. */
  gboolean (*read_move) (const RubixPuzzle *puzzle, const char **cursor, RubixMove *move,
                         GError **error);

  /* Appends the name of @move's layers. Returns the amount as seen from the named side. */
  int (*write_move) (const RubixPuzzle *puzzle, RubixMove move, GString *text);

  const RubixShapeKey *keys; /* ends with a zero letter */
} RubixShape;

/* @name is for scripts and files, @title for people. */
void rubix_blueprint_set_name (RubixBlueprint *self, const char *name, const char *title);

/* Faces and their stickers are added in the order of the state text. */
void rubix_blueprint_add_face (RubixBlueprint *self, const RubixFace *face);

/* Adds a sticker to the latest face, on the piece whose center is @piece. The @outline runs
 * counterclockwise as seen from outside. */
void rubix_blueprint_add_sticker (RubixBlueprint *self, RubixVector piece,
                                  const RubixVector *outline, guint n_corners);

/* Adds one twist for each layer, by 1/@order of a full turn. A twist selects the pieces between
 * two of the @n_layers + 1 depths in @cuts, which descend. */
void rubix_blueprint_add_axis (RubixBlueprint *self, RubixVector direction, guint order,
                               const double *cuts, guint n_layers);
