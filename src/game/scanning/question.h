#pragma once

/* Where the faces fit together in several ways, a question narrows them: with this face in front,
 * which of these is on top? An answer keeps every assembly that has its two faces anywhere, so a
 * true answer never loses the true one, even where faces look alike or the same every way up. */

#include "game/scanning/hinge.h"

typedef struct {
  RubixHinge hinge;
  const guint8 *colors;  /* of an assembly that has them at that hinge */
  GPtrArray *assemblies; /* those that remain, in their order */
} RubixAnswer;

/* The answers to the question that is quickest to settle, each of which rules something out. NULL
 * if no question tells @assemblies apart, as when there is one. They must outlast the result. */
GPtrArray *rubix_question_choose (const RubixPuzzle *puzzle, const GPtrArray *assemblies);
