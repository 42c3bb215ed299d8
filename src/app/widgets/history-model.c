#include "app/widgets/history-model.h"

#include "app/widgets/lazy-list.h"
#include "game/describe.h"
#include "notation/print.h"

#define MAX_SHOWN_MOVES 24

struct _RubixHistoryRow {
  GObject parent_instance;

  char *summary, *moves;
  gboolean undone;
};

G_DEFINE_FINAL_TYPE (RubixHistoryRow, rubix_history_row, G_TYPE_OBJECT)

static void
rubix_history_row_finalize (GObject *object)
{
  g_free (RUBIX_HISTORY_ROW (object)->summary);
  g_free (RUBIX_HISTORY_ROW (object)->moves);
  G_OBJECT_CLASS (rubix_history_row_parent_class)->finalize (object);
}

static void
rubix_history_row_class_init (RubixHistoryRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rubix_history_row_finalize;
}

static void
rubix_history_row_init (RubixHistoryRow *self)
{
}

const char *
rubix_history_row_get_summary (RubixHistoryRow *self)
{
  return self->summary != NULL ? self->summary : "";
}

const char *
rubix_history_row_get_moves (RubixHistoryRow *self)
{
  return g_strcmp0 (self->summary, self->moves) != 0 ? self->moves : "";
}

gboolean
rubix_history_row_is_undone (RubixHistoryRow *self)
{
  return self->undone;
}

typedef struct {
  RubixDocument *document;
  RubixLazyList *list;
  guint length, done; /* as the list was last told */
} Source;

/* Others hear of a change before the model does, and may ask for a row that is about to go. */
static gpointer
make_row (guint position, gpointer user_data)
{
  const Source *source = user_data;
  const RubixHistory *history = rubix_document_get_history (source->document);
  const RubixPuzzle *puzzle = rubix_document_get_puzzle (source->document);
  const guint index = source->length - 1 - position;
  RubixHistoryRow *row = g_object_new (RUBIX_TYPE_HISTORY_ROW, NULL);

  if (index < rubix_history_get_length (history)) {
    const RubixEdit *edit = rubix_history_get_edit (history, index);

    row->summary = rubix_describe_edit (edit, puzzle);
    row->moves = rubix_algorithm_abridge (edit->moves, puzzle, MAX_SHOWN_MOVES);
    row->undone = index >= source->done;
  }
  return row;
}

static void
state_changed_cb (Source *source, const RubixChange *change)
{
  const guint old_length = source->length, old_done = source->done;
  const guint length = rubix_history_get_length (rubix_document_get_history (source->document));
  const guint done = rubix_document_count_done (source->document);
  const guint first = MAX (done, 1) - 1, n_crossed = MAX (done, old_done) - MIN (done, old_done);

  source->length = length;
  source->done = done;
  if (change->cause == RUBIX_CAUSE_OPEN)
    rubix_lazy_list_reset (source->list, length);
  else if (change->cause == RUBIX_CAUSE_EDIT || change->cause == RUBIX_CAUSE_AMEND)
    rubix_lazy_list_splice (source->list, 0, old_length - first, length - first);
  else
    rubix_lazy_list_splice (source->list, length - MAX (done, old_done), n_crossed, n_crossed);
}

static void
source_free (gpointer data)
{
  Source *source = data;

  g_signal_handlers_disconnect_by_data (source->document, source);
  g_object_unref (source->document);
  g_free (source);
}

GListModel *
rubix_history_model_new (RubixDocument *document)
{
  Source *source = g_new (Source, 1);

  *source =
      (Source){ g_object_ref (document), rubix_lazy_list_new (make_row, source, source_free) };
  g_signal_connect_swapped (document, "state-changed", G_CALLBACK (state_changed_cb), source);
  return G_LIST_MODEL (source->list);
}
