/* What libFuzzer calls. RUBIX_FUZZ names the target. */

#include "targets.h"

int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

/* Everything that a target writes goes in a folder of its own. */
static const FuzzTarget *
set_up (void)
{
  g_autofree char *home = g_dir_make_tmp ("rubix-fuzz-XXXXXX", NULL);
  const FuzzTarget *target = fuzz_targets;

  g_setenv ("XDG_CACHE_HOME", home, TRUE);
  g_setenv ("XDG_CONFIG_HOME", home, TRUE);
  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  while (target->name != NULL && g_strcmp0 (target->name, g_getenv ("RUBIX_FUZZ")) != 0)
    target++;
  if (target->name == NULL)
    g_error ("RUBIX_FUZZ names no target");
  return target;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  static const FuzzTarget *target;
  g_autofree char *bytes = memcpy (g_malloc0 (size + 1), data, size);

  if (target == NULL)
    target = set_up ();
  target->run (bytes, size);
  return 0;
}
