#include "game/modes/guide.h"

#include <glib/gi18n.h>

#include "game/modes/coaching.h"
#include "game/modes/entry/start.h"
#include "game/modes/slips.h"
#include "game/solving.h"
#include "solve/registry.h"

struct _RubixGuide {
  RubixMode parent_instance;

  RubixPlan *plan;   /* kept while the mode is off, so that it can be taken up again */
  gboolean is_shown; /* the mode is on, and the game is where the plan stands */
  RubixSlips *slips;
  RubixMarks *marks;
  gboolean wants_hint;
  gboolean has_edit;   /* the game's latest edit has the moves made of this plan */
  gboolean is_undoing; /* a slip is being taken back */

  RubixLessonChoice stand_in; /* for the learner's, unless it has no method */
};

G_DEFINE_FINAL_TYPE (RubixGuide, rubix_guide, RUBIX_TYPE_MODE)

enum {
  PROP_SOLUTION = 1,
  PROP_STEP,
  PROP_PHASE,
  PROP_PROGRESS,
  PROP_ACTION,
  PROP_NOTE,
  PROP_METHOD,
  PROP_FIRST_COLOR,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static const RubixParts *
get_parts (RubixGuide *self)
{
  return rubix_mode_get_parts (RUBIX_MODE (self));
}

static RubixDocument *
get_document (RubixGuide *self)
{
  return get_parts (self)->document;
}

static void
notify (RubixGuide *self, guint first, guint last)
{
  for (guint id = first; id <= last; id++)
    g_object_notify_by_pspec (G_OBJECT (self), props[id]);
}

RubixGuidance
rubix_guide_get_guidance (RubixGuide *self)
{
  RubixGuidance guidance = rubix_plan_get_guidance (self->is_shown ? self->plan : NULL);

  if (rubix_slips_need_answer (self->slips))
    guidance = (RubixGuidance){ RUBIX_GUIDE_SLIP };
  else if (guidance.solution == NULL && rubix_slips_count (self->slips) > 0 &&
           rubix_state_is_solved (rubix_document_get_state (get_document (self))))
    guidance.phase = RUBIX_GUIDE_SOLVED;
  guidance.has_jumped =
      guidance.solution != NULL &&
      rubix_player_get_playback (get_parts (self)->player).jumped_from != RUBIX_NONE &&
      rubix_history_is_real (rubix_document_get_history (get_document (self)),
                             rubix_document_count_done (get_document (self)));
  guidance.n_slips = rubix_slips_count_open (self->slips);
  return guidance;
}

static RubixGuidePhase
get_phase (RubixGuide *self)
{
  return rubix_guide_get_guidance (self).phase;
}

static gboolean
is_over (RubixGuide *self)
{
  return get_phase (self) == RUBIX_GUIDE_HINT_DONE || get_phase (self) == RUBIX_GUIDE_SOLVED;
}

static RubixLessonChoice *
get_choice (RubixGuide *self)
{
  return rubix_learner_get_choice (get_parts (self)->learner);
}

static const RubixLessonChoice *
get_choice_in_force (RubixGuide *self)
{
  return self->stand_in.method != NULL ? &self->stand_in : get_choice (self);
}

const char *
rubix_guide_get_method (RubixGuide *self)
{
  return rubix_lesson_choice_get_method (get_choice_in_force (self),
                                         rubix_document_get_puzzle (get_document (self)));
}

guint
rubix_guide_get_first_color (RubixGuide *self)
{
  return rubix_lesson_choice_get_color (
      get_choice_in_force (self), rubix_document_get_puzzle (get_document (self)),
      rubix_document_get_palette (get_document (self)), rubix_guide_get_method (self));
}

/* A move is shown from where its layers can be seen, and a finished stage from where it can. */
static void
aim_camera (RubixGuide *self, const RubixGuidance *guidance)
{
  RubixViewport *viewport = get_parts (self)->viewport;
  const gboolean isometric = rubix_viewport_get_camera (viewport).isometric;

  if (guidance->phase == RUBIX_GUIDE_SOLVED)
    rubix_viewport_twirl (viewport);
  else if (guidance->phase == RUBIX_GUIDE_CHECK && rubix_plan_has_built_below (self->plan))
    rubix_viewport_glide (viewport, rubix_camera_from_below (isometric));
  else
    rubix_viewport_glide (
        viewport, rubix_camera_for_move (isometric, rubix_document_get_puzzle (get_document (self)),
                                         guidance->next));
}

/* Follows every change to where the guide stands. */
static void
show_position (RubixGuide *self)
{
  const RubixGuidance guidance = rubix_guide_get_guidance (self);

  g_clear_pointer (&self->marks, rubix_marks_free);
  self->marks = rubix_plan_dup_marks (guidance.solution != NULL ? self->plan : NULL);
  rubix_store_mark_changed (get_parts (self)->store);
  rubix_mode_update (RUBIX_MODE (self));
  aim_camera (self, &guidance);
  notify (self, PROP_STEP, PROP_NOTE);
}

/* Commits the moves made, which is what turns the puzzle on screen. */
static void
plan_moved_cb (RubixGuide *self)
{
  const RubixGuidance guidance = rubix_guide_get_guidance (self);

  if (guidance.solution == NULL)
    return;
  self->has_edit =
      rubix_document_amend (get_document (self), rubix_solution_get_moves (guidance.solution),
                            guidance.played, !self->has_edit);
  rubix_slips_close (self->slips);
  if (guidance.phase == RUBIX_GUIDE_CHECK)
    rubix_player_set_playing (get_parts (self)->player, FALSE);
  show_position (self);
}

/* Takes over @plan, which may be NULL. */
static void
set_plan (RubixGuide *self, RubixPlan *plan)
{
  g_autoptr (RubixPlan) old = self->plan;

  self->plan = plan;
  if (plan != NULL)
    g_signal_connect_object (rubix_plan_get_document (plan), "state-changed",
                             G_CALLBACK (plan_moved_cb), self, G_CONNECT_SWAPPED);
}

static void
show_plan (RubixGuide *self)
{
  rubix_task_cancel (get_parts (self)->task);
  self->is_shown = self->plan != NULL;
  rubix_player_set_document (get_parts (self)->player,
                             self->plan != NULL ? rubix_plan_get_document (self->plan) : NULL,
                             FALSE);
  notify (self, PROP_SOLUTION, PROP_SOLUTION);
  show_position (self);
}

static void
planned_cb (RubixMode *mode, RubixSolution *solution)
{
  RubixGuide *self = RUBIX_GUIDE (mode);

  if (solution == NULL) {
    rubix_mode_finish (mode);
    return;
  }
  set_plan (self, rubix_plan_new (solution, rubix_document_get_state (get_document (self)),
                                  self->wants_hint));
  show_plan (self);
}

/* No plan is made for a slip that may yet be undone, or that has solved the puzzle. */
static gboolean
start_planning (RubixGuide *self, GError **error)
{
  set_plan (self, NULL);
  self->has_edit = FALSE;
  show_plan (self);
  return get_phase (self) != RUBIX_GUIDE_PLANNING ||
         rubix_start_solving (RUBIX_MODE (self), rubix_guide_get_method (self),
                              rubix_guide_get_first_color (self), 0, planned_cb, error);
}

static void
plan_again (RubixGuide *self)
{
  if (!start_planning (self, NULL))
    rubix_mode_finish (RUBIX_MODE (self));
}

/* Moves @plan to where the game is, and returns whether the game is on it. */
static gboolean
catch_up (RubixGuide *self, RubixPlan *plan)
{
  const RubixHistory *history = rubix_document_get_history (get_document (self));
  const RubixEdit *latest = rubix_history_get_latest (history);
  RubixDocument *played = rubix_plan_get_document (plan);

  self->is_shown = FALSE;
  self->has_edit =
      latest != NULL && latest->type == RUBIX_EDIT_SOLVE &&
      rubix_history_count_common_moves (
          history, rubix_solution_get_moves (rubix_plan_get_guidance (plan).solution)) ==
          rubix_algorithm_get_length (latest->moves);
  rubix_document_seek (played,
                       self->has_edit ? rubix_document_count_played (get_document (self)) : 0);
  return rubix_state_equal (rubix_document_get_state (played), rubix_history_get_state (history));
}

/* Whether the plan can be taken up again. If so, it is moved to where the game is. */
static gboolean
take_up (RubixGuide *self)
{
  return self->plan != NULL && !rubix_plan_get_guidance (self->plan).is_hint &&
         !rubix_state_is_solved (rubix_document_get_state (get_document (self))) &&
         catch_up (self, self->plan);
}

/* The latest edit has left the plan, which is kept for undoing that. */
static void
add_slip (RubixGuide *self)
{
  self->is_shown = FALSE;
  rubix_slips_add (self->slips, rubix_document_get_history (get_document (self)),
                   g_steal_pointer (&self->plan));
}

static gboolean
rubix_guide_enter (RubixMode *mode, const char *argument, GError **error)
{
  RubixGuide *self = RUBIX_GUIDE (mode);
  const RubixHistory *history = rubix_document_get_history (get_document (self));
  const gboolean resumes = g_strcmp0 (argument, RUBIX_MODE_RESUME) == 0;
  gboolean keeps_plan;

  if (!resumes && !rubix_check_unsolved (rubix_history_get_state (history), error))
    return FALSE;
  keeps_plan = resumes ? catch_up (self, self->plan) : argument == NULL && take_up (self);
  self->has_edit = keeps_plan && self->has_edit;
  self->wants_hint = resumes ? rubix_plan_get_guidance (self->plan).is_hint : argument != NULL;
  if (!keeps_plan && !self->wants_hint && !rubix_mode_is_active (mode))
    for (guint n = rubix_slips_find_earlier (history); n > 0; n--)
      add_slip (self);
  if (!keeps_plan)
    return start_planning (self, error);
  show_plan (self);
  /* A game from Rubix 0.1 has the whole plan in its history. This leaves the moves made. */
  if (resumes && self->has_edit)
    plan_moved_cb (self);
  return TRUE;
}

static void
rubix_guide_leave (RubixMode *mode)
{
  RubixGuide *self = RUBIX_GUIDE (mode);
  RubixViewport *viewport = get_parts (self)->viewport;

  rubix_task_cancel (get_parts (self)->task);
  self->is_shown = FALSE;
  rubix_slips_clear (self->slips);
  /* The guide would otherwise take it up again under the name of another method. */
  if (g_steal_pointer (&self->stand_in.method) != NULL)
    set_plan (self, NULL);
  rubix_viewport_glide (viewport,
                        rubix_camera_default (rubix_viewport_get_camera (viewport).isometric));
  notify (self, PROP_SOLUTION, PROP_PHASE);
  notify (self, PROP_METHOD, PROP_FIRST_COLOR);
}

/* No key but Ctrl+Q quits, Space does not scramble, and Enter does not solve. Those two are pressed
 * without looking, so after a slip they give the answer that does no harm. */
static void
rubix_guide_bind_keys (RubixMode *mode, RubixKeyMap *keys)
{
  /* clang-format off */
  static const RubixBinding usual[] = {
    { "space", "next" }, { "enter", "next" }, { "ctrl+e", "differs" }, { "ctrl+f", "reread" },
    { NULL },
  };
  static const RubixBinding by_phase[RUBIX_GUIDE_SOLVED + 1][6] = {
    [RUBIX_GUIDE_CHECK] = { { "y", "next" }, { "n", "differs" } },
    [RUBIX_GUIDE_SLIP] = { { "y", "next" }, { "space", "undo" }, { "enter", "undo" }, { "n", "undo" },
                           { "ctrl+f", "reread" } },
    [RUBIX_GUIDE_HINT_DONE] = { { "h", "hint" }, { "g", "guide" } },
  };
  /* clang-format on */
  const RubixGuidePhase phase = get_phase (RUBIX_GUIDE (mode));

  rubix_key_map_bind_all (keys, by_phase[phase]);
  if (phase != RUBIX_GUIDE_SLIP)
    rubix_key_map_bind_all (keys, usual);
}

/* How many edits come before the plan's. */
static guint
count_earlier_edits (RubixGuide *self)
{
  const guint done = rubix_document_count_done (get_document (self));

  return self->has_edit && done > 0 ? done - 1 : done;
}

/* What the user did before the guide began is not the guide's to undo. */
static gboolean
rubix_guide_can_undo (RubixMode *mode)
{
  RubixGuide *self = RUBIX_GUIDE (mode);
  const RubixGuidance guidance = rubix_guide_get_guidance (self);

  return guidance.played > 0 || guidance.has_jumped ||
         (rubix_slips_count (self->slips) > 0 &&
          rubix_history_get_edit (rubix_document_get_history (get_document (self)),
                                  count_earlier_edits (self) - 1)
                  ->type == RUBIX_EDIT_MOVES);
}

static void
undo_slip (RubixGuide *self)
{
  self->is_undoing = TRUE;
  rubix_document_go_to (get_document (self), count_earlier_edits (self) - 1);
  self->is_undoing = FALSE;
}

static void
rubix_guide_undo (RubixMode *mode)
{
  RubixGuide *self = RUBIX_GUIDE (mode);
  RubixPlayer *player = get_parts (self)->player;
  const RubixGuidance guidance = rubix_guide_get_guidance (self);

  if (guidance.has_jumped) {
    rubix_player_seek (player, rubix_player_get_playback (player).jumped_from);
  } else if (guidance.played > 0) {
    rubix_player_step (player, FALSE);
  } else {
    do
      undo_slip (self);
    while (rubix_slips_need_answer (self->slips));
  }
}

/* Turning back by hand is as good as undoing. */
static gboolean
takes_back_slip (RubixGuide *self, RubixMove move)
{
  const RubixEdit *latest =
      rubix_history_get_latest (rubix_document_get_history (get_document (self)));

  return rubix_slips_count_open (self->slips) > 0 &&
         rubix_algorithm_get_length (latest->moves) == 1 &&
         rubix_puzzle_is_undone_by (rubix_document_get_puzzle (get_document (self)),
                                    rubix_algorithm_get_move (latest->moves, 0), move);
}

/* Whether @move goes some of the way that @undoing would take back. */
static gboolean
is_part_of_move (const RubixPuzzle *puzzle, RubixMove undoing, RubixMove move)
{
  const RubixMove rest = rubix_puzzle_with_amount (puzzle, move, undoing.amount + move.amount);

  return rubix_move_same_layers (undoing, move) && ABS (move.amount) < ABS (undoing.amount) &&
         ABS (rest.amount) < ABS (undoing.amount);
}

/* The move that is next follows the plan. Keys make a large move in several small ones, which must
 * not count as slips. */
static gboolean
rubix_guide_filter_move (RubixMode *mode, RubixMove move)
{
  RubixGuide *self = RUBIX_GUIDE (mode);
  const RubixPuzzle *puzzle = rubix_document_get_puzzle (get_document (self));
  const RubixPlayback playback = rubix_player_get_playback (get_parts (self)->player);
  RubixMove undoing;

  if (takes_back_slip (self, move)) {
    undo_slip (self);
    return TRUE;
  }
  if (playback.played == playback.length)
    return FALSE;
  undoing = rubix_move_invert (rubix_algorithm_get_move (playback.edit->moves, playback.played));
  if (!rubix_puzzle_is_undone_by (puzzle, undoing, move)) {
    /* A move that is in the history already cannot be split. */
    if (!is_part_of_move (puzzle, undoing, move) ||
        (self->has_edit &&
         rubix_history_get_position (rubix_document_get_history (get_document (self))).unplayed >
             0))
      return FALSE;
    set_plan (self, rubix_plan_split_move (self->plan, move));
    show_plan (self);
  }
  rubix_player_step (get_parts (self)->player, TRUE);
  return TRUE;
}

/* At the end this does nothing, so that one press too many cannot reach the keys of play. */
static void
rubix_guide_next (RubixMode *mode)
{
  RubixGuide *self = RUBIX_GUIDE (mode);
  const RubixGuidance guidance = rubix_guide_get_guidance (self);

  if (guidance.phase == RUBIX_GUIDE_SLIP) {
    rubix_slips_close (self->slips);
    plan_again (self);
  } else if (guidance.phase == RUBIX_GUIDE_CHECK) {
    rubix_plan_confirm (self->plan);
    show_position (self);
  } else if (guidance.next.amount != 0) {
    rubix_player_step (get_parts (self)->player, TRUE);
  }
}

/* Goes back to the plan that the undone slip had left. */
static void
return_from_slip (RubixGuide *self)
{
  g_autoptr (RubixPlan) left = rubix_slips_pop (self->slips);

  if (left == NULL || rubix_slips_need_answer (self->slips) || !catch_up (self, left)) {
    plan_again (self);
    return;
  }
  set_plan (self, NULL);
  self->plan = g_steal_pointer (&left);
  show_plan (self);
}

static void
rubix_guide_state_changed (RubixMode *mode, const RubixChange *change)
{
  RubixGuide *self = RUBIX_GUIDE (mode);

  if (self->is_undoing) {
    return_from_slip (self);
  } else if (change->cause == RUBIX_CAUSE_EDIT && change->edit->type == RUBIX_EDIT_MOVES &&
             !(self->plan != NULL && is_over (self))) {
    add_slip (self);
    plan_again (self);
  } else if (change->cause != RUBIX_CAUSE_AMEND) {
    rubix_mode_finish (mode);
  }
}

static void
rubix_guide_palette_changed (RubixMode *mode)
{
  notify (RUBIX_GUIDE (mode), PROP_ACTION, PROP_NOTE);
}

static void
rubix_guide_decorate (RubixMode *mode, RubixScene *scene)
{
  scene->marks = RUBIX_GUIDE (mode)->marks;
  scene->arrow = rubix_guide_get_guidance (RUBIX_GUIDE (mode)).next;
}

static void
rubix_guide_save (RubixMode *mode, GVariantDict *state)
{
  RubixGuide *self = RUBIX_GUIDE (mode);

  rubix_lesson_choice_save (get_choice (self), state);
  if (self->is_shown ? get_phase (self) != RUBIX_GUIDE_SOLVED : take_up (self))
    rubix_plan_save (self->plan, state);
}

static gboolean
rubix_guide_restore (RubixMode *mode, GVariant *state)
{
  RubixGuide *self = RUBIX_GUIDE (mode);

  *get_choice (self) =
      rubix_lesson_choice_restore (state, rubix_document_get_puzzle (get_document (self)));
  set_plan (self, rubix_plan_restore (state, rubix_document_get_history (get_document (self))));
  notify (self, PROP_METHOD, PROP_FIRST_COLOR);
  return self->plan != NULL;
}

void
rubix_guide_go_to_step (RubixGuide *self, guint index)
{
  const RubixSolution *solution = rubix_guide_get_guidance (self).solution;

  g_return_if_fail (solution != NULL);

  g_object_freeze_notify (G_OBJECT (self));
  rubix_player_seek (get_parts (self)->player, rubix_solution_get_step (solution, index)->start);
  rubix_plan_confirm (self->plan);
  show_position (self);
  g_object_thaw_notify (G_OBJECT (self));
}

gboolean
rubix_guide_start (RubixGuide *self, const RubixLessonChoice *lesson, GError **error)
{
  self->stand_in = *lesson;
  set_plan (self, NULL);
  notify (self, PROP_METHOD, PROP_FIRST_COLOR);
  return rubix_mode_switch (RUBIX_MODE (self), RUBIX_MODE_GUIDE, NULL, error);
}

/* Commands. */

static gboolean
run_guide (const RubixCall *call, GError **error)
{
  return rubix_mode_switch (call->mode, RUBIX_MODE_GUIDE, NULL, error);
}

/* The old plans are of no use now. Returns TRUE. */
static gboolean
choice_changed (RubixGuide *self)
{
  rubix_slips_forget_plans (self->slips);
  if (rubix_mode_is_active (RUBIX_MODE (self)))
    plan_again (self);
  else
    set_plan (self, NULL);
  rubix_store_mark_changed (get_parts (self)->store);
  rubix_mode_update (RUBIX_MODE (self));
  notify (self, PROP_METHOD, PROP_FIRST_COLOR);
  return TRUE;
}

static void
rubix_guide_preference_changed (RubixMode *mode, const char *name)
{
  if (g_str_equal (name, rubix_option_get (RUBIX_OPTION_SEARCH_TIME)->name) &&
      g_str_equal (rubix_guide_get_method (RUBIX_GUIDE (mode)), RUBIX_DEFAULT_METHOD))
    choice_changed (RUBIX_GUIDE (mode));
}

static gboolean
run_method (const RubixCall *call, GError **error)
{
  RubixGuide *self = RUBIX_GUIDE (call->mode);

  if (rubix_method_find (rubix_document_get_puzzle (get_document (self)), call->argument, error) ==
      NULL)
    return FALSE;
  get_choice (self)->method = rubix_method_get_info (call->argument)->name;
  self->stand_in.method = NULL;
  return choice_changed (self);
}

static gboolean
run_cross (const RubixCall *call, GError **error)
{
  RubixGuide *self = RUBIX_GUIDE (call->mode);

  if (!rubix_lesson_choice_read_color (
          get_choice (self), rubix_document_get_puzzle (get_document (self)),
          rubix_document_get_palette (get_document (self)), call->argument, error))
    return FALSE;
  self->stand_in.start = get_choice (self)->start;
  self->stand_in.color = get_choice (self)->color;
  return choice_changed (self);
}

static gboolean
run_differs (const RubixCall *call, GError **error)
{
  return rubix_entry_start (call->mode, "current", error);
}

/* clang-format off */
static const RubixCommand commands[] = {
  { "guide", NULL, NULL, RUBIX_SECTION_SOLVING, N_("Start the guide"), run_guide },
  { "method", NULL, "NAME", RUBIX_SECTION_SOLVING, N_("Choose the guide’s method"), run_method },
  { "cross", NULL, "COLOR", RUBIX_SECTION_SOLVING, N_("Choose the color that lessons start on"), run_cross },
  { "differs", "no", NULL, RUBIX_SECTION_SOLVING, N_("Correct the colors"), run_differs, rubix_call_is_in_mode },
  { NULL },
};
/* clang-format on */

static void
rubix_guide_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RubixGuide *self = RUBIX_GUIDE (object);
  RubixDocument *document = get_document (self);
  const RubixGuidance guidance = rubix_guide_get_guidance (self);

  if (rubix_document_get_puzzle (document) == NULL)
    return;
  if (id == PROP_SOLUTION)
    g_value_set_pointer (value, (gpointer) guidance.solution);
  else if (id == PROP_STEP)
    g_value_set_uint (value, guidance.index);
  else if (id == PROP_PHASE)
    g_value_set_uint (value, guidance.phase);
  else if (id == PROP_PROGRESS)
    g_value_take_string (value,
                         rubix_coach_progress (&guidance, rubix_document_get_puzzle (document)));
  else if (id == PROP_ACTION)
    g_value_take_string (value, rubix_coach_action (&guidance, document));
  else if (id == PROP_NOTE)
    g_value_take_string (value, rubix_coach_note (&guidance, document));
  else if (id == PROP_METHOD)
    g_value_set_string (value, rubix_guide_get_method (self));
  else
    g_value_set_uint (value, rubix_guide_get_first_color (self));
}

static void
rubix_guide_finalize (GObject *object)
{
  set_plan (RUBIX_GUIDE (object), NULL);
  g_clear_pointer (&RUBIX_GUIDE (object)->marks, rubix_marks_free);
  rubix_slips_free (RUBIX_GUIDE (object)->slips);
  G_OBJECT_CLASS (rubix_guide_parent_class)->finalize (object);
}

static void
rubix_guide_class_init (RubixGuideClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  RubixModeClass *mode_class = RUBIX_MODE_CLASS (klass);

  object_class->get_property = rubix_guide_get_property;
  object_class->finalize = rubix_guide_finalize;
  props[PROP_SOLUTION] = g_param_spec_pointer ("solution", NULL, NULL, G_PARAM_READABLE);
  props[PROP_STEP] = g_param_spec_uint ("step", NULL, NULL, 0, G_MAXUINT, 0, G_PARAM_READABLE);
  props[PROP_PHASE] = g_param_spec_uint ("phase", NULL, NULL, 0, G_MAXUINT, 0, G_PARAM_READABLE);
  props[PROP_PROGRESS] = g_param_spec_string ("progress", NULL, NULL, NULL, G_PARAM_READABLE);
  props[PROP_ACTION] = g_param_spec_string ("action", NULL, NULL, NULL, G_PARAM_READABLE);
  props[PROP_NOTE] = g_param_spec_string ("note", NULL, NULL, NULL, G_PARAM_READABLE);
  props[PROP_METHOD] = g_param_spec_string ("method", NULL, NULL, NULL, G_PARAM_READABLE);
  props[PROP_FIRST_COLOR] =
      g_param_spec_uint ("first-color", NULL, NULL, 0, G_MAXUINT, 0, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, props);

  mode_class->id = RUBIX_MODE_GUIDE;
  mode_class->commands = commands;
  mode_class->enter = rubix_guide_enter;
  mode_class->leave = rubix_guide_leave;
  mode_class->kept_sections =
      1U << RUBIX_SECTION_TURNS | 1U << RUBIX_SECTION_PLAYBACK | 1U << RUBIX_SECTION_VIEW;
  mode_class->bind_keys = rubix_guide_bind_keys;
  mode_class->filter_move = rubix_guide_filter_move;
  mode_class->can_undo = rubix_guide_can_undo;
  mode_class->undo = rubix_guide_undo;
  mode_class->next = rubix_guide_next;
  mode_class->state_changed = rubix_guide_state_changed;
  mode_class->palette_changed = rubix_guide_palette_changed;
  mode_class->preference_changed = rubix_guide_preference_changed;
  mode_class->decorate = rubix_guide_decorate;
  mode_class->save = rubix_guide_save;
  mode_class->restore = rubix_guide_restore;
}

static void
rubix_guide_init (RubixGuide *self)
{
  self->slips = rubix_slips_new ();
}
