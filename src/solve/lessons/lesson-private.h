#pragma once

#include "solve/lessons/lesson.h"
