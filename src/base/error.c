#include "base/error.h"

/* G_DEFINE_QUARK would cache it in a variable that threads race to set. */
GQuark
rubix_error_quark (void)
{
  return g_quark_from_static_string ("rubix_error");
}

const char *
rubix_error_get_code (const GError *error)
{
  static const char *const codes[] = {
    [RUBIX_ERROR_LENGTH] = "length",
    [RUBIX_ERROR_COUNT] = "count",
    [RUBIX_ERROR_PIECE] = "piece",
    [RUBIX_ERROR_TWIST] = "twist",
    [RUBIX_ERROR_FLIP] = "flip",
    [RUBIX_ERROR_PARITY] = "parity",
    [RUBIX_ERROR_UNREACHABLE] = "unreachable",
    [RUBIX_ERROR_PUZZLE] = "puzzle",
    [RUBIX_ERROR_NOTATION] = "notation",
    [RUBIX_ERROR_BLOCKED] = "blocked",
    [RUBIX_ERROR_LIMIT] = "limit",
    [RUBIX_ERROR_METHOD] = "method",
    [RUBIX_ERROR_SCAN] = "scan",
    [RUBIX_ERROR_INPUT] = "input",
    [RUBIX_ERROR_USAGE] = "usage",
    [RUBIX_ERROR_INTERNAL] = "internal",
  };

  return codes[error->domain == RUBIX_ERROR ? error->code : RUBIX_ERROR_INPUT];
}

gboolean
rubix_refuse (GError **error, RubixError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (RUBIX_ERROR, (int) code, format, arguments));
  va_end (arguments);
  return FALSE;
}
