#pragma once

/* The shader program that draws the puzzle, from puzzle.vert and puzzle.frag. */

#include <epoxy/gl.h>
#include <glib.h>

/* Sticker colors are a texture with this many in each row. */
#define RUBIX_COLORS_WIDTH 512

/* The glyphs in a row of their texture, and how many would fit across a sticker. */
#define RUBIX_GLYPH_COLUMNS 8
#define RUBIX_GLYPHS_PER_STICKER 1.3

/* Compiles the puzzle's shaders for the current context, GL 3.2 or GLES 3.0. Returns 0 on error. */
GLuint rubix_program_new (gboolean letters, GError **error);

/* Tells the bound vertex array where in a RubixVertex (mesh.h) each input of the shader is. */
void rubix_program_describe_vertices (void);
