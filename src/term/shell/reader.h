#pragma once

/* The shell's input: from a terminal with editing, history and completion, or from a pipe. */

#include "engine/puzzle.h"

typedef struct RubixReader RubixReader;

/* Whether both input and output are a terminal. */
gboolean rubix_reader_is_interactive (void);

RubixReader *rubix_reader_new (void);
void rubix_reader_free (RubixReader *self);

/* Like rubix_line_joiner_read(). Tab completes a line's first word from @words. */
gboolean rubix_reader_read (RubixReader *self, const char *prompt, const char *const *words,
                            const RubixPuzzle *puzzle, char **text, GError **error);

/* Whether a picture of this size can be drawn over itself. */
gboolean rubix_reader_can_redraw (const RubixReader *self, int width, int height);

/* Whether Ctrl+C has been pressed since the last line was read. */
gboolean rubix_reader_is_interrupted (void);

/* Returns FALSE at once if Ctrl+C is pressed. */
gboolean rubix_reader_wait (guint milliseconds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixReader, rubix_reader_free)
