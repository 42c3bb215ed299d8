#pragma once

/* A descent tries every solution of one length that starts with some given turns. */

#include "solve/cube/quest.h"
#include "solve/optimal/sieves.h"

#define RUBIX_N_OPENERS 3

struct RubixDescent {
  const RubixSieves *sieves;
  RubixQuest *quest;
  guint length; /* more than the number of openers */
  RubixSymmetries symmetries;
  guint8 openers[RUBIX_N_OPENERS];
};

#ifdef RUBIX_FLAVOR
void RUBIX_FLAVORED (rubix_descent_run) (const RubixDescent *descent);
#endif
