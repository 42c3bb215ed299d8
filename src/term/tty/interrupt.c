#include "term/tty/interrupt.h"

#include <signal.h>

static sigset_t
get_signals (void)
{
  sigset_t signals;

  sigemptyset (&signals);
  sigaddset (&signals, SIGINT);
  return signals;
}

static void
end_process (void)
{
  const sigset_t signals = get_signals ();

  pthread_sigmask (SIG_UNBLOCK, &signals, NULL);
  (void) raise (SIGINT);
}

/* A second Ctrl+C does not wait. */
static gpointer
watch (gpointer cancellable)
{
  const sigset_t signals = get_signals ();
  int number;

  sigwait (&signals, &number);
  g_cancellable_cancel (cancellable);
  sigwait (&signals, &number);
  end_process ();
  return NULL;
}

GCancellable *
rubix_interrupt_catch (void)
{
  const sigset_t signals = get_signals ();
  struct sigaction action;
  GCancellable *cancellable;

  if (sigaction (SIGINT, NULL, &action) != 0 || action.sa_handler == SIG_IGN)
    return NULL;
  cancellable = g_cancellable_new ();
  pthread_sigmask (SIG_BLOCK, &signals, NULL);
  g_thread_unref (g_thread_new ("interrupt", watch, cancellable));
  return cancellable;
}

void
rubix_interrupt_deliver (GCancellable *cancellable)
{
  if (g_cancellable_is_cancelled (cancellable))
    end_process ();
}
