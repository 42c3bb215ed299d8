#pragma once

/* Finds labels: words that describe moves, such as "OLL" or "T perm". They often look like moves
 * themselves, and one that could be read either way gets a note. */

#include "notation/parser/dialect.h"

typedef struct RubixLabelFinder RubixLabelFinder;

/* Borrows its arguments. The caller may overwrite the labels in @text as they are found. */
RubixLabelFinder *rubix_label_finder_new (const char *text, RubixFamily family,
                                          RubixDialect *dialect, RubixReading *reading);
void rubix_label_finder_free (RubixLabelFinder *self);

/* Each of these steps past its label, if there is one at *@cursor. */

/* At the start of a line: "Solution:", "T perm", "Ub", "E1". Sets @is_scramble if it says so. */
gboolean rubix_label_finder_skip_at_line (RubixLabelFinder *self, const char **cursor,
                                          gboolean *is_scramble);

/* At the start of a word: "OLL 27", "2nd pair:", or a trigger's name next to the moves it stands
 * for. */
gboolean rubix_label_finder_skip_at_word (RubixLabelFinder *self, const char **cursor);

/* At an opening bracket: "(F2L 2)", "(white cross)". */
gboolean rubix_label_finder_skip_at_bracket (RubixLabelFinder *self, const char **cursor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixLabelFinder, rubix_label_finder_free)
