#include "game/timing/sessions.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "store/times/session-event.h"

typedef gboolean Filter (const RubixSession *session, const char *text);

static gboolean
is_of_puzzle (const RubixSession *session, const char *puzzle)
{
  return puzzle == NULL || g_str_equal (rubix_session_event_get_puzzle (session->event), puzzle);
}

static gboolean
times_event (const RubixSession *session, const char *event)
{
  return session->cases == NULL && g_str_equal (session->event, event);
}

static gboolean
trains_cases (const RubixSession *session, const char *cases)
{
  return g_strcmp0 (session->cases, cases) == 0;
}

static gboolean
trains_puzzle (const RubixSession *session, const char *puzzle)
{
  return session->cases != NULL && is_of_puzzle (session, puzzle);
}

static gboolean
is_usual_trainer (const RubixSession *session, const char *puzzle)
{
  return trains_puzzle (session, puzzle) && g_str_has_prefix (session->name, _ ("Trainer"));
}

static gboolean
has_name (const RubixSession *session, const char *name)
{
  return g_str_equal (session->name, name);
}

static gboolean
has_like_name (const RubixSession *session, const char *name)
{
  g_autofree char *folded = g_utf8_casefold (session->name, -1);
  g_autofree char *wanted = g_utf8_casefold (name, -1);

  return g_utf8_collate (folded, wanted) == 0;
}

/* The one used last, apart from the open one. Of those never used, it is the longest. */
static const RubixSession *
find_other (RubixTimes *times, Filter *filter, const char *text)
{
  const RubixSession *open = rubix_times_get_session (times), *latest = NULL;
  const GPtrArray *sessions = rubix_times_get_sessions (times);

  for (guint i = 0; i < sessions->len; i++) {
    const RubixSession *session = sessions->pdata[i];

    if (session != open && filter (session, text) &&
        (latest == NULL || session->used > latest->used ||
         (session->used == latest->used && session->n_solves > latest->n_solves)))
      latest = session;
  }
  return latest;
}

static const RubixSession *
find_latest (RubixTimes *times, Filter *filter, const char *text)
{
  const RubixSession *open = rubix_times_get_session (times);

  return open != NULL && filter (open, text) ? open : find_other (times, filter, text);
}

char *
rubix_sessions_make_name (RubixTimes *times, const char *name)
{
  char *numbered = g_strdup (name);

  for (guint number = 2; find_latest (times, has_name, numbered) != NULL; number++) {
    g_free (numbered);
    numbered = g_strdup_printf ("%s (%u)", name, number);
  }
  return numbered;
}

static RubixSession *
make_session (RubixTimes *times, const char *name, const char *event)
{
  g_autofree char *free_name = rubix_sessions_make_name (times, name);

  return rubix_session_new (free_name, event);
}

static void
open_latest (RubixTimes *times, Filter *filter, const char *text, const char *event)
{
  g_autofree char *title = rubix_session_event_dup_title (event);
  g_autoptr (RubixSession) made = NULL;
  const RubixSession *session;

  rubix_times_get_database (times, NULL);
  session = find_latest (times, filter, text);
  if (session == NULL)
    session = made = make_session (times, title, event);
  if (session != rubix_times_get_session (times))
    rubix_times_open (times, session);
}

void
rubix_sessions_open_for_puzzle (RubixTimes *times, const RubixPuzzle *puzzle)
{
  open_latest (times, is_of_puzzle, puzzle != NULL ? rubix_puzzle_get_name (puzzle) : NULL,
               puzzle != NULL ? rubix_session_event_for_puzzle (puzzle) : RUBIX_DEFAULT_EVENT);
}

void
rubix_sessions_open_for_event (RubixTimes *times, const char *event)
{
  open_latest (times, times_event, event, event);
}

/* A session with a name of its own, such as an imported "PLL", gets other cases only while it is
 * open. */
static const RubixSession *
find_trainer (RubixTimes *times, const char *puzzle, const char *cases)
{
  const RubixSession *open = rubix_times_get_session (times);
  const RubixSession *same = find_other (times, trains_cases, cases);

  if (open != NULL && trains_puzzle (open, puzzle))
    return open;
  return same != NULL && is_of_puzzle (same, puzzle) ? same
                                                     : find_other (times, is_usual_trainer, puzzle);
}

gboolean
rubix_sessions_open_for_cases (RubixTimes *times, const char *puzzle, const char *cases,
                               GError **error)
{
  RubixDatabase *database = rubix_times_get_database (times, error);
  const RubixSession *latest = find_trainer (times, puzzle, cases);
  g_autofree char *event = rubix_session_event_read (puzzle, NULL);
  g_autoptr (RubixSession) session =
      latest != NULL ? rubix_session_copy (latest) : make_session (times, _ ("Trainer"), event);

  g_free (session->cases);
  session->cases = g_strdup (cases);
  if (database == NULL || !rubix_database_put_session (database, session, error))
    return FALSE;
  rubix_times_open (times, session);
  return TRUE;
}

static const RubixSession *
find_named (RubixTimes *times, Filter *filter, const char *name)
{
  const RubixSession *open = rubix_times_get_session (times);
  const GPtrArray *sessions = rubix_times_get_sessions (times);

  for (guint i = 0; open != NULL && i < sessions->len; i++) {
    const RubixSession *session = sessions->pdata[i];

    if (filter (session, name) && g_str_equal (session->event, open->event))
      return session;
  }
  return find_latest (times, filter, name);
}

const RubixSession *
rubix_sessions_find (RubixTimes *times, const char *text, GError **error)
{
  g_autofree char *name = g_utf8_make_valid (text, -1);
  g_autofree char *quoted = rubix_text_excerpt (text, -1);
  const GPtrArray *sessions;
  const RubixSession *session;
  guint64 number = 0;

  if (rubix_times_get_database (times, error) == NULL)
    return NULL;
  sessions = rubix_times_get_sessions (times);
  if (*name == '#' && g_ascii_string_to_unsigned (name + 1, 10, 0, sessions->len, &number, NULL) &&
      number > 0)
    return sessions->pdata[number - 1];
  session = find_named (times, has_name, name);
  if (session == NULL)
    session = find_named (times, has_like_name, name);
  if (session == NULL)
    rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("There is no session called “%s”"), quoted);
  return session;
}

void
rubix_sessions_open_by_id (RubixTimes *times, gint64 id)
{
  const GPtrArray *sessions = rubix_times_get_sessions (times);

  for (guint i = 0; id != 0 && i < sessions->len; i++)
    if (((const RubixSession *) sessions->pdata[i])->id == id) {
      rubix_times_open (times, sessions->pdata[i]);
      return;
    }
}

void
rubix_sessions_leave_open (RubixTimes *times)
{
  const RubixSession *open = rubix_times_get_session (times);
  const RubixSession *other = find_other (times, times_event, open->event);
  g_autofree char *title = rubix_session_event_dup_title (open->event);
  g_autoptr (RubixSession) made = rubix_session_new (title, open->event);

  rubix_times_open (times, other != NULL ? other : made);
}

gboolean
rubix_sessions_delete_open (RubixTimes *times, GError **error)
{
  RubixDatabase *database = rubix_times_get_database (times, error);

  if (database == NULL ||
      !rubix_removals_remove (rubix_times_get_removals (times), database,
                              rubix_times_get_session (times)->id, NULL, 0, error))
    return FALSE;
  rubix_sessions_leave_open (times);
  return TRUE;
}

gboolean
rubix_sessions_undo_removal (RubixTimes *times, GError **error)
{
  RubixDatabase *database = rubix_times_get_database (times, error);
  gint64 session = 0;

  if (database == NULL ||
      !rubix_removals_undo (rubix_times_get_removals (times), database, &session, error))
    return FALSE;
  rubix_times_reload (times);
  if (session != rubix_times_get_session (times)->id)
    rubix_sessions_open_by_id (times, session);
  return TRUE;
}
