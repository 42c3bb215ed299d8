#pragma once

/* A shot is one face in one picture, with what each of its stickers looks like there. It never
 * changes, and any thread may read it. Its puzzle is one without poses. */

#include "base/rgb.h"
#include "scan/tracing.h"

typedef struct {
  RubixPuzzle *puzzle;
  RubixPicture *picture;
  RubixTracing tracing;
  guint n_stickers;
  RubixRgb *samples; /* in the order of the stickers of the traced face */
} RubixShot;

/* NULL if rubix_tracing_project() fails. */
RubixShot *rubix_shot_new (const RubixPuzzle *puzzle, const RubixPicture *picture,
                           const RubixTracing *tracing);
RubixShot *rubix_shot_ref (const RubixShot *self);
void rubix_shot_unref (RubixShot *self);

/* The color of each sticker, as well as one face alone can tell. @looks has what each of the
 * puzzle's colors looks like, or is NULL for the usual ones. Free the result with g_free(). */
guint8 *rubix_shot_name_colors (const RubixShot *self, const RubixRgb *looks);

/* Whether the two seem to show the same face, any way up. Two faces of a 2×2×2, or of a pattern,
 * can really look alike. */
gboolean rubix_shot_matches (const RubixShot *self, const RubixShot *other);

/* The shot that a camera which does not mirror would have taken, if this one's did. */
RubixShot *rubix_shot_flip (const RubixShot *self);

/* A bit for each color that none of @shots, of which some may be NULL, has at its center. It is 0
 * if centers are not fixed, or if two different faces seem to have the same one. */
guint32 rubix_shots_find_missing_centers (const RubixPuzzle *puzzle, RubixShot *const *shots,
                                          guint n_shots, const RubixRgb *looks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixShot, rubix_shot_unref)
