#include "game/input/move-keys.h"

#include <glib/gi18n.h>

#include "game/input/prefix.h"
#include "store/key.h"

#define TURN "turn "
#define DEEPEST_DIGIT 9

static gboolean
press (const RubixKeyMap *map, const char *line, GPtrArray *labels)
{
  g_auto (GStrv) keys = rubix_key_map_list_keys (map, line);

  if (*keys != NULL)
    g_ptr_array_add (labels, rubix_key_get_label (*keys));
  return *keys != NULL;
}

/* The keys that make @wanted by running @line once or twice after @prefix, or NULL. */
static GPtrArray *
try_line (const RubixKeyMap *map, const RubixPuzzle *puzzle, const char *line, RubixPrefix prefix,
          RubixMove wanted)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *digit = g_strdup_printf ("layer %u", prefix.layer);
  RubixMove move = { 0 };

  if (!rubix_prefix_read_turn (prefix, puzzle, line + strlen (TURN), &move, NULL) ||
      !rubix_move_same_layers (move, wanted))
    return NULL;
  for (int times = 1; times <= 2; times++) {
    if ((prefix.layer > 0 && !press (map, digit, labels)) ||
        (prefix.is_wide && !press (map, "wide", labels)) || !press (map, line, labels))
      return NULL;
    if (rubix_puzzle_with_amount (puzzle, move, (gint64) times * move.amount - wanted.amount)
            .amount == 0)
      return g_steal_pointer (&labels);
  }
  return NULL;
}

char *
rubix_key_map_spell_move (const RubixKeyMap *self, const RubixPuzzle *puzzle, RubixMove move)
{
  const guint deepest = MIN (rubix_puzzle_count_most_layers (puzzle), DEEPEST_DIGIT);
  g_auto (GStrv) lines = rubix_key_map_list_commands (self);
  g_autoptr (GPtrArray) best = NULL;
  /* Translators: between keys to press one after another, as in "w then r". */
  g_autofree char *then = g_strdup_printf (" %s ", _ ("then"));

  for (guint i = 0; i < 2 * (deepest + 1); i++)
    for (char **line = lines; *line != NULL; line++) {
      g_autoptr (GPtrArray) labels =
          g_str_has_prefix (*line, TURN)
              ? try_line (self, puzzle, *line, (RubixPrefix){ i / 2, i % 2 != 0 }, move)
              : NULL;

      if (labels != NULL && (best == NULL || labels->len < best->len)) {
        g_clear_pointer (&best, g_ptr_array_unref);
        best = g_steal_pointer (&labels);
      }
    }
  return best != NULL ? g_strjoinv (then, (GStrv) best->pdata) : NULL;
}
