#pragma once

/* Pages of A4 as one SVG, each below the last. Lengths are whole tenths of a millimeter, so that no
 * locale can put a comma in a number. X counts from the left margin, and Y from the pen. */

#include "scene/diagrams/case-diagram.h"

#define RUBIX_PAPER_WIDTH 1840 /* between the margins */

typedef struct {
  GString *body;
  char *footer;
  int pen; /* how far down the next block starts */
  int n_pages;
} RubixPaper;

typedef struct {
  int size;
  RubixRgb color;
  gboolean is_bold;
} RubixFont;

typedef struct {
  int x, y, width;
} RubixSpot;

/* @footer goes on every page. */
RubixPaper rubix_paper_begin (const char *footer);

/* Frees what the paper holds, and returns the SVG. */
char *rubix_paper_finish (RubixPaper *self);

/* Starts another page unless a block of @height fits on this one. */
void rubix_paper_make_room (RubixPaper *self, int height);

/* These draw at a spot, and return the Y below what they drew. With NULL for @self they only
 * measure. Text is wrapped, and may be anything that a user typed. */
int rubix_paper_write (RubixPaper *self, RubixSpot spot, RubixFont font, const char *text);
int rubix_paper_draw (RubixPaper *self, RubixSpot spot, const RubixCaseDiagram *diagram,
                      const RubixPalette *palette);
int rubix_paper_fill (RubixPaper *self, RubixSpot spot, int height, RubixRgb color);

/* A circle to tick with a pen, unless it @is_ticked already. */
int rubix_paper_tick (RubixPaper *self, RubixSpot spot, gboolean is_ticked);
