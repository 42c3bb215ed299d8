#pragma once

/* The five Platonic solids, oriented as in Twizzle, with every face at distance 1. */

#include "engine/geometry/geometry.h"

#define RUBIX_PLATONIC_LETTERS "tcodi"
#define RUBIX_MAX_SIDES 5
#define RUBIX_MAX_POLES (2 * RUBIX_MAX_AXES)

typedef enum {
  RUBIX_POLE_FACE,
  RUBIX_POLE_VERTEX,
  RUBIX_POLE_EDGE,
} RubixPoleKind;

/* The letter for each kind in a description. */
#define RUBIX_POLE_LETTERS "fve"

/* Where an axis of symmetry leaves the solid: a vertex, or the middle of a face or an edge. */
typedef struct {
  RubixPoleKind kind;
  RubixVector direction;
  double reach;  /* its distance from the center */
  guint order;   /* of the symmetry about it */
  guint32 faces; /* a bit for each face that meets there */
} RubixPole;

typedef struct {
  const char *title; /* to be translated */
  double view_angle;
  RubixFace faces[RUBIX_MAX_FACES];
  RubixVector outlines[RUBIX_MAX_FACES][RUBIX_MAX_SIDES]; /* counterclockwise */
  RubixPole poles[RUBIX_MAX_POLES];                       /* faces, then vertices, then edges */
  guint n_faces, n_sides, n_poles;
} RubixPlatonic;

/* @letter is one of RUBIX_PLATONIC_LETTERS. Twizzle has other names for some faces of a solid
 * that is not @face_cut. */
void rubix_platonic_init (RubixPlatonic *self, char letter, gboolean face_cut);

/* The first pole of @kind. */
const RubixPole *rubix_platonic_get_pole (const RubixPlatonic *self, RubixPoleKind kind);
