#include "app/gallery.h"

#include <glib/gi18n.h>

#include "app/paint.h"
#include "engine/shapes/catalog.h"
#include "notation/parse.h"
#include "play/patterns.h"

#define PICTURE_SIZE 64

static void
paint_polygon (cairo_t *cr, const RubixView *view, const RubixPuzzle *puzzle, guint sticker,
               double share)
{
  const RubixSticker *info = rubix_puzzle_get_sticker (puzzle, sticker);

  for (guint i = 0; i < info->n_corners; i++) {
    const RubixVector spoke =
        rubix_vector_subtract (rubix_puzzle_get_outline (puzzle, sticker)[i], info->center);
    const RubixVector corner =
        rubix_view_project (view, rubix_vector_advance (info->center, spoke, share));

    cairo_line_to (cr, corner.x, corner.y);
  }
  cairo_fill (cr);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer game)
{
  const RubixState *state = g_object_get_data (G_OBJECT (area), "state");
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  const RubixPalette palette =
      rubix_preferences_get_palette (rubix_game_get_preferences (game), puzzle);
  const RubixCamera camera = rubix_camera_default (TRUE);
  const RubixView view = rubix_camera_get_view (&camera, puzzle, width, height);

  /* All the plastic first, a little large so that it has no seams, and then the stickers. */
  for (int on_top = FALSE; on_top <= TRUE; on_top++)
    for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++) {
      if (rubix_vector_dot (
              rubix_puzzle_get_face (puzzle, rubix_puzzle_get_sticker (puzzle, sticker)->face)
                  ->normal,
              view.toward_eye) <= 0)
        continue;
      rubix_paint_set_color (cr, on_top ? palette.colors[rubix_state_get_color (state, sticker)]
                                        : RUBIX_PLASTIC);
      paint_polygon (cr, &view, puzzle, sticker, on_top ? 0.84 : 1.1);
    }
}

static GtkWidget *
make_picture (RubixGame *game, const RubixPuzzle *puzzle, const RubixPattern *pattern)
{
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_SIZE, "content-height",
                    PICTURE_SIZE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  g_autoptr (RubixAlgorithm) moves = rubix_algorithm_parse (puzzle, pattern->moves, NULL);
  RubixState *state = rubix_state_new_solved (puzzle);

  rubix_algorithm_apply (moves, state);
  g_object_set_data_full (G_OBJECT (area), "state", state, (GDestroyNotify) rubix_state_free);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_cb, game, NULL);
  g_signal_connect_object (rubix_game_get_preferences (game), "changed",
                           G_CALLBACK (gtk_widget_queue_draw), area, G_CONNECT_SWAPPED);
  return area;
}

void
rubix_gallery_fill (GtkFlowBox *box, RubixGame *game, const char *action)
{
  g_autoptr (RubixPuzzle) puzzle = rubix_catalog_open (RUBIX_DEFAULT_PUZZLE, NULL);

  for (const RubixPattern *pattern = rubix_patterns; pattern->title != NULL; pattern++) {
    GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ (pattern->title), "wrap", TRUE,
                                     "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1,
                                     "justify", GTK_JUSTIFY_CENTER, NULL);
    GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE, NULL);

    gtk_box_append (GTK_BOX (content), make_picture (game, puzzle, pattern));
    gtk_box_append (GTK_BOX (content), label);
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    _ (pattern->title), -1);
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", pattern->moves);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
    gtk_flow_box_append (box, button);
    gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
  }
}
