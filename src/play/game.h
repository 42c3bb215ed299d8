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
 *   "copy" (text)       text for the clipboard
 *   "request" (name)    "quit", "help" or "preferences", which only a front end can do */

#include "play/animator.h"
#include "play/camera.h"
#include "play/history.h"
#include "play/preferences.h"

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
const RubixKeyMap *rubix_game_get_key_map (RubixGame *self);
RubixPreferences *rubix_game_get_preferences (RubixGame *self);

/* Puzzles and files. Opening a puzzle brings back its saved game. */
gboolean rubix_game_open_puzzle (RubixGame *self, const char *name, GError **error);
gboolean rubix_game_open_file (RubixGame *self, const char *path, GError **error);
gboolean rubix_game_save_file (RubixGame *self, const char *path, GError **error);

/* Writes the automatic save now, if it is due or failed last time. */
void rubix_game_flush (RubixGame *self);

/* Steps in the history. Each is undone as one. A single move is animated. */
void rubix_game_perform (RubixGame *self, const RubixAlgorithm *moves);
gboolean rubix_game_scramble (RubixGame *self, guint length, GError **error);
void rubix_game_reset (RubixGame *self);
void rubix_game_set_state (RubixGame *self, const RubixState *state);

/* Undoes or redoes until @done entries are done. */
void rubix_game_go_to (RubixGame *self, guint done);

/* Turns the layer that a key or a button means by @name, such as "R" or "Uw'": at the pending
 * depth if there is one, and by half a turn if the layer is oblong. */
gboolean rubix_game_turn (RubixGame *self, const char *name, GError **error);
void rubix_game_add_digit (RubixGame *self, guint digit);

/* The pending number or the search in words, or NULL if there is neither. */
char *rubix_game_describe_activity (RubixGame *self);

/* Drops a pending number or else cancels a search. Returns whether there was either. */
gboolean rubix_game_dismiss (RubixGame *self);

/* Solving starts a search, whose outcome arrives as a step or a message. With no @method, it is
 * the default one, or rewinding if the puzzle has none. */
gboolean rubix_game_solve (RubixGame *self, const char *method, GError **error);
gboolean rubix_game_rewind (RubixGame *self, GError **error);
gboolean rubix_game_has_solver (RubixGame *self);

/* Playback moves within the latest step, if that is more than one turn made by hand. */
typedef struct {
  const RubixEntry *entry; /* NULL if there is nothing to play */
  guint played, length;
  gboolean playing;
} RubixPlayback;

RubixPlayback rubix_game_get_playback (RubixGame *self);
void rubix_game_seek (RubixGame *self, guint played);
void rubix_game_set_playing (RubixGame *self, gboolean playing);
void rubix_game_set_speed (RubixGame *self, double factor);
double rubix_game_get_speed (RubixGame *self);

/* The picture. */
RubixScene rubix_game_get_scene (RubixGame *self);
RubixView rubix_game_get_view (RubixGame *self, double width, double height);
void rubix_game_orbit (RubixGame *self, double yaw, double pitch);
void rubix_game_zoom (RubixGame *self, double factor);
void rubix_game_reset_view (RubixGame *self);
void rubix_game_set_animated (RubixGame *self, gboolean animated);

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
