#pragma once

/* How a session is timed: by the user's preferences, as far as its event allows. */

#include "store/preferences.h"
#include "store/times/session.h"

typedef struct {
  gboolean inspects;
  gboolean is_on_screen;      /* the puzzle to solve is the one in the scene */
  gboolean counts_moves;      /* results are numbers of moves */
  gboolean has_several_cubes; /* so the time alone does not rank an attempt */
} RubixTimerRules;

/* @session may be NULL. */
RubixTimerRules rubix_timer_rules_find (const RubixSession *session, RubixPreferences *preferences);

/* Whether the preference called @name bears on them. */
gboolean rubix_timer_rules_depend_on (const char *name);

/* Reads a result as it is typed. Where moves are counted, "28" is 28.00 and not 0.28. */
gboolean rubix_timer_rules_read_timing (RubixTimerRules self, const char *text, RubixTiming *timing,
                                        GError **error);
