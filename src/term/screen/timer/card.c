/* The timer's card: its view, the keys under that, and the input that the stopwatch has left. No
 * letter and not Enter leads anywhere, since a hand may fall on any of them. */

#include <glib/gi18n.h>

#include "game/commands/commands.h"
#include "game/commands/reference.h"
#include "term/screen/bar.h"
#include "term/screen/card.h"
#include "term/screen/timer/requests.h"
#include "term/screen/timer/view.h"
#include "term/tty/charset.h"

#define MIN_HEIGHT_FOR_KEYS 16

static RubixTimer *
get_timer (RubixPage *page)
{
  return rubix_game_find_mode (page->game, RUBIX_TYPE_TIMER);
}

static RubixTimerLayout *
get_layout (RubixPage *page)
{
  if (page->data == NULL)
    page->data = g_memdup2 (&(RubixTimerLayout){ .n_text_leaves = 1 }, sizeof (RubixTimerLayout));
  return page->data;
}

/* The keys that work now and fit in one row, the most wanted first. */
static void
draw_keys (RubixPage *page, const RubixTimerDisplay *display, RubixCanvas *canvas)
{
  const RubixTimerLayout *layout = get_layout (page);
  const struct {
    const char *command, *word;
  } keys[] = {
    { "show-algorithm", _ ("algorithm") },
    { "undo", _ ("undo") },
    { "plus-two", _ ("penalty") },
    { "dnf", "DNF" },
    { "delete-solves", _ ("delete") },
    { "comment", _ ("comment") },
    { "add-time", _ ("type a time") },
    { "toggle-timed-puzzle", display->is_on_screen ? _ ("real puzzle") : _ ("solve on screen") },
    { "toggle-inspection", _ ("inspection") },
    { "next-scramble", _ ("next scramble") },
  };
  g_autoptr (GString) hints = g_string_new (NULL);

  if (layout->has_picture_leaf)
    g_string_printf (hints, "Tab %s",
                     page->row == layout->n_text_leaves ? _ ("back") : _ ("picture"));
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    const gsize length = hints->len;
    const char *argument;

    if (rubix_command_is_available (rubix_command_find (keys[i].command, &argument), page->game))
      rubix_bar_add_hint (page->game, hints, keys[i].command, keys[i].word);
    if (rubix_charset_measure (hints->str) >= canvas->width)
      g_string_truncate (hints, length);
  }
  rubix_bar_draw_keys (canvas, hints->str);
}

static void
draw_bar (RubixPage *page, RubixCanvas *canvas)
{
  const gboolean trains =
      rubix_times_get_session (rubix_game_get_times (page->game))->cases != NULL;
  g_autofree char *prefix = rubix_game_describe_activity (page->game);
  g_autofree char *title = g_strjoin (" · ", trains ? _ ("Trainer") : _ ("Timer"), prefix, NULL);
  g_autoptr (GString) hints = g_string_new (NULL);

  rubix_bar_add_key (hints, RUBIX_TREND_KEY, _ ("graphs"));
  rubix_bar_add_hint (page->game, hints, "train", _ ("cases"));
  rubix_bar_add_hint (page->game, hints, "session", _ ("sessions"));
  rubix_bar_add_turn_keys (page->game, hints);
  rubix_bar_add_hint (page->game, hints, "help", _ ("shortcuts"));
  rubix_bar_add_hint (page->game, hints, "quit", _ ("quit"));
  rubix_bar_add_key (hints, RUBIX_DETAILS_KEY, _ ("menu"));
  rubix_bar_draw (canvas, title, hints->str);
}

static void
draw (RubixPage *page, RubixCanvas *canvas)
{
  const gboolean has_keys = canvas->height >= MIN_HEIGHT_FOR_KEYS;
  g_autoptr (RubixTimerDisplay) display = rubix_timer_dup_display (get_timer (page));
  g_autoptr (RubixCanvas) view = rubix_canvas_new (canvas->width, canvas->height - 1 - has_keys);

  if (display->is_focused)
    page->row = 0;
  *get_layout (page) = rubix_timer_view_draw (page, view);
  rubix_canvas_paste (canvas, 0, 0, view);
  if (display->is_focused)
    return;
  if (has_keys)
    draw_keys (page, display, canvas);
  draw_bar (page, canvas);
}

/* Input. */

static void
request (RubixPage *page, const char *name)
{
  if (rubix_timer_is_idle (get_timer (page)))
    rubix_messenger_send (rubix_game_get_messenger (page->game), RUBIX_MESSAGE_REQUEST, name);
}

/* A click selects a solve, and a second one opens it. */
static void
click_solve (RubixPage *page, guint index)
{
  const RubixSelection selection = rubix_times_get_selection (rubix_game_get_times (page->game));
  g_autofree char *line = g_strdup_printf ("select-solves %u", index + 1);

  if (selection.first == index && selection.count == 1)
    request (page, RUBIX_REQUEST_DETAILS);
  else
    rubix_page_run_line (page, line);
}

static void
handle_pointer (RubixPage *page, const RubixInput *input)
{
  const RubixTimerLayout *layout = get_layout (page);
  const gboolean is_on_puzzle = rubix_area_contains (layout->puzzle, input->x, input->y);
  const gboolean is_drag = input->type == RUBIX_INPUT_MOTION || input->type == RUBIX_INPUT_RELEASE;
  const gboolean is_timing = !rubix_timer_is_idle (get_timer (page));
  const guint32 time = rubix_input_get_time (input);

  if (input->type == RUBIX_INPUT_RELEASE)
    rubix_timer_release (get_timer (page), time);
  if (is_on_puzzle || (is_drag && layout->puzzle.width > 0)) {
    rubix_timer_note_event (get_timer (page), time);
    rubix_screen_picture_handle (page->picture, input);
  } else if (rubix_input_is_click_in (input, layout->clock) ||
             (is_timing && input->type == RUBIX_INPUT_PRESS)) {
    rubix_timer_press (get_timer (page), time);
  } else if (rubix_input_is_click_in (input, layout->solves)) {
    click_solve (page, layout->newest - (guint) (input->y - layout->solves.y));
  } else if (rubix_input_get_wheel (input) != 0) {
    rubix_page_run_line (page, rubix_input_get_wheel (input) > 0 ? "older" : "newer");
  }
}

static void
handle_key (RubixPage *page, const RubixInput *input)
{
  const RubixTimerLayout *layout = get_layout (page);
  const gboolean scrolls = layout->puzzle.width > 0 && rubix_screen_picture_scrolls (page->picture);
  g_autofree char *line =
      g_strdup (rubix_key_map_lookup (rubix_game_get_mode_keys (page->game), input->key));

  if (rubix_input_is (input, RUBIX_PANEL_KEY)) {
    page->row = (page->row + 1) % (layout->n_text_leaves + layout->has_picture_leaf);
    return;
  }
  page->row = 0;
  if (scrolls && rubix_screen_picture_handle (page->picture, input))
    return;
  if (rubix_input_is (input, RUBIX_DETAILS_KEY))
    request (page, RUBIX_REQUEST_DETAILS);
  else if (rubix_input_is (input, RUBIX_TREND_KEY))
    request (page, RUBIX_REQUEST_TREND);
  else if (line != NULL && *input->key != '\0')
    rubix_page_run_line (page, line);
}

static RubixPageId
handle (RubixPage *page, const RubixInput *input)
{
  if (input->type == RUBIX_INPUT_PASTE || rubix_input_is (input, ":"))
    return rubix_timer_is_idle (get_timer (page)) ? RUBIX_PAGE_PROMPT : RUBIX_PAGE_SAME;
  if (input->type == RUBIX_INPUT_KEY)
    handle_key (page, input);
  else
    handle_pointer (page, input);
  return RUBIX_PAGE_SAME;
}

/* They go under the first heading, which is the timer's. */
static void
add_help (GArray *rows)
{
  const RubixReferenceRow own[] = {
    { g_strdup (_ ("Space")), g_strdup (_ ("Start; or hold the mouse button on the clock")) },
    { g_strdup ("F2"), g_strdup (_ ("The solve’s details, and the menu")) },
    { g_strdup ("F5"), g_strdup (_ ("The graphs")) },
    { g_strdup ("Tab"), g_strdup (_ ("More of a long scramble, or its picture")) },
    { g_strdup (":timer off"), g_strdup (_ ("Leave the timer")) },
  };

  g_array_insert_vals (rows, 1, own, G_N_ELEMENTS (own));
}

static const RubixPageFuncs funcs = { draw, handle };

const RubixCard rubix_timer_card = { .page = &funcs, .add_help = add_help };
