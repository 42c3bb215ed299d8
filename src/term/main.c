#include <signal.h>

#include "base/installation.h"
#include "term/cli/cli.h"

int
main (int argc, char **argv)
{
  /* A closed pipe is then an error like any other, with a message. */
  (void) signal (SIGPIPE, SIG_IGN);
  g_set_prgname ("rubix-term");
  rubix_installation_set_up_translations ();
  return rubix_cli_run ((const char *const *) argv);
}
