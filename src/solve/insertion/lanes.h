#pragma once

/* Sixteen small numbers that are added and compared at once. */

#include <glib.h>

#define RUBIX_N_LANES 16

typedef gint8 RubixLanes __attribute__ ((vector_size (RUBIX_N_LANES)));

static inline gboolean
rubix_lanes_any (RubixLanes lanes)
{
  guint64 halves[2];

  memcpy (halves, &lanes, sizeof halves);
  return (halves[0] | halves[1]) != 0;
}

/* Takes each lane to be from 0 to 255. */
static inline int
rubix_lanes_sum (RubixLanes lanes)
{
  const guint64 bytes = G_GUINT64_CONSTANT (0x00ff00ff00ff00ff);
  guint64 halves[2], pairs = 0;

  memcpy (halves, &lanes, sizeof halves);
  for (guint i = 0; i < 2; i++)
    pairs += (halves[i] & bytes) + (halves[i] >> 8 & bytes);
  return (int) (pairs * G_GUINT64_CONSTANT (0x0001000100010001) >> 48);
}
