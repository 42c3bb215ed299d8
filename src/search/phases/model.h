#pragma once

/* A puzzle as a list of phases sees it: points, turns and grips, each by a small number. */

#include "search/phases/phase-list.h"
#include "theory/grips.h"
#include "theory/subpuzzle.h"

#define RUBIX_MODEL_MAX_TURNS 64
#define RUBIX_MODEL_MAX_POINTS 255

/* Stands for no point, and for no turn. */
#define RUBIX_MODEL_NONE G_MAXUINT8

/* A bit for each turn. */
typedef guint64 RubixTurnBits;

/* What a symmetry of the puzzle makes of each turn. */
typedef struct {
  guint8 turns[RUBIX_MODEL_MAX_TURNS];
} RubixTurnMap;

struct RubixArrangement {
  guint8 homes[RUBIX_MODEL_MAX_POINTS];  /* by point; among look-alikes, the first */
  guint8 places[RUBIX_MODEL_MAX_POINTS]; /* by home: the point of a piece that has it */
};

typedef struct {
  RubixSubpuzzle *sub;
  RubixArrangement solved;
  GArray *grips; /* RubixGrip */

  /* RubixTurnMap: for each grip, how a turn is written after taking it; then the mirror images. */
  GArray *symmetries;
} RubixModel;

/* A model lasts as long as the process, and any thread may read it. */
const RubixModel *rubix_model_get (const RubixPhaseList *list);

/* These read the text in a list of phases, which has no mistakes. NULL is no turns. */
RubixTurnBits rubix_model_parse_turns (const RubixModel *self, const char *text);
guint8 rubix_model_parse_piece (const RubixModel *self, const char *name);
guint rubix_model_find_grip (const RubixModel *self, const RubixAlgorithm *rotations);

/* The grip that the rotations of @second lead to from @first. */
guint rubix_model_compose_grips (const RubixModel *self, guint first, guint second);

const RubixSuborbit *rubix_model_get_orbit (const RubixModel *self, guint point);

/* A bit for each face that the piece at @point has a sticker on. */
static inline guint32
rubix_model_get_faces (const RubixModel *self, guint point)
{
  const RubixSuborbit *orbit = rubix_model_get_orbit (self, point);

  return orbit->orbit->faces[rubix_suborbit_get_place (orbit, point - orbit->first)];
}

static inline guint8
rubix_model_turn_point (const RubixModel *self, guint point, guint turn)
{
  return (guint8) rubix_subpuzzle_get_images (self->sub, turn)[point];
}

/* Fails if the turns cannot take some piece to its place in @scheme. */
gboolean rubix_arrangement_read (RubixArrangement *self, const RubixModel *model,
                                 const guint8 *colors, const RubixScheme *scheme);

void rubix_arrangement_turn (RubixArrangement *self, const RubixModel *model, const guint8 *turns,
                             guint n_turns);

/* Takes the first turn out of @set, which has one. */
static inline guint
rubix_turn_bits_pop (RubixTurnBits *set)
{
  const guint turn = (guint) __builtin_ctzll (*set);

  *set &= *set - 1;
  return turn;
}
