/* A macro is either a word, or another macro between a setup turn and its inverse. Conjugates are
 * visited in order of length, as in Dijkstra's algorithm. An effect is known by the sum of its
 * hops' hashes, which does not depend on their order. */

#include "solve/general/library.h"

#include "search/index.h"

#define N_HOPS (RUBIX_HOP_STRIDE * RUBIX_HOP_STRIDE)
#define MAX_SHIFTS 12
#define CANCEL_INTERVAL 256

typedef struct {
  guint length;
  guint source; /* in the words if there is no @setup, and otherwise in the macros */
  guint hops;
  guint16 setup; /* the turn at the end, plus one */
  guint16 first_turn, last_turn;
  guint8 n_hops, odd;
} Macro;

typedef struct {
  RubixHop hops[RUBIX_HOP_STRIDE];
  guint8 n_hops, odd;
  guint64 key;
} Effect;

struct RubixLibrary {
  const RubixPart *part;
  guint longest_wide;
  GArray *macros, *hops;
  GPtrArray *words;

  /* While macros are being added. */
  RubixIndex index;
  GPtrArray *waiting; /* by length, a GArray of the macros that have yet to be conjugated */
  RubixHop usual_hops[N_HOPS]; /* the same hop, as told by the side that ends up first */
  guint64 keys[N_HOPS];

  /* Afterward. */
  GArray *shelves;
  guint *order;
};

static Macro *
get_macro (const RubixLibrary *self, guint number)
{
  return &g_array_index (self->macros, Macro, number);
}

static const RubixHop *
get_hops (const RubixLibrary *self, const Macro *macro)
{
  return &g_array_index (self->hops, RubixHop, macro->hops);
}

RubixLibrary *
rubix_library_new (const RubixPart *part, guint longest_wide)
{
  RubixLibrary *self = g_new0 (RubixLibrary, 1);

  g_assert (part->n_points <= RUBIX_HOP_STRIDE);
  self->part = part;
  self->longest_wide = longest_wide;
  self->macros = g_array_new (FALSE, FALSE, sizeof (Macro));
  self->hops = g_array_new (FALSE, FALSE, sizeof (RubixHop));
  self->words = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->waiting = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->shelves = g_array_new (FALSE, FALSE, sizeof (RubixShelf));
  for (const RubixOrbit *orbit = part->orbits; orbit < part->orbits + part->n_orbits; orbit++)
    for (guint from = 0; from < orbit->n_points; from++)
      for (guint to = 0; to < orbit->n_points; to++) {
        const guint n = orbit->n_sides,
                    hop = (orbit->first + from) * RUBIX_HOP_STRIDE + orbit->first + to;
        const guint side = from - from % n + (from + n - to % n) % n;

        self->usual_hops[hop] =
            (RubixHop) ((orbit->first + side) * RUBIX_HOP_STRIDE + orbit->first + to - to % n);
        self->keys[hop] = rubix_hash_thoroughly (self->usual_hops[hop]);
      }
  return self;
}

void
rubix_library_free (RubixLibrary *self)
{
  g_array_unref (self->macros);
  g_array_unref (self->hops);
  g_array_unref (self->shelves);
  g_ptr_array_unref (self->words);
  g_ptr_array_unref (self->waiting);
  rubix_index_clear (&self->index);
  g_free (self->order);
  g_free (self);
}

static void
add_hop (const RubixLibrary *self, Effect *effect, guint from, guint to)
{
  effect->hops[effect->n_hops++] = self->usual_hops[from * RUBIX_HOP_STRIDE + to];
  effect->key += self->keys[from * RUBIX_HOP_STRIDE + to];
}

static void
read_effect (const RubixLibrary *self, const RubixPoint *images, Effect *effect)
{
  const RubixPart *part = self->part;

  effect->n_hops = 0;
  effect->key = 0;
  for (const RubixOrbit *orbit = part->orbits; orbit < part->orbits + part->n_orbits; orbit++)
    for (guint point = orbit->first; point < orbit->first + orbit->n_points;
         point += orbit->n_sides)
      if (images[point] != point)
        add_hop (self, effect, point, images[point]);
}

static gboolean
is_wanted (const RubixLibrary *self, const Effect *effect, guint length)
{
  guint known;

  if (effect->n_hops == 0 || (effect->n_hops > 3 && length > self->longest_wide))
    return FALSE;
  known = rubix_index_find (&self->index, effect->key);
  return known == RUBIX_NONE || length < get_macro (self, known)->length;
}

static void
store (RubixLibrary *self, const Effect *effect, Macro macro)
{
  guint number = rubix_index_find (&self->index, effect->key);

  macro.n_hops = effect->n_hops;
  macro.odd = effect->odd;
  if (number == RUBIX_NONE) {
    number = rubix_index_add (&self->index, effect->key);
    macro.hops = self->hops->len;
    g_array_append_vals (self->hops, effect->hops, effect->n_hops);
    g_array_append_val (self->macros, macro);
  } else {
    macro.hops = get_macro (self, number)->hops;
    *get_macro (self, number) = macro;
  }
  while (self->waiting->len <= macro.length)
    g_ptr_array_add (self->waiting, g_array_new (FALSE, FALSE, sizeof (guint)));
  g_array_append_val (self->waiting->pdata[macro.length], number);
}

static gboolean
add_word (RubixLibrary *self, RubixWord *word)
{
  const RubixOrbit *orbit = &self->part->orbits[0];
  RubixPoint images[RUBIX_HOP_STRIDE];
  guint8 targets[RUBIX_MAX_ORBIT];
  Effect effect;

  rubix_word_trace (word, self->part, images);
  read_effect (self, images, &effect);
  if (!is_wanted (self, &effect, word->len))
    return FALSE;
  rubix_orbit_restrict (orbit, images, targets);
  effect.odd = orbit->distinct && rubix_orbit_is_odd (orbit, targets);
  store (self, &effect,
         (Macro){ .length = word->len,
                  .source = self->words->len,
                  .first_turn = rubix_word_get (word, 0),
                  .last_turn = rubix_word_get (word, word->len - 1) });
  g_ptr_array_add (self->words, g_array_ref (word));
  return TRUE;
}

void
rubix_library_add (RubixLibrary *self, const RubixWord *word)
{
  for (guint shift = 0; shift < MIN (word->len, MAX_SHIFTS); shift++) {
    g_autoptr (RubixWord) shifted = rubix_word_new ();
    g_autoptr (RubixWord) inverse = rubix_word_new ();

    for (guint i = 0; i < word->len; i++)
      rubix_word_push (shifted, self->part, rubix_word_get (word, (i + shift) % word->len));
    rubix_word_append_inverse (inverse, self->part, shifted);
    if (!add_word (self, shifted) && shift == 0)
      return;
    add_word (self, inverse);
  }
}

/* Updates an end of a macro for @turn being put next to it. Returns how many turns that adds. */
static int
join_end (const RubixPart *part, guint16 *end, guint16 turn)
{
  const RubixTurn *old = &part->turns[*end], *added = &part->turns[turn];
  int steps;

  *end = turn;
  if (old->base != added->base)
    return 1;
  steps = (old->steps + added->steps) % added->period;
  *end = (guint16) (added->base + steps - 1);
  return steps == 0 ? -1 : 0;
}

static void
conjugate (RubixLibrary *self, guint number)
{
  const RubixPart *part = self->part;
  const Macro inner = *get_macro (self, number);
  RubixHop hops[RUBIX_HOP_STRIDE];
  Effect effect = { .odd = inner.odd };

  memcpy (hops, get_hops (self, &inner), inner.n_hops * sizeof *hops);
  for (guint16 turn = 0; turn < part->n_turns; turn++) {
    const RubixPoint *images = rubix_part_get_images (part, turn);
    Macro macro = inner;
    const int before = join_end (part, &macro.first_turn, rubix_part_invert_turn (part, turn));
    const int after = join_end (part, &macro.last_turn, turn);

    /* What cancels is a cyclic shift or an earlier macro, and known already. */
    if (before < 0 || after < 0)
      continue;
    effect.n_hops = 0;
    effect.key = 0;
    for (guint i = 0; i < inner.n_hops; i++)
      add_hop (self, &effect, images[hops[i] / RUBIX_HOP_STRIDE],
               images[hops[i] % RUBIX_HOP_STRIDE]);
    macro.length += (guint) (before + after);
    macro.source = number;
    macro.setup = turn + 1;
    if (effect.key != self->index.keys[number] && is_wanted (self, &effect, macro.length))
      store (self, &effect, macro);
  }
}

gboolean
rubix_library_close (RubixLibrary *self, GCancellable *cancellable)
{
  for (guint length = 0; length < self->waiting->len; length++) {
    GArray *waiting = self->waiting->pdata[length];

    for (guint i = 0; i < waiting->len; i++) {
      const guint number = g_array_index (waiting, guint, i);
      const Macro *macro = get_macro (self, number);

      if (i % CANCEL_INTERVAL == 0 && g_cancellable_is_cancelled (cancellable))
        return FALSE;
      if (macro->length == length && (macro->n_hops <= 3 || length < self->longest_wide))
        conjugate (self, number);
    }
    g_array_set_size (waiting, 0);
  }
  return TRUE;
}

static void
append_turns (const RubixLibrary *self, guint number, RubixWord *word)
{
  const Macro *macro = get_macro (self, number);

  if (macro->setup == 0) {
    rubix_word_append (word, self->part, self->words->pdata[macro->source]);
    return;
  }
  rubix_word_push (word, self->part, rubix_part_invert_turn (self->part, macro->setup - 1U));
  append_turns (self, macro->source, word);
  rubix_word_push (word, self->part, macro->setup - 1U);
}

static int
compare_macros (gconstpointer first, gconstpointer second, gpointer data)
{
  const Macro *a = get_macro (data, *(const guint *) first);
  const Macro *b = get_macro (data, *(const guint *) second);

  if (a->length != b->length)
    return a->length < b->length ? -1 : 1;
  if (a->odd != b->odd)
    return a->odd - b->odd;
  if (a->n_hops != b->n_hops)
    return b->n_hops - a->n_hops;
  return a->first_turn != b->first_turn ? a->first_turn - b->first_turn
                                        : a->last_turn - b->last_turn;
}

static guint *
sort_macros (RubixLibrary *self)
{
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint number = 0; number < self->macros->len; number++)
    g_array_append_val (order, number);
  g_array_sort_with_data (order, compare_macros, self);
  return g_array_steal (order, NULL);
}

gboolean
rubix_library_multiply (RubixLibrary *self, guint n_factors)
{
  const guint n_macros = self->macros->len;
  g_autofree guint *order = sort_macros (self);
  g_autofree RubixPoint *images = g_new (RubixPoint, (gsize) n_macros * RUBIX_HOP_STRIDE);
  g_autoptr (RubixWord) spelled = rubix_word_new ();
  gboolean grew = FALSE;

  for (gsize i = 0; i < n_macros; i++) {
    append_turns (self, order[i], g_array_set_size (spelled, 0));
    rubix_word_trace (spelled, self->part, &images[i * RUBIX_HOP_STRIDE]);
  }
  for (gsize i = 0; i < n_macros; i++)
    for (gsize j = 0; j < MIN (n_factors, n_macros); j++) {
      g_autoptr (RubixWord) word = NULL;
      RubixPoint product[RUBIX_HOP_STRIDE];
      Effect effect;

      for (guint point = 0; point < self->part->n_points; point++)
        product[point] = images[j * RUBIX_HOP_STRIDE + images[i * RUBIX_HOP_STRIDE + point]];
      read_effect (self, product, &effect);
      if (!is_wanted (self, &effect,
                      get_macro (self, order[i])->length + get_macro (self, order[j])->length))
        continue;
      word = rubix_word_new ();
      append_turns (self, order[i], word);
      append_turns (self, order[j], word);
      grew |= add_word (self, word);
    }
  return grew;
}

gboolean
rubix_library_has_all_cycles (const RubixLibrary *self)
{
  const RubixPart *part = self->part;
  guint missing = 0;

  for (const RubixOrbit *orbit = part->orbits; orbit < part->orbits + part->n_orbits; orbit++)
    missing += orbit->n_points * (orbit->n_points - orbit->n_sides) * (orbit->n_pieces - 2) / 3;
  for (guint number = 0; number < self->macros->len; number++)
    missing -= get_macro (self, number)->n_hops == 3;
  return missing == 0;
}

void
rubix_library_shelve (RubixLibrary *self)
{
  GArray *hops = g_array_sized_new (FALSE, FALSE, sizeof (RubixHop), self->hops->len);

  self->order = sort_macros (self);
  for (guint i = 0; i < self->macros->len; i++) {
    const Macro *macro = get_macro (self, self->order[i]);
    const RubixShelf shelf = { macro->length,    macro->first_turn,
                               macro->last_turn, macro->n_hops,
                               macro->odd,       0,
                               &self->order[i],  &g_array_index (hops, RubixHop, hops->len) };

    if (i == 0 || compare_macros (&self->order[i - 1], &self->order[i], self) != 0)
      g_array_append_val (self->shelves, shelf);
    g_array_index (self->shelves, RubixShelf, self->shelves->len - 1).n_macros++;
    g_array_append_vals (hops, get_hops (self, macro), macro->n_hops);
  }
  g_array_unref (self->hops);
  self->hops = hops;
  g_ptr_array_set_size (self->waiting, 0);
  rubix_index_clear (&self->index);
}

const RubixShelf *
rubix_library_get_shelves (const RubixLibrary *self, guint *n_shelves)
{
  *n_shelves = self->shelves->len;
  return (const RubixShelf *) (gconstpointer) self->shelves->data;
}

void
rubix_library_spell (const RubixLibrary *self, guint macro, const RubixPart *part,
                     RubixSkeleton *skeleton)
{
  g_autoptr (RubixWord) word = rubix_word_new ();

  append_turns (self, macro, word);
  rubix_skeleton_append_word (skeleton, part, word);
}
