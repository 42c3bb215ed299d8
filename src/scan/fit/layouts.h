#pragma once

/* A layout puts each shot on a face, some way up. */

#include "scan/color/evidence.h"
#include "theory/colors.h"

typedef struct {
  guint8 shots[RUBIX_MAX_FACES];  /* by face */
  guint8 firsts[RUBIX_MAX_FACES]; /* by face: the corner of the tracing that is its first */
  RubixScheme scheme;
  guint n_faults; /* pieces that do not exist or are one too many, and stray centers */
} RubixLayout;

/* Whether @self is among @schemes, as far as its first @n_colors go. */
gboolean rubix_scheme_is_one_of (const RubixScheme *self, const GArray *schemes, guint n_colors);

/* The ways in which each shot of some evidence can lie on each face. */
typedef struct RubixLayouts RubixLayouts;

/* Borrows @evidence. */
RubixLayouts *rubix_layouts_new (const RubixEvidence *evidence);
void rubix_layouts_free (RubixLayouts *self);

/* For each sticker of @face, its sample in @shot; or NULL if that cannot lie there so. */
const guint *rubix_layouts_get_samples (const RubixLayouts *self, guint face, guint shot,
                                        guint first);

/* The sighting of each sticker under @layout. Free the list with g_free(). */
const RubixSighting **rubix_layouts_list_sightings (const RubixLayouts *self,
                                                    const RubixLayout *layout);

/* Each shot upright on the face of its own number. Fails if their shapes forbid it. */
gboolean rubix_layouts_get_given (const RubixLayouts *self, RubixLayout *layout);

/* Any in which the shapes fit. Fails if there is none. */
gboolean rubix_layouts_get_any (const RubixLayouts *self, RubixLayout *layout);

const RubixEvidence *rubix_layouts_get_evidence (const RubixLayouts *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixLayouts, rubix_layouts_free)
