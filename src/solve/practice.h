#pragma once

/* States on which to practice one stage of a method. */

#include "solve/method.h"

/* A random state of @puzzle that has just the stages before @stage behind it, with @color at the
 * bottom. @method must have a course. Takes as long as a lesson or a few; NULL if canceled. */
RubixState *rubix_method_make_exercise (const RubixMethod *method, const RubixPuzzle *puzzle,
                                        guint stage, guint color, GRand *random,
                                        GCancellable *cancellable);
