/* The table is worked out on the smallest cube that has its links: a 6×6×6 or a 7×7×7. It grows by
 * length, each time by one more setup turn in front, and keeps the first word for each effect. */

#include "solve/big-cube/brackets.h"

#include "base/memo.h"
#include "engine/shapes/catalog.h"
#include "engine/shapes/cuboid/cuboid.h"
#include "search/index.h"

/* Only 3-cycles get more turns than this. */
#define LONGEST_WIDE 6
#define SHORTEST 4

/* Turns are numbered by their block, then by their face, and then by their quarters. */
typedef enum {
  OUTSIDE_BARS,
  WITH_BARS,
  THROUGH_BARS,
  N_BLOCKS
} Block;

#define BLOCK_TURNS (RUBIX_CUBOID_N_FACES * 3)
#define N_SETUPS (THROUGH_BARS * BLOCK_TURNS)
#define N_TURNS (N_BLOCKS * BLOCK_TURNS)

typedef struct {
  guint8 length;
  guint8 turns[RUBIX_BRACKET_TURNS];
} Word;

struct RubixBracketTable {
  guint n_links;
  guint8 sources[N_TURNS][3][RUBIX_N_BARS]; /* by position, the bar that each piece comes from */
  GArray *brackets, *words;
  guint ends[RUBIX_BRACKET_TURNS + 1]; /* how many have at most each length */
  RubixIndex effects;
};

static guint8
invert (guint turn)
{
  return (guint8) (turn - turn % 3 + 2 - turn % 3);
}

static RubixMove
make_move (guint turn, const RubixBars *bars, guint link)
{
  const Block block = turn / BLOCK_TURNS;
  const guint extra = bars->depth - 1 + block + (block == THROUGH_BARS ? link : 0);
  RubixMove move =
      rubix_cuboid_face_turn (bars->puzzle, turn % BLOCK_TURNS / 3, (int) (turn % 3) + 1);

  if (move.first == 0)
    move.last = (guint8) extra;
  else
    move.first = (guint8) (move.first - extra);
  return rubix_puzzle_with_amount (bars->puzzle, move, move.amount);
}

static void
trace_turns (RubixBracketTable *self)
{
  g_autoptr (RubixPuzzle) cube = rubix_catalog_open (self->n_links == 1 ? "6x6x6" : "7x7x7", NULL);
  RubixBars bars;

  rubix_bars_init (&bars, cube, 1);
  for (guint turn = 0; turn < N_TURNS; turn++) {
    const RubixMove back = make_move (invert (turn), &bars, 0);

    for (guint piece = 0; piece < bars.n_pieces; piece++)
      self->sources[turn][piece / RUBIX_N_BARS][piece % RUBIX_N_BARS] =
          (guint8) (rubix_bars_turn (&bars, piece, back) % RUBIX_N_BARS);
  }
}

static void
apply_word (const RubixBracketTable *self, const Word *word, RubixLinks *links)
{
  for (guint i = 0; i < word->length; i++) {
    const RubixLinks before = *links;

    for (guint link = 0; link < self->n_links; link++)
      for (guint side = 0; side < 2; side++)
        for (guint bar = 0; bar < RUBIX_N_BARS; bar++)
          links->colors[link][side][bar] =
              before.colors[link][side][self->sources[word->turns[i]][link + side][bar]];
  }
}

static RubixJoin
make_join (guint link, guint first, guint second)
{
  return (RubixJoin) ((link * RUBIX_N_BARS + first) * RUBIX_N_BARS + second);
}

static void
add_if_new (RubixBracketTable *self, const RubixBracket *bracket, const Word *word)
{
  guint64 key = 0;

  for (guint i = 0; i < RUBIX_BRACKET_JOINS; i++)
    key += rubix_hash_thoroughly (bracket->joins[i]);
  if (rubix_index_find (&self->effects, key) != RUBIX_NONE)
    return;
  rubix_index_add (&self->effects, key);
  g_array_append_vals (self->brackets, bracket, 1);
  g_array_append_vals (self->words, word, 1);
}

static void
add_word (RubixBracketTable *self, const Word *word)
{
  RubixBracket bracket = { { 0 } };
  RubixLinks origins;
  guint n_joins = 0;

  for (guint i = 0; i < sizeof origins.colors; i++)
    ((guint8 *) origins.colors)[i] = (guint8) (i % RUBIX_N_BARS);
  apply_word (self, word, &origins);
  for (guint link = 0; link < self->n_links; link++)
    for (guint bar = 0; bar < RUBIX_N_BARS; bar++) {
      const guint first = origins.colors[link][0][bar], second = origins.colors[link][1][bar];

      g_assert (first == second || n_joins < RUBIX_BRACKET_JOINS);
      if (first != second)
        bracket.joins[n_joins++] = make_join (link, first, second);
    }
  if (n_joins > 0)
    add_if_new (self, &bracket, word);
}

/* Those of the @length that a slice turn has in a bracket, alone or with a turn to and fro. */
static void
add_bare_brackets (RubixBracketTable *self, guint length)
{
  for (guint8 deep = N_SETUPS; deep < N_TURNS; deep++)
    for (guint8 outer = 0; outer < BLOCK_TURNS; outer++) {
      const guint8 wide = outer + BLOCK_TURNS, back = invert (outer);

      if (length == SHORTEST)
        add_word (self, &(Word){ SHORTEST, { deep, wide, back, invert (deep) } });
      for (guint8 turn = 0; turn < N_SETUPS && length == SHORTEST + 2; turn++)
        add_word (self, &(Word){ SHORTEST + 2,
                                 { deep, turn, wide, back, invert (turn), invert (deep) } });
    }
}

static void
add_setups (RubixBracketTable *self, guint number)
{
  const RubixBracket inner = g_array_index (self->brackets, RubixBracket, number);
  const Word *rest = &g_array_index (self->words, Word, number);
  Word word = { (guint8) (rest->length + 1) };

  if (word.length > LONGEST_WIDE && inner.joins[3] != 0)
    return;
  memcpy (&word.turns[1], rest->turns, rest->length);
  for (guint8 turn = 0; turn < N_SETUPS; turn++) {
    const guint8 *sources = self->sources[turn][0];
    RubixBracket bracket = inner;

    for (guint i = 0; i < RUBIX_BRACKET_JOINS && inner.joins[i] != 0; i++)
      bracket.joins[i] = make_join (inner.joins[i] / (RUBIX_N_BARS * RUBIX_N_BARS),
                                    sources[inner.joins[i] / RUBIX_N_BARS % RUBIX_N_BARS],
                                    sources[inner.joins[i] % RUBIX_N_BARS]);
    word.turns[0] = turn;
    add_if_new (self, &bracket, &word);
  }
}

static gpointer
build_table (gconstpointer n_links, GError **error)
{
  RubixBracketTable *self = g_new0 (RubixBracketTable, 1);

  self->n_links = GPOINTER_TO_UINT (n_links);
  self->brackets = g_array_new (FALSE, FALSE, sizeof (RubixBracket));
  self->words = g_array_new (FALSE, FALSE, sizeof (Word));
  trace_turns (self);
  for (guint length = SHORTEST; length <= RUBIX_BRACKET_TURNS; length++) {
    for (guint number = self->ends[length - 2]; number < self->ends[length - 1]; number++)
      add_setups (self, number);
    add_bare_brackets (self, length);
    self->ends[length] = self->brackets->len;
  }
  rubix_index_clear (&self->effects);
  return self;
}

const RubixBracketTable *
rubix_bracket_table_get (guint n_links)
{
  static RubixMemo tables;

  return rubix_memo_get (&tables, n_links == 1 ? "one" : "two", build_table,
                         GUINT_TO_POINTER (n_links), NULL, NULL);
}

const RubixBracket *
rubix_bracket_table_list (const RubixBracketTable *self, guint length, guint *n_brackets)
{
  *n_brackets = self->ends[length] - self->ends[length - 1];
  return &g_array_index (self->brackets, RubixBracket, self->ends[length - 1]);
}

static const Word *
get_word (const RubixBracketTable *self, const RubixBracket *bracket)
{
  return &g_array_index (self->words, Word,
                         bracket - &g_array_index (self->brackets, RubixBracket, 0));
}

void
rubix_bracket_table_apply (const RubixBracketTable *self, const RubixBracket *bracket,
                           RubixLinks *links)
{
  apply_word (self, get_word (self, bracket), links);
}

void
rubix_bracket_table_append_moves (const RubixBracketTable *self, const RubixBracket *bracket,
                                  const RubixBars *bars, guint link, RubixSkeleton *moves)
{
  const Word *word = get_word (self, bracket);

  for (guint i = 0; i < word->length; i++)
    rubix_skeleton_push (moves, bars->puzzle, make_move (word->turns[i], bars, link));
}
