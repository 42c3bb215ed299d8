#pragma once

/* A descent tries every solution of one length that starts with some given turns. */

#include "solve/cube/quest.h"
#include "solve/optimal/sieves.h"

#define RUBIX_N_OPENERS 3

typedef struct {
  const RubixSieves *sieves;
  RubixQuest *quest;
  guint length; /* more than the number of openers */
  RubixSymmetries symmetries;
  guint8 openers[RUBIX_N_OPENERS];
} RubixDescent;

typedef void RubixDescentFunc (const RubixDescent *descent);
RubixDescentFunc RUBIX_CPU_ALL_VARIANTS (rubix_descent_run);
