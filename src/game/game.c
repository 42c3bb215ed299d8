/* The game's life, and the steps that change its state. */

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "game/describe.h"
#include "game/game-private.h"
#include "notation/print.h"
#include "solve/scramble/scramble.h"

#define RECENT (2 * G_TIME_SPAN_SECOND)

G_DEFINE_FINAL_TYPE (RubixGame, rubix_game, G_TYPE_OBJECT)

static void
rubix_game_dispose (GObject *object)
{
  RubixGame *self = RUBIX_GAME (object);

  rubix_game_save_all (self, NULL, NULL);
  self->unsaved = FALSE;
  rubix_game_cancel_search (self);
  rubix_game_stop_playback (self);
  rubix_game_clear_shelf (self);
  g_clear_pointer (&self->preview, rubix_history_free);
  g_clear_pointer (&self->marks, rubix_marks_free);
  g_clear_pointer (&self->solution, rubix_solution_free);
  g_clear_object (&self->preferences);
  g_clear_pointer (&self->draft, rubix_draft_editor_free);
  g_clear_pointer (&self->plan, rubix_solution_free);
  rubix_game_clear_keys (self);
  g_clear_pointer (&self->random, g_rand_free);
  g_clear_pointer (&self->record, rubix_record_free);
  g_clear_pointer (&self->autosave, rubix_autosave_free);
  g_clear_pointer (&self->animator, rubix_animator_free);
  G_OBJECT_CLASS (rubix_game_parent_class)->dispose (object);
}

static void
rubix_game_class_init (RubixGameClass *klass)
{
  static const char *const plain[] = { "puzzle-changed", "changed", "redraw" };
  static const char *const with_text[] = { "moved",  "message", "note",   "warning",
                                           "report", "copy",    "copied", "request" };

  G_OBJECT_CLASS (klass)->dispose = rubix_game_dispose;
  for (guint i = 0; i < G_N_ELEMENTS (plain); i++)
    g_signal_new (plain[i], RUBIX_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                  0);
  for (guint i = 0; i < G_N_ELEMENTS (with_text); i++)
    g_signal_new (with_text[i], RUBIX_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
rubix_game_init (RubixGame *self)
{
  self->random = g_rand_new ();
  self->speed = 1;
  self->animated = TRUE;
}

void
rubix_game_apply_preferences (RubixGame *self)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (self);

  if (!self->record->own_palette)
    self->record->palette = rubix_palette_from_preferences (puzzle, self->preferences);
  rubix_game_make_keys (self);
}

/* A game with colors of its own takes on a new scheme, or just the one color that was changed. */
static void
recolor (RubixGame *self, const char *name)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (self);
  const RubixPalette preferred = rubix_palette_from_preferences (puzzle, self->preferences);

  self->record->own_palette = g_str_has_prefix (name, RUBIX_FACE_COLOR_PREFIX);
  for (guint face = 0; self->record->own_palette && face < rubix_puzzle_count_faces (puzzle);
       face++)
    if (g_str_equal (name + strlen (RUBIX_FACE_COLOR_PREFIX),
                     rubix_puzzle_get_face (puzzle, face)->name))
      self->record->palette.colors[face] = preferred.colors[face];
  rubix_game_schedule_save (self);
}

static void
preferences_changed_cb (RubixGame *self, const char *name)
{
  if (*name == '\0' || g_str_equal (name, rubix_option_get (RUBIX_OPTION_TURN_TIME)->name))
    self->turn_time = rubix_preferences_get_turn_time (self->preferences);
  if (self->record == NULL)
    return;
  if (g_str_has_prefix (name, "color") && self->record->own_palette)
    recolor (self, name);
  rubix_game_apply_preferences (self);
  g_signal_emit_by_name (self, "changed");
  g_signal_emit_by_name (self, "redraw");
}

RubixGame *
rubix_game_new (RubixPreferences *preferences, gboolean isometric)
{
  RubixGame *self = g_object_new (RUBIX_TYPE_GAME, NULL);

  self->preferences = g_object_ref (preferences);
  self->camera = rubix_camera_default (isometric);
  self->turn_time = rubix_preferences_get_turn_time (preferences);
  g_signal_connect_object (preferences, "changed", G_CALLBACK (preferences_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}

const RubixPuzzle *
rubix_game_get_puzzle (RubixGame *self)
{
  return self->record != NULL ? rubix_state_get_puzzle (rubix_game_get_state (self)) : NULL;
}

const RubixState *
rubix_game_get_state (RubixGame *self)
{
  return rubix_history_get_state (self->record->history);
}

const RubixHistory *
rubix_game_get_history (RubixGame *self)
{
  return self->record->history;
}

const RubixPalette *
rubix_game_get_palette (RubixGame *self)
{
  return &self->record->palette;
}

const RubixKeyMap *
rubix_game_get_key_map (RubixGame *self)
{
  return self->key_map;
}

RubixPreferences *
rubix_game_get_preferences (RubixGame *self)
{
  return self->preferences;
}

void
rubix_game_state_changed (RubixGame *self)
{
  self->pending_depth = 0;
  rubix_game_cancel_search (self);
  rubix_game_update_marks (self);
  rubix_game_schedule_save (self);
  g_signal_emit_by_name (self, "changed");
  if (self->remarked)
    g_signal_emit_by_name (self, "redraw");
}

static void
show_entry (RubixGame *self, const RubixEdit *entry, gboolean undone)
{
  const gboolean single = !rubix_edit_replaces (entry) &&
                          rubix_algorithm_get_length (entry->moves) == 1 && entry->unplayed == 0;
  g_autofree char *summary = rubix_describe_edit (entry, rubix_game_get_puzzle (self));
  g_autofree char *text = undone ? g_strdup_printf (_ ("Undid %s"), summary) : g_strdup (summary);
  RubixMove move = { 0 };

  if (single)
    move = rubix_algorithm_get_move (entry->moves, 0);
  if (undone)
    move = rubix_move_invert (move);
  rubix_game_show (self, single ? &move : NULL, rubix_game_get_turn_seconds (self));
  g_signal_emit_by_name (self, "moved", text);
}

void
rubix_game_push (RubixGame *self, RubixEdit *entry)
{
  if (self->mode != RUBIX_MODE_GUIDE || entry->type != RUBIX_EDIT_MOVES)
    rubix_game_leave_mode (self);
  rubix_game_end_preview (self);
  rubix_game_stop_playback (self);
  rubix_history_push (self->record->history, entry);
  show_entry (self, entry, FALSE);
  rubix_game_state_changed (self);
  rubix_game_plan_again (self);
}

void
rubix_game_go_to (RubixGame *self, guint done)
{
  RubixHistory *history = self->record->history;
  const RubixPosition from = rubix_history_get_position (history);

  g_return_if_fail (done <= rubix_history_get_length (history));

  rubix_game_leave_mode (self);

  rubix_game_end_preview (self);
  rubix_game_stop_playback (self);
  rubix_history_seek (history, rubix_history_locate (history, done));
  if (from.unplayed == rubix_history_locate (history, from.done).unplayed &&
      (done == from.done + 1 || done + 1 == from.done))
    show_entry (self, rubix_history_get_edit (history, MIN (done, from.done)), done < from.done);
  else
    rubix_game_show (self, NULL, 0);
  rubix_game_state_changed (self);
}

void
rubix_game_perform (RubixGame *self, const RubixAlgorithm *moves)
{
  if (rubix_algorithm_get_length (moves) == 1 &&
      rubix_game_follow_plan (self, rubix_algorithm_get_move (moves, 0)))
    return;
  if (rubix_algorithm_get_length (moves) > 0)
    rubix_game_push (self, rubix_edit_new (RUBIX_EDIT_MOVES, rubix_algorithm_copy (moves)));
}

gboolean
rubix_game_scramble (RubixGame *self, guint length, GError **error)
{
  g_autoptr (RubixAlgorithm) moves =
      rubix_scramble_new (rubix_game_get_puzzle (self), length, self->random);

  if (rubix_algorithm_get_length (moves) == 0)
    return rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("A single piece cannot be scrambled"));
  rubix_game_push (self, rubix_edit_new (RUBIX_EDIT_SCRAMBLE, g_steal_pointer (&moves)));
  return TRUE;
}

void
rubix_game_reset (RubixGame *self)
{
  g_autoptr (RubixState) solved = rubix_state_new_solved (rubix_game_get_puzzle (self));

  /* An untouched puzzle has nothing to go back to. */
  if (rubix_history_get_latest (self->record->history) != NULL ||
      !rubix_state_equal (solved, rubix_game_get_state (self)))
    rubix_game_push (self, rubix_edit_new (RUBIX_EDIT_RESET, NULL));
}

void
rubix_game_set_state (RubixGame *self, const RubixState *state)
{
  RubixEdit *entry = rubix_edit_new (RUBIX_EDIT_STATE, NULL);

  entry->replacement = rubix_state_copy (state);
  rubix_game_push (self, entry);
}

void
rubix_game_perform_after (RubixGame *self, const RubixAlgorithm *lead, const RubixAlgorithm *moves)
{
  RubixEdit *entry;

  if (rubix_algorithm_get_length (lead) == 0) {
    rubix_game_perform (self, moves);
    return;
  }
  entry = rubix_edit_new (RUBIX_EDIT_STATE, rubix_algorithm_copy (moves));
  entry->replacement = rubix_state_new_solved (rubix_game_get_puzzle (self));
  rubix_algorithm_apply (lead, entry->replacement);
  rubix_game_push (self, entry);
}

static gboolean
read_turn (const RubixPuzzle *puzzle, const char *name, RubixMove *move, GError **error)
{
  g_autofree char *quoted = rubix_text_excerpt (name, -1);
  g_autoptr (GError) cause = NULL;
  const char *rest = name;
  gint64 amount;

  if (!rubix_puzzle_read_move (puzzle, &rest, move, &cause) ||
      (*rest != '\0' && !g_str_equal (rest, "'")))
    return rubix_refuse (error, RUBIX_ERROR_NOTATION, _ ("Cannot turn %s: %s"), quoted,
                         cause != NULL ? cause->message : _ ("this is not a move"));
  amount = (gint64) move->amount * rubix_puzzle_get_axis (puzzle, move->axis)->step;
  *move = rubix_puzzle_with_amount (puzzle, *move, *rest == '\'' ? -amount : amount);
  return TRUE;
}

static void
set_pending_depth (RubixGame *self, guint depth)
{
  if (self->pending_depth > 0 && depth == 0)
    rubix_game_note_ending (self);
  self->pending_depth = depth;
  g_signal_emit_by_name (self, "changed");
}

gboolean
rubix_game_turn (RubixGame *self, const char *name, GError **error)
{
  const gboolean deep = self->pending_depth > 0 && !g_ascii_isdigit (*name);
  g_autofree char *full_name =
      deep ? g_strdup_printf ("%u%s", self->pending_depth, name) : g_strdup (name);
  g_autoptr (RubixAlgorithm) moves = rubix_algorithm_new ();
  RubixMove move = { 0 };

  if (!read_turn (rubix_game_get_puzzle (self), full_name, &move, error)) {
    set_pending_depth (self, 0);
    return FALSE;
  }
  rubix_algorithm_append (moves, move);
  rubix_game_perform (self, moves);
  return TRUE;
}

/* No puzzle has a thousand layers, so further digits could only say the same. */
void
rubix_game_add_digit (RubixGame *self, guint digit)
{
  if (self->pending_depth < 1000)
    set_pending_depth (self, self->pending_depth * 10 + digit);
}

gboolean
rubix_game_has_digits (RubixGame *self)
{
  return self->pending_depth > 0;
}

void
rubix_game_erase_digit (RubixGame *self)
{
  set_pending_depth (self, self->pending_depth / 10);
}

char *
rubix_game_describe_activity (RubixGame *self)
{
  if (self->pending_depth > 0)
    return g_strdup_printf (_ ("Layer %u…"), self->pending_depth);
  if (self->search != NULL) {
    char *progress = rubix_search_describe (self->search);

    return progress != NULL
               ? progress
               : g_strdup (self->sought == RUBIX_EDIT_SOLVE ? _ ("Solving…") : _ ("Scrambling…"));
  }
  return self->preview != NULL ? g_strdup (_ ("Preview")) : NULL;
}

gboolean
rubix_game_dismiss (RubixGame *self)
{
  if (self->pending_depth > 0)
    self->pending_depth = 0;
  else if (self->dragging)
    rubix_game_cancel_drag (self);
  else if (self->search != NULL && self->mode == RUBIX_MODE_PLAY)
    rubix_game_cancel_search (self);
  else if (self->playback_source != 0)
    rubix_game_stop_playback (self);
  else if (self->preview != NULL)
    rubix_game_end_preview (self);
  else if (self->mode != RUBIX_MODE_PLAY)
    rubix_game_leave_mode (self);
  else
    return FALSE;
  rubix_game_note_ending (self);
  g_signal_emit_by_name (self, "changed");
  return TRUE;
}

void
rubix_game_note_ending (RubixGame *self)
{
  self->unsettled_until = g_get_monotonic_time () + RECENT;
}

gboolean
rubix_game_has_recent_ending (RubixGame *self)
{
  return g_get_monotonic_time () < self->unsettled_until;
}
