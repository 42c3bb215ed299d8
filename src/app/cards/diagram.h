#pragma once

/* A small picture of a state, for cards and lists. */

#include <gtk/gtk.h>

#include "scene/camera.h"
#include "scene/palette.h"
#include "theory/marks.h"

#define RUBIX_TYPE_DIAGRAM (rubix_diagram_get_type ())
G_DECLARE_FINAL_TYPE (RubixDiagram, rubix_diagram, RUBIX, DIAGRAM, GtkDrawingArea)

/* These copy what they are given. */
void rubix_diagram_show (RubixDiagram *self, const RubixState *state, const RubixPalette *palette,
                         RubixCamera camera);

/* A goal has blanks, and is seen from where its colors are. */
void rubix_diagram_show_goal (RubixDiagram *self, const RubixState *goal,
                              const RubixPalette *palette);

/* Lights the pieces in question. If they are all in the top layer, that alone is shown, from above
 * and with its rim, as tables of cases do. */
void rubix_diagram_show_case (RubixDiagram *self, const RubixState *state,
                              const RubixPalette *palette, const RubixMarks *marks);
