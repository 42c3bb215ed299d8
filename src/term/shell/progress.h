#pragma once

/* A line on standard error that shows how far a long search has come, if that is a terminal. */

#include "search/request.h"

typedef struct {
  const RubixPuzzle *puzzle;
  gint64 next_time;
  gboolean shown;
} RubixProgressLine;

/* It is shown only once the search has taken a while, and not too often. */
void rubix_progress_line_start (RubixProgressLine *self);
void rubix_progress_line_show (RubixProgressLine *self, const char *text);

/* Starts it, and has the search of @request show its progress there. */
void rubix_progress_line_attach (RubixProgressLine *self, const RubixPuzzle *puzzle,
                                 RubixRequest *request);
void rubix_progress_line_clear (RubixProgressLine *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixProgressLine, rubix_progress_line_clear)
