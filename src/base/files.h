#pragma once

/* Writing files without losing what was there, and naming them in messages. */

#include <glib.h>

/* @path as a message shows it: safe, and with ~ for the home folder. */
char *rubix_files_get_label (const char *path);

/* Prefixes the message in @error with @path, and makes it safe to show. Returns FALSE. */
gboolean rubix_files_blame (const char *path, GError **error);

/* Afterward the file has all of its old bytes or all of the new, whatever happens. A read-only
 * file is refused. */
gboolean rubix_files_write (const char *path, const char *bytes, gsize length, GError **error);
gboolean rubix_files_make_folder_for (const char *path, GError **error);

/* Refuses a place that the user chose, if it is read-only or would not outlast the program. */
gboolean rubix_files_check_destination (const char *path, GError **error);

/* Removes from @folder what a write left there when its program was killed, and any other file
 * for which @is_leftover returns TRUE, once it is too old to be still in use. */
typedef gboolean RubixLeftoverFunc (const char *path);
void rubix_files_remove_leftovers (const char *folder, RubixLeftoverFunc *is_leftover);

/* Writes an SVG or a PNG, but replaces only a file that is an earlier export from Rubix. */
gboolean rubix_files_write_picture (const char *path, const char *bytes, gsize length,
                                    GError **error);

/* The path that a command means by @typed, which may be in quotation marks, be a file: URI or start
 * with "~/". */
char *rubix_files_resolve (const char *typed);

/* The message that confirms a save. */
char *rubix_files_describe_saved (const char *path);
