/* The program `rubix`. It handles --tui, --version and bad arguments before GTK and D-Bus start. */

#include "config.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "app/application.h"
#include "base/installation.h"

static int
complain (const char *message, int status)
{
  g_printerr ("rubix: %s\n", message);
  return status;
}

/* Looks beside this program first, so that a build folder or any prefix works. */
static int
run_terminal_view (char **argv)
{
  g_autofree char *folder = rubix_installation_get_folder ();
  g_autofree char *beside = g_build_filename (folder != NULL ? folder : "", "rubix-term", NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) arguments = NULL;
  g_autofree char *message = NULL;

  g_strv_builder_add (builder, "rubix-term");
  for (char **word = argv + 1; *word != NULL; word++)
    if (!g_str_equal (*word, "--tui"))
      g_strv_builder_add (builder, *word);
  arguments = g_strv_builder_end (builder);
  if (folder != NULL)
    execv (beside, arguments);
  execvp (arguments[0], arguments);
  message = g_strdup_printf (_ ("Cannot start rubix-term: %s"), g_strerror (errno));
  return complain (message, 1);
}

int
main (int argc, char **argv)
{
  g_autoptr (RubixApplication) application = NULL;
  g_auto (RubixLaunch) launch = { 0 };
  g_autoptr (GError) error = NULL;
  gboolean from_desktop = FALSE;
  int status;

  g_set_prgname ("rubix");
  g_set_application_name ("Rubix");
  rubix_installation_set_up_translations ();
  if (g_strv_contains ((const char *const *) argv, "--tui"))
    return run_terminal_view (argv);

  if (!rubix_application_parse ((const char *const *) argv, NULL, &launch, &from_desktop, &error) ||
      (!from_desktop && !rubix_launch_check (&launch, &error)))
    return complain (error->message, rubix_launch_get_exit_status (error));
  if (launch.version) {
    g_print ("rubix %s\n", VERSION);
    return 0;
  }
  if (!gtk_init_check ())
    return complain (
        _ ("There is no display to open a window on. For the terminal view, run: rubix --tui"), 1);

  application = rubix_application_new ();
  status = g_application_run (G_APPLICATION (application), argc, argv);
  return rubix_application_lost_work (application) ? 1 : status;
}
