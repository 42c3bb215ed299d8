#pragma once

/* A row with an algorithm's length and order, which unfolds into its cycles. */

#include <adwaita.h>

#include "notation/algorithm.h"

#define RUBIX_TYPE_ANALYSIS_ROW (rubix_analysis_row_get_type ())
G_DECLARE_FINAL_TYPE (RubixAnalysisRow, rubix_analysis_row, RUBIX, ANALYSIS_ROW, AdwExpanderRow)

/* Analyzes @moves on a worker thread, and then shows the result, unless it has been asked for
 * something else since. NULL @moves clear it. */
void rubix_analysis_row_show (RubixAnalysisRow *self, const RubixPuzzle *puzzle,
                              const RubixAlgorithm *moves);
