#include "solve/general/general.h"

static gboolean
applies_to (const RubixPuzzle *puzzle)
{
  return FALSE;
}

const RubixMethod rubix_general_method = { .applies_to = applies_to };
