#pragma once

/* Draws scenes with OpenGL. Every function needs the renderer's context to be current. */

#include "game/game.h"

typedef struct {
  RubixGame *game; /* says which stickers are lit */
  RubixScene scene;
  RubixView view;
  const RubixPalette *palette;
  gboolean letters;
  gboolean hurried; /* more frames follow at once, so speed matters more than smooth outlines */
} RubixFrame;

typedef struct RubixRenderer RubixRenderer;

/* Whether the current context has no graphics hardware behind it. */
gboolean rubix_renderer_is_in_software (void);

RubixRenderer *rubix_renderer_new (GError **error);
void rubix_renderer_free (RubixRenderer *self);

/* Fills the viewport. Returns FALSE if the hurry cost the frame some quality. */
gboolean rubix_renderer_draw (RubixRenderer *self, const RubixFrame *frame);
