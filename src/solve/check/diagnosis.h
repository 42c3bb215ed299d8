#pragma once

/* What is wrong with the colors that someone read off a real puzzle, in their terms. */

#include "solve/check/inventory.h"

typedef struct {
  GError *error;      /* with the code that any solver would give */
  GArray *stickers;   /* of guint: those to look at again */
  RubixState *repair; /* the only small change that makes it solvable, or NULL */
} RubixDiagnosis;

/* NULL if @state can be solved. It may have any counts of colors, and blanks. */
RubixDiagnosis *rubix_diagnose (const RubixState *state, const char *const *color_names);
void rubix_diagnosis_free (RubixDiagnosis *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixDiagnosis, rubix_diagnosis_free)
