/* Bandaging: the face that the cursor is on, with no gap between pieces that are joined, and the
 * solid beside it if there is room. */

#include <glib/gi18n.h>

#include "engine/shapes/mod/mod.h"
#include "game/modes/entry/bandaging.h"
#include "term/draw/raster.h"
#include "term/screen/bar.h"
#include "term/screen/cards/form.h"

/* From one piece to the next, of which the last row and two columns are the gap. */
#define MAX_PITCH 5
#define SPACING 4 /* columns */

typedef struct {
  RubixArea face, solid; /* the solid may have no width */
  int n, pitch;          /* pieces along the face, and rows for each */
  guint first_sticker;
} Layout;

static RubixBandaging *
get_mode (RubixGame *game)
{
  return RUBIX_BANDAGING (rubix_game_get_mode (game));
}

static guint
find_sticker (const Layout *layout, int x, int y)
{
  return layout->first_sticker + (guint) (y / layout->pitch * layout->n + x / (2 * layout->pitch));
}

/* Whether a cell of the face is on a piece, or in a gap within a block. */
static gboolean
is_covered (RubixBandaging *mode, const Layout *layout, int x, int y)
{
  const guint beyond = find_sticker (layout, x + 2, y + 1);

  return rubix_bandaging_find_block (mode, find_sticker (layout, x, y)) ==
         rubix_bandaging_find_block (mode, beyond);
}

static void
draw_face (RubixBandaging *mode, const Layout *layout, RubixCanvas *canvas, RubixCell cell)
{
  const guint cursor = rubix_form_get_cursor (RUBIX_FORM (mode)) - layout->first_sticker;
  const int x = (int) cursor % layout->n * 2 * layout->pitch + layout->pitch - 2;
  const int y = (int) cursor / layout->n * layout->pitch + (layout->pitch - 2) / 2;

  for (int row = 0; row < layout->face.height; row++)
    for (int column = 0; column < layout->face.width; column++) {
      RubixCell own = cell;

      if (rubix_bandaging_is_picked (mode, find_sticker (layout, column, row)))
        own.glyph = '*';
      if (is_covered (mode, layout, column, row))
        rubix_canvas_put (canvas, layout->face.x + column, layout->face.y + row, own);
    }
  rubix_canvas_write (canvas, layout->face.x + x, layout->face.y + y, "[]",
                      RUBIX_STYLE_BOLD | RUBIX_STYLE_REVERSE);
}

static RubixView
get_view (RubixGame *game, RubixArea solid)
{
  return rubix_viewport_get_view (rubix_game_get_viewport (game), solid.width, 2 * solid.height);
}

static void
lay_out (Layout *layout, const RubixPuzzle *cube, RubixColorDepth depth, RubixArea area)
{
  const int n = (int) rubix_puzzle_get_mod (cube)->n_layers;
  const int pitch = CLAMP (MIN (area.height, area.width / 2) / n, 2, MAX_PITCH);
  RubixArea face = { 0, MAX (1, (area.height - n * pitch) / 2 + 1), 2 * n * pitch - 2,
                     n * pitch - 1 };
  RubixArea solid = { 0, 0, MIN (2 * area.height, area.width - face.width - SPACING), area.height };

  if (!rubix_raster_is_legible (cube, depth, solid))
    solid.width = 0;
  solid.x = (area.width - solid.width - face.width) / 2;
  face.x = solid.x + solid.width;
  *layout = (Layout){ face, solid, n, pitch };
}

static void
draw (RubixGame *game, RubixScreenPicture *picture, RubixCanvas *canvas)
{
  RubixForm *form = RUBIX_FORM (get_mode (game));
  g_autoptr (RubixFormCard) card = rubix_form_dup_card (form);
  Layout *layout = rubix_form_card_get_layout (game, sizeof (Layout));
  const RubixScene scene = rubix_viewport_get_final_scene (rubix_game_get_viewport (game));
  const RubixPuzzle *plain = rubix_puzzle_get_plain (rubix_scene_get_puzzle (&scene));
  const guint face = rubix_puzzle_get_sticker (plain, rubix_form_get_cursor (form))->face;
  const RubixTermColors inks = rubix_screen_picture_mix_inks (picture);

  /* There is no picture of the usual kind to scroll. */
  rubix_screen_picture_reset (picture);
  lay_out (layout, rubix_scene_get_puzzle (&scene), inks.depth,
           (RubixArea){ 0, 0, canvas->width, rubix_form_card_draw_words (card, canvas) });
  layout->first_sticker = rubix_puzzle_get_face (plain, face)->first_sticker;
  rubix_canvas_write (canvas, layout->face.x, layout->face.y - 1,
                      _ (rubix_puzzle_get_face (plain, face)->title), RUBIX_STYLE_BOLD);
  draw_face (get_mode (game), layout, canvas,
             (RubixCell){ inks.depth == RUBIX_DEPTH_NONE ? '#' : ' ', inks.letters[face],
                          inks.stickers[face] });
  if (layout->solid.width > 0) {
    const RubixView view = get_view (game, layout->solid);

    rubix_raster_draw (canvas, layout->solid, &scene, &view, &inks, FALSE);
  }
}

static void
click (RubixGame *game, int x, int y, gboolean dragged)
{
  const Layout *layout = rubix_form_card_get_layout (game, sizeof (Layout));
  RubixViewport *viewport = rubix_game_get_viewport (game);
  const RubixView view = get_view (game, layout->solid);

  if (dragged)
    return;
  if (rubix_area_contains (layout->face, x, y)) {
    rubix_bandaging_pick (get_mode (game),
                          find_sticker (layout, x - layout->face.x, y - layout->face.y));
  } else if (rubix_area_contains (layout->solid, x, y)) {
    rubix_viewport_begin_drag (viewport, &view, x - layout->solid.x + 0.5, 2 * y + 1);
    rubix_viewport_end_drag (viewport);
  }
}

static char *
describe (RubixGame *game, int width, GString *hints)
{
  char *title;

  rubix_bar_add_hint (game, hints, "erase", _ ("take apart"));
  title = rubix_form_card_describe (game, width, hints);
  rubix_bar_add_hint (game, hints, "pick", _ ("pick"));
  return title;
}

const RubixCard rubix_blocks_card = { draw, describe, click };
