#include "notation/parse.h"

#include <glib/gi18n.h>

#include "engine/error.h"
#include "engine/text.h"
#include "notation/print.h"

static const char *
skip_blanks (const char *text)
{
  while (rubix_text_is_blank (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  return text;
}

static gboolean
read_prime (const char **cursor)
{
  const gunichar c = g_utf8_get_char (*cursor);
  const gboolean found = c == '\'' || c == 0x2019 || c == 0x2032;

  if (found)
    *cursor = g_utf8_next_char (*cursor);
  return found;
}

static gint64
read_amount (const char **cursor)
{
  const gboolean primed_first = read_prime (cursor);
  const gint64 count = g_ascii_isdigit (**cursor) ? rubix_text_read_number (cursor) : 1;

  return primed_first || read_prime (cursor) ? -count : count;
}

static gboolean
read_move (const RubixPuzzle *puzzle, const char **cursor, RubixMove *move, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *legal = NULL;
  gint64 amount;

  if (!rubix_puzzle_get_shape (puzzle)->read_move (puzzle, cursor, move, &cause))
    return rubix_refuse (error, RUBIX_ERROR_NOTATION, "%s",
                         cause != NULL ? cause->message : _ ("this is not a move"));
  amount = read_amount (cursor);
  if (ABS (amount) > RUBIX_MAX_MOVES)
    return rubix_refuse (error, RUBIX_ERROR_LIMIT, _ ("the limit is %d moves"), RUBIX_MAX_MOVES);
  if (**cursor != '\0' && skip_blanks (*cursor) == *cursor)
    return rubix_refuse (error, RUBIX_ERROR_NOTATION, _ ("this is not a move"));

  *move = rubix_puzzle_with_amount (puzzle, *move, move->amount * amount);
  if (rubix_puzzle_is_legal (puzzle, *move))
    return TRUE;
  legal = rubix_move_to_text (
      rubix_puzzle_with_amount (puzzle, *move, rubix_puzzle_get_axis (puzzle, move->axis)->step),
      puzzle);
  return rubix_refuse (error, RUBIX_ERROR_NOTATION,
                       _ ("this layer is oblong and turns only by halves; write %s"), legal);
}

static void
locate_error (const char *text, const char *word, GError **error)
{
  g_autofree char *quoted = rubix_text_excerpt (word, (gssize) strcspn (word, " \t\r\n"));
  guint line = 1, column = 1;

  for (const char *p = text; p < word; p = g_utf8_next_char (p)) {
    line += *p == '\n';
    column = *p == '\n' ? 1 : column + 1;
  }
  g_prefix_error (error, _ ("“%s” at line %u, column %u: "), quoted, line, column);
}

RubixAlgorithm *
rubix_algorithm_parse (const RubixPuzzle *puzzle, const char *text, GError **error)
{
  g_autoptr (RubixAlgorithm) algorithm = rubix_algorithm_new ();

  if (!g_utf8_validate (text, -1, NULL)) {
    rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("This is not text in UTF-8 or UTF-16"));
    return NULL;
  }
  for (const char *cursor = skip_blanks (text); *cursor != '\0'; cursor = skip_blanks (cursor)) {
    const char *word = cursor;
    RubixMove move;

    if (!read_move (puzzle, &cursor, &move, error) ||
        (rubix_algorithm_get_length (algorithm) == RUBIX_MAX_MOVES &&
         !rubix_refuse (error, RUBIX_ERROR_LIMIT, _ ("the limit is %d moves"), RUBIX_MAX_MOVES))) {
      locate_error (text, word, error);
      return NULL;
    }
    if (move.amount != 0)
      rubix_algorithm_append (algorithm, move);
  }
  return g_steal_pointer (&algorithm);
}
