#pragma once

/* The arrow that shows which way to turn a layer. */

#include "scene/camera.h"

#define RUBIX_MAX_ARROW_POINTS RUBIX_MAX_FACES

/* In pixels. The line runs across the faces that are in view, and its head is at the last point. */
typedef struct {
  RubixVector points[RUBIX_MAX_ARROW_POINTS];
  guint n_points; /* 0 if no part of the layer's rim is in view */
  guint n_heads;  /* one for each unit of the turn */
  double width;
} RubixArrow;

RubixArrow rubix_arrow_trace (const RubixPuzzle *puzzle, RubixMove move, const RubixView *view);

/* The corners of head number @head, counted back from the tip. */
void rubix_arrow_get_head (const RubixArrow *self, guint head, RubixVector corners[3]);
