#include "store/times/formats/cstimer-write.h"

#include "store/times/formats/cstimer-json.h"
#include "store/times/formats/puzzle-types.h"

/* Control characters of every kind are escaped, so that the text is safe in a terminal. */
static void
write_string (GString *out, const char *text)
{
  g_string_append_c (out, '"');
  for (const guchar *p = (const guchar *) text; *p != '\0'; p++)
    if (*p == '"' || *p == '\\')
      g_string_append_c (g_string_append_c (out, '\\'), (char) *p);
    else if (*p == '\n')
      g_string_append (out, "\\n");
    else if (*p < ' ' || *p == 0x7f)
      g_string_append_printf (out, "\\u%04x", *p);
    else if (*p == 0xc2 && p[1] >= 0x80 && p[1] < 0xa0)
      g_string_append_printf (out, "\\u%04x", *++p);
    else
      g_string_append_c (out, (char) *p);
  g_string_append_c (out, '"');
}

/* Rotations count for nothing, and turns of the same layers in a row count as one. */
static guint
count_turns (const char *moves)
{
  const char *last = "";
  gsize last_length = 0;
  guint count = 0;

  for (const char *p = moves + strspn (moves, " "); *p != '\0'; p += strspn (p, " ")) {
    gsize length = strcspn (p, "@ ");

    while (length > 1 && (p[length - 1] == '\'' || g_ascii_isdigit (p[length - 1])))
      length--;
    if (strchr ("xyz", *p) == NULL) {
      count += length != last_length || strncmp (p, last, length) != 0;
      last = p;
      last_length = length;
    }
    p += strcspn (p, " ");
  }
  return count;
}

static void
write_record (GString *out, const char *moves, const RubixPuzzleType *type)
{
  write_string (g_string_append_c (out, '['), moves);
  if (type->replay != NULL)
    write_string (g_string_append_c (out, ','), type->replay);
  else
    g_string_append (out, ",null");
  g_string_append_printf (out, ",%u]", count_turns (moves));
}

static gint64
get_seconds (const RubixTimedSolve *solve)
{
  return MAX (solve->start, 0) / 1000;
}

static void
write_solve (GString *out, const RubixTimedSolve *solve, const RubixPuzzleType *type)
{
  const gboolean has_moves = solve->moves != NULL && *solve->moves != '\0';
  const gboolean is_trained = solve->case_name != NULL;

  g_string_append_printf (out, "[[%d,%u", solve->timing.penalty, solve->timing.time);
  for (guint i = solve->splits != NULL ? solve->splits->len : 0; i > 0; i--)
    g_string_append_printf (out, ",%u", g_array_index (solve->splits, guint32, i - 1));
  write_string (g_string_append (out, "],"), solve->scramble);
  write_string (g_string_append_c (out, ','), solve->comment);
  if (get_seconds (solve) > 0 || has_moves || is_trained)
    g_string_append_printf (out, ",%" G_GINT64_FORMAT, get_seconds (solve));
  if (has_moves)
    write_record (g_string_append_c (out, ','), solve->moves, type);
  if (is_trained) {
    write_string (g_string_append (out, has_moves ? ",{\"case\":" : ",null,{\"case\":"),
                  solve->case_name);
    g_string_append (out, solve->had_help ? ",\"help\":true}" : "}");
  }
  g_string_append_c (out, ']');
}

/* A name that would be read as HTML for some other name is written as HTML for itself. */
static void
write_name (GString *out, const char *name)
{
  g_autofree char *decoded = rubix_cstimer_name_decode (name);
  g_autoptr (GString) html = g_string_new (name);

  if (!g_str_equal (decoded, name))
    g_string_replace (html, "&", "&amp;", 0);
  write_string (out, html->str);
}

/* csTimer's list of sessions shows these figures without opening any: the count, the DNFs and the
 * mean, and the first and last dates. */
static void
write_summary (GString *out, const GPtrArray *solves)
{
  guint64 sum = 0;
  guint n_finished = 0;

  for (guint i = 0; i < solves->len; i++) {
    const RubixTiming timing = ((const RubixTimedSolve *) solves->pdata[i])->timing;

    if (timing.penalty != RUBIX_PENALTY_DNF) {
      sum += (guint64) (timing.time + (guint32) timing.penalty) / 10 * 10;
      n_finished++;
    }
  }
  g_string_append_printf (out, ",\"stat\":[%u,%u,%d],\"date\":", solves->len,
                          solves->len - n_finished, n_finished > 0 ? (int) (sum / n_finished) : -1);
  for (guint i = 0; i < 2; i++) {
    const gint64 date = get_seconds (solves->pdata[i == 0 ? 0 : solves->len - 1]);

    g_string_append_c (out, i == 0 ? '[' : ',');
    if (date > 0)
      g_string_append_printf (out, "%" G_GINT64_FORMAT, date);
    else
      g_string_append (out, "null");
  }
  g_string_append_c (out, ']');
}

/* A session is set to several phases if its latest solve was split by hand. */
static guint
count_phases (const GPtrArray *solves)
{
  const RubixTimedSolve *last = solves->pdata[solves->len - 1];

  return last->splits != NULL && last->moves == NULL ? last->splits->len + 1 : 1;
}

static void
write_details (GString *out, const RubixSessionLog *log, guint number)
{
  const RubixSession *session = log->session;
  const RubixPuzzleType *type = rubix_puzzle_type_choose (session->event, session->cases);
  g_autofree char *word = rubix_puzzle_type_dup_scramble_type (type);

  g_string_append_printf (out, "\"%u\":{\"name\":", number);
  write_name (out, session->name);
  g_string_append_printf (out, ",\"opt\":{\"scrType\":\"%s\"", word);
  if (count_phases (log->solves) > 1)
    g_string_append_printf (out, ",\"phases\":%u", count_phases (log->solves));
  g_string_append_printf (out, "},\"rank\":%u", number);
  write_summary (out, log->solves);
  if (!g_str_equal (type->event, session->event) || g_strcmp0 (type->cases, session->cases) != 0) {
    write_string (g_string_append (out, ",\"rubix\":{\"event\":"), session->event);
    if (session->cases != NULL)
      write_string (g_string_append (out, ",\"cases\":"), session->cases);
    g_string_append_c (out, '}');
  }
  g_string_append_c (out, '}');
}

void
rubix_cstimer_write (GString *text, const GPtrArray *logs)
{
  g_autoptr (GString) details = g_string_new ("{");
  guint number = 0;

  g_string_append_c (text, '{');
  for (guint i = 0; i < logs->len; i++) {
    const RubixSessionLog *log = logs->pdata[i];
    const RubixPuzzleType *type = rubix_puzzle_type_choose (log->session->event, NULL);

    if (log->solves->len == 0)
      continue;
    g_string_append_printf (text, "\"session%u\":[", ++number);
    for (guint j = 0; j < log->solves->len; j++)
      write_solve (g_string_append (text, j > 0 ? "," : ""), log->solves->pdata[j], type);
    g_string_append (text, "],");
    write_details (g_string_append (details, number > 1 ? "," : ""), log, number);
  }
  /* csTimer knows its own files by their beginning with the first session. */
  if (number == 0)
    g_string_append (text, "\"session1\":[],");
  g_string_append_c (details, '}');
  write_string (g_string_append (text, "\"properties\":{\"sessionData\":"), details->str);
  g_string_append_printf (text, ",\"sessionN\":%u}}\n", MAX (number, 1));
}
