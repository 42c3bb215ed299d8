#include "app/scan/tracing-view.h"

#include "app/follow.h"
#include "app/picture/draw-photo.h"
#include "app/picture/draw.h"
#include "scan/finder.h"

/* In pixels. The margin has room for a handle at the picture's edge. */
#define MARGIN 12
#define CORNER_RADIUS 12
#define HANDLE_RADIUS 9
#define HANDLE_REACH 32

#define WHITE 0xffffff
#define STEADY_COLOR 0x33d17a
#define CHOSEN_COLOR 0x3584e4

struct _RubixTracingView {
  GtkWidget parent_instance;

  RubixScanMode *mode;
  RubixPicture *picture; /* of which this is the texture */
  GdkTexture *texture;

  gboolean drags_corner; /* or else the whole outline */
  RubixNetPoint dragged; /* how far, in the picture's pixels */
};

G_DEFINE_FINAL_TYPE (RubixTracingView, rubix_tracing_view, GTK_TYPE_WIDGET)

/* Where a picture's points are in the widget. In a mirror, the scale across is negative. */
typedef struct {
  graphene_rect_t bounds;
  RubixNetPoint scale, offset;
} Placement;

static Placement
place (GtkWidget *widget, const RubixPicture *picture, gboolean is_mirrored)
{
  const double width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  const double scale = fmax (
      1e-3, fmin ((width - 2 * MARGIN) / picture->width, (height - 2 * MARGIN) / picture->height));
  const RubixNetPoint size = { scale * picture->width, scale * picture->height };
  const RubixNetPoint corner = { (width - size.x) / 2, (height - size.y) / 2 };

  return (Placement){
    GRAPHENE_RECT_INIT ((float) corner.x, (float) corner.y, (float) size.x, (float) size.y),
    { is_mirrored ? -scale : scale, scale },
    { is_mirrored ? corner.x + size.x : corner.x, corner.y },
  };
}

static RubixNetPoint
to_widget (const Placement *placement, RubixNetPoint point)
{
  return (RubixNetPoint){ placement->offset.x + placement->scale.x * point.x,
                          placement->offset.y + placement->scale.y * point.y };
}

/* A dark edge makes the line show on any photo. */
static void
stroke (cairo_t *cr, RubixRgb color, double width)
{
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.5);
  cairo_set_line_width (cr, width + 2);
  cairo_stroke_preserve (cr);
  rubix_draw_set_color (cr, color);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

/* Adds the first @share of the outline to the path. */
static void
trace_outline (cairo_t *cr, const Placement *placement, const RubixTracing *tracing, double share)
{
  const RubixNetPoint start = to_widget (placement, tracing->corners[0]);

  cairo_move_to (cr, start.x, start.y);
  for (guint i = 0; i < tracing->n_corners && i < share * tracing->n_corners; i++) {
    const RubixNetPoint from = to_widget (placement, tracing->corners[i]);
    const RubixNetPoint to = to_widget (placement, tracing->corners[(i + 1) % tracing->n_corners]);
    const double part = fmin (1, share * tracing->n_corners - i);

    cairo_line_to (cr, from.x + part * (to.x - from.x), from.y + part * (to.y - from.y));
  }
}

static void
draw_grid (cairo_t *cr, const Placement *placement, const RubixPuzzle *puzzle,
           const RubixTracing *tracing)
{
  const RubixFace *face = rubix_puzzle_get_face (puzzle, tracing->face);
  RubixHomography homography;

  if (rubix_tracing_project (tracing, puzzle, &homography)) {
    homography = rubix_draw_scale_homography (&homography, placement->scale, placement->offset);
    for (guint i = 0; i < face->n_stickers; i++)
      rubix_draw_project_sticker (cr, puzzle, face->first_sticker + i, 1, &homography);
    stroke (cr, WHITE, 1.5);
  }
  trace_outline (cr, placement, tracing, 1);
  stroke (cr, WHITE, 3);
}

static void
draw_handles (cairo_t *cr, const Placement *placement, const RubixTracer *tracer)
{
  for (guint i = 0; i < tracer->tracing.n_corners; i++) {
    const RubixNetPoint corner = to_widget (placement, tracer->tracing.corners[i]);

    cairo_new_path (cr);
    cairo_arc (cr, corner.x, corner.y, HANDLE_RADIUS, 0, 2 * G_PI);
    rubix_draw_set_color (cr, i == tracer->corner ? CHOSEN_COLOR : RUBIX_PLASTIC);
    cairo_fill_preserve (cr);
    stroke (cr, WHITE, 2.5);
  }
}

/* The outline turns green as a new face is held still, and is green for one that is taken. */
static void
draw_sighting (cairo_t *cr, const Placement *placement, const RubixScanStatus *status)
{
  const RubixPuzzle *puzzle = rubix_album_get_puzzle (status->album);
  const RubixShot *shot = rubix_viewfinder_get_shot (status->viewfinder);
  const guint target = rubix_album_get_target (status->album);
  double progress = rubix_viewfinder_get_progress (status->viewfinder);

  if (!rubix_finder_applies_to (puzzle)) {
    const RubixTracing guide =
        rubix_tracing_center (puzzle, rubix_album_get_target_face (status->album),
                              rubix_viewfinder_get_frame (status->viewfinder));

    draw_grid (cr, placement, puzzle, &guide);
  } else if (shot != NULL) {
    draw_grid (cr, placement, puzzle, &shot->tracing);
    if (rubix_album_find_twin (status->album, shot, target) != RUBIX_NONE)
      progress = 1;
    trace_outline (cr, placement, &shot->tracing, progress);
    stroke (cr, STEADY_COLOR, 6);
  }
}

static void
forget_texture (RubixTracingView *self)
{
  g_clear_pointer (&self->picture, rubix_picture_unref);
  g_clear_object (&self->texture);
}

static void
append_picture (RubixTracingView *self, GtkSnapshot *snapshot, const RubixPicture *picture,
                const Placement *placement)
{
  GskRoundedRect clip;

  if (picture != self->picture) {
    forget_texture (self);
    self->picture = rubix_picture_ref (picture);
    self->texture = rubix_draw_make_texture (picture);
  }
  gtk_snapshot_push_rounded_clip (
      snapshot, gsk_rounded_rect_init_from_rect (&clip, &placement->bounds, CORNER_RADIUS));
  gtk_snapshot_save (snapshot);
  if (placement->scale.x < 0) {
    gtk_snapshot_translate (
        snapshot, &GRAPHENE_POINT_INIT ((float) gtk_widget_get_width (GTK_WIDGET (self)), 0));
    gtk_snapshot_scale (snapshot, -1, 1);
  }
  gtk_snapshot_append_texture (snapshot, self->texture, &placement->bounds);
  gtk_snapshot_restore (snapshot);
  gtk_snapshot_pop (snapshot);
}

static void
rubix_tracing_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RubixTracingView *self = RUBIX_TRACING_VIEW (widget);
  const RubixScanStatus status = rubix_scan_mode_get_status (self->mode);
  const gboolean is_live = status.tracer == NULL && status.stage != RUBIX_SCAN_MIRROR;
  const RubixPicture *picture = is_live ? rubix_viewfinder_get_frame (status.viewfinder)
                                : status.tracer != NULL
                                    ? status.tracer->picture
                                    : rubix_album_get_shots (status.album)[0]->picture;
  Placement placement;
  cairo_t *cr;

  if (picture == NULL)
    return;
  placement = place (widget, picture, is_live);
  append_picture (self, snapshot, picture, &placement);
  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                                       (float) gtk_widget_get_height (widget)));
  if (status.stage == RUBIX_SCAN_TRACE) {
    draw_grid (cr, &placement, rubix_album_get_puzzle (status.album), &status.tracer->tracing);
    draw_handles (cr, &placement, status.tracer);
  } else if (status.stage == RUBIX_SCAN_COLLECT) {
    draw_sighting (cr, &placement, &status);
  }
  cairo_destroy (cr);
}

/* A drag may outlast the mode. */
static RubixTracer *
get_tracer (RubixTracingView *self)
{
  return rubix_mode_is_active (RUBIX_MODE (self->mode)) &&
                 rubix_scan_mode_get_status (self->mode).stage == RUBIX_SCAN_TRACE
             ? rubix_scan_mode_get_status (self->mode).tracer
             : NULL;
}

static void
drag_begin_cb (RubixTracingView *self, double x, double y)
{
  RubixTracer *tracer = get_tracer (self);
  Placement placement;

  if (tracer == NULL)
    return;
  placement = place (GTK_WIDGET (self), tracer->picture, FALSE);
  self->dragged = (RubixNetPoint){ 0, 0 };
  self->drags_corner =
      rubix_tracer_choose (tracer,
                           (RubixNetPoint){ (x - placement.offset.x) / placement.scale.x,
                                            (y - placement.offset.y) / placement.scale.y },
                           HANDLE_REACH / placement.scale.x);
  rubix_scan_mode_emit_changed (self->mode);
}

/* What stops at the picture's edge waits there for the pointer to come back. */
static void
drag_update_cb (RubixTracingView *self, double x, double y)
{
  RubixTracer *tracer = get_tracer (self);
  RubixNetPoint before;
  double scale;

  if (tracer == NULL)
    return;
  scale = place (GTK_WIDGET (self), tracer->picture, FALSE).scale.x;
  before = tracer->tracing.corners[tracer->corner];
  (self->drags_corner ? rubix_tracer_move_corner : rubix_tracer_move_all) (
      tracer, (RubixNetPoint){ x / scale - self->dragged.x, y / scale - self->dragged.y });
  self->dragged.x += tracer->tracing.corners[tracer->corner].x - before.x;
  self->dragged.y += tracer->tracing.corners[tracer->corner].y - before.y;
  rubix_scan_mode_emit_changed (self->mode);
}

static void
rubix_tracing_view_unmap (GtkWidget *widget)
{
  forget_texture (RUBIX_TRACING_VIEW (widget));
  GTK_WIDGET_CLASS (rubix_tracing_view_parent_class)->unmap (widget);
}

static void
rubix_tracing_view_class_init (RubixTracingViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = rubix_tracing_view_snapshot;
  widget_class->unmap = rubix_tracing_view_unmap;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
rubix_tracing_view_init (RubixTracingView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  rubix_follow (drag, "drag-begin", drag_begin_cb, self);
  rubix_follow (drag, "drag-update", drag_update_cb, self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}

GtkWidget *
rubix_tracing_view_new (RubixScanMode *mode)
{
  RubixTracingView *self = g_object_new (RUBIX_TYPE_TRACING_VIEW, NULL);

  self->mode = mode;
  rubix_follow (mode, "changed", gtk_widget_queue_draw, self);
  return GTK_WIDGET (self);
}
