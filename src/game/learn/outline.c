#include "game/learn/outline.h"

#include <glib/gi18n.h>

#include "base/text.h"

/* A stage that has more algorithms than this leaves them to its sets. */
#define MOST_LISTED 8

static void
algorithm_clear (gpointer data)
{
  RubixUnitAlgorithm *algorithm = data;

  g_free (algorithm->name);
  g_free (algorithm->moves);
  g_free (algorithm->line);
}

static void
unit_clear (gpointer data)
{
  RubixUnit *unit = data;

  g_free (unit->progress);
  g_free (unit->line);
  g_free (unit->example_line);
  g_free (unit->goal_line);
  rubix_state_free (unit->goal);
  g_array_unref (unit->algorithms);
  g_ptr_array_unref (unit->sets);
}

static char *
describe_tally (RubixTally tally, gboolean is_stage)
{
  if (tally.n_finished == 0)
    return g_strdup (tally.n_practiced > 0 ? _ ("Begun") : "");
  if (!is_stage)
    return g_strdup (_ ("Finished"));
  if (tally.n_unaided == 0)
    return g_strdup (_ ("Done with hints"));
  return g_strdup_printf (
      ngettext ("Done %u time without hints", "Done %u times without hints", tally.n_unaided),
      tally.n_unaided);
}

static RubixUnit
begin_unit (RubixLearner *learner, const RubixCourseInfo *course, guint stage)
{
  const RubixTally tally = rubix_learner_get_tally (learner, course, stage);
  const RubixUnit unit = { .stage = stage,
                           .progress = describe_tally (tally, stage != RUBIX_NONE),
                           .is_done = tally.n_finished > 0,
                           .is_next = rubix_learner_find_next_stage (learner, course) == stage,
                           .algorithms = g_array_new (FALSE, FALSE, sizeof (RubixUnitAlgorithm)),
                           .sets = g_ptr_array_new () };

  g_array_set_clear_func (unit.algorithms, algorithm_clear);
  return unit;
}

static RubixUnit
make_introduction (RubixLearner *learner, const RubixCourseInfo *course)
{
  RubixUnit unit = begin_unit (learner, course, RUBIX_NONE);

  unit.name = "intro";
  unit.title = _ ("Pieces and moves");
  unit.idea = _ ("Meet the kinds of pieces, and learn to read moves by making them.");
  unit.line = g_strdup ("intro");
  unit.goal = rubix_state_new_solved (rubix_learner_choose_puzzle (learner, course));
  return unit;
}

static gboolean
belongs_to (const RubixCaseSet *set, const RubixStage *stage)
{
  for (const RubixLook *look = set->looks; look->table != NULL; look++)
    if (look->table == stage->cases)
      return TRUE;
  return strstr (set->name, stage->name) != NULL;
}

static void
list_algorithms (RubixUnit *unit, RubixLearner *learner, const RubixCourseInfo *course)
{
  g_autoptr (GPtrArray) rows =
      rubix_stage_list_algorithms (rubix_course_info_get_stage (course, unit->stage));

  for (const RubixCaseSet *set = rubix_case_sets_list (); set->name != NULL; set++)
    if (g_str_equal (set->method, course->info->name) &&
        g_str_equal (set->puzzle, rubix_puzzle_get_name (course->puzzle)) &&
        belongs_to (set, rubix_course_info_get_stage (course, unit->stage)))
      g_ptr_array_add (unit->sets, (gpointer) set);
  if (unit->sets->len > 0 && rows->len > MOST_LISTED)
    return;
  for (guint i = 0; i < rows->len; i++) {
    const RubixCase *row = rows->pdata[i];
    const RubixUnitAlgorithm algorithm = {
      rubix_text_capitalize (_ (row->algorithm)),
      g_strdup (rubix_learner_get_moves (learner, row)),
      g_strdup_printf ("algorithm %s %u", unit->name, i + 1),
    };

    g_array_append_val (unit->algorithms, algorithm);
  }
}

static RubixUnit
make_stage (RubixLearner *learner, const RubixCourseInfo *course, guint index, guint color)
{
  const RubixStage *stage = rubix_course_info_get_stage (course, index);
  RubixUnit unit = begin_unit (learner, course, index);

  unit.name = stage->name;
  unit.title = _ (stage->title);
  unit.idea = _ (stage->idea);
  unit.line = g_strconcat ("practice ", stage->name, NULL);
  unit.example_line = g_strconcat ("example ", stage->name, NULL);
  unit.goal_line = g_strconcat ("goal ", stage->name, NULL);
  unit.goal = rubix_course_draw_goal (course->method->course,
                                      rubix_learner_choose_puzzle (learner, course), index, color);
  list_algorithms (&unit, learner, course);
  return unit;
}

static char *
label_next (const GArray *units)
{
  const RubixUnit *next = &g_array_index (units, RubixUnit, 0);

  while (!next->is_next)
    next++;
  if (next->stage == RUBIX_NONE)
    return g_strdup (_ ("Start the Course"));
  return g_strdup_printf (next->is_done ? _ ("Practice Again: %s") : _ ("Continue: %s"),
                          next->title);
}

RubixCourseOutline *
rubix_course_outline_new (RubixLearner *learner, const RubixCourseInfo *course)
{
  RubixCourseOutline *self = g_new0 (RubixCourseOutline, 1);
  RubixUnit unit = make_introduction (learner, course);

  self->course = course;
  self->palette = rubix_learner_get_palette (learner, rubix_learner_choose_puzzle (learner, course),
                                             &self->color);
  self->units = g_array_new (FALSE, FALSE, sizeof (RubixUnit));
  g_array_set_clear_func (self->units, unit_clear);
  g_array_append_val (self->units, unit);
  for (guint stage = 0; stage < rubix_course_info_count_stages (course); stage++) {
    unit = make_stage (learner, course, stage, self->color);
    g_array_append_val (self->units, unit);
  }
  self->next_label = label_next (self->units);
  return self;
}

void
rubix_course_outline_free (RubixCourseOutline *self)
{
  g_array_unref (self->units);
  g_free (self->next_label);
  g_free (self);
}

static gboolean
has_begun (RubixLearner *learner, const RubixCourseInfo *course)
{
  guint n_practiced = rubix_learner_get_tally (learner, course, RUBIX_NONE).n_practiced;

  for (guint stage = 0; stage < rubix_course_info_count_stages (course); stage++)
    n_practiced += rubix_learner_get_tally (learner, course, stage).n_practiced;
  return n_practiced > 0;
}

/* Whoever has done every stage has no need of the introduction. */
char *
rubix_outline_describe_course (RubixLearner *learner, const RubixCourseInfo *course,
                               double *fraction)
{
  const guint n_stages = rubix_course_info_count_stages (course);
  guint n_done = 0;

  for (guint stage = 0; stage < n_stages; stage++)
    n_done += rubix_learner_get_tally (learner, course, stage).n_finished > 0;
  n_done +=
      n_done == n_stages || rubix_learner_get_tally (learner, course, RUBIX_NONE).n_finished > 0;
  if (fraction != NULL)
    *fraction = (double) n_done / (n_stages + 1);
  if (n_done > n_stages)
    return g_strdup (_ ("Finished"));
  if (n_done == 0 && !has_begun (learner, course))
    return g_strdup (_ ("Not started"));
  return g_strdup_printf (_ ("%u of %u done"), n_done, n_stages + 1);
}

char *
rubix_outline_describe_set (RubixLearner *learner, const RubixCaseSet *set, double *fraction)
{
  const guint count = rubix_case_set_count (set);
  guint n_learned = 0;

  for (guint i = 0; i < count; i++)
    n_learned += rubix_learner_has_learned (learner, rubix_case_set_get_case (set, i)) ? 1 : 0;
  if (fraction != NULL)
    *fraction = (double) n_learned / MAX (count, 1);
  return n_learned == 0 ? g_strdup_printf (ngettext ("%u case", "%u cases", count), count)
                        : g_strdup_printf (_ ("%u of %u learned"), n_learned, count);
}

static void
append_case (GString *text, RubixLearner *learner, const RubixCase *row)
{
  g_string_append_printf (text, "%s · %s", row->name, _ (row->title));
  if (rubix_learner_has_learned (learner, row))
    g_string_append_printf (text, " · %s", C_ ("case", "learned"));
  if (rubix_learner_has_own_moves (learner, row))
    g_string_append_printf (text, " · %s", _ ("your own algorithm"));
  g_string_append_printf (text, "\n   %s\n", rubix_learner_get_moves (learner, row));
}

char *
rubix_outline_list_cases (RubixLearner *learner, const RubixCaseSet *set, const RubixCase *only)
{
  GString *text = g_string_new (NULL);

  for (const RubixCaseSet *each = rubix_case_sets_list (); set == NULL && each->name != NULL;
       each++) {
    g_autofree char *progress = rubix_outline_describe_set (learner, each, NULL);

    g_string_append_printf (text, "%-14s %s · %s\n", each->name, _ (each->title), progress);
  }
  for (guint i = 0; set != NULL && i < rubix_case_set_count (set); i++)
    if (only == NULL || rubix_case_set_get_case (set, i) == only)
      append_case (text, learner, rubix_case_set_get_case (set, i));
  return g_strchomp (g_string_free (text, FALSE));
}
