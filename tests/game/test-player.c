#include "support.h"

static void
test_plays_to_the_end (void)
{
  g_autoptr (RubixDocument) document = test_document_new ("3", "R U F D");
  g_autoptr (RubixPlayer) player = rubix_player_new ();

  rubix_player_set_document (player, document, TRUE);
  rubix_player_set_speed (player, 100);
  rubix_player_set_playing (player, TRUE);
  test_assert_state (rubix_document_get_state (document), "");
  while (rubix_player_get_playback (player).playing)
    g_main_context_iteration (NULL, TRUE);
  test_assert_state (rubix_document_get_state (document), "R U F D");
}

static void
test_any_other_change_pauses (void)
{
  g_autoptr (RubixDocument) document = test_document_new ("3", "R U F D");
  g_autoptr (RubixPlayer) player = rubix_player_new ();

  rubix_player_set_document (player, document, TRUE);
  rubix_player_set_playing (player, TRUE);
  rubix_player_seek (player, 2);
  g_assert_false (rubix_player_get_playback (player).playing);
  test_assert_state (rubix_document_get_state (document), "R U");
  rubix_player_set_playing (player, TRUE);
  rubix_document_go_to (document, 0);
  rubix_document_go_to (document, 1);
  g_assert_cmpuint (rubix_player_get_playback (player).played, ==, 4);
  g_assert_false (rubix_player_get_playback (player).playing);
}

static void
copy_cb (GObject *player, GParamSpec *property, guint *copy)
{
  g_object_get (player, property->name, copy, NULL);
}

static void
test_properties_follow_the_document (void)
{
  g_autoptr (RubixDocument) turn = test_document_new ("3", "R");
  g_autoptr (RubixDocument) algorithm = test_document_new ("4", "R U F");
  g_autoptr (RubixPlayer) player = rubix_player_new ();
  guint length = 9, played = 9;

  g_signal_connect (player, "notify::length", G_CALLBACK (copy_cb), &length);
  g_signal_connect (player, "notify::played", G_CALLBACK (copy_cb), &played);
  rubix_player_set_document (player, turn, TRUE);
  g_assert_cmpuint (length, ==, 0);
  rubix_player_set_document (player, turn, FALSE);
  g_assert_cmpuint (length, ==, 1);
  rubix_player_set_document (player, algorithm, TRUE);
  rubix_player_seek (player, 2);
  g_assert_cmpuint (length, ==, 3);
  g_assert_cmpuint (played, ==, 2);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/player/plays-to-the-end", test_plays_to_the_end);
  test_add ("/player/any-other-change-pauses", test_any_other_change_pauses);
  test_add ("/player/properties-follow-the-document", test_properties_follow_the_document);
  return g_test_run ();
}
