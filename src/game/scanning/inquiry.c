#include "game/scanning/inquiry.h"

#include <gio/gio.h>

#include "scan/recognition.h"

/* The worker thread shares this, which never changes. */
typedef struct {
  guint n_shots;
  RubixShot *shots[RUBIX_MAX_FACES];
  RubixRgb *looks;
} Input;

struct RubixInquiry {
  Input *input;
  RubixInquiryFunc *func;
  gpointer data;
  GCancellable *cancellable;

  RubixRecognition *recognition;
  GPtrArray *remaining, *answers;
};

static void
input_clear (gpointer data)
{
  Input *input = data;

  for (guint i = 0; i < input->n_shots; i++)
    rubix_shot_unref (input->shots[i]);
  g_free (input->looks);
}

static void
input_unref (gpointer input)
{
  g_atomic_rc_box_release_full (input, input_clear);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Input *input = data;

  g_task_return_pointer (task,
                         rubix_recognition_new (input->shots[0]->puzzle, input->shots,
                                                input->n_shots, input->looks, RUBIX_GRIP_USUAL),
                         (GDestroyNotify) rubix_recognition_free);
}

/* Takes over @remaining. */
static void
narrow (RubixInquiry *self, GPtrArray *remaining)
{
  g_clear_pointer (&self->answers, g_ptr_array_unref);
  g_clear_pointer (&self->remaining, g_ptr_array_unref);
  self->remaining = remaining;
  if (remaining->len > 1)
    self->answers = rubix_question_choose (self->input->shots[0]->puzzle, remaining);
}

/* After a cancellation, the inquiry is gone. */
static void
read_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  RubixInquiry *self = user_data;
  RubixRecognition *recognition = g_task_propagate_pointer (G_TASK (result), NULL);

  if (recognition == NULL)
    return;
  self->recognition = recognition;
  rubix_inquiry_forget_answers (self);
  self->func (self->data);
}

RubixInquiry *
rubix_inquiry_new (const RubixAlbum *album, const RubixRgb *looks, RubixInquiryFunc *func,
                   gpointer data)
{
  RubixInquiry *self = g_new (RubixInquiry, 1);
  Input *input = g_atomic_rc_box_new0 (Input);
  g_autoptr (GTask) task = NULL;

  input->n_shots = rubix_album_count_places (album);
  input->looks = g_memdup2 (looks, input->n_shots * sizeof *looks);
  for (guint i = 0; i < input->n_shots; i++)
    input->shots[i] = rubix_shot_ref (rubix_album_get_shots (album)[i]);
  *self = (RubixInquiry){ input, func, data, g_cancellable_new () };
  task = g_task_new (NULL, self->cancellable, read_cb, self);
  g_task_set_task_data (task, g_atomic_rc_box_acquire (input), input_unref);
  g_task_run_in_thread (task, read_in_thread);
  return self;
}

void
rubix_inquiry_free (RubixInquiry *self)
{
  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_clear_pointer (&self->answers, g_ptr_array_unref);
  g_clear_pointer (&self->remaining, g_ptr_array_unref);
  g_clear_pointer (&self->recognition, rubix_recognition_free);
  input_unref (self->input);
  g_free (self);
}

gboolean
rubix_inquiry_has_read (const RubixInquiry *self)
{
  return self->recognition != NULL;
}

guint
rubix_inquiry_get_culprit (const RubixInquiry *self)
{
  return self->recognition->culprit;
}

guint
rubix_inquiry_get_twin (const RubixInquiry *self)
{
  return self->recognition->twin;
}

gboolean
rubix_inquiry_is_mirrored (const RubixInquiry *self)
{
  return self->remaining->len > 0 &&
         ((const RubixAssembly *) self->remaining->pdata[0])->is_mirrored;
}

const GPtrArray *
rubix_inquiry_get_answers (const RubixInquiry *self)
{
  return self->answers;
}

void
rubix_inquiry_answer (RubixInquiry *self, guint answer)
{
  narrow (self, g_ptr_array_ref (((RubixAnswer *) self->answers->pdata[answer])->assemblies));
}

gboolean
rubix_inquiry_has_been_answered (const RubixInquiry *self)
{
  return self->remaining != self->recognition->assemblies;
}

void
rubix_inquiry_forget_answers (RubixInquiry *self)
{
  narrow (self, g_ptr_array_ref (self->recognition->assemblies));
}

RubixScanResult *
rubix_inquiry_conclude (const RubixInquiry *self)
{
  const RubixAssembly *assembly = self->remaining->pdata[0];
  RubixScanResult *result =
      rubix_scan_result_new (self->input->shots[0]->puzzle, assembly->colors, assembly->doubtful);

  result->has_other_fits = self->recognition->has_other_fits || self->remaining->len > 1;
  for (guint face = 0; face < self->input->n_shots; face++) {
    result->places[face] = assembly->shots[face];
    result->shots[face] = rubix_shot_ref (self->input->shots[assembly->shots[face]]);
    result->tracings[face] = assembly->tracings[face];
  }
  return result;
}
