#pragma once

/* Chooses the next wing to join to its edge, and finds the moves for that. */

#include "solve/lessons/big-cube/wings.h"

typedef enum {
  RUBIX_PAIRING_REPLACE, /* slice, put a spare edge in the joined one's place, slice back */
  RUBIX_PAIRING_FLIP,    /* slice, flip, slice back, when there is no spare edge */
  RUBIX_PAIRING_PARITY,  /* the wings are on their own edge, and flipped */
} RubixPairingKind;

typedef struct {
  RubixPairingKind kind;
  guint wing;             /* that travels */
  guint place;            /* a wing of its edge, which makes way */
  RubixAlgorithm *setup;  /* outer turns */
  gboolean fetches_spare; /* the setup ends by bringing a spare edge within reach */
  RubixAlgorithm *moves;  /* NULL for parity */
} RubixPairing;

void rubix_pairing_clear (RubixPairing *self);

/* The tables that planning needs. They borrow @facelets. */
typedef struct RubixPairingPlanner RubixPairingPlanner;

RubixPairingPlanner *rubix_pairing_planner_new (const RubixFacelets *facelets);
void rubix_pairing_planner_free (RubixPairingPlanner *self);

/* Some of @wings must not be joined yet. */
RubixPairing rubix_pairing_planner_choose (const RubixPairingPlanner *self,
                                           const RubixWings *wings);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RubixPairing, rubix_pairing_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixPairingPlanner, rubix_pairing_planner_free)
