#pragma once

/* Reads a terminal on a thread of its own, and notes when each byte arrived. A terminal's keys
 * carry no time, and the main loop may be busy with a frame or with the disk when one comes. */

#include "term/tty/decoder.h"

typedef struct RubixArrivals RubixArrivals;

RubixArrivals *rubix_arrivals_new (int terminal_fd);

/* Stops reading. What has not been passed on is dropped. */
void rubix_arrivals_free (RubixArrivals *self);

/* To be polled: it is readable when there is something to pass on, or the terminal is gone. */
int rubix_arrivals_get_fd (const RubixArrivals *self);

/* Feeds the oldest read to @decoder, if there is one. Returns FALSE once the terminal is gone. */
gboolean rubix_arrivals_pass_on (RubixArrivals *self, RubixDecoder *decoder);
