#include "config.h"

#include "app/cards/guide-card.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "game/game-guide.h"
#include "game/modes/coaching.h"
#include "notation/print.h"

struct _RubixGuideCard {
  AdwBin parent_instance;

  RubixGame *game;
  GtkLabel *place, *grip, *move, *action, *explanation;
  GtkWidget *next, *differs;
};

G_DEFINE_FINAL_TYPE (RubixGuideCard, rubix_guide_card, ADW_TYPE_BIN)

static char *
explain (const RubixGuidance *guidance)
{
  if (guidance->plan == NULL)
    return g_strdup ("");
  if (guidance->asking)
    return g_markup_escape_text (
        _ ("Compare every side; drag the background to look around. If a turn went wrong, answer "
           "No and correct the colors, and the guide goes on from there."),
        -1);
  return g_markup_printf_escaped ("<b>%s.</b> %s", guidance->step->title,
                                  guidance->step->explanation);
}

static char *
name_move (RubixGuideCard *self, const RubixGuidance *guidance)
{
  if (guidance->plan == NULL || guidance->asking)
    return g_strdup (guidance->asking ? "?" : "…");
  return rubix_move_to_text (
      rubix_algorithm_get_move (rubix_solution_get_moves (guidance->plan), guidance->played),
      rubix_game_get_puzzle (self->game));
}

static void
update (RubixGuideCard *self)
{
  const RubixGuidance guidance = rubix_game_get_guidance (self->game);
  g_autofree char *place = rubix_coach_place (self->game);
  g_autofree char *grip = rubix_coach_grip (self->game);
  g_autofree char *action = rubix_coach_action (self->game);
  g_autofree char *explanation = explain (&guidance);
  g_autofree char *move = name_move (self, &guidance);

  if (!g_str_equal (action, gtk_label_get_text (self->action)))
    rubix_compat_announce (GTK_WIDGET (self->action), action);
  gtk_label_set_text (self->place, place);
  gtk_label_set_text (self->grip, grip);
  gtk_label_set_text (self->action, action);
  gtk_label_set_text (self->move, move);
  gtk_label_set_markup (self->explanation, explanation);
  gtk_button_set_label (GTK_BUTTON (self->next), guidance.asking ? _ ("Yes") : _ ("Next"));
  gtk_widget_set_visible (self->differs, guidance.asking);
}

static void
changed_cb (RubixGuideCard *self)
{
  const gboolean guiding = rubix_game_get_mode (self->game) == RUBIX_MODE_GUIDE;

  gtk_widget_set_visible (GTK_WIDGET (self), guiding);
  if (guiding)
    update (self);
}

static void
rubix_guide_card_class_init (RubixGuideCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/cards/guide-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, place);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, grip);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, move);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, action);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, explanation);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, next);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, differs);
}

static void
rubix_guide_card_init (RubixGuideCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->move), GTK_TEXT_DIR_LTR);
}

GtkWidget *
rubix_guide_card_new (RubixGame *game)
{
  RubixGuideCard *self = g_object_new (RUBIX_TYPE_GUIDE_CARD, NULL);

  self->game = game;
  g_signal_connect_object (game, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  changed_cb (self);
  return GTK_WIDGET (self);
}
