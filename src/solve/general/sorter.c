/* Level k of the chain holds, for each point that can be brought to k while the points before k
 * stay put, one link that does so. Links as the chain finds them would be words of astronomical
 * length, so words are found afterward, as Minkwitz did: short random words are sifted down the
 * levels, and each takes the place of any longer link that does the same job. */

#include "solve/general/sorter.h"

#include "solve/general/points.h"
#include "theory/chain.h"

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

} Level;

struct RubixSorter {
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
find_link (const RubixSorter *self, guint level, guint point)
{
  return self->levels[level].links != NULL ? self->levels[level].links[point].images : NULL;
}

static GPtrArray *
list_generators (const RubixSorter *self)
{
  GPtrArray *generators = g_ptr_array_new_with_free_func (g_free);

  for (gsize turn = 0; turn < self->part->n_turns; turn++) {
    RubixPermutation *generator = rubix_permutation_new_identity (self->n_points);

    for (guint point = 0; point < self->n_points; point++)
      generator->images[point] = self->images[turn * self->n_points + point];
    g_ptr_array_add (generators, generator);
  }
  return generators;
}

static void
add_link (RubixSorter *self, guint level, guint point, const RubixPermutation *way_back)
{
  RubixPoint *images = g_new (RubixPoint, self->n_points);

  for (guint i = 0; i < self->n_points; i++)
    images[i] = (RubixPoint) way_back->images[i];
  if (self->levels[level].links == NULL)
    self->levels[level].links = g_new0 (Link, self->n_points);
  self->levels[level].links[point].images = images;
  self->n_links++;
}

RubixSorter *
rubix_sorter_new (const RubixPart *part, const RubixPoint *images, guint n_points,
                  GCancellable *cancellable)
{
  g_autoptr (RubixSorter) self = g_new (RubixSorter, 1);
  g_autoptr (GPtrArray) generators = NULL;
  g_autoptr (RubixChain) chain = NULL;

  *self = (RubixSorter){ part, images, n_points, 0, g_new0 (Level, n_points + 1) };
  generators = list_generators (self);
  chain = rubix_chain_new (generators, RUBIX_CHAIN_DENSE, G_MAXSSIZE, cancellable);
  if (chain == NULL)
    return NULL;
  for (guint level = 0; level < rubix_chain_count_levels (chain); level++)
    for (guint point = level + 1; point < n_points; point++)
      if (rubix_chain_get_return (chain, level, point) != NULL)
        add_link (self, level, point, rubix_chain_get_return (chain, level, point));
  return g_steal_pointer (&self);
}

void
rubix_sorter_free (RubixSorter *self)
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
  RubixSorter *sorter;
  GPtrArray *spelled; /* the links that have a word */
  GRand *random;
  guint length_limit;
} Speller;

static void
extend (const RubixSorter *self, Link *element, const Link *next)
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
      (Link){ rubix_points_invert (element->images, speller->sorter->n_points), rubix_word_new () };
  rubix_word_append_inverse (link->word, speller->sorter->part, element->word);
  return old;
}

static void
sift (Speller *speller, Link *element)
{
  RubixSorter *self = speller->sorter;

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
  const RubixSorter *self = speller->sorter;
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
rubix_sorter_spell (RubixSorter *self, GCancellable *cancellable)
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
descend (const RubixSorter *self, guint level, guint8 *labels, const guint8 *goal,
         const Link **path)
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
rubix_sorter_sort (const RubixSorter *self, const guint8 *labels, const guint8 *goal,
                   RubixWord *word)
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
