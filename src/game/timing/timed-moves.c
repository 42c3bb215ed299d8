#include "game/timing/timed-moves.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "engine/shapes/square-1/square-1-moves.h"
#include "notation/parse.h"
#include "theory/posed/blocking.h"

#define BLANKS " \t\r\n"

/* The two layers of a Square-1 may be written as one move. */
#define MAX_MOVES_IN_WORD 2

typedef enum {
  OWN_NAMES = 0,
  CSTIMER_NAMES = 1U << RUBIX_AMBIGUITY_CSTIMER,
} Dialect;

typedef struct {
  const RubixPuzzle *puzzle;
  Dialect dialect;

  /* How csTimer's Square-1 is held, compared with ours, which cannot be rotated. */
  gboolean is_back_to_front, is_upside_down;
} Reader;

static RubixAlgorithm *
parse (const RubixPuzzle *puzzle, const char *text, Dialect dialect, GError **error)
{
  g_auto (RubixReading) reading = { dialect | 1U << RUBIX_AMBIGUITY_SCRAMBLES };

  return rubix_algorithm_read (puzzle, text, &reading, error);
}

static RubixAlgorithm *
read_scramble (const RubixTimedSolve *solve, const RubixPuzzle *puzzle, Dialect dialect,
               GError **error)
{
  g_autoptr (RubixAlgorithm) moves = parse (puzzle, solve->scramble, dialect, error);

  if (moves == NULL || !rubix_algorithm_check_blocking_from_solved (moves, puzzle, error)) {
    g_prefix_error (error, "%s: ", _ ("The scramble of this solve cannot be read"));
    return NULL;
  }
  if (rubix_algorithm_get_length (moves) == 0) {
    rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("This solve has no scramble"));
    return NULL;
  }
  return g_steal_pointer (&moves);
}

RubixAlgorithm *
rubix_timed_solve_read_scramble (const RubixTimedSolve *solve, const RubixPuzzle *puzzle,
                                 GError **error)
{
  return read_scramble (solve, puzzle, OWN_NAMES, error);
}

static gboolean
is_for (const Reader *reader, const char *puzzle)
{
  return g_str_equal (rubix_puzzle_get_name (reader->puzzle), puzzle);
}

/* The moves that csTimer records, where algorithms have no such name or mean something else by it.
 */
static RubixAlgorithm *
read_name (Reader *reader, const char *name, GError **error)
{
  g_autofree char *corner = NULL;

  if (is_for (reader, "square-1") && g_str_has_prefix (name, "y") && g_str_has_suffix (name, "2")) {
    reader->is_back_to_front = !reader->is_back_to_front;
    return rubix_algorithm_new ();
  }
  if (is_for (reader, "skewb") && (*name == 'l' || *name == 'r'))
    corner = g_strdup_printf ("U%c%s", g_ascii_toupper (*name), name + 1);
  return parse (reader->puzzle, corner != NULL ? corner : name, reader->dialect, error);
}

/* To slice the other half of a Square-1 is to slice the usual one and turn the puzzle over. */
static RubixMove
follow_grip (Reader *reader, RubixMove move)
{
  if (reader->is_back_to_front && move.axis == RUBIX_SQUARE_1_SLICE_AXIS)
    reader->is_upside_down = !reader->is_upside_down;
  if (!reader->is_upside_down || move.axis == RUBIX_SQUARE_1_SLICE_AXIS)
    return move;
  return move.first == 0 ? rubix_square_1_turn (1, move.amount)
                         : rubix_square_1_turn (0, -move.amount);
}

/* A smart cube's moves may be reported a little out of order, or just before the start. */
static gboolean
read_time (const char *text, const GArray *earlier, guint32 *time)
{
  const gint64 latest = earlier->len > 0 ? g_array_index (earlier, guint32, earlier->len - 1) : 0;
  gint64 number = 0;

  if (!g_ascii_string_to_signed (text, 10, -(gint64) RUBIX_MAX_TIME, (gint64) RUBIX_MAX_TIME,
                                 &number, NULL))
    return FALSE;
  *time = (guint32) MAX (number, latest);
  return TRUE;
}

static gboolean
read_word (Reader *reader, const char *start, gsize length, RubixTimedMoves *self)
{
  g_autofree char *name = g_strndup (start, length);
  char *at = strrchr (name, '@');
  g_autoptr (RubixAlgorithm) moves = NULL;
  guint32 time = 0;

  if (at == NULL || at == name || !read_time (at + 1, self->times, &time))
    return FALSE;
  *at = '\0';
  moves = read_name (reader, name, NULL);
  if (moves == NULL || rubix_algorithm_get_length (moves) > MAX_MOVES_IN_WORD)
    return FALSE;
  for (guint i = 0; i < rubix_algorithm_get_length (moves); i++) {
    rubix_algorithm_append (self->moves, follow_grip (reader, rubix_algorithm_get_move (moves, i)));
    g_array_append_val (self->times, time);
  }
  return TRUE;
}

static gboolean
read_words (Reader *reader, const char *text, RubixTimedMoves *self, GError **error)
{
  for (text += strspn (text, BLANKS); *text != '\0'; text += strspn (text, BLANKS)) {
    const gsize length = strcspn (text, BLANKS);

    if (!read_word (reader, text, length, self)) {
      g_autofree char *quoted = rubix_text_excerpt (text, (gssize) length);

      return rubix_refuse (error, RUBIX_ERROR_NOTATION,
                           _ ("This solve has “%s”, which is not a move of the %s with its time"),
                           quoted, rubix_puzzle_get_title (reader->puzzle));
    }
    if (self->times->len > RUBIX_MAX_TIMED_MOVES)
      return rubix_refuse (error, RUBIX_ERROR_LIMIT,
                           _ ("A solve of more than %d moves is too long to replay"),
                           RUBIX_MAX_TIMED_MOVES);
    text += length;
  }
  return self->times->len > 0 ||
         rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("No moves were kept with this solve"));
}

static RubixTimedMoves *
read_solve (const RubixTimedSolve *solve, const RubixPuzzle *puzzle, Dialect dialect,
            GError **error)
{
  g_autoptr (RubixAlgorithm) scramble = read_scramble (solve, puzzle, dialect, error);
  g_autoptr (RubixTimedMoves) self = g_new (RubixTimedMoves, 1);
  g_autoptr (RubixState) end = NULL;

  *self = (RubixTimedMoves){ rubix_state_new_solved (puzzle), rubix_algorithm_new (),
                             g_array_new (FALSE, FALSE, sizeof (guint32)) };
  if (scramble == NULL || !read_words (&(Reader){ puzzle, dialect },
                                       solve->moves != NULL ? solve->moves : "", self, error))
    return NULL;
  rubix_algorithm_apply (scramble, self->start);
  if (!rubix_algorithm_check_blocking (self->moves, self->start, error)) {
    g_prefix_error (error, "%s: ", _ ("The moves of this solve do not fit its scramble"));
    return NULL;
  }
  end = rubix_state_copy (self->start);
  rubix_algorithm_apply (self->moves, end);
  self->ends_solved = rubix_state_is_solved (end);
  return g_steal_pointer (&self);
}

/* A solve does not say which timer it came from. Where csTimer has the same names for other moves,
 * its meaning is the right one if only that solves the puzzle. */
RubixTimedMoves *
rubix_timed_moves_read (const RubixTimedSolve *solve, const RubixPuzzle *puzzle, GError **error)
{
  g_autoptr (RubixTimedMoves) own = read_solve (solve, puzzle, OWN_NAMES, error);
  g_autoptr (RubixTimedMoves) other =
      own != NULL && !own->ends_solved ? read_solve (solve, puzzle, CSTIMER_NAMES, NULL) : NULL;

  return other != NULL && other->ends_solved ? g_steal_pointer (&other) : g_steal_pointer (&own);
}

void
rubix_timed_moves_free (RubixTimedMoves *self)
{
  rubix_state_free (self->start);
  rubix_algorithm_free (self->moves);
  g_array_unref (self->times);
  g_free (self);
}
