#pragma once

/* The part of a position that a search follows: where up to 32 of the pieces that matter are. Any
 * sequence that reaches the goal also reaches it in the projection, so the projection can prune.
 *
 * Pieces that may take one another's places in the goal form a class. A token is a class and a
 * point, and stands for some piece of that class being there. Each token has a random key, and a
 * position's hash is the sum of its tokens' keys, in which the order of look-alikes is lost. */

#include "search/generators.h"
#include "search/placement.h"

#define RUBIX_MAX_TRACKED 32

/* The hashes after this many moves are summed side by side. */
#define RUBIX_HASH_BLOCK 6

typedef guint16 RubixToken;

/* A place in the search tree. */
typedef struct {
  RubixToken tokens[RUBIX_MAX_TRACKED];
  RubixGeneratorSet allowed; /* to come next */
} RubixNode;

/* It never changes, so any thread may read it. */
typedef struct {
  const RubixGenerators *generators;
  RubixOrbits *orbits;
  GArray *classes;
  GArray *goals; /* a RubixNode for each pattern */
  guint n_tracked, n_tokens, n_blocks;
  RubixToken *successors; /* [power][token] */
  guint64 *keys;          /* [block][token][power in the block]: the key of the successor */
} RubixProjection;

/* Borrows @generators. The goal is any of @patterns, which follow one another in an array of
 * RubixFaceSet. Returns NULL if the puzzle's pieces cannot show them. */
RubixProjection *rubix_projection_new (const RubixGenerators *generators, const GArray *patterns);
void rubix_projection_free (RubixProjection *self);

gsize rubix_projection_count_bytes (const RubixProjection *self);

/* @faces has the face that each sticker's color belongs to. Fails if a piece is missing. */
gboolean rubix_projection_read (const RubixProjection *self, const guint8 *faces, RubixNode *node);

guint64 rubix_projection_hash (const RubixProjection *self, const RubixNode *node);

static inline void
rubix_projection_move (const RubixProjection *self, const RubixNode *restrict node, guint power,
                       RubixNode *restrict child)
{
  const RubixToken *successors = &self->successors[(gsize) power * self->n_tokens];
  const guint n_tracked = self->n_tracked;

  for (guint i = 0; i < n_tracked; i++)
    child->tokens[i] = successors[node->tokens[i]];
  child->allowed = rubix_generators_follow (self->generators, &node->allowed, power);
}

/* The hash after each power, without making any. @hashes has room for whole blocks. */
static inline void
rubix_projection_hash_children (const RubixProjection *self, const RubixNode *node, guint64 *hashes)
{
  typedef guint64 Pair __attribute__ ((vector_size (16), aligned (8), may_alias));
  const guint n_tracked = self->n_tracked, n_tokens = self->n_tokens, n_blocks = self->n_blocks;
  const Pair *keys = (const Pair *) self->keys;
  Pair *sums = (Pair *) hashes;

  for (guint block = 0; block < n_blocks; block++, keys += 3 * (gsize) n_tokens) {
    Pair first = { 0 }, second = { 0 }, third = { 0 };

    for (guint i = 0; i < n_tracked; i++) {
      const Pair *row = &keys[3 * (gsize) node->tokens[i]];

      first += row[0];
      second += row[1];
      third += row[2];
    }
    *sums++ = first;
    *sums++ = second;
    *sums++ = third;
  }
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixProjection, rubix_projection_free)
