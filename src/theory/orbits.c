/* A turn carries a piece as some rotation of the whole puzzle would. So the points of an orbit are
 * found by listing one piece's stickers and carrying that list around with rotations. This copes
 * with any piece, even one with stickers on opposite sides. Geometry only puts them in order. */

#include "theory/orbits.h"

#include "base/memo.h"

#define N_PUZZLES_KEPT 3

typedef struct {
  guint16 orbit;
  guint8 point;
} Location;

struct RubixOrbits {
  GArray *orbits;
  Location *locations; /* [piece] */
  guint n_stickers;
};

/* A point in the order in which it was found, and what it is sorted by. */
typedef struct {
  guint found, piece, first_sticker;
  double
      angle;   /* of the first sticker from where it is in orientation 0; negative if it is there */
  double spin; /* about the first sticker, for a piece that can turn on it */
} SortKey;

static const RubixFace *
get_face (const RubixPuzzle *puzzle, guint sticker)
{
  return rubix_puzzle_get_face (puzzle, rubix_puzzle_get_sticker (puzzle, sticker)->face);
}

static gboolean
ranks_before (const RubixPuzzle *puzzle, guint sticker, guint other)
{
  const guint rank = get_face (puzzle, sticker)->rank, other_rank = get_face (puzzle, other)->rank;

  return rank < other_rank || (rank == other_rank && sticker < other);
}

/* Two stickers that are not parallel fix a rotation, and any three include two such. */
guint
rubix_orbit_follow (const RubixOrbit *self, guint point, const RubixPermutation *effect)
{
  const guint *from = rubix_orbit_get_stickers (self, point), *to = self->stickers;
  const guint first = effect->images[from[0]];

  for (guint image = 0; image < self->n_points; image++, to += self->n_stickers)
    if (to[0] == first && (self->n_stickers == 1 || to[1] == effect->images[from[1]]) &&
        (self->n_stickers <= 2 || to[2] == effect->images[from[2]]))
      return image;
  return RUBIX_NONE;
}

/* Finds the points of @piece's orbit, in no useful order. @rotated is by point, then by axis. */
static void
flood (RubixOrbit *found, const RubixPuzzle *puzzle, const RubixPiece *piece,
       const GPtrArray *rotations, guint8 *rotated)
{
  guint *first = found->stickers;

  for (guint i = 0; i < piece->n_stickers; i++) {
    first[i] = piece->stickers[i];
    if (ranks_before (puzzle, first[i], first[0])) {
      first[i] = first[0];
      first[0] = piece->stickers[i];
    }
  }
  for (guint point = 0; point < found->n_points; point++)
    for (guint axis = 0; axis < rotations->len; axis++) {
      const RubixPermutation *rotation = rotations->pdata[axis];
      guint image = rubix_orbit_follow (found, point, rotation);

      if (image == RUBIX_NONE) {
        g_assert (found->n_points < RUBIX_MAX_ORBIT);
        image = found->n_points++;
        for (guint i = 0; i < found->n_stickers; i++)
          found->stickers[image * found->n_stickers + i] =
              rotation->images[rubix_orbit_get_stickers (found, point)[i]];
      }
      *rotated++ = (guint8) image;
    }
}

/* The clockwise angle from one sticker of a piece to another, seen from outside. */
static double
measure_angle (const RubixPuzzle *puzzle, guint piece, guint from, guint to)
{
  const RubixVector position = rubix_puzzle_get_piece (puzzle, piece)->position;
  const RubixVector outward =
      rubix_vector_scale (position, 1 / fmax (RUBIX_EPSILON, rubix_vector_length (position)));
  const RubixVector a = get_face (puzzle, from)->normal, b = get_face (puzzle, to)->normal;
  const double cosine =
      rubix_vector_dot (a, b) - rubix_vector_dot (a, outward) * rubix_vector_dot (b, outward);

  return from == to ? -1
                    : G_PI - atan2 (rubix_vector_dot (rubix_vector_cross (b, a), outward), -cosine);
}

static void
measure_orientation (const RubixOrbit *found, const RubixPuzzle *puzzle, const SortKey *keys,
                     SortKey *key)
{
  const guint *stickers = rubix_orbit_get_stickers (found, key->found), *upright = NULL;

  for (const SortKey *other = keys; other < keys + found->n_points; other++)
    if (other->piece == key->piece &&
        (upright == NULL || ranks_before (puzzle, other->first_sticker, upright[0])))
      upright = rubix_orbit_get_stickers (found, other->found);
  g_assert (upright != NULL);
  key->angle = measure_angle (puzzle, key->piece, upright[0], stickers[0]);
  key->spin = measure_angle (puzzle, key->piece, upright[1], stickers[1]);
}

static int
compare_keys (const void *first, const void *second)
{
  const SortKey *a = first, *b = second;

  if (a->piece != b->piece)
    return a->piece < b->piece ? -1 : 1;
  if (a->angle != b->angle)
    return a->angle < b->angle ? -1 : 1;
  if (a->first_sticker != b->first_sticker)
    return a->first_sticker < b->first_sticker ? -1 : 1;
  if (a->spin != b->spin)
    return a->spin < b->spin ? -1 : 1;
  return (int) a->found - (int) b->found;
}

/* Sorts the points by place and orientation. Returns how many orientations there are. */
static guint
sort_points (const RubixOrbit *found, const RubixPuzzle *puzzle, SortKey *keys)
{
  guint n_orientations = 1;

  for (guint point = 0; point < found->n_points; point++) {
    const guint sticker = rubix_orbit_get_stickers (found, point)[0];

    keys[point] = (SortKey){ point, rubix_puzzle_get_sticker (puzzle, sticker)->piece, sticker };
    n_orientations += point > 0 && keys[point].piece == keys[0].piece;
  }
  for (guint point = 0; point < found->n_points && n_orientations > 1; point++)
    measure_orientation (found, puzzle, keys, &keys[point]);
  qsort (keys, found->n_points, sizeof *keys, compare_keys);
  return n_orientations;
}

static void
record_colors (RubixOrbit *self, const RubixPuzzle *puzzle, const guint8 *solved)
{
  const RubixScheme usual = rubix_scheme_get_usual ();

  self->on_face =
      g_new0 (RubixPointSet, (gsize) rubix_puzzle_count_faces (puzzle) * self->n_stickers);
  self->kinds = g_new (guint8, self->n_points);
  self->distinct = TRUE;
  for (guint point = 0; point < self->n_points; point++) {
    for (guint i = 0; i < self->n_stickers; i++)
      self->on_face[solved[rubix_orbit_get_stickers (self, point)[i]] * self->n_stickers + i] |=
          (RubixPointSet) 1 << point;
    self->kinds[point] =
        rubix_point_set_get_first (rubix_orbit_match (self, point, solved, &usual));
    self->distinct &= self->kinds[point] == point;
  }
}

static RubixOrbit
build_orbit (const RubixPuzzle *puzzle, const RubixPiece *piece, const GPtrArray *rotations)
{
  guint stickers[RUBIX_MAX_ORBIT * RUBIX_MAX_FACES] = { 0 };
  guint8 rotated[RUBIX_MAX_ORBIT * RUBIX_MAX_AXES], numbers[RUBIX_MAX_ORBIT];
  RubixOrbit found = { .n_points = 1, .n_stickers = piece->n_stickers, .stickers = stickers }, self;
  SortKey keys[RUBIX_MAX_ORBIT];

  flood (&found, puzzle, piece, rotations, rotated);
  self = found;
  self.n_orientations = sort_points (&found, puzzle, keys);
  self.n_places = self.n_points / self.n_orientations;
  self.pieces = g_new (guint, self.n_places);
  self.faces = g_new (guint32, self.n_places);
  self.stickers = g_new (guint, (gsize) self.n_points * self.n_stickers);
  self.rotated = g_new (guint8, (gsize) self.n_points * rotations->len);
  for (guint8 point = 0; point < self.n_points; point++) {
    numbers[keys[point].found] = point;
    self.pieces[point / self.n_orientations] = keys[point].piece;
    self.faces[point / self.n_orientations] =
        rubix_puzzle_get_piece (puzzle, keys[point].piece)->faces;
    memcpy (&self.stickers[(gsize) point * self.n_stickers],
            rubix_orbit_get_stickers (&found, keys[point].found), self.n_stickers * sizeof (guint));
  }
  for (guint axis = 0; axis < rotations->len; axis++)
    for (guint point = 0; point < self.n_points; point++)
      self.rotated[axis * self.n_points + point] =
          numbers[rotated[keys[point].found * rotations->len + axis]];
  return self;
}

static void
orbit_clear (gpointer data)
{
  RubixOrbit *self = data;

  g_free (self->pieces);
  g_free (self->faces);
  g_free (self->stickers);
  g_free (self->kinds);
  g_free (self->rotated);
  g_free (self->on_face);
}

static gpointer
build (gconstpointer data, GError **error)
{
  const RubixPuzzle *puzzle = data;
  g_autoptr (GPtrArray) rotations = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (RubixState) solved = rubix_state_new_solved (puzzle);
  g_autofree guint8 *colors = rubix_state_dup_colors (solved);
  RubixOrbits *self = g_atomic_rc_box_new (RubixOrbits);

  *self = (RubixOrbits){ g_array_new (FALSE, FALSE, sizeof (RubixOrbit)),
                         g_new (Location, rubix_puzzle_count_pieces (puzzle)),
                         rubix_puzzle_count_stickers (puzzle) };
  g_array_set_clear_func (self->orbits, orbit_clear);
  for (guint8 i = 0; i < rubix_puzzle_count_axes (puzzle); i++) {
    const RubixAxis *axis = rubix_puzzle_get_axis (puzzle, i);
    const RubixMove whole = { i, 0, (guint8) (axis->n_layers - 1), (gint8) axis->step };

    g_ptr_array_add (rotations, rubix_permutation_new_move (puzzle, whole));
  }
  for (guint piece = 0; piece < rubix_puzzle_count_pieces (puzzle); piece++)
    if (rubix_puzzle_get_piece (puzzle, piece)->orbit == piece) {
      RubixOrbit orbit = build_orbit (puzzle, rubix_puzzle_get_piece (puzzle, piece), rotations);

      record_colors (&orbit, puzzle, colors);
      for (guint place = 0; place < orbit.n_places; place++)
        self->locations[orbit.pieces[place]] =
            (Location){ (guint16) self->orbits->len, (guint8) (place * orbit.n_orientations) };
      g_array_append_val (self->orbits, orbit);
    }
  return self;
}

RubixOrbits *
rubix_orbits_get (const RubixPuzzle *puzzle)
{
  static RubixMemo memo = { N_PUZZLES_KEPT, g_atomic_rc_box_acquire,
                            (GDestroyNotify) rubix_orbits_unref };

  return rubix_memo_get (&memo, rubix_puzzle_get_name (puzzle), build, puzzle, NULL, NULL);
}

static void
clear (gpointer data)
{
  RubixOrbits *self = data;

  g_array_unref (self->orbits);
  g_free (self->locations);
}

void
rubix_orbits_unref (RubixOrbits *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

guint
rubix_orbits_count (const RubixOrbits *self)
{
  return self->orbits->len;
}

const RubixOrbit *
rubix_orbits_get_orbit (const RubixOrbits *self, guint index)
{
  return &g_array_index (self->orbits, RubixOrbit, index);
}

const RubixOrbit *
rubix_orbits_locate (const RubixOrbits *self, guint piece, guint *point)
{
  *point = self->locations[piece].point;
  return rubix_orbits_get_orbit (self, self->locations[piece].orbit);
}

gboolean
rubix_orbits_have_look_alikes (const RubixOrbits *self)
{
  for (guint i = 0; i < self->orbits->len; i++)
    if (!rubix_orbits_get_orbit (self, i)->distinct)
      return TRUE;
  return FALSE;
}

gboolean
rubix_orbits_have_handed_piece (const RubixOrbits *self)
{
  for (guint i = 0; i < self->orbits->len; i++)
    if (rubix_orbits_get_orbit (self, i)->n_stickers >= 3)
      return TRUE;
  return FALSE;
}

guint
rubix_orbit_turn (const RubixOrbit *self, guint point, const RubixPuzzle *puzzle, RubixMove move)
{
  const RubixAxis *axis;

  if (!rubix_puzzle_moves_piece (puzzle, move, self->pieces[point / self->n_orientations]))
    return point;
  axis = rubix_puzzle_get_axis (puzzle, move.axis);
  for (int left = move.amount < 0 ? move.amount + (int) axis->order : move.amount; left > 0;
       left -= (int) axis->step)
    point = self->rotated[move.axis * self->n_points + point];
  return point;
}

RubixPointSet
rubix_orbit_match (const RubixOrbit *self, guint point, const guint8 *colors,
                   const RubixScheme *scheme)
{
  const guint *stickers = rubix_orbit_get_stickers (self, point);
  RubixPointSet homes = ((RubixPointSet) 1 << self->n_points) - 1;

  for (guint i = 0; i < self->n_stickers; i++)
    if (colors[stickers[i]] != RUBIX_BLANK)
      homes &= self->on_face[scheme->faces[colors[stickers[i]]] * self->n_stickers + i];
  return homes;
}

guint32
rubix_orbit_read_faces (const RubixOrbit *self, guint point, const guint8 *colors,
                        const RubixScheme *scheme)
{
  guint32 faces = 0;

  for (guint i = 0; i < self->n_stickers; i++)
    faces |= 1U << scheme->faces[colors[rubix_orbit_get_stickers (self, point)[i]]];
  return faces;
}

static gboolean
identify_orbit (const RubixOrbit *self, const guint8 *colors, const RubixScheme *scheme,
                RubixPermutation *effect)
{
  RubixPointSet taken = 0;

  for (guint point = 0; point < self->n_points; point += self->n_orientations) {
    const RubixPointSet place = rubix_orbit_get_place_points (self, point);

    taken |= (rubix_orbit_match (self, point, colors, scheme) & place) != 0 ? place : 0;
  }
  for (guint point = 0; point < self->n_points; point += self->n_orientations) {
    const RubixPointSet homes = rubix_orbit_match (self, point, colors, scheme);
    const RubixPointSet here = homes & rubix_orbit_get_place_points (self, point);
    const guint home = rubix_point_set_get_first (here != 0 ? here : homes & ~taken);

    if (home == RUBIX_NO_HOME)
      return FALSE;
    taken |= rubix_orbit_get_place_points (self, home);
    for (guint i = 0; i < self->n_stickers; i++)
      effect->images[rubix_orbit_get_stickers (self, home)[i]] =
          rubix_orbit_get_stickers (self, point)[i];
  }
  return TRUE;
}

RubixPermutation *
rubix_orbits_identify (const RubixOrbits *self, const guint8 *colors, const RubixScheme *scheme)
{
  g_autoptr (RubixPermutation) effect = rubix_permutation_new_identity (self->n_stickers);

  for (guint i = 0; i < self->orbits->len; i++)
    if (!identify_orbit (rubix_orbits_get_orbit (self, i), colors, scheme, effect))
      return NULL;
  return g_steal_pointer (&effect);
}
