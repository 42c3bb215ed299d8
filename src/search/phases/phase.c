#include "search/phases/phase.h"

#include "base/cache.h"
#include "base/memo.h"

/* Of the layout and the scores. The version of a file also depends on what its list says. */
#define VERSION 2

#define USUAL_WEIGHT 4

/* What a list says of one phase, with its coordinates numbered. */
typedef struct {
  const RubixPhaseList *list;
  const RubixPhaseSpec *spec;
  const char *goal_turns;
  const RubixCoordinateSpec *coordinates[RUBIX_MAX_COORDINATES];
  guint n_coordinates, n_terms;
  RubixTerm terms[RUBIX_MAX_TABLES];

  char name[32];
  RubixTableRecipe recipe;
  GCancellable *cancellable;
} Outline;

static guint
number_coordinate (Outline *self, const RubixCoordinateSpec *coordinate)
{
  for (guint i = 0; i < self->n_coordinates; i++)
    if (self->coordinates[i] == coordinate)
      return i;
  g_assert (self->n_coordinates < RUBIX_MAX_COORDINATES);
  self->coordinates[self->n_coordinates] = coordinate;
  return self->n_coordinates++;
}

static guint
hash_text (guint hash, const char *text)
{
  return hash * 31 + (text != NULL ? g_str_hash (text) : 0);
}

static guint
hash_outline (const Outline *self)
{
  guint hash = hash_text (VERSION, self->list->phases[0].turns);

  hash = hash_text (hash_text (hash, self->spec->turns), self->goal_turns);
  for (guint i = 0; i < self->n_coordinates; i++) {
    hash = hash_text (hash_text (hash, self->coordinates[i]->pieces), self->coordinates[i]->alike);
    hash = hash_text (hash, self->coordinates[i]->partners);
    hash =
        hash_text (hash, self->coordinates[i]->parity) + (guint) self->coordinates[i]->in_families;
  }
  for (guint i = 0; i < self->n_terms; i++)
    hash = (hash * 31 + self->terms[i].first) * 31 + self->terms[i].second;
  return hash;
}

static void
list_columns (RubixPhase *self, RubixTurnBits turns, RubixTurnBits goal_turns)
{
  const RubixTurn *known = self->model->sub->turns;

  for (; turns != 0; self->n_columns++) {
    const guint turn = rubix_turn_bits_pop (&turns);

    self->turns[self->n_columns] = (guint8) turn;
    self->all_columns |= (guint64) 1 << self->n_columns;
    self->goal_columns |= (goal_turns >> turn & 1) << self->n_columns;
  }
  for (guint last = 0; last < self->n_columns; last++)
    for (guint next = 0; next < self->n_columns; next++) {
      const RubixTurn *a = &known[self->turns[last]], *b = &known[self->turns[next]];

      if (a->move.axis != b->move.axis || a->block < b->block)
        self->followers[last] |= (guint64) 1 << next;
    }
}

static guint
count_slots (const RubixPhaseSpec *spec)
{
  return spec->perimeter_megabytes * (RUBIX_MEGABYTE / (guint) sizeof (guint16));
}

/* Finds the tables in the bytes of a file. If there is a @writer, it writes each there first, and
 * then fails if it is canceled. */
static RubixPhase *
lay_out (const Outline *outline, const guint8 *bytes, RubixSectionWriter *writer)
{
  g_autofree RubixPhase *self = g_new (RubixPhase, 1);
  const RubixModel *model = rubix_model_get (outline->list);
  const RubixTurnBits turns = rubix_model_parse_turns (model, outline->spec->turns);
  const RubixTurnBits goal_turns = turns & rubix_model_parse_turns (model, outline->goal_turns);
  const guint8 *cursor = bytes;

  *self = (RubixPhase){ outline->spec, model, .n_coordinates = outline->n_coordinates,
                        .n_terms = outline->n_terms };
  memcpy (self->terms, outline->terms, sizeof self->terms);
  list_columns (self, turns, goal_turns);
  for (guint i = 0; i < self->n_coordinates; i++) {
    RubixTracker tracker;

    rubix_tracker_init (&tracker, model, outline->coordinates[i], turns);
    if (writer != NULL)
      rubix_move_table_write (&tracker, turns, writer);
    rubix_move_table_map (&self->coordinates[i], &tracker, &cursor);
  }
  for (RubixTerm *term = self->terms; term < self->terms + self->n_terms; term++) {
    const RubixTableSource source = {
      &self->coordinates[term->first],
      term->second != term->first ? &self->coordinates[term->second] : NULL,
      turns,
      goal_turns,
    };

    if (writer != NULL && !rubix_score_table_write (&source, writer, outline->cancellable))
      return NULL;
    rubix_score_table_map (&term->table, &source, &cursor);
  }
  if (count_slots (outline->spec) > 0)
    self->perimeter = (RubixPerimeter){ (const guint16 *) cursor, count_slots (outline->spec) };
  return g_steal_pointer (&self);
}

static gboolean
build (guint8 *bytes, gconstpointer data, GCancellable *cancellable, GError **error)
{
  const Outline *outline = data;
  RubixSectionWriter writer = { bytes, bytes + (gsize) outline->spec->megabytes * RUBIX_MEGABYTE };
  g_autofree RubixPhase *phase = lay_out (outline, bytes, &writer);

  g_debug ("The tables of %s fill %td bytes", outline->name, writer.next - bytes);
  if (phase != NULL && phase->perimeter.slots != NULL)
    rubix_perimeter_fill (&phase->perimeter, phase->coordinates, phase->n_coordinates,
                          phase->goal_columns, cancellable);
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

/* Squares favor the states in which all the tables have come equally far. By plain sums, the beam
 * would finish one table first, and then find no turns that serve the others too. */
static void
fill_costs (RubixTerm *term, guint weight)
{
  for (guint score = 0; score < RUBIX_UNREACHABLE; score++)
    term->costs[score] = (guint16) ((weight * score * score + 255) / 256);
  term->costs[RUBIX_UNREACHABLE] = RUBIX_SCORE_LIMIT;
}

static void
outline_init (Outline *self, const RubixPhaseList *list, guint index)
{
  const RubixPhaseSpec *phase = &list->phases[index];
  const gboolean is_last = index + 1 == rubix_phase_list_count (list);

  *self = (Outline){ list, phase, is_last ? list->rest : phase[1].turns };
  for (const RubixTableSpec *table = phase->tables;
       self->n_terms < RUBIX_MAX_TABLES && table->first != NULL; table++) {
    RubixTerm *term = &self->terms[self->n_terms++];

    term->first = number_coordinate (self, table->first);
    term->second = table->second != NULL ? number_coordinate (self, table->second) : term->first;
    fill_costs (term, table->weight > 0 ? table->weight : USUAL_WEIGHT);
  }
  g_snprintf (self->name, sizeof self->name, "%s-%u", list->name, index + 1);
  self->recipe = (RubixTableRecipe){ self->name, hash_outline (self),
                                     rubix_phase_spec_measure (phase), build };
}

static gpointer
phase_new (gconstpointer data, GError **error)
{
  const Outline *outline = data;
  const guint8 *bytes = rubix_cache_get (&outline->recipe, outline, outline->cancellable, error);

  return bytes != NULL ? lay_out (outline, bytes, NULL) : NULL;
}

gsize
rubix_phase_measure_missing (const RubixPhaseList *list, guint index)
{
  Outline outline;

  outline_init (&outline, list, index);
  return rubix_cache_measure_missing (&outline.recipe);
}

gboolean
rubix_phase_load (const RubixPhaseList *list, guint index)
{
  Outline outline;

  outline_init (&outline, list, index);
  return rubix_cache_load (&outline.recipe);
}

const RubixPhase *
rubix_phase_get (const RubixPhaseList *list, guint index, GCancellable *cancellable, GError **error)
{
  static RubixMemo phases;
  Outline outline;

  outline_init (&outline, list, index);
  outline.cancellable = cancellable;
  return rubix_memo_get (&phases, outline.name, phase_new, &outline, cancellable, error);
}

gboolean
rubix_phase_read (const RubixPhase *self, guint first, const RubixArrangement *arrangement,
                  guint32 *values)
{
  for (guint i = first; i < self->n_coordinates; i++) {
    values[i] = rubix_move_table_read (&self->coordinates[i], arrangement);
    if (values[i] == RUBIX_NONE)
      return FALSE;
  }
  return TRUE;
}
