/* Recursive descent over this grammar, where commas and comments may stand among the units:
 *
 *   sequence = unit*
 *   unit     = (move | "(" sequence ")" | "[" face "]" | "[" chain "]") amount
 *   chain    = sequence (":" | ",") (sequence | chain)
 *
 * Every node learns its expanded length as it closes, so the limit is checked before any
 * expansion is made. */

#include "notation/parser.h"

#include <glib/gi18n.h>

#include "engine/text.h"
#include "notation/print.h"

static gboolean parse_sequence (RubixParser *self, char closer);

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
  if (self->keeps_layout)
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

static gboolean
parse_move (RubixParser *self)
{
  const RubixPuzzle *puzzle = self->script->puzzle;
  const char *start = self->cursor;
  g_autoptr (GError) cause = NULL;
  g_autofree char *legal = NULL;
  RubixMove move = { 0 };
  RubixNode *node;

  if (!rubix_puzzle_read_move (puzzle, &self->cursor, &move, &cause))
    return cause != NULL ? rubix_parser_refuse (self, RUBIX_ERROR_NOTATION, start, self->cursor,
                                                "%s", cause->message)
                         : rubix_parser_refuse_stray (self);

  node = get_node (self, add_node (self, RUBIX_NODE_MOVE, start, start));
  node->move = move;
  node->name_length = (guint8) (self->cursor - start <= G_MAXUINT8 ? self->cursor - start : 0);
  if (!rubix_parser_read_amount (self, start, &move, &node->amount))
    return FALSE;
  node->span.end = get_offset (self, self->cursor);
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
descend (RubixParser *self, const char *opener)
{
  return ++self->depth <= RUBIX_MAX_NESTING ||
         rubix_parser_refuse (self, RUBIX_ERROR_LIMIT, opener, opener + 1,
                              _ ("this nests deeper than the limit of %d"), RUBIX_MAX_NESTING);
}

static gboolean
expect_closer (const RubixParser *self, const char *opener, char closer)
{
  return *self->cursor == closer ||
         rubix_parser_refuse (self, RUBIX_ERROR_NOTATION, opener, opener + 1,
                              _ ("this bracket is never closed; add %c"), closer);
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

/* One part of a square bracket, up to the next colon, comma or closer. */
static gboolean
parse_part (RubixParser *self, const char *opener)
{
  const guint group = add_node (self, RUBIX_NODE_GROUP, self->cursor, self->cursor);

  if (!parse_sequence (self, ']') ||
      (*self->cursor != ':' && *self->cursor != ',' && !expect_closer (self, opener, ']')))
    return FALSE;
  close_node (self, group);
  return has_units (self, group) ||
         rubix_parser_refuse (
             self, RUBIX_ERROR_NOTATION, self->cursor, self->cursor + 1,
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

/* The first part of @pair has been read. A second part that is followed by more turns out to be
 * the first part of another pair. */
static gboolean
parse_chain (RubixParser *self, guint pair, const char *opener)
{
  const guint second = self->script->nodes->len;

  get_node (self, pair)->type =
      *self->cursor++ == ':' ? RUBIX_NODE_CONJUGATE : RUBIX_NODE_COMMUTATOR;
  if (!parse_part (self, opener))
    return FALSE;
  if (*self->cursor == ']')
    return TRUE;

  wrap (self, second, RUBIX_NODE_CONJUGATE);
  wrap (self, second, RUBIX_NODE_GROUP);
  if (!descend (self, self->cursor) || !parse_chain (self, second + 1, opener))
    return FALSE;
  self->depth--;
  close_node (self, second + 1);
  close_node (self, second);
  return TRUE;
}

/* "[R]" turns the whole puzzle as R would. Any other bracket with one part lacks its sign. */
static gboolean
make_rotation (RubixParser *self, guint bracket, const char *opener)
{
  const RubixPuzzle *puzzle = self->script->puzzle;
  const RubixNode *only = get_node (self, bracket + 2);
  gboolean is_face = only->type == RUBIX_NODE_MOVE && rubix_puzzle_is_rotation (puzzle, only->move);

  for (guint i = 0; i < rubix_puzzle_count_keys (puzzle); i++) {
    const RubixShapeKey *key = rubix_puzzle_get_key (puzzle, i);

    is_face |= key->layered && only->name_length == strlen (key->move) &&
               g_ascii_strncasecmp (self->script->text + only->span.start, key->move,
                                    only->name_length) == 0;
  }
  if (!is_face || self->script->nodes->len != bracket + 3)
    return rubix_parser_refuse (self, RUBIX_ERROR_NOTATION, opener, self->cursor + 1,
                                _ ("a , or : is missing; write [A, B] for a commutator, [A: B] for "
                                   "a conjugate, or (A B) for a group"));
  g_array_remove_index (self->script->nodes, bracket + 1);
  get_node (self, bracket + 1)->end--;
  get_node (self, bracket)->type = RUBIX_NODE_ROTATION;
  return TRUE;
}

static gboolean
parse_bracket (RubixParser *self)
{
  const char *opener = self->cursor++;
  const guint bracket = add_node (self, RUBIX_NODE_GROUP, opener, opener);

  if (!descend (self, opener))
    return FALSE;
  if (*opener == '(' ? !parse_sequence (self, ')') || !expect_closer (self, opener, ')')
                     : !parse_part (self, opener))
    return FALSE;
  if (*opener == '[' &&
      !(*self->cursor == ']' ? make_rotation : parse_chain) (self, bracket, opener))
    return FALSE;
  self->depth--;
  self->cursor++;
  if (!rubix_parser_read_amount (self, opener, NULL, &get_node (self, bracket)->amount))
    return FALSE;
  close_node (self, bracket);
  return TRUE;
}

static void
parse_line_comment (RubixParser *self)
{
  const char *start = self->cursor + (*self->cursor == '#' ? 1 : 2);

  for (const char *next = self->cursor = start; *next != '\0' && !rubix_scan_newline (&next);)
    next = self->cursor = g_utf8_next_char (self->cursor);
  add_layout (self, RUBIX_NODE_LINE_COMMENT, start, self->cursor);
}

static gboolean
parse_block_comment (RubixParser *self)
{
  const char *start = self->cursor + 2, *end = start;

  while (*end != '\0' && !(end[0] == '*' && end[1] == '/'))
    end++;
  if (*end == '\0')
    return rubix_parser_refuse (self, RUBIX_ERROR_NOTATION, self->cursor, start,
                                _ ("this comment is never closed; add */"));
  add_layout (self, RUBIX_NODE_BLOCK_COMMENT, start, end);
  self->cursor = end + 2;
  return TRUE;
}

static void
start_line (RubixParser *self)
{
  self->n_moves = 0;
  rubix_scan_spaces (&self->cursor);
  if (self->depth == 0)
    rubix_scan_label (&self->cursor);
}

static gboolean
parse_item (RubixParser *self, char closer)
{
  const char *start = self->cursor;
  gboolean skipped = FALSE;

  if (g_ascii_isalnum (*start))
    return parse_move (self);
  if (*start == '(' && !rubix_parser_skip_tally (self, &skipped))
    return FALSE;
  if (*start == '(' || *start == '[')
    return skipped || parse_bracket (self);
  if (start[0] == '/' && start[1] == '*')
    return parse_block_comment (self);

  if (*start == '#' || (start[0] == '/' && start[1] == '/')) {
    parse_line_comment (self);
  } else if (rubix_scan_newline (&self->cursor)) {
    add_layout (self, RUBIX_NODE_NEWLINE, start, self->cursor);
    start_line (self);
  } else if (*start == ',' || (*start == ';' && closer != ']')) {
    self->cursor++;
    if (closer == '\0')
      add_layout (self, RUBIX_NODE_COMMA, start, self->cursor);
  } else {
    return parse_move (self);
  }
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
  return self->script->nodes->len <= RUBIX_MAX_WRITTEN ||
         rubix_parser_refuse (
             self, RUBIX_ERROR_LIMIT, text + node->span.start, text + node->span.end,
             _ ("this goes past the limit of 16,000,000 written moves, brackets and comments"));
}

/* Stops before @closer, the end of the text, or a sign that parts a square bracket. */
static gboolean
parse_sequence (RubixParser *self, char closer)
{
  for (;;) {
    const guint index = self->script->nodes->len;

    rubix_scan_spaces (&self->cursor);
    if (*self->cursor == '\0' || *self->cursor == closer ||
        (closer == ']' && (*self->cursor == ':' || *self->cursor == ',')))
      return TRUE;
    if (!parse_item (self, closer) || !check_size (self, index))
      return FALSE;
  }
}

static RubixScript *
parse (const RubixPuzzle *puzzle, const char *text, gboolean keeps_layout, RubixSpan *fault,
       GError **error)
{
  g_autoptr (RubixScript) script = g_new (RubixScript, 1);
  RubixParser parser = {
    .script = script, .keeps_layout = keeps_layout, .fault = fault, .error = error
  };

  *script = (RubixScript){ rubix_puzzle_ref (puzzle), g_strdup (text),
                           g_array_new (FALSE, FALSE, sizeof (RubixNode)) };
  if (fault != NULL)
    *fault = (RubixSpan){ 0, 0 };
  if (strlen (text) > RUBIX_MAX_INPUT_BYTES) {
    rubix_text_refuse_size (error);
    return NULL;
  }
  if (!g_utf8_validate (text, -1, NULL)) {
    rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("This is not text in UTF-8 or UTF-16"));
    return NULL;
  }

  parser.cursor = script->text;
  add_node (&parser, RUBIX_NODE_GROUP, parser.cursor, parser.cursor);
  start_line (&parser);
  if (!parse_sequence (&parser, '\0'))
    return NULL;
  close_node (&parser, 0);
  return g_steal_pointer (&script);
}

RubixScript *
rubix_script_parse (const RubixPuzzle *puzzle, const char *text, RubixSpan *fault, GError **error)
{
  return parse (puzzle, text, TRUE, fault, error);
}

RubixScript *
rubix_script_parse_moves (const RubixPuzzle *puzzle, const char *text, GError **error)
{
  return parse (puzzle, text, FALSE, NULL, error);
}
