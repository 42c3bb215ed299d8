#include "scene/color-names.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "solve/registry.h"

static gboolean
is_called (RubixRgb color, const char *text)
{
  const char *english = rubix_rgb_cycle (color, 0);
  g_autofree char *folded = g_utf8_casefold (text, -1);
  g_autofree char *translated = g_utf8_casefold (rubix_rgb_get_name (color), -1);

  return g_str_equal (folded, english) || g_str_equal (folded, translated);
}

static guint
find_color (const RubixPalette *palette, const RubixPuzzle *puzzle, const char *text)
{
  char letters[RUBIX_MAX_FACES];

  rubix_palette_choose_letters (palette, puzzle, letters);
  for (guint color = 0; color < rubix_puzzle_count_faces (puzzle); color++)
    if (is_called (palette->colors[color], text) ||
        (g_ascii_tolower (text[0]) == letters[color] && text[1] == '\0'))
      return color;
  for (guint color = 0; color < rubix_puzzle_count_faces (puzzle); color++)
    if (g_ascii_strcasecmp (rubix_puzzle_get_face (puzzle, color)->name, text) == 0)
      return color;
  return RUBIX_NONE;
}

gboolean
rubix_palette_find_color (const RubixPalette *palette, const RubixPuzzle *puzzle, const char *text,
                          guint *color, GError **error)
{
  g_autofree char *quoted = rubix_text_excerpt (text, -1);
  const guint found = find_color (palette, puzzle, quoted);
  g_autoptr (GString) choices = g_string_new (NULL);

  if (found != RUBIX_NONE) {
    *color = found;
    return TRUE;
  }
  for (guint i = 0; i < rubix_puzzle_count_faces (puzzle); i++)
    g_string_append_printf (choices, "%s%s", i > 0 ? ", " : "",
                            rubix_rgb_get_name (palette->colors[i]));
  return rubix_refuse (error, RUBIX_ERROR_USAGE,
                       _ ("This puzzle has no color “%s”; its colors are: %s"), quoted,
                       choices->str);
}

static gboolean
is_best (const char *text)
{
  g_autofree char *quoted = rubix_text_excerpt (text, -1);
  g_autofree char *folded = g_utf8_casefold (quoted, -1);
  g_autofree char *translated = g_utf8_casefold (C_ ("color", "Best"), -1);

  return g_str_equal (folded, "best") || g_str_equal (folded, translated);
}

gboolean
rubix_palette_find_first_color (const RubixPalette *palette, const RubixPuzzle *puzzle,
                                const char *method, const char *text, guint *color, GError **error)
{
  const RubixMethodInfo *info = rubix_method_get_info (method);

  if (text != NULL && !is_best (text))
    return rubix_palette_find_color (palette, puzzle, text, color, error);
  if (text != NULL || (info != NULL && info->is_color_neutral))
    *color = RUBIX_NONE;
  else if (!rubix_palette_find_color (palette, puzzle, "white", color, NULL))
    *color = 0;
  return TRUE;
}

gboolean
rubix_palette_prepare_request (const RubixPalette *palette, const RubixPuzzle *puzzle,
                               const char *method, const char *cross, RubixRequest *request,
                               GError **error)
{
  rubix_palette_name_colors (palette, request->color_names);
  return rubix_palette_find_first_color (palette, puzzle, method, cross, &request->first_color,
                                         error);
}
