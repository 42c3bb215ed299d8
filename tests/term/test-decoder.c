#include "support.h"
#include "term/decoder.h"

static char *
decode (const char *bytes, gsize chunk)
{
  static const char *const types[] = { "",        "paste",    "press",      "motion",
                                       "release", "wheel-up", "wheel-down", "receipt" };
  g_autoptr (RubixDecoder) decoder = rubix_decoder_new ();
  GString *events = g_string_new (NULL);
  RubixInput input;

  for (gsize i = 0; i < strlen (bytes); i += chunk) {
    rubix_decoder_feed (decoder, bytes + i, MIN (chunk, strlen (bytes) - i));
    while (rubix_decoder_next (decoder, &input)) {
      g_string_append_printf (events, "%s%s", types[input.type],
                              input.type == RUBIX_INPUT_PASTE ? input.text : input.key);
      if (input.x > 0)
        g_string_append_printf (events, "@%d,%d", input.x, input.y);
      g_string_append_c (events, ' ');
    }
  }
  if (rubix_decoder_get_patience (decoder) > 0 && rubix_decoder_give_up (decoder, &input))
    g_string_append (events, input.key);
  return g_strchomp (g_string_free (events, FALSE));
}

static void
test_any_split (void)
{
  static const char *const rows[][2] = {
    { "rU \r\x7f\x19", "r U space enter backspace ctrl+y" },
    { "\033[A\033OB\033[1;5C\033[5~\033OQ\033[19~\033[[A", "up down right pageup f2 f8 f1" },
    { "\033[<0;10;5M\033[<32;11;5M\033[<0;11;5m\033[<65;2;2M",
      "press@9,4 motion@10,4 release@10,4 wheel-down@1,1" },
    { "\033[M qr\033[0n", "press@80,81 receipt" },
    { "\033[200~q \033[Ar\033[201~u", "pasteq \033[Ar u" },
    { "кГρ", "r U r" },
    { "\033[99;99z\xffr", "r" },
    { "2\033", "2 escape" },
    { "\033\033[Dr", "escape left r" },
    { "r\033[1;", "r" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    for (gsize chunk = 1; chunk <= strlen (rows[i][0]); chunk++) {
      g_autofree char *events = decode (rows[i][0], chunk);

      g_assert_cmpstr (events, ==, rows[i][1]);
    }
}

static void
test_alt_is_not_a_sure_escape (void)
{
  g_autoptr (RubixDecoder) decoder = rubix_decoder_new ();
  RubixInput input;

  rubix_decoder_feed (decoder, "\033r", 2);
  g_assert_true (rubix_decoder_next (decoder, &input));
  g_assert_true (input.doubtful);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/decoder/any-split", test_any_split);
  test_add ("/decoder/alt", test_alt_is_not_a_sure_escape);
  return g_test_run ();
}
