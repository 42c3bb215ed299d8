#pragma once

#include <adwaita.h>

#include "app/widgets/stage.h"

#define RUBIX_TYPE_WINDOW (rubix_window_get_type ())
G_DECLARE_FINAL_TYPE (RubixWindow, rubix_window, RUBIX, WINDOW, AdwApplicationWindow)

/* @game must outlive the window, and must open a puzzle before the window is shown. */
RubixWindow *rubix_window_new (GtkApplication *application, RubixGame *game);

RubixGame *rubix_window_get_game (RubixWindow *self);
RubixStage *rubix_window_get_stage (RubixWindow *self);

/* "play", "solve" or "algorithm". */
void rubix_window_show_page (RubixWindow *self, const char *name);

/* A toast, and a notice that stays until it is closed. */
void rubix_window_tell (RubixWindow *self, const char *message);
void rubix_window_warn (RubixWindow *self, const char *message);
