#include "app/timer/sidebar/solve-row.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/follow.h"

#define RUBIX_TYPE_SOLVE_ROW (rubix_solve_row_get_type ())
G_DECLARE_FINAL_TYPE (RubixSolveRow, rubix_solve_row, RUBIX, SOLVE_ROW, GtkWidget)

#define N_COLUMNS 4
#define PADDING 4
#define DIM 0.55F

/* Each column ends at this share of the width. The first has the solve's number. */
static const struct {
  double end;
  RubixAverage average;
} columns[N_COLUMNS] = {
  { 0.2 },
  { 0.5, RUBIX_AVERAGE_SINGLE },
  { 0.75, RUBIX_AVERAGE_AO5 },
  { 1, RUBIX_AVERAGE_AO12 },
};

struct _RubixSolveRow {
  GtkWidget parent_instance;

  RubixTimes *times;
  GtkListItem *item;
};

G_DEFINE_FINAL_TYPE (RubixSolveRow, rubix_solve_row, GTK_TYPE_WIDGET)

static gboolean
find_index (RubixSolveRow *self, guint *index)
{
  const guint count = rubix_statistics_count (rubix_times_get_statistics (self->times));
  const guint position = gtk_list_item_get_position (self->item);

  *index = count - 1 - position;
  return position < count;
}

static char *
dup_cell (RubixSolveRow *self, guint index, guint column)
{
  if (column == 0)
    return g_strdup_printf ("%u", index + 1);
  if (columns[column].average == RUBIX_AVERAGE_SINGLE)
    return rubix_timing_to_text (rubix_times_get_timing (self->times, index));
  return rubix_result_to_text (rubix_statistics_get_at (rubix_times_get_statistics (self->times),
                                                        columns[column].average, index));
}

static gboolean
is_best (RubixSolveRow *self, guint index, guint column)
{
  guint last = 0;

  return column > 0 &&
         rubix_statistics_get_best (rubix_times_get_statistics (self->times),
                                    columns[column].average, &last) < RUBIX_RESULT_DNF &&
         last == index;
}

/* Text that is wider than its column is made smaller. */
static void
draw_cell (GtkWidget *widget, GtkSnapshot *snapshot, guint column, const char *text,
           gboolean is_bold)
{
  const float end = (float) (columns[column].end * gtk_widget_get_width (widget));
  const float start =
      column > 0 ? (float) (columns[column - 1].end * gtk_widget_get_width (widget)) + PADDING
                 : PADDING;
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  GdkRGBA color = rubix_compat_get_color (widget);
  int width, height;
  float scale;

  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
  if (is_bold)
    pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_ULTRABOLD));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_pixel_size (layout, &width, &height);
  scale = CLAMP ((end - start) / (float) MAX (1, width), 0.1F, 1);
  color.alpha *= column == 0 ? DIM : 1;
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot,
      &GRAPHENE_POINT_INIT (
          roundf (end - scale * (float) width),
          roundf (((float) gtk_widget_get_height (widget) - scale * (float) height) / 2)));
  gtk_snapshot_scale (snapshot, scale, scale);
  gtk_snapshot_append_layout (snapshot, layout, &color);
  gtk_snapshot_restore (snapshot);
}

static void
rubix_solve_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RubixSolveRow *self = RUBIX_SOLVE_ROW (widget);
  guint index;

  if (self->item == NULL) {
    for (guint i = 1; i < N_COLUMNS; i++)
      draw_cell (widget, snapshot, i,
                 i == 1 ? _ ("Time") : rubix_average_get_name (columns[i].average), FALSE);
  } else if (find_index (self, &index)) {
    for (guint i = 0; i < N_COLUMNS; i++) {
      g_autofree char *text = dup_cell (self, index, i);

      draw_cell (widget, snapshot, i, text, is_best (self, index, i));
    }
  }
}

static void
update (RubixSolveRow *self)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));
  g_auto (GStrv) cells = g_new0 (char *, N_COLUMNS + 1);
  g_autofree char *label = NULL;
  guint index;

  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (parent == NULL || self->item == NULL || !find_index (self, &index))
    return;
  for (guint i = 0; i < N_COLUMNS; i++)
    cells[i] = dup_cell (self, index, i);
  label =
      g_strdup_printf (_ ("Solve %s: %s, ao5 %s, ao12 %s"), cells[0], cells[1], cells[2], cells[3]);
  gtk_accessible_update_property (GTK_ACCESSIBLE (parent), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

static void
rubix_solve_row_finalize (GObject *object)
{
  g_clear_weak_pointer (&RUBIX_SOLVE_ROW (object)->item);
  G_OBJECT_CLASS (rubix_solve_row_parent_class)->finalize (object);
}

static void
rubix_solve_row_class_init (RubixSolveRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rubix_solve_row_finalize;
  widget_class->snapshot = rubix_solve_row_snapshot;
  gtk_widget_class_set_css_name (widget_class, "solve-row");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
rubix_solve_row_init (RubixSolveRow *self)
{
}

GtkWidget *
rubix_solve_row_new (RubixTimes *times, GtkListItem *item)
{
  RubixSolveRow *self = g_object_new (RUBIX_TYPE_SOLVE_ROW, NULL);

  self->times = times;
  g_set_weak_pointer (&self->item, item);
  if (item != NULL) {
    rubix_follow (item, "notify::item", update, self);
    rubix_follow (times, "changed", update, self);
  }
  return GTK_WIDGET (self);
}
