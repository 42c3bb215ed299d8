#include "solve/lessons/speed/cases.h"

#include <glib/gi18n.h>

#define OLL(number, text, shape)                                                                   \
  {                                                                                                \
    .name = "oll-" #number, .title = "OLL " #number, .algorithm = "OLL " #number, .moves = (text), \
    .family = (shape),                                                                             \
    .cue = N_ ("Look at the shape that {color} makes on top, and at where else it shows."),        \
    .why = N_ ("The moves take pairs out and put them back another way, which turns the top "      \
               "pieces over and keeps the first two layers.")                                      \
  }

const RubixCase rubix_oll_cases[] = {
  OLL (1, "R U2 R2 F R F' U2 R' F R F'", N_ ("Dot")),
  OLL (2, "F R U R' U' F' f R U R' U' f'", N_ ("Dot")),
  OLL (3, "f R U R' U' f' U' F R U R' U' F'", N_ ("Dot")),
  OLL (4, "f R U R' U' f' U F R U R' U' F'", N_ ("Dot")),
  OLL (5, "r' U2 R U R' U r", N_ ("Square")),
  OLL (6, "r U2 R' U' R U' r'", N_ ("Square")),
  OLL (7, "r U R' U R U2 r'", N_ ("Small lightning bolt")),
  OLL (8, "r' U' R U' R' U2 r", N_ ("Small lightning bolt")),
  OLL (9, "R U R' U' R' F R2 U R' U' F'", N_ ("Fish")),
  OLL (10, "R U R' U R' F R F' R U2 R'", N_ ("Fish")),
  OLL (11, "r U R' U R' F R F' R U2 r'", N_ ("Small lightning bolt")),
  OLL (12, "F R U R' U' F' U F R U R' U' F'", N_ ("Small lightning bolt")),
  OLL (13, "F U R U' R2 F' R U R U' R'", N_ ("Knight move")),
  OLL (14, "R' F R U R' F' R F U' F'", N_ ("Knight move")),
  OLL (15, "r' U' r R' U' R U r' U r", N_ ("Knight move")),
  OLL (16, "r U r' R U R' U' r U' r'", N_ ("Knight move")),
  OLL (17, "R U R' U R' F R F' U2 R' F R F'", N_ ("Dot")),
  OLL (18, "r U R' U R U2 r2 U' R U' R' U2 r", N_ ("Dot")),
  OLL (19, "M U R U R' U' M' R' F R F'", N_ ("Dot")),
  OLL (20, "r U R' U' M2 U R U' R' U' M'", N_ ("Dot")),
  OLL (21, "R U2 R' U' R U R' U' R U' R'", N_ ("Cross")),
  OLL (22, "R U2 R2 U' R2 U' R2 U2 R", N_ ("Cross")),
  OLL (23, "R2 D R' U2 R D' R' U2 R'", N_ ("Cross")),
  OLL (24, "r U R' U' r' F R F'", N_ ("Cross")),
  OLL (25, "F' r U R' U' r' F R", N_ ("Cross")),
  OLL (26, "R U2 R' U' R U' R'", N_ ("Cross")),
  OLL (27, "R U R' U R U2 R'", N_ ("Cross")),
  OLL (28, "r U R' U' M U R U' R'", N_ ("All corners up")),
  OLL (29, "R U R' U' R U' R' F' U' F R U R'", N_ ("Awkward shape")),
  OLL (30, "F U R U2 R' U' R U2 R' U' F'", N_ ("Awkward shape")),
  OLL (31, "R' U' F U R U' R' F' R", N_ ("P shape")),
  OLL (32, "S R U R' U' R' F R f'", N_ ("P shape")),
  OLL (33, "R U R' U' R' F R F'", N_ ("T shape")),
  OLL (34, "R U R2 U' R' F R U R U' F'", N_ ("C shape")),
  OLL (35, "R U2 R2 F R F' R U2 R'", N_ ("Fish")),
  OLL (36, "L' U' L U' L' U L U L F' L' F", N_ ("W shape")),
  OLL (37, "F R U' R' U' R U R' F'", N_ ("Fish")),
  OLL (38, "R U R' U R U' R' U' R' F R F'", N_ ("W shape")),
  OLL (39, "L F' L' U' L U F U' L'", N_ ("Big lightning bolt")),
  OLL (40, "R' F R U R' U' F' U R", N_ ("Big lightning bolt")),
  OLL (41, "R U R' U R U2 R' F R U R' U' F'", N_ ("Awkward shape")),
  OLL (42, "R' U' R U' R' U2 R F R U R' U' F'", N_ ("Awkward shape")),
  OLL (43, "R' U' F' U F R", N_ ("P shape")),
  OLL (44, "F U R U' R' F'", N_ ("P shape")),
  OLL (45, "F R U R' U' F'", N_ ("T shape")),
  OLL (46, "R' U' R' F R F' U R", N_ ("C shape")),
  OLL (47, "F' L' U' L U L' U' L U F", N_ ("Small L shape")),
  OLL (48, "F R U R' U' R U R' U' F'", N_ ("Small L shape")),
  OLL (49, "r U' r2 U r2 U r2 U' r", N_ ("Small L shape")),
  OLL (50, "r' U r2 U' r2 U' r2 U r'", N_ ("Small L shape")),
  OLL (51, "F U R U' R' U R U' R' F'", N_ ("Line")),
  OLL (52, "R U R' U R U' B U' B' R'", N_ ("Line")),
  OLL (53, "r' U' R U' R' U R U' R' U2 r", N_ ("Small L shape")),
  OLL (54, "r U R' U R U' R' U R U2 r'", N_ ("Small L shape")),
  OLL (55, "R U2 R2 U' R U' R' U2 F R F'", N_ ("Line")),
  OLL (56, "r U r' U R U' R' U R U' R' r U' r'", N_ ("Line")),
  OLL (57, "R U R' U' M' U R U' r'", N_ ("All corners up")),
  { NULL },
};
