/* Writing a script out again, inverted, mirrored or as it is. */

#include "notation/print.h"
#include "notation/script-private.h"

typedef struct {
  const RubixScript *script;
  gboolean mirrored, portable;
  GString *text;
  gboolean in_comment; /* nothing more may go on this line */
} Writer;

static void write_sequence (Writer *writer, guint group, gboolean inverted);

static void
write_newline (Writer *writer)
{
  g_string_append_c (writer->text, '\n');
  writer->in_comment = FALSE;
}

static void
write_sign (Writer *writer, const char *sign)
{
  if (writer->in_comment)
    write_newline (writer);
  g_string_append (writer->text, sign);
}

static void
start_word (Writer *writer)
{
  write_sign (writer, "");
  if (writer->text->len > 0 && strchr ("([ \n", writer->text->str[writer->text->len - 1]) == NULL)
    g_string_append_c (writer->text, ' ');
}

static void
write_amount (Writer *writer, gint64 amount)
{
  if (ABS (amount) != 1)
    g_string_append_printf (writer->text, "%" G_GINT64_FORMAT, ABS (amount));
  if (amount < 0)
    g_string_append_c (writer->text, '\'');
}

/* If all of @name means the layers of @move, how many of its turns make one of @move; else 0. */
static int
compare_name (const RubixPuzzle *puzzle, const char *name, RubixMove move)
{
  RubixMove named;

  if (!rubix_puzzle_read_move (puzzle, &name, &named, NULL) || *name != '\0' ||
      !rubix_move_same_layers (named, move))
    return 0;
  return named.amount * move.amount;
}

/* Keeps the writer's spelling where it still fits, and their taste for "r" over "Rw" otherwise.
 * Twizzle knows fewer spellings: on a 3×3×3 it has neither 3Rw nor 2-3r. */
static void
write_move (Writer *writer, const RubixNode *node, RubixMove move, gint64 amount)
{
  const RubixPuzzle *puzzle = writer->script->puzzle;
  g_autofree char *written = g_strndup (writer->script->text + node->span.start, node->name_length);
  g_autoptr (GString) usual = g_string_new (NULL);
  g_autofree char *lower = NULL;
  const char *name;
  int sign;

  rubix_puzzle_write_move (puzzle, move, usual);
  lower = g_ascii_strdown (usual->str, (gssize) usual->len - 1);
  if (!writer->portable && compare_name (puzzle, written, move) != 0 &&
      g_ascii_strcasecmp (written, usual->str) != 0)
    name = written;
  else if (g_str_has_suffix (usual->str, "w") && strlen (lower) == node->name_length)
    name = lower;
  else
    name = usual->str;

  /* A half turn gets no prime that it did not have. */
  sign = compare_name (puzzle, name, move);
  if (2 * (guint) ABS (amount) == rubix_puzzle_get_axis (puzzle, move.axis)->order)
    amount = ABS (amount) * (node->amount < 0 ? -sign : sign);
  g_string_append (writer->text, name);
  write_amount (writer, amount * sign);
}

static void
write_turn (Writer *writer, const RubixNode *node, gint64 times, gboolean whole)
{
  const RubixPuzzle *puzzle = writer->script->puzzle;
  RubixMove move = node->move;

  if (whole) {
    move = rubix_script_get_move (writer->script, node, TRUE);
    move.amount = node->move.amount;
  }
  if (writer->mirrored)
    move = rubix_move_mirror (move, puzzle);
  /* A name with an amount of its own, such as R++, takes neither a count nor a prime. */
  if (ABS (move.amount) != 1)
    rubix_move_print (rubix_puzzle_with_amount (puzzle, move, move.amount * times * node->amount),
                      puzzle, writer->text);
  else
    write_move (writer, node, move, times * node->amount);
}

static void
write_pair (Writer *writer, guint index, gboolean inverted, gboolean may_be_bare)
{
  const RubixNode *node = rubix_script_get_node (writer->script, index);
  const gboolean is_commutator = node->type == RUBIX_NODE_COMMUTATOR;
  const gboolean bare = node->bare && may_be_bare && !writer->portable;
  const guint parts[] = { index + 1, rubix_script_get_node (writer->script, index + 1)->end };

  write_sign (writer, bare ? "" : "[");
  write_sequence (writer, parts[is_commutator && inverted], FALSE);
  write_sign (writer, is_commutator ? "," : ":");
  write_sequence (writer, parts[!(is_commutator && inverted)], inverted && !is_commutator);
  write_sign (writer, bare ? "" : "]");
  write_amount (writer, node->amount);
}

static void
write_comment (Writer *writer, const RubixNode *node)
{
  g_autofree char *words =
      g_strndup (writer->script->text + node->span.start, node->span.end - node->span.start);

  /* Twizzle has only the kind that runs to the end of the line. */
  writer->in_comment = node->type == RUBIX_NODE_LINE_COMMENT || writer->portable;
  if (writer->in_comment)
    g_string_append_printf (writer->text, "//%s", g_strchomp (g_strdelimit (words, "\r\n", ' ')));
  else
    g_string_append_printf (writer->text, "/*%s*/", words);
}

static void
write_node (Writer *writer, guint index, gboolean inverted)
{
  const RubixNode *node = rubix_script_get_node (writer->script, index);
  /* A chain's later link can go without brackets only where it follows its sign. */
  const gboolean follows_sign =
      writer->text->len > 0 && strchr (":,", writer->text->str[writer->text->len - 1]) != NULL;

  if (node->type == RUBIX_NODE_COMMA)
    return;
  start_word (writer);
  if (node->type == RUBIX_NODE_MOVE) {
    write_turn (writer, node, inverted ? -1 : 1, FALSE);
  } else if (node->type == RUBIX_NODE_ROTATION) {
    write_turn (writer, node + 1, inverted ? -node->amount : node->amount, TRUE);
  } else if (node->type == RUBIX_NODE_GROUP) {
    write_sign (writer, "(");
    write_sequence (writer, index, inverted);
    write_sign (writer, ")");
    write_amount (writer, node->amount);
  } else if (node->type == RUBIX_NODE_CONJUGATE || node->type == RUBIX_NODE_COMMUTATOR) {
    write_pair (writer, index, inverted, follows_sign);
  } else {
    write_comment (writer, node);
  }
}

/* Backward, the lines come last to first, but a comment stays at the end of its own. */
static void
write_sequence (Writer *writer, guint group, gboolean inverted)
{
  g_autoptr (GArray) children = g_array_new (FALSE, FALSE, sizeof (guint));
  guint comment = 0;

  for (guint child = group + 1; child < rubix_script_get_node (writer->script, group)->end;
       child = rubix_script_get_node (writer->script, child)->end)
    g_array_append_val (children, child);
  for (guint i = 0; i < children->len; i++) {
    const guint child = g_array_index (children, guint, inverted ? children->len - 1 - i : i);
    const RubixNodeType type = rubix_script_get_node (writer->script, child)->type;

    if (type == RUBIX_NODE_LINE_COMMENT)
      comment = child;
    else if (type != RUBIX_NODE_NEWLINE)
      write_node (writer, child, inverted);
    if (comment != 0 && (type == RUBIX_NODE_NEWLINE || i + 1 == children->len)) {
      write_node (writer, comment, FALSE);
      comment = 0;
    }
    if (type == RUBIX_NODE_NEWLINE)
      write_newline (writer);
  }
}

char *
rubix_script_rewrite (const RubixScript *self, guint how)
{
  Writer writer = {
    .script = self,
    .mirrored = (how & RUBIX_REWRITE_MIRROR) != 0,
    .portable = (how & RUBIX_REWRITE_PORTABLE) != 0,
    .text = g_string_new (NULL),
  };

  write_sequence (&writer, 0, (how & RUBIX_REWRITE_INVERT) != 0);
  return g_strstrip (g_string_free (writer.text, FALSE));
}
