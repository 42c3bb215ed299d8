#include "game/modes/scan/scan-mode.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "game/modes/color-entry.h"
#include "game/modes/entry/start.h"
#include "game/scanning/inbox.h"
#include "scan/recognition.h"

struct _RubixScanMode {
  RubixMode parent_instance;

  RubixAlbum *album;       /* NULL until the mode is first on for a puzzle */
  RubixScanResult *origin; /* that the album was reopened from, or NULL */
  guint latest;
  RubixViewfinder *viewfinder;
  gboolean uses_camera;
  char *camera_problem;

  RubixInbox *inbox; /* NULL while the mode is off */
  GQueue tracers;
  GString *news;

  RubixInquiry *inquiry; /* NULL unless the album is full */
  gboolean is_mirror_settled;
};

G_DEFINE_FINAL_TYPE (RubixScanMode, rubix_scan_mode, RUBIX_TYPE_MODE)

static guint changed_signal, read_signal;

gboolean
rubix_scan_check_puzzle (const RubixPuzzle *puzzle, GError **error)
{
  if (rubix_entry_find_type (puzzle, NULL) != RUBIX_TYPE_COLOR_ENTRY ||
      rubix_puzzle_count_stickers (rubix_puzzle_get_plain (puzzle)) > RUBIX_MAX_SCAN_STICKERS)
    return rubix_refuse (error, RUBIX_ERROR_PUZZLE, _ ("This puzzle cannot be read from photos."));
  return TRUE;
}

static const RubixParts *
get_parts (RubixScanMode *self)
{
  return rubix_mode_get_parts (RUBIX_MODE (self));
}

static const RubixPuzzle *
get_puzzle (RubixScanMode *self)
{
  return rubix_puzzle_get_plain (rubix_document_get_puzzle (get_parts (self)->document));
}

/* The color-blind scheme says nothing of how a real puzzle looks. */
static const RubixRgb *
get_looks (RubixScanMode *self)
{
  const RubixPalette *palette = rubix_document_get_palette (get_parts (self)->document);

  return palette->symbols[0] == NULL ? palette->colors : NULL;
}

/* Unlike the property "active", this is up to date while the game changes its mode. */
static gboolean
is_on (RubixScanMode *self)
{
  return self->inbox != NULL;
}

/* The finder can be wrong about one photo, so the faces that it did find have their say. */
static gboolean
doubts_size (RubixScanMode *self)
{
  const guint size = ((const RubixTracer *) g_queue_peek_head (&self->tracers))->other_size;
  guint count = 0;

  for (const GList *link = self->tracers.head; link != NULL; link = link->next)
    count += ((const RubixTracer *) link->data)->other_size == size;
  return size > 0 && count >= rubix_album_count_shots (self->album);
}

static RubixScanStage
get_stage (RubixScanMode *self)
{
  if (!rubix_inbox_is_empty (self->inbox))
    return RUBIX_SCAN_LOAD;
  if (rubix_album_get_target (self->album) != RUBIX_NONE && self->tracers.length == 0)
    return RUBIX_SCAN_COLLECT;
  if (rubix_album_get_target (self->album) != RUBIX_NONE)
    return doubts_size (self) ? RUBIX_SCAN_SIZE : RUBIX_SCAN_TRACE;
  if (self->inquiry == NULL || !rubix_inquiry_has_read (self->inquiry))
    return RUBIX_SCAN_READ;
  return rubix_inquiry_is_mirrored (self->inquiry) && !self->is_mirror_settled ? RUBIX_SCAN_MIRROR
                                                                               : RUBIX_SCAN_ASK;
}

static gboolean
is_in_stage (RubixScanMode *self, RubixScanStage stage)
{
  return is_on (self) && get_stage (self) == stage;
}

RubixScanStatus
rubix_scan_mode_get_status (RubixScanMode *self)
{
  const RubixScanStage stage = get_stage (self);

  return (RubixScanStatus){
    stage,
    self->album,
    self->latest,
    get_looks (self),
    self->viewfinder,
    stage == RUBIX_SCAN_TRACE || stage == RUBIX_SCAN_SIZE ? g_queue_peek_head (&self->tracers)
                                                          : NULL,
    self->inquiry,
    self->news->len > 0 ? self->news->str : NULL,
    self->camera_problem,
  };
}

void
rubix_scan_mode_emit_changed (RubixScanMode *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
add_news (RubixScanMode *self, const char *line)
{
  if (line != NULL)
    g_string_append_printf (self->news, "%s%s", self->news->len > 0 ? "\n" : "", line);
}

static void
forget_reading (RubixScanMode *self)
{
  g_clear_pointer (&self->inquiry, rubix_inquiry_free);
}

static void
fill (RubixScanMode *self, guint place, const RubixShot *shot)
{
  rubix_album_set_shot (self->album, place, shot);
  self->latest = shot != NULL ? place : RUBIX_NONE;
  forget_reading (self);
}

/* Photos that were not needed after all are still accounted for. */
static void
conclude (RubixScanMode *self)
{
  g_autoptr (RubixScanResult) result = rubix_inquiry_conclude (self->inquiry);
  g_autofree char *news = NULL;

  for (const GList *link = self->tracers.head; link != NULL; link = link->next)
    add_news (self, ((const RubixTracer *) link->data)->reason);
  news = self->news->len > 0 ? g_strdup (self->news->str) : NULL;
  g_signal_emit (self, read_signal, 0, result);
  rubix_mode_finish (RUBIX_MODE (self));
  g_clear_pointer (&self->album, rubix_album_free);
  rubix_messenger_send (get_parts (self)->messenger, RUBIX_MESSAGE_INFO, news);
}

static void advance (RubixScanMode *self);

static void
read_cb (gpointer user_data)
{
  RubixScanMode *self = user_data;

  rubix_album_retake (self->album, rubix_inquiry_get_culprit (self->inquiry));
  advance (self);
}

static void
queue_photo (RubixScanMode *self, const RubixDelivery *photo, const char *problem)
{
  RubixTracer *tracer = rubix_tracer_new (photo->picture, problem);

  tracer->is_photo = TRUE;
  tracer->name = g_strdup (photo->name);
  tracer->other_size = photo->other_size;
  g_queue_push_tail (&self->tracers, tracer);
}

static void
delivered_cb (gpointer user_data, const RubixDelivery *photo)
{
  RubixScanMode *self = user_data;
  const guint place =
      photo->shot != NULL ? rubix_album_find_room (self->album, photo->shot) : RUBIX_NONE;
  g_autofree char *problem =
      photo->error != NULL  ? rubix_delivery_blame (photo, photo->error->message)
      : photo->shot != NULL ? rubix_delivery_blame (photo, _ ("Every face has a photo already."))
                            : NULL;

  if (place != RUBIX_NONE)
    fill (self, place, photo->shot);
  else if (photo->picture != NULL && photo->shot == NULL)
    queue_photo (self, photo, problem);
  else
    add_news (self, problem);
  advance (self);
}

/* A tracer that has waited gets the outline of the face that is wanted now. */
static void
prepare_tracer (RubixScanMode *self)
{
  RubixTracer *tracer = g_queue_peek_head (&self->tracers);
  const guint face = rubix_album_get_target_face (self->album);

  if (tracer->tracing.n_corners > 0 && tracer->tracing.face == face)
    return;
  tracer->tracing = rubix_tracing_center (get_puzzle (self), face, tracer->picture);
  tracer->corner = 0;
}

static gboolean
is_as_reopened (RubixScanMode *self)
{
  if (self->origin == NULL)
    return FALSE;
  for (guint face = 0; face < rubix_album_count_places (self->album); face++)
    if (rubix_album_get_shots (self->album)[self->origin->places[face]] !=
        self->origin->shots[face])
      return FALSE;
  return TRUE;
}

static void
rubix_scan_mode_cancel (RubixMode *mode)
{
  rubix_mode_switch (mode, RUBIX_SCAN_MODE (mode)->origin != NULL ? RUBIX_MODE_COLOR_ENTRY : NULL,
                     NULL, NULL);
}

/* Does whatever the album calls for next. */
static void
advance (RubixScanMode *self)
{
  const RubixScanStage stage = get_stage (self);

  if (stage == RUBIX_SCAN_ASK && rubix_inquiry_get_answers (self->inquiry) == NULL) {
    conclude (self);
    return;
  }
  if (stage == RUBIX_SCAN_READ && is_as_reopened (self)) {
    rubix_scan_mode_cancel (RUBIX_MODE (self));
    return;
  }
  if (stage == RUBIX_SCAN_READ && self->inquiry == NULL)
    self->inquiry = rubix_inquiry_new (self->album, get_looks (self), read_cb, self);
  if (stage == RUBIX_SCAN_TRACE)
    prepare_tracer (self);
  if (!rubix_scan_mode_wants_frames (self))
    rubix_viewfinder_reset (self->viewfinder);
  rubix_mode_update (RUBIX_MODE (self));
  rubix_scan_mode_emit_changed (self);
}

/* The same after the user has acted, by when the news has been read. */
static void
go_on (RubixScanMode *self)
{
  g_string_truncate (self->news, 0);
  advance (self);
}

/* Starting. */

/* Color entry's words on how to hold a face lean on the faces that it reads earlier. Faces that
 * came in any order get its numbers once there is a @result to say which is which. */
static RubixAlbum *
make_album (const RubixPuzzle *puzzle, const RubixScanResult *result)
{
  g_autoptr (RubixDraftEditor) editor = rubix_draft_editor_new (puzzle);
  const gboolean can_mix = rubix_album_can_mix (puzzle);
  guint ranks[RUBIX_MAX_FACES];

  if (can_mix && result == NULL)
    return rubix_album_new (puzzle, NULL);
  for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++)
    ranks[can_mix ? result->places[face] : face] = rubix_draft_editor_rank_face (editor, face);
  return rubix_album_new (puzzle, ranks);
}

static void
empty_album (RubixScanMode *self)
{
  g_clear_pointer (&self->album, rubix_album_free);
  g_clear_pointer (&self->origin, rubix_scan_result_unref);
  g_queue_clear_full (&self->tracers, (GDestroyNotify) rubix_tracer_free);
  forget_reading (self);
  self->album = make_album (get_puzzle (self), NULL);
  self->latest = RUBIX_NONE;
  self->is_mirror_settled = FALSE;
}

static gboolean
rubix_scan_mode_enter (RubixMode *mode, const char *argument, GError **error)
{
  RubixScanMode *self = RUBIX_SCAN_MODE (mode);

  if (self->album == NULL)
    empty_album (self);
  self->latest = RUBIX_NONE;
  self->inbox = rubix_inbox_new (get_puzzle (self), delivered_cb, self);
  rubix_task_cancel (get_parts (self)->task);
  rubix_player_set_document (get_parts (self)->player, NULL, FALSE);
  return TRUE;
}

static void
rubix_scan_mode_leave (RubixMode *mode)
{
  RubixScanMode *self = RUBIX_SCAN_MODE (mode);

  g_clear_pointer (&self->inbox, rubix_inbox_free);
  g_queue_clear_full (&self->tracers, (GDestroyNotify) rubix_tracer_free);
  g_string_truncate (self->news, 0);
  g_clear_pointer (&self->camera_problem, g_free);
  rubix_viewfinder_reset (self->viewfinder);
  forget_reading (self);
  if (self->origin != NULL)
    g_clear_pointer (&self->album, rubix_album_free);
  g_clear_pointer (&self->origin, rubix_scan_result_unref);
}

static gboolean
rubix_scan_mode_restore (RubixMode *mode, GVariant *state)
{
  g_clear_pointer (&RUBIX_SCAN_MODE (mode)->album, rubix_album_free);
  return FALSE;
}

static gboolean
turn_on (RubixScanMode *self, GError **error)
{
  if (is_on (self))
    return TRUE;
  self->uses_camera = FALSE;
  return rubix_scan_check_puzzle (rubix_document_get_puzzle (get_parts (self)->document), error) &&
         rubix_mode_switch (RUBIX_MODE (self), RUBIX_MODE_SCAN, NULL, error);
}

gboolean
rubix_scan_mode_use_camera (RubixScanMode *self, GError **error)
{
  if (!turn_on (self, error))
    return FALSE;
  self->uses_camera = TRUE;
  g_clear_pointer (&self->camera_problem, g_free);
  go_on (self);
  return TRUE;
}

gboolean
rubix_scan_mode_add_photo (RubixScanMode *self, const char *path, GBytes *file, GError **error)
{
  if (!turn_on (self, error))
    return FALSE;
  g_clear_pointer (&self->camera_problem, g_free);
  rubix_inbox_add (self->inbox, path, file);
  if (rubix_inbox_count_batch (self->inbox) == rubix_album_count_places (self->album))
    empty_album (self);
  go_on (self);
  return TRUE;
}

void
rubix_scan_mode_reopen (RubixScanMode *self, const RubixScanResult *result, guint face)
{
  g_clear_pointer (&self->album, rubix_album_free);
  self->album = make_album (get_puzzle (self), result);
  self->origin = rubix_scan_result_ref (result);
  for (guint i = 0; i < rubix_album_count_places (self->album); i++)
    rubix_album_set_shot (self->album, result->places[i], result->shots[i]);
  rubix_album_retake (self->album, result->places[face]);
  rubix_mode_switch (RUBIX_MODE (self), RUBIX_MODE_SCAN, NULL, NULL);
  go_on (self);
}

gboolean
rubix_scan_mode_can_start_over (RubixScanMode *self)
{
  return is_on (self) && (rubix_album_count_shots (self->album) > 0 || self->tracers.length > 0);
}

void
rubix_scan_mode_start_over (RubixScanMode *self)
{
  if (!rubix_scan_mode_can_start_over (self))
    return;
  rubix_inbox_free (self->inbox);
  self->inbox = rubix_inbox_new (get_puzzle (self), delivered_cb, self);
  empty_album (self);
  rubix_viewfinder_start_over (self->viewfinder);
  go_on (self);
}

/* Another cube. */

/* The photos that wait, and as many of the album's as it takes to make a set. */
static GPtrArray *
steal_photos (RubixScanMode *self)
{
  GPtrArray *tracers = g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_tracer_free);
  const guint n_places = rubix_album_count_places (self->album);
  RubixShot *const *shots = rubix_album_get_shots (self->album);

  while (self->tracers.length > 0)
    g_ptr_array_add (tracers, g_queue_pop_head (&self->tracers));
  for (guint place = 0; place < n_places && tracers->len < n_places; place++)
    if (shots[place] != NULL)
      g_ptr_array_add (tracers, rubix_tracer_new (shots[place]->picture, NULL));
  return tracers;
}

/* Opening a puzzle turns the mode off. */
static void
switch_cube (RubixScanMode *self)
{
  const RubixTracer *first = g_queue_peek_head (&self->tracers);
  g_autofree char *name = g_strdup_printf ("%u", first->other_size);
  g_autoptr (GPtrArray) photos = steal_photos (self);
  g_autoptr (GError) error = NULL;

  if (!rubix_store_open_puzzle (get_parts (self)->store, name, &error) || !turn_on (self, &error)) {
    rubix_mode_finish (RUBIX_MODE (self));
    rubix_messenger_send (get_parts (self)->messenger, RUBIX_MESSAGE_INFO, error->message);
    return;
  }
  for (guint i = 0; i < photos->len; i++) {
    const RubixTracer *photo = photos->pdata[i];

    rubix_inbox_add_picture (self->inbox, photo->name, photo->picture);
  }
  go_on (self);
}

static void
keep_cube (RubixScanMode *self)
{
  for (GList *link = self->tracers.head; link != NULL; link = link->next)
    ((RubixTracer *) link->data)->other_size = 0;
}

/* The camera. */

gboolean
rubix_scan_mode_wants_frames (RubixScanMode *self)
{
  return is_on (self) && self->uses_camera && get_stage (self) != RUBIX_SCAN_MIRROR &&
         get_stage (self) != RUBIX_SCAN_ASK;
}

void
rubix_scan_mode_add_frame (RubixScanMode *self, const RubixPicture *frame)
{
  const gboolean is_first = rubix_viewfinder_get_frame (self->viewfinder) == NULL;

  if (!is_in_stage (self, RUBIX_SCAN_COLLECT))
    return;
  rubix_viewfinder_add_frame (self->viewfinder, get_puzzle (self), frame);
  if (is_first)
    rubix_scan_mode_emit_changed (self);
}

void
rubix_scan_mode_lose_camera (RubixScanMode *self, const GError *error)
{
  self->uses_camera = FALSE;
  g_free (self->camera_problem);
  self->camera_problem = g_strdup (error->message);
  rubix_viewfinder_reset (self->viewfinder);
  rubix_scan_mode_emit_changed (self);
}

/* A frame in which no face was found is traced by hand. */
static void
take_frame (RubixScanMode *self)
{
  const RubixShot *shot = rubix_viewfinder_get_shot (self->viewfinder);

  if (shot != NULL)
    fill (self, rubix_album_get_target (self->album), shot);
  else
    g_queue_push_head (&self->tracers,
                       rubix_tracer_new (rubix_viewfinder_get_frame (self->viewfinder), NULL));
  rubix_viewfinder_start_over (self->viewfinder);
  go_on (self);
}

static void
looked_cb (RubixScanMode *self)
{
  if (is_in_stage (self, RUBIX_SCAN_COLLECT) &&
      rubix_viewfinder_get_progress (self->viewfinder) >= 1 &&
      rubix_album_find_twin (self->album, rubix_viewfinder_get_shot (self->viewfinder),
                             rubix_album_get_target (self->album)) == RUBIX_NONE)
    take_frame (self);
  else
    rubix_scan_mode_emit_changed (self);
}

/* What the user does. */

static RubixShot *
shoot_tracing (RubixScanMode *self)
{
  const RubixTracer *tracer = g_queue_peek_head (&self->tracers);

  return rubix_shot_new (get_puzzle (self), tracer->picture, &tracer->tracing);
}

gboolean
rubix_scan_mode_can_proceed (RubixScanMode *self)
{
  const RubixTracer *tracer = g_queue_peek_head (&self->tracers);
  RubixHomography homography;

  if (is_in_stage (self, RUBIX_SCAN_TRACE))
    return rubix_tracing_project (&tracer->tracing, get_puzzle (self), &homography);
  if (is_in_stage (self, RUBIX_SCAN_COLLECT))
    return rubix_viewfinder_get_frame (self->viewfinder) != NULL;
  return is_in_stage (self, RUBIX_SCAN_SIZE) || is_in_stage (self, RUBIX_SCAN_MIRROR);
}

void
rubix_scan_mode_proceed (RubixScanMode *self)
{
  g_autoptr (RubixShot) shot = NULL;

  if (!rubix_scan_mode_can_proceed (self))
    return;
  if (get_stage (self) == RUBIX_SCAN_COLLECT) {
    take_frame (self);
    return;
  }
  if (get_stage (self) == RUBIX_SCAN_SIZE) {
    switch_cube (self);
    return;
  }
  if (get_stage (self) == RUBIX_SCAN_TRACE) {
    shot = shoot_tracing (self);
    rubix_tracer_free (g_queue_pop_head (&self->tracers));
    fill (self, rubix_album_get_target (self->album), shot);
  } else {
    self->is_mirror_settled = TRUE;
    rubix_album_flip (self->album);
    forget_reading (self);
  }
  go_on (self);
}

static const RubixShot *
get_retaken_shot (RubixScanMode *self)
{
  return rubix_album_get_shots (self->album)[rubix_album_get_target (self->album)];
}

gboolean
rubix_scan_mode_can_decline (RubixScanMode *self)
{
  if (is_in_stage (self, RUBIX_SCAN_COLLECT))
    return get_retaken_shot (self) != NULL &&
           (self->inquiry == NULL || rubix_inquiry_get_twin (self->inquiry) == RUBIX_NONE);
  if (is_in_stage (self, RUBIX_SCAN_ASK))
    return rubix_inquiry_has_been_answered (self->inquiry);
  return is_in_stage (self, RUBIX_SCAN_TRACE) || is_in_stage (self, RUBIX_SCAN_SIZE) ||
         is_in_stage (self, RUBIX_SCAN_MIRROR);
}

static void
skip_tracer (RubixScanMode *self)
{
  g_autoptr (RubixTracer) tracer = g_queue_pop_head (&self->tracers);

  if (get_retaken_shot (self) != NULL && get_retaken_shot (self)->picture == tracer->picture)
    rubix_album_retake (self->album, RUBIX_NONE);
}

void
rubix_scan_mode_decline (RubixScanMode *self)
{
  if (!rubix_scan_mode_can_decline (self))
    return;
  if (get_stage (self) == RUBIX_SCAN_COLLECT && self->inquiry != NULL) {
    conclude (self);
    return;
  }
  if (get_stage (self) == RUBIX_SCAN_COLLECT)
    rubix_album_retake (self->album, RUBIX_NONE);
  else if (get_stage (self) == RUBIX_SCAN_TRACE)
    skip_tracer (self);
  else if (get_stage (self) == RUBIX_SCAN_SIZE)
    keep_cube (self);
  else if (get_stage (self) == RUBIX_SCAN_MIRROR)
    self->is_mirror_settled = TRUE;
  else
    rubix_inquiry_forget_answers (self->inquiry);
  go_on (self);
}

void
rubix_scan_mode_answer (RubixScanMode *self, guint answer)
{
  if (!is_in_stage (self, RUBIX_SCAN_ASK) ||
      answer >= rubix_inquiry_get_answers (self->inquiry)->len)
    return;
  rubix_inquiry_answer (self->inquiry, answer);
  go_on (self);
}

void
rubix_scan_mode_retake (RubixScanMode *self, guint place)
{
  forget_reading (self);
  rubix_album_retake (self->album, place);
  rubix_viewfinder_start_over (self->viewfinder);
  go_on (self);
}

void
rubix_scan_mode_retrace (RubixScanMode *self, guint place)
{
  const RubixShot *shot = rubix_album_get_shots (self->album)[place];
  RubixTracer *tracer = rubix_tracer_new (shot->picture, NULL);

  tracer->tracing = shot->tracing;
  g_queue_push_head (&self->tracers, tracer);
  rubix_scan_mode_retake (self, place);
}

void
rubix_scan_mode_remove (RubixScanMode *self, guint place)
{
  rubix_album_retake (self->album, RUBIX_NONE);
  fill (self, place, NULL);
  rubix_viewfinder_start_over (self->viewfinder);
  go_on (self);
}

static gboolean
rubix_scan_mode_can_undo (RubixMode *mode)
{
  return RUBIX_SCAN_MODE (mode)->latest != RUBIX_NONE;
}

static void
rubix_scan_mode_undo (RubixMode *mode)
{
  RubixScanMode *self = RUBIX_SCAN_MODE (mode);

  if (is_in_stage (self, RUBIX_SCAN_ASK) && rubix_scan_mode_can_decline (self))
    rubix_scan_mode_decline (self);
  else
    rubix_scan_mode_remove (self, self->latest);
}

/* No key turns the puzzle that is out of sight. */
static void
rubix_scan_mode_bind_keys (RubixMode *mode, RubixKeyMap *keys)
{
  rubix_key_map_remove_letters (keys);
}

static gboolean
rubix_scan_mode_filter_key (RubixMode *mode, const RubixKeyEvent *event)
{
  RubixScanMode *self = RUBIX_SCAN_MODE (mode);
  const gboolean is_tracing = is_in_stage (self, RUBIX_SCAN_TRACE);

  if (!event->is_down)
    return FALSE;
  if (is_tracing && rubix_tracer_press (g_queue_peek_head (&self->tracers), event->key))
    rubix_scan_mode_emit_changed (self);
  else if (is_tracing && g_str_equal (event->key, "escape"))
    rubix_scan_mode_decline (self);
  else if (g_str_equal (event->key, "enter") || g_str_equal (event->key, "space"))
    rubix_scan_mode_proceed (self);
  else
    return FALSE;
  return TRUE;
}

static void
rubix_scan_mode_decorate (RubixMode *mode, RubixScene *scene)
{
  scene->is_stand_in = TRUE;
}

static void
rubix_scan_mode_finalize (GObject *object)
{
  RubixScanMode *self = RUBIX_SCAN_MODE (object);

  rubix_scan_mode_leave (RUBIX_MODE (self));
  g_clear_pointer (&self->album, rubix_album_free);
  g_object_unref (self->viewfinder);
  g_string_free (self->news, TRUE);
  G_OBJECT_CLASS (rubix_scan_mode_parent_class)->finalize (object);
}

static void
rubix_scan_mode_class_init (RubixScanModeClass *klass)
{
  RubixModeClass *mode_class = RUBIX_MODE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rubix_scan_mode_finalize;
  changed_signal = g_signal_new ("changed", RUBIX_TYPE_SCAN_MODE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  read_signal = g_signal_new ("read", RUBIX_TYPE_SCAN_MODE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_POINTER);
  mode_class->id = RUBIX_MODE_SCAN;
  mode_class->enter = rubix_scan_mode_enter;
  mode_class->leave = rubix_scan_mode_leave;
  mode_class->cancel = rubix_scan_mode_cancel;
  mode_class->bind_keys = rubix_scan_mode_bind_keys;
  mode_class->filter_key = rubix_scan_mode_filter_key;
  mode_class->can_undo = rubix_scan_mode_can_undo;
  mode_class->undo = rubix_scan_mode_undo;
  mode_class->decorate = rubix_scan_mode_decorate;
  mode_class->restore = rubix_scan_mode_restore;
}

static void
rubix_scan_mode_init (RubixScanMode *self)
{
  self->news = g_string_new (NULL);
  self->viewfinder = rubix_viewfinder_new ();
  g_signal_connect_swapped (self->viewfinder, "looked", G_CALLBACK (looked_cb), self);
}
