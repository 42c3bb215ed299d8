#pragma once

/* Gets the tables of all the phases of a list, which a search needs before it can start. */

#include "search/phases/phase-list.h"
#include "search/request.h"

/* The bytes of those that the cache lacks. */
gsize rubix_phase_list_measure_missing (const RubixPhaseList *self);

/* Whether they can be had without building them. It loads them to be sure. */
gboolean rubix_phase_list_is_ready (const RubixPhaseList *self);

/* Loads or builds them, with the threads, the cancellable and the progress of @request. */
gboolean rubix_phase_list_prepare (const RubixPhaseList *self, const RubixRequest *request,
                                   GError **error);
