#pragma once

/* The numbers before a move's name, which every shape reads and writes alike. */

#include "engine/move.h"

/* As written: "2-3Rw" has two numbers, 2 and 3. */
typedef struct {
  guint n_numbers;
  guint32 from, to;
} RubixLayerRange;

RubixLayerRange rubix_layer_range_read (const char **cursor);

/* Gives @move these layers, counted from the near or the @far end of its axis, and one unit
 * clockwise as seen from there. A @wide name takes in the layers outside a single number. */
gboolean rubix_layer_range_select (RubixLayerRange self, gboolean wide, gboolean far,
                                   guint n_layers, RubixMove *move, GError **error);

/* Appends the numbers for @move's layers. A name for several must be a wide one. */
void rubix_layer_range_write (RubixMove move, gboolean far, guint n_layers, GString *text);
