#include "store/times/duplicates.h"

#include "store/times/rows.h"

/* In seconds. Time zones differ by whole quarters of an hour. */
#define ZONE_STEP 900
#define MOST_BETWEEN_ZONES 93600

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

typedef struct {
  GHashTable *exact; /* owns the Keys */

  /* Those with a local date and a scramble, by all but the date. The value is NULL where several
   * differ in nothing else. */
  GHashTable *undated;
  GPtrArray *of_solves; /* a Key for each solve of each log */
} Keys;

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
hash_undated (gconstpointer data)
{
  const Key *key = data;
  guint hash = (guint) key->time;

  for (const char *at = key->scramble; *at != '\0'; at++)
    if (!g_ascii_isspace (*at))
      hash = hash * 16777619U + (guchar) *at;
  return hash;
}

static gboolean
equal_undated (gconstpointer a, gconstpointer b)
{
  const Key *first = a, *second = b;
  const char *in_first = first->scramble, *in_second = second->scramble;
  char byte;

  if (first->time != second->time)
    return FALSE;
  do {
    byte = read_byte (&in_first);
    if (byte != read_byte (&in_second))
      return FALSE;
  } while (byte != '\0');
  return TRUE;
}

static guint
hash_exact (gconstpointer key)
{
  return hash_undated (key) + (guint) ((const Key *) key)->second * 2654435761U;
}

static gboolean
equal_exact (gconstpointer a, gconstpointer b)
{
  return ((const Key *) a)->second == ((const Key *) b)->second && equal_undated (a, b);
}

/* Whether one date may be the other, read in another time zone or without its seconds, which
 * spreadsheets drop. */
static gboolean
may_be_one_moment (gint64 a, gint64 b)
{
  const gint64 precision = a % 60 == 0 || b % 60 == 0 ? 60 : 1;
  const gint64 gap = ABS (a / precision - b / precision) * precision;

  return gap % ZONE_STEP == 0 && gap <= MOST_BETWEEN_ZONES;
}

static Key *
add_key (Keys *keys, const RubixTimedSolve *solve, gboolean has_local_date)
{
  const Key wanted = make_key (solve->start, solve->timing.time, solve->scramble);
  Key *key = g_hash_table_lookup (keys->exact, &wanted);

  if (key != NULL)
    return key;
  key = g_memdup2 (&wanted, sizeof wanted);
  g_hash_table_add (keys->exact, key);
  if (has_local_date && *key->scramble != '\0' && !g_hash_table_add (keys->undated, key))
    g_hash_table_insert (keys->undated, key, NULL);
  return key;
}

static Keys
make_keys (const GPtrArray *logs)
{
  Keys keys = { g_hash_table_new_full (hash_exact, equal_exact, g_free, NULL),
                g_hash_table_new (hash_undated, equal_undated), g_ptr_array_new () };

  for (guint i = 0; i < logs->len; i++) {
    const RubixSessionLog *log = g_ptr_array_index (logs, i);

    for (guint j = 0; j < log->solves->len; j++)
      g_ptr_array_add (keys.of_solves,
                       add_key (&keys, log->solves->pdata[j], log->has_local_dates));
  }
  return keys;
}

static void
keys_clear (Keys *keys)
{
  g_ptr_array_unref (keys->of_solves);
  g_hash_table_unref (keys->undated);
  g_hash_table_unref (keys->exact);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Keys, keys_clear)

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
find_key (const Keys *keys, sqlite3_stmt *row)
{
  const Key stored = make_key (sqlite3_column_int64 (row, 3), sqlite3_column_int64 (row, 1),
                               (const char *) sqlite3_column_text (row, 4));
  Key *key = g_hash_table_lookup (keys->exact, &stored);

  if (key != NULL || g_hash_table_size (keys->undated) == 0)
    return key;
  key = g_hash_table_lookup (keys->undated, &stored);
  return key != NULL && may_be_one_moment (key->second, stored.second) ? key : NULL;
}

static void
add_place (RubixDuplicates *self, const Keys *keys, sqlite3_stmt *row)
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
  g_auto (Keys) keys = make_keys (logs);

  self->n_logs = logs->len;
  self->logs = g_new0 (RubixGroupedLog, logs->len);
  self->places = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < G_N_ELEMENTS (place_queries); i++) {
    sqlite3_stmt *query = rubix_connection_prepare (connection, place_queries[i]);

    while (rubix_connection_step (connection, query))
      add_place (self, &keys, query);
  }
  for (guint i = 0, first = 0; i < logs->len; i++) {
    const RubixSessionLog *log = g_ptr_array_index (logs, i);

    group_solves (&self->logs[i], keys.of_solves, first, log->solves->len);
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
  g_auto (Keys) keys = make_keys (logs);
  sqlite3_stmt *query = rubix_connection_prepare (
      connection, "SELECT session, time, " PLACE_COLUMNS "NULL FROM solves s UNION ALL "
                  "SELECT DISTINCT s.session, f.time, " PLACE_COLUMNS "NULL FROM former_solves f"
                  " JOIN solves s ON s.id = f.solve WHERE f.time != s.time");
  guint n_unknown = 0;

  while (rubix_connection_step (connection, query)) {
    Key *key = find_key (&keys, query);

    if (key != NULL)
      key->n_stored++;
  }
  for (guint i = 0; i < keys.of_solves->len; i++) {
    Key *key = g_ptr_array_index (keys.of_solves, i);

    if (key->n_stored > 0)
      key->n_stored--;
    else
      n_unknown++;
  }
  return n_unknown;
}
