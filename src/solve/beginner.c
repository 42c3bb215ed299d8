/* Each popular puzzle has a course for a first solve. Users know them all by one name. */

#include <glib/gi18n.h>

#include "solve/method.h"

extern const RubixMethod rubix_cube_beginner, rubix_pocket_beginner, rubix_big_cube_beginner,
    rubix_odd_cube_beginner, rubix_pyraminx_beginner, rubix_skewb_beginner, rubix_megaminx_beginner;

const RubixMethodInfo rubix_beginner_info = {
  .name = "beginner",
  .title = N_ ("Beginner"),
  .summary = N_ ("One piece or one case at a time, with a few algorithms that you can learn."),
  .is_lesson = TRUE,
  .methods = { &rubix_cube_beginner, &rubix_pocket_beginner, &rubix_big_cube_beginner,
               &rubix_odd_cube_beginner, &rubix_pyraminx_beginner, &rubix_skewb_beginner,
               &rubix_megaminx_beginner },
};
