/* The introduction, practice and demonstrations, which all describe themselves in one way. */

#include <glib/gi18n.h>

#include "game/modes/learning/learn-mode.h"
#include "term/screen/bar.h"
#include "term/screen/card.h"

static RubixLearnCard *
dup_card (RubixGame *game)
{
  return rubix_learn_mode_dup_card (RUBIX_LEARN_MODE (rubix_game_get_mode (game)));
}

static void
write_panel (RubixGame *game, RubixScreenPicture *picture, RubixPanel *panel)
{
  g_autoptr (RubixLearnCard) card = dup_card (game);
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (game);
  const RubixTermColors inks = rubix_screen_picture_mix_inks (picture);

  rubix_panel_add_text (panel, card->place, RUBIX_STYLE_DIM);
  rubix_panel_add_text (panel, card->title, RUBIX_STYLE_PLAIN);
  if (card->moves != NULL)
    rubix_panel_add_moves (panel, card->moves, puzzle, card->played);
  rubix_panel_add_gap (panel);
  if (card->tone == RUBIX_LEARN_SUCCESS)
    rubix_panel_add_bunting (panel, &inks, rubix_puzzle_count_faces (puzzle));
  rubix_panel_add_gap (panel);
  rubix_panel_add_text (panel, card->action, RUBIX_STYLE_BOLD);
  rubix_panel_add_text (panel, card->note,
                        card->tone == RUBIX_LEARN_MISTAKE ? RUBIX_STYLE_REVERSE
                                                          : RUBIX_STYLE_PLAIN);
  rubix_panel_add_gap (panel);
  rubix_panel_add_text (panel, card->detail, RUBIX_STYLE_PLAIN);
  rubix_panel_add_gap (panel);
  /* Whoever is following moves, or is done, has no more need of it. */
  if (card->goal != NULL && card->moves == NULL && card->tone != RUBIX_LEARN_SUCCESS)
    rubix_panel_add_goal (panel, card->goal, &inks);
}

static void
add_keys (RubixGame *game, GString *keys)
{
  g_autoptr (RubixLearnCard) card = dup_card (game);
  const RubixPlayback playback = rubix_player_get_playback (rubix_game_get_player (game));

  if (card->has_playback) {
    rubix_bar_add_hint (game, keys, "play", playback.playing ? _ ("pause") : _ ("play"));
    rubix_bar_add_hint (game, keys, "step-forward", _ ("next move"));
    rubix_bar_add_hint (game, keys, "step-back", _ ("back"));
  }
  for (guint i = 0; i < card->n_buttons; i++)
    rubix_bar_add_hint (game, keys, card->buttons[i].line, card->buttons[i].word);
}

static char *
describe (RubixGame *game, int width, GString *hints)
{
  g_autoptr (RubixLearnCard) card = dup_card (game);
  g_autofree char *activity = rubix_game_describe_activity (game);
  const char *puzzle = rubix_puzzle_get_title (rubix_game_get_puzzle (game));

  if (card->takes_turns)
    rubix_bar_add_turn_keys (game, hints);
  rubix_bar_add_hint (game, hints, "dismiss", _ ("leave"));
  return g_strjoin (" · ", puzzle, activity, NULL);
}

const RubixCard rubix_learn_card = {
  .describe = describe, .write_panel = write_panel, .add_keys = add_keys, .keeps_puzzle_whole = TRUE
};
