#pragma once

/* Reads and writes the files of the table cache. A failure only means that a table is built again.
 */

#include <gio/gio.h>

/* Fills @bytes, which start as zeros. Fails soon after it is canceled. It
 * may ask the cache for other tables. */
typedef gboolean RubixTableFunc (guint8 *bytes, gconstpointer data, GCancellable *cancellable,
                                 GError **error);

typedef struct {
  const char *name; /* of the file; cache-file.c has a pattern of them all */
  guint version;    /* to be raised whenever the contents change */
  gsize size;
  RubixTableFunc *build;
} RubixTableRecipe;

/* Whether there is a file of the right size and version. Does not read the table. */
gboolean rubix_cache_file_exists (const RubixTableRecipe *recipe);

/* A mapping that starts with the table, or NULL if it is missing or damaged, or if canceled. A
 * damaged file is removed. */
GMappedFile *rubix_cache_file_load (const RubixTableRecipe *recipe, GCancellable *cancellable);

gboolean rubix_cache_file_save (const RubixTableRecipe *recipe, const guint8 *bytes,
                                GCancellable *cancellable, GError **error);

/* Where the files are. It need not exist. */
char *rubix_cache_get_folder (void);

/* Makes the folder if need be, and fails if no table could be saved in it. */
gboolean rubix_cache_check_writable (GError **error);

/* Whether @path is a table of any version, or a part of one, rather than a file of the user's. */
gboolean rubix_cache_file_is_own (const char *path);
