#pragma once

/* A recognition is what shots of all of a puzzle's faces say together: the colors, how the faces
 * fit, and how sure that is. Making one can take a few tenths of a second. */

#include "scan/fit/assembly.h"

/* Reading a larger puzzle would take minutes. */
#define RUBIX_MAX_SCAN_STICKERS 3000

typedef enum {
  /* These have an assembly that can be solved. */
  RUBIX_VERDICT_SURE,      /* any doubtful stickers were settled by the others */
  RUBIX_VERDICT_DOUBTFUL,  /* other colors for the doubtful stickers are nearly as likely */
  RUBIX_VERDICT_AMBIGUOUS, /* there are several assemblies, the likeliest first */

  /* These have one that cannot, with the colors as they were seen. */
  RUBIX_VERDICT_UNREADABLE, /* @culprit does not go with the other shots */
  RUBIX_VERDICT_UNSOLVABLE, /* no one shot is to blame */

  /* These have none. */
  RUBIX_VERDICT_REPEATED, /* @culprit shows the same face as the earlier @twin */
  RUBIX_VERDICT_MISCOUNT, /* there are too few shots, or too many */
} RubixVerdict;

typedef struct {
  RubixVerdict verdict;
  GPtrArray *assemblies;
  guint culprit, twin; /* numbers of shots, or RUBIX_NONE */

  gboolean is_in_given_order; /* the first assembly is, and can be solved */
  gboolean has_other_fits;    /* which were left out for that reason */

  /* Without an assembly: as from rubix_shots_find_missing_centers(). */
  guint32 missing_centers;
} RubixRecognition;

typedef enum {
  RUBIX_GRIP_AS_SHOT, /* the first shot stays on the face that it was traced as */
  RUBIX_GRIP_USUAL,   /* fixed centers are on their own faces, as far as they can be */
} RubixAssemblyGrip;

/* The order given is that of the puzzle's faces, each the way up that the net has it. @looks is as
 * for rubix_shot_name_colors(). */
RubixRecognition *rubix_recognition_new (const RubixPuzzle *puzzle, RubixShot *const *shots,
                                         guint n_shots, const RubixRgb *looks,
                                         RubixAssemblyGrip grip);
void rubix_recognition_free (RubixRecognition *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixRecognition, rubix_recognition_free)
