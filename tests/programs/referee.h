#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/types.h>

#define CHECK(claim, label) if (!(claim)) puts(label)
#define FIELD(type, name) (((type *)0)->name)
#define BITS_OF(value) \
    ({ __typeof__(value) it = value; uint64_t bits = 0; memcpy(&bits, &it, sizeof it); bits; })
/* As `set_bits` in facts.rs. */
#define SET_BITS(type, name) ({ \
    type it; memset(&it, 0, sizeof it); it.name = -1; size_t sum = 0; \
    for (size_t at = 0; at < 8 * sizeof it; at++) \
        if (((unsigned char *)&it)[at / 8] >> at % 8 & 1) sum += (at + 1) * (at + 1); \
    sum; })
#ifdef __cplusplus
#define SAME(a, b) __is_same(a, b)
/* A name may have inline overloads; the cast compiles only if one of them has this type. */
#define DECLARED(function, type) sizeof(static_cast<type *>(&function))
#else
#define SAME(a, b) __builtin_types_compatible_p(a, b)
#define DECLARED(function, type) SAME(__typeof__(function), type)
#endif
