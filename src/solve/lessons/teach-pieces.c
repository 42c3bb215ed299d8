/* Teaches a stage one piece at a time. Each case, in each grip and after each line-up, takes a
 * piece from one facelet to another. So the steps for a piece are a shortest path among the
 * facelets. */

#include <glib/gi18n.h>

#include "notation/parse.h"
#include "solve/lessons/lesson.h"
#include "solve/lessons/teach.h"

/* What a learner would give to be spared these, in turns. */
#define STEP_EFFORT 1
#define REGRIP_EFFORT 6

/* A regrip is worth less for each finished place that it brings within reach of the cases. */
#define IDLE_PLACE_EFFORT 2

/* A case after one line-up. */
typedef struct {
  const RubixCase *row;
  RubixAlgorithm *line_up;
  guint start, home; /* facelets; @home may be RUBIX_NONE */
  guint effort;
  RubixFaceletMap map;
} Macro;

typedef struct {
  RubixLesson *lesson;
  RubixGripSet grips;
  GArray *macros;
  guint homes[RUBIX_MAX_FACELETS], n_homes; /* of the stage's pieces, in the present grip */
  guint kept[RUBIX_MAX_FACELETS], n_kept;   /* the facelets that are done */
} Teacher;

/* A piece's facelets, that of its first color first. */
typedef struct {
  guint sides[RUBIX_PLACE_MAX_SIDES], n_sides;
} Piece;

/* A way for a piece to get somewhere, of which the first step is remembered. */
typedef struct {
  Piece piece;
  guint effort, grip;
  const Macro *first;
  guint first_grip;
} Route;

static void
macro_clear (gpointer data)
{
  rubix_algorithm_free (((Macro *) data)->line_up);
}

static void
add_macros (Teacher *self, const RubixCase *row, guint piece)
{
  const RubixFacelets *facelets = self->lesson->facelets;
  g_autoptr (RubixAlgorithm) moves = rubix_algorithm_parse (facelets->puzzle, row->moves, NULL);
  const RubixFaceletMap effect = rubix_facelets_follow (facelets, moves);
  g_auto (RubixLineUps) line_ups = rubix_line_ups_parse (
      facelets->puzzle, row->line_ups != NULL ? row->line_ups : self->lesson->stage->line_ups);

  for (guint i = 0; i < line_ups.turns->len; i++) {
    Macro macro = { row, .map = rubix_facelets_follow (facelets, line_ups.turns->pdata[i]) };

    macro.start = rubix_facelet_map_find_origin (&macro.map, piece);
    if (i > 0 && macro.start == piece)
      continue;
    macro.line_up = rubix_algorithm_copy (line_ups.turns->pdata[i]);
    macro.home = row->home != NULL ? rubix_facelets_find (facelets, row->home) : RUBIX_NONE;
    macro.effort = STEP_EFFORT + rubix_algorithm_get_length (macro.line_up) +
                   rubix_algorithm_get_length (moves);
    for (guint j = 0; j < facelets->n; j++)
      macro.map.images[j] = effect.images[macro.map.images[j]];
    g_array_append_val (self->macros, macro);
  }
}

static Teacher
teacher_begin (RubixLesson *lesson)
{
  const RubixStage *stage = lesson->stage;
  Teacher self = { lesson, rubix_stage_list_grips (stage, lesson->facelets),
                   g_array_new (FALSE, FALSE, sizeof (Macro)) };

  g_array_set_clear_func (self.macros, macro_clear);
  for (const RubixCase *row = stage->cases; row->moves != NULL; row++)
    for (const char *name = row->piece; *name != '\0'; name += strspn (name, " "))
      add_macros (&self, row, rubix_facelets_read (lesson->facelets, &name));
  for (const char *name = stage->goal; *name != '\0'; name += strspn (name, " "))
    self.homes[self.n_homes++] = rubix_facelets_read (lesson->facelets, &name);
  return self;
}

static void
teacher_clear (Teacher *self)
{
  g_array_unref (self->macros);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Teacher, teacher_clear)

static Piece
get_home (const Teacher *self, guint index)
{
  Piece home = { { 0 } };

  home.n_sides = rubix_facelets_list_place (self->lesson->facelets, self->homes[index], home.sides);
  return home;
}

static Piece
locate (const Teacher *self, Piece home)
{
  for (guint i = 0; i < home.n_sides; i++)
    home.sides[i] = rubix_lesson_locate (self->lesson, home.sides[i]);
  return home;
}

static gboolean
is_home (const Teacher *self, guint index)
{
  return rubix_lesson_locate (self->lesson, self->homes[index]) == self->homes[index];
}

static void
list_kept (Teacher *self)
{
  gboolean is_kept[RUBIX_MAX_FACELETS] = { FALSE };

  for (guint i = 0; i < self->n_homes; i++)
    is_kept[self->homes[i]] = is_home (self, i);
  self->n_kept = 0;
  for (guint i = 0; i < self->lesson->facelets->n; i++)
    if (is_kept[i] || rubix_mask_pins (&self->lesson->done, i))
      self->kept[self->n_kept++] = i;
}

/* The side of @piece that @macro is about, when @turn has been made; or RUBIX_NONE. */
static guint
find_side (const Macro *macro, const guint8 *turn, const Piece *piece, const Piece *home)
{
  for (guint i = 0; i < piece->n_sides; i++)
    if (turn[piece->sides[i]] == macro->start)
      return (macro->home == RUBIX_NONE ? i == 0 : turn[home->sides[i]] == macro->home)
                 ? i
                 : RUBIX_NONE;
  return RUBIX_NONE;
}

static gboolean
spoils (const Teacher *self, const Macro *macro, const guint8 *turn)
{
  for (guint i = 0; i < self->n_kept; i++)
    if (macro->map.images[turn[self->kept[i]]] != turn[self->kept[i]])
      return TRUE;
  return FALSE;
}

static guint
count_idle_places (const Teacher *self, const guint8 *turn)
{
  const RubixFacelet *all = self->lesson->facelets->all;
  guint count = 0;

  for (guint i = 0; i < self->n_kept; i++) {
    gboolean is_in_reach = FALSE;

    for (guint j = 0; j < self->macros->len && !is_in_reach; j++) {
      const Macro *macro = &g_array_index (self->macros, Macro, j);

      is_in_reach =
          macro->home != RUBIX_NONE && all[macro->home].faces == all[turn[self->kept[i]]].faces;
    }
    count += is_in_reach ? 1 : 0;
  }
  return count;
}

/* Takes @route on by @macro as it is seen in @grip. */
static Route
extend (const Teacher *self, Route route, const Macro *macro, guint grip, const guint *efforts)
{
  const RubixFaceletMap *turn = &self->lesson->facelets->turns[grip];

  for (guint i = 0; i < route.piece.n_sides; i++)
    route.piece.sides[i] =
        rubix_facelet_map_find_origin (turn, macro->map.images[turn->images[route.piece.sides[i]]]);
  route.effort += macro->effort;
  if (!macro->row->is_anywhere && grip != route.grip) {
    route.effort += route.first == NULL ? efforts[grip] : MAX (efforts[grip], REGRIP_EFFORT);
    route.grip = grip;
  }
  if (route.first == NULL) {
    route.first = macro;
    route.first_grip = grip;
  }
  return route;
}

/* Dijkstra's search. The route has no first step unless there is one with less than @bound. */
static Route
find_route (const Teacher *self, const Piece *home, const guint *efforts, guint bound)
{
  const RubixFacelets *facelets = self->lesson->facelets;
  Route routes[RUBIX_MAX_FACELETS] = { { .first = NULL } };
  gboolean is_final[RUBIX_MAX_FACELETS] = { FALSE };
  Route route = { locate (self, *home) };

  while (route.effort < bound && route.piece.sides[0] != home->sides[0]) {
    is_final[route.piece.sides[0]] = TRUE;
    for (guint grip = 0; grip < facelets->grips->len; grip++)
      for (guint i = 0; i < self->macros->len && (self->grips >> grip & 1) != 0; i++) {
        const Macro *macro = &g_array_index (self->macros, Macro, i);
        const guint8 *turn = facelets->turns[grip].images;
        Route next, *known;

        if (find_side (macro, turn, &route.piece, home) == RUBIX_NONE || spoils (self, macro, turn))
          continue;
        next = extend (self, route, macro, grip, efforts);
        known = &routes[next.piece.sides[0]];
        if (known->first == NULL || next.effort < known->effort)
          *known = next;
      }
    route.effort = G_MAXUINT;
    for (guint i = 0; i < facelets->n; i++)
      if (routes[i].first != NULL && !is_final[i] && routes[i].effort < route.effort)
        route = routes[i];
  }
  return route.effort < bound ? route : (Route){ .first = NULL };
}

/* The route of the easiest piece, or if *@index is not RUBIX_NONE of that one. */
static Route
choose_route (Teacher *self, guint *index)
{
  const RubixFacelets *facelets = self->lesson->facelets;
  const guint given = *index;
  guint efforts[RUBIX_MAX_GRIPS] = { 0 };
  Route best = { .effort = G_MAXUINT };

  list_kept (self);
  for (guint grip = 0; grip < facelets->grips->len; grip++)
    if ((self->grips >> grip & 1) != 0)
      efforts[grip] =
          REGRIP_EFFORT * (guint) MAX (rubix_lesson_rate_regrip (self->lesson, grip), 0) +
          IDLE_PLACE_EFFORT * count_idle_places (self, facelets->turns[grip].images);
  for (guint i = 0; i < self->n_homes; i++) {
    const Piece home = get_home (self, i);
    const Route route = given == RUBIX_NONE || given == i
                            ? find_route (self, &home, efforts, best.effort)
                            : (Route){ .first = NULL };

    if (route.first != NULL) {
      best = route;
      *index = i;
    }
  }
  return best;
}

static void
regrip (Teacher *self, const Route *route, guint facelet)
{
  const RubixSight sight = rubix_lesson_get_sight (self->lesson);
  const char *cue = self->lesson->stage->regrip_cue;
  g_autofree char *purpose = rubix_sight_fill (
      &sight,
      cue != NULL                        ? _ (cue)
      : route->first->home != RUBIX_NONE ? _ ("Next, take {piece}. Bring its place toward you.")
                                         : _ ("Next, take {piece}. Bring it toward you."),
      facelet);

  rubix_lesson_bring_round (self->lesson, route->first_grip, purpose);
  for (guint i = 0; i < self->n_homes; i++)
    self->homes[i] = self->lesson->facelets->turns[route->first_grip].images[self->homes[i]];
}

/* Makes the first step of @route. */
static void
advance (Teacher *self, guint index, const Route *route)
{
  RubixLesson *lesson = self->lesson;
  const RubixPuzzle *puzzle = lesson->facelets->puzzle;
  const Macro *macro = route->first;
  const RubixCase *row = macro->row;
  const guint facelet = rubix_lesson_locate (lesson, self->homes[index]);
  const guint frame = row->is_anywhere ? route->first_grip : 0;
  const guint8 *turn = lesson->facelets->turns[frame].images;
  const RubixGrip *grip = rubix_facelets_get_grip (lesson->facelets, frame);
  g_autoptr (RubixAlgorithm) written = rubix_algorithm_parse (puzzle, row->moves, NULL);
  g_autoptr (RubixAlgorithm) moves = rubix_grip_transfer (grip, written, puzzle);
  g_autoptr (RubixAlgorithm) line_up = NULL;
  Piece home, piece;

  rubix_lesson_mark_places (lesson, &facelet, 1);
  if (!row->is_anywhere)
    regrip (self, route, facelet);
  home = get_home (self, index);
  piece = locate (self, home);
  /* If the top layer was left behind, the case needs another line-up. */
  for (guint i = 0; macro->row != row || find_side (macro, turn, &piece, &home) == RUBIX_NONE; i++)
    macro = &g_array_index (self->macros, Macro, i);
  line_up = rubix_grip_transfer (grip, macro->line_up, puzzle);
  rubix_lesson_perform (lesson, line_up);
  rubix_lesson_apply (lesson, row, moves, piece.sides[find_side (macro, turn, &piece, &home)]);
}

/* One turn is better than taking pieces out again, if it places at least two more. */
static void
turn_loose_layer (RubixLesson *lesson)
{
  g_auto (RubixLineUps) line_ups =
      rubix_line_ups_parse (lesson->facelets->puzzle, lesson->stage->loose_layer);
  const RubixAlgorithm *best = NULL;
  guint most = 0;

  for (guint i = 0; i < line_ups.turns->len; i++) {
    g_autoptr (RubixState) state = rubix_state_copy (lesson->state);
    guint count;

    rubix_algorithm_apply (line_ups.turns->pdata[i], state);
    count =
        rubix_mask_count_matching_places (&lesson->goal, lesson->facelets, state, &lesson->scheme);
    if (i == 0 || count > most) {
      best = line_ups.turns->pdata[i];
      most = i == 0 ? count + 1 : count;
    }
  }
  rubix_lesson_mark (lesson, lesson->stage->goal);
  rubix_lesson_perform (lesson, best);
  rubix_lesson_explain (lesson, _ ("Turn the bottom layer"),
                        _ ("Several edges at the bottom are in the right order already. Turn that "
                           "layer until they meet their centers."),
                        _ ("Turning a layer keeps that order, so it places them all at once."));
}

gboolean
rubix_teach_pieces (RubixLesson *lesson)
{
  g_auto (Teacher) self = teacher_begin (lesson);
  guint index = RUBIX_NONE, n_steps = 0;

  if (lesson->stage->loose_layer != NULL)
    turn_loose_layer (lesson);
  while (!rubix_lesson_has_reached_goal (lesson)) {
    const Route route = choose_route (&self, &index);

    /* A shortest path visits no facelet twice. */
    if (route.first == NULL || n_steps++ == lesson->facelets->n ||
        g_cancellable_is_cancelled (lesson->request->cancellable))
      return FALSE;
    advance (&self, index, &route);
    if (is_home (&self, index)) {
      index = RUBIX_NONE;
      n_steps = 0;
    }
  }
  return TRUE;
}
