/* Naming the fault of an unsolvable state, with no knowledge of the puzzle's laws.
 *
 * Pieces are wrongly turned if their marks could never lie as they do, or if turning one piece
 * would make the state solvable. Two are swapped if swapping two would. */

#include <glib/gi18n.h>

#include "engine/error.h"
#include "solve/table/distance-table-private.h"

static const RubixView *
view_at (const RubixDistanceTable *table, guint index)
{
  return &g_array_index (table->views, RubixView, index);
}

/* Corners have the most stickers, and at least three. */
static RubixError
name_fault (const RubixDistanceTable *table, guint index)
{
  const RubixView *view = view_at (table, index);

  if (view->type == RUBIX_VIEW_KINDS)
    return RUBIX_ERROR_PARITY;
  return view->n_stickers >= MAX (3, view_at (table, 0)->n_stickers) ? RUBIX_ERROR_TWIST
                                                                     : RUBIX_ERROR_FLIP;
}

/* Whether each reading has a view with an impossible value and one of the faults up to @fault. */
static gboolean
is_impossible (const RubixDistanceTable *table, const GArray *readings, RubixError fault)
{
  for (guint i = 0; i < readings->len; i++) {
    const guint64 *keys = g_array_index (readings, RubixReading, i).keys;
    gboolean possible = TRUE;

    for (guint view = 0; view < table->views->len && possible; view++)
      possible =
          name_fault (table, view) > fault ||
          rubix_coordinate_find (view_at (table, view)->coordinate, keys[view]) != RUBIX_NONE;
    if (possible)
      return FALSE;
  }
  return TRUE;
}

/* Turns the piece at @place to @other, or swaps it with the one at @other. */
static guint64
alter (const RubixView *view, guint64 key, guint place, guint other)
{
  if (view->type == RUBIX_VIEW_MARKS)
    return rubix_key_with_field (key, place, other);
  return rubix_key_with_field (rubix_key_with_field (key, place, rubix_key_get_field (key, other)),
                               other, rubix_key_get_field (key, place));
}

static gboolean
can_mend_view (const RubixDistanceTable *table, RubixReading reading, guint index)
{
  const RubixView *view = view_at (table, index);
  const guint64 key = reading.keys[index];

  for (guint place = 0; place < view->n_places; place++)
    for (guint other = 0; other < (view->type == RUBIX_VIEW_MARKS ? view->n_stickers : place);
         other++) {
      guint entry;

      reading.keys[index] = alter (view, key, place, other);
      entry = rubix_distance_table_locate (table, &reading);
      if (entry != RUBIX_NONE && table->distances[entry] != RUBIX_UNREACHED)
        return TRUE;
    }
  return FALSE;
}

static gboolean
can_mend (const RubixDistanceTable *table, const GArray *readings, RubixError fault)
{
  for (guint view = 0; view < table->views->len; view++)
    for (guint i = 0; i < readings->len && name_fault (table, view) == fault; i++)
      if (can_mend_view (table, g_array_index (readings, RubixReading, i), view))
        return TRUE;
  return FALSE;
}

void
rubix_distance_table_refuse (RubixDistanceTable *self, const GArray *readings,
                             const RubixRequest *request, GError **error)
{
  const gboolean plainly_twisted = is_impossible (self, readings, RUBIX_ERROR_TWIST);

  if (!plainly_twisted && !rubix_distance_table_fill (self, request, error))
    return;
  if (plainly_twisted || can_mend (self, readings, RUBIX_ERROR_TWIST))
    rubix_refuse (error, RUBIX_ERROR_TWIST, _ ("A corner is twisted, which no turns can do"));
  else if (is_impossible (self, readings, RUBIX_ERROR_FLIP) ||
           can_mend (self, readings, RUBIX_ERROR_FLIP))
    rubix_refuse (error, RUBIX_ERROR_FLIP, _ ("An edge is flipped, which no turns can do"));
  else if (can_mend (self, readings, RUBIX_ERROR_PARITY))
    rubix_refuse (error, RUBIX_ERROR_PARITY, _ ("Two pieces are swapped, which no turns can do"));
  else
    rubix_refuse (error, RUBIX_ERROR_UNREACHABLE,
                  _ ("No turns can bring the pieces to this state"));
}
