#pragma once

#include "play/launch.h"
#include "term/ink.h"

/* Runs the full-screen view until it is left. With no puzzle or file, it starts with setup. */
gboolean rubix_screen_run (const RubixLaunch *launch, RubixDepth depth, GError **error);
