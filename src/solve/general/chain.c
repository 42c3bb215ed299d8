/* Level k of the chain holds, for each point that can be brought to k while the points before k
 * stay put, one link that does so. The levels are completed by Knuth's form of the Schreier-Sims
 * algorithm, which involves no chance.
 *
 * Its links would be words of astronomical length, so words are found afterward, as Minkwitz did:
 * short random words are sifted down the levels, and each takes the place of any longer link that
 * does the same job. */

#include "solve/general/chain.h"

#include "solve/general/points.h"

#define FIRST_LENGTH_LIMIT 12
#define ROUNDS_PER_LIMIT 4000
#define POLISH_PER_LINK 300
#define MAX_POLISH 60000

typedef struct {
  RubixPoint *images;
  RubixWord *word;
} Link;

typedef struct {
  Link *links; /* [point], or NULL if the level's own point is the only one */
  GPtrArray *generators;
} Level;

struct RubixChain {
  const RubixPart *part;
  const RubixPoint *images;
  guint n_points, n_links;
  Level *levels;
};

static void
link_clear (Link *link)
{
  g_clear_pointer (&link->images, g_free);
  g_clear_pointer (&link->word, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Link, link_clear)

static const RubixPoint *
find_link (const RubixChain *self, guint level, guint point)
{
  return self->levels[level].links != NULL ? self->levels[level].links[point].images : NULL;
}

static gboolean
contains (const RubixChain *self, guint level, const RubixPoint *element)
{
  g_autofree RubixPoint *rest = rubix_points_copy (element, self->n_points);

  for (; level < self->n_points; level++) {
    if (rest[level] == level)
      continue;
    if (find_link (self, level, rest[level]) == NULL)
      return FALSE;
    rubix_points_extend (rest, find_link (self, level, rest[level]), self->n_points);
  }
  return TRUE;
}

static void add_generator (RubixChain *self, guint level, const RubixPoint *generator,
                           GCancellable *cancellable);

/* Makes sure that the product of @start and @generator can be sifted from @level. */
static void
add_product (RubixChain *self, guint level, const RubixPoint *start, const RubixPoint *generator,
             GCancellable *cancellable)
{
  Level *known = &self->levels[level];
  g_autofree RubixPoint *product = rubix_points_copy (start, self->n_points);

  rubix_points_extend (product, generator, self->n_points);
  if (product[level] == level || find_link (self, level, product[level]) != NULL) {
    if (product[level] != level)
      rubix_points_extend (product, find_link (self, level, product[level]), self->n_points);
    add_generator (self, level + 1, product, cancellable);
    return;
  }
  if (known->links == NULL)
    known->links = g_new0 (Link, self->n_points);
  known->links[product[level]].images = rubix_points_invert (product, self->n_points);
  self->n_links++;
  for (guint i = 0; i < known->generators->len; i++)
    add_product (self, level, product, g_ptr_array_index (known->generators, i), cancellable);
}

static void
add_generator (RubixChain *self, guint level, const RubixPoint *generator,
               GCancellable *cancellable)
{
  g_autoptr (GPtrArray) starts = NULL;

  if (g_cancellable_is_cancelled (cancellable) || contains (self, level, generator))
    return;
  g_ptr_array_add (self->levels[level].generators, rubix_points_copy (generator, self->n_points));
  starts = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (starts, rubix_points_new_identity (self->n_points));
  for (guint point = level + 1; point < self->n_points; point++)
    if (find_link (self, level, point) != NULL)
      g_ptr_array_add (starts,
                       rubix_points_invert (find_link (self, level, point), self->n_points));
  for (guint i = 0; i < starts->len; i++)
    add_product (self, level, g_ptr_array_index (starts, i), generator, cancellable);
}

RubixChain *
rubix_chain_new (const RubixPart *part, const RubixPoint *images, guint n_points,
                 GCancellable *cancellable)
{
  g_autoptr (RubixChain) self = g_new (RubixChain, 1);

  *self = (RubixChain){ part, images, n_points, 0, g_new0 (Level, n_points + 1) };
  for (guint level = 0; level < n_points; level++)
    self->levels[level].generators = g_ptr_array_new_with_free_func (g_free);
  for (gsize turn = 0; turn < part->n_turns && n_points > 0; turn++)
    add_generator (self, 0, &images[turn * n_points], cancellable);
  for (guint level = 0; level < n_points; level++)
    g_clear_pointer (&self->levels[level].generators, g_ptr_array_unref);
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&self);
}

void
rubix_chain_free (RubixChain *self)
{
  for (Level *level = self->levels; level < self->levels + self->n_points; level++) {
    for (guint point = 0; level->links != NULL && point < self->n_points; point++)
      link_clear (&level->links[point]);
    g_free (level->links);
  }
  g_free (self->levels);
  g_free (self);
}

typedef struct {
  RubixChain *chain;
  GPtrArray *spelled; /* the links that have a word */
  GRand *random;
  guint length_limit;
} Speller;

static void
extend (const RubixChain *self, Link *element, const Link *next)
{
  rubix_points_extend (element->images, next->images, self->n_points);
  rubix_word_append (element->word, self->part, next->word);
}

/* Puts the inverse of @element in the place of @link, and returns what was there. */
static Link
replace (Speller *speller, Link *link, const Link *element)
{
  const Link old = *link;

  if (old.word == NULL)
    g_ptr_array_add (speller->spelled, link);
  *link =
      (Link){ rubix_points_invert (element->images, speller->chain->n_points), rubix_word_new () };
  rubix_word_append_inverse (link->word, speller->chain->part, element->word);
  return old;
}

static void
sift (Speller *speller, Link *element)
{
  RubixChain *self = speller->chain;

  for (guint level = 0; level < self->n_points && element->word->len <= speller->length_limit;
       level++) {
    g_auto (Link) old = { 0 };
    Link *link;

    if (element->images[level] == level)
      continue;
    link = &self->levels[level].links[element->images[level]];
    if (link->word == NULL || link->word->len > element->word->len) {
      old = replace (speller, link, element);
      if (old.word == NULL)
        return;
      link = &old;
    }
    extend (self, element, link);
  }
}

/* A few turns, or the product of two links: deep levels are reached only through those. */
static Link
draw_element (const Speller *speller)
{
  const RubixChain *self = speller->chain;
  const gint32 n_spelled = (gint32) speller->spelled->len;
  Link element = { rubix_points_new_identity (self->n_points) };

  if (n_spelled > 0 && g_rand_int_range (speller->random, 0, 3) > 0) {
    element.word = rubix_word_new ();
    for (guint i = 0; i < 2; i++)
      extend (self, &element,
              speller->spelled->pdata[g_rand_int_range (speller->random, 0, n_spelled)]);
    return element;
  }
  element.word = rubix_word_new_random (
      self->part, (guint) g_rand_int_range (speller->random, 1, 7), speller->random);
  for (guint i = 0; i < element.word->len; i++)
    rubix_points_extend (element.images,
                         &self->images[(gsize) rubix_word_get (element.word, i) * self->n_points],
                         self->n_points);
  return element;
}

gboolean
rubix_chain_spell (RubixChain *self, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) spelled = g_ptr_array_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  Speller speller = { self, spelled, random, FIRST_LENGTH_LIMIT };
  guint polish = MIN (POLISH_PER_LINK * self->n_links, MAX_POLISH);

  for (guint round = 1; polish > 0 && !g_cancellable_is_cancelled (cancellable); round++) {
    g_auto (Link) element = draw_element (&speller);

    sift (&speller, &element);
    if (spelled->len == self->n_links)
      polish--;
    else if (round % ROUNDS_PER_LIMIT == 0)
      speller.length_limit += speller.length_limit / 4;
  }
  return polish == 0;
}

/* @labels is followed by room for one more arrangement at each deeper level. Where labels look
 * alike, each of them is tried in turn. */
static gboolean
descend (const RubixChain *self, guint level, guint8 *labels, const guint8 *goal, const Link **path)
{
  const guint n = self->n_points;

  for (; level < n && self->levels[level].links == NULL; level++)
    if (labels[level] != goal[level])
      return FALSE;
  *path = NULL;
  if (level == n || (labels[level] == goal[level] && descend (self, level + 1, labels, goal, path)))
    return TRUE;
  for (guint point = level + 1; point < n; point++) {
    if (labels[point] != goal[level] || find_link (self, level, point) == NULL)
      continue;
    *path = &self->levels[level].links[point];
    rubix_points_carry ((*path)->images, labels, labels + n, n);
    if (descend (self, level + 1, labels + n, goal, path + 1))
      return TRUE;
  }
  return FALSE;
}

gboolean
rubix_chain_sort (const RubixChain *self, const guint8 *labels, const guint8 *goal, RubixWord *word)
{
  const gsize depth = MIN (self->n_links, self->n_points) + 1;
  g_autofree guint8 *stack = g_malloc (depth * self->n_points + 1);
  g_autofree const Link **path = g_new0 (const Link *, depth);

  memcpy (stack, labels, self->n_points);
  if (!descend (self, 0, stack, goal, path))
    return FALSE;
  for (guint i = 0; word != NULL && path[i] != NULL; i++)
    rubix_word_append (word, self->part, path[i]->word);
  return TRUE;
}
