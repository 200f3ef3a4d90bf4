// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=6919a0f03d8f52d70ec7bf3862998ffb4c5d4c071536a53891f2dc141caf17db
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter z".

use core::ffi::{c_int, c_longlong};
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Adds a multiple of one complex `f64` vector to another: `y = alpha * x + y`. The work is only queued.
///
/// Calls `cublasZaxpy_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `x` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZaxpy_v2)?;
    check(
        "cublasZaxpy_v2",
        unsafe { sys::cublasZaxpy_v2(handle, n, alpha, x, incx, y, incy) },
    )
}

/// Adds a multiple of one complex `f64` vector to another: `y = alpha * x + y`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZaxpy_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `x` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZaxpy_v2_64)?;
    check(
        "cublasZaxpy_v2_64",
        unsafe { sys::cublasZaxpy_v2_64(handle, n, alpha, x, incx, y, incy) },
    )
}

/// Copies the complex `f64` vector `x` to `y`, both in device memory. The work is only queued.
///
/// Calls `cublasZcopy_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZcopy_v2)?;
    check("cublasZcopy_v2", unsafe { sys::cublasZcopy_v2(handle, n, x, incx, y, incy) })
}

/// Copies the complex `f64` vector `x` to `y`, both in device memory. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZcopy_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZcopy_v2_64)?;
    check(
        "cublasZcopy_v2_64",
        unsafe { sys::cublasZcopy_v2_64(handle, n, x, incx, y, incy) },
    )
}

/// Scales the rows (left side) or the columns (right side) of a column-major complex `f64` matrix by the elements of `x`. The result goes to `C`, and the work is only queued.
///
/// Calls `cublasZdgmm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `x` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, both matrices must be `m` by `n`, and `x` must have `m` elements for the left side or `n` for the right, at its stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZdgmm)?;
    check(
        "cublasZdgmm",
        unsafe { sys::cublasZdgmm(handle, mode, m, n, a, lda, x, incx, c, ldc) },
    )
}

/// Scales the rows (left side) or the columns (right side) of a column-major complex `f64` matrix by the elements of `x`. The result goes to `C`, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZdgmm_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `x` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, both matrices must be `m` by `n`, and `x` must have `m` elements for the left side or `n` for the right, at its stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZdgmm_64)?;
    check(
        "cublasZdgmm_64",
        unsafe { sys::cublasZdgmm_64(handle, mode, m, n, a, lda, x, incx, c, ldc) },
    )
}

/// Computes the dot product of two complex `f64` vectors, with `x` conjugated. The call blocks if the result goes to the host.
///
/// Calls `cublasZdotc_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `y` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZdotc_v2)?;
    check(
        "cublasZdotc_v2",
        unsafe { sys::cublasZdotc_v2(handle, n, x, incx, y, incy, result) },
    )
}

/// Computes the dot product of two complex `f64` vectors, with `x` conjugated. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasZdotc_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `y` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZdotc_v2_64)?;
    check(
        "cublasZdotc_v2_64",
        unsafe { sys::cublasZdotc_v2_64(handle, n, x, incx, y, incy, result) },
    )
}

/// Computes the dot product of two complex `f64` vectors, and conjugates neither. The call blocks if the result goes to the host.
///
/// Calls `cublasZdotu_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `y` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZdotu_v2)?;
    check(
        "cublasZdotu_v2",
        unsafe { sys::cublasZdotu_v2(handle, n, x, incx, y, incy, result) },
    )
}

/// Computes the dot product of two complex `f64` vectors, and conjugates neither. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasZdotu_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `y` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZdotu_v2_64)?;
    check(
        "cublasZdotu_v2_64",
        unsafe { sys::cublasZdotu_v2_64(handle, n, x, incx, y, incy, result) },
    )
}

/// Turns each pair of elements of two complex `f64` vectors by a Givens rotation whose sine is real. The work is only queued.
///
/// Calls `cublasZdrot_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `y`, `c` and `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZdrot_v2)?;
    check(
        "cublasZdrot_v2",
        unsafe { sys::cublasZdrot_v2(handle, n, x, incx, y, incy, c, s) },
    )
}

/// Turns each pair of elements of two complex `f64` vectors by a Givens rotation whose sine is real. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZdrot_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `y`, `c` and `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZdrot_v2_64)?;
    check(
        "cublasZdrot_v2_64",
        unsafe { sys::cublasZdrot_v2_64(handle, n, x, incx, y, incy, c, s) },
    )
}

/// Multiplies a vector of complex `f64` by a real `alpha`, in place. The work is only queued.
///
/// Calls `cublasZdscal_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasZdscal_v2", "cublasZdscal"))]
#[inline]
pub unsafe fn zdscal(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const f64,
    x: *mut sys::cuDoubleComplex,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasZdscal_v2)?;
    check("cublasZdscal_v2", unsafe { sys::cublasZdscal_v2(handle, n, alpha, x, incx) })
}

/// Multiplies a vector of complex `f64` by a real `alpha`, in place. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZdscal_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasZdscal_v2_64", "cublasZdscal_64"))]
#[inline]
pub unsafe fn zdscal_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const f64,
    x: *mut sys::cuDoubleComplex,
    incx: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasZdscal_v2_64)?;
    check(
        "cublasZdscal_v2_64",
        unsafe { sys::cublasZdscal_v2_64(handle, n, alpha, x, incx) },
    )
}

/// Multiplies a banded complex `f64` matrix by a vector: `y = alpha * op(A) * x + beta * y`. Each column of `a` holds that column's band: `ku` entries above the diagonal, and `kl` below. The work is only queued.
///
/// Calls `cublasZgbmv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `x`, `beta` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `x` must have `n` elements and `y` must have `m`, each at its stride. With a transpose it is the other way round.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZgbmv_v2)?;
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

/// Multiplies a banded complex `f64` matrix by a vector: `y = alpha * op(A) * x + beta * y`. Each column of `a` holds that column's band: `ku` entries above the diagonal, and `kl` below. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZgbmv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `x`, `beta` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `x` must have `n` elements and `y` must have `m`, each at its stride. With a transpose it is the other way round.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZgbmv_v2_64)?;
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

/// Adds two column-major complex `f64` matrices: `C = alpha * op(A) + beta * op(B)`. With a `beta` of zero it can transpose a matrix. The work is only queued.
///
/// Calls `cublasZgeam`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `beta`, `b` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `op(A)`, `op(B)` and `C` must be `m` by `n`. `C` may be the same memory as an input only if that one is not transposed and has the same leading dimension.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZgeam)?;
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

/// Adds two column-major complex `f64` matrices: `C = alpha * op(A) + beta * op(B)`. With a `beta` of zero it can transpose a matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZgeam_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `beta`, `b` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `op(A)`, `op(B)` and `C` must be `m` by `n`. `C` may be the same memory as an input only if that one is not transposed and has the same leading dimension.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZgeam_64)?;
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

/// Solves a batch of column-major complex `f64` least-squares problems that have no fewer rows than columns. The solutions overwrite the right-hand sides, and the QR factors the matrices.
///
/// Calls `cublasZgelsBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `aarray`, `carray` and `dev_info_array` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each array of pointers must itself be device memory, with one device address for each problem. No two outputs may overlap.
/// - Each matrix must be `m` by `n`. `dev_info_array`, unless null, must be device memory for `batch_size` integers.
/// - Each right-hand side must have `nrhs` columns at its leading dimension.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZgelsBatched)?;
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

/// Multiplies two column-major complex `f64` matrices: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued. It saves work with Gauss's trick, which needs three real products for a complex one.
///
/// Calls `cublasZgemm3m`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `op(A)` must be `m` by `k`, `op(B)` `k` by `n`, and `C` `m` by `n`, each with its leading dimension. `C` must not overlap `A` or `B`.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZgemm3m)?;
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

/// Multiplies two column-major complex `f64` matrices: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued. It saves work with Gauss's trick, which needs three real products for a complex one. Its sizes and strides are 64-bit.
///
/// Calls `cublasZgemm3m_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `op(A)` must be `m` by `k`, `op(B)` `k` by `n`, and `C` `m` by `n`, each with its leading dimension. `C` must not overlap `A` or `B`.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZgemm3m_64)?;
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major complex `f64` products of one shape. Arrays of pointers in device memory give the operands.
///
/// Calls `cublasZgemmBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `aarray`, `barray`, `beta` and `carray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each array of pointers must itself be device memory, with one device address for each problem. No two outputs may overlap.
/// - On the device, `op(A)` must be `m` by `k`, `op(B)` `k` by `n`, and `C` `m` by `n`, each with its leading dimension. `C` must not overlap `A` or `B`.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZgemmBatched)?;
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major complex `f64` products of one shape. Arrays of pointers in device memory give the operands. Its sizes and strides are 64-bit.
///
/// Calls `cublasZgemmBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `aarray`, `barray`, `beta` and `carray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each array of pointers must itself be device memory, with one device address for each problem. No two outputs may overlap.
/// - On the device, `op(A)` must be `m` by `k`, `op(B)` `k` by `n`, and `C` `m` by `n`, each with its leading dimension. `C` must not overlap `A` or `B`.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZgemmBatched_64)?;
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major complex `f64` products of one shape. The operands lie at fixed strides, counted in elements.
///
/// Calls `cublasZgemmStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each operand must have room for `batch_count` problems at its stride. No two outputs may overlap.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `op(A)` must be `m` by `k`, `op(B)` `k` by `n`, and `C` `m` by `n`, each with its leading dimension. `C` must not overlap `A` or `B`.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZgemmStridedBatched)?;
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major complex `f64` products of one shape. The operands lie at fixed strides, counted in elements. Its sizes and strides are 64-bit.
///
/// Calls `cublasZgemmStridedBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each operand must have room for `batch_count` problems at its stride. No two outputs may overlap.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `op(A)` must be `m` by `k`, `op(B)` `k` by `n`, and `C` `m` by `n`, each with its leading dimension. `C` must not overlap `A` or `B`.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZgemmStridedBatched_64)?;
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

/// Multiplies two column-major complex `f64` matrices: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued.
///
/// Calls `cublasZgemm_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - On the device, `op(A)` must be `m` by `k`, `op(B)` `k` by `n`, and `C` `m` by `n`, each with its leading dimension. `C` must not overlap `A` or `B`.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZgemm_v2)?;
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

/// Multiplies two column-major complex `f64` matrices: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZgemm_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - On the device, `op(A)` must be `m` by `k`, `op(B)` `k` by `n`, and `C` `m` by `n`, each with its leading dimension. `C` must not overlap `A` or `B`.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZgemm_v2_64)?;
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major complex `f64` matrices of one shape. Arrays of pointers in device memory give the operands.
///
/// Calls `cublasZgemvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `aarray`, `xarray`, `beta` and `yarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `x` must have `n` elements and `y` must have `m`, each at its stride. With a transpose it is the other way round.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - Each array of pointers must itself be device memory, with one device address for each problem. No two outputs may overlap.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZgemvBatched)?;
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major complex `f64` matrices of one shape. Arrays of pointers in device memory give the operands. Its sizes and strides are 64-bit.
///
/// Calls `cublasZgemvBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `aarray`, `xarray`, `beta` and `yarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `x` must have `n` elements and `y` must have `m`, each at its stride. With a transpose it is the other way round.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - Each array of pointers must itself be device memory, with one device address for each problem. No two outputs may overlap.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZgemvBatched_64)?;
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major complex `f64` matrices of one shape. The operands lie at fixed strides, counted in elements.
///
/// Calls `cublasZgemvStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `x`, `beta` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each operand must have room for `batch_count` problems at its stride. No two outputs may overlap.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `x` must have `n` elements and `y` must have `m`, each at its stride. With a transpose it is the other way round.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZgemvStridedBatched)?;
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major complex `f64` matrices of one shape. The operands lie at fixed strides, counted in elements. Its sizes and strides are 64-bit.
///
/// Calls `cublasZgemvStridedBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `x`, `beta` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each operand must have room for `batch_count` problems at its stride. No two outputs may overlap.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `x` must have `n` elements and `y` must have `m`, each at its stride. With a transpose it is the other way round.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZgemvStridedBatched_64)?;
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

/// Multiplies a column-major complex `f64` matrix by a vector: `y = alpha * op(A) * x + beta * y`. The work is only queued.
///
/// Calls `cublasZgemv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `x`, `beta` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `x` must have `n` elements and `y` must have `m`, each at its stride. With a transpose it is the other way round.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZgemv_v2)?;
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

/// Multiplies a column-major complex `f64` matrix by a vector: `y = alpha * op(A) * x + beta * y`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZgemv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `x`, `beta` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `x` must have `n` elements and `y` must have `m`, each at its stride. With a transpose it is the other way round.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZgemv_v2_64)?;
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

/// Factors each of a batch of column-major complex `f64` matrices in place, as `Q * R`. `Q` is left as Householder vectors below the diagonal, with their scalars in `tau_array`.
///
/// Calls `cublasZgeqrfBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `aarray` and `tau_array` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each array of pointers must itself be device memory, with one device address for each problem. No two outputs may overlap.
/// - Each matrix must be `m` by `n`, and each array in `tau_array` must have `min(m, n)` elements.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZgeqrfBatched)?;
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

/// Adds an outer product to a column-major complex `f64` matrix, with `y` conjugated: `A += alpha * x * y^H`. The work is only queued.
///
/// Calls `cublasZgerc_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `x`, `y` and `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - On the device, `x` must have `m` elements and `y` must have `n`, each at its stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZgerc_v2)?;
    check(
        "cublasZgerc_v2",
        unsafe { sys::cublasZgerc_v2(handle, m, n, alpha, x, incx, y, incy, a, lda) },
    )
}

/// Adds an outer product to a column-major complex `f64` matrix, with `y` conjugated: `A += alpha * x * y^H`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZgerc_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `x`, `y` and `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - On the device, `x` must have `m` elements and `y` must have `n`, each at its stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZgerc_v2_64)?;
    check(
        "cublasZgerc_v2_64",
        unsafe { sys::cublasZgerc_v2_64(handle, m, n, alpha, x, incx, y, incy, a, lda) },
    )
}

/// Adds an outer product to a column-major complex `f64` matrix, without conjugating: `A += alpha * x * y^T`. The work is only queued.
///
/// Calls `cublasZgeru_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `x`, `y` and `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - On the device, `x` must have `m` elements and `y` must have `n`, each at its stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZgeru_v2)?;
    check(
        "cublasZgeru_v2",
        unsafe { sys::cublasZgeru_v2(handle, m, n, alpha, x, incx, y, incy, a, lda) },
    )
}

/// Adds an outer product to a column-major complex `f64` matrix, without conjugating: `A += alpha * x * y^T`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZgeru_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `x`, `y` and `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - On the device, `x` must have `m` elements and `y` must have `n`, each at its stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZgeru_v2_64)?;
    check(
        "cublasZgeru_v2_64",
        unsafe { sys::cublasZgeru_v2_64(handle, m, n, alpha, x, incx, y, incy, a, lda) },
    )
}

/// Factors each of a batch of square column-major complex `f64` matrices in place, as `P * A = L * U`. Pivots count from 1, and a null `p` turns pivoting off. A singular matrix shows only in its entry of `info`.
///
/// Calls `cublasZgetrfBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `p` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each array of pointers must itself be device memory, with one device address for each problem. No two outputs may overlap.
/// - Each square matrix must have `n` columns at its leading dimension. The pivots, unless null, must be `n * batch_size` integers on the device.
/// - `info` must be device memory for `batch_size` integers.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZgetrfBatched)?;
    check(
        "cublasZgetrfBatched",
        unsafe { sys::cublasZgetrfBatched(handle, n, a, lda, p, info, batch_size) },
    )
}

/// Inverts a batch of complex `f64` matrices from the LU factors that `getrfBatched` made, and writes the inverses to `c`. A singular matrix shows only in its entry of `info`.
///
/// Calls `cublasZgetriBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `p`, `c` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each array of pointers must itself be device memory, with one device address for each problem. No two outputs may overlap.
/// - Each square matrix must have `n` columns at its leading dimension. The pivots, unless null, must be `n * batch_size` integers on the device.
/// - `info` must be device memory for `batch_size` integers.
/// - Each inverse needs `n` columns at its leading dimension, and must not overlap its input.
/// - The pivots must be those that `getrfBatched` wrote, since they are used as row numbers.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZgetriBatched)?;
    check(
        "cublasZgetriBatched",
        unsafe {
            sys::cublasZgetriBatched(handle, n, a, lda, p, c, ldc, info, batch_size)
        },
    )
}

/// Solves a batch of complex `f64` linear systems from the LU factors that `getrfBatched` made. The solutions overwrite the right-hand sides.
///
/// Calls `cublasZgetrsBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `aarray`, `dev_ipiv` and `barray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each array of pointers must itself be device memory, with one device address for each problem. No two outputs may overlap.
/// - Each square matrix must have `n` columns at its leading dimension. The pivots, unless null, must be `n * batch_size` integers on the device.
/// - Each right-hand side must have `nrhs` columns at its leading dimension.
/// - The pivots must be those that `getrfBatched` wrote, since they are used as row numbers.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZgetrsBatched)?;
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

/// Multiplies a Hermitian banded complex `f64` matrix by a vector: `y = alpha * A * x + beta * y`. It reads the diagonal and `k` more on one side, in band storage, and is only queued.
///
/// Calls `cublasZhbmv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `x`, `beta` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZhbmv_v2)?;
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

/// Multiplies a Hermitian banded complex `f64` matrix by a vector: `y = alpha * A * x + beta * y`. It reads the diagonal and `k` more on one side, in band storage, and is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZhbmv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `x`, `beta` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZhbmv_v2_64)?;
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

/// Multiplies `B` by the Hermitian complex `f64` matrix `A`: `C = alpha * A * B + beta * C`, or `B * A` if `side` is right. Matrices are column-major, and the work is only queued.
///
/// Calls `cublasZhemm_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `A` must be square, of order `m` on the left side or `n` on the right, and the other matrices `m` by `n`, each with its leading dimension.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZhemm_v2)?;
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

/// Multiplies `B` by the Hermitian complex `f64` matrix `A`: `C = alpha * A * B + beta * C`, or `B * A` if `side` is right. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZhemm_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `A` must be square, of order `m` on the left side or `n` on the right, and the other matrices `m` by `n`, each with its leading dimension.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZhemm_v2_64)?;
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

/// Multiplies a Hermitian complex `f64` matrix by a vector: `y = alpha * A * x + beta * y`. It reads one column-major triangle, and is only queued.
///
/// Calls `cublasZhemv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `x`, `beta` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZhemv_v2)?;
    check(
        "cublasZhemv_v2",
        unsafe {
            sys::cublasZhemv_v2(handle, uplo, n, alpha, a, lda, x, incx, beta, y, incy)
        },
    )
}

/// Multiplies a Hermitian complex `f64` matrix by a vector: `y = alpha * A * x + beta * y`. It reads one column-major triangle, and is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZhemv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `x`, `beta` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZhemv_v2_64)?;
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

/// Adds `alpha * x * y^H` and its conjugate transpose to one column-major triangle of a Hermitian complex `f64` matrix. The work is only queued.
///
/// Calls `cublasZher2_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `x`, `y` and `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZher2_v2)?;
    check(
        "cublasZher2_v2",
        unsafe { sys::cublasZher2_v2(handle, uplo, n, alpha, x, incx, y, incy, a, lda) },
    )
}

/// Adds `alpha * x * y^H` and its conjugate transpose to one column-major triangle of a Hermitian complex `f64` matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZher2_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `x`, `y` and `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZher2_v2_64)?;
    check(
        "cublasZher2_v2_64",
        unsafe {
            sys::cublasZher2_v2_64(handle, uplo, n, alpha, x, incx, y, incy, a, lda)
        },
    )
}

/// Scales a Hermitian complex `f64` matrix by a real `beta`, and adds `alpha * op(A) * op(B)^H` and its conjugate transpose. It writes one column-major triangle, and is only queued.
///
/// Calls `cublasZher2k_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `C` must be `n` by `n`, and each other matrix `n` by `k` after `trans` is applied, each with its leading dimension.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZher2k_v2)?;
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

/// Scales a Hermitian complex `f64` matrix by a real `beta`, and adds `alpha * op(A) * op(B)^H` and its conjugate transpose. It writes one column-major triangle, and is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZher2k_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `C` must be `n` by `n`, and each other matrix `n` by `k` after `trans` is applied, each with its leading dimension.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZher2k_v2_64)?;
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

/// Adds `alpha * x * x^H` to one column-major triangle of a Hermitian complex `f64` matrix. `alpha` is real, and the work is only queued.
///
/// Calls `cublasZher_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `x` and `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZher_v2)?;
    check(
        "cublasZher_v2",
        unsafe { sys::cublasZher_v2(handle, uplo, n, alpha, x, incx, a, lda) },
    )
}

/// Adds `alpha * x * x^H` to one column-major triangle of a Hermitian complex `f64` matrix. `alpha` is real, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZher_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `x` and `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZher_v2_64)?;
    check(
        "cublasZher_v2_64",
        unsafe { sys::cublasZher_v2_64(handle, uplo, n, alpha, x, incx, a, lda) },
    )
}

/// Updates one column-major triangle of a Hermitian complex `f64` matrix: `C = alpha * op(A) * op(A)^H + beta * C`. The scalars are real, and the work is only queued.
///
/// Calls `cublasZherk_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `C` must be `n` by `n`, and each other matrix `n` by `k` after `trans` is applied, each with its leading dimension.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZherk_v2)?;
    check(
        "cublasZherk_v2",
        unsafe {
            sys::cublasZherk_v2(handle, uplo, trans, n, k, alpha, a, lda, beta, c, ldc)
        },
    )
}

/// Updates one column-major triangle of a Hermitian complex `f64` matrix: `C = alpha * op(A) * op(A)^H + beta * C`. The scalars are real, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZherk_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `C` must be `n` by `n`, and each other matrix `n` by `k` after `trans` is applied, each with its leading dimension.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZherk_v2_64)?;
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

/// Queues one column-major triangle of `C = alpha * op(A) * op(B)^H + beta * C`, for a result in complex `f64` that you know is Hermitian. `beta` is real.
///
/// Calls `cublasZherkx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `C` must be `n` by `n`, and each other matrix `n` by `k` after `trans` is applied, each with its leading dimension.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZherkx)?;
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

/// Queues one column-major triangle of `C = alpha * op(A) * op(B)^H + beta * C`, for a result in complex `f64` that you know is Hermitian. `beta` is real. Its sizes and strides are 64-bit.
///
/// Calls `cublasZherkx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `C` must be `n` by `n`, and each other matrix `n` by `k` after `trans` is applied, each with its leading dimension.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZherkx_64)?;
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

/// Multiplies a Hermitian complex `f64` matrix by a vector: `y = alpha * A * x + beta * y`. One triangle is packed by columns, and the work is only queued.
///
/// Calls `cublasZhpmv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `ap`, `x`, `beta` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `ap` must be device memory for `n * (n + 1) / 2` elements.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZhpmv_v2)?;
    check(
        "cublasZhpmv_v2",
        unsafe {
            sys::cublasZhpmv_v2(handle, uplo, n, alpha, ap, x, incx, beta, y, incy)
        },
    )
}

/// Multiplies a Hermitian complex `f64` matrix by a vector: `y = alpha * A * x + beta * y`. One triangle is packed by columns, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZhpmv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `ap`, `x`, `beta` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `ap` must be device memory for `n * (n + 1) / 2` elements.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZhpmv_v2_64)?;
    check(
        "cublasZhpmv_v2_64",
        unsafe {
            sys::cublasZhpmv_v2_64(handle, uplo, n, alpha, ap, x, incx, beta, y, incy)
        },
    )
}

/// Adds `alpha * x * y^H` and its conjugate transpose to a Hermitian complex `f64` matrix with one triangle packed by columns. The work is only queued.
///
/// Calls `cublasZhpr2_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `x`, `y` and `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `ap` must be device memory for `n * (n + 1) / 2` elements.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZhpr2_v2)?;
    check(
        "cublasZhpr2_v2",
        unsafe { sys::cublasZhpr2_v2(handle, uplo, n, alpha, x, incx, y, incy, ap) },
    )
}

/// Adds `alpha * x * y^H` and its conjugate transpose to a Hermitian complex `f64` matrix with one triangle packed by columns. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZhpr2_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `x`, `y` and `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `ap` must be device memory for `n * (n + 1) / 2` elements.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZhpr2_v2_64)?;
    check(
        "cublasZhpr2_v2_64",
        unsafe { sys::cublasZhpr2_v2_64(handle, uplo, n, alpha, x, incx, y, incy, ap) },
    )
}

/// Adds `alpha * x * x^H` to a Hermitian complex `f64` matrix with one triangle packed by columns. `alpha` is real, and the work is only queued.
///
/// Calls `cublasZhpr_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `x` and `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `ap` must be device memory for `n * (n + 1) / 2` elements.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZhpr_v2)?;
    check(
        "cublasZhpr_v2",
        unsafe { sys::cublasZhpr_v2(handle, uplo, n, alpha, x, incx, ap) },
    )
}

/// Adds `alpha * x * x^H` to a Hermitian complex `f64` matrix with one triangle packed by columns. `alpha` is real, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZhpr_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `x` and `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `ap` must be device memory for `n * (n + 1) / 2` elements.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZhpr_v2_64)?;
    check(
        "cublasZhpr_v2_64",
        unsafe { sys::cublasZhpr_v2_64(handle, uplo, n, alpha, x, incx, ap) },
    )
}

/// Inverts a batch of column-major complex `f64` matrices of at most 32 rows. A singular matrix shows only in its entry of `info`.
///
/// Calls `cublasZmatinvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `ainv` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each array of pointers must itself be device memory, with one device address for each problem. No two outputs may overlap.
/// - `info` must be device memory for `batch_size` integers.
/// - Each inverse needs `n` columns at its leading dimension, and must not overlap its input.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZmatinvBatched)?;
    check(
        "cublasZmatinvBatched",
        unsafe {
            sys::cublasZmatinvBatched(handle, n, a, lda, ainv, lda_inv, info, batch_size)
        },
    )
}

/// Turns each pair of elements of two complex `f64` vectors by the Givens rotation with cosine `c` and sine `s`. The work is only queued.
///
/// Calls `cublasZrot_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `y`, `c` and `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZrot_v2)?;
    check(
        "cublasZrot_v2",
        unsafe { sys::cublasZrot_v2(handle, n, x, incx, y, incy, c, s) },
    )
}

/// Turns each pair of elements of two complex `f64` vectors by the Givens rotation with cosine `c` and sine `s`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZrot_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `y`, `c` and `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZrot_v2_64)?;
    check(
        "cublasZrot_v2_64",
        unsafe { sys::cublasZrot_v2_64(handle, n, x, incx, y, incy, c, s) },
    )
}

/// Finds the Givens rotation that zeroes `b` in the complex `f64` pair `(a, b)`. It overwrites the pair.
///
/// Calls `cublasZrotg_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b`, `c` and `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cublasZrotg_v2", "cublasZrotg"))]
#[inline]
pub unsafe fn zrotg(
    handle: sys::cublasHandle_t,
    a: *mut sys::cuDoubleComplex,
    b: *mut sys::cuDoubleComplex,
    c: *mut f64,
    s: *mut sys::cuDoubleComplex,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasZrotg_v2)?;
    check("cublasZrotg_v2", unsafe { sys::cublasZrotg_v2(handle, a, b, c, s) })
}

/// Multiplies a vector of complex `f64` by `alpha`, in place. The work is only queued.
///
/// Calls `cublasZscal_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasZscal_v2", "cublasZscal"))]
#[inline]
pub unsafe fn zscal(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasZscal_v2)?;
    check("cublasZscal_v2", unsafe { sys::cublasZscal_v2(handle, n, alpha, x, incx) })
}

/// Multiplies a vector of complex `f64` by `alpha`, in place. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZscal_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasZscal_v2_64", "cublasZscal_64"))]
#[inline]
pub unsafe fn zscal_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    incx: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasZscal_v2_64)?;
    check(
        "cublasZscal_v2_64",
        unsafe { sys::cublasZscal_v2_64(handle, n, alpha, x, incx) },
    )
}

/// Exchanges the elements of two complex `f64` vectors. The work is only queued.
///
/// Calls `cublasZswap_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZswap_v2)?;
    check("cublasZswap_v2", unsafe { sys::cublasZswap_v2(handle, n, x, incx, y, incy) })
}

/// Exchanges the elements of two complex `f64` vectors. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZswap_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZswap_v2_64)?;
    check(
        "cublasZswap_v2_64",
        unsafe { sys::cublasZswap_v2_64(handle, n, x, incx, y, incy) },
    )
}

/// Multiplies `B` by the symmetric complex `f64` matrix `A`: `C = alpha * A * B + beta * C`, or `B * A` if `side` is right. Matrices are column-major, and the work is only queued.
///
/// Calls `cublasZsymm_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `A` must be square, of order `m` on the left side or `n` on the right, and the other matrices `m` by `n`, each with its leading dimension.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZsymm_v2)?;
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

/// Multiplies `B` by the symmetric complex `f64` matrix `A`: `C = alpha * A * B + beta * C`, or `B * A` if `side` is right. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZsymm_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `A` must be square, of order `m` on the left side or `n` on the right, and the other matrices `m` by `n`, each with its leading dimension.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZsymm_v2_64)?;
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

/// Multiplies a symmetric complex `f64` matrix by a vector: `y = alpha * A * x + beta * y`. It reads one column-major triangle, and is only queued.
///
/// Calls `cublasZsymv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `x`, `beta` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZsymv_v2)?;
    check(
        "cublasZsymv_v2",
        unsafe {
            sys::cublasZsymv_v2(handle, uplo, n, alpha, a, lda, x, incx, beta, y, incy)
        },
    )
}

/// Multiplies a symmetric complex `f64` matrix by a vector: `y = alpha * A * x + beta * y`. It reads one column-major triangle, and is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZsymv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `x`, `beta` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZsymv_v2_64)?;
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

/// Adds `alpha * (x * y^T + y * x^T)` to one column-major triangle of a symmetric complex `f64` matrix. The work is only queued.
///
/// Calls `cublasZsyr2_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `x`, `y` and `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZsyr2_v2)?;
    check(
        "cublasZsyr2_v2",
        unsafe { sys::cublasZsyr2_v2(handle, uplo, n, alpha, x, incx, y, incy, a, lda) },
    )
}

/// Adds `alpha * (x * y^T + y * x^T)` to one column-major triangle of a symmetric complex `f64` matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZsyr2_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `x`, `y` and `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZsyr2_v2_64)?;
    check(
        "cublasZsyr2_v2_64",
        unsafe {
            sys::cublasZsyr2_v2_64(handle, uplo, n, alpha, x, incx, y, incy, a, lda)
        },
    )
}

/// Scales a symmetric complex `f64` matrix by `beta`, and adds `alpha * op(A) * op(B)^T` and its transpose. It writes one column-major triangle, and is only queued.
///
/// Calls `cublasZsyr2k_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `C` must be `n` by `n`, and each other matrix `n` by `k` after `trans` is applied, each with its leading dimension.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZsyr2k_v2)?;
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

/// Scales a symmetric complex `f64` matrix by `beta`, and adds `alpha * op(A) * op(B)^T` and its transpose. It writes one column-major triangle, and is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZsyr2k_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `C` must be `n` by `n`, and each other matrix `n` by `k` after `trans` is applied, each with its leading dimension.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZsyr2k_v2_64)?;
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

/// Adds `alpha * x * x^T` to one column-major triangle of a symmetric complex `f64` matrix. The work is only queued.
///
/// Calls `cublasZsyr_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `x` and `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZsyr_v2)?;
    check(
        "cublasZsyr_v2",
        unsafe { sys::cublasZsyr_v2(handle, uplo, n, alpha, x, incx, a, lda) },
    )
}

/// Adds `alpha * x * x^T` to one column-major triangle of a symmetric complex `f64` matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZsyr_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `x` and `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZsyr_v2_64)?;
    check(
        "cublasZsyr_v2_64",
        unsafe { sys::cublasZsyr_v2_64(handle, uplo, n, alpha, x, incx, a, lda) },
    )
}

/// Updates one column-major triangle of a symmetric complex `f64` matrix: `C = alpha * op(A) * op(A)^T + beta * C`. The work is only queued.
///
/// Calls `cublasZsyrk_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `C` must be `n` by `n`, and each other matrix `n` by `k` after `trans` is applied, each with its leading dimension.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZsyrk_v2)?;
    check(
        "cublasZsyrk_v2",
        unsafe {
            sys::cublasZsyrk_v2(handle, uplo, trans, n, k, alpha, a, lda, beta, c, ldc)
        },
    )
}

/// Updates one column-major triangle of a symmetric complex `f64` matrix: `C = alpha * op(A) * op(A)^T + beta * C`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZsyrk_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `C` must be `n` by `n`, and each other matrix `n` by `k` after `trans` is applied, each with its leading dimension.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZsyrk_v2_64)?;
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

/// Queues one column-major triangle of `C = alpha * op(A) * op(B)^T + beta * C`, for a result in complex `f64` that you know is symmetric.
///
/// Calls `cublasZsyrkx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `C` must be `n` by `n`, and each other matrix `n` by `k` after `trans` is applied, each with its leading dimension.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZsyrkx)?;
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

/// Queues one column-major triangle of `C = alpha * op(A) * op(B)^T + beta * C`, for a result in complex `f64` that you know is symmetric. Its sizes and strides are 64-bit.
///
/// Calls `cublasZsyrkx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `C` must be `n` by `n`, and each other matrix `n` by `k` after `trans` is applied, each with its leading dimension.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZsyrkx_64)?;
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

/// Multiplies a vector in place by a triangular complex `f64` matrix in band storage: `x = op(A) * x`. The work is only queued.
///
/// Calls `cublasZtbmv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZtbmv_v2)?;
    check(
        "cublasZtbmv_v2",
        unsafe { sys::cublasZtbmv_v2(handle, uplo, trans, diag, n, k, a, lda, x, incx) },
    )
}

/// Multiplies a vector in place by a triangular complex `f64` matrix in band storage: `x = op(A) * x`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZtbmv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZtbmv_v2_64)?;
    check(
        "cublasZtbmv_v2_64",
        unsafe {
            sys::cublasZtbmv_v2_64(handle, uplo, trans, diag, n, k, a, lda, x, incx)
        },
    )
}

/// Solves `op(A) * x = b` for a triangular complex `f64` matrix in band storage, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix.
///
/// Calls `cublasZtbsv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZtbsv_v2)?;
    check(
        "cublasZtbsv_v2",
        unsafe { sys::cublasZtbsv_v2(handle, uplo, trans, diag, n, k, a, lda, x, incx) },
    )
}

/// Solves `op(A) * x = b` for a triangular complex `f64` matrix in band storage, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix. Its sizes and strides are 64-bit.
///
/// Calls `cublasZtbsv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZtbsv_v2_64)?;
    check(
        "cublasZtbsv_v2_64",
        unsafe {
            sys::cublasZtbsv_v2_64(handle, uplo, trans, diag, n, k, a, lda, x, incx)
        },
    )
}

/// Multiplies a vector in place by a triangular complex `f64` matrix packed by columns: `x = op(A) * x`. The work is only queued.
///
/// Calls `cublasZtpmv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `ap` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `ap` must be device memory for `n * (n + 1) / 2` elements.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZtpmv_v2)?;
    check(
        "cublasZtpmv_v2",
        unsafe { sys::cublasZtpmv_v2(handle, uplo, trans, diag, n, ap, x, incx) },
    )
}

/// Multiplies a vector in place by a triangular complex `f64` matrix packed by columns: `x = op(A) * x`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZtpmv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `ap` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `ap` must be device memory for `n * (n + 1) / 2` elements.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZtpmv_v2_64)?;
    check(
        "cublasZtpmv_v2_64",
        unsafe { sys::cublasZtpmv_v2_64(handle, uplo, trans, diag, n, ap, x, incx) },
    )
}

/// Solves `op(A) * x = b` for a triangular complex `f64` matrix packed by columns, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix.
///
/// Calls `cublasZtpsv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `ap` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `ap` must be device memory for `n * (n + 1) / 2` elements.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZtpsv_v2)?;
    check(
        "cublasZtpsv_v2",
        unsafe { sys::cublasZtpsv_v2(handle, uplo, trans, diag, n, ap, x, incx) },
    )
}

/// Solves `op(A) * x = b` for a triangular complex `f64` matrix packed by columns, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix. Its sizes and strides are 64-bit.
///
/// Calls `cublasZtpsv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `ap` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `ap` must be device memory for `n * (n + 1) / 2` elements.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZtpsv_v2_64)?;
    check(
        "cublasZtpsv_v2_64",
        unsafe { sys::cublasZtpsv_v2_64(handle, uplo, trans, diag, n, ap, x, incx) },
    )
}

/// Unpacks a triangular complex `f64` matrix into one triangle of a full column-major matrix. The other triangle keeps its values.
///
/// Calls `cublasZtpttr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `ap` and `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - `ap` must be device memory for `n * (n + 1) / 2` elements.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZtpttr)?;
    check("cublasZtpttr", unsafe { sys::cublasZtpttr(handle, uplo, n, ap, a, lda) })
}

/// Multiplies `B` by a triangular complex `f64` matrix: `C = alpha * op(A) * B`, or `B * op(A)` if `side` is right. Pass `B` as `C` to work in place. Matrices are column-major, and the work is only queued.
///
/// Calls `cublasZtrmm_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `A` must be square, of order `m` on the left side or `n` on the right, and the other matrices `m` by `n`, each with its leading dimension.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZtrmm_v2)?;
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

/// Multiplies `B` by a triangular complex `f64` matrix: `C = alpha * op(A) * B`, or `B * op(A)` if `side` is right. Pass `B` as `C` to work in place. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZtrmm_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `A` must be square, of order `m` on the left side or `n` on the right, and the other matrices `m` by `n`, each with its leading dimension.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZtrmm_v2_64)?;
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

/// Multiplies a vector in place by a column-major triangular complex `f64` matrix: `x = op(A) * x`. The work is only queued.
///
/// Calls `cublasZtrmv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZtrmv_v2)?;
    check(
        "cublasZtrmv_v2",
        unsafe { sys::cublasZtrmv_v2(handle, uplo, trans, diag, n, a, lda, x, incx) },
    )
}

/// Multiplies a vector in place by a column-major triangular complex `f64` matrix: `x = op(A) * x`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZtrmv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZtrmv_v2_64)?;
    check(
        "cublasZtrmv_v2_64",
        unsafe { sys::cublasZtrmv_v2_64(handle, uplo, trans, diag, n, a, lda, x, incx) },
    )
}

/// Queues the solving of a batch of column-major triangular complex `f64` systems of one shape. Each solution overwrites its `B`.
///
/// Calls `cublasZtrsmBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a` and `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each array of pointers must itself be device memory, with one device address for each problem. No two outputs may overlap.
/// - On the device, `A` must be square, of order `m` on the left side or `n` on the right, and the other matrices `m` by `n`, each with its leading dimension.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZtrsmBatched)?;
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

/// Queues the solving of a batch of column-major triangular complex `f64` systems of one shape. Each solution overwrites its `B`. Its sizes and strides are 64-bit.
///
/// Calls `cublasZtrsmBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a` and `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each array of pointers must itself be device memory, with one device address for each problem. No two outputs may overlap.
/// - On the device, `A` must be square, of order `m` on the left side or `n` on the right, and the other matrices `m` by `n`, each with its leading dimension.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZtrsmBatched_64)?;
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

/// Solves `op(A) * X = alpha * B` for a triangular complex `f64` matrix, or `X * op(A)` if `side` is right. `X` overwrites `B`. Matrices are column-major, and the work is only queued.
///
/// Calls `cublasZtrsm_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a` and `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `A` must be square, of order `m` on the left side or `n` on the right, and the other matrices `m` by `n`, each with its leading dimension.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZtrsm_v2)?;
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

/// Solves `op(A) * X = alpha * B` for a triangular complex `f64` matrix, or `X * op(A)` if `side` is right. `X` overwrites `B`. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasZtrsm_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a` and `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `A` must be square, of order `m` on the left side or `n` on the right, and the other matrices `m` by `n`, each with its leading dimension.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZtrsm_v2_64)?;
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

/// Solves `op(A) * x = b` for a column-major triangular complex `f64` matrix, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix.
///
/// Calls `cublasZtrsv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZtrsv_v2)?;
    check(
        "cublasZtrsv_v2",
        unsafe { sys::cublasZtrsv_v2(handle, uplo, trans, diag, n, a, lda, x, incx) },
    )
}

/// Solves `op(A) * x = b` for a column-major triangular complex `f64` matrix, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix. Its sizes and strides are 64-bit.
///
/// Calls `cublasZtrsv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZtrsv_v2_64)?;
    check(
        "cublasZtrsv_v2_64",
        unsafe { sys::cublasZtrsv_v2_64(handle, uplo, trans, diag, n, a, lda, x, incx) },
    )
}

/// Packs one triangle of a column-major complex `f64` matrix, column after column with no gaps.
///
/// Calls `cublasZtrttp`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - A matrix `A` must be device memory with `n` columns, `lda` elements apart.
/// - `ap` must be device memory for `n * (n + 1) / 2` elements.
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
    let _inside = call::delay_exit(&crate::symbols::cublasZtrttp)?;
    check("cublasZtrttp", unsafe { sys::cublasZtrttp(handle, uplo, n, a, lda, ap) })
}
