#include "solve/table/table.h"

static gboolean
applies_to (const RubixPuzzle *puzzle)
{
  return FALSE;
}

const RubixMethod rubix_table_method = { .applies_to = applies_to };
