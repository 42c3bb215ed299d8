#include "scene/symbols.h"

#define CIRCLE \
  "M0 -38C21 -38 38 -21 38 0C38 21 21 38 0 38C-21 38 -38 21 -38 0C-38 -21 -21 -38 0 -38Z"
#define TRIANGLE "M0 -41L42 32L-42 32Z"
#define SQUARE "M-33 -33L33 -33L33 33L-33 33Z"
#define STAR "M0 -45L12 -13L46 -12L19 9L28 42L0 23L-28 42L-19 9L-46 -12L-12 -13Z"
#define HEART "M0 40C-66 -6 -34 -60 0 -20C34 -60 66 -6 0 40Z"
#define HOURGLASS "M-30 -39L30 -39L-30 39L30 39Z"
#define MIDDLE_DOT "M-4 0L0 -4L4 0L0 4Z"

/* The plainest go to the colors of the commonest puzzles. */
static const RubixSymbol all[] = {
  { "white", u'○', FALSE, 17, CIRCLE },
  { "red", u'♥', TRUE, 6, HEART },
  { "green", u'✚', FALSE, 22, "M0 -37L0 37M-37 0L37 0" },
  { "yellow", u'★', TRUE, 6, STAR },
  { "orange", u'▲', TRUE, 8, TRIANGLE },
  { "blue", u'■', TRUE, 8, SQUARE },
  { "purple", u'☾', TRUE, 6, "M22 -42C-58 -56 -58 56 22 42C-16 26 -16 -26 22 -42Z" },
  { "gray", u'▬', FALSE, 26, "M-35 0L35 0" },
  { "pink", u'∴', FALSE, 34, "M0 -26L0 -26M28 22L28 22M-28 22L-28 22" },
  { "sky blue", u'ϟ', TRUE, 6, "M14 -46L-30 8L-4 8L-14 46L30 -8L4 -8Z" },
  { "lime", u'∧', FALSE, 20, "M-34 28L0 -30L34 28" },
  { "cream", u'⋈', TRUE, 8, HOURGLASS },
  { "teal", u'=', FALSE, 19, "M-35 -20L35 -20M-35 20L35 20" },
  { "brown", u'●', TRUE, 4, CIRCLE },
  { "magenta", u'△', FALSE, 14, TRIANGLE },
  { "navy", u'□', FALSE, 14, SQUARE },
  { "mint", u'∶', FALSE, 38, "M0 -27L0 -27M0 27L0 27" },
  { "lavender", u'↑', FALSE, 17, "M0 40L0 -38M-28 -10L0 -38L28 -10" },
  { "maroon", u'∷', FALSE, 31, "M-24 -24L-24 -24M24 -24L24 -24M24 24L24 24M-24 24L-24 24" },
  { "olive", u'∿', FALSE, 17, "M-40 14C-16 -76 16 76 40 -14" },
  { "black", u'⊙', FALSE, 13, CIRCLE MIDDLE_DOT },
  { NULL, u'♡', FALSE, 12, HEART },
  { NULL, u'☆', FALSE, 8, STAR },
  { NULL, u'≡', FALSE, 15, "M-35 -30L35 -30M-35 0L35 0M-35 30L35 30" },
  { NULL, u'#', FALSE, 12, "M-16 -40L-16 40M16 -40L16 40M-40 -16L40 -16M-40 16L40 16" },
  { NULL, u'⊤', FALSE, 19, "M-35 -33L35 -33M0 -33L0 38" },
  { NULL, u'∪', FALSE, 18, "M-30 -36L-30 4C-30 48 30 48 30 4L30 -36" },
  { NULL, u'◗', TRUE, 6, "M-20 -42C44 -42 44 42 -20 42Z" },
  { NULL, u'⊡', FALSE, 12, SQUARE MIDDLE_DOT },
  { NULL, u'⊘', FALSE, 13, CIRCLE "M-26 26L26 -26" },
  { NULL, u'∞', FALSE, 12, "M0 0C56 -66 56 66 0 0C-56 -66 -56 66 0 0Z" },
};

/* One of the colors is the blank, which has none. */
G_STATIC_ASSERT (G_N_ELEMENTS (all) == RUBIX_MAX_FACES - 1);

/* Named colors are served first, so that no other takes their symbols. */
void
rubix_symbols_choose (const RubixPuzzle *puzzle, const RubixSymbol *symbols[RUBIX_MAX_FACES])
{
  gboolean taken[G_N_ELEMENTS (all)] = { FALSE };

  for (guint color = 0; color < RUBIX_MAX_FACES; color++)
    symbols[color] = NULL;
  for (int by_name = TRUE; by_name >= FALSE; by_name--)
    for (guint color = 0; color < rubix_puzzle_count_faces (puzzle); color++) {
      const char *name = rubix_puzzle_get_face (puzzle, color)->color;

      for (guint i = 0; i < G_N_ELEMENTS (all) && symbols[color] == NULL; i++)
        if (!taken[i] && (!by_name || g_strcmp0 (all[i].color, name) == 0)) {
          taken[i] = TRUE;
          symbols[color] = &all[i];
        }
    }
}

double
rubix_symbol_measure_room (const RubixPuzzle *puzzle, guint sticker)
{
  return fmin (rubix_puzzle_get_sticker_width (puzzle),
               1.5 * rubix_puzzle_get_sticker (puzzle, sticker)->width);
}

void
rubix_symbol_append_svg (const RubixSymbol *self, long x, long y, long percent, RubixRgb background,
                         GString *svg)
{
  g_string_append_printf (svg,
                          "<path transform=\"translate(%ld %ld) scale(%lde-2)\" color=\"#%06x\" "
                          "fill=\"%s\" stroke=\"currentColor\" stroke-width=\"%d\" "
                          "stroke-linecap=\"round\" d=\"%s\"/>\n",
                          x, y, percent, rubix_rgb_get_ink (background),
                          self->filled ? "currentColor" : "none", self->line_width, self->path);
}
