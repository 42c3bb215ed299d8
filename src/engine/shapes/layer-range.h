#pragma once

/* The layer numbers before a move's name, as in 2R and 2-3Rw. Every shape reads and writes them
 * alike. */

#include "engine/move.h"

/* As written: "2-3Rw" has two numbers, 2 and 3. */
typedef struct {
  guint n_numbers;
  guint32 from, to;
} RubixLayerRange;

RubixLayerRange rubix_layer_range_read (const char **cursor);

/* Gives @move these layers, counted from the near or the @far end of its axis, and one unit
 * clockwise as seen from there. With a @wide name, a single number means all the layers down to
 * that one. */
gboolean rubix_layer_range_select (RubixLayerRange self, gboolean wide, gboolean far,
                                   guint n_layers, RubixMove *move, GError **error);

/* Appends the numbers for @move's layers. If there are several, the name that follows must be a
 * wide one. */
void rubix_layer_range_write (RubixMove move, gboolean far, guint n_layers, GString *text);
