#pragma once

/* Whole numbers of any size. Orders are only ever multiplied up and printed. */

#include <glib.h>

typedef struct RubixNumber RubixNumber;

/* Starts at 1. */
RubixNumber *rubix_number_new (void);
void rubix_number_free (RubixNumber *self);

/* @factor is at least 1. */
void rubix_number_multiply (RubixNumber *self, guint32 factor);

/* Multiplies by the least that makes the number a multiple of @divisor. */
void rubix_number_include (RubixNumber *self, guint32 divisor);

char *rubix_number_to_text (const RubixNumber *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixNumber, rubix_number_free)
