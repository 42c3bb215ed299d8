/* A breadth-first search of every position, which knows only what moves do to stickers.
 *
 * Each view of the pieces is a small coordinate. They are joined one by one into two large ones,
 * the rows and the columns of the table. Joining keeps only the pairs that occur, so most laws of
 * the puzzle cost no room; one that ties rows to columns leaves entries unreached.
 *
 * The table has one goal, the usual scheme in the usual grip. A state is read once for every way
 * of sending its colors to faces, and the nearest reading wins. */

#include <glib/gi18n.h>

#include "notation/print.h"
#include "solve/table/distance-table-private.h"
#include "solve/table/symmetries.h"

#define MAX_ENTRIES (1U << 24)

static const RubixCoordinate *
coordinate_of (const RubixDistanceTable *self, guint view)
{
  return g_array_index (self->views, RubixView, view).coordinate;
}

static guint64
stand_still (gconstpointer data, guint64 key, guint move)
{
  return key;
}

/* Joins as many views as fit, from *@next on, and steps past them. */
static const RubixCoordinate *
join_views (RubixDistanceTable *self, guint *next)
{
  const RubixCoordinate *so_far = self->nothing;

  for (; *next < self->views->len; ++*next) {
    self->joints[*next] = rubix_coordinate_new_joint (so_far, coordinate_of (self, *next),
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

  self->nothing =
      rubix_coordinate_new (0, rubix_algorithm_get_length (self->moves), stand_still, NULL);
  self->rows = join_views (self, &next);
  self->split = next;
  self->columns = join_views (self, &next);
  return next == self->views->len && self->rows->size * self->columns->size <= MAX_ENTRIES;
}

static RubixDistanceTable *
table_new (const RubixPuzzle *puzzle, const RubixAlgorithm *moves, const gboolean *left_out)
{
  g_autoptr (RubixAlgorithm) copy = rubix_algorithm_copy (moves);
  g_autoptr (GArray) views = rubix_views_new (puzzle, moves, left_out);
  g_autofree RubixDistanceTable *self = g_new0 (RubixDistanceTable, 1);

  *self = (RubixDistanceTable){ .moves = copy, .views = views };
  if (views == NULL || !lay_out (self)) {
    for (guint i = 0; i < RUBIX_MAX_VIEWS; i++)
      rubix_coordinate_free (self->joints[i]);
    rubix_coordinate_free (self->nothing);
    return NULL;
  }
  self->moves = g_steal_pointer (&copy);
  self->views = g_steal_pointer (&views);
  self->symmetries = rubix_symmetries_list (puzzle);
  g_mutex_init (&self->mutex);
  return g_steal_pointer (&self);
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
  static GMutex mutex;
  static GHashTable *tables;
  g_autofree char *name = name_table (puzzle, moves, left_out);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  gpointer table;

  if (tables == NULL)
    tables = g_hash_table_new (g_str_hash, g_str_equal);
  if (!g_hash_table_lookup_extended (tables, name, NULL, &table)) {
    table = table_new (puzzle, moves, left_out);
    g_hash_table_insert (tables, g_steal_pointer (&name), table);
  }
  return table;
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

static guint8 *
search (const RubixDistanceTable *self, const RubixRequest *request, GError **error)
{
  g_autofree guint8 *distances = g_malloc (count_entries (self));
  g_autofree guint16 *frontier = g_new0 (guint16, self->columns->size);
  guint n_reached = 0, n_before = RUBIX_NONE;

  memset (distances, RUBIX_UNREACHED, count_entries (self));
  distances[0] = 0;
  for (guint8 depth = 0; n_reached != n_before; depth++) {
    n_before = n_reached;
    rubix_request_report (request, &(RubixProgress){ _ ("Measuring every position"),
                                                     (double) n_reached / count_entries (self) });
    for (guint row = 0; row < self->rows->size; row++) {
      if (g_cancellable_set_error_if_cancelled (request->cancellable, error))
        return NULL;
      n_reached += expand_row (self, distances, row, depth, frontier);
    }
  }
  return g_steal_pointer (&distances);
}

gboolean
rubix_distance_table_fill (RubixDistanceTable *self, const RubixRequest *request, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (self->distances == NULL)
    self->distances = search (self, request, error);
  return self->distances != NULL;
}

static guint
find_joint (const RubixDistanceTable *self, const RubixReading *reading, guint from, guint to)
{
  guint number = 0;

  for (guint i = from; i < to && number != RUBIX_NONE; i++)
    number = rubix_coordinate_find_pair (
        self->joints[i], number, rubix_coordinate_find (coordinate_of (self, i), reading->keys[i]));
  return number;
}

guint
rubix_distance_table_locate (const RubixDistanceTable *self, const RubixReading *reading)
{
  const guint row = find_joint (self, reading, 0, self->split);
  const guint column = find_joint (self, reading, self->split, self->views->len);

  return row == RUBIX_NONE || column == RUBIX_NONE ? RUBIX_NONE
                                                   : row * self->columns->size + column;
}

static GArray *
list_readings (const RubixDistanceTable *self, const RubixState *state, const RubixScheme *scheme)
{
  GArray *readings = g_array_new (FALSE, TRUE, sizeof (RubixReading));

  g_array_set_size (readings, self->symmetries->len);
  for (guint i = 0; i < readings->len; i++) {
    const RubixScheme *symmetry = &g_array_index (self->symmetries, RubixScheme, i);
    RubixScheme turned;

    for (guint color = 0; color < RUBIX_MAX_FACES; color++)
      turned.faces[color] = symmetry->faces[scheme->faces[color]];
    for (guint view = 0; view < self->views->len; view++)
      g_array_index (readings, RubixReading, i).keys[view] =
          rubix_view_read (&g_array_index (self->views, RubixView, view), state, &turned);
  }
  return readings;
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
  RubixAlgorithm *path = rubix_algorithm_new ();

  while (self->distances[index] > 0) {
    guint move = 0;

    while (self->distances[follow (self, index, move)] >= self->distances[index])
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
  g_autoptr (GArray) readings = NULL;
  guint nearest = RUBIX_NONE, least = RUBIX_UNREACHED;

  if (!rubix_scheme_check_pieces (&scheme, state, error))
    return NULL;
  readings = list_readings (self, state, &scheme);
  for (guint i = 0; i < readings->len; i++) {
    const guint index =
        rubix_distance_table_locate (self, &g_array_index (readings, RubixReading, i));

    if (index == RUBIX_NONE)
      continue;
    if (index == 0)
      return rubix_algorithm_new ();
    if (!rubix_distance_table_fill (self, request, error))
      return NULL;
    if (self->distances[index] < least) {
      least = self->distances[index];
      nearest = index;
    }
  }
  if (nearest != RUBIX_NONE)
    return descend (self, nearest);
  rubix_distance_table_refuse (self, readings, request, error);
  return NULL;
}

RubixAlgorithm *
rubix_distance_table_draw (RubixDistanceTable *self, GRand *random, const RubixRequest *request,
                           GError **error)
{
  RubixAlgorithm *moves;
  guint index;

  if (!rubix_distance_table_fill (self, request, error))
    return NULL;
  do
    index = (guint) g_rand_int_range (random, 0, (gint32) count_entries (self));
  while (self->distances[index] == RUBIX_UNREACHED);
  moves = descend (self, index);
  rubix_algorithm_invert (moves);
  return moves;
}

GArray *
rubix_distance_table_count (RubixDistanceTable *self, const RubixRequest *request, GError **error)
{
  guint counts[RUBIX_UNREACHED + 1] = { 0 };
  guint n_distances = 0;

  if (!rubix_distance_table_fill (self, request, error))
    return NULL;
  for (guint index = 0; index < count_entries (self); index++)
    counts[self->distances[index]]++;
  while (counts[n_distances] > 0)
    n_distances++;
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (guint)), counts, n_distances);
}
