#pragma once

/* The fewest outer turns that bring two edges of a cube to where a step needs them. Outer turns
 * break no center and no edge, so a learner finds these by eye. */

#include "solve/lessons/facelets.h"

typedef struct RubixEdgeSetups RubixEdgeSetups;

/* For bringing any two facelets to those named @first and @second. */
RubixEdgeSetups *rubix_edge_setups_new (const RubixFacelets *facelets, const char *first,
                                        const char *second);
void rubix_edge_setups_free (RubixEdgeSetups *self);

/* The facelets must be on one edge if the goal's are, and otherwise on two. */
guint rubix_edge_setups_count (const RubixEdgeSetups *self, guint first, guint second);

/* @map, unless NULL, receives what the turns do. */
RubixAlgorithm *rubix_edge_setups_find (const RubixEdgeSetups *self, guint first, guint second,
                                        RubixFaceletMap *map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixEdgeSetups, rubix_edge_setups_free)
