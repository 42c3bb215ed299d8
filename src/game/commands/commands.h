#pragma once

/* All the commands, the modes' included, and how front ends run them. */

#include "game/game.h"

/* In the order of their sections. Ends with a NULL name. */
const RubixCommand *rubix_command_list (void);

/* The command that @line starts with, or NULL. @argument receives the rest of the line. */
const RubixCommand *rubix_command_find (const char *line, const char **argument);

/* For rubix_preferences_new(). */
RubixClassifyFunc rubix_command_classify;

gboolean rubix_command_is_available (const RubixCommand *self, RubixGame *game);

/* Does nothing if the command is not available. */
gboolean rubix_command_run (const RubixCommand *self, RubixGame *game, const char *argument,
                            GError **error);

/* Runs a command with its argument. Any other line is taken as moves or as a state. */
gboolean rubix_command_run_line (RubixGame *game, const char *line, GError **error);

/* What the command `review` does, for a form with two fields. With both empty it reviews the solve
 * on screen, and one alone is a link or a whole reconstruction. @method may be NULL. */
gboolean rubix_command_review (RubixGame *game, const char *scramble, const char *solution,
                               const char *method, GError **error);
