#include "theory/number.h"

/* Nine decimal digits to a limb, so that printing needs no division. */
#define BASE 1000000000

struct RubixNumber {
  GArray *limbs; /* least significant first */
};

#define LIMB(self, index) g_array_index ((self)->limbs, guint32, (index))

RubixNumber *
rubix_number_new (void)
{
  RubixNumber *self = g_new (RubixNumber, 1);

  self->limbs =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (guint32)), &(guint32){ 1 }, 1);
  return self;
}

void
rubix_number_free (RubixNumber *self)
{
  g_array_unref (self->limbs);
  g_free (self);
}

void
rubix_number_multiply (RubixNumber *self, guint32 factor)
{
  guint64 carry = 0;

  for (guint i = 0; i < self->limbs->len; i++) {
    carry += (guint64) LIMB (self, i) * factor;
    LIMB (self, i) = (guint32) (carry % BASE);
    carry /= BASE;
  }
  for (; carry > 0; carry /= BASE)
    g_array_append_vals (self->limbs, &(guint32){ (guint32) (carry % BASE) }, 1);
}

void
rubix_number_include (RubixNumber *self, guint32 divisor)
{
  guint64 common = divisor, remainder = 0;

  g_return_if_fail (divisor > 0);

  for (guint i = self->limbs->len; i-- > 0;)
    remainder = (remainder * BASE + LIMB (self, i)) % divisor;
  while (remainder != 0) {
    const guint64 next = common % remainder;

    common = remainder;
    remainder = next;
  }
  rubix_number_multiply (self, (guint32) (divisor / common));
}

char *
rubix_number_to_text (const RubixNumber *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = self->limbs->len; i-- > 0;)
    g_string_append_printf (text, "%0*u", text->len > 0 ? 9 : 1, LIMB (self, i));
  return g_string_free (text, FALSE);
}
