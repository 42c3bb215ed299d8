#pragma once

/* Runs numbered work items on several threads. */

#include <glib.h>

/* Returns FALSE if the work items that have not begun should be dropped. */
typedef gboolean RubixWorkItemFunc (guint item, gpointer data);

/* Starts work items 0 to @n_items - 1 in order, on up to @n_threads threads, and waits for them.
 * This thread is one of them, and 0 stands for one for each processor. Returns whether every item
 * returned TRUE. */
gboolean rubix_workers_run (guint n_threads, guint n_items, RubixWorkItemFunc *func, gpointer data);

/* How many threads @n_threads stands for. */
guint rubix_workers_count (guint n_threads);

/* Returns what @func does. That, and any threads that it starts, get the processor last. */
typedef gboolean RubixWorkFunc (gpointer data, GError **error);
gboolean rubix_workers_run_politely (RubixWorkFunc *func, gpointer data, GError **error);
