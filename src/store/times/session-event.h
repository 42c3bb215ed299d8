#pragma once

/* What a session's event stands for. It is the id of a competition's event, or else a puzzle. */

#include "engine/puzzle.h"

/* The event that a user means by @text: an id such as "333oh", or any puzzle's name. */
char *rubix_session_event_read (const char *text, GError **error);

/* The event in which @puzzle is simply solved. It lasts as long as the puzzle. */
const char *rubix_session_event_for_puzzle (const RubixPuzzle *puzzle);

/* The catalog's name of its puzzle, which lasts as long as @event. */
const char *rubix_session_event_get_puzzle (const char *event);

/* Translated, and safe to show: "3×3×3 One-Handed". */
char *rubix_session_event_dup_title (const char *event);
