#pragma once

/* What the moves of a cut polyhedron are called. The names are Twizzle's, which are the WCA's
 * wherever the WCA has any. */

#include "engine/shapes/polyhedron/cutting.h"

#define RUBIX_MAX_ALIASES 12

/* One end of an axis. */
typedef struct {
  char name[RUBIX_MAX_NAME]; /* of its outer layer; empty if it has none of its own */
  char wide[RUBIX_MAX_NAME]; /* of its outer two; likewise */
  guint32 faces;             /* these, in any order, name it too; 0 if they do not */
} RubixGrip;

/* A name for one particular move, such as x or R++. */
typedef struct {
  const char *name;
  RubixMove move;
  gboolean printed; /* rather than only read */
} RubixAlias;

typedef struct {
  const char *face_names[RUBIX_MAX_FACES];
  RubixGrip grips[RUBIX_MAX_AXES][2]; /* near and far */
  RubixAlias aliases[RUBIX_MAX_ALIASES];
  guint n_faces, n_aliases;
  /* The axes that have names, which are the first of the solid's. The puzzle has no others. */
  guint n_axes;
} RubixVocabulary;

/* Free it with g_free(). */
RubixVocabulary *rubix_vocabulary_new (const RubixCutSolid *cut,
                                       const RubixDescription *description);

/* Finds the end where the faces in @word meet. Any three will do for a vertex. */
gboolean rubix_vocabulary_find_faces (const RubixVocabulary *self, const char *word, guint *axis,
                                      gboolean *far);

/* Adds a key for each end of an axis that has cuts, and three that rotate the puzzle. */
void rubix_vocabulary_declare_keys (const RubixVocabulary *self, const RubixCutSolid *cut,
                                    RubixBlueprint *blueprint);

/* RubixShape has the contracts of these. */
gboolean rubix_vocabulary_read_move (const RubixPuzzle *puzzle, const char **cursor,
                                     RubixMove *move, GError **error);
int rubix_vocabulary_write_move (const RubixPuzzle *puzzle, RubixMove move, GString *text);
