#pragma once

#include "solve/lessons/lesson.h"

/* Layer by layer, with a last layer in four looks. */
extern const RubixMethod rubix_beginner_method;

/* Its stages. Each needs those before it to be done, with the cross at the bottom. */
void rubix_beginner_make_cross (RubixLesson *lesson);
void rubix_beginner_place_corners (RubixLesson *lesson);
void rubix_beginner_place_middle_edges (RubixLesson *lesson);
void rubix_beginner_orient_edges (RubixLesson *lesson);
void rubix_beginner_orient_corners (RubixLesson *lesson);
void rubix_beginner_permute_corners (RubixLesson *lesson);
void rubix_beginner_permute_edges (RubixLesson *lesson);
