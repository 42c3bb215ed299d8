/* Three phases, each with fewer turns than the one before.
 *
 * 1. Bring the centers of two opposite colors onto R and L, for any pair and in any of three grips.
 * 2. Sort the other centers onto their axes, make the wings even, and leave one wing of each edge
 *    in a low place and the other in a high one. No table covers the last condition, so most
 *    solutions for the rest are found and then dropped.
 * 3. Finish the centers and pair the wings, without leaving two edges swapped.
 *
 * The shortest solutions of the first two phases are collected as starts for the third, which then
 * runs iterative deepening on all of them together, by the total length. */

#include "solve/reduction/phases.h"
#include "theory/permutation.h"

/* Phase 1 gets no more than this many turns beyond its least, since its solutions multiply fast. */
#define PHASE1_SLACK 2

typedef struct {
  RubixReduction reduction;
  RubixCenters pattern;
  RubixPairing pairing;
} Start;

typedef struct {
  const RubixReductionTables *tables;
  RubixReductionScope scope;
  GCancellable *cancellable;
  RubixReduction path;
  guint length; /* that the path is to have at the end of phase 2, or of phase 3 */

  /* The cube after each turn of the path, worked out only when it is needed. */
  RubixFour cubes[RUBIX_MAX_REDUCTION + 1];
  guint n_known;

  Start *starts;
  guint n_starts;
} Search;

static const RubixFour *
get_cube (Search *search, guint depth)
{
  for (; search->n_known < depth; search->n_known++)
    search->cubes[search->n_known + 1] =
        rubix_four_turn (&search->cubes[search->n_known], &search->tables->turns,
                         search->path.turns[search->n_known]);
  return &search->cubes[depth];
}

static void
set_turn (Search *search, guint depth, guint turn)
{
  search->path.turns[depth] = (guint8) turn;
  search->n_known = MIN (search->n_known, depth);
}

/* A phase ends on a turn that the next could not have made. */
static guint32
list_turns (const Search *search, guint phase, guint depth, guint remaining)
{
  return rubix_four_phase_turns[phase] &
         (depth > 0 ? rubix_four_get_followers (search->path.turns[depth - 1]) : ~0U) &
         (remaining > 1 ? ~0U : ~rubix_four_phase_turns[phase + 1]);
}

/* The places of the centers that belong on one of @faces, which has a bit for each. */
static RubixCenters
find_centers (const RubixFour *cube, guint faces)
{
  RubixCenters pattern = 0;

  for (guint place = 0; place < RUBIX_FOUR_PLACES; place++)
    pattern |= (faces >> cube->centers[place] & 1) << place;
  return pattern;
}

/* Fails unless phase 3 can pair the wings. */
static gboolean
read_pairing (const RubixFour *cube, RubixPairing *pairing)
{
  guint8 high_places[RUBIX_FOUR_EDGES] = { 0 };
  guint edges = 0;

  for (guint8 place = 0; place < RUBIX_FOUR_EDGES; place++)
    edges |= 1U << cube->wings[place] % RUBIX_FOUR_EDGES;
  if (edges != (1U << RUBIX_FOUR_EDGES) - 1)
    return FALSE;
  for (guint8 place = 0; place < RUBIX_FOUR_EDGES; place++)
    high_places[cube->wings[RUBIX_FOUR_EDGES + place] % RUBIX_FOUR_EDGES] = place;
  for (guint place = 0; place < RUBIX_FOUR_EDGES; place++)
    pairing->partners[place] = high_places[cube->wings[place] % RUBIX_FOUR_EDGES];
  return !rubix_sequence_is_odd (pairing->partners, RUBIX_FOUR_EDGES);
}

/* If the colors have ended up on the axes in an odd order, the solved cube will be a quarter turn
 * from the usual grip. Then one axis is end for end, and the edges are odd. */
static void
add_start (Search *search)
{
  const RubixFour *cube = get_cube (search, search->length);
  const guint8 axes[] = { cube->centers[0] / 2, cube->centers[8] / 2, cube->centers[16] / 2 };
  Start *start = &search->starts[search->n_starts];
  guint8 edges[RUBIX_FOUR_EDGES];

  if (!read_pairing (cube, &start->pairing))
    return;
  for (guint place = 0; place < RUBIX_FOUR_EDGES; place++)
    edges[place] = cube->wings[place] % RUBIX_FOUR_EDGES;
  start->pattern = find_centers (cube, 0x15);
  if (rubix_sequence_is_odd (axes, 3))
    start->pattern ^= 0xff | RUBIX_CENTERS_PARITY;
  if (rubix_sequence_is_odd (edges, RUBIX_FOUR_EDGES) != cube->odd_corners)
    start->pattern ^= RUBIX_CENTERS_PARITY;
  start->reduction = search->path;
  start->reduction.ends[1] = (guint8) search->length;
  search->n_starts++;
}

static void
search_phase2 (Search *search, RubixCenters pattern, guint depth)
{
  const guint remaining = search->length - depth;

  if (rubix_centers_get_distance (search->tables, 1, pattern) > remaining ||
      search->n_starts == search->scope.n_starts)
    return;
  if (remaining == 0) {
    add_start (search);
    return;
  }
  for (guint32 turns = list_turns (search, 1, depth, remaining); turns != 0; turns &= turns - 1) {
    const guint turn = (guint) __builtin_ctz (turns);

    set_turn (search, depth, turn);
    search_phase2 (search, rubix_centers_turn (search->tables, 1, pattern, turn), depth + 1);
  }
}

/* The second pattern has the first color of the pair on R and L, and the next pair elsewhere. */
static void
search_phase1 (Search *search, RubixCenters pattern, RubixCenters second, guint depth)
{
  const guint remaining = search->path.ends[0] - depth;

  if (remaining == 0) {
    if (!g_cancellable_is_cancelled (search->cancellable))
      search_phase2 (search, second, depth);
    return;
  }
  for (guint32 turns = list_turns (search, 0, depth, remaining);
       turns != 0 && search->n_starts < search->scope.n_starts; turns &= turns - 1) {
    const guint turn = (guint) __builtin_ctz (turns);
    const RubixCenters turned = rubix_centers_turn (search->tables, 0, pattern, turn);

    if (rubix_centers_get_distance (search->tables, 0, turned) >= remaining)
      continue;
    set_turn (search, depth, turn);
    search_phase1 (search, turned, rubix_centers_turn (search->tables, 1, second, turn), depth + 1);
  }
}

static void
gather_starts (Search *search, const RubixFour *grips, guint length)
{
  guint least = G_MAXUINT - PHASE1_SLACK;

  search->length = length;
  for (guint8 first = 0; first <= MIN (length, least + PHASE1_SLACK); first++)
    for (guint8 i = 0; i < RUBIX_FOUR_OPENINGS; i++) {
      const RubixFour *cube = &grips[i / 3];
      const guint pair = 2 * (i % 3U);
      const RubixCenters pattern = find_centers (cube, 3U << pair);
      const RubixCenters second =
          find_centers (cube, 1U << pair | 3U << (pair + 2) % 6) |
          (rubix_sequence_is_odd (cube->wings, RUBIX_FOUR_PLACES) ? RUBIX_CENTERS_PARITY : 0);

      if ((search->scope.openings >> i & 1) == 0 ||
          rubix_centers_get_distance (search->tables, 0, pattern) > first)
        continue;
      least = MIN (least, first);
      search->cubes[0] = *cube;
      search->n_known = 0;
      search->path = (RubixReduction){ .ends = { first }, .grip = i / 3 };
      search_phase1 (search, pattern, second, 0);
    }
}

/* The pairing table is far larger than the processor's cache, so all its reads start together. */
static gboolean
search_phase3 (Search *search, RubixCenters pattern, const RubixPairing *pairing, guint depth)
{
  const RubixReductionTables *tables = search->tables;
  const guint remaining = search->length - depth;
  struct {
    RubixPairing pairing;
    RubixCenters pattern;
    guint32 rank, turn;
  } children[RUBIX_FOUR_TURNS], *end = children;

  if (remaining == 0)
    return TRUE;
  for (guint32 turns = list_turns (search, 2, depth, remaining); turns != 0; turns &= turns - 1) {
    end->turn = (guint) __builtin_ctz (turns);
    end->pattern = rubix_centers_turn (tables, 2, pattern, end->turn);
    if (rubix_centers_get_distance (tables, 2, end->pattern) >= remaining)
      continue;
    end->pairing = rubix_pairing_turn (tables, pairing, end->turn);
    end->rank = rubix_pairing_get_rank (&end->pairing);
    __builtin_prefetch (&tables->pairings[end->rank / 2]);
    end++;
  }
  for (guint i = 0; children + i < end; i++) {
    search->path.turns[depth] = (guint8) children[i].turn;
    if (rubix_pairing_get_distance (tables, children[i].rank) < remaining &&
        search_phase3 (search, children[i].pattern, &children[i].pairing, depth + 1))
      return TRUE;
  }
  return FALSE;
}

static gboolean
finish_start (Search *search, const Start *start, guint length)
{
  const guint depth = start->reduction.ends[1];

  search->path = start->reduction;
  search->path.ends[2] = (guint8) length;
  search->length = length;
  return rubix_centers_get_distance (search->tables, 2, start->pattern) <= length - depth &&
         rubix_pairing_get_distance (search->tables, rubix_pairing_get_rank (&start->pairing)) <=
             length - depth &&
         search_phase3 (search, start->pattern, &start->pairing, depth);
}

gboolean
rubix_reduction_find (const RubixReductionTables *tables, const RubixFour grips[3],
                      RubixReductionScope scope, GCancellable *cancellable,
                      RubixReduction *reduction)
{
  g_autofree Search *search = g_new0 (Search, 1);
  g_autofree Start *starts = g_new (Start, scope.n_starts);

  *search = (Search){ tables, scope, cancellable, .starts = starts };
  for (guint length = 0; length <= RUBIX_MAX_REDUCTION; length++) {
    if (search->n_starts < search->scope.n_starts)
      gather_starts (search, grips, length);
    for (guint i = 0; i < search->n_starts && !g_cancellable_is_cancelled (cancellable); i++)
      if (finish_start (search, &search->starts[i], length)) {
        *reduction = search->path;
        return TRUE;
      }
    if (g_cancellable_is_cancelled (cancellable))
      return FALSE;
  }
  g_return_val_if_reached (FALSE);
}
