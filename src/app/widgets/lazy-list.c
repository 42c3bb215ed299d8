#include "app/widgets/lazy-list.h"

struct _RubixLazyList {
  GObject parent_instance;

  GArray *items; /* NULL where none has been made */
  RubixItemFunc *func;
  gpointer user_data;
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return RUBIX_LAZY_LIST (model)->items->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  RubixLazyList *self = RUBIX_LAZY_LIST (model);

  if (position >= self->items->len)
    return NULL;
  if (g_array_index (self->items, GObject *, position) == NULL)
    g_array_index (self->items, GObject *, position) = self->func (position, self->user_data);
  return g_object_ref (g_array_index (self->items, GObject *, position));
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (RubixLazyList, rubix_lazy_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
rubix_lazy_list_finalize (GObject *object)
{
  g_array_unref (RUBIX_LAZY_LIST (object)->items);
  G_OBJECT_CLASS (rubix_lazy_list_parent_class)->finalize (object);
}

static void
rubix_lazy_list_class_init (RubixLazyListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rubix_lazy_list_finalize;
}

static void
rubix_lazy_list_init (RubixLazyList *self)
{
  self->items = g_array_new (FALSE, FALSE, sizeof (GObject *));
  g_array_set_clear_func (self->items, (GDestroyNotify) g_clear_object);
}

RubixLazyList *
rubix_lazy_list_new (RubixItemFunc *func, gpointer user_data, GDestroyNotify destroy)
{
  RubixLazyList *self = g_object_new (RUBIX_TYPE_LAZY_LIST, NULL);

  self->func = func;
  self->user_data = user_data;
  g_object_set_data_full (G_OBJECT (self), "user-data", user_data, destroy);
  return self;
}

void
rubix_lazy_list_splice (RubixLazyList *self, guint position, guint n_removed, guint n_added)
{
  g_autofree GObject **gaps = g_new0 (GObject *, n_added);

  if (n_removed == 0 && n_added == 0)
    return;
  g_array_remove_range (self->items, position, n_removed);
  g_array_insert_vals (self->items, position, gaps, n_added);
  g_list_model_items_changed (G_LIST_MODEL (self), position, n_removed, n_added);
}

/* In one step, a list view would search all the new items for those that it was showing. */
void
rubix_lazy_list_reset (RubixLazyList *self, guint n_items)
{
  rubix_lazy_list_splice (self, 0, self->items->len, 0);
  rubix_lazy_list_splice (self, 0, 0, n_items);
}
