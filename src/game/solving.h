#pragma once

/* Running a solver or the competition scrambler as the game's task. Any change of state cancels the
 * task, so a result always belongs to the present state. */

#include "game/mode.h"
#include "solve/method.h"
#include "solve/scramble/scramble.h"

/* Takes over @solution. That is NULL if the search failed, and the user has then been told why. */
typedef void RubixSolvedFunc (RubixMode *mode, RubixSolution *solution);

/* Refuses a puzzle that is solved already. */
gboolean rubix_check_unsolved (const RubixState *state, GError **error);

/* Starts on the document's state. Lessons begin on @first_color, as in a request. With a
 * @time_ms it first builds any tables that shorten the solution. With 0 it leaves those to the
 * table builder, and the default method takes the time that the preferences give it. */
gboolean rubix_start_solving (RubixMode *mode, const char *method, guint first_color, guint time_ms,
                              RubixSolvedFunc *func, GError **error);

/* The same for any @state of the game's puzzle that is not solved. */
void rubix_start_solving_state (RubixMode *mode, const RubixMethod *method, const RubixState *state,
                                guint first_color, RubixSolvedFunc *func);

/* Borrows @scrambles, which are RubixAlgorithms. It is not called if making them failed. */
typedef void RubixScrambledFunc (RubixMode *mode, GPtrArray *scrambles);

/* Has @make give @count scrambles of the document's puzzle. */
void rubix_start_scrambling (RubixMode *mode, RubixScrambleFunc *make, guint count,
                             RubixScrambledFunc *func);
