#include "game/learn/review-outline.h"

#include <glib/gi18n.h>

#include "base/color-phrase.h"
#include "notation/print.h"
#include "solve/registry.h"

static void
row_clear (gpointer data)
{
  RubixReviewRow *row = data;

  g_free (row->title);
  g_free (row->turns);
  g_free (row->moves);
  g_free (row->cases);
  g_free (row->line);
  rubix_algorithm_free (row->algorithm);
}

static char *
count_turns (guint n_turns)
{
  return g_strdup_printf (ngettext ("%u turn", "%u turns", n_turns), n_turns);
}

/* Takes over @row, which comes with its title, and fills in what it lacks. */
static void
add_row (RubixReviewOutline *self, RubixReviewRow row, const RubixAlgorithm *moves,
         const RubixPuzzle *puzzle)
{
  row.algorithm = rubix_algorithm_copy (moves);
  row.moves = rubix_algorithm_to_text (moves, puzzle);
  if (row.turns == NULL)
    row.turns = count_turns (rubix_algorithm_count_turns (moves, puzzle, G_MAXUINT));
  if (row.cases == NULL)
    row.cases = g_strdup ("");
  if (rubix_algorithm_get_length (moves) > 0)
    row.line = g_strdup_printf ("replay %u", self->rows->len + 1);
  g_array_append_val (self->rows, row);
}

static char *
name_cases (const GPtrArray *cases)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < cases->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "",
                            _ (((const RubixCase *) cases->pdata[i])->title));
  return g_string_free (text, FALSE);
}

static void
add_left_over (RubixReviewOutline *self, guint count, const RubixAlgorithm *moves,
               const RubixPuzzle *puzzle)
{
  const guint length = moves != NULL ? rubix_algorithm_get_length (moves) : 0;
  g_autoptr (RubixAlgorithm) rest = rubix_algorithm_new ();
  const RubixReviewRow row = { g_strdup (_ ("Left over")),
                               g_strdup_printf (ngettext ("%u move", "%u moves", count), count),
                               .start = length - MIN (count, length) };

  for (guint i = row.start; i < length; i++)
    rubix_algorithm_append (rest, rubix_algorithm_get_move (moves, i));
  add_row (self, row, rest, puzzle);
}

static const char *
name_color (const RubixPalette *palette, guint color)
{
  return rubix_color_get_phrase (palette->colors[color], RUBIX_COLOR_NOUN);
}

static char *
summarize (const RubixReview *review, const RubixPalette *palette)
{
  const char *method = _ (rubix_method_get_info (review->method)->title);
  guint n_turns = 0;

  for (guint i = 0; i < review->stages->len; i++)
    n_turns += g_array_index (review->stages, RubixReviewedStage, i).n_turns;
  if (review->stages->len == 0)
    return g_strdup (_ ("These moves do not finish the first stage. Check that the scramble and "
                        "the solution belong together."));
  if (!review->is_solved)
    return g_strdup_printf (_ ("These moves do not solve the puzzle. This is how far they get by "
                               "%s, starting on %s."),
                            method, name_color (palette, review->color));
  if (!review->follows_method)
    return g_strdup_printf (
        ngettext ("Solved in %u turn, but not stage by stage as in CFOP or Roux.",
                  "Solved in %u turns, but not stage by stage as in CFOP or Roux.", n_turns),
        n_turns);
  return g_strdup_printf (ngettext ("Solved by %s in %u turn, starting on %s.",
                                    "Solved by %s in %u turns, starting on %s.", n_turns),
                          method, n_turns, name_color (palette, review->color));
}

static void
add_crosses (RubixReviewOutline *self, const RubixReview *review, const RubixPuzzle *puzzle,
             const RubixPalette *palette)
{
  const guint n_own = self->rows->len;

  add_row (self,
           (RubixReviewRow){
               g_strdup_printf (_ ("Shortest cross on %s"), name_color (palette, review->color)) },
           review->cross, puzzle);
  if (rubix_algorithm_count_turns (review->best_cross, puzzle, G_MAXUINT) <
      rubix_algorithm_count_turns (review->cross, puzzle, G_MAXUINT))
    add_row (self,
             (RubixReviewRow){ g_strdup_printf (_ ("Shortest cross of all, on %s"),
                                                name_color (palette, review->best_color)) },
             review->best_cross, puzzle);
  self->n_crosses = self->rows->len - n_own;
}

RubixReviewOutline *
rubix_review_outline_new (const RubixReview *review, const RubixPuzzle *puzzle,
                          const RubixPalette *palette, const RubixAlgorithm *moves)
{
  RubixReviewOutline *self = g_new0 (RubixReviewOutline, 1);

  self->summary = summarize (review, palette);
  self->rows = g_array_new (FALSE, FALSE, sizeof (RubixReviewRow));
  g_array_set_clear_func (self->rows, row_clear);
  for (guint i = 0; i < review->stages->len; i++) {
    const RubixReviewedStage *stage = &g_array_index (review->stages, RubixReviewedStage, i);

    add_row (self,
             (RubixReviewRow){ g_strdup (_ (stage->stage->title)),
                               stage->n_turns == 0 ? g_strdup (_ ("Skipped")) : NULL,
                               .cases = name_cases (stage->cases), .start = stage->start },
             stage->moves, puzzle);
  }
  if (review->n_left_over > 0)
    add_left_over (self, review->n_left_over, moves, puzzle);
  add_crosses (self, review, puzzle, palette);
  return self;
}

void
rubix_review_outline_free (RubixReviewOutline *self)
{
  g_free (self->summary);
  g_array_unref (self->rows);
  g_free (self);
}

char *
rubix_review_outline_to_text (const RubixReviewOutline *self)
{
  GString *text = g_string_new (self->summary);

  for (guint i = 0; i < self->rows->len; i++) {
    const RubixReviewRow *row = &g_array_index (self->rows, RubixReviewRow, i);

    g_string_append_printf (text, "\n%u. %s: %s", i + 1, row->title, row->turns);
    if (*row->cases != '\0')
      g_string_append_printf (text, " · %s", row->cases);
    if (*row->moves != '\0')
      g_string_append_printf (text, "\n   %s", row->moves);
  }
  return g_string_free (text, FALSE);
}
