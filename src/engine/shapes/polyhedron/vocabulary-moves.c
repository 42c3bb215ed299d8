/* Reading and writing the moves of a cut polyhedron.
 *
 * A name is always a whole word. FR may be a face, an edge or two turns, depending on the puzzle,
 * so moves that run together are refused rather than guessed at. */

#include <glib/gi18n.h>

#include "base/error.h"
#include "engine/puzzle.h"
#include "engine/shapes/layer-range.h"
#include "engine/shapes/polyhedron/vocabulary.h"

/* An i after a move is a prime. */
static gboolean
ends_word (const char *text)
{
  text += *text == 'i';
  return !g_ascii_isalpha (*text) && *text != '_';
}

static const RubixAlias *
read_alias (const RubixVocabulary *self, const char **cursor)
{
  for (const RubixAlias *alias = self->aliases; alias < self->aliases + self->n_aliases; alias++) {
    const gsize length = strlen (alias->name);

    if (strncmp (*cursor, alias->name, length) == 0 &&
        (!g_ascii_isalpha (alias->name[length - 1]) || ends_word (*cursor + length))) {
      *cursor += length;
      return alias;
    }
  }
  return NULL;
}

/* A name as written, without its numbers. */
typedef struct {
  char word[RUBIX_MAX_NAME];
  char suffix; /* v, w or nothing */
  guint axis;
  gboolean far, wide;
} Name;

/* Letters of one case and underscores, and after capitals perhaps a suffix. */
static gboolean
read_word (const char **cursor, Name *name)
{
  const gboolean upper = g_ascii_isupper (**cursor);
  const gsize length =
      strspn (*cursor, upper ? "ABCDEFGHIJKLMNOPQRSTUVWXYZ_" : "abcdefghijklmnopqrstuvwxyz_");

  if (length >= sizeof name->word)
    return FALSE;
  memcpy (name->word, *cursor, length);
  *cursor += length;
  if (upper && (**cursor == 'v' || **cursor == 'w'))
    name->suffix = *(*cursor)++;
  return length > 0 && ends_word (*cursor);
}

static gboolean
find_grip (const RubixVocabulary *self, Name *name)
{
  for (guint end = 0; end < 2 * self->n_axes; end++) {
    const RubixGrip *grip = &self->grips[end / 2][end % 2];

    name->axis = end / 2;
    name->far = end % 2 == 1;
    name->wide = g_str_equal (name->word, grip->wide);
    if (name->wide || g_str_equal (name->word, grip->name))
      return TRUE;
  }
  name->wide = g_ascii_islower (*name->word);
  return rubix_vocabulary_find_faces (self, name->word, &name->axis, &name->far);
}

gboolean
rubix_vocabulary_read_move (const RubixPuzzle *puzzle, const char **cursor, RubixMove *move,
                            GError **error)
{
  const RubixVocabulary *self = rubix_puzzle_get_vocabulary (puzzle);
  const char *end = *cursor;
  const RubixLayerRange range = rubix_layer_range_read (&end);
  const RubixAlias *alias = read_alias (self, &end);
  Name name = { .suffix = '\0' };
  guint n_layers;

  if (alias == NULL && (!read_word (&end, &name) || !find_grip (self, &name)))
    return FALSE;
  *cursor = end;
  if (range.n_numbers > 0 && (alias != NULL || name.suffix == 'v'))
    return rubix_refuse (error, RUBIX_ERROR_NOTATION, _ ("this move takes no layer number"));
  if (alias != NULL) {
    *move = alias->move;
    return TRUE;
  }

  n_layers = rubix_puzzle_get_axis (puzzle, name.axis)->n_layers;
  *move = (RubixMove){ (guint8) name.axis, 0, (guint8) (n_layers - 1), name.far ? -1 : 1 };
  if (name.suffix == 'v')
    return TRUE;
  if (n_layers == 1)
    return rubix_refuse (error, RUBIX_ERROR_NOTATION,
                         _ ("no layer turns there; write %sv to rotate the whole puzzle, and put "
                            "spaces between moves"),
                         self->grips[name.axis][name.far].name);
  return rubix_layer_range_select (range, name.wide || name.suffix == 'w', name.far, n_layers, move,
                                   error);
}

/* An alias for one unit takes any count. Any other stands for just its own amount. */
static const RubixAlias *
find_alias (const RubixVocabulary *self, RubixMove move)
{
  for (const RubixAlias *alias = self->aliases; alias < self->aliases + self->n_aliases; alias++)
    if (alias->printed && rubix_move_same_layers (alias->move, move) &&
        (ABS (alias->move.amount) == 1 || alias->move.amount == move.amount))
      return alias;
  return NULL;
}

/* Layers are named from the nearer end. But where the ends differ, as a tetrahedron's do, the far
 * one names only what lies against it. */
static gboolean
is_named_from_far (const RubixAxis *axis, RubixMove move)
{
  const guint near_gap = move.first, far_gap = axis->n_layers - 1 - move.last;
  const gboolean lopsided = axis->cuts[0] + axis->cuts[axis->n_layers] > RUBIX_EPSILON;

  return far_gap < near_gap && (!lopsided || far_gap == 0);
}

int
rubix_vocabulary_write_move (const RubixPuzzle *puzzle, RubixMove move, GString *text)
{
  const RubixVocabulary *self = rubix_puzzle_get_vocabulary (puzzle);
  const RubixAxis *axis = rubix_puzzle_get_axis (puzzle, move.axis);
  const gboolean far = is_named_from_far (axis, move);
  const RubixGrip *grip = &self->grips[move.axis][far];
  const RubixAlias *alias = find_alias (self, move);

  if (alias != NULL) {
    g_string_append (text, alias->name);
    return move.amount / alias->move.amount;
  }
  if (rubix_puzzle_is_rotation (puzzle, move)) {
    g_string_append_printf (text, "%sv", g_ascii_isupper (*grip->name) ? grip->name : grip->wide);
  } else if (move.first < move.last && *grip->wide == '\0') {
    g_string_append_printf (text, "1-%d%s", move.last - move.first + 1, grip->name);
  } else {
    rubix_layer_range_write (move, far, axis->n_layers, text);
    g_string_append (text, move.first < move.last ? grip->wide : grip->name);
  }
  return far ? -move.amount : move.amount;
}
