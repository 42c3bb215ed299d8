/* Where cuts are shallow, two turns share few pieces, and a short commutator is a 3-cycle already.
 * Where they are deep, small words have to be bred. The herd keeps the shortest word for each way
 * of being small: an orbit, the pieces moved in it, and those moved in the other pending ones. A
 * commutator of two small words is smaller still when they overlap little, a product when they
 * overlap much, and a power wipes out every cycle whose length divides it. */

#include "solve/general/breeder.h"

#include "solve/general/points.h"

/* In points traced, so that a larger puzzle gets fewer rounds rather than more time. */
#define SOWING_WORK 4e7
#define BREEDING_WORK 1.5e7
#define MIN_ROUNDS 6000

#define MAX_WIDE_SEED 4
#define MAX_OUTSIDE 255
#define MAX_SETUP 6
#define N_RIVALS 3

typedef struct {
  RubixWord *word;
  RubixPoint *images;
  guint size; /* pieces moved in the pending orbits */
} Element;

struct RubixBreeder {
  const RubixPart *part;
  const gboolean *pending;
  GRand *random;
  GArray *seeds;
  guint8 *moved;

  GArray *herd;  /* of Element */
  guint *places; /* [orbit][inside][outside]: where in the herd, plus one */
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
seed_clear (gpointer data)
{
  const RubixSeed *seed = data;

  g_array_unref (seed->word);
  g_free (seed->moved);
}

static guint
draw (const RubixBreeder *self, guint n)
{
  return (guint) g_rand_int_range (self->random, 0, (gint32) n);
}

static Element
element_new (const RubixBreeder *self)
{
  return (Element){ rubix_word_new (), rubix_points_new_identity (self->part->n_points) };
}

static void
add_turn (const RubixBreeder *self, Element *element, guint turn)
{
  rubix_word_push (element->word, self->part, turn);
  rubix_points_extend (element->images, rubix_part_get_images (self->part, turn),
                       self->part->n_points);
}

static void
multiply (const RubixBreeder *self, Element *element, const Element *next, gboolean inverted)
{
  const guint n_points = self->part->n_points;
  g_autofree RubixPoint *inverse = inverted ? rubix_points_invert (next->images, n_points) : NULL;

  (inverted ? rubix_word_append_inverse : rubix_word_append) (element->word, self->part,
                                                              next->word);
  rubix_points_extend (element->images, inverted ? inverse : next->images, n_points);
}

/* @a @b @a' and, for a commutator, @b'. */
static Element
combine (const RubixBreeder *self, const Element *a, const Element *b, gboolean commutator)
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
draw_word (const RubixBreeder *self, guint length)
{
  Element element = element_new (self);

  while (length-- > 0)
    add_turn (self, &element, draw (self, self->part->n_turns));
  return element;
}

/* Fills in self->moved, and returns the pieces moved in the pending orbits. */
static guint
count_moved (RubixBreeder *self, const RubixPoint *images)
{
  guint size = 0;

  for (guint i = 0; i < self->part->n_orbits; i++) {
    const RubixOrbit *orbit = &self->part->orbits[i];
    guint n_moved = 0, n_displaced = 0;

    for (guint point = orbit->first; point < orbit->first + orbit->n_points;
         point += orbit->n_sides) {
      n_moved += images[point] != point;
      n_displaced += images[point] - point >= orbit->n_sides;
    }
    self->moved[i] = n_moved == 3 && n_displaced < 3 ? RUBIX_TWISTED_ONLY : (guint8) n_moved;
    size += self->pending[i] ? n_moved : 0;
  }
  return size;
}

static void
add_seed (RubixBreeder *self, RubixWord *word)
{
  const RubixSeed seed = { g_array_ref (word), g_memdup2 (self->moved, self->part->n_orbits) };

  g_array_append_val (self->seeds, seed);
}

/* Returns whether it was the shortest yet of its kind. */
static gboolean
admit (RubixBreeder *self, const Element *element, guint orbit, guint size)
{
  const guint moved = self->moved[orbit] == RUBIX_TWISTED_ONLY ? 1 : self->moved[orbit];
  guint *place = &self->places[(orbit * (RUBIX_MAX_ORBIT + 1) + moved) * (MAX_OUTSIDE + 1) +
                               MIN (size - moved, MAX_OUTSIDE)];
  Element *member;

  if (*place == 0)
    *place = g_array_set_size (self->herd, self->herd->len + 1)->len;
  member = &g_array_index (self->herd, Element, *place - 1);
  if (member->word != NULL && member->word->len <= element->word->len)
    return FALSE;
  element_clear (member);
  *member = (Element){ g_array_ref (element->word),
                       rubix_points_copy (element->images, self->part->n_points), size };
  return TRUE;
}

static void
consider (RubixBreeder *self, const Element *element)
{
  const guint size = count_moved (self, element->images);

  for (guint i = 0; i < self->part->n_orbits && element->word->len <= self->longest; i++)
    if (self->pending[i] && self->moved[i] > 0 && admit (self, element, i, size) &&
        self->moved[i] == 3)
      add_seed (self, element->word);
}

static void
consider_powers (RubixBreeder *self, const Element *element)
{
  g_auto (Element) power = element_new (self);

  for (guint exponent = 1; exponent <= 15 && exponent * element->word->len <= self->longest;
       exponent++) {
    multiply (self, &power, element, FALSE);
    if (exponent <= 7 || exponent % 3 == 0 || exponent % 5 == 0) {
      g_auto (Element) copy = { g_array_copy (power.word),
                                rubix_points_copy (power.images, self->part->n_points) };

      consider (self, &copy);
    }
  }
}

/* The smallest of a few. */
static const Element *
draw_parent (const RubixBreeder *self)
{
  const Element *best = NULL;

  for (guint i = 0; i < N_RIVALS; i++) {
    const Element *rival = &g_array_index (self->herd, Element, draw (self, self->herd->len));

    if (best == NULL || rival->size < best->size)
      best = rival;
  }
  return best;
}

static Element
draw_child (const RubixBreeder *self)
{
  const guint kind = self->herd->len > 0 ? draw (self, 8) : 0;
  g_auto (Element) setup = draw_word (self, draw (self, MAX_SETUP) + (kind < 3));
  g_auto (Element) turn = draw_word (self, 1);
  g_auto (Element) moved = { NULL };
  const Element *parent;
  Element child;

  if (kind == 0)
    return combine (self, &setup, &turn, TRUE);
  parent = draw_parent (self);
  if (kind == 1)
    return combine (self, parent, &setup, TRUE);
  moved = combine (self, &setup, kind == 2 ? &turn : kind % 2 ? parent : draw_parent (self), FALSE);
  if (kind < 7)
    return combine (self, parent, &moved, TRUE);
  child = element_new (self);
  multiply (self, &child, parent, FALSE);
  multiply (self, &child, &moved, g_rand_boolean (self->random));
  return child;
}

/* What is small depends on what is pending, so the herd is sorted afresh each time. */
void
rubix_breeder_breed (RubixBreeder *self, guint longest, GCancellable *cancellable)
{
  const guint n_rounds = MAX (MIN_ROUNDS, (guint) (BREEDING_WORK / (self->part->n_points + 200)));
  g_autoptr (GArray) old = self->herd;

  self->longest = longest;
  self->herd = g_array_new (FALSE, TRUE, sizeof (Element));
  g_array_set_clear_func (self->herd, (GDestroyNotify) element_clear);
  g_free (self->places);
  self->places =
      g_new0 (guint, (gsize) self->part->n_orbits * (RUBIX_MAX_ORBIT + 1) * (MAX_OUTSIDE + 1));
  for (guint i = 0; old != NULL && i < old->len; i++)
    consider (self, &g_array_index (old, Element, i));
  for (guint round = 0; round < n_rounds && !g_cancellable_is_cancelled (cancellable); round++) {
    g_auto (Element) child = draw_child (self);

    if (round % 4 == 0)
      consider_powers (self, &child);
    else
      consider (self, &child);
  }
}

static gboolean
keeps_invariants (const RubixPart *part, guint turn)
{
  for (const RubixOrbit *orbit = part->orbits; orbit < part->orbits + part->n_orbits; orbit++) {
    guint8 targets[RUBIX_MAX_ORBIT];

    rubix_orbit_restrict (orbit, rubix_part_get_images (part, turn), targets);
    if ((orbit->distinct && rubix_orbit_is_odd (orbit, targets)) ||
        rubix_orbit_sum_twists (orbit, targets) != 0)
      return FALSE;
  }
  return TRUE;
}

/* [p a p', b], where p may be no turn at all. */
static void
sow (RubixBreeder *self, guint p, guint a, guint b, RubixPoint *images)
{
  const RubixPart *part = self->part;
  g_autoptr (RubixWord) word = rubix_word_new ();

  for (guint half = 0; half < 2; half++) {
    if (p < part->n_turns)
      rubix_word_push (word, part, p);
    rubix_word_push (word, part, half == 0 ? a : rubix_part_invert_turn (part, a));
    if (p < part->n_turns)
      rubix_word_push (word, part, rubix_part_invert_turn (part, p));
    rubix_word_push (word, part, half == 0 ? b : rubix_part_invert_turn (part, b));
  }
  rubix_word_trace (word, part, images);
  if (count_moved (self, images) > 0 &&
      (word->len <= MAX_WIDE_SEED || memchr (self->moved, 3, part->n_orbits) != NULL))
    add_seed (self, word);
}

RubixBreeder *
rubix_breeder_new (const RubixPart *part, const gboolean *pending, GCancellable *cancellable)
{
  RubixBreeder *self = g_new0 (RubixBreeder, 1);
  const guint n = part->n_turns;
  const double share = SOWING_WORK / part->n_points / pow (n, 3);
  g_autofree RubixPoint *images = g_new (RubixPoint, part->n_points);

  *self =
      (RubixBreeder){ part, pending, g_rand_new_with_seed (1),
                      g_array_new (FALSE, FALSE, sizeof (RubixSeed)), g_malloc (part->n_orbits) };
  g_array_set_clear_func (self->seeds, seed_clear);
  for (guint a = 0; a < n && !g_cancellable_is_cancelled (cancellable); a++) {
    g_autoptr (RubixWord) turn = rubix_word_new ();

    rubix_word_push (turn, part, a);
    count_moved (self, rubix_part_get_images (part, a));
    if (keeps_invariants (part, a))
      add_seed (self, turn);
    for (guint b = 0; b < n; b++) {
      if (g_rand_double (self->random) < share * n)
        sow (self, n, a, b, images);
      for (guint i = 0; i < n && (share >= 1 || g_rand_double (self->random) < share * n - i); i++)
        sow (self, share >= 1 ? i : draw (self, n), a, b, images);
    }
  }
  return self;
}

void
rubix_breeder_free (RubixBreeder *self)
{
  g_clear_pointer (&self->herd, g_array_unref);
  g_array_unref (self->seeds);
  g_rand_free (self->random);
  g_free (self->places);
  g_free (self->moved);
  g_free (self);
}

const GArray *
rubix_breeder_get_seeds (const RubixBreeder *self)
{
  return self->seeds;
}
