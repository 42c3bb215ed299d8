/* The stages that take one look and one algorithm: OLL, PLL and CMLL. */

#include <glib/gi18n.h>

#include "base/memo.h"
#include "notation/parse.h"
#include "solve/lessons/speed/cases.h"
#include "solve/lessons/speed/planner.h"
#include "solve/lessons/speed/stages.h"
#include "solve/lessons/speed/top-sides.h"

#define CORNERS_UP "UFR=U UFL=U UBL=U UBR=U"

static gpointer
parse_cases (gconstpointer data, GError **error)
{
  const RubixLesson *lesson = data;
  GPtrArray *algorithms = g_ptr_array_new ();

  for (const RubixCase *row = lesson->stage->cases; row->moves != NULL; row++)
    g_ptr_array_add (algorithms,
                     rubix_algorithm_parse (rubix_lesson_get_puzzle (lesson), row->moves, NULL));
  return algorithms;
}

/* Adds a choice if @moves can be lined up to reach the goal. */
static gboolean
try_moves (const RubixLesson *lesson, const RubixAim *aim, const RubixCase *row,
           const RubixAlgorithm *moves, GArray *choices)
{
  RubixChoice choice = { .row = row };
  RubixFit fit;

  if (moves == NULL || !rubix_aim_fit (aim, moves, lesson->state, &lesson->scheme, &fit))
    return FALSE;
  choice.setup = rubix_algorithm_copy (fit.before);
  choice.algorithm = rubix_algorithm_copy (moves);
  choice.moves = rubix_algorithm_copy (fit.before);
  rubix_choice_extend (&choice, moves, rubix_lesson_get_puzzle (lesson));
  rubix_choice_extend (&choice, fit.after, rubix_lesson_get_puzzle (lesson));
  g_array_append_val (choices, choice);
  return TRUE;
}

static void
list_cases (const RubixLesson *lesson, const RubixOutlook *outlook, GArray *choices)
{
  static RubixMemo memo;
  const RubixStage *stage = lesson->stage;
  const GPtrArray *algorithms =
      rubix_memo_get (&memo, stage->name, parse_cases, lesson, NULL, NULL);
  g_auto (RubixLineUps) line_ups =
      rubix_line_ups_parse (rubix_lesson_get_puzzle (lesson), stage->line_ups);
  const RubixAim aim = { lesson->facelets, &lesson->goal, &line_ups };

  if (try_moves (lesson, &aim, NULL, line_ups.turns->pdata[0], choices))
    return;
  for (guint i = 0; i < algorithms->len; i++) {
    const RubixCase *row = &stage->cases[i];
    g_autoptr (RubixAlgorithm) own = NULL;
    RubixFit fit;

    if (!rubix_aim_fit (&aim, algorithms->pdata[i], lesson->state, &lesson->scheme, &fit))
      continue;
    own = rubix_lesson_dup_own_moves (lesson, row);
    if (!try_moves (lesson, &aim, row, own, choices))
      try_moves (lesson, &aim, row, algorithms->pdata[i], choices);
    return;
  }
}

static RubixLesson
line_up (const RubixLesson *lesson, const RubixChoice *choice)
{
  RubixLesson trial = rubix_lesson_start_trial (lesson);

  rubix_lesson_perform (&trial, choice->setup);
  return trial;
}

static void
append_top_color (GString *cue, const RubixLesson *lined_up, gboolean with_edges)
{
  g_autofree char *sides = rubix_top_sides_describe_color (lined_up, with_edges);

  if (*sides == '\0')
    g_string_append_printf (
        cue, " %s", _ ("They all show {color} on top. Turn the top until it looks as follows."));
  else
    g_string_append_printf (cue, " %s %s",
                            _ ("Turn the top until you see {color} here, as you face each side."),
                            sides);
}

static void
append_matches (GString *cue, const RubixLesson *lined_up)
{
  g_autofree char *sides = rubix_top_sides_describe_matches (lined_up);

  if (*sides == '\0')
    g_string_append_printf (cue, " %s", _ ("On no side of the top layer do two stickers match."));
  else
    g_string_append_printf (
        cue, " %s %s", _ ("Once the top is lined up, these stickers match one another."), sides);
}

static void
write_oll (RubixLesson *lesson, const RubixChoice *choice)
{
  g_auto (RubixLesson) lined_up = line_up (lesson, choice);
  g_autoptr (GString) cue = g_string_new (NULL);

  /* Translators: %s is a family of cases, such as "Fish". */
  g_string_printf (cue, _ ("On top, {color} makes the pattern “%s”."), _ (choice->row->family));
  append_top_color (cue, &lined_up, TRUE);
  rubix_lesson_mark (lesson, RUBIX_TOP_LAYER);
  rubix_choice_apply (choice, lesson, choice->row->title, cue->str);
}

static void
write_pll (RubixLesson *lesson, const RubixChoice *choice)
{
  g_auto (RubixLesson) lined_up = line_up (lesson, choice);
  g_autoptr (GString) cue = NULL;

  if (rubix_choice_finish_top (choice, lesson))
    return;
  rubix_lesson_mark (lesson, RUBIX_TOP_LAYER);
  cue = g_string_new (_ (choice->row->cue));
  append_matches (cue, &lined_up);
  rubix_lesson_perform (&lined_up, choice->algorithm);
  if (!rubix_lesson_has_reached_goal (&lined_up))
    g_string_append_printf (cue, " %s", _ ("At the end, turn the top layer to match the rest."));
  rubix_choice_apply (choice, lesson, choice->row->title, cue->str);
}

static void
write_cmll (RubixLesson *lesson, const RubixChoice *choice)
{
  g_auto (RubixLesson) lined_up = line_up (lesson, choice);
  g_autoptr (GString) cue = g_string_new (_ ("Look only at the four top corners."));
  g_autofree char *corners = rubix_top_sides_describe_corners (&lined_up);

  append_top_color (cue, &lined_up, FALSE);
  g_string_append_printf (cue, " %s", corners);
  rubix_lesson_mark (lesson, RUBIX_TOP_CORNERS);
  rubix_choice_apply (choice, lesson, choice->row->algorithm, cue->str);
}

const RubixSpeedStage rubix_oll_stage = {
  .stage = {
    .name = "oll",
    .title = N_ ("Orient the last layer (OLL)"),
    .idea = N_ ("Make the whole top face one color, with one of 57 algorithms. The pattern on top "
                "tells the family, and the stickers on the sides tell the case."),
    .goal = CORNERS_UP " UF=U UL=U UB=U UR=U",
    .teach = rubix_plan_stage,
    .cases = rubix_oll_cases,
    .line_ups = "U",
  },
  .list_choices = list_cases,
  .write = write_oll,
};

const RubixSpeedStage rubix_pll_stage = {
  .stage = {
    .name = "pll",
    .title = N_ ("Permute the last layer (PLL)"),
    .idea = N_ ("Move the top pieces to their places, with one of 21 algorithms. Tell the case by "
                "the stickers that match on each side."),
    .teach = rubix_plan_stage,
    .cases = rubix_pll_cases,
    .line_ups = "U",
  },
  .list_choices = list_cases,
  .write = write_pll,
};

/* The top layer turns again at once, so the corners need only match one another. */
const RubixSpeedStage rubix_cmll_stage = {
  .stage = {
    .name = "cmll",
    .title = N_ ("Top corners (CMLL)"),
    .idea = N_ ("Twist and sort the four top corners, with one of 42 algorithms. The top edges "
                "and the middle slice do not matter yet."),
    .goal = CORNERS_UP " FUL=FUR RUF=RUB BUR=BUL LUB=LUF",
    .teach = rubix_plan_stage,
    .cases = rubix_cmll_cases,
    .hold = RUBIX_ROUX_HOLD,
    .line_ups = "U",
  },
  .list_choices = list_cases,
  .write = write_cmll,
};
