#include "config.h"

#include "base/installation.h"

#include <glib/gi18n.h>
#include <locale.h>

char *
rubix_installation_get_folder (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  return program != NULL ? g_path_get_dirname (program) : NULL;
}

void
rubix_installation_set_up_translations (void)
{
  /* In the build folder, then in an installation that has been moved. */
  static const char *const nearby[] = { "po", "../share/locale" };
  g_autofree char *folder = rubix_installation_get_folder ();

  /* LC_ALL would load nine more categories that nothing here reads, and fails if any of them names
   * a missing locale, which is common over SSH. GTK sets them all for itself. */
  (void) setlocale (LC_CTYPE, "");
  (void) setlocale (LC_MESSAGES, "");
  (void) setlocale (LC_NUMERIC, "");
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  for (guint i = 0; folder != NULL && i < G_N_ELEMENTS (nearby); i++) {
    g_autofree char *path = g_build_filename (folder, nearby[i], NULL);

    if (g_file_test (path, G_FILE_TEST_IS_DIR)) {
      bindtextdomain (GETTEXT_PACKAGE, path);
      break;
    }
  }
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
