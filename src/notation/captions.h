#pragma once

/* Tells the words that only describe moves from the moves, which they often resemble. A caption
 * that could be taken otherwise gets a note. */

#include "notation/dialect.h"

typedef struct RubixCaptions RubixCaptions;

/* Borrows its arguments. Captions that were found may be overwritten with spaces meanwhile. */
RubixCaptions *rubix_captions_new (const char *text, RubixFamily family, RubixDialect *dialect,
                                   RubixReading *reading);
void rubix_captions_free (RubixCaptions *self);

/* Each of these steps past its caption, if there is one at *@cursor. */

/* At the start of a line: "Solution:", "T perm", "Ub", "E1". Sets @is_scramble if it says so. */
gboolean rubix_captions_scan_label (RubixCaptions *self, const char **cursor,
                                    gboolean *is_scramble);

/* At the start of a word: "OLL 27", "2nd pair:", or a trigger's name beside its own moves. */
gboolean rubix_captions_scan_word (RubixCaptions *self, const char **cursor);

/* At an opening bracket: "(F2L 2)", "(white cross)". */
gboolean rubix_captions_scan_bracket (RubixCaptions *self, const char **cursor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixCaptions, rubix_captions_free)
