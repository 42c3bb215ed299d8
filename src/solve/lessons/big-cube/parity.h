#pragma once

/* Parity: the cases of a big cube that a 3×3×3 never shows. */

#include "solve/lessons/stage.h"

/* Masks: every center has its color, and every edge is of one piece. */
#define RUBIX_CENTERS_BUILT "U R F D L B"
#define RUBIX_EDGES_PAIRED_BUT_UF                                                        \
  "UR=UR RU=RU UB=UB BU=BU UL=UL LU=LU FR=FR RF=RF FL=FL LF=LF BR=BR RB=RB BL=BL LB=LB " \
  "DF=DF FD=FD DR=DR RD=RD DB=DB BD=BD DL=DL LD=LD"
#define RUBIX_EDGES_PAIRED "UF=UF FU=FU " RUBIX_EDGES_PAIRED_BUT_UF

/* For the 4×4×4. Before either case, the centers are built, the edges are paired, and all but the
 * top layer is solved. The moves change only the edges that they are for, so each also takes its
 * plainest state to the solved cube.
 *
 *   parity-oll  flips the edge UF. Its job is done with "UF=U UR=U UB=U UL=U"
 *   parity-pll  swaps the edges UF and UB, when the top has one color. Its job is the solved cube
 */
extern const RubixCase rubix_parity_cases[];

/* For the 5×5×5. Before parity-edge, RUBIX_CENTERS_BUILT and RUBIX_EDGES_PAIRED_BUT_UF match, and
 * afterward RUBIX_EDGES_PAIRED. Its moves flip the two wings of UF, and change nothing else. */
extern const RubixCase rubix_edge_parity_cases[];

/* Flips the two wings at @depth of the edge UF, and ends the step. */
void rubix_parity_flip_wings (RubixLesson *lesson, guint depth);
