#pragma once

#include "solve/method.h"

extern const RubixMethod rubix_reduction_method;
