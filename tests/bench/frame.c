/* `bench-frame PUZZLE PHOTO...` treats each photo as a camera's frame, for scan.py. It prints the
 * mean seconds of processor time that one takes, and 1 if it has a face. */

#include <stdio.h>
#include <time.h>

#include "scan/finder.h"
#include "scan/photo.h"
#include "scan/shot.h"
#include "support.h"

#define ROUNDS 5

static gboolean
shoot (const RubixPuzzle *puzzle, const RubixPicture *frame)
{
  RubixTracing tracing;
  g_autoptr (RubixShot) shot =
      rubix_find_face (frame, puzzle, RUBIX_FIND_QUICKLY, &tracing, NULL, NULL)
          ? rubix_shot_new (puzzle, frame, &tracing)
          : NULL;

  return shot != NULL;
}

static void
time_frame (const RubixPuzzle *puzzle, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RubixPicture) frame = rubix_photo_load (path, &error);
  gboolean is_found = FALSE;
  clock_t start;

  g_assert_no_error (error);
  start = clock ();
  for (guint round = 0; round < ROUNDS; round++)
    is_found = shoot (puzzle, frame);
  printf ("%f %d\n", (double) (clock () - start) / CLOCKS_PER_SEC / ROUNDS, is_found);
}

int
main (int n_words, char **words)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (n_words > 1 ? words[1] : "3");

  for (int i = 2; i < n_words; i++)
    time_frame (puzzle, words[i]);
  return 0;
}
