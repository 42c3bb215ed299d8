#pragma once

/* The terminal's modes and the process's signals, which are global by nature. */

/* Unbuffered keys, the alternate screen, the mouse and marked pastes. Both may be repeated. */
void rubix_raw_mode_enter (void);
void rubix_raw_mode_leave (void);

/* From now on a crash leaves raw mode, and other signals arrive as bytes on the returned pipe. */
int rubix_raw_mode_catch_signals (void);

/* Stops the foreground job until it is continued. */
void rubix_raw_mode_stop_process (void);

/* Dies of a signal that was caught, so that the parent learns the true cause. */
void rubix_raw_mode_die_of (int signal_number);
