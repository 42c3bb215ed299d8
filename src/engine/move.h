#pragma once

/* A move turns a range of layers about one axis. It is small enough to pass by value. */

#include <glib.h>

/* Layers @first to @last of @axis, counted from 0 at the end that the axis points to, turn
 * clockwise as seen from that end. The unit of @amount is a full turn divided by the axis's
 * order. Its sign is kept even for a half turn, because an animation has to go one way round. */
typedef struct {
  guint8 axis;
  guint8 first, last;
  gint8 amount;
} RubixMove;

static inline RubixMove
rubix_move_invert (RubixMove move)
{
  move.amount = (gint8) -move.amount;
  return move;
}

static inline gboolean
rubix_move_same_layers (RubixMove a, RubixMove b)
{
  return a.axis == b.axis && a.first == b.first && a.last == b.last;
}
