#pragma once

/* A phase's file is a run of sections, each a whole number of cache lines long. They are read in
 * the order in which they were written. */

#include <glib.h>

#define RUBIX_SECTION_ALIGNMENT 64

/* The part of a file that is yet to be written. */
typedef struct {
  guint8 *next;
  const guint8 *end;
} RubixSectionWriter;

/* Returns the section at @cursor, and moves that on to the next. */
static inline gconstpointer
rubix_section_read (const guint8 **cursor, gsize size)
{
  const guint8 *section = *cursor;

  *cursor += size + -size % RUBIX_SECTION_ALIGNMENT;
  return section;
}

/* Returns a new section, for the caller to fill. */
static inline gpointer
rubix_section_add (RubixSectionWriter *writer, gsize size)
{
  guint8 *section = writer->next;

  g_assert_cmpint ((gssize) size, <=, writer->end - section);
  writer->next += size + -size % RUBIX_SECTION_ALIGNMENT;
  return section;
}

static inline void
rubix_section_write (RubixSectionWriter *writer, gconstpointer bytes, gsize size)
{
  memcpy (rubix_section_add (writer, size), bytes, size);
}
