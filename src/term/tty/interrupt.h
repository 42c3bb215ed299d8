#pragma once

/* Lets Ctrl+C cancel some work, so that it can print what it has before the program ends. */

#include <gio/gio.h>

/* Call it before any other thread starts. The cancellable lasts as long as the process, and is NULL
 * if the process ignores Ctrl+C. */
GCancellable *rubix_interrupt_catch (void);

/* Ends the process as Ctrl+C would have, if that was pressed. */
void rubix_interrupt_deliver (GCancellable *cancellable);
