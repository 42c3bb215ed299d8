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

/* How many solves of each group are stored already. A stored solve stands for only one. */
static guint *
count_known (const GArray *groups, const RubixDestination *destination)
{
  g_autoptr (GHashTable) counted = g_hash_table_new (g_int64_hash, g_int64_equal);
  guint *n_known = g_new0 (guint, groups->len);

  for (guint i = 0; i < groups->len; i++) {
    const RubixSolveGroup *group = &g_array_index (groups, RubixSolveGroup, i);

    for (const RubixPlace *place = group->places; place != NULL && n_known[i] < group->count;
         place = place->next)
      if (covers (destination, place->session) &&
          (!place->is_edited || g_hash_table_add (counted, (gpointer) &place->solve)))
        n_known[i]++;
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
