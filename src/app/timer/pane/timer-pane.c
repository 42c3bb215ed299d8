#include "app/timer/pane/timer-pane.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/picture/net-view.h"
#include "app/picture/puzzle-area.h"
#include "app/timer/pane/clock-face.h"
#include "app/timer/pane/result-panel.h"
#include "app/timer/pane/scramble-card.h"
#include "app/widget.h"
#include "game/timing/times.h"

/* In pixels. */
#define GAP 12
#define MAX_SCRAMBLE_WIDTH 1100
#define MIN_CLOCK 44
#define MIN_PICTURE 76
#define MIN_PUZZLE 150
#define MIN_TWO_COLUMNS 620

/* Shares of the pane's height. The scramble always has the first, so that a line more or less moves
 * nothing. It scrolls beyond the second, or the third if the puzzle is on screen. */
#define KEPT_FOR_SCRAMBLE 0.17
#define MOST_FOR_SCRAMBLE 0.42
#define MOST_FOR_UNREAD_SCRAMBLE 0.24

/* Shares of the height that the words leave: beside a net, one of many stickers, and a puzzle. */
#define CLOCK_SHARE 0.5
#define CROWDED_CLOCK_SHARE 0.34
#define SMALL_CLOCK_SHARE 0.18

#define MANY_STICKERS 100

/* A net is at most this share of the pane's height. */
#define MOST_FOR_NET 0.34

/* The clock's height for each pixel of its width, at which "1:23.45" fills it. */
#define CLOCK_ASPECT 0.25

/* What the puzzle gets of the width, beside the clock. */
#define PUZZLE_SHARE 0.64

struct _RubixTimerPane {
  GtkWidget parent_instance;

  RubixGame *game;
  GtkWidget *unsaved, *scramble, *news, *clock, *prompt, *results, *net;
  GtkWidget *puzzle; /* NULL until it is first to be solved on screen */
  gboolean is_on_screen;
};

G_DEFINE_FINAL_TYPE (RubixTimerPane, rubix_timer_pane, GTK_TYPE_WIDGET)

/* Takes @height off the top of @box. */
static GtkAllocation
take (GtkAllocation *box, int height)
{
  const GtkAllocation part = { box->x, box->y, box->width, height };

  box->y += height;
  box->height -= height;
  return part;
}

/* A child that is given no height is left out. */
static void
place (GtkWidget *child, GtkAllocation box)
{
  gtk_widget_set_child_visible (child, box.height > 0);
  if (box.height > 0 && gtk_widget_get_visible (child))
    rubix_widget_place (child, box);
}

static int
measure_line (RubixTimerPane *self)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), "");
  int height;

  pango_layout_get_pixel_size (layout, NULL, &height);
  return height;
}

static void
place_scramble (RubixTimerPane *self, GtkAllocation *box)
{
  const int width = MIN (box->width, MAX_SCRAMBLE_WIDTH), full = box->height;
  const double most = self->is_on_screen ? MOST_FOR_UNREAD_SCRAMBLE : MOST_FOR_SCRAMBLE;
  int least, height;

  gtk_widget_measure (self->scramble, GTK_ORIENTATION_VERTICAL, -1, &least, NULL, NULL, NULL);
  height =
      MAX (least, MIN (rubix_widget_measure_height (self->scramble, width), (int) (most * full)));
  place (self->scramble,
         (GtkAllocation){ box->x + (box->width - width) / 2, box->y, width, height });
  take (box, self->is_on_screen ? height : MAX (height, (int) (KEPT_FOR_SCRAMBLE * full)));
}

static double
get_clock_share (RubixTimerPane *self, gboolean has_puzzle)
{
  if (has_puzzle)
    return SMALL_CLOCK_SHARE;
  return rubix_puzzle_count_stickers (rubix_game_get_puzzle (self->game)) > MANY_STICKERS
             ? CROWDED_CLOCK_SHARE
             : CLOCK_SHARE;
}

/* The heights of what is in the clock's column, from the top. */
typedef struct {
  int news, clock, prompt, results, picture;
} Column;

/* The news and the prompt get a room that does not depend on their words. When there is too little,
 * a net goes first, and then the results; a puzzle stays. */
static Column
plan_column (RubixTimerPane *self, GtkAllocation box, gboolean has_picture)
{
  const int line = measure_line (self);
  const gboolean has_puzzle = has_picture && self->is_on_screen;
  const int needed = MIN_CLOCK + (has_puzzle ? MIN_PUZZLE : 0);
  Column column = { 2 * line, 0, 2 * line + GAP / 2,
                    rubix_widget_measure_height (self->results, box.width) };
  int rest = box.height - column.news - column.prompt;

  if (rest - column.results < needed)
    column.results = 0;
  if (rest < needed) {
    rest += column.news;
    column.news = 0;
  }
  rest -= column.results;
  column.clock = (int) (rest * get_clock_share (self, has_puzzle));
  if (!has_puzzle && (!has_picture || rest - column.clock < MIN_PICTURE)) {
    column.clock = rest;
    has_picture = FALSE;
  }
  column.clock = MAX (MIN_CLOCK, MIN (column.clock, (int) (CLOCK_ASPECT * box.width)));
  column.picture = has_picture ? MAX (0, rest - column.clock) : 0;
  return column;
}

/* @picture may be NULL. */
static void
place_column (RubixTimerPane *self, GtkAllocation box, GtkWidget *picture)
{
  Column column = plan_column (self, box, picture != NULL);
  int spare, news;

  if (picture == self->net)
    column.picture =
        MIN (column.picture, (int) (MOST_FOR_NET * gtk_widget_get_height (GTK_WIDGET (self))));
  spare = MAX (0, box.height - column.news - column.clock - column.prompt - column.results -
                      column.picture);
  take (&box, spare / 2 + column.news);
  /* News of several lines grows upward. */
  news = column.news > 0 ? rubix_widget_measure_height (self->news, box.width) : 0;
  place (self->news, (GtkAllocation){ box.x, box.y - news, box.width, news });
  place (self->clock, take (&box, column.clock));
  place (self->prompt, take (&box, column.prompt));
  place (self->results, take (&box, column.results));
  take (&box, spare / 2);
  if (picture != NULL)
    place (picture, take (&box, column.picture));
}

static void
place_two_columns (RubixTimerPane *self, GtkAllocation box)
{
  int least, width;

  gtk_widget_measure (self->results, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  width = MIN ((int) (PUZZLE_SHARE * box.width), box.width - least);
  place (self->puzzle, (GtkAllocation){ box.x, box.y, width, box.height });
  place_column (self, (GtkAllocation){ box.x + width, box.y, box.width - width, box.height }, NULL);
}

static void
rubix_timer_pane_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RubixTimerPane *self = RUBIX_TIMER_PANE (widget);
  GtkAllocation box = { 0, 0, width, height };

  place (self->unsaved, take (&box, rubix_widget_measure_height (self->unsaved, width)));
  box = (GtkAllocation){ GAP, box.y + GAP, width - 2 * GAP, box.height - GAP - GAP / 2 };
  place_scramble (self, &box);
  if (self->is_on_screen && width >= MIN_TWO_COLUMNS && width > 0.9 * height)
    place_two_columns (self, box);
  else
    place_column (self, box, self->is_on_screen ? self->puzzle : self->net);
}

static GtkWidget *
adopt (RubixTimerPane *self, gpointer child, gboolean can_target)
{
  gtk_widget_set_can_target (child, can_target);
  gtk_widget_set_parent (child, GTK_WIDGET (self));
  return child;
}

static void
set_on_screen (RubixTimerPane *self, gboolean is_on_screen)
{
  if (is_on_screen == self->is_on_screen)
    return;
  self->is_on_screen = is_on_screen;
  if (self->puzzle == NULL) {
    self->puzzle = adopt (self, rubix_puzzle_area_new (self->game), TRUE);
    gtk_widget_set_can_focus (self->puzzle, FALSE);
  }
  gtk_widget_set_visible (self->puzzle, is_on_screen);
  gtk_widget_set_visible (self->net, !is_on_screen);
}

static void
set_hidden (GtkWidget *control, gboolean is_hidden)
{
  gtk_widget_set_opacity (control, is_hidden ? 0 : 1);
  gtk_widget_set_can_target (control, !is_hidden);
}

void
rubix_timer_pane_show (RubixTimerPane *self, const RubixTimerDisplay *display)
{
  set_on_screen (self, display->is_on_screen);
  rubix_scramble_card_show (RUBIX_SCRAMBLE_CARD (self->scramble), display);
  rubix_clock_face_show (RUBIX_CLOCK_FACE (self->clock), display);
  gtk_label_set_text (GTK_LABEL (self->prompt), display->prompt);
  rubix_label_show_text (GTK_LABEL (self->news), display->is_focused ? NULL : display->news);
  rubix_widget_set_class (self->news, "best", display->is_best);

  set_hidden (self->scramble, display->is_focused);
  set_hidden (self->results, display->is_focused);
  gtk_widget_set_opacity (self->unsaved, display->is_focused ? 0 : 1);
  gtk_widget_set_opacity (self->net, display->is_focused || !display->has_scramble ? 0 : 1);
  rubix_widget_set_class (GTK_WIDGET (self), "puzzle-background", !display->is_focused);
}

GtkWidget *
rubix_timer_pane_get_clock (RubixTimerPane *self)
{
  return self->clock;
}

static void
show_unsaved (RubixTimerPane *self, RubixTimes *times)
{
  const guint count = rubix_times_count_unsaved (times);
  g_autofree char *text = g_strdup_printf (
      ngettext ("%u solve is not saved yet. Rubix keeps trying, so leave it open.",
                "%u solves are not saved yet. Rubix keeps trying, so leave it open.", count),
      count);

  rubix_label_show_text (GTK_LABEL (self->unsaved), count > 0 ? text : NULL);
}

static void
rubix_timer_pane_dispose (GObject *object)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL;)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (rubix_timer_pane_parent_class)->dispose (object);
}

static void
rubix_timer_pane_class_init (RubixTimerPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rubix_timer_pane_dispose;
  widget_class->size_allocate = rubix_timer_pane_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "timer-pane");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
rubix_timer_pane_init (RubixTimerPane *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

static GtkWidget *
add_words (RubixTimerPane *self, const char *css_class)
{
  GtkWidget *label = rubix_paragraph_new ("", css_class);

  g_object_set (label, "xalign", 0.5, "yalign", 0.0, "justify", GTK_JUSTIFY_CENTER, NULL);
  return adopt (self, label, FALSE);
}

RubixTimerPane *
rubix_timer_pane_new (RubixGame *game)
{
  RubixTimerPane *self = g_object_new (RUBIX_TYPE_TIMER_PANE, NULL);

  self->game = game;
  self->unsaved = add_words (self, "notice");
  self->scramble = adopt (self, rubix_scramble_card_new (game), TRUE);
  self->news = add_words (self, "news");
  g_object_set (self->news, "halign", GTK_ALIGN_CENTER, "visible", FALSE, NULL);
  self->clock =
      adopt (self, rubix_clock_face_new (rubix_game_find_mode (game, RUBIX_TYPE_TIMER)), FALSE);
  self->prompt = add_words (self, "dim-label");
  self->results = adopt (self, rubix_result_panel_new (game), TRUE);
  self->net = adopt (self, rubix_net_view_new (game), FALSE);
  rubix_follow (rubix_game_get_times (game), "changed", show_unsaved, self);
  show_unsaved (self, rubix_game_get_times (game));
  return self;
}
