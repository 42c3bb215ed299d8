#pragma once

/* The inner loops are compiled once for each kind of processor, and the best flavor that this one
 * can run is chosen at run time. All flavors compute exactly the same things. */

#include "solve/cube/cube.h"

typedef struct RubixSweep RubixSweep;
typedef struct RubixDescent RubixDescent;
typedef struct RubixFilter RubixFilter;

typedef struct {
  const char *name;
  void (*sweep) (const RubixSweep *sweep);
  void (*fill_phase2) (const RubixFilter *filter, guint8 *bytes, guint depth, guint first_turn);
  void (*descend) (const RubixDescent *descent);
} RubixFlavor;

/* Those that this processor can run, from the best to the portable one, and then NULL. */
const RubixFlavor *const *rubix_flavor_list (void);

/* In the files that are compiled for each flavor, gives a function that flavor's own name. */
#define RUBIX_FLAVORED(name) G_PASTE (name, G_PASTE (_, RUBIX_FLAVOR))
