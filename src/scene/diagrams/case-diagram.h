#pragma once

/* The diagram of a case or of a stage's goal, as polygons that any front end can fill. */

#include "engine/net.h"
#include "scene/camera.h"
#include "scene/palette.h"
#include "solve/lessons/course.h"
#include "solve/lessons/library/library.h"

#define RUBIX_MAX_PATCH_CORNERS 48

/* A polygon in the unit square, in which Y runs down. It needs no outline. */
typedef struct {
  RubixNetPoint corners[RUBIX_MAX_PATCH_CORNERS];
  guint n_corners;
  RubixRgb fill;

  /* What a color-blind palette puts on a sticker, or NULL; its middle, and its side. */
  const RubixSymbol *symbol;
  RubixNetPoint center;
  double symbol_size;
} RubixPatch;

/* A square of the view from the top, counted from the top left. The side stickers are the outermost
 * ring, so an n×n×n cube has n + 2 rows and columns. */
typedef struct {
  guint row, column;
} RubixDiagramCell;

/* The piece at @from has to go to @to. */
typedef struct {
  RubixDiagramCell from, to;
  gboolean is_swap; /* and the other way too */
} RubixDiagramArrow;

typedef struct {
  RubixState *state; /* what is shown; the stickers that do not matter are RUBIX_BLANK */

  /* A last layer is seen from the top, and anything else through a camera. */
  guint n_rows;          /* of the view from the top, or 0 */
  GArray *arrows;        /* its RubixDiagramArrows */
  RubixCamera camera;    /* if there are no rows */
  gboolean shows_bottom; /* the bottom layer matters too, and is drawn below the top one */
} RubixCaseDiagram;

/* The camera that shows most of a @goal with blanks: from below if it is built at the bottom, and
 * from the left if it is built there. */
RubixCamera rubix_camera_for_goal (const RubixState *goal);

/* The case @row of @set, from the angle at which @moves solve it, with @color at the bottom.
 * @moves come from rubix_case_set_dup_moves(). */
RubixCaseDiagram *rubix_case_diagram_new (const RubixCaseSet *set, const RubixCase *row,
                                          const RubixAlgorithm *moves, guint color);

/* The goal of @stage, with @color at the bottom. One that is built there is seen from below. */
RubixCaseDiagram *rubix_case_diagram_new_goal (const RubixCourse *course, const RubixPuzzle *puzzle,
                                               guint stage, guint color);
/* The same for a picture that is at hand. */
RubixCaseDiagram *rubix_case_diagram_new_for_state (const RubixState *goal);
void rubix_case_diagram_free (RubixCaseDiagram *self);

/* RubixPatches, to be filled in order: the plastic, the stickers and the arrows. */
GArray *rubix_case_diagram_draw (const RubixCaseDiagram *self, const RubixPalette *palette);

/* For a picture in character cells: the color in @cell of the view from the top, which may be
 * RUBIX_BLANK, or RUBIX_NONE in the four corners. With @bottom it is the bottom layer, as if seen
 * from the top through the puzzle. */
guint rubix_case_diagram_get_color (const RubixCaseDiagram *self, RubixDiagramCell cell,
                                    gboolean bottom);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixCaseDiagram, rubix_case_diagram_free)
