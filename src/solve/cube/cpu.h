#pragma once

/* The inner loops are compiled once for each kind of processor, and the best variant that this one
 * can run is chosen at run time. All variants compute exactly the same results. */

#include <glib.h>

/* Each can also run the variants before it. solve/meson.build has their compiler flags. */
typedef enum {
  RUBIX_CPU_PORTABLE,
  RUBIX_CPU_SSSE3,
  RUBIX_CPU_AVX2,
} RubixCpu;

/* In a file that is compiled for each processor, the name of this variant of a function. */
#define RUBIX_CPU_VARIANT(name) G_PASTE (name, G_PASTE (_, RUBIX_CPU))

/* The names of all the variants, to declare them with. */
#define RUBIX_CPU_ALL_VARIANTS(name) name##_portable, name##_ssse3, name##_avx2

#ifdef __x86_64__

#define RUBIX_CPU_SELECT(cpu, name)          \
  ((cpu) == RUBIX_CPU_AVX2    ? name##_avx2  \
   : (cpu) == RUBIX_CPU_SSSE3 ? name##_ssse3 \
                              : name##_portable)

static inline RubixCpu
rubix_cpu_detect (void)
{
  if (__builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi") &&
      __builtin_cpu_supports ("bmi2"))
    return RUBIX_CPU_AVX2;
  return __builtin_cpu_supports ("ssse3") ? RUBIX_CPU_SSSE3 : RUBIX_CPU_PORTABLE;
}

#else

#define RUBIX_CPU_SELECT(cpu, name) name##_portable

static inline RubixCpu
rubix_cpu_detect (void)
{
  return RUBIX_CPU_PORTABLE;
}

#endif
