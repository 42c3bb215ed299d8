#include "config.h"

#include "app/views/play-buttons.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "engine/shapes/cuboid/cuboid.h"

struct _RubixPlayButtons {
  GtkBox parent_instance;

  RubixDocument *document;
  GtkButton *real;
};

G_DEFINE_FINAL_TYPE (RubixPlayButtons, rubix_play_buttons, GTK_TYPE_BOX)

static void
puzzle_changed_cb (RubixPlayButtons *self, GParamSpec *pspec, RubixDocument *document)
{
  const RubixPuzzle *puzzle = rubix_document_get_puzzle (document);
  const guint n = rubix_puzzle_count_most_layers (puzzle);

  gtk_button_set_label (self->real, rubix_cuboid_has_size (puzzle, n, n, n)
                                        ? _ ("Solve a Real Cube…")
                                        : _ ("Solve a Real Puzzle…"));
}

/* Whoever asks to solve a puzzle that is solved on screen has a real one in mind. */
static void
solve_cb (RubixPlayButtons *self)
{
  if (rubix_state_is_solved (rubix_document_get_state (self->document)))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", "solve");
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.solve", NULL);
}

static void
rubix_play_buttons_class_init (RubixPlayButtonsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/views/play-buttons.ui");
  gtk_widget_class_bind_template_child (widget_class, RubixPlayButtons, real);
  gtk_widget_class_bind_template_callback (widget_class, solve_cb);
}

static void
rubix_play_buttons_init (RubixPlayButtons *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rubix_play_buttons_new (RubixDocument *document)
{
  RubixPlayButtons *self = g_object_new (RUBIX_TYPE_PLAY_BUTTONS, NULL);

  self->document = document;
  rubix_follow (document, "notify::puzzle", puzzle_changed_cb, self);
  return GTK_WIDGET (self);
}
