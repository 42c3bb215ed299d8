#pragma once

#include <gio/gio.h>

#include "solve/solution.h"

/* A way of solving some puzzles from their colors alone. Its functions may run on any thread. */
typedef struct {
  /* Methods for different puzzles may share a name. */
  const char *name;

  gboolean (*applies_to) (const RubixPuzzle *puzzle);

  /* Refuses, at once, every state that cannot be solved. */
  gboolean (*check) (const RubixState *state, GError **error);

  /* Adds the steps for a state that passed the check. Gives up soon after it is cancelled. */
  gboolean (*solve) (const RubixState *state, RubixSolution *solution, GCancellable *cancellable,
                     GError **error);
} RubixMethod;

#define RUBIX_DEFAULT_METHOD "fast"

/* The registered method of this name for @puzzle. The refusal says which there are. */
const RubixMethod *rubix_method_find (const RubixPuzzle *puzzle, const char *name, GError **error);

/* The names of the methods for @puzzle. */
GStrv rubix_method_list (const RubixPuzzle *puzzle);

/* Checks the state, solves it, and replays the answer on the engine. */
RubixSolution *rubix_method_solve (const RubixMethod *self, const RubixState *state,
                                   GCancellable *cancellable, GError **error);

/* The same on a worker thread, with a copy of @state. */
void rubix_method_solve_async (const RubixMethod *self, const RubixState *state,
                               GCancellable *cancellable, GAsyncReadyCallback callback,
                               gpointer user_data);
RubixSolution *rubix_method_solve_finish (GAsyncResult *result, GError **error);
