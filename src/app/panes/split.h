#pragma once

/* The sidebar and the content. Folded, the sidebar rises from the bottom and shares the height, so
 * that what it does to the puzzle can be seen. libadwaita's split views would cover the puzzle.
 *
 * Properties:
 *   "show-sidebar"
 *   "raised"   read-only: how far a folded sidebar has come up, from 0 to 1 */

#include <adwaita.h>

#define RUBIX_SIDEBAR_WIDTH 320

#define RUBIX_TYPE_SPLIT (rubix_split_get_type ())
G_DECLARE_FINAL_TYPE (RubixSplit, rubix_split, RUBIX, SPLIT, GtkWidget)

GtkWidget *rubix_split_new (GtkWidget *sidebar, GtkWidget *content);

/* Folding hides the sidebar and unfolding shows it, with no animation. */
void rubix_split_set_folded (RubixSplit *self, gboolean folded);
gboolean rubix_split_is_folded (RubixSplit *self);
void rubix_split_set_show_sidebar (RubixSplit *self, gboolean show);

/* Hides the sidebar if it is folded and showing, and returns whether it was. */
gboolean rubix_split_lower (RubixSplit *self);
