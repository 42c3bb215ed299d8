#include "app/widgets/gallery.h"

#include <glib/gi18n.h>

#include "app/widgets/thumbnail.h"
#include "engine/shapes/catalog.h"
#include "game/patterns.h"
#include "notation/parse.h"

#define PICTURE_SIZE 64

void
rubix_gallery_fill (GtkFlowBox *box, RubixGame *game, const char *action)
{
  g_autoptr (RubixPuzzle) puzzle = rubix_catalog_open (RUBIX_DEFAULT_PUZZLE, NULL);

  for (const RubixPattern *pattern = rubix_patterns; pattern->title != NULL; pattern++) {
    g_autoptr (RubixAlgorithm) moves = rubix_algorithm_parse (puzzle, pattern->moves, NULL);
    RubixState *state = rubix_state_new_solved (puzzle);
    GtkWidget *thumbnail = rubix_thumbnail_new (game, PICTURE_SIZE);
    GtkWidget *button = rubix_thumbnail_add_button (box, thumbnail, _ (pattern->title));

    rubix_algorithm_apply (moves, state);
    rubix_thumbnail_set (thumbnail, state);
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", pattern->moves);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  }
}
