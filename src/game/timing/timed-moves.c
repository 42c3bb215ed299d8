/* A solve does not say which timer it came from, and csTimer's records can mean several things. So
 * moves that do not solve the puzzle as they stand are read in each other way, until one does. */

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

/* Our Square-1 cannot be rotated. csTimer's can, and it records all three half rotations as y2. */
typedef enum {
  BACK_TO_FRONT = 1 << 0,
  UPSIDE_DOWN = 1 << 1,
  N_GRIPS = 1 << 2,
} Grip;

/* Every choice for the first three regrips. */
#define N_GRIP_GUESSES (N_GRIPS * N_GRIPS * N_GRIPS)

typedef struct {
  const RubixPuzzle *puzzle;
  gboolean is_cstimers;
  guint guesses; /* the Grip after each regrip to come, as the digits of a number */

  guint grip;
  gboolean is_regripping; /* the latest word was a rotation */
  guint n_regrips;
} Reader;

static gboolean
is_for (const Reader *reader, const char *puzzle)
{
  return g_str_equal (rubix_puzzle_get_name (reader->puzzle), puzzle);
}

static RubixAlgorithm *
parse (const Reader *reader, const char *text, GError **error)
{
  g_auto (RubixReading) reading = { (reader->is_cstimers ? 1U << RUBIX_AMBIGUITY_CSTIMER : 0) |
                                    1U << RUBIX_AMBIGUITY_SCRAMBLES };

  return rubix_algorithm_read (reader->puzzle, text, &reading, error);
}

static RubixAlgorithm *
read_scramble (const Reader *reader, const char *text, GError **error)
{
  g_autoptr (RubixAlgorithm) moves = parse (reader, text, error);

  if (moves == NULL || !rubix_algorithm_check_blocking_from_solved (moves, reader->puzzle, error)) {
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
  return read_scramble (&(Reader){ puzzle }, solve->scramble, error);
}

/* Returns whether @name is a rotation of a Square-1. Several in a row are one regrip. */
static gboolean
read_regrip (Reader *reader, const char *name)
{
  const gboolean is_rotation =
      is_for (reader, "square-1") && (g_str_equal (name, "y2") || g_str_equal (name, "y'2"));

  if (is_rotation && !reader->is_regripping) {
    reader->grip = reader->guesses % N_GRIPS;
    reader->guesses /= N_GRIPS;
    reader->n_regrips++;
  }
  reader->is_regripping = is_rotation;
  return is_rotation;
}

/* csTimer's l and r are top corners of the Skewb, which in algorithm sheets they are not. */
static RubixAlgorithm *
read_name (Reader *reader, const char *name)
{
  g_autofree char *corner = is_for (reader, "skewb") && (*name == 'l' || *name == 'r')
                                ? g_strdup_printf ("U%c%s", g_ascii_toupper (*name), name + 1)
                                : NULL;

  return read_regrip (reader, name) ? rubix_algorithm_new ()
                                    : parse (reader, corner != NULL ? corner : name, NULL);
}

/* To slice the other half of a Square-1 is to slice the usual one and turn the puzzle over. */
static RubixMove
follow_grip (Reader *reader, RubixMove move)
{
  if ((reader->grip & BACK_TO_FRONT) != 0 && move.axis == RUBIX_SQUARE_1_SLICE_AXIS)
    reader->grip ^= UPSIDE_DOWN;
  if ((reader->grip & UPSIDE_DOWN) == 0 || move.axis == RUBIX_SQUARE_1_SLICE_AXIS)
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

/* Makes its moves on @state. csTimer also records a slice that was tried and was blocked. */
static gboolean
read_word (Reader *reader, const char *start, gsize length, RubixTimedMoves *self,
           RubixState *state, GError **error)
{
  g_autofree char *name = g_strndup (start, length);
  g_autofree char *quoted = rubix_text_excerpt (name, -1);
  char *at = strrchr (name, '@');
  g_autoptr (RubixAlgorithm) moves = NULL;
  guint32 time = 0;

  if (at != NULL && at > name && read_time (at + 1, self->times, &time)) {
    *at = '\0';
    moves = read_name (reader, name);
  }
  if (moves == NULL || rubix_algorithm_get_length (moves) > MAX_MOVES_IN_WORD)
    return rubix_refuse (error, RUBIX_ERROR_NOTATION,
                         _ ("This solve has “%s”, which is not a move of the %s with its time"),
                         quoted, rubix_puzzle_get_title (reader->puzzle));
  for (guint i = 0; i < rubix_algorithm_get_length (moves); i++) {
    RubixMove move = rubix_algorithm_get_move (moves, i);

    if (!rubix_state_allows (state, move) && reader->is_cstimers)
      continue;
    if (!rubix_state_allows (state, move))
      return rubix_refuse (error, RUBIX_ERROR_BLOCKED,
                           _ ("The moves of this solve do not fit its scramble: “%s” is blocked"),
                           quoted);
    move = follow_grip (reader, move);
    rubix_state_turn (state, move);
    rubix_algorithm_append (self->moves, move);
    g_array_append_val (self->times, time);
  }
  return TRUE;
}

static gboolean
read_words (Reader *reader, const char *text, RubixTimedMoves *self, GError **error)
{
  g_autoptr (RubixState) state = rubix_state_copy (self->start);
  guint n_words = 0;

  for (text += strspn (text, BLANKS); *text != '\0'; text += strspn (text, BLANKS)) {
    const gsize length = strcspn (text, BLANKS);

    if (++n_words > RUBIX_MAX_TIMED_MOVES)
      return rubix_refuse (error, RUBIX_ERROR_LIMIT,
                           _ ("A solve of more than %d moves is too long to replay"),
                           RUBIX_MAX_TIMED_MOVES);
    if (!read_word (reader, text, length, self, state, error))
      return FALSE;
    text += length;
  }
  self->ends_solved = rubix_state_is_solved (state);
  return self->times->len > 0 ||
         rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("No moves were kept with this solve"));
}

static RubixTimedMoves *
read_solve (Reader *reader, const RubixTimedSolve *solve, GError **error)
{
  g_autoptr (RubixAlgorithm) scramble = read_scramble (reader, solve->scramble, error);
  g_autoptr (RubixTimedMoves) self = NULL;

  if (scramble == NULL)
    return NULL;
  self = g_new (RubixTimedMoves, 1);
  *self = (RubixTimedMoves){ rubix_state_new_solved (reader->puzzle), rubix_algorithm_new (),
                             g_array_new (FALSE, FALSE, sizeof (guint32)) };
  rubix_algorithm_apply (scramble, self->start);
  return read_words (reader, solve->moves != NULL ? solve->moves : "", self, error)
             ? g_steal_pointer (&self)
             : NULL;
}

/* NULL unless they solve the puzzle. */
static RubixTimedMoves *
read_as_cstimers (const RubixTimedSolve *solve, const RubixPuzzle *puzzle)
{
  for (guint guesses = 0; guesses < N_GRIP_GUESSES; guesses++) {
    Reader reader = { puzzle, TRUE, guesses };
    g_autoptr (RubixTimedMoves) self = read_solve (&reader, solve, NULL);

    if (self != NULL && self->ends_solved)
      return g_steal_pointer (&self);
    /* There were too few regrips for this guess, and so there are for the rest. */
    if (self == NULL || reader.n_regrips == 0 || reader.guesses > 0)
      break;
  }
  return NULL;
}

RubixTimedMoves *
rubix_timed_moves_read (const RubixTimedSolve *solve, const RubixPuzzle *puzzle, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (RubixTimedMoves) own = read_solve (&(Reader){ puzzle }, solve, &cause);
  RubixTimedMoves *other =
      own == NULL || !own->ends_solved ? read_as_cstimers (solve, puzzle) : NULL;

  if (other == NULL && own == NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  return other != NULL ? other : g_steal_pointer (&own);
}

void
rubix_timed_moves_free (RubixTimedMoves *self)
{
  rubix_state_free (self->start);
  rubix_algorithm_free (self->moves);
  g_array_unref (self->times);
  g_free (self);
}
