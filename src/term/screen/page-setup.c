/* The first page: choosing a cuboid's size, or a puzzle of another shape or by its name, to play
 * with or to enter the colors of, or to learn. */

#include <glib/gi18n.h>

#include "engine/shapes/catalog.h"
#include "engine/shapes/cuboid/cuboid.h"
#include "game/modes/entry/sizes.h"
#include "term/draw/raster.h"
#include "term/screen/bar.h"
#include "term/screen/field.h"
#include "term/screen/page.h"
#include "term/tty/charset.h"

#define MAX_SIZE 10
#define FORM_ROWS 12
#define SHAPE_ROW 3

typedef struct {
  guint size[3];
  const RubixCatalogEntry *shape; /* NULL for a cuboid */
  gboolean shifts;                /* if the size can */
  gboolean is_typing;             /* a name, which is the page's text */
} Choice;

static Choice *
get_choice (RubixPage *page)
{
  if (page->data == NULL)
    page->data = g_memdup2 (&(Choice){ { 3, 3, 3 } }, sizeof (Choice));
  return page->data;
}

static char *
name_cuboid (const Choice *choice)
{
  return g_strdup_printf ("%ux%ux%u", choice->size[0], choice->size[1], choice->size[2]);
}

/* NULL unless a cuboid is chosen whose size can shift shape. */
static char *
name_twin (const Choice *choice)
{
  g_autofree char *name = name_cuboid (choice);

  return choice->shape == NULL ? rubix_name_shifting_twin (name) : NULL;
}

/* What is typed stands for the likeliest puzzle, unless it opens as it is. */
static RubixPuzzle *
open_typed (const char *text, GError **error)
{
  g_autoptr (GPtrArray) found = rubix_catalog_search (text);
  RubixPuzzle *puzzle = rubix_catalog_open (text, found->len == 0 ? error : NULL);

  return puzzle != NULL || found->len == 0
             ? puzzle
             : rubix_catalog_open (((const RubixCatalogEntry *) found->pdata[0])->name, error);
}

/* Only a name that is typed can fail. */
static RubixPuzzle *
open_choice (RubixPage *page, GError **error)
{
  const Choice *choice = get_choice (page);
  g_autofree char *cuboid = name_cuboid (choice);
  g_autofree char *twin = choice->shifts ? name_twin (choice) : NULL;

  if (choice->is_typing && page->text->len > 0)
    return open_typed (page->text->str, error);
  if (choice->shape != NULL)
    return rubix_catalog_open (choice->shape->name, error);
  return rubix_catalog_open (twin != NULL ? twin : cuboid, error);
}

static void
draw_preview (RubixPage *page, RubixCanvas *canvas, const RubixPuzzle *puzzle, RubixArea area)
{
  const RubixPalette palette =
      rubix_palette_from_preferences (puzzle, rubix_game_get_preferences (page->game));
  const RubixTermColors term_colors =
      rubix_term_colors_from_palette (page->depth, &palette, rubix_puzzle_count_faces (puzzle));
  const RubixCamera camera = rubix_camera_default (TRUE);
  const RubixView view = rubix_camera_get_view (&camera, puzzle, area.width, 2 * area.height);
  g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);

  rubix_raster_draw (canvas, area, &(RubixScene){ rubix_state_get_colors (state) }, &view,
                     &term_colors, FALSE);
}

static void
draw_axis (RubixPage *page, RubixCanvas *canvas, int axis, int y)
{
  static const char *const titles[] = { N_ ("X (width)"), N_ ("Y (height)"), N_ ("Z (depth)") };
  const gboolean selected = axis == page->row;
  const int x = MAX (0, canvas->width / 2 - 21);
  g_autofree char *size = g_strdup_printf ("%2u", get_choice (page)->size[axis]);

  rubix_canvas_write (canvas, x, y, selected ? "→" : "", RUBIX_STYLE_BOLD);
  rubix_canvas_write (canvas, x + 2, y, _ (titles[axis]),
                      selected ? RUBIX_STYLE_BOLD : RUBIX_STYLE_PLAIN);
  rubix_canvas_write (canvas, x + 17, y, size,
                      selected ? RUBIX_STYLE_BOLD | RUBIX_STYLE_REVERSE : RUBIX_STYLE_PLAIN);
  for (int i = 0; i < MAX_SIZE; i++) {
    const gboolean filled =
        get_choice (page)->shape == NULL && i < (int) get_choice (page)->size[axis];

    rubix_canvas_write (canvas, x + 22 + 2 * i, y, filled ? "■" : "·",
                        filled && selected ? RUBIX_STYLE_BOLD : RUBIX_STYLE_DIM);
  }
}

static void
draw_shape (RubixPage *page, RubixCanvas *canvas, int y)
{
  const gboolean selected = page->row == SHAPE_ROW;
  const int x = MAX (0, canvas->width / 2 - 21);
  const RubixCatalogEntry *shape = get_choice (page)->shape;
  g_autofree char *text = g_strdup_printf ("← %s →", shape != NULL ? shape->title : _ ("Cuboid"));
  int end;

  rubix_canvas_write (canvas, x, y, selected ? "→" : "", RUBIX_STYLE_BOLD);
  rubix_canvas_write (canvas, x + 2, y, _ ("Shape"),
                      selected ? RUBIX_STYLE_BOLD : RUBIX_STYLE_PLAIN);
  end = rubix_canvas_write (canvas, x + 17, y, text,
                            selected ? RUBIX_STYLE_BOLD | RUBIX_STYLE_REVERSE : RUBIX_STYLE_PLAIN);
  if (shape != NULL &&
      end + 2 + rubix_charset_measure (rubix_catalog_group_get_title (shape->group)) <
          canvas->width)
    rubix_canvas_write (canvas, end + 2, y, rubix_catalog_group_get_title (shape->group),
                        RUBIX_STYLE_DIM);
}

static void
draw_shifting (RubixPage *page, RubixCanvas *canvas, int y)
{
  g_autofree char *twin = name_twin (get_choice (page));
  g_autofree char *text = g_strdup_printf ("[%c] %s", get_choice (page)->shifts ? 'x' : ' ',
                                           _ ("Shifts shape, as a real one does (press s)"));

  if (twin != NULL)
    rubix_canvas_write (canvas, MAX (0, canvas->width / 2 - 21) + 2, y, text, RUBIX_STYLE_PLAIN);
}

static void
draw_form (RubixPage *page, RubixCanvas *canvas, int top)
{
  rubix_canvas_write_centered (canvas, top, _ ("Rubix: choose a size"), RUBIX_STYLE_BOLD);
  for (int axis = 0; axis < 3; axis++)
    draw_axis (page, canvas, axis, top + 2 + axis);
  draw_shape (page, canvas, top + 2 + SHAPE_ROW);
  draw_shifting (page, canvas, top + 3 + SHAPE_ROW);
  rubix_canvas_write_centered (canvas, top + 5 + SHAPE_ROW,
                               _ ("Have a real puzzle in your hand? Choose it, and press c."),
                               RUBIX_STYLE_PLAIN);
  rubix_canvas_write_centered (canvas, top + 6 + SHAPE_ROW,
                               _ ("Want to learn to solve it? Press L for the courses."),
                               RUBIX_STYLE_PLAIN);
  rubix_canvas_write_centered (
      canvas, top + 7 + SHAPE_ROW,
      _ ("Press / to type a name, b to bandage a cube, or t for the timer."), RUBIX_STYLE_PLAIN);
}

/* Text that is half typed is no mistake yet, so its @refusal is only a hint. */
static void
draw_name (RubixPage *page, RubixCanvas *canvas, int top, const GError *refusal)
{
  rubix_canvas_write_centered (canvas, top, _ ("Rubix: type a puzzle’s name"), RUBIX_STYLE_BOLD);
  rubix_field_draw (page->text, canvas,
                    rubix_canvas_write (canvas, 1, top + 2, "/ ", RUBIX_STYLE_BOLD), top + 2, TRUE);
  rubix_canvas_write_paragraph (
      canvas, (RubixArea){ 1, top + 4, MAX (1, canvas->width - 2), FORM_ROWS - 5 },
      refusal != NULL ? refusal->message
                      : _ ("Such as square-1, super 5, shifting-2x4x6 or bandaged-3x3x3:UF+UFR"),
      RUBIX_STYLE_DIM);
}

static const char *
get_hints (RubixPage *page)
{
  if (get_choice (page)->is_typing)
    return _ ("Esc back · Enter start");
  return page->row == SHAPE_ROW
             ? _ ("PgUp PgDn group · ←→ shape · q quit · Enter start")
             : _ ("↑↓ axis · ←→ or a digit (0 is 10) size · q quit · Enter start");
}

static void
draw (RubixPage *page, RubixCanvas *canvas)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RubixPuzzle) puzzle = open_choice (page, &error);
  const gboolean has_preview =
      page->depth != RUBIX_DEPTH_NONE && rubix_charset_is_utf8 () && canvas->height >= 20;
  const int top =
      has_preview ? canvas->height - FORM_ROWS : MAX (0, (canvas->height - FORM_ROWS) / 2);

  if (has_preview && puzzle != NULL)
    draw_preview (page, canvas, puzzle, (RubixArea){ 0, 0, canvas->width, top });
  if (get_choice (page)->is_typing)
    draw_name (page, canvas, top, error);
  else
    draw_form (page, canvas, top);
  rubix_bar_draw (canvas, puzzle != NULL ? rubix_puzzle_get_title (puzzle) : "", get_hints (page));
}

/* Runs the command @line then, unless it is NULL. */
static void
start (RubixPage *page, const RubixPuzzle *puzzle, const char *line)
{
  /* The flags of the command line are for the first puzzle only. */
  g_auto (RubixLaunch) launch =
      rubix_game_get_puzzle (page->game) == NULL ? *page->launch : (RubixLaunch){ 0 };
  g_autoptr (GError) error = NULL;

  launch.puzzle = g_strdup (rubix_puzzle_get_name (puzzle));
  if (!rubix_launch_apply (&launch, page->game, &error))
    rubix_messenger_send (rubix_game_get_messenger (page->game), RUBIX_MESSAGE_INFO,
                          error->message);
  else if (line != NULL)
    rubix_page_run_line (page, line);
}

static void
resize (RubixPage *page, const RubixInput *input)
{
  guint *size = &get_choice (page)->size[page->row];
  const int step = rubix_input_get_step (input, "left", "right");

  *size = (guint) CLAMP ((int) *size + step, 1, MAX_SIZE);
  if (g_ascii_isdigit (*input->key))
    *size = *input->key == '0' ? MAX_SIZE : (guint) g_ascii_digit_value (*input->key);
  if (step != 0 || g_ascii_isdigit (*input->key))
    get_choice (page)->shape = NULL;
}

/* The shapes make a ring, in which NULL stands for all the cuboids that keep their shape. */
static const RubixCatalogEntry *
step_shape (const RubixCatalogEntry *shape, int step)
{
  const RubixCatalogEntry *entries = rubix_catalog_list_all ();
  int n_entries = 0, index;
  guint size[3];

  while (entries[n_entries].name != NULL)
    n_entries++;
  index = shape != NULL ? (int) (shape - entries) : step > 0 ? -1 : n_entries;
  for (index += step; index >= 0 && index < n_entries; index += step)
    if (!rubix_cuboid_parse_name (entries[index].name, size, NULL))
      return &entries[index];
  return NULL;
}

static gboolean
starts_group (const RubixCatalogEntry *shape)
{
  return shape == NULL || shape == rubix_catalog_list_all () || shape[-1].group != shape->group;
}

static void
choose_shape (Choice *choice, const RubixInput *input)
{
  const int step = rubix_input_get_step (input, "left", "right");
  const int leap = rubix_input_get_step (input, "pageup", "pagedown");

  if (step + leap != 0)
    choice->shape = step_shape (choice->shape, step + leap);
  while (leap != 0 && !starts_group (choice->shape))
    choice->shape = step_shape (choice->shape, leap);
}

/* The sliders go on from a shifting cuboid that was chosen by its name. */
static void
take_size (RubixPage *page)
{
  Choice *choice = get_choice (page);
  g_autoptr (RubixPuzzle) puzzle = choice->shape != NULL ? open_choice (page, NULL) : NULL;

  if (puzzle != NULL && rubix_puzzle_read_size (puzzle, choice->size))
    *choice = (Choice){ { choice->size[0], choice->size[1], choice->size[2] }, NULL, TRUE };
}

static RubixPageId
type_name (RubixPage *page, const RubixInput *input)
{
  g_autoptr (RubixPuzzle) puzzle =
      rubix_input_is (input, "enter") ? open_choice (page, NULL) : NULL;

  if (puzzle != NULL || rubix_input_is (input, "escape")) {
    get_choice (page)->is_typing = FALSE;
    g_string_truncate (page->text, 0);
  } else if (!rubix_input_is (input, "enter")) {
    rubix_field_edit (page->text, input, rubix_game_get_messenger (page->game));
  }
  if (puzzle == NULL)
    return RUBIX_PAGE_SAME;
  start (page, puzzle, NULL);
  return RUBIX_PAGE_PLAY;
}

static RubixPageId
handle (RubixPage *page, const RubixInput *input)
{
  const char *line = rubix_input_is (input, "c")   ? "enter-colors"
                     : rubix_input_is (input, "b") ? "bandage"
                     : rubix_input_is (input, "t") ? "timer"
                     : rubix_input_is (input, "l") || rubix_input_is (input, RUBIX_LEARN_KEY)
                         ? "learn"
                         : NULL;
  const gboolean starts = rubix_input_is (input, "enter") || line != NULL;
  g_autoptr (RubixPuzzle) puzzle = NULL;

  if (get_choice (page)->is_typing)
    return type_name (page, input);
  get_choice (page)->shifts ^= rubix_input_is (input, "s");
  if (page->row == SHAPE_ROW)
    choose_shape (get_choice (page), input);
  else
    resize (page, input);
  page->row = (page->row + SHAPE_ROW + 1 + rubix_input_get_step (input, "up", "down") +
               rubix_input_is (input, "tab")) %
              (SHAPE_ROW + 1);

  if (page->row != SHAPE_ROW)
    take_size (page);
  get_choice (page)->is_typing = rubix_input_is (input, "/");
  if (starts) {
    puzzle = open_choice (page, NULL);
    start (page, puzzle, line);
  }
  if (starts || (rubix_input_is (input, "escape") && rubix_game_get_puzzle (page->game) != NULL))
    return RUBIX_PAGE_PLAY;
  return rubix_input_is (input, "q") || (rubix_input_is (input, "escape") && !input->may_be_alt)
             ? RUBIX_PAGE_QUIT
             : RUBIX_PAGE_SAME;
}

const RubixPageFuncs rubix_setup_page = { draw, handle };
