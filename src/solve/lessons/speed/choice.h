#pragma once

/* A stage of a speedcuber's method offers choices for its next step, and the planner picks one. */

#include "search/budget.h"
#include "solve/lessons/lesson.h"

/* No stage takes more steps than this. */
#define RUBIX_MAX_PARTS 4

/* Masks. */
#define RUBIX_TOP_CORNERS "UFR UFL UBL UBR"
#define RUBIX_TOP_LAYER RUBIX_TOP_CORNERS " UF UL UB UR"

typedef struct {
  const char *regrip;    /* a rotation that comes first, or NULL */
  RubixAlgorithm *moves; /* all the turns of the step */
  guint part;            /* what it builds, by the stage's own numbers */

  /* If it uses a case: the first of the turns, which bring the case about, and its algorithm. */
  const RubixCase *row;
  RubixAlgorithm *setup, *algorithm;
} RubixChoice;

/* How far a stage is to look. */
typedef struct {
  RubixBudget budget;
  guint n_ways;           /* to each goal that is searched for */
  gboolean is_farsighted; /* a step may be longer than it must, for the sake of later stages */
} RubixOutlook;

typedef struct {
  RubixStage stage;

  /* How many of its steps are behind the lesson. NULL if it has only one. */
  guint (*count_parts) (const RubixLesson *lesson);

  /* Each of the RubixChoices that it adds completes a part, at least. */
  void (*list_choices) (const RubixLesson *lesson, const RubixOutlook *outlook, GArray *choices);

  /* Writes the step, with its regrip. */
  void (*write) (RubixLesson *lesson, const RubixChoice *choice);

  /* It is better easy to turn than short. */
  gboolean prefers_ease;
} RubixSpeedStage;

void rubix_choice_clear (RubixChoice *self);

/* Adds to @choices the shortest ways to @goal by the layers in @turns, such as "M, U". The goal is
 * a mask, and it must be within their reach. */
void rubix_choices_search (GArray *choices, const RubixLesson *lesson, const RubixOutlook *outlook,
                           const char *turns, const char *goal, guint part);

/* Appends @next to the choice's moves. Turns of the same layers merge where the two meet. */
void rubix_choice_extend (RubixChoice *self, const RubixAlgorithm *next, const RubixPuzzle *puzzle);

/* Makes the moves of a choice that has a case, and ends the step in these translated words. */
void rubix_choice_apply (const RubixChoice *self, RubixLesson *lesson, const char *title,
                         const char *cue);

/* For the last step of a solve. If it only turns the top, this writes it and returns TRUE. */
gboolean rubix_choice_finish_top (const RubixChoice *self, RubixLesson *lesson);

/* Lights the @n pieces that belong at the facelets @homes, and returns a sentence that tells where
 * to find them. */
char *rubix_lesson_point_out_pieces (RubixLesson *lesson, const guint *homes, guint n);
