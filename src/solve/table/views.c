#include "solve/table/views.h"

#include "theory/permutation.h"

#define N_FIELD_VALUES (1U << RUBIX_VIEW_FIELD_BITS)

/* What one move does to a view: each field's share of the new key. */
typedef struct {
  guint n_places;
  guint64 shares[RUBIX_MAX_VIEW_PLACES][N_FIELD_VALUES];
} Action;

static guint
index_of (const guint *values, guint wanted)
{
  guint index = 0;

  while (values[index] != wanted)
    index++;
  return index;
}

static void
record_action (const RubixView *view, const RubixPuzzle *puzzle, const RubixPermutation *effect,
               Action *action)
{
  action->n_places = view->n_places;
  for (guint place = 0; place < view->n_places; place++) {
    const guint *stickers = rubix_puzzle_get_piece (puzzle, view->places[place])->stickers;
    const guint target = rubix_puzzle_get_sticker (puzzle, effect->images[stickers[0]])->piece;
    const guint *target_stickers = rubix_puzzle_get_piece (puzzle, target)->stickers;
    const gboolean is_kinds = view->type == RUBIX_VIEW_KINDS;

    for (guint value = 0; value < (is_kinds ? view->n_places : view->n_stickers); value++)
      action->shares[place][value] = rubix_key_with_field (
          0, index_of (view->places, target),
          is_kinds ? value : index_of (target_stickers, effect->images[stickers[value]]));
  }
}

static guint64
move_key (gconstpointer data, guint64 key, guint move)
{
  const Action *action = (const Action *) data + move;
  guint64 moved = 0;

  for (guint place = 0; place < action->n_places; place++)
    moved |= action->shares[place][rubix_key_get_field (key, place)];
  return moved;
}

static RubixCoordinate *
explore (const RubixView *view, const RubixPuzzle *puzzle, const GPtrArray *effects)
{
  g_autoptr (RubixState) solved = rubix_state_new_solved (puzzle);
  g_autofree Action *actions = g_new0 (Action, effects->len);
  RubixScheme usual;

  for (guint8 color = 0; color < RUBIX_MAX_FACES; color++)
    usual.faces[color] = color;
  for (guint move = 0; move < effects->len; move++)
    record_action (view, puzzle, g_ptr_array_index (effects, move), &actions[move]);
  return rubix_coordinate_new (rubix_view_read (view, solved, &usual), effects->len, move_key,
                               actions);
}

/* The mark must move whenever the piece's colors turn in place, so it stays off a sticker that they
 * could turn about. Keeping to one orbit of stickers keeps the marks from also saying which piece
 * is where, which would only make the coordinate larger. */
static guint
choose_marking_color (const RubixPuzzle *puzzle, const RubixPiece *piece)
{
  RubixVector normals[RUBIX_MAX_FACES], pivot;
  guint best = rubix_puzzle_get_sticker (puzzle, piece->stickers[0])->face, orbit = RUBIX_NONE;

  for (guint i = 0; i < piece->n_stickers; i++)
    normals[i] =
        rubix_puzzle_get_face (puzzle, rubix_puzzle_get_sticker (puzzle, piece->stickers[i])->face)
            ->normal;
  pivot = rubix_vector_mean (normals, piece->n_stickers);
  for (guint i = 0; i < piece->n_stickers; i++) {
    const RubixSticker *sticker = rubix_puzzle_get_sticker (puzzle, piece->stickers[i]);

    if (sticker->orbit < orbit &&
        rubix_vector_length (rubix_vector_cross (normals[i], pivot)) > RUBIX_EPSILON) {
      best = sticker->face;
      orbit = sticker->orbit;
    }
  }
  return best;
}

static gboolean
gather_orbit (RubixView *view, const RubixPuzzle *puzzle, guint orbit, const gboolean *left_out)
{
  for (guint index = orbit; index < rubix_puzzle_count_pieces (puzzle); index++) {
    const RubixPiece *piece = rubix_puzzle_get_piece (puzzle, index);

    if (piece->orbit != orbit || (left_out != NULL && left_out[index]))
      continue;
    if (view->n_places == RUBIX_MAX_VIEW_PLACES)
      return FALSE;
    for (guint i = 0; i < piece->n_stickers; i++)
      view->color_sets[view->n_places] |=
          1U << rubix_puzzle_get_sticker (puzzle, piece->stickers[i])->face;
    view->marking_colors[view->n_places] = (guint8) choose_marking_color (puzzle, piece);
    view->n_stickers = piece->n_stickers;
    view->places[view->n_places++] = index;
  }
  return TRUE;
}

static gboolean
gather_views (GArray *views, const RubixPuzzle *puzzle, const gboolean *left_out)
{
  for (guint orbit = 0; orbit < rubix_puzzle_count_pieces (puzzle); orbit++) {
    RubixView view = { RUBIX_VIEW_KINDS };

    if (rubix_puzzle_get_piece (puzzle, orbit)->orbit != orbit)
      continue;
    if (!gather_orbit (&view, puzzle, orbit, left_out))
      return FALSE;
    if (view.n_places == 0)
      continue;
    g_array_append_val (views, view);
    view.type = RUBIX_VIEW_MARKS;
    if (view.n_stickers > 1)
      g_array_append_val (views, view);
    if (views->len > RUBIX_MAX_VIEWS)
      return FALSE;
  }
  return TRUE;
}

static GPtrArray *
list_effects (const RubixPuzzle *puzzle, const RubixAlgorithm *moves)
{
  GPtrArray *effects = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < rubix_algorithm_get_length (moves); i++) {
    g_autoptr (RubixAlgorithm) single = rubix_algorithm_new ();

    rubix_algorithm_append (single, rubix_algorithm_get_move (moves, i));
    g_ptr_array_add (effects, rubix_permutation_new_effect (puzzle, single));
  }
  return effects;
}

static int
compare_views (gconstpointer first, gconstpointer second)
{
  const RubixView *a = first, *b = second;

  return (int) b->n_stickers - (int) a->n_stickers;
}

static void
clear_view (gpointer data)
{
  rubix_coordinate_free (((RubixView *) data)->coordinate);
}

GArray *
rubix_views_new (const RubixPuzzle *puzzle, const RubixAlgorithm *moves, const gboolean *left_out)
{
  g_autoptr (GArray) views = g_array_new (FALSE, FALSE, sizeof (RubixView));
  g_autoptr (GPtrArray) effects = NULL;

  g_array_set_clear_func (views, clear_view);
  if (!gather_views (views, puzzle, left_out))
    return NULL;
  g_array_sort (views, compare_views);
  effects = list_effects (puzzle, moves);

  /* Corners come last, since it is mostly the other pieces that show a puzzle to be too large. */
  for (guint i = views->len; i-- > 0;) {
    RubixView *view = &g_array_index (views, RubixView, i);

    view->coordinate = explore (view, puzzle, effects);
    if (view->coordinate == NULL)
      return NULL;
  }
  return g_steal_pointer (&views);
}

/* A piece of no known kind gets a value that no real one has. */
static guint
read_field (const RubixView *self, const RubixState *state, const RubixScheme *scheme, guint place)
{
  const guint *stickers =
      rubix_puzzle_get_piece (rubix_state_get_puzzle (state), self->places[place])->stickers;
  guint colors[RUBIX_MAX_FACES] = { 0 };
  guint32 color_set = 0;

  for (guint i = 0; i < self->n_stickers; i++) {
    colors[i] = scheme->faces[rubix_state_get_color (state, stickers[i])];
    color_set |= 1U << colors[i];
  }
  for (guint kind = 0; kind < self->n_places; kind++)
    if (self->color_sets[kind] == color_set)
      return self->type == RUBIX_VIEW_KINDS ? kind : index_of (colors, self->marking_colors[kind]);
  return N_FIELD_VALUES - 1;
}

guint64
rubix_view_read (const RubixView *self, const RubixState *state, const RubixScheme *scheme)
{
  guint64 key = 0;

  for (guint place = 0; place < self->n_places; place++)
    key = rubix_key_with_field (key, place, read_field (self, state, scheme, place));
  return key;
}
