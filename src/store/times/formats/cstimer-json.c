#include "store/times/formats/cstimer-json.h"

#include <math.h>

#include "base/text.h"
#include "store/times/formats/cstimer-solves.h"
#include "store/times/formats/puzzle-types.h"

/* What the properties say of a session. They may come before its solves, or after them. */
typedef struct {
  guint number;
  RubixSessionLog *log; /* NULL until its solves are found */
  char *name, *type;
  char *event, *cases; /* our own additions */
  double rank;
  gboolean is_from_cubetime;
} Details;

typedef struct {
  GHashTable *sessions; /* Details by their numbers */
  void (*read_detail) (RubixJsonReader *json, Details *details);
} Backup;

static void
details_free (Details *self)
{
  g_free (self->name);
  g_free (self->type);
  g_free (self->event);
  g_free (self->cases);
  g_free (self);
}

/* 0 if @digits are anything but a session's number. */
static guint
read_session_number (const char *digits)
{
  guint64 number = 0;

  g_ascii_string_to_unsigned (digits, 10, 1, G_MAXINT32, &number, NULL);
  return (guint) number;
}

static gboolean
is_session (const char *name)
{
  return rubix_text_starts_with (name, "session") && g_ascii_isdigit (name[strlen ("session")]);
}

gboolean
rubix_cstimer_json_has_member (const char *name)
{
  return is_session (name) || g_str_equal (name, "properties");
}

static Details *
get_details (Backup *backup, guint number)
{
  Details *details = g_hash_table_lookup (backup->sessions, GUINT_TO_POINTER (number));

  if (details == NULL) {
    details = g_new0 (Details, 1);
    details->number = number;
    details->rank = number;
    g_hash_table_insert (backup->sessions, GUINT_TO_POINTER (number), details);
  }
  return details;
}

static void
read_session (RubixJsonReader *json, Backup *backup, const char *name)
{
  const guint number = read_session_number (name + strlen ("session"));
  Details *details = get_details (backup, number);
  g_autofree char *key = g_strdup_printf ("%u", number);

  json->importer->session = number;
  details->log = rubix_importer_get_log (json->importer, rubix_json_locate (json), key);
  rubix_json_unwrap (json, rubix_cstimer_solves_read, details->log);
  json->importer->session = 0;
}

/* Properties. */

static void
read_name (RubixJsonReader *json, Details *details)
{
  rubix_json_copy_text (json, &details->name);
}

static void
read_type (RubixJsonReader *json, Details *details)
{
  rubix_json_copy_text (json, &details->type);
}

/* The members "opt" and "rubix". */
static void
read_options (RubixJsonReader *json, gpointer data)
{
  Details *details = data;

  rubix_json_enter (json, '{');
  for (const char *name; (name = rubix_json_next_member (json)) != NULL;)
    if (g_str_equal (name, "scrType"))
      read_type (json, details);
    else if (g_str_equal (name, "event"))
      rubix_json_copy_text (json, &details->event);
    else if (g_str_equal (name, "cases"))
      rubix_json_copy_text (json, &details->cases);
    else
      rubix_json_skip (json);
}

static void
read_details (RubixJsonReader *json, Details *details)
{
  rubix_json_enter (json, '{');
  for (const char *name; (name = rubix_json_next_member (json)) != NULL;)
    if (g_str_equal (name, "name")) {
      read_name (json, details);
    } else if (g_str_equal (name, "scr") || g_str_equal (name, "scrType")) {
      details->is_from_cubetime = g_str_equal (name, "scrType");
      read_type (json, details);
    } else if (g_str_equal (name, "opt") || g_str_equal (name, "rubix")) {
      rubix_json_unwrap (json, read_options, details);
    } else if (g_str_equal (name, "rank") && g_ascii_isdigit (rubix_json_peek (json))) {
      details->rank = rubix_json_read_number (json, 0, HUGE_VAL, N_ ("“%s” is not a number"));
    } else {
      rubix_json_skip (json);
    }
}

/* An object with something for each session, under its number. */
static void
read_by_session (RubixJsonReader *json, gpointer data)
{
  Backup *backup = data;

  rubix_json_enter (json, '{');
  for (const char *name; (name = rubix_json_next_member (json)) != NULL;) {
    const guint number = read_session_number (name);

    if (number == 0 || rubix_json_peek (json) == 'n')
      rubix_json_skip (json);
    else
      backup->read_detail (json, get_details (backup, number));
  }
}

static void
read_properties (RubixJsonReader *json, gpointer data)
{
  Backup *backup = data;

  rubix_json_enter (json, '{');
  for (const char *name; (name = rubix_json_next_member (json)) != NULL;) {
    backup->read_detail = g_str_equal (name, "sessionData")   ? read_details
                          : g_str_equal (name, "sessionName") ? read_name
                          : g_str_equal (name, "sessionScr")  ? read_type
                                                              : NULL;
    if (backup->read_detail != NULL)
      rubix_json_unwrap (json, read_by_session, backup);
    else
      rubix_json_skip (json);
  }
}

/* Putting the two together. */

char *
rubix_cstimer_name_decode (const char *html)
{
  static const char *const entities[][2] = {
    { "&amp;", "&" }, { "&lt;", "<" }, { "&gt;", ">" }, { "&nbsp;", "\u00a0" }
  };
  g_autoptr (GString) name = g_string_new (NULL);

  for (const char *p = html; *p != '\0';) {
    guint i = 0;

    while (i < G_N_ELEMENTS (entities) && !rubix_text_starts_with (p, entities[i][0]))
      i++;
    if (i < G_N_ELEMENTS (entities)) {
      g_string_append (name, entities[i][1]);
      p += strlen (entities[i][0]);
    } else if (strchr ("&<>", *p) != NULL) {
      return g_strdup (html);
    } else {
      g_string_append_c (name, *p++);
    }
  }
  return g_string_free (g_steal_pointer (&name), FALSE);
}

/* Our own additions are out of date if the user has since chosen other scrambles in csTimer. */
static gboolean
has_own_event (const Details *details)
{
  g_autofree char *written = NULL;

  if (details->event == NULL)
    return FALSE;
  written = rubix_puzzle_type_dup_scramble_type (
      rubix_puzzle_type_choose (details->event, details->cases));
  return g_str_equal (written, details->type != NULL ? details->type : "333");
}

static void
label (RubixImporter *importer, const Details *details)
{
  const gboolean is_own = has_own_event (details);
  const char *word = is_own ? details->event : details->type != NULL ? details->type : "333";
  const char *event = rubix_importer_find_event (importer, word);
  const RubixPuzzleType *type = rubix_puzzle_type_find (word);
  RubixSession *session = details->log->session;

  details->log->is_unnamed = FALSE;
  g_free (session->name);
  session->name = details->name != NULL && *details->name != '\0'
                      ? rubix_cstimer_name_decode (details->name)
                      : g_strdup_printf ("%u", details->number);
  if (event != NULL) {
    g_free (session->event);
    session->event = g_strdup (event);
  }
  rubix_session_log_set_cases (details->log, is_own         ? details->cases
                                             : type != NULL ? type->cases
                                                            : NULL);
  if (details->is_from_cubetime)
    rubix_session_log_sort_by_start (details->log);
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  const Details *first = a, *second = b;

  if (first->rank != second->rank)
    return first->rank < second->rank ? -1 : 1;
  return first->number < second->number ? -1 : 1;
}

/* csTimer starts with fifteen sessions. Empty ones are left out. */
static void
arrange (RubixImporter *importer, const Backup *backup)
{
  g_autoptr (GList) ranked =
      g_list_sort (g_hash_table_get_values (backup->sessions), compare_ranks);

  g_free (g_ptr_array_steal (importer->logs, NULL));
  for (const GList *link = ranked; link != NULL; link = link->next) {
    const Details *details = link->data;

    if (details->log != NULL && details->log->solves->len > 0) {
      label (importer, details);
      g_ptr_array_add (importer->logs, details->log);
    } else if (details->log != NULL) {
      rubix_session_log_free (details->log);
    }
  }
}

void
rubix_cstimer_json_read (RubixJsonReader *json, gpointer unused)
{
  g_autoptr (GHashTable) sessions =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) details_free);
  const char *place = rubix_json_locate (json);
  Backup backup = { sessions };

  json->importer->source = "cstimer";
  rubix_json_enter (json, '{');
  for (const char *name; (name = rubix_json_next_member (json)) != NULL;)
    if (is_session (name))
      read_session (json, &backup, name);
    else if (g_str_equal (name, "properties"))
      rubix_json_unwrap (json, read_properties, &backup);
    else
      rubix_json_skip (json);
  if (json->importer->logs->len == 0)
    rubix_importer_refuse (json->importer, place, _ ("this JSON has no sessions"));
  if (json->importer->error == NULL)
    arrange (json->importer, &backup);
}
