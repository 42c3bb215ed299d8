#include "solve/lessons/speed/cases.h"

#include <glib/gi18n.h>

#define EDGES                                                                          \
  .family = N_ ("Edges only"),                                                         \
  .cue = N_ ("All four sides have headlights: two corners that show the same color."), \
  .why = N_ ("The corners are right already, so the moves trade only edges.")

#define CORNERS                                                          \
  .family = N_ ("Corners only"),                                         \
  .cue = N_ ("The four top edges can match their centers all at once."), \
  .why = N_ ("The edges are right already, so the moves trade only corners.")

#define ADJACENT                                                                     \
  .family = N_ ("Adjacent swap"),                                                    \
  .cue = N_ ("Only one side has headlights: two corners that show the same color."), \
  .why = N_ ("The moves swap two neighboring corners, and sort the edges on the way.")

#define DIAGONAL                                                               \
  .family = N_ ("Diagonal swap"),                                              \
  .cue = N_ ("No side has headlights: two corners that show the same color."), \
  .why = N_ ("The moves swap two opposite corners, and sort the edges on the way.")

#define PLL(id, letter, text, words)                                                          \
  {                                                                                           \
    .name = "pll-" id, .title = letter " perm", .algorithm = letter " perm", .moves = (text), \
    words                                                                                     \
  }

const RubixCase rubix_pll_cases[] = {
  PLL ("aa", "Aa", "x R' U R' D2 R U' R' D2 R2 x'", CORNERS),
  PLL ("ab", "Ab", "x R2 D2 R U R' D2 R U' R x'", CORNERS),
  PLL ("e", "E", "x' R U' R' D R U R' D' R U R' D R U' R' D' x", CORNERS),
  PLL ("f", "F", "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R", ADJACENT),
  PLL ("ga", "Ga", "R2 U R' U R' U' R U' R2 U' D R' U R D'", ADJACENT),
  PLL ("gb", "Gb", "R' U' R U D' R2 U R' U R U' R U' R2 D", ADJACENT),
  PLL ("gc", "Gc", "R2 U' R U' R U R' U R2 U D' R U' R' D", ADJACENT),
  PLL ("gd", "Gd", "R U R' U' D R2 U' R U' R' U R' U R2 D'", ADJACENT),
  PLL ("h", "H", "M2 U M2 U2 M2 U M2", EDGES),
  PLL ("ja", "Ja", "R' U L' U2 R U' R' U2 R L", ADJACENT),
  PLL ("jb", "Jb", "R U R' F' R U R' U' R' F R2 U' R'", ADJACENT),
  PLL ("na", "Na", "R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'", DIAGONAL),
  PLL ("nb", "Nb", "R' U R U' R' F' U' F R U R' F R' F' R U' R", DIAGONAL),
  PLL ("ra", "Ra", "R U' R' U' R U R D R' U' R D' R' U2 R'", ADJACENT),
  PLL ("rb", "Rb", "R' U2 R U2 R' F R U R' U' R' F' R2", ADJACENT),
  PLL ("t", "T", "R U R' U' R' F R2 U' R' U' R U R' F'", ADJACENT),
  PLL ("ua", "Ua", "M2 U M U2 M' U M2", EDGES),
  PLL ("ub", "Ub", "M2 U' M U2 M' U' M2", EDGES),
  PLL ("v", "V", "R' U R' U' R D' R' D R' U D' R2 U' R2 D R2", DIAGONAL),
  PLL ("y", "Y", "F R U' R' U' R U R' F' R U R' U' R' F R F'", DIAGONAL),
  PLL ("z", "Z", "M' U M2 U M2 U M' U2 M2", EDGES),
  { NULL },
};
