#include "term/screen/cards.h"

#include "game/modes/color-entry.h"
#include "game/modes/guide.h"
#include "game/modes/learning/learn-mode.h"

static const struct {
  const char *mode;
  const RubixCard *card;
} cards[] = {
  { RUBIX_MODE_COLOR_ENTRY, &rubix_entry_card }, { RUBIX_MODE_GUIDE, &rubix_guide_card },
  { RUBIX_MODE_INTRO, &rubix_learn_card },       { RUBIX_MODE_PRACTICE, &rubix_learn_card },
  { RUBIX_MODE_DEMO, &rubix_learn_card },
};

const RubixCard *
rubix_card_find (RubixGame *game)
{
  for (guint i = 0; i < G_N_ELEMENTS (cards); i++)
    if (g_str_equal (cards[i].mode, rubix_mode_get_id (rubix_game_get_mode (game))))
      return cards[i].card;
  return &rubix_play_card;
}
