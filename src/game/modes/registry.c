#include "game/modes/registry.h"

#include "game/modes/color-entry.h"
#include "game/modes/entry/arrow-entry.h"
#include "game/modes/entry/bandaging.h"
#include "game/modes/entry/clock-entry.h"
#include "game/modes/entry/square-1-entry.h"
#include "game/modes/goal-editor.h"
#include "game/modes/guide.h"
#include "game/modes/learning/demo.h"
#include "game/modes/learning/intro.h"
#include "game/modes/learning/practice.h"
#include "game/modes/play.h"
#include "game/modes/preview.h"
#include "game/modes/scan/scan-mode.h"
#include "game/modes/timer/replay.h"
#include "game/modes/timer/timer.h"

GType
rubix_mode_get_registered (guint index)
{
  const GType types[] = {
    RUBIX_TYPE_PLAY,        RUBIX_TYPE_COLOR_ENTRY,    RUBIX_TYPE_GUIDE,       RUBIX_TYPE_PREVIEW,
    RUBIX_TYPE_GOAL_EDITOR, RUBIX_TYPE_INTRO,          RUBIX_TYPE_PRACTICE,    RUBIX_TYPE_DEMO,
    RUBIX_TYPE_CLOCK_ENTRY, RUBIX_TYPE_SQUARE_1_ENTRY, RUBIX_TYPE_ARROW_ENTRY, RUBIX_TYPE_BANDAGING,
    RUBIX_TYPE_REPLAY,      RUBIX_TYPE_TIMER,          RUBIX_TYPE_SCAN_MODE,
  };

  return index < G_N_ELEMENTS (types) ? types[index] : G_TYPE_NONE;
}
