#pragma once

/* Finds the solves of a file in the database. Two solves are alike if they started in the same
 * second, and have the same time without the penalty and the same scramble. A date without a time
 * zone need only fit. */

#include "store/times/connection.h"
#include "store/times/session.h"

/* A stored solve, in a session in which it is or once was, with a time that it had there. Those
 * that are now in a deleted session have no places. */
typedef struct RubixPlace RubixPlace;
struct RubixPlace {
  gint64 solve, session;
  gboolean is_edited;   /* it was moved or corrected, so it has several places */
  gboolean is_moved_in; /* it was first in another session */
  RubixPlace *next;
};

/* The solves of one log that are alike. */
typedef struct {
  guint count;
  gboolean has_date, has_scramble;
  const RubixPlace *places; /* of the stored solves that are like them, unedited ones first */
} RubixSolveGroup;

typedef struct {
  GArray *groups;  /* RubixSolveGroups */
  guint *group_of; /* an index into those for each solve */
} RubixGroupedLog;

typedef struct RubixDuplicates RubixDuplicates;

/* Reads every stored solve once. */
RubixDuplicates *rubix_duplicates_find (RubixConnection *connection, const GPtrArray *logs);
void rubix_duplicates_free (RubixDuplicates *self);

const RubixGroupedLog *rubix_duplicates_get_log (const RubixDuplicates *self, guint index);

/* How many solves of @logs are like none that was ever stored, deleted ones included. */
guint rubix_duplicates_count_unknown (RubixConnection *connection, const GPtrArray *logs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixDuplicates, rubix_duplicates_free)
