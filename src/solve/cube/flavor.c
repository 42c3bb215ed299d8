#include "solve/cube/flavor.h"

extern const RubixFlavor rubix_flavor_avx2, rubix_flavor_ssse3, rubix_flavor_portable;

const RubixFlavor *const *
rubix_flavor_list (void)
{
#ifdef __x86_64__
  static const RubixFlavor *const flavors[] = { &rubix_flavor_avx2, &rubix_flavor_ssse3,
                                                &rubix_flavor_portable, NULL };

  if (__builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi") &&
      __builtin_cpu_supports ("bmi2"))
    return flavors;
  return __builtin_cpu_supports ("ssse3") ? flavors + 1 : flavors + 2;
#else
  static const RubixFlavor *const flavors[] = { &rubix_flavor_portable, NULL };

  return flavors;
#endif
}
