#include "config.h"

#include "app/cards/goal-card.h"

#include "game/modes/goal-editor.h"

struct _RubixGoalCard {
  AdwBin parent_instance;

  RubixGoalEditor *editor;
  GtkToggleButton *by_piece;
};

G_DEFINE_FINAL_TYPE (RubixGoalCard, rubix_goal_card, ADW_TYPE_BIN)

static void
all_cb (RubixGoalCard *self)
{
  rubix_goal_editor_fill (self->editor, TRUE);
}

static void
none_cb (RubixGoalCard *self)
{
  rubix_goal_editor_fill (self->editor, FALSE);
}

/* A narrow window has put its sidebar away for the card. */
static void
done_cb (RubixGoalCard *self)
{
  rubix_mode_finish (RUBIX_MODE (self->editor));
  gtk_widget_activate_action (GTK_WIDGET (self), "win.algorithm-tab", "s", "find");
}

static void
rubix_goal_card_class_init (RubixGoalCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/cards/goal-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RubixGoalCard, by_piece);
  gtk_widget_class_bind_template_callback (widget_class, all_cb);
  gtk_widget_class_bind_template_callback (widget_class, none_cb);
  gtk_widget_class_bind_template_callback (widget_class, done_cb);
}

static void
rubix_goal_card_init (RubixGoalCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rubix_goal_card_new (RubixGame *game)
{
  RubixGoalCard *self = g_object_new (RUBIX_TYPE_GOAL_CARD, NULL);

  self->editor = rubix_game_find_mode (game, RUBIX_TYPE_GOAL_EDITOR);
  g_object_bind_property (self->by_piece, "active", self->editor, "by-piece",
                          G_BINDING_SYNC_CREATE);
  return GTK_WIDGET (self);
}
