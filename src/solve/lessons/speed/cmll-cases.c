#include "solve/lessons/speed/cases.h"

#include <glib/gi18n.h>

/* The family says how the corners are twisted, and the rest of the name which stickers match. */
#define CMLL(id, twist, pattern, text)                                                          \
  {                                                                                             \
    .name = "cmll-" id, .title = twist " " pattern, .algorithm = "CMLL " twist " " pattern,     \
    .moves = (text), .family = (twist),                                                         \
    .cue = N_ ("Look only at the top corners: first where {color} shows, and then which other " \
               "stickers match."),                                                              \
    .why = N_ ("The moves twist and sort the four corners at once. They keep both blocks, and " \
               "are free to mix the other edges.")                                              \
  }

const RubixCase rubix_cmll_cases[] = {
  CMLL ("o-adjacent", "O", "Adjacent", "R U R' F' R U R' U' R' F R2 U' R'"),
  CMLL ("o-diagonal", "O", "Diagonal", "F R U' R' U' R U R' F' R U R' U' R' F R F'"),
  CMLL ("h-columns", "H", "Columns", "R U R' U R U' R' U R U2 R'"),
  CMLL ("h-rows", "H", "Rows", "F R U R' U' R U R' U' R U R' U' F'"),
  CMLL ("h-column", "H", "Column", "R U2 R2 F R F' U2 R' F R F'"),
  CMLL ("h-row", "H", "Row", "r U' r2 D' r U' r' D r2 U r'"),
  CMLL ("pi-right-bar", "Pi", "Right Bar", "F R U R' U' R U R' U' F'"),
  CMLL ("pi-back-slash", "Pi", "Back Slash", "F R' F' R U2 R U' R' U R U2 R'"),
  CMLL ("pi-x", "Pi", "X", "R' F R U F U' R U R' U' F'"),
  CMLL ("pi-forward-slash", "Pi", "Forward Slash", "R U2 R' U' R U R' U2 R' F R F'"),
  CMLL ("pi-columns", "Pi", "Columns", "r U' r2 D' r U r' D r2 U r'"),
  CMLL ("pi-left-bar", "Pi", "Left Bar", "R' U' R' F R F' R U' R' U2 R"),
  CMLL ("u-forward-slash", "U", "Forward Slash", "R2 D R' U2 R D' R' U2 R'"),
  CMLL ("u-back-slash", "U", "Back Slash", "R2 D' R U2 R' D R U2 R"),
  CMLL ("u-front-row", "U", "Front Row", "R2 F U' F U F2 R2 U' R' F R"),
  CMLL ("u-rows", "U", "Rows", "F R2 D R' U R D' R2 U' F'"),
  CMLL ("u-x", "U", "X", "r U' r' U r' D' r U' r' D r"),
  CMLL ("u-back-row", "U", "Back Row", "F R U R' U' F'"),
  CMLL ("t-left-bar", "T", "Left Bar", "R U R' U' R' F R F'"),
  CMLL ("t-right-bar", "T", "Right Bar", "L' U' L U L F' L' F"),
  CMLL ("t-rows", "T", "Rows", "F R' F R2 U' R' U' R U R' F2"),
  CMLL ("t-front-row", "T", "Front Row", "r' U r U2 R2 F R F' R"),
  CMLL ("t-back-row", "T", "Back Row", "r' D' r U r' D r U' r U r'"),
  CMLL ("t-columns", "T", "Columns", "r2 D' r U r' D r2 U' r' U' r"),
  CMLL ("sune-left-bar", "Sune", "Left Bar", "R U R' U R U2 R'"),
  CMLL ("sune-x", "Sune", "X", "L' U2 L U2 L F' L' F"),
  CMLL ("sune-forward-slash", "Sune", "Forward Slash", "F R' F' R U2 R U2 R'"),
  CMLL ("sune-columns", "Sune", "Columns", "R U R' U' R' F R F' R U R' U R U2 R'"),
  CMLL ("sune-right-bar", "Sune", "Right Bar", "R U R' U R' F R F' R U2 R'"),
  CMLL ("sune-back-slash", "Sune", "Back Slash", "R U' L' U R' U' L"),
  CMLL ("antisune-right-bar", "Antisune", "Right Bar", "R U2 R' U' R U' R'"),
  CMLL ("antisune-columns", "Antisune", "Columns", "R2 D R' U R D' R' U R' U' R U' R'"),
  CMLL ("antisune-back-slash", "Antisune", "Back Slash", "F' L F L' U2 L' U2 L"),
  CMLL ("antisune-x", "Antisune", "X", "R U2 R' U2 R' F R F'"),
  CMLL ("antisune-forward-slash", "Antisune", "Forward Slash", "L' U R U' L U R'"),
  CMLL ("antisune-left-bar", "Antisune", "Left Bar", "R U2 R' F R' F' R U' R U' R'"),
  CMLL ("l-mirror", "L", "Mirror", "F R U' R' U' R U R' F'"),
  CMLL ("l-inverse", "L", "Inverse", "F R' F' R U R U' R'"),
  CMLL ("l-pure", "L", "Pure", "R U R' U R U' R' U R U' R' U R U2 R'"),
  CMLL ("l-front-commutator", "L", "Front Commutator", "R U2 R D R' U2 R D' R2"),
  CMLL ("l-diagonal", "L", "Diagonal", "R U2 R2 F R F' R U2 R'"),
  CMLL ("l-back-commutator", "L", "Back Commutator", "R' U2 R' D' R U2 R' D R2"),
  { NULL },
};
