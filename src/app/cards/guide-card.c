#include "config.h"

#include "app/cards/guide-card.h"

#include <glib/gi18n.h>

#include "app/cards/confetti.h"
#include "app/cards/diagram.h"
#include "app/cards/move-chips.h"
#include "app/cards/transport.h"
#include "app/compat.h"
#include "app/follow.h"
#include "app/widget.h"
#include "game/modes/coaching.h"
#include "game/modes/guide.h"

struct _RubixGuideCard {
  AdwBin parent_instance;

  RubixGame *game;
  RubixGuide *guide;
  GtkStack *pages, *middle;
  GtkWidget *guiding, *solved, *why, *what, *reason, *figure, *grips, *playback, *back;
  GtkLabel *progress, *title, *action, *note, *explanation, *caption;
  RubixDiagram *diagram, *grip_now, *grip_after;
  RubixMoveChips *chips;
  GtkButton *other, *usual;
};

G_DEFINE_FINAL_TYPE (RubixGuideCard, rubix_guide_card, ADW_TYPE_BIN)

typedef struct {
  const char *label, *action;
} Answer;

static const struct {
  Answer usual, other;
} answers[RUBIX_GUIDE_SOLVED + 1] = {
  [RUBIX_GUIDE_MOVE] = { { N_ ("Next"), "win.next" } },
  [RUBIX_GUIDE_REGRIP] = { { N_ ("Next"), "win.next" } },
  [RUBIX_GUIDE_CHECK] = { { N_ ("Yes"), "win.next" }, { N_ ("No"), "win.differs" } },
  [RUBIX_GUIDE_SLIP] = { { N_ ("Undo"), "win.undo" }, { N_ ("I Did It Too"), "win.next" } },
  [RUBIX_GUIDE_HINT_DONE] = { { N_ ("Done"), "win.dismiss" }, { N_ ("Next Hint"), "win.hint" } },
};

static void
show_answer (GtkButton *button, const Answer *answer)
{
  gtk_widget_set_visible (GTK_WIDGET (button), answer->label != NULL);
  if (answer->label != NULL)
    g_object_set (button, "label", _ (answer->label), "action-name", answer->action, NULL);
}

/* The case as it was when the step began, or what the large picture hides: the far side during a
 * check, and the side that faces the user while a move is shown from another. */
static void
show_figure (RubixGuideCard *self, const RubixGuidance *guidance)
{
  const RubixPalette *palette = rubix_game_get_palette (self->game);
  const RubixCamera camera = rubix_viewport_get_camera (rubix_game_get_viewport (self->game));
  const gboolean has_case = guidance->phase == RUBIX_GUIDE_MOVE && guidance->step->marks != NULL;
  g_autoptr (RubixState) state = rubix_state_copy (rubix_game_get_state (self->game));
  g_autofree char *viewpoint = rubix_camera_describe (&camera, rubix_state_get_puzzle (state));
  const gboolean is_check = guidance->phase == RUBIX_GUIDE_CHECK;
  const gboolean is_aside = guidance->phase == RUBIX_GUIDE_MOVE && viewpoint != NULL;

  gtk_widget_set_visible (self->figure, has_case || is_check || is_aside);
  gtk_widget_set_visible (self->grips, guidance->phase == RUBIX_GUIDE_REGRIP);
  rubix_label_show_text (self->caption, has_case   ? ""
                                        : is_check ? _ ("Far side")
                                                   : _ ("Your side"));
  if (has_case) {
    rubix_algorithm_seek (guidance->step->moves, state, guidance->played - guidance->step->start,
                          0);
    rubix_diagram_show_case (self->diagram, state, palette, guidance->step->marks);
  } else if (is_aside) {
    rubix_diagram_show (self->diagram, state, palette, rubix_camera_default (FALSE));
  } else if (is_check) {
    rubix_diagram_show (self->diagram, state, palette, rubix_camera_get_opposite (&camera));
  } else if (guidance->phase == RUBIX_GUIDE_REGRIP) {
    rubix_diagram_show (self->grip_now, state, palette, camera);
    rubix_state_turn (state, guidance->next);
    rubix_diagram_show (self->grip_after, state, palette, camera);
  }
}

static void
show_step (RubixGuideCard *self, const RubixGuidance *guidance)
{
  const RubixStep *step = guidance->step;
  const gboolean is_under_way = guidance->next.amount != 0;
  g_autofree char *reason = rubix_coach_reason (guidance);

  rubix_label_show_text (self->explanation, reason);
  gtk_widget_set_visible (self->why, gtk_widget_get_visible (GTK_WIDGET (self->explanation)));
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->why), FALSE);
  rubix_label_show_text (self->title, is_under_way && !g_str_equal (step->title, step->stage_title)
                                          ? step->title
                                          : "");
  gtk_widget_set_visible (GTK_WIDGET (self->chips), guidance->phase == RUBIX_GUIDE_MOVE);
  if (guidance->phase == RUBIX_GUIDE_MOVE)
    rubix_move_chips_show (self->chips, step->moves, rubix_game_get_puzzle (self->game),
                           guidance->played - step->start, guidance->played - step->start);
}

static void
show_guidance (RubixGuideCard *self)
{
  const RubixGuidance guidance = rubix_guide_get_guidance (self->guide);
  const Answer *other = &answers[guidance.phase].other;

  show_step (self, &guidance);
  show_figure (self, &guidance);
  show_answer (self->usual, &answers[guidance.phase].usual);
  show_answer (self->other, other);
  gtk_widget_set_visible (self->back,
                          guidance.next.amount != 0 || guidance.phase == RUBIX_GUIDE_CHECK);
  gtk_widget_set_visible (adw_bin_get_child (ADW_BIN (self->playback)), guidance.next.amount != 0);
  rubix_widget_set_class (self->guiding, "slipped", guidance.phase == RUBIX_GUIDE_SLIP);
  gtk_stack_set_visible_child (self->pages,
                               guidance.phase == RUBIX_GUIDE_SOLVED ? self->solved : self->guiding);
}

/* Two moves in a row may have the same words, and each is announced. */
static void
guidance_changed_cb (RubixGuideCard *self)
{
  show_guidance (self);
  rubix_compat_announce (GTK_WIDGET (self), gtk_label_get_text (self->action));
}

static void
why_toggled_cb (RubixGuideCard *self, GtkToggleButton *why)
{
  gtk_stack_set_visible_child (self->middle,
                               gtk_toggle_button_get_active (why) ? self->reason : self->what);
}

gboolean
rubix_guide_card_close_reason (GtkWidget *card)
{
  GtkToggleButton *why = GTK_TOGGLE_BUTTON (RUBIX_GUIDE_CARD (card)->why);
  const gboolean was_open = gtk_toggle_button_get_active (why);

  gtk_toggle_button_set_active (why, FALSE);
  return was_open;
}

static void
chip_chosen_cb (RubixGuideCard *self, guint move)
{
  rubix_player_seek (rubix_game_get_player (self->game),
                     rubix_guide_get_guidance (self->guide).step->start + move);
}

static void
rubix_guide_card_class_init (RubixGuideCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RUBIX_TYPE_DIAGRAM);
  g_type_ensure (RUBIX_TYPE_MOVE_CHIPS);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/cards/guide-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, pages);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, guiding);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, solved);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, why);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, middle);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, what);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, reason);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, figure);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, grips);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, playback);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, back);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, progress);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, title);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, action);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, note);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, explanation);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, caption);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, diagram);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, grip_now);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, grip_after);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, chips);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, other);
  gtk_widget_class_bind_template_child (widget_class, RubixGuideCard, usual);
  gtk_widget_class_bind_template_callback (widget_class, why_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, chip_chosen_cb);
}

static void
rubix_guide_card_init (RubixGuideCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rubix_guide_card_new (RubixGame *game)
{
  RubixGuideCard *self = g_object_new (RUBIX_TYPE_GUIDE_CARD, NULL);

  self->game = game;
  self->guide = rubix_game_find_mode (game, RUBIX_TYPE_GUIDE);
  adw_bin_set_child (ADW_BIN (self->playback),
                     rubix_transport_new (rubix_game_get_player (game), RUBIX_TRANSPORT_BRIEF));
  gtk_overlay_add_overlay (GTK_OVERLAY (self->solved),
                           rubix_confetti_new (rubix_game_get_document (game)));
  g_object_bind_property (self->guide, "progress", self->progress, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->guide, "note", self->note, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->guide, "action", self->action, "label", G_BINDING_SYNC_CREATE);
  rubix_follow (self->guide, "notify::action", guidance_changed_cb, self);
  guidance_changed_cb (self);
  return GTK_WIDGET (self);
}
