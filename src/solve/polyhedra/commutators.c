/* Where cuts are shallow, two turns share few pieces, and a short commutator is a 3-cycle already.
 * Where they are deep, a random search combines words that move few pieces into words that move
 * fewer. A commutator of two words moves few pieces when they overlap little, a product when they
 * overlap much, and a power wipes out every cycle whose length divides it.
 *
 * The pieces that a combination moves are counted from the effects of its parts, and it is spelled
 * out only if the pool wants it. */

#include "solve/polyhedra/commutators.h"

#include "theory/points.h"

/* In points traced, so that a larger puzzle tries a share of them rather than taking longer. */
#define START_WORK 2e7

#define LONGEST_RANDOM 8
#define MAX_SETUP 2
#define MAX_EXPONENT 15
#define N_VARIANTS 32

/* So many turns may cancel where two words meet. */
#define CANCELED 2

typedef struct {
  RubixWord *word;
  RubixPoint *images;
} Element;

typedef struct {
  const RubixCommutatorSearch *search;
  const RubixSubpuzzle *sub;
  guint longest;
  double work;    /* that is left */
  GArray *orbits; /* the numbers of the pending ones */
  guint n_pieces; /* in those */
  guint8 *moved;  /* [orbit]: by the latest combination */
} Run;

static void
element_clear (Element *element)
{
  g_clear_pointer (&element->word, g_array_unref);
  g_clear_pointer (&element->images, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Element, element_clear)

/* Takes @word. */
static Element
element_new (Run *run, RubixWord *word)
{
  const Element element = { word, g_new (RubixPoint, run->sub->n_points) };

  rubix_word_trace (word, run->sub, element.images);
  run->work -= (word->len + 4) * run->sub->n_points / 2.0;
  return element;
}

static guint
draw (const Run *run, guint n)
{
  return (guint) g_rand_int_range (run->search->random, 0, (gint32) n);
}

/* @a @b @a', and for a commutator @b' too. */
static RubixWord *
conjugate (const RubixSubpuzzle *sub, const RubixWord *a, const RubixWord *b, gboolean commutator)
{
  RubixWord *word = g_array_copy ((RubixWord *) a);

  rubix_word_append (word, sub, b);
  rubix_word_append_inverse (word, sub, a);
  if (commutator)
    rubix_word_append_inverse (word, sub, b);
  return word;
}

static RubixWord *
spell_turn (const RubixSubpuzzle *sub, guint turn)
{
  RubixWord *word = rubix_word_new ();

  rubix_word_push (word, sub, turn);
  return word;
}

/* Counts the pieces that @a @b and @b @a take to different points, or else that @a @b moves. */
static inline void
count_moved (Run *run, const RubixPoint *a, const RubixPoint *b, gboolean commutator)
{
  for (guint i = 0; i < run->orbits->len; i++) {
    const guint number = g_array_index (run->orbits, guint, i);
    const RubixSuborbit *orbit = &run->sub->orbits[number];
    const gsize end = orbit->first + orbit->n_points, step = orbit->n_orientations;
    guint n_moved = 0;

#pragma GCC unroll 4
    for (gsize point = orbit->first; point < end; point += step)
      n_moved += b[a[point]] != (commutator ? a[b[point]] : point);
    run->moved[number] = (guint8) n_moved;
  }
  run->work -= run->n_pieces;
}

static gboolean
is_wanted (const Run *run, guint length)
{
  return length <= run->longest && rubix_word_pool_wants (run->search->pool, run->moved, length);
}

/* Takes @word. */
static void
offer (Run *run, RubixWord *word)
{
  run->work -= 16.0 * word->len;
  if (is_wanted (run, word->len)) {
    rubix_word_pool_add (run->search->pool, word);
    run->work -= (word->len + 4) * run->sub->n_points;
  }
  g_array_unref (word);
}

static void
try_turns (Run *run, const Element *a)
{
  for (guint turn = 0; turn < run->sub->n_turns; turn++) {
    count_moved (run, a->images, rubix_subpuzzle_get_images (run->sub, turn), TRUE);
    if (is_wanted (run, 2 * a->word->len + 2)) {
      g_autoptr (RubixWord) b = spell_turn (run->sub, turn);

      offer (run, conjugate (run->sub, a->word, b, TRUE));
    }
  }
}

static void
try_powers (Run *run, const Element *a)
{
  g_autofree RubixPoint *power = rubix_points_copy (a->images, run->sub->n_points);

  for (guint exponent = 2; exponent <= MAX_EXPONENT && exponent * a->word->len <= run->longest;
       exponent++) {
    count_moved (run, power, a->images, FALSE);
    rubix_points_extend (power, a->images, run->sub->n_points);
    if (is_wanted (run, exponent * a->word->len)) {
      RubixWord *word = rubix_word_new ();

      for (guint i = 0; i < exponent; i++)
        rubix_word_append (word, run->sub, a->word);
      offer (run, word);
    }
  }
}

static void
try_pair (Run *run, const Element *a, const Element *b)
{
  const guint length = a->word->len + b->word->len;

  if (2 * length <= run->longest) {
    count_moved (run, a->images, b->images, TRUE);
    if (is_wanted (run, 2 * length))
      offer (run, conjugate (run->sub, a->word, b->word, TRUE));
  }
  count_moved (run, a->images, b->images, FALSE);
  if (is_wanted (run, length - MIN (length, CANCELED))) {
    RubixWord *product = g_array_copy (a->word);

    rubix_word_append (product, run->sub, b->word);
    offer (run, product);
  }
}

/* A variant of @word, perhaps after a setup. */
static RubixWord *
draw_variant (const Run *run, const RubixWord *word, guint n_setups)
{
  const RubixWordSymmetries *symmetries = run->search->symmetries;
  const guint symmetry = draw (run, rubix_word_symmetries_count (symmetries));
  g_autoptr (RubixWord) image =
      rubix_word_symmetries_apply (symmetries, symmetry, word, draw (run, word->len));
  g_autoptr (RubixWord) inverse = rubix_word_new ();
  g_autoptr (RubixWord) setup = rubix_word_new_random (run->sub, n_setups, run->search->random);

  rubix_word_append_inverse (inverse, run->sub, image);
  return conjugate (run->sub, setup, draw (run, 2) ? image : inverse, FALSE);
}

/* Random turns, alone or after a variant of @word, which may be NULL. */
static void
try_singles (Run *run, const RubixWord *word)
{
  for (guint i = 0; i < N_VARIANTS; i++) {
    g_autoptr (RubixWord) turns = rubix_word_new_random (
        run->sub, word != NULL ? draw (run, MAX_SETUP + 1) : 2 + draw (run, LONGEST_RANDOM - 1),
        run->search->random);
    RubixWord *whole =
        word != NULL ? draw_variant (run, word, draw (run, MAX_SETUP + 1)) : rubix_word_new ();
    g_auto (Element) element = { NULL };

    rubix_word_append (whole, run->sub, turns);
    element = element_new (run, whole);
    if (2 * whole->len + 2 <= run->longest)
      try_turns (run, &element);
    try_powers (run, &element);
  }
}

static void
try_pairs (Run *run, const RubixWord *a, const RubixWord *b)
{
  const guint n_setups = draw (run, MAX_SETUP + 1);
  Element seconds[N_VARIANTS];

  if (a->len + b->len > run->longest)
    return;
  for (guint i = 0; i < N_VARIANTS; i++)
    seconds[i] = element_new (run, draw_variant (run, b, n_setups));
  for (guint i = 0; i < N_VARIANTS; i++) {
    g_auto (Element) first = element_new (run, draw_variant (run, a, 0));

    for (guint j = 0; j < N_VARIANTS; j++)
      try_pair (run, &first, &seconds[j]);
  }
  for (guint i = 0; i < N_VARIANTS; i++)
    element_clear (&seconds[i]);
}

void
rubix_commutator_search_run (const RubixCommutatorSearch *self, guint longest, double work)
{
  g_autoptr (GArray) orbits = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree guint8 *moved = g_malloc0 (self->sub->n_orbits);
  Run run = { self, self->sub, longest, work, orbits, 0, moved };

  for (guint i = 0; i < self->sub->n_orbits; i++)
    if (rubix_word_pool_is_pending (self->pool, i)) {
      g_array_append_val (orbits, i);
      run.n_pieces += self->sub->orbits[i].n_pieces;
    }
  while (run.work > 0 && !g_cancellable_is_cancelled (self->cancellable)) {
    const guint kind = draw (&run, 4);
    const RubixWord *word = kind > 0 ? rubix_word_pool_draw (self->pool, self->random) : NULL;

    if (word == NULL || kind == 1)
      try_singles (&run, word);
    else
      try_pairs (&run, word,
                 draw (&run, 2) ? word : rubix_word_pool_draw (self->pool, self->random));
  }
}

/* [p a p', b], where p may be no turn at all. */
static void
add_commutator (const RubixCommutatorSearch *self, guint p, guint a, guint b)
{
  const RubixSubpuzzle *sub = self->sub;
  g_autoptr (RubixWord) setup = p < sub->n_turns ? spell_turn (sub, p) : rubix_word_new ();
  g_autoptr (RubixWord) inner = spell_turn (sub, a);
  g_autoptr (RubixWord) first = conjugate (sub, setup, inner, FALSE);
  g_autoptr (RubixWord) second = spell_turn (sub, b);
  g_autoptr (RubixWord) word = conjugate (sub, first, second, TRUE);

  rubix_word_pool_add (self->pool, word);
}

void
rubix_commutator_search_start (const RubixCommutatorSearch *self)
{
  const guint n = self->sub->n_turns;
  const double share = START_WORK / self->sub->n_points / pow (n, 3);

  for (guint a = 0; a < n && !g_cancellable_is_cancelled (self->cancellable); a++) {
    g_autoptr (RubixWord) turn = spell_turn (self->sub, a);

    rubix_word_pool_add (self->pool, turn);
    for (guint b = 0; b < n; b++) {
      if (g_rand_double (self->random) < share * n)
        add_commutator (self, n, a, b);
      for (guint i = 0; i < n && (share >= 1 || g_rand_double (self->random) < share * n - i); i++)
        add_commutator (
            self, share >= 1 ? i : (guint) g_rand_int_range (self->random, 0, (gint32) n), a, b);
    }
  }
}
