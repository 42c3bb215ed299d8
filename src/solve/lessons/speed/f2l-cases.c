#include "solve/lessons/speed/cases.h"

#include <glib/gi18n.h>

#define BASIC                                                                  \
  .family = N_ ("Basic inserts"),                                              \
  .cue = N_ ("Both pieces are on top, joined as a pair or one turn from it."), \
  .why = N_ ("The slot opens toward the top layer, takes the pair in, and closes again.")

#define SIDEWAYS                                                                               \
  .family = N_ ("Corner facing sideways"),                                                     \
  .cue = N_ ("Both pieces are on top, and the corner shows {bottom} to the side."),            \
  .why = N_ ("One piece hides below while the top layer carries the other to a better place. " \
             "That leaves a basic insert.")

#define UPWARD                                                                                  \
  .family = N_ ("Corner facing up"),                                                            \
  .cue = N_ ("Both pieces are on top, and the corner shows {bottom} on top."),                  \
  .why = N_ ("The first turns tip the corner onto its side, so that it can join its edge. That" \
             " leaves a basic insert.")

#define CORNER_IN                                                   \
  .family = N_ ("Corner in the slot"),                              \
  .cue = N_ ("The corner is in the slot, and the edge is on top."), \
  .why = N_ ("The corner comes out to meet its edge, and they go back in together.")

#define EDGE_IN                                                     \
  .family = N_ ("Edge in the slot"),                                \
  .cue = N_ ("The edge is in the slot, and the corner is on top."), \
  .why = N_ ("The edge comes out to meet its corner, and they go back in together.")

#define BOTH_IN                                                         \
  .family = N_ ("Both in the slot"),                                    \
  .cue = N_ ("Both pieces are in the slot, but turned the wrong way."), \
  .why = N_ ("They come out, join the right way round, and go back in.")

#define F2L(number, text, words)                                                                   \
  {                                                                                                \
    .name = "f2l-" #number, .title = "F2L " #number, .algorithm = "F2L " #number, .moves = (text), \
    words                                                                                          \
  }

const RubixCase rubix_f2l_cases[] = {
  F2L (1, "U R U' R'", BASIC),
  F2L (2, "U' F' U F", BASIC),
  F2L (3, "F' U' F", BASIC),
  F2L (4, "R U R'", BASIC),
  F2L (5, "U' R U R' U2 R U' R'", SIDEWAYS),
  F2L (6, "y' U R' U' R U2 R' U R y", SIDEWAYS),
  F2L (7, "U' R U2 R' U2 R U' R'", SIDEWAYS),
  F2L (8, "y' U R' U2 R U2 R' U R y", SIDEWAYS),
  F2L (9, "U' R U' R' U F' U' F", SIDEWAYS),
  F2L (10, "U' R U R' U R U R'", SIDEWAYS),
  F2L (11, "U' R U2 R' U F' U' F", SIDEWAYS),
  F2L (12, "R' U2 R2 U R2 U R", SIDEWAYS),
  F2L (13, "y' U R' U R U' R' U' R y", SIDEWAYS),
  F2L (14, "U' R U' R' U R U R'", SIDEWAYS),
  F2L (15, "M U r U' r' U' M'", SIDEWAYS),
  F2L (16, "R U' R' U2 F' U' F", SIDEWAYS),
  F2L (17, "R U2 R' U' R U R'", UPWARD),
  F2L (18, "y' R' U2 R U R' U' R y", UPWARD),
  F2L (19, "U R U2 R' U R U' R'", UPWARD),
  F2L (20, "y' U' R' U2 R U' R' U R y", UPWARD),
  F2L (21, "U2 R U R' U R U' R'", UPWARD),
  F2L (22, "y' U2 R' U' R U' R' U R y", UPWARD),
  F2L (23, "U2 R2 U2 R' U' R U' R2", UPWARD),
  F2L (24, "F U R U' R' F' R U' R'", UPWARD),
  F2L (25, "U' R' F R F' R U R'", CORNER_IN),
  F2L (26, "U R U' R' F R' F' R", CORNER_IN),
  F2L (27, "R U' R' U R U' R'", CORNER_IN),
  F2L (28, "y' R' U R U' R' U R y", CORNER_IN),
  F2L (29, "y' R' U' R U R' U' R y", CORNER_IN),
  F2L (30, "R U R' U' R U R'", CORNER_IN),
  F2L (31, "R U' R' U F' U F", EDGE_IN),
  F2L (32, "U R U' R' U R U' R' U R U' R'", EDGE_IN),
  F2L (33, "U' R U' R' U2 R U' R'", EDGE_IN),
  F2L (34, "U R U R' U2 R U R'", EDGE_IN),
  F2L (35, "U' R U R' U F' U' F", EDGE_IN),
  F2L (36, "U F' U' F U' R U R'", EDGE_IN),
  F2L (37, "R2 U2 F R2 F' U2 R' U R'", BOTH_IN),
  F2L (38, "R U' R' U' R U R' U2 R U' R'", BOTH_IN),
  F2L (39, "R U' R' U R U2 R' U R U' R'", BOTH_IN),
  F2L (40, "r U' r' U2 r U r' R U R'", BOTH_IN),
  F2L (41, "R U' R' r U' r' U2 r U r'", BOTH_IN),
  { NULL },
};
