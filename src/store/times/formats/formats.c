#include "store/times/formats/formats.h"

#include "base/files.h"
#include "base/text.h"
#include "store/times/formats/cstimer-csv.h"
#include "store/times/formats/cstimer-json.h"
#include "store/times/formats/cstimer-write.h"
#include "store/times/formats/csv.h"
#include "store/times/formats/cubedesk.h"
#include "store/times/formats/cubetime.h"
#include "store/times/formats/twisty.h"

/* A spreadsheet may have a title or a "sep=" line above the table. */
#define MAX_LINES_ABOVE 10

#define MAX_NOTED_TYPES 5

static void
refuse_format (RubixImporter *importer, const char *at)
{
  rubix_importer_refuse (importer, at,
                         _ ("this is not an export of csTimer, Twisty Timer, CubeDesk, CubeTime or "
                            "Rubix"));
}

/* The first member that either format has tells which it is. */
static void
read_json (RubixJsonReader *json, gpointer unused)
{
  const char *start = rubix_json_locate (json);

  rubix_json_enter (json, '{');
  for (const char *name; (name = rubix_json_next_member (json)) != NULL; rubix_json_skip (json))
    if (rubix_cstimer_json_has_member (name) || rubix_cubedesk_has_member (name)) {
      json->at = start;
      if (rubix_cubedesk_has_member (name))
        rubix_cubedesk_read (json, NULL);
      else
        rubix_cstimer_json_read (json, NULL);
      return;
    }
  refuse_format (json->importer, start);
}

static gboolean
read_under_header (RubixImporter *importer, const char *line)
{
  g_auto (RubixTable) table = { NULL };

  rubix_table_init (&table, importer, line, TRUE);
  return rubix_csv_read (&table) || rubix_cstimer_csv_read (&table) ||
         rubix_twisty_read_backup (&table) || rubix_cubetime_read (&table);
}

static gboolean
read_without_header (RubixImporter *importer, const char *line)
{
  g_auto (RubixTable) table = { NULL };

  rubix_table_init (&table, importer, line, FALSE);
  return rubix_twisty_read_session (&table);
}

/* Without a header, nothing shows that a line above the first good row is not a damaged one. */
static void
read_table (RubixImporter *importer, const char *start)
{
  const char *line = start;

  if (read_without_header (importer, start))
    return;
  for (guint i = 0; i <= MAX_LINES_ABOVE && *line != '\0'; i++) {
    if (read_under_header (importer, line))
      return;
    line += strcspn (line, "\n");
    line += strspn (line, "\n");
  }
  refuse_format (importer, start);
}

static char *
describe_unknown (const RubixImporter *importer)
{
  g_autoptr (GPtrArray) words = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *list = NULL;

  if (importer->unknown->len == 0)
    return NULL;
  for (guint i = 0; i < MIN (importer->unknown->len, MAX_NOTED_TYPES); i++)
    g_ptr_array_add (words, rubix_text_excerpt (importer->unknown->pdata[i], -1));
  if (importer->unknown->len > MAX_NOTED_TYPES)
    g_ptr_array_add (words, g_strdup ("…"));
  g_ptr_array_add (words, NULL);
  list = g_strjoinv (", ", (GStrv) words->pdata);
  return g_strdup_printf (
      _ ("Rubix has no puzzle for some kinds of scramble (%s). Their sessions have the event %s"),
      list, importer->event);
}

static GPtrArray *
parse (const char *text, const char *name, const char *event, char **note, GError **error)
{
  g_auto (RubixImporter) importer = { NULL };
  const char *start = text + strspn (text, " \t\n");

  rubix_importer_init (&importer, text, name, event != NULL ? event : RUBIX_DEFAULT_EVENT);
  if (*start == '\0')
    rubix_importer_refuse (&importer, text, _ ("the file is empty"));
  else if (*start == '{')
    rubix_json_read_file (&importer, read_json, NULL);
  else
    read_table (&importer, start);
  if (importer.error != NULL) {
    g_propagate_error (error, g_steal_pointer (&importer.error));
    return NULL;
  }
  for (guint i = 0; i < importer.logs->len; i++)
    ((RubixSessionLog *) importer.logs->pdata[i])->has_local_dates = importer.has_local_dates;
  if (note != NULL)
    *note = describe_unknown (&importer);
  return g_steal_pointer (&importer.logs);
}

GPtrArray *
rubix_times_parse (const char *text, const char *name, GError **error)
{
  return parse (text, name, NULL, NULL, error);
}

/* The file's name without its folder and its ending. */
static char *
name_after_file (const char *path)
{
  g_autofree char *base = g_path_get_basename (path);
  const char *dot = strrchr (base, '.');

  return g_utf8_make_valid (base, dot != NULL && dot > base ? dot - base : -1);
}

GPtrArray *
rubix_times_load_full (const char *path, const char *name, const char *event, char **note,
                       GError **error)
{
  g_autofree char *text = rubix_text_load (path, error);
  g_autofree char *stem = name_after_file (path);
  GPtrArray *logs;

  if (text == NULL)
    return NULL;
  logs = parse (text, name != NULL ? name : stem, event, note, error);
  if (logs == NULL)
    rubix_files_blame (path, error);
  return logs;
}

GPtrArray *
rubix_times_load (const char *path, GError **error)
{
  return rubix_times_load_full (path, NULL, NULL, NULL, error);
}

GString *
rubix_times_to_text (const GPtrArray *logs, RubixTimesFormat format)
{
  GString *text = g_string_new (NULL);

  if (format == RUBIX_TIMES_CSV)
    rubix_csv_write (text, logs);
  else
    rubix_cstimer_write (text, logs);
  return text;
}
