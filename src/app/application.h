#pragma once

/* The application: one window with one game. A second launch is forwarded to it. */

#include <adwaita.h>

#include "game/launch.h"

#define RUBIX_TYPE_APPLICATION (rubix_application_get_type ())
G_DECLARE_FINAL_TYPE (RubixApplication, rubix_application, RUBIX, APPLICATION, AdwApplication)

RubixApplication *rubix_application_new (void);

/* After it has run: whether it quit with a game that could not be saved. */
gboolean rubix_application_lost_work (RubixApplication *self);

/* Reads a command line that starts with the program's name. @from_desktop is set if errors should
 * be left for the window to show. */
gboolean rubix_application_parse (const char *const *arguments, const char *folder,
                                  RubixLaunch *launch, gboolean *from_desktop, GError **error);
