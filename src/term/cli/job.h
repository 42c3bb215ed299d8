#pragma once

/* One run of a verb: what all verbs share, and the reading of their input. */

#include "check/state-text.h"
#include "notation/link.h"
#include "solve/lessons/library/library.h"
#include "term/cli/batch.h"
#include "term/draw/colors.h"

typedef struct {
  /* As typed, or NULL. */
  char *puzzle_name, *state, *file;
  char *arguments; /* those that are not options, joined */

  RubixPuzzle *puzzle;
  RubixColorDepth depth;
  RubixAmbiguitySet dialects;
  gboolean takes_states;
  guint n_workers;      /* for a batch; with more than one, the job must not be changed */
  gboolean reads_ahead; /* of the item in hand, even with one worker */
  RubixOutput output;
} RubixJob;

/* What a verb works on: some moves, a state, or both. */
typedef struct {
  const RubixPuzzle *puzzle;     /* a link may name its own */
  const RubixState *state;       /* where it starts; NULL if solved */
  const RubixAlphabet *alphabet; /* of that state */
  const RubixLink *link;
  const RubixAlgorithm *lead, *moves; /* the link, expanded */
  RubixReading *reading;              /* of all its text */
} RubixItem;

/* The state after the lead and the moves. */
RubixState *rubix_item_get_outcome (const RubixItem *self);

typedef gboolean RubixItemFunc (RubixJob *job, const RubixItem *item, gpointer data,
                                GError **error);

void rubix_job_clear (RubixJob *self);

/* Whether the items come from standard input. */
gboolean rubix_job_is_batch (const RubixJob *self);

/* Calls @func for the one item in the arguments or the file, or for each line of a batch. */
gboolean rubix_job_for_each_item (RubixJob *self, RubixItemFunc *func, gpointer data,
                                  GError **error);

/* The same for a verb that reads its text in its own way. */
gboolean rubix_job_for_each_text (RubixJob *self, RubixTextFunc *func, gpointer data,
                                  GError **error);

/* As rubix_library_find(), but refuses a set of another puzzle than the one that -p names. */
const RubixCaseSet *rubix_job_find_cases (const RubixJob *self, const char *name,
                                          const RubixCase **row, GError **error);

/* Reads an option's @text, if it was given, as a whole number of at most @most. */
gboolean rubix_option_read_number (const char *option, const char *text, guint64 most,
                                   guint64 *number, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixJob, rubix_job_clear)
