#pragma once

/* Numbers the members of a group, without gaps, by a stabilizer chain. A member is one coset
 * representative from each level, and those are the digits of its number. The deepest level has the
 * last digit, so the first numbers are the members of the chain's subgroups. */

#include "theory/chain.h"

/* Each level of a sparse chain at least doubles the order. */
#define RUBIX_MAX_NUMBERED_LEVELS 48

/* Where a member takes each base point, which tells it from all others. */
typedef struct {
  guint32 images[RUBIX_MAX_NUMBERED_LEVELS];
} RubixMember;

typedef void RubixNumberFunc (guint64 number, gpointer data);

typedef struct RubixNumbering RubixNumbering;

/* Borrows @chain, which is sparse and is of @n_points. NULL if it has too many levels. The other
 * functions need an order that fits their numbers; rubix_numbering_count() tells. */
RubixNumbering *rubix_numbering_new (RubixChain *chain, guint n_points);
void rubix_numbering_free (RubixNumbering *self);

double rubix_numbering_count (const RubixNumbering *self);

/* The order of the chain's largest subgroup that has at most @most members, or 1. */
guint rubix_numbering_count_subgroup (const RubixNumbering *self, guint most);

RubixMember rubix_numbering_get_member (const RubixNumbering *self, guint64 number);
RubixPermutation *rubix_numbering_get_effect (const RubixNumbering *self, guint64 number);

/* The number of @member followed by @effect, which must be in the group. */
guint64 rubix_numbering_follow (const RubixNumbering *self, const RubixMember *member,
                                const RubixPermutation *effect);

/* Calls @func for each member that takes every point to one with the same label. */
void rubix_numbering_for_each_keeping (const RubixNumbering *self, const guint8 *labels,
                                       RubixNumberFunc *func, gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixNumbering, rubix_numbering_free)
