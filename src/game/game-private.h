#pragma once

#include <gio/gio.h>

#include "game/game.h"
#include "game/modes/draft-editor.h"
#include "game/search.h"
#include "scene/drag.h"
#include "store/autosave.h"

struct _RubixGame {
  GObject parent_instance;

  RubixPreferences *preferences;
  RubixKeyMap *key_map, *entry_keys, *guide_keys, *question_keys;
  GRand *random;

  RubixRecord *record;
  RubixAutosave *autosave;
  guint save_source;
  gboolean unsaved, told_unsaved, in_memory;
  gboolean in_file;  /* a file of the user's has the game as it is now */
  GHashTable *shelf; /* games that are not open and not on disk, by puzzle */

  RubixHistory *preview;
  RubixMarks *marks;
  gboolean remarked; /* the picture gets the new marks once it is at rest */
  RubixHighlight highlight;

  RubixMode mode;
  RubixDraftEditor *draft;
  guint brush, face_in_view;
  RubixSolution *plan;
  const char *method; /* interned; NULL for the puzzle's usual lesson */
  guint first_color;  /* RUBIX_NONE for white */
  guint confirmed;    /* the move after which the user last said that their puzzle matches */
  guint guide_start;  /* how many entries were done when the guide began */
  gboolean hinting;

  gint64 unsettled_until; /* monotonic time; see rubix_game_note_ending() */

  guint pending_depth;
  RubixSearch *search;
  RubixEditType sought;
  gboolean planning; /* the search is for the guide */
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
void rubix_game_push (RubixGame *self, RubixEdit *entry);

/* Follows every change of state: drops a search and a pending number, saves, and tells. */
void rubix_game_state_changed (RubixGame *self);

/* Shows the change of state as @move, or at once if that is NULL. */
void rubix_game_show (RubixGame *self, const RubixMove *move, double seconds);
double rubix_game_get_turn_seconds (RubixGame *self);

RubixHistory *rubix_game_get_shown_history (RubixGame *self);
void rubix_game_apply_preferences (RubixGame *self);
void rubix_game_schedule_save (RubixGame *self);
void rubix_game_clear_shelf (RubixGame *self);
void rubix_game_stop_playback (RubixGame *self);

gboolean rubix_game_start_search (RubixGame *self, const char *method, gboolean planning,
                                  GError **error);

/* Also shows, tells and saves any change within the mode. */
void rubix_game_set_mode (RubixGame *self, RubixMode mode);
void rubix_game_make_keys (RubixGame *self);
void rubix_game_clear_keys (RubixGame *self);

/* Lights the stickers that the mode is about. The others return NULL to light them all. */
void rubix_game_update_marks (RubixGame *self);
RubixMarks *rubix_game_mark_suspects (RubixGame *self);
RubixMarks *rubix_game_mark_step (RubixGame *self);

/* Takes over @plan, for the guide. */
void rubix_game_take_plan (RubixGame *self, RubixSolution *plan);

/* Steps forward in the guide if @move turns the layers that are next, and returns whether so. */
gboolean rubix_game_follow_plan (RubixGame *self, RubixMove move);
void rubix_game_plan_again (RubixGame *self);

/* Carry the mode, the draft and the plan to and from the record. */
void rubix_game_write_bookmark (RubixGame *self);
void rubix_game_read_bookmark (RubixGame *self);

/* Whether @whole has every color that was half entered in @part, a game of the same puzzle. */
gboolean rubix_bookmark_has_colors_of (const RubixRecord *whole, const RubixRecord *part);
