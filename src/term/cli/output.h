#pragma once

/* Prints a verb's results and refusals on standard output, as text or as JSON. The functions
 * that take an error fail only if the output cannot be written. */

#include <json-glib/json-glib.h>

#include "notation/metrics.h"
#include "notation/reading.h"

/* The threads of a batch share one. */
typedef struct {
  gboolean json;
  gboolean is_batch;
  gboolean failed;         /* atomic; a failure has been printed, so the exit status is 1 */
  RubixAmbiguitySet noted; /* atomic; the kinds of note that have been printed */
} RubixOutput;

/* Until it is called with NULL, what this thread prints is appended to @buffer instead. */
void rubix_output_capture (GString *buffer);

/* Prints a line and flushes it. */
gboolean rubix_output_print (const char *line, GError **error);

/* Prints several lines, with an empty one after them in a batch. */
gboolean rubix_output_print_block (const RubixOutput *self, const char *text, GError **error);

/* Adds the notes of @reading, which may be NULL, to @object first. */
gboolean rubix_output_print_json (JsonObject *object, const RubixReading *reading, GError **error);

/* Prints @text as it is, or with --json as the only member of an object. */
gboolean rubix_output_print_result (const RubixOutput *self, const char *name, const char *text,
                                    const RubixReading *reading, GError **error);

/* Prints a refusal in the place of a result. */
gboolean rubix_output_print_refusal (const RubixOutput *self, const GError *refusal,
                                     GError **error);

/* Prints the notes on standard error, except those of a kind that has been printed before. */
void rubix_output_print_notes (RubixOutput *self, RubixReading *reading);

/* For a note that is not about how text was read. */
void rubix_output_print_note (const char *note);
void rubix_output_add_note (JsonObject *object, const char *note);

/* Gives @object the member "length". */
void rubix_output_add_metrics (JsonObject *object, RubixMetrics metrics);
