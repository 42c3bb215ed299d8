#include "app/dialogs/puzzle-gallery.h"

#include <glib/gi18n.h>

#include "app/picture/thumbnail.h"
#include "engine/shapes/catalog.h"

#define PICTURE_SIZE 80
#define TILE_WIDTH 96
#define MOST_COLUMNS 12

struct _RubixPuzzleGallery {
  AdwBin parent_instance;

  RubixPreferences *preferences;
  char *current;
  GtkFlowBox *box;
  GQueue blanks; /* the thumbnails that still lack their picture */
  guint draw_source;
};

G_DEFINE_FINAL_TYPE (RubixPuzzleGallery, rubix_puzzle_gallery, ADW_TYPE_BIN)

static gboolean
draw_next_cb (gpointer user_data)
{
  RubixPuzzleGallery *self = user_data;
  GtkWidget *thumbnail = g_queue_pop_head (&self->blanks);
  GtkActionable *button = GTK_ACTIONABLE (gtk_widget_get_ancestor (thumbnail, GTK_TYPE_BUTTON));
  g_autoptr (RubixPuzzle) puzzle = rubix_catalog_open (
      g_variant_get_string (gtk_actionable_get_action_target_value (button), NULL), NULL);

  rubix_thumbnail_set (thumbnail, rubix_state_new_solved (puzzle));
  if (!g_queue_is_empty (&self->blanks))
    return G_SOURCE_CONTINUE;
  self->draw_source = 0;
  return G_SOURCE_REMOVE;
}

static void
mark_current (GtkWidget *button, GtkOverlay *picture)
{
  GtkWidget *tick = g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic", "halign",
                                  GTK_ALIGN_END, "valign", GTK_ALIGN_START, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_overlay_add_overlay (picture, tick);
  gtk_widget_add_css_class (button, "current");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ ("The puzzle that is open"), -1);
}

GtkWidget *
rubix_puzzle_gallery_add (RubixPuzzleGallery *self, const char *name, const char *title)
{
  GtkWidget *thumbnail = rubix_thumbnail_new (self->preferences, PICTURE_SIZE);
  GtkOverlay *picture = g_object_new (GTK_TYPE_OVERLAY, "child", thumbnail, NULL);
  GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  GtkWidget *button = g_object_new (
      GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE, "width-request", TILE_WIDTH,
      "action-target", g_variant_new_string (name), "action-name", "picker.open", NULL);

  gtk_box_append (content, GTK_WIDGET (picture));
  gtk_box_append (content, g_object_new (GTK_TYPE_LABEL, "label", title, "wrap", TRUE, "wrap-mode",
                                         PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "justify",
                                         GTK_JUSTIFY_CENTER, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
  if (g_str_equal (name, self->current))
    mark_current (button, picture);
  gtk_flow_box_append (self->box, button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);

  g_queue_push_tail (&self->blanks, thumbnail);
  if (self->draw_source == 0)
    self->draw_source = g_idle_add (draw_next_cb, self);
  return button;
}

/* By default the arrow keys stop at the edge, short of the next gallery. */
static gboolean
keynav_failed_cb (GtkWidget *box, GtkDirectionType direction)
{
  g_signal_stop_emission_by_name (box, "keynav-failed");
  return FALSE;
}

static void
rubix_puzzle_gallery_dispose (GObject *object)
{
  RubixPuzzleGallery *self = RUBIX_PUZZLE_GALLERY (object);

  g_clear_handle_id (&self->draw_source, g_source_remove);
  g_queue_clear (&self->blanks);
  g_clear_pointer (&self->current, g_free);
  G_OBJECT_CLASS (rubix_puzzle_gallery_parent_class)->dispose (object);
}

static void
rubix_puzzle_gallery_class_init (RubixPuzzleGalleryClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rubix_puzzle_gallery_dispose;
}

static void
rubix_puzzle_gallery_init (RubixPuzzleGallery *self)
{
  self->box = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                            TRUE, "max-children-per-line", MOST_COLUMNS, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->box), "gallery");
  g_signal_connect (self->box, "keynav-failed", G_CALLBACK (keynav_failed_cb), NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->box));
}

RubixPuzzleGallery *
rubix_puzzle_gallery_new (RubixPreferences *preferences, const char *current)
{
  RubixPuzzleGallery *self = g_object_new (RUBIX_TYPE_PUZZLE_GALLERY, NULL);

  self->preferences = preferences;
  self->current = g_strdup (current);
  return self;
}
