#pragma once

/* The lower part of the timer: a picture, the averages and the latest solves, side by side. The
 * picture is of the scramble, or of the case whose algorithm has been asked for. */

#include "game/modes/timer/timer.h"
#include "term/screen/page.h"

/* Where the timer's parts were drawn. */
typedef struct {
  RubixArea clock, puzzle;
  RubixArea solves; /* without their heading */
  guint newest;     /* the index of the solve at their top */

  /* A long scramble is shown a leaf at a time, and a picture that has no room gets the last. */
  int n_text_leaves;
  gboolean has_picture_leaf;
} RubixTimerLayout;

/* Leaves out what does not fit, and notes its own parts in @layout. */
void rubix_timer_band_draw (RubixPage *page, const RubixTimerDisplay *display, RubixCanvas *canvas,
                            RubixArea area, RubixTimerLayout *layout);

/* The picture alone. */
void rubix_timer_band_draw_picture (RubixPage *page, const RubixTimerDisplay *display,
                                    RubixCanvas *canvas, RubixArea area);
