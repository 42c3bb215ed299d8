#pragma once

/* Some text has a documented meaning and another common one. A RubixReading says which to take for
 * each kind of ambiguity, and collects a note for the user about each kind that came up. Functions
 * that take one accept NULL, which means the documented meaning and no notes. */

#include <glib.h>

typedef enum {
  RUBIX_AMBIGUITY_SLICES,        /* r on a big cube: a wide turn, or one slice */
  RUBIX_AMBIGUITY_CSTIMER,       /* Twizzle's name for a move, or csTimer's */
  RUBIX_AMBIGUITY_RUBIKSKEWB,    /* the Skewb's corners: as in WCA scrambles, or in sheets */
  RUBIX_AMBIGUITY_COMMA,         /* a pause, or a commutator without its brackets */
  RUBIX_AMBIGUITY_LIST,          /* [R, U, F] */
  RUBIX_AMBIGUITY_ROTATION,      /* [U]: a rotation, or an optional turn */
  RUBIX_AMBIGUITY_REPEAT,        /* (x2) after a bracket */
  RUBIX_AMBIGUITY_SCRAMBLES,     /* several numbered lines: one sequence, or a choice */
  RUBIX_AMBIGUITY_LABEL,         /* E1 or Ub at the start of a line: a label, or moves */
  RUBIX_AMBIGUITY_STAGE,         /* F2L: a stage's name, or moves */
  RUBIX_AMBIGUITY_TRIGGER,       /* a name that stands for moves, or only labels them */
  RUBIX_AMBIGUITY_SKIPPED_WORDS, /* other words that were skipped */
  RUBIX_AMBIGUITY_STICKER_ORDER, /* the order of a state's stickers */
  RUBIX_N_AMBIGUITIES,
} RubixAmbiguity;

/* Bit n is ambiguity n. */
typedef guint32 RubixAmbiguitySet;

typedef struct {
  RubixAmbiguitySet other_way; /* to be read with the other meaning */
  gboolean from_link;          /* a link has Twizzle's names, whatever the dialect */

  char *notes[RUBIX_N_AMBIGUITIES];
  RubixAmbiguitySet offered; /* those with a note that the user may reread the other way */
} RubixReading;

/* Forgets the notes. */
void rubix_reading_clear (RubixReading *self);

gboolean rubix_reading_is_other_way (const RubixReading *self, RubixAmbiguity ambiguity);

/* Only the first note of a kind is kept. */
void rubix_reading_note (RubixReading *self, RubixAmbiguity ambiguity, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Returns whether to read @ambiguity the other way. If not, makes a note and offers that way. */
gboolean rubix_reading_choose (RubixReading *self, RubixAmbiguity ambiguity, const char *format,
                               ...) G_GNUC_PRINTF (3, 4);

/* The kinds that have a note. Forgetting drops notes, such as those that the user has seen. */
RubixAmbiguitySet rubix_reading_get_noted (const RubixReading *self);
void rubix_reading_forget (RubixReading *self, RubixAmbiguitySet kinds);

/* All the notes, a sentence on each line, or NULL if there are none. The last is about the
 * ambiguity that rubix_reading_get_offer() returns. */
char *rubix_reading_describe (const RubixReading *self);

/* The one ambiguity that the user is now offered to reread, to be added to other_way; or 0. */
RubixAmbiguitySet rubix_reading_get_offer (const RubixReading *self);

/* The --dialect name that chooses the other meaning of @ambiguity, or NULL if there is none. */
const char *rubix_ambiguity_get_dialect (RubixAmbiguity ambiguity);

/* Reads names of dialects, with commas between them. */
gboolean rubix_dialects_parse (const char *names, RubixAmbiguitySet *dialects, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixReading, rubix_reading_clear)
