#pragma once

/* The options that the verbs `solve` and `find` have in common. */

#include "search/request.h"
#include "term/cli/job.h"

/* As typed, or NULL. */
typedef struct {
  char *max_length, *time, *threads, *memory, *goal;
} RubixSearchOptions;

/* Sets the limits of @request. @verb is for messages. */
gboolean rubix_search_options_read (const RubixSearchOptions *self, const RubixJob *job,
                                    const char *verb, RubixRequest *request, GError **error);

/* *@goal receives the goal for @item, which has come to @state. */
gboolean rubix_search_options_read_goal (const RubixSearchOptions *self, const RubixItem *item,
                                         const RubixState *state, RubixGoal **goal, GError **error);

/* Reads an option's @text, if it was given, as a whole number from 1 to @most. */
gboolean rubix_option_read_positive (const char *option, const char *text, guint most,
                                     guint *number, GError **error);
