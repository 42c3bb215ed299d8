#pragma once

/* A column of words, moves and pictures. What is too long for it is shown a leaf at a time. */

#include "scene/diagrams/case-diagram.h"
#include "term/draw/columns.h"

/* The key that turns to the next leaf. No key map can bind it. */
#define RUBIX_PANEL_KEY "tab"

typedef struct RubixPanel RubixPanel;

/* @preferences say whether its pictures have letters. */
RubixPanel *rubix_panel_new (RubixArea area, RubixPreferences *preferences);
void rubix_panel_free (RubixPanel *self);

/* An empty @text adds nothing. */
void rubix_panel_add_text (RubixPanel *self, const char *text, guint32 style);

/* Adds @text, dimmed, if the first leaf has room for it and for a row after it. Returns whether it
 * had. */
gboolean rubix_panel_add_filler (RubixPanel *self, const char *text);

/* An empty row between two things. All are left out where that saves a leaf. */
void rubix_panel_add_gap (RubixPanel *self);

/* Marks the move after those @played. Of many moves it shows those around that one. */
void rubix_panel_add_moves (RubixPanel *self, const RubixAlgorithm *moves,
                            const RubixPuzzle *puzzle, guint played);

void rubix_panel_add_columns (RubixPanel *self, const RubixColumns *columns);

/* A row of stars in the puzzle's colors. */
void rubix_panel_add_bunting (RubixPanel *self, const RubixTermColors *inks, guint n_colors);

/* Under a caption, as large as the free rows allow, and never split between leaves. These add
 * nothing if the panel is too small for the picture. */
void rubix_panel_add_diagram (RubixPanel *self, const RubixCaseDiagram *diagram,
                              const RubixTermColors *inks);
void rubix_panel_add_goal (RubixPanel *self, const RubixState *goal, const RubixTermColors *inks);

/* @leaf counts from 0, and after the last comes the first. */
void rubix_panel_draw (RubixPanel *self, RubixCanvas *canvas, int leaf);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixPanel, rubix_panel_free)
