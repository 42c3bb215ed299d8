/* The pieces are one mesh that never changes. A frame sends only the sticker colors, as a
 * texture, and the vertex shader turns whatever lies between two depths on an axis. */

#include "app/gl/renderer.h"

#include <gdk/gdk.h>
#include <glib/gi18n.h>
#include <graphene.h>

#include "app/gl/mesh.h"
#include "app/gl/multisample.h"
#include "app/gl/program.h"
#include "app/picture/draw.h"

#define GLYPH_SIZE 64

/* How many glyphs would fit across a sticker. puzzle.frag has the same number. */
#define GLYPHS_PER_STICKER 1.3

typedef enum {
  GLYPHS_NONE,
  GLYPHS_LETTERS,
  GLYPHS_SYMBOLS,
} Glyphs;

typedef struct {
  GLuint array, vertices, indices;
  GLsizei n_indices, n_outer_indices;
} Buffers;

struct RubixRenderer {
  GLuint programs[2]; /* without glyphs and with them */
  GLuint colors, glyphs;
  Buffers pieces, core;
  RubixMultisample multisample;
  gboolean in_software;

  RubixPuzzle *puzzle;
  double unit;
  Glyphs loaded_glyphs;
};

static void
buffers_init (Buffers *self)
{
  glGenVertexArrays (1, &self->array);
  glGenBuffers (1, &self->vertices);
  glGenBuffers (1, &self->indices);
  glBindVertexArray (self->array);
  glBindBuffer (GL_ARRAY_BUFFER, self->vertices);
  glBindBuffer (GL_ELEMENT_ARRAY_BUFFER, self->indices);
  rubix_program_describe_vertices ();
}

static void
buffers_fill (Buffers *self, const RubixMesh *mesh, GLenum usage)
{
  glBindVertexArray (self->array);
  glBindBuffer (GL_ARRAY_BUFFER, self->vertices);
  glBufferData (GL_ARRAY_BUFFER, (GLsizeiptr) (mesh->vertices->len * sizeof (RubixVertex)),
                mesh->vertices->data, usage);
  glBufferData (GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr) (mesh->indices->len * sizeof (guint32)),
                mesh->indices->data, usage);
  self->n_indices = (GLsizei) mesh->indices->len;
  self->n_outer_indices = (GLsizei) mesh->n_outer_indices;
}

static void
buffers_clear (Buffers *self)
{
  glDeleteVertexArrays (1, &self->array);
  glDeleteBuffers (1, &self->vertices);
  glDeleteBuffers (1, &self->indices);
}

gboolean
rubix_renderer_is_in_software (void)
{
  const char *name = (const char *) glGetString (GL_RENDERER);

  return strstr (name, "llvmpipe") != NULL || strstr (name, "softpipe") != NULL ||
         strstr (name, "Software") != NULL;
}

RubixRenderer *
rubix_renderer_new (GError **error)
{
  RubixRenderer *self;
  GLuint program;

  if (epoxy_gl_version () < (epoxy_is_desktop_gl () ? 32 : 30)) {
    g_set_error_literal (error, GDK_GL_ERROR, GDK_GL_ERROR_UNSUPPORTED_PROFILE,
                         _ ("OpenGL 3.2 or OpenGL ES 3.0 is needed"));
    return NULL;
  }
  program = rubix_program_new (FALSE, error);
  if (program == 0)
    return NULL;

  self = g_new0 (RubixRenderer, 1);
  self->programs[0] = program;
  self->in_software = rubix_renderer_is_in_software ();
  glGenTextures (1, &self->colors);
  glGenTextures (1, &self->glyphs);
  buffers_init (&self->pieces);
  buffers_init (&self->core);
  return self;
}

void
rubix_renderer_free (RubixRenderer *self)
{
  glDeleteProgram (self->programs[0]);
  glDeleteProgram (self->programs[1]);
  glDeleteTextures (1, &self->colors);
  glDeleteTextures (1, &self->glyphs);
  buffers_clear (&self->pieces);
  buffers_clear (&self->core);
  rubix_multisample_clear (&self->multisample);
  g_clear_pointer (&self->puzzle, rubix_puzzle_unref);
  g_free (self);
}

static void
load_puzzle (RubixRenderer *self, const RubixPuzzle *puzzle)
{
  g_autoptr (RubixMesh) mesh = NULL;

  g_clear_pointer (&self->puzzle, rubix_puzzle_unref);
  self->puzzle = rubix_puzzle_ref (puzzle);
  self->unit = rubix_puzzle_get_sticker_width (puzzle);
  self->loaded_glyphs = GLYPHS_NONE;
  mesh = rubix_mesh_new_pieces (puzzle, self->unit);
  buffers_fill (&self->pieces, mesh, GL_STATIC_DRAW);
}

/* A sticker that is not marked has its color plus the number of colors. */
static void
load_colors (const RubixRenderer *self, const RubixFrame *frame)
{
  const guint n_stickers = rubix_puzzle_count_stickers (self->puzzle);
  const guint n_rows = n_stickers / RUBIX_COLORS_WIDTH + 1;
  g_autofree guint8 *colors = g_new0 (guint8, (gsize) n_rows * RUBIX_COLORS_WIDTH);

  for (guint sticker = 0; sticker < n_stickers; sticker++)
    colors[sticker] =
        (guint8) (rubix_scene_get_color (&frame->scene, sticker) +
                  (rubix_scene_is_marked (&frame->scene, sticker) ? 0 : RUBIX_MAX_FACES));
  glActiveTexture (GL_TEXTURE0);
  glBindTexture (GL_TEXTURE_2D, self->colors);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexImage2D (GL_TEXTURE_2D, 0, GL_R8, RUBIX_COLORS_WIDTH, (GLsizei) n_rows, 0, GL_RED,
                GL_UNSIGNED_BYTE, colors);
}

/* One for each color, side by side. */
static void
load_glyphs (const RubixRenderer *self, Glyphs glyphs, const RubixPalette *palette)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_A8, GLYPH_SIZE * RUBIX_MAX_FACES, GLYPH_SIZE);
  cairo_t *cr = cairo_create (surface);

  for (guint color = 0; color < rubix_puzzle_count_faces (self->puzzle); color++)
    if (glyphs == GLYPHS_LETTERS)
      rubix_draw_letter (cr, rubix_puzzle_get_face (self->puzzle, color)->symbol,
                         (color + 0.5) * GLYPH_SIZE, 0.5 * GLYPH_SIZE, 0.72 * GLYPH_SIZE);
    else
      rubix_draw_symbol (cr, palette->symbols[color], (color + 0.5) * GLYPH_SIZE, 0.5 * GLYPH_SIZE,
                         RUBIX_SYMBOL_SHARE * GLYPHS_PER_STICKER * GLYPH_SIZE);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  glTexImage2D (GL_TEXTURE_2D, 0, GL_R8, GLYPH_SIZE * RUBIX_MAX_FACES, GLYPH_SIZE, 0, GL_RED,
                GL_UNSIGNED_BYTE, cairo_image_surface_get_data (surface));
  glGenerateMipmap (GL_TEXTURE_2D);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  cairo_surface_destroy (surface);
}

/* Letters tell the colors apart as well as symbols do, so they take their place. */
static GLuint
choose_program (RubixRenderer *self, const RubixFrame *frame)
{
  const Glyphs glyphs = frame->letters                       ? GLYPHS_LETTERS
                        : frame->palette->symbols[0] != NULL ? GLYPHS_SYMBOLS
                                                             : GLYPHS_NONE;

  if (glyphs != GLYPHS_NONE && self->programs[1] == 0)
    self->programs[1] = rubix_program_new (TRUE, NULL);
  if (glyphs == GLYPHS_NONE || self->programs[1] == 0)
    return self->programs[0];

  glActiveTexture (GL_TEXTURE1);
  glBindTexture (GL_TEXTURE_2D, self->glyphs);
  if (self->loaded_glyphs != glyphs)
    load_glyphs (self, glyphs, frame->palette);
  self->loaded_glyphs = glyphs;
  return self->programs[1];
}

static void
set_palette (GLuint program, const RubixPalette *palette)
{
  float colors[RUBIX_MAX_FACES][3], inks[RUBIX_MAX_FACES];

  for (guint color = 0; color < RUBIX_MAX_FACES; color++) {
    for (guint channel = 0; channel < 3; channel++)
      colors[color][channel] =
          (float) rubix_rgb_get_channel (palette->colors[color], channel) / 255;
    inks[color] = rubix_rgb_get_ink (palette->colors[color]) == 0 ? 0.0F : 1.0F;
  }
  glUniform3fv (glGetUniformLocation (program, "palette"), RUBIX_MAX_FACES, colors[0]);
  glUniform1fv (glGetUniformLocation (program, "inks"), RUBIX_MAX_FACES, inks);
  glUniform1i (glGetUniformLocation (program, "colors"), 0);
  glUniform1i (glGetUniformLocation (program, "glyphs"), 1);
}

static graphene_vec4_t
to_row (RubixVector vector)
{
  graphene_vec4_t row;

  graphene_vec4_init (&row, (float) vector.x, (float) vector.y, (float) vector.z, 0);
  return row;
}

static void
set_matrix (GLuint program, const char *name, const graphene_matrix_t *matrix)
{
  float values[16];

  graphene_matrix_to_float (matrix, values);
  glUniformMatrix4fv (glGetUniformLocation (program, name), 1, GL_FALSE, values);
}

/* The same projection as rubix_view_project(), which picking relies on. */
static void
set_view (GLuint program, const RubixPuzzle *puzzle, const RubixScene *scene, const RubixView *view)
{
  const RubixAxis *axis = rubix_puzzle_get_axis (puzzle, scene->move.axis);
  const graphene_vec4_t right = to_row (view->right), up = to_row (view->up),
                        toward_eye = to_row (view->toward_eye);
  graphene_matrix_t still, turning;
  graphene_vec3_t direction;

  graphene_vec3_init (&direction, (float) axis->direction.x, (float) axis->direction.y,
                      (float) axis->direction.z);
  graphene_matrix_init_from_vec4 (&still, &right, &up, &toward_eye, graphene_vec4_w_axis ());
  graphene_matrix_transpose (&still, &still);
  graphene_matrix_init_rotate (&turning, (float) (-scene->angle * 180 / G_PI), &direction);
  graphene_matrix_multiply (&turning, &still, &turning);
  set_matrix (program, "still", &still);
  set_matrix (program, "turning", &turning);
  glUniform3f (glGetUniformLocation (program, "axis"), (float) axis->direction.x,
               (float) axis->direction.y, (float) axis->direction.z);
  glUniform2f (glGetUniformLocation (program, "slab"), (float) axis->cuts[scene->move.last + 1],
               (float) axis->cuts[scene->move.first]);
  glUniform4f (glGetUniformLocation (program, "lens"), (float) (2 * view->scale / view->width),
               (float) (2 * view->scale / view->height),
               (float) (-0.5 / rubix_puzzle_get_radius (puzzle)), (float) view->nearness);
}

/* From the outside in, so that hidden pixels fail the depth test before they are shaded. */
static void
draw_meshes (RubixRenderer *self, const RubixScene *scene)
{
  g_autoptr (RubixMesh) core = rubix_mesh_new_core (scene, self->unit);

  buffers_fill (&self->core, core, GL_STREAM_DRAW);
  glClearColor (0, 0, 0, 0);
  glClear (GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glEnable (GL_DEPTH_TEST);
  glEnable (GL_CULL_FACE);
  glBindVertexArray (self->pieces.array);
  glDrawElements (GL_TRIANGLES, self->pieces.n_outer_indices, GL_UNSIGNED_INT, NULL);
  glBindVertexArray (self->core.array);
  glDrawElements (GL_TRIANGLES, self->core.n_indices, GL_UNSIGNED_INT, NULL);
  if (scene->angle == 0)
    return;
  glBindVertexArray (self->pieces.array);
  glDrawElements (GL_TRIANGLES, self->pieces.n_indices - self->pieces.n_outer_indices,
                  GL_UNSIGNED_INT,
                  GSIZE_TO_POINTER ((gsize) self->pieces.n_outer_indices * sizeof (guint32)));
}

gboolean
rubix_renderer_draw (RubixRenderer *self, const RubixFrame *frame)
{
  /* In software, samples about triple the cost of a frame. */
  const gboolean rough = frame->in_motion && self->in_software;
  gboolean sampled;
  GLint viewport[4];
  GLuint program;

  if (rubix_scene_get_puzzle (&frame->scene) != self->puzzle)
    load_puzzle (self, rubix_scene_get_puzzle (&frame->scene));
  program = choose_program (self, frame);
  glUseProgram (program);
  load_colors (self, frame);
  set_palette (program, frame->palette);
  set_view (program, self->puzzle, &frame->scene, &frame->view);

  glGetIntegerv (GL_VIEWPORT, viewport);
  sampled = !rough && rubix_multisample_begin (&self->multisample, viewport[2], viewport[3]);
  draw_meshes (self, &frame->scene);
  if (sampled)
    rubix_multisample_end (&self->multisample);
  return !rough;
}
