#include "support.h"
#include "term/tty/decoder.h"

static void
describe (const RubixInput *input, GString *events)
{
  static const char *const types[] = { "",         "paste",      "press",  "motion",  "release",
                                       "wheel-up", "wheel-down", "status", "position" };

  g_string_append_printf (events, "%s%s", types[input->type],
                          input->type == RUBIX_INPUT_PASTE ? input->text : input->key);
  if (input->x > 0)
    g_string_append_printf (events, "@%d,%d", input->x, input->y);
  g_string_append_c (events, ' ');
}

static void
feed (RubixDecoder *decoder, const char *bytes, gsize length, GString *events)
{
  RubixInput input;

  rubix_decoder_feed (decoder, bytes, length);
  while (rubix_decoder_next (decoder, &input))
    describe (&input, events);
}

static void
fall_silent (RubixDecoder *decoder, GString *events)
{
  RubixInput input;

  if (rubix_decoder_get_timeout (decoder) > 0 && rubix_decoder_time_out (decoder, &input))
    describe (&input, events);
}

static char *
decode (const char *bytes, gsize chunk)
{
  g_autoptr (RubixDecoder) decoder = rubix_decoder_new ();
  GString *events = g_string_new (NULL);

  for (gsize i = 0; i < strlen (bytes); i += chunk)
    feed (decoder, bytes + i, MIN (chunk, strlen (bytes) - i), events);
  fall_silent (decoder, events);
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
    { "\033[M qr\033[0n", "press@80,81 status" },
    { "\033[200~q \033[Ar\033[201~u", "pasteq \033[Ar u" },
    { "\033[200~r\033[0nu\033[201~", "status pasteru" },
    { "\033[2;5R\033[1;2R\033OR", "position@4,1 f3 f3" },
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

/* A "|" is a long silence, and a "/" parts two reads that follow each other closely. */
static void
test_stalled_paste (void)
{
  static const char *const rows[][2] = {
    /* The end marker is lost. */
    { "\033[200~R U|\003", "pasteR U ctrl+c" },
    { "\033[200~|\033|ru", "paste escape r u" },
    { "\033[200~R U|\033[0n|\r|ru", "pasteR U status enter r u" },
    { "\033[200~R|2/\r|", "pasteR 2 enter" },
    { "\033[200~R|\x7f\x7fru", "pasteR backspace backspace r u" },
    { "\033[200~R|\033[<0;3;3M\033[<0;3;3m", "pasteR press@2,2 release@2,2" },
    { "\033[200~R|\033[200~U\033[201~ru", "pasteR pasteU r u" },
    { "\033[200~R\033[20|\033[0n|\033", "pasteR status escape" },
    /* The rest is late. */
    { "\033[200~R |U\rq|\033[0n|\rq\033[201~ru", "pasteR  pasteU\rq status paste\rq r u" },
    { "\033[200~R|\r/q/\r/\033[201~\r", "pasteR paste\rq\r enter" },
    { "\033[200~R|\tq\003\033[201~", "pasteR paste\tq\003" },
    { "\033[200~R\xe2\x80|\x99\rq\033[201~", "pasteR paste’\rq" },
    { "\033[200~R|\033[201~ru", "pasteR r u" },
    { "\033[200~R\033|[201~ru", "pasteR r u" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixDecoder) decoder = rubix_decoder_new ();
    g_autoptr (GString) events = g_string_new (NULL);

    for (const char *bytes = rows[i][0]; *bytes != '\0';) {
      const gsize length = strcspn (bytes, "|/");

      feed (decoder, bytes, length, events);
      bytes += length;
      if (*bytes != '/')
        fall_silent (decoder, events);
      bytes += *bytes != '\0';
    }
    g_assert_cmpstr (g_strchomp (events->str), ==, rows[i][1]);
  }
}

static void
test_alt_is_not_a_sure_escape (void)
{
  g_autoptr (RubixDecoder) decoder = rubix_decoder_new ();
  RubixInput input;

  rubix_decoder_feed (decoder, "\033r", 2);
  g_assert_true (rubix_decoder_next (decoder, &input));
  g_assert_true (input.may_be_alt);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/decoder/any-split", test_any_split);
  test_add ("/decoder/stalled-paste", test_stalled_paste);
  test_add ("/decoder/alt", test_alt_is_not_a_sure_escape);
  return g_test_run ();
}
