/* What the guide says. */

#include <glib/gi18n.h>

#include "game/describe.h"
#include "game/modes/coaching.h"
#include "game/modes/guide.h"
#include "term/screen/bar.h"
#include "term/screen/card.h"

static RubixGuidance
get_guidance (RubixGame *game)
{
  return rubix_guide_get_guidance (RUBIX_GUIDE (rubix_game_get_mode (game)));
}

/* They only fill rows that would be empty. */
static void
add_coming_steps (RubixPanel *panel, const RubixGuidance *guidance)
{
  gboolean fits = TRUE;

  for (guint i = guidance->index + 1; fits && i < rubix_solution_count_steps (guidance->solution);
       i++) {
    g_autofree char *line =
        g_strdup_printf ("%u. %s", i + 1, rubix_solution_get_step (guidance->solution, i)->title);

    fits = rubix_panel_add_filler (panel, line);
  }
}

/* What is needed for the next move comes first, so that it is on the first leaf. */
static void
write_panel (RubixGame *game, RubixScreenPicture *picture, RubixPanel *panel)
{
  const RubixGuidance guidance = get_guidance (game);
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (game);
  const RubixTermColors inks = rubix_screen_picture_mix_inks (picture);
  g_autofree char *place = rubix_coach_progress (&guidance, rubix_game_get_puzzle (game));
  g_autofree char *action = rubix_coach_action (&guidance, rubix_game_get_document (game));
  g_autofree char *note = rubix_coach_note (&guidance, rubix_game_get_document (game));
  g_autofree char *reason = rubix_coach_reason (&guidance);

  rubix_panel_add_text (panel, place, RUBIX_STYLE_DIM);
  if (guidance.next.amount != 0) {
    if (!g_str_equal (guidance.step->title, guidance.step->stage_title))
      rubix_panel_add_text (panel, guidance.step->title, RUBIX_STYLE_PLAIN);
    rubix_panel_add_moves (panel, guidance.step->moves, puzzle,
                           guidance.played - guidance.step->start);
  }
  rubix_panel_add_gap (panel);
  if (guidance.phase == RUBIX_GUIDE_SOLVED)
    rubix_panel_add_bunting (panel, &inks, rubix_puzzle_count_faces (puzzle));
  rubix_panel_add_gap (panel);
  rubix_panel_add_text (panel, action, RUBIX_STYLE_BOLD);
  rubix_panel_add_text (panel, note, RUBIX_STYLE_PLAIN);
  rubix_panel_add_gap (panel);
  rubix_panel_add_text (panel, reason, RUBIX_STYLE_PLAIN);
  rubix_panel_add_gap (panel);
  if (guidance.solution != NULL)
    add_coming_steps (panel, &guidance);
}

static void
add_hints (RubixGame *game, GString *hints)
{
  rubix_bar_add_hint (game, hints, "dismiss", _ ("leave"));
  switch (get_guidance (game).phase) {
  case RUBIX_GUIDE_MOVE:
  case RUBIX_GUIDE_REGRIP:
    rubix_bar_add_hint (game, hints, "undo", _ ("back"));
    rubix_bar_add_hint (game, hints, "next", _ ("next"));
    break;
  case RUBIX_GUIDE_CHECK:
    rubix_bar_add_hint (game, hints, "undo", _ ("back"));
    rubix_bar_add_hint (game, hints, "next", _ ("yes"));
    rubix_bar_add_hint (game, hints, "differs", _ ("no"));
    break;
  case RUBIX_GUIDE_SLIP:
    rubix_bar_add_hint (game, hints, "next", _ ("I did it too"));
    rubix_bar_add_hint (game, hints, "undo", _ ("undo"));
    break;
  case RUBIX_GUIDE_HINT_DONE:
    rubix_bar_add_hint (game, hints, "hint", _ ("next hint"));
    break;
  default:
    break;
  }
}

static char *
describe (RubixGame *game, int width, GString *hints)
{
  const RubixPlayback playback = rubix_player_get_playback (rubix_game_get_player (game));
  g_autofree char *status = rubix_describe_status (rubix_game_get_history (game));
  g_autofree char *activity = rubix_game_describe_activity (game);

  add_hints (game, hints);
  if (activity != NULL)
    return g_strdup_printf ("%s · %s", status, activity);
  return playback.length > 0 ? g_strdup_printf (_ ("Guide: %u of %u made"), playback.told_played,
                                                playback.told_length)
                             : g_strdup (_ ("Guide"));
}

const RubixCard rubix_guide_card = { .describe = describe, .write_panel = write_panel };
