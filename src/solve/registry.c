#include "solve/registry.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "solve/rewind.h"

/* In the order in which users see them; the first lesson for a puzzle is its usual one. A new
 * method defines its RubixMethodInfo in its own file, and adds a line here. */
#define FOR_EACH_METHOD(METHOD) \
  METHOD (rubix_fast_info)      \
  METHOD (rubix_optimal_info)   \
  METHOD (rubix_beginner_info)  \
  METHOD (rubix_ortega_info)    \
  METHOD (rubix_cfop_info)      \
  METHOD (rubix_roux_info)      \
  METHOD (rubix_cycles_info)

#define DECLARE(info) extern const RubixMethodInfo info;
#define LIST(info) &(info),

FOR_EACH_METHOD (DECLARE)

static const RubixMethodInfo *const registry[] = { FOR_EACH_METHOD (LIST) };

static const RubixMethod *
choose_for_puzzle (const RubixMethodInfo *info, const RubixPuzzle *puzzle)
{
  for (guint i = 0; i < G_N_ELEMENTS (info->methods) && info->methods[i] != NULL; i++)
    if (info->methods[i]->applies_to (puzzle))
      return info->methods[i];
  return NULL;
}

GStrv
rubix_method_list (const RubixPuzzle *puzzle)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < G_N_ELEMENTS (registry); i++)
    if (puzzle == NULL || choose_for_puzzle (registry[i], puzzle) != NULL)
      g_strv_builder_add (names, registry[i]->name);
  return g_strv_builder_end (names);
}

char *
rubix_method_describe_choices (const RubixPuzzle *puzzle)
{
  g_auto (GStrv) names = rubix_method_list (puzzle);
  g_autofree char *joined = g_strjoinv (", ", names);

  return g_strjoin (", ", joined, RUBIX_REWIND, NULL);
}

const RubixMethod *
rubix_method_find (const RubixPuzzle *puzzle, const char *name, GError **error)
{
  const RubixMethodInfo *info = rubix_method_get_info (name);
  const RubixMethod *method = info != NULL ? choose_for_puzzle (info, puzzle) : NULL;

  if (method == NULL) {
    g_autofree char *choices = rubix_method_describe_choices (puzzle);
    g_autofree char *quoted = rubix_text_excerpt (name, -1);

    rubix_refuse (error, RUBIX_ERROR_METHOD,
                  _ ("There is no method “%s” for a %s; the choices are: %s"), quoted,
                  rubix_puzzle_get_name (puzzle), choices);
  }
  return method;
}

const char *
rubix_method_choose_lesson (const RubixPuzzle *puzzle)
{
  for (guint i = 0; i < G_N_ELEMENTS (registry); i++)
    if (registry[i]->is_lesson && choose_for_puzzle (registry[i], puzzle) != NULL)
      return registry[i]->name;
  return RUBIX_DEFAULT_METHOD;
}

const RubixMethodInfo *
rubix_method_get_info (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (registry); i++)
    if (g_ascii_strcasecmp (registry[i]->name, name) == 0)
      return registry[i];
  return NULL;
}
