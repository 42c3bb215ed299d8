#pragma once

/* The arguments that the window and the terminal view both take: [PUZZLE | X Y Z | FILE] [--new]
 * [--scramble]. */

#include "game/game.h"

typedef struct {
  char *puzzle; /* at most one of these two is set */
  char *path;
  gboolean fresh;
  gboolean scramble;
  gboolean version;
} RubixLaunch;

void rubix_launch_clear (RubixLaunch *self);

/* Adds --new, --scramble and --version, which parsing stores in @self. */
void rubix_launch_add_options (RubixLaunch *self, GOptionContext *context);

/* Parses options into @arguments, which starts with the program's name, and removes them.
 * Only a hyphen or two before a letter make an option: a size may be negative, and a Megaminx
 * scramble may start with "--". */
gboolean rubix_launch_parse_options (GOptionContext *context, GStrv *arguments, GError **error);

/* Reads what remains after the options. A relative path is taken from @folder, if given. */
gboolean rubix_launch_read (RubixLaunch *self, const char *const *words, const char *folder,
                            GError **error);

/* Whether a lone argument means a file, and not a puzzle. */
gboolean rubix_launch_names_file (const char *word, const char *folder);

/* Tries the puzzle or file, so that it can be refused before anything is on screen. */
gboolean rubix_launch_check (const RubixLaunch *self, GError **error);

/* With neither a puzzle nor a file, keeps the open puzzle or opens the default one. */
gboolean rubix_launch_apply (const RubixLaunch *self, RubixGame *game, GError **error);

/* 2 for bad usage, and 1 for anything else. */
int rubix_launch_get_exit_status (const GError *error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixLaunch, rubix_launch_clear)
