#pragma once

/* Scraps of paper in a puzzle's colors. Each time that the widget is shown, they fall into place at
 * its sides. */

#include <adwaita.h>

#include "game/document.h"

#define RUBIX_TYPE_CONFETTI (rubix_confetti_get_type ())
G_DECLARE_FINAL_TYPE (RubixConfetti, rubix_confetti, RUBIX, CONFETTI, GtkWidget)

GtkWidget *rubix_confetti_new (RubixDocument *document);
