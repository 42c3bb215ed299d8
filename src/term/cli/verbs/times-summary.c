#include "term/cli/verbs/times-summary.h"

#include <glib/gi18n.h>

#include "store/times/session-event.h"
#include "term/tty/charset.h"

#define WIDTH 80
#define GAP 2
#define MIN_NAME_WIDTH 16
#define MAX_EVENT_WIDTH 16

/* The columns of the list. Those at the end are left out where the names need their room. */
typedef enum {
  NUMBER,
  NAME,
  EVENT,
  SOLVES,
  MEAN,
  SINGLE,
  AO5,
  AO12,
  AO100,
  N_COLUMNS
} Column;

gboolean
rubix_session_summary_read (RubixSessionSummary *self, RubixDatabase *database, GError **error)
{
  g_autoptr (GArray) solves = rubix_database_list_solves (database, self->session->id, error);
  g_autoptr (RubixStatistics) statistics = rubix_statistics_new ();

  if (solves == NULL)
    return FALSE;
  for (guint i = 0; i < solves->len; i++)
    rubix_statistics_append (
        statistics, rubix_timing_get_result (g_array_index (solves, RubixListedSolve, i).timing));
  self->n_solves = solves->len;
  self->mean = rubix_statistics_get_mean (statistics);
  for (RubixAverage i = RUBIX_AVERAGE_SINGLE; i < RUBIX_N_AVERAGES; i++) {
    self->current[i] = rubix_statistics_get_current (statistics, i);
    self->best[i] = rubix_statistics_get_best (statistics, i, NULL);
  }
  return TRUE;
}

static void
set_result (JsonObject *object, const char *name, RubixResult result)
{
  g_autofree char *text = rubix_result_to_text (result);

  if (result == RUBIX_RESULT_NONE)
    json_object_set_null_member (object, name);
  else
    json_object_set_string_member (object, name, text);
}

gboolean
rubix_session_summary_print_json (const RubixSessionSummary *self, GError **error)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "name", self->session->name);
  json_object_set_string_member (object, "event", self->session->event);
  json_object_set_int_member (object, "count", self->n_solves);
  set_result (object, "best", self->best[RUBIX_AVERAGE_SINGLE]);
  set_result (object, "mean", self->mean);
  for (RubixAverage i = RUBIX_AVERAGE_MO3; i < RUBIX_N_AVERAGES; i++) {
    JsonObject *average = json_object_new ();

    set_result (average, "current", self->current[i]);
    set_result (average, "best", self->best[i]);
    json_object_set_object_member (object, rubix_average_get_name (i), average);
  }
  json_object_set_int_member (object, "number", self->number);
  if (self->session->cases != NULL)
    json_object_set_string_member (object, "cases", self->session->cases);
  return rubix_output_print_json (object, NULL, error);
}

/* Takes over @text, and adds it to @cells as the terminal can show it. */
static void
add_cell (GPtrArray *cells, char *text)
{
  g_ptr_array_add (cells, rubix_charset_adapt (text));
  g_free (text);
}

static void
append_cell (GString *line, const char *text, int width, gboolean is_left)
{
  g_autofree char *ellipsis = rubix_charset_adapt ("…");
  const gboolean is_cut = rubix_charset_measure (text) > width;
  int room = width - (is_cut ? rubix_charset_measure (ellipsis) : 0);
  const char *end = text;

  for (; *end != '\0' && rubix_charset_get_width (g_utf8_get_char (end)) <= room;
       end = g_utf8_next_char (end))
    room -= rubix_charset_get_width (g_utf8_get_char (end));
  g_string_append_printf (line, "%*s%.*s%s%*s", is_left ? 0 : room, "", (int) (end - text), text,
                          is_cut ? ellipsis : "", (is_left ? room : 0) + GAP, "");
}

static void
measure_columns (const GPtrArray *cells, guint n_columns, int *widths)
{
  for (guint i = 0; i < cells->len; i++)
    widths[i % n_columns] = MAX (widths[i % n_columns], rubix_charset_measure (cells->pdata[i]));
}

/* Leaves out a column of no width. @left has a bit for each column of words. */
static gboolean
print_rows (const GPtrArray *cells, guint n_columns, const int *widths, guint left, GError **error)
{
  for (guint row = 0; row < cells->len; row += n_columns) {
    g_autoptr (GString) line = g_string_new (NULL);

    for (guint i = 0; i < n_columns; i++)
      if (widths[i] > 0)
        append_cell (line, cells->pdata[row + i], widths[i], (left >> i & 1) != 0);
    if (!rubix_output_print (g_strchomp (line->str), error))
      return FALSE;
  }
  return TRUE;
}

gboolean
rubix_session_summary_print (const RubixSessionSummary *self, GError **error)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *event = rubix_session_event_dup_title (self->session->event);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u solve", "%u solves", self->n_solves), self->n_solves);
  g_autofree char *title =
      g_strdup_printf ("#%u %s: %s, %s", self->number, self->session->name, event, count);
  g_autofree char *safe = rubix_charset_adapt (title);
  int widths[3] = { 0 };

  add_cell (cells, g_strdup (""));
  add_cell (cells, g_strdup (_ ("Current")));
  add_cell (cells, g_strdup (_ ("Best")));
  for (RubixAverage i = RUBIX_AVERAGE_SINGLE; i < RUBIX_N_AVERAGES; i++) {
    add_cell (cells, g_strdup (rubix_average_get_name (i)));
    add_cell (cells, rubix_result_to_text (self->current[i]));
    add_cell (cells, rubix_result_to_text (self->best[i]));
  }
  add_cell (cells, g_strdup (_ ("Mean")));
  add_cell (cells, rubix_result_to_text (self->mean));
  add_cell (cells, g_strdup (""));
  measure_columns (cells, G_N_ELEMENTS (widths), widths);
  return rubix_output_print (safe, error) &&
         print_rows (cells, G_N_ELEMENTS (widths), widths, 1, error);
}

static void
fit_columns (int *widths)
{
  int room = WIDTH;

  widths[EVENT] = MIN (widths[EVENT], MAX_EVENT_WIDTH);
  for (Column i = NUMBER; i < N_COLUMNS; i++)
    room -= i != NAME ? widths[i] + GAP : 0;
  for (Column i = AO100; i > SINGLE && room < MIN (widths[NAME], MIN_NAME_WIDTH); i--) {
    room += widths[i] + GAP;
    widths[i] = 0;
  }
  widths[NAME] = MIN (widths[NAME], MAX (room, MIN_NAME_WIDTH / 2));
}

gboolean
rubix_session_summaries_print (const GArray *summaries, GError **error)
{
  static const RubixAverage averages[] = { RUBIX_AVERAGE_SINGLE, RUBIX_AVERAGE_AO5,
                                           RUBIX_AVERAGE_AO12, RUBIX_AVERAGE_AO100 };
  const char *const headings[] = { "#",          _ ("Session"), _ ("Event"),
                                   _ ("Solves"), _ ("Mean"),    _ ("Best") };
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  int widths[N_COLUMNS] = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (headings); i++)
    add_cell (cells, g_strdup (headings[i]));
  for (guint i = 1; i < G_N_ELEMENTS (averages); i++)
    /* Translators: a narrow column's heading, for the personal best of an average such as ao5. */
    add_cell (cells, g_strdup_printf (_ ("PB %s"), rubix_average_get_name (averages[i])));
  for (guint i = 0; i < summaries->len; i++) {
    const RubixSessionSummary *summary = &g_array_index (summaries, RubixSessionSummary, i);

    add_cell (cells, g_strdup_printf ("%u", summary->number));
    add_cell (cells, g_strdup (summary->session->name));
    add_cell (cells, g_strdup (summary->session->event));
    add_cell (cells, g_strdup_printf ("%u", summary->n_solves));
    add_cell (cells, rubix_result_to_text (summary->mean));
    for (guint j = 0; j < G_N_ELEMENTS (averages); j++)
      add_cell (cells, rubix_result_to_text (summary->best[averages[j]]));
  }
  measure_columns (cells, N_COLUMNS, widths);
  fit_columns (widths);
  return print_rows (cells, N_COLUMNS, widths, 1 << NAME | 1 << EVENT, error);
}
