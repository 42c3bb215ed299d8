#include "store/times/formats/table.h"

#include "store/times/formats/values.h"

#define SEPARATORS ";,\t"
#define MAX_COLUMNS 1000

static void
free_field (gpointer field)
{
  g_string_free (field, TRUE);
}

/* No column's name has a separator in it, so the header is split at all of them. */
static GStrv
split_header (const char *line, gsize length)
{
  g_autofree char *lower = g_ascii_strdown (line, (gssize) length);
  GStrv names = g_strsplit_set (lower, SEPARATORS, MAX_COLUMNS);

  for (char **name = names; *name != NULL; name++)
    g_strstrip (g_strdelimit (*name, "\"", ' '));
  return names;
}

void
rubix_table_init (RubixTable *self, RubixImporter *importer, const char *line, gboolean has_header)
{
  const gsize length = strcspn (line, "\n");
  const char *first = line + strcspn (line, SEPARATORS "\n");
  const gboolean has_separator = first < line + length;

  *self = (RubixTable){
    .importer = importer,
    .header = has_header ? line : NULL,
    .columns = split_header (line, has_header ? length : 0),
    .separator = (char) (has_separator ? *first : ','),
    .is_spaced = has_header && has_separator && first[1] == ' ',
    .read_field = rubix_table_read_standard,
    .at = has_header ? line + length : line,
    .fields = g_ptr_array_new_with_free_func (free_field),
  };
}

void
rubix_table_clear (RubixTable *self)
{
  g_clear_pointer (&self->columns, g_strfreev);
  g_clear_pointer (&self->fields, g_ptr_array_unref);
}

int
rubix_table_find_column (const RubixTable *self, const char *name)
{
  for (int i = 0; self->columns[i] != NULL; i++)
    if (g_str_equal (self->columns[i], name))
      return i;
  return -1;
}

guint
rubix_table_count_columns (const RubixTable *self)
{
  guint count = g_strv_length (self->columns);

  while (count > 0 && *self->columns[count - 1] == '\0')
    count--;
  return count;
}

gboolean
rubix_table_has_columns (const RubixTable *self, const char *const *names)
{
  while (*names != NULL && rubix_table_find_column (self, *names) >= 0)
    names++;
  return *names == NULL;
}

const char *
rubix_table_skip_quoted (const RubixTable *self, const char *start)
{
  const char *p = *start == '"' ? strchr (start + 1, '"') : NULL;

  while (p != NULL && p[1] == '"')
    p = strchr (p + 2, '"');
  if (p == NULL)
    return NULL;
  p += 1 + strspn (p + 1, " ");
  return *p == self->separator || *p == '\n' || *p == '\0' ? p : NULL;
}

const char *
rubix_table_read_bare (RubixTable *self, GString *field)
{
  const gsize length = strcspn (self->at, (const char[]){ self->separator, '\n', '\0' });

  g_string_append_len (field, self->at, (gssize) length);
  return self->at + length;
}

const char *
rubix_table_read_standard (RubixTable *self, GString *field)
{
  const char *start = self->at + strspn (self->at, " ");
  const char *end;

  if (*start != '"')
    return rubix_table_read_bare (self, field);
  end = rubix_table_skip_quoted (self, start);
  if (end == NULL) {
    rubix_importer_refuse (self->importer, start, _ ("a quotation mark is not closed"));
    return NULL;
  }
  for (const char *p = start + 1; *p != '"' || p[1] == '"'; p += 1 + (*p == '"'))
    g_string_append_c (field, *p);
  return end;
}

static gboolean
read_row (RubixTable *self)
{
  self->row = self->at;
  for (self->n_fields = 0; self->n_fields < MAX_COLUMNS; self->at++) {
    const char *end;

    if (self->n_fields == self->fields->len)
      g_ptr_array_add (self->fields, g_string_new (NULL));
    end = self->read_field (self, g_string_truncate (self->fields->pdata[self->n_fields], 0));
    if (end == NULL)
      return FALSE;
    self->n_fields++;
    self->at = end;
    if (*end != self->separator)
      return TRUE;
    self->at += self->is_spaced && end[1] == ' ';
  }
  return rubix_importer_refuse (self->importer, self->row, _ ("this row has too many fields"));
}

/* The end of @line if it is blank, or NULL. A spreadsheet writes an empty row as its separators. */
static const char *
skip_blank_line (const char *line)
{
  gboolean is_quoted = FALSE;

  for (; *line != '\0' && strchr (SEPARATORS "\" ", *line) != NULL; line++)
    is_quoted ^= *line == '"';
  return !is_quoted && (*line == '\n' || *line == '\0') ? line : NULL;
}

gboolean
rubix_table_next_row (RubixTable *self)
{
  for (const char *end; (end = skip_blank_line (self->at)) != NULL; self->at = end + 1)
    if (*end == '\0')
      return FALSE;
  return self->importer->error == NULL && read_row (self);
}

gboolean
rubix_table_check_width (RubixTable *self, guint least, guint most)
{
  if (self->n_fields < least)
    return rubix_importer_refuse (self->importer, self->row,
                                  _ ("this row is cut short, with %u of its %u fields"),
                                  self->n_fields, least);
  for (guint i = most; i < self->n_fields; i++)
    if (*rubix_table_get (self, (int) i) != '\0')
      return rubix_importer_refuse (self->importer, self->row, _ ("this row has too many fields"));
  return TRUE;
}

const char *
rubix_table_get (const RubixTable *self, int column)
{
  return column >= 0 && (guint) column < self->n_fields
             ? ((const GString *) self->fields->pdata[column])->str
             : "";
}

guint32
rubix_table_get_time (RubixTable *self, int column)
{
  const char *text = rubix_table_get (self, column);
  guint32 time;

  if (rubix_duration_parse (text, &time))
    return time;
  rubix_importer_refuse_value (self->importer, self->row, RUBIX_NOT_A_TIME, text);
  return 0;
}

gint64
rubix_table_get_date (RubixTable *self, int column, GTimeZone *zone)
{
  const char *text = rubix_table_get (self, column);
  gint64 date = RUBIX_NO_DATE;

  if (*text != '\0' && !rubix_date_parse (text, zone, &date, &self->importer->has_local_dates))
    rubix_importer_refuse_value (self->importer, self->row,
                                 zone != NULL
                                     ? N_ ("“%s” is not a date such as 2026-01-31 13:00:00")
                                     : N_ ("“%s” is not a date such as 2026-01-31 13:00:00 +0000"),
                                 text);
  return date;
}
