#pragma once

/* The syntax tree that the parser makes and a script keeps. */

#include "engine/puzzle.h"
#include "notation/span.h"

typedef enum {
  RUBIX_NODE_MOVE,
  RUBIX_NODE_ROTATION,  /* a face in square brackets; its one child is that move */
  RUBIX_NODE_GROUP,     /* its children in order */
  RUBIX_NODE_CONJUGATE, /* these two have two groups as their children */
  RUBIX_NODE_COMMUTATOR,
  RUBIX_NODE_NEWLINE,
  RUBIX_NODE_LINE_COMMENT,
  RUBIX_NODE_BLOCK_COMMENT,
  RUBIX_NODE_COMMA, /* outside all brackets */
} RubixNodeType;

/* Nodes lie in one array, each followed by its descendants. The first is a group of everything. */
typedef struct {
  RubixSpan span; /* of a comment, only its words */
  guint32 end;    /* the index after its descendants */
  guint32 length; /* in moves, repeats included; it stops growing just past the limit */
  gint32 amount;  /* the count as written, negative with a prime */
  RubixMove move; /* one clockwise unit of what was named */
  guint8 type;    /* a RubixNodeType */
  guint8 name_length;
  guint8 bare; /* a nested pair that has no brackets of its own, as B, C in [A: B, C] */
} RubixNode;

/* What a move node does, or with @whole the rotation that goes with it. */
static inline RubixMove
rubix_node_get_move (const RubixNode *self, const RubixPuzzle *puzzle, gboolean whole)
{
  RubixMove move =
      rubix_puzzle_with_amount (puzzle, self->move, (gint64) self->move.amount * self->amount);

  if (whole) {
    move.first = 0;
    move.last = (guint8) (rubix_puzzle_get_axis (puzzle, move.axis)->n_layers - 1);
  }
  return move;
}
