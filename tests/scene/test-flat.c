/* The flat pictures, above all of the puzzles whose stickers move. */

#include "engine/shapes/clock/clock.h"
#include "engine/shapes/square-1/square-1.h"
#include "scene/flat/flat.h"
#include "scene/net-svg.h"
#include "support.h"

#define N_STEPS 25

typedef void StepCheck (const RubixState *before, const RubixState *after);

static RubixMove
choose_move (const RubixState *state, GRand *random)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  RubixMove move;

  do
    move = test_random_move (puzzle, random);
  while (!rubix_puzzle_is_legal (puzzle, move) || !rubix_state_allows (state, move));
  return move;
}

static void
walk (const char *name, StepCheck *check)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  g_test_message ("%s", name);
  for (guint i = 0; i < N_STEPS; i++) {
    g_autoptr (RubixState) before = rubix_state_copy (state);

    rubix_state_turn (state, choose_move (state, random));
    check (before, state);
  }
}

static void
walk_all (StepCheck *check)
{
  static const char *const names[] = {
    "square-1",       "clock",          "mirror",         "bicube",
    "super-2x2x2",    "super-3x3x3",    "super-4x4x4",    "shifting-1x3x3",
    "shifting-2x2x4", "shifting-3x3x5", "shifting-2x4x6", "bandaged-3x3x3:UF+UFR",
    "kilominx",       "redi",           "baby-fto",       "2x3x4",
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    walk (names[i], check);
}

static RubixFlat *
lay_flat (const RubixState *state)
{
  return rubix_flat_new (rubix_state_get_colors (state),
                         rubix_flat_get_usual_gap (rubix_state_get_puzzle (state)));
}

static void
assert_within (RubixNetPoint point, RubixNetPoint size)
{
  g_assert_cmpfloat (MIN (point.x, point.y), >, -RUBIX_EPSILON);
  g_assert_cmpfloat (MAX (point.x - size.x, point.y - size.y), <, RUBIX_EPSILON);
}

static void
check_tiles (const RubixState *before, const RubixState *state)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  const RubixNetPoint size = rubix_flat_measure (puzzle, rubix_flat_get_usual_gap (puzzle));
  g_autoptr (RubixFlat) flat = lay_flat (state);

  for (guint i = 0; i < rubix_flat_count_tiles (flat); i++) {
    const RubixTile tile = rubix_flat_get_tile (flat, i);

    for (guint corner = 0; corner < tile.n_corners; corner++)
      assert_within (rubix_flat_locate_corner (flat, i, corner, 1), size);
    if (tile.sticker == RUBIX_NONE)
      continue;
    g_assert_cmpuint (rubix_flat_find_tile (flat, tile.sticker), ==, i);
    /* The middle of a Clock's case is under a dial. */
    if (tile.kind == RUBIX_TILE_STICKER || tile.hour != 0)
      g_assert_cmpuint (rubix_flat_pick (flat, tile.center), ==, tile.sticker);
  }
  g_assert_cmpuint (rubix_flat_pick (flat, (RubixNetPoint){ 0.01, 0.01 }), ==, RUBIX_NONE);
}

static void
test_tiles_stay_inside_and_can_be_picked (void)
{
  walk_all (check_tiles);
}

static void
test_the_catalog_lies_flat (void)
{
  for (const RubixCatalogEntry *entry = rubix_catalog_list_all (); entry->name != NULL; entry++)
    if (entry->group == RUBIX_CATALOG_MODS || entry->group == RUBIX_CATALOG_OTHER_EVENTS) {
      g_autoptr (RubixPuzzle) puzzle = test_open (entry->name);
      g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);

      check_tiles (NULL, state);
    }
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* What each tile looks like, in an order that does not give away the stickers' numbers. */
static char *
describe_tiles (const RubixState *state)
{
  const RubixPalette palette =
      rubix_palette_from_preset (rubix_state_get_puzzle (state), "standard");
  const RubixScene scene = { rubix_state_get_colors (state) };
  g_autoptr (RubixFlat) flat = lay_flat (state);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < rubix_flat_count_tiles (flat); i++) {
    const RubixTile tile = rubix_flat_get_tile (flat, i);

    g_ptr_array_add (lines,
                     g_strdup_printf ("%ld %ld %x %u", lround (97.3 * tile.center.x),
                                      lround (97.3 * tile.center.y),
                                      rubix_tile_get_rgb (&tile, &scene, &palette), tile.hour));
  }
  g_ptr_array_sort (lines, compare_lines);
  g_ptr_array_add (lines, NULL);
  return g_strjoinv ("\n", (char **) lines->pdata);
}

static void
check_pictures_differ (const RubixState *before, const RubixState *after)
{
  g_autofree char *first = describe_tiles (before);
  g_autofree char *second = describe_tiles (after);

  g_assert_cmpint (g_str_equal (first, second), ==, rubix_state_equal (before, after));
}

static void
test_different_states_look_different (void)
{
  walk_all (check_pictures_differ);
}

static guint
pick_color (const RubixState *state, double x, double y)
{
  g_autoptr (RubixFlat) flat =
      rubix_flat_new (rubix_state_get_colors (state), (RubixNetPoint){ 0, 0 });
  const guint sticker = rubix_flat_pick (flat, (RubixNetPoint){ x, y });

  g_assert_cmpuint (sticker, !=, RUBIX_NONE);
  return rubix_state_get_color (state, sticker);
}

/* Each sticker of the plain cube's net has its like at the same place in the mod's view, even if
 * that is in the Mirror Cube's thinnest layer. */
static void
test_mods_agree_with_the_cube (void)
{
  static const char *const names[] = { "super-4x4x4", "bicube", "mirror" };
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (RubixPuzzle) puzzle = test_open (names[i]);
    const RubixPuzzle *cube = rubix_puzzle_get_plain (puzzle);
    const double view = rubix_flat_measure (puzzle, (RubixNetPoint){ 0, 0 }).x / 4;
    g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);
    g_autoptr (RubixState) plain = rubix_state_new_solved (cube);

    for (guint step = 0; step < N_STEPS; step++) {
      const RubixMove move = choose_move (state, random);

      rubix_state_turn (state, move);
      rubix_state_turn (plain, move);
    }
    for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (cube); sticker++) {
      const RubixSticker *info = rubix_puzzle_get_sticker (cube, sticker);
      const RubixFace *face = rubix_puzzle_get_face (cube, info->face);
      const RubixNetPoint place = rubix_flat_view_apply (
          (RubixFlatView){ face,
                           { (face->net_column + 0.5) * view, (face->net_row + 0.5) * view } },
          rubix_vector_scale (info->center, 0.9));

      g_assert_cmpuint (pick_color (state, place.x, place.y), ==,
                        rubix_state_get_color (plain, sticker));
    }
  }
}

/* Goes round each layer clockwise, from the front end of the cut. */
static void
check_slots (const RubixState *before, const RubixState *state)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  const RubixSquare1 square_1 = rubix_square_1_read (state);
  const double reach = rubix_flat_measure (puzzle, (RubixNetPoint){ 0, 0 }).x / 4;
  g_autoptr (RubixFlat) flat =
      rubix_flat_new (rubix_state_get_colors (state), (RubixNetPoint){ 0, 0 });
  guint n_captions;

  for (guint layer = 0; layer < 2; layer++)
    for (guint slot = 0; slot < RUBIX_SQUARE_1_SLOTS; slot++) {
      const double angle = G_PI / 6 * (layer == 0 ? slot + 7 : slot);
      const guint sticker = rubix_flat_pick (
          flat, (RubixNetPoint){ (2 * layer + 1) * reach + sin (angle), reach - cos (angle) });

      g_assert_cmpuint (rubix_puzzle_get_sticker (puzzle, sticker)->piece, ==,
                        square_1.slots[layer][slot]);
    }
  g_assert_cmpstr (rubix_flat_get_captions (flat, &n_captions)[2].text, ==,
                   square_1.is_flipped ? "Middle layer: flipped" : "Middle layer: square");
}

static void
test_square_1_shows_its_slots (void)
{
  walk ("square-1", check_slots);
}

static void
check_hands (const RubixState *before, const RubixState *state)
{
  const RubixClock clock = rubix_clock_read (state);
  const double reach =
      rubix_flat_measure (rubix_state_get_puzzle (state), (RubixNetPoint){ 0, 0 }).x / 4;
  g_autoptr (RubixFlat) flat =
      rubix_flat_new (rubix_state_get_colors (state), (RubixNetPoint){ 0, 0 });

  for (guint i = 0; i < 2 * RUBIX_CLOCK_DIALS; i++) {
    const guint side = i / RUBIX_CLOCK_DIALS, dial = i % RUBIX_CLOCK_DIALS, row = dial / 3;
    const RubixNetPoint center = { (2 * side + 1) * reach + dial % 3 - 1, reach + row - 1 };
    const RubixTile tile =
        rubix_flat_get_tile (flat, rubix_flat_find_tile (flat, rubix_flat_pick (flat, center)));
    const double angle = G_PI / 6 * clock.hours[side][dial];
    RubixNetPoint hand[RUBIX_MAX_POINTER_CORNERS];

    g_assert_cmpuint (tile.hour % 12, ==, clock.hours[side][dial]);
    g_assert_cmpuint (rubix_tile_trace_pointer (&tile, FALSE, hand), >, 0);
    g_assert_cmpfloat ((hand[0].x - center.x) * sin (angle) - (hand[0].y - center.y) * cos (angle),
                       >, 0.34);
  }
}

static void
test_clock_shows_its_hours (void)
{
  walk ("clock", check_hands);
}

static void
test_a_blank_dial_has_no_hand (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("clock");
  g_autoptr (RubixState) state = test_apply (puzzle, "ALL3+");
  g_autofree guint8 *colors = rubix_state_dup_colors (state);
  g_autoptr (RubixStickerValues) draft = NULL;
  g_autoptr (RubixFlat) flat = NULL;

  colors[4] = RUBIX_BLANK;
  draft = rubix_sticker_values_new_posed (puzzle, colors, rubix_state_get_poses (state));
  flat = rubix_flat_new (draft, rubix_flat_get_usual_gap (puzzle));
  g_assert_cmpuint (rubix_flat_get_tile (flat, rubix_flat_find_tile (flat, 4)).hour, ==, 0);
  g_assert_cmpuint (rubix_flat_get_tile (flat, rubix_flat_find_tile (flat, 5)).hour, ==, 3);
}

static void
test_svg_has_captions_and_no_idle_letters (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("clock");
  g_autoptr (RubixState) state = test_apply (puzzle, "UR2+");
  const RubixPalette palette = rubix_palette_from_preset (puzzle, "color-blind");
  g_autofree char *svg = rubix_net_to_svg (rubix_state_get_colors (state), &palette, TRUE);

  g_assert_nonnull (strstr (svg, ">Back</text>"));
  g_assert_null (strstr (svg, ">D</text>"));
  g_assert_null (strstr (svg, "<path"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/flat/tiles-stay-inside-and-can-be-picked", test_tiles_stay_inside_and_can_be_picked);
  test_add ("/flat/the-catalog-lies-flat", test_the_catalog_lies_flat);
  test_add ("/flat/different-states-look-different", test_different_states_look_different);
  test_add ("/flat/mods-agree-with-the-cube", test_mods_agree_with_the_cube);
  test_add ("/flat/square-1-shows-its-slots", test_square_1_shows_its_slots);
  test_add ("/flat/clock-shows-its-hours", test_clock_shows_its_hours);
  test_add ("/flat/a-blank-dial-has-no-hand", test_a_blank_dial_has_no_hand);
  test_add ("/flat/svg-has-captions-and-no-idle-letters",
            test_svg_has_captions_and_no_idle_letters);
  return g_test_run ();
}
