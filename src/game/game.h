#pragma once

/* Everything that the window and the terminal view have in common. Only the game changes the
 * state; front ends send it commands (play/commands.h) and pointer motion, and draw its scene.
 *
 * Signals:
 *   "puzzle-changed"    another puzzle or game is open; "changed" follows
 *   "changed"           anything that is shown as text or as a control
 *   "redraw"            the scene or the camera; call rubix_game_animate() until it says to stop
 *   "moved" (text)      what just happened to the puzzle, for a screen reader
 *   "message" (text)    something to tell the user
 *   "note" (text)       how some text was read, which the command "reread" would change
 *   "warning" (text)    a message about their files, so that it must not be missed
 *   "report" (text)     lines that a command printed
 *   "copy" (text)       text for the clipboard
 *   "copied" (text)     the message for that, which only a front end that owns a clipboard can give
 *   "request" (name)    "quit", "help", "change" or "preferences", which a front end does */

#include "game/input/key-map.h"
#include "scene/animator.h"
#include "scene/camera.h"
#include "scene/palette.h"
#include "solve/solution.h"
#include "store/history.h"

#define RUBIX_TYPE_GAME (rubix_game_get_type ())
G_DECLARE_FINAL_TYPE (RubixGame, rubix_game, RUBIX, GAME, GObject)

/* Most functions need an open puzzle. A new game has none, so that signals can be connected first.
 */
RubixGame *rubix_game_new (RubixPreferences *preferences, gboolean isometric);

/* NULL until one is opened. */
const RubixPuzzle *rubix_game_get_puzzle (RubixGame *self);
const RubixState *rubix_game_get_state (RubixGame *self);
const RubixHistory *rubix_game_get_history (RubixGame *self);
const RubixPalette *rubix_game_get_palette (RubixGame *self);
RubixPreferences *rubix_game_get_preferences (RubixGame *self);

/* See game-entry.h and game-guide.h. Whatever else changes the state goes back to play. */
typedef enum {
  RUBIX_MODE_PLAY,
  RUBIX_MODE_ENTRY,
  RUBIX_MODE_GUIDE,
} RubixMode;

RubixMode rubix_game_get_mode (RubixGame *self);
void rubix_game_leave_mode (RubixGame *self);

/* The keys of ordinary play, and those of the present mode, which last until the mode changes. */
const RubixKeyMap *rubix_game_get_key_map (RubixGame *self);
const RubixKeyMap *rubix_game_get_mode_keys (RubixGame *self);

/* Puzzles and files. Opening a puzzle brings back its saved game. A game that a file is opened over
 * or saved over is kept under another name, or else nothing is done. */
gboolean rubix_game_open_puzzle (RubixGame *self, const char *name, GError **error);
gboolean rubix_game_open_file (RubixGame *self, const char *path, GError **error);
gboolean rubix_game_save_file (RubixGame *self, const char *path, GError **error);

/* From now on, games start solved and are kept only while the program runs. */
void rubix_game_keep_in_memory (RubixGame *self);

/* Writes the automatic save now, if it is due or failed last time. */
void rubix_game_flush (RubixGame *self);

/* Before quitting: the same for every puzzle that was played. Fails if changes would be lost, and
 * @first, if given, then receives the puzzle of one such game until another is opened. */
gboolean rubix_game_save_all (RubixGame *self, const RubixPuzzle **first, GError **error);

/* Steps in the history. Each is undone as one. A single move is animated. */
void rubix_game_perform (RubixGame *self, const RubixAlgorithm *moves);
gboolean rubix_game_scramble (RubixGame *self, guint length, GError **error);
void rubix_game_reset (RubixGame *self);
void rubix_game_set_state (RubixGame *self, const RubixState *state);

/* Performs @moves from the state that @lead makes of a new puzzle, or from here if it is empty. */
void rubix_game_perform_after (RubixGame *self, const RubixAlgorithm *lead,
                               const RubixAlgorithm *moves);

/* Undoes or redoes until @done entries are done. */
void rubix_game_go_to (RubixGame *self, guint done);

/* Turns the layer that a key or a button means by @name, such as "R" or "Uw'": at the pending
 * depth if there is one, and by half a turn if the layer is oblong. */
gboolean rubix_game_turn (RubixGame *self, const char *name, GError **error);
void rubix_game_add_digit (RubixGame *self, guint digit);
gboolean rubix_game_has_digits (RubixGame *self);
void rubix_game_erase_digit (RubixGame *self);

/* A pending number, a search or a preview in words, or NULL if there is none. */
char *rubix_game_describe_activity (RubixGame *self);

/* Ends a pending number, or else a drag, a search, playback, a preview or a mode. Returns
 * whether there was any. */
gboolean rubix_game_dismiss (RubixGame *self);

/* An Esc that was meant for something may arrive just after that has ended, and must not quit.
 * The game notes the end of all the above; a front end adds its own pages, dialogs and menus. */
void rubix_game_note_ending (RubixGame *self);
gboolean rubix_game_has_recent_ending (RubixGame *self);

/* Solving starts a search, whose outcome arrives as a step or a message. @method may be NULL. */
gboolean rubix_game_solve (RubixGame *self, const char *method, GError **error);
gboolean rubix_game_rewind (RubixGame *self, GError **error);
void rubix_game_scramble_for_competition (RubixGame *self);
gboolean rubix_game_is_searching (RubixGame *self);
void rubix_game_cancel_search (RubixGame *self);

/* The steps of the last solve or rewind, or NULL. */
const RubixSolution *rubix_game_get_solution (RubixGame *self);

/* Playback moves within the latest step, if that is more than one turn made by hand. */
typedef struct {
  const RubixEdit *edit; /* NULL if there is nothing to play */
  guint played, length;
  gboolean playing;
} RubixPlayback;

RubixPlayback rubix_game_get_playback (RubixGame *self);
void rubix_game_seek (RubixGame *self, guint played);
void rubix_game_set_playing (RubixGame *self, gboolean playing);
void rubix_game_set_speed (RubixGame *self, double factor);
double rubix_game_get_speed (RubixGame *self);

/* A preview takes the game's place in the picture and in playback, until it is ended or the game
 * changes. It is never saved. */
void rubix_game_preview (RubixGame *self, const RubixState *start, const RubixAlgorithm *moves,
                         guint played);
void rubix_game_end_preview (RubixGame *self);
gboolean rubix_game_is_previewing (RubixGame *self);

typedef enum {
  RUBIX_HIGHLIGHT_NONE,
  RUBIX_HIGHLIGHT_MOVED,     /* the pieces that the previewed moves do not leave alone */
  RUBIX_HIGHLIGHT_BAD_EDGES, /* plus the number of an axis in theory/bad-edges.h */
} RubixHighlight;

void rubix_game_set_highlight (RubixGame *self, RubixHighlight highlight);
gboolean rubix_game_is_lit (RubixGame *self, const RubixScene *scene, guint sticker);

/* The picture: now, and once the animation has caught up. */
RubixScene rubix_game_get_scene (RubixGame *self);
RubixScene rubix_game_get_final_scene (RubixGame *self);
RubixView rubix_game_get_view (RubixGame *self, double width, double height);
void rubix_game_orbit (RubixGame *self, double yaw, double pitch);
void rubix_game_zoom (RubixGame *self, double factor);
void rubix_game_reset_view (RubixGame *self);
void rubix_game_set_animated (RubixGame *self, gboolean animated);

/* In milliseconds. Setting it outranks the preference, until that is changed. */
void rubix_game_set_turn_time (RubixGame *self, guint milliseconds);
guint rubix_game_get_turn_time (RubixGame *self);

/* Brings the scene up to the present, and returns whether it is still moving. */
gboolean rubix_game_animate (RubixGame *self);

/* The seconds that the latest animated turn was given for one unit. */
double rubix_game_get_turn_duration (RubixGame *self);

/* A drag in a picture of the given size turns a layer, or orbits if it starts on empty space.
 * Offsets are from where it began. */
void rubix_game_begin_drag (RubixGame *self, const RubixView *view, double x, double y);
void rubix_game_update_drag (RubixGame *self, double dx, double dy);
void rubix_game_end_drag (RubixGame *self);
void rubix_game_cancel_drag (RubixGame *self);
