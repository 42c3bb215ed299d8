/* Recursive descent over this grammar, where commas and comments may stand among the units:
 *
 *   line     = (unit | "^(" sequence ")" amount)* | chain
 *   sequence = unit*
 *   unit     = (move | trigger | "(" (sequence | chain) ")" | "[" face "]" | "[" chain "]") amount
 *   chain    = sequence (":" | ",") (sequence | chain) | move "/" sequence
 *
 * Every node learns its expanded length as it closes, so the limit is checked before any
 * expansion is made. */

#include "notation/parser.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "notation/decoration.h"
#include "notation/print.h"
#include "notation/words.h"

/* What a sequence is inside of. */
typedef struct {
  const char *opener;
  char closer;      /* END_OF_LINE outside all brackets */
  gboolean chained; /* a colon, a comma or a slash ends it too */
} Frame;

#define END_OF_LINE '\n'

static gboolean parse_sequence (RubixParser *self, const Frame *frame);

static guint
get_offset (const RubixParser *self, const char *place)
{
  return (guint) (place - self->script->text);
}

static RubixNode *
get_node (const RubixParser *self, guint index)
{
  return rubix_script_get_node (self->script, index);
}

static guint
add_node (RubixParser *self, RubixNodeType type, const char *start, const char *end)
{
  const guint index = self->script->nodes->len;
  const RubixNode node = { .span = { get_offset (self, start), get_offset (self, end) },
                           .end = index + 1,
                           .amount = 1,
                           .type = (guint8) type };

  g_array_append_val (self->script->nodes, node);
  return index;
}

static void
add_layout (RubixParser *self, RubixNodeType type, const char *start, const char *end)
{
  if (self->mode != RUBIX_PARSE_MOVES)
    add_node (self, type, start, end);
}

static guint32
saturate (guint64 length)
{
  return (guint32) MIN (length, RUBIX_MAX_MOVES + 1);
}

/* Makes the nodes after @index its descendants, and measures it. */
static void
close_node (RubixParser *self, guint index)
{
  RubixNode *node = get_node (self, index);
  guint64 length = 0;

  node->end = self->script->nodes->len;
  node->span.end = get_offset (self, self->cursor);
  for (guint child = index + 1; child < node->end; child = get_node (self, child)->end) {
    const gboolean undone = node->type == RUBIX_NODE_COMMUTATOR ||
                            (node->type == RUBIX_NODE_CONJUGATE && child == index + 1);

    length += (guint64) get_node (self, child)->length * (undone ? 2 : 1);
  }
  node->length = saturate ((guint64) saturate (length) * (guint64) ABS (node->amount));
}

/* Adds a move that was written from @start up to the cursor. Refuses one that the puzzle lacks. */
static gboolean
add_move (RubixParser *self, const char *start, RubixMove move, gint32 amount)
{
  const RubixPuzzle *puzzle = self->script->puzzle;
  RubixNode *node = get_node (self, add_node (self, RUBIX_NODE_MOVE, start, self->cursor));
  g_autofree char *legal = NULL;

  node->move = move;
  node->amount = amount;
  move = rubix_script_get_move (self->script, node, FALSE);
  node->length = move.amount != 0;
  self->n_moves++;
  if (rubix_puzzle_is_legal (puzzle, move))
    return TRUE;
  legal = rubix_move_to_text (
      rubix_puzzle_with_amount (puzzle, move, rubix_puzzle_get_axis (puzzle, move.axis)->step),
      puzzle);
  return rubix_parser_refuse (self, RUBIX_ERROR_NOTATION, start, self->cursor,
                              _ ("this layer is oblong and turns only by halves; write %s"), legal);
}

static gboolean
parse_move (RubixParser *self)
{
  const char *start = self->cursor;
  g_autoptr (GError) cause = NULL;
  RubixMove moves[2] = { { 0 } };
  gint32 amount = 1;
  gssize length;

  if (rubix_dialect_read_carrot (self->dialect, &self->cursor, moves))
    return add_move (self, start, moves[0], 1) && add_move (self, start, moves[1], 1);
  if (!rubix_parser_check_word (self))
    return FALSE;
  if (!rubix_dialect_read_move (self->dialect, &self->cursor, moves, &cause))
    return cause != NULL ? rubix_parser_refuse (self, RUBIX_ERROR_NOTATION, start, self->cursor,
                                                "%s", cause->message)
                         : rubix_parser_refuse_stray (self);
  length = self->cursor - start;
  if (!rubix_parser_read_amount (self, start, moves, &amount) ||
      !add_move (self, start, moves[0], amount))
    return FALSE;
  get_node (self, self->script->nodes->len - 1)->name_length =
      (guint8) (length <= G_MAXUINT8 ? length : 0);
  return TRUE;
}

/* A trigger is a group of its @moves, all of which were written as its name at @start. */
static gboolean
parse_trigger (RubixParser *self, const char *start, const char *moves)
{
  const guint group = add_node (self, RUBIX_NODE_GROUP, start, start);

  for (RubixMove move = { 0 }; rubix_puzzle_read_move (self->script->puzzle, &moves, &move, NULL);
       rubix_scan_spaces (&moves))
    if (!add_move (self, start, move, (gint32) rubix_scan_amount (&moves, FALSE).value))
      return FALSE;
  if (!rubix_parser_read_amount (self, start, NULL, &get_node (self, group)->amount))
    return FALSE;
  close_node (self, group);
  return TRUE;
}

static gboolean
descend (RubixParser *self, const char *opener)
{
  return ++self->depth <= RUBIX_MAX_NESTING ||
         rubix_parser_refuse (self, RUBIX_ERROR_LIMIT, opener, opener + 1,
                              _ ("this nests deeper than the limit of %d"), RUBIX_MAX_NESTING);
}

static gboolean
is_at_closer (const RubixParser *self, const Frame *frame)
{
  const char *next = self->cursor;

  if (frame->closer != END_OF_LINE)
    return *next == frame->closer;
  return *next == '\0' || (!g_ascii_isalnum (*next) && rubix_scan_newline (&next)) ||
         (frame->chained && (*next == '#' || rubix_text_starts_with (next, "//")));
}

static gboolean
is_at_sign (const RubixParser *self)
{
  const char *next = self->cursor;

  return *next == ':' || *next == ',' || (next[0] == '/' && next[1] != '/' && next[1] != '*');
}

static gboolean
expect_closer (const RubixParser *self, const Frame *frame)
{
  if (is_at_closer (self, frame))
    return TRUE;
  if (*self->cursor != '\0')
    return rubix_parser_refuse_stray (self);
  return rubix_parser_refuse (self, RUBIX_ERROR_NOTATION, frame->opener, frame->opener + 1,
                              _ ("this bracket is never closed; add %c"), frame->closer);
}

static gboolean
has_units (const RubixParser *self, guint group)
{
  for (guint child = group + 1; child < get_node (self, group)->end;
       child = get_node (self, child)->end)
    if (get_node (self, child)->type <= RUBIX_NODE_COMMUTATOR)
      return TRUE;
  return FALSE;
}

/* One part of a chain, up to the next sign or the closer. */
static gboolean
parse_part (RubixParser *self, const Frame *frame)
{
  const guint group = add_node (self, RUBIX_NODE_GROUP, self->cursor, self->cursor);
  const char *place;

  if (!parse_sequence (self, frame) || (!is_at_sign (self) && !expect_closer (self, frame)))
    return FALSE;
  close_node (self, group);
  if (has_units (self, group))
    return TRUE;
  place = *self->cursor != '\0' ? self->cursor : g_utf8_prev_char (self->cursor);
  return rubix_parser_refuse (
      self, RUBIX_ERROR_NOTATION, place, g_utf8_next_char (place),
      _ ("a half is missing before this; write moves on both sides, as in [R, U]"));
}

/* Puts a new node before the last ones, which become its descendants when it is closed. */
static void
wrap (RubixParser *self, guint first, RubixNodeType type)
{
  const RubixNode node = {
    .span = get_node (self, first)->span, .amount = 1, .type = (guint8) type, .bare = TRUE
  };

  g_array_insert_val (self->script->nodes, first, node);
  for (guint index = first + 1; index < self->script->nodes->len; index++)
    get_node (self, index)->end++;
}

/* Takes the group off the only node inside the first part of @pair. */
static void
unwrap (RubixParser *self, guint pair)
{
  g_array_remove_index (self->script->nodes, pair + 1);
  get_node (self, pair + 1)->end--;
}

static gboolean
has_one_move (const RubixParser *self, guint pair)
{
  return self->script->nodes->len == pair + 3 && get_node (self, pair + 2)->type == RUBIX_NODE_MOVE;
}

/* A/B is A [B: A2] A, where A is a quarter turn. */
static gboolean
parse_slash (RubixParser *self, guint pair, const Frame *frame)
{
  const char *slash = self->cursor;
  RubixNode turn;
  guint conjugate, middle;

  if (!has_one_move (self, pair))
    return rubix_parser_refuse (self, RUBIX_ERROR_NOTATION, slash, slash + 1,
                                _ ("a slash follows a single turn, as in [U/R E R']; a comment "
                                   "starts with //"));
  unwrap (self, pair);
  turn = *get_node (self, pair + 1);
  get_node (self, pair)->type = RUBIX_NODE_GROUP;
  conjugate = add_node (self, RUBIX_NODE_CONJUGATE, slash, slash);
  self->cursor++;
  if (!parse_part (self, frame) || !expect_closer (self, frame))
    return FALSE;
  middle = add_node (self, RUBIX_NODE_GROUP, slash, slash);
  if (!add_move (self, slash, turn.move, 2 * turn.amount))
    return FALSE;
  close_node (self, middle);
  close_node (self, conjugate);
  return add_move (self, slash, turn.move, turn.amount);
}

/* The first part of @pair has been read. A second part that is followed by more turns out to be
 * the first part of another pair. */
static gboolean
parse_chain (RubixParser *self, guint pair, const Frame *frame)
{
  const guint second = self->script->nodes->len;

  if (*self->cursor == '/')
    return parse_slash (self, pair, frame);
  get_node (self, pair)->type =
      *self->cursor++ == ':' ? RUBIX_NODE_CONJUGATE : RUBIX_NODE_COMMUTATOR;
  if (!parse_part (self, frame))
    return FALSE;
  if (is_at_closer (self, frame))
    return TRUE;

  wrap (self, second, RUBIX_NODE_CONJUGATE);
  wrap (self, second, RUBIX_NODE_GROUP);
  if (!descend (self, self->cursor) || !parse_chain (self, second + 1, frame))
    return FALSE;
  self->depth--;
  close_node (self, second + 1);
  close_node (self, second);
  return TRUE;
}

static gboolean
names_face (const RubixParser *self, const RubixNode *node)
{
  const RubixPuzzle *puzzle = self->script->puzzle;

  for (guint i = 0; i < rubix_puzzle_count_keys (puzzle); i++) {
    const RubixShapeKey *key = rubix_puzzle_get_key (puzzle, i);

    if (key->layered && node->name_length == strlen (key->move) &&
        g_ascii_strncasecmp (self->script->text + node->span.start, key->move, node->name_length) ==
            0)
      return TRUE;
  }
  return FALSE;
}

/* "[R]" turns the whole puzzle as R would, though sheets also put a turn that is optional in such
 * brackets. Any other bracket with one part lacks its sign. */
static gboolean
make_rotation (RubixParser *self, guint bracket, const Frame *frame)
{
  const RubixNode *only = get_node (self, bracket + 2);
  const char *name = self->script->text + only->span.start;
  const gboolean is_whole =
      has_one_move (self, bracket) && rubix_puzzle_is_rotation (self->script->puzzle, only->move);
  const gboolean is_turn =
      !is_whole && g_ascii_isupper (*name) && has_one_move (self, bracket) &&
      rubix_reading_choose (self->reading, RUBIX_AMBIGUITY_ROTATION,
                            _ ("“[%.*s]” was read as a rotation of the whole puzzle; in some "
                               "sheets it is a turn of that face"),
                            (int) MIN (only->span.end - only->span.start, 8), name);

  if (!is_whole && !(has_one_move (self, bracket) && names_face (self, only)))
    return rubix_parser_refuse (self, RUBIX_ERROR_NOTATION, frame->opener, self->cursor + 1,
                                _ ("a , or : is missing; write [A, B] for a commutator, [A: B] for "
                                   "a conjugate, or (A B) for a group"));
  unwrap (self, bracket);
  get_node (self, bracket)->type = is_turn ? RUBIX_NODE_GROUP : RUBIX_NODE_ROTATION;
  return TRUE;
}

/* What is inside the node @index, up to the closer. */
static gboolean
parse_inside (RubixParser *self, guint index, const Frame *frame)
{
  if (!descend (self, frame->opener))
    return FALSE;
  if (!frame->chained ? !parse_sequence (self, frame) || !expect_closer (self, frame)
                      : !parse_part (self, frame) ||
                            !(is_at_sign (self) ? parse_chain : make_rotation) (self, index, frame))
    return FALSE;
  self->depth--;
  return TRUE;
}

static gboolean
parse_bracket (RubixParser *self)
{
  const char *opener = self->cursor++;
  const guint bracket = add_node (self, RUBIX_NODE_GROUP, opener, opener);
  Frame frame = { opener, *opener == '(' ? ')' : ']', *opener == '[' };

  if ((*opener == '(' && !rubix_parser_find_chain (self, &frame.chained)) ||
      !parse_inside (self, bracket, &frame))
    return FALSE;
  self->cursor++;
  if (!rubix_parser_read_amount (self, opener, NULL, &get_node (self, bracket)->amount))
    return FALSE;
  close_node (self, bracket);
  return TRUE;
}

/* Moves the nodes from @first on to the end of @to. */
static void
transfer (GArray *from, guint first, GArray *to)
{
  const guint start = to->len;

  g_array_append_vals (to, &g_array_index (from, RubixNode, first), from->len - first);
  g_array_set_size (from, first);
  for (guint i = start; i < to->len; i++)
    g_array_index (to, RubixNode, i).end += start - first;
}

static gboolean check_size (RubixParser *self, guint index);

/* In fewest-moves solving, ^(A) is made on the inverse of the scramble. All such moves together
 * are undone at the end. */
static gboolean
parse_inverse (RubixParser *self)
{
  const guint index = self->script->nodes->len;

  self->cursor++;
  if (!parse_bracket (self) || !check_size (self, index))
    return FALSE;
  transfer (self->script->nodes, index, self->inverted);
  return TRUE;
}

static void
undo_inverses (RubixParser *self)
{
  const guint group = add_node (self, RUBIX_NODE_GROUP, self->cursor, self->cursor);

  get_node (self, group)->amount = -1;
  transfer (self->inverted, 0, self->script->nodes);
  close_node (self, group);
}

static gboolean
parse_comment (RubixParser *self, const char *start)
{
  if (start[0] != '/' || start[1] != '*')
    add_layout (self, RUBIX_NODE_LINE_COMMENT, start + (*start == '#' ? 1 : 2), self->cursor);
  else if (self->cursor - start >= 4 && rubix_text_starts_with (self->cursor - 2, "*/"))
    add_layout (self, RUBIX_NODE_BLOCK_COMMENT, start + 2, self->cursor - 2);
  else
    return rubix_parser_refuse (self, RUBIX_ERROR_NOTATION, start, start + 2,
                                _ ("this comment is never closed; add */"));
  return TRUE;
}

static gboolean
parse_newline (RubixParser *self)
{
  const char *start = self->cursor;

  if (!rubix_scan_newline (&self->cursor))
    return FALSE;
  add_layout (self, RUBIX_NODE_NEWLINE, start, self->cursor);
  self->n_moves = 0;
  return TRUE;
}

static gboolean
parse_item (RubixParser *self, const Frame *frame)
{
  const char *start = self->cursor;
  const char *trigger = start == self->script->text || !g_ascii_isalpha (start[-1])
                            ? rubix_scan_trigger (&self->cursor, self->family)
                            : NULL;
  gboolean skipped = FALSE;

  if (trigger != NULL)
    return parse_trigger (self, start, trigger);
  if (g_ascii_isalnum (*start))
    return parse_move (self);
  if (*start == '(' && !rubix_parser_skip_tally (self, &skipped))
    return FALSE;
  if (*start == '(' || *start == '[')
    return skipped || (rubix_parser_check_repeat (self) && parse_bracket (self));
  if (start[0] == '^' && start[1] == '(' && self->depth == 0)
    return parse_inverse (self);
  if (rubix_scan_comment (&self->cursor))
    return parse_comment (self, start);
  if (*start != ',' && (*start != ';' || frame->chained))
    return parse_newline (self) || parse_move (self);
  self->cursor++;
  if (self->depth == 0)
    add_layout (self, RUBIX_NODE_COMMA, start, self->cursor);
  return TRUE;
}

/* Looks at the item that starts with node @index, so that the text is read no further than the unit
 * that takes it past a limit. */
static gboolean
check_size (RubixParser *self, guint index)
{
  const char *text = self->script->text;
  const RubixNode *node;

  if (index == self->script->nodes->len)
    return TRUE;
  node = get_node (self, index);
  self->length += self->depth == 0 ? node->length : 0;
  if (self->length > RUBIX_MAX_MOVES)
    return rubix_parser_refuse (self, RUBIX_ERROR_LIMIT, text + node->span.start,
                                text + node->span.end,
                                _ ("this goes past the limit of 10,000,000 moves"));
  return self->script->nodes->len + self->inverted->len <= RUBIX_MAX_WRITTEN ||
         rubix_parser_refuse (
             self, RUBIX_ERROR_LIMIT, text + node->span.start, text + node->span.end,
             _ ("this goes past the limit of 16,000,000 written moves, brackets and comments"));
}

static gboolean
parse_sequence (RubixParser *self, const Frame *frame)
{
  for (;;) {
    const guint index = self->script->nodes->len;

    rubix_scan_spaces (&self->cursor);
    if (*self->cursor == '\0' || is_at_closer (self, frame) ||
        (frame->chained && is_at_sign (self)))
      return TRUE;
    if (!parse_item (self, frame) || !check_size (self, index))
      return FALSE;
  }
}

static gboolean
parse_line (RubixParser *self)
{
  Frame frame = { self->cursor, END_OF_LINE };

  if (self->mode != RUBIX_PARSE_LIST && !rubix_parser_find_chain (self, &frame.chained))
    return FALSE;
  if (frame.chained) {
    const guint chain = add_node (self, RUBIX_NODE_GROUP, self->cursor, self->cursor);

    if (!parse_inside (self, chain, &frame))
      return FALSE;
    close_node (self, chain);
    if (!check_size (self, chain))
      return FALSE;
  }
  return parse_sequence (self, &(Frame){ self->cursor, END_OF_LINE });
}

static gboolean
parse_lines (RubixParser *self)
{
  g_array_set_size (self->script->nodes, 0);
  self->cursor = self->script->text;
  self->length = self->n_moves = 0;
  add_node (self, RUBIX_NODE_GROUP, self->cursor, self->cursor);
  while (*self->cursor != '\0') {
    const guint index = self->script->nodes->len;

    if (parse_newline (self) ? !check_size (self, index) : !parse_line (self))
      return FALSE;
  }
  if (self->inverted->len > 0)
    undo_inverses (self);
  close_node (self, 0);
  return TRUE;
}

/* A title or a time alone is no algorithm that does nothing. */
static gboolean
check_has_moves (const RubixParser *self, RubixSpan erased)
{
  const char *text = self->script->text;

  for (guint i = 0; erased.end > 0 && i < self->script->nodes->len; i++)
    if (get_node (self, i)->type == RUBIX_NODE_MOVE)
      return TRUE;
  return erased.end == 0 || rubix_parser_refuse (self, RUBIX_ERROR_NOTATION, text + erased.start,
                                                 text + erased.end, _ ("no moves come with this"));
}

static RubixScript *
parse (const RubixPuzzle *puzzle, const char *text, RubixParseMode mode, RubixReading *reading,
       RubixSpan *fault, GError **error)
{
  g_autoptr (RubixScript) script = g_new (RubixScript, 1);
  g_autoptr (GArray) inverted = g_array_new (FALSE, FALSE, sizeof (RubixNode));
  g_autoptr (RubixDialect) dialect = NULL;
  RubixParser parser = { script,
                         text,
                         mode,
                         reading,
                         rubix_puzzle_get_family (puzzle),
                         .fault = fault,
                         .error = error,
                         .inverted = inverted };
  RubixSpan erased;

  *script = (RubixScript){ rubix_puzzle_ref (puzzle), g_strdup (text),
                           g_array_new (FALSE, FALSE, sizeof (RubixNode)) };
  if (fault != NULL)
    *fault = (RubixSpan){ 0, 0 };
  if (!rubix_text_check (text, strlen (text), error))
    return NULL;

  erased = rubix_decoration_erase (script->text, puzzle, reading);
  parser.dialect = dialect = rubix_dialect_new (puzzle, script->text, reading);
  if (!parse_lines (&parser) ||
      (rubix_dialect_settle (dialect, reading) && !parse_lines (&parser)) ||
      !check_has_moves (&parser, erased))
    return NULL;
  return g_steal_pointer (&script);
}

RubixScript *
rubix_script_parse (const RubixPuzzle *puzzle, const char *text, RubixReading *reading,
                    RubixSpan *fault, GError **error)
{
  return parse (puzzle, text, RUBIX_PARSE_LAYOUT, reading, fault, error);
}

RubixScript *
rubix_script_parse_moves (const RubixPuzzle *puzzle, const char *text, RubixReading *reading,
                          GError **error)
{
  return parse (puzzle, text, RUBIX_PARSE_MOVES, reading, NULL, error);
}

RubixScript *
rubix_script_parse_list (const RubixPuzzle *puzzle, const char *text, RubixReading *reading,
                         GError **error)
{
  return parse (puzzle, text, RUBIX_PARSE_LIST, reading, NULL, error);
}
