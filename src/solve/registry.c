#include "solve/registry.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "solve/general/general.h"
#include "solve/lessons/beginner.h"
#include "solve/lessons/cycles.h"
#include "solve/lessons/ortega.h"
#include "solve/optimal/optimal.h"
#include "solve/reduction/reduction.h"
#include "solve/rewind.h"
#include "solve/table/table.h"
#include "solve/two-phase/two-phase.h"

typedef struct {
  const char *name;
  const RubixMethod *method;
} Entry;

/* A name stands for the first method under it that applies to the puzzle. */
static const Entry registry[] = {
  { RUBIX_DEFAULT_METHOD, &rubix_two_phase_method },
  { RUBIX_DEFAULT_METHOD, &rubix_reduction_method },
  { RUBIX_DEFAULT_METHOD, &rubix_table_method },
  { RUBIX_DEFAULT_METHOD, &rubix_general_method },
  { "optimal", &rubix_optimal_method },
  { "optimal", &rubix_table_method },
  { "beginner", &rubix_beginner_method },
  { "ortega", &rubix_ortega_method },
  { "cycles", &rubix_cycles_method },
};

static const RubixMethodInfo infos[] = {
  { "beginner", N_ ("Beginner"),
    N_ ("Layer by layer, with a few algorithms that you can learn. About 110 moves."), TRUE },
  { "ortega", N_ ("Ortega"),
    N_ ("One face, the opposite face, and then both layers. About 27 moves."), TRUE },
  { "cycles", N_ ("Cycles"),
    N_ ("A demonstration of group theory, three pieces at a time. It is not for learning.") },
  { "optimal", N_ ("Optimal"), N_ ("The fewest moves possible, however long it takes to find.") },
  { RUBIX_DEFAULT_METHOD, N_ ("Fast"),
    N_ ("A short solution from a search, to follow rather than to learn.") },
};

static const Entry *
look_up (const RubixPuzzle *puzzle, const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (registry); i++)
    if (g_str_equal (registry[i].name, name) && registry[i].method->applies_to (puzzle))
      return &registry[i];
  return NULL;
}

GStrv
rubix_method_list (const RubixPuzzle *puzzle)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < G_N_ELEMENTS (registry); i++)
    if (look_up (puzzle, registry[i].name) == &registry[i])
      g_strv_builder_add (names, registry[i].name);
  return g_strv_builder_end (names);
}

static void
refuse_method (const RubixPuzzle *puzzle, const char *name, GError **error)
{
  g_auto (GStrv) names = rubix_method_list (puzzle);
  g_autofree char *joined = g_strjoinv (", ", names);
  g_autofree char *choices = g_strjoin (", ", joined, RUBIX_REWIND, NULL);
  g_autofree char *quoted = rubix_text_excerpt (name, -1);

  rubix_refuse (error, RUBIX_ERROR_METHOD,
                _ ("There is no method “%s” for a %s; the choices are: %s"), quoted,
                rubix_puzzle_get_name (puzzle), choices);
}

const RubixMethod *
rubix_method_find (const RubixPuzzle *puzzle, const char *name, GError **error)
{
  const Entry *entry = look_up (puzzle, name);

  if (entry == NULL)
    refuse_method (puzzle, name, error);
  return entry != NULL ? entry->method : NULL;
}

const char *
rubix_method_choose_lesson (const RubixPuzzle *puzzle)
{
  for (guint i = 0; i < G_N_ELEMENTS (infos); i++)
    if (infos[i].is_lesson && look_up (puzzle, infos[i].name) != NULL)
      return infos[i].name;
  return RUBIX_DEFAULT_METHOD;
}

const RubixMethodInfo *
rubix_method_get_info (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (infos); i++)
    if (g_str_equal (infos[i].name, name))
      return &infos[i];
  g_return_val_if_reached (NULL);
}
