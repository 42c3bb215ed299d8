#include "store/times/import.h"

#include "store/times/matching.h"
#include "store/times/rows.h"

static gboolean
covers (const RubixDestination *destination, gint64 session)
{
  for (guint i = 0; destination->deleted != NULL && i < destination->deleted->len; i++)
    if (g_array_index (destination->deleted, gint64, i) == session)
      return TRUE;
  return session == destination->session;
}

/* A corrected solve is like several groups of a log, but stands for one solve of one of them. */
typedef struct {
  const RubixDestination *destination;
  GHashTable *owners; /* the group that each edited solve stands for */
  GHashTable *asked;  /* the groups that could not give one up */
} Claims;

/* Finds one more edited solve for @group, if need be from a group that can take another instead. */
static gboolean
claim_another (Claims *claims, const RubixSolveGroup *group)
{
  if (!g_hash_table_add (claims->asked, (gpointer) group))
    return FALSE;
  for (const RubixPlace *place = group->places; place != NULL; place = place->next) {
    const RubixSolveGroup *owner;

    if (!place->is_edited || !covers (claims->destination, place->session))
      continue;
    owner = g_hash_table_lookup (claims->owners, &place->solve);
    if (owner == NULL || claim_another (claims, owner)) {
      g_hash_table_insert (claims->owners, (gpointer) &place->solve, (gpointer) group);
      return TRUE;
    }
  }
  return FALSE;
}

/* Returns how many solves @group gets of those that no other has. */
static guint
claim_free (Claims *claims, const RubixSolveGroup *group)
{
  guint count = 0;

  for (const RubixPlace *place = group->places; place != NULL && count < group->count;
       place = place->next) {
    if (!covers (claims->destination, place->session) ||
        g_hash_table_contains (claims->owners, &place->solve))
      continue;
    if (place->is_edited)
      g_hash_table_insert (claims->owners, (gpointer) &place->solve, (gpointer) group);
    count++;
  }
  return count;
}

/* How many solves of each group are stored already. */
static guint *
count_known (const GArray *groups, const RubixDestination *destination)
{
  g_autoptr (GHashTable) owners = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autoptr (GHashTable) asked = g_hash_table_new (NULL, NULL);
  Claims claims = { destination, owners, asked };
  guint *n_known = g_new (guint, groups->len);

  for (guint i = 0; i < groups->len; i++) {
    const RubixSolveGroup *group = &g_array_index (groups, RubixSolveGroup, i);

    n_known[i] = claim_free (&claims, group);
    while (n_known[i] < group->count && group->places != NULL && claim_another (&claims, group)) {
      n_known[i]++;
      g_hash_table_remove_all (asked);
    }
  }
  return n_known;
}

static GPtrArray *
list_new_solves (const RubixSessionLog *log, const RubixGroupedLog *grouped,
                 const RubixDestination *destination)
{
  g_autofree guint *n_known = count_known (grouped->groups, destination);
  GPtrArray *solves = g_ptr_array_new ();

  for (guint i = 0; i < log->solves->len; i++) {
    if (n_known[grouped->group_of[i]] > 0)
      n_known[grouped->group_of[i]]--;
    else
      g_ptr_array_add (solves, g_ptr_array_index (log->solves, i));
  }
  return solves;
}

/* It counts as used when it was last timed in. A date in the future would keep it the latest. */
static gint64
add_session (RubixConnection *connection, const RubixSessionLog *log)
{
  const gint64 now = g_get_real_time () / 1000;
  RubixSession session = *log->session;

  for (guint i = 0; i < log->solves->len; i++)
    session.used =
        MAX (session.used, ((const RubixTimedSolve *) g_ptr_array_index (log->solves, i))->start);
  session.used = MIN (session.used, now);
  return rubix_rows_insert_session (connection, &session);
}

static void
add_alias (RubixConnection *connection, gint64 session, const RubixSessionLog *log)
{
  sqlite3_stmt *insert = rubix_connection_prepare (
      connection,
      "INSERT OR IGNORE INTO aliases (session, source, name, event) VALUES (?, ?, ?, ?)");

  sqlite3_bind_int64 (insert, 1, session);
  rubix_rows_bind_text (insert, 2, rubix_matching_get_source (log));
  rubix_rows_bind_text (insert, 3, log->session->name);
  rubix_rows_bind_text (insert, 4, log->session->event);
  rubix_connection_change (connection, insert);
}

RubixImportCounts
rubix_import_logs (RubixConnection *connection, const GPtrArray *logs)
{
  g_autoptr (RubixDuplicates) duplicates = rubix_duplicates_find (connection, logs);
  g_autoptr (GArray) destinations = rubix_matching_find (connection, logs, duplicates);
  RubixImportCounts counts = { 0 };
  guint most_added = 0;

  for (guint i = 0; i < logs->len; i++) {
    const RubixSessionLog *log = g_ptr_array_index (logs, i);
    const RubixDestination *destination = &g_array_index (destinations, RubixDestination, i);
    g_autoptr (GPtrArray) solves =
        list_new_solves (log, rubix_duplicates_get_log (duplicates, i), destination);
    gint64 session = destination->session;

    counts.n_added += solves->len;
    counts.n_known += log->solves->len - solves->len;
    if (solves->len == 0)
      continue;
    if (session == 0) {
      session = add_session (connection, log);
      counts.n_new_sessions++;
    }
    add_alias (connection, session, log);
    for (guint j = 0; j < solves->len; j++)
      rubix_rows_insert_solve (connection, session, g_ptr_array_index (solves, j));
    if (solves->len > most_added) {
      most_added = solves->len;
      counts.session = session;
    }
  }
  return counts;
}
