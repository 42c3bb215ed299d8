/* A build with AddressSanitizer replaces two functions, so that the leaks it reports are ours. */

#include <dlfcn.h>
#include <libintl.h>
#include <string.h>

void __lsan_ignore_object (const void *object);

/* Mesa is unloaded before leaks are counted, and its own could then not be told from ours. This
 * keeps every module loaded. */
int
dlclose (void *handle)
{
  return 0;
}

/* A relocatable gdk-pixbuf never frees the path that it passes here. The leak's stack names only
 * GLib, so a suppression would hide ours too. */
char *
bindtextdomain (const char *domainname, const char *dirname)
{
  char *(*original) (const char *, const char *);

  *(void **) &original = dlsym (RTLD_NEXT, "bindtextdomain");
  if (strcmp (domainname, "gdk-pixbuf") == 0)
    __lsan_ignore_object (dirname);
  return original (domainname, dirname);
}
