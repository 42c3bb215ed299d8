#include "term/cli/verbs/review-json.h"

#include "notation/print.h"

/* Gives @object the members "moves" and "length", and returns it. */
static JsonObject *
add_moves (JsonObject *object, const RubixAlgorithm *moves, const RubixPuzzle *puzzle)
{
  g_autofree char *text = rubix_algorithm_to_text (moves, puzzle);

  json_object_set_string_member (object, "moves", text);
  json_object_set_int_member (object, "length",
                              rubix_algorithm_count_turns (moves, puzzle, G_MAXUINT));
  return object;
}

static JsonObject *
stage_to_json (const RubixReviewedStage *stage, const RubixPuzzle *puzzle)
{
  JsonObject *object = json_object_new ();
  JsonArray *cases = json_array_new ();

  for (guint i = 0; i < stage->cases->len; i++)
    json_array_add_string_element (cases, ((const RubixCase *) stage->cases->pdata[i])->name);
  json_object_set_string_member (object, "stage", stage->stage->name);
  json_object_set_array_member (add_moves (object, stage->moves, puzzle), "cases", cases);
  return object;
}

static JsonObject *
cross_to_json (const RubixAlgorithm *cross, RubixRgb color, const RubixPuzzle *puzzle)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "color", rubix_rgb_get_name (color));
  return add_moves (object, cross, puzzle);
}

void
rubix_review_add_json (const RubixReview *self, const RubixPuzzle *puzzle,
                       const RubixAlgorithm *moves, const RubixPalette *palette, JsonObject *object)
{
  const guint length = rubix_algorithm_get_length (moves);
  g_autoptr (RubixAlgorithm) rest = rubix_algorithm_new ();
  JsonArray *stages = json_array_new ();

  for (guint i = 0; i < self->stages->len; i++)
    json_array_add_object_element (
        stages, stage_to_json (&g_array_index (self->stages, RubixReviewedStage, i), puzzle));
  for (guint i = length - self->n_left_over; i < length; i++)
    rubix_algorithm_append (rest, rubix_algorithm_get_move (moves, i));
  json_object_set_string_member (object, "method", self->method);
  json_object_set_boolean_member (object, "follows_method", self->follows_method);
  json_object_set_boolean_member (object, "solved", self->is_solved);
  json_object_set_array_member (object, "stages", stages);
  json_object_set_object_member (object, "left_over", add_moves (json_object_new (), rest, puzzle));
  json_object_set_object_member (object, "shortest_cross",
                                 cross_to_json (self->cross, palette->colors[self->color], puzzle));
  json_object_set_object_member (
      object, "best_cross",
      cross_to_json (self->best_cross, palette->colors[self->best_color], puzzle));
}
