#pragma once

/* Finds the face of a cube in a picture. */

#include "scan/tracing.h"

/* Whether @puzzle is a cube of 2 to 7 layers. The faces of any other are traced by hand. */
gboolean rubix_finder_applies_to (const RubixPuzzle *puzzle);

typedef enum {
  RUBIX_FIND_QUICKLY,    /* for a camera's frame, since another will follow */
  RUBIX_FIND_THOROUGHLY, /* also looks for a face that is far away, blurred or of another size */
} RubixFindEffort;

/* Traces the face that is most in view, as face 0, the way up that it is nearest to. Refuses with
 * RUBIX_ERROR_SCAN if there is none. The message
 * does not name the picture. @other_size, which may be NULL, receives the layers of a cube that is
 * there instead, or 0. */
gboolean rubix_find_face (const RubixPicture *picture, const RubixPuzzle *puzzle,
                          RubixFindEffort effort, RubixTracing *tracing, guint *other_size,
                          GError **error);
