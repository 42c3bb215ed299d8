/* The layers inside the bars do not care what the bars' two slices do in a run of parallel moves.
 * Where a run has a cut beside a slice, the slice may go with either neighbor for free, and any
 * other turn of it costs one or two. Between two runs there is room for one about the third axis.
 *
 * Simulated annealing chooses all these turns. It weighs their cost against the links that are
 * joined in the end. A sweep goes from the last run to the first, and keeps track of where the
 * pieces end up, so that another turn of a slice is just a few exchanges in the final colors. */

#include "solve/big-cube/annealing.h"

#include <math.h>

#include "base/hash.h"
#include "solve/insertion/lanes.h"
#include "solve/insertion/outer-blocks.h"

#define N_AXES 3

/* In turns: about what it takes to join a link later. The odds count on less, or they would fill
 * the runs with turns that hardly pay. */
#define LINK_WORTH 0.9
#define LINK_PULL 0.65

#define HOT 0.25
#define COLD 0.19
#define N_TEMPERATURES 8

/* Where the work does not allow this many sweeps over all the runs, the first are left out. */
#define MIN_SWEEPS 16

/* One turn is taken to join or break no more links than this. */
#define MAX_CHANGE 32

/* A quarter turn of a slice moves its pieces in cycles of four. */
typedef struct {
  RubixMove move;
  guint16 cycles[RUBIX_MAX_BAR_LENGTH][4];
} Slice;

typedef struct {
  guint8 axis;
  guint start, end;   /* in the moves */
  guint16 *images;    /* under those, or NULL if there are none */
  guint8 costs[2][4]; /* by slice, for each number of quarter turns added to it */
  guint8 quarters[2], best_quarters[2];
} Run;

typedef struct {
  const RubixBars *bars;
  Slice slices[N_AXES][2];
  GArray *runs;                                        /* the last first */
  guint8 colors[RUBIX_MAX_BAR_PIECES + RUBIX_N_LANES]; /* in the end */
  guint16 ends[RUBIX_MAX_BAR_PIECES]; /* where the runs that the sweep has passed take each piece */
  int n_joined, cost;
  double change_odds[2 * MAX_CHANGE + 1], cost_odds[3];
  guint64 seed;
} Annealer;

static void
describe_slice (Slice *slice, const RubixBars *bars, guint8 axis, guint layer)
{
  guint n_cycles = 0;

  slice->move = (RubixMove){ axis, (guint8) layer, (guint8) layer, 1 };
  for (guint16 piece = 0; piece < bars->n_pieces; piece++) {
    guint16 cycle[4] = { piece };

    for (guint i = 1; i < 4; i++)
      cycle[i] = rubix_bars_turn (bars, cycle[i - 1], slice->move);
    if (piece < MIN (MIN (cycle[1], cycle[2]), cycle[3]))
      memcpy (slice->cycles[n_cycles++], cycle, sizeof cycle);
  }
}

/* Adds the run of the moves about @axis that ends at @end, which may be none. Returns its start. */
static guint
add_run (Annealer *self, const RubixSkeleton *moves, guint end, guint8 axis)
{
  Run run = { axis, end, end };
  RubixRun cuts = { { 0 } };

  if (end > 0 && g_array_index (moves, RubixMove, end - 1).axis == axis) {
    run.start = rubix_run_read (&cuts, moves, end - 1, -1, self->bars->puzzle) + 1;
    run.images = g_new (guint16, self->bars->n_pieces);
    for (guint16 piece = 0; piece < self->bars->n_pieces; piece++) {
      run.images[piece] = piece;
      for (guint i = run.start; i < end; i++)
        run.images[piece] =
            rubix_bars_turn (self->bars, run.images[piece], g_array_index (moves, RubixMove, i));
    }
  }
  for (guint side = 0; side < 2; side++) {
    const guint8 *beside = &cuts.amounts[self->slices[axis][side].move.first];

    for (guint quarters = 0; quarters < 4; quarters++)
      run.costs[side][quarters] =
          (guint8) ((beside[0] != quarters) + ((beside[1] + quarters) % 4 != 0));
  }
  g_array_append_val (self->runs, run);
  return run.start;
}

static void
list_runs (Annealer *self, const RubixSkeleton *moves, double most)
{
  for (guint end = moves->len; end > 0 && self->runs->len < most;) {
    const guint8 axis = g_array_index (moves, RubixMove, end - 1).axis;

    end = add_run (self, moves, end, axis);
    for (guint8 other = 0; other < N_AXES; other++)
      if (other != axis && (end == 0 || other != g_array_index (moves, RubixMove, end - 1).axis))
        add_run (self, moves, end, other);
  }
}

static void
run_clear (gpointer run)
{
  g_free (((Run *) run)->images);
}

static int
count_joined (const Annealer *self)
{
  RubixLanes joined = { 0 };

  for (guint first = 0; first + RUBIX_N_BARS < self->bars->n_pieces; first += RUBIX_N_LANES) {
    RubixLanes colors, neighbors;

    memcpy (&colors, &self->colors[first], sizeof colors);
    memcpy (&neighbors, &self->colors[first + RUBIX_N_BARS], sizeof neighbors);
    joined -= colors == neighbors;
  }
  return rubix_lanes_sum (joined);
}

/* Gives the pieces at @places, which are cycles, the @colors that are @quarters before them. */
static inline void
turn_colors (Annealer *self, guint16 (*places)[4], guint8 (*colors)[4], guint quarters)
{
  for (guint cycle = 0, n_cycles = self->bars->length; cycle < n_cycles; cycle++) {
#pragma GCC unroll 4
    for (guint i = 0; i < 4; i++)
      self->colors[places[cycle][i]] = colors[cycle][(i - quarters) % 4];
  }
}

/* Draws the turn of one slice anew, each with the odds that the temperature gives it. */
static void
redraw (Annealer *self, Run *run, guint side)
{
  const Slice *slice = &self->slices[run->axis][side];
  const guint8 *costs = run->costs[side];
  const guint old = run->quarters[side], n_cycles = self->bars->length;
  guint16 places[RUBIX_MAX_BAR_LENGTH][4];
  guint8 colors[RUBIX_MAX_BAR_LENGTH][4];
  int n_joined[4] = { self->n_joined };
  double odds[4] = { self->cost_odds[costs[old]] }, drawn;
  guint more = 0;

  for (guint cycle = 0; cycle < n_cycles; cycle++) {
#pragma GCC unroll 4
    for (guint i = 0; i < 4; i++) {
      places[cycle][i] = self->ends[slice->cycles[cycle][i]];
      colors[cycle][i] = self->colors[places[cycle][i]];
    }
  }
#pragma GCC unroll 3
  for (guint i = 1; i < 4; i++) {
    int change;

    turn_colors (self, places, colors, i);
    n_joined[i] = count_joined (self);
    change = CLAMP (n_joined[i] - n_joined[0], -MAX_CHANGE, MAX_CHANGE);
    odds[i] = odds[i - 1] +
              self->cost_odds[costs[(old + i) % 4]] * self->change_odds[MAX_CHANGE + change];
  }
  drawn = odds[3] * (double) (guint32) rubix_hash_thoroughly (self->seed++) / G_MAXUINT32;
  while (more < 3 && odds[more] < drawn)
    more++;
  turn_colors (self, places, colors, more);
  run->quarters[side] = (guint8) ((old + more) % 4);
  self->n_joined = n_joined[more];
  self->cost += costs[run->quarters[side]] - costs[old];
  for (guint cycle = 0; cycle < n_cycles && run->quarters[side] != 0; cycle++)
    for (guint i = 0; i < 4; i++)
      self->ends[slice->cycles[cycle][i]] = places[cycle][(i + run->quarters[side]) % 4];
}

static void
sweep (Annealer *self)
{
  const guint n_pieces = self->bars->n_pieces;

  for (guint16 piece = 0; piece < n_pieces; piece++)
    self->ends[piece] = piece;
  for (guint i = 0; i < self->runs->len; i++) {
    Run *run = &g_array_index (self->runs, Run, i);
    guint16 later[RUBIX_MAX_BAR_PIECES];

    redraw (self, run, 0);
    redraw (self, run, 1);
    if (run->images == NULL)
      continue;
    memcpy (later, self->ends, n_pieces * sizeof *later);
    for (guint piece = 0; piece < n_pieces; piece++)
      self->ends[piece] = later[run->images[piece]];
  }
}

static void
set_temperature (Annealer *self, double temperature)
{
  for (int change = -MAX_CHANGE; change <= MAX_CHANGE; change++)
    self->change_odds[MAX_CHANGE + change] = exp (change * LINK_PULL / temperature);
  for (int cost = 0; cost < (int) G_N_ELEMENTS (self->cost_odds); cost++)
    self->cost_odds[cost] = exp (-cost / temperature);
}

static void
anneal (Annealer *self, guint n_sweeps, GCancellable *cancellable)
{
  double least = -LINK_WORTH * self->n_joined;

  for (guint step = 0; step < N_TEMPERATURES; step++) {
    set_temperature (self, HOT * pow (COLD / HOT, step / (N_TEMPERATURES - 1.0)));
    for (guint i = 0; i < n_sweeps / N_TEMPERATURES && !g_cancellable_is_cancelled (cancellable);
         i++) {
      sweep (self);
      if (self->cost - LINK_WORTH * self->n_joined >= least)
        continue;
      least = self->cost - LINK_WORTH * self->n_joined;
      for (guint j = 0; j < self->runs->len; j++) {
        Run *run = &g_array_index (self->runs, Run, j);

        memcpy (run->best_quarters, run->quarters, sizeof run->quarters);
      }
    }
  }
}

static void
insert_best (const Annealer *self, RubixState *state, RubixSkeleton *moves)
{
  const guint start = g_array_index (self->runs, Run, self->runs->len - 1).start;

  for (guint i = moves->len; i-- > start;)
    rubix_state_turn (state, rubix_move_invert (g_array_index (moves, RubixMove, i)));
  for (guint i = 0; i < self->runs->len; i++) {
    const Run *run = &g_array_index (self->runs, Run, i);

    for (guint side = 0; side < 2; side++) {
      const RubixMove turn = rubix_puzzle_with_amount (
          self->bars->puzzle, self->slices[run->axis][side].move, run->best_quarters[side]);

      if (turn.amount != 0)
        g_array_insert_val (moves, run->end, turn);
    }
  }
  for (guint i = start; i < moves->len; i++)
    rubix_state_turn (state, g_array_index (moves, RubixMove, i));
}

void
rubix_bars_anneal (const RubixBars *bars, RubixState *state, RubixSkeleton *moves, double work,
                   GRand *random, GCancellable *cancellable)
{
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (Run));
  Annealer self = { bars, .runs = runs, .seed = (guint64) g_rand_int (random) << 32 };

  g_array_set_clear_func (runs, run_clear);
  for (guint8 axis = 0; axis < N_AXES; axis++) {
    describe_slice (&self.slices[axis][0], bars, axis, bars->depth);
    describe_slice (&self.slices[axis][1], bars, axis, bars->depth + bars->length + 1);
  }
  list_runs (&self, moves, floor (work / MIN_SWEEPS / bars->n_pieces));
  if (runs->len == 0)
    return;
  /* What lies past the last piece matches nothing. */
  memset (self.colors, G_MAXUINT8, sizeof self.colors);
  for (guint piece = 0; piece < bars->n_pieces; piece++)
    self.colors[piece] = rubix_bars_get_color (bars, state, piece);
  self.n_joined = count_joined (&self);
  anneal (&self, (guint) (work / runs->len / bars->n_pieces), cancellable);
  insert_best (&self, state, moves);
}
