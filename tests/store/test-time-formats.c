#include <json-glib/json-glib.h>

#include "base/text.h"
#include "solve/scramble/events.h"
#include "store/times/formats/formats.h"
#include "store/times/formats/puzzle-types.h"
#include "store/times/session-event.h"
#include "support.h"

#define CSTIMER_HEADER "No.;Time;Comment;Scramble;Date;P.1\n"
#define TWISTY_HEADER "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n"
#define TWISTY_ROW(comment) "\"333\";\"A\";\"9000\";\"1767230600000\";\"R\";\"0\";\"" comment "\"\n"
#define CUBETIME_HEADER "Time,Comment,Scramble,Date\n"

static const char *const samples[] = {
  "cstimer.txt",        "cstimer-2016.txt", "cstimer.csv",  "twisty-backup.txt",
  "twisty-session.txt", "cubedesk.txt",     "cubetime.csv",
};

static char *
read_sample (const char *name)
{
  return rubix_text_load (g_test_get_filename (G_TEST_DIST, "data", "times", name, NULL), NULL);
}

static GPtrArray *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  GPtrArray *logs = rubix_times_parse (text, "file", &error);

  g_assert_no_error (error);
  return logs;
}

static GPtrArray *
parse_sample (const char *name)
{
  g_autofree char *text = read_sample (name);

  return parse (text);
}

static RubixSessionLog *
get_log (const GPtrArray *logs, guint index)
{
  g_assert_cmpuint (index, <, logs->len);
  return logs->pdata[index];
}

static RubixTimedSolve *
get_solve (const GPtrArray *logs, guint log, guint index)
{
  g_assert_cmpuint (index, <, get_log (logs, log)->solves->len);
  return get_log (logs, log)->solves->pdata[index];
}

static guint
count_solves (const GPtrArray *logs)
{
  guint count = 0;

  for (guint i = 0; i < logs->len; i++)
    count += get_log (logs, i)->solves->len;
  return count;
}

/* "name/event/cases:count" for each session. */
static void
assert_sessions (const GPtrArray *logs, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < logs->len; i++) {
    const RubixSession *session = get_log (logs, i)->session;

    g_string_append_printf (text, "%s%s/%s%s%s:%u", i > 0 ? "; " : "", session->name,
                            session->event, session->cases != NULL ? "/" : "",
                            session->cases != NULL ? session->cases : "",
                            get_log (logs, i)->solves->len);
  }
  g_assert_cmpstr (text->str, ==, expected);
}

static gboolean
matches (const RubixSessionLog *log, const RubixTimedSolve *solve, const char *const *row)
{
  g_autoptr (JsonNode) comment = json_from_string (row[6], NULL);
  const gint32 penalty = g_str_equal (row[4], "DNF") ? -1 : g_str_equal (row[4], "+2") ? 2000 : 0;

  return g_str_equal (log->session->name, *row[1] == '-' ? "file" : row[1]) &&
         log->is_unnamed == (*row[1] == '-') &&
         g_str_equal (log->session->event, *row[2] == '-' ? "333" : row[2]) &&
         solve->timing.time == g_ascii_strtoull (row[3], NULL, 10) &&
         solve->timing.penalty == penalty &&
         (*row[5] == '-' || solve->start == g_ascii_strtoll (row[5], NULL, 10)) &&
         g_str_equal (solve->comment, json_node_get_string (comment));
}

static void
test_sample (gconstpointer name)
{
  g_autoptr (GPtrArray) rows = test_read_table ("times/expected.tsv");
  g_autoptr (GPtrArray) logs = parse_sample (name);
  guint n_rows = 0;

  for (guint i = 0; i < rows->len; i++) {
    const char *const *row = rows->pdata[i];
    guint n_found = 0;

    if (!g_str_equal (row[0], name))
      continue;
    n_rows++;
    for (guint j = 0; j < logs->len; j++)
      for (guint k = 0; k < get_log (logs, j)->solves->len; k++)
        n_found += (guint) matches (get_log (logs, j), get_solve (logs, j, k), row);
    g_assert_cmpuint (n_found, ==, 1);
  }
  g_assert_cmpuint (count_solves (logs), ==, n_rows);
}

/* Wherever a file is cut, it is refused or has only whole solves. */
static void
test_cut_sample (gconstpointer name)
{
  g_autofree char *text = read_sample (name);
  g_autoptr (GPtrArray) whole = parse (text);

  for (const char *end = text; *end != '\0'; end = g_utf8_next_char (end)) {
    g_autofree char *part = g_strndup (text, (gsize) (end - text));
    g_autoptr (GError) error = NULL;
    g_autoptr (GPtrArray) logs = rubix_times_parse (part, "file", &error);

    if (logs == NULL) {
      test_assert_refusal (&error, "input", "line ");
      continue;
    }
    g_assert_true (*text != '{' || end[strspn (end, "\n")] == '\0');
    for (guint i = 0; i < logs->len; i++)
      for (guint j = 0; j < get_log (logs, i)->solves->len; j++) {
        const RubixTimedSolve *solve = get_solve (logs, i, j), *same = get_solve (whole, i, j);

        g_assert_cmpuint (solve->timing.time, ==, same->timing.time);
        g_assert_cmpint (solve->start, ==, same->start);
        g_assert_cmpstr (solve->scramble, ==, same->scramble);
      }
  }
}

static void
assert_splits (const RubixTimedSolve *solve)
{
  static const guint32 splits[] = { 2000, 8500, 11000 };

  g_assert_cmpuint (solve->splits->len, ==, G_N_ELEMENTS (splits));
  g_assert_true (memcmp (solve->splits->data, splits, sizeof splits) == 0);
}

static void
test_details (void)
{
  g_autoptr (GPtrArray) json = parse_sample ("cstimer.txt");
  g_autoptr (GPtrArray) csv = parse_sample ("cstimer.csv");
  g_autoptr (GPtrArray) desk = parse_sample ("cubedesk.txt");
  g_autoptr (GPtrArray) cubetime = parse_sample ("cubetime.csv");
  g_autoptr (GPtrArray) twisty = parse_sample ("twisty-backup.txt");

  assert_sessions (
      json,
      "3×3 größer/333:8; Square-1/sq1:1; 魔方, \"virtual\"/333:1; Mega/minx:1; Clock/clock:1");
  assert_splits (get_solve (json, 0, 6));
  assert_splits (get_solve (csv, 0, 6));
  g_assert_null (get_solve (csv, 0, 0)->splits);
  g_assert_cmpuint (get_solve (json, 0, 7)->timing.time, ==, 8000);
  g_assert_cmpstr (get_solve (json, 2, 0)->moves, ==, "y@0 y'@0 2-2Lw'@0 U'@700 R'@1500");
  assert_sessions (desk, "Übung, \"alle\"/333:7; Übung, \"alle\"/sq1:1");
  g_assert_cmpuint (get_solve (desk, 0, 0)->timing.time, ==, 12345);
  g_assert_cmpstr (get_solve (desk, 0, 6)->moves, ==, "U'@0 R'@1005");
  g_assert_cmpstr (get_solve (cubetime, 0, 0)->scramble, ==, "R U2 F' L2 D B' R2 U' F2 D2 L B2");
  g_assert_cmpstr (get_solve (twisty, 2, 0)->scramble, ==, "R++ D-- R-- D++ U\nR-- D-- R++ D++ U'");
}

static void
test_cstimer_ages (void)
{
  g_autoptr (GPtrArray) older = parse (
      "{\"session2\":[[[0,9000],\"\",\"\"]],\"session1\":\"[[[0,\\\"8000\\\"],null,7,null]]\","
      "\"session3\":[[[0,1]]],\"session4\":[],\"session5\":[[[0,1]]],\"properties\":{"
      "\"sessionData\":{"
      "\"1\":{\"name\":\"R &amp; U\",\"scr\":\"pll\"},\"2\":{\"name\":7,\"scr\":\"gearso\"},"
      "\"3\":{\"name\":\"<b>&amp;\",\"opt\":{\"scrType\":\"klmso\"}},\"4\":{\"name\":4},\"5\":null}"
      "}}");
  g_autoptr (GPtrArray) cubetime = parse (
      "{\"properties\":{\"sessionData\":{\"1\":{\"name\":\"A\",\"scrType\":\"333bld\"}}},"
      "\"session1\":[[[0,2],\"\",\"\\ud83c\\udfb2\\ud83c\\u0000\",20],[[0,1],\"\",\"\",10]]}");

  assert_sessions (older, "R & U/333/pll:1; 7/333:1; <b>&amp;/kilominx:1; 5/333:1");
  g_assert_cmpuint (get_solve (older, 0, 0)->timing.time, ==, 8000);
  assert_sessions (cubetime, "A/333bf:2");
  g_assert_cmpstr (get_solve (cubetime, 0, 1)->comment, ==, "🎲\ufffd\ufffd");
}

static void
test_cstimer_quotes (void)
{
  g_autoptr (GPtrArray) own = parse (CSTIMER_HEADER "1;1.00;\"open;R;2026-01-01 00:00:00;1.00\n"
                                                    "2;2.00;shut\";R;N/A;2.00\n"
                                                    "3;7.00+;\"both\";\"R\nU\";N/A;3.00");
  g_autoptr (GPtrArray) saved =
      parse ("sep=;\n" CSTIMER_HEADER "1;8;\"a \"\"b\"\"\";R;31.01.2026 13:00;8\n;;;;;\n");

  g_assert_cmpstr (get_solve (own, 0, 0)->comment, ==, "\"open");
  g_assert_cmpstr (get_solve (own, 0, 1)->comment, ==, "shut\"");
  g_assert_cmpstr (get_solve (own, 0, 2)->comment, ==, "\"both\"");
  g_assert_cmpstr (get_solve (own, 0, 2)->scramble, ==, "R\nU");
  g_assert_cmpint (get_solve (own, 0, 2)->timing.penalty, ==, 4000);
  g_assert_cmpuint (get_solve (own, 0, 2)->timing.time, ==, 3000);
  g_assert_cmpstr (get_solve (saved, 0, 0)->comment, ==, "a \"b\"");
  g_assert_cmpuint (get_solve (saved, 0, 0)->timing.time, ==, 8000);
  g_assert_cmpint (get_solve (saved, 0, 0)->start, ==, 1769864400000);
}

static void
test_unescaped_fields (void)
{
  g_autoptr (GPtrArray) twisty =
      parse (TWISTY_HEADER TWISTY_ROW ("a\";\"b") TWISTY_ROW ("\"a\"\n\"b\"\n") TWISTY_ROW ("\""));
  g_autoptr (GPtrArray) cubetime =
      parse (CUBETIME_HEADER "2.0,\"\",(1,0) / (-3,0),2026-01-01 1:00:09\u202fPM +0100\n"
                             "1.0,\"\",R++ U\n  R-- U',2026-01-01 00:00:01 +0000");

  g_assert_cmpstr (get_solve (twisty, 0, 0)->comment, ==, "a\";\"b");
  g_assert_cmpstr (get_solve (twisty, 0, 1)->comment, ==, "\"a\"\n\"b\"\n");
  g_assert_cmpstr (get_solve (twisty, 0, 2)->comment, ==, "\"");
  g_assert_cmpstr (get_solve (cubetime, 0, 0)->scramble, ==, "R++ U\n  R-- U'");
  g_assert_cmpstr (get_solve (cubetime, 0, 1)->scramble, ==, "(1,0) / (-3,0)");
  g_assert_cmpint (get_solve (cubetime, 0, 1)->start, ==, 1767268807000);
}

static void
test_mixed_session (void)
{
  g_autoptr (GPtrArray) logs = parse (
      "{\"solves\":[{\"time\":3,\"plus_two\":true,\"session_id\":\"a\",\"cube_type\":\"222\"},"
      "{\"time\":-1,\"session_id\":\"a\",\"cube_type\":\"222oh\"},"
      "{\"raw_time\":1,\"session_id\":\"a\",\"cube_type\":\"other\"},"
      "{\"raw_time\":1,\"session_id\":null,\"cube_type\":\"333bl\"},"
      "{\"raw_time\":1,\"session_id\":\"b\"}],\"sessions\":["
      "{\"id\":\"a\",\"name\":\"A\",\"order\":1},{\"id\":\"b\",\"name\":\"B\",\"order\":0}]}");

  assert_sessions (logs, "B/333:1; A/222:1; A (222oh)/222:1; A (other)/333:1; file/333bf:1");
  g_assert_cmpuint (get_solve (logs, 1, 0)->timing.time, ==, 1000);
  g_assert_cmpint (get_solve (logs, 2, 0)->timing.penalty, ==, RUBIX_PENALTY_DNF);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { " \n", "line 1: the file is empty" },
    { "\n\nR U R'", "line 3: this is not an export" },
    { "{\"puzzle\":\"3x3x3\"}", "not an export" },
    { "{\"properties\":{}}", "no sessions" },
    { "{\"sessions\":[]}", "no list of solves" },
    { "{\"session1\":[]} x", "not valid JSON" },
    { "{\"session1\":[[[0,1]],]}", "line 1, session 1, solve 2" },
    { "{\"session3\":[[[0,1]],\n[[0,-5]]]}", "line 2, session 3, solve 2: “-5” is not a time" },
    { "{\"session1\":[[[0,1e99]]]}", "not a time" },
    { "{\"session1\":[[[0,null]]]}", "has no time" },
    { "{\"session1\":[[[7,1]]]}", "“7” is not a penalty" },
    { "{\"session1\":[[[0,1],\"\",\"\",99999999999999999999]]}", "not a date" },
    { "{\n\"session1\":\"[[[0,1]],[[0,x]]]\"}", "line 2, session 1, solve 2" },
    { "{\"session1\":[[[0,1]],\n[[0,1],\"R\n",
      "line 2, session 1, solve 2: the file is cut short" },
    { "{\"solves\":[{\"time\":1},\n{\"dnf\":false}]}", "line 2, solve 2: this solve has no time" },
    { CSTIMER_HEADER "1;1.00;\"a\nb\";R;N/A;1.00\n2;fast;;R;N/A;1.00", "line 4: “fast”" },
    { CSTIMER_HEADER "1;1.00+;;R;N/A;1.00", "line 2: “1.00+”" },
    { CSTIMER_HEADER "1;1.00;;R;2026-02-30 00:00:00;1.00", "not a date" },
    { CSTIMER_HEADER "1;1.00;;R;01/02/2026 00:00;1.00", "not a date such as" },
    { CSTIMER_HEADER "1;1.00;;R", "line 2: this row is cut short" },
    { CSTIMER_HEADER "1;1.00;;R;N/A;1.00;;2;2.00;;U;N/A;2.00", "line 2: this row has too many" },
    { TWISTY_HEADER TWISTY_ROW ("") "junk\n" TWISTY_ROW (""), "line 3" },
    { TWISTY_HEADER TWISTY_ROW ("") "\"333\";\"A\"\n" TWISTY_ROW (""), "line 3" },
    { TWISTY_HEADER TWISTY_ROW ("") "\"333\"", "line 3" },
    { TWISTY_HEADER "\"333\";\"A\";\"9\";\"1\";\"R\";\"3\";\"\"", "“3” is not a penalty" },
    { "\"1.00\";\"R\";\"2026-01-01T00:00:00Z\"\n\"\033x\";\"R\";\"\"", "line 2: “" },
    { CUBETIME_HEADER "1.0,\"\",R\n1.0,\"\",R,2026-01-01 00:00:01 +0000", "line 2" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (rubix_times_parse (cases[i][0], "file", &error));
    g_assert_null (strchr (error->message, '\033'));
    test_assert_refusal (&error, "input", cases[i][1]);
  }
}

static void
test_limits (void)
{
  g_autofree char *brackets = g_strnfill (100000, '[');
  g_autofree char *deep = g_strconcat ("{\"x\":", brackets, NULL);
  g_autoptr (GString) solves = g_string_new ("{\"session1\":[");
  g_autoptr (GString) sessions = g_string_new ("{");
  g_autoptr (GError) error = NULL;

  g_assert_null (rubix_times_parse (deep, "file", &error));
  test_assert_refusal (&error, "limit", "256");
  for (guint i = 0; i <= RUBIX_MAX_IMPORTED_SOLVES; i++)
    g_string_append (solves, "[[0,1]],");
  g_assert_null (rubix_times_parse (solves->str, "file", &error));
  test_assert_refusal (&error, "limit", "solve 1000001");
  for (guint i = 0; i <= RUBIX_MAX_IMPORTED_SESSIONS; i++)
    g_string_append_printf (sessions, "\"session%u\":[],", i + 1);
  g_assert_null (rubix_times_parse (sessions->str, "file", &error));
  test_assert_refusal (&error, "limit", "10,000 sessions");
}

/* Writing. */

static char *
make_text (GRand *random)
{
  static const char *const pieces[] = { "\"",   "'",    ",",  ";",     "\n", "\t", " ",
                                        "=",    "+",    "-",  "@",     "\\", "a",  "<",
                                        "\033", "\037", "魔", "&amp;", "&" };
  GString *text = g_string_new (NULL);

  for (int i = g_rand_int_range (random, 1, 6); i > 0; i--)
    g_string_append (text, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);
  return g_string_free (text, FALSE);
}

static RubixTimedSolve *
make_solve (GRand *random)
{
  static const gint32 penalties[] = { 0, 2000, 4000, -1 };
  const RubixTiming timing = { (guint32) g_rand_int_range (random, 0, 4000000),
                               penalties[g_rand_int_range (random, 0, 4)] };
  g_autofree char *scramble = make_text (random);
  g_autofree char *comment = make_text (random);
  RubixTimedSolve *solve = rubix_timed_solve_new (
      timing, g_rand_boolean (random) ? g_rand_int (random) * (gint64) 1000 : 0, scramble, comment);

  solve->moves = g_rand_boolean (random) ? g_strdup ("y@0 R@1 R'@2 U@3") : NULL;
  solve->case_name = g_rand_boolean (random) ? g_strdup ("pll-t") : NULL;
  solve->had_help = solve->case_name != NULL && g_rand_boolean (random);
  if (g_rand_boolean (random))
    solve->splits = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (guint32)),
                                         (guint32[]){ 0, timing.time / 2 }, 2);
  return solve;
}

static void
add_log (GPtrArray *logs, const char *event, const char *cases, GRand *random)
{
  g_autofree char *name = make_text (random);
  RubixSessionLog *log = rubix_session_log_new (rubix_session_new (name, event), NULL);

  log->session->cases = g_strdup (cases);
  for (guint i = 0; i < 20; i++)
    g_ptr_array_add (log->solves, make_solve (random));
  g_ptr_array_add (logs, log);
}

static void
assert_same_solve (const RubixTimedSolve *a, const RubixTimedSolve *b)
{
  g_assert_cmpuint (a->timing.time, ==, b->timing.time);
  g_assert_cmpint (a->timing.penalty, ==, b->timing.penalty);
  g_assert_cmpint (a->start, ==, b->start);
  g_assert_cmpstr (a->scramble, ==, b->scramble);
  g_assert_cmpstr (a->comment, ==, b->comment);
  g_assert_cmpstr (a->moves, ==, b->moves);
  g_assert_cmpstr (a->case_name, ==, b->case_name);
  g_assert_cmpint (a->had_help, ==, b->had_help);
  g_assert_cmpint (a->splits != NULL, ==, b->splits != NULL);
}

static void
test_round_trip (gconstpointer data)
{
  const RubixTimesFormat format = GPOINTER_TO_UINT (data);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GPtrArray) logs =
      g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_session_log_free);
  g_autoptr (GPtrArray) again = NULL;
  g_autoptr (GString) text = NULL;
  g_autoptr (GString) second = NULL;

  for (const RubixEvent *event = rubix_event_list (); event->id != NULL; event++)
    add_log (logs, event->id, NULL, random);
  add_log (logs, "333", "pll", random);
  add_log (logs, "333", "oll-27 pll-t", random);
  add_log (logs, "222", "ortega-pbl", random);
  add_log (logs, "kilominx", NULL, random);
  add_log (logs, "3x4x5", NULL, random);
  text = rubix_times_to_text (logs, format);
  g_string_replace (text, "\r\n", "\n", 0);
  again = parse (text->str);
  g_assert_cmpuint (again->len, ==, logs->len);
  for (guint i = 0; i < logs->len; i++) {
    g_assert_cmpstr (get_log (again, i)->session->name, ==, get_log (logs, i)->session->name);
    g_assert_cmpstr (get_log (again, i)->session->event, ==, get_log (logs, i)->session->event);
    g_assert_cmpstr (get_log (again, i)->session->cases, ==, get_log (logs, i)->session->cases);
    for (guint j = 0; j < get_log (logs, i)->solves->len; j++)
      assert_same_solve (get_solve (again, i, j), get_solve (logs, i, j));
  }
  second = rubix_times_to_text (again, format);
  g_string_replace (second, "\r\n", "\n", 0);
  g_assert_cmpstr (second->str, ==, text->str);
}

static void
test_as_cstimer_writes (void)
{
  g_autoptr (GPtrArray) logs = parse_sample ("cstimer.txt");
  g_autoptr (GString) text = rubix_times_to_text (logs, RUBIX_TIMES_CSTIMER);
  g_autofree char *sample = read_sample ("cstimer.txt");
  const gsize first_session = (gsize) (strstr (sample, "\"session2\"") - sample);

  g_assert_true (strncmp (text->str, sample, first_session) == 0);
  g_assert_nonnull (strstr (text->str, "[\"y@0 y'@0 2-2Lw'@0 U'@700 R'@1500\",\"333\",3]]"));
  g_assert_null (strstr (text->str, "rubix"));
}

/* The user went on in csTimer, and chose other scrambles for the session. */
static void
test_outdated_event (void)
{
  g_autoptr (GPtrArray) logs =
      parse ("{\"session1\":[[[0,1]]],\"properties\":{\"sessionData\":{\"1\":{\"name\":\"A\","
             "\"opt\":{\"scrType\":\"sqrs\"},\"rubix\":{\"event\":\"3x4x5\"}}}}}");

  assert_sessions (logs, "A/sq1:1");
}

/* Every type of a puzzle in the catalog names it as the catalog does. */
static void
test_puzzle_types (void)
{
  g_auto (GStrv) words = g_strsplit (
      "111 112 133 223 233 334 335 336 337 888 999 101010 111111 mrbl bic dmdso klmp giga prco "
      "mpyr "
      "heli helicv redim dinoo ctico ftotcp mega pyra 333bl 333mbld 2gen 444yj 5edge clke",
      " ", -1);

  for (char **word = words; *word != NULL; word++) {
    const RubixPuzzleType *type = rubix_puzzle_type_find (*word);
    g_autofree char *event = rubix_session_event_read (type->event, NULL);

    g_assert_cmpstr (event, ==, type->event);
  }
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "UTC", TRUE);
  test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (samples); i++) {
    g_autofree char *whole = g_strconcat ("/formats/sample/", samples[i], NULL);
    g_autofree char *cut = g_strconcat ("/formats/cut/", samples[i], NULL);

    test_add_with_data (whole, samples[i], test_sample);
    test_add_with_data (cut, samples[i], test_cut_sample);
  }
  test_add ("/formats/details", test_details);
  test_add ("/formats/cstimer/ages", test_cstimer_ages);
  test_add ("/formats/cstimer/quotes", test_cstimer_quotes);
  test_add ("/formats/unescaped-fields", test_unescaped_fields);
  test_add ("/formats/mixed-session", test_mixed_session);
  test_add ("/formats/refusals", test_refusals);
  test_add ("/formats/limits", test_limits);
  test_add_with_data ("/formats/round-trip/cstimer", GUINT_TO_POINTER (RUBIX_TIMES_CSTIMER),
                      test_round_trip);
  test_add_with_data ("/formats/round-trip/csv", GUINT_TO_POINTER (RUBIX_TIMES_CSV),
                      test_round_trip);
  test_add ("/formats/as-cstimer-writes", test_as_cstimer_writes);
  test_add ("/formats/outdated-event", test_outdated_event);
  test_add ("/formats/puzzle-types", test_puzzle_types);
  return g_test_run ();
}
