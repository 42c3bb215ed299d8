#pragma once

/* Builds a puzzle's tables while the game goes on, for one puzzle at a time. Unlike the game's
 * task, it outlasts turns and changes of puzzle, and it yields the processor to everything else.
 *
 * The read-only property "activity" says how far it has come, in words, and is NULL while it is
 * idle. It is also notified when the cache has been emptied. */

#include "game/messenger.h"
#include "game/task.h"
#include "solve/method.h"

#define RUBIX_TYPE_TABLE_BUILDER (rubix_table_builder_get_type ())
G_DECLARE_FINAL_TYPE (RubixTableBuilder, rubix_table_builder, RUBIX, TABLE_BUILDER, GObject)

/* A front end with no main loop between commands has no background. It builds only when the user
 * asks, and then as the @foreground task, which is NULL for the others. */
RubixTableBuilder *rubix_table_builder_new (RubixMessenger *messenger, RubixTask *foreground);

/* Builds all the tables of @puzzle, as the user has asked. */
gboolean rubix_table_builder_start (RubixTableBuilder *self, const RubixPuzzle *puzzle,
                                    GError **error);

/* @method has solved @puzzle without tables that have this @cost. Starts on them if it may, or else
 * tells the user how to. */
void rubix_table_builder_offer (RubixTableBuilder *self, const RubixMethod *method,
                                const RubixPuzzle *puzzle, const char *cost);

/* Cancels any build, empties the cache, and tells the user how much that freed. */
gboolean rubix_table_builder_empty_cache (RubixTableBuilder *self, GError **error);

const char *rubix_table_builder_get_activity (RubixTableBuilder *self);
