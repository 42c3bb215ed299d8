#pragma once

/* All that a mode of the Learn view has to say, and the buttons that go with it. */

#include "game/input/key-map.h"
#include "solve/lessons/case.h"

#define RUBIX_MAX_LEARN_BUTTONS 5

typedef struct {
  const char *line;  /* the command; rubix_reference_name_keys() has its keys */
  const char *label; /* "Start Over" */
  const char *word;  /* for a terminal's bottom line: "start over" */
  gboolean is_suggested;
} RubixLearnButton;

typedef enum {
  RUBIX_LEARN_PLAIN,
  RUBIX_LEARN_WAITING, /* for the task */
  RUBIX_LEARN_MISTAKE, /* the note says what went wrong */
  RUBIX_LEARN_SUCCESS,
} RubixLearnTone;

/* The words are translated, plain text and never NULL, but may be empty. In order of appearance: */
typedef struct {
  char *place;  /* small: "CFOP · Stage 2 of 4" */
  char *title;  /* "The first two layers" */
  char *action; /* large: what to do now */
  char *note;   /* what just happened, or the grip */
  char *detail; /* the idea, or why it works; it may have line breaks */
  RubixLearnTone tone;

  /* What these point to lasts until the mode's next change. */
  const RubixAlgorithm *moves; /* to show as chips, or NULL */
  guint played;                /* of those */
  const RubixState *goal;      /* a small picture with blanks, or NULL */
  const RubixCase *row;        /* the library's case that it is about, or NULL */
  RubixMove next;              /* the move that is asked for, unless its amount is 0 */

  gboolean has_playback; /* the game's player has the moves, so show its controls */
  gboolean takes_turns;  /* the learner is to turn, so offer the move buttons */

  /* The most important first. The command `dismiss` leaves, and is not among them. */
  RubixLearnButton buttons[RUBIX_MAX_LEARN_BUTTONS];
  guint n_buttons;
} RubixLearnCard;

void rubix_learn_card_free (RubixLearnCard *self);

/* For the modes. */

typedef enum {
  RUBIX_BUTTON_NEXT,
  RUBIX_BUTTON_SKIP,
  RUBIX_BUTTON_FIRST_STAGE,
  RUBIX_BUTTON_NEXT_STAGE,
  RUBIX_BUTTON_NEXT_CASE,
  RUBIX_BUTTON_FINISH,
  RUBIX_BUTTON_HINT,
  RUBIX_BUTTON_MORE_HELP,
  RUBIX_BUTTON_REGRIP,
  RUBIX_BUTTON_UNDO,
  RUBIX_BUTTON_BACK,
  RUBIX_BUTTON_AGAIN,
  RUBIX_BUTTON_ANOTHER,
  RUBIX_BUTTON_EXAMPLE,
  RUBIX_BUTTON_PRACTICE,
  RUBIX_BUTTON_DRILL,
  RUBIX_BUTTON_LEARNED,
  RUBIX_BUTTON_UNLEARNED,
  RUBIX_BUTTON_OTHER_CROSS,
} RubixLearnButtonId;

/* The first is the suggested one, if it leads on. */
void rubix_learn_card_add_button (RubixLearnCard *self, RubixLearnButtonId id);

/* Gives each button its key, and its letter unless @keys has another use for that. */
void rubix_learn_card_bind_keys (const RubixLearnCard *self, RubixKeyMap *keys);

/* Takes over @sentence, which may be NULL, and adds it to the note. */
void rubix_learn_card_add_note (RubixLearnCard *self, char *sentence);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixLearnCard, rubix_learn_card_free)
