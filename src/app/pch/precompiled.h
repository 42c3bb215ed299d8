/* Parsed once for the window's library, in builds with -Db_pch=true. No source file includes it. */

#include <adwaita.h>
