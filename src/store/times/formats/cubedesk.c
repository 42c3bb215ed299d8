#include "store/times/formats/cubedesk.h"

#include <math.h>

#include "store/times/formats/values.h"

#define MAX_SECONDS (RUBIX_MAX_TIME / 1000.0)

/* One of CubeDesk's sessions. It may be described before its solves, or after them. */
typedef struct {
  char *name;
  double order;
} Session;

/* The solves of one puzzle in it. */
typedef struct {
  char *session_id, *type;
  RubixSessionLog *log;
  double order;
} Part;

typedef struct {
  char *name;
  gint64 date;
} Turn;

/* The members of a solve. A number that is missing is NAN. */
typedef struct {
  char *session_id, *type, *scramble, *notes;
  double time, raw_time;
  gint64 started, ended, created;
  gboolean is_dnf, is_plus_two;
  GArray *turns;
} Fields;

static void
session_free (Session *self)
{
  g_free (self->name);
  g_free (self);
}

static void
part_clear (Part *self)
{
  g_free (self->session_id);
  g_free (self->type);
}

static void
turn_clear (Turn *self)
{
  g_free (self->name);
}

static void
fields_clear (Fields *self)
{
  g_free (self->session_id);
  g_free (self->type);
  g_free (self->scramble);
  g_free (self->notes);
  g_clear_pointer (&self->turns, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fields, fields_clear)

gboolean
rubix_cubedesk_has_member (const char *name)
{
  return g_str_equal (name, "sessions") || g_str_equal (name, "solves");
}

/* Some dates are milliseconds since 1970, and some are text. */
static gint64
read_date (RubixJsonReader *json)
{
  const char *place = rubix_json_locate (json);
  const char *text = rubix_json_read_text (json);
  gint64 date = RUBIX_NO_DATE;
  char *end;
  double number;

  if (text == NULL ||
      rubix_date_parse (text, json->importer->zone, &date, &json->importer->has_local_dates))
    return date;
  number = g_ascii_strtod (text, &end);
  if (*end == '\0' && number >= 0 && number <= (double) RUBIX_MAX_DATE)
    return llround (number);
  rubix_importer_refuse_value (json->importer, place, RUBIX_NOT_A_DATE, text);
  return RUBIX_NO_DATE;
}

static void
read_turns (RubixJsonReader *json, gpointer data)
{
  Fields *fields = data;

  g_clear_pointer (&fields->turns, g_array_unref);
  fields->turns = g_array_new (FALSE, FALSE, sizeof (Turn));
  g_array_set_clear_func (fields->turns, (GDestroyNotify) turn_clear);
  rubix_json_enter (json, '[');
  while (rubix_json_next_element (json)) {
    Turn turn = { NULL };

    rubix_json_enter (json, '{');
    for (const char *name; (name = rubix_json_next_member (json)) != NULL;)
      if (g_str_equal (name, "turn"))
        rubix_json_copy_text (json, &turn.name);
      else if (g_str_equal (name, "completedAt"))
        turn.date = read_date (json);
      else
        rubix_json_skip (json);
    if (turn.name != NULL)
      g_array_append_val (fields->turns, turn);
  }
}

static void
read_field (RubixJsonReader *json, const char *name, Fields *fields)
{
  if (g_str_equal (name, "session_id"))
    rubix_json_copy_text (json, &fields->session_id);
  else if (g_str_equal (name, "cube_type"))
    rubix_json_copy_text (json, &fields->type);
  else if (g_str_equal (name, "scramble"))
    rubix_json_copy_text (json, &fields->scramble);
  else if (g_str_equal (name, "notes"))
    rubix_json_copy_text (json, &fields->notes);
  else if (g_str_equal (name, "time"))
    fields->time = rubix_json_read_number (json, -1, MAX_SECONDS, RUBIX_NOT_A_TIME);
  else if (g_str_equal (name, "raw_time"))
    fields->raw_time = rubix_json_read_number (json, -1, MAX_SECONDS, RUBIX_NOT_A_TIME);
  else if (g_str_equal (name, "started_at"))
    fields->started = read_date (json);
  else if (g_str_equal (name, "ended_at"))
    fields->ended = read_date (json);
  else if (g_str_equal (name, "created_at"))
    fields->created = read_date (json);
  else if (g_str_equal (name, "dnf"))
    fields->is_dnf = rubix_json_read_boolean (json);
  else if (g_str_equal (name, "plus_two"))
    fields->is_plus_two = rubix_json_read_boolean (json);
  else if (g_str_equal (name, "smart_turns"))
    rubix_json_unwrap (json, read_turns, fields);
  else
    rubix_json_skip (json);
}

/* "time" has the penalty in it, and is -1 for a DNF. "raw_time" is what the timer showed. */
static gboolean
get_timing (const Fields *fields, RubixTiming *timing)
{
  const gboolean is_dnf = fields->is_dnf || fields->time == -1;
  const double seconds =
      !isnan (fields->raw_time) ? fields->raw_time : fields->time - 2 * fields->is_plus_two;

  timing->penalty = is_dnf ? RUBIX_PENALTY_DNF : fields->is_plus_two * RUBIX_PENALTY_PLUS_TWO;
  timing->time = seconds >= 0 ? (guint32) round (seconds * 1000) : 0;
  return seconds >= 0 || is_dnf;
}

static char *
describe_turns (const GArray *turns, gint64 start)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; turns != NULL && i < turns->len; i++) {
    const Turn *turn = &g_array_index (turns, Turn, i);

    if (start == RUBIX_NO_DATE)
      start = turn->date;
    g_string_append_printf (text, "%s%s@%u", i > 0 ? " " : "", turn->name,
                            (guint) CLAMP (turn->date - start, 0, (gint64) RUBIX_MAX_TIME));
  }
  return g_string_free (text, text->len == 0);
}

static RubixSessionLog *
find_log (RubixImporter *importer, const char *place, const Fields *fields, GArray *parts)
{
  const char *id = fields->session_id != NULL ? fields->session_id : "";
  const char *type = fields->type != NULL ? fields->type : "";
  g_autofree char *key = g_strconcat (type, "\xff", id, NULL);
  RubixSessionLog *log = rubix_importer_get_log (importer, place, key);

  if (importer->logs->len > parts->len)
    g_array_append_vals (parts, &(Part){ g_strdup (id), g_strdup (type), log }, 1);
  return log;
}

static void
read_solve (RubixJsonReader *json, GArray *parts)
{
  const char *place = rubix_json_locate (json);
  g_auto (Fields) fields = { .time = NAN, .raw_time = NAN };
  RubixTimedSolve *solve;
  RubixTiming timing;
  gint64 start;

  rubix_json_enter (json, '{');
  for (const char *name; (name = rubix_json_next_member (json)) != NULL;)
    read_field (json, name, &fields);
  if (!get_timing (&fields, &timing))
    rubix_importer_refuse (json->importer, place, _ ("this solve has no time"));
  start = fields.started != RUBIX_NO_DATE
              ? fields.started
              : rubix_date_get_start (fields.ended != RUBIX_NO_DATE ? fields.ended : fields.created,
                                      timing.time);
  solve = rubix_timed_solve_new (timing, start, fields.scramble, fields.notes);
  solve->moves = describe_turns (fields.turns, start);
  rubix_importer_add (json->importer, place, find_log (json->importer, place, &fields, parts),
                      solve);
}

static void
read_session (RubixJsonReader *json, GHashTable *sessions)
{
  Session *session = g_new0 (Session, 1);
  char *id = NULL;

  rubix_json_enter (json, '{');
  for (const char *name; (name = rubix_json_next_member (json)) != NULL;)
    if (g_str_equal (name, "id"))
      rubix_json_copy_text (json, &id);
    else if (g_str_equal (name, "name"))
      rubix_json_copy_text (json, &session->name);
    else if (g_str_equal (name, "order") && g_ascii_isdigit (rubix_json_peek (json)))
      session->order = rubix_json_read_number (json, 0, HUGE_VAL, N_ ("“%s” is not a number"));
    else
      rubix_json_skip (json);
  g_hash_table_replace (sessions, id != NULL ? id : g_strdup (""), session);
}

static int
compare_orders (gconstpointer a, gconstpointer b)
{
  const Part *first = a, *second = b;

  return (first->order > second->order) - (first->order < second->order);
}

static void
arrange (RubixImporter *importer, GHashTable *sessions, GArray *parts)
{
  for (guint i = 0; i < parts->len; i++) {
    Part *part = &g_array_index (parts, Part, i);
    const Session *session = g_hash_table_lookup (sessions, part->session_id);

    part->order = session != NULL ? session->order : HUGE_VAL;
    rubix_importer_label (importer, part->log, session != NULL ? session->name : NULL, part->type);
    rubix_session_log_sort_by_start (part->log);
  }
  g_array_sort (parts, compare_orders);
  for (guint i = 0; i < parts->len; i++)
    importer->logs->pdata[i] = g_array_index (parts, Part, i).log;
}

void
rubix_cubedesk_read (RubixJsonReader *json, gpointer unused)
{
  g_autoptr (GHashTable) sessions =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) session_free);
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (Part));
  const char *place = rubix_json_locate (json);
  RubixImporter *importer = json->importer;
  gboolean has_solves = FALSE;

  importer->source = "cubedesk";
  g_array_set_clear_func (parts, (GDestroyNotify) part_clear);
  rubix_json_enter (json, '{');
  for (const char *name; (name = rubix_json_next_member (json)) != NULL;) {
    if (g_str_equal (name, "solves")) {
      has_solves = TRUE;
      rubix_json_enter (json, '[');
      for (importer->solve = 1; rubix_json_next_element (json); importer->solve++)
        read_solve (json, parts);
    } else if (g_str_equal (name, "sessions") && rubix_json_peek (json) != 'n') {
      rubix_json_enter (json, '[');
      for (importer->session = 1; rubix_json_next_element (json); importer->session++)
        read_session (json, sessions);
    } else {
      rubix_json_skip (json);
    }
    importer->session = importer->solve = 0;
  }
  if (!has_solves)
    rubix_importer_refuse (importer, place, _ ("this JSON has no list of solves"));
  if (importer->error == NULL)
    arrange (importer, sessions, parts);
}
