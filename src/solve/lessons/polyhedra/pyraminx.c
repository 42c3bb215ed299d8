#include "solve/method.h"
static gboolean
applies_to (const RubixPuzzle *puzzle)
{
  return FALSE;
}
const RubixMethod rubix_pyraminx_beginner = { applies_to }, rubix_skewb_beginner = { applies_to },
                  rubix_megaminx_beginner = { applies_to };
