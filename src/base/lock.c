#include "base/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define LOCK_ATTEMPTS 50
#define LOCK_PAUSE_MICROSECONDS 10000

struct RubixLock {
  int fd;
};

/* GLib has no file locks. Any other error means that locking is not possible here. */
static gboolean
is_held_elsewhere (int fd)
{
  return fd >= 0 && flock (fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

RubixLock *
rubix_lock_take (const char *path)
{
  g_autoptr (RubixLock) self = g_new (RubixLock, 1);

  self->fd = g_open (path, O_RDWR | O_CREAT, 0600);
  for (guint attempt = 0; attempt < LOCK_ATTEMPTS; attempt++) {
    if (!is_held_elsewhere (self->fd))
      return g_steal_pointer (&self);
    g_usleep (LOCK_PAUSE_MICROSECONDS);
  }
  return NULL;
}

void
rubix_lock_release (RubixLock *self)
{
  if (self->fd >= 0)
    g_close (self->fd, NULL);
  g_free (self);
}
