#pragma once

/* The verbs, or one-shot commands, of rubix-term, each in a file of its own. They touch no saved
 * game. */

#include <glib/gi18n.h>

#include "term/cli/job.h"

/* The options that say where the input comes from and how to read it. */
typedef enum {
  RUBIX_TAKES_STATE = 1 << 0,
  RUBIX_TAKES_FILE = 1 << 1,
  RUBIX_TAKES_DIALECT = 1 << 2,
  RUBIX_TAKES_ALL = RUBIX_TAKES_STATE | RUBIX_TAKES_FILE | RUBIX_TAKES_DIALECT,
} RubixVerbInputs;

typedef struct {
  const char *name;
  const char *help;      /* to be translated */
  const char *usage;     /* of its arguments, or NULL if it takes none */
  const char *separator; /* that they are joined with */
  RubixVerbInputs inputs;
  gboolean (*run) (RubixJob *job, GError **error);

  /* Optional. Adds its own options, which it keeps in static storage since a process runs one
   * verb. Values are G_OPTION_ARG_FILENAME, which keeps their bytes whatever the locale. */
  void (*add_options) (GOptionContext *context);
} RubixVerb;

extern const RubixVerb rubix_verb_apply, rubix_verb_solve, rubix_verb_find, rubix_verb_scramble,
    rubix_verb_check, rubix_verb_scan, rubix_verb_show, rubix_verb_alg, rubix_verb_analyze,
    rubix_verb_group, rubix_verb_cases, rubix_verb_cache, rubix_verb_shell, rubix_verb_puzzles,
    rubix_verb_timer, rubix_verb_times;
