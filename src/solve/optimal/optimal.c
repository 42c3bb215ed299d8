#include "solve/optimal/optimal.h"

static gboolean
applies_to (const RubixPuzzle *puzzle)
{
  return FALSE;
}

const RubixMethod rubix_optimal_method = { .applies_to = applies_to };
