#include "game/patterns.h"

#include <glib/gi18n.h>

const RubixPattern rubix_patterns[] = {
  { N_ ("Checkerboard"), "R2 L2 U2 D2 F2 B2" },
  { N_ ("Six spots"), "U D' R L' F B' U D'" },
  { N_ ("Four spots"), "F2 B2 U D' R2 L2 U D'" },
  { N_ ("Cube in a cube"), "F L F U' R U F2 L2 U' L' B D' B' L2 U" },
  { N_ ("Three cubes"), "U' L' U' F' R2 B' R F U B2 U B' L U' F U R F'" },
  { N_ ("Superflip"), "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2" },
  { N_ ("Stripes"), "F U F R L2 B D' R D2 L D' B R2 L F U F" },
  { N_ ("Crosses"), "U F B' L2 U2 L2 F' B U2 L2 U" },
  { N_ ("Anaconda"), "L U B' U' R L' B R' F B' D R D' F'" },
  { NULL },
};
