#include "base/files.h"
#include "support.h"

static const char *
look_up (RubixGame *game, const char *key)
{
  return rubix_key_map_lookup (rubix_game_get_key_map (game), key);
}

static void
test_choices_come_back (void)
{
  g_autoptr (RubixGame) first = test_game_new ("3");
  g_autoptr (RubixGame) second = test_game_new ("4");
  g_autoptr (RubixGame) later = NULL;

  test_run (first, "set colors japanese");
  test_run (second, "set turn-time 55");
  test_run (first, "set color-U #010203");
  test_run (first, "bind = R U R' U'");
  g_assert_nonnull (strstr (test_game_get_messages (first), "The key = no longer does “Zoom in”"));
  test_run (first, "bind Shift+j scramble 3");
  test_run (first, "bind q");
  test_run (first, "bind R");
  later = test_game_new ("2");
  g_assert_cmpuint (rubix_preferences_get_turn_time (rubix_game_get_preferences (later)), ==, 55);
  g_assert_cmphex (rubix_game_get_palette (later)->colors[0], ==, 0x010203);
  g_assert_cmpstr (rubix_rgb_get_name (rubix_game_get_palette (later)->colors[3]), ==, "blue");
  g_assert_cmpstr (look_up (later, "="), ==, "R U R' U'");
  g_assert_cmpstr (look_up (later, "J"), ==, "scramble 3");
  g_assert_null (look_up (later, "q"));
  g_assert_null (look_up (later, "R"));

  test_run (later, "set colors standard");
  test_run (later, "reset-keys");
  g_assert_cmpstr (rubix_rgb_get_name (rubix_game_get_palette (later)->colors[0]), ==, "white");
  g_assert_cmpstr (look_up (later, "Q"), ==, "quit");
}

static void
test_refusals (void)
{
  static const char *const rows[][2] = {
    { "set colors plaid", "japanese" },   { "set turn-time -1", "milliseconds" },
    { "set color-Q red", "no face" },     { "set color-U #12345", "not a color" },
    { "set volume 11", "no preference" }, { "bind ctrl+q undo", "always quits" },
    { "bind hyper undo", "no key" },
  };
  g_autoptr (RubixGame) game = test_game_new ("3");

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    GError *error = NULL;

    g_assert_false (rubix_command_run_line (game, rows[i][0], &error));
    test_assert_refusal (&error, "input", rows[i][1]);
  }
}

static void
test_cstimer_takes_over (void)
{
  g_autoptr (RubixGame) game = test_game_new ("3");

  test_run (game, "set keys cstimer");
  for (char key[] = "0"; key[0] <= 'z'; key[0]++)
    g_assert_true (!g_ascii_isalnum (key[0]) ||
                   (g_ascii_isdigit (key[0]) && look_up (game, key) == NULL) ||
                   g_str_has_prefix (look_up (game, key), "turn "));
  g_assert_cmpstr (look_up (game, "i"), ==, "turn R");
  g_assert_null (look_up (game, "space"));
  g_assert_null (look_up (game, "enter"));
  g_assert_cmpstr (look_up (game, "escape"), ==, "dismiss");
  g_assert_cmpstr (look_up (game, "ctrl+q"), ==, "quit");
}

static char *
get_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "rubix", "preferences.ini", NULL);
}

static void
write_file (const char *text)
{
  g_autofree char *path = get_path ();

  g_assert_true (rubix_files_make_folder_for (path, NULL));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
assert_file (const char *expected)
{
  g_autofree char *path = get_path ();
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

static const char *
get (RubixGame *game, RubixOptionId id)
{
  return rubix_preferences_get (rubix_game_get_preferences (game), id);
}

static void
test_spellings (void)
{
  static const char *const files[] = {
    "colors = color-blind\ncolor-U = #ff8800\nnet = on\nturn-time = 55\nbind j R U R'\n",
    "\ufeff[Preferences]\r\n  Colours=Colour Blind \r\nCOLOR_u=#F80\r\nNet=TRUE\r\n"
    "turn time = 55 ms\r\n[keys]\r\nj = R U R'",
    "; mine\ncolors: \"color-blind\" # easier\ncolor-U: '#ff8800' ; top\nnet: yes // flat\n"
    "turnTime:\t55\n\n[Keys Standard] # usual\nj: 'R U R'' ; three moves\n",
    ":set colors colorblind\nset color-U #ff8800 # top\n:set net on\nset turn-time=55\n"
    ":bind j R U R' # three moves\n",
    "[keys standard]\nj R U R'\ncolor-U #ff8800\ncolors color-blind\n[faces 12]\nnet = `on`\n"
    "turn-time = 1\nturn-time = “55”\n",
    "[colors]\nu = ff8800\n[rubix]\nColor scheme = Color-blind friendly\nFlat net = 1\n"
    "turn_time\u00a0=\u00a0055\nbind j = \"R U R'\"\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autoptr (RubixGame) game = NULL;

    g_test_message ("File %u", i);
    write_file (files[i]);
    game = test_game_new ("3");
    g_assert_cmpstr (get (game, RUBIX_OPTION_COLORS), ==, "color-blind");
    g_assert_cmpstr (get (game, RUBIX_OPTION_NET), ==, "on");
    g_assert_cmpstr (get (game, RUBIX_OPTION_TURN_TIME), ==, "55");
    g_assert_cmphex (rubix_game_get_palette (game)->colors[0], ==, 0xff8800);
    g_assert_cmpstr (look_up (game, "j"), ==, "R U R'");
  }
}

static void
test_faces_and_keys (void)
{
  g_autoptr (RubixGame) game = NULL;

  write_file ("color-U = #010203\ncolor-BR = #040506\nbind Ctrl+J Undo\nbind Esc\nbind = redo\n"
              "[faces 12]\ncolor-F = #070809\n[keys cstimer]\nf9 = undo\n");
  game = test_game_new ("megaminx");
  g_assert_cmpstr (rubix_rgb_get_name (rubix_game_get_palette (game)->colors[0]), ==, "white");
  g_assert_cmphex (rubix_game_get_palette (game)->colors[1], ==, 0x070809);
  g_assert_cmphex (rubix_game_get_palette (game)->colors[3], ==, 0x040506);
  g_assert_cmpstr (look_up (game, "ctrl+j"), ==, "undo");
  g_assert_cmpstr (look_up (game, "="), ==, "redo");
  g_assert_null (look_up (game, "escape"));
  g_assert_null (look_up (game, "f9"));
}

/* As release 0.1.0 wrote it. */
static void
test_released_file (void)
{
  static const char *const keys[][2] = {
    { ";", "undo" }, { "/", "R U; R' U' // sexy" }, { "#", "save a # b.rubix" },
    { "'", "redo" }, { "ctrl+J", "scramble 3" },    { "q", NULL },
  };
  g_autoptr (RubixGame) game = NULL;

  write_file ("[preferences]\ncolors=japanese\n\n[faces]\nU=#010203\n\n[faces 12]\nU=sky blue\n\n"
              "[keys standard]\n;=undo\n/=R U; R' U' // sexy\n%23=save a # b.rubix\n'=redo\n"
              "ctrl+J=scramble 3\nq=\n");
  game = test_game_new ("3");
  g_assert_cmpstr (get (game, RUBIX_OPTION_COLORS), ==, "japanese");
  g_assert_cmphex (rubix_game_get_palette (game)->colors[0], ==, 0x010203);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    g_assert_cmpstr (look_up (game, keys[i][0]), ==, keys[i][1]);
}

static void
test_bad_lines_are_named (void)
{
  static const char *const words[] = {
    "preferences.ini: Skipped line 1: “maybe”",
    "line 3: There is no preference called “volume”",
    "line 4: “nonsense”",
    "line 5: There is no face called “Z”",
    "line 6: There is no heading called “[sound]”",
    "line 7: “scrambel”",
    "line 8: There is no key called “hyper”",
    "line 9: “-80”",
    "Other lines skipped: 10, 11",
  };
  g_autoptr (RubixPreferences) preferences = rubix_preferences_new (rubix_command_classify);
  g_autoptr (GError) error = NULL;

  write_file ("net=maybe\nletters = on\nvolume=11\nnonsense\ncolor-Z = red\n[sound]\n"
              "bind j scrambel\nbind hyper undo\nturn-time = -80\n[faces\ncolor-U =\nkeys=cstimer");
  g_assert_false (rubix_preferences_load (preferences, &error));
  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (strstr (error->message, words[i]) == NULL)
      g_error ("No “%s” in: %s", words[i], error->message);
  g_assert_true (rubix_preferences_is_on (preferences, RUBIX_OPTION_LETTERS));
  g_assert_cmpstr (rubix_preferences_get (preferences, RUBIX_OPTION_KEYS), ==, "cstimer");
  g_assert_true (rubix_preferences_set (preferences, "letters", "off", NULL));
  assert_file ("net=maybe\nletters = off\nvolume=11\nnonsense\ncolor-Z = red\n[sound]\n"
               "bind j scrambel\nbind hyper undo\nturn-time = -80\n[faces\ncolor-U =\n"
               "keys=cstimer\n");
}

static void
test_changes_keep_the_rest (void)
{
  g_autoptr (RubixGame) game = NULL;
  g_autoptr (RubixGame) later = NULL;

  write_file ("# Mine\nnet = on\n:set Net 'on' # flat\ncolor-U = red ; top\nbind q\n"
              "bind s undo # oops\n\n# The end");
  game = test_game_new ("3");
  test_run (game, "set net off");
  test_run (game, "set letters on");
  test_run (game, "set color-U #010203");
  test_run (game, "set color-R pink");
  test_run (game, "bind q redo");
  test_run (game, "bind s save a # b");
  later = test_game_new ("3");
  g_assert_cmpstr (get (later, RUBIX_OPTION_NET), ==, "off");
  g_assert_cmphex (rubix_game_get_palette (later)->colors[0], ==, 0x010203);
  g_assert_cmpstr (look_up (later, "q"), ==, "redo");
  g_assert_cmpstr (look_up (later, "s"), ==, "save a # b");

  test_run (game, "set colors japanese");
  test_run (game, "reset-keys");
  assert_file ("# Mine\nnet = on\n:set Net off # flat\n# color-U = #010203 ; top\n"
               "# bind q \"redo\"\n# bind s \"save a # b\" # oops\nletters=on\ncolors=japanese\n"
               "\n# The end\n\n[faces]\n");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/preferences/come-back", test_choices_come_back);
  test_add ("/preferences/refusals", test_refusals);
  test_add ("/preferences/cstimer", test_cstimer_takes_over);
  test_add ("/preferences/spellings", test_spellings);
  test_add ("/preferences/faces-and-keys", test_faces_and_keys);
  test_add ("/preferences/released-file", test_released_file);
  test_add ("/preferences/bad-lines-are-named", test_bad_lines_are_named);
  test_add ("/preferences/changes-keep-the-rest", test_changes_keep_the_rest);
  return g_test_run ();
}
