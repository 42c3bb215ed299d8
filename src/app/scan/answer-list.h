#pragma once

/* The answers to the scan's question, each a button with a picture of two faces. */

#include <adwaita.h>

#include "game/modes/scan/scan-mode.h"

#define RUBIX_TYPE_ANSWER_LIST (rubix_answer_list_get_type ())
G_DECLARE_FINAL_TYPE (RubixAnswerList, rubix_answer_list, RUBIX, ANSWER_LIST, AdwBin)

GtkWidget *rubix_answer_list_new (RubixScanMode *mode);
