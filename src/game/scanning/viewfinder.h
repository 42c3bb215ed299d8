#pragma once

/* Looks for a face in a camera's frames, on a worker thread. Frames that come meanwhile are passed
 * over. The signal "looked" follows each look. */

#include <glib-object.h>

#include "scan/shot.h"

#define RUBIX_TYPE_VIEWFINDER (rubix_viewfinder_get_type ())
G_DECLARE_FINAL_TYPE (RubixViewfinder, rubix_viewfinder, RUBIX, VIEWFINDER, GObject)

RubixViewfinder *rubix_viewfinder_new (void);

/* Only keeps @frame, unless the finder knows @puzzle. */
void rubix_viewfinder_add_frame (RubixViewfinder *self, const RubixPuzzle *puzzle,
                                 const RubixPicture *frame);

/* The face must be held still anew. A reset also forgets every frame. */
void rubix_viewfinder_start_over (RubixViewfinder *self);
void rubix_viewfinder_reset (RubixViewfinder *self);

/* The latest frame, the face that is in view, and why none is. Each may be NULL. */
const RubixPicture *rubix_viewfinder_get_frame (RubixViewfinder *self);
const RubixShot *rubix_viewfinder_get_shot (RubixViewfinder *self);
const char *rubix_viewfinder_get_problem (RubixViewfinder *self);

/* From 0 to 1, when that face is steady. */
double rubix_viewfinder_get_progress (RubixViewfinder *self);
