/* Two distance tables for each kind of piece. One is indexed by the orientations of all pieces, and
 * the other by the locations of three. A location is a place times the number of sides, plus an
 * orientation, which makes 24 values for corners and edges alike. */

#include "solve/lessons/cube/cycle-tables.h"

#include "notation/parse.h"

#define N_LOCATIONS 24
#define UNREACHED G_MAXUINT8

/* Of all the 3-cycles that every other is within four set-up moves of, these cost least. */
#define EDGE_CYCLE "F R2 F' B U2 B'"
#define CORNER_CYCLE "F2 U' B2 U F2 U' B2 U"

typedef guint Successor (const RubixPieceKind *kind, guint value, guint turn);

RubixArrangement
rubix_piece_kind_read (const RubixPieceKind *self, const RubixState *state)
{
  const RubixCubies cubies = rubix_cubies_read (state);
  const gboolean corners = self->n_places == RUBIX_N_CORNERS;
  RubixArrangement arrangement = { { 0 } };

  memcpy (arrangement.pieces, corners ? cubies.corners : cubies.edges, self->n_places);
  memcpy (arrangement.orientations, corners ? cubies.twists : cubies.flips, self->n_places);
  return arrangement;
}

/* The last orientation follows from the others. */
static guint
pack_orientations (const RubixPieceKind *kind, const guint8 *orientations)
{
  guint value = 0;

  for (guint place = kind->n_places - 1; place-- > 0;)
    value = value * kind->n_sides + orientations[place];
  return value;
}

static guint
turn_orientations (const RubixPieceKind *kind, guint value, guint turn)
{
  const RubixArrangement *effect = &kind->turns[turn];
  guint8 before[RUBIX_N_EDGES] = { 0 }, after[RUBIX_N_EDGES] = { 0 };
  guint sum = 0;

  if ((kind->orienting_turns >> turn & 1) == 0)
    return value;
  for (guint place = 0; place + 1 < kind->n_places; place++, value /= kind->n_sides) {
    before[place] = (guint8) (value % kind->n_sides);
    sum += kind->n_sides - before[place];
  }
  before[kind->n_places - 1] = (guint8) (sum % kind->n_sides);
  for (guint place = 0; place < kind->n_places; place++)
    after[place] =
        (guint8) ((before[effect->pieces[place]] + effect->orientations[place]) % kind->n_sides);
  return pack_orientations (kind, after);
}

static guint
follow (const RubixPieceKind *kind, const RubixArrangement *effect, guint location)
{
  guint place = 0;

  while (effect->pieces[place] != location / kind->n_sides)
    place++;
  return place * kind->n_sides + (location + effect->orientations[place]) % kind->n_sides;
}

static guint
pack_locations (guint a, guint b, guint c)
{
  return (a * N_LOCATIONS + b) * N_LOCATIONS + c;
}

static guint
turn_locations (const RubixPieceKind *kind, guint value, guint turn)
{
  return pack_locations (follow (kind, &kind->turns[turn], value / N_LOCATIONS / N_LOCATIONS),
                         follow (kind, &kind->turns[turn], value / N_LOCATIONS % N_LOCATIONS),
                         follow (kind, &kind->turns[turn], value % N_LOCATIONS));
}

static guint8 *
fill_distances (const RubixPieceKind *kind, Successor *next, guint size, const guint *goals,
                guint n_goals)
{
  guint8 *distances = memset (g_malloc (size), UNREACHED, size);
  g_autofree guint *queue = memcpy (g_new (guint, size), goals, n_goals * sizeof *goals);

  for (guint i = 0; i < n_goals; i++)
    distances[goals[i]] = 0;
  for (guint head = 0, tail = n_goals; head < tail; head++)
    for (guint turn = 0; turn < RUBIX_N_FACE_TURNS; turn++) {
      const guint neighbor = next (kind, queue[head], turn);

      if (distances[neighbor] == UNREACHED) {
        distances[neighbor] = distances[queue[head]] + 1;
        queue[tail++] = neighbor;
      }
    }
  return distances;
}

static RubixAlgorithm *
find_shortest (const RubixPieceKind *kind, Successor *next, const guint8 *distances, guint value)
{
  RubixAlgorithm *moves = rubix_algorithm_new ();

  while (distances[value] > 0) {
    guint turn = 0;

    while (distances[next (kind, value, turn)] >= distances[value])
      turn++;
    rubix_algorithm_append (moves, kind->moves[turn]);
    value = next (kind, value, turn);
  }
  return moves;
}

/* The cycle may be entered at any of its places, with all three pieces turned alike. */
static void
fill_set_ups (RubixPieceKind *self, const RubixPuzzle *puzzle)
{
  g_autoptr (RubixAlgorithm) moves = rubix_algorithm_parse (puzzle, self->cycle, NULL);
  g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);
  RubixArrangement effect;
  guint goals[N_LOCATIONS], n_goals = 0;

  rubix_algorithm_apply (moves, state);
  effect = rubix_piece_kind_read (self, state);
  for (guint location = 0; location < N_LOCATIONS; location++) {
    const guint second = follow (self, &effect, location);

    if (second != location)
      goals[n_goals++] = pack_locations (location, second, follow (self, &effect, second));
  }
  self->to_cycle = fill_distances (self, turn_locations, N_LOCATIONS * N_LOCATIONS * N_LOCATIONS,
                                   goals, n_goals);
}

static void
build (RubixPieceKind *self, const RubixPuzzle *puzzle)
{
  for (guint turn = 0; turn < RUBIX_N_FACE_TURNS; turn++) {
    g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);
    const RubixCuboidFace face = (RubixCuboidFace) (turn / 3);
    const gboolean flips = turn % 3 != 1 && (face == RUBIX_CUBOID_F || face == RUBIX_CUBOID_B);

    self->moves[turn] = rubix_cuboid_face_turn (puzzle, face, (int) (turn % 3) + 1);
    rubix_state_turn (state, self->moves[turn]);
    self->turns[turn] = rubix_piece_kind_read (self, state);
    self->orienting_turns |= (guint32) (self->n_places == RUBIX_N_EDGES || !flips) << turn;
  }
  self->to_oriented = fill_distances (self, turn_orientations,
                                      (guint) lround (pow (self->n_sides, self->n_places - 1)),
                                      (const guint[]){ 0 }, 1);
  fill_set_ups (self, puzzle);
}

const RubixPieceKind *
rubix_piece_kind_get (const RubixPuzzle *puzzle, gboolean corners)
{
  static RubixPieceKind kinds[] = {
    { RUBIX_N_EDGES, 2, rubix_edge_places, EDGE_CYCLE },
    { RUBIX_N_CORNERS, 3, rubix_corner_places, CORNER_CYCLE },
  };
  static GMutex mutex;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  if (kinds[corners].to_cycle == NULL)
    build (&kinds[corners], puzzle);
  return &kinds[corners];
}

RubixAlgorithm *
rubix_piece_kind_orient (const RubixPieceKind *self, RubixArrangement arrangement)
{
  return find_shortest (self, turn_orientations, self->to_oriented,
                        pack_orientations (self, arrangement.orientations));
}

RubixAlgorithm *
rubix_piece_kind_set_up (const RubixPieceKind *self, const guint places[3])
{
  return find_shortest (self, turn_locations, self->to_cycle,
                        pack_locations (places[0] * self->n_sides, places[1] * self->n_sides,
                                        places[2] * self->n_sides));
}
