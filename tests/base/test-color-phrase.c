#include "base/color-phrase.h"
#include "base/text.h"
#include "support.h"

static void
test_phrases_are_of_their_color (void)
{
  for (int i = 0; i < RUBIX_N_NAMED_COLORS; i++) {
    const char *name = rubix_rgb_cycle (0, i);
    RubixRgb color = 0;

    g_assert_true (rubix_rgb_find_by_name (name, &color));
    g_assert_cmpstr (rubix_color_get_phrase (color, RUBIX_COLOR_NOUN), ==, name);
    for (RubixColorPhrase phrase = RUBIX_COLOR_NOUN; phrase < RUBIX_N_COLOR_PHRASES; phrase++)
      g_assert_nonnull (strstr (rubix_color_get_phrase (color, phrase), name));
  }
}

static void
test_lists (void)
{
  static const RubixRgb colors[] = { 0xffffff, 0x00b040, 0xe02020 };
  static const char *const lists[] = { "white", "white and green", "white, green and red" };

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++) {
    g_autofree char *list = rubix_color_list (colors, i + 1);

    g_assert_cmpstr (list, ==, lists[i]);
  }
}

static void
test_capitals (void)
{
  test_assert_says (rubix_text_capitalize ("äußeres Feld"), "Äußeres Feld");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/color-phrase/table", test_phrases_are_of_their_color);
  test_add ("/color-phrase/lists", test_lists);
  test_add ("/color-phrase/capitals", test_capitals);
  return g_test_run ();
}
