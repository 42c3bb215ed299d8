#pragma once

/* The player steps through the moves of a document's latest edit, by hand or on a timer. This
 * really changes that document's state, so the user can take over at any point.
 *
 * Read-only properties: "length", which is 0 while there is nothing to play, "played", "playing"
 * and "speed". "played" is also notified when the moves have changed. */

#include "game/document.h"

#define RUBIX_TYPE_PLAYER (rubix_player_get_type ())
G_DECLARE_FINAL_TYPE (RubixPlayer, rubix_player, RUBIX, PLAYER, GObject)

typedef struct {
  const RubixEdit *edit; /* NULL if there is nothing to play */
  guint played, length;
  gboolean playing;
  guint jumped_from; /* where it was before the latest run of seeks, or RUBIX_NONE after a step */

  /* @played and @length as they are told, with a Square-1's pair as one move. */
  guint told_played, told_length;
} RubixPlayback;

RubixPlayer *rubix_player_new (void);

/* Stops, and from now on plays @document, which may be NULL. In the game's own document a single
 * turn is not worth playing, which is what @skips_turns is for. */
void rubix_player_set_document (RubixPlayer *self, RubixDocument *document, gboolean skips_turns);

/* Until it is given a document again, plays each move at its time and not at an even pace. @times
 * has a guint32 for each, in milliseconds from the start, and none is less than the one before. */
void rubix_player_set_times (RubixPlayer *self, GArray *times);

RubixPlayback rubix_player_get_playback (RubixPlayer *self);

/* Pauses at @played moves, or at the end if there are fewer. Does nothing if it is there already.
 */
void rubix_player_seek (RubixPlayer *self, guint played);

/* The same for one move forward or back, as when following the moves one by one. */
void rubix_player_step (RubixPlayer *self, gboolean forward);

/* From the end, playing starts over. */
void rubix_player_set_playing (RubixPlayer *self, gboolean playing);

double rubix_player_get_speed (RubixPlayer *self);
void rubix_player_set_speed (RubixPlayer *self, double factor);

/* How long the latest turn may take on screen and still keep up with the timer. */
double rubix_player_get_turn_seconds (RubixPlayer *self);
