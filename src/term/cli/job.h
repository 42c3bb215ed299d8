#pragma once

/* One run of a one-shot command: its options, its input and its output. */

#include <json-glib/json-glib.h>

#include "engine/state-text.h"
#include "notation/link.h"
#include "search/request.h"
#include "store/preferences.h"
#include "term/draw/ink.h"

typedef struct RubixJob RubixJob;
typedef struct RubixItem RubixItem;

struct RubixJob {
  /* As typed. Filename options keep their bytes whatever the locale. */
  char *puzzle_name, *state, *file, *method, *color, *count, *moves, *seed, *setup;
  char *max_length, *time, *threads, *memory, *goal, *cross, *dialect;
  gboolean json, explain, net, version, invert, mirror, simplify, link;
  char *algorithm; /* the other arguments, joined; NULL if there are none */

  RubixPuzzle *puzzle;
  RubixDepth depth;
  RubixPreferences *preferences; /* NULL unless the command draws */
  RubixAmbiguitySet dialects;
  RubixAmbiguitySet noted; /* the kinds of note that have been printed */
  gboolean takes_states;
  gboolean failed; /* some item was refused, and that has been said */
  guint n_workers; /* for a batch; with more than one, the job must not be changed */
  RubixRequest request;
  gboolean (*item_func) (RubixJob *job, const RubixItem *item, GError **error);
};

/* What a command works on. */
struct RubixItem {
  const RubixPuzzle *puzzle;     /* a link may name its own */
  const RubixState *state;       /* where it starts; NULL if solved */
  const RubixAlphabet *alphabet; /* of that state */
  const RubixLink *link;
  const RubixAlgorithm *lead, *moves; /* the link, expanded */
  RubixReading *reading;              /* of all its text */
};

/* The state after the lead and the moves. */
RubixState *rubix_item_get_outcome (const RubixItem *self);

typedef gboolean RubixItemFunc (RubixJob *job, const RubixItem *item, GError **error);
typedef gboolean RubixTextFunc (RubixJob *job, const char *text, GError **error);

void rubix_job_clear (RubixJob *self);

/* Whether the items come from standard input. */
gboolean rubix_job_is_batch (const RubixJob *self);

/* Calls @func for the one item in the arguments or the file, or for each line of a batch. */
gboolean rubix_job_for_each_item (RubixJob *self, RubixItemFunc func, GError **error);

/* The same for a command that reads its text in its own way. */
gboolean rubix_job_for_each_text (RubixJob *self, RubixTextFunc func, GError **error);

/* Reads an option's @text, if it was given, as a whole number of at most @most. */
gboolean rubix_job_read_number (const char *option, const char *text, guint64 most, guint64 *number,
                                GError **error);

gboolean rubix_job_flush (GError **error);

/* Prints several lines, with an empty one after them in a batch. */
gboolean rubix_job_print_block (const RubixJob *self, const char *text, GError **error);

/* Prints a line and flushes it. */
gboolean rubix_job_print (const char *line, GError **error);

/* Adds the notes of @reading, which may be NULL, to @object first. */
gboolean rubix_job_print_json (JsonObject *object, const RubixReading *reading, GError **error);

/* Prints the notes on standard error, except those of a kind that this run has had. */
void rubix_job_print_notes (RubixJob *self, RubixReading *reading);

/* Prints @text as it is, or with --json as the only member of an object. */
gboolean rubix_job_print_result (const RubixJob *self, const char *name, const char *text,
                                 const RubixReading *reading, GError **error);

/* Prints a refusal on standard output, in the place of a result. */
gboolean rubix_job_print_refusal (const RubixJob *self, const GError *refusal, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixJob, rubix_job_clear)
