#include <unistd.h>

#include "support.h"
#include "term/tty/arrivals.h"
#include "term/tty/decoder.h"

static void
describe (const RubixInput *input, GString *events)
{
  static const char *const types[] = {
    "",       "paste",    "press", "motion", "release", "wheel-up",    "wheel-down",
    "status", "position", "other", "up:",    "blur",    "has-releases"
  };

  g_string_append_printf (events, "%s%s", types[input->type],
                          input->type == RUBIX_INPUT_PASTE ? input->text : input->key);
  if (input->is_repeat)
    g_string_append (events, ":again");
  if (input->x > 0)
    g_string_append_printf (events, "@%d,%d", input->x, input->y);
  g_string_append_c (events, ' ');
}

static void
feed (RubixDecoder *decoder, const char *bytes, gsize length, GString *events)
{
  RubixInput input;

  rubix_decoder_feed (decoder, bytes, length, 0);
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
    { "\033[99;99z\xffr", "other other r" },
    { "2\033", "2 escape" },
    { "\033\033[Dr", "escape left r" },
    { "r\033[1;", "r other" },

    /* The kitty keyboard protocol. */
    { "\033[?31u\033[?1u\033[?3u\033[?10u", "has-releases has-releases" },
    { "\033[32;;32u\033[32;1:2;32u\033[32;1:3u", "space space:again up:space" },
    { "\033[32;5:3u\033[32;3:3u\033[32;129:3u", "up:space up:space up:space" },
    { "\033[114:82;2;82u\033[114;2u\033[61:43;2;43u\033[59:58;2u", "R R + :" },
    { "\033[113;5u\033[99;133u\033[1089::99;5u\033[122:90;6u", "ctrl+q ctrl+c ctrl+c ctrl+z" },
    { "\033[113;3u\033[113;9u\033[49;5u", "other other other" },
    { "\033[27u\033[13u\033[9u\033[127u\033[13;1:3u", "escape enter tab backspace up:enter" },
    { "\033[57441;2u\033[57441;1:3u\033[2~", "other up: other" },
    { "\033[1;1:2A\033[1;1:3A\033[13~\033[1;1:3R\033[3;1:3~", "up:again up:up f3 up:f3 up:delete" },
    { "\033[57400;129;49u\033[57413u\033[57414u\033[57419u\033[57426u", "1 + enter up delete" },
    { "\033[O\033[Ir", "blur r" },
    { "\033[99999999999;99999999999:9;99999999999u\033[55296u", "up: other" },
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
    { "\033[200~R|\033[13u\033[13;1:3u", "pasteR enter up:enter" },
    { "\033[200~R\033[20|\033[0n|\033", "pasteR other status escape" },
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

  rubix_decoder_feed (decoder, "\033r", 2, 0);
  g_assert_true (rubix_decoder_next (decoder, &input));
  g_assert_true (input.may_be_alt);
}

static void
test_reported_text (void)
{
  static const char *const rows[][2] = {
    { "\033[97;;229u", "å" },    { "\033[0;;26085:26412u", "日本" },
    { "\033[97:65;2u", "A" },    { "\033[97;65;65u", "A" },
    { "\033[97;;27:155u", "a" }, { "\033[97;5u", "" },
    { "\033[97;1:3;97u", "" },   { "\033[13u", "" },
    { "\033[57441;2u", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixDecoder) decoder = rubix_decoder_new ();
    RubixInput input;

    rubix_decoder_feed (decoder, rows[i][0], strlen (rows[i][0]), 0);
    g_assert_true (rubix_decoder_next (decoder, &input));
    g_assert_cmpstr (input.text, ==, rows[i][1]);
  }
}

static void
expect_next (RubixDecoder *decoder, const char *key, gint64 time)
{
  RubixInput input;

  g_assert_true (rubix_decoder_next (decoder, &input) || rubix_decoder_time_out (decoder, &input));
  g_assert_cmpstr (input.key, ==, key);
  g_assert_cmpint (input.time, ==, time);
}

static void
test_time_of_first_byte (void)
{
  g_autoptr (RubixDecoder) decoder = rubix_decoder_new ();

  rubix_decoder_feed (decoder, "r\033[", 3, 100);
  expect_next (decoder, "r", 100);
  rubix_decoder_feed (decoder, "Au\033", 3, 200);
  expect_next (decoder, "up", 100);
  expect_next (decoder, "u", 200);
  rubix_decoder_feed (decoder, "\033", 1, 300);
  expect_next (decoder, "escape", 200);
  expect_next (decoder, "escape", 300);
  rubix_decoder_feed (decoder, "\033[1;", 4, 400);
  expect_next (decoder, "", 400);
}

/* The key is read, and so has its time, although nothing has asked for it yet. */
static void
test_arrival_while_busy (void)
{
  g_autoptr (RubixDecoder) decoder = rubix_decoder_new ();
  RubixArrivals *arrivals;
  RubixInput input;
  gint64 before = g_get_monotonic_time (), after;
  int ends[2];

  g_assert_cmpint (pipe (ends), ==, 0);
  arrivals = rubix_arrivals_new (ends[0]);
  g_assert_cmpint (write (ends[1], "r", 1), ==, 1);
  g_poll (&(GPollFD){ rubix_arrivals_get_fd (arrivals), G_IO_IN }, 1, -1);
  after = g_get_monotonic_time ();
  g_usleep (2000);
  g_assert_true (rubix_arrivals_pass_on (arrivals, decoder));
  g_assert_true (rubix_decoder_next (decoder, &input));
  g_assert_cmpint (input.time, >=, before);
  g_assert_cmpint (input.time, <=, after);

  close (ends[1]);
  g_poll (&(GPollFD){ rubix_arrivals_get_fd (arrivals), G_IO_IN }, 1, -1);
  g_assert_false (rubix_arrivals_pass_on (arrivals, decoder));
  rubix_arrivals_free (arrivals);
  close (ends[0]);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/decoder/any-split", test_any_split);
  test_add ("/decoder/stalled-paste", test_stalled_paste);
  test_add ("/decoder/alt", test_alt_is_not_a_sure_escape);
  test_add ("/decoder/reported-text", test_reported_text);
  test_add ("/decoder/time", test_time_of_first_byte);
  test_add ("/decoder/arrival", test_arrival_while_busy);
  return g_test_run ();
}
