#pragma once

/* The one-shot commands. They touch no saved game. */

#include "term/cli/job.h"

typedef gboolean RubixVerbFunc (RubixJob *job, GError **error);

RubixVerbFunc rubix_verb_apply, rubix_verb_solve, rubix_verb_check, rubix_verb_scramble,
    rubix_verb_show, rubix_verb_puzzles, rubix_verb_alg, rubix_verb_analyze, rubix_verb_group;
