#include "term/draw/colors.h"

#include <glib/gi18n.h>
#include <unistd.h>

#include "base/error.h"
#include "base/text.h"
#include "scene/shading.h"

#define CUT_COLOR 0x46464e
#define VALUE_MASK 0xffffffU
#define N_CANDIDATES 240

/* Colors that are nearer than this, by rubix_rgb_compare(), are easily confused. */
#define CROWDED 20000

/* DEC's terminals are vt52, vt100 and so on, but "vte" is GNOME's. */
static gboolean
is_monochrome (const char *term)
{
  return g_str_equal (term, "dumb") || (g_str_has_prefix (term, "vt") && g_ascii_isdigit (term[2]));
}

/* GNU screen passes on the COLORTERM of the terminal around it, but garbles 24-bit color. TERM
 * alone does not tell: screen can be set to give any, and tmux often gives screen's. */
static gboolean
is_gnu_screen (const char *term)
{
  if (g_getenv ("STY") != NULL)
    return !g_str_has_prefix (term, "tmux");
  return g_str_has_prefix (term, "screen") && g_getenv ("TMUX") == NULL;
}

static RubixColorDepth
detect_depth (void)
{
  const char *no_color = g_getenv ("NO_COLOR");
  const char *colorterm = g_getenv ("COLORTERM");
  const char *term = g_getenv ("TERM");

  if ((no_color != NULL && *no_color != '\0') || !isatty (STDOUT_FILENO) || term == NULL ||
      is_monochrome (term))
    return RUBIX_DEPTH_NONE;
  if (!is_gnu_screen (term) &&
      (g_strcmp0 (colorterm, "truecolor") == 0 || g_strcmp0 (colorterm, "24bit") == 0 ||
       g_str_has_suffix (term, "-direct")))
    return RUBIX_DEPTH_TRUECOLOR;
  if (g_str_equal (term, "linux") || g_str_equal (term, "ansi") ||
      g_str_has_suffix (term, "-16color") || g_str_has_suffix (term, "-color"))
    return RUBIX_DEPTH_16;
  /* COLORTERM does not cross SSH, and nearly every terminal has at least this many. */
  return RUBIX_DEPTH_256;
}

gboolean
rubix_color_depth_choose (const char *choice, RubixColorDepth *depth, GError **error)
{
  static const char *const names[] = { "none", "16", "256", "truecolor" };
  g_autofree char *quoted = NULL;

  *depth = detect_depth ();
  if (choice == NULL || g_str_equal (choice, "auto"))
    return TRUE;
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_str_equal (choice, names[i])) {
      *depth = (RubixColorDepth) i;
      return TRUE;
    }
  quoted = rubix_text_excerpt (choice, -1);
  return rubix_refuse (error, RUBIX_ERROR_USAGE,
                       _ ("--color takes auto, truecolor, 256, 16 or none, not “%s”"), quoted);
}

static RubixTermColor
make_color (RubixColorDepth depth, guint32 value)
{
  return depth == RUBIX_DEPTH_NONE ? 0 : (guint32) depth << 24 | value;
}

RubixTermColor
rubix_term_color_from_hue (RubixColorDepth depth, RubixHue hue)
{
  return make_color (MIN (depth, RUBIX_DEPTH_16), hue);
}

/* Themes repaint the 16 colors at will, and a dim one often looks like its bright twin. So each
 * hue is offered once, and orange, which has none, ends up with the spare magenta. */
static const struct {
  guint index;
  RubixRgb color;
} hues[] = {
  { 1, 0xdc1f2e },  { 2, 0x14b04c },  { 11, 0xffdc1a }, { 4, 0x1660dc },
  { 13, 0xe060c0 }, { 14, 0x40d0f0 }, { 15, 0xffffff },
};

static guint
count_candidates (RubixColorDepth depth)
{
  return depth == RUBIX_DEPTH_16 ? G_N_ELEMENTS (hues) : N_CANDIDATES;
}

/* Candidate @i of the 256 colors is index 16 + i: a 6×6×6 cube of colors, and then grays. */
static RubixRgb
get_candidate (RubixColorDepth depth, guint i)
{
  static const guint levels[] = { 0, 95, 135, 175, 215, 255 };

  if (depth == RUBIX_DEPTH_16)
    return hues[i].color;
  if (i >= 216)
    return (8 + 10 * (i - 216)) * 0x010101;
  return levels[i / 36] << 16 | levels[i / 6 % 6] << 8 | levels[i % 6];
}

/* Pairs off colors and candidates, closest first, using each candidate once while they last.
 * Colors that are the same stay so. */
static void
match_colors (RubixTermColors *term_colors, const RubixPalette *palette, guint n_colors)
{
  guint uses[N_CANDIDATES] = { 0 };

  for (guint round = 0; round < n_colors; round++) {
    guint best_color = 0, best_candidate = 0;
    guint64 best = G_MAXUINT64;

    for (guint color = 0; color < n_colors; color++)
      for (guint i = 0;
           term_colors->stickers[color] == 0 && i < count_candidates (term_colors->depth); i++) {
        const guint64 cost =
            (guint64) uses[i] << 32 |
            rubix_rgb_compare (palette->colors[color], get_candidate (term_colors->depth, i));

        if (cost < best) {
          best = cost;
          best_color = color;
          best_candidate = i;
        }
      }
    if (best == G_MAXUINT64)
      return;
    uses[best_candidate]++;
    for (guint color = 0; color < n_colors; color++)
      if (palette->colors[color] == palette->colors[best_color])
        term_colors->stickers[color] = make_color (
            term_colors->depth, term_colors->depth == RUBIX_DEPTH_16 ? hues[best_candidate].index
                                                                     : 16 + best_candidate);
  }
}

/* As bright as @color can be in its own hue. */
static RubixRgb
brighten (RubixRgb color)
{
  const guint most = MAX (MAX (rubix_rgb_get_channel (color, 0), rubix_rgb_get_channel (color, 1)),
                          MAX (rubix_rgb_get_channel (color, 2), 1));
  RubixRgb bright = 0;

  for (guint channel = 0; channel < 3; channel++)
    bright = bright << 8 | 255 * rubix_rgb_get_channel (color, channel) / most;
  return bright;
}

static RubixRgb
get_rgb_of_256 (RubixTermColor color)
{
  return get_candidate (RUBIX_DEPTH_256, (color & VALUE_MASK) - 16);
}

static guint
measure_crowding (RubixRgb neighbor, RubixRgb candidate)
{
  const guint gap = rubix_rgb_compare (candidate, neighbor);

  return gap == 0 ? 100 * CROWDED : CROWDED - MIN (gap, CROWDED);
}

/* The 256 colors have few dark ones, and the nearest may have another hue. So hue counts again, and
 * so does keeping away from the lit color and from the other dimmed ones. */
static RubixTermColor
dim_to_256 (const RubixTermColors *term_colors, const RubixPalette *palette, guint n_colors,
            guint color)
{
  const RubixRgb wanted = rubix_palette_get_rgb (palette, color, FALSE);
  guint best = 0, least = G_MAXUINT;

  for (guint other = 0; other < color; other++)
    if (palette->colors[other] == palette->colors[color])
      return term_colors->dimmed[other];
  for (guint i = 0; i < N_CANDIDATES; i++) {
    const RubixRgb candidate = get_candidate (RUBIX_DEPTH_256, i);
    guint cost = rubix_rgb_compare (wanted, candidate) +
                 rubix_rgb_compare (brighten (wanted), brighten (candidate)) / 2 +
                 measure_crowding (get_rgb_of_256 (term_colors->stickers[color]), candidate);

    for (guint other = 0; other < n_colors && cost < least; other++)
      if (palette->colors[other] != palette->colors[color])
        cost += measure_crowding (other < color ? get_rgb_of_256 (term_colors->dimmed[other])
                                                : rubix_palette_get_rgb (palette, other, FALSE),
                                  candidate);
    if (cost < least) {
      least = cost;
      best = i;
    }
  }
  return make_color (RUBIX_DEPTH_256, 16 + best);
}

/* Each of the 16 colors has a dim and a bright twin. White's is too like it, so it takes gray. */
static void
choose_twins (RubixTermColors *term_colors, guint color)
{
  const guint hue = term_colors->stickers[color] & 7;

  term_colors->marked[color] = make_color (RUBIX_DEPTH_16, hue + 8);
  term_colors->dimmed[color] = make_color (RUBIX_DEPTH_16, hue == 7 ? 8 : hue);
}

RubixTermColors
rubix_term_colors_from_palette (RubixColorDepth depth, const RubixPalette *palette, guint n_colors)
{
  /* A cyan, which no cube has. */
  static const guint32 accents[] = {
    [RUBIX_DEPTH_16] = 14, [RUBIX_DEPTH_256] = 44, [RUBIX_DEPTH_TRUECOLOR] = 0x10d8e8
  };
  /* Plastic, a cut through it, black and white, at each depth. */
  static const guint32 fixed[][4] = {
    [RUBIX_DEPTH_16] = { 0, 8, 0, 15 },
    [RUBIX_DEPTH_256] = { 234, 238, 16, 231 },
    [RUBIX_DEPTH_TRUECOLOR] = { RUBIX_PLASTIC, CUT_COLOR, 0x000000, 0xffffff },
  };
  RubixTermColors term_colors = { .depth = depth,
                                  .plastic = make_color (depth, fixed[depth][0]),
                                  .cut = make_color (depth, fixed[depth][1]),
                                  .arrow = make_color (depth, fixed[depth][3]) };

  if (depth == RUBIX_DEPTH_16 || depth == RUBIX_DEPTH_256)
    match_colors (&term_colors, palette, n_colors);
  for (guint color = 0; color < n_colors; color++) {
    if (depth == RUBIX_DEPTH_TRUECOLOR)
      term_colors.stickers[color] = make_color (depth, palette->colors[color]);
    term_colors.marked[color] = term_colors.stickers[color];
    if (depth == RUBIX_DEPTH_16)
      choose_twins (&term_colors, color);
    else if (depth == RUBIX_DEPTH_256)
      term_colors.dimmed[color] = dim_to_256 (&term_colors, palette, n_colors, color);
    else
      term_colors.dimmed[color] = make_color (depth, rubix_palette_get_rgb (palette, color, FALSE));
    if (palette->symbols[color] != NULL)
      term_colors.symbols[color] = palette->symbols[color]->glyph;
    term_colors.letters[color] =
        make_color (depth, fixed[depth][rubix_rgb_get_ink (palette->colors[color]) == 0 ? 2 : 3]);
  }
  term_colors.stickers[RUBIX_BLANK] = term_colors.marked[RUBIX_BLANK] =
      term_colors.dimmed[RUBIX_BLANK] = term_colors.cut;
  term_colors.letters[RUBIX_BLANK] = term_colors.arrow;
  term_colors.accent = make_color (depth, accents[depth]);
  return term_colors;
}

RubixTermColor
rubix_term_colors_get_sticker (const RubixTermColors *self, const RubixScene *scene, guint sticker)
{
  const guint color = rubix_scene_get_color (scene, sticker);

  if (scene->marks == NULL)
    return self->stickers[color];
  return rubix_scene_is_marked (scene, sticker) ? self->marked[color] : self->dimmed[color];
}

RubixTermColor
rubix_term_color_shade (RubixTermColor self, double light)
{
  if (self >> 24 != RUBIX_DEPTH_TRUECOLOR)
    return self;
  return make_color (RUBIX_DEPTH_TRUECOLOR, rubix_shading_apply (self & VALUE_MASK, light));
}

/* The 256 colors have grays enough for this. */
RubixTermColor
rubix_term_color_shade_metal (RubixTermColor self, double light)
{
  const RubixColorDepth depth = (RubixColorDepth) (self >> 24);
  RubixRgb shaded;

  if (depth < RUBIX_DEPTH_256)
    return self;
  shaded = rubix_shading_apply_to_metal (
      depth == RUBIX_DEPTH_256 ? get_rgb_of_256 (self) : self & VALUE_MASK, light);
  return make_color (depth, depth == RUBIX_DEPTH_256
                                ? 232 + MIN (23, rubix_rgb_get_channel (shaded, 1) / 10)
                                : shaded);
}

void
rubix_term_color_write (RubixTermColor self, gboolean background, GString *text)
{
  const guint base = background ? 40 : 30;
  const guint value = self & VALUE_MASK;

  switch ((RubixColorDepth) (self >> 24)) {
  case RUBIX_DEPTH_NONE:
    g_string_append_printf (text, "%u", base + 9);
    break;
  case RUBIX_DEPTH_16:
    g_string_append_printf (text, "%u", value < 8 ? base + value : base + 60 + value - 8);
    break;
  case RUBIX_DEPTH_256:
    g_string_append_printf (text, "%u;5;%u", base + 8, value);
    break;
  case RUBIX_DEPTH_TRUECOLOR:
    g_string_append_printf (text, "%u;2;%u;%u;%u", base + 8, rubix_rgb_get_channel (value, 0),
                            rubix_rgb_get_channel (value, 1), rubix_rgb_get_channel (value, 2));
    break;
  }
}
