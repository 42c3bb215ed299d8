#pragma once

/* The general search: the shortest sequences of some generators that take a state to a goal, on any
 * puzzle. Any thread may use a finder, and runs that have the same goal share their tables. */

#include "search/generators.h"
#include "search/request.h"

#define RUBIX_FINDER_DEFAULT_MIB 256

/* How long a search without limits goes on, if there is no telling whether it can succeed. */
#define RUBIX_FINDER_PATIENCE_S 30

/* @length is in the finder's metric. May be called on any thread, but never on two at once. Returns
 * FALSE if no more are wanted. */
typedef gboolean RubixFoundFunc (const RubixAlgorithm *moves, guint length, gpointer data);

/* Which solutions are wanted. They come shortest first, and always in the same order. */
typedef struct {
  guint count; /* 0 for all up to the request's bound, or without one for all the shortest */
  RubixFoundFunc *func;
  gpointer data;
  guint *depth; /* if given, the length that is being searched is kept there, atomically */
} RubixQuery;

typedef enum {
  RUBIX_SEARCH_REFUSED,   /* with an error */
  RUBIX_SEARCH_COMPLETE,  /* all that was wanted has been found, or all that there is */
  RUBIX_SEARCH_STOPPED,   /* it was canceled, or the request's time ran out */
  RUBIX_SEARCH_TOO_DEEP,  /* it got to RUBIX_MAX_DEPTH */
  RUBIX_SEARCH_IMPATIENT, /* see RUBIX_FINDER_PATIENCE_S */
} RubixSearchEnd;

typedef struct RubixFinder RubixFinder;

/* @generators are RubixAlgorithms. With 0 for @memory_mib it is the default. */
RubixFinder *rubix_finder_new (const RubixPuzzle *puzzle, const GPtrArray *generators,
                               RubixMetric metric, guint memory_mib, GError **error);
RubixFinder *rubix_finder_ref (RubixFinder *self);
void rubix_finder_unref (RubixFinder *self);

/* The length up to which a search from cold looks at no more than about @n_nodes. */
guint rubix_finder_get_reach (const RubixFinder *self, double n_nodes);

/* Refuses a goal that the generators cannot reach. Of @request it reads the state, the goal, the
 * bound, the time, the threads, the cancellable and the progress. */
RubixSearchEnd rubix_finder_run (RubixFinder *self, const RubixRequest *request,
                                 const RubixQuery *query, GError **error);

/* *@moves receives one shortest solution, or NULL. Being canceled counts as a refusal. */
RubixSearchEnd rubix_finder_find (RubixFinder *self, const RubixRequest *request,
                                  RubixAlgorithm **moves, GError **error);

/* The same for a request that has a bound or is sure to succeed. It never asks whether it can. */
RubixAlgorithm *rubix_finder_try (RubixFinder *self, const RubixRequest *request);

/* A sentence on why a search that was not refused may have missed something, or NULL. */
char *rubix_search_end_describe (RubixSearchEnd end, guint depth, gboolean has_found);

/* Initializes a RubixMemo that keeps that many finders. */
#define RUBIX_FINDER_MEMO(capacity)                                                    \
  {                                                                                    \
    (capacity), (GBoxedCopyFunc) rubix_finder_ref, (GDestroyNotify) rubix_finder_unref \
  }

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixFinder, rubix_finder_unref)
