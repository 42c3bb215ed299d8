/* The Little Chop has no useful chain of subgroups, since four of its six turns can already mix all
 * of it. But any color may end on any face, so all that counts is how the stickers fall into six
 * sets of four. Up to symmetry there are only 10¹¹ such positions. That is few enough to find a
 * shortest solution, by deepening until the search meets a table of the positions near solved. */

#include "solve/specialists/little-chop.h"

#include <glib/gi18n.h>

#include "base/cache.h"
#include "base/hash.h"
#include "search/blocks.h"
#include "theory/grips.h"
#include "theory/permutation.h"

#define N_STICKERS 24
#define N_COLORS 6
#define N_SETS 10626 /* of four stickers */
#define N_TURNS 6
#define N_SYMMETRIES 48

#define TABLE_DEPTH 12
#define SLOT_BITS 22
#define DISTANCE_MASK 0xfU

/* A search with fewer moves to go ends too soon to need canceling. */
#define MIN_POLLED_DEPTH (TABLE_DEPTH + 4)

/* The number of each color's set of stickers. */
typedef struct {
  guint16 sets[N_COLORS];
} Position;

typedef struct {
  guint32 hashes[N_SETS][N_SYMMETRIES]; /* of each image of a set */
  guint16 turned[N_SETS][N_TURNS];

  /* A hash table. A slot has part of a key, above the distance plus one; an empty one is 0. */
  guint32 slots[1U << SLOT_BITS];
} Table;

typedef struct {
  const Table *table;
  GCancellable *cancellable;
  GArray *turns; /* guint: those of the solution, from the last to the first */
} Search;

/* Sets are numbered in the order of their @bits, one for each sticker. */
static guint16
number_set (guint32 bits)
{
  guint number = 0;

  for (guint count = 1; bits != 0; bits &= bits - 1, count++) {
    guint binomial = 1;

    for (guint i = 0; i < count; i++)
      binomial = binomial * ((guint) __builtin_ctz (bits) - i) / (i + 1);
    number += binomial;
  }
  return (guint16) number;
}

static guint32
map_set (guint32 bits, const RubixPermutation *map)
{
  guint32 image = 0;

  for (; bits != 0; bits &= bits - 1)
    image |= 1U << map->images[__builtin_ctz (bits)];
  return image;
}

static Position
read_position (const RubixState *state)
{
  guint32 bits[N_COLORS] = { 0 };
  Position position;

  for (guint sticker = 0; sticker < N_STICKERS; sticker++)
    bits[rubix_state_get_color (state, sticker)] |= 1U << sticker;
  for (guint color = 0; color < N_COLORS; color++)
    position.sets[color] = number_set (bits[color]);
  return position;
}

static Position
turn_position (const Table *self, const Position *position, guint turn)
{
  Position turned;

  for (guint color = 0; color < N_COLORS; color++)
    turned.sets[color] = self->turned[position->sets[color]][turn];
  return turned;
}

/* Sums ignore order, so the key is the same under any symmetry and any exchange of colors. */
static guint64
get_key (const Table *self, const Position *position)
{
  guint32 images[N_SYMMETRIES] = { 0 };
  guint64 key = 0;

  for (guint color = 0; color < N_COLORS; color++)
    for (guint i = 0; i < N_SYMMETRIES; i++)
      images[i] += self->hashes[position->sets[color]][i];
  for (guint i = 0; i < N_SYMMETRIES; i++)
    key += (guint64) images[i] * (images[i] ^ images[i] >> 15);
  return rubix_hash_thoroughly (key);
}

/* The slot that has @key, or else the empty one that would. */
static guint
find_slot (const Table *self, guint64 key)
{
  guint slot = (guint) (key >> (64 - SLOT_BITS));

  while (self->slots[slot] != 0 && (self->slots[slot] ^ (guint32) key) > DISTANCE_MASK)
    slot = (slot + 1) % G_N_ELEMENTS (self->slots);
  return slot;
}

/* Takes each sticker through the center of the cube. With the grips, that gives all reflections. */
static RubixPermutation *
new_reflection (const RubixPuzzle *puzzle)
{
  RubixPermutation *reflection = rubix_permutation_new_identity (N_STICKERS);

  for (guint i = 0; i < N_STICKERS; i++)
    for (guint j = 0; j < N_STICKERS; j++)
      if (rubix_vector_near (rubix_vector_scale (rubix_puzzle_get_sticker (puzzle, i)->center, -1),
                             rubix_puzzle_get_sticker (puzzle, j)->center))
        reflection->images[i] = j;
  return reflection;
}

/* Each RubixPermutation of the stickers that keeps the cube's shape. */
static GPtrArray *
list_symmetries (const RubixPuzzle *puzzle)
{
  g_autoptr (GArray) grips = rubix_grips_list (puzzle);
  g_autoptr (RubixPermutation) reflection = new_reflection (puzzle);
  GPtrArray *symmetries = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < 2 * grips->len; i++) {
    RubixPermutation *symmetry =
        rubix_permutation_new_effect (puzzle, g_array_index (grips, RubixGrip, i / 2).rotations);

    if (i % 2 == 1)
      rubix_permutation_extend (symmetry, reflection);
    g_ptr_array_add (symmetries, symmetry);
  }
  return symmetries;
}

static RubixAlgorithm *
list_turns (const RubixPuzzle *puzzle)
{
  g_autoptr (GArray) blocks = rubix_blocks_list (puzzle);

  return rubix_blocks_list_turns (blocks, puzzle);
}

/* The next higher number with as many bits. */
static guint32
get_next_set (guint32 bits)
{
  const guint32 carried = bits + (bits & -bits);

  return carried | (bits ^ carried) >> (2 + __builtin_ctz (bits));
}

static void
fill_sets (Table *self, const RubixPuzzle *puzzle)
{
  g_autoptr (GPtrArray) symmetries = list_symmetries (puzzle);
  g_autoptr (RubixAlgorithm) turns = list_turns (puzzle);
  g_autoptr (GPtrArray) effects = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < N_TURNS; i++)
    g_ptr_array_add (effects,
                     rubix_permutation_new_move (puzzle, rubix_algorithm_get_move (turns, i)));
  for (guint32 set = 0, bits = 0xf; set < N_SETS; set++, bits = get_next_set (bits)) {
    for (guint i = 0; i < N_SYMMETRIES; i++)
      self->hashes[set][i] = (guint32) rubix_hash_thoroughly (map_set (bits, symmetries->pdata[i]));
    for (guint i = 0; i < N_TURNS; i++)
      self->turned[set][i] = number_set (map_set (bits, effects->pdata[i]));
  }
}

/* Enters @position unless it is known. It then joins @queue, if its neighbors belong there too. */
static void
add_position (Table *self, const Position *position, guint distance, GArray *queue)
{
  const guint64 key = get_key (self, position);
  guint32 *slot = &self->slots[find_slot (self, key)];

  if (*slot != 0)
    return;
  *slot = ((guint32) key & ~DISTANCE_MASK) | (distance + 1);
  if (distance < TABLE_DEPTH)
    g_array_append_vals (queue, position, 1);
}

static gboolean
build (guint8 *bytes, gconstpointer data, GCancellable *cancellable, GError **error)
{
  const RubixRequest *request = data;
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (request->state);
  Table *self = (Table *) bytes;
  g_autoptr (RubixState) solved = rubix_state_new_solved (puzzle);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (Position));
  const Position start = read_position (solved);

  rubix_request_report (request, &(RubixProgress){ _ ("Building the table"), -1 });
  fill_sets (self, puzzle);
  add_position (self, &start, 0, queue);
  for (guint distance = 1, next = 0; distance <= TABLE_DEPTH; distance++)
    for (const guint end = queue->len; next < end; next++) {
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      for (guint turn = 0; turn < N_TURNS; turn++) {
        const Position turned = turn_position (self, &g_array_index (queue, Position, next), turn);

        add_position (self, &turned, distance, queue);
      }
    }
  return TRUE;
}

static gboolean
has_distance (const Table *self, const Position *position, guint distance)
{
  return (self->slots[find_slot (self, get_key (self, position))] & DISTANCE_MASK) == distance + 1;
}

/* Looks for a solution of @depth moves that does not start with the turn @last. */
static gboolean
search (Search *self, const Position *position, guint depth, guint last)
{
  if (depth <= TABLE_DEPTH && !has_distance (self->table, position, depth))
    return FALSE;
  if (depth == 0)
    return TRUE;
  if (depth >= MIN_POLLED_DEPTH && g_cancellable_is_cancelled (self->cancellable))
    return FALSE;
  for (guint turn = 0; turn < N_TURNS; turn++) {
    const Position turned = turn_position (self->table, position, turn);

    if (turn != last && search (self, &turned, depth - 1, turn)) {
      g_array_append_val (self->turns, turn);
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
rubix_little_chop_solve (const RubixRequest *request, RubixSolution *solution, GError **error)
{
  static const RubixTableRecipe recipe = { "little-chop", 1, sizeof (Table), build };
  const Table *table = rubix_cache_get (&recipe, request, request->cancellable, error);
  const Position position = read_position (request->state);
  g_autoptr (RubixAlgorithm) turns = list_turns (rubix_state_get_puzzle (request->state));
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (RubixAlgorithm) moves = rubix_algorithm_new ();
  Search self = { table, request->cancellable, found };

  if (table == NULL)
    return FALSE;
  for (guint depth = 0; !search (&self, &position, depth, RUBIX_NONE); depth++) {
    g_autofree char *activity = g_strdup_printf (_ ("Searching at depth %u"), depth + 1);

    if (g_cancellable_set_error_if_cancelled (request->cancellable, error))
      return FALSE;
    rubix_request_report (request, &(RubixProgress){ activity, -1 });
  }
  for (guint i = found->len; i-- > 0;)
    rubix_algorithm_append (moves,
                            rubix_algorithm_get_move (turns, g_array_index (found, guint, i)));
  rubix_solution_add_step (solution, "search", _ ("Take the shortest way"),
                           _ ("No solution has fewer moves. The puzzle looks mixed until nearly "
                              "the end, and any color may end up on any face."),
                           moves);
  rubix_solution_set_optimal (solution, TRUE);
  return TRUE;
}
