#pragma once

/* Work for a solver on another thread. Its callbacks run on the thread that started it. */

#include "solve/method.h"

typedef struct RubixSearch RubixSearch;

typedef struct {
  void (*progressed) (gpointer user_data);

  /* Has either a solution to take over, or an error. The search may be freed in here. */
  void (*finished) (RubixSolution *solution, const GError *error, gpointer user_data);
} RubixSearchCallbacks;

/* Copies the state in @request. With no @method, it makes a competition scramble for that puzzle
 * instead, which comes as a solution of one step. */
RubixSearch *rubix_search_start (const RubixMethod *method, const RubixRequest *request,
                                 const RubixSearchCallbacks *callbacks, gpointer user_data);

/* Cancels it. No callback runs after this. */
void rubix_search_free (RubixSearch *self);

/* How far it has come, in words, or NULL if it has not said. */
char *rubix_search_describe (RubixSearch *self);
