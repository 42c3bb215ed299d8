#pragma once

/* A part of a text, as the offsets of its first byte and of the byte after its last. */

#include <glib.h>

typedef struct {
  guint start, end;
} RubixSpan;
