#include "solve/lessons/speed/top-sides.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "engine/shapes/cuboid/cuboid.h"

enum {
  LEFT = 1,
  EDGE = 2,
  RIGHT = 4
};

static const struct {
  const char *words;
  const char *row[3];
} sides[] = {
  /* Translators: a side of the cube, and some of its stickers, as in "both corners". */
  { N_ ("Front: {stickers}."), { "FUL", "FU", "FUR" } },
  { N_ ("Right: {stickers}."), { "RUF", "RU", "RUB" } },
  { N_ ("Back: {stickers}."), { "BUR", "BU", "BUL" } },
  { N_ ("Left: {stickers}."), { "LUB", "LU", "LUF" } },
};

static const char *const row_words[] = {
  [LEFT] = N_ ("the left corner"),          [EDGE] = N_ ("the edge"),
  [RIGHT] = N_ ("the right corner"),        [LEFT | EDGE] = N_ ("the left two"),
  [EDGE | RIGHT] = N_ ("the right two"),    [LEFT | RIGHT] = N_ ("both corners"),
  [LEFT | EDGE | RIGHT] = N_ ("all three"),
};

static const struct {
  const char *words;
  const char *first, *second;
} top_pairs[] = {
  { N_ ("Top: the front corners."), "UFL", "UFR" },
  { N_ ("Top: the back corners."), "UBL", "UBR" },
  { N_ ("Top: the left corners."), "UFL", "UBL" },
  { N_ ("Top: the right corners."), "UFR", "UBR" },
  { N_ ("Top: front left and back right."), "UFL", "UBR" },
  { N_ ("Top: front right and back left."), "UFR", "UBL" },
};

static guint
get_color (const RubixLesson *lesson, const char *facelet)
{
  return rubix_lesson_get_color (lesson, rubix_facelets_find (lesson->facelets, facelet));
}

/* The stickers of a side's row that show @color. */
static guint
find_color (const RubixLesson *lesson, guint side, guint color, gboolean with_edges)
{
  guint found = 0;

  for (guint i = 0; i < G_N_ELEMENTS (sides->row); i++)
    found |= (guint) (get_color (lesson, sides[side].row[i]) == color) << i;
  return with_edges ? found : found & (LEFT | RIGHT);
}

static void
append_side (GString *text, guint side, guint stickers)
{
  g_autofree char *words =
      rubix_text_fill (_ (sides[side].words), "{stickers}", _ (row_words[stickers]));

  g_string_append_printf (text, " %s", words);
}

char *
rubix_top_sides_describe_color (const RubixLesson *lesson, gboolean with_edges)
{
  const guint top = rubix_lesson_get_face_color (lesson, RUBIX_CUBOID_U);
  GString *text = g_string_new (NULL);

  for (guint side = 0; side < G_N_ELEMENTS (sides); side++) {
    const guint stickers = find_color (lesson, side, top, with_edges);

    if (stickers != 0)
      append_side (text, side, stickers);
  }
  return g_strchug (g_string_free (text, FALSE));
}

char *
rubix_top_sides_describe_matches (const RubixLesson *lesson, gboolean with_edges)
{
  const guint top = rubix_lesson_get_face_color (lesson, RUBIX_CUBOID_U);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (top_pairs) && !with_edges; i++) {
    const guint color = get_color (lesson, top_pairs[i].first);

    if (color != top && color == get_color (lesson, top_pairs[i].second))
      g_string_append_printf (text, " %s", _ (top_pairs[i].words));
  }
  for (guint side = 0; side < G_N_ELEMENTS (sides); side++)
    for (guint color = 0; color < RUBIX_CUBOID_N_FACES; color++) {
      const guint stickers = find_color (lesson, side, color, with_edges);

      if (color != top && (stickers & (stickers - 1)) != 0)
        append_side (text, side, stickers);
    }
  return g_strchug (g_string_free (text, FALSE));
}
