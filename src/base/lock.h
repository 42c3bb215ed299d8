#pragma once

/* A lock between processes, which the system releases if its holder dies. */

#include <glib.h>

typedef struct RubixLock RubixLock;

/* Waits only briefly. Returns NULL if another process keeps holding the lock at @path. Where
 * there can be no lock file or no locking, it succeeds without one. */
RubixLock *rubix_lock_take (const char *path);
void rubix_lock_release (RubixLock *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixLock, rubix_lock_release)
