#include "app/panes/split.h"

#include "app/widget.h"

#define SLIDE_MS 250

/* What a folded sidebar takes of the height. */
#define FOLDED_SHARE 0.64

struct _RubixSplit {
  GtkWidget parent_instance;

  GtkWidget *sidebar, *content;
  gboolean folded, show_sidebar;
  double shown; /* from 0 to 1 */
  AdwAnimation *slide;
};

G_DEFINE_FINAL_TYPE (RubixSplit, rubix_split, GTK_TYPE_WIDGET)

enum {
  PROP_SHOW_SIDEBAR = 1,
  PROP_RAISED,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void
slide_cb (double shown, gpointer user_data)
{
  RubixSplit *self = user_data;

  self->shown = shown;
  gtk_widget_set_visible (self->sidebar, shown > 0 || self->show_sidebar);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_RAISED]);
}

void
rubix_split_set_show_sidebar (RubixSplit *self, gboolean show)
{
  if (show == self->show_sidebar)
    return;
  self->show_sidebar = show;
  slide_cb (self->shown, self);
  g_object_set (self->slide, "value-from", self->shown, "value-to", show ? 1.0 : 0.0, NULL);
  adw_animation_play (self->slide);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SHOW_SIDEBAR]);
}

gboolean
rubix_split_is_folded (RubixSplit *self)
{
  return self->folded;
}

void
rubix_split_set_folded (RubixSplit *self, gboolean folded)
{
  self->folded = folded;
  rubix_widget_set_class (GTK_WIDGET (self), "folded", folded);
  rubix_split_set_show_sidebar (self, !folded);
  adw_animation_skip (self->slide);
  slide_cb (folded ? 0 : 1, self);
}

gboolean
rubix_split_lower (RubixSplit *self)
{
  const gboolean is_raised = self->folded && self->show_sidebar;

  if (is_raised)
    rubix_split_set_show_sidebar (self, FALSE);
  return is_raised;
}

static void
share_height (RubixSplit *self, int width, int height)
{
  const int full = (int) (FOLDED_SHARE * height);
  const int rest = height - (int) (self->shown * full);

  rubix_widget_place (self->content, (GtkAllocation){ 0, 0, width, rest });
  rubix_widget_place (self->sidebar, (GtkAllocation){ 0, rest, width, full });
}

static void
share_width (RubixSplit *self, int width, int height)
{
  const gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  int full, taken;

  gtk_widget_measure (self->sidebar, GTK_ORIENTATION_HORIZONTAL, -1, &full, NULL, NULL, NULL);
  full = MAX (full, RUBIX_SIDEBAR_WIDTH);
  taken = (int) (self->shown * full);
  rubix_widget_place (self->content,
                      (GtkAllocation){ mirrored ? 0 : taken, 0, width - taken, height });
  rubix_widget_place (self->sidebar,
                      (GtkAllocation){ mirrored ? width - taken : taken - full, 0, full, height });
}

static void
rubix_split_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RubixSplit *self = RUBIX_SPLIT (widget);

  (self->folded ? share_height : share_width) (self, width, height);
}

static void
rubix_split_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const RubixSplit *self = RUBIX_SPLIT (object);

  if (id == PROP_SHOW_SIDEBAR)
    g_value_set_boolean (value, self->show_sidebar);
  else
    g_value_set_double (value, self->folded ? self->shown : 0);
}

static void
rubix_split_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  rubix_split_set_show_sidebar (RUBIX_SPLIT (object), g_value_get_boolean (value));
}

static void
rubix_split_dispose (GObject *object)
{
  RubixSplit *self = RUBIX_SPLIT (object);

  g_clear_object (&self->slide);
  g_clear_pointer (&self->sidebar, gtk_widget_unparent);
  g_clear_pointer (&self->content, gtk_widget_unparent);
  G_OBJECT_CLASS (rubix_split_parent_class)->dispose (object);
}

static void
rubix_split_class_init (RubixSplitClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = rubix_split_get_property;
  object_class->set_property = rubix_split_set_property;
  object_class->dispose = rubix_split_dispose;
  widget_class->size_allocate = rubix_split_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "split");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  props[PROP_SHOW_SIDEBAR] = g_param_spec_boolean ("show-sidebar", NULL, NULL, TRUE,
                                                   G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY);
  props[PROP_RAISED] = g_param_spec_double ("raised", NULL, NULL, 0, 1, 0, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
rubix_split_init (RubixSplit *self)
{
  self->show_sidebar = TRUE;
  self->shown = 1;
  self->slide = adw_timed_animation_new (GTK_WIDGET (self), 1, 1, SLIDE_MS,
                                         adw_callback_animation_target_new (slide_cb, self, NULL));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

GtkWidget *
rubix_split_new (GtkWidget *sidebar, GtkWidget *content)
{
  RubixSplit *self = g_object_new (RUBIX_TYPE_SPLIT, NULL);

  self->sidebar = sidebar;
  self->content = content;
  gtk_widget_set_parent (sidebar, GTK_WIDGET (self));
  gtk_widget_set_parent (content, GTK_WIDGET (self));
  return GTK_WIDGET (self);
}
