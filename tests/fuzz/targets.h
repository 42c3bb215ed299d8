#pragma once

/* Each target gives any bytes to one parser, and asserts what must hold of whatever it accepts. */

#include <glib.h>

typedef struct {
  const char *name;                            /* and of its folder of cases */
  void (*run) (const char *bytes, gsize size); /* a zero follows the bytes */
} FuzzTarget;

/* Ends with a NULL name. */
extern const FuzzTarget fuzz_targets[];
