/* Which sets there are, and what each takes for granted and reaches. */

#include <glib/gi18n.h>

#include "solve/lessons/big-cube/parity.h"
#include "solve/lessons/cube/ortega.h"
#include "solve/lessons/library/library.h"
#include "solve/lessons/library/tables.h"
#include "solve/lessons/speed/cases.h"

#define THREE_PAIRS "U R F D L B DF DR DB DL DFL FL DBL BL DBR BR"
#define TWO_LAYERS THREE_PAIRS " DFR FR"
#define BLOCKS "L DL DFL FL DBL BL R DR DFR FR DBR BR"
#define BOTTOM_CORNERS "DFR DFL DBL DBR"
#define BOTTOM_FACE "DFR=D DFL=D DBL=D DBR=D"

#define EDGES_UP "UF=U UR=U UB=U UL=U"
#define CORNERS_UP "UFR=U UFL=U UBL=U UBR=U"
#define TOP_CORNERS "UFR UFL UBL UBR"

#define KEEPS_TWO_LAYERS .kept = TWO_LAYERS, .damage = N_ ("These moves break the first two layers")
#define KEEPS_TOP_FACE                            \
  .kept = TWO_LAYERS " " EDGES_UP " " CORNERS_UP, \
  .damage = N_ ("These moves break the first two layers or the top face")

static const RubixCaseSet sets[] = {
  { "f2l",
    "F2L",
    N_ ("Join a corner and its edge, and put them into their slot."),
    "cfop",
    "3x3x3",
    "U",
    { { .kept = THREE_PAIRS,
        .damage = N_ ("These moves break the cross or another pair"),
        .goal = "DFR FR",
        .view = RUBIX_VIEW_SLOT,
        .table = rubix_f2l_cases } } },
  { "2-look-oll",
    N_ ("Two-look OLL"),
    N_ ("Give the top one color: first the edges, and then the corners."),
    "cfop",
    "3x3x3",
    "U",
    { { N_ ("First look: the edges"), KEEPS_TWO_LAYERS, .goal = EDGES_UP,
        .table = rubix_edge_orientation_cases },
      { N_ ("Second look: the corners"), .kept = TWO_LAYERS " " EDGES_UP, .goal = CORNERS_UP,
        .table = rubix_oll_cases, .only = "oll-21 oll-22 oll-23 oll-24 oll-25 oll-26 oll-27" } } },
  { "2-look-pll",
    N_ ("Two-look PLL"),
    N_ ("Sort the last layer: first the corners, and then the edges."),
    "cfop",
    "3x3x3",
    "U",
    { { N_ ("First look: the corners"), KEEPS_TOP_FACE, .goal = TOP_CORNERS,
        .view = RUBIX_VIEW_ARROWS, .table = rubix_pll_cases, .only = "pll-t pll-y" },
      { N_ ("Second look: the edges"), KEEPS_TOP_FACE, .view = RUBIX_VIEW_ARROWS,
        .table = rubix_pll_cases, .only = "pll-h pll-ua pll-ub pll-z" } } },
  { "oll",
    "OLL",
    N_ ("Give the top one color, with one algorithm."),
    "cfop",
    "3x3x3",
    "U",
    { { KEEPS_TWO_LAYERS, .goal = EDGES_UP " " CORNERS_UP, .table = rubix_oll_cases } } },
  { "pll",
    "PLL",
    N_ ("Sort the last layer, with one algorithm."),
    "cfop",
    "3x3x3",
    "U",
    { { KEEPS_TOP_FACE, .view = RUBIX_VIEW_ARROWS, .table = rubix_pll_cases } } },
  { "cmll",
    "CMLL",
    N_ ("Solve the top corners above Roux’s two blocks."),
    "roux",
    "3x3x3",
    "U",
    { { .kept = BLOCKS,
        .damage = N_ ("These moves break one of the two blocks"),
        .goal = TOP_CORNERS,
        .table = rubix_cmll_cases } } },
  { "ortega-oll",
    N_ ("Ortega OLL"),
    N_ ("Give the top of a 2×2×2 one color."),
    "ortega",
    "2x2x2",
    "U",
    { { .kept = BOTTOM_FACE,
        .damage = N_ ("These moves break the bottom face"),
        .goal = CORNERS_UP,
        .table = rubix_ortega_oll_cases } } },
  { "ortega-pbl",
    N_ ("Ortega PBL"),
    N_ ("Sort both layers of a 2×2×2 at once."),
    "ortega",
    "2x2x2",
    "U D",
    { { .kept = BOTTOM_FACE " " CORNERS_UP,
        .damage = N_ ("These moves break the top or the bottom face"),
        .view = RUBIX_VIEW_BOTH_LAYERS,
        .table = rubix_ortega_pbl_cases } },
    .is_reversible = TRUE },
  { "cll",
    "CLL",
    N_ ("Solve the last layer of a 2×2×2, with one algorithm."),
    "ortega",
    "2x2x2",
    "U",
    { { .kept = BOTTOM_CORNERS,
        .damage = N_ ("These moves break the first layer"),
        .table = rubix_cll_cases } } },
  { "parity",
    N_ ("4×4×4 parity"),
    N_ ("Two cases of the last layer that a 3×3×3 never shows."),
    "beginner",
    "4x4x4",
    "U",
    { { .kept = RUBIX_EDGES_PAIRED " " TWO_LAYERS,
        .damage = N_ ("These moves break the centers, the paired edges or the lower layers"),
        .goal = EDGES_UP,
        .table = rubix_parity_cases,
        .only = "parity-oll" },
      { .kept = RUBIX_EDGES_PAIRED " " TWO_LAYERS " " EDGES_UP " " CORNERS_UP,
        .damage = N_ (
            "These moves break the centers, the paired edges, the lower layers or the top face"),
        .view = RUBIX_VIEW_ARROWS,
        .table = rubix_parity_cases,
        .only = "parity-pll" } },
    .is_partial = TRUE },
  { "edge-parity",
    N_ ("5×5×5 parity"),
    N_ ("The last edge, when it will not pair up."),
    "beginner",
    "5x5x5",
    NULL,
    { { .kept = RUBIX_CENTERS_BUILT " " RUBIX_EDGES_PAIRED_BUT_UF,
        .damage = N_ ("These moves break the centers or another edge"),
        .goal = RUBIX_EDGES_PAIRED,
        .table = rubix_edge_parity_cases } },
    .is_partial = TRUE },
  { NULL },
};

const RubixCaseSet *
rubix_case_sets_list (void)
{
  return sets;
}
