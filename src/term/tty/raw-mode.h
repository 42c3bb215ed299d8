#pragma once

/* The terminal's modes and the process's signals, which are global by nature. */

#include <glib.h>

/* Unbuffered keys, the alternate screen, the mouse and marked pastes. Both may be repeated. */
void rubix_raw_mode_enter (void);
void rubix_raw_mode_leave (void);

/* Returns what to send, in order with the frames, to have keys reported in full with their releases
 * and the focus, or to end that. It is "" if nothing changes. Leaving raw mode ends it too. */
const char *rubix_raw_mode_switch_key_reports (gboolean wanted);

/* From now on a crash leaves raw mode, and other signals arrive as bytes on the returned pipe. */
int rubix_raw_mode_catch_signals (void);

/* Stops the foreground job until it is continued. */
void rubix_raw_mode_stop_process (void);

/* Dies of a signal that was caught, so that the parent learns the true cause. */
void rubix_raw_mode_die_of (int signal_number);
