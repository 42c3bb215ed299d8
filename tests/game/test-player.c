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

#define HOUR 3600000

static RubixPlayer *
new_timed_player (RubixDocument *document, const guint32 times[4])
{
  g_autoptr (GArray) array = g_array_new (FALSE, FALSE, sizeof (guint32));
  RubixPlayer *player = rubix_player_new ();

  rubix_player_set_document (player, document, TRUE);
  rubix_player_set_times (player, g_array_append_vals (array, times, 4));
  return player;
}

/* Plays until @played, and then whatever else is due. */
static void
assert_waits_at (RubixPlayer *player, guint played)
{
  while (rubix_player_get_playback (player).played < played)
    g_main_context_iteration (NULL, TRUE);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_assert_cmpuint (rubix_player_get_playback (player).played, ==, played);
}

static void
test_moves_wait_for_their_times (void)
{
  g_autoptr (RubixDocument) document = test_document_new ("3", "R U F D");
  g_autoptr (RubixPlayer) player = new_timed_player (document, (guint32[]){ 1, 1, HOUR, HOUR });

  rubix_player_set_playing (player, TRUE);
  assert_waits_at (player, 2);
  g_assert_true (rubix_player_get_playback (player).playing);

  /* A step skips the wait, and playing goes on from the time of that move. */
  rubix_player_step (player, TRUE);
  g_assert_false (rubix_player_get_playback (player).playing);
  rubix_player_set_playing (player, TRUE);
  assert_waits_at (player, 4);
  g_assert_false (rubix_player_get_playback (player).playing);

  rubix_player_set_playing (player, TRUE);
  assert_waits_at (player, 2);
  rubix_player_set_speed (player, HOUR);
  assert_waits_at (player, 4);
  test_assert_state (rubix_document_get_state (document), "R U F D");
}

static void
test_turns_keep_up_with_their_times (void)
{
  g_autoptr (RubixDocument) document = test_document_new ("3", "R U F D");
  g_autoptr (RubixPlayer) player = new_timed_player (document, (guint32[]){ 0, 40, HOUR, HOUR });
  double quick;

  rubix_player_seek (player, 1);
  quick = rubix_player_get_turn_seconds (player);
  g_assert_true (quick > 0 && quick <= 0.04);
  rubix_player_set_speed (player, 0.5);
  g_assert_cmpfloat_with_epsilon (rubix_player_get_turn_seconds (player), 2 * quick, 1e-6);
  rubix_player_seek (player, 2);
  g_assert_cmpfloat (rubix_player_get_turn_seconds (player), <, 1);

  rubix_player_set_document (player, document, TRUE);
  rubix_player_set_speed (player, 100);
  rubix_player_set_playing (player, TRUE);
  assert_waits_at (player, 4);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/player/plays-to-the-end", test_plays_to_the_end);
  test_add ("/player/any-other-change-pauses", test_any_other_change_pauses);
  test_add ("/player/properties-follow-the-document", test_properties_follow_the_document);
  test_add ("/player/moves-wait-for-their-times", test_moves_wait_for_their_times);
  test_add ("/player/turns-keep-up-with-their-times", test_turns_keep_up_with_their_times);
  return g_test_run ();
}
