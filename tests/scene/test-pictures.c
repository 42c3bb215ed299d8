/* The geometry that both front ends draw from: the net and the guide's arrow. */

#include "engine/net.h"
#include "scene/arrow.h"
#include "scene/back-view.h"
#include "scene/net-svg.h"
#include "scene/silhouette.h"
#include "support.h"

#define MAX_PICKED 400

static void
law_net_picks_each_sticker (const RubixPuzzle *puzzle, GRand *random)
{
  const RubixNetPoint gap = rubix_net_get_usual_gap (puzzle);
  const RubixNetPoint size = rubix_net_measure (puzzle, gap);

  for (guint i = 0; i < MIN (rubix_puzzle_count_stickers (puzzle), MAX_PICKED); i++) {
    const RubixNetPoint center = rubix_net_locate_sticker (puzzle, i, gap);

    g_assert_true (center.x > 0 && center.x < size.x && center.y > 0 && center.y < size.y);
    if (rubix_puzzle_get_sticker (puzzle, i)->width > 0.01)
      g_assert_cmpuint (rubix_net_pick (puzzle, center, gap), ==, i);
  }
  g_assert_cmpuint (rubix_net_pick (puzzle, (RubixNetPoint){ -1, -1 }, gap), ==, RUBIX_NONE);
}

static guint
count_words (const char *text, const char *word)
{
  guint count = 0;

  for (text = strstr (text, word); text != NULL; text = strstr (text + 1, word))
    count++;
  return count;
}

static void
test_svg (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("2");
  g_autoptr (RubixState) state = test_apply (puzzle, "R");
  const RubixPalette palette = rubix_palette_from_preset (puzzle, "standard");
  g_autofree char *svg = rubix_net_to_svg (rubix_state_get_colors (state), &palette, TRUE);
  const GMarkupParser parser = { NULL };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, NULL, NULL);

  g_assert_cmpuint (count_words (svg, "fill=\"#14b04c\""), ==, 4);
  g_assert_cmpuint (count_words (svg, ">F</text>"), ==, 4);
  /* The second sticker of the top has come from the front. */
  g_assert_nonnull (strstr (svg, "<text x=\"367\" y=\"50\" dy=\".36em\" fill=\"#000000\">F<"));
  g_assert_true (g_markup_parse_context_parse (context, svg, -1, NULL) &&
                 g_markup_parse_context_end_parse (context, NULL));
}

static void
test_svg_symbols (void)
{
  g_autoptr (RubixPuzzle) puzzle = test_open ("2");
  g_autoptr (RubixState) state = test_apply (puzzle, "R");
  const RubixPalette palette = rubix_palette_from_preset (puzzle, "color-blind");
  g_autofree char *svg = rubix_net_to_svg (rubix_state_get_colors (state), &palette, FALSE);
  g_autofree char *lettered = rubix_net_to_svg (rubix_state_get_colors (state), &palette, TRUE);

  for (guint color = 0; color < 6; color++)
    g_assert_cmpuint (count_words (svg, palette.symbols[color]->path), ==, 4);
  g_assert_nonnull (strstr (svg, "translate(367 50) scale(46e-2)"));
  g_assert_null (strstr (lettered, "<path"));
}

/* The signs of the way that the arrow out of the layers points, on a screen whose Y runs down. */
static void
test_arrows_through_layers (void)
{
  static const struct {
    const char *move;
    int across, down;
  } rows[] = { { "R", 1, -1 }, { "R'", 0, 1 }, { "U", -1, 0 },
               { "U'", 1, 0 }, { "D2", 1, 0 }, { "F", 0, 1 } };
  g_autoptr (RubixPuzzle) puzzle = test_open ("3");
  const RubixCamera camera = rubix_camera_default (TRUE);
  const RubixView view = rubix_camera_get_view (&camera, puzzle, 600, 600);

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (RubixAlgorithm) moves = test_parse (puzzle, rows[i].move);
    RubixArrow arrows[2];
    RubixVector head[3], way, hit;

    g_assert_true (
        rubix_arrow_trace_through (puzzle, rubix_algorithm_get_move (moves, 0), &view, 10, arrows));
    for (guint j = 0; j < G_N_ELEMENTS (arrows); j++) {
      rubix_arrow_get_head (&arrows[j], 0, head);
      g_assert_cmpuint (rubix_view_pick (&view, puzzle, head[0].x, head[0].y, &hit), ==,
                        RUBIX_NONE);
    }
    way = rubix_vector_subtract (head[0], rubix_vector_mean (head + 1, 2));
    g_assert_true (rows[i].across == 0 || way.x * rows[i].across > 0);
    g_assert_true (rows[i].down == 0 || way.y * rows[i].down > 0);
  }
}

static void
law_insets_stay_on_their_stickers (const RubixPuzzle *puzzle, GRand *random)
{
  for (guint i = 0; i < MIN (rubix_puzzle_count_stickers (puzzle), MAX_PICKED); i++) {
    const RubixSticker *sticker = rubix_puzzle_get_sticker (puzzle, i);

    for (guint corner = 0; corner < sticker->n_corners && sticker->width > 0.01; corner++)
      g_assert_cmpuint (
          rubix_puzzle_find_sticker_at (puzzle, sticker->face,
                                        rubix_puzzle_inset_corner (puzzle, i, corner, 0.8)),
          ==, i);
  }
}

static RubixView
get_random_view (const RubixPuzzle *puzzle, GRand *random)
{
  RubixCamera camera = rubix_camera_default (FALSE);

  rubix_camera_orbit (&camera, g_rand_double_range (random, -4, 4),
                      g_rand_double_range (random, -2, 1));
  return rubix_camera_get_view (&camera, puzzle, g_rand_int_range (random, 300, 1400),
                                g_rand_int_range (random, 300, 900));
}

/* It shows every face that is turned away, inside the picture and clear of the puzzle. */
static void
law_back_view (const RubixPuzzle *puzzle, GRand *random)
{
  RubixView front = get_random_view (puzzle, random);
  const RubixBackView back = rubix_back_view_place (&front, puzzle);
  const double radius = back.view.width / 2;

  rubix_back_view_make_room (&front);
  g_assert_true (back.left > 0 && back.left + 2 * radius < front.width && back.top > 0);
  for (guint i = 0; i < MIN (rubix_puzzle_count_stickers (puzzle), MAX_PICKED); i++) {
    const RubixSticker *sticker = rubix_puzzle_get_sticker (puzzle, i);
    const RubixVector corner = rubix_view_project (&front, *rubix_puzzle_get_outline (puzzle, i));
    const RubixVector spot = rubix_view_project (&back.view, sticker->center);
    const RubixVector normal = rubix_puzzle_get_face (puzzle, sticker->face)->normal;
    RubixVector point;

    g_assert_cmpfloat (hypot (corner.x - back.left - radius, corner.y - back.top - radius), >,
                       radius);
    g_assert_cmpfloat (hypot (spot.x - radius, spot.y - radius), <, radius);
    if (rubix_vector_dot (normal, front.toward_eye) < -0.01 && sticker->width > 0.01)
      g_assert_cmpuint (rubix_view_pick (&back.view, puzzle, spot.x, spot.y, &point), ==, i);
  }
}

/* Its edges join up, and the whole puzzle lies inside each of them. */
static void
law_silhouette (const RubixPuzzle *puzzle, GRand *random)
{
  const RubixView view = get_random_view (puzzle, random);
  g_autoptr (GArray) edges = NULL;
  RubixSolid solid;

  rubix_solid_init_whole (&solid, puzzle);
  edges = rubix_silhouette_trace (&solid, view.toward_eye, view.nearness);
  g_assert_cmpuint (edges->len, >=, 3);
  for (guint i = 0; i < edges->len; i++) {
    const RubixSilhouetteEdge *edge = &g_array_index (edges, RubixSilhouetteEdge, i);

    g_assert_true (rubix_vector_near (
        edge->to, g_array_index (edges, RubixSilhouetteEdge, (i + 1) % edges->len).from));
    for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++)
      g_assert_cmpfloat (
          rubix_vector_dot (edge->outward, *rubix_puzzle_get_outline (puzzle, sticker)), <,
          rubix_vector_dot (edge->outward, edge->from) + 1e-5);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_law ("/pictures/net-picks-each-sticker", law_net_picks_each_sticker);
  test_add_law ("/pictures/insets-stay-on-their-stickers", law_insets_stay_on_their_stickers);
  test_add_law ("/pictures/back-view", law_back_view);
  test_add_law ("/pictures/silhouette", law_silhouette);
  test_add ("/pictures/svg", test_svg);
  test_add ("/pictures/svg-symbols", test_svg_symbols);
  test_add ("/pictures/arrows", test_arrows_through_layers);
  return g_test_run ();
}
