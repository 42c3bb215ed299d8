#include "base/color-phrase.h"

#include <glib/gi18n.h>

#include "base/text.h"

static const char *const contexts[RUBIX_N_COLOR_PHRASES] = {
  [RUBIX_COLOR_NOUN] = "noun",
  [RUBIX_COLOR_CENTER_LABEL] = "label",
  [RUBIX_COLOR_THE_CENTER] = "object",
  [RUBIX_COLOR_THE_FACE] = "object",
  [RUBIX_COLOR_OF_THE_FACE] = "possessive",
  [RUBIX_COLOR_ITS_STICKER] = "subject",
};

/* In the order of rubix_rgb_find_nearest(). Written out, so that each can be translated whole. */
static const char *const phrases[][RUBIX_N_COLOR_PHRASES] = {
  { NC_ ("noun", "red"), NC_ ("label", "red center"), NC_ ("object", "the red center"),
    NC_ ("object", "the red face"), NC_ ("possessive", "of the red face"),
    NC_ ("subject", "its red sticker") },
  { NC_ ("noun", "orange"), NC_ ("label", "orange center"), NC_ ("object", "the orange center"),
    NC_ ("object", "the orange face"), NC_ ("possessive", "of the orange face"),
    NC_ ("subject", "its orange sticker") },
  { NC_ ("noun", "yellow"), NC_ ("label", "yellow center"), NC_ ("object", "the yellow center"),
    NC_ ("object", "the yellow face"), NC_ ("possessive", "of the yellow face"),
    NC_ ("subject", "its yellow sticker") },
  { NC_ ("noun", "lime"), NC_ ("label", "lime center"), NC_ ("object", "the lime center"),
    NC_ ("object", "the lime face"), NC_ ("possessive", "of the lime face"),
    NC_ ("subject", "its lime sticker") },
  { NC_ ("noun", "green"), NC_ ("label", "green center"), NC_ ("object", "the green center"),
    NC_ ("object", "the green face"), NC_ ("possessive", "of the green face"),
    NC_ ("subject", "its green sticker") },
  { NC_ ("noun", "mint"), NC_ ("label", "mint center"), NC_ ("object", "the mint center"),
    NC_ ("object", "the mint face"), NC_ ("possessive", "of the mint face"),
    NC_ ("subject", "its mint sticker") },
  { NC_ ("noun", "teal"), NC_ ("label", "teal center"), NC_ ("object", "the teal center"),
    NC_ ("object", "the teal face"), NC_ ("possessive", "of the teal face"),
    NC_ ("subject", "its teal sticker") },
  { NC_ ("noun", "sky blue"), NC_ ("label", "sky blue center"),
    NC_ ("object", "the sky blue center"), NC_ ("object", "the sky blue face"),
    NC_ ("possessive", "of the sky blue face"), NC_ ("subject", "its sky blue sticker") },
  { NC_ ("noun", "blue"), NC_ ("label", "blue center"), NC_ ("object", "the blue center"),
    NC_ ("object", "the blue face"), NC_ ("possessive", "of the blue face"),
    NC_ ("subject", "its blue sticker") },
  { NC_ ("noun", "navy"), NC_ ("label", "navy center"), NC_ ("object", "the navy center"),
    NC_ ("object", "the navy face"), NC_ ("possessive", "of the navy face"),
    NC_ ("subject", "its navy sticker") },
  { NC_ ("noun", "lavender"), NC_ ("label", "lavender center"),
    NC_ ("object", "the lavender center"), NC_ ("object", "the lavender face"),
    NC_ ("possessive", "of the lavender face"), NC_ ("subject", "its lavender sticker") },
  { NC_ ("noun", "purple"), NC_ ("label", "purple center"), NC_ ("object", "the purple center"),
    NC_ ("object", "the purple face"), NC_ ("possessive", "of the purple face"),
    NC_ ("subject", "its purple sticker") },
  { NC_ ("noun", "magenta"), NC_ ("label", "magenta center"), NC_ ("object", "the magenta center"),
    NC_ ("object", "the magenta face"), NC_ ("possessive", "of the magenta face"),
    NC_ ("subject", "its magenta sticker") },
  { NC_ ("noun", "pink"), NC_ ("label", "pink center"), NC_ ("object", "the pink center"),
    NC_ ("object", "the pink face"), NC_ ("possessive", "of the pink face"),
    NC_ ("subject", "its pink sticker") },
  { NC_ ("noun", "maroon"), NC_ ("label", "maroon center"), NC_ ("object", "the maroon center"),
    NC_ ("object", "the maroon face"), NC_ ("possessive", "of the maroon face"),
    NC_ ("subject", "its maroon sticker") },
  { NC_ ("noun", "brown"), NC_ ("label", "brown center"), NC_ ("object", "the brown center"),
    NC_ ("object", "the brown face"), NC_ ("possessive", "of the brown face"),
    NC_ ("subject", "its brown sticker") },
  { NC_ ("noun", "olive"), NC_ ("label", "olive center"), NC_ ("object", "the olive center"),
    NC_ ("object", "the olive face"), NC_ ("possessive", "of the olive face"),
    NC_ ("subject", "its olive sticker") },
  { NC_ ("noun", "cream"), NC_ ("label", "cream center"), NC_ ("object", "the cream center"),
    NC_ ("object", "the cream face"), NC_ ("possessive", "of the cream face"),
    NC_ ("subject", "its cream sticker") },
  { NC_ ("noun", "white"), NC_ ("label", "white center"), NC_ ("object", "the white center"),
    NC_ ("object", "the white face"), NC_ ("possessive", "of the white face"),
    NC_ ("subject", "its white sticker") },
  { NC_ ("noun", "gray"), NC_ ("label", "gray center"), NC_ ("object", "the gray center"),
    NC_ ("object", "the gray face"), NC_ ("possessive", "of the gray face"),
    NC_ ("subject", "its gray sticker") },
  { NC_ ("noun", "black"), NC_ ("label", "black center"), NC_ ("object", "the black center"),
    NC_ ("object", "the black face"), NC_ ("possessive", "of the black face"),
    NC_ ("subject", "its black sticker") },
};

G_STATIC_ASSERT (G_N_ELEMENTS (phrases) == RUBIX_N_NAMED_COLORS);

const char *
rubix_color_get_phrase (RubixRgb color, RubixColorPhrase phrase)
{
  return g_dpgettext2 (NULL, contexts[phrase], phrases[rubix_rgb_find_nearest (color)][phrase]);
}

char *
rubix_color_list (const RubixRgb *colors, guint n_colors)
{
  g_autofree const char **nouns = g_new0 (const char *, n_colors + 1);

  for (guint i = 0; i < n_colors; i++)
    nouns[i] = rubix_color_get_phrase (colors[i], RUBIX_COLOR_NOUN);
  return rubix_text_list (nouns);
}
