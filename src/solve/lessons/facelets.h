#pragma once

/* The names that lessons read a puzzle by.
 *
 * A place is named by its faces, as in "UFR". A facelet is one side of a place, and has its own
 * face first: "FUR" is the front of that corner. Where a face's name has several letters,
 * underscores go between the faces, as in "F_R_FR". Pieces that touch the same faces share a place,
 * so a big cube has the facelets of a 3×3×3, and a Pyraminx's tip those of the piece under it. */

#include "search/goal/goal.h"
#include "theory/grips.h"

/* A Megaminx has that many. */
#define RUBIX_MAX_FACELETS 132
#define RUBIX_MAX_GRIPS 60
#define RUBIX_PLACE_MAX_SIDES 3 /* of one place */

/* A bit for each grip. */
typedef guint64 RubixGripSet;

typedef struct {
  guint face;
  RubixFaceSet faces; /* of its place */
  guint sticker;      /* the first that it has */
} RubixFacelet;

/* Where some moves take each facelet. */
typedef struct {
  guint8 images[RUBIX_MAX_FACELETS];
} RubixFaceletMap;

/* They never change, and any thread may read them. */
typedef struct {
  RubixPuzzle *puzzle;
  guint n;
  RubixFacelet all[RUBIX_MAX_FACELETS];
  guint8 *of_sticker;
  GArray *grips;          /* from rubix_grips_list_about_faces() */
  RubixFaceletMap *turns; /* [grip]: what its rotations do */
} RubixFacelets;

/* For a puzzle that has a lesson. Those of the last few puzzles are kept. */
RubixFacelets *rubix_facelets_get (const RubixPuzzle *puzzle);
void rubix_facelets_unref (RubixFacelets *self);

/* Reads the name at *@cursor, which must be right, and steps past it. */
guint rubix_facelets_read (const RubixFacelets *self, const char **cursor);
guint rubix_facelets_find (const RubixFacelets *self, const char *name);

/* The same for the faces in a name, which need not be a place's. */
RubixFaceSet rubix_facelets_read_faces (const RubixFacelets *self, const char **cursor);

/* @place receives @facelet and then the others of its place. Returns how many there are. */
guint rubix_facelets_list_place (const RubixFacelets *self, guint facelet,
                                 guint place[RUBIX_PLACE_MAX_SIDES]);

/* The face on which lessons build the first layer. */
guint rubix_facelets_get_bottom (const RubixFacelets *self);

/* The solved puzzle with @color there. If given, @scheme receives where each color is. */
RubixState *rubix_facelets_hold_solved (const RubixFacelets *self, guint color,
                                        RubixScheme *scheme);

/* @moves must keep each facelet's stickers together. */
RubixFaceletMap rubix_facelets_follow (const RubixFacelets *self, const RubixAlgorithm *moves);
guint rubix_facelet_map_find_origin (const RubixFaceletMap *self, guint facelet);

/* The number of the grip that @rotations lead to, and that two grips lead to one after the other.
 * Grip 0 is the present one. */
guint rubix_facelets_follow_grip (const RubixFacelets *self, const RubixAlgorithm *rotations);
guint rubix_facelets_join_grips (const RubixFacelets *self, guint first, guint second);

/* The grips that any number of @rotations lead to, in any order. */
RubixGripSet rubix_facelets_span_grips (const RubixFacelets *self, const RubixAlgorithm *rotations);

/* The grip with the fewest rotations that puts @face at the bottom. */
guint rubix_facelets_put_down (const RubixFacelets *self, guint face);

static inline const RubixGrip *
rubix_facelets_get_grip (const RubixFacelets *self, guint grip)
{
  return &g_array_index (self->grips, RubixGrip, grip);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixFacelets, rubix_facelets_unref)
