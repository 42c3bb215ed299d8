#pragma once

/* What a link to Twizzle, alg.cubing.net or CubeDB holds: an algorithm, and the state that it is
 * for. */

#include "notation/algorithm.h"
#include "notation/reading.h"

typedef struct {
  char *puzzle; /* NULL if it names none */
  char *setup;
  char *moves;
  gboolean ends_at_setup; /* the setup is where the moves lead, not where they start */
} RubixLink;

gboolean rubix_text_is_link (const char *text);

/* Text that is not a link becomes the moves of one with nothing else. */
gboolean rubix_link_read (RubixLink *self, const char *text, GError **error);
void rubix_link_clear (RubixLink *self);

/* A link to Twizzle, with the brackets and comments in spellings that it reads. */
char *rubix_link_write (const RubixLink *self, const RubixPuzzle *puzzle, GError **error);

/* The moves from a solved puzzle to where the link's moves start, and those moves. */
gboolean rubix_link_expand (const RubixLink *self, const RubixPuzzle *puzzle, RubixReading *reading,
                            RubixAlgorithm **lead, RubixAlgorithm **moves, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixLink, rubix_link_clear)
