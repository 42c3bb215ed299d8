#pragma once

#include "notation/script.h"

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
  guint8 type;
  guint8 name_length;
  guint8 bare; /* a chain's later link, which has no brackets of its own */
} RubixNode;

struct RubixScript {
  RubixPuzzle *puzzle;
  char *text;
  GArray *nodes;
};

static inline RubixNode *
rubix_script_get_node (const RubixScript *self, guint index)
{
  return &g_array_index (self->nodes, RubixNode, index);
}

/* What a move node does, or with @whole the rotation that goes with it. */
RubixMove rubix_script_get_move (const RubixScript *self, const RubixNode *node, gboolean whole);
