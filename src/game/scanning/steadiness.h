#pragma once

/* Tells when a face has been held still before the camera. It reads no clock. */

#include "scan/shot.h"

/* It starts as { 0 }. */
typedef struct {
  RubixShot *first; /* since which nothing has moved, or NULL */
  guint n_shots;
  gint64 start, latest; /* in microseconds */
} RubixSteadiness;

void rubix_steadiness_clear (RubixSteadiness *self);

/* @shot is NULL for a frame in which no face was found. A brief loss is forgiven. */
void rubix_steadiness_add (RubixSteadiness *self, const RubixShot *shot, gint64 time);

/* From 0 to 1, which is steady. */
double rubix_steadiness_get_progress (const RubixSteadiness *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixSteadiness, rubix_steadiness_clear)
