#pragma once

/* What is on screen, which trails the game's state and never decides it. */

#include "engine/state.h"

/* A state with some of its layers part of the way round. At rest, the angle is 0. */
typedef struct {
  const RubixState *state;
  RubixMove move;
  double angle;
  const RubixState *marks; /* nonzero on the stickers to light up; NULL lights them all */
  RubixMove arrow;         /* the turn to make next, unless its amount is 0 */
} RubixScene;

static inline gboolean
rubix_scene_is_marked (const RubixScene *self, guint sticker)
{
  return self->marks == NULL || rubix_state_get_color (self->marks, sticker) != 0;
}

typedef struct RubixAnimator RubixAnimator;

RubixAnimator *rubix_animator_new (const RubixState *state);
void rubix_animator_free (RubixAnimator *self);

/* Shows @state at once, dropping whatever was waiting. Any @marks turn along with it. */
void rubix_animator_snap (RubixAnimator *self, const RubixState *state, const RubixState *marks);

/* Queues a turn that takes @seconds for one unit when nothing waits behind it. If its layers are
 * being held, it starts from their angle. A move by nothing lets them fall back. */
void rubix_animator_push (RubixAnimator *self, RubixMove move, double seconds);

/* Finishes the queue, and holds @move's layers at @angle until the next push or snap. */
void rubix_animator_hold (RubixAnimator *self, RubixMove move, double angle);

void rubix_animator_advance (RubixAnimator *self, double seconds);
gboolean rubix_animator_is_moving (const RubixAnimator *self);
RubixScene rubix_animator_get_scene (const RubixAnimator *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixAnimator, rubix_animator_free)
