#include "solve/reduction/reduction.h"

static gboolean
applies_to (const RubixPuzzle *puzzle)
{
  return FALSE;
}

const RubixMethod rubix_reduction_method = { .applies_to = applies_to };
