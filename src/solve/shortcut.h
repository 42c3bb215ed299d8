#pragma once

/* The solvers of large puzzles take many moves even where a few would do. This finds those few, in
 * a small part of the time that those solvers take. */

#include "search/request.h"

typedef enum {
  RUBIX_SHORTCUT_NONE,
  RUBIX_SHORTCUT_OUTER, /* turns of outer blocks: at least five up to the 11×11×11 */
  RUBIX_SHORTCUT_ANY,   /* those, or about three turns of any blocks of layers */
} RubixShortcutKind;

/* Turns that take the request's state to its goal, or NULL if there are none within reach. */
RubixAlgorithm *rubix_shortcut_find (const RubixRequest *request, RubixShortcutKind kind);
