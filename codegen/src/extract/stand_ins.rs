//! The few system headers that CUDA's include, written small, for 64-bit Linux.

/// Headers that belong to the compiler. libclang is often installed without its own.
pub(crate) const COMPILER: &[(&str, &str)] = &[
    ("float.h", include_str!("stand_ins/float.h")),
    ("limits.h", include_str!("stand_ins/limits.h")),
    (
        "stdalign.h",
        "#define alignas _Alignas\n#define alignof _Alignof\n",
    ),
    ("stdarg.h", include_str!("stand_ins/stdarg.h")),
    (
        "stdbool.h",
        "#ifndef __cplusplus\n#define bool _Bool\n#define true 1\n#define false 0\n#endif\n",
    ),
    ("stddef.h", include_str!("stand_ins/stddef.h")),
];

pub(crate) const LIBC_DECLARATIONS: &str = include_str!("stand_ins/libc.h");

/// Headers of the C library. Each gives all of [`LIBC_DECLARATIONS`].
pub(crate) const LIBC: &[&str] = &[
    "arpa/inet.h",
    "ctype.h",
    "features.h",
    "inttypes.h",
    "math.h",
    "stdint.h",
    "stdio.h",
    "stdlib.h",
    "string.h",
    "sys/socket.h",
    "sys/types.h",
    "time.h",
];

pub(crate) const VECTOR_TYPES: &str = include_str!("stand_ins/intrinsics.h");

/// Headers of intrinsics, which only the compiler that they came with can read. Each gives all of
/// [`VECTOR_TYPES`].
pub(crate) const INTRINSICS: &[&str] = &[
    "ammintrin.h",
    "emmintrin.h",
    "immintrin.h",
    "mm3dnow.h",
    "mmintrin.h",
    "nmmintrin.h",
    "pmmintrin.h",
    "smmintrin.h",
    "tmmintrin.h",
    "wmmintrin.h",
    "x86intrin.h",
    "xmmintrin.h",
];
