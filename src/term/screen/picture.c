#include "term/screen/picture.h"

#include <glib/gi18n.h>

#include "game/commands/commands.h"
#include "game/commands/reference.h"
#include "term/draw/net-layout.h"
#include "term/draw/raster.h"
#include "term/tty/charset.h"
#include "theory/landmarks.h"

#define SCROLL_ROWS 4
#define MIN_FACE_ROWS 10
#define MOST_DOTS 9

/* How much of its usual size the solid keeps, to leave room for the guide's arrows. */
#define SHARE_BESIDE_ARROW 0.78

struct RubixScreenPicture {
  RubixGame *game;
  RubixColorDepth depth;
  gboolean stays_whole;

  RubixArea solid; /* has no width if there was none */
  gboolean scrolls;
  int scroll_x, scroll_y; /* of the net, from its centered place */
  int drag_x, drag_y;
};

RubixScreenPicture *
rubix_screen_picture_new (RubixGame *game, RubixColorDepth depth)
{
  return g_memdup2 (&(RubixScreenPicture){ game, depth }, sizeof (RubixScreenPicture));
}

void
rubix_screen_picture_reset (RubixScreenPicture *self)
{
  *self = (RubixScreenPicture){ self->game, self->depth };
}

void
rubix_screen_picture_keep_whole (RubixScreenPicture *self, gboolean stays_whole)
{
  self->stays_whole = stays_whole;
}

/* A mode may show another puzzle than the game's. */
static const RubixPuzzle *
get_puzzle (const RubixScreenPicture *self)
{
  const RubixScene scene = rubix_viewport_get_final_scene (rubix_game_get_viewport (self->game));

  return rubix_scene_get_puzzle (&scene);
}

RubixTermColors
rubix_screen_picture_mix_inks (const RubixScreenPicture *self)
{
  return rubix_term_colors_from_palette (self->depth, rubix_game_get_palette (self->game),
                                         rubix_puzzle_count_faces (get_puzzle (self)));
}

static gboolean
is_on (RubixScreenPicture *self, RubixOptionId option)
{
  return rubix_preferences_is_on (rubix_game_get_preferences (self->game), option);
}

/* Where a net of @size starts in a @room, with @scroll kept to where there is more to see. */
static int
place_sheet (int size, int room, int *scroll)
{
  const int centered = (room - size) / 2;

  *scroll = size > room ? CLAMP (*scroll, centered, centered + size - room) : 0;
  return centered - *scroll;
}

static void
draw_sheet (RubixScreenPicture *self, RubixCanvas *canvas, RubixArea area,
            const RubixTermColors *term_colors)
{
  const RubixPuzzle *puzzle = get_puzzle (self);
  const RubixScene scene = rubix_viewport_get_final_scene (rubix_game_get_viewport (self->game));
  const RubixNetLayout layout = rubix_net_layout_fit (puzzle, self->depth, area);
  const int x = area.x + place_sheet (layout.width, area.width, &self->scroll_x);
  const int y = area.y + place_sheet (layout.height, area.height, &self->scroll_y);

  self->scrolls = layout.width > area.width || layout.height > area.height;
  rubix_net_layout_draw (&layout, canvas, area, x, y, &scene, term_colors,
                         is_on (self, RUBIX_OPTION_LETTERS));
}

static RubixMove
get_next_move (const RubixScreenPicture *self)
{
  return rubix_viewport_get_final_scene (rubix_game_get_viewport (self->game)).arrow;
}

static double
get_share (const RubixScreenPicture *self)
{
  return get_next_move (self).amount != 0 ? SHARE_BESIDE_ARROW : 1;
}

/* The part of @area for the solid. A net that is asked for but has no room beside it takes all. */
static RubixArea
place_solid (RubixScreenPicture *self, RubixArea area, int usual_height)
{
  const RubixPuzzle *puzzle = get_puzzle (self);
  /* A regrip is about the whole puzzle, of which only the centers need be made out. */
  const gboolean is_regrip =
      get_next_move (self).amount != 0 && rubix_puzzle_is_rotation (puzzle, get_next_move (self));
  const double share = is_regrip || self->stays_whole ? 1 : get_share (self);
  RubixArea solid = area;

  if (is_on (self, RUBIX_OPTION_NET)) {
    const RubixNetLayout layout = rubix_net_layout_fit (
        puzzle, self->depth, (RubixArea){ 0, 0, area.width / 2, area.height });

    solid.width = layout.height <= area.height ? MAX (0, area.width - layout.width - 4) : 0;
  }
  /* A long scramble that borrows a few rows does not change the kind of picture. */
  if (!rubix_raster_is_legible (
          puzzle, self->depth,
          (RubixArea){ 0, 0, (int) (share * solid.width), (int) ceil (share * usual_height) }))
    solid.width = 0;
  return solid;
}

static RubixView
get_view (RubixScreenPicture *self)
{
  RubixView view = rubix_viewport_get_view (rubix_game_get_viewport (self->game), self->solid.width,
                                            2 * self->solid.height);

  view.scale *= get_share (self);
  return view;
}

static void
draw_solid (RubixScreenPicture *self, RubixCanvas *canvas, const RubixTermColors *term_colors)
{
  const RubixScene scene = rubix_viewport_get_scene (rubix_game_get_viewport (self->game));
  const RubixView view = get_view (self);
  RubixKeyHint hints[2 * RUBIX_MAX_AXES];
  const guint n_hints = rubix_reference_list_hints (self->game, &view, hints);

  rubix_raster_draw (canvas, self->solid, &scene, &view, term_colors,
                     is_on (self, RUBIX_OPTION_LETTERS));
  for (const RubixKeyHint *hint = hints; hint < hints + n_hints; hint++)
    if (rubix_area_contains (self->solid, (int) hint->x, (int) hint->y / 2))
      rubix_canvas_put (canvas, (int) hint->x, (int) hint->y / 2,
                        (RubixCell){ (gunichar) hint->letter, term_colors->arrow,
                                     term_colors->plastic, RUBIX_STYLE_BOLD });
}

/* Below the face, a dot for each layer from there inward, filled in if it turns. */
static void
draw_face_to_turn (RubixScreenPicture *self, RubixCanvas *canvas, RubixArea area,
                   const RubixTermColors *term_colors)
{
  const RubixPuzzle *puzzle = get_puzzle (self);
  const RubixScene scene = rubix_viewport_get_final_scene (rubix_game_get_viewport (self->game));
  const RubixSeenMove seen = rubix_move_see (scene.arrow, puzzle);
  const guint n_layers = rubix_puzzle_get_axis (puzzle, scene.arrow.axis)->n_layers;
  g_autoptr (GString) caption = g_string_new (NULL);
  g_autofree char *place = NULL;
  RubixLandmarks landmarks;
  RubixArea text = { 0 };

  rubix_landmarks_init (&landmarks, puzzle);
  place = rubix_landmarks_locate (&landmarks, seen.end);
  g_string_printf (caption, _ ("Looking at the side %s"), place);
  for (guint layer = 0; layer < n_layers && n_layers <= MOST_DOTS; layer++)
    g_string_append (caption, layer >= seen.first && layer <= seen.last ? " ●" : " ○");
  text.width = MIN (area.width, rubix_charset_measure (caption->str));
  text.x = (area.width - text.width) / 2;
  text.height = rubix_canvas_write_paragraph (canvas, text, caption->str, RUBIX_STYLE_PLAIN);
  text.y = area.height = MAX (area.height - text.height, 1);
  rubix_raster_draw_head_on (canvas, area, &scene, term_colors, is_on (self, RUBIX_OPTION_LETTERS));
  rubix_canvas_write_paragraph (canvas, text, caption->str, RUBIX_STYLE_PLAIN);
}

void
rubix_screen_picture_draw (RubixScreenPicture *self, RubixCanvas *canvas, RubixArea area,
                           int usual_height)
{
  const RubixArea solid = self->solid = place_solid (self, area, usual_height);
  const RubixTermColors term_colors = rubix_screen_picture_mix_inks (self);
  const RubixMove next = get_next_move (self);
  /* In a notation of a puzzle's own, a move is no side turned once or twice. */
  const gboolean is_turned_by_sides = rubix_puzzle_get_shape (get_puzzle (self))->spelling == NULL;

  self->scrolls = FALSE;
  if (solid.width > 0)
    draw_solid (self, canvas, &term_colors);
  if (solid.width == 0 && next.amount != 0 && !self->stays_whole && is_turned_by_sides &&
      rubix_raster_is_possible (self->depth) && area.height >= MIN_FACE_ROWS)
    draw_face_to_turn (self, canvas, area, &term_colors);
  else if (solid.width < area.width)
    draw_sheet (self, canvas, (RubixArea){ solid.width, 0, area.width - solid.width, area.height },
                &term_colors);
  /* Beside "by 90°" or "3 hours", a count would be read as a repeat. */
  if (ABS (next.amount) == 2 && is_turned_by_sides)
    rubix_canvas_write (canvas, 1, 0, " 2× ", RUBIX_STYLE_BOLD | RUBIX_STYLE_REVERSE);
}

/* A cell is one pixel wide and two tall, and the pointer is taken to be at its center. */
static void
drag_solid (RubixScreenPicture *self, const RubixInput *input)
{
  const RubixView view = get_view (self);

  if (input->type == RUBIX_INPUT_PRESS) {
    self->drag_x = input->x;
    self->drag_y = input->y;
    rubix_viewport_begin_drag (rubix_game_get_viewport (self->game), &view, input->x + 0.5,
                               2 * input->y + 1);
  }
  rubix_viewport_update_drag (rubix_game_get_viewport (self->game), input->x - self->drag_x,
                              2 * (input->y - self->drag_y));
  if (input->type == RUBIX_INPUT_RELEASE)
    rubix_viewport_end_drag (rubix_game_get_viewport (self->game));
}

static void
drag_sheet (RubixScreenPicture *self, const RubixInput *input)
{
  if (input->type == RUBIX_INPUT_MOTION) {
    self->scroll_x -= input->x - self->drag_x;
    self->scroll_y -= input->y - self->drag_y;
  }
  self->drag_x = input->x;
  self->drag_y = input->y;
}

gboolean
rubix_screen_picture_has_solid (const RubixScreenPicture *self)
{
  return self->solid.width > 0;
}

gboolean
rubix_screen_picture_scrolls (const RubixScreenPicture *self)
{
  return self->scrolls;
}

static gboolean
scroll_by_key (RubixScreenPicture *self, const RubixInput *input)
{
  const int across = rubix_input_get_step (input, "left", "right"),
            down = rubix_input_get_step (input, "up", "down");

  if (self->solid.width > 0 || self->solid.height == 0)
    return FALSE;
  self->scroll_x += 2 * SCROLL_ROWS * across;
  self->scroll_y += SCROLL_ROWS * down;
  return across != 0 || down != 0;
}

gboolean
rubix_screen_picture_handle (RubixScreenPicture *self, const RubixInput *input)
{
  const int wheel = rubix_input_get_wheel (input);

  if (input->type == RUBIX_INPUT_KEY || input->type == RUBIX_INPUT_PASTE)
    return scroll_by_key (self, input);
  if (wheel != 0 && self->solid.width > 0)
    rubix_command_run_line (self->game, wheel < 0 ? "zoom in" : "zoom out", NULL);
  else if (wheel != 0)
    self->scroll_y += SCROLL_ROWS * wheel;
  else if (self->solid.width > 0)
    drag_solid (self, input);
  else
    drag_sheet (self, input);
  return TRUE;
}
