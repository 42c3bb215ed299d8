#pragma once

/* The parts of a game, which are all that a mode knows of it. */

#include "game/input/text-reader.h"
#include "game/learn/learner.h"
#include "game/player.h"
#include "game/store.h"
#include "game/tables/table-builder.h"
#include "game/task.h"
#include "game/timing/times.h"
#include "game/viewport.h"

typedef struct {
  RubixPreferences *preferences;
  RubixDocument *document;
  RubixStore *store;
  RubixPlayer *player;
  RubixViewport *viewport;
  RubixTask *task;
  RubixMessenger *messenger;
  RubixTextReader *reader;
  RubixLearner *learner;
  RubixTableBuilder *table_builder;
  RubixTimes *times;
} RubixParts;

/* Takes over @viewport. @in_memory is for the store and the times, and @has_background for the
 * table builder. */
void rubix_parts_init (RubixParts *self, RubixPreferences *preferences, RubixViewport *viewport,
                       gboolean in_memory, gboolean has_background);
void rubix_parts_clear (RubixParts *self);
