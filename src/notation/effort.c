#include "notation/effort.h"

#define AWKWARD_LAYER 22
#define EACH_MORE_STEP 4
#define WIDE 3
#define INNER 10
#define ROTATION 20
#define CHANGE_OF_HAND 6
#define REGRIP 10

/* How many steps a wrist can turn from one end of its range to the other. */
#define WRIST_RANGE 2

/* The hand that last turned a side, and how far it has come since it took hold. */
typedef struct {
  char side;
  int angle, least, most;
} Wrist;

static guint
rate_layer (const char *name)
{
  static const struct {
    const char *name;
    guint effort;
  } layers[] = { { "R", 10 }, { "U", 10 }, { "L", 12 }, { "M", 13 }, { "F", 15 }, { "D", 15 } };

  for (guint i = 0; i < G_N_ELEMENTS (layers); i++)
    if (g_str_equal (name, layers[i].name))
      return layers[i].effort;
  return AWKWARD_LAYER;
}

static guint
turn_wrist (Wrist *wrist, char side, int steps)
{
  const guint change = wrist->side != '\0' && wrist->side != side ? CHANGE_OF_HAND : 0;

  if (wrist->side != side)
    *wrist = (Wrist){ side };
  wrist->angle += steps;
  wrist->least = MIN (wrist->least, wrist->angle);
  wrist->most = MAX (wrist->most, wrist->angle);
  if (wrist->most - wrist->least <= WRIST_RANGE)
    return change;
  *wrist = (Wrist){ side, steps, MIN (steps, 0), MAX (steps, 0) };
  return REGRIP;
}

guint
rubix_algorithm_rate_effort (const RubixAlgorithm *self, const RubixPuzzle *puzzle)
{
  g_autoptr (GString) written = g_string_new (NULL);
  Wrist wrist = { '\0' };
  guint effort = 0;

  for (guint i = 0; i < rubix_algorithm_get_length (self); i++) {
    const RubixMove move = rubix_algorithm_get_move (self, i);
    const RubixAxis *axis = rubix_puzzle_get_axis (puzzle, move.axis);
    int steps = rubix_puzzle_write_move (puzzle, move, g_string_truncate (written, 0));
    char *name = written->str + strspn (written->str, "0123456789-");

    if (rubix_puzzle_is_rotation (puzzle, move)) {
      effort += ROTATION;
      wrist = (Wrist){ '\0' };
      continue;
    }
    if (name != written->str && move.first > 0 && move.last + 1U < axis->n_layers)
      effort += INNER;
    name[strcspn (name, "w")] = '\0';
    effort += rate_layer (name) + (move.last > move.first ? WIDE : 0) +
              EACH_MORE_STEP * ((guint) abs (steps) - 1);
    /* A half turn goes whichever way the wrist has room. */
    if (2 * (guint) abs (steps) == axis->order)
      steps = 2 * wrist.angle > wrist.least + wrist.most ? -abs (steps) : abs (steps);
    if (g_str_equal (name, "R") || g_str_equal (name, "L"))
      effort += turn_wrist (&wrist, *name, steps);
  }
  return effort;
}
