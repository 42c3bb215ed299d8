#pragma once

/* What has been worked out about a puzzle. The dossiers of the last few puzzles are kept, and any
 * thread may use them. */

#include "solve/general/layout.h"

typedef struct RubixDossier RubixDossier;

RubixDossier *rubix_dossier_get (const RubixPuzzle *puzzle);
void rubix_dossier_unref (RubixDossier *self);

const RubixLayout *rubix_dossier_get_layout (const RubixDossier *self);

/* What the solver has filed under @number, or NULL. */
gconstpointer rubix_dossier_look_up (RubixDossier *self, guint number);

/* Takes @paper, and returns it or what another thread has filed there in the meantime. */
gconstpointer rubix_dossier_file (RubixDossier *self, guint number, gpointer paper,
                                  GDestroyNotify destroy);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixDossier, rubix_dossier_unref)
