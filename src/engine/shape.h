#pragma once

/* A shape is a family of puzzles. It declares geometry and vocabulary, and holds no state. */

#include "engine/geometry/vector.h"
#include "engine/move.h"

#define RUBIX_MAX_FACES 32
#define RUBIX_MAX_AXES 31
#define RUBIX_MAX_LAYERS 128
#define RUBIX_MAX_NAME 16 /* bytes in the name of a move, without its numbers */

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
  double net_column, net_row;

  /* Filled in by the blueprint. */
  guint first_sticker, n_stickers;
} RubixFace;

/* Appends the name of the place where the faces in @set meet, such as UFR. Bit n is face n. */
void rubix_faces_append_name (const RubixFace *faces, guint n_faces, guint32 set, GString *text);

/* A move that has a button, and the letter on the keyboard that makes it. */
typedef struct {
  char letter; /* 0 if the letters ran out */
  char move[RUBIX_MAX_NAME];
  gboolean layered;  /* a number before the move picks a deeper layer */
  RubixVector place; /* where the letter is shown on the puzzle; the center for nowhere */
} RubixShapeKey;

typedef struct {
  /* Whether @name is meant as one of this shape's puzzles, rightly spelled or not. */
  gboolean (*recognizes) (const char *name);

  /* Describes the solved puzzle called @name. */
  gboolean (*declare) (const char *name, RubixBlueprint *blueprint, GError **error);

  /* Reads a move's name, without its count or prime, and steps past it. @move is one clockwise
   * unit, unless the name has an amount of its own, as R++ has.
   * Where no name starts, returns FALSE and leaves @error unset. */
  gboolean (*read_move) (const RubixPuzzle *puzzle, const char **cursor, RubixMove *move,
                         GError **error);

  /* Appends the name of @move's layers. Returns the amount as seen from the named side. */
  int (*write_move) (const RubixPuzzle *puzzle, RubixMove move, GString *text);
} RubixShape;

/* @name is for scripts and files, @title for people. */
void rubix_blueprint_set_name (RubixBlueprint *self, const char *name, const char *title);

/* How Twizzle is told the puzzle, if it does not know the name. */
void rubix_blueprint_set_description (RubixBlueprint *self, const char *description);

/* Whatever the shape needs to spell this puzzle's moves. The puzzle frees it with g_free(). */
void rubix_blueprint_take_vocabulary (RubixBlueprint *self, gpointer vocabulary);

/* See rubix_puzzle_get_view_angle(). */
void rubix_blueprint_set_view_angle (RubixBlueprint *self, double angle);

void rubix_blueprint_add_key (RubixBlueprint *self, const RubixShapeKey *key);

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
