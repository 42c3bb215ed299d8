#include "notation/parse.h"

RubixAlgorithm *
rubix_algorithm_read (const RubixPuzzle *puzzle, const char *text, RubixReading *reading,
                      GError **error)
{
  g_autoptr (RubixScript) script = rubix_script_parse_moves (puzzle, text, reading, error);

  return script != NULL ? rubix_script_expand (script, NULL) : NULL;
}

RubixAlgorithm *
rubix_algorithm_parse (const RubixPuzzle *puzzle, const char *text, GError **error)
{
  return rubix_algorithm_read (puzzle, text, NULL, error);
}

GPtrArray *
rubix_algorithm_parse_list (const RubixPuzzle *puzzle, const char *text, RubixReading *reading,
                            GError **error)
{
  static const char *const brackets[] = { "<", ">", "⟨", "⟩" };
  g_autoptr (GString) bare = g_string_new (text);
  g_autoptr (RubixScript) script = NULL;

  /* Spaces keep the columns of any refusal right. */
  for (guint i = 0; i < G_N_ELEMENTS (brackets); i++)
    g_string_replace (bare, brackets[i], " ", 1);
  script = rubix_script_parse_list (puzzle, bare->str, reading, error);
  return script != NULL ? rubix_script_expand_list (script) : NULL;
}

char *
rubix_algorithm_rewrite (const RubixPuzzle *puzzle, const char *text, RubixReading *reading,
                         RubixRewrite how, GError **error)
{
  g_autoptr (RubixScript) script = rubix_script_parse (puzzle, text, reading, NULL, error);

  return script != NULL ? rubix_script_rewrite (script, how) : NULL;
}
