#include "solve/lessons/algorithms.h"

const RubixNamedAlgorithm rubix_right_trigger = {
  N_ ("Right trigger"),
  "R U R'",
  N_ ("R lifts the slot at the front right into the top layer, U trades its pieces for others, and "
      "R' brings it down again. Everything else below the top returns to its place."),
};

const RubixNamedAlgorithm rubix_front_trigger = {
  N_ ("Front trigger"),
  "F' U' F",
  N_ ("F' lifts the slot at the front right into the top layer, U' trades its pieces for others, "
      "and F brings it down again. It is the right trigger seen in a mirror."),
};

const RubixNamedAlgorithm rubix_sune = {
  N_ ("Sune"),
  "R U R' U R U2 R'",
  N_ ("It takes the front right slot’s pieces out, carries them once around the top and puts them "
      "back. On the way, three top corners are each twisted by a third."),
};

const RubixNamedAlgorithm rubix_antisune = {
  N_ ("Antisune"),
  "R U2 R' U' R U' R'",
  N_ ("It is the Sune backward, so it twists three top corners the other way, and also leaves the "
      "rest of the solved pieces alone."),
};

const RubixNamedAlgorithm rubix_corner_cycle = {
  N_ ("Corner cycle"),
  "R' F R' B2 R F' R' B2 R2",
  N_ ("F and B2 are each done and later undone, and they have just one corner in common. So three "
      "top corners trade places, and nothing else moves."),
};
