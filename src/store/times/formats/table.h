#pragma once

/* Reads rows of separated fields. Each timer departs from RFC 4180 in its own way, so its reader
 * may say where a field ends. */

#include "store/times/formats/importer.h"

typedef struct RubixTable RubixTable;

/* Puts the field that starts at the table's place into @field, and returns the separator, the line
 * end or the end of the text that follows it. Returns NULL once it has refused the field. */
typedef const char *RubixFieldFunc (RubixTable *table, GString *field);

struct RubixTable {
  RubixImporter *importer;
  const char *header; /* its line, or NULL */
  GStrv columns;      /* their names, in lower case */
  char separator;
  gboolean is_spaced; /* a space follows each separator, as it does in the header */
  RubixFieldFunc *read_field;

  const char *row, *at;
  GPtrArray *fields; /* GStrings, which are used again for each row */
  guint n_fields;    /* in this row, so far */
};

/* Starts at @line, and with @has_header takes the names of columns from it. */
void rubix_table_init (RubixTable *self, RubixImporter *importer, const char *line,
                       gboolean has_header);
void rubix_table_clear (RubixTable *self);

/* The index of the column called @name, or -1. */
int rubix_table_find_column (const RubixTable *self, const char *name);

/* Up to the last one that has a name. */
guint rubix_table_count_columns (const RubixTable *self);

/* Whether it has all the columns in @names, which end with NULL. */
gboolean rubix_table_has_columns (const RubixTable *self, const char *const *names);

/* Reads the next row that is not blank. FALSE at the end, and after a fault. */
gboolean rubix_table_next_row (RubixTable *self);

/* Refuses a row that has fewer fields than @least, or has text past the first @most. */
gboolean rubix_table_check_width (RubixTable *self, guint least, guint most);

/* These take a column's index. One that is missing is empty. */
const char *rubix_table_get (const RubixTable *self, int column);
guint32 rubix_table_get_time (RubixTable *self, int column);

/* As rubix_date_parse(). An empty field is RUBIX_NO_DATE. */
gint64 rubix_table_get_date (RubixTable *self, int column, GTimeZone *zone);

/* The RubixFieldFuncs of the standard, and of a field whose quotation marks mean nothing. */
const char *rubix_table_read_standard (RubixTable *self, GString *field);
const char *rubix_table_read_bare (RubixTable *self, GString *field);

/* Where the field at @start ends, if it is quoted as the standard has it; or NULL. */
const char *rubix_table_skip_quoted (const RubixTable *self, const char *start);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixTable, rubix_table_clear)
