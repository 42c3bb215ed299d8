#include "game/modes/learning/intro.h"

#include <glib/gi18n.h>

#include "game/learn/notation-tour.h"
#include "game/learn/piece-tour.h"
#include "notation/print.h"

/* Its steps are the kinds of pieces, the stops of the notation, and the end. */
struct _RubixIntro {
  RubixLearnMode parent_instance;

  GArray *kinds, *stops;
  guint step;
  guint first_edit; /* of those that were made in this step */
  char *praise;     /* for the step before, if its moves were made */
};

G_DEFINE_FINAL_TYPE (RubixIntro, rubix_intro, RUBIX_TYPE_LEARN_MODE)

/* How far the moves made in a step have come. */
typedef struct {
  guint played;
  RubixMove next;  /* what remains of the move that is asked for */
  RubixMove stray; /* the latest move, if it was not that; else its amount is 0 */
} Standing;

static RubixDocument *
get_document (RubixIntro *self)
{
  return rubix_learn_mode_get_document (RUBIX_LEARN_MODE (self));
}

static const RubixPuzzle *
get_puzzle (RubixIntro *self)
{
  return rubix_document_get_puzzle (get_document (self));
}

static guint
count_steps (const RubixIntro *self)
{
  return self->kinds->len + self->stops->len;
}

/* NULL unless the present step asks for moves. */
static const RubixNotationStop *
get_stop (const RubixIntro *self)
{
  return self->step >= self->kinds->len && self->step < count_steps (self)
             ? &g_array_index (self->stops, RubixNotationStop, self->step - self->kinds->len)
             : NULL;
}

static RubixAlgorithm *
list_made_moves (RubixIntro *self)
{
  RubixAlgorithm *made = rubix_algorithm_new ();

  for (guint i = self->first_edit; i < rubix_document_count_done (get_document (self)); i++)
    rubix_algorithm_extend (
        made, rubix_history_get_edit (rubix_document_get_history (get_document (self)), i)->moves);
  return made;
}

/* A stray move need not be taken back, since it does not matter here how the puzzle looks. */
static Standing
find_standing (RubixIntro *self, const RubixAlgorithm *asked)
{
  const guint length = rubix_algorithm_get_length (asked);
  g_autoptr (RubixAlgorithm) made = list_made_moves (self);
  Standing standing = { .next = rubix_algorithm_get_move (asked, 0) };

  for (guint i = 0; i < rubix_algorithm_get_length (made) && standing.played < length; i++) {
    const RubixMove move = rubix_algorithm_get_move (made, i);
    const RubixMove rest = rubix_puzzle_with_amount (get_puzzle (self), standing.next,
                                                     standing.next.amount - move.amount);

    standing.stray = (RubixMove){ 0 };
    if (!rubix_move_same_layers (move, rest) || ABS (rest.amount) >= ABS (standing.next.amount))
      standing.stray = move;
    else if (rest.amount != 0)
      standing.next = rest;
    else if (++standing.played < length)
      standing.next = rubix_algorithm_get_move (asked, standing.played);
  }
  return standing;
}

static void
point (RubixIntro *self)
{
  g_autoptr (RubixAlgorithm) made = list_made_moves (self);
  g_autoptr (RubixMarks) marks = NULL;
  RubixMove arrow = { 0 };

  if (self->step < self->kinds->len) {
    marks = rubix_marks_copy (g_array_index (self->kinds, RubixPieceKind, self->step).marks);
    rubix_marks_seek (marks, made, 0, rubix_algorithm_get_length (made));
  } else if (get_stop (self) != NULL) {
    arrow = find_standing (self, get_stop (self)->moves).next;
  }
  rubix_learn_mode_point (RUBIX_LEARN_MODE (self), marks, arrow);
}

/* Takes over @praise, which may be NULL. */
static void
go_to_step (RubixIntro *self, guint step, char *praise)
{
  RubixLearnMode *mode = RUBIX_LEARN_MODE (self);

  g_free (self->praise);
  self->praise = praise;
  self->step = step;
  self->first_edit = rubix_document_count_done (get_document (self));
  point (self);
  if (step == count_steps (self))
    rubix_learner_count_finish (rubix_learn_mode_get_learner (mode),
                                rubix_learn_mode_get_subject (mode)->course, RUBIX_NONE, TRUE);
}

static void
rubix_intro_moved (RubixLearnMode *mode, const RubixChange *change)
{
  RubixIntro *self = RUBIX_INTRO (mode);
  const RubixNotationStop *stop = get_stop (self);
  g_autofree char *text = NULL;

  g_clear_pointer (&self->praise, g_free);
  if (stop == NULL ||
      find_standing (self, stop->moves).played < rubix_algorithm_get_length (stop->moves)) {
    point (self);
    return;
  }
  text = rubix_algorithm_to_text (stop->moves, get_puzzle (self));
  go_to_step (self, self->step + 1, g_strdup_printf (_ ("Your %s was right."), text));
}

static void
rubix_intro_next (RubixMode *mode)
{
  RubixIntro *self = RUBIX_INTRO (mode);
  RubixSubject first = *rubix_learn_mode_get_subject (RUBIX_LEARN_MODE (mode));

  first.stage = 0;
  if (rubix_learn_mode_is_waiting (RUBIX_LEARN_MODE (mode)))
    return;
  if (self->step < count_steps (self))
    go_to_step (self, self->step + 1, NULL);
  else
    rubix_learn_mode_go_on (RUBIX_LEARN_MODE (mode), first, RUBIX_MODE_PRACTICE, NULL);
}

static gboolean
has_turned (RubixIntro *self)
{
  return rubix_document_count_done (get_document (self)) > self->first_edit;
}

static gboolean
rubix_intro_can_undo (RubixMode *mode)
{
  return !rubix_learn_mode_is_waiting (RUBIX_LEARN_MODE (mode)) &&
         (RUBIX_INTRO (mode)->step > 0 || has_turned (RUBIX_INTRO (mode)));
}

static void
rubix_intro_undo (RubixMode *mode)
{
  RubixIntro *self = RUBIX_INTRO (mode);

  if (has_turned (self))
    RUBIX_MODE_CLASS (rubix_intro_parent_class)->undo (mode);
  else
    go_to_step (self, self->step - 1, NULL);
}

/* The card. */

static void
describe_kind (const RubixPieceKind *kind, RubixLearnCard *card)
{
  card->title = g_strdup (kind->title);
  card->action = g_strdup (kind->explanation);
  card->note = g_strdup_printf (ngettext ("It is lit. Turn any layer and watch where it goes.",
                                          "All %u are lit. Turn any layer and watch where they go.",
                                          kind->n_pieces),
                                kind->n_pieces);
  rubix_learn_card_add_button (card, RUBIX_BUTTON_NEXT);
}

static char *
describe_stray (const RubixPuzzle *puzzle, const Standing *standing)
{
  g_autofree char *made = rubix_move_to_text (standing->stray, puzzle);
  g_autofree char *asked = rubix_move_to_text (standing->next, puzzle);

  return g_strdup_printf (rubix_puzzle_is_undone_by (puzzle, standing->stray, standing->next)
                              ? _ ("That was %s, which turns the other way. Now try %s.")
                              : _ ("That was %s. Now try %s."),
                          made, asked);
}

static void
describe_stop (RubixIntro *self, const RubixNotationStop *stop, RubixLearnCard *card)
{
  RubixLearnMode *mode = RUBIX_LEARN_MODE (self);
  const Standing standing = find_standing (self, stop->moves);
  /* The card may be asked for while the last move is being animated. */
  const RubixMove whole = rubix_algorithm_get_move (
      stop->moves, MIN (standing.played, rubix_algorithm_get_length (stop->moves) - 1));
  g_autofree char *name = rubix_move_to_text (whole, get_puzzle (self));
  g_autofree char *sentence =
      rubix_learn_mode_explain (mode, rubix_learn_mode_get_state (mode), standing.next);

  card->title = g_strdup (stop->title);
  /* Translators: a move such as R, and the sentence that says how to make it. */
  card->action = g_strdup_printf (_ ("Make %s: %s"), name, sentence);
  card->detail = g_strdup (stop->explanation);
  card->moves = stop->moves;
  card->played = standing.played;
  if (standing.stray.amount != 0) {
    rubix_learn_card_add_note (card, describe_stray (get_puzzle (self), &standing));
    card->tone = RUBIX_LEARN_MISTAKE;
  } else if (standing.next.amount != whole.amount) {
    rubix_learn_card_add_note (card, g_strdup (_ ("That was half of it.")));
  }
  rubix_learn_card_add_note (card, rubix_learn_mode_name_keys (mode, standing.next));
  rubix_learn_card_add_button (card, RUBIX_BUTTON_SKIP);
}

static void
rubix_intro_describe (RubixLearnMode *mode, RubixLearnCard *card)
{
  RubixIntro *self = RUBIX_INTRO (mode);

  card->place =
      g_strdup_printf (_ ("Introduction · Step %u of %u"), self->step + 1, count_steps (self) + 1);
  card->note = g_strdup (self->praise);
  if (self->step < self->kinds->len) {
    describe_kind (&g_array_index (self->kinds, RubixPieceKind, self->step), card);
  } else if (get_stop (self) != NULL) {
    describe_stop (self, get_stop (self), card);
  } else {
    card->title = g_strdup (_ ("Pieces and moves"));
    card->action = g_strdup (_ ("Those are all the kinds of moves that this course uses."));
    card->detail = g_strdup (_ ("Next you solve one stage at a time. You make the moves, and a "
                                "hint is there whenever you want one."));
    card->tone = RUBIX_LEARN_SUCCESS;
    rubix_learn_card_add_button (card, RUBIX_BUTTON_FIRST_STAGE);
  }
  if (rubix_intro_can_undo (RUBIX_MODE (self)))
    rubix_learn_card_add_button (card, has_turned (self) ? RUBIX_BUTTON_UNDO : RUBIX_BUTTON_BACK);
}

/* Finding the moves to ask for, as the game's task. */

typedef struct {
  RubixIntro *intro;
  const RubixCourseInfo *course;
  RubixPuzzle *puzzle;
  GArray *stops;
} Tour;

static void
tour_free (gpointer data)
{
  Tour *tour = data;

  rubix_puzzle_unref (tour->puzzle);
  g_clear_pointer (&tour->stops, g_array_unref);
  g_free (tour);
}

static gboolean
plan_tour (gpointer data, RubixTaskRun *run, GError **error)
{
  Tour *tour = data;

  tour->stops = rubix_notation_tour_list (tour->course, tour->puzzle,
                                          rubix_task_run_get_cancellable (run), error);
  return tour->stops != NULL;
}

static void
clear_steps (RubixIntro *self)
{
  g_clear_pointer (&self->kinds, g_array_unref);
  g_clear_pointer (&self->stops, g_array_unref);
  g_clear_pointer (&self->praise, g_free);
}

static void
start_tour (gpointer data, const GError *error)
{
  Tour *tour = data;
  RubixIntro *self = tour->intro;
  RubixLearnMode *mode = RUBIX_LEARN_MODE (self);
  g_autoptr (RubixState) solved = rubix_state_new_solved (tour->puzzle);

  if (error != NULL) {
    rubix_learn_mode_give_up (mode, error);
    return;
  }
  rubix_learner_count_practice (rubix_learn_mode_get_learner (mode), tour->course, RUBIX_NONE);
  clear_steps (self);
  self->kinds = rubix_piece_tour_list (tour->puzzle);
  self->stops = g_steal_pointer (&tour->stops);
  self->step = 0;
  self->first_edit = 1;
  rubix_learn_mode_show (mode, solved, NULL);
  point (self);
}

static gboolean
rubix_intro_begin (RubixLearnMode *mode, const char *argument, GError **error)
{
  static const RubixTaskFuncs funcs = { plan_tour, start_tour, tour_free };
  RubixIntro *self = RUBIX_INTRO (mode);
  const Tour tour = { self, rubix_learn_mode_get_subject (mode)->course,
                      rubix_puzzle_ref (get_puzzle (self)) };

  rubix_task_start (rubix_mode_get_parts (RUBIX_MODE (self))->task, _ ("Preparing…"), &funcs,
                    g_memdup2 (&tour, sizeof tour));
  return TRUE;
}

static void
rubix_intro_finalize (GObject *object)
{
  clear_steps (RUBIX_INTRO (object));
  G_OBJECT_CLASS (rubix_intro_parent_class)->finalize (object);
}

static void
rubix_intro_class_init (RubixIntroClass *klass)
{
  RubixModeClass *mode_class = RUBIX_MODE_CLASS (klass);
  RubixLearnModeClass *learn_class = RUBIX_LEARN_MODE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rubix_intro_finalize;
  mode_class->id = RUBIX_MODE_INTRO;
  mode_class->can_undo = rubix_intro_can_undo;
  mode_class->undo = rubix_intro_undo;
  mode_class->next = rubix_intro_next;
  learn_class->begin = rubix_intro_begin;
  learn_class->describe = rubix_intro_describe;
  learn_class->moved = rubix_intro_moved;
  learn_class->takes_turns = TRUE;
}

static void
rubix_intro_init (RubixIntro *self)
{
}
