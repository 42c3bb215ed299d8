#pragma once

/* The course that is being taken, with its stages, and the list from which to choose another. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_COURSE_TAB (rubix_course_tab_get_type ())
G_DECLARE_FINAL_TYPE (RubixCourseTab, rubix_course_tab, RUBIX, COURSE_TAB, AdwBin)

GtkWidget *rubix_course_tab_new (RubixGame *game);
