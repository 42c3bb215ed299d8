/* Where cuts are shallow, two turns share few pieces, and a short commutator is a 3-cycle already.
 * Where they are deep, a random search combines words that move few pieces into words that move
 * fewer. Its pool groups words by how many pieces they move in one orbit and in the other pending
 * ones, and keeps the shortest of each group. A commutator of two words moves few pieces when they
 * overlap little, a product when they overlap much, and a power wipes out every cycle whose length
 * divides it. */

#include "solve/general/commutators.h"

#include "theory/points.h"

/* In points traced, so that a larger puzzle gets fewer rounds rather than more time. */
#define COMMUTATOR_WORK 4e7
#define SEARCH_WORK 1.5e7
#define MIN_ROUNDS 6000

#define LONGEST_WIDE 4
#define MAX_OUTSIDE 255
#define MAX_SETUP 6
#define N_DRAWS 3

typedef struct {
  RubixWord *word;
  RubixPoint *images;
  guint size; /* pieces moved in the pending orbits */
} Element;

struct RubixCommutatorSearch {
  const RubixSubpuzzle *sub;
  const gboolean *pending;
  GRand *random;
  GArray *candidates;
  guint8 *moved;

  GArray *pool;  /* of Element */
  guint *groups; /* [orbit][inside][outside]: where in the pool, plus one */
  guint longest;
};

static void
element_clear (Element *element)
{
  g_clear_pointer (&element->word, g_array_unref);
  g_clear_pointer (&element->images, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Element, element_clear)

static void
candidate_clear (gpointer data)
{
  const RubixMacroCandidate *candidate = data;

  g_array_unref (candidate->word);
  g_free (candidate->moved);
}

static guint
draw (const RubixCommutatorSearch *self, guint n)
{
  return (guint) g_rand_int_range (self->random, 0, (gint32) n);
}

static Element
element_new (const RubixCommutatorSearch *self)
{
  return (Element){ rubix_word_new (), rubix_points_new_identity (self->sub->n_points) };
}

static void
add_turn (const RubixCommutatorSearch *self, Element *element, guint turn)
{
  rubix_word_push (element->word, self->sub, turn);
  rubix_points_extend (element->images, rubix_subpuzzle_get_images (self->sub, turn),
                       self->sub->n_points);
}

static void
multiply (const RubixCommutatorSearch *self, Element *element, const Element *next,
          gboolean inverted)
{
  const guint n_points = self->sub->n_points;
  g_autofree RubixPoint *inverse = inverted ? rubix_points_invert (next->images, n_points) : NULL;

  (inverted ? rubix_word_append_inverse : rubix_word_append) (element->word, self->sub, next->word);
  rubix_points_extend (element->images, inverted ? inverse : next->images, n_points);
}

/* @a @b @a' and, for a commutator, @b'. */
static Element
combine (const RubixCommutatorSearch *self, const Element *a, const Element *b, gboolean commutator)
{
  Element result = element_new (self);

  multiply (self, &result, a, FALSE);
  multiply (self, &result, b, FALSE);
  multiply (self, &result, a, TRUE);
  if (commutator)
    multiply (self, &result, b, TRUE);
  return result;
}

static Element
draw_word (const RubixCommutatorSearch *self, guint length)
{
  Element element = element_new (self);

  while (length-- > 0)
    add_turn (self, &element, draw (self, self->sub->n_turns));
  return element;
}

/* Fills in self->moved, and returns the pieces moved in the pending orbits. */
static guint
count_moved (RubixCommutatorSearch *self, const RubixPoint *images)
{
  guint size = 0;

  for (guint i = 0; i < self->sub->n_orbits; i++) {
    const RubixSuborbit *orbit = &self->sub->orbits[i];
    guint n_moved = 0, n_displaced = 0;

    for (guint point = orbit->first; point < orbit->first + orbit->n_points;
         point += orbit->n_orientations) {
      n_moved += images[point] != point;
      n_displaced += images[point] - point >= orbit->n_orientations;
    }
    self->moved[i] = n_moved == 3 && n_displaced < 3 ? RUBIX_TWISTED_ONLY : (guint8) n_moved;
    size += self->pending[i] ? n_moved : 0;
  }
  return size;
}

static void
add_candidate (RubixCommutatorSearch *self, RubixWord *word)
{
  const RubixMacroCandidate candidate = { g_array_ref (word),
                                          g_memdup2 (self->moved, self->sub->n_orbits) };

  g_array_append_val (self->candidates, candidate);
}

/* Returns whether it was the shortest yet of its group. */
static gboolean
add_to_pool (RubixCommutatorSearch *self, const Element *element, guint orbit, guint size)
{
  const guint moved = self->moved[orbit] == RUBIX_TWISTED_ONLY ? 1 : self->moved[orbit];
  guint *group = &self->groups[(orbit * (RUBIX_MAX_ORBIT + 1) + moved) * (MAX_OUTSIDE + 1) +
                               MIN (size - moved, MAX_OUTSIDE)];
  Element *member;

  if (*group == 0)
    *group = g_array_set_size (self->pool, self->pool->len + 1)->len;
  member = &g_array_index (self->pool, Element, *group - 1);
  if (member->word != NULL && member->word->len <= element->word->len)
    return FALSE;
  element_clear (member);
  *member = (Element){ g_array_ref (element->word),
                       rubix_points_copy (element->images, self->sub->n_points), size };
  return TRUE;
}

static void
consider (RubixCommutatorSearch *self, const Element *element)
{
  const guint size = count_moved (self, element->images);

  for (guint i = 0; i < self->sub->n_orbits && element->word->len <= self->longest; i++)
    if (self->pending[i] && self->moved[i] > 0 && add_to_pool (self, element, i, size) &&
        self->moved[i] == 3)
      add_candidate (self, element->word);
}

static void
consider_powers (RubixCommutatorSearch *self, const Element *element)
{
  g_auto (Element) power = element_new (self);

  for (guint exponent = 1; exponent <= 15 && exponent * element->word->len <= self->longest;
       exponent++) {
    multiply (self, &power, element, FALSE);
    if (exponent <= 7 || exponent % 3 == 0 || exponent % 5 == 0) {
      g_auto (Element) copy = { g_array_copy (power.word),
                                rubix_points_copy (power.images, self->sub->n_points) };

      consider (self, &copy);
    }
  }
}

/* Of a few, the one that moves the fewest pieces. */
static const Element *
draw_from_pool (const RubixCommutatorSearch *self)
{
  const Element *best = NULL;

  for (guint i = 0; i < N_DRAWS; i++) {
    const Element *drawn = &g_array_index (self->pool, Element, draw (self, self->pool->len));

    if (best == NULL || drawn->size < best->size)
      best = drawn;
  }
  return best;
}

static Element
draw_combination (const RubixCommutatorSearch *self)
{
  const guint kind = self->pool->len > 0 ? draw (self, 8) : 0;
  g_auto (Element) setup = draw_word (self, draw (self, MAX_SETUP) + (kind < 3));
  g_auto (Element) turn = draw_word (self, 1);
  g_auto (Element) moved = { NULL };
  const Element *drawn;
  Element combined;

  if (kind == 0)
    return combine (self, &setup, &turn, TRUE);
  drawn = draw_from_pool (self);
  if (kind == 1)
    return combine (self, drawn, &setup, TRUE);
  moved = combine (self, &setup,
                   kind == 2  ? &turn
                   : kind % 2 ? drawn
                              : draw_from_pool (self),
                   FALSE);
  if (kind < 7)
    return combine (self, drawn, &moved, TRUE);
  combined = element_new (self);
  multiply (self, &combined, drawn, FALSE);
  multiply (self, &combined, &moved, g_rand_boolean (self->random));
  return combined;
}

/* The groups depend on what is pending, so the pool is grouped afresh each time. */
void
rubix_commutator_search_run (RubixCommutatorSearch *self, guint longest, GCancellable *cancellable)
{
  const guint n_rounds = MAX (MIN_ROUNDS, (guint) (SEARCH_WORK / (self->sub->n_points + 200)));
  g_autoptr (GArray) old = self->pool;

  self->longest = longest;
  self->pool = g_array_new (FALSE, TRUE, sizeof (Element));
  g_array_set_clear_func (self->pool, (GDestroyNotify) element_clear);
  g_free (self->groups);
  self->groups =
      g_new0 (guint, (gsize) self->sub->n_orbits * (RUBIX_MAX_ORBIT + 1) * (MAX_OUTSIDE + 1));
  for (guint i = 0; old != NULL && i < old->len; i++)
    consider (self, &g_array_index (old, Element, i));
  for (guint round = 0; round < n_rounds && !g_cancellable_is_cancelled (cancellable); round++) {
    g_auto (Element) combined = draw_combination (self);

    if (round % 4 == 0)
      consider_powers (self, &combined);
    else
      consider (self, &combined);
  }
}

static gboolean
keeps_invariants (const RubixSubpuzzle *sub, guint turn)
{
  for (const RubixSuborbit *orbit = sub->orbits; orbit < sub->orbits + sub->n_orbits; orbit++) {
    guint8 targets[RUBIX_MAX_ORBIT];

    rubix_suborbit_restrict (orbit, rubix_subpuzzle_get_images (sub, turn), targets);
    if ((orbit->distinct && rubix_suborbit_is_odd (orbit, targets)) ||
        rubix_suborbit_sum_twists (orbit, targets) != 0)
      return FALSE;
  }
  return TRUE;
}

/* [p a p', b], where p may be no turn at all. */
static void
try_commutator (RubixCommutatorSearch *self, guint p, guint a, guint b, RubixPoint *images)
{
  const RubixSubpuzzle *sub = self->sub;
  g_autoptr (RubixWord) word = rubix_word_new ();

  for (guint half = 0; half < 2; half++) {
    if (p < sub->n_turns)
      rubix_word_push (word, sub, p);
    rubix_word_push (word, sub, half == 0 ? a : rubix_subpuzzle_invert_turn (sub, a));
    if (p < sub->n_turns)
      rubix_word_push (word, sub, rubix_subpuzzle_invert_turn (sub, p));
    rubix_word_push (word, sub, half == 0 ? b : rubix_subpuzzle_invert_turn (sub, b));
  }
  rubix_word_trace (word, sub, images);
  if (count_moved (self, images) > 0 &&
      (word->len <= LONGEST_WIDE || memchr (self->moved, 3, sub->n_orbits) != NULL))
    add_candidate (self, word);
}

RubixCommutatorSearch *
rubix_commutator_search_new (const RubixSubpuzzle *sub, const gboolean *pending,
                             GCancellable *cancellable)
{
  RubixCommutatorSearch *self = g_new0 (RubixCommutatorSearch, 1);
  const guint n = sub->n_turns;
  const double share = COMMUTATOR_WORK / sub->n_points / pow (n, 3);
  g_autofree RubixPoint *images = g_new (RubixPoint, sub->n_points);

  *self = (RubixCommutatorSearch){ sub, pending, g_rand_new_with_seed (1),
                                   g_array_new (FALSE, FALSE, sizeof (RubixMacroCandidate)),
                                   g_malloc (sub->n_orbits) };
  g_array_set_clear_func (self->candidates, candidate_clear);
  for (guint a = 0; a < n && !g_cancellable_is_cancelled (cancellable); a++) {
    g_autoptr (RubixWord) turn = rubix_word_new ();

    rubix_word_push (turn, sub, a);
    count_moved (self, rubix_subpuzzle_get_images (sub, a));
    if (keeps_invariants (sub, a))
      add_candidate (self, turn);
    for (guint b = 0; b < n; b++) {
      if (g_rand_double (self->random) < share * n)
        try_commutator (self, n, a, b, images);
      for (guint i = 0; i < n && (share >= 1 || g_rand_double (self->random) < share * n - i); i++)
        try_commutator (self, share >= 1 ? i : draw (self, n), a, b, images);
    }
  }
  return self;
}

void
rubix_commutator_search_free (RubixCommutatorSearch *self)
{
  g_clear_pointer (&self->pool, g_array_unref);
  g_array_unref (self->candidates);
  g_rand_free (self->random);
  g_free (self->groups);
  g_free (self->moved);
  g_free (self);
}

const GArray *
rubix_commutator_search_get_candidates (const RubixCommutatorSearch *self)
{
  return self->candidates;
}
