/* A beam search. Children are scored without being made, and only the best are. Every few moves
 * the beam goes over to the inverse positions, where the blocks are the same but other pieces are
 * near to joining them. Turns found there go at the end of the opening, backward. */

#include "solve/polyhedra/opening.h"

#include "search/index.h"

/* The search ends when this many moves have brought no better score or estimate. */
#define MAX_IDLE_MOVES 12
#define MOVES_PER_SIDE 3

/* About one in this many of the best children is a new position. */
#define CHILDREN_PER_POSITION 2

/* Of each level, only the positions with the best scores are estimated. */
#define N_ESTIMATED 512

/* Estimates are rough, so the openings should be of many lengths. */
#define N_FINALISTS 48
#define FINALISTS_PER_LEVEL 3

/* A seed leaves out a quarter of the positions of the first few levels. */
#define THINNED_LEVELS 6

#define SLOTS_PER_POSITION 8
#define N_AHEAD 16

typedef struct {
  guint32 origin; /* its parent's number in the level before * the number of turns + its turn */
  guint16 score;
} Child;

typedef struct {
  guint level, number, cost;
} Finalist;

typedef struct {
  guint8 *positions;
  guint16 *scores;
  guint length;
} Level;

typedef struct {
  const RubixOpeningSearch *search;
  guint n_turns;
  gsize size; /* of a position */
  Level level, next;
  GPtrArray *origins; /* [level - 1][number] */
  GArray *finalists;  /* the cheapest first */

  guint32 *seen; /* hashes of recent positions */
  guint seen_shift;

  /* The best children so far. Those from the limit on are not needed. */
  Child *children, *ranked;
  gsize n_children, capacity;
  guint *counts; /* [score] */
  guint limit, n_below;
  RubixScores *scores; /* of one position's children */
  RubixScores *barred; /* [turn]: the worst score for each that cannot follow it */
  guint n_vectors;
} Beam;

static gboolean
is_inverse (const Beam *beam, guint level)
{
  return beam->search->encoding->distinct && (level + beam->search->seed) / MOVES_PER_SIDE % 2 == 1;
}

static guint
get_block (const RubixEncoding *encoding, guint turn)
{
  return encoding->sub->turns[rubix_word_get (encoding->turns, turn)].block;
}

static void
bar_turns (Beam *beam)
{
  const RubixEncoding *encoding = beam->search->encoding;

  beam->barred = g_aligned_alloc0 ((gsize) (beam->n_turns + 1) * beam->n_vectors,
                                   sizeof (RubixScores), sizeof (RubixScores));
  for (guint last = 0; last <= beam->n_turns; last++)
    for (guint turn = 0; turn < beam->n_vectors * RUBIX_SCORE_LANES; turn++)
      if (turn >= beam->n_turns ||
          (last < beam->n_turns && get_block (encoding, turn) == get_block (encoding, last)))
        beam->barred[last * beam->n_vectors + turn / RUBIX_SCORE_LANES][turn % RUBIX_SCORE_LANES] =
            G_MAXINT16;
}

static Level
level_new (guint width, gsize size)
{
  return (Level){ g_malloc0_n (width, size), g_new (guint16, width) };
}

static void
beam_init (Beam *beam, const RubixOpeningSearch *search)
{
  const guint n_roots = search->roots->len / search->encoding->size;
  const guint n_bits = g_bit_storage ((gulong) search->width * SLOTS_PER_POSITION);

  *beam = (Beam){ search, search->encoding->turns->len, search->encoding->size };
  beam->level = level_new (MAX (search->width, n_roots), beam->size);
  beam->next = level_new (MAX (search->width, n_roots), beam->size);
  beam->origins = g_ptr_array_new_with_free_func (g_free);
  beam->finalists = g_array_new (FALSE, FALSE, sizeof (Finalist));
  beam->seen = g_new0 (guint32, (gsize) 1 << n_bits);
  beam->seen_shift = 64 - n_bits;
  beam->counts = g_new (guint, rubix_heuristic_get_worst (search->heuristic) + 1);
  beam->n_vectors =
      rubix_heuristic_count_batches (search->heuristic) * (RUBIX_BATCH_TURNS / RUBIX_SCORE_LANES);
  beam->scores = g_aligned_alloc (beam->n_vectors, sizeof (RubixScores), sizeof (RubixScores));
  bar_turns (beam);
  memcpy (beam->level.positions, search->roots->data, search->roots->len);
  beam->level.length = n_roots;
}

static void
beam_clear (Beam *beam)
{
  g_free (beam->level.positions);
  g_free (beam->level.scores);
  g_free (beam->next.positions);
  g_free (beam->next.scores);
  g_ptr_array_unref (beam->origins);
  g_array_unref (beam->finalists);
  g_free (beam->seen);
  g_free (beam->children);
  g_free (beam->ranked);
  g_free (beam->counts);
  g_aligned_free (beam->scores);
  g_aligned_free (beam->barred);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Beam, beam_clear)

static void
rescore (const Beam *beam, gboolean invert, GCancellable *cancellable)
{
  for (guint i = 0; i < beam->level.length && !g_cancellable_is_cancelled (cancellable); i++) {
    guint8 *position = &beam->level.positions[i * beam->size];

    if (invert)
      rubix_encoding_invert (beam->search->encoding, position);
    beam->level.scores[i] = (guint16) rubix_heuristic_score (beam->search->heuristic, position);
  }
}

/* A bit for each lane that is set. */
static inline guint64
list_lanes (RubixScores lanes)
{
  static const RubixScores bits = { 1, 2, 4, 8, 16, 32, 64, 128 };
  const RubixScores set = lanes & bits;
  guint64 halves[2];

  memcpy (halves, &set, sizeof halves);
  return (halves[0] | halves[1]) * G_GUINT64_CONSTANT (0x0001000100010001) >> 48;
}

static void
add_children (Beam *beam, guint parent, guint last_turn)
{
  const RubixScores *barred = &beam->barred[(gsize) last_turn * beam->n_vectors];
  const gint16 limit = (gint16) beam->limit;

  rubix_heuristic_score_children (beam->search->heuristic,
                                  &beam->level.positions[parent * beam->size],
                                  beam->level.scores[parent], beam->scores);
  for (guint first = 0; first < beam->n_vectors; first += RUBIX_BATCH_TURNS / RUBIX_SCORE_LANES) {
    guint64 turns = 0;

#pragma GCC unroll 6
    for (guint i = 0; i < RUBIX_BATCH_TURNS / RUBIX_SCORE_LANES; i++)
      turns |= list_lanes (((beam->scores[first + i] & G_MAXINT16) | barred[first + i]) < limit)
               << i * RUBIX_SCORE_LANES;
    for (; turns != 0; turns &= turns - 1) {
      const guint turn = first * RUBIX_SCORE_LANES + (guint) __builtin_ctzll (turns);
      const guint16 score =
          (guint16) beam->scores[turn / RUBIX_SCORE_LANES][turn % RUBIX_SCORE_LANES];

      beam->children[beam->n_children++] = (Child){ parent * beam->n_turns + turn, score };
      beam->counts[score]++;
      beam->n_below++;
    }
  }
}

/* @origins is NULL if any turn may follow. */
static gboolean
list_children (Beam *beam, const guint32 *origins, GCancellable *cancellable)
{
  const guint n_turns = beam->n_turns;
  const guint quota = CHILDREN_PER_POSITION * beam->search->width;

  beam->limit = rubix_heuristic_get_worst (beam->search->heuristic) + 1;
  beam->n_children = beam->n_below = 0;
  memset (beam->counts, 0, beam->limit * sizeof *beam->counts);
  for (guint i = 0; i < beam->level.length; i++) {
    if (g_cancellable_is_cancelled (cancellable))
      return FALSE;
    if (beam->n_children + n_turns > beam->capacity) {
      beam->capacity += quota + n_turns;
      beam->children = g_renew (Child, beam->children, beam->capacity);
    }
    add_children (beam, i, origins != NULL ? origins[i] % n_turns : n_turns);
    while (beam->n_below - beam->counts[beam->limit - 1] >= quota)
      beam->n_below -= beam->counts[--beam->limit];
  }
  return TRUE;
}

static void
rank_children (Beam *beam)
{
  for (guint score = 0, start = 0; score < beam->limit; score++) {
    const guint count = beam->counts[score];

    beam->counts[score] = start;
    start += count;
  }
  beam->ranked = g_renew (Child, beam->ranked, beam->n_below);
  for (const Child *child = beam->children; child < beam->children + beam->n_children; child++)
    if (child->score < beam->limit)
      beam->ranked[beam->counts[child->score]++] = *child;
}

static inline guint64
hash_position (const guint8 *position, gsize size)
{
  guint64 hash = 0;

  for (gsize i = 0; i < size; i += sizeof hash) {
    guint64 chunk;

    memcpy (&chunk, &position[i], sizeof chunk);
    hash = rubix_hash (hash ^ chunk);
    hash ^= hash >> 29;
  }
  return hash;
}

static inline gboolean
is_left_out (const Beam *beam, guint64 hash)
{
  return beam->search->seed != 0 && beam->origins->len <= THINNED_LEVELS &&
         rubix_hash_thoroughly (hash + beam->search->seed) % 4 == 0;
}

/* Makes a few at a time, so that their slots in the table are fetched side by side. */
static void
make_children (Beam *beam, const Child *children, guint n, guint32 *origins)
{
  const guint n_turns = beam->n_turns;
  Level *next = &beam->next;
  guint8 *made = &next->positions[next->length * beam->size];
  guint64 hashes[N_AHEAD];

  for (guint i = 0; i < n; i++)
    rubix_encoding_turn (beam->search->encoding,
                         &beam->level.positions[children[i].origin / n_turns * beam->size],
                         children[i].origin % n_turns, &made[i * beam->size]);
  for (guint i = 0; i < n; i++) {
    hashes[i] = hash_position (&made[i * beam->size], beam->size);
    __builtin_prefetch (&beam->seen[hashes[i] >> beam->seen_shift]);
  }
  for (guint i = 0; i < n; i++) {
    guint32 *slot = &beam->seen[hashes[i] >> beam->seen_shift];

    if (*slot == (guint32) hashes[i] || is_left_out (beam, hashes[i]))
      continue;
    *slot = (guint32) hashes[i];
    memmove (&next->positions[next->length * beam->size], &made[i * beam->size], beam->size);
    next->scores[next->length] = children[i].score;
    origins[next->length++] = children[i].origin;
  }
}

static gboolean
advance (Beam *beam, GCancellable *cancellable)
{
  const guint depth = beam->origins->len, width = beam->search->width;
  const gboolean invert = is_inverse (beam, depth) != (depth > 0 && is_inverse (beam, depth - 1));
  const Level parents = beam->level;
  guint32 *origins;

  if (depth == 0 || invert)
    rescore (beam, invert, cancellable);
  if (!list_children (beam, depth == 0 || invert ? NULL : beam->origins->pdata[depth - 1],
                      cancellable))
    return FALSE;
  rank_children (beam);
  origins = g_new (guint32, MIN (width, beam->n_below));
  g_ptr_array_add (beam->origins, origins);
  beam->next.length = 0;
  for (guint i = 0, n; i < beam->n_below && beam->next.length < width; i += n) {
    if (g_cancellable_is_cancelled (cancellable))
      return FALSE;
    n = MIN (N_AHEAD, MIN (beam->n_below - i, width - beam->next.length));
    for (guint j = i + n; j < MIN (i + 2 * n, beam->n_below); j++)
      __builtin_prefetch (&parents.positions[beam->ranked[j].origin / beam->n_turns * beam->size]);
    make_children (beam, &beam->ranked[i], n, origins);
  }
  beam->level = beam->next;
  beam->next = parents;
  return beam->level.length > 0;
}

/* Keeps the @most cheapest. Tells whether @finalist is the first. */
static gboolean
add_finalist (GArray *finalists, Finalist finalist, guint most)
{
  guint place = finalists->len;

  while (place > 0 && g_array_index (finalists, Finalist, place - 1).cost > finalist.cost)
    place--;
  g_array_insert_val (finalists, place, finalist);
  g_array_set_size (finalists, MIN (finalists->len, most));
  return place == 0;
}

/* Tells whether one of them is the best so far. */
static gboolean
add_finalists (Beam *beam)
{
  g_autoptr (GArray) best = g_array_new (FALSE, FALSE, sizeof (Finalist));
  const guint level = beam->origins->len;
  gboolean improved = FALSE;

  for (guint i = 0; i < MIN (beam->level.length, N_ESTIMATED); i++) {
    const guint estimate =
        rubix_encoding_estimate (beam->search->encoding, &beam->level.positions[i * beam->size]);

    add_finalist (best, (Finalist){ level, i, level * RUBIX_COST_OF_MOVE + estimate },
                  FINALISTS_PER_LEVEL);
  }
  for (guint i = 0; i < best->len; i++)
    improved |= add_finalist (beam->finalists, g_array_index (best, Finalist, i), N_FINALISTS);
  return improved;
}

static RubixWord *
retrace (const Beam *beam, const Finalist *finalist)
{
  const RubixEncoding *encoding = beam->search->encoding;
  g_autoptr (RubixWord) forward = rubix_word_new ();
  g_autoptr (RubixWord) backward = rubix_word_new ();
  RubixWord *word = rubix_word_new ();

  for (guint level = finalist->level, number = finalist->number; level-- > 0;) {
    const guint32 origin = ((const guint32 *) beam->origins->pdata[level])[number];
    const guint16 turn = rubix_word_get (encoding->turns, origin % beam->n_turns);

    g_array_prepend_val (is_inverse (beam, level) ? backward : forward, turn);
    number = origin / beam->n_turns;
  }
  rubix_word_append (word, encoding->sub, forward);
  rubix_word_append_inverse (word, encoding->sub, backward);
  return word;
}

GPtrArray *
rubix_list_openings (const RubixOpeningSearch *search, GCancellable *cancellable)
{
  GPtrArray *openings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_auto (Beam) beam;

  beam_init (&beam, search);
  for (guint idle = 0, least = G_MAXUINT; idle < MAX_IDLE_MOVES && advance (&beam, cancellable);) {
    idle = add_finalists (&beam) || beam.level.scores[0] < least ? 0 : idle + 1;
    least = MIN (least, beam.level.scores[0]);
    if (g_array_index (beam.finalists, Finalist, 0).cost <= beam.origins->len * RUBIX_COST_OF_MOVE)
      break;
  }
  for (guint i = 0; i < beam.finalists->len; i++)
    g_ptr_array_add (openings, retrace (&beam, &g_array_index (beam.finalists, Finalist, i)));
  g_ptr_array_add (openings, rubix_word_new ());
  return openings;
}
