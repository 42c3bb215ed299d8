#pragma once

#include "solve/method.h"

extern const RubixMethod rubix_table_method;
