#include "term/screen/cards.h"

#include "game/modes/color-entry.h"
#include "game/modes/entry/arrow-entry.h"
#include "game/modes/entry/bandaging.h"
#include "game/modes/entry/clock-entry.h"
#include "game/modes/entry/square-1-entry.h"
#include "game/modes/guide.h"
#include "game/modes/learning/learn-mode.h"
#include "game/modes/timer/replay.h"
#include "game/modes/timer/timer.h"
#include "term/screen/cards/form.h"

static const struct {
  const char *mode;
  const RubixCard *card;
} cards[] = {
  { RUBIX_MODE_COLOR_ENTRY, &rubix_entry_card }, { RUBIX_MODE_GUIDE, &rubix_guide_card },
  { RUBIX_MODE_INTRO, &rubix_learn_card },       { RUBIX_MODE_PRACTICE, &rubix_learn_card },
  { RUBIX_MODE_DEMO, &rubix_learn_card },        { RUBIX_MODE_SQUARE_1_ENTRY, &rubix_form_card },
  { RUBIX_MODE_CLOCK_ENTRY, &rubix_dials_card }, { RUBIX_MODE_ARROW_ENTRY, &rubix_form_card },
  { RUBIX_MODE_BANDAGING, &rubix_blocks_card },  { RUBIX_MODE_REPLAY, &rubix_learn_card },
  { RUBIX_MODE_TIMER, &rubix_timer_card },
};

const RubixCard *
rubix_card_find (RubixGame *game)
{
  for (guint i = 0; i < G_N_ELEMENTS (cards); i++)
    if (g_str_equal (cards[i].mode, rubix_mode_get_id (rubix_game_get_mode (game))))
      return cards[i].card;
  return &rubix_play_card;
}
