#include "notation/print.h"

void
rubix_move_print (RubixMove move, const RubixPuzzle *puzzle, GString *text)
{
  const int amount = rubix_puzzle_write_move (puzzle, move, text);
  const gboolean half_turn =
      2 * (guint) ABS (amount) == rubix_puzzle_get_axis (puzzle, move.axis)->order;

  if (ABS (amount) != 1)
    g_string_append_c (text, (char) ('0' + ABS (amount)));
  if (amount < 0 && !half_turn)
    g_string_append_c (text, '\'');
}

char *
rubix_move_to_text (RubixMove move, const RubixPuzzle *puzzle)
{
  GString *text = g_string_new (NULL);

  rubix_move_print (move, puzzle, text);
  return g_string_free (text, FALSE);
}

char *
rubix_algorithm_abridge (const RubixAlgorithm *self, const RubixPuzzle *puzzle, guint most)
{
  const guint length = rubix_algorithm_get_length (self);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (length, most); i++) {
    if (i > 0)
      g_string_append_c (text, ' ');
    rubix_move_print (rubix_algorithm_get_move (self, i), puzzle, text);
  }
  if (length > most)
    g_string_append (text, " …");
  return g_string_free (text, FALSE);
}

char *
rubix_algorithm_to_text (const RubixAlgorithm *self, const RubixPuzzle *puzzle)
{
  return rubix_algorithm_abridge (self, puzzle, G_MAXUINT);
}
