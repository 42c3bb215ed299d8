#include "app/picture/viewpoint-label.h"

#include "app/follow.h"

static void
update (GtkWidget *self, RubixViewport *viewport)
{
  const RubixCamera camera = rubix_viewport_get_camera (viewport);
  const RubixScene scene = rubix_viewport_get_final_scene (viewport);
  g_autofree char *viewpoint =
      scene.arrow.amount != 0 ? rubix_camera_describe (&camera, rubix_scene_get_puzzle (&scene))
                              : NULL;

  if (viewpoint != NULL)
    gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (self)), viewpoint);
  gtk_widget_set_visible (self, viewpoint != NULL);
}

GtkWidget *
rubix_viewpoint_label_new (RubixViewport *viewport)
{
  GtkWidget *self = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_END, "valign",
                                  GTK_ALIGN_START, "can-target", FALSE, "visible", FALSE, NULL);

  gtk_widget_add_css_class (self, "viewpoint");
  gtk_box_append (GTK_BOX (self),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", "view-reveal-symbolic",
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (self), g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, NULL));
  rubix_follow (viewport, "redraw", update, self);
  return self;
}
