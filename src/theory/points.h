#pragma once

/* Permutations of a subpuzzle's @n points, as plain arrays of where each point goes. */

#include "theory/subpuzzle.h"

static inline RubixPoint *
rubix_points_new_identity (guint n)
{
  RubixPoint *self = g_new0 (RubixPoint, n + 1);

  for (guint point = 0; point < n; point++)
    self[point] = (RubixPoint) point;
  return self;
}

static inline RubixPoint *
rubix_points_copy (const RubixPoint *self, guint n)
{
  return g_memdup2 (self, n * sizeof *self);
}

static inline RubixPoint *
rubix_points_invert (const RubixPoint *self, guint n)
{
  RubixPoint *inverse = g_new0 (RubixPoint, n + 1);

  for (guint point = 0; point < n; point++)
    inverse[self[point]] = (RubixPoint) point;
  return inverse;
}

/* Follows @self with @next. */
static inline void
rubix_points_extend (RubixPoint *self, const RubixPoint *next, guint n)
{
  for (guint point = 0; point < n; point++)
    self[point] = next[self[point]];
}

/* Moves each of @homes to where its point goes. */
static inline void
rubix_points_carry (const RubixPoint *self, const guint8 *homes, guint8 *moved, guint n)
{
  for (guint point = 0; point < n; point++)
    moved[self[point]] = homes[point];
}
