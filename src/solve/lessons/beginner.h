#pragma once

/* The stages of the beginner's method. Each needs those before it to be done, with the cross at the
 * bottom. */

#include "solve/lessons/lesson.h"

void rubix_beginner_make_cross (RubixLesson *lesson);
void rubix_beginner_place_corners (RubixLesson *lesson);
void rubix_beginner_place_middle_edges (RubixLesson *lesson);
void rubix_beginner_orient_edges (RubixLesson *lesson);
void rubix_beginner_orient_corners (RubixLesson *lesson);
void rubix_beginner_permute_corners (RubixLesson *lesson);
void rubix_beginner_permute_edges (RubixLesson *lesson);
