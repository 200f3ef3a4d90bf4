/* The vector types of x86. Their functions are the compiler's, and no library exports them. */
#ifndef CUSPAN_INTRINSICS
#define CUSPAN_INTRINSICS
#include <stddef.h>
#define CUSPAN_VECTOR(bytes) __attribute__((__vector_size__(bytes), __aligned__(bytes)))
typedef long long __m64 CUSPAN_VECTOR(8);
typedef float __m128 CUSPAN_VECTOR(16);
typedef double __m128d CUSPAN_VECTOR(16);
typedef long long __m128i CUSPAN_VECTOR(16);
typedef float __m256 CUSPAN_VECTOR(32);
typedef double __m256d CUSPAN_VECTOR(32);
typedef long long __m256i CUSPAN_VECTOR(32);
typedef float __m512 CUSPAN_VECTOR(64);
typedef double __m512d CUSPAN_VECTOR(64);
typedef long long __m512i CUSPAN_VECTOR(64);
typedef unsigned char __mmask8;
typedef unsigned short __mmask16;
typedef unsigned int __mmask32;
typedef unsigned long long __mmask64;
#endif
