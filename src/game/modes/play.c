#include "game/modes/play.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "game/describe.h"
#include "game/solving.h"
#include "notation/print.h"
#include "solve/registry.h"
#include "solve/rewind.h"
#include "solve/scramble/start-grip.h"

struct _RubixPlay {
  RubixMode parent_instance;

  RubixSolution *solution;
  const RubixMethodInfo *asked_method; /* NULL for a rewind */

  const RubixEvent *asked_event, *event; /* of the scrambles under way, and of the latest ones */
  GPtrArray *scrambles;
};

G_DEFINE_FINAL_TYPE (RubixPlay, rubix_play, RUBIX_TYPE_MODE)

/* Takes over @solution. */
static void
perform (RubixPlay *self, RubixEditType type, RubixSolution *solution)
{
  if (solution == NULL)
    return;
  g_clear_pointer (&self->solution, rubix_solution_free);
  self->solution = solution;
  rubix_document_perform (rubix_mode_get_parts (RUBIX_MODE (self))->document, type,
                          rubix_solution_get_moves (solution));
}

static void
solved_cb (RubixMode *mode, RubixSolution *solution)
{
  perform (RUBIX_PLAY (mode), RUBIX_EDIT_SOLVE, solution);
}

static gboolean
rewind_history (RubixPlay *self, GError **error)
{
  RubixDocument *document = rubix_mode_get_parts (RUBIX_MODE (self))->document;
  gboolean from_solved = FALSE;
  g_autoptr (RubixAlgorithm) moves =
      rubix_history_trace (rubix_document_get_history (document), &from_solved);
  RubixSolution *solution;

  if (!from_solved)
    return rubix_refuse (error, RUBIX_ERROR_METHOD,
                         _ ("Cannot rewind: the history does not reach back to a solved puzzle"));
  if (rubix_algorithm_get_length (moves) > RUBIX_MAX_MOVES)
    return rubix_refuse (error, RUBIX_ERROR_LIMIT, _ ("Cannot rewind: the limit is %d moves"),
                         RUBIX_MAX_MOVES);
  solution = rubix_rewind (rubix_document_get_state (document), moves, error);
  perform (self, RUBIX_EDIT_REWIND, solution);
  return solution != NULL;
}

/* A refusal must leave the other mode on, and that mode may cancel the task as it ends. */
gboolean
rubix_play_solve (RubixPlay *self, const char *method, guint time_ms, GError **error)
{
  RubixMode *mode = RUBIX_MODE (self);
  const RubixState *state = rubix_document_get_state (rubix_mode_get_parts (mode)->document);

  self->asked_method = rubix_method_get_info (method);
  if (g_str_equal (method, RUBIX_REWIND))
    return rubix_check_unsolved (state, error) && rewind_history (self, error);
  return rubix_method_find (rubix_state_get_puzzle (state), method, error) != NULL &&
         rubix_check_unsolved (state, error) &&
         rubix_mode_switch (mode, RUBIX_MODE_PLAY, NULL, error) &&
         rubix_start_solving (
             mode, method,
             rubix_learner_get_first_color (rubix_mode_get_parts (mode)->learner, method), time_ms,
             solved_cb, error);
}

static char *
describe_hold (RubixDocument *document)
{
  const char *color_names[RUBIX_MAX_FACES];

  rubix_palette_name_colors (rubix_document_get_palette (document), color_names);
  return rubix_start_grip_describe (rubix_document_get_puzzle (document), color_names);
}

static void
report_scrambles (RubixPlay *self)
{
  const RubixParts *parts = rubix_mode_get_parts (RUBIX_MODE (self));
  g_autofree char *hold = describe_hold (parts->document);
  g_autoptr (GString) report = g_string_new (hold);

  for (guint i = 0; i < self->scrambles->len; i++) {
    g_autofree char *text = rubix_algorithm_to_text (g_ptr_array_index (self->scrambles, i),
                                                     rubix_document_get_puzzle (parts->document));

    g_string_append_printf (report, "\n%u. %s", i + 1, text);
  }
  rubix_messenger_send (parts->messenger, RUBIX_MESSAGE_REPORT, report->str);
}

static void
scrambled_cb (RubixMode *mode, GPtrArray *scrambles)
{
  RubixPlay *self = RUBIX_PLAY (mode);

  g_clear_pointer (&self->scrambles, g_ptr_array_unref);
  self->scrambles = g_ptr_array_ref (scrambles);
  self->event = self->asked_event;
  rubix_document_perform (rubix_mode_get_parts (mode)->document, RUBIX_EDIT_SCRAMBLE,
                          g_ptr_array_index (scrambles, 0));
  if (scrambles->len > 1)
    report_scrambles (self);
}

void
rubix_play_scramble_for_competition (RubixPlay *self, const RubixEvent *event, guint n_cubes)
{
  RubixMode *mode = RUBIX_MODE (self);
  const RubixPuzzle *puzzle = rubix_document_get_puzzle (rubix_mode_get_parts (mode)->document);

  self->asked_event = event != NULL ? event : rubix_event_find_for_puzzle (puzzle);
  rubix_mode_switch (mode, RUBIX_MODE_PLAY, NULL, NULL);
  rubix_start_scrambling (mode, event != NULL ? event->scramble : rubix_scramble_new_competition,
                          n_cubes, scrambled_cb);
}

char *
rubix_play_describe_scramble (RubixPlay *self, const RubixEdit *edit)
{
  RubixDocument *document = rubix_mode_get_parts (RUBIX_MODE (self))->document;
  g_autofree char *hold = NULL;

  if (self->scrambles == NULL || edit->type != RUBIX_EDIT_SCRAMBLE ||
      !rubix_algorithm_equal (edit->moves, g_ptr_array_index (self->scrambles, 0)))
    return NULL;
  hold = describe_hold (document);
  if (self->event == NULL)
    return g_steal_pointer (&hold);
  if (self->scrambles->len > 1)
    /* Translators: an event, the number of its cubes, and a sentence on how to hold them. */
    return g_strdup_printf (_ ("%s, cube 1 of %u. %s"), _ (self->event->title),
                            self->scrambles->len, hold);
  return g_strdup_printf ("%s. %s", _ (self->event->title), hold);
}

char *
rubix_play_describe_solution (RubixPlay *self)
{
  return rubix_describe_solution (
      self->solution,
      rubix_document_get_puzzle (rubix_mode_get_parts (RUBIX_MODE (self))->document),
      self->asked_method);
}

static void
rubix_play_finalize (GObject *object)
{
  g_clear_pointer (&RUBIX_PLAY (object)->solution, rubix_solution_free);
  g_clear_pointer (&RUBIX_PLAY (object)->scrambles, g_ptr_array_unref);
  G_OBJECT_CLASS (rubix_play_parent_class)->finalize (object);
}

static void
rubix_play_class_init (RubixPlayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rubix_play_finalize;
  RUBIX_MODE_CLASS (klass)->id = RUBIX_MODE_PLAY;
}

static void
rubix_play_init (RubixPlay *self)
{
}
