#include "config.h"

#include "app/scan/scan-pane.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/follow.h"
#include "app/scan/answer-list.h"
#include "app/scan/camera/webcam.h"
#include "app/scan/face-strip.h"
#include "app/scan/tracing-view.h"
#include "app/widget.h"
#include "game/modes/color-entry.h"
#include "game/modes/scan/scan-card.h"

struct _RubixScanPane {
  AdwBin parent_instance;

  RubixScanMode *mode;
  RubixWebcam *webcam;
  GtkWidget *picture, *answers;

  AdwToastOverlay *toasts;
  GtkStack *stage;
  GtkWidget *home, *waiting, *invitation, *type_colors, *camera, *start_over;
  GtkLabel *invitation_title, *invitation_text;
  GtkLabel *progress, *heading, *advice;
  GtkWidget *open, *discard, *decline, *proceed;
  AdwBin *faces;
};

G_DEFINE_FINAL_TYPE (RubixScanPane, rubix_scan_pane, ADW_TYPE_BIN)

GtkWidget *
rubix_scan_pane_get_home (RubixScanPane *self)
{
  return self->home;
}

AdwToastOverlay *
rubix_scan_pane_get_toasts (RubixScanPane *self)
{
  return self->toasts;
}

static GtkWidget *
choose_page (RubixScanPane *self, const RubixScanStatus *status)
{
  if (status->stage == RUBIX_SCAN_ASK)
    return self->answers;
  if (status->stage == RUBIX_SCAN_TRACE || status->stage == RUBIX_SCAN_SIZE ||
      status->stage == RUBIX_SCAN_MIRROR)
    return self->picture;
  if (status->stage != RUBIX_SCAN_COLLECT)
    return self->waiting;
  if (!rubix_scan_mode_wants_frames (self->mode))
    return self->invitation;
  return rubix_viewfinder_get_frame (status->viewfinder) != NULL ? self->picture : self->waiting;
}

static void
update_stage (RubixScanPane *self)
{
  const RubixScanStatus status = rubix_scan_mode_get_status (self->mode);
  const char *problem = status.camera_problem;
  const gboolean has_faces = rubix_scan_mode_can_start_over (self->mode);
  GtkWidget *page = choose_page (self, &status);

  gtk_stack_set_visible_child (self->stage, page);
  gtk_spinner_set_spinning (GTK_SPINNER (self->waiting), page == self->waiting);
  gtk_label_set_text (self->invitation_title,
                      problem != NULL ? _ ("Camera Not Available") : _ ("Drop Photos Here"));
  gtk_label_set_text (self->invitation_text,
                      problem != NULL ? problem : _ ("One for each face. Pasting works too."));
  gtk_widget_set_visible (self->type_colors, problem != NULL);
  gtk_button_set_label (GTK_BUTTON (self->camera),
                        problem != NULL ? _ ("Try Again") : _ ("Use Camera"));
  gtk_widget_set_visible (self->start_over, has_faces);
  gtk_widget_set_visible (self->discard,
                          has_faces && page != self->invitation && status.stage != RUBIX_SCAN_SIZE);
  gtk_widget_set_visible (self->open,
                          status.stage == RUBIX_SCAN_COLLECT && page != self->invitation);
}

static void
show_button (GtkWidget *button, const char *label)
{
  if (label != NULL) {
    gtk_button_set_label (GTK_BUTTON (button), label);
    gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                             PANGO_ELLIPSIZE_END);
  }
  gtk_widget_set_visible (button, label != NULL);
}

/* Advice on a live picture changes too often to be spoken. */
static void
announce (RubixScanPane *self, const RubixScanCard *card)
{
  g_autofree char *text =
      g_strjoin (". ", card->progress, card->heading, card->is_warning ? card->advice : NULL, NULL);

  if (g_strcmp0 (text, g_object_get_data (G_OBJECT (self), "announced")) == 0)
    return;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->home), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
  rubix_compat_announce (self->home, text);
  g_object_set_data_full (G_OBJECT (self), "announced", g_steal_pointer (&text), g_free);
}

/* A spinner keeps the frame clock running, even out of sight. */
static void
active_changed_cb (RubixScanPane *self)
{
  rubix_webcam_set_running (self->webcam, FALSE);
  gtk_spinner_stop (GTK_SPINNER (self->waiting));
}

static void
update (RubixScanPane *self)
{
  g_auto (RubixScanCard) card = rubix_scan_card_describe (self->mode);

  rubix_webcam_set_running (self->webcam, rubix_scan_mode_wants_frames (self->mode));
  update_stage (self);
  /* Two buttons leave it no room in a narrow window, and the tiles say the same. */
  gtk_label_set_text (self->progress,
                      card.proceed == NULL || card.decline == NULL ? card.progress : "");
  gtk_label_set_text (self->heading, card.heading);
  gtk_label_set_text (self->advice, card.advice != NULL ? card.advice : "");
  rubix_widget_set_class (GTK_WIDGET (self->advice), "error", card.is_warning);
  rubix_widget_set_class (GTK_WIDGET (self->advice), "dim-label", !card.is_warning);
  show_button (self->decline, card.decline);
  show_button (self->proceed, card.proceed);
  gtk_widget_set_sensitive (self->proceed, rubix_scan_mode_can_proceed (self->mode));
  announce (self, &card);
}

static void
frame_cb (RubixScanPane *self, const RubixPicture *frame)
{
  rubix_scan_mode_add_frame (self->mode, frame);
  gtk_widget_queue_draw (self->picture);
}

/* A window that is closed may outlive its game. */
static void
rubix_scan_pane_unrealize (GtkWidget *widget)
{
  rubix_webcam_shut_down (RUBIX_SCAN_PANE (widget)->webcam);
  GTK_WIDGET_CLASS (rubix_scan_pane_parent_class)->unrealize (widget);
}

static void
rubix_scan_pane_dispose (GObject *object)
{
  RubixScanPane *self = RUBIX_SCAN_PANE (object);

  g_clear_object (&self->webcam);
  gtk_widget_dispose_template (GTK_WIDGET (self), RUBIX_TYPE_SCAN_PANE);
  G_OBJECT_CLASS (rubix_scan_pane_parent_class)->dispose (object);
}

static void
rubix_scan_pane_class_init (RubixScanPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rubix_scan_pane_dispose;
  widget_class->unrealize = rubix_scan_pane_unrealize;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/scan/scan-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, RubixScanPane, toasts);
  gtk_widget_class_bind_template_child (widget_class, RubixScanPane, stage);
  gtk_widget_class_bind_template_child (widget_class, RubixScanPane, home);
  gtk_widget_class_bind_template_child (widget_class, RubixScanPane, waiting);
  gtk_widget_class_bind_template_child (widget_class, RubixScanPane, invitation);
  gtk_widget_class_bind_template_child (widget_class, RubixScanPane, type_colors);
  gtk_widget_class_bind_template_child (widget_class, RubixScanPane, camera);
  gtk_widget_class_bind_template_child (widget_class, RubixScanPane, start_over);
  gtk_widget_class_bind_template_child (widget_class, RubixScanPane, discard);
  gtk_widget_class_bind_template_child (widget_class, RubixScanPane, invitation_title);
  gtk_widget_class_bind_template_child (widget_class, RubixScanPane, invitation_text);
  gtk_widget_class_bind_template_child (widget_class, RubixScanPane, progress);
  gtk_widget_class_bind_template_child (widget_class, RubixScanPane, heading);
  gtk_widget_class_bind_template_child (widget_class, RubixScanPane, advice);
  gtk_widget_class_bind_template_child (widget_class, RubixScanPane, open);
  gtk_widget_class_bind_template_child (widget_class, RubixScanPane, decline);
  gtk_widget_class_bind_template_child (widget_class, RubixScanPane, proceed);
  gtk_widget_class_bind_template_child (widget_class, RubixScanPane, faces);
}

static void
rubix_scan_pane_init (RubixScanPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self->stage, "notify::visible-child", G_CALLBACK (rubix_stack_hide_other_pages),
                    NULL);
  self->webcam = rubix_webcam_new ();
}

RubixScanPane *
rubix_scan_pane_new (RubixGame *game)
{
  RubixScanPane *self = g_object_new (RUBIX_TYPE_SCAN_PANE, NULL);

  self->mode = rubix_game_find_mode (game, RUBIX_TYPE_SCAN_MODE);
  self->picture = rubix_tracing_view_new (self->mode);
  self->answers = rubix_answer_list_new (self->mode);
  gtk_stack_add_child (self->stage, self->picture);
  gtk_stack_add_child (self->stage, self->answers);
  rubix_stack_hide_other_pages (self->stage);
  adw_bin_set_child (self->faces, rubix_face_strip_new (self->mode));
  rubix_follow (self->proceed, "clicked", rubix_scan_mode_proceed, self->mode);
  rubix_follow (self->decline, "clicked", rubix_scan_mode_decline, self->mode);
  rubix_follow (self->start_over, "clicked", rubix_scan_mode_start_over, self->mode);
  rubix_follow (self->discard, "clicked", rubix_scan_mode_start_over, self->mode);
  rubix_follow (self->webcam, "frame", frame_cb, self);
  rubix_follow (self->webcam, "failed", rubix_scan_mode_lose_camera, self->mode);
  rubix_follow (self->mode, "changed", update, self);
  rubix_follow (self->mode, "notify::active", active_changed_cb, self);
  rubix_follow (self->mode, "read", rubix_color_entry_take_scan_result,
                rubix_game_find_mode (game, RUBIX_TYPE_COLOR_ENTRY));
  return self;
}
