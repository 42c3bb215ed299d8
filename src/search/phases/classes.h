#pragma once

/* Shrinks the table of two coordinates, by sorting the values of the first into classes.
 *
 * An automorphism maps both coordinates so that neighbors stay neighbors and goals stay goals, and
 * so keeps every score. Some come from the symmetries of the puzzle, and some from renaming pieces.
 * They are found by trial, in the move tables alone. */

#include "search/phases/move-table.h"

#define RUBIX_AUTOMORPHISM_BITS 8

/* What a score table is made from. */
typedef struct {
  const RubixMoveTable *first, *second; /* the second may be NULL */
  RubixTurnBits turns;
  RubixTurnBits goal_turns; /* those of them that lead from the solved values to the other goals */
} RubixTableSource;

typedef struct {
  guint32 first, second;
} RubixValuePair;

typedef struct {
  GArray *goals;           /* RubixValuePair */
  GArray *representatives; /* guint32: a value of the first coordinate for each class */

  /* guint32, for each value of the first: its class, above the number of an automorphism that
   * takes it to the representative. */
  GArray *entries;
  GArray *images; /* guint16 [automorphism][value of the second] */
} RubixClasses;

/* With one coordinate, each value is a class of its own. */
void rubix_classes_init (RubixClasses *self, const RubixTableSource *source);
void rubix_classes_clear (RubixClasses *self);

static inline guint32
rubix_entry_get_class (guint32 entry)
{
  return entry >> RUBIX_AUTOMORPHISM_BITS;
}

static inline guint32
rubix_entry_get_automorphism (guint32 entry)
{
  return entry % (1U << RUBIX_AUTOMORPHISM_BITS);
}

static inline guint
rubix_table_source_get_row_length (const RubixTableSource *self)
{
  return self->second != NULL ? self->second->n_values : 1;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixClasses, rubix_classes_clear)
