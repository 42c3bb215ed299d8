#include "term/cli/verbs/scan-report.h"

#include <glib/gi18n.h>

#include "base/color-phrase.h"
#include "base/text.h"
#include "check/diagnosis.h"
#include "term/cli/verbs/scan-stickers.h"

#define MOST_LISTED_STATES 8

/* More photos than this for each face are refused unseen, since all are held in memory. */
#define MOST_PHOTOS_FOR_A_FACE 2

typedef struct {
  RubixScanReport *report;
  const RubixPuzzle *puzzle;
  const GArray *photos;
  const RubixRecognition *recognition;
} Telling;

static RubixScanReport
start_report (void)
{
  return (RubixScanReport){ NULL, g_ptr_array_new_with_free_func (g_free), json_object_new () };
}

void
rubix_scan_report_clear (RubixScanReport *self)
{
  g_free (self->result);
  g_ptr_array_unref (self->sentences);
  json_object_unref (self->details);
}

G_GNUC_PRINTF (2, 3)
static void
say (RubixScanReport *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (self->sentences, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

static void
append_detail (RubixScanReport *self, const char *list, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  if (!json_object_has_member (self->details, list))
    json_object_set_array_member (self->details, list, json_array_new ());
  json_array_add_string_element (json_object_get_array_member (self->details, list), valid);
}

/* Adds a photo to those that JSON lists, and returns its label. */
static const char *
list_photo (RubixScanReport *self, const GArray *photos, guint number)
{
  const RubixScanPhoto *photo = &g_array_index (photos, RubixScanPhoto, number);

  append_detail (self, "photos", photo->path);
  return photo->label;
}

static gboolean
shoot (RubixScanReport *self, const RubixPuzzle *puzzle, GArray *photos)
{
  guint other_size = 0, n_others = 0;

  if (rubix_scan_photos_shoot (photos, puzzle))
    return TRUE;
  for (guint i = 0; i < photos->len; i++) {
    const RubixScanPhoto *photo = &g_array_index (photos, RubixScanPhoto, i);

    if (photo->error != NULL)
      say (self, "%s: %s", list_photo (self, photos, i), photo->error->message);
    other_size = MAX (other_size, photo->other_size);
    n_others += photo->other_size > 0;
  }
  if (2 * n_others > photos->len)
    say (self, _ ("For a cube of that size, add -p %u"), other_size);
  return FALSE;
}

static char *
write_state (const RubixPuzzle *puzzle, const RubixAssembly *assembly)
{
  g_autoptr (RubixDraft) draft = rubix_draft_new (puzzle, assembly->colors);

  return rubix_colors_to_text (rubix_draft_get_colors (draft));
}

static const RubixAssembly *
get_likeliest (const Telling *self)
{
  return self->recognition->assemblies->pdata[0];
}

static GArray *
list_doubtful (const Telling *self)
{
  GArray *stickers = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (self->puzzle); sticker++)
    if (get_likeliest (self)->doubtful[sticker])
      g_array_append_val (stickers, sticker);
  return stickers;
}

/* Gives JSON the stickers, and returns them in words. */
static char *
list_stickers (const Telling *self, const GArray *stickers)
{
  json_object_set_array_member (
      self->report->details, "stickers",
      rubix_scan_stickers_to_json (self->photos, get_likeliest (self), stickers));
  return rubix_scan_stickers_describe (self->photos, get_likeliest (self), stickers);
}

static void
tell_state (const Telling *self)
{
  RubixScanReport *report = self->report;
  const RubixAssembly *assembly = get_likeliest (self);
  g_autoptr (GArray) doubtful = list_doubtful (self);
  g_autofree char *places = NULL;

  report->result = write_state (self->puzzle, assembly);
  json_object_set_string_member (report->details, "state", report->result);
  for (guint face = 0; face < rubix_puzzle_count_faces (self->puzzle); face++)
    list_photo (report, self->photos, assembly->shots[face]);
  places = list_stickers (self, doubtful);
  if (doubtful->len > 0)
    say (report, _ ("Hard to read, and settled by the other stickers: %s"), places);
  if (assembly->is_mirrored)
    say (report, _ ("The colors are arranged as on a mirror image of the usual puzzle"));
  if (self->recognition->has_other_fits)
    say (report, _ ("The faces were taken in the order given, each upright as in the net. They "
                    "would also fit together in another way"));
}

static void
tell_ambiguity (const Telling *self)
{
  const GPtrArray *assemblies = self->recognition->assemblies;
  g_autoptr (GString) order = g_string_new (NULL);

  for (guint face = 0; face < rubix_puzzle_count_faces (self->puzzle); face++)
    g_string_append_printf (order, "%s%s", face > 0 ? " " : "",
                            rubix_puzzle_get_face (self->puzzle, face)->name);
  say (self->report,
       _ ("These faces fit together in more than one way. Give the photos in the order %s, each "
          "upright as “show --net” draws it"),
       order->str);
  for (guint i = 0; i < assemblies->len; i++) {
    g_autofree char *state = write_state (self->puzzle, assemblies->pdata[i]);

    append_detail (self->report, "states", state);
    if (i < MOST_LISTED_STATES)
      say (self->report, _ ("It may be %s"), state);
  }
  if (assemblies->len > MOST_LISTED_STATES)
    say (self->report, _ ("With --json, the other ways are listed too"));
}

/* Mirrored photos fit together just as well, and show another puzzle. */
static void
tell_mirroring (const Telling *self)
{
  g_autoptr (GPtrArray) shots = g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_shot_unref);
  g_autofree char *as_seen = write_state (self->puzzle, get_likeliest (self));
  g_autoptr (RubixRecognition) flipped = NULL;

  for (guint i = 0; i < self->photos->len; i++)
    g_ptr_array_add (shots, rubix_shot_flip (g_array_index (self->photos, RubixScanPhoto, i).shot));
  flipped = rubix_recognition_new (self->puzzle, (RubixShot *const *) shots->pdata, shots->len,
                                   NULL, RUBIX_GRIP_AS_SHOT);
  say (self->report, _ ("The colors are arranged as on a mirror image of the usual puzzle"));
  if (flipped->verdict == RUBIX_VERDICT_SURE) {
    g_autofree char *state = write_state (self->puzzle, flipped->assemblies->pdata[0]);

    append_detail (self->report, "states", state);
    say (self->report,
         _ ("If the camera mirrors its photos, as many front cameras do, the state is %s"), state);
  }
  append_detail (self->report, "states", as_seen);
  say (self->report, _ ("If the puzzle really is as the photos show it, the state is %s"), as_seen);
}

static void
tell_colors (const Telling *self, const GArray *suspects)
{
  g_autofree char *places = list_stickers (self, suspects);
  g_autofree char *colors = write_state (self->puzzle, get_likeliest (self));

  if (suspects->len > 0)
    say (self->report, _ ("Look again at %s"), places);
  say (self->report, _ ("The colors were read as %s"), colors);
  json_object_set_string_member (self->report->details, "colors", colors);
}

static void
tell_doubt (const Telling *self)
{
  g_autoptr (GArray) doubtful = list_doubtful (self);

  if (self->recognition->verdict == RUBIX_VERDICT_DOUBTFUL)
    say (self->report, _ ("Some colors cannot be told for sure. Take their photos again, in even "
                          "light and without glare"));
  else
    say (self->report,
         _ ("%s: This face does not go with the others. Take it again, in even light and without "
            "turning a layer"),
         list_photo (self->report, self->photos, self->recognition->culprit));
  tell_colors (self, doubtful);
}

static void
tell_unsolvable (const Telling *self)
{
  g_autoptr (RubixDraft) draft = rubix_draft_new (self->puzzle, get_likeliest (self)->colors);
  g_autoptr (GArray) doubtful = list_doubtful (self);
  g_autoptr (RubixDiagnosis) diagnosis = NULL;
  const char *names[RUBIX_MAX_FACES] = { NULL };

  for (guint color = 0; color < rubix_puzzle_count_faces (self->puzzle); color++)
    names[color] = _ (rubix_puzzle_get_face (self->puzzle, color)->color);
  diagnosis = rubix_diagnose (draft, names);
  say (self->report, _ ("These photos show no puzzle that can be solved. Check that they are all "
                        "of one puzzle, and that no layer was turned between them"));
  if (diagnosis != NULL)
    say (self->report, "%s", diagnosis->error->message);
  tell_colors (self,
               diagnosis != NULL && diagnosis->stickers->len > 0 ? diagnosis->stickers : doubtful);
}

static void
tell_count (RubixScanReport *self, const RubixPuzzle *puzzle, const GArray *photos)
{
  say (self, _ ("Give one photo of each face: %u, not %u"), rubix_puzzle_count_faces (puzzle),
       photos->len);
}

static void
tell_repeat (const Telling *self)
{
  const char *twin = list_photo (self->report, self->photos, self->recognition->twin);

  say (self->report, _ ("%s: This shows the same face as %s"),
       list_photo (self->report, self->photos, self->recognition->culprit), twin);
}

static void
tell_missing (const Telling *self)
{
  const char *centers[RUBIX_MAX_FACES + 1] = { NULL };
  g_autofree char *list = NULL;
  guint n_missing = 0;

  for (guint color = 0; color < rubix_puzzle_count_faces (self->puzzle); color++) {
    const char *name = rubix_puzzle_get_face (self->puzzle, color)->color;
    RubixRgb rgb;

    if ((self->recognition->missing_centers >> color & 1) != 0 &&
        rubix_rgb_parse (name, &rgb, NULL)) {
      centers[n_missing++] = rubix_color_get_phrase (rgb, RUBIX_COLOR_THE_CENTER);
      append_detail (self->report, "missing", name);
    }
  }
  if (n_missing == 0)
    return;
  list = rubix_text_list (centers);
  /* Translators: %s is such as "the white center", or a list of them. */
  say (self->report, _ ("No photo shows %s"), list);
}

static void
tell (const Telling *self)
{
  switch (self->recognition->verdict) {
  case RUBIX_VERDICT_SURE:
    if (get_likeliest (self)->is_mirrored && !self->recognition->is_in_given_order)
      tell_mirroring (self);
    else
      tell_state (self);
    break;
  case RUBIX_VERDICT_AMBIGUOUS:
    tell_ambiguity (self);
    break;
  case RUBIX_VERDICT_DOUBTFUL:
  case RUBIX_VERDICT_UNREADABLE:
    tell_doubt (self);
    break;
  case RUBIX_VERDICT_UNSOLVABLE:
    tell_unsolvable (self);
    break;
  case RUBIX_VERDICT_REPEATED:
    tell_repeat (self);
    tell_missing (self);
    break;
  case RUBIX_VERDICT_MISCOUNT:
    tell_count (self->report, self->puzzle, self->photos);
    tell_missing (self);
    break;
  }
}

RubixScanReport
rubix_scan_report_state (const RubixPuzzle *puzzle, GArray *photos)
{
  RubixScanReport self = start_report ();
  RubixShot *shots[MOST_PHOTOS_FOR_A_FACE * RUBIX_MAX_FACES];
  g_autoptr (RubixRecognition) recognition = NULL;

  if (photos->len > MOST_PHOTOS_FOR_A_FACE * rubix_puzzle_count_faces (puzzle)) {
    tell_count (&self, puzzle, photos);
    return self;
  }
  if (!shoot (&self, puzzle, photos))
    return self;
  for (guint i = 0; i < photos->len; i++)
    shots[i] = g_array_index (photos, RubixScanPhoto, i).shot;
  recognition = rubix_recognition_new (puzzle, shots, photos->len, NULL, RUBIX_GRIP_AS_SHOT);
  tell (&(Telling){ &self, puzzle, photos, recognition });
  return self;
}

/* Where two colors share an initial, all go by their symbols in state text. */
static void
choose_letters (const RubixPuzzle *puzzle, char letters[RUBIX_MAX_FACES])
{
  gboolean is_shared = FALSE;

  for (guint color = 0; color < rubix_puzzle_count_faces (puzzle); color++) {
    letters[color] = g_ascii_toupper (*rubix_puzzle_get_face (puzzle, color)->color);
    is_shared |= memchr (letters, letters[color], color) != NULL;
  }
  for (guint color = 0; is_shared && color < rubix_puzzle_count_faces (puzzle); color++)
    letters[color] = rubix_puzzle_get_face (puzzle, color)->symbol;
}

static JsonArray *
corners_to_json (const RubixScanPhoto *photo)
{
  JsonArray *corners = json_array_new ();

  for (guint i = 0; i < photo->shot->tracing.n_corners; i++) {
    const RubixNetPoint point = rubix_scan_photo_locate (photo, photo->shot->tracing.corners[i]);
    JsonArray *pair = json_array_new ();

    json_array_add_int_element (pair, (gint64) point.x);
    json_array_add_int_element (pair, (gint64) point.y);
    json_array_add_array_element (corners, pair);
  }
  return corners;
}

RubixScanReport
rubix_scan_report_face (const RubixPuzzle *puzzle, GArray *photos)
{
  RubixScanReport self = start_report ();
  const RubixScanPhoto *photo = &g_array_index (photos, RubixScanPhoto, 0);
  g_autofree guint8 *colors = NULL;
  char letters[RUBIX_MAX_FACES];

  if (!shoot (&self, puzzle, photos))
    return self;
  choose_letters (puzzle, letters);
  colors = rubix_shot_name_colors (photo->shot, NULL);
  self.result = g_malloc0 (photo->shot->n_stickers + 1);
  for (guint i = 0; i < photo->shot->n_stickers; i++)
    self.result[i] = letters[colors[i]];
  json_object_set_string_member (self.details, "colors", self.result);
  json_object_set_array_member (self.details, "corners", corners_to_json (photo));
  return self;
}
