#pragma once

/* Memory for large tables. */

#include <glib.h>

/* Refuses to give a search more than its tables can use. */
gboolean rubix_memory_check_limit (guint64 mib, GError **error);

/* Zeros, aligned to a cache line. @block receives what g_free() takes. Refuses more than the
 * machine has free. */
gpointer rubix_memory_allocate (gsize size, gpointer *block, GError **error);

/* Tables are read at random, so with ordinary pages most reads also miss the processor's cache of
 * addresses. @bytes must be aligned to a page. */
void rubix_memory_prefer_huge_pages (gpointer bytes, gsize size);
