#pragma once

/* A tracer is a picture whose face is being traced by hand, with one corner chosen. No corner
 * leaves the picture. */

#include "scan/tracing.h"

typedef struct {
  RubixPicture *picture;
  char *reason;         /* why the face was not found, or NULL */
  RubixTracing tracing; /* it has no corners until one is set */
  guint corner;

  /* For a photo, as in its RubixDelivery. The tracer frees the name. */
  gboolean is_photo;
  char *name;
  guint other_size;
} RubixTracer;

RubixTracer *rubix_tracer_new (const RubixPicture *picture, const char *reason);
void rubix_tracer_free (RubixTracer *self);

/* Chooses the corner nearest to @point, and returns whether that is within @reach. */
gboolean rubix_tracer_choose (RubixTracer *self, RubixNetPoint point, double reach);

/* These move the chosen corner, or all of them. */
void rubix_tracer_move_corner (RubixTracer *self, RubixNetPoint offset);
void rubix_tracer_move_all (RubixTracer *self, RubixNetPoint offset);

/* An arrow moves the corner, and Space goes on to the next. Returns FALSE for any other @key. */
gboolean rubix_tracer_press (RubixTracer *self, const char *key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixTracer, rubix_tracer_free)
