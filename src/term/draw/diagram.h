#pragma once

/* Draws the diagram of a case or of a goal in character cells. */

#include "scene/diagrams/case-diagram.h"
#include "term/draw/canvas.h"

/* The largest picture that fits, on a canvas of its own; or NULL if none does. Without colors or
 * UTF-8, it has letters whether or not they are asked for. */
RubixCanvas *rubix_diagram_draw (const RubixCaseDiagram *diagram, const RubixTermColors *inks,
                                 gboolean letters, int width, int height);

/* Where that picture is seen from, translated. NULL for the usual view, and for a net. */
const char *rubix_diagram_describe_view (const RubixCaseDiagram *diagram, RubixColorDepth depth);
