#include "app/panes/puzzle-pane.h"

#include "app/cards/card-width.h"
#include "app/follow.h"
#include "app/panes/backdrop.h"
#include "app/widget.h"

#define GLIDE_MS 250
#define MAX_CARD_WIDTH 760

/* The heights that are kept for a card, with its margin. */
#define WIDE_ROOM 222
#define NARROW_ROOM 258

/* Of the pane's height, what the puzzle gets at least; of the puzzle's, what a tall card may take,
 * and how much of that is the picture's margin. Beyond that the puzzle shrinks. */
#define LEAST_SHARE 0.45
#define MOST_TAKEN 0.2
#define MARGIN 0.05

/* Zoomed in this far, the puzzle would reach the edges of its picture. */
#define FILLING_ZOOM 1.25

struct _RubixPuzzlePane {
  GtkWidget parent_instance;

  RubixGame *game;
  GtkWidget *backdrop, *puzzle, *card, *scroller, *buttons;
  double yielded;
  double spread; /* from 0 to 1: how far the picture has grown to fill the pane */

  /* How much of the height the puzzle keeps clear of: now, and at the end of the glide. */
  double lift;
  int final_lift;
  AdwAnimation *glide;
  int width, height; /* when it was last laid out */
  gboolean allocating;
};

G_DEFINE_FINAL_TYPE (RubixPuzzlePane, rubix_puzzle_pane, GTK_TYPE_WIDGET)

static void
glide_cb (double lift, gpointer user_data)
{
  RubixPuzzlePane *self = user_data;

  self->lift = lift;
  if (!self->allocating)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* While the pane itself changes size, the puzzle keeps up with it. */
static void
move_puzzle (RubixPuzzlePane *self, int lift, gboolean at_once)
{
  self->allocating = TRUE;
  if (lift != self->final_lift) {
    self->final_lift = lift;
    g_object_set (self->glide, "value-from", self->lift, "value-to", (double) lift, NULL);
    adw_animation_play (self->glide);
  }
  if (at_once)
    adw_animation_skip (self->glide);
  self->allocating = FALSE;
}

static void
rubix_puzzle_pane_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RubixPuzzlePane *self = RUBIX_PUZZLE_PANE (widget);
  const double wanted = (1 - self->yielded) * (width >= RUBIX_WIDE_CARD ? WIDE_ROOM : NARROW_ROOM);
  const int room = (int) MIN (wanted, (1 - LEAST_SHARE) * height), size = height - room;
  const int card_width = MIN (width, MAX_CARD_WIDTH);
  const int buttons_height = rubix_widget_measure_height (self->buttons, width);
  const int taken = MIN (rubix_widget_measure_height (self->card, card_width) + buttons_height,
                         room + (int) (MOST_TAKEN * size));
  /* A card that needs most of its room gets it all, so that a line more or less moves nothing. */
  const int lift = taken > 0.7 * room ? MAX (taken, room) : taken;
  int to_rise, shrink, top;

  move_puzzle (self, (int) ((1 - self->yielded) * lift),
               width != self->width || height != self->height);
  self->width = width;
  self->height = height;
  to_rise = MAX (0, self->final_lift - (int) self->lift) + (int) (self->yielded * taken);
  shrink = (int) ((1 - self->spread) * MAX (0, self->lift - room - MARGIN * size));
  top = (int) ((1 - self->spread) * (room - self->lift) / 2) + shrink / 2;
  rubix_widget_place (self->backdrop, (GtkAllocation){ 0, 0, width, height });
  rubix_widget_place (
      self->puzzle, (GtkAllocation){ 0, top, width, size - shrink + (int) (self->spread * room) });
  rubix_widget_place (self->scroller,
                      (GtkAllocation){ (width - card_width) / 2, height - taken + to_rise,
                                       card_width, taken - buttons_height });
  rubix_widget_place (self->buttons,
                      (GtkAllocation){ 0, height - buttons_height, width, buttons_height });
}

/* A puzzle that is zoomed in must be cut off by the pane's edges, and not by an unseen line within
 * them. Stickers that are being painted must stay clear of the card. */
static void
redraw_cb (RubixPuzzlePane *self, RubixViewport *viewport)
{
  const RubixCamera usual = rubix_camera_default (FALSE);
  const double zoom =
      rubix_viewport_get_view (viewport, 1, 1).scale /
      rubix_camera_get_view (&usual, rubix_game_get_puzzle (self->game), 1, 1).scale;
  const double spread = rubix_viewport_get_final_scene (viewport).takes_clicks
                            ? 0
                            : CLAMP ((zoom - 1) / (FILLING_ZOOM - 1), 0, 1);

  if (fabs (spread - self->spread) < RUBIX_EPSILON)
    return;
  self->spread = spread;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
rubix_puzzle_pane_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RubixPuzzlePane *self = RUBIX_PUZZLE_PANE (object);

  self->yielded = g_value_get_double (value);
  gtk_widget_set_visible (self->scroller, self->yielded < 1);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
rubix_puzzle_pane_dispose (GObject *object)
{
  RubixPuzzlePane *self = RUBIX_PUZZLE_PANE (object);

  g_clear_object (&self->glide);
  g_clear_pointer (&self->backdrop, gtk_widget_unparent);
  g_clear_pointer (&self->puzzle, gtk_widget_unparent);
  g_clear_pointer (&self->scroller, gtk_widget_unparent);
  g_clear_pointer (&self->buttons, gtk_widget_unparent);
  G_OBJECT_CLASS (rubix_puzzle_pane_parent_class)->dispose (object);
}

static void
rubix_puzzle_pane_class_init (RubixPuzzlePaneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = rubix_puzzle_pane_set_property;
  object_class->dispose = rubix_puzzle_pane_dispose;
  widget_class->size_allocate = rubix_puzzle_pane_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  g_object_class_install_property (
      object_class, 1, g_param_spec_double ("yielded", NULL, NULL, 0, 1, 0, G_PARAM_WRITABLE));
}

static void
rubix_puzzle_pane_init (RubixPuzzlePane *self)
{
  self->glide = adw_timed_animation_new (GTK_WIDGET (self), 0, 0, GLIDE_MS,
                                         adw_callback_animation_target_new (glide_cb, self, NULL));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_add_css_class (GTK_WIDGET (self), "puzzle-background");
}

GtkWidget *
rubix_puzzle_pane_new (RubixGame *game, GtkWidget *puzzle, GtkWidget *card, GtkWidget *buttons)
{
  RubixPuzzlePane *self = g_object_new (RUBIX_TYPE_PUZZLE_PANE, NULL);
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "child", card, "scroll-to-focus", TRUE, NULL);

  self->game = game;
  self->backdrop = rubix_backdrop_new (rubix_game_get_viewport (game));
  self->puzzle = puzzle;
  self->card = card;
  self->buttons = buttons;
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                                 GTK_POLICY_NEVER, "focusable", FALSE, NULL);
  /* Tab would stop at a scrolled window that has no controls in it. */
  g_object_bind_property (card, "can-focus", self->scroller, "can-focus", G_BINDING_SYNC_CREATE);
  gtk_widget_set_parent (self->backdrop, GTK_WIDGET (self));
  gtk_widget_set_parent (puzzle, GTK_WIDGET (self));
  gtk_widget_set_parent (self->scroller, GTK_WIDGET (self));
  gtk_widget_set_parent (buttons, GTK_WIDGET (self));
  rubix_follow (rubix_game_get_viewport (game), "redraw", redraw_cb, self);
  return GTK_WIDGET (self);
}
