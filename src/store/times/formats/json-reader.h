#pragma once

/* Reads JSON one value at a time. json-glib does not serve here: its tree forgets the line that a
 * refusal must name and takes a dozen times the file's size, it wraps large integers around, and it
 * fails on half an emoji, which browsers write. */

#include "store/times/formats/importer.h"

typedef struct {
  RubixImporter *importer;
  const char *at;
  const char *origin; /* for JSON inside a string: where that is in the file */
  gboolean is_first;  /* nothing has been read since the opening bracket */
  GString *word;      /* the latest name or text */
} RubixJsonReader;

typedef void RubixJsonFunc (RubixJsonReader *json, gpointer data);

/* Calls @func to read the one value that is the importer's text. */
void rubix_json_read_file (RubixImporter *importer, RubixJsonFunc *func, gpointer data);

/* Calls @func to read the next value, or the one that is written in it if it is a string. A null
 * and an empty string are skipped. */
void rubix_json_unwrap (RubixJsonReader *self, RubixJsonFunc *func, gpointer data);

/* The first character of the next value; zero after a fault. */
char rubix_json_peek (RubixJsonReader *self);

/* The place in the file of that value. */
const char *rubix_json_locate (RubixJsonReader *self);

/* Steps into an array or an object, as @bracket says. Refuses anything else. */
void rubix_json_enter (RubixJsonReader *self, char bracket);

/* These come before each value in it, and step out of it when there are no more. A name lasts until
 * the next one or the next text is read. */
gboolean rubix_json_next_element (RubixJsonReader *self);
const char *rubix_json_next_member (RubixJsonReader *self);

/* A string, or a number as it is written; NULL for null. It lasts as long as a name. */
const char *rubix_json_read_text (RubixJsonReader *self);

/* Replaces *@text with a copy of that. */
void rubix_json_copy_text (RubixJsonReader *self, char **text);

/* A number, which may be in a string, from @least to @most; NAN for null. @complaint is as for
 * rubix_importer_refuse_value(). */
double rubix_json_read_number (RubixJsonReader *self, double least, double most,
                               const char *complaint);

/* Null is false. */
gboolean rubix_json_read_boolean (RubixJsonReader *self);

void rubix_json_skip (RubixJsonReader *self);
