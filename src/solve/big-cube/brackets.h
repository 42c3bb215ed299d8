#pragma once

/* A bracket is a deep turn that cuts through bars, a turn of the bars' own slice, and the deep turn
 * undone, as in 3Rw Uw U' 3Rw'. It spares the layers inside the bars, and gives a few bars new
 * halves. A deep turn cuts some bars at one link and others at its mirror image, and at no other.
 *
 * The setup turns before a bracket move whole bars, so they need not be undone. The same table
 * serves every depth and link of every cube. */

#include "solve/big-cube/bars.h"
#include "solve/insertion/word.h"

#define RUBIX_BRACKET_TURNS 12
#define RUBIX_BRACKET_JOINS 8

/* The colors on both sides of a link and of its mirror image, as [link][side][bar]. */
typedef struct {
  guint8 colors[2][2][RUBIX_N_BARS];
} RubixLinks;

/* One bar's first side is put next to another's second: (link * 24 + first) * 24 + second. */
typedef guint16 RubixJoin;

#define RUBIX_N_JOINS (2 * RUBIX_N_BARS * RUBIX_N_BARS)

typedef struct {
  RubixJoin joins[RUBIX_BRACKET_JOINS]; /* those that it has no use for are 0, which is no change */
} RubixBracket;

typedef struct RubixBracketTable RubixBracketTable;

/* The table for two links, or for the one in the middle of a bar. It lasts for ever. */
const RubixBracketTable *rubix_bracket_table_get (guint n_links);

/* The brackets that take @length turns with their setups, of which there are none beyond
 * RUBIX_BRACKET_TURNS. Together they make every 3-cycle of each link. */
const RubixBracket *rubix_bracket_table_list (const RubixBracketTable *self, guint length,
                                              guint *n_brackets);

void rubix_bracket_table_apply (const RubixBracketTable *self, const RubixBracket *bracket,
                                RubixLinks *links);

/* Appends the turns of @bracket, as they are for the @link of @bars that is in their first half. */
void rubix_bracket_table_append_moves (const RubixBracketTable *self, const RubixBracket *bracket,
                                       const RubixBars *bars, guint link, RubixSkeleton *moves);
