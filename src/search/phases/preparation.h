#pragma once

/* Gets the tables of all the phases of a list, which a search needs before it can start. */

#include "search/phases/phase-list.h"
#include "search/request.h"

/* Whether they can be had without building them. */
gboolean rubix_phase_list_is_ready (const RubixPhaseList *self);

/* Their size in bytes. */
gsize rubix_phase_list_measure (const RubixPhaseList *self);

/* Loads or builds them, with the threads, the cancellable and the progress of @request. */
gboolean rubix_phase_list_prepare (const RubixPhaseList *self, const RubixRequest *request,
                                   GError **error);
