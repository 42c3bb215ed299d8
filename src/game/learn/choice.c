#include "game/learn/choice.h"

#include "scene/color-names.h"
#include "solve/registry.h"

const char *
rubix_lesson_choice_get_method (const RubixLessonChoice *self, const RubixPuzzle *puzzle)
{
  return self->method != NULL && rubix_method_find (puzzle, self->method, NULL) != NULL
             ? self->method
             : rubix_method_choose_lesson (puzzle);
}

guint
rubix_lesson_choice_get_color (const RubixLessonChoice *self, const RubixPuzzle *puzzle,
                               const RubixPalette *palette, const char *method)
{
  guint color = self->color;

  if (self->start != RUBIX_START_CHOSEN || color >= rubix_puzzle_count_faces (puzzle))
    rubix_palette_find_first_color (
        palette, puzzle, method != NULL ? method : RUBIX_DEFAULT_METHOD,
        method != NULL && self->start == RUBIX_START_BEST ? "best" : NULL, &color, NULL);
  return color;
}

gboolean
rubix_lesson_choice_read_color (RubixLessonChoice *self, const RubixPuzzle *puzzle,
                                const RubixPalette *palette, const char *text, GError **error)
{
  if (!rubix_palette_find_first_color (palette, puzzle, RUBIX_DEFAULT_METHOD, text, &self->color,
                                       error))
    return FALSE;
  self->start = self->color == RUBIX_NONE ? RUBIX_START_BEST : RUBIX_START_CHOSEN;
  return TRUE;
}

void
rubix_lesson_choice_save (const RubixLessonChoice *self, GVariantDict *state)
{
  if (self->method != NULL)
    g_variant_dict_insert (state, "method", "s", self->method);
  if (self->start == RUBIX_START_CHOSEN)
    g_variant_dict_insert (state, "first_color", "x", (gint64) self->color);
  if (self->start == RUBIX_START_BEST)
    g_variant_dict_insert (state, "best_color", "b", TRUE);
}

RubixLessonChoice
rubix_lesson_choice_restore (GVariant *state, const RubixPuzzle *puzzle)
{
  const char *method = NULL;
  gint64 color = -1;
  gboolean is_best = FALSE;

  g_variant_lookup (state, "method", "&s", &method);
  g_variant_lookup (state, "first_color", "x", &color);
  g_variant_lookup (state, "best_color", "b", &is_best);
  if (color >= 0 && color < rubix_puzzle_count_faces (puzzle))
    return (RubixLessonChoice){ g_intern_string (method), RUBIX_START_CHOSEN, (guint) color };
  return (RubixLessonChoice){ g_intern_string (method),
                              is_best ? RUBIX_START_BEST : RUBIX_START_USUAL };
}
