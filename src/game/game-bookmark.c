/* The member "solving" of a saved game: the draft, the plan and the mode. A part of it that does
 * not fit the game is passed over, since the game is whole without it. */

#include "check/draft.h"
#include "game/game-private.h"

#define MEMBER "solving"

static const char *const mode_names[] = { "play", "entry", "guide" };

static void
set_text (JsonObject *object, const char *name, const char *text)
{
  if (text != NULL)
    json_object_set_string_member (object, name, text);
}

static JsonNode *
get_typed (JsonObject *object, const char *name, GType type)
{
  JsonNode *node = json_object_get_member (object, name);

  return node != NULL && json_node_get_value_type (node) == type ? node : NULL;
}

static const char *
get_text (JsonObject *object, const char *name, const char *fallback)
{
  JsonNode *node = get_typed (object, name, G_TYPE_STRING);

  return node != NULL ? json_node_get_string (node) : fallback;
}

/* RUBIX_NONE unless it is a whole number below @limit. */
static guint
get_number (JsonObject *object, const char *name, guint limit)
{
  JsonNode *node = get_typed (object, name, G_TYPE_INT64);
  const gint64 number = node != NULL ? json_node_get_int (node) : -1;

  return number >= 0 && number < limit ? (guint) number : RUBIX_NONE;
}

static gboolean
get_flag (JsonObject *object, const char *name)
{
  JsonNode *node = get_typed (object, name, G_TYPE_BOOLEAN);

  return node != NULL && json_node_get_boolean (node);
}

static JsonObject *
write_step (const RubixStep *step)
{
  static const RubixAlphabet bits = { { '0', '1' } };
  g_autofree char *marks =
      step->marks != NULL ? rubix_state_to_text ((const RubixState *) step->marks, &bits) : NULL;
  JsonObject *object = json_object_new ();

  set_text (object, "stage", step->stage);
  set_text (object, "stage_title", step->stage_title);
  set_text (object, "title", step->title);
  set_text (object, "explanation", step->explanation);
  set_text (object, "marks", marks);
  json_object_set_int_member (object, "length", rubix_algorithm_get_length (step->moves));
  return object;
}

static void
write_draft (const RubixDraftEditor *draft, JsonObject *object)
{
  g_autofree char *text =
      rubix_colors_to_text (rubix_draft_get_colors (rubix_draft_editor_get_draft (draft)));

  set_text (object, "draft", text);
  json_object_set_int_member (object, "cursor", rubix_draft_editor_get_cursor (draft));
  json_object_set_boolean_member (object, "own_scheme", rubix_draft_editor_has_own_scheme (draft));
}

void
rubix_game_write_bookmark (RubixGame *self)
{
  g_autoptr (JsonObject) object = json_object_new ();

  set_text (object, "method", self->method);
  if (self->first_color != RUBIX_NONE)
    json_object_set_int_member (object, "first_color", self->first_color);
  if (self->draft != NULL)
    write_draft (self->draft, object);
  if (self->mode != RUBIX_MODE_PLAY)
    set_text (object, "mode", mode_names[self->mode]);
  if (self->mode == RUBIX_MODE_GUIDE && self->plan != NULL) {
    JsonArray *steps = json_array_new ();

    for (guint i = 0; i < rubix_solution_count_steps (self->plan); i++)
      json_array_add_object_element (steps, write_step (rubix_solution_get_step (self->plan, i)));
    json_object_set_array_member (object, "steps", steps);
    json_object_set_boolean_member (object, "hint", self->hinting);
  }
  if (json_object_get_size (object) > 0)
    json_object_set_object_member (self->record->members, MEMBER, g_steal_pointer (&object));
  else
    json_object_remove_member (self->record->members, MEMBER);
}

static RubixDraftEditor *
read_draft (JsonObject *object, const RubixPuzzle *puzzle)
{
  const guint cursor = get_number (object, "cursor", rubix_puzzle_count_stickers (puzzle));
  RubixAlphabet alphabet;
  g_autoptr (RubixDraft) state =
      rubix_draft_parse (puzzle, get_text (object, "draft", ""), NULL, &alphabet, NULL);
  RubixDraftEditor *draft;

  if (state == NULL)
    return NULL;
  draft = rubix_draft_editor_new (puzzle);
  rubix_draft_editor_set_own_scheme (draft, get_flag (object, "own_scheme"));
  rubix_draft_editor_load (draft, state);
  /* Or else the first Backspace would erase every color, with no way back. */
  rubix_draft_editor_forget_strokes (draft);
  if (cursor != RUBIX_NONE)
    rubix_draft_editor_set_cursor (draft, cursor);
  return draft;
}

static RubixMarks *
read_marks (const char *text, const RubixPuzzle *puzzle)
{
  const guint n_stickers = rubix_puzzle_count_stickers (puzzle);
  g_autofree guint8 *marks = NULL;

  if (strlen (text) != n_stickers)
    return NULL;
  marks = g_malloc (n_stickers);
  for (guint i = 0; i < n_stickers; i++)
    marks[i] = text[i] == '1';
  return rubix_marks_new (puzzle, marks);
}

/* A step has only its length, and takes its moves from the entry in the history. */
static void
read_step (JsonObject *object, const RubixAlgorithm *whole, const RubixPuzzle *puzzle,
           RubixSolution *plan)
{
  const guint start = rubix_algorithm_get_length (rubix_solution_get_moves (plan));
  const guint length =
      get_number (object, "length", rubix_algorithm_get_length (whole) - start + 1);
  g_autoptr (RubixMarks) marks = read_marks (get_text (object, "marks", ""), puzzle);
  g_autoptr (RubixAlgorithm) moves = rubix_algorithm_new ();

  for (guint i = 0; length != RUBIX_NONE && i < length; i++)
    rubix_algorithm_append (moves, rubix_algorithm_get_move (whole, start + i));
  rubix_solution_append (plan, &(RubixStep){ .stage = get_text (object, "stage", ""),
                                             .stage_title = get_text (object, "stage_title", ""),
                                             .title = get_text (object, "title", ""),
                                             .explanation = get_text (object, "explanation", ""),
                                             .moves = moves,
                                             .marks = marks });
}

static RubixSolution *
read_plan (JsonObject *object, const RubixEdit *entry, const RubixPuzzle *puzzle)
{
  JsonNode *node = get_typed (object, "steps", JSON_TYPE_ARRAY);
  g_autoptr (RubixSolution) plan = rubix_solution_new ();

  if (node == NULL || entry == NULL || entry->type != RUBIX_EDIT_SOLVE)
    return NULL;
  for (guint i = 0; i < json_array_get_length (json_node_get_array (node)); i++) {
    JsonNode *step = json_array_get_element (json_node_get_array (node), i);

    if (JSON_NODE_HOLDS_OBJECT (step))
      read_step (json_node_get_object (step), entry->moves, puzzle, plan);
  }
  return rubix_solution_count_steps (plan) > 0 &&
                 rubix_algorithm_equal (rubix_solution_get_moves (plan), entry->moves)
             ? g_steal_pointer (&plan)
             : NULL;
}

static JsonObject *
get_bookmark (const RubixRecord *record)
{
  JsonNode *node = get_typed (record->members, MEMBER, JSON_TYPE_OBJECT);

  return node != NULL ? json_node_dup_object (node) : json_object_new ();
}

gboolean
rubix_bookmark_has_colors_of (const RubixRecord *whole, const RubixRecord *part)
{
  const RubixPuzzle *puzzle = rubix_record_get_puzzle (part);
  g_autoptr (JsonObject) part_bookmark = get_bookmark (part);
  g_autoptr (JsonObject) whole_bookmark = get_bookmark (whole);
  g_autoptr (RubixDraftEditor) entered = read_draft (part_bookmark, puzzle);
  g_autoptr (RubixDraftEditor) kept = entered != NULL ? read_draft (whole_bookmark, puzzle) : NULL;

  if (entered == NULL)
    return TRUE;
  if (kept == NULL)
    kept = rubix_draft_editor_new (puzzle);
  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++) {
    const guint color = rubix_draft_get_color (rubix_draft_editor_get_draft (entered), sticker);

    if (color != RUBIX_BLANK &&
        color != rubix_draft_get_color (rubix_draft_editor_get_draft (kept), sticker))
      return FALSE;
  }
  return TRUE;
}

void
rubix_game_read_bookmark (RubixGame *self)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (self);
  g_autoptr (JsonObject) object = get_bookmark (self->record);
  const char *mode = get_text (object, "mode", "");

  g_clear_pointer (&self->draft, rubix_draft_editor_free);
  g_clear_pointer (&self->plan, rubix_solution_free);
  self->method = g_intern_string (get_text (object, "method", NULL));
  self->first_color = get_number (object, "first_color", rubix_puzzle_count_faces (puzzle));
  self->draft = read_draft (object, puzzle);
  self->plan = read_plan (object, rubix_history_get_latest (self->record->history), puzzle);
  self->hinting = get_flag (object, "hint");
  self->guide_start = rubix_history_get_position (self->record->history).done;
  self->confirmed = self->brush = self->face_in_view = RUBIX_NONE;
  self->mode = RUBIX_MODE_PLAY;
  if (self->draft != NULL && g_str_equal (mode, mode_names[RUBIX_MODE_ENTRY]))
    self->mode = RUBIX_MODE_ENTRY;
  if (self->plan != NULL && g_str_equal (mode, mode_names[RUBIX_MODE_GUIDE]))
    self->mode = RUBIX_MODE_GUIDE;
}
