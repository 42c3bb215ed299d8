#include "solve/lessons/speed/top-sides.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "engine/shapes/cuboid/cuboid.h"

#define N_SIDES 4

enum {
  LEFT = 1,
  EDGE = 2,
  RIGHT = 4
};

static const struct {
  const char *words;
  const char *row[3];
} sides[N_SIDES] = {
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

/* By how many sides further on an edge belongs. */
static const char *const edge_words[N_SIDES] = {
  NULL,
  N_ ("both corners, around an edge that belongs one side to the right"),
  N_ ("both corners, around an edge that belongs on the opposite side"),
  N_ ("both corners, around an edge that belongs one side to the left"),
};

static const struct {
  const char *facelet, *words;
} top_corners[] = {
  { "UFL", N_ ("the front left corner") },
  { "UFR", N_ ("the front right corner") },
  { "UBL", N_ ("the back left corner") },
  { "UBR", N_ ("the back right corner") },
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
append_side (GString *text, guint side, const char *stickers)
{
  g_autofree char *words = rubix_text_fill (_ (sides[side].words), "{stickers}", _ (stickers));

  g_string_append_printf (text, " %s", words);
}

static void
append_color (GString *text, const RubixLesson *lesson, guint color, gboolean with_edges)
{
  for (guint side = 0; side < N_SIDES; side++) {
    const guint stickers = find_color (lesson, side, color, with_edges);

    if (stickers != 0)
      append_side (text, side, row_words[stickers]);
  }
}

char *
rubix_top_sides_describe_color (const RubixLesson *lesson, gboolean with_edges)
{
  GString *text = g_string_new (NULL);

  append_color (text, lesson, rubix_lesson_get_face_color (lesson, RUBIX_CUBOID_U), with_edges);
  return g_strchug (g_string_free (text, FALSE));
}

/* NULL unless the edge of @side has the color of another side's two corners. */
static const char *
tell_edge (const RubixLesson *lesson, guint side)
{
  const guint color = get_color (lesson, sides[side].row[1]);

  for (guint i = 1; i < N_SIDES; i++)
    if (find_color (lesson, (side + i) % N_SIDES, color, FALSE) == (LEFT | RIGHT))
      return edge_words[i];
  return NULL;
}

/* Where all the corners match, the way that one edge must go tells the case. */
char *
rubix_top_sides_describe_matches (const RubixLesson *lesson)
{
  GString *text = g_string_new (NULL);
  const char *edge = NULL;

  for (guint side = 0; side < N_SIDES; side++)
    for (guint color = 0; color < RUBIX_CUBOID_N_FACES; color++) {
      const guint stickers = find_color (lesson, side, color, TRUE);
      const char *words = row_words[stickers];

      if (stickers == (LEFT | RIGHT) && edge == NULL) {
        edge = tell_edge (lesson, side);
        words = edge != NULL ? edge : words;
      }
      if ((stickers & (stickers - 1)) != 0)
        append_side (text, side, words);
    }
  return g_strchug (g_string_free (text, FALSE));
}

static void
append_corners (GString *text, const RubixLesson *lesson, guint color)
{
  const char *on_top[G_N_ELEMENTS (top_corners) + 1] = { NULL };
  guint n = 0;

  for (guint i = 0; i < G_N_ELEMENTS (top_corners); i++)
    if (get_color (lesson, top_corners[i].facelet) == color)
      on_top[n++] = _ (top_corners[i].words);
  /* Translators: %s is a color as a noun. Sentences such as "Front: both corners." follow. */
  g_string_append_printf (g_string_append_c (text, ' '), _ ("Then look for %s."),
                          rubix_color_get_phrase (lesson->colors[color], RUBIX_COLOR_NOUN));
  if (n > 0) {
    g_autofree char *list = rubix_text_list (on_top);

    /* Translators: the top face, and a list of its corners. */
    g_string_append_printf (g_string_append_c (text, ' '), _ ("Top: %s."), list);
  }
  append_color (text, lesson, color, FALSE);
}

/* The colors are the first two that the top and the front show. */
char *
rubix_top_sides_describe_corners (const RubixLesson *lesson)
{
  static const char *const in_view[] = { "UFL", "UFR", "UBL", "UBR", "FUL", "FUR", "RUF", "LUF" };
  GString *text = g_string_new (NULL);
  guint seen = 1U << rubix_lesson_get_face_color (lesson, RUBIX_CUBOID_U);

  for (guint i = 0, n_told = 0; i < G_N_ELEMENTS (in_view) && n_told < 2; i++) {
    const guint color = get_color (lesson, in_view[i]);

    if ((seen >> color & 1) != 0)
      continue;
    append_corners (text, lesson, color);
    seen |= 1U << color;
    n_told++;
  }
  return g_strchug (g_string_free (text, FALSE));
}
