#include "solve/reduction/five.h"

#include <glib/gi18n.h>

#include "search/phases/beam.h"
#include "solve/reduction/cube-finish.h"

#define OUTER "R L U D F B"
#define ALL OUTER " Rw Lw Uw Dw Fw Bw"
#define ONE_AXIS OUTER " Rw Lw Uw2 Dw2 Fw2 Bw2"
#define THREE_AXES OUTER " Rw2 Lw2 Uw2 Dw2 Fw2 Bw2"
#define ORIENTED "R2 L2 U D F B Rw2 Lw2 Uw2 Dw2 Fw2 Bw2"
#define LAST "R2 L2 U D F2 B2 Rw2 Lw2 Fw2 Bw2"

#define N_EDGES 12

static const RubixCoordinateSpec side_diagonals = { "R7+L7", ONE_AXIS };
static const RubixCoordinateSpec side_crosses = { "R8+L8", ONE_AXIS };

static const RubixCoordinateSpec top_diagonals = { "U7+D7", THREE_AXES, .parity = "U2" };
static const RubixCoordinateSpec top_crosses = { "U8+D8", THREE_AXES };

static const RubixCoordinateSpec high_wings = { "U2", ORIENTED };
static const RubixCoordinateSpec flips = { "U3", ORIENTED };
static const RubixCoordinateSpec right_centers = { "R7 R8" };

static const RubixCoordinateSpec four_middles = { "L15 R11 R15 L11" };
static const RubixCoordinateSpec four_highs = { "F6 F20 B6 B20" };
static const RubixCoordinateSpec four_lows = { "F16 F10 B16 B10" };
static const RubixCoordinateSpec front_centers = { "F7 F8" };
static const RubixCoordinateSpec right_all = { "R7 R8" };

static const RubixCoordinateSpec high_pairs = { "U2", OUTER, .partners = "U3" };
static const RubixCoordinateSpec low_pairs = { "U4", OUTER, .partners = "U3" };
static const RubixCoordinateSpec wing_pairs = { "U2", OUTER, .partners = "U4" };
static const RubixCoordinateSpec top_centers = { "U7 U8" };
static const RubixCoordinateSpec side_centers = { "F7 F8 R7 R8" };

/* The points of one edge, which are also the homes of its pieces. */
typedef struct {
  guint8 middle, flipped, high, low;
} Edge;

/* The turns that keep the edges oriented take each to all the others. */
static gpointer
list_edges (gpointer data)
{
  static Edge edges[N_EDGES];
  const RubixModel *model = data;
  const RubixTurnBits turns = rubix_model_parse_turns (model, "R2 L2 U D F B");
  guint n = 1;

  edges[0] = (Edge){ rubix_model_parse_piece (model, "U3"), rubix_model_parse_piece (model, "B3"),
                     rubix_model_parse_piece (model, "U2"), rubix_model_parse_piece (model, "U4") };
  for (guint i = 0; n < N_EDGES; i++)
    for (RubixTurnBits left = turns; left != 0;) {
      const guint turn = rubix_turn_bits_pop (&left);
      const Edge image = { rubix_model_turn_point (model, edges[i].middle, turn),
                           rubix_model_turn_point (model, edges[i].flipped, turn),
                           rubix_model_turn_point (model, edges[i].high, turn),
                           rubix_model_turn_point (model, edges[i].low, turn) };
      guint known = 0;

      while (known < n && edges[known].middle != image.middle)
        known++;
      if (known == n)
        edges[n++] = image;
    }
  return edges;
}

static const Edge *
get_edges (const RubixPhase *phase)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, list_edges, (gpointer) phase->model);
}

static guint64
get_key (const RubixPhase *phase, guint coordinate, const RubixArrangement *arrangement, guint home,
         guint8 label)
{
  return rubix_move_table_get_key (&phase->coordinates[coordinate],
                                   (RubixTag){ arrangement->places[home], label });
}

/* An edge may as well end up flipped, with its wings exchanged. Any even number of them can. */
static void
offer_flips (const RubixPhase *phase, const RubixArrangement *arrangement, RubixBeam *beam)
{
  const Edge *edges = get_edges (phase);
  guint64 keys[2] = { 0 }, changes[N_EDGES][2];
  guint32 values[RUBIX_MAX_COORDINATES];

  if (!rubix_phase_read (phase, arrangement, values))
    return;
  for (guint i = 0; i < N_EDGES; i++) {
    const guint8 homes[2][2] = { { edges[i].high, edges[i].low },
                                 { edges[i].middle, edges[i].flipped } };

    for (guint c = 0; c < 2; c++) {
      keys[c] += get_key (phase, c, arrangement, homes[c][0], 0);
      changes[i][c] = get_key (phase, c, arrangement, homes[c][1], 0) -
                      get_key (phase, c, arrangement, homes[c][0], 0);
    }
  }
  for (guint code = 1; code <= 1U << (N_EDGES - 1); code++) {
    const guint flipped[] = { (guint) __builtin_ctz (code), N_EDGES - 1 };

    for (guint c = 0; c < 2; c++) {
      values[c] = rubix_move_table_find (&phase->coordinates[c], keys[c]);
      for (guint i = 0; i < 2; i++) {
        keys[c] += changes[flipped[i]][c];
        changes[flipped[i]][c] = -changes[flipped[i]][c];
      }
    }
    rubix_beam_offer (beam, values);
  }
}

/* Any four edges will do. */
static void
offer_edges (const RubixPhase *phase, const RubixArrangement *arrangement, RubixBeam *beam)
{
  const Edge *edges = get_edges (phase);
  guint64 keys[3][N_EDGES][4];
  guint32 values[RUBIX_MAX_COORDINATES];

  for (guint c = 3; c < phase->n_coordinates; c++)
    values[c] = rubix_move_table_read (&phase->coordinates[c], arrangement);
  for (guint i = 0; i < N_EDGES; i++) {
    const guint8 middle = arrangement->homes[edges[i].middle];
    const Edge *edge = edges;

    while (edge->middle != middle && edge->flipped != middle)
      edge++;
    for (guint8 label = 0; label < 4; label++) {
      const gboolean is_flipped = edge->flipped == middle;

      keys[0][i][label] = get_key (phase, 0, arrangement, middle, label);
      keys[1][i][label] = get_key (phase, 1, arrangement, is_flipped ? edge->low : edge->high, label);
      keys[2][i][label] = get_key (phase, 2, arrangement, is_flipped ? edge->high : edge->low, label);
    }
  }
  for (guint a = 0; a < N_EDGES; a++)
    for (guint b = 0; b < a; b++)
      for (guint c = 0; c < b; c++)
        for (guint d = 0; d < c; d++) {
          for (guint i = 0; i < 3; i++)
            values[i] = rubix_move_table_find (
                &phase->coordinates[i], keys[i][a][0] + keys[i][b][1] + keys[i][c][2] + keys[i][d][3]);
          rubix_beam_offer (beam, values);
        }
}

const RubixSpecialist rubix_five_specialist = {
  .list = {
    .puzzle = "5x5x5",
    .name = "5x5x5",
    .phases = {
      { "centers", "a", "a", ALL, "y, z", { { &side_diagonals }, { &side_crosses } }, 9, 10000, 2000 },
      { "centers", "b", "b", ONE_AXIS, NULL, { { &top_diagonals, &top_crosses } }, 60, 10000, 200 },
      { "edges", "c", "c", THREE_AXES, "y, z", { { &high_wings }, { &flips, &right_centers } }, 40, 10000, 500, offer_flips },
      { "edges", "d", "d", ORIENTED, "x", { { &four_middles, &four_highs, 3 }, { &four_middles, &four_lows, 3 }, { &four_highs, &four_lows, 3 }, { &front_centers, &right_all, 9 } }, 60, 10000, 2000, offer_edges },
      { "edges", "e", "e", LAST, NULL, { { &high_pairs, &top_centers }, { &low_pairs, &top_centers }, { &wing_pairs, &side_centers }, { &top_centers, &side_centers } }, 100, 10000, 32 },
    },
    .rest = OUTER,
  },
  rubix_finish_reduced_cube, "core", "f", "f",
};
