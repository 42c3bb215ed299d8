#include "game/tables/table-builder.h"

#include <glib/gi18n.h>

#include "base/cache.h"
#include "base/error.h"
#include "base/workers.h"
#include "game/describe.h"
#include "game/tables/cache-words.h"
#include "solve/preparation.h"

/* How long quitting waits for a canceled build to remove what it has half written. */
#define CLEANUP_TIME G_TIME_SPAN_SECOND

struct _RubixTableBuilder {
  GObject parent_instance;

  RubixMessenger *messenger;
  RubixTask *task;
  gboolean has_background;
  gboolean offers;      /* until it has told the user how to build, or a build has failed */
  GAsyncQueue *endings; /* gets an item whenever a build has left its thread */
  guint n_started;
};

G_DEFINE_FINAL_TYPE (RubixTableBuilder, rubix_table_builder, G_TYPE_OBJECT)

static GParamSpec *activity_prop;

typedef struct {
  RubixTableBuilder *builder; /* only for the main thread, and until the build is canceled */
  GAsyncQueue *endings;
  const RubixMethod *method; /* or NULL for all the puzzle's tables */
  RubixState *state;
  gboolean in_background;
  RubixTaskRun *run;
} Build;

static void
build_free (gpointer data)
{
  Build *build = data;

  g_async_queue_unref (build->endings);
  rubix_state_free (build->state);
  g_free (build);
}

static char *
describe_progress (const Build *build, double fraction)
{
  const char *activity = build->method != NULL ? _ ("Improving the solver") : _ ("Building tables");

  return rubix_describe_progress (&(RubixProgress){ activity, fraction > 0 ? fraction : -1 },
                                  rubix_state_get_puzzle (build->state));
}

static void
progress_cb (const RubixProgress *progress, gpointer user_data)
{
  const Build *build = user_data;
  g_autofree char *text = describe_progress (build, progress->fraction);

  rubix_task_run_report (build->run, text, progress->fraction);
}

/* In the background, one processor is left to the interface. */
static gboolean
prepare (gpointer data, GError **error)
{
  const Build *build = data;
  const RubixRequest request = {
    build->state,
    .threads = build->in_background ? MAX (rubix_workers_count (0) - 1, 1) : 0,
    .cancellable = rubix_task_run_get_cancellable (build->run),
    .progress_func = progress_cb,
    .progress_data = data,
  };

  return build->method != NULL
             ? build->method->prepare (&request, error) && rubix_cache_check_saved (error)
             : rubix_prepare_puzzle (rubix_state_get_puzzle (build->state), &request, error);
}

static gboolean
work (gpointer data, RubixTaskRun *run, GError **error)
{
  Build *build = data;
  gboolean built;

  build->run = run;
  built = build->in_background ? rubix_workers_run_politely (prepare, build, error)
                               : prepare (build, error);
  g_async_queue_push (build->endings, GINT_TO_POINTER (TRUE));
  return built;
}

/* A build that nobody asked for must say what it was, and that the solution on screen holds. */
static char *
describe_ending (const Build *build, const GError *error)
{
  const char *title = rubix_puzzle_get_title (rubix_state_get_puzzle (build->state));

  if (build->method == NULL)
    return error != NULL ? g_strdup (error->message)
                         : g_strdup_printf (_ ("The tables for the %s are ready"), title);
  return error != NULL
             ? g_strdup_printf (_ ("Solving still works, but the tables for shorter solutions were "
                                   "not kept. %s"),
                                error->message)
             : g_strdup_printf (_ ("From now on, solutions for the %s are shorter"), title);
}

static void
finish (gpointer data, const GError *error)
{
  const Build *build = data;
  g_autofree char *message = describe_ending (build, error);

  if (error != NULL)
    build->builder->offers = FALSE;
  rubix_messenger_send (build->builder->messenger, RUBIX_MESSAGE_INFO, message);
}

static void
start (RubixTableBuilder *self, const RubixMethod *method, const RubixPuzzle *puzzle)
{
  static const RubixTaskFuncs funcs = { work, finish, build_free };
  const Build build = { self, g_async_queue_ref (self->endings), method,
                        rubix_state_new_solved (puzzle), self->has_background };
  g_autofree char *activity = describe_progress (&build, -1);

  self->n_started++;
  rubix_task_start (self->task, activity, &funcs, g_memdup2 (&build, sizeof build));
}

gboolean
rubix_table_builder_start (RubixTableBuilder *self, const RubixPuzzle *puzzle, GError **error)
{
  if (rubix_table_builder_get_activity (self) != NULL)
    return rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("Tables are being built already"));
  start (self, NULL, puzzle);
  return TRUE;
}

void
rubix_table_builder_offer (RubixTableBuilder *self, const RubixMethod *method,
                           const RubixPuzzle *puzzle, const char *cost)
{
  g_autofree char *message = NULL;

  if (!self->offers || rubix_table_builder_get_activity (self) != NULL)
    return;
  if (self->has_background) {
    start (self, method, puzzle);
    return;
  }
  self->offers = FALSE;
  message = g_strdup_printf (_ ("%s To build them, run: %s"), cost, "cache build");
  rubix_messenger_send (self->messenger, RUBIX_MESSAGE_INFO, message);
}

static void
notify_activity (RubixTableBuilder *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), activity_prop);
}

gboolean
rubix_table_builder_empty_cache (RubixTableBuilder *self, GError **error)
{
  g_autofree char *message = NULL;
  guint64 freed = 0;
  gboolean emptied;

  rubix_task_cancel (self->task);
  emptied = rubix_cache_empty (&freed, error);
  notify_activity (self);
  message = emptied ? rubix_describe_emptying (freed) : NULL;
  rubix_messenger_send (self->messenger, RUBIX_MESSAGE_INFO, message);
  return emptied;
}

const char *
rubix_table_builder_get_activity (RubixTableBuilder *self)
{
  return self->has_background ? rubix_task_get_activity (self->task) : NULL;
}

static void
rubix_table_builder_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, rubix_table_builder_get_activity (RUBIX_TABLE_BUILDER (object)));
}

static void
rubix_table_builder_finalize (GObject *object)
{
  RubixTableBuilder *self = RUBIX_TABLE_BUILDER (object);

  g_signal_handlers_disconnect_by_data (self->task, self);
  rubix_task_cancel (self->task);
  while (self->n_started > 0 && g_async_queue_timeout_pop (self->endings, CLEANUP_TIME) != NULL)
    self->n_started--;
  g_async_queue_unref (self->endings);
  g_object_unref (self->task);
  g_object_unref (self->messenger);
  G_OBJECT_CLASS (rubix_table_builder_parent_class)->finalize (object);
}

static void
rubix_table_builder_class_init (RubixTableBuilderClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = rubix_table_builder_get_property;
  G_OBJECT_CLASS (klass)->finalize = rubix_table_builder_finalize;
  activity_prop = g_param_spec_string ("activity", NULL, NULL, NULL, G_PARAM_READABLE);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, activity_prop);
}

static void
rubix_table_builder_init (RubixTableBuilder *self)
{
  self->endings = g_async_queue_new ();
}

RubixTableBuilder *
rubix_table_builder_new (RubixMessenger *messenger, RubixTask *foreground)
{
  RubixTableBuilder *self = g_object_new (RUBIX_TYPE_TABLE_BUILDER, NULL);

  self->messenger = g_object_ref (messenger);
  self->has_background = foreground == NULL;
  self->offers = foreground != NULL || g_strcmp0 (g_getenv ("RUBIX_BACKGROUND_TABLES"), "off") != 0;
  self->task = foreground != NULL ? g_object_ref (foreground) : rubix_task_new ();
  g_signal_connect_swapped (self->task, "notify::activity", G_CALLBACK (notify_activity), self);
  return self;
}
