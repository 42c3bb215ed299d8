#include "store/times/duplicates.h"

#include "store/times/rows.h"

/* What solves that are alike have in common. */
typedef struct {
  gint64 second, time;
  const char *scramble;
  RubixPlace *places;
  guint n_stored; /* while the unknown are counted */

  /* While the logs are grouped: the latest that has such a solve, and its group there. */
  const RubixGroupedLog *log;
  guint group;
} Key;

struct RubixDuplicates {
  guint n_logs;
  RubixGroupedLog *logs;
  GPtrArray *places;
};

/* The next byte of a scramble, in which any run of white space is one space, or none at the end. */
static char
read_byte (const char **at)
{
  if (!g_ascii_isspace (**at))
    return *(*at)++;
  while (g_ascii_isspace (**at))
    (*at)++;
  return **at == '\0' ? '\0' : ' ';
}

static Key
make_key (gint64 start, gint64 time, const char *scramble)
{
  Key key = { rubix_rows_limit_date (start) / 1000, time, scramble != NULL ? scramble : "" };

  while (g_ascii_isspace (*key.scramble))
    key.scramble++;
  return key;
}

static guint
hash_key (gconstpointer data)
{
  const Key *key = data;
  guint hash = (guint) key->second * 2654435761U + (guint) key->time;

  for (const char *at = key->scramble; *at != '\0'; at++)
    if (!g_ascii_isspace (*at))
      hash = hash * 16777619U + (guchar) *at;
  return hash;
}

static gboolean
keys_equal (gconstpointer a, gconstpointer b)
{
  const Key *first = a, *second = b;
  const char *in_first = first->scramble, *in_second = second->scramble;
  char byte;

  if (first->second != second->second || first->time != second->time)
    return FALSE;
  do {
    byte = read_byte (&in_first);
    if (byte != read_byte (&in_second))
      return FALSE;
  } while (byte != '\0');
  return TRUE;
}

/* The columns of a row, after the session and the time. */
#define PLACE_COLUMNS "s.id, start, scramble, "
#define IN_LIVE_SESSION "+s.session IN (SELECT id FROM sessions WHERE deleted = 0)"
#define FIRST_SESSION \
  "(SELECT e.session FROM former_solves e WHERE e.solve = s.id ORDER BY e.id LIMIT 1)"
#define EDITED "s.id IN (SELECT solve FROM former_solves)"

/* Each puts its places before those of the queries above it. */
static const char *const place_queries[] = {
  "SELECT f.session, f.time, " PLACE_COLUMNS FIRST_SESSION
  " FROM former_solves f JOIN solves s ON s.id = f.solve"
  " WHERE (f.session != s.session OR f.time != s.time) AND " IN_LIVE_SESSION,
  "SELECT session, time, " PLACE_COLUMNS FIRST_SESSION " FROM solves s WHERE " EDITED
  " AND " IN_LIVE_SESSION,
  "SELECT session, time, " PLACE_COLUMNS "NULL FROM solves s WHERE NOT " EDITED
  " AND " IN_LIVE_SESSION,
};

static Key *
find_key (GHashTable *keys, sqlite3_stmt *row)
{
  const Key stored = make_key (sqlite3_column_int64 (row, 3), sqlite3_column_int64 (row, 1),
                               (const char *) sqlite3_column_text (row, 4));

  return g_hash_table_lookup (keys, &stored);
}

static void
add_place (RubixDuplicates *self, GHashTable *keys, sqlite3_stmt *row)
{
  Key *key = find_key (keys, row);
  RubixPlace *place;

  if (key == NULL)
    return;
  place = g_new (RubixPlace, 1);
  place->solve = sqlite3_column_int64 (row, 2);
  place->session = sqlite3_column_int64 (row, 0);
  place->is_edited = sqlite3_column_type (row, 5) != SQLITE_NULL;
  place->is_moved_in = place->is_edited && sqlite3_column_int64 (row, 5) != place->session;
  place->next = key->places;
  key->places = place;
  g_ptr_array_add (self->places, place);
}

/* Appends each solve's key to @solve_keys. */
static void
add_keys (GHashTable *keys, const RubixSessionLog *log, GPtrArray *solve_keys)
{
  for (guint i = 0; i < log->solves->len; i++) {
    const RubixTimedSolve *solve = g_ptr_array_index (log->solves, i);
    const Key wanted = make_key (solve->start, solve->timing.time, solve->scramble);
    Key *key = g_hash_table_lookup (keys, &wanted);

    if (key == NULL) {
      key = g_memdup2 (&wanted, sizeof wanted);
      g_hash_table_add (keys, key);
    }
    g_ptr_array_add (solve_keys, key);
  }
}

static void
group_solves (RubixGroupedLog *log, const GPtrArray *solve_keys, guint first, guint n_solves)
{
  log->groups = g_array_new (FALSE, FALSE, sizeof (RubixSolveGroup));
  log->group_of = g_new (guint, n_solves);
  for (guint i = 0; i < n_solves; i++) {
    Key *key = g_ptr_array_index (solve_keys, first + i);

    if (key->log != log) {
      const RubixSolveGroup group = { 0, key->second != 0, *key->scramble != '\0', key->places };

      key->log = log;
      key->group = log->groups->len;
      g_array_append_val (log->groups, group);
    }
    log->group_of[i] = key->group;
    g_array_index (log->groups, RubixSolveGroup, key->group).count++;
  }
}

RubixDuplicates *
rubix_duplicates_find (RubixConnection *connection, const GPtrArray *logs)
{
  RubixDuplicates *self = g_new0 (RubixDuplicates, 1);
  g_autoptr (GHashTable) keys = g_hash_table_new_full (hash_key, keys_equal, g_free, NULL);
  g_autoptr (GPtrArray) solve_keys = g_ptr_array_new ();

  self->n_logs = logs->len;
  self->logs = g_new0 (RubixGroupedLog, logs->len);
  self->places = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < logs->len; i++)
    add_keys (keys, g_ptr_array_index (logs, i), solve_keys);
  for (guint i = 0; i < G_N_ELEMENTS (place_queries); i++) {
    sqlite3_stmt *query = rubix_connection_prepare (connection, place_queries[i]);

    while (rubix_connection_step (connection, query))
      add_place (self, keys, query);
  }
  for (guint i = 0, first = 0; i < logs->len; i++) {
    const RubixSessionLog *log = g_ptr_array_index (logs, i);

    group_solves (&self->logs[i], solve_keys, first, log->solves->len);
    first += log->solves->len;
  }
  return self;
}

void
rubix_duplicates_free (RubixDuplicates *self)
{
  for (guint i = 0; i < self->n_logs; i++) {
    g_array_unref (self->logs[i].groups);
    g_free (self->logs[i].group_of);
  }
  g_free (self->logs);
  g_ptr_array_unref (self->places);
  g_free (self);
}

const RubixGroupedLog *
rubix_duplicates_get_log (const RubixDuplicates *self, guint index)
{
  return &self->logs[index];
}

guint
rubix_duplicates_count_unknown (RubixConnection *connection, const GPtrArray *logs)
{
  g_autoptr (GHashTable) keys = g_hash_table_new_full (hash_key, keys_equal, g_free, NULL);
  g_autoptr (GPtrArray) solve_keys = g_ptr_array_new ();
  sqlite3_stmt *query = rubix_connection_prepare (
      connection, "SELECT session, time, " PLACE_COLUMNS "NULL FROM solves s UNION ALL "
                  "SELECT DISTINCT s.session, f.time, " PLACE_COLUMNS "NULL FROM former_solves f"
                  " JOIN solves s ON s.id = f.solve WHERE f.time != s.time");
  guint n_unknown = 0;

  for (guint i = 0; i < logs->len; i++)
    add_keys (keys, g_ptr_array_index (logs, i), solve_keys);
  while (rubix_connection_step (connection, query)) {
    Key *key = find_key (keys, query);

    if (key != NULL)
      key->n_stored++;
  }
  for (guint i = 0; i < solve_keys->len; i++) {
    Key *key = g_ptr_array_index (solve_keys, i);

    if (key->n_stored > 0)
      key->n_stored--;
    else
      n_unknown++;
  }
  return n_unknown;
}
