#pragma once

/* The one error domain. A message names the cause in the user's language; a code is for scripts. */

#include <glib.h>

#define RUBIX_ERROR (rubix_error_quark ())

typedef enum {
  /* Why a state is refused, in the order in which the checks are made. */
  RUBIX_ERROR_LENGTH,
  RUBIX_ERROR_COUNT,
  RUBIX_ERROR_PIECE,
  RUBIX_ERROR_TWIST,
  RUBIX_ERROR_FLIP,
  RUBIX_ERROR_PARITY,
  RUBIX_ERROR_UNREACHABLE,

  RUBIX_ERROR_PUZZLE,
  RUBIX_ERROR_NOTATION,
  RUBIX_ERROR_BLOCKED,
  RUBIX_ERROR_LIMIT,
  RUBIX_ERROR_METHOD,
  RUBIX_ERROR_SCAN,
  RUBIX_ERROR_INPUT,
  RUBIX_ERROR_USAGE,
  RUBIX_ERROR_INTERNAL,
} RubixError;

GQuark rubix_error_quark (void);

/* The untranslated word by which scripts know @error. Errors from other domains are "input". */
const char *rubix_error_get_code (const GError *error);

/* Sets @error and returns FALSE, so that a refusal is one statement. */
gboolean rubix_refuse (GError **error, RubixError code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
