#include "solve/method.h"
static gboolean
applies_to (const RubixPuzzle *puzzle)
{
  return FALSE;
}
static const RubixMethod method = { applies_to };
const RubixMethodInfo rubix_cfop_info = { "cfop", "CFOP", "", .methods = { &method } },
                      rubix_roux_info = { "roux", "Roux", "", .methods = { &method } };
