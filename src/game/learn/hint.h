#pragma once

/* A hint is the next step of a solution, with any regrips that lead up to it. It watches the moves
 * that the learner makes, and knows whether they are its own. */

#include "game/learn/learner.h"
#include "solve/solution.h"

typedef struct {
  const RubixStep *step;
  char *cue;       /* what to look for, after the reason for any regrip */
  const char *why; /* the rest of the step's explanation, which may spell its moves out */
  RubixAlgorithm *moves;

  RubixMarks *marks;    /* the step's pieces, wherever they are now; NULL for all */
  gboolean is_followed; /* the puzzle is somewhere along the moves */
  guint played;         /* of those, when it last was */
  RubixMove next;       /* what remains of the next move. Its amount is 0 unless it is followed */

  /*< private >*/
  RubixSolution *solution;
  guint index; /* of the step */
  RubixState *start;
} RubixHint;

/* Takes over @solution, which starts from @state. NULL if it has no steps. */
RubixHint *rubix_hint_new (RubixSolution *solution, const RubixState *state);

/* For the case of @subject's set that @state shows, with @color on its first layer; or NULL. */
RubixHint *rubix_hint_new_for_case (const RubixSubject *subject, const RubixState *state,
                                    guint color, const RubixPalette *palette, GHashTable *own);
void rubix_hint_free (RubixHint *self);

/* @change is an edit or an undo, which has led to @state. */
void rubix_hint_follow (RubixHint *self, const RubixChange *change, const RubixState *state);

/* Whether the step's pieces are where it would have put them, by any route and in any grip. */
gboolean rubix_hint_is_fulfilled (const RubixHint *self, const RubixState *state);

/* Goes on to the solution's next step. Fails if there is none, or unless all the moves are made. */
gboolean rubix_hint_advance (RubixHint *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixHint, rubix_hint_free)
