#include "solve/table/aspects.h"

#include "theory/permutation.h"

#define N_FIELD_VALUES (1U << RUBIX_ASPECT_FIELD_BITS)

/* What one move does to an aspect: each field's share of the new key. */
typedef struct {
  guint n_places;
  guint64 shares[RUBIX_MAX_ASPECT_PLACES][N_FIELD_VALUES];
} Action;

static guint
get_field (guint64 key, guint place)
{
  return (guint) (key >> place * RUBIX_ASPECT_FIELD_BITS) % N_FIELD_VALUES;
}

static guint64
make_field (guint place, guint value)
{
  return (guint64) value << place * RUBIX_ASPECT_FIELD_BITS;
}

static guint
index_of (const guint *values, guint wanted)
{
  guint index = 0;

  while (values[index] != wanted)
    index++;
  return index;
}

static void
record_action (const RubixAspect *aspect, const RubixPuzzle *puzzle, const RubixPermutation *effect,
               Action *action)
{
  action->n_places = aspect->n_places;
  for (guint place = 0; place < aspect->n_places; place++) {
    const guint *stickers = rubix_puzzle_get_piece (puzzle, aspect->places[place])->stickers;
    const guint target = rubix_puzzle_get_sticker (puzzle, effect->images[stickers[0]])->piece;
    const guint *target_stickers = rubix_puzzle_get_piece (puzzle, target)->stickers;
    const gboolean is_kinds = aspect->type == RUBIX_ASPECT_KINDS;

    for (guint value = 0; value < (is_kinds ? aspect->n_places : aspect->n_stickers); value++)
      action->shares[place][value] = make_field (
          index_of (aspect->places, target),
          is_kinds ? value : index_of (target_stickers, effect->images[stickers[value]]));
  }
}

static guint64
move_key (gconstpointer data, guint64 key, guint move)
{
  const Action *action = (const Action *) data + move;
  guint64 moved = 0;

  for (guint place = 0; place < action->n_places; place++)
    moved |= action->shares[place][get_field (key, place)];
  return moved;
}

static RubixCoordinate *
explore (const RubixAspect *aspect, const RubixPuzzle *puzzle, const GPtrArray *effects)
{
  g_autoptr (RubixState) solved = rubix_state_new_solved (puzzle);
  g_autofree Action *actions = g_new0 (Action, effects->len);
  RubixScheme usual;

  for (guint8 color = 0; color < RUBIX_MAX_FACES; color++)
    usual.faces[color] = color;
  for (guint move = 0; move < effects->len; move++)
    record_action (aspect, puzzle, g_ptr_array_index (effects, move), &actions[move]);
  return rubix_coordinate_new (rubix_aspect_read (aspect, solved, &usual), effects->len, move_key,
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
gather_orbit (RubixAspect *aspect, const RubixPuzzle *puzzle, guint orbit, const gboolean *left_out)
{
  for (guint index = orbit; index < rubix_puzzle_count_pieces (puzzle); index++) {
    const RubixPiece *piece = rubix_puzzle_get_piece (puzzle, index);

    if (piece->orbit != orbit || (left_out != NULL && left_out[index]))
      continue;
    if (aspect->n_places == RUBIX_MAX_ASPECT_PLACES)
      return FALSE;
    for (guint i = 0; i < piece->n_stickers; i++)
      aspect->color_sets[aspect->n_places] |=
          1U << rubix_puzzle_get_sticker (puzzle, piece->stickers[i])->face;
    aspect->marking_colors[aspect->n_places] = (guint8) choose_marking_color (puzzle, piece);
    aspect->n_stickers = piece->n_stickers;
    aspect->places[aspect->n_places++] = index;
  }
  return TRUE;
}

static gboolean
gather_aspects (GArray *aspects, const RubixPuzzle *puzzle, const gboolean *left_out)
{
  for (guint orbit = 0; orbit < rubix_puzzle_count_pieces (puzzle); orbit++) {
    RubixAspect aspect = { RUBIX_ASPECT_KINDS };

    if (rubix_puzzle_get_piece (puzzle, orbit)->orbit != orbit)
      continue;
    if (!gather_orbit (&aspect, puzzle, orbit, left_out))
      return FALSE;
    if (aspect.n_places == 0)
      continue;
    g_array_append_val (aspects, aspect);
    aspect.type = RUBIX_ASPECT_MARKS;
    if (aspect.n_stickers > 1)
      g_array_append_val (aspects, aspect);
    if (aspects->len > RUBIX_MAX_ASPECTS)
      return FALSE;
  }
  return TRUE;
}

static GPtrArray *
list_effects (const RubixPuzzle *puzzle, const RubixAlgorithm *moves)
{
  GPtrArray *effects = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < rubix_algorithm_get_length (moves); i++)
    g_ptr_array_add (effects,
                     rubix_permutation_new_move (puzzle, rubix_algorithm_get_move (moves, i)));
  return effects;
}

static int
compare_aspects (gconstpointer first, gconstpointer second)
{
  const RubixAspect *a = first, *b = second;

  return (int) b->n_stickers - (int) a->n_stickers;
}

static void
clear_aspect (gpointer data)
{
  rubix_coordinate_free (((RubixAspect *) data)->coordinate);
}

GArray *
rubix_aspects_new (const RubixPuzzle *puzzle, const RubixAlgorithm *moves, const gboolean *left_out)
{
  g_autoptr (GArray) aspects = g_array_new (FALSE, FALSE, sizeof (RubixAspect));
  g_autoptr (GPtrArray) effects = NULL;

  g_array_set_clear_func (aspects, clear_aspect);
  if (!gather_aspects (aspects, puzzle, left_out))
    return NULL;
  g_array_sort (aspects, compare_aspects);
  effects = list_effects (puzzle, moves);

  /* Corners come last, since it is mostly the other pieces that show a puzzle to be too large. */
  for (guint i = aspects->len; i-- > 0;) {
    RubixAspect *aspect = &g_array_index (aspects, RubixAspect, i);

    aspect->coordinate = explore (aspect, puzzle, effects);
    if (aspect->coordinate == NULL)
      return NULL;
  }
  return g_steal_pointer (&aspects);
}

/* A piece of no known kind gets a value that no real one has. */
static guint
read_field (const RubixAspect *self, const RubixState *state, const RubixScheme *scheme,
            guint place)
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
      return self->type == RUBIX_ASPECT_KINDS ? kind
                                              : index_of (colors, self->marking_colors[kind]);
  return N_FIELD_VALUES - 1;
}

guint64
rubix_aspect_read (const RubixAspect *self, const RubixState *state, const RubixScheme *scheme)
{
  guint64 key = 0;

  for (guint place = 0; place < self->n_places; place++)
    key |= make_field (place, read_field (self, state, scheme, place));
  return key;
}
