#include "game/modes/scan/scan-card.h"

#include <glib/gi18n.h>

#include "base/color-phrase.h"
#include "game/modes/entry-words.h"
#include "scan/finder.h"

static const RubixPalette *
get_palette (RubixScanMode *mode)
{
  return rubix_document_get_palette (rubix_mode_get_parts (RUBIX_MODE (mode))->document);
}

static guint
get_number (const RubixAlbum *album, guint place)
{
  return rubix_album_get_rank (album, place) + 1;
}

static char *
describe_grip (RubixScanMode *mode, const RubixAlbum *album)
{
  g_autoptr (RubixDraftEditor) editor = rubix_draft_editor_new (rubix_album_get_puzzle (album));

  rubix_draft_editor_set_face (editor, rubix_album_get_target (album));
  return rubix_entry_describe_grip (editor, get_palette (mode));
}

static gboolean
has_repeat (const RubixScanStatus *status)
{
  return status->stage == RUBIX_SCAN_COLLECT && status->inquiry != NULL &&
         rubix_inquiry_get_twin (status->inquiry) != RUBIX_NONE;
}

static char *
ask_again (RubixScanMode *mode, const RubixScanStatus *status)
{
  const guint target = rubix_album_get_target (status->album);
  const guint color = rubix_album_infer_center (status->album, target, status->looks);

  if (color == RUBIX_NONE)
    return g_strdup_printf (_ ("Take face %u again"), get_number (status->album, target));
  /* Translators: %s is like "the white face". */
  return g_strdup_printf (
      _ ("Take %s again"),
      rubix_color_get_phrase (get_palette (mode)->colors[color], RUBIX_COLOR_THE_FACE));
}

/* NULL if that cannot be told. */
static char *
describe_missing (RubixScanMode *mode, const RubixScanStatus *status)
{
  guint missing[RUBIX_MAX_FACES];
  const guint n_missing = rubix_album_list_missing (status->album, status->looks, missing);
  RubixRgb colors[RUBIX_MAX_FACES];
  g_autofree char *list = NULL;

  if (n_missing == 0)
    return NULL;
  for (guint i = 0; i < n_missing; i++)
    colors[i] = get_palette (mode)->colors[missing[i]];
  list = rubix_color_list (colors, n_missing);
  /* Translators: %s is like "white, green and red". */
  return g_strdup_printf (ngettext ("Missing center: %s", "Missing centers: %s", n_missing), list);
}

/* Which face is wanted. */
static char *
ask_for_face (RubixScanMode *mode, const RubixScanStatus *status)
{
  const RubixAlbum *album = status->album;
  char *missing;

  if (!rubix_album_takes_any_face (album))
    return describe_grip (mode, album);
  if (rubix_album_get_shots (album)[rubix_album_get_target (album)] != NULL && !has_repeat (status))
    return ask_again (mode, status);
  if (rubix_album_count_shots (album) == 0)
    return g_strdup (rubix_scan_mode_wants_frames (mode) ? _ ("Hold any face up to the camera")
                                                         : _ ("Start with any face"));
  missing = describe_missing (mode, status);
  return missing != NULL ? missing : g_strdup (_ ("Go on with another face"));
}

static char *
describe_twins (const RubixAlbum *album, guint place, guint twin)
{
  return g_strdup_printf (_ ("Face %u looks the same as face %u."), get_number (album, place),
                          get_number (album, twin));
}

/* What is wrong with the faces so far, or NULL. */
static char *
find_fault (const RubixScanStatus *status)
{
  const RubixAlbum *album = status->album;
  const RubixInquiry *inquiry = status->inquiry;
  guint twin;

  if (status->news != NULL)
    return g_strdup (status->news);
  if (has_repeat (status))
    return describe_twins (album, rubix_inquiry_get_culprit (inquiry),
                           rubix_inquiry_get_twin (inquiry));
  if (inquiry != NULL)
    return g_strdup_printf (_ ("The colors of face %u do not go with the others. Avoid glare, and "
                               "turn no layer between photos."),
                            get_number (album, rubix_inquiry_get_culprit (inquiry)));
  if (status->latest == RUBIX_NONE || rubix_viewfinder_get_frame (status->viewfinder) != NULL)
    return NULL;
  twin =
      rubix_album_find_twin (album, rubix_album_get_shots (album)[status->latest], status->latest);
  return twin != RUBIX_NONE ? describe_twins (album, status->latest, twin) : NULL;
}

static const char *
advise_on_frame (const RubixScanStatus *status)
{
  const RubixShot *shot = rubix_viewfinder_get_shot (status->viewfinder);

  if (!rubix_finder_applies_to (rubix_album_get_puzzle (status->album)))
    return _ ("Show that side to the camera, inside the outline, and press Take.");
  if (shot == NULL)
    return rubix_viewfinder_get_problem (status->viewfinder);
  if (rubix_album_find_twin (status->album, shot, rubix_album_get_target (status->album)) ==
      RUBIX_NONE)
    return _ ("Hold it still…");
  return _ ("You have shown this face. Turn to another, or press Take if it only looks the same.");
}

/* Whether the camera still sees the face that it has just taken. */
static gboolean
sees_latest (const RubixScanStatus *status)
{
  const RubixShot *seen = rubix_viewfinder_get_shot (status->viewfinder);
  RubixShot *const *shots = rubix_album_get_shots (status->album);

  return seen != NULL && status->latest != RUBIX_NONE &&
         shots[rubix_album_get_target (status->album)] == NULL &&
         rubix_shot_matches (seen, shots[status->latest]);
}

static void
describe_collecting (RubixScanCard *self, RubixScanMode *mode, const RubixScanStatus *status)
{
  self->advice = find_fault (status);
  self->is_warning = self->advice != NULL;
  self->proceed = g_strdup (rubix_scan_mode_wants_frames (mode) ? C_ ("photo", "Take") : NULL);
  self->decline = g_strdup (rubix_scan_mode_can_decline (mode) ? C_ ("photo", "Keep") : NULL);
  if (!self->is_warning && sees_latest (status)) {
    self->heading = g_strdup (_ ("Got it. Now turn to another face."));
    self->advice = describe_missing (mode, status);
    if (self->advice == NULL)
      self->advice = g_strdup (_ ("If the next one looks the same, press Take."));
    return;
  }
  self->heading = ask_for_face (mode, status);
  if (!self->is_warning && rubix_viewfinder_get_frame (status->viewfinder) != NULL)
    self->advice = g_strdup (advise_on_frame (status));
}

static char *
advise_on_tracing (RubixScanMode *mode, const RubixScanStatus *status)
{
  g_autofree char *grip = NULL;

  if (rubix_album_takes_any_face (status->album) || !status->tracer->is_photo)
    return g_strdup (_ ("The arrow keys move a corner, and Space goes to the next."));
  grip = describe_grip (mode, status->album);
  /* Translators: %s is a sentence or two on how to hold the puzzle. */
  return g_strdup_printf (_ ("This photo must have been taken as follows. %s"), grip);
}

static void
describe_tracing (RubixScanCard *self, RubixScanMode *mode, const RubixScanStatus *status)
{
  self->heading = g_strdup (_ ("Drag the corners onto those of the face."));
  self->proceed = g_strdup (C_ ("photo", "Accept"));
  self->decline = g_strdup (C_ ("photo", "Skip"));
  self->is_warning = TRUE;
  if (!rubix_scan_mode_can_proceed (mode)) {
    self->advice = g_strdup (_ ("The outline must not cross itself or bend inward."));
  } else if (status->news != NULL || status->tracer->reason != NULL) {
    self->advice = status->news == NULL
                       ? g_strdup (status->tracer->reason)
                       : g_strjoin ("\n", status->news, status->tracer->reason, NULL);
  } else {
    self->advice = advise_on_tracing (mode, status);
    self->is_warning = FALSE;
  }
}

static void
describe_size (RubixScanCard *self, const RubixScanStatus *status)
{
  const guint size = status->tracer->other_size;
  g_autofree char *cube = g_strdup_printf ("%u×%u×%u", size, size, size);

  self->heading = g_strdup_printf (_ ("This looks like a %s, not a %s"), cube,
                                   rubix_puzzle_get_title (rubix_album_get_puzzle (status->album)));
  self->advice =
      g_strdup (_ ("Switching keeps your photos and your game. If it is the right puzzle "
                   "after all, trace the face by hand."));
  /* Translators: %s is a puzzle, like "4×4×4". */
  self->proceed = g_strdup_printf (_ ("Switch to %s"), cube);
  self->decline = g_strdup (C_ ("photo", "Trace"));
}

RubixScanCard
rubix_scan_card_describe (RubixScanMode *mode)
{
  const RubixScanStatus status = rubix_scan_mode_get_status (mode);
  const guint n_faces = rubix_album_count_shots (status.album) - (has_repeat (&status) ? 1 : 0);
  /* Translators: how many faces have been taken. */
  RubixScanCard self = { g_strdup_printf (_ ("%u of %u faces"), n_faces,
                                          rubix_album_count_places (status.album)) };

  switch (status.stage) {
  case RUBIX_SCAN_COLLECT:
    describe_collecting (&self, mode, &status);
    break;
  case RUBIX_SCAN_TRACE:
    describe_tracing (&self, mode, &status);
    break;
  case RUBIX_SCAN_SIZE:
    describe_size (&self, &status);
    break;
  case RUBIX_SCAN_LOAD:
    self.heading = g_strdup (_ ("Looking at the photos…"));
    break;
  case RUBIX_SCAN_READ:
    self.heading = g_strdup (_ ("Reading the colors…"));
    break;
  case RUBIX_SCAN_MIRROR:
    self.heading = g_strdup (_ ("Is this a mirror image of your puzzle?"));
    self.advice = g_strdup (_ ("Front cameras often mirror their photos. If left and right are "
                               "swapped, flip them all."));
    self.proceed = g_strdup (C_ ("photo", "Flip"));
    self.decline = g_strdup (C_ ("photo", "Keep"));
    break;
  case RUBIX_SCAN_ASK:
    self.heading = g_strdup (_ ("Which of these is on your puzzle?"));
    self.advice = g_strdup (_ ("The faces fit together in several ways. Turn your puzzle until its "
                               "top and front match a picture, and choose that one."));
    self.decline = g_strdup (rubix_scan_mode_can_decline (mode) ? C_ ("question", "Back") : NULL);
    break;
  }
  return self;
}

void
rubix_scan_card_clear (RubixScanCard *self)
{
  g_free (self->progress);
  g_free (self->heading);
  g_free (self->advice);
  g_free (self->proceed);
  g_free (self->decline);
}

char *
rubix_scan_card_describe_answer (RubixScanMode *mode, const RubixAnswer *answer)
{
  const RubixPuzzle *puzzle = rubix_album_get_puzzle (rubix_scan_mode_get_status (mode).album);
  g_autoptr (GArray) stickers = rubix_hinge_list_stickers (&answer->hinge, puzzle);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < stickers->len; i++) {
    const guint color = answer->colors[g_array_index (stickers, guint, i)];

    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "",
                            rubix_rgb_get_name (get_palette (mode)->colors[color]));
  }
  return g_string_free (text, FALSE);
}
