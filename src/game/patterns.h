#pragma once

/* Well-known patterns. They turn only outer and middle layers, so any cube can show them. */

typedef struct {
  const char *title; /* to be translated */
  const char *moves;
} RubixPattern;

/* Ends with a NULL title. */
extern const RubixPattern rubix_patterns[];
