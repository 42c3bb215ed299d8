#pragma once

/* The modes of the Learn view: the introduction, practice, and the demonstration of a goal, an
 * algorithm or a solve. Each shows a puzzle of its own in the game's place, is never saved, and
 * says all that it has to say in one kind of card. The game's "commands-changed" follows each
 * change to that. */

#include "game/mode.h"
#include "game/modes/learning/learn-card.h"

#define RUBIX_MODE_INTRO "intro"
#define RUBIX_MODE_PRACTICE "practice"
#define RUBIX_MODE_DEMO "demo"

#define RUBIX_TYPE_LEARN_MODE (rubix_learn_mode_get_type ())
G_DECLARE_DERIVABLE_TYPE (RubixLearnMode, rubix_learn_mode, RUBIX, LEARN_MODE, RubixMode)

struct _RubixLearnModeClass {
  RubixModeClass parent_class;

  /* In the place of enter. The subject has been taken up, and the mode is waiting. */
  gboolean (*begin) (RubixLearnMode *self, const char *argument, GError **error);

  /* Optional. Whether it has work that is to be taken up again, when the learner comes back to the
   * same subject. */
  gboolean (*is_under_way) (RubixLearnMode *self);

  /* @card comes with the subject's place and title. It is not called while the mode is waiting. */
  void (*describe) (RubixLearnMode *self, RubixLearnCard *card);

  /* The mode's own document has changed. */
  void (*moved) (RubixLearnMode *self, const RubixChange *change);

  /* Whether the learner's moves are made on that document. */
  gboolean takes_turns;
};

/* The mode must be on. */
RubixLearnCard *rubix_learn_mode_dup_card (RubixLearnMode *self);

/* For the modes themselves. */

const RubixSubject *rubix_learn_mode_get_subject (RubixLearnMode *self);
RubixLearner *rubix_learn_mode_get_learner (RubixLearnMode *self);
const RubixPalette *rubix_learn_mode_get_palette (RubixLearnMode *self);

/* Its own document, and that one's state. The first edit has the moves that it was shown with. */
RubixDocument *rubix_learn_mode_get_document (RubixLearnMode *self);
const RubixState *rubix_learn_mode_get_state (RubixLearnMode *self);

/* Ends the waiting that each mode begins with, and shows @state. The player gets any @moves. */
void rubix_learn_mode_show (RubixLearnMode *self, const RubixState *state,
                            const RubixAlgorithm *moves);
gboolean rubix_learn_mode_is_waiting (RubixLearnMode *self);

/* Lights a copy of @marks, or with NULL everything, and draws an @arrow unless its amount is 0. The
 * camera goes to where that can be seen. This also updates the card. */
void rubix_learn_mode_point (RubixLearnMode *self, const RubixMarks *marks, RubixMove arrow);

/* @move in words, and a sentence on the keys that make it; that is NULL if none do. */
char *rubix_learn_mode_explain (RubixLearnMode *self, const RubixState *state, RubixMove move);
char *rubix_learn_mode_name_keys (RubixLearnMode *self, RubixMove move);

/* Turns on the mode called @id for @subject. */
void rubix_learn_mode_go_on (RubixLearnMode *self, RubixSubject subject, const char *id,
                             const char *argument);

/* Tells the user why the task failed, and ends the mode. */
void rubix_learn_mode_give_up (RubixLearnMode *self, const GError *error);
