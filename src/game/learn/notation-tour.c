#include "game/learn/notation-tour.h"

#include <glib/gi18n.h>

#include "engine/shapes/cuboid/cuboid.h"
#include "notation/parse.h"
#include "solve/scramble/scramble.h"
#include "theory/landmarks.h"

#define N_SAMPLES 3
#define SHORTEST_READING 4
#define LONGEST_READING 8

/* In the order in which they are taught. The first is plain, and the next two are its variants. */
typedef enum {
  KIND_OUTER,
  KIND_PRIME,
  KIND_DOUBLE,
  KIND_TIP,
  KIND_WIDE,
  KIND_SLICE,
  KIND_ROTATION,
  N_KINDS,
} Kind;

static const struct {
  guint most; /* examples */
  const char *title, *explanation;
} kinds[N_KINDS] = {
  { 6, N_ ("A letter is a turn"),
    N_ ("Each layer is named by where it is: R is right, L left, U up, D down, F front and B "
        "back. A name alone means one step clockwise, as you look straight at that side.") },
  { 2, N_ ("A prime turns back"),
    N_ ("The mark ' after a name is called a prime. It means the same turn counterclockwise.") },
  { 1, N_ ("A 2 turns twice"), N_ ("A 2 after a name means the same turn twice.") },
  { 2, N_ ("Turning a tip"), N_ ("A small letter turns only the tip of that corner.") },
  { 2, N_ ("Wide turns"),
    N_ ("A wide turn takes the next layer along. It is written with a w, or as a small letter. A "
        "number in front says how many layers.") },
  { 2, N_ ("Inner layers"),
    N_ ("An inner layer can turn alone. A number in front counts the layers from that side. The "
        "middle ones have their own letters: M turns like L, E like D, and S like F.") },
  { 3, N_ ("Turning the whole puzzle"),
    N_ ("A rotation only changes how you hold the puzzle. Names go by place, not by color, so "
        "afterward the same letter turns another layer.") },
};

/* How often some layers are turned, and which ways. */
typedef struct {
  RubixMove clockwise; /* as their name alone turns them */
  guint count;
  gboolean has_prime, has_double;
} Use;

static Use *
find_use (GArray *uses, RubixMove clockwise)
{
  for (guint i = 0; i < uses->len; i++)
    if (rubix_move_same_layers (g_array_index (uses, Use, i).clockwise, clockwise))
      return &g_array_index (uses, Use, i);
  g_array_append_vals (uses, &(Use){ clockwise }, 1);
  return &g_array_index (uses, Use, uses->len - 1);
}

static void
count_uses (GArray *uses, const RubixPuzzle *puzzle, const RubixAlgorithm *moves)
{
  g_autoptr (GString) name = g_string_new (NULL);

  for (guint i = 0; i < rubix_algorithm_get_length (moves); i++) {
    const RubixMove move = rubix_algorithm_get_move (moves, i);
    const int named = rubix_puzzle_write_move (puzzle, move, g_string_truncate (name, 0));
    Use *use = find_use (
        uses, rubix_puzzle_with_amount (puzzle, move, (named > 0) == (move.amount > 0) ? 1 : -1));

    use->count++;
    use->has_prime |= named == -1;
    use->has_double |= ABS (named) == 2;
  }
}

static int
compare_uses (gconstpointer a, gconstpointer b)
{
  return (int) ((const Use *) b)->count - (int) ((const Use *) a)->count;
}

/* A few lessons may miss a kind of move that only some cases have. */
static void
count_tables (GArray *uses, const RubixPuzzle *puzzle, const RubixCourse *course)
{
  for (const RubixStage *const *stage = course->stages; *stage != NULL; stage++)
    for (const RubixCase *row = (*stage)->cases; row != NULL && row->moves != NULL; row++) {
      g_autoptr (RubixAlgorithm) moves = rubix_algorithm_parse (puzzle, row->moves, NULL);

      if (moves != NULL)
        count_uses (uses, puzzle, moves);
    }
}

/* The layers that the method turns, the most used first. */
static GArray *
sample_uses (const RubixMethod *method, const RubixPuzzle *puzzle, GCancellable *cancellable,
             GError **error)
{
  g_autoptr (GArray) uses = g_array_new (FALSE, FALSE, sizeof (Use));
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < N_SAMPLES; i++) {
    g_autoptr (RubixAlgorithm) scramble =
        rubix_scramble_new (puzzle, RUBIX_SCRAMBLE_USUAL_LENGTH, random);
    g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);
    g_autoptr (RubixSolution) lesson = NULL;

    rubix_algorithm_apply (scramble, state);
    lesson = rubix_method_run (method, &(RubixRequest){ state, .cancellable = cancellable }, error);
    if (lesson == NULL)
      return NULL;
    count_uses (uses, puzzle, rubix_solution_get_moves (lesson));
  }
  count_tables (uses, puzzle, method->course);
  g_array_sort (uses, compare_uses);
  return g_steal_pointer (&uses);
}

static RubixLandmarkKind
find_landmark (const RubixPuzzle *puzzle, RubixMove move)
{
  return rubix_landmark_find (puzzle, rubix_move_see (move, puzzle).end).kind;
}

/* On a puzzle with tips, a plain letter takes the tip along. */
static Kind
classify (const RubixPuzzle *puzzle, RubixMove move)
{
  const RubixSeenMove seen = rubix_move_see (move, puzzle);

  if (rubix_puzzle_is_rotation (puzzle, move))
    return KIND_ROTATION;
  if (seen.first > 0)
    return KIND_SLICE;
  if (find_landmark (puzzle, move) == RUBIX_LANDMARK_CORNER &&
      rubix_puzzle_get_axis (puzzle, move.axis)->n_layers > 2)
    return seen.last == 0 ? KIND_TIP : KIND_OUTER;
  return seen.last == 0 ? KIND_OUTER : KIND_WIDE;
}

/* The example of @kind that @use gives, whose amount is 0 if it gives none. */
static RubixMove
make_example (const RubixPuzzle *puzzle, const Use *use, Kind kind)
{
  const Kind own = classify (puzzle, use->clockwise);
  int times = own == kind ? 1 : 0;

  /* Its sentence may speak of the far end of its axis, and so seem to contradict its name. */
  if (own == KIND_ROTATION && rubix_move_see (use->clockwise, puzzle).amount < 0)
    times = 0;
  if (own == KIND_OUTER && kind == KIND_PRIME && use->has_prime)
    times = -1;
  if (own == KIND_OUTER && kind == KIND_DOUBLE && use->has_double)
    times = 2;
  return rubix_puzzle_with_amount (puzzle, use->clockwise, (gint64) times * use->clockwise.amount);
}

static const char *
explain (const RubixPuzzle *puzzle, Kind kind, RubixMove move)
{
  if (kind == KIND_OUTER && find_landmark (puzzle, move) == RUBIX_LANDMARK_CORNER)
    return _ ("This puzzle turns around its corners, and each corner has a name. A name alone "
              "means one step clockwise, as you look straight at that corner.");
  if (kind == KIND_OUTER && rubix_puzzle_count_faces (puzzle) > RUBIX_CUBOID_N_FACES)
    return _ ("Each face is named by where it is: U is up, F front, R right and L left. Others "
              "need two letters: FR is front right, BL back left, and DR down right. A name alone "
              "means one step clockwise, as you look straight at that face.");
  return _ (kinds[kind].explanation);
}

static void
add_examples (GArray *stops, const RubixPuzzle *puzzle, const GArray *uses, Kind kind)
{
  const guint most = stops->len + kinds[kind].most;

  for (guint i = 0; i < uses->len && stops->len < most; i++) {
    const RubixMove move = make_example (puzzle, &g_array_index (uses, Use, i), kind);
    RubixNotationStop stop = { _ (kinds[kind].title) };

    if (move.amount == 0)
      continue;
    stop.explanation = explain (puzzle, kind, move);
    stop.moves = rubix_algorithm_new ();
    rubix_algorithm_append (stop.moves, move);
    g_array_append_val (stops, stop);
  }
}

/* The course's first algorithm that is neither too short nor too long to practice reading on. */
static RubixAlgorithm *
choose_reading (const RubixCourseInfo *course, const RubixPuzzle *puzzle)
{
  for (guint stage = 0; stage < rubix_course_info_count_stages (course); stage++) {
    g_autoptr (GPtrArray) rows =
        rubix_stage_list_algorithms (rubix_course_info_get_stage (course, stage));

    for (guint i = 0; i < rows->len; i++) {
      g_autoptr (RubixAlgorithm) moves =
          rubix_algorithm_parse (puzzle, ((const RubixCase *) rows->pdata[i])->moves, NULL);
      const guint length = moves != NULL ? rubix_algorithm_get_length (moves) : 0;

      if (length >= SHORTEST_READING && length <= LONGEST_READING)
        return g_steal_pointer (&moves);
    }
  }
  return NULL;
}

static void
stop_clear (gpointer data)
{
  rubix_algorithm_free (((RubixNotationStop *) data)->moves);
}

GArray *
rubix_notation_tour_list (const RubixCourseInfo *course, const RubixPuzzle *puzzle,
                          GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) uses = sample_uses (course->method, puzzle, cancellable, error);
  RubixNotationStop last = { _ ("Reading an algorithm"),
                             _ ("An algorithm is a row of moves that does one job. Make them from "
                                "left to right, and keep your grip.") };
  GArray *stops;

  if (uses == NULL)
    return NULL;
  stops = g_array_new (FALSE, FALSE, sizeof (RubixNotationStop));
  g_array_set_clear_func (stops, stop_clear);
  for (Kind kind = 0; kind < N_KINDS; kind++)
    add_examples (stops, puzzle, uses, kind);
  last.moves = choose_reading (course, puzzle);
  if (last.moves != NULL)
    g_array_append_val (stops, last);
  return stops;
}
