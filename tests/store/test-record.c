#include <glib/gstdio.h>

#include "store/record.h"
#include "support.h"

static char *
read_sample (void)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "data", "version-1.rubix", NULL), &text, NULL, NULL));
  return text;
}

static char *
write_file (const char *name, const char *text, gssize length)
{
  char *path = g_build_filename (g_get_home_dir (), name, NULL);

  g_mkdir_with_parents (g_get_home_dir (), 0700);
  g_assert_true (g_file_set_contents (path, text, length, NULL));
  return path;
}

static void
test_version_1 (void)
{
  g_autofree char *text = read_sample ();

  for (RubixRecordCheck check = RUBIX_RECORD_TRUST; check <= RUBIX_RECORD_REPLAY; check++) {
    g_autoptr (RubixRecord) record = rubix_record_parse (text, NULL, check, NULL);

    test_assert_state (rubix_history_get_state (record->history), "F D B L");
    g_assert_cmpuint (rubix_history_get_length (record->history), ==, 8);
    g_assert_cmpuint (rubix_history_count_turns (record->history), ==, 2);
    g_assert_cmpint (rubix_history_get_edit (record->history, 0)->time, ==,
                     G_GINT64_CONSTANT (1798192800250000));
    g_assert_cmphex (record->colors[3], ==, 0x1660dc);
    rubix_history_seek (record->history, (RubixPosition){ 8, 0 });
    test_assert_state (rubix_history_get_state (record->history), "F D B L U x");
    rubix_history_seek (record->history, (RubixPosition){ 1, 0 });
    test_assert_state (rubix_history_get_state (record->history), "R U");
  }
}

static void
test_unknown_fields_survive (void)
{
  g_autoptr (RubixGame) game = test_game_new ("2");
  g_autofree char *path = write_file ("saved.rubix", "", 0);
  g_autofree char *text = NULL;

  /* The turn changes an edit that has such a field, and reopening goes through the autosave. */
  g_assert_true (rubix_store_open_file (
      rubix_game_get_store (game),
      g_test_get_filename (G_TEST_DIST, "data", "version-1.rubix", NULL), NULL));
  test_run (game, "R2");
  test_run (game, "puzzle 2");
  test_run (game, "puzzle 3");
  g_assert_cmphex (rubix_game_get_palette (game)->colors[3], ==, 0x1660dc);
  g_assert_true (rubix_store_save_file (rubix_game_get_store (game), path, NULL));
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_nonnull (strstr (text, "\"practice\""));
  g_assert_nonnull (strstr (text, "\"#101010\""));
  g_assert_nonnull (
      strstr (text, "\"count\":2,\"solved\":false,\"note\":\"tricky\",\"unplayed\":1"));
}

/* Inside a string, quotes, brackets and commas are only text. */
static void
test_signs_in_strings (void)
{
  static const char *const notes[] = { "\"say \\\"R'\\\"\"", "\"\\\"}], {[\"", "\"a\\\\\"" };
  g_autofree char *sample = read_sample ();

  for (guint i = 0; i < G_N_ELEMENTS (notes); i++) {
    g_autoptr (GString) text = g_string_new (sample);
    g_autoptr (GString) written = NULL;
    g_autoptr (RubixRecord) record = NULL;
    guint n_dropped;

    g_assert_cmpuint (g_string_replace (text, "\"tricky\"", notes[i], 0), ==, 1);
    record = rubix_record_parse (text->str, NULL, RUBIX_RECORD_REPLAY, NULL);
    g_assert_nonnull (record);
    g_assert_cmpuint (rubix_history_get_length (record->history), ==, 8);
    written = rubix_record_to_text (record, 1 << 20, &n_dropped);
    g_assert_nonnull (strstr (written->str, notes[i]));
  }
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE" };
  g_autofree char *sample = read_sample ();
  g_autoptr (GString) text = g_string_prepend (g_string_new (sample), "\ufeff");

  g_string_replace (text, "\n", "\r\n", 0);
  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++) {
    gsize length;
    g_autofree char *bytes = g_convert (text->str, -1, encodings[i], "UTF-8", NULL, &length, NULL);
    g_autofree char *path = write_file ("encoded.rubix", bytes, (gssize) length);
    g_autoptr (RubixRecord) record = rubix_record_load (path, NULL);

    test_assert_state (rubix_history_get_state (record->history), "F D B L");
  }
}

static void
assert_refused_and_kept (const char *text, const char *words)
{
  g_autoptr (RubixGame) game = test_game_new ("3");
  g_autofree char *path = write_file ("odd.rubix", text, -1);
  g_autofree char *after = NULL;
  GError *error = NULL;

  g_assert_false (rubix_store_open_file (rubix_game_get_store (game), path, &error));
  g_assert_nonnull (strstr (error->message, "odd.rubix"));
  test_assert_refusal (&error, rubix_error_get_code (error), words);
  g_assert_false (rubix_store_save_file (rubix_game_get_store (game), path, NULL));
  g_assert_true (g_file_get_contents (path, &after, NULL, NULL));
  g_assert_cmpstr (after, ==, text);
}

static void
test_damage (void)
{
  static const char *const edits[][3] = {
    { "\"version\" : 1", "\"version\" : 2", "newer" },
    { "\"version\" : 1", "\"version\" : \"1\"", "version" },
    { "\"rubix\"", "\"other\"", "not a Rubix game" },
    { "\"3x3x3\"", "\"4x4x4\"", "96 stickers" },
    { "\"B L U\"", "\"B Q U\"", "entry 7" },
    { "\"B L U\"", "\"B R U\"", "does not lead" },
    { "\"position\" : 7", "\"position\" : 9", "position" },
    { "\"unplayed\" : 1", "\"unplayed\" : 4", "unplayed" },
    { "\"reset\"", "\"dance\"", "type" },
    { "2026-12-25T10:00:00.250000Z", "noon", "time" },
    { "#1660dc", "#1660", "not a color" },
    { "\"history\" : [", "\"history\" : [ 1,", "history" },
    { "\n  ]\n}", "", "JSON" },
  };
  g_autofree char *sample = read_sample ();
  g_autofree char *deep = g_strnfill (100000, '[');

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++) {
    g_autoptr (GString) text = g_string_new (sample);

    g_assert_cmpuint (g_string_replace (text, edits[i][0], edits[i][1], 1), ==, 1);
    assert_refused_and_kept (text->str, edits[i][2]);
  }
  assert_refused_and_kept ("[]", "not a Rubix game");
  assert_refused_and_kept (deep, "nests");
  assert_refused_and_kept ("{'\"': 0}", "not valid JSON");
  assert_refused_and_kept ("{\"history\": [{\"a\": 0} {\"a\": 0}]}", "not valid JSON");
  assert_refused_and_kept ("{\"history\": [{\"a\": 0}", "not valid JSON");
}

/* Each of these makes json-glib 1.6 see the brackets after it, which seem to be inside a string. */
static void
test_hidden_nesting (void)
{
  static const char *const openings[] = {
    "[\"\\u1\"\", ",         "[\"\\u123\\\", ", "[\"\\ud800\"\", ", "[\"\\uDC00\"\", ",
    "[\"\\ud800\\udc\"\", ", "[\"\\ud8x\"\", ", "['\"', ",          "[/*\"*/ ",
  };
  g_autofree char *deep = g_strnfill (1000000, '[');

  for (guint i = 0; i < G_N_ELEMENTS (openings); i++) {
    g_autofree char *text = g_strconcat (openings[i], deep, "\"", NULL);

    assert_refused_and_kept (text, "not valid JSON");
  }
}

static void
test_escapes (void)
{
  g_autofree char *sample = read_sample ();
  g_autoptr (GString) text = g_string_new (sample);
  g_autoptr (RubixRecord) record = NULL;

  g_string_replace (text, "\"practice\"", "\"\\\\u1\\u00e9\\ud83d\\ude00\"", 0);
  record = rubix_record_parse (text->str, NULL, RUBIX_RECORD_REPLAY, NULL);
  g_assert_cmpstr (
      json_array_get_string_element (json_object_get_array_member (record->members, "tags"), 0), ==,
      "\\u1é😀");
}

static void
test_too_many_values (void)
{
  static const char *const places[] = { "\"practice\"", "\"tricky\"", "{\"type\":\"rewind\"" };
  g_autofree char *sample = read_sample ();
  g_autoptr (GString) zeros = g_string_new (NULL);

  for (guint i = 0; i < 500010; i++)
    g_string_append (zeros, "0,");
  for (guint i = 0; i < G_N_ELEMENTS (places); i++) {
    g_autoptr (GString) text = g_string_new (sample);
    g_autofree char *values = i < 2 ? g_strconcat ("[", zeros->str, "0]", NULL)
                                    : g_strconcat (zeros->str, places[i], NULL);

    g_string_replace (text, places[i], values, 1);
    assert_refused_and_kept (text->str, "limit of 500000 values");
  }
}

static void
test_saves_through_links (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");
  g_autofree char *real = write_file ("real.rubix", "", 0);
  g_autoptr (GFile) link = g_file_new_build_filename (g_get_home_dir (), "link.rubix", NULL);
  GStatBuf status;

  g_assert_true (g_file_make_symbolic_link (link, "real.rubix", NULL, NULL) &&
                 g_chmod (real, 0600) == 0);
  g_assert_true (
      rubix_store_save_file (rubix_game_get_store (game), g_file_peek_path (link), NULL));
  g_assert_true (g_stat (real, &status) == 0 && status.st_size > 0 &&
                 (status.st_mode & 0777) == 0600);
}

/* Wherever play stands and however little room there is, what is written replays to the state. */
static void
test_trimming (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (RubixRecord) record = rubix_record_new (puzzle);
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (guint i = 0; i < 400; i++) {
    const gsize limit = (gsize) g_rand_int_range (random, 600, 3000);
    g_autoptr (RubixRecord) read = NULL;
    g_autoptr (GString) text = NULL;
    guint n_dropped, length;

    rubix_history_push (record->history,
                        rubix_edit_new (i % 7 == 0 ? RUBIX_EDIT_SCRAMBLE : RUBIX_EDIT_MOVES,
                                        test_random_algorithm (puzzle, 3, random)));
    length = rubix_history_get_length (record->history);
    if (i % 5 == 0)
      rubix_history_seek (record->history,
                          (RubixPosition){ length - MIN (length - 1, i % 4), i % 3 });
    text = rubix_record_to_text (record, limit, &n_dropped);
    read = rubix_record_parse (text->str, puzzle, RUBIX_RECORD_REPLAY, NULL);
    g_assert_cmpuint (text->len, <=, limit);
    g_assert_true (n_dropped == 0 || text->len + 470 > limit);
    g_assert_cmpuint (rubix_history_get_length (read->history) + n_dropped, ==, length);
    g_assert_cmpuint (rubix_history_count_turns (read->history), ==,
                      rubix_history_count_turns (record->history));
    g_assert_true (rubix_state_equal (rubix_history_get_state (read->history),
                                      rubix_history_get_state (record->history)));
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/record/version-1", test_version_1);
  test_add ("/record/unknown-fields", test_unknown_fields_survive);
  test_add ("/record/signs-in-strings", test_signs_in_strings);
  test_add ("/record/encodings", test_encodings);
  test_add ("/record/damage", test_damage);
  test_add ("/record/hidden-nesting", test_hidden_nesting);
  test_add ("/record/escapes", test_escapes);
  test_add ("/record/too-many-values", test_too_many_values);
  test_add ("/record/links", test_saves_through_links);
  test_add ("/record/trimming", test_trimming);
  return g_test_run ();
}
