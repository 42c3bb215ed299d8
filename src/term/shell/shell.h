#pragma once

/* The shell: a game that is played line by line. */

#include "notation/reading.h"
#include "term/draw/colors.h"

/* Runs the line-by-line shell until it is left. With no puzzle, it starts with a menu. */
gboolean rubix_shell_run (const char *puzzle, RubixAmbiguitySet dialects, RubixColorDepth depth,
                          GError **error);
