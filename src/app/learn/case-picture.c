#include "app/learn/case-picture.h"

#include "app/follow.h"
#include "app/picture/draw.h"
#include "scene/diagrams/case-diagram.h"

#define SIZE 64

/* In pixels: smaller symbols cannot be told apart. */
#define MIN_SYMBOL_SIZE 4.5

typedef struct {
  RubixGame *game;
  const RubixCaseSet *set;
  const RubixCase *row;
} Subject;

static void
draw_patch (cairo_t *cr, const RubixPatch *patch, double size)
{
  for (guint i = 0; i < patch->n_corners; i++)
    cairo_line_to (cr, size * patch->corners[i].x, size * patch->corners[i].y);
  rubix_draw_set_color (cr, patch->fill);
  cairo_fill (cr);
  if (patch->symbol == NULL || size * patch->symbol_size < MIN_SYMBOL_SIZE)
    return;
  rubix_draw_set_color (cr, rubix_rgb_get_ink (patch->fill));
  rubix_draw_symbol (cr, patch->symbol, size * patch->center.x, size * patch->center.y,
                     size * patch->symbol_size);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const Subject *subject = user_data;
  RubixLearner *learner = rubix_game_get_learner (subject->game);
  guint bottom = 0;
  const RubixPalette palette =
      rubix_learner_get_palette (learner, rubix_case_set_get_puzzle (subject->set), &bottom);
  g_autoptr (RubixAlgorithm) moves = rubix_case_set_dup_moves (
      subject->set, subject->row, rubix_learner_get_moves (learner, subject->row), NULL);
  g_autoptr (RubixCaseDiagram) diagram =
      rubix_case_diagram_new (subject->set, subject->row, moves, bottom);
  g_autoptr (GArray) patches = rubix_case_diagram_draw (diagram, &palette);

  for (guint i = 0; i < patches->len; i++)
    draw_patch (cr, &g_array_index (patches, RubixPatch, i), MIN (width, height));
}

GtkWidget *
rubix_case_picture_new (RubixGame *game, const RubixCaseSet *set, const RubixCase *row)
{
  const Subject subject = { game, set, row };
  GtkWidget *self =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SIZE, "content-height", SIZE, "valign",
                    GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_cb,
                                  g_memdup2 (&subject, sizeof subject), g_free);
  rubix_follow (rubix_game_get_document (game), "notify::palette", gtk_widget_queue_draw, self);
  return self;
}
