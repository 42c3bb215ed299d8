#include "app/panes/toast.h"

#include <glib/gi18n.h>

#include "app/follow.h"

/* The width of a toast's margins and its close button. */
#define FRAME 110

#define UNDO_SECONDS 8

/* libadwaita 1.2 gives a toast the height that it has at its natural width, so that must fit. */
static int
count_columns (GtkWidget *overlay)
{
  PangoFontMetrics *metrics =
      pango_context_get_metrics (gtk_widget_get_pango_context (overlay), NULL, NULL);
  const int column = MAX (pango_font_metrics_get_approximate_char_width (metrics),
                          pango_font_metrics_get_approximate_digit_width (metrics));

  pango_font_metrics_unref (metrics);
  return CLAMP ((gtk_widget_get_width (overlay) - FRAME) * PANGO_SCALE / column, 24, 80);
}

static void
dismissed_cb (GObject *overlay)
{
  g_object_set_data (overlay, "toast", NULL);
}

/* A toast that is showing takes the new message. Dismissing one while it is still sliding in
 * crashes libadwaita 1.2. */
void
rubix_toast_show (AdwToastOverlay *overlay, const char *message)
{
  AdwToast *toast = g_object_get_data (G_OBJECT (overlay), "toast");

  if (toast == NULL) {
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode",
                                     PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);

    toast = g_object_new (ADW_TYPE_TOAST, "custom-title", label, NULL);
    g_object_set_data_full (G_OBJECT (overlay), "toast", toast, g_object_unref);
    rubix_follow (toast, "dismissed", dismissed_cb, overlay);
  }
  g_object_set (adw_toast_get_custom_title (toast), "label", message, "max-width-chars",
                count_columns (GTK_WIDGET (overlay)), NULL);
  g_object_set (toast, "button-label", NULL, "action-name", NULL, NULL);
  adw_toast_set_timeout (toast, 2 + (guint) g_utf8_strlen (message, -1) / 15);
  adw_toast_overlay_add_toast (overlay, g_object_ref (toast));
}

void
rubix_toast_offer_undo (AdwToastOverlay *overlay)
{
  AdwToast *toast = g_object_get_data (G_OBJECT (overlay), "toast");

  if (toast == NULL)
    return;
  g_object_set (toast, "button-label", _ ("Undo"), "action-name", "win.undo", "timeout",
                UNDO_SECONDS, NULL);
  adw_toast_overlay_add_toast (overlay, g_object_ref (toast));
}
