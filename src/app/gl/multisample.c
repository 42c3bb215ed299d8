#include "app/gl/multisample.h"

/* The number that every GL 3.2 and GLES 3.0 driver can be expected to have. */
#define SAMPLES 4

static void
attach (const RubixMultisample *self, GLuint renderbuffer, GLenum format, GLenum attachment)
{
  GLint most;

  glGetIntegerv (GL_MAX_SAMPLES, &most);
  glBindRenderbuffer (GL_RENDERBUFFER, renderbuffer);
  glRenderbufferStorageMultisample (GL_RENDERBUFFER, most < SAMPLES ? most : SAMPLES, format,
                                    self->width, self->height);
  glFramebufferRenderbuffer (GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
}

/* The buffers are new ones, since one that cannot be resized would keep its old size. */
static void
allocate (RubixMultisample *self, int width, int height)
{
  rubix_multisample_clear (self);
  self->width = width;
  self->height = height;
  glGenFramebuffers (1, &self->framebuffer);
  glGenRenderbuffers (2, self->renderbuffers);
  glBindFramebuffer (GL_FRAMEBUFFER, self->framebuffer);
  attach (self, self->renderbuffers[0], GL_RGBA8, GL_COLOR_ATTACHMENT0);
  attach (self, self->renderbuffers[1], GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
  self->complete = glCheckFramebufferStatus (GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

gboolean
rubix_multisample_begin (RubixMultisample *self, int width, int height)
{
  GLint destination;

  glGetIntegerv (GL_DRAW_FRAMEBUFFER_BINDING, &destination);
  if (width != self->width || height != self->height)
    allocate (self, width, height);
  self->destination = (GLuint) destination;
  glBindFramebuffer (GL_FRAMEBUFFER, self->complete ? self->framebuffer : self->destination);
  return self->complete;
}

void
rubix_multisample_end (const RubixMultisample *self)
{
  glBindFramebuffer (GL_DRAW_FRAMEBUFFER, self->destination);
  glBlitFramebuffer (0, 0, self->width, self->height, 0, 0, self->width, self->height,
                     GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindFramebuffer (GL_FRAMEBUFFER, self->destination);
}

void
rubix_multisample_clear (RubixMultisample *self)
{
  glDeleteFramebuffers (1, &self->framebuffer);
  glDeleteRenderbuffers (2, self->renderbuffers);
  *self = (RubixMultisample){ 0 };
}
