/* Mesa is unloaded before leaks are counted, and its own could then not be told from ours. In a
 * build with AddressSanitizer, this keeps every module loaded. */

#include <dlfcn.h>

int
dlclose (void *handle)
{
  return 0;
}
