/* Parsed once for each library, in builds with -Db_pch=true. No source file includes it. */

#include <gio/gio.h>
