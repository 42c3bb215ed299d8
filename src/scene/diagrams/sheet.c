/* Each block of the sheet is laid out twice: on no paper, to learn its height and so its page, and
 * then for real. */

#include "scene/diagrams/sheet.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "engine/shapes/cuboid/cuboid.h"
#include "notation/parse.h"
#include "notation/print.h"
#include "scene/diagrams/paper.h"
#include "solve/lessons/piece-words.h"
#include "solve/registry.h"
#include "theory/landmarks.h"

#define INK 0x1b1b20
#define FAINT_INK 0x5e5c64
#define ACCENT 0x1a5fb4
#define CARD 0xf4f4f6
#define LIGHT_BLANK 0xa9a9b2

#define GAP 16
#define PADDING 16
#define GOAL_SIZE 230
#define N_COLUMNS 3
#define CARD_WIDTH ((RUBIX_PAPER_WIDTH + GAP) / N_COLUMNS - GAP)
#define DIAGRAM_SIZE 160
#define TICK_SIZE 34

static const RubixFont title_font = { 76, INK, TRUE }, heading_font = { 44, INK, TRUE },
                       stage_font = { 36, INK, TRUE }, name_font = { 27, INK, TRUE },
                       text_font = { 28, INK }, note_font = { 25, FAINT_INK },
                       caption_font = { 21, FAINT_INK }, moves_font = { 28, ACCENT, TRUE };

typedef struct {
  const RubixMethodInfo *method;
  const RubixCourse *course;
  const RubixPuzzle *puzzle;
  RubixPalette palette;
  guint color;
  RubixLearning *learning;
} Sheet;

/* Lays out the block that @data stands for, and returns its height. */
typedef int BlockFunc (const Sheet *self, RubixPaper *paper, gconstpointer data);

static void
add_block (const Sheet *self, RubixPaper *paper, BlockFunc *lay_out, gconstpointer data)
{
  rubix_paper_make_room (paper, lay_out (self, NULL, data));
  paper->pen += lay_out (self, paper, data) + GAP;
}

static RubixSpot
below (RubixSpot spot, int y)
{
  return (RubixSpot){ spot.x, y, spot.width };
}

/* What to look for in each case of @stage that @algorithm is for. A case about one piece is left
 * out, since its words name the piece. */
static int
lay_out_cues (const Sheet *self, RubixPaper *paper, const RubixStage *stage, const char *algorithm,
              RubixSpot spot)
{
  g_autoptr (RubixFacelets) facelets = rubix_facelets_get (self->puzzle);
  RubixScheme scheme;
  g_autoptr (RubixState) solved = rubix_facelets_hold_solved (facelets, self->color, &scheme);
  const RubixSight sight = { facelets, solved, &scheme, self->palette.colors };
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (const RubixCase *row = stage->cases; row->moves != NULL; row++)
    if (g_strcmp0 (row->algorithm, algorithm) == 0 && row->piece == NULL && row->cue != NULL &&
        g_hash_table_add (seen, (gpointer) row->cue)) {
      g_autofree char *cue = rubix_sight_fill (&sight, _ (row->cue), RUBIX_NONE);

      if (strchr (cue, '{') == NULL)
        spot.y = rubix_paper_write (paper, below (spot, spot.y + GAP / 2), note_font, cue);
    }
  return spot.y;
}

/* The cubes from the 6×6×6 up have the 5×5×5's parity, whichever course they take. */
static gboolean
is_on_sheet (const Sheet *self, const RubixCaseSet *set)
{
  const RubixPuzzle *puzzle = rubix_case_set_get_puzzle (set);
  const RubixCourse *own = g_str_equal (set->method, self->method->name)
                               ? rubix_method_find (puzzle, set->method, NULL)->course
                               : NULL;

  return own != NULL &&
         (own == self->course || (own->stages[0] == self->course->stages[0] &&
                                  rubix_puzzle_count_most_layers (puzzle) > 4 &&
                                  rubix_puzzle_count_most_layers (self->puzzle) > 4));
}

static int
lay_out_algorithm (const Sheet *self, RubixPaper *paper, const RubixStage *stage,
                   const RubixCase *row, RubixSpot spot)
{
  const int indent = spot.width / 4;
  const RubixSpot right = { spot.x + indent, 0, spot.width - indent };
  const char *own =
      row->name != NULL ? rubix_learning_get_algorithm (self->learning, row->name) : NULL;
  g_autofree char *name = rubix_text_capitalize (_ (row->algorithm));
  g_autofree char *note =
      own != NULL ? g_strdup_printf ("%s: %s", _ ("Your own algorithm"), own) : NULL;
  const int name_end =
      rubix_paper_write (paper, (RubixSpot){ spot.x, spot.y, indent - GAP }, name_font, name);
  int y = rubix_paper_write (paper, below (right, spot.y), moves_font, row->moves);

  y = lay_out_cues (self, paper, stage, row->algorithm, below (right, y));
  if (note != NULL)
    y = rubix_paper_write (paper, below (right, y + GAP / 2), note_font, note);
  return MAX (name_end, y);
}

/* The algorithms of a set that is on the sheet are listed with that. */
static int
lay_out_algorithms (const Sheet *self, RubixPaper *paper, const RubixStage *stage, RubixSpot spot)
{
  g_autoptr (GPtrArray) rows = rubix_stage_list_algorithms (stage);

  for (guint i = 0; i < rows->len; i++) {
    const RubixCase *row = rows->pdata[i], *found;
    const RubixCaseSet *set =
        row->name != NULL ? rubix_library_find (row->name, &found, NULL) : NULL;

    if (set == NULL || !is_on_sheet (self, set)) {
      spot.y = lay_out_algorithm (self, paper, stage, row, below (spot, spot.y + GAP));
    } else if (i == 0) {
      g_autofree char *text = g_strdup_printf (_ ("See “%s”, further on."), _ (set->title));

      spot.y = rubix_paper_write (paper, below (spot, spot.y + GAP / 2), note_font, text);
    }
  }
  return spot.y;
}

static int
lay_out_stage (const Sheet *self, RubixPaper *paper, gconstpointer data)
{
  const guint index = *(const guint *) data;
  const RubixStage *stage = self->course->stages[index];
  g_autoptr (RubixCaseDiagram) goal =
      rubix_case_diagram_new_goal (self->course, self->puzzle, index, self->color);
  g_autofree char *title = g_strdup_printf ("%u. %s", index + 1, _ (stage->title));
  const int top =
      rubix_paper_fill (paper, (RubixSpot){ 0, 0, RUBIX_PAPER_WIDTH }, 2, 0xd5d4da) + GAP;
  const int indent = GOAL_SIZE + 3 * GAP;
  RubixSpot spot = { indent, top, RUBIX_PAPER_WIDTH - indent };

  spot.y = rubix_paper_write (paper, spot, stage_font, title) + GAP / 2;
  spot.y = rubix_paper_write (paper, spot, text_font, _ (stage->idea));
  spot.y = lay_out_algorithms (self, paper, stage, spot);
  rubix_paper_draw (paper, (RubixSpot){ 0, top, GOAL_SIZE }, goal, &self->palette);
  return MAX (spot.y, top + GOAL_SIZE);
}

static char *
caption_case (const RubixCase *row, gboolean is_own)
{
  GString *caption = g_string_new (rubix_case_get_subtitle (row));

  if (is_own)
    g_string_append_printf (caption, "%s%s", caption->len > 0 ? " · " : "",
                            _ ("your own algorithm"));
  return g_string_free (caption, FALSE);
}

static int
lay_out_case (const Sheet *self, RubixPaper *paper, const RubixCaseSet *set, const RubixCase *row,
              int x)
{
  gboolean is_own;
  g_autoptr (RubixAlgorithm) moves = rubix_case_set_dup_moves (
      set, row, rubix_learning_get_algorithm (self->learning, row->name), &is_own);
  g_autoptr (RubixCaseDiagram) diagram = rubix_case_diagram_new (set, row, moves, self->color);
  g_autofree char *text = rubix_algorithm_to_text (moves, rubix_case_set_get_puzzle (set));
  g_autofree char *caption = caption_case (row, is_own);
  const int indent = DIAGRAM_SIZE + 2 * PADDING;
  const RubixSpot words = { x + indent, PADDING, CARD_WIDTH - indent - PADDING };
  /* Two layers fill only half the width of their square. */
  const int size = diagram->shows_bottom ? 7 * DIAGRAM_SIZE / 4 : DIAGRAM_SIZE;
  int y;

  rubix_paper_draw (paper, (RubixSpot){ x + (indent - size) / 2, PADDING, size }, diagram,
                    &self->palette);
  rubix_paper_tick (paper, (RubixSpot){ words.x + words.width - TICK_SIZE, PADDING, TICK_SIZE },
                    rubix_learning_is_learned (self->learning, row->name));
  y = rubix_paper_write (paper, (RubixSpot){ words.x, words.y, words.width - TICK_SIZE - GAP / 2 },
                         name_font, _ (row->title));
  y = rubix_paper_write (paper, below (words, y), caption_font, caption);
  y = rubix_paper_write (paper, below (words, y + GAP / 2), moves_font, text);
  return MAX (y, PADDING + size) + PADDING;
}

/* One line of cases, with any headings that must stay on its page. */
typedef struct {
  const RubixCaseSet *set;
  guint first, n;
} Line;

static const char *
get_look_title (const RubixCaseSet *set, guint index)
{
  return rubix_case_set_get_look (set, rubix_case_set_get_case (set, index))->title;
}

static int
lay_out_headings (RubixPaper *paper, const Line *line)
{
  const char *look = get_look_title (line->set, line->first);
  RubixSpot spot = { 0, 0, RUBIX_PAPER_WIDTH };

  if (line->first == 0) {
    spot.y = rubix_paper_write (paper, below (spot, 2 * GAP), heading_font, _ (line->set->title));
    spot.y = rubix_paper_write (paper, spot, note_font, _ (line->set->summary));
    if (line->set->looks[0].view == RUBIX_VIEW_BOTH_LAYERS)
      spot.y = rubix_paper_write (paper, spot, note_font,
                                  _ ("The lower picture is the bottom layer, as if seen through "
                                     "the cube from above."));
    spot.y += GAP;
  }
  if (look != NULL && (line->first == 0 || look != get_look_title (line->set, line->first - 1)))
    spot.y = rubix_paper_write (paper, spot, name_font, _ (look)) + GAP / 2;
  return spot.y;
}

static int
lay_out_line (const Sheet *self, RubixPaper *paper, gconstpointer data)
{
  const Line *line = data;
  const int top = lay_out_headings (paper, line);
  int height = 0;

  for (guint i = line->first; i < line->first + line->n; i++) {
    const int needed =
        lay_out_case (self, NULL, line->set, rubix_case_set_get_case (line->set, i), 0);

    height = MAX (height, needed);
  }
  for (guint i = 0; paper != NULL && i < line->n; i++) {
    const int x = (int) i * (CARD_WIDTH + GAP);

    paper->pen += top;
    rubix_paper_fill (paper, (RubixSpot){ x, 0, CARD_WIDTH }, height, CARD);
    lay_out_case (self, paper, line->set, rubix_case_set_get_case (line->set, line->first + i), x);
    paper->pen -= top;
  }
  return top + height;
}

static void
add_set (const Sheet *self, RubixPaper *paper, const RubixCaseSet *set)
{
  for (Line line = { set }; line.first < rubix_case_set_count (set); line.first += line.n) {
    line.n = 1;
    while (line.n < N_COLUMNS && line.first + line.n < rubix_case_set_count (set) &&
           get_look_title (set, line.first + line.n) == get_look_title (set, line.first))
      line.n++;
    add_block (self, paper, lay_out_line, &line);
  }
}

/* Adds to @legend where each turn of @row is, unless it is there already. */
static void
add_to_legend (const Sheet *self, const RubixCase *row, GPtrArray *legend)
{
  g_autoptr (RubixAlgorithm) moves = rubix_algorithm_parse (self->puzzle, row->moves, NULL);
  RubixLandmarks landmarks;

  rubix_landmarks_init (&landmarks, self->puzzle);
  for (guint i = 0; i < rubix_algorithm_get_length (moves); i++) {
    const RubixMove move = rubix_algorithm_get_move (moves, i);
    g_autoptr (GString) entry = g_string_new (NULL);
    g_autofree char *place =
        rubix_landmarks_locate (&landmarks, rubix_move_see (move, self->puzzle).end);

    rubix_puzzle_write_move (self->puzzle, move, entry);
    g_string_append_printf (entry, ": %s", place);
    if (!g_ptr_array_find_with_equal_func (legend, entry->str, g_str_equal, NULL))
      g_ptr_array_add (legend, g_strdup (entry->str));
  }
}

/* As in "R: on the right; U: at the top". */
static char *
write_legend (const Sheet *self)
{
  g_autoptr (GPtrArray) legend = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (const RubixStage *const *stage = self->course->stages; *stage != NULL; stage++)
    for (const RubixCase *row = (*stage)->cases; row != NULL && row->moves != NULL; row++)
      if (row->algorithm != NULL)
        add_to_legend (self, row, legend);
  return g_strjoinv ("; ", (char **) legend->pdata);
}

static int
lay_out_title (const Sheet *self, RubixPaper *paper, gconstpointer data)
{
  const RubixMethodInfo *method = data;
  g_autofree char *legend =
      rubix_puzzle_get_shape (self->puzzle) != &rubix_cuboid_shape ? write_legend (self) : NULL;
  RubixSpot spot = { 0, 0, RUBIX_PAPER_WIDTH };

  spot.y = rubix_paper_write (paper, spot, (RubixFont){ stage_font.size, ACCENT, TRUE },
                              rubix_puzzle_get_title (self->puzzle));
  spot.y = rubix_paper_write (paper, spot, title_font, _ (method->title));
  spot.y = rubix_paper_write (paper, spot, note_font,
                              _ ("A stage’s picture shows its goal, with the first layer at the "
                                 "bottom. Gray stickers do not matter yet."));
  spot.y = rubix_paper_write (paper, spot, note_font,
                              _ ("A letter is a clockwise turn, as you look at that part. A prime "
                                 "(') reverses it, and a 2 after it doubles it."));
  if (legend != NULL)
    spot.y = rubix_paper_write (paper, spot, note_font, legend);
  else if (rubix_puzzle_count_most_layers (self->puzzle) > 2)
    spot.y = rubix_paper_write (paper, spot, note_font,
                                _ ("Rw is the two right layers, 2R only the second, and M the "
                                   "middle one. x, y and z turn the whole cube."));
  return spot.y + GAP;
}

char *
rubix_sheet_to_svg (const RubixMethodInfo *method, const RubixPuzzle *puzzle,
                    const RubixPalette *palette, guint color, RubixLearning *learning,
                    GError **error)
{
  const RubixMethod *found = rubix_method_find (puzzle, method->name, error);
  Sheet self = { method, found != NULL ? found->course : NULL, puzzle, *palette, color, learning };
  g_autofree char *footer =
      g_strdup_printf ("Rubix · %s · %s", rubix_puzzle_get_title (puzzle), _ (method->title));
  RubixPaper paper;

  if (found == NULL)
    return NULL;
  if (self.course == NULL) {
    rubix_refuse (error, RUBIX_ERROR_METHOD,
                  _ ("The method “%s” is not taught in stages, so it has no sheet"), method->name);
    return NULL;
  }
  self.palette.colors[RUBIX_BLANK] = LIGHT_BLANK;
  paper = rubix_paper_begin (footer);
  add_block (&self, &paper, lay_out_title, method);
  for (guint stage = 0; stage < rubix_course_count_stages (self.course); stage++)
    add_block (&self, &paper, lay_out_stage, &stage);
  for (const RubixCaseSet *set = rubix_case_sets_list (); set->name != NULL; set++)
    if (is_on_sheet (&self, set))
      add_set (&self, &paper, set);
  return rubix_paper_finish (&paper);
}
