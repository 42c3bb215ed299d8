#pragma once

/* What is wrong with the colors that someone read off a real puzzle, in their terms. */

#include "check/inventory.h"

typedef struct {
  GError *error;      /* with the code that any solver would give */
  GArray *stickers;   /* of guint: those to look at again, the likeliest first */
  RubixState *repair; /* the only small change that makes it solvable, or NULL */
} RubixDiagnosis;

/* NULL if @draft is a state that can be solved. @color_names are as for rubix_naming_choose(). */
RubixDiagnosis *rubix_diagnose (const RubixDraft *draft, const char *const *color_names);
void rubix_diagnosis_free (RubixDiagnosis *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixDiagnosis, rubix_diagnosis_free)
