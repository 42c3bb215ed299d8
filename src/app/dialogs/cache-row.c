#include "app/dialogs/cache-row.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "game/tables/cache-words.h"

static void
show_size (AdwActionRow *row)
{
  gboolean is_empty = TRUE;
  g_autofree char *size = rubix_describe_cache_size (&is_empty);
  g_autofree char *markup = g_markup_escape_text (size, -1);

  adw_action_row_set_subtitle (row, markup);
  gtk_widget_set_sensitive (g_object_get_data (G_OBJECT (row), "button"), !is_empty);
}

/* A button with an action would take its sensitivity from that. */
static void
empty_cb (GtkWidget *button)
{
  gtk_widget_activate_action (button, "app.run", "s", "cache empty");
}

GtkWidget *
rubix_cache_row_new (RubixGame *game)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ ("Cache"), NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Clear"), "tooltip-text",
                    _ ("Remove the tables from the disk"), "valign", GTK_ALIGN_CENTER, NULL);

  adw_action_row_add_suffix (row, button);
  g_object_set_data (G_OBJECT (row), "button", button);
  g_signal_connect (button, "clicked", G_CALLBACK (empty_cb), NULL);
  rubix_follow (rubix_game_get_table_builder (game), "notify::activity", show_size, row);
  /* A search may have built a table too. */
  rubix_follow (rubix_game_get_task (game), "notify::activity", show_size, row);
  show_size (row);
  return GTK_WIDGET (row);
}
