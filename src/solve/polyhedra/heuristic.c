/* The score has a term for each piece, on how far it is from home, and one for each two neighbors,
 * on how far they are from being joined. Pairs that sit alike share one table.
 *
 * A term's table has a row for each case, with a byte for what each turn would change. So the sum
 * of one row from each term scores all the children of a position. */

#include "solve/polyhedra/heuristic.h"

#include "solve/polyhedra/soft-distances.h"

/* The terms' weights, up to 1, as fitted on the Megaminx. The leading orbit is the costliest. Two
 * pieces are neighbors with one cut between them, and in the leading orbit also with two. */
#define LEADING_PIECE 1.0
#define LONE_PIECE 0.7
#define OTHER_PIECE 0.17
#define NEIGHBORS 1.0
#define FAR_NEIGHBORS 0.2

/* The changes of this many terms add up within a byte, since each lies from 0 to 2 * MOST. */
#define MOST 15
#define TERMS_PER_BYTE 8

#define MAX_TERMS 2048
#define N_VECTORS (RUBIX_BATCH_TURNS / sizeof (Bytes))

/* The low bytes are for eight turns, and the high ones for the next eight. */
typedef guint16 Bytes __attribute__ ((vector_size (sizeof (RubixScores))));

typedef struct {
  Bytes vectors[N_VECTORS];
} Row;

typedef struct {
  RubixSoftDistances *cases;
  double weight;
  guint first_row;
} Table;

typedef struct {
  guint16 points[2]; /* in a spread position, so that they have the orientations of the table */
  guint first_row;
} Pair;

struct RubixHeuristic {
  const RubixEncoding *encoding;
  GArray *tables;
  GArray *singles; /* the first row of each piece's table */
  GArray *pairs;
  guint leading_cost;
  guint n_rows;
  guint8 *scores; /* [row] */
  Row *rows;      /* [batch][row] */
};

static void
table_clear (gpointer data)
{
  rubix_soft_distances_free (((Table *) data)->cases);
}

/* Takes @cases. */
static const Table *
add_table (RubixHeuristic *self, RubixSoftDistances *cases, double weight)
{
  g_array_append_vals (self->tables, &(Table){ cases, weight, self->n_rows }, 1);
  self->n_rows += cases->n_cases;
  return &g_array_index (self->tables, Table, self->tables->len - 1);
}

static void
fill_rows (RubixHeuristic *self, const Table *table)
{
  const RubixSoftDistances *cases = table->cases;
  guint8 *scores = &self->scores[table->first_row];

  for (guint i = 0; i < cases->n_cases; i++)
    scores[i] = (guint8) lround (MOST * cases->distances[i] * table->weight);
  for (guint from = 0; from < cases->n_cases; from++)
    for (guint turn = 0; turn < self->encoding->turns->len; turn++) {
      const guint lane = turn % RUBIX_BATCH_TURNS;
      const int change =
          MOST + scores[rubix_soft_distances_turn (cases, from, turn)] - scores[from];
      Row *row = &self->rows[turn / RUBIX_BATCH_TURNS * self->n_rows + table->first_row + from];

      row->vectors[lane / sizeof (Bytes)][lane % RUBIX_SCORE_LANES] |=
          (guint16) (change << 8 * (lane / RUBIX_SCORE_LANES % 2));
    }
}

static void
add_single (RubixHeuristic *self, const RubixEncodedOrbit *orbit, guint place)
{
  const double weight = orbit->suborbit->n_pieces == 1      ? LONE_PIECE
                        : orbit->cost == self->leading_cost ? LEADING_PIECE
                                                            : OTHER_PIECE;
  const Table *table =
      add_table (self, rubix_soft_distances_new_piece (self->encoding, orbit, place), weight);

  g_array_append_val (self->singles, table->first_row);
}

/* Whether @table is for two pieces like those in the places @i and @j. If so, adds their term. */
static gboolean
add_term (RubixHeuristic *self, const Table *table, guint i, guint j)
{
  const RubixEncodedOrbit *a = table->cases->orbits[0], *b = table->cases->orbits[1];
  const guint m = a->suborbit->n_orientations, n = b->suborbit->n_orientations;

  for (guint x = 0; x < m; x++)
    for (guint y = 0; y < n; y++)
      if (table->cases->is_goal[(i * m + x) * RUBIX_MAX_ORBIT + j * n + y]) {
        const Pair pair = { { (guint16) (x * self->encoding->size + a->first + i),
                              (guint16) (y * self->encoding->size + b->first + j) },
                            table->first_row };

        g_array_append_val (self->pairs, pair);
        return TRUE;
      }
  return FALSE;
}

/* On how many axes some turn moves just one of the pieces at the points @x and @y. Pieces on
 * opposite sides of the puzzle are never near. */
static guint
count_cuts_between (const RubixEncoding *encoding, const RubixEncodedOrbit *a, guint x,
                    const RubixEncodedOrbit *b, guint y)
{
  const RubixPuzzle *puzzle = encoding->sub->puzzle;
  const guint first = a->suborbit->orbit->pieces[rubix_suborbit_get_place (a->suborbit, x)];
  const guint second = b->suborbit->orbit->pieces[rubix_suborbit_get_place (b->suborbit, y)];
  guint32 axes = 0;

  if (rubix_vector_dot (rubix_puzzle_get_piece (puzzle, first)->position,
                        rubix_puzzle_get_piece (puzzle, second)->position) < -RUBIX_EPSILON)
    return G_MAXUINT;
  for (guint i = 0; i < encoding->turns->len; i++) {
    const RubixMove move = encoding->sub->turns[rubix_word_get (encoding->turns, i)].move;

    if (rubix_puzzle_moves_piece (puzzle, move, first) !=
        rubix_puzzle_moves_piece (puzzle, move, second))
      axes |= 1U << move.axis;
  }
  return (guint) __builtin_popcount (axes);
}

static void
add_pair (RubixHeuristic *self, const RubixEncodedOrbit *a, guint i, const RubixEncodedOrbit *b,
          guint j)
{
  const guint x = i * a->suborbit->n_orientations, y = j * b->suborbit->n_orientations;
  const guint n_cuts = count_cuts_between (self->encoding, a, x, b, y);
  const Table *table;

  if (n_cuts != 1 && (n_cuts != 2 || a != b || a->cost != self->leading_cost))
    return;
  for (guint k = 0; k < self->tables->len; k++) {
    table = &g_array_index (self->tables, Table, k);
    if (table->cases->orbits[0] == a && table->cases->orbits[1] == b &&
        add_term (self, table, i, j))
      return;
  }
  table = add_table (self, rubix_soft_distances_new_pair (self->encoding, a, i, b, j),
                     n_cuts == 1 ? NEIGHBORS : FAR_NEIGHBORS);
  add_term (self, table, i, j);
}

static void
add_pairs (RubixHeuristic *self, const RubixEncodedOrbit *a, const RubixEncodedOrbit *b)
{
  for (guint i = 0; i < a->suborbit->n_pieces; i++)
    for (guint j = 0; j < (a == b ? i : b->suborbit->n_pieces); j++)
      if (rubix_heuristic_count_terms (self) < MAX_TERMS)
        add_pair (self, a, i, b, j);
}

/* A look-alike is in no pair, since any of the others would do as well. */
static void
add_terms (RubixHeuristic *self)
{
  const RubixEncodedOrbit *orbits = self->encoding->orbits,
                          *end = orbits + self->encoding->n_orbits;

  for (const RubixEncodedOrbit *orbit = orbits; orbit < end; orbit++)
    for (guint place = 0; place < orbit->suborbit->n_pieces; place++)
      add_single (self, orbit, place);
  for (const RubixEncodedOrbit *a = orbits; a < end; a++)
    for (const RubixEncodedOrbit *b = orbits; b <= a; b++)
      if (a->suborbit->distinct && b->suborbit->distinct)
        add_pairs (self, a, b);
}

RubixHeuristic *
rubix_heuristic_new (const RubixEncoding *encoding)
{
  RubixHeuristic *self = g_new0 (RubixHeuristic, 1);

  self->encoding = encoding;
  self->tables = g_array_new (FALSE, FALSE, sizeof (Table));
  self->singles = g_array_new (FALSE, FALSE, sizeof (guint));
  self->pairs = g_array_new (FALSE, FALSE, sizeof (Pair));
  g_array_set_clear_func (self->tables, table_clear);
  for (guint i = 0; i < encoding->n_orbits; i++)
    if (encoding->orbits[i].suborbit->n_pieces > 1)
      self->leading_cost = MAX (self->leading_cost, encoding->orbits[i].cost);
  add_terms (self);
  self->scores = g_malloc (self->n_rows);
  self->rows = g_aligned_alloc0 ((gsize) self->n_rows * rubix_heuristic_count_batches (self),
                                 sizeof (Row), sizeof (Bytes));
  for (guint i = 0; i < self->tables->len; i++)
    fill_rows (self, &g_array_index (self->tables, Table, i));
  g_clear_pointer (&self->tables, g_array_unref);
  return self;
}

void
rubix_heuristic_free (RubixHeuristic *self)
{
  g_array_unref (self->singles);
  g_array_unref (self->pairs);
  g_aligned_free (self->rows);
  g_free (self->scores);
  g_free (self);
}

guint
rubix_heuristic_count_terms (const RubixHeuristic *self)
{
  return self->singles->len + self->pairs->len;
}

guint
rubix_heuristic_count_batches (const RubixHeuristic *self)
{
  return (self->encoding->turns->len + RUBIX_BATCH_TURNS - 1) / RUBIX_BATCH_TURNS;
}

guint
rubix_heuristic_get_worst (const RubixHeuristic *self)
{
  return MOST * rubix_heuristic_count_terms (self);
}

/* Lists the position once for each orientation of its pieces. */
static inline void
spread (const RubixEncoding *encoding, const guint8 *restrict position, guint8 *restrict points)
{
  memcpy (points, position, encoding->size);
  for (const RubixEncodedOrbit *orbit = encoding->orbits;
       orbit < encoding->orbits + encoding->n_orbits; orbit++)
    for (gsize twist = 1; twist < orbit->suborbit->n_orientations; twist++)
      rubix_encoded_orbit_map (orbit, orbit->twisted[twist], position,
                               &points[twist * encoding->size]);
}

/* Returns how many. */
static inline guint
find_rows (const RubixHeuristic *self, const guint8 *position, guint *restrict rows)
{
  const guint *singles = (const guint *) (gconstpointer) self->singles->data;
  const Pair *pairs = (const Pair *) (gconstpointer) self->pairs->data;
  const gsize n_singles = self->singles->len, n_pairs = self->pairs->len;
  guint8 points[RUBIX_MAX_PERIOD * RUBIX_MAX_POSITION];

  spread (self->encoding, position, points);
#pragma GCC unroll 4
  for (gsize i = 0; i < n_singles; i++)
    rows[i] = singles[i] + position[i];
#pragma GCC unroll 4
  for (gsize i = 0; i < n_pairs; i++)
    rows[n_singles + i] = pairs[i].first_row + points[pairs[i].points[0]] * RUBIX_MAX_ORBIT +
                          points[pairs[i].points[1]];
  return (guint) (n_singles + n_pairs);
}

guint
rubix_heuristic_score (const RubixHeuristic *self, const guint8 *position)
{
  guint rows[MAX_TERMS], score = 0;
  const guint n_rows = find_rows (self, position, rows);

  for (guint i = 0; i < n_rows; i++)
    score += self->scores[rows[i]];
  return score;
}

static inline void
add_rows (const Row *table, const guint *rows, guint n_rows, Bytes *sums)
{
  Row sum = { { { 0 } } };

#pragma GCC unroll 8
  for (guint i = 0; i < n_rows; i++)
#pragma GCC unroll 3
    for (guint j = 0; j < N_VECTORS; j++)
      sum.vectors[j] += table[rows[i]].vectors[j];
#pragma GCC unroll 3
  for (gsize j = 0; j < N_VECTORS; j++) {
    sums[2 * j] += sum.vectors[j] & 0xff;
    sums[2 * j + 1] += sum.vectors[j] >> 8;
  }
}

void
rubix_heuristic_score_children (const RubixHeuristic *self, const guint8 *position, guint score,
                                RubixScores *scores)
{
  guint rows[MAX_TERMS];
  const guint n_rows = find_rows (self, position, rows);
  const Row *table = self->rows;

  for (guint turn = 0; turn < self->encoding->turns->len; turn += RUBIX_BATCH_TURNS) {
    Bytes sums[2 * N_VECTORS] = { { 0 } };
    guint i = 0;

    for (; i + TERMS_PER_BYTE <= n_rows; i += TERMS_PER_BYTE)
      add_rows (table, &rows[i], TERMS_PER_BYTE, sums);
    add_rows (table, &rows[i], n_rows - i, sums);
#pragma GCC unroll 6
    for (guint j = 0; j < 2 * N_VECTORS; j++)
      *scores++ = (RubixScores) (sums[j] + (guint16) (score - MOST * n_rows));
    table += self->n_rows;
  }
}
