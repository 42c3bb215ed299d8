#pragma once

/* A pane at least this wide has cards that are wide and low. */
#define RUBIX_WIDE_CARD 560
