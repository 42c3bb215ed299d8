/* A macro is either a word, or another macro between a setup turn and its inverse. Conjugates are
 * visited in order of length, as in Dijkstra's algorithm. An effect is known by the sum of its
 * piece moves' hashes, which does not depend on their order. */

#include "solve/insertion/macro-table.h"

#include "notation/metrics.h"
#include "search/index.h"

#define N_PIECE_MOVES (RUBIX_MACRO_POINTS * RUBIX_MACRO_POINTS)
#define MAX_SHIFTS 32
#define CANCEL_INTERVAL 256

typedef struct {
  guint length;
  guint source; /* in the words if there is no @setup, and otherwise in the macros */
  guint piece_moves;
  guint16 setup; /* the turn at the end, plus one */
  guint16 first_turn, last_turn;
  guint8 n_moved, odd;
} Macro;

typedef struct {
  RubixPieceMove piece_moves[RUBIX_MACRO_POINTS];
  guint8 n_moved, odd;
  guint64 key;
} Effect;

struct RubixMacroTable {
  const RubixSubpuzzle *sub;
  guint longest_wide;
  gboolean counts_outer_blocks;
  guint room[RUBIX_MACRO_POINTS + 1]; /* for longer ones, by the pieces that they move */
  GArray *macros, *piece_moves;
  GPtrArray *words;

  /* While macros are being added. */
  RubixIndex index;
  GPtrArray *waiting; /* by length, a GArray of the macros that have yet to be conjugated */
  RubixPieceMove normalized[N_PIECE_MOVES]; /* the same move, written to end in orientation 0 */
  guint64 keys[N_PIECE_MOVES];

  /* Afterward. */
  GArray *groups;
  guint *order;
};

static Macro *
get_macro (const RubixMacroTable *self, guint number)
{
  return &g_array_index (self->macros, Macro, number);
}

static const RubixPieceMove *
get_piece_moves (const RubixMacroTable *self, const Macro *macro)
{
  return &g_array_index (self->piece_moves, RubixPieceMove, macro->piece_moves);
}

RubixMacroTable *
rubix_macro_table_new (const RubixSubpuzzle *sub, guint longest_wide)
{
  RubixMacroTable *self = g_new0 (RubixMacroTable, 1);

  g_assert (sub->n_points <= RUBIX_MACRO_POINTS);
  self->sub = sub;
  self->longest_wide = longest_wide;
  self->macros = g_array_new (FALSE, FALSE, sizeof (Macro));
  self->piece_moves = g_array_new (FALSE, FALSE, sizeof (RubixPieceMove));
  self->words = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->waiting = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->groups = g_array_new (FALSE, FALSE, sizeof (RubixMacroGroup));
  for (const RubixSuborbit *orbit = sub->orbits; orbit < sub->orbits + sub->n_orbits; orbit++)
    for (guint from = 0; from < orbit->n_points; from++)
      for (guint to = 0; to < orbit->n_points; to++) {
        const guint n = orbit->n_orientations,
                    index = (orbit->first + from) * RUBIX_MACRO_POINTS + orbit->first + to;
        const guint twist = from - from % n + (from + n - to % n) % n;

        self->normalized[index] = (RubixPieceMove) ((orbit->first + twist) * RUBIX_MACRO_POINTS +
                                                    orbit->first + to - to % n);
        self->keys[index] = rubix_hash_thoroughly (self->normalized[index]);
      }
  return self;
}

void
rubix_macro_table_free (RubixMacroTable *self)
{
  g_array_unref (self->macros);
  g_array_unref (self->piece_moves);
  g_array_unref (self->groups);
  g_ptr_array_unref (self->words);
  g_ptr_array_unref (self->waiting);
  rubix_index_clear (&self->index);
  g_free (self->order);
  g_free (self);
}

void
rubix_macro_table_count_outer_blocks (RubixMacroTable *self)
{
  self->counts_outer_blocks = TRUE;
}

gboolean
rubix_macro_table_counts_outer_blocks (const RubixMacroTable *self)
{
  return self->counts_outer_blocks;
}

static guint
measure_turn (const RubixMacroTable *self, guint turn)
{
  return self->counts_outer_blocks
             ? rubix_move_count_cuts (self->sub->turns[turn].move, self->sub->puzzle)
             : 1;
}

void
rubix_macro_table_make_room (RubixMacroTable *self, guint n_moved, guint n_macros)
{
  self->room[n_moved] += n_macros;
}

static gboolean
has_room (const RubixMacroTable *self, guint n_moved, guint length)
{
  return n_moved <= 3 || length <= self->longest_wide || self->room[n_moved] > 0;
}

static void
add_piece_move (const RubixMacroTable *self, Effect *effect, guint from, guint to)
{
  effect->piece_moves[effect->n_moved++] = self->normalized[from * RUBIX_MACRO_POINTS + to];
  effect->key += self->keys[from * RUBIX_MACRO_POINTS + to];
}

static void
read_effect (const RubixMacroTable *self, const RubixPoint *images, Effect *effect)
{
  const RubixSubpuzzle *sub = self->sub;

  effect->n_moved = 0;
  effect->key = 0;
  for (const RubixSuborbit *orbit = sub->orbits; orbit < sub->orbits + sub->n_orbits; orbit++)
    for (guint point = orbit->first; point < orbit->first + orbit->n_points;
         point += orbit->n_orientations)
      if (images[point] != point)
        add_piece_move (self, effect, point, images[point]);
}

static gboolean
is_wanted (const RubixMacroTable *self, const Effect *effect, guint length)
{
  guint known;

  if (effect->n_moved == 0 || !has_room (self, effect->n_moved, length))
    return FALSE;
  known = rubix_index_find (&self->index, effect->key);
  return known == RUBIX_NONE || length < get_macro (self, known)->length;
}

static void
store (RubixMacroTable *self, const Effect *effect, Macro macro)
{
  guint number = rubix_index_find (&self->index, effect->key);

  macro.n_moved = effect->n_moved;
  macro.odd = effect->odd;
  if (number == RUBIX_NONE) {
    number = rubix_index_add (&self->index, effect->key);
    self->room[macro.n_moved] -= self->room[macro.n_moved] > 0;
    macro.piece_moves = self->piece_moves->len;
    g_array_append_vals (self->piece_moves, effect->piece_moves, effect->n_moved);
    g_array_append_val (self->macros, macro);
  } else {
    macro.piece_moves = get_macro (self, number)->piece_moves;
    *get_macro (self, number) = macro;
  }
  while (self->waiting->len <= macro.length)
    g_ptr_array_add (self->waiting, g_array_new (FALSE, FALSE, sizeof (guint)));
  g_array_append_val (self->waiting->pdata[macro.length], number);
}

static gboolean
add_word (RubixMacroTable *self, RubixWord *word)
{
  const RubixSuborbit *orbit = &self->sub->orbits[0];
  RubixPoint images[RUBIX_MACRO_POINTS];
  guint8 targets[RUBIX_MAX_ORBIT];
  guint length = 0;
  Effect effect;

  for (guint i = 0; i < word->len; i++)
    length += measure_turn (self, rubix_word_get (word, i));
  rubix_word_trace (word, self->sub, images);
  read_effect (self, images, &effect);
  if (!is_wanted (self, &effect, length))
    return FALSE;
  rubix_suborbit_restrict (orbit, images, targets);
  effect.odd = orbit->distinct && rubix_suborbit_is_odd (orbit, targets);
  store (self, &effect,
         (Macro){ .length = length,
                  .source = self->words->len,
                  .first_turn = rubix_word_get (word, 0),
                  .last_turn = rubix_word_get (word, word->len - 1) });
  g_ptr_array_add (self->words, g_array_ref (word));
  return TRUE;
}

void
rubix_macro_table_add (RubixMacroTable *self, const RubixWord *word)
{
  for (guint shift = 0; shift < MIN (word->len, MAX_SHIFTS); shift++) {
    g_autoptr (RubixWord) shifted = rubix_word_new ();
    g_autoptr (RubixWord) inverse = rubix_word_new ();

    for (guint i = 0; i < word->len; i++)
      rubix_word_push (shifted, self->sub, rubix_word_get (word, (i + shift) % word->len));
    rubix_word_append_inverse (inverse, self->sub, shifted);
    if (!add_word (self, shifted) && shift == 0)
      return;
    add_word (self, inverse);
  }
}

/* Updates an end of a macro for @turn being put next to it. Returns how many turns that adds. */
static int
join_end (const RubixSubpuzzle *sub, guint16 *end, guint16 turn)
{
  const RubixTurn *old = &sub->turns[*end], *added = &sub->turns[turn];
  int steps;

  *end = turn;
  if (old->block != added->block)
    return 1;
  steps = (old->steps + added->steps) % added->period;
  *end = (guint16) (added->block + steps - 1);
  return steps == 0 ? -1 : 0;
}

static void
conjugate (RubixMacroTable *self, guint number)
{
  const RubixSubpuzzle *sub = self->sub;
  const Macro inner = *get_macro (self, number);
  RubixPieceMove piece_moves[RUBIX_MACRO_POINTS];
  Effect effect = { .odd = inner.odd };

  memcpy (piece_moves, get_piece_moves (self, &inner), inner.n_moved * sizeof *piece_moves);
  for (guint16 turn = 0; turn < sub->n_turns; turn++) {
    const RubixPoint *images = rubix_subpuzzle_get_images (sub, turn);
    Macro macro = inner;
    const int before = join_end (sub, &macro.first_turn, rubix_subpuzzle_invert_turn (sub, turn));
    const int after = join_end (sub, &macro.last_turn, turn);

    /* What cancels is a cyclic shift or an earlier macro, and known already. */
    if (before < 0 || after < 0)
      continue;
    effect.n_moved = 0;
    effect.key = 0;
    for (guint i = 0; i < inner.n_moved; i++)
      add_piece_move (self, &effect, images[piece_moves[i] / RUBIX_MACRO_POINTS],
                      images[piece_moves[i] % RUBIX_MACRO_POINTS]);
    macro.length += (guint) (before + after) * measure_turn (self, turn);
    macro.source = number;
    macro.setup = turn + 1;
    if (effect.key != self->index.keys[number] && is_wanted (self, &effect, macro.length))
      store (self, &effect, macro);
  }
}

gboolean
rubix_macro_table_conjugate (RubixMacroTable *self, GCancellable *cancellable)
{
  for (guint length = 0; length < self->waiting->len; length++) {
    GArray *waiting = self->waiting->pdata[length];

    for (guint i = 0; i < waiting->len; i++) {
      const guint number = g_array_index (waiting, guint, i);
      const Macro *macro = get_macro (self, number);

      if (i % CANCEL_INTERVAL == 0 && g_cancellable_is_cancelled (cancellable))
        return FALSE;
      if (macro->length == length && has_room (self, macro->n_moved, length + 1))
        conjugate (self, number);
    }
    g_array_set_size (waiting, 0);
  }
  return TRUE;
}

static void
append_turns (const RubixMacroTable *self, guint number, RubixWord *word)
{
  const Macro *macro = get_macro (self, number);

  if (macro->setup == 0) {
    rubix_word_append (word, self->sub, self->words->pdata[macro->source]);
    return;
  }
  rubix_word_push (word, self->sub, rubix_subpuzzle_invert_turn (self->sub, macro->setup - 1U));
  append_turns (self, macro->source, word);
  rubix_word_push (word, self->sub, macro->setup - 1U);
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
  if (a->n_moved != b->n_moved)
    return b->n_moved - a->n_moved;
  return a->first_turn != b->first_turn ? a->first_turn - b->first_turn
                                        : a->last_turn - b->last_turn;
}

static guint *
sort_macros (RubixMacroTable *self)
{
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint number = 0; number < self->macros->len; number++)
    g_array_append_val (order, number);
  g_array_sort_with_data (order, compare_macros, self);
  return g_array_steal (order, NULL);
}

gboolean
rubix_macro_table_multiply (RubixMacroTable *self, guint n_factors)
{
  const guint n_macros = self->macros->len;
  g_autofree guint *order = sort_macros (self);
  g_autofree RubixPoint *images = g_new (RubixPoint, (gsize) n_macros * RUBIX_MACRO_POINTS);
  g_autoptr (RubixWord) spelled = rubix_word_new ();
  gboolean grew = FALSE;

  for (gsize i = 0; i < n_macros; i++) {
    append_turns (self, order[i], g_array_set_size (spelled, 0));
    rubix_word_trace (spelled, self->sub, &images[i * RUBIX_MACRO_POINTS]);
  }
  for (gsize i = 0; i < n_macros; i++)
    for (gsize j = 0; j < MIN (n_factors, n_macros); j++) {
      g_autoptr (RubixWord) word = NULL;
      RubixPoint product[RUBIX_MACRO_POINTS];
      Effect effect;

      for (guint point = 0; point < self->sub->n_points; point++)
        product[point] = images[j * RUBIX_MACRO_POINTS + images[i * RUBIX_MACRO_POINTS + point]];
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
rubix_macro_table_has_all_cycles (const RubixMacroTable *self)
{
  const RubixSubpuzzle *sub = self->sub;
  guint missing = 0;

  for (const RubixSuborbit *orbit = sub->orbits; orbit < sub->orbits + sub->n_orbits; orbit++)
    missing +=
        orbit->n_points * (orbit->n_points - orbit->n_orientations) * (orbit->n_pieces - 2) / 3;
  for (guint number = 0; number < self->macros->len; number++)
    missing -= get_macro (self, number)->n_moved == 3;
  return missing == 0;
}

guint
rubix_macro_table_count (const RubixMacroTable *self)
{
  return self->macros->len;
}

void
rubix_macro_table_finish (RubixMacroTable *self)
{
  GArray *piece_moves =
      g_array_sized_new (FALSE, FALSE, sizeof (RubixPieceMove), self->piece_moves->len);

  self->order = sort_macros (self);
  for (guint i = 0; i < self->macros->len; i++) {
    const Macro *macro = get_macro (self, self->order[i]);
    const RubixMacroGroup group = {
      macro->length,    macro->first_turn,
      macro->last_turn, macro->n_moved,
      macro->odd,       0,
      &self->order[i],  &g_array_index (piece_moves, RubixPieceMove, piece_moves->len)
    };

    if (i == 0 || compare_macros (&self->order[i - 1], &self->order[i], self) != 0)
      g_array_append_val (self->groups, group);
    g_array_index (self->groups, RubixMacroGroup, self->groups->len - 1).n_macros++;
    g_array_append_vals (piece_moves, get_piece_moves (self, macro), macro->n_moved);
  }
  g_array_unref (self->piece_moves);
  self->piece_moves = piece_moves;
  g_ptr_array_set_size (self->waiting, 0);
  rubix_index_clear (&self->index);
}

const RubixMacroGroup *
rubix_macro_table_get_groups (const RubixMacroTable *self, guint *n_groups)
{
  *n_groups = self->groups->len;
  return (const RubixMacroGroup *) (gconstpointer) self->groups->data;
}

void
rubix_macro_table_append_moves (const RubixMacroTable *self, guint macro, const RubixSubpuzzle *sub,
                                RubixSkeleton *skeleton)
{
  g_autoptr (RubixWord) word = rubix_word_new ();

  append_turns (self, macro, word);
  rubix_skeleton_append_word (skeleton, sub, word);
}
