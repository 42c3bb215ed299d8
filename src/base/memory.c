#include "base/memory.h"

#include <glib/gi18n.h>

#include "base/error.h"

#ifdef G_OS_UNIX
#include <sys/mman.h>
#endif

#define HUGE_PAGE_SIZE ((gsize) 2 << 20)
#define CACHE_LINE_SIZE 64

/* A filter's word is numbered by 32 bits of a hash. */
#define MAX_MIB 32768

gboolean
rubix_memory_check_limit (guint64 mib, GError **error)
{
  return mib <= MAX_MIB ||
         rubix_refuse (error, RUBIX_ERROR_LIMIT, _ ("The limit for a table is %d MiB"), MAX_MIB);
}

void
rubix_memory_prefer_huge_pages (gpointer bytes, gsize size)
{
#ifdef MADV_HUGEPAGE
  (void) madvise (bytes, size, MADV_HUGEPAGE);
#endif
}

/* The number that follows @label in one of Linux's status files. */
static guint64
read_status (const char *path, const char *label, guint64 unit)
{
  g_autofree char *text = NULL;
  const char *found = g_file_get_contents (path, &text, NULL, NULL) ? strstr (text, label) : NULL;
  const guint64 number = found != NULL ? g_ascii_strtoull (found + strlen (label), NULL, 10) : 0;

  return number > 0 ? number * unit : G_MAXUINT64;
}

/* How many bytes a new table could take without swapping, or G_MAXUINT64 if there is no telling. */
static guint64
measure_room (void)
{
  const guint64 in_machine = read_status ("/proc/meminfo", "MemAvailable:", 1024);
  const guint64 in_container = read_status ("/sys/fs/cgroup/memory.max", "", 1);

  return MIN (in_machine, in_container);
}

/* Linux promises memory that it does not have and kills the process later, hence the measuring. */
gpointer
rubix_memory_allocate (gsize size, gpointer *block, GError **error)
{
  const gboolean large = size >= HUGE_PAGE_SIZE;
  const gsize alignment = large ? HUGE_PAGE_SIZE : CACHE_LINE_SIZE;
  const gboolean fits = !large || (size <= measure_room () && size <= G_MAXSIZE - alignment);
  guint8 *bytes = fits ? g_try_malloc0 (size + alignment) : NULL;

  if (bytes == NULL) {
    g_autofree char *amount = g_format_size_full (size, G_FORMAT_SIZE_IEC_UNITS);

    rubix_refuse (error, RUBIX_ERROR_LIMIT, _ ("There is not enough memory for a table of %s"),
                  amount);
    return NULL;
  }
  *block = bytes;
  bytes += -(guintptr) bytes % alignment;
  if (large)
    rubix_memory_prefer_huge_pages (bytes, size);
  return bytes;
}
