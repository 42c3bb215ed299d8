#include "game/modes/learning/learn-mode.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "game/describe.h"
#include "game/input/move-keys.h"
#include "game/modes/instructor.h"

/* All this stays after the mode is left, since a front end may ask until another is on. */
typedef struct {
  RubixSubject subject;
  RubixDocument *document;
  gboolean is_waiting;
  RubixMarks *marks;
  RubixMove arrow;
} RubixLearnModePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RubixLearnMode, rubix_learn_mode, RUBIX_TYPE_MODE)

static RubixLearnModePrivate *
get_private (gpointer self)
{
  return rubix_learn_mode_get_instance_private (self);
}

static const RubixParts *
get_parts (gpointer self)
{
  return rubix_mode_get_parts (self);
}

static const RubixPuzzle *
get_puzzle (gpointer self)
{
  return rubix_document_get_puzzle (get_parts (self)->document);
}

const RubixSubject *
rubix_learn_mode_get_subject (RubixLearnMode *self)
{
  return &get_private (self)->subject;
}

RubixLearner *
rubix_learn_mode_get_learner (RubixLearnMode *self)
{
  return get_parts (self)->learner;
}

const RubixPalette *
rubix_learn_mode_get_palette (RubixLearnMode *self)
{
  return rubix_document_get_palette (get_parts (self)->document);
}

RubixDocument *
rubix_learn_mode_get_document (RubixLearnMode *self)
{
  return get_private (self)->document;
}

const RubixState *
rubix_learn_mode_get_state (RubixLearnMode *self)
{
  return rubix_document_get_state (get_private (self)->document);
}

gboolean
rubix_learn_mode_is_waiting (RubixLearnMode *self)
{
  return get_private (self)->is_waiting;
}

/* Showing. */

static void
moved_cb (RubixLearnMode *self, const RubixChange *change)
{
  rubix_mode_show_change (RUBIX_MODE (self), change);
  rubix_announce_change (get_parts (self)->messenger, change, get_puzzle (self));
  RUBIX_LEARN_MODE_GET_CLASS (self)->moved (self, change);
}

static void
replace_document (RubixLearnMode *self, const RubixState *state, const RubixAlgorithm *moves)
{
  RubixLearnModePrivate *priv = get_private (self);
  g_autoptr (RubixDocument) old = priv->document;
  g_autoptr (RubixAlgorithm) none = rubix_algorithm_new ();

  if (old != NULL)
    g_signal_handlers_disconnect_by_data (old, self);
  priv->document =
      rubix_document_new_for_moves (RUBIX_EDIT_MOVES, moves != NULL ? moves : none, 0, state);
  g_signal_connect_object (priv->document, "state-changed", G_CALLBACK (moved_cb), self,
                           G_CONNECT_SWAPPED);
  g_clear_pointer (&priv->marks, rubix_marks_free);
  priv->arrow = (RubixMove){ 0 };
  rubix_viewport_cancel_drag (get_parts (self)->viewport);
  rubix_viewport_snap (get_parts (self)->viewport);
  rubix_player_set_document (get_parts (self)->player, moves != NULL ? priv->document : NULL,
                             FALSE);
}

static void
glide_home (RubixLearnMode *self)
{
  RubixViewport *viewport = get_parts (self)->viewport;

  rubix_viewport_glide (viewport,
                        rubix_camera_default (rubix_viewport_get_camera (viewport).isometric));
}

void
rubix_learn_mode_show (RubixLearnMode *self, const RubixState *state, const RubixAlgorithm *moves)
{
  /* The library and a review have puzzles of their own, and the scene must be of the game's. */
  g_autofree guint8 *colors = rubix_state_dup_colors (state);
  g_autoptr (RubixState) own = rubix_state_get_puzzle (state) == get_puzzle (self)
                                   ? rubix_state_copy (state)
                                   : rubix_state_new (get_puzzle (self), colors);

  get_private (self)->is_waiting = TRUE;
  replace_document (self, own, moves);
  get_private (self)->is_waiting = FALSE;
  glide_home (self);
}

void
rubix_learn_mode_point (RubixLearnMode *self, const RubixMarks *marks, RubixMove arrow)
{
  RubixLearnModePrivate *priv = get_private (self);
  RubixViewport *viewport = get_parts (self)->viewport;
  const gboolean had_arrow = priv->arrow.amount != 0;

  g_clear_pointer (&priv->marks, rubix_marks_free);
  priv->marks = marks != NULL ? rubix_marks_copy (marks) : NULL;
  priv->arrow = arrow;
  rubix_mode_update (RUBIX_MODE (self));
  if (arrow.amount != 0 || had_arrow)
    rubix_viewport_glide (viewport,
                          rubix_camera_for_move (rubix_viewport_get_camera (viewport).isometric,
                                                 get_puzzle (self), arrow));
}

static void
rubix_learn_mode_decorate (RubixMode *mode, RubixScene *scene)
{
  const RubixLearnModePrivate *priv = get_private (mode);

  scene->colors = rubix_state_get_colors (rubix_document_get_state (priv->document));
  scene->marks = priv->marks;
  scene->arrow = priv->arrow;
  scene->is_stand_in = TRUE;
  scene->takes_turns = RUBIX_LEARN_MODE_GET_CLASS (mode)->takes_turns && !priv->is_waiting;
}

/* Words. */

char *
rubix_learn_mode_explain (RubixLearnMode *self, const RubixState *state, RubixMove move)
{
  g_autoptr (RubixInstructor) instructor =
      rubix_instructor_new (get_puzzle (self), rubix_learn_mode_get_palette (self));

  return rubix_instructor_explain (instructor, state, move);
}

char *
rubix_learn_mode_name_keys (RubixLearnMode *self, RubixMove move)
{
  g_autoptr (RubixKeyMap) map =
      rubix_key_map_new (get_puzzle (self), get_parts (self)->preferences);
  g_autofree char *keys = rubix_key_map_spell_move (map, get_puzzle (self), move);

  if (keys == NULL)
    return NULL;
  /* Translators: %s is a key, or several to press in turn, as in "w then Shift+R". */
  return g_strdup_printf (move.first == move.last &&
                                  !rubix_puzzle_is_rotation (get_puzzle (self), move)
                              ? _ ("Press %s, or drag the layer.")
                              : _ ("Press %s."),
                          keys);
}

static void
name_subject (const RubixSubject *subject, RubixLearnCard *card)
{
  if (subject->set != NULL) {
    card->place = g_strdup (subject->row != NULL ? _ (subject->set->title) : _ ("Library"));
    card->title =
        g_strdup (subject->row != NULL ? _ (subject->row->title) : _ (subject->set->title));
    card->row = subject->row;
  } else if (subject->stage != RUBIX_NONE) {
    card->place =
        g_strdup_printf (_ ("%s · Stage %u of %u"), subject->course->title, subject->stage + 1,
                         rubix_course_info_count_stages (subject->course));
    card->title =
        g_strdup (_ (rubix_course_info_get_stage (subject->course, subject->stage)->title));
  }
}

RubixLearnCard *
rubix_learn_mode_dup_card (RubixLearnMode *self)
{
  RubixLearnCard *card = g_new0 (RubixLearnCard, 1);
  char **const texts[] = { &card->place, &card->title, &card->action, &card->note, &card->detail };

  name_subject (&get_private (self)->subject, card);
  card->takes_turns = RUBIX_LEARN_MODE_GET_CLASS (self)->takes_turns;
  card->next = get_private (self)->arrow;
  if (get_private (self)->is_waiting) {
    card->action = g_strdup (_ ("Preparing…"));
    card->tone = RUBIX_LEARN_WAITING;
  } else {
    RUBIX_LEARN_MODE_GET_CLASS (self)->describe (self, card);
  }
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    if (*texts[i] == NULL)
      *texts[i] = g_strdup ("");
  return card;
}

/* Input. */

/* Space and Enter are pressed without looking, so they never do more than go on. */
static void
rubix_learn_mode_bind_keys (RubixMode *mode, RubixKeyMap *keys)
{
  g_autoptr (RubixLearnCard) card = rubix_learn_mode_dup_card (RUBIX_LEARN_MODE (mode));

  rubix_key_map_bind (keys, "space", card->has_playback ? "play" : "next");
  rubix_key_map_bind (keys, "enter", "next");
  rubix_key_map_bind (keys, "ctrl+b", "learn");
  rubix_learn_card_bind_keys (card, keys);
}

static gboolean
make_moves (RubixMode *mode, const RubixAlgorithm *moves, GError **error)
{
  if (!RUBIX_LEARN_MODE_GET_CLASS (mode)->takes_turns)
    return rubix_refuse (error, RUBIX_ERROR_INPUT,
                         _ ("This puzzle is only for watching. Press Esc to go back to your own"));
  if (get_private (mode)->is_waiting)
    return rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("The puzzle is not ready yet"));
  if (rubix_algorithm_get_length (moves) > 0)
    rubix_document_perform (get_private (mode)->document, RUBIX_EDIT_MOVES, moves);
  return TRUE;
}

static gboolean
rubix_learn_mode_filter_move (RubixMode *mode, RubixMove move)
{
  g_autoptr (RubixAlgorithm) moves = rubix_algorithm_new ();
  g_autoptr (GError) error = NULL;

  rubix_algorithm_append (moves, move);
  if (!make_moves (mode, moves, &error))
    rubix_messenger_send (get_parts (mode)->messenger, RUBIX_MESSAGE_INFO, error->message);
  return TRUE;
}

static gboolean
rubix_learn_mode_take_text (RubixMode *mode, const char *text, GError **error)
{
  g_autoptr (RubixAlgorithm) moves =
      rubix_text_reader_read_moves (get_parts (mode)->reader, get_puzzle (mode), text, error);

  return moves != NULL && make_moves (mode, moves, error);
}

static gboolean
rubix_learn_mode_can_undo (RubixMode *mode)
{
  return rubix_document_count_done (get_private (mode)->document) > 1;
}

static void
rubix_learn_mode_undo (RubixMode *mode)
{
  RubixDocument *document = get_private (mode)->document;

  rubix_document_go_to (document, rubix_document_count_done (document) - 1);
}

/* Coming and going. */

void
rubix_learn_mode_go_on (RubixLearnMode *self, RubixSubject subject, const char *id,
                        const char *argument)
{
  rubix_learner_set_subject (get_parts (self)->learner, subject);
  rubix_mode_switch (RUBIX_MODE (self), id, argument, NULL);
}

void
rubix_learn_mode_give_up (RubixLearnMode *self, const GError *error)
{
  rubix_mode_finish (RUBIX_MODE (self));
  rubix_messenger_send (get_parts (self)->messenger, RUBIX_MESSAGE_INFO, error->message);
}

static gboolean
can_resume (RubixLearnMode *self)
{
  const RubixLearnModePrivate *priv = get_private (self);
  const RubixLearnModeClass *klass = RUBIX_LEARN_MODE_GET_CLASS (self);
  const RubixSubject subject = rubix_learner_get_subject (get_parts (self)->learner);

  return klass->is_under_way != NULL && priv->document != NULL && !priv->is_waiting &&
         !rubix_mode_is_active (RUBIX_MODE (self)) &&
         rubix_document_get_puzzle (priv->document) == get_puzzle (self) &&
         subject.course == priv->subject.course && subject.stage == priv->subject.stage &&
         subject.set == priv->subject.set && subject.row == priv->subject.row &&
         klass->is_under_way (self);
}

/* The puzzle that is shown stays while the next is prepared, if it is of the same mode. */
static gboolean
rubix_learn_mode_enter (RubixMode *mode, const char *argument, GError **error)
{
  RubixLearnMode *self = RUBIX_LEARN_MODE (mode);
  RubixLearnModePrivate *priv = get_private (self);
  g_autoptr (RubixState) state = rubix_mode_is_active (mode)
                                     ? rubix_state_copy (rubix_learn_mode_get_state (self))
                                     : rubix_state_new_solved (get_puzzle (self));

  rubix_task_cancel (get_parts (self)->task);
  if (can_resume (self)) {
    rubix_player_set_document (get_parts (self)->player, NULL, FALSE);
    return TRUE;
  }
  priv->is_waiting = TRUE;
  priv->subject = rubix_learner_get_subject (get_parts (self)->learner);
  replace_document (self, state, NULL);
  return RUBIX_LEARN_MODE_GET_CLASS (self)->begin (self, argument, error);
}

static void
rubix_learn_mode_leave (RubixMode *mode)
{
  rubix_task_cancel (get_parts (mode)->task);
  glide_home (RUBIX_LEARN_MODE (mode));
}

static void
rubix_learn_mode_finalize (GObject *object)
{
  g_clear_object (&get_private (object)->document);
  g_clear_pointer (&get_private (object)->marks, rubix_marks_free);
  G_OBJECT_CLASS (rubix_learn_mode_parent_class)->finalize (object);
}

static void
rubix_learn_mode_class_init (RubixLearnModeClass *klass)
{
  RubixModeClass *mode_class = RUBIX_MODE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rubix_learn_mode_finalize;
  mode_class->enter = rubix_learn_mode_enter;
  mode_class->leave = rubix_learn_mode_leave;
  mode_class->kept_sections = 1U << RUBIX_SECTION_TURNS | 1U << RUBIX_SECTION_VIEW;
  mode_class->bind_keys = rubix_learn_mode_bind_keys;
  mode_class->filter_move = rubix_learn_mode_filter_move;
  mode_class->take_text = rubix_learn_mode_take_text;
  mode_class->can_undo = rubix_learn_mode_can_undo;
  mode_class->undo = rubix_learn_mode_undo;
  mode_class->palette_changed = rubix_mode_update;
  mode_class->decorate = rubix_learn_mode_decorate;
}

static void
rubix_learn_mode_init (RubixLearnMode *self)
{
}
