#pragma once

/* What the pages of the full-screen view share. */

#include "game/commands/commands.h"
#include "term/draw/canvas.h"
#include "term/draw/sheet.h"
#include "term/screen/screen.h"
#include "term/tty/tty.h"

#define RUBIX_SCROLL_ROWS 4

typedef struct RubixScreen RubixScreen;

/* One page has the whole screen and all the input. */
typedef struct {
  void (*draw) (RubixScreen *screen, RubixCanvas *canvas);
  void (*handle) (RubixScreen *screen, const RubixInput *input);
} RubixPage;

extern const RubixPage rubix_setup_page, rubix_play_page, rubix_prompt_page, rubix_help_page,
    rubix_preferences_page, rubix_report_page;

/* The play page hands over to this one while colors are being entered. */
extern const RubixPage rubix_entry_page;

/* Where the play page last drew the puzzle. An area that it did not use has no width. */
typedef struct {
  RubixArea solid;
  gboolean scrolls;
  int scroll_x, scroll_y; /* of the net, from its centered place */

  RubixSheet sheet;
  int sheet_x, sheet_y;

  int drag_x, drag_y;
} RubixStage;

struct RubixScreen {
  const RubixLaunch *launch;
  RubixDepth depth;
  RubixGame *game;
  RubixTty *tty;
  GMainLoop *loop;
  int fatal_signal;

  const RubixPage *page;
  int selection; /* the row, on a page that is a list */
  guint setup_size[3];
  guint setup_shape; /* 0 for a cuboid, or else the number of a puzzle of another shape, from 1 */
  GString *prompt;
  char *report;
  RubixStage stage;

  char *message;
  gboolean message_seen, message_is_note;
  guint message_source;

  RubixCanvas *shown;
  gboolean outdated;
  guint frame_source;
  gint64 next_frame_time;
};

void rubix_screen_open_page (RubixScreen *self, const RubixPage *page);
void rubix_screen_quit (RubixScreen *self);
void rubix_screen_tell (RubixScreen *self, const char *message);

/* Runs a command line, and shows its refusal if there is one. Returns whether it worked. */
gboolean rubix_screen_run_line (RubixScreen *self, const char *line);
RubixInks rubix_screen_mix_inks (RubixScreen *self);

/* The input of a page that is only there to be read. */
void rubix_screen_scroll_or_close (RubixScreen *screen, const RubixInput *input);

/* The bottom line. @hints are left out where there is no room for them. */
void rubix_screen_draw_bar (RubixCanvas *canvas, const char *title, const char *hints);

/* The puzzle in @area, as a solid, as a net or as both. It is a solid only if that could be read at
 * the @usual_height. */
void rubix_stage_draw (RubixScreen *screen, RubixCanvas *canvas, RubixArea area, int usual_height);

/* Turns, orbits or scrolls by the pointer. */
void rubix_stage_handle_pointer (RubixScreen *screen, const RubixInput *input);

/* Runs the key's command in the present mode, or opens the prompt for a colon or a paste. */
void rubix_screen_handle_text (RubixScreen *screen, const RubixInput *input);

/* Draws what the guide says, and returns the area that is left for the puzzle. */
RubixArea rubix_guide_panel_draw (RubixScreen *screen, RubixCanvas *canvas);

/* The lines under the puzzle. The first returns the number of rows that it took. */
int rubix_status_draw_moves (RubixScreen *screen, RubixCanvas *canvas);
void rubix_status_draw_bar (RubixScreen *screen, RubixCanvas *canvas);

static inline gboolean
rubix_input_is (const RubixInput *input, const char *key)
{
  return g_ascii_strcasecmp (input->key, key) == 0;
}

/* -1, 1 or 0. */
static inline int
rubix_input_get_step (const RubixInput *input, const char *back, const char *forward)
{
  return rubix_input_is (input, forward) - rubix_input_is (input, back);
}
