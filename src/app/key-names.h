#pragma once

/* Converts between GDK's keys and the names in a key map, such as "ctrl+z" (store/key.h). */

#include <gtk/gtk.h>

/* The name of the key in @controller's current event, or NULL if it has none. */
char *rubix_key_name_from_event (GtkEventController *controller);

/* For people, in the manner of rubix_key_get_label(). @accelerator is for gtk_accelerator_parse().
 */
char *rubix_accelerator_get_label (const char *accelerator);
