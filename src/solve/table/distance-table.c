/* A breadth-first search of every position.
 *
 * The orbits' small coordinates are joined one by one into two large ones, the rows and the columns
 * of the table. Joining keeps only the pairs that occur, so most laws of the puzzle cost no room;
 * one that ties rows to columns leaves entries unreached.
 *
 * The table has one goal, the usual scheme in the usual grip. A state is read once for every way
 * of sending its colors to faces, and the nearest reading wins. */

#include "solve/table/distance-table.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/memo.h"
#include "check/faults.h"
#include "notation/print.h"
#include "solve/table/orbit-coordinates.h"
#include "theory/scheme.h"

#define MAX_ENTRIES (1U << 24)
#define UNREACHED G_MAXUINT8

struct RubixDistanceTable {
  RubixAlgorithm *moves;
  GArray *symmetries; /* of RubixScheme */
  RubixOrbits *orbits;
  GArray *parts; /* of RubixOrbitCoordinate */

  /* The parts before @split make up a position's row, and the rest its column. Each joint
   * coordinate is of its part and those before it in the row or column. */
  RubixCoordinate *joints[RUBIX_MAX_ORBIT_COORDINATES];
  guint split;
  RubixCoordinate *empty; /* the joint of no parts, with one value */
  const RubixCoordinate *rows, *columns;

  GMutex mutex;
  guint8 *distances; /* [row][column]; set once, under the mutex */
};

typedef struct {
  const RubixPuzzle *puzzle;
  const RubixAlgorithm *moves;
  const gboolean *left_out;
} Specification;

static const RubixOrbitCoordinate *
get_part (const RubixDistanceTable *self, guint index)
{
  return &g_array_index (self->parts, RubixOrbitCoordinate, index);
}

static guint64
keep_key (gconstpointer data, guint64 key, guint move)
{
  return key;
}

/* Joins as many parts as fit, from *@next on, and steps past them. */
static const RubixCoordinate *
join_parts (RubixDistanceTable *self, guint *next)
{
  const RubixCoordinate *so_far = self->empty;

  for (; *next < self->parts->len; ++*next) {
    self->joints[*next] = rubix_coordinate_new_joint (so_far, get_part (self, *next)->coordinate,
                                                      rubix_algorithm_get_length (self->moves));
    if (self->joints[*next] == NULL)
      break;
    so_far = self->joints[*next];
  }
  return so_far;
}

static gboolean
lay_out (RubixDistanceTable *self)
{
  guint next = 0;

  self->empty = rubix_coordinate_new (0, rubix_algorithm_get_length (self->moves), keep_key, NULL);
  self->rows = join_parts (self, &next);
  self->split = next;
  self->columns = join_parts (self, &next);
  return next == self->parts->len && self->rows->size * self->columns->size <= MAX_ENTRIES;
}

static gpointer
table_new (gconstpointer data, GError **error)
{
  const Specification *wanted = data;
  RubixDistanceTable *self = g_new0 (RubixDistanceTable, 1);

  self->moves = rubix_algorithm_copy (wanted->moves);
  self->orbits = rubix_orbits_get (wanted->puzzle);
  self->parts =
      rubix_orbit_coordinates_new (wanted->puzzle, self->orbits, self->moves, wanted->left_out);
  if (self->parts != NULL && lay_out (self)) {
    self->symmetries = rubix_solved_symmetries_list (wanted->puzzle);
    g_mutex_init (&self->mutex);
    return self;
  }
  for (guint i = 0; i < RUBIX_MAX_ORBIT_COORDINATES; i++)
    rubix_coordinate_free (self->joints[i]);
  rubix_coordinate_free (self->empty);
  g_clear_pointer (&self->parts, g_array_unref);
  rubix_orbits_unref (self->orbits);
  rubix_algorithm_free (self->moves);
  g_free (self);
  return NULL;
}

static char *
name_table (const RubixPuzzle *puzzle, const RubixAlgorithm *moves, const gboolean *left_out)
{
  g_autofree char *text = rubix_algorithm_to_text (moves, puzzle);
  GString *name = g_string_new (NULL);

  g_string_printf (name, "%s\n%s\n", rubix_puzzle_get_name (puzzle), text);
  for (guint piece = 0; piece < rubix_puzzle_count_pieces (puzzle); piece++)
    g_string_append_c (name, left_out != NULL && left_out[piece] ? '-' : '+');
  return g_string_free (name, FALSE);
}

RubixDistanceTable *
rubix_distance_table_get (const RubixPuzzle *puzzle, const RubixAlgorithm *moves,
                          const gboolean *left_out)
{
  static RubixMemo tables;
  g_autofree char *name = name_table (puzzle, moves, left_out);

  return rubix_memo_get (&tables, name, table_new, &(Specification){ puzzle, moves, left_out },
                         NULL, NULL);
}

static guint
count_entries (const RubixDistanceTable *self)
{
  return self->rows->size * self->columns->size;
}

/* Gives @depth + 1 to the unreached neighbors of the entries of @row at @depth. One move takes a
 * whole row to another, so going move by move keeps the writes within the processor's cache. */
static guint
expand_row (const RubixDistanceTable *self, guint8 *distances, guint row, guint8 depth,
            guint16 *frontier)
{
  const gsize width = self->columns->size;
  const guint8 *entries = &distances[row * width];
  guint n_frontier = 0;

  if (memchr (entries, depth, width) == NULL)
    return 0;
  for (guint column = 0; column < width; column++) {
    frontier[n_frontier] = (guint16) column;
    n_frontier += entries[column] == depth;
  }
  for (guint move = 0; move < rubix_algorithm_get_length (self->moves); move++) {
    const guint16 *columns = rubix_coordinate_get_successors (self->columns, move);
    guint8 *target = &distances[rubix_coordinate_get_successors (self->rows, move)[row] * width];

    for (guint i = 0; i < n_frontier; i++) {
      guint8 *entry = &target[columns[frontier[i]]];

      *entry = MIN (*entry, (guint8) (depth + 1));
    }
  }
  return n_frontier;
}

static gboolean
search (const RubixDistanceTable *self, guint8 *distances, const RubixRequest *request,
        GError **error)
{
  g_autofree guint16 *frontier = g_new0 (guint16, self->columns->size);
  guint n_reached = 0, n_before = RUBIX_NONE;

  memset (distances, UNREACHED, count_entries (self));
  distances[0] = 0;
  for (guint8 depth = 0; n_reached != n_before; depth++) {
    n_before = n_reached;
    rubix_request_report (request, &(RubixProgress){ _ ("Measuring every position"),
                                                     (double) n_reached / count_entries (self) });
    for (guint row = 0; row < self->rows->size; row++) {
      if (g_cancellable_set_error_if_cancelled (request->cancellable, error))
        return FALSE;
      n_reached += expand_row (self, distances, row, depth, frontier);
    }
  }
  return TRUE;
}

static gboolean
fill (RubixDistanceTable *self, const RubixRequest *request, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (self->distances == NULL) {
    g_autofree guint8 *distances = g_malloc (count_entries (self));

    if (search (self, distances, request, error))
      self->distances = g_steal_pointer (&distances);
  }
  return self->distances != NULL;
}

static guint
find_joint (const RubixDistanceTable *self, const guint8 *colors, const RubixScheme *scheme,
            guint from, guint to)
{
  guint number = 0;

  for (guint i = from; i < to && number != RUBIX_NONE; i++)
    number = rubix_coordinate_find_pair (
        self->joints[i], number, rubix_orbit_coordinate_read (get_part (self, i), colors, scheme));
  return number;
}

/* The index of @colors among the distances, or RUBIX_NONE if they have none, when they are sent to
 * faces by @scheme and then by symmetry number @symmetry. */
static guint
locate (const RubixDistanceTable *self, const guint8 *colors, const RubixScheme *scheme,
        guint symmetry)
{
  const RubixScheme turned =
      rubix_scheme_transform (scheme, &g_array_index (self->symmetries, RubixScheme, symmetry));
  const guint row = find_joint (self, colors, &turned, 0, self->split);
  const guint column = row != RUBIX_NONE
                           ? find_joint (self, colors, &turned, self->split, self->parts->len)
                           : RUBIX_NONE;

  return column != RUBIX_NONE ? row * self->columns->size + column : RUBIX_NONE;
}

static guint
follow (const RubixDistanceTable *self, guint index, guint move)
{
  const guint width = self->columns->size;

  return rubix_coordinate_get_successors (self->rows, move)[index / width] * width +
         rubix_coordinate_get_successors (self->columns, move)[index % width];
}

static RubixAlgorithm *
descend (const RubixDistanceTable *self, guint index)
{
  const guint8 *distances = self->distances;
  RubixAlgorithm *path = rubix_algorithm_new ();

  while (distances[index] > 0) {
    guint move = 0;

    while (distances[follow (self, index, move)] >= distances[index])
      move++;
    rubix_algorithm_append (path, rubix_algorithm_get_move (self->moves, move));
    index = follow (self, index, move);
  }
  return path;
}

RubixAlgorithm *
rubix_distance_table_solve (RubixDistanceTable *self, const RubixState *state,
                            const RubixRequest *request, GError **error)
{
  const RubixScheme scheme = rubix_scheme_deduce (state);
  g_autofree guint8 *colors = rubix_state_dup_colors (state);
  guint nearest = RUBIX_NONE, least = UNREACHED;

  for (guint i = 0; i < self->symmetries->len; i++) {
    const guint index = locate (self, colors, &scheme, i);

    if (index == RUBIX_NONE)
      continue;
    if (index == 0)
      return rubix_algorithm_new ();
    if (!fill (self, request, error))
      return NULL;
    if (self->distances[index] < least) {
      least = self->distances[index];
      nearest = index;
    }
  }
  if (nearest != RUBIX_NONE)
    return descend (self, nearest);
  rubix_refuse_arrangement (RUBIX_ERROR_UNREACHABLE, error);
  return NULL;
}

/* Appends a random way from solved to @index in just @length moves, if there is one. No two
 * neighbors in it turn about one axis, and its last is not about @next_axis. */
static gboolean
append_way (const RubixDistanceTable *self, guint index, guint length, guint next_axis,
            GRand *random, RubixAlgorithm *way)
{
  const guint n_moves = rubix_algorithm_get_length (self->moves);
  guint first;

  if (length == 0 || self->distances[index] > length)
    return self->distances[index] == 0;
  first = (guint) g_rand_int_range (random, 0, (gint32) n_moves);
  for (guint i = 0; i < n_moves; i++) {
    const guint number = (first + i) % n_moves;
    const RubixMove move = rubix_algorithm_get_move (self->moves, number);

    if (move.axis != next_axis &&
        append_way (self, follow (self, index, number), length - 1, move.axis, random, way)) {
      rubix_algorithm_append (way, rubix_move_invert (move));
      return TRUE;
    }
  }
  return FALSE;
}

RubixAlgorithm *
rubix_distance_table_draw (RubixDistanceTable *self, guint length, GRand *random, guint *distance,
                           const RubixRequest *request, GError **error)
{
  RubixAlgorithm *way;
  guint index;

  if (!fill (self, request, error))
    return NULL;
  do
    index = (guint) g_rand_int_range (random, 0, (gint32) count_entries (self));
  while (self->distances[index] == UNREACHED);
  *distance = self->distances[index];
  way = rubix_algorithm_new ();
  while (!append_way (self, index, length, RUBIX_NONE, random, way))
    length++;
  return way;
}

GArray *
rubix_distance_table_count (RubixDistanceTable *self, const RubixRequest *request, GError **error)
{
  guint counts[UNREACHED + 1] = { 0 };
  guint n_distances = 0;

  if (!fill (self, request, error))
    return NULL;
  for (guint index = 0; index < count_entries (self); index++)
    counts[self->distances[index]]++;
  while (counts[n_distances] > 0)
    n_distances++;
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (guint)), counts, n_distances);
}
