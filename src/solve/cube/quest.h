#pragma once

/* What all the searches and threads that work on one cube share: the best solution so far, what is
 * proven, and whether to go on. */

#include "solve/cube/atlas.h"
#include "solve/cube/cpu.h"
#include "solve/method.h"

/* A solution, in the turns of the cube as it is held. */
typedef struct {
  RubixPath path;

  /* If it is plainly one phase after the other: where the second starts, and the face on top. */
  gboolean has_phases;
  guint8 phase1_length;
  guint8 top;
} RubixFind;

typedef struct {
  RubixCube cube;
  const RubixRequest *request;
  RubixCpu cpu;
  gboolean frugal; /* keeps to the small tables */
  gint64 start;    /* on the monotonic clock */
  gint64 deadline; /* or G_MAXINT64 */
  guint enough;    /* a solution this short ends the quest */
  guint least;     /* no solution is shorter */

  /* The rest changes while threads run, and is then only for the functions below. */
  GMutex mutex;
  gint longest; /* of the solutions that are still of interest */
  gint over;
  gboolean found;
  RubixFind best;
  char *activity;
  double fraction;
  gint64 next_report;
} RubixQuest;

/* Starts the clock, for a quest that ends only with a solved cube or the request's time. */
void rubix_quest_init (RubixQuest *self, const RubixRequest *request);
void rubix_quest_clear (RubixQuest *self);

/* From now on, only solutions of at most @length turns, and better than the best, are of interest.
 * No search may be running. */
void rubix_quest_seek (RubixQuest *self, guint length);

/* Keeps @find if it is the best so far. */
void rubix_quest_offer (RubixQuest *self, const RubixFind *find);

/* Looks at the clock and the cancellable, and returns whether to go on. */
gboolean rubix_quest_poll (RubixQuest *self);

/* Tells the request's owner, though not more often than is worth showing. */
void rubix_quest_report (RubixQuest *self, const char *activity, double fraction);

/* Whether nothing is shorter than the best. No search may be running. */
gboolean rubix_quest_is_proven (const RubixQuest *self);

/* Gives @solution the best as one step, unless it has its steps already. Fails if the quest was
 * canceled, or has proven that the request's bound cannot be met. */
gboolean rubix_quest_conclude (const RubixQuest *self, RubixSolution *solution, GError **error);

/* Negative once the quest is over, so that one test serves a search for both. */
static inline gint
rubix_quest_get_longest (const RubixQuest *self)
{
  return g_atomic_int_get (&self->over) ? -1 : g_atomic_int_get (&self->longest);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixQuest, rubix_quest_clear)
