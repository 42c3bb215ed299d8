/* GLib makes its locks from futexes, which ThreadSanitizer cannot see. In a build with it, the
 * linker sends our calls through these, which say what each one orders. */

#include <gio/gio.h>
#include <sanitizer/tsan_interface.h>

#define WRAP(name) __typeof__ (name) __real_##name, __wrap_##name

WRAP (g_mutex_lock);
WRAP (g_mutex_trylock);
WRAP (g_mutex_unlock);
WRAP (g_cond_wait);
WRAP (g_cond_wait_until);
WRAP (g_once_impl);
WRAP (g_thread_pool_new);
WRAP (g_thread_pool_push);
WRAP (g_thread_pool_free);
WRAP (g_async_queue_push);
WRAP (g_async_queue_try_pop);
WRAP (g_task_new);
WRAP (g_task_run_in_thread);
WRAP (g_task_return_boolean);
WRAP (g_task_return_pointer);
WRAP (g_task_return_error);
WRAP (g_task_return_error_if_cancelled);
WRAP (g_task_propagate_boolean);
WRAP (g_task_propagate_pointer);
WRAP (g_atomic_rc_box_release_full);

void
__wrap_g_mutex_lock (GMutex *mutex)
{
  __real_g_mutex_lock (mutex);
  __tsan_acquire (mutex);
}

gboolean
__wrap_g_mutex_trylock (GMutex *mutex)
{
  const gboolean locked = __real_g_mutex_trylock (mutex);

  if (locked)
    __tsan_acquire (mutex);
  return locked;
}

void
__wrap_g_mutex_unlock (GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_mutex_unlock (mutex);
}

void
__wrap_g_cond_wait (GCond *cond, GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_cond_wait (cond, mutex);
  __tsan_acquire (mutex);
}

gboolean
__wrap_g_cond_wait_until (GCond *cond, GMutex *mutex, gint64 end_time)
{
  gboolean woken;

  __tsan_release (mutex);
  woken = __real_g_cond_wait_until (cond, mutex, end_time);
  __tsan_acquire (mutex);
  return woken;
}

typedef struct {
  GOnce *once;
  GThreadFunc func;
  gpointer data;
} Once;

static gpointer
run_once (gpointer data)
{
  const Once *call = data;
  gpointer result = call->func (call->data);

  __tsan_release ((gpointer) &call->once->status);
  return result;
}

gpointer
__wrap_g_once_impl (GOnce *once, GThreadFunc func, gpointer arg)
{
  gpointer result = __real_g_once_impl (once, run_once, &(Once){ once, func, arg });

  __tsan_acquire ((gpointer) &once->status);
  return result;
}

typedef struct {
  GFunc func;
  gpointer user_data;
} Pool;

static void
run_in_pool (gpointer data, gpointer user_data)
{
  Pool *pool = user_data;

  __tsan_acquire (data);
  pool->func (data, pool->user_data);
  __tsan_release (pool);
}

GThreadPool *
__wrap_g_thread_pool_new (GFunc func, gpointer user_data, gint max_threads, gboolean exclusive,
                          GError **error)
{
  return __real_g_thread_pool_new (run_in_pool,
                                   g_memdup2 (&(Pool){ func, user_data }, sizeof (Pool)),
                                   max_threads, exclusive, error);
}

gboolean
__wrap_g_thread_pool_push (GThreadPool *pool, gpointer data, GError **error)
{
  __tsan_release (data);
  return __real_g_thread_pool_push (pool, data, error);
}

void
__wrap_g_thread_pool_free (GThreadPool *pool, gboolean immediate, gboolean wait_)
{
  Pool *ours = pool->user_data;

  __real_g_thread_pool_free (pool, immediate, wait_);
  /* Without the wait, its threads may still be running. */
  if (wait_) {
    __tsan_acquire (ours);
    g_free (ours);
  }
}

void
__wrap_g_async_queue_push (GAsyncQueue *queue, gpointer data)
{
  __tsan_release (queue);
  __real_g_async_queue_push (queue, data);
}

gpointer
__wrap_g_async_queue_try_pop (GAsyncQueue *queue)
{
  gpointer data = __real_g_async_queue_try_pop (queue);

  __tsan_acquire (queue);
  return data;
}

static void
call_back (GObject *source, GAsyncResult *task, gpointer data)
{
  const GAsyncReadyCallback *callback = g_object_get_data (G_OBJECT (task), "wrapped-callback");

  if (*callback != NULL)
    (*callback) (source, task, data);
  __tsan_release (task);
}

/* Whichever thread drops the last reference frees the task's data, after the other is done. */
static void
task_gone_cb (gpointer data, GObject *task)
{
  __tsan_acquire (task);
}

GTask *
__wrap_g_task_new (gpointer source, GCancellable *cancellable, GAsyncReadyCallback callback,
                   gpointer data)
{
  GTask *task = __real_g_task_new (source, cancellable, call_back, data);

  g_object_set_data_full (G_OBJECT (task), "wrapped-callback",
                          g_memdup2 (&callback, sizeof callback), g_free);
  g_object_weak_ref (G_OBJECT (task), task_gone_cb, NULL);
  return task;
}

static void
run_task (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const GTaskThreadFunc *func;

  __tsan_acquire (task);
  func = g_object_get_data (G_OBJECT (task), "wrapped-func");
  (*func) (task, source, data, cancellable);
}

void
__wrap_g_task_run_in_thread (GTask *task, GTaskThreadFunc func)
{
  g_object_set_data_full (G_OBJECT (task), "wrapped-func", g_memdup2 (&func, sizeof func), g_free);
  __tsan_release (task);
  __real_g_task_run_in_thread (task, run_task);
}

void
__wrap_g_task_return_boolean (GTask *task, gboolean result)
{
  __tsan_release (task);
  __real_g_task_return_boolean (task, result);
}

void
__wrap_g_task_return_pointer (GTask *task, gpointer result, GDestroyNotify result_destroy)
{
  __tsan_release (task);
  __real_g_task_return_pointer (task, result, result_destroy);
}

void
__wrap_g_task_return_error (GTask *task, GError *error)
{
  __tsan_release (task);
  __real_g_task_return_error (task, error);
}

gboolean
__wrap_g_task_return_error_if_cancelled (GTask *task)
{
  __tsan_release (task);
  return __real_g_task_return_error_if_cancelled (task);
}

gboolean
__wrap_g_task_propagate_boolean (GTask *task, GError **error)
{
  __tsan_acquire (task);
  return __real_g_task_propagate_boolean (task, error);
}

gpointer
__wrap_g_task_propagate_pointer (GTask *task, GError **error)
{
  __tsan_acquire (task);
  return __real_g_task_propagate_pointer (task, error);
}

void
__wrap_g_atomic_rc_box_release_full (gpointer mem_block, GDestroyNotify clear_func)
{
  __tsan_release (mem_block);
  __tsan_acquire (mem_block);
  __real_g_atomic_rc_box_release_full (mem_block, clear_func);
}
