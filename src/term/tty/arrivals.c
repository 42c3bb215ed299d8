/* Each read crosses a socket as one packet. That wakes the main loop, holds back a flood, and tells
 * either side when the other has ended. */

#include "term/tty/arrivals.h"

#include <errno.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

typedef struct {
  gint64 time;
  char bytes[4096];
} Packet;

#define HEADER_SIZE offsetof (Packet, bytes)

struct RubixArrivals {
  int terminal_fd, sending_fd, receiving_fd;
  GThread *thread;
};

static gboolean
should_try_again (gssize result)
{
  return result < 0 && (errno == EAGAIN || errno == EINTR);
}

/* Returns FALSE if the terminal is gone, or nobody listens any more. */
static gboolean
forward_one_read (const RubixArrivals *self)
{
  struct pollfd fds[] = { { self->terminal_fd, POLLIN }, { self->sending_fd, POLLIN } };
  Packet packet;
  gssize length;

  if (poll (fds, G_N_ELEMENTS (fds), -1) < 0)
    return errno == EINTR;
  if (fds[1].revents != 0)
    return FALSE;
  packet.time = g_get_monotonic_time ();
  length = read (self->terminal_fd, packet.bytes, sizeof packet.bytes);
  if (length <= 0)
    return should_try_again (length);
  return send (self->sending_fd, &packet, HEADER_SIZE + (gsize) length, MSG_NOSIGNAL) > 0;
}

static gpointer
forward (gpointer data)
{
  const RubixArrivals *self = data;

  while (forward_one_read (self))
    continue;
  shutdown (self->sending_fd, SHUT_WR);
  return NULL;
}

RubixArrivals *
rubix_arrivals_new (int terminal_fd)
{
  RubixArrivals *self = g_new0 (RubixArrivals, 1);
  int ends[2];

  if (socketpair (AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
    g_error ("Cannot read the terminal: %s", g_strerror (errno));
  *self = (RubixArrivals){ terminal_fd, ends[0], ends[1] };
  self->thread = g_thread_new ("arrivals", forward, self);
  return self;
}

void
rubix_arrivals_free (RubixArrivals *self)
{
  close (self->receiving_fd);
  g_thread_join (self->thread);
  close (self->sending_fd);
  g_free (self);
}

int
rubix_arrivals_get_fd (const RubixArrivals *self)
{
  return self->receiving_fd;
}

gboolean
rubix_arrivals_pass_on (RubixArrivals *self, RubixDecoder *decoder)
{
  Packet packet;
  const gssize size = recv (self->receiving_fd, &packet, sizeof packet, MSG_DONTWAIT);

  if (size <= 0)
    return should_try_again (size);
  rubix_decoder_feed (decoder, packet.bytes, (gsize) size - HEADER_SIZE, packet.time);
  return TRUE;
}
