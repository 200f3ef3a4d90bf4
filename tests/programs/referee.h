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
#ifdef __cplusplus
#define SAME(a, b) __is_same(a, b)
/* A name may have inline overloads; the cast compiles only if one of them has this type. */
#define DECLARED(function, type) sizeof(static_cast<type *>(&function))
#else
#define SAME(a, b) __builtin_types_compatible_p(a, b)
#define DECLARED(function, type) SAME(__typeof__(function), type)
#endif
