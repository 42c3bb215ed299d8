#pragma once

#include "solve/table/distance-table.h"
#include "solve/table/views.h"

#define RUBIX_UNREACHED G_MAXUINT8

struct RubixDistanceTable {
  RubixAlgorithm *moves;
  GArray *symmetries; /* of RubixScheme */
  GArray *views;      /* of RubixView */

  /* The views before @split make up a position's row, and the rest its column. Each joint is of
   * its view and those before it in the row or column. */
  RubixCoordinate *joints[RUBIX_MAX_VIEWS];
  guint split;
  RubixCoordinate *nothing; /* the joint of no views, with one value */
  const RubixCoordinate *rows, *columns;

  GMutex mutex;
  guint8 *distances; /* [row][column]; set once, under the mutex */
};

/* A state as each view sees it, when its colors are sent to faces in one way. */
typedef struct {
  guint64 keys[RUBIX_MAX_VIEWS];
} RubixReading;

/* The index of @reading among the distances, or RUBIX_NONE if it has none. */
guint rubix_distance_table_locate (const RubixDistanceTable *self, const RubixReading *reading);

gboolean rubix_distance_table_fill (RubixDistanceTable *self, const RubixRequest *request,
                                    GError **error);

/* Says what is wrong with a state that none of its @readings can solve. */
void rubix_distance_table_refuse (RubixDistanceTable *self, const GArray *readings,
                                  const RubixRequest *request, GError **error);
