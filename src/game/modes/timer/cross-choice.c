#include "game/modes/timer/cross-choice.h"

#include <glib/gi18n.h>

#include "base/color-phrase.h"
#include "engine/shapes/cuboid/cuboid.h"
#include "solve/review/cross.h"

#define N_COLORS RUBIX_CUBOID_N_FACES

struct RubixCrossChoice {
  RubixState *start;
  RubixSolution *crosses[N_COLORS];
  guint shown, other; /* the same color, if none is shorter than the learner's */
};

typedef struct {
  RubixLearnMode *mode;
  RubixCrossesFoundFunc *func;
  RubixCrossChoice *choice;
  RubixRequest request;
} Search;

void
rubix_cross_choice_free (RubixCrossChoice *self)
{
  for (guint color = 0; color < N_COLORS; color++)
    g_clear_pointer (&self->crosses[color], rubix_solution_free);
  rubix_state_free (self->start);
  g_free (self);
}

static guint
count_turns (const RubixCrossChoice *self, guint color)
{
  return rubix_algorithm_count_turns (rubix_solution_get_moves (self->crosses[color]),
                                      rubix_state_get_puzzle (self->start), G_MAXUINT);
}

static gboolean
search_work (gpointer data, RubixTaskRun *run, GError **error)
{
  Search *search = data;
  RubixCrossChoice *self = search->choice;

  search->request.cancellable = rubix_task_run_get_cancellable (run);
  for (guint color = 0; color < N_COLORS; color++) {
    search->request.first_color = color;
    self->crosses[color] = rubix_cross_find (&search->request);
  }
  for (guint color = 0; color < N_COLORS; color++)
    if (count_turns (self, color) < count_turns (self, self->other))
      self->other = color;
  return TRUE;
}

static void
search_finish (gpointer data, const GError *error)
{
  Search *search = data;

  search->func (search->mode, g_steal_pointer (&search->choice));
}

static void
search_free (gpointer data)
{
  g_clear_pointer (&((Search *) data)->choice, rubix_cross_choice_free);
  g_free (data);
}

void
rubix_cross_choice_find (RubixLearnMode *mode, const RubixState *start, RubixCrossesFoundFunc *func)
{
  static const RubixTaskFuncs funcs = { search_work, search_finish, search_free };
  RubixCrossChoice *self = g_new0 (RubixCrossChoice, 1);
  Search *search = g_new (Search, 1);

  self->start = rubix_state_copy (start);
  self->shown = rubix_learner_get_first_color (rubix_learn_mode_get_learner (mode), NULL);
  self->other = self->shown;
  *search = (Search){ mode, func, self, { self->start, .threads = 1 } };
  rubix_palette_name_colors (rubix_learn_mode_get_palette (mode), search->request.color_names);
  rubix_task_start (rubix_mode_get_parts (RUBIX_MODE (mode))->task, _ ("Solving…"), &funcs, search);
}

static const RubixAlgorithm *
get_moves (const RubixCrossChoice *self)
{
  return rubix_solution_get_moves (self->crosses[self->shown]);
}

/* The one after any regrip. NULL if the cross is there already. */
static const RubixStep *
get_cross_step (const RubixCrossChoice *self)
{
  const guint n_steps = rubix_solution_count_steps (self->crosses[self->shown]);

  return n_steps > 0 ? rubix_solution_get_step (self->crosses[self->shown], n_steps - 1) : NULL;
}

void
rubix_cross_choice_show (const RubixCrossChoice *self, RubixLearnMode *mode)
{
  rubix_learn_mode_show (mode, self->start, get_moves (self));
  rubix_cross_choice_point (self, mode);
}

void
rubix_cross_choice_swap (RubixCrossChoice *self, RubixLearnMode *mode)
{
  const guint shown = self->shown;

  if (self->other == shown)
    return;
  self->shown = self->other;
  self->other = shown;
  rubix_cross_choice_show (self, mode);
}

void
rubix_cross_choice_point (const RubixCrossChoice *self, RubixLearnMode *mode)
{
  RubixViewport *viewport = rubix_mode_get_parts (RUBIX_MODE (mode))->viewport;
  const RubixStep *step = get_cross_step (self);
  const guint played = rubix_document_count_played (rubix_learn_mode_get_document (mode));
  const gboolean is_over = played == rubix_algorithm_get_length (get_moves (self));
  g_autoptr (RubixMarks) marks = step != NULL ? rubix_marks_copy (step->marks) : NULL;

  if (step != NULL)
    rubix_marks_seek (marks, get_moves (self), step->start, played);
  rubix_learn_mode_point (mode, marks,
                          is_over ? (RubixMove){ 0 }
                                  : rubix_algorithm_get_move (get_moves (self), played));
  if (step != NULL && is_over)
    rubix_viewport_glide (viewport,
                          rubix_camera_from_below (rubix_viewport_get_camera (viewport).isometric));
}

static const char *
name_color (RubixLearnMode *mode, guint color)
{
  return rubix_color_get_phrase (rubix_learn_mode_get_palette (mode)->colors[color],
                                 RUBIX_COLOR_NOUN);
}

void
rubix_cross_choice_describe (const RubixCrossChoice *self, RubixLearnMode *mode,
                             RubixLearnCard *card)
{
  const RubixStep *step = get_cross_step (self);
  const guint n_turns = count_turns (self, self->shown), n_other = count_turns (self, self->other);

  card->title = g_strdup_printf (
      ngettext ("Shortest cross on %s: %u turn", "Shortest cross on %s: %u turns", n_turns),
      name_color (mode, self->shown), n_turns);
  if (self->other != self->shown) {
    card->note = g_strdup_printf (
        n_other < n_turns ? ngettext ("The cross on %s is shorter, with %u turn.",
                                      "The cross on %s is shorter, with %u turns.", n_other)
                          : ngettext ("The cross on %s takes %u turn.",
                                      "The cross on %s takes %u turns.", n_other),
        name_color (mode, self->other), n_other);
    rubix_learn_card_add_button (card, RUBIX_BUTTON_OTHER_CROSS);
  }
  if (step == NULL) {
    card->action = g_strdup (_ ("The scramble leaves this cross solved."));
    return;
  }
  card->action =
      card->next.amount != 0
          ? rubix_learn_mode_explain (mode, rubix_learn_mode_get_state (mode), card->next)
          : g_strdup (_ ("That is the cross, seen from below."));
  card->moves = get_moves (self);
  card->played = rubix_document_count_played (rubix_learn_mode_get_document (mode));
  /* It says where the edges are before the first turn. */
  if (card->played <= step->start)
    card->detail = g_strdup (step->explanation);
  card->has_playback = TRUE;
}
