#include "config.h"

#include "app/cards/guide-card.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/follow.h"
#include "game/modes/guide.h"
#include "notation/print.h"

struct _RubixGuideCard {
  AdwBin parent_instance;

  RubixGuide *guide;
  RubixDocument *document;
  GtkLabel *place, *grip, *move, *action, *explanation;
  GtkWidget *next, *differs;
};

G_DEFINE_FINAL_TYPE (RubixGuideCard, rubix_guide_card, ADW_TYPE_BIN)

static char *
explain (const RubixGuidance *guidance)
{
  if (guidance->solution == NULL)
    return g_strdup ("");
  if (guidance->asking)
    return g_markup_escape_text (
        _ ("Compare every side; drag the background to look around. If a turn went wrong, answer "
           "No and correct the colors, and the guide goes on from there."),
        -1);
  return g_markup_printf_escaped ("<b>%s.</b> %s", guidance->step->title,
                                  guidance->step->explanation);
}

static void
show_step (RubixGuideCard *self)
{
  const RubixGuidance guidance = rubix_guide_get_guidance (self->guide);
  g_autofree char *explanation = explain (&guidance);
  g_autofree char *move =
      guidance.next.amount != 0
          ? rubix_move_to_text (guidance.next, rubix_document_get_puzzle (self->document))
          : g_strdup (guidance.asking ? "?" : "…");

  gtk_label_set_text (self->move, move);
  gtk_label_set_markup (self->explanation, explanation);
  gtk_button_set_label (GTK_BUTTON (self->next), guidance.asking ? _ ("Yes") : _ ("Next"));
}

static void
action_changed_cb (GtkLabel *action)
{
  rubix_compat_announce (GTK_WIDGET (action), gtk_label_get_text (action));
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
  gtk_widget_class_bind_template_callback (widget_class, action_changed_cb);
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

  self->guide = rubix_game_find_mode (game, RUBIX_TYPE_GUIDE);
  self->document = rubix_game_get_document (game);
  g_object_bind_property (self->guide, "progress", self->place, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->guide, "grip", self->grip, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->guide, "action", self->action, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->guide, "asking", self->differs, "visible", G_BINDING_SYNC_CREATE);
  rubix_follow (self->guide, "notify::action", show_step, self);
  show_step (self);
  return GTK_WIDGET (self);
}
