#include "solve/lessons/library/tables.h"

#include <glib/gi18n.h>

#define EDGES(id, shape, text, where)                                                 \
  {                                                                                   \
    .name = "2-look-oll-" id, .title = (shape), .moves = (text), .cue = (where),      \
    .why = N_ ("The moves flip top edges and keep the first two layers. The corners " \
               "come later.")                                                         \
  }

const RubixCase rubix_edge_orientation_cases[] = {
  EDGES ("line", N_ ("Line"), "F R U R' U' F'",
         N_ ("Two opposite edges show {color} on top. Hold them left and right.")),
  EDGES ("angle", N_ ("Angle"), "F U R U' R' F'",
         N_ ("Two neighboring edges show {color} on top. Hold them at the back and the left.")),
  EDGES ("dot", N_ ("Dot"), "F R U R' U' F' f R U R' U' f'", N_ ("No edge shows {color} on top.")),
  { NULL },
};

#define CLL(id, twist, pattern, text)                                                           \
  {                                                                                             \
    .name = "cll-" id, .title = twist " " pattern, .moves = (text), .family = (twist),          \
    .cue = N_ ("Look only at the top corners: first where {color} shows, and then which other " \
               "stickers match."),                                                              \
    .why = N_ ("The moves twist and sort the four top corners at once.")                        \
  }

const RubixCase rubix_cll_cases[] = {
  CLL ("o-adjacent", "O", "Adjacent", "R' F R' F2 R U' R' F2 R2"),
  CLL ("o-diagonal", "O", "Diagonal", "F R U' R' U' R U R' F' R U R' U' R' F R F'"),
  CLL ("h-columns", "H", "Columns", "R2 U2 R U2 R2"),
  CLL ("h-rows", "H", "Rows", "F R U R' U' R U R' U' R U R' U' F'"),
  CLL ("h-column", "H", "Column", "F R2 U' R2 U' R2 U R2 F'"),
  CLL ("h-row", "H", "Row", "R U R' U R U R' F R' F' R"),
  CLL ("pi-right-bar", "Pi", "Right Bar", "F R U R' U' R U R' U' F'"),
  CLL ("pi-back-slash", "Pi", "Back Slash", "F R' F' R U2 R U' R' U R U2 R'"),
  CLL ("pi-x", "Pi", "X", "F R2 U' R2 U R2 U R2 F'"),
  CLL ("pi-forward-slash", "Pi", "Forward Slash", "R U2 R' U' R U R' U2 R' F R F'"),
  CLL ("pi-columns", "Pi", "Columns", "R' F R F' R U' R' U' R U' R'"),
  CLL ("pi-left-bar", "Pi", "Left Bar", "R' U' R' F R F' R U' R' U2 R"),
  CLL ("u-forward-slash", "U", "Forward Slash", "R' U R' F R F' R U2 R' U R"),
  CLL ("u-back-slash", "U", "Back Slash", "R2 D' R U2 R' D R U2 R"),
  CLL ("u-front-row", "U", "Front Row", "R2 F2 R U R' F R2 U2 R' U' R"),
  CLL ("u-rows", "U", "Rows", "F R U R' U2 F' R U' R' F"),
  CLL ("u-x", "U", "X", "F R' F' R U' R U' R' U2 R U' R'"),
  CLL ("u-back-row", "U", "Back Row", "F R U R' U' F'"),
  CLL ("t-left-bar", "T", "Left Bar", "R U R' U' R' F R F'"),
  CLL ("t-right-bar", "T", "Right Bar", "R' F' R U R U' R' F"),
  CLL ("t-rows", "T", "Rows", "R' U R' F U' R U F2 R2"),
  CLL ("t-front-row", "T", "Front Row", "R' U R U2 R2 F R F' R"),
  CLL ("t-back-row", "T", "Back Row", "R U R' U2 R U R' U R' F R F'"),
  CLL ("t-columns", "T", "Columns", "F U' R U2 R' U' F2 R U R'"),
  CLL ("sune-left-bar", "Sune", "Left Bar", "R U R' U R U2 R'"),
  CLL ("sune-x", "Sune", "X", "R' F2 R U2 R U' R' F"),
  CLL ("sune-forward-slash", "Sune", "Forward Slash", "F R' F' R U2 R U2 R'"),
  CLL ("sune-columns", "Sune", "Columns", "R U' R U' R' U R' U' F R' F'"),
  CLL ("sune-right-bar", "Sune", "Right Bar", "R' F R2 F' R U2 R' U' R2"),
  CLL ("sune-back-slash", "Sune", "Back Slash", "R U' R' F R' F' R"),
  CLL ("antisune-right-bar", "Antisune", "Right Bar", "R U2 R' U' R U' R'"),
  CLL ("antisune-columns", "Antisune", "Columns", "R2 F R U2 R U' R' U2 F' R"),
  CLL ("antisune-back-slash", "Antisune", "Back Slash", "F' R U R' U2 R' F2 R"),
  CLL ("antisune-x", "Antisune", "X", "R U2 R' U2 R' F R F'"),
  CLL ("antisune-forward-slash", "Antisune", "Forward Slash", "R' F R F' R U R'"),
  CLL ("antisune-left-bar", "Antisune", "Left Bar", "R U2 R' F R' F' R U' R U' R'"),
  CLL ("l-mirror", "L", "Mirror", "F R U' R' U' R U R' F'"),
  CLL ("l-inverse", "L", "Inverse", "F R' F' R U R U' R'"),
  CLL ("l-pure", "L", "Pure", "R' U R' U2 R U' R' U R U' R2"),
  CLL ("l-front-commutator", "L", "Front Commutator", "R' U' R U2 R' F R' F' R U' R"),
  CLL ("l-diagonal", "L", "Diagonal", "R U2 R2 F R F' R U2 R'"),
  CLL ("l-back-commutator", "L", "Back Commutator", "R' U2 R' D' R U2 R' D R2"),
  { NULL },
};
