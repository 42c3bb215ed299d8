#pragma once

/* The order in which the orbits of a puzzle that is no cuboid are solved, and their macros. */

#include "search/request.h"
#include "solve/general/layout.h"
#include "solve/general/library.h"

typedef struct {
  guint orbit;     /* of the layout's base */
  RubixPart *part; /* that orbit alone, with the same turns */
  RubixLibrary *library;
  guint cycle_length; /* of a typical 3-cycle */
} RubixCourse;

typedef struct {
  RubixCore *core; /* is solved first, and is spelled */
  GArray *courses; /* each spares the core and those before it */
} RubixSyllabus;

/* Borrows @layout. Returns NULL if canceled. */
RubixSyllabus *rubix_syllabus_new (const RubixLayout *layout, const RubixRequest *request);
void rubix_syllabus_free (RubixSyllabus *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixSyllabus, rubix_syllabus_free)
