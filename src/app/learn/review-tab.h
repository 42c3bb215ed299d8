#pragma once

/* The form that asks for a solve, and the review of it. */

#include <adwaita.h>

#include "game/game.h"

#define RUBIX_TYPE_REVIEW_TAB (rubix_review_tab_get_type ())
G_DECLARE_FINAL_TYPE (RubixReviewTab, rubix_review_tab, RUBIX, REVIEW_TAB, AdwBin)

GtkWidget *rubix_review_tab_new (RubixGame *game);

/* Turns to the learner's latest review. */
void rubix_review_tab_show_review (RubixReviewTab *self);
