#pragma once

#include "solve/method.h"

/* For the FTO, the Little Chop, the Master Tetraminx and the Master Pyraminx. */
extern const RubixMethod rubix_specialists_method;
