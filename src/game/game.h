#pragma once

/* The game is everything that the window and the terminal view have in common: its parts, and the
 * mode that is on. It connects them, and has the key maps and what Esc cancels. Front ends send it
 * commands (commands/commands.h), draw its viewport's scene, and bind to the properties of its
 * parts.
 *
 * Read-only properties:
 *   "mode"      the RubixMode that is on
 *   "status"    as in "3×3×3 — 12 moves"
 *   "activity"  in words, the prefix of a turn, the task's progress or the attempt; or NULL
 *   "keys"      the key map of play
 *
 * The signal "commands-changed" says that the set of available commands may have changed. */

#include "game/attempt.h"
#include "game/findings.h"
#include "game/input/prefix.h"
#include "game/mode.h"

#define RUBIX_TYPE_GAME (rubix_game_get_type ())
G_DECLARE_FINAL_TYPE (RubixGame, rubix_game, RUBIX, GAME, GObject)

typedef enum {
  RUBIX_GAME_ISOMETRIC = 1 << 0,  /* the camera has no perspective */
  RUBIX_GAME_IN_MEMORY = 1 << 1,  /* games start solved, and are kept only while the program runs */
  RUBIX_GAME_BACKGROUND = 1 << 2, /* the main loop always runs, so tables can be built meanwhile */
} RubixGameFlags;

/* @commands is rubix_command_list(). A new game has no puzzle, so that signals can be connected
 * first. Most functions need one, which its store opens. */
RubixGame *rubix_game_new (RubixPreferences *preferences, const RubixCommand *commands,
                           RubixGameFlags flags);

RubixPreferences *rubix_game_get_preferences (RubixGame *self);
const RubixCommand *rubix_game_get_commands (RubixGame *self);
RubixDocument *rubix_game_get_document (RubixGame *self);
RubixStore *rubix_game_get_store (RubixGame *self);
RubixPlayer *rubix_game_get_player (RubixGame *self);
RubixViewport *rubix_game_get_viewport (RubixGame *self);
RubixTask *rubix_game_get_task (RubixGame *self);
RubixFindings *rubix_game_get_findings (RubixGame *self);
RubixMessenger *rubix_game_get_messenger (RubixGame *self);
RubixTextReader *rubix_game_get_reader (RubixGame *self);
RubixLearner *rubix_game_get_learner (RubixGame *self);
RubixTableBuilder *rubix_game_get_table_builder (RubixGame *self);
RubixTimes *rubix_game_get_times (RubixGame *self);

/* Short for the same of the document. */
const RubixPuzzle *rubix_game_get_puzzle (RubixGame *self);
const RubixState *rubix_game_get_state (RubixGame *self);
const RubixHistory *rubix_game_get_history (RubixGame *self);
const RubixPalette *rubix_game_get_palette (RubixGame *self);

/* A new game has the modes in modes/registry.h. */
void rubix_game_add_mode (RubixGame *self, GType type);

/* The mode of this type, whether or not it is on, and the one that is on. */
gpointer rubix_game_find_mode (RubixGame *self, GType type);
RubixMode *rubix_game_get_mode (RubixGame *self);

/* Goes back to play. */
void rubix_game_leave_mode (RubixGame *self);

/* The keys of ordinary play, and those that work now. They last until the next command. */
const RubixKeyMap *rubix_game_get_key_map (RubixGame *self);
const RubixKeyMap *rubix_game_get_mode_keys (RubixGame *self);

/* Offers a key to the mode. Returns FALSE if the key map should be asked. */
gboolean rubix_game_filter_key (RubixGame *self, const RubixKeyEvent *event);

/* Makes the user's @moves, as one edit unless the mode takes them. With a @lead that is not empty,
 * they start from the state that it makes of a new puzzle, and the caller has seen that neither is
 * blocked. Otherwise a blocked move is refused here, and none is made. */
gboolean rubix_game_perform (RubixGame *self, const RubixAlgorithm *lead,
                             const RubixAlgorithm *moves, GError **error);

/* What has been typed to choose the layers of the next turn. */
RubixPrefix rubix_game_get_prefix (RubixGame *self);
void rubix_game_set_prefix (RubixGame *self, RubixPrefix prefix);

/* Emits "commands-changed", for a command that has changed what is available by itself. */
void rubix_game_update_commands (RubixGame *self);

/* The solve by hand as it stands now. Outside ordinary play there is none. */
RubixAttempt rubix_game_get_attempt (RubixGame *self);

char *rubix_game_describe_activity (RubixGame *self);

/* Ends a prefix, or else a drag, the task, playback or the mode. On the way back to the timer,
 * playback ends along with its mode. Returns whether there was any. */
gboolean rubix_game_dismiss (RubixGame *self);

/* An Esc that was meant for something may arrive just after that has ended, and must not quit.
 * The game notes the end of all the above; a front end adds its own pages, dialogs and menus. */
void rubix_game_note_ending (RubixGame *self);
gboolean rubix_game_has_recent_ending (RubixGame *self);
