#include "term/screen/panel.h"

#include <glib/gi18n.h>

#include "notation/print.h"
#include "term/draw/diagram.h"

#define MOVES_AT_ONCE 18
#define MIN_DIAGRAM_ROWS 8
#define MAX_DIAGRAM_ROWS 18

typedef enum {
  ROW_PLAIN,
  ROW_GAP,
  ROW_JOINED, /* stays on one leaf with the row before */
} RowKind;

typedef struct {
  RowKind kind;
  RubixCanvas *cells;
} Row;

struct RubixPanel {
  RubixArea area;
  gboolean letters;
  GArray *rows;
  gboolean wants_gap; /* before the next row */
};

#define ROW(self, index) g_array_index ((self)->rows, Row, (index))

static void
row_clear (gpointer data)
{
  g_free (((Row *) data)->cells);
}

RubixPanel *
rubix_panel_new (RubixArea area, RubixPreferences *preferences)
{
  RubixPanel *self = g_new0 (RubixPanel, 1);

  self->area = (RubixArea){ area.x, area.y, MAX (area.width, 1), MAX (area.height, 0) };
  self->letters = rubix_preferences_is_on (preferences, RUBIX_OPTION_LETTERS);
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  g_array_set_clear_func (self->rows, row_clear);
  return self;
}

void
rubix_panel_free (RubixPanel *self)
{
  g_array_unref (self->rows);
  g_free (self);
}

static int
count_free_rows (const RubixPanel *self)
{
  return self->area.height - (int) self->rows->len - self->wants_gap;
}

static RubixCanvas *
append_row (RubixPanel *self, RowKind kind)
{
  const Row row = { kind, rubix_canvas_new (self->area.width, 1) };

  g_array_append_val (self->rows, row);
  return row.cells;
}

static RubixCanvas *
add_row (RubixPanel *self, RowKind kind)
{
  if (self->wants_gap)
    append_row (self, ROW_GAP);
  self->wants_gap = FALSE;
  return append_row (self, kind);
}

void
rubix_panel_add_gap (RubixPanel *self)
{
  self->wants_gap = self->rows->len > 0;
}

static int
measure_text (const RubixPanel *self, const char *text)
{
  g_autoptr (RubixCanvas) nowhere = rubix_canvas_new (0, 0);

  return rubix_canvas_write_paragraph (nowhere, (RubixArea){ .width = self->area.width }, text,
                                       RUBIX_STYLE_PLAIN);
}

void
rubix_panel_add_text (RubixPanel *self, const char *text, guint32 style)
{
  g_autoptr (RubixCanvas) block = rubix_canvas_new (self->area.width, measure_text (self, text));
  g_autoptr (GString) parted = g_string_new (text);

  /* A dot between two parts is the best place for a line to break. */
  g_string_replace (parted, " · ", "\n", 1);
  rubix_canvas_write_paragraph (
      block, (RubixArea){ 0, 0, block->width, block->height },
      measure_text (self, parted->str) == block->height ? parted->str : text, style);
  for (int y = 0; y < block->height; y++)
    rubix_canvas_paste (add_row (self, ROW_PLAIN), 0, -y, block);
}

gboolean
rubix_panel_add_filler (RubixPanel *self, const char *text)
{
  const gboolean fits = measure_text (self, text) < count_free_rows (self);

  if (fits)
    rubix_panel_add_text (self, text, RUBIX_STYLE_DIM);
  return fits;
}

static void
add_word (RubixPanel *self, const char *word, guint32 style, int *x)
{
  if (*x == 0 || *x + (int) g_utf8_strlen (word, -1) > self->area.width) {
    add_row (self, ROW_PLAIN);
    *x = 0;
  }
  *x = rubix_canvas_write (ROW (self, self->rows->len - 1).cells, *x, 0, word, style) + 1;
}

void
rubix_panel_add_moves (RubixPanel *self, const RubixAlgorithm *moves, const RubixPuzzle *puzzle,
                       guint played)
{
  const guint length = rubix_algorithm_get_length (moves);
  /* No algorithm that people learn by heart is cut in two. */
  const guint at_once = length < 2 * MOVES_AT_ONCE ? 2 * MOVES_AT_ONCE : MOVES_AT_ONCE;
  const guint first = MIN (played, MAX (length, 1) - 1) / at_once * at_once;
  const guint end = MIN (first + at_once, length);
  int x = 0;

  if (first > 0)
    add_word (self, "...", RUBIX_STYLE_DIM, &x);
  for (guint i = first; i < end; i++) {
    g_autofree char *text = rubix_move_to_text (rubix_algorithm_get_move (moves, i), puzzle);

    add_word (self, text,
              i == played  ? RUBIX_STYLE_REVERSE | RUBIX_STYLE_BOLD
              : i < played ? RUBIX_STYLE_DIM
                           : RUBIX_STYLE_BOLD,
              &x);
  }
  if (end < length)
    add_word (self, "...", RUBIX_STYLE_DIM, &x);
}

void
rubix_panel_add_columns (RubixPanel *self, const RubixColumns *columns)
{
  g_autoptr (RubixCanvas) block = rubix_columns_draw (columns, 2, self->area.width);

  for (int y = 0; y < block->height; y++)
    rubix_canvas_paste (add_row (self, y > 0 ? ROW_JOINED : ROW_PLAIN), 0, -y, block);
}

void
rubix_panel_add_bunting (RubixPanel *self, const RubixTermColors *inks, guint n_colors)
{
  RubixCanvas *row = add_row (self, ROW_PLAIN);

  for (guint i = 0; (int) (2 * i) < row->width; i++)
    rubix_canvas_put (row, (int) (2 * i), 0,
                      (RubixCell){ '*', inks->stickers[i % n_colors], 0, RUBIX_STYLE_BOLD });
}

static int
count_gaps (const RubixPanel *self)
{
  int count = self->wants_gap;

  for (guint i = 0; i < self->rows->len; i++)
    count += ROW (self, i).kind == ROW_GAP;
  return count;
}

static RubixCanvas *
draw_diagram (const RubixPanel *self, const RubixCaseDiagram *diagram, const RubixTermColors *inks,
              int caption_rows)
{
  const int free_rows = count_free_rows (self) - caption_rows;
  /* In the free rows, or else in the place of the gaps too, or else on a leaf of its own. */
  const int heights[] = { free_rows, free_rows + count_gaps (self),
                          self->area.height - 1 - caption_rows };
  RubixCanvas *picture = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (heights) && picture == NULL; i++)
    if (heights[i] >= MIN_DIAGRAM_ROWS)
      picture = rubix_diagram_draw (diagram, inks, self->letters, self->area.width,
                                    MIN (heights[i], MAX_DIAGRAM_ROWS));
  return picture;
}

static void
add_picture (RubixPanel *self, const RubixCaseDiagram *diagram, const RubixTermColors *inks,
             const char *title)
{
  const char *view = rubix_diagram_describe_view (diagram, inks->depth);
  g_autofree char *caption = g_strjoin (*title != '\0' ? " · " : "", title, view, NULL);
  g_autoptr (RubixCanvas) picture =
      draw_diagram (self, diagram, inks, measure_text (self, caption));

  if (picture == NULL)
    return;
  rubix_panel_add_text (self, caption, RUBIX_STYLE_DIM);
  for (int y = 0; y < picture->height; y++)
    rubix_canvas_paste (add_row (self, y > 0 || *caption != '\0' ? ROW_JOINED : ROW_PLAIN), 0, -y,
                        picture);
}

void
rubix_panel_add_diagram (RubixPanel *self, const RubixCaseDiagram *diagram,
                         const RubixTermColors *inks)
{
  add_picture (self, diagram, inks, "");
}

void
rubix_panel_add_goal (RubixPanel *self, const RubixState *goal, const RubixTermColors *inks)
{
  g_autoptr (RubixCaseDiagram) diagram = rubix_case_diagram_new_for_state (goal);

  add_picture (self, diagram, inks, _ ("Goal"));
}

static void
drop_needless_gaps (RubixPanel *self)
{
  self->wants_gap = FALSE;
  if (count_free_rows (self) >= 0 || count_free_rows (self) + count_gaps (self) < 0)
    return;
  for (guint i = self->rows->len; i-- > 0;)
    if (ROW (self, i).kind == ROW_GAP)
      g_array_remove_index (self->rows, i);
}

/* The row after the leaf that starts at @first. Each leaf keeps a row to name the key. */
static guint
find_end_of_leaf (const RubixPanel *self, guint first)
{
  const guint most = first + (guint) MAX (self->area.height - 1, 1);
  guint end = most;

  if (count_free_rows (self) >= 0 || most >= self->rows->len)
    return self->rows->len;
  while (end > first && ROW (self, end).kind == ROW_JOINED)
    end--;
  return end > first ? end : most;
}

void
rubix_panel_draw (RubixPanel *self, RubixCanvas *canvas, int leaf)
{
  g_autofree char *more = NULL;
  guint first = 0, end;
  int n_leaves = 0;

  drop_needless_gaps (self);
  for (guint row = 0; row < self->rows->len; row = find_end_of_leaf (self, row))
    n_leaves++;
  if (n_leaves == 0 || self->area.height == 0)
    return;
  for (int i = 0; i < leaf % n_leaves; i++)
    first = find_end_of_leaf (self, first);
  end = find_end_of_leaf (self, first);
  for (guint row = first; row < end; row++)
    rubix_canvas_paste (canvas, self->area.x, self->area.y + (int) (row - first),
                        ROW (self, row).cells);
  more = g_strdup_printf (_ ("Tab read on (%d/%d)"), leaf % n_leaves + 1, n_leaves);
  if (n_leaves > 1 && self->area.height > 1)
    rubix_canvas_write (canvas, self->area.x, self->area.y + self->area.height - 1, more,
                        RUBIX_STYLE_REVERSE);
}
