#include "app/timer/pane/clock-face.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/follow.h"
#include "app/widget.h"

/* The font's size, and the height of its digits, for each pixel of the widget's height. */
#define FONT_SHARE 1.05
#define DIGIT_SHARE 0.7

#define WIDTH_SHARE 0.94

struct _RubixClockFace {
  GtkWidget parent_instance;

  RubixTimer *timer;
  char *text;
  RubixWatchPhase phase;
  guint tick; /* 0 while the phase is idle */
};

G_DEFINE_FINAL_TYPE (RubixClockFace, rubix_clock_face, GTK_TYPE_WIDGET)

static void
set_text (RubixClockFace *self, const char *text)
{
  if (g_str_equal (text, self->text))
    return;
  g_free (self->text);
  self->text = g_strdup (text);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  RubixClockFace *self = RUBIX_CLOCK_FACE (widget);
  g_autofree char *text = rubix_timer_dup_clock (self->timer);

  set_text (self, text);
  return G_SOURCE_CONTINUE;
}

static void
set_phase (RubixClockFace *self, RubixWatchPhase phase)
{
  self->phase = phase;
  if (phase != RUBIX_WATCH_IDLE && self->tick == 0) {
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick_cb, NULL, NULL);
  } else if (phase == RUBIX_WATCH_IDLE && self->tick != 0) {
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
    self->tick = 0;
  }
}

/* A screen reader is told of results, and not of each tenth of a second. */
static void
describe (RubixClockFace *self, const RubixTimerDisplay *display)
{
  g_autofree char *text = *display->news != '\0'
                              ? g_strjoin (". ", display->clock, display->news, NULL)
                              : g_strdup (display->clock);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
  if (self->phase == RUBIX_WATCH_RUNNING)
    rubix_compat_announce (GTK_WIDGET (self), text);
}

void
rubix_clock_face_show (RubixClockFace *self, const RubixTimerDisplay *display)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (display->phase == RUBIX_WATCH_IDLE && display->hold == RUBIX_HOLD_NONE)
    describe (self, display);
  set_phase (self, display->phase);
  set_text (self, display->clock);
  rubix_widget_set_class (widget, "inspecting", display->phase == RUBIX_WATCH_INSPECTING);
  rubix_widget_set_class (widget, "late", display->lateness != 0);
  rubix_widget_set_class (widget, "early", display->hold == RUBIX_HOLD_EARLY);
  rubix_widget_set_class (widget, "ready", display->hold == RUBIX_HOLD_READY);
}

/* Returns the layout's width. */
static int
set_size (PangoLayout *layout, double size)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int width;

  pango_attr_list_insert (attributes, pango_attr_size_new_absolute ((int) (size * PANGO_SCALE)));
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

static void
rubix_clock_face_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  const GdkRGBA color = rubix_compat_get_color (widget);
  g_autoptr (PangoLayout) layout =
      gtk_widget_create_pango_layout (widget, RUBIX_CLOCK_FACE (widget)->text);
  double size = MAX (1, FONT_SHARE * height);
  int text_width = set_size (layout, size);

  if (text_width > WIDTH_SHARE * width) {
    size = MAX (1, size * WIDTH_SHARE * width / text_width);
    text_width = set_size (layout, size);
  }
  gtk_snapshot_translate (
      snapshot,
      &GRAPHENE_POINT_INIT (floorf ((float) (width - text_width) / 2),
                            floorf ((float) (height + DIGIT_SHARE * size) / 2) -
                                (float) PANGO_PIXELS (pango_layout_get_baseline (layout))));
  gtk_snapshot_append_layout (snapshot, layout, &color);
}

/* The timer says nothing once it is off. */
static void
rubix_clock_face_unmap (GtkWidget *widget)
{
  set_phase (RUBIX_CLOCK_FACE (widget), RUBIX_WATCH_IDLE);
  GTK_WIDGET_CLASS (rubix_clock_face_parent_class)->unmap (widget);
}

static void
rubix_clock_face_finalize (GObject *object)
{
  g_free (RUBIX_CLOCK_FACE (object)->text);
  G_OBJECT_CLASS (rubix_clock_face_parent_class)->finalize (object);
}

static void
rubix_clock_face_class_init (RubixClockFaceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rubix_clock_face_finalize;
  widget_class->snapshot = rubix_clock_face_snapshot;
  widget_class->unmap = rubix_clock_face_unmap;
  gtk_widget_class_set_css_name (widget_class, "clock-face");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TIMER);
}

static void
rubix_clock_face_init (RubixClockFace *self)
{
  self->text = g_strdup ("");
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Stopwatch"), -1);
}

RubixClockFace *
rubix_clock_face_new (RubixTimer *timer)
{
  RubixClockFace *self = g_object_new (RUBIX_TYPE_CLOCK_FACE, NULL);

  self->timer = timer;
  rubix_follow (timer, "called", rubix_compat_announce, self);
  return self;
}
