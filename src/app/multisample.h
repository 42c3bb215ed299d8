#pragma once

/* A multisampled framebuffer to draw in, since GtkGLArea's own has one sample. */

#include <epoxy/gl.h>

typedef struct {
  GLuint framebuffer, renderbuffers[2];
  GLint destination;
  int width, height;
} RubixMultisample;

/* Drawing between these two ends up, smoothed, in the framebuffer that was bound. */
void rubix_multisample_begin (RubixMultisample *self, int width, int height);
void rubix_multisample_end (const RubixMultisample *self);

void rubix_multisample_clear (RubixMultisample *self);
