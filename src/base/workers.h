#pragma once

/* Runs numbered tasks on several threads. */

#include <glib.h>

/* Returns FALSE if the tasks that have not begun should be dropped. */
typedef gboolean RubixTaskFunc (guint task, gpointer data);

/* Starts tasks 0 to @n_tasks - 1 in order, on up to @n_threads threads, and waits for them. This
 * thread is one of them, and 0 stands for one for each processor. Returns whether every task
 * returned TRUE. */
gboolean rubix_workers_run (guint n_threads, guint n_tasks, RubixTaskFunc *func, gpointer data);

/* How many threads @n_threads stands for. */
guint rubix_workers_count (guint n_threads);
