#pragma once

/* What the user has chosen for lessons: a method, and the color to start on. It is saved with each
 * game. Zero stands for the usual choice. */

#include "scene/palette.h"

typedef enum {
  RUBIX_START_USUAL, /* on white, or on the best color if the method is color neutral */
  RUBIX_START_BEST,
  RUBIX_START_CHOSEN,
} RubixStart;

typedef struct {
  const char *method; /* interned */
  RubixStart start;
  guint color; /* that is chosen */
} RubixLessonChoice;

/* The chosen method if @puzzle has it, or else the puzzle's usual lesson. */
const char *rubix_lesson_choice_get_method (const RubixLessonChoice *self,
                                            const RubixPuzzle *puzzle);

/* The color that @method starts on, which is RUBIX_NONE for the best one. Without a method it is
 * always a color, as for a picture or an exercise. */
guint rubix_lesson_choice_get_color (const RubixLessonChoice *self, const RubixPuzzle *puzzle,
                                     const RubixPalette *palette, const char *method);

/* Takes a color as people name it, or "best". */
gboolean rubix_lesson_choice_read_color (RubixLessonChoice *self, const RubixPuzzle *puzzle,
                                         const RubixPalette *palette, const char *text,
                                         GError **error);

void rubix_lesson_choice_save (const RubixLessonChoice *self, GVariantDict *state);
RubixLessonChoice rubix_lesson_choice_restore (GVariant *state, const RubixPuzzle *puzzle);
