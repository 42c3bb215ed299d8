#include "app/widgets/wrapping.h"
#include "support.h"

static void
test_moves_stay_whole (void)
{
  static const char text[] = "R++ D--\u20022-3Rw' R++";
  const int n_places = (int) g_utf8_strlen (text, -1) + 1;
  g_autofree PangoLogAttr *places = g_new0 (PangoLogAttr, (gsize) n_places);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  rubix_wrapping_keep_words (attributes, text);
  pango_default_break (text, (int) strlen (text), NULL, places, n_places);
  g_assert_true (places[2].is_line_break);
  pango_attr_break (text, (int) strlen (text), attributes, 0, places, n_places);
  for (int i = 1; i < n_places - 1; i++)
    g_assert_cmpint (places[i].is_line_break, ==, i == 4 || i == 8 || i == 15);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/wrapping/moves", test_moves_stay_whole);
  return g_test_run ();
}
