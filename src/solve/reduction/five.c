/* The chain of subgroups is that of Chen Shuang's five-phase reduction. */

#include "solve/reduction/five.h"

#include <glib/gi18n.h>

#include "solve/reduction/cube-finish.h"
#include "solve/reduction/edge-goals.h"

/* Each subgroup's turns. */
#define OUTER "R L U D F B"
#define ALL OUTER " Rw Lw Uw Dw Fw Bw"
#define ONE_AXIS OUTER " Rw Lw Uw2 Dw2 Fw2 Bw2"
#define THREE_AXES OUTER " Rw2 Lw2 Uw2 Dw2 Fw2 Bw2"
#define ORIENTED "R2 L2 U D F B Rw2 Lw2 Uw2 Dw2 Fw2 Bw2"
#define EIGHT_EDGES "R2 L2 U D F2 B2 Rw2 Lw2 Fw2 Bw2"

/* On each face, sticker 2 is on a high wing, 3 on a middle edge and 4 on a low wing. Sticker 7 is
 * an X-center, diagonal to the middle, and 8 is a T-center, beside it. */
static const RubixCoordinateSpec side_x_centers = { "R7+L7" };
static const RubixCoordinateSpec side_t_centers = { "R8+L8" };

/* Odd wings would leave two of them swapped. */
static const RubixCoordinateSpec top_and_bottom_x_centers = { "U7+D7", .parity = "U2" };
static const RubixCoordinateSpec top_and_bottom_t_centers = { "U8+D8" };

static const RubixCoordinateSpec high_wings = { "U2", .alike = ORIENTED };
static const RubixCoordinateSpec flips = { "U3", .alike = ORIENTED };
static const RubixCoordinateSpec right_centers = { "R7 R8" };

static const RubixCoordinateSpec four_high_wings = { "F6 F20 B6 B20" };
static const RubixCoordinateSpec four_low_wings = { "F16 F10 B16 B10" };
static const RubixCoordinateSpec four_middle_edges = { "L15 R11 R15 L11" };
static const RubixCoordinateSpec front_centers = { "F7 F8" };

static const RubixCoordinateSpec high_pairs = { "U2", .alike = OUTER, .partners = "U3" };
static const RubixCoordinateSpec low_pairs = { "U4", .alike = OUTER, .partners = "U3" };
static const RubixCoordinateSpec wing_pairs = { "U2", .alike = OUTER, .partners = "U4" };
static const RubixCoordinateSpec top_centers = { "U7 U8" };
static const RubixCoordinateSpec upright_centers = { "F7 F8 R7 R8" };

const RubixSpecialist rubix_five_specialist = {
  .list = {
    .puzzle = "5x5x5",
    .name = "5x5x5",
    .phases = {
      {
        .stage = "centers",
        .title = N_ ("Gather two colors of centers"),
        .explanation = N_ ("Bring the centers of two opposite colors onto two opposite faces."),
        .turns = ALL,
        .regrips = "y, z",
        .tables = { { &side_x_centers }, { &side_t_centers } },
        .megabytes = 8,
        .perimeter_megabytes = 32,
        .width = 28000,
        .n_candidates = 8000,
      },
      {
        .stage = "centers",
        .title = N_ ("Sort the other centers"),
        .explanation = N_ ("Do the same for the other two pairs of opposite colors."),
        .turns = ONE_AXIS,
        .tables = { { &top_and_bottom_x_centers, &top_and_bottom_t_centers } },
        .megabytes = 30,
        .width = 10000,
        .n_candidates = 800,
      },
      {
        .stage = "edges",
        .title = N_ ("Orient the edge pieces"),
        .explanation = N_ ("Turn the edge pieces so that they can be paired. Little of this shows "
                           "yet."),
        .turns = THREE_AXES,
        .regrips = "y, z",
        .tables = { { &high_wings }, { &flips, &right_centers } },
        .megabytes = 16,
        .perimeter_megabytes = 16,
        .width = 10000,
        .n_candidates = 500,
        .offer = rubix_offer_any_flips,
      },
      {
        .stage = "edges",
        .title = N_ ("Pair four edges"),
        .explanation = N_ ("Make four whole edges in one layer, and bring the centers closer to "
                           "their faces."),
        .turns = ORIENTED,
        .regrips = "x",
        .tables = { { &four_high_wings, &four_low_wings, .weight = 3 },
                    { &four_middle_edges, &four_high_wings, .weight = 3 },
                    { &four_middle_edges, &four_low_wings, .weight = 3 },
                    { &front_centers, &right_centers, .weight = 5 } },
        .megabytes = 17,
        .perimeter_megabytes = 32,
        .width = 20000,
        .n_candidates = 6000,
        .offer = rubix_offer_any_four_edges,
      },
      {
        .stage = "edges",
        .title = N_ ("Finish the centers and pair the edges"),
        .explanation = N_ ("After this each center is one color and each edge is whole."),
        .turns = EIGHT_EDGES,
        .tables = { { &high_pairs, &top_centers },
                    { &low_pairs, &top_centers },
                    { &wing_pairs, &upright_centers },
                    { &top_centers, &upright_centers, .weight = 1 } },
        .megabytes = 63,
        .perimeter_megabytes = 32,
        .width = 36000,
        .n_candidates = 48,
      },
    },
    .rest = OUTER,
  },
  .finish = &rubix_reduced_cube_finish,
};
