/* The membership test writes an arrangement as a product of its chain's coset representatives, so
 * all that is needed is a word for each. As the chain finds them they would be of astronomical
 * length. So words are found afterward, as Minkwitz did: short random words are sifted down the
 * levels, and each takes the place of any longer representative of its coset. */

#include "solve/polyhedra/factorizer.h"

#include "check/membership.h"

#define FIRST_LENGTH_LIMIT 12
#define ROUNDS_PER_LIMIT 4000

/* Once every coset has a word, more rounds shorten them. */
#define EXTRA_ROUNDS_PER_COSET 300
#define MAX_EXTRA_ROUNDS 60000

struct RubixFactorizer {
  const RubixSubpuzzle *sub;
  RubixMembership *membership;
  RubixChain *chain; /* the membership test's */
  guint n_points;
  RubixWord **words; /* [level][point] */
  GArray *known;     /* the RubixCosets that have a word */
};

typedef struct {
  RubixPermutation *effect;
  RubixWord *word;
} Element;

static void
element_clear (Element *element)
{
  g_free (element->effect);
  g_clear_pointer (&element->word, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Element, element_clear)

static RubixWord **
find_word (const RubixFactorizer *self, RubixCoset coset)
{
  return &self->words[(gsize) coset.level * self->n_points + coset.point];
}

/* Borrowed from the chain. Its word may be NULL. */
static Element
get_representative (const RubixFactorizer *self, RubixCoset coset)
{
  return (Element){ rubix_chain_get_representative (self->chain, coset.level, coset.point),
                    *find_word (self, coset) };
}

static void
extend (const RubixFactorizer *self, Element *element, Element next)
{
  rubix_permutation_extend (element->effect, next.effect);
  rubix_word_append (element->word, self->sub, next.word);
}

/* Makes the inverse of @element the representative of @coset, and returns the old one. */
static Element
replace (RubixFactorizer *self, RubixCoset coset, const Element *element)
{
  const Element kept = get_representative (self, coset);
  const Element old = { rubix_permutation_copy (kept.effect), kept.word };

  if (old.word == NULL)
    g_array_append_val (self->known, coset);
  for (guint point = 0; point < self->n_points; point++)
    kept.effect->images[element->effect->images[point]] = point;
  *find_word (self, coset) = rubix_word_new ();
  rubix_word_append_inverse (*find_word (self, coset), self->sub, element->word);
  return old;
}

static void
sift (RubixFactorizer *self, Element *element, guint length_limit)
{
  for (guint level = 0; level < self->n_points && element->word->len <= length_limit; level++) {
    const RubixCoset coset = { level, element->effect->images[level] };
    g_auto (Element) old = { NULL };
    Element next;

    if (coset.point == level)
      continue;
    next = get_representative (self, coset);
    if (next.word == NULL || next.word->len > element->word->len)
      next = old = replace (self, coset, element);
    if (next.word == NULL)
      return;
    extend (self, element, next);
  }
}

/* A few turns, or the product of two representatives: only those reach the deep levels. */
static Element
draw_element (const RubixFactorizer *self, GRand *random)
{
  const gint32 n_known = (gint32) self->known->len;
  Element element = { rubix_permutation_new_identity (self->n_points) };

  if (n_known > 0 && g_rand_int_range (random, 0, 3) > 0) {
    element.word = rubix_word_new ();
    for (guint i = 0; i < 2; i++) {
      const int index = g_rand_int_range (random, 0, n_known);

      extend (self, &element,
              get_representative (self, g_array_index (self->known, RubixCoset, index)));
    }
    return element;
  }
  element.word = rubix_word_new_random (self->sub, (guint) g_rand_int_range (random, 1, 7), random);
  for (guint i = 0; i < element.word->len; i++)
    rubix_permutation_extend (
        element.effect,
        rubix_membership_get_turn (self->membership, rubix_word_get (element.word, i)));
  return element;
}

static gboolean
find_words (RubixFactorizer *self, GCancellable *cancellable)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint length_limit = FIRST_LENGTH_LIMIT, n_cosets = 0, n_extra;

  for (guint level = 0; level < rubix_chain_count_levels (self->chain); level++)
    n_cosets += rubix_chain_count_points (self->chain, level) - 1;
  n_extra = MIN (EXTRA_ROUNDS_PER_COSET * n_cosets, MAX_EXTRA_ROUNDS);
  for (guint round = 1; n_extra > 0 && !g_cancellable_is_cancelled (cancellable); round++) {
    g_auto (Element) element = draw_element (self, random);

    sift (self, &element, length_limit);
    if (self->known->len == n_cosets)
      n_extra--;
    else if (round % ROUNDS_PER_LIMIT == 0)
      length_limit += length_limit / 4;
  }
  return n_extra == 0;
}

RubixFactorizer *
rubix_factorizer_new (const RubixSubpuzzle *sub, const gboolean *is_free, GCancellable *cancellable)
{
  RubixMembership *membership = rubix_membership_new (sub, is_free, cancellable);
  g_autoptr (RubixFactorizer) self = NULL;

  if (membership == NULL)
    return NULL;
  self = g_new (RubixFactorizer, 1);
  *self = (RubixFactorizer){ sub, membership, rubix_membership_get_chain (membership),
                             rubix_membership_get_turn (membership, 0)->size,
                             .known = g_array_new (FALSE, FALSE, sizeof (RubixCoset)) };
  self->words =
      g_new0 (RubixWord *, (gsize) rubix_chain_count_levels (self->chain) * self->n_points);
  return find_words (self, cancellable) ? g_steal_pointer (&self) : NULL;
}

void
rubix_factorizer_free (RubixFactorizer *self)
{
  for (guint i = 0; i < self->known->len; i++)
    g_array_unref (*find_word (self, g_array_index (self->known, RubixCoset, i)));
  g_array_unref (self->known);
  g_free (self->words);
  rubix_membership_free (self->membership);
  g_free (self);
}

gboolean
rubix_factorizer_solve (const RubixFactorizer *self, const guint8 *homes, const guint8 *goal,
                        RubixWord *word)
{
  g_autoptr (GArray) cosets = g_array_new (FALSE, FALSE, sizeof (RubixCoset));

  if (!rubix_membership_connect (self->membership, homes, goal, cosets))
    return FALSE;
  for (guint i = 0; i < cosets->len; i++)
    rubix_word_append (word, self->sub, *find_word (self, g_array_index (cosets, RubixCoset, i)));
  return TRUE;
}
