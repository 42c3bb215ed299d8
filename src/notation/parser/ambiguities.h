#pragma once

/* Checks for text that could mean two things. Each returns FALSE if it refuses the text. */

#include "notation/parser/dialect.h"
#include "notation/parser/source.h"

/* Reads the amount at *@cursor, after the move or the bracket that starts at @start. Refuses one
 * whose digits could as well belong to the next move. @move is NULL for a bracket. */
gboolean rubix_ambiguities_read_amount (const RubixSource *source, const char **cursor,
                                        const char *start, const RubixMove *move, gint32 *value);

/* Steps past a move count, such as "(20f)", unless that could be a move. @n_moves is how many were
 * written before it on its line. */
gboolean rubix_ambiguities_skip_move_count (const RubixSource *source, const char **cursor,
                                            guint n_moves);

/* Refuses a word at @start whose letters only happen to be moves. */
gboolean rubix_ambiguities_check_word (const RubixSource *source, RubixDialect *dialect,
                                       const char *start);

/* Refuses a repeat in brackets of its own at @start, such as "(x3)". */
gboolean rubix_ambiguities_check_repeat (const RubixSource *source, const char *start);

/* Looks ahead over a line, or the inside of round brackets. @chained receives whether it is a
 * conjugate or a commutator without its square brackets. Refuses one that may or may not be. */
gboolean rubix_ambiguities_find_chain (const RubixSource *source, RubixDialect *dialect,
                                       const char *start, gboolean *chained);
