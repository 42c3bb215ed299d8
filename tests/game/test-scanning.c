/* Scanning, from drawn pictures to color entry. */

#include "check/face-outline.h"
#include "game/modes/color-entry.h"
#include "game/modes/scan/scan-card.h"
#include "game/scanning/steadiness.h"
#include "support.h"

#define SIZE 160
#define STRIDE ((gsize) 3 * SIZE)
#define SCRAMBLE "R U F2 D' L B2 U' R2 F D2 L' B"
#define GRAY 0x777777

typedef enum {
  PLAIN,
  TURNED,   /* by a quarter */
  MIRRORED, /* from left to right */
  GLARING,  /* the first sticker looks white */
  SMUDGED,  /* the stickers have colors of no puzzle */
} Manner;

static RubixRgb
get_look (const RubixState *state, const RubixPalette *palette, guint sticker, Manner manner)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);

  if (sticker == RUBIX_NONE)
    return GRAY;
  if (manner == SMUDGED)
    return sticker % 2 == 0 ? 0xc020e0 : 0x101010;
  if (manner == GLARING &&
      sticker == rubix_puzzle_get_face (puzzle, rubix_puzzle_get_sticker (puzzle, sticker)->face)
                     ->first_sticker)
    return palette->colors[0];
  return palette->colors[rubix_sticker_values_get (rubix_state_get_colors (state), sticker)];
}

/* @face lies where a tracing starts. */
static RubixPicture *
draw_face (const RubixState *state, guint face, Manner manner)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  const RubixPalette palette = rubix_palette_from_preset (puzzle, "standard");
  const RubixTracing outline = rubix_tracing_center (
      puzzle, rubix_album_can_mix (puzzle) ? 0 : face, &(RubixPicture){ SIZE, SIZE });
  const RubixTracing tracing = rubix_tracing_turn (&outline, face, 0);
  guint8 *pixel = g_malloc (STRIDE * SIZE);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixel, STRIDE * SIZE);
  RubixHomography homography;

  g_assert_true (rubix_tracing_project (&tracing, puzzle, &homography));
  homography = rubix_homography_invert (&homography);
  for (guint y = 0; y < SIZE; y++)
    for (guint x = 0; x < SIZE; x++) {
      const RubixNetPoint point = manner == TURNED     ? (RubixNetPoint){ y, SIZE - x }
                                  : manner == MIRRORED ? (RubixNetPoint){ SIZE - x, y }
                                                       : (RubixNetPoint){ x, y };
      const guint sticker =
          rubix_face_pick (puzzle, face, rubix_homography_apply (&homography, point));

      for (guint channel = 0; channel < 3; channel++)
        *pixel++ =
            (guint8) rubix_rgb_get_channel (get_look (state, &palette, sticker, manner), channel);
    }
  return rubix_picture_new (bytes, SIZE, SIZE, STRIDE);
}

static RubixShot *
shoot (const RubixState *state, guint face, double shift)
{
  g_autoptr (RubixPicture) picture = draw_face (state, face, PLAIN);
  RubixTracing tracing = rubix_tracing_center (rubix_state_get_puzzle (state), 0, picture);

  tracing.corners[0].x += shift;
  return rubix_shot_new (rubix_state_get_puzzle (state), picture, &tracing);
}

static void
test_steadiness (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (RubixState) state = test_apply (puzzle, SCRAMBLE);
  g_autoptr (RubixShot) still = shoot (state, 0, 0), trembling = shoot (state, 0, 3);
  g_autoptr (RubixShot) moved = shoot (state, 0, 12), other = shoot (state, 1, 0);
  const struct {
    const RubixShot *shot;
    int ms;
    gboolean is_steady;
  } frames[] = {
    { still, 0 },          { trembling, 300 }, { NULL, 400 },   { still, 600 },
    { still, 700, TRUE },  { moved, 800 },     { moved, 1200 }, { moved, 1500, TRUE },
    { still, 1600 },       { still, 2000 },    { other, 2400 }, { other, 9000 },
    { other, 9001, TRUE }, { NULL, 9400 },     { other, 9500 },
  };
  g_auto (RubixSteadiness) steadiness = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (frames); i++) {
    rubix_steadiness_add (&steadiness, frames[i].shot, frames[i].ms * G_TIME_SPAN_MILLISECOND);
    g_assert_cmpint (rubix_steadiness_get_progress (&steadiness) >= 1, ==, frames[i].is_steady);
  }
}

static void
test_album (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (RubixState) state = test_apply (puzzle, SCRAMBLE);
  g_autoptr (RubixAlbum) album = rubix_album_new (puzzle, NULL);
  g_autoptr (RubixShot) absent = shoot (state, 3, 0), present = shoot (state, 4, 0);
  static const guint faces[] = { 5, 0, 1, 0, 2, 4 };
  guint missing[RUBIX_MAX_FACES];

  for (guint place = 0; place < G_N_ELEMENTS (faces); place++) {
    g_autoptr (RubixShot) shot = shoot (state, faces[place], 0);

    g_assert_cmpuint (rubix_album_find_room (album, shot), ==, place);
    rubix_album_set_shot (album, place, shot);
  }
  g_assert_cmpuint (rubix_album_list_missing (album, NULL, missing), ==, 1);
  g_assert_cmpuint (missing[0], ==, 3);
  g_assert_cmpuint (rubix_album_find_room (album, present), ==, RUBIX_NONE);
  g_assert_cmpuint (rubix_album_find_room (album, absent), ==, 3);
  rubix_album_set_shot (album, 3, absent);
  rubix_album_retake (album, 5);
  g_assert_cmpuint (rubix_album_find_room (album, present), ==, 5);
  rubix_album_set_shot (album, 5, present);
  g_assert_cmpuint (rubix_album_get_target (album), ==, RUBIX_NONE);
}

static void
test_tracer (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  g_autoptr (RubixState) state = test_apply (puzzle, "");
  g_autoptr (RubixPicture) picture = draw_face (state, 0, PLAIN);
  g_autoptr (RubixTracer) tracer = rubix_tracer_new (picture, NULL);
  const RubixTracing start = rubix_tracing_center (puzzle, 0, picture);

  tracer->tracing = start;
  rubix_tracer_move_all (tracer, (RubixNetPoint){ -SIZE, 0 });
  g_assert_cmpfloat_with_epsilon (tracer->tracing.corners[0].x, 0, 1e-6);
  g_assert_cmpfloat_with_epsilon (rubix_tracing_get_area (&tracer->tracing),
                                  rubix_tracing_get_area (&start), 1e-6);
  g_assert_false (rubix_tracer_choose (tracer, (RubixNetPoint){ SIZE, SIZE }, 10));
  g_assert_cmpuint (tracer->corner, ==, 2);
  g_assert_true (rubix_tracer_press (tracer, "space"));
  for (guint i = 0; i < 20; i++)
    g_assert_true (rubix_tracer_press (tracer, "ctrl+down"));
  g_assert_cmpfloat_with_epsilon (tracer->tracing.corners[3].y, SIZE, 1e-6);
  g_assert_false (rubix_tracer_press (tracer, "ctrl+q"));
}

/* The mode. */

static RubixScanMode *
get_scan (RubixGame *game)
{
  return rubix_game_find_mode (game, RUBIX_TYPE_SCAN_MODE);
}

static RubixColorEntry *
get_entry (RubixGame *game)
{
  return rubix_game_find_mode (game, RUBIX_TYPE_COLOR_ENTRY);
}

static RubixScanStatus
get_status (RubixGame *game)
{
  g_assert_true (test_is_in_mode (game, RUBIX_MODE_SCAN));
  return rubix_scan_mode_get_status (get_scan (game));
}

static RubixGame *
start_scan (const char *puzzle)
{
  RubixGame *game = test_game_new (puzzle);

  g_signal_connect_swapped (get_scan (game), "read",
                            G_CALLBACK (rubix_color_entry_take_scan_result), get_entry (game));
  g_assert_true (rubix_scan_mode_use_camera (get_scan (game), NULL));
  return game;
}

static void
await_reading (RubixGame *game)
{
  while (test_is_in_mode (game, RUBIX_MODE_SCAN) && get_status (game).stage == RUBIX_SCAN_READ)
    g_main_context_iteration (NULL, TRUE);
}

/* The frame is taken before the finder has had its look, and so is traced by hand. */
static void
take (RubixGame *game, const RubixState *state, guint face, Manner manner)
{
  g_autoptr (RubixPicture) frame = draw_face (state, face, manner);

  rubix_viewfinder_reset (get_status (game).viewfinder);
  rubix_scan_mode_add_frame (get_scan (game), frame);
  rubix_scan_mode_proceed (get_scan (game));
  g_assert_cmpint (get_status (game).stage, ==, RUBIX_SCAN_TRACE);
  rubix_scan_mode_proceed (get_scan (game));
  await_reading (game);
}

/* @faces has a digit for each. */
static void
take_all (RubixGame *game, const RubixState *state, const char *faces, Manner manner)
{
  for (const char *face = faces; *face != '\0'; face++)
    take (game, state, (guint) (*face - '0'), manner);
}

static const RubixDraft *
get_draft (RubixGame *game)
{
  g_assert_true (test_is_in_mode (game, RUBIX_MODE_COLOR_ENTRY));
  return rubix_draft_editor_get_draft (rubix_color_entry_get_editor (get_entry (game)));
}

static void
assert_read (RubixGame *game, const RubixState *state)
{
  g_autofree char *read = rubix_colors_to_text (rubix_draft_get_colors (get_draft (game)));
  g_autofree char *wanted = rubix_colors_to_text (rubix_state_get_colors (state));

  g_assert_cmpstr (read, ==, wanted);
}

static void
assert_card (RubixGame *game, const char *heading, const char *advice)
{
  g_auto (RubixScanCard) card = { NULL };

  g_assert_true (test_is_in_mode (game, RUBIX_MODE_SCAN));
  card = rubix_scan_card_describe (get_scan (game));
  test_assert_says (g_strdup (card.heading), heading);
  if (advice != NULL)
    test_assert_says (g_strdup (card.advice), advice);
}

static RubixState *
apply (RubixGame *game, const char *moves)
{
  return test_apply (rubix_puzzle_get_plain (rubix_game_get_puzzle (game)), moves);
}

static void
test_other_puzzle (gconstpointer name)
{
  g_autoptr (RubixGame) game = start_scan (name);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (game);
  g_autoptr (RubixState) state = test_random_state (puzzle, random);
  g_autoptr (RubixDraft) draft = rubix_draft_new_from_state (state);
  const RubixScanResult *result;

  for (guint i = 0; i < rubix_puzzle_count_faces (puzzle); i++)
    take (game, state, rubix_album_get_target (get_status (game).album), PLAIN);
  g_assert_false (rubix_color_entry_is_refusing (get_entry (game)));
  result = rubix_color_entry_get_scan_result (get_entry (game));
  /* The puzzle may have been turned, and then each face still has the colors of its photo. */
  for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++) {
    const RubixFace *read = rubix_puzzle_get_face (puzzle, face);
    const RubixFace *drawn = rubix_puzzle_get_face (puzzle, result->places[face]);
    int balance[RUBIX_BLANK + 1] = { 0 };

    for (guint i = 0; i < read->n_stickers; i++) {
      balance[rubix_draft_get_color (get_draft (game), read->first_sticker + i)]++;
      balance[rubix_draft_get_color (draft, drawn->first_sticker + i)]--;
    }
    for (guint color = 0; color < G_N_ELEMENTS (balance); color++)
      g_assert_cmpint (balance[color], ==, 0);
  }
}

static void
test_refusals (void)
{
  static const char *const names[] = { "clock", "square-1", "mirror", "23x23x23" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (RubixGame) game = test_game_new (names[i]);
    g_autoptr (GError) error = NULL;

    g_assert_false (rubix_scan_mode_use_camera (get_scan (game), &error));
    test_assert_refusal (&error, "puzzle", "cannot be read from photos");
    g_assert_true (test_is_in_mode (game, RUBIX_MODE_PLAY));
  }
}

static void
test_mod (void)
{
  g_autoptr (RubixGame) game = start_scan ("super");
  g_autoptr (RubixState) state = apply (game, SCRAMBLE);

  take_all (game, state, "352041", TURNED);
  assert_read (game, state);
  test_run (game, "done");
  g_assert_true (RUBIX_IS_EDIT_MODE (rubix_game_get_mode (game)));
  g_assert_null (rubix_color_entry_get_scan_result (get_entry (game)));
}

static void
test_repeat (void)
{
  g_autoptr (RubixGame) game = start_scan ("3");
  g_autoptr (RubixState) state = apply (game, SCRAMBLE);

  take_all (game, state, "201245", PLAIN);
  assert_card (game, "Missing center: yellow", "Face 4 looks the same as face 1");
  g_assert_false (rubix_scan_mode_can_decline (get_scan (game)));
  take (game, state, 3, TURNED);
  assert_read (game, state);
}

static void
test_unreadable (void)
{
  g_autoptr (RubixGame) game = start_scan ("3");
  g_autoptr (RubixState) state = apply (game, SCRAMBLE);

  take_all (game, state, "01", PLAIN);
  take (game, state, 2, SMUDGED);
  take_all (game, state, "345", PLAIN);
  assert_card (game, "Take the green face again", "do not go with the others");
  rubix_scan_mode_decline (get_scan (game));
  g_assert_true (rubix_color_entry_is_refusing (get_entry (game)));
  rubix_scan_mode_reopen (get_scan (game), rubix_color_entry_get_scan_result (get_entry (game)), 2);
  take (game, state, 2, PLAIN);
  assert_read (game, state);
}

static void
test_mirror (void)
{
  g_autoptr (RubixGame) game = start_scan ("3");
  g_autoptr (RubixState) state = apply (game, SCRAMBLE);

  take_all (game, state, "012345", MIRRORED);
  assert_card (game, "mirror image", "flip");
  g_assert_false (rubix_scan_mode_wants_frames (get_scan (game)));
  rubix_scan_mode_proceed (get_scan (game));
  await_reading (game);
  assert_read (game, state);
}

static void
test_doubt (void)
{
  g_autoptr (RubixGame) game = start_scan ("3");
  g_autoptr (RubixState) state = apply (game, SCRAMBLE);
  const guint sticker = rubix_puzzle_get_face (rubix_game_get_puzzle (game), 2)->first_sticker;
  RubixViewport *viewport = rubix_game_get_viewport (game);
  RubixScene scene;

  for (guint face = 0; face < 6; face++)
    take (game, state, face, face == 2 ? GLARING : PLAIN);
  assert_read (game, state);
  scene = rubix_viewport_get_final_scene (viewport);
  g_assert_cmpuint (scene.painting->cursor, ==, sticker);
  g_assert_true (rubix_scene_is_marked (&scene, sticker) && !rubix_scene_is_marked (&scene, 0));
  test_assert_says (rubix_color_entry_advise (get_entry (game)), "1 sticker was hard to read");
  test_run (game, "paint blue");
  g_assert_null (rubix_viewport_get_final_scene (viewport).marks);
  test_run (game, "undo");
  g_assert_nonnull (rubix_viewport_get_final_scene (viewport).marks);
  test_run (game, "undo");
  g_assert_cmpuint (rubix_draft_get_color (get_draft (game), 0), ==, RUBIX_BLANK);
  g_assert_null (rubix_color_entry_get_scan_result (get_entry (game)));
}

static gboolean
has_hinge (const RubixState *state, const RubixAnswer *answer)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  g_autoptr (GArray) shown = rubix_hinge_list_stickers (&answer->hinge, puzzle);
  g_autofree guint8 *colors = rubix_state_dup_colors (state);

  for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++) {
    const RubixFaceOutline outline = rubix_face_outline_trace (puzzle, face);

    for (guint side = 0; side < outline.n_sides; side++) {
      const RubixHinge hinge = rubix_hinge_unfold (puzzle, face, outline.sides[side].neighbor);
      g_autoptr (GArray) held = rubix_hinge_list_stickers (&hinge, puzzle);
      guint n = 0;

      while (n < held->len && colors[g_array_index (held, guint, n)] ==
                                  answer->colors[g_array_index (shown, guint, n)])
        n++;
      if (n == held->len)
        return TRUE;
    }
  }
  return FALSE;
}

static void
answer_truly (RubixGame *game, const RubixState *state)
{
  const GPtrArray *answers = rubix_inquiry_get_answers (get_status (game).inquiry);
  guint answer = 0;

  g_assert_cmpuint (answers->len, >, 1);
  while (!has_hinge (state, answers->pdata[answer]))
    g_assert_cmpuint (++answer, <, answers->len);
  rubix_scan_mode_answer (get_scan (game), answer);
}

/* The faces of these patterns are the same when turned, or fit when turned. */
static void
test_questions (gconstpointer moves)
{
  g_autoptr (RubixGame) game = start_scan ("3");
  g_autoptr (RubixState) state = apply (game, moves);

  take_all (game, state, "352041", TURNED);
  g_assert_cmpint (get_status (game).stage, ==, RUBIX_SCAN_ASK);
  while (test_is_in_mode (game, RUBIX_MODE_SCAN))
    answer_truly (game, state);
  assert_read (game, state);
  g_assert_false (rubix_color_entry_get_scan_result (get_entry (game))->has_other_fits);
}

static void
test_other_fits (void)
{
  g_autoptr (RubixGame) game = start_scan ("3");
  g_autoptr (RubixState) state = apply (game, "R2 U2 R2 U2 R2 U2");

  take_all (game, state, "012345", PLAIN);
  assert_read (game, state);
  test_assert_says (rubix_color_entry_advise (get_entry (game)), "in other ways");
}

static void
test_keeping (void)
{
  g_autoptr (RubixGame) game = start_scan ("3");
  g_autoptr (RubixState) state = apply (game, SCRAMBLE);

  take_all (game, state, "012", PLAIN);
  test_run (game, "undo");
  test_run (game, "dismiss");
  g_assert_false (rubix_scan_mode_wants_frames (get_scan (game)));
  g_assert_true (rubix_scan_mode_use_camera (get_scan (game), NULL));
  g_assert_cmpuint (rubix_album_count_shots (get_status (game).album), ==, 2);
  test_run (game, "puzzle 2");
  g_assert_false (rubix_scan_mode_wants_frames (get_scan (game)));
  g_assert_true (rubix_scan_mode_use_camera (get_scan (game), NULL));
  g_assert_cmpuint (rubix_album_count_shots (get_status (game).album), ==, 0);
}

static void
test_starting_over (void)
{
  g_autoptr (RubixGame) game = start_scan ("3");
  g_autoptr (RubixState) old = apply (game, "R U"), state = apply (game, SCRAMBLE);

  g_assert_false (rubix_scan_mode_can_start_over (get_scan (game)));
  take_all (game, old, "012", PLAIN);
  rubix_scan_mode_start_over (get_scan (game));
  take_all (game, state, "352041", PLAIN);
  assert_read (game, state);
}

static void
reopen (RubixGame *game, guint face)
{
  rubix_scan_mode_reopen (get_scan (game), rubix_color_entry_get_scan_result (get_entry (game)),
                          face);
}

static void
test_abandoned_retake (void)
{
  g_autoptr (RubixGame) game = start_scan ("3");
  g_autoptr (RubixState) state = apply (game, SCRAMBLE);

  take_all (game, state, "352041", PLAIN);
  reopen (game, 1);
  assert_card (game, "Take the red face again", NULL);
  test_run (game, "dismiss");
  assert_read (game, state);
  reopen (game, 1);
  rubix_game_leave_mode (game);
  g_assert_true (rubix_scan_mode_use_camera (get_scan (game), NULL));
  g_assert_cmpuint (rubix_album_count_shots (get_status (game).album), ==, 0);
  test_run (game, "dismiss");
  g_assert_true (test_is_in_mode (game, RUBIX_MODE_PLAY));
}

static void
test_corrections (void)
{
  g_autoptr (RubixGame) game = start_scan ("3");
  g_autoptr (RubixState) state = apply (game, SCRAMBLE);
  guint wrong;

  take_all (game, state, "352041", TURNED);
  wrong = (rubix_draft_get_color (get_draft (game), 0) + 1) % 6;
  rubix_color_entry_set_brush (get_entry (game), wrong);
  RUBIX_MODE_GET_CLASS (get_entry (game))->touch (RUBIX_MODE (get_entry (game)), 0, FALSE);
  reopen (game, 0);
  rubix_scan_mode_decline (get_scan (game));
  g_assert_cmpuint (rubix_draft_get_color (get_draft (game), 0), ==, wrong);
  reopen (game, 3);
  take (game, state, 3, PLAIN);
  g_assert_cmpuint (rubix_draft_get_color (get_draft (game), 0), ==, wrong);
  reopen (game, 0);
  take (game, state, 0, PLAIN);
  assert_read (game, state);
}

/* @name has faces that the finder does not know. */
static void
test_any_order (gconstpointer name)
{
  g_autoptr (RubixGame) game = start_scan (name);
  g_autoptr (RubixState) state = apply (game, "R U' L B R' U L' B'");
  const guint n_faces = rubix_puzzle_count_faces (rubix_game_get_puzzle (game));

  assert_card (game, "any face", NULL);
  take (game, state, 0, PLAIN);
  for (guint face = n_faces - 1; face > 0; face--)
    take (game, state, face, PLAIN);
  while (test_is_in_mode (game, RUBIX_MODE_SCAN))
    answer_truly (game, state);
  assert_read (game, state);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/scanning/steadiness", test_steadiness);
  test_add ("/scanning/album", test_album);
  test_add ("/scanning/tracer", test_tracer);
  test_add_with_data ("/scanning/pyraminx", "pyraminx", test_other_puzzle);
  test_add_with_data ("/scanning/megaminx", "megaminx", test_other_puzzle);
  test_add_with_data ("/scanning/cuboid", "2x3x4", test_other_puzzle);
  test_add ("/scanning/refusals", test_refusals);
  test_add ("/scanning/mod", test_mod);
  test_add ("/scanning/repeat", test_repeat);
  test_add ("/scanning/unreadable", test_unreadable);
  test_add ("/scanning/mirror", test_mirror);
  test_add ("/scanning/doubt", test_doubt);
  test_add_with_data ("/scanning/questions/edges", "R2 U2 R2 U2 R2 U2", test_questions);
  test_add_with_data ("/scanning/questions/stripes", "R2 L2 U2 R2 L2", test_questions);
  test_add ("/scanning/other-fits", test_other_fits);
  test_add ("/scanning/keeping", test_keeping);
  test_add ("/scanning/starting-over", test_starting_over);
  test_add ("/scanning/abandoned-retake", test_abandoned_retake);
  test_add ("/scanning/corrections", test_corrections);
  test_add_with_data ("/scanning/any-order/pyraminx", "pyraminx", test_any_order);
  test_add_with_data ("/scanning/any-order/skewb", "skewb", test_any_order);
  return g_test_run ();
}
