#pragma once

/* A grid of character cells. Drawing outside it does nothing. */

#include "term/draw/colors.h"

typedef enum {
  RUBIX_STYLE_PLAIN = 0,
  RUBIX_STYLE_BOLD = 1 << 0,
  RUBIX_STYLE_DIM = 1 << 1,
  RUBIX_STYLE_REVERSE = 1 << 2,
} RubixStyle;

typedef struct {
  gunichar glyph; /* 0 for the right half of a wide one */
  RubixTermColor foreground, background;
  guint32 style;
} RubixCell;

typedef struct {
  int x, y, width, height;
} RubixArea;

static inline gboolean
rubix_area_contains (RubixArea self, int x, int y)
{
  return x >= self.x && x < self.x + self.width && y >= self.y && y < self.y + self.height;
}

typedef struct {
  int width, height;
  RubixCell cells[];
} RubixCanvas;

RubixCanvas *rubix_canvas_new (int width, int height);

void rubix_canvas_put (RubixCanvas *self, int x, int y, RubixCell cell);

/* FALSE where a half block would take two columns. */
gboolean rubix_canvas_can_split_cells (void);

/* A cell is two square pixels, one above the other. If it cannot be split, the lower fills it. */
void rubix_canvas_put_pixels (RubixCanvas *self, int x, int y, RubixTermColor top,
                              RubixTermColor bottom);
void rubix_canvas_fill (RubixCanvas *self, RubixArea area, guint32 style);

/* Gives every cell that foreground. */
void rubix_canvas_tint (RubixCanvas *self, RubixTermColor color);

/* Copies all of @other, with its top left corner at @x, @y. */
void rubix_canvas_paste (RubixCanvas *self, int x, int y, const RubixCanvas *other);

/* These return the column after the text, or the row after it. */
int rubix_canvas_write (RubixCanvas *self, int x, int y, const char *text, guint32 style);
int rubix_canvas_write_wrapped (RubixCanvas *self, int y, const char *text, guint32 style);
/* The same within the columns of @area, from its top, and with a new row at each line break. */
int rubix_canvas_write_paragraph (RubixCanvas *self, RubixArea area, const char *text,
                                  guint32 style);
void rubix_canvas_write_centered (RubixCanvas *self, int y, const char *text, guint32 style);

/* Wraps @text so that it ends above the row @end, and returns its first row. */
int rubix_canvas_write_above (RubixCanvas *self, int end, const char *text, guint32 style);

/* Appends what turns a screen showing @shown into one showing @self. NULL is an unknown screen. */
void rubix_canvas_update (const RubixCanvas *self, const RubixCanvas *shown, GString *output);

/* The canvas as lines for standard output, without its empty rows at either end. */
char *rubix_canvas_to_lines (const RubixCanvas *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixCanvas, g_free)
