#pragma once

/* The four slots between the arms of the cross, and the ways to fill one. The slots are numbered
 * from the front right one, in the order in which y takes each to the next. */

#include "solve/lessons/speed/choice.h"

#define RUBIX_N_SLOTS 4

/* Its corner and its edge, as a mask. */
const char *rubix_slot_get_mask (guint slot);

/* The facelets of the same two. */
void rubix_slot_find_homes (guint slot, const RubixFacelets *facelets, guint homes[2]);

/* The easiest way to fill @slot of a cube that has its cross. It frees the pair from other slots,
 * and ends with a case. Its part is the slot's number after the regrip. */
RubixChoice rubix_slot_fill (guint slot, const RubixLesson *lesson);
