#include "app/learn/moves-field.h"

#include "app/compat.h"
#include "app/editor/script-editor.h"
#include "app/follow.h"
#include "app/widget.h"

struct _RubixMovesField {
  GtkBox parent_instance;

  RubixScriptEditor *editor;
  GtkWidget *frame, *placeholder, *error;
};

G_DEFINE_FINAL_TYPE (RubixMovesField, rubix_moves_field, GTK_TYPE_BOX)

static guint activate_signal;

char *
rubix_moves_field_get_text (RubixMovesField *self)
{
  return rubix_script_editor_get_text (self->editor);
}

void
rubix_moves_field_set_text (RubixMovesField *self, const char *text)
{
  rubix_script_editor_set_text (self->editor, text);
}

void
rubix_moves_field_set_error (RubixMovesField *self, const char *message)
{
  rubix_label_show_text (GTK_LABEL (self->error), message);
  rubix_widget_set_class (self->frame, "refused", message != NULL);
  if (message != NULL)
    rubix_compat_announce (self->error, message);
}

static void
edited_cb (RubixMovesField *self)
{
  gtk_widget_set_visible (self->placeholder, rubix_script_editor_is_empty (self->editor));
  rubix_moves_field_set_error (self, NULL);
}

static gboolean
enter_cb (GtkWidget *self, GVariant *arguments, gpointer user_data)
{
  g_signal_emit (self, activate_signal, 0);
  return TRUE;
}

static gboolean
rubix_moves_field_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RUBIX_MOVES_FIELD (widget)->editor));
}

static void
rubix_moves_field_class_init (RubixMovesFieldClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = rubix_moves_field_grab_focus;
  activate_signal = g_signal_new ("activate", RUBIX_TYPE_MOVES_FIELD, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
rubix_moves_field_init (RubixMovesField *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Return|KP_Enter"),
                        gtk_callback_action_new (enter_cb, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

RubixMovesField *
rubix_moves_field_new (const char *title, const char *placeholder)
{
  RubixMovesField *self = g_object_new (RUBIX_TYPE_MOVES_FIELD, "orientation",
                                        GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);

  self->editor = g_object_new (RUBIX_TYPE_SCRIPT_EDITOR, "height-request", 44, NULL);
  self->frame = g_object_new (GTK_TYPE_OVERLAY, "child", self->editor, "css-classes",
                              (const char *[]){ "editor", "moves-field", NULL }, NULL);
  self->placeholder = rubix_paragraph_new (placeholder, "placeholder");
  self->error = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                              PANGO_WRAP_WORD_CHAR, "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT,
                              "css-classes", (const char *[]){ "error", "caption", NULL }, NULL);
  g_object_set (self->placeholder, "can-target", FALSE, "yalign", 0.0, NULL);
  gtk_widget_add_css_class (self->placeholder, "dim-label");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->editor), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title, -1);
  gtk_overlay_add_overlay (GTK_OVERLAY (self->frame), self->placeholder);
  gtk_overlay_set_measure_overlay (GTK_OVERLAY (self->frame), self->placeholder, TRUE);
  gtk_box_append (GTK_BOX (self), rubix_paragraph_new (title, "caption-heading"));
  gtk_box_append (GTK_BOX (self), self->frame);
  gtk_box_append (GTK_BOX (self), self->error);
  rubix_follow (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->editor)), "changed", edited_cb,
                self);
  edited_cb (self);
  return self;
}
