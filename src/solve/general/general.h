#pragma once

#include "solve/method.h"

extern const RubixMethod rubix_general_method;
