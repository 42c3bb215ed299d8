#include "app/editor/analysis-view.h"

#include "theory/report.h"

#define MOST_ORBITS 8

typedef struct {
  RubixPuzzle *puzzle;
  RubixAlgorithm *moves;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  rubix_puzzle_unref (job->puzzle);
  rubix_algorithm_free (job->moves);
  g_free (job);
}

static void
run_job (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  g_autoptr (RubixAnalysis) analysis = NULL;

  if (g_task_return_error_if_cancelled (task))
    return;
  analysis = rubix_analysis_new_for_moves (job->puzzle, job->moves);
  g_task_return_pointer (task, rubix_analysis_to_text (analysis, MOST_ORBITS), g_free);
}

/* A line that is not indented starts with a heading, up to its colon. */
static PangoAttrList *
embolden_headings (const char *text)
{
  PangoAttrList *attributes = pango_attr_list_new ();

  for (const char *line = text; *line != '\0';
       line += strcspn (line, "\n"), line += *line == '\n') {
    PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);

    bold->start_index = (guint) (line - text);
    bold->end_index = bold->start_index + (*line == ' ' ? 0 : (guint) strcspn (line, ":\n"));
    pango_attr_list_insert (attributes, bold);
  }
  return attributes;
}

static void
analyzed_cb (GObject *source, GAsyncResult *result, gpointer label)
{
  g_autofree char *report = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autoptr (GString) text = g_string_new (report);
  g_autoptr (PangoAttrList) attributes = NULL;

  /* The label may be gone by now, but then it has cancelled. */
  if (report == NULL)
    return;
  g_string_replace (text, " -> ", "\u00a0→ ", 0);
  attributes = embolden_headings (text->str);
  gtk_label_set_text (label, text->str);
  gtk_label_set_attributes (label, attributes);
}

static void
cancel_and_unref (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  g_object_unref (cancellable);
}

void
rubix_analysis_view_show (GtkLabel *label, const RubixPuzzle *puzzle, const RubixAlgorithm *moves)
{
  GCancellable *cancellable = g_cancellable_new ();
  g_autoptr (GTask) task = NULL;
  Job *job;

  g_object_set_data_full (G_OBJECT (label), "analysis", cancellable, cancel_and_unref);
  gtk_widget_set_visible (GTK_WIDGET (label), moves != NULL);
  if (moves == NULL)
    return;
  job = g_new (Job, 1);
  *job = (Job){ rubix_puzzle_ref (puzzle), rubix_algorithm_copy (moves) };
  task = g_task_new (NULL, cancellable, analyzed_cb, label);
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, run_job);
}
