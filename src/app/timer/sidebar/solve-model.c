#include "app/timer/sidebar/solve-model.h"

#include "app/follow.h"

#define RUBIX_TYPE_SOLVE_MODEL (rubix_solve_model_get_type ())
G_DECLARE_FINAL_TYPE (RubixSolveModel, rubix_solve_model, RUBIX, SOLVE_MODEL, GObject)

struct _RubixSolveModel {
  GObject parent_instance;

  RubixTimes *times;
  GtkWidget *widget;
  guint count; /* as the list view was last told */
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return RUBIX_SOLVE_MODEL (model)->count;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static GtkBitset *
get_selection_in_range (GtkSelectionModel *model, guint position, guint n_items)
{
  const RubixSolveModel *self = RUBIX_SOLVE_MODEL (model);
  const RubixSelection selection = rubix_times_get_selection (self->times);

  return selection.count > 0 && selection.first + selection.count <= self->count
             ? gtk_bitset_new_range (self->count - selection.first - selection.count,
                                     selection.count)
             : gtk_bitset_new_empty ();
}

/* A selection has no gaps and is never empty, so this takes all from the first to the last. */
static gboolean
set_selection (GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
  const RubixSolveModel *self = RUBIX_SOLVE_MODEL (model);
  g_autoptr (GtkBitset) wanted = get_selection_in_range (model, 0, self->count);
  g_autoptr (GtkBitset) added = gtk_bitset_copy (selected);
  g_autofree char *range = NULL;

  gtk_bitset_intersect (added, mask);
  gtk_bitset_subtract (wanted, mask);
  gtk_bitset_union (wanted, added);
  if (gtk_bitset_is_empty (wanted) || gtk_bitset_get_maximum (wanted) >= self->count)
    return TRUE;
  range = g_strdup_printf ("%u-%u", self->count - gtk_bitset_get_maximum (wanted),
                           self->count - gtk_bitset_get_minimum (wanted));
  gtk_widget_activate_action (self->widget, "win.select-solves", "s", range);
  return TRUE;
}

static void
selection_model_init (GtkSelectionModelInterface *iface)
{
  iface->get_selection_in_range = get_selection_in_range;
  iface->set_selection = set_selection;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (RubixSolveModel, rubix_solve_model, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init)
                                   G_IMPLEMENT_INTERFACE (GTK_TYPE_SELECTION_MODEL,
                                                          selection_model_init))

static void
solves_changed_cb (RubixSolveModel *self, guint first, guint n_removed, guint n_added)
{
  const guint replaced = MIN (n_removed, n_added);
  const guint position = self->count - first - (n_removed - replaced);

  self->count = self->count - n_removed + n_added;
  if (n_removed != n_added)
    g_list_model_items_changed (G_LIST_MODEL (self), position, n_removed - replaced,
                                n_added - replaced);
}

static void
changed_cb (RubixSolveModel *self)
{
  if (self->count > 0)
    gtk_selection_model_selection_changed (GTK_SELECTION_MODEL (self), 0, self->count);
}

static void
rubix_solve_model_class_init (RubixSolveModelClass *klass)
{
}

static void
rubix_solve_model_init (RubixSolveModel *self)
{
}

GtkSelectionModel *
rubix_solve_model_new (RubixTimes *times, GtkWidget *widget)
{
  RubixSolveModel *self = g_object_new (RUBIX_TYPE_SOLVE_MODEL, NULL);

  self->times = times;
  self->widget = widget;
  self->count = rubix_statistics_count (rubix_times_get_statistics (times));
  rubix_follow (times, "solves-changed", solves_changed_cb, self);
  rubix_follow (times, "changed", changed_cb, self);
  return GTK_SELECTION_MODEL (self);
}
