#pragma once

#include <glib.h>

/* What each move does to a coordinate: a number that stands for part of a puzzle, 0 if solved. */
typedef struct {
  guint size;
  guint n_moves;
  guint16 *next; /* [value][move] */
} RubixMoveTable;

static inline const guint16 *
rubix_move_table_get_row (const RubixMoveTable *self, guint value)
{
  return &self->next[(gsize) value * self->n_moves];
}

/* The fewest moves that solve two coordinates together, indexed by major × minor's size + minor.
 * Both tables must list the same moves, with the inverse of each among them. */
guint8 *rubix_distances_build (const RubixMoveTable *major, const RubixMoveTable *minor);
