/* Breadth-first search, one sweep of the table for each depth. While the frontier is small it
 * marks its neighbors. Later it is cheaper for each unreached entry to look for one neighbor on
 * the frontier, since it can stop at the first. */

#include "solve/two-phase/distances.h"

#define UNREACHED G_MAXUINT8

typedef struct {
  const RubixMoveTable *major, *minor;
  guint8 *distances;
} Search;

static gsize
spread_from (const Search *search, guint major, guint minor, guint8 depth)
{
  const guint16 *majors = rubix_move_table_get_row (search->major, major);
  const guint16 *minors = rubix_move_table_get_row (search->minor, minor);
  const gsize width = search->minor->size;
  const guint n_moves = search->major->n_moves;
  guint8 *distances = search->distances;
  gsize found = 0;

  for (guint move = 0; move < n_moves; move++) {
    guint8 *neighbor = &distances[majors[move] * width + minors[move]];

    found += *neighbor == UNREACHED;
    *neighbor = MIN (*neighbor, depth);
  }
  return found;
}

static gboolean
touches (const Search *search, guint major, guint minor, guint8 depth)
{
  const guint16 *majors = rubix_move_table_get_row (search->major, major);
  const guint16 *minors = rubix_move_table_get_row (search->minor, minor);

  for (guint move = 0; move < search->major->n_moves; move++)
    if (search->distances[(gsize) majors[move] * search->minor->size + minors[move]] == depth)
      return TRUE;
  return FALSE;
}

/* Finds every entry one move beyond @frontier, and returns how many there are. */
static gsize
sweep (const Search *search, guint8 frontier, gboolean backward)
{
  const guint8 sought = backward ? UNREACHED : frontier;
  const guint width = search->minor->size;
  gsize found = 0;

  for (guint major = 0; major < search->major->size; major++) {
    guint8 *row = &search->distances[(gsize) major * width];

    for (guint8 *entry = row;
         (entry = memchr (entry, sought, (gsize) (row + width - entry))) != NULL; entry++) {
      if (!backward) {
        found += spread_from (search, major, (guint) (entry - row), frontier + 1);
      } else if (touches (search, major, (guint) (entry - row), frontier)) {
        *entry = frontier + 1;
        found++;
      }
    }
  }
  return found;
}

guint8 *
rubix_distances_build (const RubixMoveTable *major, const RubixMoveTable *minor)
{
  const gsize size = (gsize) major->size * minor->size;
  const Search search = { major, minor, g_malloc (size) };
  gsize unreached = size - 1, frontier_size = 1;

  memset (search.distances, UNREACHED, size);
  search.distances[0] = 0;
  for (guint8 depth = 0; unreached > 0 && frontier_size > 0; depth++) {
    frontier_size = sweep (&search, depth, unreached < 2 * frontier_size);
    unreached -= frontier_size;
  }
  return search.distances;
}
