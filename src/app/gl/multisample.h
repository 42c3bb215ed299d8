#pragma once

/* A multisampled framebuffer to draw in, since GtkGLArea's own has one sample. */

#include <epoxy/gl.h>
#include <glib.h>

typedef struct {
  GLuint framebuffer, renderbuffers[2];
  GLuint destination;
  int width, height;
  gboolean complete;
} RubixMultisample;

/* Drawing between these two ends up, smoothed, in the framebuffer that was bound. If the driver
 * cannot provide the samples, the first returns FALSE and leaves that framebuffer bound. */
gboolean rubix_multisample_begin (RubixMultisample *self, int width, int height);
void rubix_multisample_end (const RubixMultisample *self);

void rubix_multisample_clear (RubixMultisample *self);
