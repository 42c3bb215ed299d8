/* Where text could mean two things or means nothing, and what to say about it. */

#include <glib/gi18n.h>

#include "base/text.h"
#include "notation/parser.h"

/* With fewer layers than this, nobody writes a layer's number, so digits are always counts. */
#define MIN_NUMBERED_LAYERS 4

#define MAX_LISTED_MOVES 23

/* No commutator that people write without its brackets is longer. */
#define MAX_BARE_CHAIN_BYTES 400

#define MIN_WORD_LETTERS 3

gboolean
rubix_parser_refuse (const RubixParser *self, RubixError code, const char *start, const char *end,
                     const char *format, ...)
{
  const char *text = self->script->text;
  const char *written = self->original + (start - text);
  g_autofree char *quoted = rubix_text_excerpt (written, end - start);
  g_autofree char *cause = NULL;
  guint line, column;
  va_list arguments;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (self->fault != NULL)
    *self->fault = (RubixSpan){ (guint) (start - text), (guint) (end - text) };
  rubix_scan_locate (self->original, written, &line, &column);
  return rubix_refuse (self->error, code, _ ("“%s” at line %u, column %u: %s"), quoted, line,
                       column, cause);
}

static char *
list_moves (const RubixPuzzle *puzzle)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < MIN (rubix_puzzle_count_keys (puzzle), MAX_LISTED_MOVES); i++)
    g_string_append_printf (names, "%s%s", i > 0 ? " " : "",
                            rubix_puzzle_get_key (puzzle, i)->move);
  if (rubix_puzzle_count_keys (puzzle) > MAX_LISTED_MOVES)
    g_string_append (names, " …");
  return g_string_free (names, FALSE);
}

static gboolean
read_name (const RubixPuzzle *puzzle, const char **cursor, RubixMove *move)
{
  return rubix_puzzle_read_move (puzzle, cursor, move, NULL);
}

static gboolean
starts_with_move (const RubixPuzzle *puzzle, const char *text)
{
  for (guint i = 0; i < rubix_puzzle_count_keys (puzzle); i++)
    if (g_ascii_strncasecmp (text, rubix_puzzle_get_key (puzzle, i)->move,
                             strlen (rubix_puzzle_get_key (puzzle, i)->move)) == 0)
      return TRUE;
  return FALSE;
}

gboolean
rubix_parser_refuse_stray (const RubixParser *self)
{
  const char *start = self->cursor, *end = start;
  g_autofree char *names = list_moves (self->script->puzzle);
  const char *advice = NULL;

  if (g_ascii_isdigit (*start)) {
    rubix_text_read_number (&end);
    advice = _ (
        "a count goes right after its move or bracket, and a layer's number right before its move");
  } else if (!g_ascii_isalpha (*start) && rubix_scan_prime (&end)) {
    advice = _ ("a prime goes right after its move or bracket, once and with no space");
  } else if (*start == ')' || *start == ']') {
    advice = _ ("this closes no bracket of its kind; remove it, or open one");
  } else if (*start == ':') {
    advice = _ ("a colon belongs in square brackets, as in [R: U]");
  } else if (*start == ';') {
    advice = _ ("write [A: B] for a conjugate, or [A, B] for a commutator");
  } else if (*start == '*' || *start == '^' || rubix_text_starts_with (start, "×")) {
    advice = _ ("a repeat goes after brackets, as in (R U)*3");
  } else if (*start == '/') {
    advice = _ ("a comment starts with //");
  }
  /* A shape may read whole words, so that the first letter is not the one at fault. */
  if (g_ascii_isalpha (*start) && starts_with_move (self->script->puzzle, start)) {
    while (g_ascii_isalpha (*end) || *end == '_')
      end++;
    return rubix_parser_refuse (self, RUBIX_ERROR_NOTATION, start, end,
                                _ ("this is not a move; put spaces between moves, which are %s"),
                                names);
  }
  end = end > start ? end : g_utf8_next_char (start);
  if (advice != NULL)
    return rubix_parser_refuse (self, RUBIX_ERROR_NOTATION, start, end, "%s", advice);
  return rubix_parser_refuse (self, RUBIX_ERROR_NOTATION, start, end,
                              _ ("this is not a move; the moves are %s"), names);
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
share_digits (RubixParser *self, const char *start, const RubixMove *move, RubixAmount *amount)
{
  const RubixPuzzle *puzzle = self->script->puzzle;
  const char *letters = self->cursor;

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
      self->cursor = split;
      amount->value = count;
      return TRUE;
    }
    with_count = rubix_text_excerpt (start, letters - start);
    without_count = rubix_text_excerpt (start, split - start);
    return rubix_parser_refuse (self, RUBIX_ERROR_NOTATION, start, end,
                                _ ("this could be “%s %.*s” or “%s %.*s”; add a space"), with_count,
                                (int) (end - letters), letters, without_count, (int) (end - split),
                                split);
  }
  return TRUE;
}

/* People write "x3" for three times. As rotations they write only x and x2, and even x2 needs a
 * space after a bracket. */
static gboolean
check_times_sign (const RubixParser *self, gboolean after_bracket)
{
  const char *start = rubix_scan_past_gap (self->cursor);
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
  if ((count <= 2 && start[1] != ' ' && (start > self->cursor || !after_bracket)) ||
      rubix_scan_prime (&end) || (!after_bracket && g_ascii_isalpha (*end)))
    return TRUE;
  if (start > self->cursor || !after_bracket)
    return rubix_parser_refuse (self, RUBIX_ERROR_NOTATION, start, end,
                                _ ("this could be a repeat or a rotation; write (…)*%u to repeat, "
                                   "or x, x2 or x' to rotate"),
                                count);
  return rubix_parser_refuse (
      self, RUBIX_ERROR_NOTATION, start, end,
      _ ("this could be a repeat or a rotation; write *%u to repeat, or add a space to rotate"),
      count);
}

gboolean
rubix_parser_read_amount (RubixParser *self, const char *start, const RubixMove *move,
                          gint32 *value)
{
  RubixAmount amount = rubix_scan_amount (&self->cursor, move == NULL);

  if (!check_times_sign (self, move == NULL))
    return FALSE;
  /* In Singmaster's notation, which pattern collections still use, Rs is R with L'. */
  if (move != NULL && self->cursor == start + 1 && g_ascii_isupper (*start) && *self->cursor == 's')
    return rubix_parser_refuse (
        self, RUBIX_ERROR_NOTATION, start, start + 2,
        _ ("this could be “%c s”, or a turn of two opposite faces such as “R L'”; write it out"),
        *start);
  if (amount.digits != NULL && (g_ascii_isalpha (*self->cursor) || *self->cursor == '-') &&
      !share_digits (self, start, move, &amount))
    return FALSE;
  if (ABS (amount.value) > RUBIX_MAX_MOVES)
    return rubix_parser_refuse (self, RUBIX_ERROR_LIMIT, start, self->cursor,
                                _ ("this goes past the limit of 10,000,000 moves"));
  *value = (gint32) amount.value;
  return TRUE;
}

gboolean
rubix_parser_skip_tally (RubixParser *self, gboolean *skipped)
{
  const RubixPuzzle *puzzle = self->script->puzzle;
  const char *end = self->cursor, *name = self->cursor + 1;
  RubixMove move;
  guint number = 0;

  *skipped = rubix_scan_tally (&end, &number);
  if (*skipped && rubix_puzzle_count_most_layers (puzzle) >= MIN_NUMBERED_LAYERS &&
      read_name (puzzle, &name, &move) && name + 1 == end) {
    *skipped = FALSE;
    if (number == self->n_moves)
      return rubix_parser_refuse (self, RUBIX_ERROR_NOTATION, self->cursor, end,
                                  _ ("this could be a move or the length of the algorithm; remove "
                                     "the brackets, or all of it"));
  }
  if (*skipped)
    self->cursor = end;
  return TRUE;
}

gboolean
rubix_parser_check_word (const RubixParser *self)
{
  const char *start = self->cursor, *end = start + 1, *name = start;
  const char *before;
  RubixMove move;

  if (!g_ascii_isalpha (*start) || !g_ascii_islower (*end))
    return TRUE;
  before = start > self->script->text ? g_utf8_prev_char (start) : " ";
  if (g_ascii_isalnum (*before))
    return TRUE;
  while (g_ascii_islower (*end))
    end++;
  if (end - start < MIN_WORD_LETTERS || g_ascii_isalnum (*end) || rubix_scan_prime (&before) ||
      rubix_scan_prime (&end))
    return TRUE;
  if (rubix_dialect_read_move (self->dialect, &name, &move, NULL) && name + (*name == 'i') >= end)
    return TRUE;
  return rubix_parser_refuse (
      self, RUBIX_ERROR_NOTATION, start, end,
      _ ("this is a word, not a move; put spaces between moves, and // before a comment"));
}

gboolean
rubix_parser_check_repeat (const RubixParser *self)
{
  const char *end = self->cursor;
  guint count = 0;

  if (!rubix_scan_bracketed_repeat (&end, &count) ||
      (count <= 2 && g_ascii_tolower (self->cursor[1]) == 'x' && g_ascii_isdigit (self->cursor[2])))
    return TRUE;
  return rubix_parser_refuse (self, RUBIX_ERROR_NOTATION, self->cursor, end,
                              _ ("this could be a repeat or a rotation; write (…)*%u to repeat, "
                                 "or x, x2 or x' to rotate"),
                              count);
}

/* The signs that are outside any further brackets. */
typedef struct {
  const char *colon, *comma, *end;
  guint n_commas;
  gboolean has_brackets;
} Signs;

static Signs
find_signs (const char *start)
{
  Signs signs = { .end = start };
  int depth = 0;

  for (const char *next = start; *next != '\0'; signs.end = next) {
    if (next - start > MAX_BARE_CHAIN_BYTES)
      return (Signs){ NULL };
    if (g_ascii_isalnum (*next) || *next == ' ') {
      next++;
      continue;
    }
    if (rubix_scan_comment (&next) || rubix_scan_newline (&next)) {
      if (depth == 0 && !rubix_text_starts_with (signs.end, "/*"))
        break;
      continue;
    }
    depth += (*next == '(' || *next == '[') - (*next == ')' || *next == ']');
    if (depth < 0)
      break;
    signs.has_brackets |= *next == '[';
    if (depth == 0 && *next == ':' && signs.colon == NULL)
      signs.colon = next;
    if (depth == 0 && *next == ',' && signs.n_commas++ == 0)
      signs.comma = next;
    next = g_utf8_next_char (next);
  }
  return signs;
}

/* Counts the turns from @start to @end. Anything else among them counts as two. */
static guint
count_turns (const RubixParser *self, const char *start, const char *end)
{
  guint count = 0;
  RubixMove move;

  for (rubix_scan_spaces (&start); start < end; rubix_scan_spaces (&start)) {
    if (!rubix_dialect_read_move (self->dialect, &start, &move, NULL) ||
        rubix_puzzle_is_rotation (self->script->puzzle, move))
      return count + 2;
    rubix_scan_amount (&start, FALSE);
    count++;
  }
  return count;
}

/* Cases have names such as F or UB, which are moves too. */
static gboolean
check_setup (const RubixParser *self, const Signs *signs)
{
  const char *start = rubix_scan_past_gap (self->cursor);
  const char *end = start + strspn (start, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789");
  const gboolean sets_up = signs->n_commas > 0 || signs->has_brackets ||
                           memchr (start, '/', (gsize) (signs->end - start)) != NULL;

  if (end == start || rubix_scan_past_gap (end) != signs->colon || g_ascii_isdigit (end[-1]) ||
      (sets_up && count_turns (self, start, end) == 1)) {
    if (!sets_up)
      rubix_reading_note (self->reading, RUBIX_AMBIGUITY_COMMA,
                          _ ("The colon was read as a conjugate, so the moves before it are "
                             "undone at the end of the line"));
    return TRUE;
  }
  return rubix_parser_refuse (self, RUBIX_ERROR_NOTATION, start, signs->colon + 1,
                              _ ("this could be a label or the setup of a conjugate; remove it, or "
                                 "write square brackets, as in [R: U]"));
}

/* One turn on one side and an insertion on the other is how blindfold solvers write. */
static gboolean
judge_comma (const RubixParser *self, const Signs *signs, gboolean *chained)
{
  const guint before = count_turns (self, self->cursor, signs->comma);
  const guint after = count_turns (self, signs->comma + 1, signs->end);

  if (MIN (before, after) == 0 || MAX (before, after) == 1)
    return TRUE;
  if (MIN (before, after) == 1 && MAX (before, after) >= 3)
    return rubix_parser_refuse (self, RUBIX_ERROR_NOTATION, signs->comma, signs->comma + 1,
                                _ ("this could be a commutator or a pause; write [A, B] for the "
                                   "commutator, or remove the comma"));
  *chained = rubix_reading_choose (self->reading, RUBIX_AMBIGUITY_COMMA,
                                   _ ("The comma was read as a pause; it could make a commutator, "
                                      "[A, B]"));
  return TRUE;
}

gboolean
rubix_parser_find_chain (const RubixParser *self, gboolean *chained)
{
  const Signs signs = find_signs (self->cursor);

  *chained = signs.colon != NULL;
  if (*chained)
    return check_setup (self, &signs);
  return signs.n_commas != 1 || judge_comma (self, &signs, chained);
}
