// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=8ce372230f6750f2d3bf1e7c616bdd33e53ed0ee0b1b6f7a289ad742bcaf6584
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter z".

use core::ffi::{c_int, c_longlong};
use crate::error::{Error, check};
use crate::sys;

/// Calls `cublasZaxpy_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZaxpy_v2", "cublasZaxpy"))]
#[inline]
pub unsafe fn zaxpy(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    y: *mut sys::cuDoubleComplex,
    incy: c_int,
) -> Result<(), Error> {
    check(
        "cublasZaxpy_v2",
        unsafe { sys::cublasZaxpy_v2(handle, n, alpha, x, incx, y, incy) },
    )
}

/// Calls `cublasZaxpy_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZaxpy_v2_64", "cublasZaxpy_64"))]
#[inline]
pub unsafe fn zaxpy_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    y: *mut sys::cuDoubleComplex,
    incy: i64,
) -> Result<(), Error> {
    check(
        "cublasZaxpy_v2_64",
        unsafe { sys::cublasZaxpy_v2_64(handle, n, alpha, x, incx, y, incy) },
    )
}

/// Calls `cublasZcopy_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZcopy_v2", "cublasZcopy"))]
#[inline]
pub unsafe fn zcopy(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    y: *mut sys::cuDoubleComplex,
    incy: c_int,
) -> Result<(), Error> {
    check("cublasZcopy_v2", unsafe { sys::cublasZcopy_v2(handle, n, x, incx, y, incy) })
}

/// Calls `cublasZcopy_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZcopy_v2_64", "cublasZcopy_64"))]
#[inline]
pub unsafe fn zcopy_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    y: *mut sys::cuDoubleComplex,
    incy: i64,
) -> Result<(), Error> {
    check(
        "cublasZcopy_v2_64",
        unsafe { sys::cublasZcopy_v2_64(handle, n, x, incx, y, incy) },
    )
}

/// Calls `cublasZdgmm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZdgmm"))]
#[inline]
pub unsafe fn zdgmm(
    handle: sys::cublasHandle_t,
    mode: sys::cublasSideMode_t,
    m: c_int,
    n: c_int,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    c: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<(), Error> {
    check(
        "cublasZdgmm",
        unsafe { sys::cublasZdgmm(handle, mode, m, n, a, lda, x, incx, c, ldc) },
    )
}

/// Calls `cublasZdgmm_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZdgmm_64"))]
#[inline]
pub unsafe fn zdgmm_64(
    handle: sys::cublasHandle_t,
    mode: sys::cublasSideMode_t,
    m: i64,
    n: i64,
    a: *const sys::cuDoubleComplex,
    lda: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    c: *mut sys::cuDoubleComplex,
    ldc: i64,
) -> Result<(), Error> {
    check(
        "cublasZdgmm_64",
        unsafe { sys::cublasZdgmm_64(handle, mode, m, n, a, lda, x, incx, c, ldc) },
    )
}

/// Calls `cublasZdotc_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZdotc_v2", "cublasZdotc"))]
#[inline]
pub unsafe fn zdotc(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    y: *const sys::cuDoubleComplex,
    incy: c_int,
    result: *mut sys::cuDoubleComplex,
) -> Result<(), Error> {
    check(
        "cublasZdotc_v2",
        unsafe { sys::cublasZdotc_v2(handle, n, x, incx, y, incy, result) },
    )
}

/// Calls `cublasZdotc_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZdotc_v2_64", "cublasZdotc_64"))]
#[inline]
pub unsafe fn zdotc_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    y: *const sys::cuDoubleComplex,
    incy: i64,
    result: *mut sys::cuDoubleComplex,
) -> Result<(), Error> {
    check(
        "cublasZdotc_v2_64",
        unsafe { sys::cublasZdotc_v2_64(handle, n, x, incx, y, incy, result) },
    )
}

/// Calls `cublasZdotu_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZdotu_v2", "cublasZdotu"))]
#[inline]
pub unsafe fn zdotu(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    y: *const sys::cuDoubleComplex,
    incy: c_int,
    result: *mut sys::cuDoubleComplex,
) -> Result<(), Error> {
    check(
        "cublasZdotu_v2",
        unsafe { sys::cublasZdotu_v2(handle, n, x, incx, y, incy, result) },
    )
}

/// Calls `cublasZdotu_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZdotu_v2_64", "cublasZdotu_64"))]
#[inline]
pub unsafe fn zdotu_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    y: *const sys::cuDoubleComplex,
    incy: i64,
    result: *mut sys::cuDoubleComplex,
) -> Result<(), Error> {
    check(
        "cublasZdotu_v2_64",
        unsafe { sys::cublasZdotu_v2_64(handle, n, x, incx, y, incy, result) },
    )
}

/// Calls `cublasZdrot_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZdrot_v2", "cublasZdrot"))]
#[inline]
pub unsafe fn zdrot(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut sys::cuDoubleComplex,
    incx: c_int,
    y: *mut sys::cuDoubleComplex,
    incy: c_int,
    c: *const f64,
    s: *const f64,
) -> Result<(), Error> {
    check(
        "cublasZdrot_v2",
        unsafe { sys::cublasZdrot_v2(handle, n, x, incx, y, incy, c, s) },
    )
}

/// Calls `cublasZdrot_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZdrot_v2_64", "cublasZdrot_64"))]
#[inline]
pub unsafe fn zdrot_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut sys::cuDoubleComplex,
    incx: i64,
    y: *mut sys::cuDoubleComplex,
    incy: i64,
    c: *const f64,
    s: *const f64,
) -> Result<(), Error> {
    check(
        "cublasZdrot_v2_64",
        unsafe { sys::cublasZdrot_v2_64(handle, n, x, incx, y, incy, c, s) },
    )
}

/// Calls `cublasZdscal_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZdscal_v2", "cublasZdscal"))]
#[inline]
pub unsafe fn zdscal(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const f64,
    x: *mut sys::cuDoubleComplex,
    incx: c_int,
) -> Result<(), Error> {
    check("cublasZdscal_v2", unsafe { sys::cublasZdscal_v2(handle, n, alpha, x, incx) })
}

/// Calls `cublasZdscal_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZdscal_v2_64", "cublasZdscal_64"))]
#[inline]
pub unsafe fn zdscal_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const f64,
    x: *mut sys::cuDoubleComplex,
    incx: i64,
) -> Result<(), Error> {
    check(
        "cublasZdscal_v2_64",
        unsafe { sys::cublasZdscal_v2_64(handle, n, alpha, x, incx) },
    )
}

/// Calls `cublasZgbmv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZgbmv_v2", "cublasZgbmv"))]
#[inline]
pub unsafe fn zgbmv(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    kl: c_int,
    ku: c_int,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: c_int,
) -> Result<(), Error> {
    check(
        "cublasZgbmv_v2",
        unsafe {
            sys::cublasZgbmv_v2(
                handle,
                trans,
                m,
                n,
                kl,
                ku,
                alpha,
                a,
                lda,
                x,
                incx,
                beta,
                y,
                incy,
            )
        },
    )
}

/// Calls `cublasZgbmv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZgbmv_v2_64", "cublasZgbmv_64"))]
#[inline]
pub unsafe fn zgbmv_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    kl: i64,
    ku: i64,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: i64,
) -> Result<(), Error> {
    check(
        "cublasZgbmv_v2_64",
        unsafe {
            sys::cublasZgbmv_v2_64(
                handle,
                trans,
                m,
                n,
                kl,
                ku,
                alpha,
                a,
                lda,
                x,
                incx,
                beta,
                y,
                incy,
            )
        },
    )
}

/// Calls `cublasZgeam`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZgeam"))]
#[inline]
pub unsafe fn zgeam(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    beta: *const sys::cuDoubleComplex,
    b: *const sys::cuDoubleComplex,
    ldb: c_int,
    c: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<(), Error> {
    check(
        "cublasZgeam",
        unsafe {
            sys::cublasZgeam(
                handle,
                transa,
                transb,
                m,
                n,
                alpha,
                a,
                lda,
                beta,
                b,
                ldb,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasZgeam_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZgeam_64"))]
#[inline]
pub unsafe fn zgeam_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: i64,
    beta: *const sys::cuDoubleComplex,
    b: *const sys::cuDoubleComplex,
    ldb: i64,
    c: *mut sys::cuDoubleComplex,
    ldc: i64,
) -> Result<(), Error> {
    check(
        "cublasZgeam_64",
        unsafe {
            sys::cublasZgeam_64(
                handle,
                transa,
                transb,
                m,
                n,
                alpha,
                a,
                lda,
                beta,
                b,
                ldb,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasZgelsBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `aarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `carray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `dev_info_array` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZgelsBatched"))]
#[inline]
pub unsafe fn zgels_batched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    nrhs: c_int,
    aarray: *const *mut sys::cuDoubleComplex,
    lda: c_int,
    carray: *const *mut sys::cuDoubleComplex,
    ldc: c_int,
    info: *mut c_int,
    dev_info_array: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    check(
        "cublasZgelsBatched",
        unsafe {
            sys::cublasZgelsBatched(
                handle,
                trans,
                m,
                n,
                nrhs,
                aarray,
                lda,
                carray,
                ldc,
                info,
                dev_info_array,
                batch_size,
            )
        },
    )
}

/// Calls `cublasZgemm3m`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZgemm3m"))]
#[inline]
pub unsafe fn zgemm3m(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    b: *const sys::cuDoubleComplex,
    ldb: c_int,
    beta: *const sys::cuDoubleComplex,
    c: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<(), Error> {
    check(
        "cublasZgemm3m",
        unsafe {
            sys::cublasZgemm3m(
                handle,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                a,
                lda,
                b,
                ldb,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasZgemm3m_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZgemm3m_64"))]
#[inline]
pub unsafe fn zgemm3m_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: i64,
    b: *const sys::cuDoubleComplex,
    ldb: i64,
    beta: *const sys::cuDoubleComplex,
    c: *mut sys::cuDoubleComplex,
    ldc: i64,
) -> Result<(), Error> {
    check(
        "cublasZgemm3m_64",
        unsafe {
            sys::cublasZgemm3m_64(
                handle,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                a,
                lda,
                b,
                ldb,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasZgemmBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `aarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `barray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `carray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZgemmBatched"))]
#[inline]
pub unsafe fn zgemm_batched(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuDoubleComplex,
    aarray: *const *const sys::cuDoubleComplex,
    lda: c_int,
    barray: *const *const sys::cuDoubleComplex,
    ldb: c_int,
    beta: *const sys::cuDoubleComplex,
    carray: *const *mut sys::cuDoubleComplex,
    ldc: c_int,
    batch_count: c_int,
) -> Result<(), Error> {
    check(
        "cublasZgemmBatched",
        unsafe {
            sys::cublasZgemmBatched(
                handle,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                aarray,
                lda,
                barray,
                ldb,
                beta,
                carray,
                ldc,
                batch_count,
            )
        },
    )
}

/// Calls `cublasZgemmBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `aarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `barray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `carray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZgemmBatched_64"))]
#[inline]
pub unsafe fn zgemm_batched_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const sys::cuDoubleComplex,
    aarray: *const *const sys::cuDoubleComplex,
    lda: i64,
    barray: *const *const sys::cuDoubleComplex,
    ldb: i64,
    beta: *const sys::cuDoubleComplex,
    carray: *const *mut sys::cuDoubleComplex,
    ldc: i64,
    batch_count: i64,
) -> Result<(), Error> {
    check(
        "cublasZgemmBatched_64",
        unsafe {
            sys::cublasZgemmBatched_64(
                handle,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                aarray,
                lda,
                barray,
                ldb,
                beta,
                carray,
                ldc,
                batch_count,
            )
        },
    )
}

/// Calls `cublasZgemmStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZgemmStridedBatched"))]
#[inline]
pub unsafe fn zgemm_strided_batched(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    stride_a: c_longlong,
    b: *const sys::cuDoubleComplex,
    ldb: c_int,
    stride_b: c_longlong,
    beta: *const sys::cuDoubleComplex,
    c: *mut sys::cuDoubleComplex,
    ldc: c_int,
    stride_c: c_longlong,
    batch_count: c_int,
) -> Result<(), Error> {
    check(
        "cublasZgemmStridedBatched",
        unsafe {
            sys::cublasZgemmStridedBatched(
                handle,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                a,
                lda,
                stride_a,
                b,
                ldb,
                stride_b,
                beta,
                c,
                ldc,
                stride_c,
                batch_count,
            )
        },
    )
}

/// Calls `cublasZgemmStridedBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZgemmStridedBatched_64"))]
#[inline]
pub unsafe fn zgemm_strided_batched_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: i64,
    stride_a: c_longlong,
    b: *const sys::cuDoubleComplex,
    ldb: i64,
    stride_b: c_longlong,
    beta: *const sys::cuDoubleComplex,
    c: *mut sys::cuDoubleComplex,
    ldc: i64,
    stride_c: c_longlong,
    batch_count: i64,
) -> Result<(), Error> {
    check(
        "cublasZgemmStridedBatched_64",
        unsafe {
            sys::cublasZgemmStridedBatched_64(
                handle,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                a,
                lda,
                stride_a,
                b,
                ldb,
                stride_b,
                beta,
                c,
                ldc,
                stride_c,
                batch_count,
            )
        },
    )
}

/// Calls `cublasZgemm_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZgemm_v2", "cublasZgemm"))]
#[inline]
pub unsafe fn zgemm(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    b: *const sys::cuDoubleComplex,
    ldb: c_int,
    beta: *const sys::cuDoubleComplex,
    c: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<(), Error> {
    check(
        "cublasZgemm_v2",
        unsafe {
            sys::cublasZgemm_v2(
                handle,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                a,
                lda,
                b,
                ldb,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasZgemm_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZgemm_v2_64", "cublasZgemm_64"))]
#[inline]
pub unsafe fn zgemm_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: i64,
    b: *const sys::cuDoubleComplex,
    ldb: i64,
    beta: *const sys::cuDoubleComplex,
    c: *mut sys::cuDoubleComplex,
    ldc: i64,
) -> Result<(), Error> {
    check(
        "cublasZgemm_v2_64",
        unsafe {
            sys::cublasZgemm_v2_64(
                handle,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                a,
                lda,
                b,
                ldb,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasZgemvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `aarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `xarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `yarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZgemvBatched"))]
#[inline]
pub unsafe fn zgemv_batched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    aarray: *const *const sys::cuDoubleComplex,
    lda: c_int,
    xarray: *const *const sys::cuDoubleComplex,
    incx: c_int,
    beta: *const sys::cuDoubleComplex,
    yarray: *const *mut sys::cuDoubleComplex,
    incy: c_int,
    batch_count: c_int,
) -> Result<(), Error> {
    check(
        "cublasZgemvBatched",
        unsafe {
            sys::cublasZgemvBatched(
                handle,
                trans,
                m,
                n,
                alpha,
                aarray,
                lda,
                xarray,
                incx,
                beta,
                yarray,
                incy,
                batch_count,
            )
        },
    )
}

/// Calls `cublasZgemvBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `aarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `xarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `yarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZgemvBatched_64"))]
#[inline]
pub unsafe fn zgemv_batched_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    aarray: *const *const sys::cuDoubleComplex,
    lda: i64,
    xarray: *const *const sys::cuDoubleComplex,
    incx: i64,
    beta: *const sys::cuDoubleComplex,
    yarray: *const *mut sys::cuDoubleComplex,
    incy: i64,
    batch_count: i64,
) -> Result<(), Error> {
    check(
        "cublasZgemvBatched_64",
        unsafe {
            sys::cublasZgemvBatched_64(
                handle,
                trans,
                m,
                n,
                alpha,
                aarray,
                lda,
                xarray,
                incx,
                beta,
                yarray,
                incy,
                batch_count,
            )
        },
    )
}

/// Calls `cublasZgemvStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZgemvStridedBatched"))]
#[inline]
pub unsafe fn zgemv_strided_batched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    stride_a: c_longlong,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    stridex: c_longlong,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: c_int,
    stridey: c_longlong,
    batch_count: c_int,
) -> Result<(), Error> {
    check(
        "cublasZgemvStridedBatched",
        unsafe {
            sys::cublasZgemvStridedBatched(
                handle,
                trans,
                m,
                n,
                alpha,
                a,
                lda,
                stride_a,
                x,
                incx,
                stridex,
                beta,
                y,
                incy,
                stridey,
                batch_count,
            )
        },
    )
}

/// Calls `cublasZgemvStridedBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZgemvStridedBatched_64"))]
#[inline]
pub unsafe fn zgemv_strided_batched_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: i64,
    stride_a: c_longlong,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    stridex: c_longlong,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: i64,
    stridey: c_longlong,
    batch_count: i64,
) -> Result<(), Error> {
    check(
        "cublasZgemvStridedBatched_64",
        unsafe {
            sys::cublasZgemvStridedBatched_64(
                handle,
                trans,
                m,
                n,
                alpha,
                a,
                lda,
                stride_a,
                x,
                incx,
                stridex,
                beta,
                y,
                incy,
                stridey,
                batch_count,
            )
        },
    )
}

/// Calls `cublasZgemv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZgemv_v2", "cublasZgemv"))]
#[inline]
pub unsafe fn zgemv(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: c_int,
) -> Result<(), Error> {
    check(
        "cublasZgemv_v2",
        unsafe {
            sys::cublasZgemv_v2(
                handle,
                trans,
                m,
                n,
                alpha,
                a,
                lda,
                x,
                incx,
                beta,
                y,
                incy,
            )
        },
    )
}

/// Calls `cublasZgemv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZgemv_v2_64", "cublasZgemv_64"))]
#[inline]
pub unsafe fn zgemv_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: i64,
) -> Result<(), Error> {
    check(
        "cublasZgemv_v2_64",
        unsafe {
            sys::cublasZgemv_v2_64(
                handle,
                trans,
                m,
                n,
                alpha,
                a,
                lda,
                x,
                incx,
                beta,
                y,
                incy,
            )
        },
    )
}

/// Calls `cublasZgeqrfBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `aarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau_array` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZgeqrfBatched"))]
#[inline]
pub unsafe fn zgeqrf_batched(
    handle: sys::cublasHandle_t,
    m: c_int,
    n: c_int,
    aarray: *const *mut sys::cuDoubleComplex,
    lda: c_int,
    tau_array: *const *mut sys::cuDoubleComplex,
    info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    check(
        "cublasZgeqrfBatched",
        unsafe {
            sys::cublasZgeqrfBatched(
                handle,
                m,
                n,
                aarray,
                lda,
                tau_array,
                info,
                batch_size,
            )
        },
    )
}

/// Calls `cublasZgerc_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZgerc_v2", "cublasZgerc"))]
#[inline]
pub unsafe fn zgerc(
    handle: sys::cublasHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    y: *const sys::cuDoubleComplex,
    incy: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
) -> Result<(), Error> {
    check(
        "cublasZgerc_v2",
        unsafe { sys::cublasZgerc_v2(handle, m, n, alpha, x, incx, y, incy, a, lda) },
    )
}

/// Calls `cublasZgerc_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZgerc_v2_64", "cublasZgerc_64"))]
#[inline]
pub unsafe fn zgerc_64(
    handle: sys::cublasHandle_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    y: *const sys::cuDoubleComplex,
    incy: i64,
    a: *mut sys::cuDoubleComplex,
    lda: i64,
) -> Result<(), Error> {
    check(
        "cublasZgerc_v2_64",
        unsafe { sys::cublasZgerc_v2_64(handle, m, n, alpha, x, incx, y, incy, a, lda) },
    )
}

/// Calls `cublasZgeru_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZgeru_v2", "cublasZgeru"))]
#[inline]
pub unsafe fn zgeru(
    handle: sys::cublasHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    y: *const sys::cuDoubleComplex,
    incy: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
) -> Result<(), Error> {
    check(
        "cublasZgeru_v2",
        unsafe { sys::cublasZgeru_v2(handle, m, n, alpha, x, incx, y, incy, a, lda) },
    )
}

/// Calls `cublasZgeru_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZgeru_v2_64", "cublasZgeru_64"))]
#[inline]
pub unsafe fn zgeru_64(
    handle: sys::cublasHandle_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    y: *const sys::cuDoubleComplex,
    incy: i64,
    a: *mut sys::cuDoubleComplex,
    lda: i64,
) -> Result<(), Error> {
    check(
        "cublasZgeru_v2_64",
        unsafe { sys::cublasZgeru_v2_64(handle, m, n, alpha, x, incx, y, incy, a, lda) },
    )
}

/// Calls `cublasZgetrfBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `p` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZgetrfBatched"))]
#[inline]
pub unsafe fn zgetrf_batched(
    handle: sys::cublasHandle_t,
    n: c_int,
    a: *const *mut sys::cuDoubleComplex,
    lda: c_int,
    p: *mut c_int,
    info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    check(
        "cublasZgetrfBatched",
        unsafe { sys::cublasZgetrfBatched(handle, n, a, lda, p, info, batch_size) },
    )
}

/// Calls `cublasZgetriBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `p` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZgetriBatched"))]
#[inline]
pub unsafe fn zgetri_batched(
    handle: sys::cublasHandle_t,
    n: c_int,
    a: *const *const sys::cuDoubleComplex,
    lda: c_int,
    p: *const c_int,
    c: *const *mut sys::cuDoubleComplex,
    ldc: c_int,
    info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    check(
        "cublasZgetriBatched",
        unsafe {
            sys::cublasZgetriBatched(handle, n, a, lda, p, c, ldc, info, batch_size)
        },
    )
}

/// Calls `cublasZgetrsBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `aarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `barray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZgetrsBatched"))]
#[inline]
pub unsafe fn zgetrs_batched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    nrhs: c_int,
    aarray: *const *const sys::cuDoubleComplex,
    lda: c_int,
    dev_ipiv: *const c_int,
    barray: *const *mut sys::cuDoubleComplex,
    ldb: c_int,
    info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    check(
        "cublasZgetrsBatched",
        unsafe {
            sys::cublasZgetrsBatched(
                handle,
                trans,
                n,
                nrhs,
                aarray,
                lda,
                dev_ipiv,
                barray,
                ldb,
                info,
                batch_size,
            )
        },
    )
}

/// Calls `cublasZhbmv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZhbmv_v2", "cublasZhbmv"))]
#[inline]
pub unsafe fn zhbmv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: c_int,
) -> Result<(), Error> {
    check(
        "cublasZhbmv_v2",
        unsafe {
            sys::cublasZhbmv_v2(
                handle,
                uplo,
                n,
                k,
                alpha,
                a,
                lda,
                x,
                incx,
                beta,
                y,
                incy,
            )
        },
    )
}

/// Calls `cublasZhbmv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZhbmv_v2_64", "cublasZhbmv_64"))]
#[inline]
pub unsafe fn zhbmv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: i64,
) -> Result<(), Error> {
    check(
        "cublasZhbmv_v2_64",
        unsafe {
            sys::cublasZhbmv_v2_64(
                handle,
                uplo,
                n,
                k,
                alpha,
                a,
                lda,
                x,
                incx,
                beta,
                y,
                incy,
            )
        },
    )
}

/// Calls `cublasZhemm_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZhemm_v2", "cublasZhemm"))]
#[inline]
pub unsafe fn zhemm(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    b: *const sys::cuDoubleComplex,
    ldb: c_int,
    beta: *const sys::cuDoubleComplex,
    c: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<(), Error> {
    check(
        "cublasZhemm_v2",
        unsafe {
            sys::cublasZhemm_v2(
                handle,
                side,
                uplo,
                m,
                n,
                alpha,
                a,
                lda,
                b,
                ldb,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasZhemm_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZhemm_v2_64", "cublasZhemm_64"))]
#[inline]
pub unsafe fn zhemm_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: i64,
    b: *const sys::cuDoubleComplex,
    ldb: i64,
    beta: *const sys::cuDoubleComplex,
    c: *mut sys::cuDoubleComplex,
    ldc: i64,
) -> Result<(), Error> {
    check(
        "cublasZhemm_v2_64",
        unsafe {
            sys::cublasZhemm_v2_64(
                handle,
                side,
                uplo,
                m,
                n,
                alpha,
                a,
                lda,
                b,
                ldb,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasZhemv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZhemv_v2", "cublasZhemv"))]
#[inline]
pub unsafe fn zhemv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: c_int,
) -> Result<(), Error> {
    check(
        "cublasZhemv_v2",
        unsafe {
            sys::cublasZhemv_v2(handle, uplo, n, alpha, a, lda, x, incx, beta, y, incy)
        },
    )
}

/// Calls `cublasZhemv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZhemv_v2_64", "cublasZhemv_64"))]
#[inline]
pub unsafe fn zhemv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: i64,
) -> Result<(), Error> {
    check(
        "cublasZhemv_v2_64",
        unsafe {
            sys::cublasZhemv_v2_64(
                handle,
                uplo,
                n,
                alpha,
                a,
                lda,
                x,
                incx,
                beta,
                y,
                incy,
            )
        },
    )
}

/// Calls `cublasZher2_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZher2_v2", "cublasZher2"))]
#[inline]
pub unsafe fn zher2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    y: *const sys::cuDoubleComplex,
    incy: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
) -> Result<(), Error> {
    check(
        "cublasZher2_v2",
        unsafe { sys::cublasZher2_v2(handle, uplo, n, alpha, x, incx, y, incy, a, lda) },
    )
}

/// Calls `cublasZher2_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZher2_v2_64", "cublasZher2_64"))]
#[inline]
pub unsafe fn zher2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    y: *const sys::cuDoubleComplex,
    incy: i64,
    a: *mut sys::cuDoubleComplex,
    lda: i64,
) -> Result<(), Error> {
    check(
        "cublasZher2_v2_64",
        unsafe {
            sys::cublasZher2_v2_64(handle, uplo, n, alpha, x, incx, y, incy, a, lda)
        },
    )
}

/// Calls `cublasZher2k_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZher2k_v2", "cublasZher2k"))]
#[inline]
pub unsafe fn zher2k(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    b: *const sys::cuDoubleComplex,
    ldb: c_int,
    beta: *const f64,
    c: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<(), Error> {
    check(
        "cublasZher2k_v2",
        unsafe {
            sys::cublasZher2k_v2(
                handle,
                uplo,
                trans,
                n,
                k,
                alpha,
                a,
                lda,
                b,
                ldb,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasZher2k_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZher2k_v2_64", "cublasZher2k_64"))]
#[inline]
pub unsafe fn zher2k_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: i64,
    b: *const sys::cuDoubleComplex,
    ldb: i64,
    beta: *const f64,
    c: *mut sys::cuDoubleComplex,
    ldc: i64,
) -> Result<(), Error> {
    check(
        "cublasZher2k_v2_64",
        unsafe {
            sys::cublasZher2k_v2_64(
                handle,
                uplo,
                trans,
                n,
                k,
                alpha,
                a,
                lda,
                b,
                ldb,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasZher_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZher_v2", "cublasZher"))]
#[inline]
pub unsafe fn zher(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f64,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
) -> Result<(), Error> {
    check(
        "cublasZher_v2",
        unsafe { sys::cublasZher_v2(handle, uplo, n, alpha, x, incx, a, lda) },
    )
}

/// Calls `cublasZher_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZher_v2_64", "cublasZher_64"))]
#[inline]
pub unsafe fn zher_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    a: *mut sys::cuDoubleComplex,
    lda: i64,
) -> Result<(), Error> {
    check(
        "cublasZher_v2_64",
        unsafe { sys::cublasZher_v2_64(handle, uplo, n, alpha, x, incx, a, lda) },
    )
}

/// Calls `cublasZherk_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZherk_v2", "cublasZherk"))]
#[inline]
pub unsafe fn zherk(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const f64,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    beta: *const f64,
    c: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<(), Error> {
    check(
        "cublasZherk_v2",
        unsafe {
            sys::cublasZherk_v2(handle, uplo, trans, n, k, alpha, a, lda, beta, c, ldc)
        },
    )
}

/// Calls `cublasZherk_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZherk_v2_64", "cublasZherk_64"))]
#[inline]
pub unsafe fn zherk_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const f64,
    a: *const sys::cuDoubleComplex,
    lda: i64,
    beta: *const f64,
    c: *mut sys::cuDoubleComplex,
    ldc: i64,
) -> Result<(), Error> {
    check(
        "cublasZherk_v2_64",
        unsafe {
            sys::cublasZherk_v2_64(
                handle,
                uplo,
                trans,
                n,
                k,
                alpha,
                a,
                lda,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasZherkx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZherkx"))]
#[inline]
pub unsafe fn zherkx(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    b: *const sys::cuDoubleComplex,
    ldb: c_int,
    beta: *const f64,
    c: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<(), Error> {
    check(
        "cublasZherkx",
        unsafe {
            sys::cublasZherkx(
                handle,
                uplo,
                trans,
                n,
                k,
                alpha,
                a,
                lda,
                b,
                ldb,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasZherkx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZherkx_64"))]
#[inline]
pub unsafe fn zherkx_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: i64,
    b: *const sys::cuDoubleComplex,
    ldb: i64,
    beta: *const f64,
    c: *mut sys::cuDoubleComplex,
    ldc: i64,
) -> Result<(), Error> {
    check(
        "cublasZherkx_64",
        unsafe {
            sys::cublasZherkx_64(
                handle,
                uplo,
                trans,
                n,
                k,
                alpha,
                a,
                lda,
                b,
                ldb,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasZhpmv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZhpmv_v2", "cublasZhpmv"))]
#[inline]
pub unsafe fn zhpmv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    ap: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: c_int,
) -> Result<(), Error> {
    check(
        "cublasZhpmv_v2",
        unsafe {
            sys::cublasZhpmv_v2(handle, uplo, n, alpha, ap, x, incx, beta, y, incy)
        },
    )
}

/// Calls `cublasZhpmv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZhpmv_v2_64", "cublasZhpmv_64"))]
#[inline]
pub unsafe fn zhpmv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    ap: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: i64,
) -> Result<(), Error> {
    check(
        "cublasZhpmv_v2_64",
        unsafe {
            sys::cublasZhpmv_v2_64(handle, uplo, n, alpha, ap, x, incx, beta, y, incy)
        },
    )
}

/// Calls `cublasZhpr2_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZhpr2_v2", "cublasZhpr2"))]
#[inline]
pub unsafe fn zhpr2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    y: *const sys::cuDoubleComplex,
    incy: c_int,
    ap: *mut sys::cuDoubleComplex,
) -> Result<(), Error> {
    check(
        "cublasZhpr2_v2",
        unsafe { sys::cublasZhpr2_v2(handle, uplo, n, alpha, x, incx, y, incy, ap) },
    )
}

/// Calls `cublasZhpr2_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZhpr2_v2_64", "cublasZhpr2_64"))]
#[inline]
pub unsafe fn zhpr2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    y: *const sys::cuDoubleComplex,
    incy: i64,
    ap: *mut sys::cuDoubleComplex,
) -> Result<(), Error> {
    check(
        "cublasZhpr2_v2_64",
        unsafe { sys::cublasZhpr2_v2_64(handle, uplo, n, alpha, x, incx, y, incy, ap) },
    )
}

/// Calls `cublasZhpr_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZhpr_v2", "cublasZhpr"))]
#[inline]
pub unsafe fn zhpr(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f64,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    ap: *mut sys::cuDoubleComplex,
) -> Result<(), Error> {
    check(
        "cublasZhpr_v2",
        unsafe { sys::cublasZhpr_v2(handle, uplo, n, alpha, x, incx, ap) },
    )
}

/// Calls `cublasZhpr_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZhpr_v2_64", "cublasZhpr_64"))]
#[inline]
pub unsafe fn zhpr_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    ap: *mut sys::cuDoubleComplex,
) -> Result<(), Error> {
    check(
        "cublasZhpr_v2_64",
        unsafe { sys::cublasZhpr_v2_64(handle, uplo, n, alpha, x, incx, ap) },
    )
}

/// Calls `cublasZmatinvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ainv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZmatinvBatched"))]
#[inline]
pub unsafe fn zmatinv_batched(
    handle: sys::cublasHandle_t,
    n: c_int,
    a: *const *const sys::cuDoubleComplex,
    lda: c_int,
    ainv: *const *mut sys::cuDoubleComplex,
    lda_inv: c_int,
    info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    check(
        "cublasZmatinvBatched",
        unsafe {
            sys::cublasZmatinvBatched(handle, n, a, lda, ainv, lda_inv, info, batch_size)
        },
    )
}

/// Calls `cublasZrot_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZrot_v2", "cublasZrot"))]
#[inline]
pub unsafe fn zrot(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut sys::cuDoubleComplex,
    incx: c_int,
    y: *mut sys::cuDoubleComplex,
    incy: c_int,
    c: *const f64,
    s: *const sys::cuDoubleComplex,
) -> Result<(), Error> {
    check(
        "cublasZrot_v2",
        unsafe { sys::cublasZrot_v2(handle, n, x, incx, y, incy, c, s) },
    )
}

/// Calls `cublasZrot_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZrot_v2_64", "cublasZrot_64"))]
#[inline]
pub unsafe fn zrot_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut sys::cuDoubleComplex,
    incx: i64,
    y: *mut sys::cuDoubleComplex,
    incy: i64,
    c: *const f64,
    s: *const sys::cuDoubleComplex,
) -> Result<(), Error> {
    check(
        "cublasZrot_v2_64",
        unsafe { sys::cublasZrot_v2_64(handle, n, x, incx, y, incy, c, s) },
    )
}

/// Calls `cublasZrotg_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZrotg_v2", "cublasZrotg"))]
#[inline]
pub unsafe fn zrotg(
    handle: sys::cublasHandle_t,
    a: *mut sys::cuDoubleComplex,
    b: *mut sys::cuDoubleComplex,
    c: *mut f64,
    s: *mut sys::cuDoubleComplex,
) -> Result<(), Error> {
    check("cublasZrotg_v2", unsafe { sys::cublasZrotg_v2(handle, a, b, c, s) })
}

/// Calls `cublasZscal_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZscal_v2", "cublasZscal"))]
#[inline]
pub unsafe fn zscal(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    incx: c_int,
) -> Result<(), Error> {
    check("cublasZscal_v2", unsafe { sys::cublasZscal_v2(handle, n, alpha, x, incx) })
}

/// Calls `cublasZscal_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZscal_v2_64", "cublasZscal_64"))]
#[inline]
pub unsafe fn zscal_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    incx: i64,
) -> Result<(), Error> {
    check(
        "cublasZscal_v2_64",
        unsafe { sys::cublasZscal_v2_64(handle, n, alpha, x, incx) },
    )
}

/// Calls `cublasZswap_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZswap_v2", "cublasZswap"))]
#[inline]
pub unsafe fn zswap(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut sys::cuDoubleComplex,
    incx: c_int,
    y: *mut sys::cuDoubleComplex,
    incy: c_int,
) -> Result<(), Error> {
    check("cublasZswap_v2", unsafe { sys::cublasZswap_v2(handle, n, x, incx, y, incy) })
}

/// Calls `cublasZswap_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZswap_v2_64", "cublasZswap_64"))]
#[inline]
pub unsafe fn zswap_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut sys::cuDoubleComplex,
    incx: i64,
    y: *mut sys::cuDoubleComplex,
    incy: i64,
) -> Result<(), Error> {
    check(
        "cublasZswap_v2_64",
        unsafe { sys::cublasZswap_v2_64(handle, n, x, incx, y, incy) },
    )
}

/// Calls `cublasZsymm_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZsymm_v2", "cublasZsymm"))]
#[inline]
pub unsafe fn zsymm(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    b: *const sys::cuDoubleComplex,
    ldb: c_int,
    beta: *const sys::cuDoubleComplex,
    c: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<(), Error> {
    check(
        "cublasZsymm_v2",
        unsafe {
            sys::cublasZsymm_v2(
                handle,
                side,
                uplo,
                m,
                n,
                alpha,
                a,
                lda,
                b,
                ldb,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasZsymm_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZsymm_v2_64", "cublasZsymm_64"))]
#[inline]
pub unsafe fn zsymm_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: i64,
    b: *const sys::cuDoubleComplex,
    ldb: i64,
    beta: *const sys::cuDoubleComplex,
    c: *mut sys::cuDoubleComplex,
    ldc: i64,
) -> Result<(), Error> {
    check(
        "cublasZsymm_v2_64",
        unsafe {
            sys::cublasZsymm_v2_64(
                handle,
                side,
                uplo,
                m,
                n,
                alpha,
                a,
                lda,
                b,
                ldb,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasZsymv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZsymv_v2", "cublasZsymv"))]
#[inline]
pub unsafe fn zsymv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: c_int,
) -> Result<(), Error> {
    check(
        "cublasZsymv_v2",
        unsafe {
            sys::cublasZsymv_v2(handle, uplo, n, alpha, a, lda, x, incx, beta, y, incy)
        },
    )
}

/// Calls `cublasZsymv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZsymv_v2_64", "cublasZsymv_64"))]
#[inline]
pub unsafe fn zsymv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: i64,
) -> Result<(), Error> {
    check(
        "cublasZsymv_v2_64",
        unsafe {
            sys::cublasZsymv_v2_64(
                handle,
                uplo,
                n,
                alpha,
                a,
                lda,
                x,
                incx,
                beta,
                y,
                incy,
            )
        },
    )
}

/// Calls `cublasZsyr2_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZsyr2_v2", "cublasZsyr2"))]
#[inline]
pub unsafe fn zsyr2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    y: *const sys::cuDoubleComplex,
    incy: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
) -> Result<(), Error> {
    check(
        "cublasZsyr2_v2",
        unsafe { sys::cublasZsyr2_v2(handle, uplo, n, alpha, x, incx, y, incy, a, lda) },
    )
}

/// Calls `cublasZsyr2_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZsyr2_v2_64", "cublasZsyr2_64"))]
#[inline]
pub unsafe fn zsyr2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    y: *const sys::cuDoubleComplex,
    incy: i64,
    a: *mut sys::cuDoubleComplex,
    lda: i64,
) -> Result<(), Error> {
    check(
        "cublasZsyr2_v2_64",
        unsafe {
            sys::cublasZsyr2_v2_64(handle, uplo, n, alpha, x, incx, y, incy, a, lda)
        },
    )
}

/// Calls `cublasZsyr2k_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZsyr2k_v2", "cublasZsyr2k"))]
#[inline]
pub unsafe fn zsyr2k(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    b: *const sys::cuDoubleComplex,
    ldb: c_int,
    beta: *const sys::cuDoubleComplex,
    c: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<(), Error> {
    check(
        "cublasZsyr2k_v2",
        unsafe {
            sys::cublasZsyr2k_v2(
                handle,
                uplo,
                trans,
                n,
                k,
                alpha,
                a,
                lda,
                b,
                ldb,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasZsyr2k_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZsyr2k_v2_64", "cublasZsyr2k_64"))]
#[inline]
pub unsafe fn zsyr2k_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: i64,
    b: *const sys::cuDoubleComplex,
    ldb: i64,
    beta: *const sys::cuDoubleComplex,
    c: *mut sys::cuDoubleComplex,
    ldc: i64,
) -> Result<(), Error> {
    check(
        "cublasZsyr2k_v2_64",
        unsafe {
            sys::cublasZsyr2k_v2_64(
                handle,
                uplo,
                trans,
                n,
                k,
                alpha,
                a,
                lda,
                b,
                ldb,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasZsyr_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZsyr_v2", "cublasZsyr"))]
#[inline]
pub unsafe fn zsyr(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
) -> Result<(), Error> {
    check(
        "cublasZsyr_v2",
        unsafe { sys::cublasZsyr_v2(handle, uplo, n, alpha, x, incx, a, lda) },
    )
}

/// Calls `cublasZsyr_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZsyr_v2_64", "cublasZsyr_64"))]
#[inline]
pub unsafe fn zsyr_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    a: *mut sys::cuDoubleComplex,
    lda: i64,
) -> Result<(), Error> {
    check(
        "cublasZsyr_v2_64",
        unsafe { sys::cublasZsyr_v2_64(handle, uplo, n, alpha, x, incx, a, lda) },
    )
}

/// Calls `cublasZsyrk_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZsyrk_v2", "cublasZsyrk"))]
#[inline]
pub unsafe fn zsyrk(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    beta: *const sys::cuDoubleComplex,
    c: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<(), Error> {
    check(
        "cublasZsyrk_v2",
        unsafe {
            sys::cublasZsyrk_v2(handle, uplo, trans, n, k, alpha, a, lda, beta, c, ldc)
        },
    )
}

/// Calls `cublasZsyrk_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZsyrk_v2_64", "cublasZsyrk_64"))]
#[inline]
pub unsafe fn zsyrk_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: i64,
    beta: *const sys::cuDoubleComplex,
    c: *mut sys::cuDoubleComplex,
    ldc: i64,
) -> Result<(), Error> {
    check(
        "cublasZsyrk_v2_64",
        unsafe {
            sys::cublasZsyrk_v2_64(
                handle,
                uplo,
                trans,
                n,
                k,
                alpha,
                a,
                lda,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasZsyrkx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZsyrkx"))]
#[inline]
pub unsafe fn zsyrkx(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    b: *const sys::cuDoubleComplex,
    ldb: c_int,
    beta: *const sys::cuDoubleComplex,
    c: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<(), Error> {
    check(
        "cublasZsyrkx",
        unsafe {
            sys::cublasZsyrkx(
                handle,
                uplo,
                trans,
                n,
                k,
                alpha,
                a,
                lda,
                b,
                ldb,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasZsyrkx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZsyrkx_64"))]
#[inline]
pub unsafe fn zsyrkx_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: i64,
    b: *const sys::cuDoubleComplex,
    ldb: i64,
    beta: *const sys::cuDoubleComplex,
    c: *mut sys::cuDoubleComplex,
    ldc: i64,
) -> Result<(), Error> {
    check(
        "cublasZsyrkx_64",
        unsafe {
            sys::cublasZsyrkx_64(
                handle,
                uplo,
                trans,
                n,
                k,
                alpha,
                a,
                lda,
                b,
                ldb,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasZtbmv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZtbmv_v2", "cublasZtbmv"))]
#[inline]
pub unsafe fn ztbmv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    k: c_int,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    x: *mut sys::cuDoubleComplex,
    incx: c_int,
) -> Result<(), Error> {
    check(
        "cublasZtbmv_v2",
        unsafe { sys::cublasZtbmv_v2(handle, uplo, trans, diag, n, k, a, lda, x, incx) },
    )
}

/// Calls `cublasZtbmv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZtbmv_v2_64", "cublasZtbmv_64"))]
#[inline]
pub unsafe fn ztbmv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    k: i64,
    a: *const sys::cuDoubleComplex,
    lda: i64,
    x: *mut sys::cuDoubleComplex,
    incx: i64,
) -> Result<(), Error> {
    check(
        "cublasZtbmv_v2_64",
        unsafe {
            sys::cublasZtbmv_v2_64(handle, uplo, trans, diag, n, k, a, lda, x, incx)
        },
    )
}

/// Calls `cublasZtbsv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZtbsv_v2", "cublasZtbsv"))]
#[inline]
pub unsafe fn ztbsv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    k: c_int,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    x: *mut sys::cuDoubleComplex,
    incx: c_int,
) -> Result<(), Error> {
    check(
        "cublasZtbsv_v2",
        unsafe { sys::cublasZtbsv_v2(handle, uplo, trans, diag, n, k, a, lda, x, incx) },
    )
}

/// Calls `cublasZtbsv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZtbsv_v2_64", "cublasZtbsv_64"))]
#[inline]
pub unsafe fn ztbsv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    k: i64,
    a: *const sys::cuDoubleComplex,
    lda: i64,
    x: *mut sys::cuDoubleComplex,
    incx: i64,
) -> Result<(), Error> {
    check(
        "cublasZtbsv_v2_64",
        unsafe {
            sys::cublasZtbsv_v2_64(handle, uplo, trans, diag, n, k, a, lda, x, incx)
        },
    )
}

/// Calls `cublasZtpmv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZtpmv_v2", "cublasZtpmv"))]
#[inline]
pub unsafe fn ztpmv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    ap: *const sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    incx: c_int,
) -> Result<(), Error> {
    check(
        "cublasZtpmv_v2",
        unsafe { sys::cublasZtpmv_v2(handle, uplo, trans, diag, n, ap, x, incx) },
    )
}

/// Calls `cublasZtpmv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZtpmv_v2_64", "cublasZtpmv_64"))]
#[inline]
pub unsafe fn ztpmv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    ap: *const sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    incx: i64,
) -> Result<(), Error> {
    check(
        "cublasZtpmv_v2_64",
        unsafe { sys::cublasZtpmv_v2_64(handle, uplo, trans, diag, n, ap, x, incx) },
    )
}

/// Calls `cublasZtpsv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZtpsv_v2", "cublasZtpsv"))]
#[inline]
pub unsafe fn ztpsv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    ap: *const sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    incx: c_int,
) -> Result<(), Error> {
    check(
        "cublasZtpsv_v2",
        unsafe { sys::cublasZtpsv_v2(handle, uplo, trans, diag, n, ap, x, incx) },
    )
}

/// Calls `cublasZtpsv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZtpsv_v2_64", "cublasZtpsv_64"))]
#[inline]
pub unsafe fn ztpsv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    ap: *const sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    incx: i64,
) -> Result<(), Error> {
    check(
        "cublasZtpsv_v2_64",
        unsafe { sys::cublasZtpsv_v2_64(handle, uplo, trans, diag, n, ap, x, incx) },
    )
}

/// Calls `cublasZtpttr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZtpttr"))]
#[inline]
pub unsafe fn ztpttr(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    ap: *const sys::cuDoubleComplex,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
) -> Result<(), Error> {
    check("cublasZtpttr", unsafe { sys::cublasZtpttr(handle, uplo, n, ap, a, lda) })
}

/// Calls `cublasZtrmm_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZtrmm_v2", "cublasZtrmm"))]
#[inline]
pub unsafe fn ztrmm(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    b: *const sys::cuDoubleComplex,
    ldb: c_int,
    c: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<(), Error> {
    check(
        "cublasZtrmm_v2",
        unsafe {
            sys::cublasZtrmm_v2(
                handle,
                side,
                uplo,
                trans,
                diag,
                m,
                n,
                alpha,
                a,
                lda,
                b,
                ldb,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasZtrmm_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZtrmm_v2_64", "cublasZtrmm_64"))]
#[inline]
pub unsafe fn ztrmm_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: i64,
    b: *const sys::cuDoubleComplex,
    ldb: i64,
    c: *mut sys::cuDoubleComplex,
    ldc: i64,
) -> Result<(), Error> {
    check(
        "cublasZtrmm_v2_64",
        unsafe {
            sys::cublasZtrmm_v2_64(
                handle,
                side,
                uplo,
                trans,
                diag,
                m,
                n,
                alpha,
                a,
                lda,
                b,
                ldb,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasZtrmv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZtrmv_v2", "cublasZtrmv"))]
#[inline]
pub unsafe fn ztrmv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    x: *mut sys::cuDoubleComplex,
    incx: c_int,
) -> Result<(), Error> {
    check(
        "cublasZtrmv_v2",
        unsafe { sys::cublasZtrmv_v2(handle, uplo, trans, diag, n, a, lda, x, incx) },
    )
}

/// Calls `cublasZtrmv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZtrmv_v2_64", "cublasZtrmv_64"))]
#[inline]
pub unsafe fn ztrmv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    a: *const sys::cuDoubleComplex,
    lda: i64,
    x: *mut sys::cuDoubleComplex,
    incx: i64,
) -> Result<(), Error> {
    check(
        "cublasZtrmv_v2_64",
        unsafe { sys::cublasZtrmv_v2_64(handle, uplo, trans, diag, n, a, lda, x, incx) },
    )
}

/// Calls `cublasZtrsmBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZtrsmBatched"))]
#[inline]
pub unsafe fn ztrsm_batched(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    a: *const *const sys::cuDoubleComplex,
    lda: c_int,
    b: *const *mut sys::cuDoubleComplex,
    ldb: c_int,
    batch_count: c_int,
) -> Result<(), Error> {
    check(
        "cublasZtrsmBatched",
        unsafe {
            sys::cublasZtrsmBatched(
                handle,
                side,
                uplo,
                trans,
                diag,
                m,
                n,
                alpha,
                a,
                lda,
                b,
                ldb,
                batch_count,
            )
        },
    )
}

/// Calls `cublasZtrsmBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZtrsmBatched_64"))]
#[inline]
pub unsafe fn ztrsm_batched_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    a: *const *const sys::cuDoubleComplex,
    lda: i64,
    b: *const *mut sys::cuDoubleComplex,
    ldb: i64,
    batch_count: i64,
) -> Result<(), Error> {
    check(
        "cublasZtrsmBatched_64",
        unsafe {
            sys::cublasZtrsmBatched_64(
                handle,
                side,
                uplo,
                trans,
                diag,
                m,
                n,
                alpha,
                a,
                lda,
                b,
                ldb,
                batch_count,
            )
        },
    )
}

/// Calls `cublasZtrsm_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZtrsm_v2", "cublasZtrsm"))]
#[inline]
pub unsafe fn ztrsm(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    b: *mut sys::cuDoubleComplex,
    ldb: c_int,
) -> Result<(), Error> {
    check(
        "cublasZtrsm_v2",
        unsafe {
            sys::cublasZtrsm_v2(
                handle,
                side,
                uplo,
                trans,
                diag,
                m,
                n,
                alpha,
                a,
                lda,
                b,
                ldb,
            )
        },
    )
}

/// Calls `cublasZtrsm_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZtrsm_v2_64", "cublasZtrsm_64"))]
#[inline]
pub unsafe fn ztrsm_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: i64,
    b: *mut sys::cuDoubleComplex,
    ldb: i64,
) -> Result<(), Error> {
    check(
        "cublasZtrsm_v2_64",
        unsafe {
            sys::cublasZtrsm_v2_64(
                handle,
                side,
                uplo,
                trans,
                diag,
                m,
                n,
                alpha,
                a,
                lda,
                b,
                ldb,
            )
        },
    )
}

/// Calls `cublasZtrsv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZtrsv_v2", "cublasZtrsv"))]
#[inline]
pub unsafe fn ztrsv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    x: *mut sys::cuDoubleComplex,
    incx: c_int,
) -> Result<(), Error> {
    check(
        "cublasZtrsv_v2",
        unsafe { sys::cublasZtrsv_v2(handle, uplo, trans, diag, n, a, lda, x, incx) },
    )
}

/// Calls `cublasZtrsv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZtrsv_v2_64", "cublasZtrsv_64"))]
#[inline]
pub unsafe fn ztrsv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    a: *const sys::cuDoubleComplex,
    lda: i64,
    x: *mut sys::cuDoubleComplex,
    incx: i64,
) -> Result<(), Error> {
    check(
        "cublasZtrsv_v2_64",
        unsafe { sys::cublasZtrsv_v2_64(handle, uplo, trans, diag, n, a, lda, x, incx) },
    )
}

/// Calls `cublasZtrttp`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasZtrttp"))]
#[inline]
pub unsafe fn ztrttp(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    ap: *mut sys::cuDoubleComplex,
) -> Result<(), Error> {
    check("cublasZtrttp", unsafe { sys::cublasZtrttp(handle, uplo, n, a, lda, ap) })
}
