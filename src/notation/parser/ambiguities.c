#include "notation/parser/ambiguities.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "notation/algorithm.h"
#include "notation/parser/lex.h"

/* With fewer layers than this, nobody writes a layer's number, so digits are always counts. */
#define MIN_NUMBERED_LAYERS 4

/* No commutator that people write without its brackets is longer. */
#define MAX_BARE_CHAIN_BYTES 400

#define MIN_WORD_LETTERS 3

static gboolean
read_name (const RubixPuzzle *puzzle, const char **cursor, RubixMove *move)
{
  return rubix_puzzle_read_move (puzzle, cursor, move, NULL);
}

/* Whether a move that someone might mean starts at @digits: one that its number makes different
 * from the move at @letters. Returns where it ends. */
static const char *
find_numbered_move (const RubixPuzzle *puzzle, const char *digits, const char *letters)
{
  RubixMove numbered, plain;

  if (*digits == '0' || !read_name (puzzle, &digits, &numbered))
    return NULL;
  if (!read_name (puzzle, &letters, &plain))
    return digits;
  if (rubix_puzzle_get_axis (puzzle, numbered.axis)->n_layers < MIN_NUMBERED_LAYERS ||
      rubix_move_same_layers (numbered, plain) || rubix_puzzle_is_rotation (puzzle, numbered))
    return NULL;
  return digits;
}

/* Tries giving the digits from some point on to the next move, in place of the count. */
static gboolean
check_shared_digits (const RubixSource *source, const char **cursor, const char *start,
                     const RubixMove *move, RubixAmount *amount)
{
  const RubixPuzzle *puzzle = source->puzzle;
  const char *letters = *cursor;

  /* No layer's number is longer than three digits. */
  for (const char *split = letters - 1; split >= amount->digits && split >= letters - 3; split--) {
    const char *end = find_numbered_move (puzzle, split, letters);
    g_autofree char *digits = g_strndup (amount->digits, (gsize) MIN (split - amount->digits, 9));
    const gint64 count = (split > amount->digits ? g_ascii_strtoll (digits, NULL, 10) : 1) *
                         (amount->value < 0 ? -1 : 1);
    g_autofree char *with_count = NULL;
    g_autofree char *without_count = NULL;

    if (end == NULL || (move != NULL && !rubix_puzzle_is_legal (puzzle, rubix_puzzle_with_amount (
                                                                            puzzle, *move, count))))
      continue;
    /* As in "R2-3Uw", the count cannot be meant if what follows it is no move. */
    if (!g_ascii_isalpha (*letters)) {
      *cursor = split;
      amount->value = count;
      return TRUE;
    }
    with_count = rubix_text_excerpt (start, letters - start);
    without_count = rubix_text_excerpt (start, split - start);
    return rubix_source_refuse (source, RUBIX_ERROR_NOTATION, start, end,
                                _ ("this could be “%s %.*s” or “%s %.*s”; add a space"), with_count,
                                (int) (end - letters), letters, without_count, (int) (end - split),
                                split);
  }
  return TRUE;
}

/* People write "x3" for three times. As rotations they write only x and x2, and even x2 needs a
 * space after a bracket. */
static gboolean
check_times_sign (const RubixSource *source, const char *cursor, gboolean after_bracket)
{
  const char *start = rubix_lex_past_blanks (cursor);
  const char *end = start + 1;
  guint count;

  if (*start != 'x' && *start != 'X')
    return TRUE;
  end += *end == ' ';
  if (!g_ascii_isdigit (*end))
    return TRUE;
  count = rubix_text_read_number (&end);
  if (start[1] == ' ' && (g_ascii_isalpha (*end) || *end == '-'))
    return TRUE;
  if ((count <= 2 && start[1] != ' ' && (start > cursor || !after_bracket)) ||
      rubix_lex_prime (&end) || (!after_bracket && g_ascii_isalpha (*end)))
    return TRUE;
  if (start > cursor || !after_bracket)
    return rubix_source_refuse (source, RUBIX_ERROR_NOTATION, start, end,
                                _ ("this could be a repeat or a rotation; write (…)*%u to repeat, "
                                   "or x, x2 or x' to rotate"),
                                count);
  return rubix_source_refuse (
      source, RUBIX_ERROR_NOTATION, start, end,
      _ ("this could be a repeat or a rotation; write *%u to repeat, or add a space to rotate"),
      count);
}

gboolean
rubix_ambiguities_read_amount (const RubixSource *source, const char **cursor, const char *start,
                               const RubixMove *move, gint32 *value)
{
  RubixAmount amount = rubix_lex_amount (cursor, move == NULL);

  if (!check_times_sign (source, *cursor, move == NULL))
    return FALSE;
  /* In Singmaster's notation, which pattern collections still use, Rs is R with L'. */
  if (move != NULL && *cursor == start + 1 && g_ascii_isupper (*start) && **cursor == 's')
    return rubix_source_refuse (
        source, RUBIX_ERROR_NOTATION, start, start + 2,
        _ ("this could be “%c s”, or a turn of two opposite faces such as “R L'”; write it out"),
        *start);
  if (amount.digits != NULL && (g_ascii_isalpha (**cursor) || **cursor == '-') &&
      !check_shared_digits (source, cursor, start, move, &amount))
    return FALSE;
  if (ABS (amount.value) > RUBIX_MAX_MOVES)
    return rubix_source_refuse (source, RUBIX_ERROR_LIMIT, start, *cursor,
                                _ ("this goes past the limit of 10,000,000 moves"));
  *value = (gint32) amount.value;
  return TRUE;
}

gboolean
rubix_ambiguities_skip_move_count (const RubixSource *source, const char **cursor, guint n_moves)
{
  const char *end = *cursor, *name = *cursor + 1;
  RubixMove move;
  guint number = 0;

  if (!rubix_lex_move_count (&end, &number))
    return TRUE;
  if (rubix_puzzle_count_most_layers (source->puzzle) >= MIN_NUMBERED_LAYERS &&
      read_name (source->puzzle, &name, &move) && name + 1 == end)
    return number != n_moves ||
           rubix_source_refuse (source, RUBIX_ERROR_NOTATION, *cursor, end,
                                _ ("this could be a move or the length of the algorithm; remove "
                                   "the brackets, or all of it"));
  *cursor = end;
  return TRUE;
}

gboolean
rubix_ambiguities_check_word (const RubixSource *source, RubixDialect *dialect, const char *start)
{
  const char *end = start + 1, *name = start;
  const char *before;
  RubixMove move;

  if (!g_ascii_isalpha (*start) || !g_ascii_islower (*end))
    return TRUE;
  before = start > source->text ? g_utf8_prev_char (start) : " ";
  if (g_ascii_isalnum (*before))
    return TRUE;
  while (g_ascii_islower (*end))
    end++;
  if (end - start < MIN_WORD_LETTERS || g_ascii_isalnum (*end) || rubix_lex_prime (&before) ||
      rubix_lex_prime (&end))
    return TRUE;
  if (rubix_dialect_read_move (dialect, &name, &move, NULL) && name + (*name == 'i') >= end)
    return TRUE;
  return rubix_source_refuse (
      source, RUBIX_ERROR_NOTATION, start, end,
      _ ("this is a word, not a move; put spaces between moves, and // before a comment"));
}

gboolean
rubix_ambiguities_check_repeat (const RubixSource *source, const char *start)
{
  const char *end = start;
  guint count = 0;

  if (!rubix_lex_bracketed_repeat (&end, &count) ||
      (count <= 2 && g_ascii_tolower (start[1]) == 'x' && g_ascii_isdigit (start[2])))
    return TRUE;
  return rubix_source_refuse (source, RUBIX_ERROR_NOTATION, start, end,
                              _ ("this could be a repeat or a rotation; write (…)*%u to repeat, "
                                 "or x, x2 or x' to rotate"),
                              count);
}

/* The colons and commas of a line or a bracket that are outside any further brackets. */
typedef struct {
  const char *start, *end;
  const char *colon, *comma; /* the first of each, or NULL */
  guint n_commas;
  gboolean has_brackets;
} Operators;

static Operators
find_operators (const char *start)
{
  Operators operators = { start, start };
  int depth = 0;

  for (const char *next = start; *next != '\0'; operators.end = next) {
    if (next - start > MAX_BARE_CHAIN_BYTES)
      return (Operators){ NULL };
    if (g_ascii_isalnum (*next) || *next == ' ') {
      next++;
      continue;
    }
    if (rubix_lex_comment (&next) || rubix_lex_newline (&next)) {
      if (depth == 0 && !rubix_text_starts_with (operators.end, "/*"))
        break;
      continue;
    }
    depth += (*next == '(' || *next == '[') - (*next == ')' || *next == ']');
    if (depth < 0)
      break;
    operators.has_brackets |= *next == '[';
    if (depth == 0 && *next == ':' && operators.colon == NULL)
      operators.colon = next;
    if (depth == 0 && *next == ',' && operators.n_commas++ == 0)
      operators.comma = next;
    next = g_utf8_next_char (next);
  }
  return operators;
}

/* Counts the turns from @start to @end. Anything else among them counts as two. */
static guint
count_turns (const RubixSource *source, RubixDialect *dialect, const char *start, const char *end)
{
  guint count = 0;
  RubixMove move;

  for (rubix_lex_gap (&start); start < end; rubix_lex_gap (&start)) {
    if (!rubix_dialect_read_move (dialect, &start, &move, NULL) ||
        rubix_puzzle_is_rotation (source->puzzle, move))
      return count + 2;
    rubix_lex_amount (&start, FALSE);
    count++;
  }
  return count;
}

/* What is before a colon may be a setup move, or the name of a case such as F or UB. */
static gboolean
check_setup (const RubixSource *source, RubixDialect *dialect, const Operators *operators)
{
  const char *start = rubix_lex_past_blanks (operators->start);
  const char *end = start + strspn (start, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789");
  const gboolean has_commutator = operators->n_commas > 0 || operators->has_brackets ||
                                  memchr (start, '/', (gsize) (operators->end - start)) != NULL;

  if (end == start || rubix_lex_past_blanks (end) != operators->colon ||
      g_ascii_isdigit (end[-1]) ||
      (has_commutator && count_turns (source, dialect, start, end) == 1)) {
    if (!has_commutator)
      rubix_reading_note (source->reading, RUBIX_AMBIGUITY_COMMA,
                          _ ("The colon was read as a conjugate, so the moves before it are "
                             "undone at the end of the line"));
    return TRUE;
  }
  return rubix_source_refuse (source, RUBIX_ERROR_NOTATION, start, operators->colon + 1,
                              _ ("this could be a label or the setup of a conjugate; remove it, or "
                                 "write square brackets, as in [R: U]"));
}

/* Blindfold solvers write commutators without brackets: one turn on one side of the comma, and
 * three or more on the other. */
static gboolean
check_comma (const RubixSource *source, RubixDialect *dialect, const Operators *operators,
             gboolean *chained)
{
  const guint before = count_turns (source, dialect, operators->start, operators->comma);
  const guint after = count_turns (source, dialect, operators->comma + 1, operators->end);

  if (MIN (before, after) == 0 || MAX (before, after) == 1)
    return TRUE;
  if (MIN (before, after) == 1 && MAX (before, after) >= 3)
    return rubix_source_refuse (source, RUBIX_ERROR_NOTATION, operators->comma,
                                operators->comma + 1,
                                _ ("this could be a commutator or a pause; write [A, B] for the "
                                   "commutator, or remove the comma"));
  *chained = rubix_reading_choose (source->reading, RUBIX_AMBIGUITY_COMMA,
                                   _ ("The comma was read as a pause; it could make a commutator, "
                                      "[A, B]"));
  return TRUE;
}

gboolean
rubix_ambiguities_find_chain (const RubixSource *source, RubixDialect *dialect, const char *start,
                              gboolean *chained)
{
  const Operators operators = find_operators (start);

  *chained = operators.colon != NULL;
  if (*chained)
    return check_setup (source, dialect, &operators);
  return operators.n_commas != 1 || check_comma (source, dialect, &operators, chained);
}
