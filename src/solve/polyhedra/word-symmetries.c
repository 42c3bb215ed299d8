#include "solve/polyhedra/word-symmetries.h"

#include "base/hash.h"
#include "theory/grips.h"

/* The hash is of the pairs of turns that are at most this far apart. */
#define FARTHEST 3

struct RubixWordSymmetries {
  const RubixSubpuzzle *sub;
  GPtrArray *images; /* [symmetry]: a word that has the image of each turn */
  guint *pairs;      /* [turn][turn]: the first pair that is a variant of it */
};

static guint
find_turn (const RubixSubpuzzle *sub, RubixMove move)
{
  for (guint turn = 0; turn < sub->n_turns; turn++)
    if (rubix_puzzle_is_undone_by (sub->puzzle, rubix_move_invert (move), sub->turns[turn].move))
      return turn;
  return RUBIX_NONE;
}

/* It is left out unless all of @moves are turns of the subpuzzle. */
static void
add_symmetry (RubixWordSymmetries *self, const RubixAlgorithm *moves)
{
  g_autoptr (RubixWord) images = rubix_word_new ();

  for (guint i = 0; i < self->sub->n_turns; i++) {
    const guint turn = find_turn (self->sub, rubix_algorithm_get_move (moves, i));

    if (turn == RUBIX_NONE)
      return;
    g_array_append_vals (images, &(guint16){ (guint16) turn }, 1);
  }
  g_ptr_array_add (self->images, g_steal_pointer (&images));
}

static void
classify_pairs (RubixWordSymmetries *self)
{
  const guint n = self->sub->n_turns;

  self->pairs = g_new0 (guint, (gsize) n * n);
  for (guint pair = 0; pair < n * n; pair++)
    for (guint i = self->pairs[pair] == 0 ? self->images->len : 0; i-- > 0;) {
      const guint a = rubix_word_get (self->images->pdata[i], pair / n);
      const guint b = rubix_word_get (self->images->pdata[i], pair % n);

      self->pairs[a * n + b] = pair + 1;
      self->pairs[rubix_subpuzzle_invert_turn (self->sub, b) * n +
                  rubix_subpuzzle_invert_turn (self->sub, a)] = pair + 1;
    }
}

RubixWordSymmetries *
rubix_word_symmetries_new (const RubixSubpuzzle *sub)
{
  RubixWordSymmetries *self = g_new (RubixWordSymmetries, 1);
  g_autoptr (GArray) grips = rubix_grips_list (sub->puzzle);
  g_autoptr (RubixAlgorithm) turns = rubix_algorithm_new ();

  self->sub = sub;
  self->images = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  for (guint turn = 0; turn < sub->n_turns; turn++)
    rubix_algorithm_append (turns, sub->turns[turn].move);
  for (guint i = 0; i < grips->len; i++) {
    g_autoptr (RubixAlgorithm) moves =
        rubix_grip_transfer (&g_array_index (grips, RubixGrip, i), turns, sub->puzzle);

    add_symmetry (self, moves);
    rubix_algorithm_mirror (moves, sub->puzzle);
    add_symmetry (self, moves);
  }
  classify_pairs (self);
  return self;
}

void
rubix_word_symmetries_free (RubixWordSymmetries *self)
{
  g_ptr_array_unref (self->images);
  g_free (self->pairs);
  g_free (self);
}

guint
rubix_word_symmetries_count (const RubixWordSymmetries *self)
{
  return self->images->len;
}

RubixWord *
rubix_word_symmetries_apply (const RubixWordSymmetries *self, guint number, const RubixWord *word,
                             guint shift)
{
  RubixWord *image = g_array_sized_new (FALSE, FALSE, sizeof (guint16), word->len);

  for (guint i = 0; i < word->len; i++)
    rubix_word_push (image, self->sub,
                     rubix_word_get (self->images->pdata[number],
                                     rubix_word_get (word, (i + shift) % word->len)));
  return image;
}

guint64
rubix_word_symmetries_hash (const RubixWordSymmetries *self, const RubixWord *word)
{
  guint64 hash = 0;

  for (guint i = 0; i < word->len; i++)
    for (guint64 apart = 1; apart <= FARTHEST; apart++)
      hash += rubix_hash_thoroughly (
          apart << 32 | self->pairs[rubix_word_get (word, i) * self->sub->n_turns +
                                    rubix_word_get (word, (i + (guint) apart) % word->len)]);
  return hash;
}
