#pragma once

/* The shader program that draws the puzzle, from puzzle.vert and puzzle.frag. */

#include <epoxy/gl.h>
#include <glib.h>

/* Sticker colors are a texture with this many in each row. */
#define RUBIX_COLORS_WIDTH 512

/* The locations of the vertex shader's inputs. */
typedef enum {
  RUBIX_ATTRIBUTE_POSITION,
  RUBIX_ATTRIBUTE_NORMAL,
  RUBIX_ATTRIBUTE_ANCHOR,
  RUBIX_ATTRIBUTE_FIRST_EDGES,
  RUBIX_ATTRIBUTE_LAST_EDGES,
  RUBIX_ATTRIBUTE_LETTER,
  RUBIX_ATTRIBUTE_STICKER,
} RubixAttribute;

/* Compiles the puzzle's shaders for the current context, GL 3.2 or GLES 3.0. Returns 0 on error. */
GLuint rubix_program_new (gboolean letters, GError **error);
