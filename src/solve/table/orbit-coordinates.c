#include "solve/table/orbit-coordinates.h"

/* A key has a field of this many bits for each place. */
#define FIELD_BITS 5
#define N_FIELD_VALUES (1U << FIELD_BITS)
#define MAX_PLACES (64 / FIELD_BITS)

/* What one move does to a key: each field's share of the new one. */
typedef struct {
  guint n_places;
  guint64 shares[MAX_PLACES][N_FIELD_VALUES];
} Action;

static guint64
make_field (guint place, guint value)
{
  return (guint64) value << place * FIELD_BITS;
}

/* A place's field is the kind of its piece, or the orientation in which the piece is upright. One
 * with no such piece gets a value that no real one has. */
static guint64
read_key (const RubixOrbitCoordinate *self, const guint8 *colors, const RubixScheme *scheme)
{
  const RubixOrbit *orbit = self->orbit;
  const guint n = orbit->n_orientations;
  guint64 key = 0;

  for (guint place = 0; place < orbit->n_places; place++) {
    guint value = N_FIELD_VALUES - 1;

    for (guint orientation = 0; orientation < n; orientation++) {
      const RubixPointSet homes =
          rubix_orbit_match (orbit, place * n + orientation, colors, scheme) & self->upright;

      if (homes != 0) {
        value = self->of_orientations ? orientation : rubix_point_set_get_first (homes) / n;
        break;
      }
    }
    key |= (self->places >> place & 1) != 0 ? make_field (place, value) : 0;
  }
  return key;
}

guint
rubix_orbit_coordinate_read (const RubixOrbitCoordinate *self, const guint8 *colors,
                             const RubixScheme *scheme)
{
  return rubix_coordinate_find (self->coordinate, read_key (self, colors, scheme));
}

static void
record_action (const RubixOrbitCoordinate *self, const RubixPuzzle *puzzle, RubixMove move,
               Action *action)
{
  const guint n = self->orbit->n_orientations;

  action->n_places = self->orbit->n_places;
  for (guint place = 0; place < action->n_places; place++)
    for (guint value = 0; value < (self->of_orientations ? n : action->n_places); value++) {
      const guint to = rubix_orbit_turn (
          self->orbit, place * n + (self->of_orientations ? value : 0), puzzle, move);

      if ((self->places >> place & 1) != 0)
        action->shares[place][value] = make_field (to / n, self->of_orientations ? to % n : value);
    }
}

static guint64
move_key (gconstpointer data, guint64 key, guint move)
{
  const Action *action = (const Action *) data + move;
  guint64 moved = 0;

  for (guint place = 0; place < action->n_places; place++, key >>= FIELD_BITS)
    moved |= action->shares[place][key % N_FIELD_VALUES];
  return moved;
}

static RubixCoordinate *
explore (const RubixOrbitCoordinate *self, const RubixPuzzle *puzzle, const RubixAlgorithm *moves)
{
  const guint n_moves = rubix_algorithm_get_length (moves);
  const RubixScheme usual = rubix_scheme_get_usual ();
  g_autoptr (RubixState) solved = rubix_state_new_solved (puzzle);
  g_autofree guint8 *colors = rubix_state_dup_colors (solved);
  g_autofree Action *actions = g_new0 (Action, n_moves);

  for (guint i = 0; i < n_moves; i++)
    record_action (self, puzzle, rubix_algorithm_get_move (moves, i), &actions[i]);
  return rubix_coordinate_new (read_key (self, colors, &usual), n_moves, move_key, actions);
}

/* Any one point of each place would do, provided that look-alikes agree. Those whose first sticker
 * has the lowest number do. */
static RubixPointSet
choose_upright (const RubixOrbit *orbit)
{
  RubixPointSet upright = 0;

  for (guint first = 0; first < orbit->n_points; first += orbit->n_orientations) {
    guint best = first;

    for (guint point = first; point < first + orbit->n_orientations; point++)
      if (rubix_orbit_get_stickers (orbit, point)[0] < rubix_orbit_get_stickers (orbit, best)[0])
        best = point;
    upright |= (RubixPointSet) 1 << best;
  }
  return upright;
}

static gboolean
add_orbit (GArray *coordinates, const RubixOrbit *orbit, const gboolean *left_out)
{
  RubixOrbitCoordinate added = { orbit, .upright = choose_upright (orbit) };

  for (guint place = 0; place < orbit->n_places; place++)
    if (left_out == NULL || !left_out[orbit->pieces[place]]) {
      if (orbit->n_places > MAX_PLACES)
        return FALSE;
      added.places |= 1U << place;
    }
  if (added.places == 0)
    return TRUE;
  g_array_append_val (coordinates, added);
  added.of_orientations = TRUE;
  if (orbit->n_orientations > 1)
    g_array_append_val (coordinates, added);
  return coordinates->len <= RUBIX_MAX_ORBIT_COORDINATES;
}

static int
compare_coordinates (gconstpointer first, gconstpointer second)
{
  const RubixOrbitCoordinate *a = first, *b = second;

  return (int) b->orbit->n_stickers - (int) a->orbit->n_stickers;
}

static void
clear (gpointer data)
{
  rubix_coordinate_free (((RubixOrbitCoordinate *) data)->coordinate);
}

GArray *
rubix_orbit_coordinates_new (const RubixPuzzle *puzzle, const RubixOrbits *orbits,
                             const RubixAlgorithm *moves, const gboolean *left_out)
{
  g_autoptr (GArray) coordinates = g_array_new (FALSE, FALSE, sizeof (RubixOrbitCoordinate));

  g_array_set_clear_func (coordinates, clear);
  for (guint i = 0; i < rubix_orbits_count (orbits); i++)
    if (!add_orbit (coordinates, rubix_orbits_get_orbit (orbits, i), left_out))
      return NULL;
  g_array_sort (coordinates, compare_coordinates);

  /* Corners come last, since it is mostly the other pieces that show a puzzle to be too large. */
  for (guint i = coordinates->len; i-- > 0;) {
    RubixOrbitCoordinate *next = &g_array_index (coordinates, RubixOrbitCoordinate, i);

    next->coordinate = explore (next, puzzle, moves);
    if (next->coordinate == NULL)
      return NULL;
  }
  return g_steal_pointer (&coordinates);
}
