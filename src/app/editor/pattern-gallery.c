#include "app/editor/pattern-gallery.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/picture/thumbnail.h"
#include "engine/shapes/catalog.h"
#include "game/patterns.h"
#include "notation/print.h"

/* More would be a blur in so small a picture, so the 3×3×3 stands in. */
#define MOST_PICTURED_LAYERS 7

struct _RubixPatternGallery {
  AdwPreferencesGroup parent_instance;

  RubixGame *game;
  GtkFlowBox *box; /* NULL until it has been shown for this puzzle */
};

G_DEFINE_FINAL_TYPE (RubixPatternGallery, rubix_pattern_gallery, ADW_TYPE_PREFERENCES_GROUP)

static void
fill (RubixPatternGallery *self)
{
  const RubixPuzzle *cube = rubix_game_get_puzzle (self->game);
  g_autoptr (RubixPuzzle) pictured = rubix_puzzle_count_most_layers (cube) > MOST_PICTURED_LAYERS
                                         ? rubix_catalog_open (RUBIX_DEFAULT_PUZZLE, NULL)
                                         : rubix_puzzle_ref (cube);

  self->box = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                            TRUE, "min-children-per-line", 3, "max-children-per-line", 3, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->box), "gallery");
  for (const RubixPattern *pattern = rubix_patterns; pattern->title != NULL; pattern++) {
    g_autoptr (RubixAlgorithm) moves = rubix_pattern_get_moves (pattern, cube);
    g_autoptr (RubixAlgorithm) pictured_moves = rubix_pattern_get_moves (pattern, pictured);
    g_autofree char *text = rubix_algorithm_to_text (moves, cube);
    RubixState *state = rubix_state_new_solved (pictured);

    rubix_algorithm_apply (pictured_moves, state);
    rubix_thumbnail_add_button (self->box, rubix_game_get_preferences (self->game), state,
                                _ (pattern->title), "win.algorithm-edit", text);
  }
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (self->box));
}

static void
puzzle_changed_cb (RubixPatternGallery *self)
{
  if (self->box != NULL)
    adw_preferences_group_remove (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (self->box));
  self->box = NULL;
  gtk_widget_set_visible (GTK_WIDGET (self),
                          rubix_patterns_apply_to (rubix_game_get_puzzle (self->game)));
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && self->box == NULL)
    fill (self);
}

static void
rubix_pattern_gallery_map (GtkWidget *widget)
{
  if (RUBIX_PATTERN_GALLERY (widget)->box == NULL)
    fill (RUBIX_PATTERN_GALLERY (widget));
  GTK_WIDGET_CLASS (rubix_pattern_gallery_parent_class)->map (widget);
}

static void
rubix_pattern_gallery_class_init (RubixPatternGalleryClass *klass)
{
  GTK_WIDGET_CLASS (klass)->map = rubix_pattern_gallery_map;
}

static void
rubix_pattern_gallery_init (RubixPatternGallery *self)
{
  adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (self), _ ("Patterns"));
}

GtkWidget *
rubix_pattern_gallery_new (RubixGame *game)
{
  RubixPatternGallery *self = g_object_new (RUBIX_TYPE_PATTERN_GALLERY, NULL);

  self->game = game;
  rubix_follow (rubix_game_get_document (game), "notify::puzzle", puzzle_changed_cb, self);
  if (rubix_game_get_puzzle (game) != NULL)
    puzzle_changed_cb (self);
  return GTK_WIDGET (self);
}
