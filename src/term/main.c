#include "play/files.h"
#include "term/cli.h"

int
main (int argc, char **argv)
{
  g_set_prgname ("rubix-term");
  rubix_files_set_up_translations ();
  return rubix_cli_run ((const char *const *) argv);
}
