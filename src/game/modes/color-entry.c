#include "game/modes/color-entry.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "check/solvable.h"
#include "game/modes/entry-words.h"
#include "game/modes/entry/arrow-entry.h"
#include "game/modes/entry/mod-fitting.h"
#include "scene/color-names.h"
#include "theory/hold.h"
#include "theory/posed/mod-colors.h"

/* No color has this letter. */
#define DONE_KEY "d"

struct _RubixColorEntry {
  RubixEditMode parent_instance;

  RubixDraftEditor *editor;
  guint brush;
  guint face_in_view;
  char *objection; /* to the last input; it goes when the colors or the cursor change */
  RubixScanResult *scan_result; /* the latest, or NULL */

  /* These follow from the editor. */
  RubixMarks *suspects;
  RubixPainting painting;
};

G_DEFINE_FINAL_TYPE (RubixColorEntry, rubix_color_entry, RUBIX_TYPE_EDIT_MODE)

enum {
  PROP_EDITOR = 1,
  PROP_HOW_TO_HOLD,
  PROP_CURSOR_NAME,
  PROP_ADVICE,
  PROP_OWN_SCHEME,
  PROP_BRUSH,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static const RubixParts *
get_parts (RubixColorEntry *self)
{
  return rubix_mode_get_parts (RUBIX_MODE (self));
}

static const RubixPuzzle *
get_puzzle (RubixColorEntry *self)
{
  return rubix_puzzle_get_plain (rubix_document_get_puzzle (get_parts (self)->document));
}

static const RubixPalette *
get_palette (RubixColorEntry *self)
{
  return rubix_document_get_palette (get_parts (self)->document);
}

const RubixScanResult *
rubix_color_entry_get_scan_result (RubixColorEntry *self)
{
  return self->scan_result != NULL &&
                 rubix_scan_result_bears_on (self->scan_result,
                                             rubix_draft_editor_get_draft (self->editor))
             ? self->scan_result
             : NULL;
}

/* The stickers that a diagnosis blames, or else those that a scan doubted. May be NULL. */
static GArray *
list_suspects (RubixColorEntry *self)
{
  const RubixDiagnosis *diagnosis = rubix_draft_editor_get_diagnosis (self->editor);

  if (diagnosis != NULL && diagnosis->stickers->len > 0)
    return g_array_ref (diagnosis->stickers);
  if (rubix_color_entry_get_scan_result (self) == NULL)
    return NULL;
  return rubix_scan_result_list_doubts (self->scan_result,
                                        rubix_draft_editor_get_draft (self->editor));
}

static RubixMarks *
mark_suspects (RubixColorEntry *self)
{
  g_autofree guint8 *marked = g_malloc0 (rubix_puzzle_count_stickers (get_puzzle (self)));
  g_autoptr (GArray) suspects = list_suspects (self);

  if (suspects == NULL || suspects->len == 0)
    return NULL;
  for (guint i = 0; i < suspects->len; i++)
    marked[g_array_index (suspects, guint, i)] = 1;
  return rubix_marks_new (get_puzzle (self), marked);
}

/* Follows every change to the editor. */
static void
follow_editor (RubixColorEntry *self)
{
  g_clear_pointer (&self->objection, g_free);
  g_clear_pointer (&self->suspects, rubix_marks_free);
  self->suspects = mark_suspects (self);
  self->painting = (RubixPainting){ rubix_draft_editor_get_cursor (self->editor),
                                    rubix_draft_editor_get_offers (self->editor) };
  rubix_store_mark_changed (get_parts (self)->store);
  rubix_mode_update (RUBIX_MODE (self));
  for (guint id = PROP_EDITOR; id <= PROP_OWN_SCHEME; id++)
    g_object_notify_by_pspec (G_OBJECT (self), props[id]);
}

/* The same, and the camera follows the cursor from face to face. It can be moved in between.
 * Returns TRUE. */
static gboolean
show_draft (RubixColorEntry *self)
{
  const guint face = rubix_draft_editor_get_face (self->editor);

  if (face != self->face_in_view)
    rubix_viewport_look_at (get_parts (self)->viewport, face);
  self->face_in_view = face;
  follow_editor (self);
  return TRUE;
}

static void
object_to_input (RubixColorEntry *self, const char *objection)
{
  g_free (self->objection);
  self->objection = g_strdup (objection);
  rubix_messenger_send (get_parts (self)->messenger, RUBIX_MESSAGE_ANNOUNCE, objection);
  rubix_mode_update (RUBIX_MODE (self));
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ADVICE]);
}

static const char *
describe_wrong_center (void)
{
  return _ ("This is the center: type its own color to go on. If yours differs, "
            "choose Other Color Scheme (Ctrl+U).");
}

/* Returns TRUE. */
static gboolean
point_out_blank (RubixColorEntry *self)
{
  g_autofree char *objection = NULL;

  rubix_draft_editor_set_cursor (self->editor, rubix_draft_editor_find_blank (self->editor, 0));
  show_draft (self);
  objection = rubix_entry_describe_blanks (self->editor, get_palette (self));
  object_to_input (self, objection);
  return TRUE;
}

static RubixState *
fit_draft (RubixColorEntry *self, RubixScheme *scheme)
{
  const RubixPuzzle *puzzle = rubix_document_get_puzzle (get_parts (self)->document);
  const RubixDraft *draft = rubix_draft_editor_get_draft (self->editor);
  g_autoptr (GError) error = NULL;
  RubixState *state = rubix_mod_is_told_by_colors (puzzle)
                          ? rubix_mod_fit_draft (puzzle, draft, scheme, &error)
                          : rubix_draft_to_state (draft);

  if (state == NULL)
    rubix_draft_editor_refuse (self->editor, error);
  return state;
}

/* The state that the colors show, and for a mod its @scheme. If they are wrong it is NULL, and the
 * cursor goes to the first suspect. */
static RubixState *
check_draft (RubixColorEntry *self, RubixScheme *scheme)
{
  RubixState *state =
      rubix_draft_editor_check (self->editor, get_palette (self)) ? fit_draft (self, scheme) : NULL;
  const RubixDiagnosis *diagnosis = rubix_draft_editor_get_diagnosis (self->editor);

  if (state != NULL)
    return state;
  if (diagnosis->stickers->len > 0)
    rubix_draft_editor_set_cursor (self->editor, g_array_index (diagnosis->stickers, guint, 0));
  rubix_messenger_send (get_parts (self)->messenger, RUBIX_MESSAGE_ANNOUNCE,
                        diagnosis->error->message);
  return NULL;
}

/* NULL if @argument gives no colors. */
static RubixDraft *
read_argument (RubixColorEntry *self, const char *argument)
{
  const RubixState *state = rubix_document_get_state (get_parts (self)->document);
  g_autoptr (RubixState) plain = NULL;
  RubixAlphabet alphabet;

  if (argument == NULL || g_str_equal (argument, "blank") ||
      g_str_equal (argument, RUBIX_MODE_RESUME))
    return NULL;
  if (!g_str_equal (argument, "current"))
    return rubix_draft_parse (get_puzzle (self), argument, NULL, &alphabet, NULL);
  plain = rubix_state_get_poses (state) != NULL ? rubix_mod_to_plain (state) : NULL;
  return rubix_draft_new_from_state (plain != NULL ? plain : state);
}

static gboolean
rubix_color_entry_enter (RubixMode *mode, const char *argument, GError **error)
{
  RubixColorEntry *self = RUBIX_COLOR_ENTRY (mode);
  const RubixParts *parts = get_parts (self);
  g_autoptr (RubixDraft) start = read_argument (self, argument);

  if (self->editor == NULL)
    self->editor = rubix_draft_editor_new (get_puzzle (self));
  if (start != NULL || g_strcmp0 (argument, "blank") == 0)
    rubix_draft_editor_load (self->editor, start);
  self->face_in_view = RUBIX_NONE;
  show_draft (self);
  rubix_task_cancel (parts->task);
  rubix_player_set_document (parts->player, NULL, FALSE);
  return TRUE;
}

/* The color that has @letter, or else the only one whose English name starts with it, or else
 * RUBIX_NONE. @letters are from rubix_palette_choose_letters(). */
static guint
find_typed_color (RubixColorEntry *self, const char *letters, char letter)
{
  guint found = RUBIX_NONE, n_found = 0;

  for (guint color = 0; color < rubix_puzzle_count_faces (get_puzzle (self)); color++) {
    if (letters[color] == letter)
      return color;
    if (rubix_rgb_cycle (get_palette (self)->colors[color], 0)[0] == letter) {
      found = color;
      n_found++;
    }
  }
  return n_found == 1 ? found : RUBIX_NONE;
}

static void
bind_color (RubixKeyMap *keys, char key, char letter)
{
  g_autofree char *line = g_strdup_printf ("paint %c", letter);

  rubix_key_map_bind (keys, (char[]){ key, '\0' }, line);
}

static void
rubix_color_entry_bind_keys (RubixMode *mode, RubixKeyMap *keys)
{
  static const RubixBinding bindings[] = {
    { DONE_KEY, "done" },
    { "space", "accept" },
    { "ctrl+u", "own-scheme" },
    { NULL },
  };
  RubixColorEntry *self = RUBIX_COLOR_ENTRY (mode);
  char letters[RUBIX_MAX_FACES];

  rubix_key_map_remove_letters (keys);
  rubix_palette_choose_letters (get_palette (self), get_puzzle (self), letters);
  for (guint color = 0; color < rubix_puzzle_count_faces (get_puzzle (self)); color++) {
    const char initial = rubix_rgb_cycle (get_palette (self)->colors[color], 0)[0];

    bind_color (keys, letters[color], letters[color]);
    if (initial != letters[color] && find_typed_color (self, letters, initial) == color)
      bind_color (keys, initial, letters[color]);
  }
  rubix_edit_mode_bind_keys (RUBIX_EDIT_MODE (mode), keys, "enter-colors");
  rubix_key_map_bind_all (keys, bindings);
}

/* Takes the letters that would paint nothing, so that the card can say why. */
static gboolean
rubix_color_entry_filter_key (RubixMode *mode, const RubixKeyEvent *event)
{
  RubixColorEntry *self = RUBIX_COLOR_ENTRY (mode);
  char letters[RUBIX_MAX_FACES];
  guint color;

  if (!event->is_down || g_utf8_strlen (event->key, -1) != 1 ||
      !g_unichar_isalpha (g_utf8_get_char (event->key)) ||
      g_ascii_strcasecmp (event->key, DONE_KEY) == 0)
    return FALSE;
  rubix_palette_choose_letters (get_palette (self), get_puzzle (self), letters);
  color = find_typed_color (self, letters, g_ascii_tolower (event->key[0]));
  if (color == RUBIX_NONE) {
    g_autofree char *objection =
        rubix_entry_describe_letters (get_puzzle (self), get_palette (self), event->key);

    object_to_input (self, objection);
    return TRUE;
  }
  if (!rubix_draft_editor_refuses (self->editor, rubix_draft_editor_get_cursor (self->editor),
                                   color))
    return FALSE;
  object_to_input (self, describe_wrong_center ());
  return TRUE;
}

/* Also turns the mode on. The colors are checked if they are whole. */
static gboolean
take_colors (RubixMode *mode, const char *text, GError **error)
{
  RubixColorEntry *self = RUBIX_COLOR_ENTRY (mode);
  g_autoptr (RubixDraft) draft =
      rubix_text_reader_read_draft (get_parts (self)->reader, text, error);
  g_autoptr (RubixState) state = NULL;
  RubixScheme scheme;

  if (draft == NULL || !rubix_mode_switch (mode, RUBIX_MODE_COLOR_ENTRY, NULL, error))
    return FALSE;
  rubix_draft_editor_load (self->editor, draft);
  if (rubix_draft_editor_count_blanks (self->editor) == 0)
    state = check_draft (self, &scheme);
  return show_draft (self);
}

void
rubix_color_entry_take_scan_result (RubixColorEntry *self, const RubixScanResult *result)
{
  g_autoptr (RubixDraft) corrected =
      rubix_color_entry_get_scan_result (self) != NULL
          ? rubix_scan_result_keep_corrections (result, self->scan_result,
                                                rubix_draft_editor_get_draft (self->editor))
          : NULL;
  const RubixDraft *draft = corrected != NULL ? corrected : result->draft;
  g_autoptr (GArray) doubts = rubix_scan_result_list_doubts (result, draft);
  g_autoptr (RubixState) state = NULL;
  RubixScheme scheme;

  rubix_mode_switch (RUBIX_MODE (self), RUBIX_MODE_COLOR_ENTRY, NULL, NULL);
  g_clear_pointer (&self->scan_result, rubix_scan_result_unref);
  self->scan_result = rubix_scan_result_ref (result);
  rubix_draft_editor_load (self->editor, draft);
  if (doubts->len > 0)
    rubix_draft_editor_set_cursor (self->editor, g_array_index (doubts, guint, 0));
  state = check_draft (self, &scheme);
  show_draft (self);
}

static gboolean
has_arrows (RubixColorEntry *self)
{
  return rubix_arrow_entry_applies_to (rubix_document_get_puzzle (get_parts (self)->document));
}

/* The whole state of a super cube has its arrows too. */
static gboolean
rubix_color_entry_take_text (RubixMode *mode, const char *text, GError **error)
{
  const RubixPuzzle *puzzle = rubix_document_get_puzzle (rubix_mode_get_parts (mode)->document);
  g_autoptr (RubixState) state =
      has_arrows (RUBIX_COLOR_ENTRY (mode)) ? rubix_state_parse (puzzle, text, NULL, NULL) : NULL;
  g_autofree char *answers = NULL;

  if (state == NULL)
    return take_colors (mode, text, error);
  if (!rubix_state_check_solvable (state, error))
    return FALSE;
  answers = rubix_arrow_entry_write (state);
  return rubix_mode_switch (mode, RUBIX_MODE_ARROW_ENTRY, answers, error);
}

static gboolean
rubix_color_entry_can_undo (RubixMode *mode)
{
  return rubix_draft_editor_can_undo (RUBIX_COLOR_ENTRY (mode)->editor);
}

static void
rubix_color_entry_undo (RubixMode *mode)
{
  rubix_draft_editor_undo (RUBIX_COLOR_ENTRY (mode)->editor);
  show_draft (RUBIX_COLOR_ENTRY (mode));
}

static void
rubix_color_entry_touch (RubixMode *mode, guint sticker, gboolean dragged)
{
  RubixColorEntry *self = RUBIX_COLOR_ENTRY (mode);
  guint color = self->brush;

  if (dragged && (color == RUBIX_NONE || sticker == rubix_draft_editor_get_cursor (self->editor)))
    return;
  if (color == RUBIX_NONE)
    color = rubix_palette_get_next (
        get_palette (self), get_puzzle (self),
        rubix_draft_get_color (rubix_draft_editor_get_draft (self->editor), sticker));
  rubix_draft_editor_paint (self->editor, sticker, color, dragged);
  /* The camera stays, or else the solid puzzle would turn away under the pointer. */
  follow_editor (self);
  if (!dragged && rubix_draft_editor_refuses (self->editor, sticker, color))
    object_to_input (self, _ ("Centers never move, so they are locked. If yours are arranged "
                              "differently, choose Other Color Scheme (Ctrl+U)."));
}

static void
rubix_color_entry_palette_changed (RubixMode *mode)
{
  g_object_notify_by_pspec (G_OBJECT (mode), props[PROP_HOW_TO_HOLD]);
  g_object_notify_by_pspec (G_OBJECT (mode), props[PROP_CURSOR_NAME]);
}

static void
rubix_color_entry_decorate (RubixMode *mode, RubixScene *scene)
{
  RubixColorEntry *self = RUBIX_COLOR_ENTRY (mode);

  scene->colors = rubix_draft_get_colors (rubix_draft_editor_get_draft (self->editor));
  scene->marks = self->suspects;
  scene->painting = &self->painting;
  scene->is_stand_in = scene->takes_clicks = TRUE;
}

static void
rubix_color_entry_save (RubixMode *mode, GVariantDict *state)
{
  const RubixDraftEditor *editor = RUBIX_COLOR_ENTRY (mode)->editor;
  g_autofree char *text = NULL;

  if (editor == NULL)
    return;
  text = rubix_colors_to_text (rubix_draft_get_colors (rubix_draft_editor_get_draft (editor)));
  g_variant_dict_insert (state, "draft", "s", text);
  g_variant_dict_insert (state, "cursor", "x", (gint64) rubix_draft_editor_get_cursor (editor));
  g_variant_dict_insert (state, "own_scheme", "b", rubix_draft_editor_has_own_scheme (editor));
}

void
rubix_color_entry_set_brush (RubixColorEntry *self, guint color)
{
  self->brush = color;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_BRUSH]);
}

static void
forget_draft (RubixColorEntry *self)
{
  g_clear_pointer (&self->editor, rubix_draft_editor_free);
  g_clear_pointer (&self->scan_result, rubix_scan_result_unref);
}

static gboolean
rubix_color_entry_restore (RubixMode *mode, GVariant *state)
{
  RubixColorEntry *self = RUBIX_COLOR_ENTRY (mode);
  g_autoptr (RubixDraft) draft = rubix_mode_state_read_draft (state, get_puzzle (self));
  gboolean own_scheme = FALSE;
  gint64 cursor = -1;

  forget_draft (self);
  rubix_color_entry_set_brush (self, RUBIX_NONE);
  if (draft == NULL)
    return FALSE;
  g_variant_lookup (state, "own_scheme", "b", &own_scheme);
  g_variant_lookup (state, "cursor", "x", &cursor);
  self->editor = rubix_draft_editor_new (get_puzzle (self));
  rubix_draft_editor_set_own_scheme (self->editor, own_scheme);
  rubix_draft_editor_load (self->editor, draft);
  /* Or else the first Backspace would erase every color, with no way back. */
  rubix_draft_editor_forget_strokes (self->editor);
  if (cursor >= 0 && cursor < rubix_puzzle_count_stickers (get_puzzle (self)))
    rubix_draft_editor_set_cursor (self->editor, (guint) cursor);
  return TRUE;
}

const RubixDraftEditor *
rubix_color_entry_get_editor (RubixColorEntry *self)
{
  return self->editor;
}

void
rubix_color_entry_show_face (RubixColorEntry *self, guint face)
{
  rubix_draft_editor_set_face (self->editor, face);
  self->face_in_view = RUBIX_NONE;
  show_draft (self);
}

/* After a scan there is no first grip to go by. */
static char *
describe_grip (RubixColorEntry *self)
{
  guint centers[RUBIX_MAX_FACES];

  if (rubix_color_entry_get_scan_result (self) != NULL &&
      !rubix_puzzle_find_centers (get_puzzle (self), centers))
    return g_strdup (_ ("Hold the face in the photo toward you, the same way up."));
  return rubix_entry_describe_grip (self->editor, get_palette (self));
}

static void
announce_grip (RubixColorEntry *self)
{
  g_autofree char *grip = describe_grip (self);

  rubix_messenger_send (get_parts (self)->messenger, RUBIX_MESSAGE_ANNOUNCE, grip);
}

void
rubix_color_entry_go_on (RubixColorEntry *self)
{
  const guint blank = rubix_draft_editor_find_blank (self->editor, 1);

  if (blank == RUBIX_NONE)
    return;
  rubix_draft_editor_set_cursor (self->editor, blank);
  announce_grip (self);
  show_draft (self);
}

char *
rubix_color_entry_advise (RubixColorEntry *self)
{
  if (self->objection != NULL)
    return g_strdup (self->objection);
  if (rubix_puzzle_is_mod (rubix_document_get_puzzle (get_parts (self)->document),
                           RUBIX_MOD_BANDAGED) &&
      rubix_draft_editor_get_need (self->editor) == RUBIX_DRAFT_PAINT)
    return g_strdup (
        _ ("Read it as an ordinary cube: a block gives its color to each square that it "
           "covers, and the center is the middle square."));
  return rubix_entry_advise (self->editor, rubix_color_entry_get_scan_result (self));
}

gboolean
rubix_color_entry_is_refusing (RubixColorEntry *self)
{
  return self->objection != NULL || rubix_draft_editor_get_diagnosis (self->editor) != NULL;
}

guint
rubix_color_entry_get_brush (RubixColorEntry *self)
{
  return self->brush;
}

/* Commands. */

static gboolean
run_paint (const RubixCall *call, GError **error)
{
  RubixColorEntry *self = RUBIX_COLOR_ENTRY (call->mode);
  guint color = 0;

  if (!rubix_palette_find_color (get_palette (self), get_puzzle (self), call->argument, &color,
                                 error))
    return FALSE;
  if (!rubix_draft_editor_type (self->editor, color))
    return rubix_refuse (error, RUBIX_ERROR_INPUT, "%s", describe_wrong_center ());
  return show_draft (self);
}

static gboolean
run_brush (const RubixCall *call, GError **error)
{
  RubixColorEntry *self = RUBIX_COLOR_ENTRY (call->mode);
  guint color = RUBIX_NONE;

  if (call->argument != NULL && !rubix_palette_find_color (get_palette (self), get_puzzle (self),
                                                           call->argument, &color, error))
    return FALSE;
  rubix_color_entry_set_brush (self, color);
  return TRUE;
}

static void
rubix_color_entry_cursor (RubixEditMode *mode, int right, int down)
{
  RubixColorEntry *self = RUBIX_COLOR_ENTRY (mode);
  g_autofree char *name = NULL;

  rubix_draft_editor_move_cursor (self->editor, right, down);
  name = rubix_entry_describe_cursor (self->editor, get_palette (self));
  rubix_messenger_send (get_parts (self)->messenger, RUBIX_MESSAGE_ANNOUNCE, name);
  show_draft (self);
}

static void
rubix_color_entry_face (RubixEditMode *mode, int steps)
{
  RubixColorEntry *self = RUBIX_COLOR_ENTRY (mode);

  rubix_draft_editor_step_face (self->editor, steps);
  announce_grip (self);
  show_draft (self);
}

static void
rubix_color_entry_erase (RubixEditMode *mode)
{
  RubixColorEntry *self = RUBIX_COLOR_ENTRY (mode);

  rubix_draft_editor_paint (self->editor, rubix_draft_editor_get_cursor (self->editor), RUBIX_BLANK,
                            FALSE);
  show_draft (self);
}

static gboolean
has_offers (const RubixCall *call)
{
  return rubix_call_is_in_mode (call) &&
         rubix_draft_editor_count_offers (RUBIX_COLOR_ENTRY (call->mode)->editor) > 0;
}

static gboolean
run_accept (const RubixCall *call, GError **error)
{
  rubix_draft_editor_accept_offers (RUBIX_COLOR_ENTRY (call->mode)->editor);
  return show_draft (RUBIX_COLOR_ENTRY (call->mode));
}

static gboolean
run_own_scheme (const RubixCall *call, GError **error)
{
  RubixColorEntry *self = RUBIX_COLOR_ENTRY (call->mode);

  rubix_draft_editor_set_own_scheme (self->editor,
                                     !rubix_draft_editor_has_own_scheme (self->editor));
  return show_draft (self);
}

static gboolean
rubix_color_entry_done (RubixEditMode *mode, GError **error)
{
  RubixColorEntry *self = RUBIX_COLOR_ENTRY (mode);
  g_autoptr (RubixState) state = NULL;
  RubixScheme scheme;

  if (rubix_draft_editor_count_blanks (self->editor) > 0)
    return point_out_blank (self);
  state = check_draft (self, &scheme);
  if (state == NULL)
    return show_draft (self);
  rubix_mode_finish (RUBIX_MODE (mode));
  forget_draft (self);
  if (has_arrows (self)) {
    g_autofree char *colors = rubix_state_to_text (state, NULL);

    return rubix_mode_switch (RUBIX_MODE (mode), RUBIX_MODE_ARROW_ENTRY, colors, error);
  }
  return rubix_edit_mode_hand_over (mode, state,
                                    rubix_state_get_poses (state) != NULL ? &scheme : NULL, error);
}

/* clang-format off */
static const RubixCommand commands[] = {
  { "paint", NULL, "COLOR", RUBIX_SECTION_SOLVING, N_("Paint at the cursor, and go on"), run_paint, rubix_call_is_in_mode },
  { "brush", NULL, "[COLOR]", RUBIX_SECTION_SOLVING, N_("Choose the color that clicks paint"), run_brush, rubix_call_is_in_mode },
  { "accept", NULL, NULL, RUBIX_SECTION_SOLVING, N_("Take the offered colors"), run_accept, has_offers },
  { "own-scheme", NULL, NULL, RUBIX_SECTION_SOLVING, N_("Unlock or lock the centers"), run_own_scheme, rubix_call_is_in_mode },
  { NULL },
};
/* clang-format on */

static void
rubix_color_entry_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RubixColorEntry *self = RUBIX_COLOR_ENTRY (object);

  if (id == PROP_BRUSH)
    g_value_set_uint (value, self->brush);
  else if (self->editor == NULL)
    return;
  else if (id == PROP_EDITOR)
    g_value_set_pointer (value, self->editor);
  else if (id == PROP_HOW_TO_HOLD)
    g_value_take_string (value, describe_grip (self));
  else if (id == PROP_CURSOR_NAME)
    g_value_take_string (value, rubix_entry_describe_cursor (self->editor, get_palette (self)));
  else if (id == PROP_ADVICE)
    g_value_take_string (value, rubix_color_entry_advise (self));
  else
    g_value_set_boolean (value, rubix_draft_editor_has_own_scheme (self->editor));
}

static void
rubix_color_entry_finalize (GObject *object)
{
  forget_draft (RUBIX_COLOR_ENTRY (object));
  g_clear_pointer (&RUBIX_COLOR_ENTRY (object)->suspects, rubix_marks_free);
  g_clear_pointer (&RUBIX_COLOR_ENTRY (object)->objection, g_free);
  G_OBJECT_CLASS (rubix_color_entry_parent_class)->finalize (object);
}

static void
rubix_color_entry_class_init (RubixColorEntryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  RubixModeClass *mode_class = RUBIX_MODE_CLASS (klass);
  RubixEditModeClass *edit_class = RUBIX_EDIT_MODE_CLASS (klass);

  object_class->get_property = rubix_color_entry_get_property;
  object_class->finalize = rubix_color_entry_finalize;
  props[PROP_EDITOR] = g_param_spec_pointer ("editor", NULL, NULL, G_PARAM_READABLE);
  props[PROP_HOW_TO_HOLD] = g_param_spec_string ("how-to-hold", NULL, NULL, NULL, G_PARAM_READABLE);
  props[PROP_CURSOR_NAME] = g_param_spec_string ("cursor-name", NULL, NULL, NULL, G_PARAM_READABLE);
  props[PROP_ADVICE] = g_param_spec_string ("advice", NULL, NULL, NULL, G_PARAM_READABLE);
  props[PROP_OWN_SCHEME] = g_param_spec_boolean ("own-scheme", NULL, NULL, FALSE, G_PARAM_READABLE);
  props[PROP_BRUSH] = g_param_spec_uint ("brush", NULL, NULL, 0, G_MAXUINT, 0, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, props);

  mode_class->id = RUBIX_MODE_COLOR_ENTRY;
  mode_class->commands = commands;
  mode_class->enter = rubix_color_entry_enter;
  mode_class->bind_keys = rubix_color_entry_bind_keys;
  mode_class->filter_key = rubix_color_entry_filter_key;
  mode_class->take_text = rubix_color_entry_take_text;
  mode_class->can_undo = rubix_color_entry_can_undo;
  mode_class->undo = rubix_color_entry_undo;
  mode_class->touch = rubix_color_entry_touch;
  mode_class->palette_changed = rubix_color_entry_palette_changed;
  mode_class->decorate = rubix_color_entry_decorate;
  mode_class->save = rubix_color_entry_save;
  mode_class->restore = rubix_color_entry_restore;
  edit_class->cursor = rubix_color_entry_cursor;
  edit_class->face = rubix_color_entry_face;
  edit_class->erase = rubix_color_entry_erase;
  edit_class->done = rubix_color_entry_done;
}

static void
rubix_color_entry_init (RubixColorEntry *self)
{
}
