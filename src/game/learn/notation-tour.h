#pragma once

/* The moves that a course's introduction asks for: a few of each kind that its lessons use. */

#include "game/learn/courses.h"

/* The words are translated. */
typedef struct {
  const char *title;
  const char *explanation; /* of how such moves are written */
  RubixAlgorithm *moves;   /* one, or at the end of the tour a short algorithm */
} RubixNotationStop;

/* RubixNotationStops, always the same ones. It writes some lessons to find them, so it belongs on a
 * worker thread. NULL if one fails or is canceled. */
GArray *rubix_notation_tour_list (const RubixCourseInfo *course, const RubixPuzzle *puzzle,
                                  GCancellable *cancellable, GError **error);
