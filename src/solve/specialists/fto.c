/* The FTO's faces are of two kinds, and each touches only faces of the other kind. Turning R, L, B
 * and D alone keeps their edges and centers on them, and keeps each center of the other four
 * faces at the side of its corner. That leaves a puzzle much like the Pyraminx. */

#include "solve/specialists/fto.h"

#include <glib/gi18n.h>

#define FOUR_FACES "R L B D"
#define FIVE_FACES FOUR_FACES " U"
#define ALL_FACES FIVE_FACES " F BR BL"

#define ANY_FACE_DOWN "Rv, Rv', Fv, T, T', U_Bv, F_Rv"

static const RubixCoordinateSpec bottom_edges = { .pieces = "D3 D6 D8" };
static const RubixCoordinateSpec bottom_centers = { .pieces = "D2" };

/* Each edge's partner is the next one round its face. */
static const RubixCoordinateSpec side_edges = {
  .pieces = "R3 L3 B3",
  .alike = FOUR_FACES,
  .partners = "R6 L6 B6",
  .in_families = TRUE,
};
static const RubixCoordinateSpec side_centers = { .pieces = "R2 L2 B2" };

/* The corners and the centers of one color. */
static const RubixCoordinateSpec u_pairs = { .pieces = "U1+U5+U9 U3" };
static const RubixCoordinateSpec f_pairs = { .pieces = "F1+F5+F9 F3" };
static const RubixCoordinateSpec br_pairs = { .pieces = "BR1+BR5+BR9 BR3" };
static const RubixCoordinateSpec bl_pairs = { .pieces = "BL1+BL5+BL9 BL3" };

static const RubixCoordinateSpec corners = { .pieces = "U1 U5 U9 D1 D5 D9" };
static const RubixCoordinateSpec edge_of_each_face = { .pieces = "R3 L3 B3 D3" };

const RubixSpecialist rubix_fto_specialist = {
  .list = {
    .puzzle = "fto",
    .name = "fto",
    .phases = {
      {
        .stage = "first-hexagon",
        .title = N_ ("Build a hexagon"),
        .explanation = N_ ("Bring the three edges and the three centers of one color together "
                           "on one face. They fill all of it but the corners."),
        .turns = ALL_FACES,
        .regrips = ANY_FACE_DOWN,
        .tables = { { &bottom_edges, &bottom_centers } },
        .megabytes = 1,
        .width = 20000,
        .n_candidates = 10000,
      },
      {
        .stage = "hexagons",
        .title = N_ ("Build three more hexagons"),
        .explanation = N_ ("The four hexagons lie on faces that share no edge. These moves also "
                           "put each of the other centers beside a corner of its color."),
        .turns = FIVE_FACES,
        .tables = { { &side_edges, &side_centers }, { &u_pairs }, { &f_pairs }, { &br_pairs },
                    { &bl_pairs } },
        .megabytes = 14,
        .perimeter_megabytes = 8,
        .width = 4000,
        .n_candidates = 300,
      },
      {
        .stage = "finish",
        .title = N_ ("Finish with four faces"),
        .explanation = N_ ("Turn only the four faces that have a hexagon. The hexagons stay whole, "
                           "and each corner takes its centers along."),
        .turns = FOUR_FACES,
        .tables = { { &corners, &edge_of_each_face } },
        .megabytes = 1,
        .width = 100,
        .n_candidates = 1,
      },
    },
  },
};
