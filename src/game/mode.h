#pragma once

/* A mode decides what keys, turns and undo mean for a while: ordinary play, color entry, the guide,
 * the preview, practice. The game has one object of each mode for as long as it lives, and exactly
 * one is on.
 *
 * To add a mode:
 *   1. Derive it from RubixMode in a new file in modes/. The stopwatch in tests/game/test-mode.c is
 * a small example, and color-entry.c has commands and properties.
 *   2. Add its type to modes/registry.c. That brings in its commands, of which one turns it on with
 *      rubix_mode_switch().
 *   3. Map its id to a card in app/cards/cards.c and in term/screen/cards.c.
 *
 * The read-only property "active" says whether the mode is on. */

#include "game/input/command.h"
#include "game/input/key-map.h"
#include "game/parts.h"

/* The id of the mode that is on whenever no other is. */
#define RUBIX_MODE_PLAY "play"

/* The argument with which a mode is entered when a game that was left in it is opened. */
#define RUBIX_MODE_RESUME "resume"

/* What the timer is told of a key that has no name, such as Shift. */
#define RUBIX_UNNAMED_KEY "other"

typedef struct {
  const char *key; /* as store/key.h names it; a letter may go up in the other case */
  gboolean is_down;
  guint32 time; /* the event's own, in milliseconds from any fixed moment */
} RubixKeyEvent;

#define RUBIX_TYPE_MODE (rubix_mode_get_type ())
G_DECLARE_DERIVABLE_TYPE (RubixMode, rubix_mode, RUBIX, MODE, GObject)

/* Every function is optional, but undo needs can_undo. Only enter, save and restore are called
 * while the mode is off. */
struct _RubixModeClass {
  GObjectClass parent_class;

  const char *id; /* in saved games, and for the front ends' cards */
  const RubixCommand *commands;

  /* Called again, with no leave before it, if the mode is asked for while it is on. The player has
   * been given the game's document. To go back to play, refuse; leave is then called too. */
  gboolean (*enter) (RubixMode *self, const char *argument, GError **error);
  void (*leave) (RubixMode *self);

  /* A mode with this is lived in as play is: Esc does not end it, and the modes that are entered
   * from it come back to it. Returns whether there was anything for Esc to end. */
  gboolean (*dismiss) (RubixMode *self);

  /* Ends any other mode for Esc, in place of rubix_mode_finish(). */
  void (*cancel) (RubixMode *self);

  /* Without bind_keys, the keys are those of play. With it, @keys comes with only the help, undo,
   * Esc, Ctrl+Q and the sections of play in @kept_sections, which has a bit for each. */
  guint kept_sections;
  void (*bind_keys) (RubixMode *self, RubixKeyMap *keys);

  /* These see input first, and return TRUE if they consume it. A key that is held may go down again
   * and again, and in a terminal never comes up. Only single moves are filtered. */
  gboolean (*filter_key) (RubixMode *self, const RubixKeyEvent *event);
  gboolean (*filter_move) (RubixMode *self, RubixMove move);

  /* These take the place of entering text into the history, and of the history's undo and redo. */
  gboolean (*take_text) (RubixMode *self, const char *text, GError **error);
  gboolean (*can_undo) (RubixMode *self);
  void (*undo) (RubixMode *self);

  /* The commands of these names. Without hint, that command turns the guide on. */
  void (*next) (RubixMode *self);
  void (*hint) (RubixMode *self);

  /* A click on a sticker of the net, or a drag onto it. */
  void (*touch) (RubixMode *self, guint sticker, gboolean dragged);

  /* The game's document has changed. Without this function, that ends the mode. */
  void (*state_changed) (RubixMode *self, const RubixChange *change);

  /* The colors have other names, for a mode whose properties mention them. */
  void (*palette_changed) (RubixMode *self);

  /* Called whether or not the mode is on. */
  void (*preference_changed) (RubixMode *self, const char *name);

  /* Changes @scene, which comes with the document's colors and nothing else. */
  void (*decorate) (RubixMode *self, RubixScene *scene);

  /* All modes share one dictionary in the saved game; rubix_store_mark_changed() asks for a save.
   * It goes through JSON, so whole numbers come back as "x" and arrays as "av". restore is called
   * whenever a game is opened, passes over whatever does not fit, and returns whether there is
   * something to resume. What must outlive opening a file needs a test in rubix_record_continues().
   */
  void (*save) (RubixMode *self, GVariantDict *state);
  gboolean (*restore) (RubixMode *self, GVariant *state);
};

const char *rubix_mode_get_id (RubixMode *self);
gboolean rubix_mode_is_active (RubixMode *self);

/* For the modes themselves. */

const RubixParts *rubix_mode_get_parts (RubixMode *self);

/* Asks the game for the mode called @id, which may be this one. NULL is the one to go back to. */
gboolean rubix_mode_switch (RubixMode *self, const char *id, const char *argument, GError **error);

/* If this mode is on, goes back to play, or to the timer that it was entered from. */
void rubix_mode_finish (RubixMode *self);

/* Says that its keys, its commands' availability or its decoration have changed. This also
 * redraws the terminal's card. */
void rubix_mode_update (RubixMode *self);

/* Animates a change of the colors that are shown. */
void rubix_mode_show_change (RubixMode *self, const RubixChange *change);

/* For the table of a command that works only while its mode is on. */
gboolean rubix_call_is_in_mode (const RubixCall *call);

/* For the game. */

typedef gboolean RubixSwitchFunc (gpointer game, const char *id, const char *argument,
                                  GError **error);

RubixMode *rubix_mode_new (GType type, const RubixParts *parts, RubixSwitchFunc *func,
                           gpointer game);
void rubix_mode_set_active (RubixMode *self, gboolean active);
