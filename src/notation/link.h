#pragma once

/* Reads links to Twizzle, alg.cubing.net and CubeDB, and writes links to Twizzle. A link holds an
 * algorithm, and a setup that gives the state that it is for. */

#include "notation/algorithm.h"
#include "notation/reading.h"

typedef struct {
  char *puzzle; /* NULL if it names none */
  char *setup;
  char *moves;
  gboolean ends_at_setup; /* the setup is where the moves lead, not where they start */
} RubixLink;

gboolean rubix_text_is_link (const char *text);

/* Text that is not a link is stored as the moves, with no puzzle and an empty setup. */
gboolean rubix_link_read (RubixLink *self, const char *text, GError **error);
void rubix_link_clear (RubixLink *self);

/* A link to Twizzle, with the brackets and comments in spellings that it reads. */
char *rubix_link_write (const RubixLink *self, const RubixPuzzle *puzzle, GError **error);

/* @lead receives the moves from a solved puzzle to where the link's @moves start. */
gboolean rubix_link_expand (const RubixLink *self, const RubixPuzzle *puzzle, RubixReading *reading,
                            RubixAlgorithm **lead, RubixAlgorithm **moves, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixLink, rubix_link_clear)
