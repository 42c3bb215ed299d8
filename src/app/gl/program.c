#include "config.h"

#include "app/gl/program.h"

#include <gdk/gdk.h>

#include "engine/shape.h"

#define GL_PREAMBLE "#version 150 core\n"

/* A sampler is lowp by default, which is too coarse to read a color's number from. */
#define GLES_PREAMBLE "#version 300 es\nprecision highp float;\nprecision highp sampler2D;\n"

static gboolean
attach_shader (GLuint program, GLenum type, const char *name, gboolean letters, GError **error)
{
  g_autofree char *path = g_strconcat (RESOURCE_PATH "/gl/", name, NULL);
  g_autoptr (GBytes) body = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  const char *sources[] = {
    epoxy_is_desktop_gl () ? GL_PREAMBLE : GLES_PREAMBLE,
    "#define COLORS " G_STRINGIFY (RUBIX_MAX_FACES) "\n",
    "#define COLORS_WIDTH " G_STRINGIFY (RUBIX_COLORS_WIDTH) "\n",
    "#define LIGHT vec3 (-0.34, 0.72, 0.605)\n",
    letters ? "#define LETTERS\n" : "",
    g_bytes_get_data (body, NULL),
  };
  const GLuint shader = glCreateShader (type);
  char log[512] = "";
  GLint compiled;

  glShaderSource (shader, G_N_ELEMENTS (sources), sources, NULL);
  glCompileShader (shader);
  glGetShaderiv (shader, GL_COMPILE_STATUS, &compiled);
  glGetShaderInfoLog (shader, sizeof log, NULL, log);
  glAttachShader (program, shader);
  glDeleteShader (shader);
  if (!compiled)
    g_set_error_literal (error, GDK_GL_ERROR, GDK_GL_ERROR_COMPILATION_FAILED, g_strchomp (log));
  return compiled;
}

/* GLSL 1.50 cannot state locations itself. */
static void
bind_attributes (GLuint program)
{
  static const char *const names[] = {
    [RUBIX_ATTRIBUTE_POSITION] = "position",     [RUBIX_ATTRIBUTE_NORMAL] = "normal",
    [RUBIX_ATTRIBUTE_ANCHOR] = "anchor",         [RUBIX_ATTRIBUTE_FIRST_EDGES] = "first_edges",
    [RUBIX_ATTRIBUTE_LAST_EDGES] = "last_edges", [RUBIX_ATTRIBUTE_LETTER] = "letter",
    [RUBIX_ATTRIBUTE_STICKER] = "sticker",
  };

  for (GLuint location = 0; location < G_N_ELEMENTS (names); location++)
    glBindAttribLocation (program, location, names[location]);
}

GLuint
rubix_program_new (gboolean letters, GError **error)
{
  const GLuint program = glCreateProgram ();
  char log[512] = "";
  GLint linked;

  if (attach_shader (program, GL_VERTEX_SHADER, "puzzle.vert", letters, error) &&
      attach_shader (program, GL_FRAGMENT_SHADER, "puzzle.frag", letters, error)) {
    bind_attributes (program);
    glLinkProgram (program);
    glGetProgramiv (program, GL_LINK_STATUS, &linked);
    if (linked)
      return program;
    glGetProgramInfoLog (program, sizeof log, NULL, log);
    g_set_error_literal (error, GDK_GL_ERROR, GDK_GL_ERROR_LINK_FAILED, g_strchomp (log));
  }
  glDeleteProgram (program);
  return 0;
}
