#pragma once

/* A phase's file is a run of sections, each a whole number of cache lines long. They are read in
 * the order in which they were written. */

#include <glib.h>

#define RUBIX_SECTION_ALIGNMENT 64

static inline void
rubix_section_write (GByteArray *file, gconstpointer bytes, gsize size)
{
  static const guint8 padding[RUBIX_SECTION_ALIGNMENT];

  g_byte_array_append (file, bytes, (guint) size);
  g_byte_array_append (file, padding, (guint) (-size % RUBIX_SECTION_ALIGNMENT));
}

/* Returns the section at @cursor, and moves that on to the next. */
static inline gconstpointer
rubix_section_read (const guint8 **cursor, gsize size)
{
  const guint8 *section = *cursor;

  *cursor += size + -size % RUBIX_SECTION_ALIGNMENT;
  return section;
}
