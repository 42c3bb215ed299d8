#pragma once

/* Rows of text in columns. The first column is flush left, and the others, being numbers, flush
 * right. */

#include "term/draw/canvas.h"

#define RUBIX_MAX_COLUMNS 6

typedef struct RubixColumns RubixColumns;

RubixColumns *rubix_columns_new (void);
void rubix_columns_free (RubixColumns *self);

/* Copies @texts, which end with NULL. */
void rubix_columns_add_row (RubixColumns *self, guint32 style, const char *const *texts);

/* On a canvas of its own, with @gap between the columns. The first is shortened as far as that
 * helps to stay within @width. */
RubixCanvas *rubix_columns_draw (const RubixColumns *self, int gap, int width);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixColumns, rubix_columns_free)
