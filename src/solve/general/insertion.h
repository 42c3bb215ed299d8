#pragma once

/* Solves one small part by inserting macros anywhere in a solution of what came before it. */

#include "solve/general/library.h"

typedef struct {

  guint window; /* macros go among this many moves at the end */
  guint width;  /* of the beam */
  guint bound;  /* give up unless the result is shorter than this */
} RubixEffort;

/* @labels is what @skeleton leaves of @part. The macros of @library must be able to sort that: it
 * has every 3-cycle, or every effect that there is. Fails if canceled or past the bound. */
gboolean rubix_insert_macros (RubixSkeleton *skeleton, const RubixPart *part, const guint8 *labels,
                              const RubixLibrary *library, const RubixEffort *effort,
                              GCancellable *cancellable);
