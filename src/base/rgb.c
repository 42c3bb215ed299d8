#include "base/rgb.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/spelling.h"
#include "base/text.h"

/* In the order of the rainbow. */
static const struct {
  const char *name;
  RubixRgb color;
} named[] = {
  { N_ ("red"), 0xdc1f2e },     { N_ ("orange"), 0xff8410 },   { N_ ("yellow"), 0xffdc1a },
  { N_ ("lime"), 0xa4e82c },    { N_ ("green"), 0x14b04c },    { N_ ("mint"), 0x8cf0c8 },
  { N_ ("teal"), 0x0a8488 },    { N_ ("sky blue"), 0x6cc4f5 }, { N_ ("blue"), 0x1660dc },
  { N_ ("navy"), 0x1c2c84 },    { N_ ("lavender"), 0xa888f4 }, { N_ ("purple"), 0x7a1f78 },
  { N_ ("magenta"), 0xe428c0 }, { N_ ("pink"), 0xf78fc0 },     { N_ ("maroon"), 0x7c1420 },
  { N_ ("brown"), 0x9c5c28 },   { N_ ("olive"), 0x6c7814 },    { N_ ("cream"), 0xecd49c },
  { N_ ("white"), 0xf8f8f6 },   { N_ ("gray"), 0x8c8c90 },     { N_ ("black"), 0x38383c },
};

G_STATIC_ASSERT (G_N_ELEMENTS (named) == RUBIX_N_NAMED_COLORS);

gboolean
rubix_rgb_parse (const char *text, RubixRgb *color, GError **error)
{
  const char *digits = text + (text[0] == '#');
  const gsize n_digits = strspn (digits, "0123456789abcdefABCDEF");
  g_autofree char *quoted = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (named); i++)
    if (rubix_spelling_matches (text, named[i].name)) {
      *color = named[i].color;
      return TRUE;
    }
  /* As in CSS, #f80 is short for #ff8800. */
  if (digits[n_digits] == '\0' && (n_digits == 6 || (n_digits == 3 && digits > text))) {
    *color = 0;
    for (gsize i = 0; i < 6; i++)
      *color = *color << 4 | (RubixRgb) g_ascii_xdigit_value (digits[i * n_digits / 6]);
    return TRUE;
  }
  quoted = rubix_text_excerpt (text, -1);
  return rubix_refuse (error, RUBIX_ERROR_INPUT,
                       _ ("“%s” is not a color; write it like #ff8410 or orange"), quoted);
}

guint
rubix_rgb_compare (RubixRgb a, RubixRgb b)
{
  static const int weights[] = { 3, 4, 2 };
  int sum = 0;

  for (guint i = 0; i < 3; i++) {
    const int gap = (int) rubix_rgb_get_channel (a, i) - (int) rubix_rgb_get_channel (b, i);

    sum += weights[i] * gap * gap;
  }
  return (guint) sum;
}

int
rubix_rgb_find_nearest (RubixRgb color)
{
  guint nearest = 0;

  for (guint i = 1; i < G_N_ELEMENTS (named); i++)
    if (rubix_rgb_compare (color, named[i].color) < rubix_rgb_compare (color, named[nearest].color))
      nearest = i;
  return (int) nearest;
}

const char *
rubix_rgb_get_name (RubixRgb color)
{
  return _ (named[rubix_rgb_find_nearest (color)].name);
}

gboolean
rubix_rgb_find_by_name (const char *name, RubixRgb *color)
{
  for (guint i = 0; i < G_N_ELEMENTS (named); i++)
    if (g_strcmp0 (name, _ (named[i].name)) == 0) {
      *color = named[i].color;
      return TRUE;
    }
  return FALSE;
}

const char *
rubix_rgb_cycle (RubixRgb color, int steps)
{
  const int n = G_N_ELEMENTS (named);

  return named[(rubix_rgb_find_nearest (color) + steps % n + n) % n].name;
}

RubixRgb
rubix_rgb_get_ink (RubixRgb color)
{
  const guint luma = 299 * rubix_rgb_get_channel (color, 0) +
                     587 * rubix_rgb_get_channel (color, 1) +
                     114 * rubix_rgb_get_channel (color, 2);

  return luma > 110000 ? 0x000000 : 0xffffff;
}
