#pragma once

/* The 3×3×3 packed for byte shuffles. This is the only file with vector intrinsics: what it
 * compiles to depends on the CPU variant (see cpu.h), and every branch gives the same results. */

#include "theory/cubies.h"

#ifdef __SSSE3__
#include <immintrin.h>
#endif

/* A byte holds the piece in that place, plus its flip or twist times RUBIX_ORIENTATION_UNIT. A
 * shuffle reads only the low four bits of an index, so a cube can serve as one just as it is. Spare
 * bytes hold their own index. Places and pieces are numbered as in cubies.h. */
typedef struct {
  _Alignas(32) guint8 edges[16];
  guint8 corners[16];
} RubixCube;

#define RUBIX_ORIENTATION_UNIT 16
#define RUBIX_PIECE_MASK (RUBIX_ORIENTATION_UNIT - 1)

#define RUBIX_N_TWISTS 2187
#define RUBIX_FLIP_BITS 11
#define RUBIX_N_FLIPS (1 << RUBIX_FLIP_BITS)

RubixCube rubix_cube_solved (void);

/* @state must be solvable. */
RubixCube rubix_cube_read (const RubixState *state);

RubixCube rubix_cube_invert (const RubixCube *self);

/* Each of these changes only what the getter of the same name reads. */
void rubix_cube_set_twist (RubixCube *self, guint twist);
void rubix_cube_set_flip (RubixCube *self, guint flip);
void rubix_cube_set_slice_places (RubixCube *self, guint places);
void rubix_cube_set_bottom_places (RubixCube *self, guint places);

static inline gboolean
rubix_cube_equal (const RubixCube *a, const RubixCube *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

#ifdef __SSSE3__

static inline __m128i
rubix_half_load (const guint8 *bytes)
{
  return _mm_load_si128 ((const __m128i *) bytes);
}

/* A sum below @modulus wraps round when that is taken off, so the lesser is the remainder. */
static inline void
rubix_half_multiply (const guint8 *a, const guint8 *b, char modulus, guint8 *product)
{
  const __m128i places = rubix_half_load (b);
  const __m128i sum = _mm_add_epi8 (_mm_shuffle_epi8 (rubix_half_load (a), places),
                                    _mm_and_si128 (places, _mm_set1_epi8 (~RUBIX_PIECE_MASK)));

  _mm_store_si128 ((__m128i *) product,
                   _mm_min_epu8 (sum, _mm_sub_epi8 (sum, _mm_set1_epi8 (modulus))));
}

/* One @bit of each of the first @n bytes. */
static inline guint
rubix_half_gather (const guint8 *bytes, guint n, int bit)
{
  return (guint) _mm_movemask_epi8 (_mm_slli_epi16 (rubix_half_load (bytes), 7 - bit)) &
         ((1U << n) - 1);
}

/* The twists of all corners but the last, as digits in base 3. */
static inline guint
rubix_cube_get_twist (const RubixCube *self)
{
  const __m128i twists =
      _mm_and_si128 (rubix_half_load (self->corners), _mm_set1_epi8 (~RUBIX_PIECE_MASK));
  const __m128i pairs =
      _mm_maddubs_epi16 (twists, _mm_setr_epi8 (1, 3, 1, 3, 1, 3, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0));
  const __m128i fours = _mm_madd_epi16 (pairs, _mm_setr_epi16 (1, 9, 81, 729, 0, 0, 0, 0));

  return (guint) _mm_cvtsi128_si32 (_mm_add_epi32 (fours, _mm_srli_epi64 (fours, 32))) /
         RUBIX_ORIENTATION_UNIT;
}

#else

static inline void
rubix_half_multiply (const guint8 *a, const guint8 *b, char modulus, guint8 *product)
{
  guint8 moved[16];

  for (guint i = 0; i < 16; i++)
    moved[i] = a[b[i] & RUBIX_PIECE_MASK];
  for (guint i = 0; i < 16; i++) {
    const guint8 sum = (guint8) (moved[i] + (b[i] & ~RUBIX_PIECE_MASK));

    product[i] = MIN (sum, (guint8) (sum - modulus));
  }
}

static inline guint
rubix_half_gather (const guint8 *bytes, guint n, int bit)
{
  guint bits = 0;

  for (guint i = 0; i < n; i++)
    bits |= (bytes[i] >> bit & 1U) << i;
  return bits;
}

static inline guint
rubix_cube_get_twist (const RubixCube *self)
{
  guint twist = 0;

  for (guint i = RUBIX_N_CORNERS - 1; i-- > 0;)
    twist = 3 * twist + self->corners[i] / RUBIX_ORIENTATION_UNIT;
  return twist;
}

#endif

/* The effect of @a and then @b. */
static inline RubixCube
rubix_cube_multiply (const RubixCube *a, const RubixCube *b)
{
  RubixCube product;

#ifdef __AVX2__
  const __m256i moduli = _mm256_setr_m128i (_mm_set1_epi8 (2 * RUBIX_ORIENTATION_UNIT),
                                            _mm_set1_epi8 (3 * RUBIX_ORIENTATION_UNIT));
  const __m256i places = _mm256_load_si256 ((const __m256i *) b);
  const __m256i sum =
      _mm256_add_epi8 (_mm256_shuffle_epi8 (_mm256_load_si256 ((const __m256i *) a), places),
                       _mm256_and_si256 (places, _mm256_set1_epi8 (~RUBIX_PIECE_MASK)));

  _mm256_store_si256 ((__m256i *) &product, _mm256_min_epu8 (sum, _mm256_sub_epi8 (sum, moduli)));
#else
  rubix_half_multiply (a->edges, b->edges, 2 * RUBIX_ORIENTATION_UNIT, product.edges);
  rubix_half_multiply (a->corners, b->corners, 3 * RUBIX_ORIENTATION_UNIT, product.corners);
#endif
  return product;
}

/* A bit for each edge but the last, which the others determine. */
static inline guint
rubix_cube_get_flip (const RubixCube *self)
{
  return rubix_half_gather (self->edges, RUBIX_FLIP_BITS, 4);
}

/* A bit for each place that holds a slice edge. Those are pieces 8 to 11. */
static inline guint
rubix_cube_get_slice_places (const RubixCube *self)
{
  return rubix_half_gather (self->edges, RUBIX_N_EDGES, 3);
}

/* A bit for each place that holds a corner of D. Those are pieces 4 to 7. */
static inline guint
rubix_cube_get_bottom_places (const RubixCube *self)
{
  return rubix_half_gather (self->corners, RUBIX_N_CORNERS, 2);
}
