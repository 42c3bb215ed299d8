#pragma once

#include <gio/gio.h>

#include "play/autosave.h"
#include "play/drag.h"
#include "play/game.h"

struct _RubixGame {
  GObject parent_instance;

  RubixPreferences *preferences;
  RubixKeyMap *key_map;
  GRand *random;

  RubixRecord *record;
  RubixAutosave *autosave;
  guint save_source;
  gboolean unsaved, told_unsaved, in_memory;
  GHashTable *shelf; /* games that are not open and not on disk, by puzzle */

  RubixHistory *preview;
  RubixState *marks;
  RubixHighlight highlight;

  guint pending_depth;
  GCancellable *search;
  RubixSolution *solution;

  guint playback_source;
  double speed;

  RubixAnimator *animator;
  gint64 animated_until; /* monotonic time */
  gboolean animated;
  guint turn_time;
  double turn_duration;

  RubixCamera camera;
  gboolean dragging;
  RubixDrag drag;
  double drag_dx, drag_dy;
};

/* Takes over @entry, adds it to the history and shows it. */
void rubix_game_push (RubixGame *self, RubixEntry *entry);

/* Follows every change of state: drops a search and a pending number, saves, and tells. */
void rubix_game_state_changed (RubixGame *self);

/* Shows the change of state as @move, or at once if that is NULL. */
void rubix_game_show (RubixGame *self, const RubixMove *move, double seconds);
double rubix_game_get_turn_seconds (RubixGame *self);

RubixHistory *rubix_game_get_shown_history (RubixGame *self);
void rubix_game_apply_preferences (RubixGame *self);
void rubix_game_schedule_save (RubixGame *self);
void rubix_game_clear_shelf (RubixGame *self);
void rubix_game_cancel_search (RubixGame *self);
void rubix_game_stop_playback (RubixGame *self);
