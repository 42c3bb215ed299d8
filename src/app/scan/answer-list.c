#include "app/scan/answer-list.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/picture/draw-photo.h"
#include "app/picture/draw.h"
#include "check/face-outline.h"
#include "game/modes/scan/scan-card.h"

/* In pixels. A picture is up to twice as tall as wide. */
#define LEAST_WIDTH 52
#define MAX_WIDTH 170
#define HINGE_GAP 9
#define RIM 4

/* The top face leans back: it is this much as tall, and its far end this much farther away. */
#define TOP_HEIGHT 0.85
#define TOP_DEPTH 0.25

#define MAX_PER_ROW 6

struct _RubixAnswerList {
  AdwBin parent_instance;

  RubixScanMode *mode;
};

G_DEFINE_FINAL_TYPE (RubixAnswerList, rubix_answer_list, ADW_TYPE_BIN)

/* NULL unless a question is being asked. */
static const GPtrArray *
get_answers (RubixAnswerList *self)
{
  const RubixScanStatus status = rubix_scan_mode_get_status (self->mode);

  return status.stage == RUBIX_SCAN_ASK ? rubix_inquiry_get_answers (status.inquiry) : NULL;
}

static guint
get_index (GtkWidget *widget)
{
  return (guint) gtk_flow_box_child_get_index (
      GTK_FLOW_BOX_CHILD (gtk_widget_get_ancestor (widget, GTK_TYPE_FLOW_BOX_CHILD)));
}

/* How far the faces reach from the middle of the edge. */
static RubixNetPoint
measure_hinge (const RubixPuzzle *puzzle, const RubixHinge *hinge)
{
  RubixNetPoint reach = { 0, 0 };

  for (guint part = 0; part < RUBIX_HINGE_N_FACES; part++) {
    const RubixTracing flat = rubix_tracing_of_face (puzzle, hinge->faces[part]);

    for (guint i = 0; i < flat.n_corners; i++) {
      const RubixNetPoint corner =
          rubix_homography_apply (&hinge->projections[part], flat.corners[i]);

      reach = (RubixNetPoint){ fmax (reach.x, fabs (corner.x)), fmax (reach.y, fabs (corner.y)) };
    }
  }
  return reach;
}

/* @depth is how far the face reaches from the edge. */
static RubixHomography
lean_back (RubixHomography flat, double depth)
{
  for (guint column = 0; column < 3; column++) {
    flat.rows[2][column] -= TOP_DEPTH / depth * flat.rows[1][column];
    flat.rows[1][column] *= TOP_HEIGHT;
  }
  return flat;
}

static void
draw_face (cairo_t *cr, const RubixPuzzle *puzzle, const RubixFace *face, const guint8 *colors,
           const RubixPalette *palette, const RubixHomography *homography, double scale)
{
  const guint end = face->first_sticker + face->n_stickers;

  for (guint i = face->first_sticker; i < end; i++)
    rubix_draw_project_sticker (cr, puzzle, i, 1, homography);
  rubix_draw_set_color (cr, RUBIX_PLASTIC);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, RIM);
  cairo_stroke_preserve (cr);
  cairo_fill (cr);
  for (guint i = face->first_sticker; i < end; i++) {
    const RubixNetPoint center = rubix_homography_apply (
        homography, rubix_face_flatten (face, rubix_puzzle_get_sticker (puzzle, i)->center));

    rubix_draw_project_sticker (cr, puzzle, i, 0.9, homography);
    rubix_draw_sticker (cr, palette, colors[i], TRUE, center.x, center.y,
                        scale * rubix_symbol_measure_room (puzzle, i));
  }
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  RubixAnswerList *self = user_data;
  RubixDocument *document = rubix_mode_get_parts (RUBIX_MODE (self->mode))->document;
  const RubixPuzzle *puzzle = rubix_puzzle_get_plain (rubix_document_get_puzzle (document));
  const RubixAnswer *answer = get_answers (self)->pdata[get_index (GTK_WIDGET (area))];
  const RubixNetPoint reach = measure_hinge (puzzle, &answer->hinge);
  const double top = TOP_HEIGHT / (1 + TOP_DEPTH);
  const double scale =
      fmin ((width - RIM) / (2 * reach.x), (height - RIM - HINGE_GAP) / ((1 + top) * reach.y));
  const double edge = (height - (1 - top) * scale * reach.y) / 2;

  for (guint part = 0; part < RUBIX_HINGE_N_FACES; part++) {
    const gboolean is_top = part == RUBIX_HINGE_TOP;
    const RubixHomography flat = answer->hinge.projections[part];
    const RubixHomography folded = is_top ? lean_back (flat, reach.y) : flat;
    const RubixHomography homography = rubix_draw_scale_homography (
        &folded, (RubixNetPoint){ scale, scale },
        (RubixNetPoint){ width / 2.0, edge + (is_top ? -HINGE_GAP : HINGE_GAP) / 2.0 });

    draw_face (cr, puzzle, rubix_puzzle_get_face (puzzle, answer->hinge.faces[part]),
               answer->colors, rubix_document_get_palette (document), &homography,
               (is_top ? top : 1) * scale * hypot (flat.rows[0][0], flat.rows[0][1]));
  }
}

static void
clicked_cb (RubixAnswerList *self, GtkWidget *button)
{
  rubix_scan_mode_answer (self->mode, get_index (button));
}

static GtkWidget *
make_button (RubixAnswerList *self, const RubixAnswer *answer)
{
  g_autofree char *label = rubix_scan_card_describe_answer (self->mode, answer);
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", LEAST_WIDTH,
                                  "content-height", 2 * LEAST_WIDTH, "vexpand", TRUE, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "focus-on-click", FALSE, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_cb, self, NULL);
  gtk_box_append (GTK_BOX (box), gtk_label_new (C_ ("face", "Top")));
  gtk_box_append (GTK_BOX (box), area);
  gtk_box_append (GTK_BOX (box), gtk_label_new (_ ("Front")));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  rubix_follow (button, "clicked", clicked_cb, self);
  return button;
}

static GtkWidget *
clamp (GtkWidget *child, GtkOrientation orientation, guint size)
{
  return g_object_new (ADW_TYPE_CLAMP, "child", child, "orientation", orientation, "maximum-size",
                       size, "tightening-threshold", size, NULL);
}

/* The pictures grow with the window, up to a size. */
static GtkWidget *
make_list (RubixAnswerList *self, const GPtrArray *answers)
{
  const guint n_rows = (answers->len + MAX_PER_ROW - 1) / MAX_PER_ROW;
  const guint n_columns = (answers->len + n_rows - 1) / n_rows;
  GtkWidget *box = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                 "homogeneous", TRUE, "max-children-per-line", n_columns, NULL);

  for (guint i = 0; i < answers->len; i++) {
    GtkWidget *button = make_button (self, answers->pdata[i]);

    gtk_flow_box_append (GTK_FLOW_BOX (box), button);
    gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
  }
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child",
                       clamp (clamp (box, GTK_ORIENTATION_HORIZONTAL, n_columns * MAX_WIDTH),
                              GTK_ORIENTATION_VERTICAL, n_rows * 2 * MAX_WIDTH),
                       NULL);
}

static void
update (RubixAnswerList *self)
{
  const GPtrArray *answers = get_answers (self);

  adw_bin_set_child (ADW_BIN (self), answers != NULL ? make_list (self, answers) : NULL);
}

static void
rubix_answer_list_class_init (RubixAnswerListClass *klass)
{
}

static void
rubix_answer_list_init (RubixAnswerList *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "answers");
}

GtkWidget *
rubix_answer_list_new (RubixScanMode *mode)
{
  RubixAnswerList *self = g_object_new (RUBIX_TYPE_ANSWER_LIST, NULL);

  self->mode = mode;
  rubix_follow (mode, "changed", update, self);
  return GTK_WIDGET (self);
}
