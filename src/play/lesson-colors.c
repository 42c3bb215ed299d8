#include "play/lesson-colors.h"

#include <glib/gi18n.h>

#include "engine/error.h"
#include "engine/text.h"

static gboolean
is_called (RubixRgb color, const char *text)
{
  const char *english = rubix_rgb_cycle (color, 0);
  g_autofree char *folded = g_utf8_casefold (text, -1);
  g_autofree char *translated = g_utf8_casefold (rubix_rgb_get_name (color), -1);

  return g_str_equal (folded, english) || g_str_equal (folded, translated) ||
         (folded[0] == english[0] && folded[1] == '\0');
}

static guint
find_color (const RubixPalette *palette, const RubixPuzzle *puzzle, const char *text)
{
  for (guint color = 0; color < rubix_puzzle_count_faces (puzzle); color++)
    if (is_called (palette->colors[color], text))
      return color;
  for (guint color = 0; color < rubix_puzzle_count_faces (puzzle); color++)
    if (g_ascii_strcasecmp (rubix_puzzle_get_face (puzzle, color)->name, text) == 0)
      return color;
  return RUBIX_NONE;
}

gboolean
rubix_palette_prepare_request (const RubixPalette *palette, const RubixPuzzle *puzzle,
                               const char *cross, RubixRequest *request, GError **error)
{
  g_autofree char *text = rubix_text_excerpt (cross != NULL ? cross : "white", -1);
  const guint first = find_color (palette, puzzle, text);
  g_autoptr (GString) choices = g_string_new (NULL);

  for (guint color = 0; color < rubix_puzzle_count_faces (puzzle); color++) {
    request->color_names[color] = rubix_rgb_get_name (palette->colors[color]);
    g_string_append_printf (choices, "%s%s", color > 0 ? ", " : "", request->color_names[color]);
  }
  request->first_color = first != RUBIX_NONE ? first : 0;
  return first != RUBIX_NONE || cross == NULL ||
         rubix_refuse (error, RUBIX_ERROR_USAGE,
                       _ ("This puzzle has no color “%s”; its colors are: %s"), text, choices->str);
}
