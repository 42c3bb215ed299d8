#pragma once

/* Tests for which key or wheel an input from the terminal is. */

#include "term/draw/canvas.h"
#include "term/tty/decoder.h"

/* Opens the Learn view. The key map's Ctrl+B does too, but tmux keeps that for itself. */
#define RUBIX_LEARN_KEY "f9"

static inline gboolean
rubix_input_is (const RubixInput *input, const char *key)
{
  return g_ascii_strcasecmp (input->key, key) == 0;
}

static inline gboolean
rubix_input_is_click_in (const RubixInput *input, RubixArea area)
{
  return input->type == RUBIX_INPUT_PRESS && rubix_area_contains (area, input->x, input->y);
}

/* On the clock of RubixKeyEvent. */
static inline guint32
rubix_input_get_time (const RubixInput *input)
{
  return (guint32) (input->time / G_TIME_SPAN_MILLISECOND);
}

/* -1, 1 or 0. */
static inline int
rubix_input_get_step (const RubixInput *input, const char *back, const char *forward)
{
  return rubix_input_is (input, forward) - rubix_input_is (input, back);
}

/* -1 for up, 1 for down, or 0. */
static inline int
rubix_input_get_wheel (const RubixInput *input)
{
  return (input->type == RUBIX_INPUT_WHEEL_DOWN) - (input->type == RUBIX_INPUT_WHEEL_UP);
}
