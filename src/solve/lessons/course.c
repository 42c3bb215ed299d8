#include "solve/lessons/course.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "solve/lessons/lesson.h"
#include "theory/hold.h"
#include "theory/scheme.h"

guint
rubix_course_count_stages (const RubixCourse *self)
{
  guint n = 0;

  while (self->stages[n] != NULL)
    n++;
  return n;
}

guint
rubix_course_find_stage (const RubixCourse *self, const char *name)
{
  for (guint i = 0; self->stages[i] != NULL; i++)
    if (g_str_equal (self->stages[i]->name, name))
      return i;
  return RUBIX_NONE;
}

RubixMask
rubix_course_get_goal (const RubixCourse *self, const RubixFacelets *facelets, guint n_stages)
{
  RubixMask goal = rubix_mask_parse (facelets, NULL);

  for (guint i = 0; i < n_stages; i++)
    rubix_stage_add_goal (self->stages[i], facelets, &goal);
  return goal;
}

/* The schemes that @state could end in, as it is held. */
static GArray *
list_schemes (const RubixCourse *self, const RubixFacelets *facelets, const RubixState *state)
{
  GArray *schemes = g_array_new (FALSE, FALSE, sizeof (RubixScheme));
  guint centers[RUBIX_MAX_FACES] = { 0 };
  RubixScheme scheme = rubix_scheme_get_usual ();

  if (self->anchor == NULL && rubix_puzzle_find_centers (facelets->puzzle, centers) &&
      rubix_scheme_read_centers (state, &scheme))
    return g_array_append_val (schemes, scheme);
  scheme = rubix_scheme_deduce (state);
  for (guint grip = 0; grip < facelets->grips->len; grip++) {
    const RubixScheme turned =
        rubix_scheme_transform (&scheme, &rubix_facelets_get_grip (facelets, grip)->faces);

    g_array_append_val (schemes, turned);
  }
  return schemes;
}

/* @goals are those of each stage with the earlier ones, and @state is in the outset's grip. */
static void
measure_progress (const RubixCourse *self, const RubixMask *goals, const RubixFacelets *facelets,
                  const RubixState *state, gboolean counts_places, RubixOutset *outset)
{
  const RubixSight sight = { facelets, state, &outset->scheme };
  guint n = 0;

  while (self->stages[n] != NULL && rubix_stage_is_done (self->stages[n], &goals[n], &sight))
    n++;
  outset->n_stages = n;
  if (counts_places && self->stages[n] != NULL)
    outset->n_places =
        rubix_mask_count_matching_places (&goals[n], facelets, state, &outset->scheme);
}

static int
compare_outsets (gconstpointer a, gconstpointer b)
{
  const RubixOutset *first = a, *second = b;

  return first->n_stages != second->n_stages ? (int) second->n_stages - (int) first->n_stages
                                             : (int) second->n_places - (int) first->n_places;
}

static GArray *
list_outsets (const RubixCourse *self, const RubixState *state, guint color, gboolean counts_places)
{
  g_autoptr (RubixFacelets) facelets = rubix_facelets_get (rubix_state_get_puzzle (state));
  g_autoptr (GArray) schemes = list_schemes (self, facelets, state);
  const RubixMask anchor = rubix_mask_parse (facelets, self->anchor);
  const guint bottom = rubix_facelets_get_bottom (facelets);
  RubixMask goals[G_N_ELEMENTS (self->stages)];
  GArray *outsets = g_array_new (FALSE, FALSE, sizeof (RubixOutset));

  for (guint i = 0; self->stages[i] != NULL; i++) {
    goals[i] = i > 0 ? goals[i - 1] : rubix_mask_parse (facelets, NULL);
    rubix_stage_add_goal (self->stages[i], facelets, &goals[i]);
  }
  for (guint i = 0; i < facelets->grips->len; i++) {
    const RubixGrip *grip = rubix_facelets_get_grip (facelets, i);
    g_autoptr (RubixState) held = rubix_state_copy (state);

    rubix_algorithm_apply (grip->rotations, held);
    for (guint j = 0; j < schemes->len; j++) {
      RubixOutset outset = {
        self, i, rubix_scheme_transform (&g_array_index (schemes, RubixScheme, j), &grip->faces)
      };

      if ((color != RUBIX_NONE && outset.scheme.faces[color] != bottom) ||
          !rubix_mask_matches (&anchor, facelets, held, &outset.scheme))
        continue;
      measure_progress (self, goals, facelets, held, counts_places, &outset);
      g_array_append_val (outsets, outset);
    }
  }
  return outsets;
}

/* The grips come with the fewest rotations first, and the sort is stable. */
GArray *
rubix_course_list_outsets (const RubixCourse *self, const RubixState *state, guint color)
{
  GArray *outsets = list_outsets (self, state, color, TRUE);

  g_array_sort (outsets, compare_outsets);
  return outsets;
}

GArray *
rubix_course_survey (const RubixCourse *self, const RubixState *state)
{
  return list_outsets (self, state, RUBIX_NONE, FALSE);
}

guint
rubix_course_count_done (const RubixCourse *self, const RubixState *state)
{
  g_autoptr (GArray) outsets = rubix_course_list_outsets (self, state, RUBIX_NONE);

  return outsets->len > 0 ? g_array_index (outsets, RubixOutset, 0).n_stages : 0;
}

static void
put_down (RubixLesson *lesson, guint grip, guint color, gboolean is_to_be_built)
{
  g_autofree char *purpose = g_strdup_printf (
      is_to_be_built
          /* Translators: %s is like "the white face". */
          ? _ ("You will build %s first, at the bottom, so that the work still to do stays in "
               "view.")
          : _ ("Put %s at the bottom, so that the work still to do stays in view."),
      rubix_color_get_phrase (lesson->colors[color], RUBIX_COLOR_THE_FACE));

  rubix_lesson_regrip (lesson, grip, purpose);
}

RubixLesson
rubix_outset_begin_lesson (const RubixOutset *self, const RubixRequest *request,
                           RubixSolution *solution)
{
  RubixLesson lesson = rubix_lesson_begin (request, &self->scheme, solution);
  const RubixSight sight = rubix_lesson_get_sight (&lesson);
  g_autofree char *opening = self->course->opening != NULL
                                 ? rubix_sight_fill (&sight, _ (self->course->opening), RUBIX_NONE)
                                 : NULL;

  if (opening != NULL)
    rubix_lesson_regrip (&lesson, self->grip, opening);
  else
    put_down (&lesson, self->grip,
              rubix_lesson_get_face_color (&lesson, rubix_facelets_get_bottom (lesson.facelets)),
              self->n_stages == 0);
  lesson.scheme = self->scheme;
  return lesson;
}

/* A stage may tilt the puzzle, but the next one's goal is written for it upright. */
gboolean
rubix_course_teach (const RubixCourse *self, const RubixRequest *request, RubixSolution *solution,
                    GError **error)
{
  g_autoptr (GArray) outsets =
      rubix_course_list_outsets (self, request->state, request->first_color);
  g_auto (RubixLesson) lesson =
      rubix_outset_begin_lesson (&g_array_index (outsets, RubixOutset, 0), request, solution);
  const guint color =
      rubix_lesson_get_face_color (&lesson, rubix_facelets_get_bottom (lesson.facelets));

  for (const RubixStage *const *stage = self->stages; *stage != NULL; stage++) {
    put_down (&lesson, rubix_facelets_put_down (lesson.facelets, lesson.scheme.faces[color]), color,
              FALSE);
    rubix_lesson_begin_stage (&lesson, *stage);
    if (!rubix_lesson_has_reached_goal (&lesson) && !(*stage)->teach (&lesson))
      return !g_cancellable_set_error_if_cancelled (request->cancellable, error) &&
             rubix_refuse (error, RUBIX_ERROR_INTERNAL,
                           _ ("This method has no step for this state"));
  }
  return TRUE;
}

RubixState *
rubix_course_draw_goal (const RubixCourse *self, const RubixPuzzle *puzzle, guint stage,
                        guint color)
{
  g_autoptr (RubixFacelets) facelets = rubix_facelets_get (puzzle);
  const RubixMask goal = rubix_course_get_goal (self, facelets, stage + 1);
  const RubixMask own = rubix_mask_parse (facelets, self->stages[stage]->goal);
  g_autoptr (RubixState) solved = rubix_facelets_hold_solved (facelets, color, NULL);
  g_autofree guint8 *colors = rubix_state_dup_colors (solved);
  guint centers[RUBIX_MAX_FACES] = { 0 };
  const gboolean has_centers = self->anchor == NULL && rubix_puzzle_find_centers (puzzle, centers);

  for (guint i = 0; i < rubix_puzzle_count_stickers (puzzle); i++)
    if (!rubix_mask_pins (&goal, facelets->of_sticker[i]) &&
        !rubix_mask_covers (&own, facelets->of_sticker[i]) &&
        !(has_centers && rubix_puzzle_is_middle (puzzle, i)))
      colors[i] = RUBIX_BLANK;
  return rubix_state_new (puzzle, colors);
}
