/* Each log is compared with the sessions that have its name or some of its solves. The surest pair
 * is settled first, and a log whose session is taken looks again among the rest. */

#include "store/times/matching.h"

#include "store/times/rows.h"

/* Why a log belongs in a session, weakest first. */
typedef enum {
  TIE_NONE,
  TIE_ORIGIN,          /* an earlier log of this source, name and event went there */
  TIE_NAME,            /* it has this name and event */
  TIE_SOLVES,          /* it has some of the solves, from the same source */
  TIE_NAME_AND_SOLVES, /* it has some of the solves, and has or once had the name */
} Tie;

/* What one log has in common with a session. */
typedef struct {
  gboolean is_met;
  gboolean has_had_name;
  Tie by_name;
  guint n_shared;
  gboolean shares_telling;      /* a solve that could not be alike by chance */
  gboolean received_telling;    /* one that also was not moved in from another session */
  const RubixSolveGroup *group; /* the one that is being counted */
  guint n_in_group;
} Evidence;

typedef struct {
  gint64 id;
  gboolean is_deleted, is_taken;
  guint n_solves;
  GPtrArray *sources;
  Evidence evidence;
} Candidate;

typedef struct {
  Candidate *candidate;
  const char *event;
  const char *source; /* NULL for its present name, and empty for one that it had here */
} Name;

typedef struct {
  const GPtrArray *logs;
  const RubixDuplicates *duplicates;
  GHashTable *candidates; /* by id */
  GHashTable *names;      /* a GArray of Names for each text */
  GStringChunk *texts;
  GPtrArray *met; /* the candidates that have evidence */
} Matcher;

typedef struct {
  guint log;
  Candidate *candidate;
  Tie tie;
  guint n_shared;
  Tie by_name;
  gboolean can_wait; /* another session has as much of the log, so others may choose first */
} Match;

const char *
rubix_matching_get_source (const RubixSessionLog *log)
{
  return log->source != NULL ? log->source : "unknown";
}

static void
free_candidate (gpointer data)
{
  Candidate *candidate = data;

  g_ptr_array_unref (candidate->sources);
  g_free (candidate);
}

static char *
keep_text (Matcher *self, sqlite3_stmt *row, int column)
{
  g_autofree char *text = rubix_rows_read_text (row, column);

  return g_string_chunk_insert_const (self->texts, text);
}

/* @row has the name and the event after the session's id. */
static void
add_name (Matcher *self, Candidate *candidate, sqlite3_stmt *row, const char *source)
{
  char *text = keep_text (self, row, 1);
  const Name name = { candidate, keep_text (self, row, 2), source };
  GArray *names = g_hash_table_lookup (self->names, text);

  if (names == NULL) {
    names = g_array_new (FALSE, FALSE, sizeof (Name));
    g_hash_table_insert (self->names, text, names);
  }
  g_array_append_val (names, name);
}

static void
read_candidates (Matcher *self, RubixConnection *connection)
{
  sqlite3_stmt *query = rubix_connection_prepare (
      connection, "SELECT id, name, event, deleted != 0, (SELECT count (*) FROM solves "
                  "WHERE session = sessions.id) FROM sessions WHERE id > 0");

  while (rubix_connection_step (connection, query)) {
    Candidate *candidate = g_new0 (Candidate, 1);

    candidate->id = sqlite3_column_int64 (query, 0);
    candidate->is_deleted = sqlite3_column_int (query, 3);
    candidate->n_solves = (guint) sqlite3_column_int64 (query, 4);
    candidate->sources = g_ptr_array_new ();
    g_hash_table_replace (self->candidates, &candidate->id, candidate);
    add_name (self, candidate, query, NULL);
  }
  query = rubix_connection_prepare (connection, "SELECT session, name, event, source FROM aliases");
  while (rubix_connection_step (connection, query)) {
    const gint64 id = sqlite3_column_int64 (query, 0);
    Candidate *candidate = g_hash_table_lookup (self->candidates, &id);
    char *source = keep_text (self, query, 3);

    if (candidate != NULL) {
      g_ptr_array_add (candidate->sources, source);
      add_name (self, candidate, query, source);
    }
  }
}

static Evidence *
meet (Matcher *self, Candidate *candidate)
{
  if (!candidate->evidence.is_met)
    g_ptr_array_add (self->met, candidate);
  candidate->evidence.is_met = TRUE;
  return &candidate->evidence;
}

static void
compare_names (Matcher *self, const RubixSessionLog *log)
{
  const GArray *names = g_hash_table_lookup (self->names, log->session->name);

  for (guint i = 0; names != NULL && i < names->len; i++) {
    const Name *name = &g_array_index (names, Name, i);
    Evidence *evidence = meet (self, name->candidate);

    evidence->has_had_name = TRUE;

    /* A file's own name says nothing about what is in it. */
    if (log->is_unnamed || !g_str_equal (name->event, log->session->event))
      continue;
    if (name->source == NULL)
      evidence->by_name = TIE_NAME;
    else if (g_str_equal (name->source, rubix_matching_get_source (log)))
      evidence->by_name = MAX (evidence->by_name, TIE_ORIGIN);
  }
}

static void
compare_solves (Matcher *self, const RubixSessionLog *log, const RubixSolveGroup *group)
{
  for (const RubixPlace *place = group->places; place != NULL; place = place->next) {
    Candidate *candidate = g_hash_table_lookup (self->candidates, &place->session);
    Evidence *evidence;

    if (candidate == NULL)
      continue;
    evidence = meet (self, candidate);
    evidence->n_in_group = evidence->group == group ? evidence->n_in_group + 1 : 1;
    evidence->group = group;
    if (evidence->n_in_group <= group->count)
      evidence->n_shared++;
    if (group->has_date || group->has_scramble)
      evidence->shares_telling = TRUE;
    if ((group->has_date || (group->has_scramble && log->is_unnamed)) && !place->is_moved_in)
      evidence->received_telling = TRUE;
  }
}

static void
gather_evidence (Matcher *self, guint index)
{
  const RubixSessionLog *log = g_ptr_array_index (self->logs, index);
  const GArray *groups = rubix_duplicates_get_log (self->duplicates, index)->groups;

  for (guint i = 0; i < self->met->len; i++)
    ((Candidate *) g_ptr_array_index (self->met, i))->evidence = (Evidence){ 0 };
  g_ptr_array_set_size (self->met, 0);

  /* An empty log would only keep a session from another. */
  if (groups->len > 0)
    compare_names (self, log);
  for (guint i = 0; i < groups->len; i++)
    compare_solves (self, log, &g_array_index (groups, RubixSolveGroup, i));
}

static Tie
judge (const Candidate *candidate, const RubixSessionLog *log)
{
  const Evidence *evidence = &candidate->evidence;

  /* Bare times are often alike by chance, so they count only if most of them are. */
  const gboolean shares_most = evidence->n_shared * 2 > MIN (log->solves->len, candidate->n_solves);
  const gboolean shares_bare = shares_most && !evidence->shares_telling;

  if (evidence->has_had_name && (evidence->shares_telling || shares_most))
    return TIE_NAME_AND_SOLVES;
  if ((evidence->received_telling || (log->is_unnamed && shares_bare)) &&
      g_ptr_array_find_with_equal_func (candidate->sources, rubix_matching_get_source (log),
                                        g_str_equal, NULL))
    return TIE_SOLVES;
  return evidence->by_name;
}

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

/* Negative if @a is the surer. Of two sessions with as much of a log, the smaller fits better. */
static int
compare_strengths (const Match *a, const Match *b)
{
  if (a->tie != b->tie)
    return ORDER (b->tie, a->tie);
  if (a->can_wait != b->can_wait)
    return ORDER (a->can_wait, b->can_wait);
  if (a->n_shared != b->n_shared)
    return ORDER (b->n_shared, a->n_shared);
  if (a->by_name != b->by_name)
    return ORDER (b->by_name, a->by_name);
  return a->n_shared > 0 ? ORDER (a->candidate->n_solves, b->candidate->n_solves) : 0;
}

/* Equals are paired in the order of the file and of the database. */
static int
compare_matches (gconstpointer first, gconstpointer second, gpointer unused)
{
  const Match *a = first, *b = second;
  const int order = compare_strengths (a, b);

  if (order != 0)
    return order;
  return a->log != b->log ? ORDER (a->log, b->log) : ORDER (a->candidate->id, b->candidate->id);
}

/* Among the sessions that are free. Its candidate is NULL if none fits. */
static Match
find_best (Matcher *self, guint log)
{
  Match best = { log };
  gboolean has_equal = FALSE;

  gather_evidence (self, log);
  for (guint i = 0; i < self->met->len; i++) {
    Candidate *candidate = g_ptr_array_index (self->met, i);
    const Match match = { log, candidate, judge (candidate, g_ptr_array_index (self->logs, log)),
                          candidate->evidence.n_shared, candidate->evidence.by_name };

    if (match.tie == TIE_NONE || candidate->is_deleted || candidate->is_taken)
      continue;
    if (match.tie == best.tie && match.n_shared == best.n_shared)
      has_equal = match.tie >= TIE_SOLVES;
    else if (compare_strengths (&match, &best) < 0)
      has_equal = FALSE;
    if (compare_matches (&match, &best, NULL) < 0)
      best = match;
  }
  best.can_wait = has_equal;
  return best;
}

/* By the evidence that was gathered last. */
static GArray *
list_deleted (const Matcher *self, const RubixSessionLog *log)
{
  GArray *ids = NULL;

  for (guint i = 0; i < self->met->len; i++) {
    const Candidate *candidate = g_ptr_array_index (self->met, i);

    if (!candidate->is_deleted || candidate->evidence.n_shared == 0 ||
        judge (candidate, log) == TIE_NONE)
      continue;
    if (ids == NULL)
      ids = g_array_new (FALSE, FALSE, sizeof (gint64));
    g_array_append_val (ids, candidate->id);
  }
  return ids;
}

static void
enqueue (GSequence *queue, Match match)
{
  if (match.candidate != NULL)
    g_sequence_insert_sorted (queue, g_memdup2 (&match, sizeof match), compare_matches, NULL);
}

static void
settle (Matcher *self, GArray *destinations)
{
  g_autoptr (GSequence) queue = g_sequence_new (g_free);

  for (guint log = 0; log < self->logs->len; log++) {
    enqueue (queue, find_best (self, log));
    g_array_index (destinations, RubixDestination, log).deleted =
        list_deleted (self, g_ptr_array_index (self->logs, log));
  }
  while (!g_sequence_is_empty (queue)) {
    GSequenceIter *first = g_sequence_get_begin_iter (queue);
    const Match queued = *(const Match *) g_sequence_get (first);
    const Match match = queued.candidate->is_taken ? find_best (self, queued.log) : queued;

    g_sequence_remove (first);
    if (match.candidate == NULL || compare_strengths (&match, &queued) > 0) {
      enqueue (queue, match);
    } else {
      match.candidate->is_taken = TRUE;
      g_array_index (destinations, RubixDestination, match.log).session = match.candidate->id;
    }
  }
}

static void
clear_destination (gpointer destination)
{
  g_clear_pointer (&((RubixDestination *) destination)->deleted, g_array_unref);
}

GArray *
rubix_matching_find (RubixConnection *connection, const GPtrArray *logs,
                     const RubixDuplicates *duplicates)
{
  g_autoptr (GHashTable) candidates =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, free_candidate);
  g_autoptr (GHashTable) names =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_array_unref);
  g_autoptr (GStringChunk) texts = g_string_chunk_new (1024);
  g_autoptr (GPtrArray) met = g_ptr_array_new ();
  Matcher matcher = { logs, duplicates, candidates, names, texts, met };
  GArray *destinations = g_array_new (FALSE, TRUE, sizeof (RubixDestination));

  g_array_set_clear_func (destinations, clear_destination);
  g_array_set_size (destinations, logs->len);
  read_candidates (&matcher, connection);
  settle (&matcher, destinations);
  return destinations;
}
