#include "solve/method.h"
static gboolean
applies_to (const RubixPuzzle *puzzle)
{
  return FALSE;
}
const RubixMethod rubix_big_cube_beginner = { applies_to },
                  rubix_odd_cube_beginner = { applies_to };
