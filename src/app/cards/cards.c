#include "app/cards/cards.h"

#include <glib/gi18n.h>

#include "app/cards/entry-card.h"
#include "app/cards/form/form-panel.h"
#include "app/cards/goal-card.h"
#include "app/cards/guide-card.h"
#include "app/cards/learning-card.h"
#include "game/modes/color-entry.h"
#include "game/modes/entry/arrow-entry.h"
#include "game/modes/entry/bandaging.h"
#include "game/modes/entry/clock-entry.h"
#include "game/modes/entry/square-1-entry.h"
#include "game/modes/goal-editor.h"
#include "game/modes/guide.h"
#include "game/modes/learning/learn-mode.h"
#include "game/modes/preview.h"
#include "game/modes/scan/scan-mode.h"
#include "game/modes/timer/replay.h"
#include "game/modes/timer/timer.h"

static const RubixModeView views[] = {
  { RUBIX_MODE_PLAY, .shows_tip = TRUE },
  { RUBIX_MODE_COLOR_ENTRY, rubix_entry_card_new, "solve", .title = N_ ("Enter Colors") },
  { RUBIX_MODE_SCAN, .page = "solve", .title = N_ ("Photos"), .is_scan = TRUE },
  { RUBIX_MODE_SQUARE_1_ENTRY, rubix_form_panel_new, "solve", .title = N_ ("Enter Pieces") },
  { RUBIX_MODE_CLOCK_ENTRY, rubix_form_panel_new_with_dials, "solve", .title = N_ ("Enter Dials") },
  { RUBIX_MODE_ARROW_ENTRY, rubix_form_panel_new, "solve", .title = N_ ("Enter Arrows") },
  { RUBIX_MODE_BANDAGING, rubix_form_panel_new, .title = N_ ("Bandage a Cube") },
  { RUBIX_MODE_GUIDE, rubix_guide_card_new, "solve", .back_out = rubix_guide_card_close_reason },
  { RUBIX_MODE_PREVIEW, .badge = N_ ("Preview") },
  { RUBIX_MODE_GOAL_EDITOR, rubix_goal_card_new, "algorithm", .title = N_ ("Goal"),
    .badge = N_ ("Goal") },
  { RUBIX_MODE_INTRO, rubix_learning_card_new, "learn", .title = N_ ("Introduction") },
  { RUBIX_MODE_PRACTICE, rubix_learning_card_new, "learn", .title = N_ ("Practice") },
  { RUBIX_MODE_DEMO, rubix_learning_card_new, "learn", .title = N_ ("Demonstration") },
  { RUBIX_MODE_REPLAY, rubix_learning_card_new, "timer", .title = N_ ("Replay") },
  { RUBIX_MODE_TIMER, .page = "timer", .title = N_ ("Timer") },
  { NULL },
};

const RubixModeView *
rubix_cards_look_up (RubixMode *mode)
{
  const RubixModeView *view = views;

  while (view->mode_id != NULL && !g_str_equal (view->mode_id, rubix_mode_get_id (mode)))
    view++;
  return view;
}
