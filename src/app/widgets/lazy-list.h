#pragma once

/* A GListModel that makes each item when it is first asked for, and keeps it until it is replaced.
 */

#include <gio/gio.h>

#define RUBIX_TYPE_LAZY_LIST (rubix_lazy_list_get_type ())
G_DECLARE_FINAL_TYPE (RubixLazyList, rubix_lazy_list, RUBIX, LAZY_LIST, GObject)

/* Returns a new object. */
typedef gpointer RubixItemFunc (guint position, gpointer user_data);

/* It starts empty. @destroy may be NULL. */
RubixLazyList *rubix_lazy_list_new (RubixItemFunc *func, gpointer user_data,
                                    GDestroyNotify destroy);

/* These say that the data behind some of the items has changed, or behind all of them. */
void rubix_lazy_list_splice (RubixLazyList *self, guint position, guint n_removed, guint n_added);
void rubix_lazy_list_reset (RubixLazyList *self, guint n_items);
