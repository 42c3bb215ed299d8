#include <epoxy/egl.h>

#include "app/gl/multisample.h"
#include "support.h"

#define SIDE 4

/* A context with no window, and a plain framebuffer bound, as GtkGLArea leaves one. It is never
 * closed: that would unload Mesa, whose own leaks could then not be told from ours. */
static void
open_context (void)
{
  EGLDisplay display = eglGetPlatformDisplayEXT (EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
  const EGLint version[] = { EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE };
  GLuint framebuffer, renderbuffer;

  g_assert_true (eglInitialize (display, NULL, NULL));
  g_assert_true (
      eglMakeCurrent (display, EGL_NO_SURFACE, EGL_NO_SURFACE,
                      eglCreateContext (display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version)));
  glGenFramebuffers (1, &framebuffer);
  glGenRenderbuffers (1, &renderbuffer);
  glBindFramebuffer (GL_FRAMEBUFFER, framebuffer);
  glBindRenderbuffer (GL_RENDERBUFFER, renderbuffer);
  glRenderbufferStorage (GL_RENDERBUFFER, GL_RGBA8, SIDE, SIDE);
  glFramebufferRenderbuffer (GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, renderbuffer);
}

/* Checks that the paint reaches the plain framebuffer, and returns whether it was sampled. */
static gboolean
paint (RubixMultisample *multisample, int width, guint8 red)
{
  const gboolean sampled = rubix_multisample_begin (multisample, width, SIDE);
  guint8 pixel[4];

  glClearColor ((float) red / 255, 0, 0, 1);
  glClear (GL_COLOR_BUFFER_BIT);
  if (sampled)
    rubix_multisample_end (multisample);
  glReadPixels (0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
  g_assert_cmpuint (pixel[0], ==, red);
  return sampled;
}

static void
test_a_refused_buffer_loses_no_picture (void)
{
  RubixMultisample multisample = { 0 };
  GLint widest;

  open_context ();
  glGetIntegerv (GL_MAX_RENDERBUFFER_SIZE, &widest);
  g_assert_true (paint (&multisample, SIDE, 10));
  g_assert_false (paint (&multisample, widest + 1, 20));
  g_assert_false (paint (&multisample, widest + 1, 30));
  g_assert_true (paint (&multisample, SIDE, 40));
  rubix_multisample_clear (&multisample);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/multisample/refused", test_a_refused_buffer_loses_no_picture);
  return g_test_run ();
}
