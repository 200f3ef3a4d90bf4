// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=d079ca1bfe72dd1b14ce1b4739553f8db70982c2526c08264fc9d235be459757
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter c".

use core::ffi::{c_int, c_longlong, c_void};
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Adds a multiple of one complex `f32` vector to another: `y = alpha * x + y`. The work is only queued.
///
/// Calls `cublasCaxpy_v2`.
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
#[doc(alias("cublasCaxpy_v2", "cublasCaxpy"))]
#[inline]
pub unsafe fn caxpy(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: c_int,
    y: *mut sys::cuComplex,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCaxpy_v2)?;
    check(
        "cublasCaxpy_v2",
        unsafe { sys::cublasCaxpy_v2(handle, n, alpha, x, incx, y, incy) },
    )
}

/// Adds a multiple of one complex `f32` vector to another: `y = alpha * x + y`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCaxpy_v2_64`.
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
#[doc(alias("cublasCaxpy_v2_64", "cublasCaxpy_64"))]
#[inline]
pub unsafe fn caxpy_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: i64,
    y: *mut sys::cuComplex,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCaxpy_v2_64)?;
    check(
        "cublasCaxpy_v2_64",
        unsafe { sys::cublasCaxpy_v2_64(handle, n, alpha, x, incx, y, incy) },
    )
}

/// Copies the complex `f32` vector `x` to `y`, both in device memory. The work is only queued.
///
/// Calls `cublasCcopy_v2`.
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
#[doc(alias("cublasCcopy_v2", "cublasCcopy"))]
#[inline]
pub unsafe fn ccopy(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    y: *mut sys::cuComplex,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCcopy_v2)?;
    check("cublasCcopy_v2", unsafe { sys::cublasCcopy_v2(handle, n, x, incx, y, incy) })
}

/// Copies the complex `f32` vector `x` to `y`, both in device memory. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCcopy_v2_64`.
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
#[doc(alias("cublasCcopy_v2_64", "cublasCcopy_64"))]
#[inline]
pub unsafe fn ccopy_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuComplex,
    incx: i64,
    y: *mut sys::cuComplex,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCcopy_v2_64)?;
    check(
        "cublasCcopy_v2_64",
        unsafe { sys::cublasCcopy_v2_64(handle, n, x, incx, y, incy) },
    )
}

/// Scales the rows (left side) or the columns (right side) of a column-major complex `f32` matrix by the elements of `x`. The result goes to `C`, and the work is only queued.
///
/// Calls `cublasCdgmm`.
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
#[doc(alias("cublasCdgmm"))]
#[inline]
pub unsafe fn cdgmm(
    handle: sys::cublasHandle_t,
    mode: sys::cublasSideMode_t,
    m: c_int,
    n: c_int,
    a: *const sys::cuComplex,
    lda: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    c: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCdgmm)?;
    check(
        "cublasCdgmm",
        unsafe { sys::cublasCdgmm(handle, mode, m, n, a, lda, x, incx, c, ldc) },
    )
}

/// Scales the rows (left side) or the columns (right side) of a column-major complex `f32` matrix by the elements of `x`. The result goes to `C`, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCdgmm_64`.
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
#[doc(alias("cublasCdgmm_64"))]
#[inline]
pub unsafe fn cdgmm_64(
    handle: sys::cublasHandle_t,
    mode: sys::cublasSideMode_t,
    m: i64,
    n: i64,
    a: *const sys::cuComplex,
    lda: i64,
    x: *const sys::cuComplex,
    incx: i64,
    c: *mut sys::cuComplex,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCdgmm_64)?;
    check(
        "cublasCdgmm_64",
        unsafe { sys::cublasCdgmm_64(handle, mode, m, n, a, lda, x, incx, c, ldc) },
    )
}

/// Computes the dot product of two complex `f32` vectors, with `x` conjugated. The call blocks if the result goes to the host.
///
/// Calls `cublasCdotc_v2`.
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
#[doc(alias("cublasCdotc_v2", "cublasCdotc"))]
#[inline]
pub unsafe fn cdotc(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    y: *const sys::cuComplex,
    incy: c_int,
    result: *mut sys::cuComplex,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCdotc_v2)?;
    check(
        "cublasCdotc_v2",
        unsafe { sys::cublasCdotc_v2(handle, n, x, incx, y, incy, result) },
    )
}

/// Computes the dot product of two complex `f32` vectors, with `x` conjugated. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasCdotc_v2_64`.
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
#[doc(alias("cublasCdotc_v2_64", "cublasCdotc_64"))]
#[inline]
pub unsafe fn cdotc_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuComplex,
    incx: i64,
    y: *const sys::cuComplex,
    incy: i64,
    result: *mut sys::cuComplex,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCdotc_v2_64)?;
    check(
        "cublasCdotc_v2_64",
        unsafe { sys::cublasCdotc_v2_64(handle, n, x, incx, y, incy, result) },
    )
}

/// Computes the dot product of two complex `f32` vectors, and conjugates neither. The call blocks if the result goes to the host.
///
/// Calls `cublasCdotu_v2`.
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
#[doc(alias("cublasCdotu_v2", "cublasCdotu"))]
#[inline]
pub unsafe fn cdotu(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    y: *const sys::cuComplex,
    incy: c_int,
    result: *mut sys::cuComplex,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCdotu_v2)?;
    check(
        "cublasCdotu_v2",
        unsafe { sys::cublasCdotu_v2(handle, n, x, incx, y, incy, result) },
    )
}

/// Computes the dot product of two complex `f32` vectors, and conjugates neither. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasCdotu_v2_64`.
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
#[doc(alias("cublasCdotu_v2_64", "cublasCdotu_64"))]
#[inline]
pub unsafe fn cdotu_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuComplex,
    incx: i64,
    y: *const sys::cuComplex,
    incy: i64,
    result: *mut sys::cuComplex,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCdotu_v2_64)?;
    check(
        "cublasCdotu_v2_64",
        unsafe { sys::cublasCdotu_v2_64(handle, n, x, incx, y, incy, result) },
    )
}

/// Multiplies a banded complex `f32` matrix by a vector: `y = alpha * op(A) * x + beta * y`. Each column of `a` holds that column's band: `ku` entries above the diagonal, and `kl` below. The work is only queued.
///
/// Calls `cublasCgbmv_v2`.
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
#[doc(alias("cublasCgbmv_v2", "cublasCgbmv"))]
#[inline]
pub unsafe fn cgbmv(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    kl: c_int,
    ku: c_int,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgbmv_v2)?;
    check(
        "cublasCgbmv_v2",
        unsafe {
            sys::cublasCgbmv_v2(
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

/// Multiplies a banded complex `f32` matrix by a vector: `y = alpha * op(A) * x + beta * y`. Each column of `a` holds that column's band: `ku` entries above the diagonal, and `kl` below. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCgbmv_v2_64`.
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
#[doc(alias("cublasCgbmv_v2_64", "cublasCgbmv_64"))]
#[inline]
pub unsafe fn cgbmv_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    kl: i64,
    ku: i64,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: i64,
    x: *const sys::cuComplex,
    incx: i64,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgbmv_v2_64)?;
    check(
        "cublasCgbmv_v2_64",
        unsafe {
            sys::cublasCgbmv_v2_64(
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

/// Adds two column-major complex `f32` matrices: `C = alpha * op(A) + beta * op(B)`. With a `beta` of zero it can transpose a matrix. The work is only queued.
///
/// Calls `cublasCgeam`.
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
#[doc(alias("cublasCgeam"))]
#[inline]
pub unsafe fn cgeam(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: c_int,
    beta: *const sys::cuComplex,
    b: *const sys::cuComplex,
    ldb: c_int,
    c: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgeam)?;
    check(
        "cublasCgeam",
        unsafe {
            sys::cublasCgeam(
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

/// Adds two column-major complex `f32` matrices: `C = alpha * op(A) + beta * op(B)`. With a `beta` of zero it can transpose a matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCgeam_64`.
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
#[doc(alias("cublasCgeam_64"))]
#[inline]
pub unsafe fn cgeam_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: i64,
    beta: *const sys::cuComplex,
    b: *const sys::cuComplex,
    ldb: i64,
    c: *mut sys::cuComplex,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgeam_64)?;
    check(
        "cublasCgeam_64",
        unsafe {
            sys::cublasCgeam_64(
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

/// Solves a batch of column-major complex `f32` least-squares problems that have no fewer rows than columns. The solutions overwrite the right-hand sides, and the QR factors the matrices.
///
/// Calls `cublasCgelsBatched`.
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
#[doc(alias("cublasCgelsBatched"))]
#[inline]
pub unsafe fn cgels_batched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    nrhs: c_int,
    aarray: *const *mut sys::cuComplex,
    lda: c_int,
    carray: *const *mut sys::cuComplex,
    ldc: c_int,
    info: *mut c_int,
    dev_info_array: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgelsBatched)?;
    check(
        "cublasCgelsBatched",
        unsafe {
            sys::cublasCgelsBatched(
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

/// Multiplies two column-major complex `f32` matrices: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued. It saves work with Gauss's trick, which needs three real products for a complex one.
///
/// Calls `cublasCgemm3m`.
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
#[doc(alias("cublasCgemm3m"))]
#[inline]
pub unsafe fn cgemm3m(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: c_int,
    b: *const sys::cuComplex,
    ldb: c_int,
    beta: *const sys::cuComplex,
    c: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgemm3m)?;
    check(
        "cublasCgemm3m",
        unsafe {
            sys::cublasCgemm3m(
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major complex `f32` products of one shape. Arrays of pointers in device memory give the operands. It saves work with Gauss's trick, which needs three real products for a complex one.
///
/// Calls `cublasCgemm3mBatched`.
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
#[doc(alias("cublasCgemm3mBatched"))]
#[inline]
pub unsafe fn cgemm3m_batched(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    aarray: *const *const sys::cuComplex,
    lda: c_int,
    barray: *const *const sys::cuComplex,
    ldb: c_int,
    beta: *const sys::cuComplex,
    carray: *const *mut sys::cuComplex,
    ldc: c_int,
    batch_count: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgemm3mBatched)?;
    check(
        "cublasCgemm3mBatched",
        unsafe {
            sys::cublasCgemm3mBatched(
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major complex `f32` products of one shape. Arrays of pointers in device memory give the operands. It saves work with Gauss's trick, which needs three real products for a complex one. Its sizes and strides are 64-bit.
///
/// Calls `cublasCgemm3mBatched_64`.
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
#[doc(alias("cublasCgemm3mBatched_64"))]
#[inline]
pub unsafe fn cgemm3m_batched_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    aarray: *const *const sys::cuComplex,
    lda: i64,
    barray: *const *const sys::cuComplex,
    ldb: i64,
    beta: *const sys::cuComplex,
    carray: *const *mut sys::cuComplex,
    ldc: i64,
    batch_count: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgemm3mBatched_64)?;
    check(
        "cublasCgemm3mBatched_64",
        unsafe {
            sys::cublasCgemm3mBatched_64(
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` in complex `f32` arithmetic, on column-major matrices that may be stored in narrower types. It saves work with Gauss's trick, which needs three real products for a complex one.
///
/// Calls `cublasCgemm3mEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `op(A)` must be `m` by `k`, `op(B)` `k` by `n`, and `C` `m` by `n`, each with its leading dimension. `C` must not overlap `A` or `B`.
#[doc(alias("cublasCgemm3mEx"))]
#[inline]
pub unsafe fn cgemm3m_ex(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    a: *const c_void,
    atype: sys::cudaDataType,
    lda: c_int,
    b: *const c_void,
    btype: sys::cudaDataType,
    ldb: c_int,
    beta: *const sys::cuComplex,
    c: *mut c_void,
    ctype: sys::cudaDataType,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgemm3mEx)?;
    check(
        "cublasCgemm3mEx",
        unsafe {
            sys::cublasCgemm3mEx(
                handle,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                a,
                atype,
                lda,
                b,
                btype,
                ldb,
                beta,
                c,
                ctype,
                ldc,
            )
        },
    )
}

/// Queues `C = alpha * op(A) * op(B) + beta * C` in complex `f32` arithmetic, on column-major matrices that may be stored in narrower types. It saves work with Gauss's trick, which needs three real products for a complex one. Its sizes and strides are 64-bit.
///
/// Calls `cublasCgemm3mEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `op(A)` must be `m` by `k`, `op(B)` `k` by `n`, and `C` `m` by `n`, each with its leading dimension. `C` must not overlap `A` or `B`.
#[doc(alias("cublasCgemm3mEx_64"))]
#[inline]
pub unsafe fn cgemm3m_ex_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    a: *const c_void,
    atype: sys::cudaDataType,
    lda: i64,
    b: *const c_void,
    btype: sys::cudaDataType,
    ldb: i64,
    beta: *const sys::cuComplex,
    c: *mut c_void,
    ctype: sys::cudaDataType,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgemm3mEx_64)?;
    check(
        "cublasCgemm3mEx_64",
        unsafe {
            sys::cublasCgemm3mEx_64(
                handle,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                a,
                atype,
                lda,
                b,
                btype,
                ldb,
                beta,
                c,
                ctype,
                ldc,
            )
        },
    )
}

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major complex `f32` products of one shape. The operands lie at fixed strides, counted in elements. It saves work with Gauss's trick, which needs three real products for a complex one.
///
/// Calls `cublasCgemm3mStridedBatched`.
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
#[doc(alias("cublasCgemm3mStridedBatched"))]
#[inline]
pub unsafe fn cgemm3m_strided_batched(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: c_int,
    stride_a: c_longlong,
    b: *const sys::cuComplex,
    ldb: c_int,
    stride_b: c_longlong,
    beta: *const sys::cuComplex,
    c: *mut sys::cuComplex,
    ldc: c_int,
    stride_c: c_longlong,
    batch_count: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgemm3mStridedBatched)?;
    check(
        "cublasCgemm3mStridedBatched",
        unsafe {
            sys::cublasCgemm3mStridedBatched(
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major complex `f32` products of one shape. The operands lie at fixed strides, counted in elements. It saves work with Gauss's trick, which needs three real products for a complex one. Its sizes and strides are 64-bit.
///
/// Calls `cublasCgemm3mStridedBatched_64`.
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
#[doc(alias("cublasCgemm3mStridedBatched_64"))]
#[inline]
pub unsafe fn cgemm3m_strided_batched_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: i64,
    stride_a: c_longlong,
    b: *const sys::cuComplex,
    ldb: i64,
    stride_b: c_longlong,
    beta: *const sys::cuComplex,
    c: *mut sys::cuComplex,
    ldc: i64,
    stride_c: c_longlong,
    batch_count: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgemm3mStridedBatched_64)?;
    check(
        "cublasCgemm3mStridedBatched_64",
        unsafe {
            sys::cublasCgemm3mStridedBatched_64(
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

/// Multiplies two column-major complex `f32` matrices: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued. It saves work with Gauss's trick, which needs three real products for a complex one. Its sizes and strides are 64-bit.
///
/// Calls `cublasCgemm3m_64`.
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
#[doc(alias("cublasCgemm3m_64"))]
#[inline]
pub unsafe fn cgemm3m_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: i64,
    b: *const sys::cuComplex,
    ldb: i64,
    beta: *const sys::cuComplex,
    c: *mut sys::cuComplex,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgemm3m_64)?;
    check(
        "cublasCgemm3m_64",
        unsafe {
            sys::cublasCgemm3m_64(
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major complex `f32` products of one shape. Arrays of pointers in device memory give the operands.
///
/// Calls `cublasCgemmBatched`.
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
#[doc(alias("cublasCgemmBatched"))]
#[inline]
pub unsafe fn cgemm_batched(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    aarray: *const *const sys::cuComplex,
    lda: c_int,
    barray: *const *const sys::cuComplex,
    ldb: c_int,
    beta: *const sys::cuComplex,
    carray: *const *mut sys::cuComplex,
    ldc: c_int,
    batch_count: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgemmBatched)?;
    check(
        "cublasCgemmBatched",
        unsafe {
            sys::cublasCgemmBatched(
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major complex `f32` products of one shape. Arrays of pointers in device memory give the operands. Its sizes and strides are 64-bit.
///
/// Calls `cublasCgemmBatched_64`.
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
#[doc(alias("cublasCgemmBatched_64"))]
#[inline]
pub unsafe fn cgemm_batched_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    aarray: *const *const sys::cuComplex,
    lda: i64,
    barray: *const *const sys::cuComplex,
    ldb: i64,
    beta: *const sys::cuComplex,
    carray: *const *mut sys::cuComplex,
    ldc: i64,
    batch_count: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgemmBatched_64)?;
    check(
        "cublasCgemmBatched_64",
        unsafe {
            sys::cublasCgemmBatched_64(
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` in complex `f32` arithmetic, on column-major matrices that may be stored in narrower types.
///
/// Calls `cublasCgemmEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `op(A)` must be `m` by `k`, `op(B)` `k` by `n`, and `C` `m` by `n`, each with its leading dimension. `C` must not overlap `A` or `B`.
#[doc(alias("cublasCgemmEx"))]
#[inline]
pub unsafe fn cgemm_ex(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    a: *const c_void,
    atype: sys::cudaDataType,
    lda: c_int,
    b: *const c_void,
    btype: sys::cudaDataType,
    ldb: c_int,
    beta: *const sys::cuComplex,
    c: *mut c_void,
    ctype: sys::cudaDataType,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgemmEx)?;
    check(
        "cublasCgemmEx",
        unsafe {
            sys::cublasCgemmEx(
                handle,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                a,
                atype,
                lda,
                b,
                btype,
                ldb,
                beta,
                c,
                ctype,
                ldc,
            )
        },
    )
}

/// Queues `C = alpha * op(A) * op(B) + beta * C` in complex `f32` arithmetic, on column-major matrices that may be stored in narrower types. Its sizes and strides are 64-bit.
///
/// Calls `cublasCgemmEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `op(A)` must be `m` by `k`, `op(B)` `k` by `n`, and `C` `m` by `n`, each with its leading dimension. `C` must not overlap `A` or `B`.
#[doc(alias("cublasCgemmEx_64"))]
#[inline]
pub unsafe fn cgemm_ex_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    a: *const c_void,
    atype: sys::cudaDataType,
    lda: i64,
    b: *const c_void,
    btype: sys::cudaDataType,
    ldb: i64,
    beta: *const sys::cuComplex,
    c: *mut c_void,
    ctype: sys::cudaDataType,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgemmEx_64)?;
    check(
        "cublasCgemmEx_64",
        unsafe {
            sys::cublasCgemmEx_64(
                handle,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                a,
                atype,
                lda,
                b,
                btype,
                ldb,
                beta,
                c,
                ctype,
                ldc,
            )
        },
    )
}

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major complex `f32` products of one shape. The operands lie at fixed strides, counted in elements.
///
/// Calls `cublasCgemmStridedBatched`.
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
#[doc(alias("cublasCgemmStridedBatched"))]
#[inline]
pub unsafe fn cgemm_strided_batched(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: c_int,
    stride_a: c_longlong,
    b: *const sys::cuComplex,
    ldb: c_int,
    stride_b: c_longlong,
    beta: *const sys::cuComplex,
    c: *mut sys::cuComplex,
    ldc: c_int,
    stride_c: c_longlong,
    batch_count: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgemmStridedBatched)?;
    check(
        "cublasCgemmStridedBatched",
        unsafe {
            sys::cublasCgemmStridedBatched(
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major complex `f32` products of one shape. The operands lie at fixed strides, counted in elements. Its sizes and strides are 64-bit.
///
/// Calls `cublasCgemmStridedBatched_64`.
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
#[doc(alias("cublasCgemmStridedBatched_64"))]
#[inline]
pub unsafe fn cgemm_strided_batched_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: i64,
    stride_a: c_longlong,
    b: *const sys::cuComplex,
    ldb: i64,
    stride_b: c_longlong,
    beta: *const sys::cuComplex,
    c: *mut sys::cuComplex,
    ldc: i64,
    stride_c: c_longlong,
    batch_count: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgemmStridedBatched_64)?;
    check(
        "cublasCgemmStridedBatched_64",
        unsafe {
            sys::cublasCgemmStridedBatched_64(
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

/// Multiplies two column-major complex `f32` matrices: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued.
///
/// Calls `cublasCgemm_v2`.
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
#[doc(alias("cublasCgemm_v2", "cublasCgemm"))]
#[inline]
pub unsafe fn cgemm(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: c_int,
    b: *const sys::cuComplex,
    ldb: c_int,
    beta: *const sys::cuComplex,
    c: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgemm_v2)?;
    check(
        "cublasCgemm_v2",
        unsafe {
            sys::cublasCgemm_v2(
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

/// Multiplies two column-major complex `f32` matrices: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCgemm_v2_64`.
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
#[doc(alias("cublasCgemm_v2_64", "cublasCgemm_64"))]
#[inline]
pub unsafe fn cgemm_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: i64,
    b: *const sys::cuComplex,
    ldb: i64,
    beta: *const sys::cuComplex,
    c: *mut sys::cuComplex,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgemm_v2_64)?;
    check(
        "cublasCgemm_v2_64",
        unsafe {
            sys::cublasCgemm_v2_64(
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major complex `f32` matrices of one shape. Arrays of pointers in device memory give the operands.
///
/// Calls `cublasCgemvBatched`.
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
#[doc(alias("cublasCgemvBatched"))]
#[inline]
pub unsafe fn cgemv_batched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    aarray: *const *const sys::cuComplex,
    lda: c_int,
    xarray: *const *const sys::cuComplex,
    incx: c_int,
    beta: *const sys::cuComplex,
    yarray: *const *mut sys::cuComplex,
    incy: c_int,
    batch_count: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgemvBatched)?;
    check(
        "cublasCgemvBatched",
        unsafe {
            sys::cublasCgemvBatched(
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major complex `f32` matrices of one shape. Arrays of pointers in device memory give the operands. Its sizes and strides are 64-bit.
///
/// Calls `cublasCgemvBatched_64`.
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
#[doc(alias("cublasCgemvBatched_64"))]
#[inline]
pub unsafe fn cgemv_batched_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuComplex,
    aarray: *const *const sys::cuComplex,
    lda: i64,
    xarray: *const *const sys::cuComplex,
    incx: i64,
    beta: *const sys::cuComplex,
    yarray: *const *mut sys::cuComplex,
    incy: i64,
    batch_count: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgemvBatched_64)?;
    check(
        "cublasCgemvBatched_64",
        unsafe {
            sys::cublasCgemvBatched_64(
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major complex `f32` matrices of one shape. The operands lie at fixed strides, counted in elements.
///
/// Calls `cublasCgemvStridedBatched`.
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
#[doc(alias("cublasCgemvStridedBatched"))]
#[inline]
pub unsafe fn cgemv_strided_batched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: c_int,
    stride_a: c_longlong,
    x: *const sys::cuComplex,
    incx: c_int,
    stridex: c_longlong,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: c_int,
    stridey: c_longlong,
    batch_count: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgemvStridedBatched)?;
    check(
        "cublasCgemvStridedBatched",
        unsafe {
            sys::cublasCgemvStridedBatched(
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major complex `f32` matrices of one shape. The operands lie at fixed strides, counted in elements. Its sizes and strides are 64-bit.
///
/// Calls `cublasCgemvStridedBatched_64`.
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
#[doc(alias("cublasCgemvStridedBatched_64"))]
#[inline]
pub unsafe fn cgemv_strided_batched_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: i64,
    stride_a: c_longlong,
    x: *const sys::cuComplex,
    incx: i64,
    stridex: c_longlong,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: i64,
    stridey: c_longlong,
    batch_count: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgemvStridedBatched_64)?;
    check(
        "cublasCgemvStridedBatched_64",
        unsafe {
            sys::cublasCgemvStridedBatched_64(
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

/// Multiplies a column-major complex `f32` matrix by a vector: `y = alpha * op(A) * x + beta * y`. The work is only queued.
///
/// Calls `cublasCgemv_v2`.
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
#[doc(alias("cublasCgemv_v2", "cublasCgemv"))]
#[inline]
pub unsafe fn cgemv(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgemv_v2)?;
    check(
        "cublasCgemv_v2",
        unsafe {
            sys::cublasCgemv_v2(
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

/// Multiplies a column-major complex `f32` matrix by a vector: `y = alpha * op(A) * x + beta * y`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCgemv_v2_64`.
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
#[doc(alias("cublasCgemv_v2_64", "cublasCgemv_64"))]
#[inline]
pub unsafe fn cgemv_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: i64,
    x: *const sys::cuComplex,
    incx: i64,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgemv_v2_64)?;
    check(
        "cublasCgemv_v2_64",
        unsafe {
            sys::cublasCgemv_v2_64(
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

/// Factors each of a batch of column-major complex `f32` matrices in place, as `Q * R`. `Q` is left as Householder vectors below the diagonal, with their scalars in `tau_array`.
///
/// Calls `cublasCgeqrfBatched`.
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
#[doc(alias("cublasCgeqrfBatched"))]
#[inline]
pub unsafe fn cgeqrf_batched(
    handle: sys::cublasHandle_t,
    m: c_int,
    n: c_int,
    aarray: *const *mut sys::cuComplex,
    lda: c_int,
    tau_array: *const *mut sys::cuComplex,
    info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgeqrfBatched)?;
    check(
        "cublasCgeqrfBatched",
        unsafe {
            sys::cublasCgeqrfBatched(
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

/// Adds an outer product to a column-major complex `f32` matrix, with `y` conjugated: `A += alpha * x * y^H`. The work is only queued.
///
/// Calls `cublasCgerc_v2`.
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
#[doc(alias("cublasCgerc_v2", "cublasCgerc"))]
#[inline]
pub unsafe fn cgerc(
    handle: sys::cublasHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: c_int,
    y: *const sys::cuComplex,
    incy: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgerc_v2)?;
    check(
        "cublasCgerc_v2",
        unsafe { sys::cublasCgerc_v2(handle, m, n, alpha, x, incx, y, incy, a, lda) },
    )
}

/// Adds an outer product to a column-major complex `f32` matrix, with `y` conjugated: `A += alpha * x * y^H`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCgerc_v2_64`.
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
#[doc(alias("cublasCgerc_v2_64", "cublasCgerc_64"))]
#[inline]
pub unsafe fn cgerc_64(
    handle: sys::cublasHandle_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: i64,
    y: *const sys::cuComplex,
    incy: i64,
    a: *mut sys::cuComplex,
    lda: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgerc_v2_64)?;
    check(
        "cublasCgerc_v2_64",
        unsafe { sys::cublasCgerc_v2_64(handle, m, n, alpha, x, incx, y, incy, a, lda) },
    )
}

/// Adds an outer product to a column-major complex `f32` matrix, without conjugating: `A += alpha * x * y^T`. The work is only queued.
///
/// Calls `cublasCgeru_v2`.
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
#[doc(alias("cublasCgeru_v2", "cublasCgeru"))]
#[inline]
pub unsafe fn cgeru(
    handle: sys::cublasHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: c_int,
    y: *const sys::cuComplex,
    incy: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgeru_v2)?;
    check(
        "cublasCgeru_v2",
        unsafe { sys::cublasCgeru_v2(handle, m, n, alpha, x, incx, y, incy, a, lda) },
    )
}

/// Adds an outer product to a column-major complex `f32` matrix, without conjugating: `A += alpha * x * y^T`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCgeru_v2_64`.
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
#[doc(alias("cublasCgeru_v2_64", "cublasCgeru_64"))]
#[inline]
pub unsafe fn cgeru_64(
    handle: sys::cublasHandle_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: i64,
    y: *const sys::cuComplex,
    incy: i64,
    a: *mut sys::cuComplex,
    lda: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgeru_v2_64)?;
    check(
        "cublasCgeru_v2_64",
        unsafe { sys::cublasCgeru_v2_64(handle, m, n, alpha, x, incx, y, incy, a, lda) },
    )
}

/// Factors each of a batch of square column-major complex `f32` matrices in place, as `P * A = L * U`. Pivots count from 1, and a null `p` turns pivoting off. A singular matrix shows only in its entry of `info`.
///
/// Calls `cublasCgetrfBatched`.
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
#[doc(alias("cublasCgetrfBatched"))]
#[inline]
pub unsafe fn cgetrf_batched(
    handle: sys::cublasHandle_t,
    n: c_int,
    a: *const *mut sys::cuComplex,
    lda: c_int,
    p: *mut c_int,
    info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgetrfBatched)?;
    check(
        "cublasCgetrfBatched",
        unsafe { sys::cublasCgetrfBatched(handle, n, a, lda, p, info, batch_size) },
    )
}

/// Inverts a batch of complex `f32` matrices from the LU factors that `getrfBatched` made, and writes the inverses to `c`. A singular matrix shows only in its entry of `info`.
///
/// Calls `cublasCgetriBatched`.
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
#[doc(alias("cublasCgetriBatched"))]
#[inline]
pub unsafe fn cgetri_batched(
    handle: sys::cublasHandle_t,
    n: c_int,
    a: *const *const sys::cuComplex,
    lda: c_int,
    p: *const c_int,
    c: *const *mut sys::cuComplex,
    ldc: c_int,
    info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgetriBatched)?;
    check(
        "cublasCgetriBatched",
        unsafe {
            sys::cublasCgetriBatched(handle, n, a, lda, p, c, ldc, info, batch_size)
        },
    )
}

/// Solves a batch of complex `f32` linear systems from the LU factors that `getrfBatched` made. The solutions overwrite the right-hand sides.
///
/// Calls `cublasCgetrsBatched`.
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
#[doc(alias("cublasCgetrsBatched"))]
#[inline]
pub unsafe fn cgetrs_batched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    nrhs: c_int,
    aarray: *const *const sys::cuComplex,
    lda: c_int,
    dev_ipiv: *const c_int,
    barray: *const *mut sys::cuComplex,
    ldb: c_int,
    info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCgetrsBatched)?;
    check(
        "cublasCgetrsBatched",
        unsafe {
            sys::cublasCgetrsBatched(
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

/// Multiplies a Hermitian banded complex `f32` matrix by a vector: `y = alpha * A * x + beta * y`. It reads the diagonal and `k` more on one side, in band storage, and is only queued.
///
/// Calls `cublasChbmv_v2`.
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
#[doc(alias("cublasChbmv_v2", "cublasChbmv"))]
#[inline]
pub unsafe fn chbmv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasChbmv_v2)?;
    check(
        "cublasChbmv_v2",
        unsafe {
            sys::cublasChbmv_v2(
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

/// Multiplies a Hermitian banded complex `f32` matrix by a vector: `y = alpha * A * x + beta * y`. It reads the diagonal and `k` more on one side, in band storage, and is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasChbmv_v2_64`.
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
#[doc(alias("cublasChbmv_v2_64", "cublasChbmv_64"))]
#[inline]
pub unsafe fn chbmv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: i64,
    x: *const sys::cuComplex,
    incx: i64,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasChbmv_v2_64)?;
    check(
        "cublasChbmv_v2_64",
        unsafe {
            sys::cublasChbmv_v2_64(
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

/// Multiplies `B` by the Hermitian complex `f32` matrix `A`: `C = alpha * A * B + beta * C`, or `B * A` if `side` is right. Matrices are column-major, and the work is only queued.
///
/// Calls `cublasChemm_v2`.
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
#[doc(alias("cublasChemm_v2", "cublasChemm"))]
#[inline]
pub unsafe fn chemm(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: c_int,
    b: *const sys::cuComplex,
    ldb: c_int,
    beta: *const sys::cuComplex,
    c: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasChemm_v2)?;
    check(
        "cublasChemm_v2",
        unsafe {
            sys::cublasChemm_v2(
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

/// Multiplies `B` by the Hermitian complex `f32` matrix `A`: `C = alpha * A * B + beta * C`, or `B * A` if `side` is right. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasChemm_v2_64`.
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
#[doc(alias("cublasChemm_v2_64", "cublasChemm_64"))]
#[inline]
pub unsafe fn chemm_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: i64,
    b: *const sys::cuComplex,
    ldb: i64,
    beta: *const sys::cuComplex,
    c: *mut sys::cuComplex,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasChemm_v2_64)?;
    check(
        "cublasChemm_v2_64",
        unsafe {
            sys::cublasChemm_v2_64(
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

/// Multiplies a Hermitian complex `f32` matrix by a vector: `y = alpha * A * x + beta * y`. It reads one column-major triangle, and is only queued.
///
/// Calls `cublasChemv_v2`.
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
#[doc(alias("cublasChemv_v2", "cublasChemv"))]
#[inline]
pub unsafe fn chemv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasChemv_v2)?;
    check(
        "cublasChemv_v2",
        unsafe {
            sys::cublasChemv_v2(handle, uplo, n, alpha, a, lda, x, incx, beta, y, incy)
        },
    )
}

/// Multiplies a Hermitian complex `f32` matrix by a vector: `y = alpha * A * x + beta * y`. It reads one column-major triangle, and is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasChemv_v2_64`.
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
#[doc(alias("cublasChemv_v2_64", "cublasChemv_64"))]
#[inline]
pub unsafe fn chemv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: i64,
    x: *const sys::cuComplex,
    incx: i64,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasChemv_v2_64)?;
    check(
        "cublasChemv_v2_64",
        unsafe {
            sys::cublasChemv_v2_64(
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

/// Adds `alpha * x * y^H` and its conjugate transpose to one column-major triangle of a Hermitian complex `f32` matrix. The work is only queued.
///
/// Calls `cublasCher2_v2`.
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
#[doc(alias("cublasCher2_v2", "cublasCher2"))]
#[inline]
pub unsafe fn cher2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: c_int,
    y: *const sys::cuComplex,
    incy: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCher2_v2)?;
    check(
        "cublasCher2_v2",
        unsafe { sys::cublasCher2_v2(handle, uplo, n, alpha, x, incx, y, incy, a, lda) },
    )
}

/// Adds `alpha * x * y^H` and its conjugate transpose to one column-major triangle of a Hermitian complex `f32` matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCher2_v2_64`.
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
#[doc(alias("cublasCher2_v2_64", "cublasCher2_64"))]
#[inline]
pub unsafe fn cher2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: i64,
    y: *const sys::cuComplex,
    incy: i64,
    a: *mut sys::cuComplex,
    lda: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCher2_v2_64)?;
    check(
        "cublasCher2_v2_64",
        unsafe {
            sys::cublasCher2_v2_64(handle, uplo, n, alpha, x, incx, y, incy, a, lda)
        },
    )
}

/// Scales a Hermitian complex `f32` matrix by a real `beta`, and adds `alpha * op(A) * op(B)^H` and its conjugate transpose. It writes one column-major triangle, and is only queued.
///
/// Calls `cublasCher2k_v2`.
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
#[doc(alias("cublasCher2k_v2", "cublasCher2k"))]
#[inline]
pub unsafe fn cher2k(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: c_int,
    b: *const sys::cuComplex,
    ldb: c_int,
    beta: *const f32,
    c: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCher2k_v2)?;
    check(
        "cublasCher2k_v2",
        unsafe {
            sys::cublasCher2k_v2(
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

/// Scales a Hermitian complex `f32` matrix by a real `beta`, and adds `alpha * op(A) * op(B)^H` and its conjugate transpose. It writes one column-major triangle, and is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCher2k_v2_64`.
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
#[doc(alias("cublasCher2k_v2_64", "cublasCher2k_64"))]
#[inline]
pub unsafe fn cher2k_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: i64,
    b: *const sys::cuComplex,
    ldb: i64,
    beta: *const f32,
    c: *mut sys::cuComplex,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCher2k_v2_64)?;
    check(
        "cublasCher2k_v2_64",
        unsafe {
            sys::cublasCher2k_v2_64(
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

/// Adds `alpha * x * x^H` to one column-major triangle of a Hermitian complex `f32` matrix. `alpha` is real, and the work is only queued.
///
/// Calls `cublasCher_v2`.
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
#[doc(alias("cublasCher_v2", "cublasCher"))]
#[inline]
pub unsafe fn cher(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f32,
    x: *const sys::cuComplex,
    incx: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCher_v2)?;
    check(
        "cublasCher_v2",
        unsafe { sys::cublasCher_v2(handle, uplo, n, alpha, x, incx, a, lda) },
    )
}

/// Adds `alpha * x * x^H` to one column-major triangle of a Hermitian complex `f32` matrix. `alpha` is real, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCher_v2_64`.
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
#[doc(alias("cublasCher_v2_64", "cublasCher_64"))]
#[inline]
pub unsafe fn cher_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f32,
    x: *const sys::cuComplex,
    incx: i64,
    a: *mut sys::cuComplex,
    lda: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCher_v2_64)?;
    check(
        "cublasCher_v2_64",
        unsafe { sys::cublasCher_v2_64(handle, uplo, n, alpha, x, incx, a, lda) },
    )
}

/// Queues `C = alpha * op(A) * op(A)^H + beta * C` on one column-major triangle, in complex `f32` arithmetic. The scalars are real, and `A` may be stored in a narrower type. It saves work with Gauss's trick, which needs three real products for a complex one.
///
/// Calls `cublasCherk3mEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `C` must be `n` by `n`, and each other matrix `n` by `k` after `trans` is applied, each with its leading dimension.
#[doc(alias("cublasCherk3mEx"))]
#[inline]
pub unsafe fn cherk3m_ex(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    a: *const c_void,
    atype: sys::cudaDataType,
    lda: c_int,
    beta: *const f32,
    c: *mut c_void,
    ctype: sys::cudaDataType,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCherk3mEx)?;
    check(
        "cublasCherk3mEx",
        unsafe {
            sys::cublasCherk3mEx(
                handle,
                uplo,
                trans,
                n,
                k,
                alpha,
                a,
                atype,
                lda,
                beta,
                c,
                ctype,
                ldc,
            )
        },
    )
}

/// Queues `C = alpha * op(A) * op(A)^H + beta * C` on one column-major triangle, in complex `f32` arithmetic. The scalars are real, and `A` may be stored in a narrower type. It saves work with Gauss's trick, which needs three real products for a complex one. Its sizes and strides are 64-bit.
///
/// Calls `cublasCherk3mEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `C` must be `n` by `n`, and each other matrix `n` by `k` after `trans` is applied, each with its leading dimension.
#[doc(alias("cublasCherk3mEx_64"))]
#[inline]
pub unsafe fn cherk3m_ex_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const f32,
    a: *const c_void,
    atype: sys::cudaDataType,
    lda: i64,
    beta: *const f32,
    c: *mut c_void,
    ctype: sys::cudaDataType,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCherk3mEx_64)?;
    check(
        "cublasCherk3mEx_64",
        unsafe {
            sys::cublasCherk3mEx_64(
                handle,
                uplo,
                trans,
                n,
                k,
                alpha,
                a,
                atype,
                lda,
                beta,
                c,
                ctype,
                ldc,
            )
        },
    )
}

/// Queues `C = alpha * op(A) * op(A)^H + beta * C` on one column-major triangle, in complex `f32` arithmetic. The scalars are real, and `A` may be stored in a narrower type.
///
/// Calls `cublasCherkEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `C` must be `n` by `n`, and each other matrix `n` by `k` after `trans` is applied, each with its leading dimension.
#[doc(alias("cublasCherkEx"))]
#[inline]
pub unsafe fn cherk_ex(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    a: *const c_void,
    atype: sys::cudaDataType,
    lda: c_int,
    beta: *const f32,
    c: *mut c_void,
    ctype: sys::cudaDataType,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCherkEx)?;
    check(
        "cublasCherkEx",
        unsafe {
            sys::cublasCherkEx(
                handle,
                uplo,
                trans,
                n,
                k,
                alpha,
                a,
                atype,
                lda,
                beta,
                c,
                ctype,
                ldc,
            )
        },
    )
}

/// Queues `C = alpha * op(A) * op(A)^H + beta * C` on one column-major triangle, in complex `f32` arithmetic. The scalars are real, and `A` may be stored in a narrower type. Its sizes and strides are 64-bit.
///
/// Calls `cublasCherkEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `C` must be `n` by `n`, and each other matrix `n` by `k` after `trans` is applied, each with its leading dimension.
#[doc(alias("cublasCherkEx_64"))]
#[inline]
pub unsafe fn cherk_ex_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const f32,
    a: *const c_void,
    atype: sys::cudaDataType,
    lda: i64,
    beta: *const f32,
    c: *mut c_void,
    ctype: sys::cudaDataType,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCherkEx_64)?;
    check(
        "cublasCherkEx_64",
        unsafe {
            sys::cublasCherkEx_64(
                handle,
                uplo,
                trans,
                n,
                k,
                alpha,
                a,
                atype,
                lda,
                beta,
                c,
                ctype,
                ldc,
            )
        },
    )
}

/// Updates one column-major triangle of a Hermitian complex `f32` matrix: `C = alpha * op(A) * op(A)^H + beta * C`. The scalars are real, and the work is only queued.
///
/// Calls `cublasCherk_v2`.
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
#[doc(alias("cublasCherk_v2", "cublasCherk"))]
#[inline]
pub unsafe fn cherk(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    a: *const sys::cuComplex,
    lda: c_int,
    beta: *const f32,
    c: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCherk_v2)?;
    check(
        "cublasCherk_v2",
        unsafe {
            sys::cublasCherk_v2(handle, uplo, trans, n, k, alpha, a, lda, beta, c, ldc)
        },
    )
}

/// Updates one column-major triangle of a Hermitian complex `f32` matrix: `C = alpha * op(A) * op(A)^H + beta * C`. The scalars are real, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCherk_v2_64`.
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
#[doc(alias("cublasCherk_v2_64", "cublasCherk_64"))]
#[inline]
pub unsafe fn cherk_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const f32,
    a: *const sys::cuComplex,
    lda: i64,
    beta: *const f32,
    c: *mut sys::cuComplex,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCherk_v2_64)?;
    check(
        "cublasCherk_v2_64",
        unsafe {
            sys::cublasCherk_v2_64(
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

/// Queues one column-major triangle of `C = alpha * op(A) * op(B)^H + beta * C`, for a result in complex `f32` that you know is Hermitian. `beta` is real.
///
/// Calls `cublasCherkx`.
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
#[doc(alias("cublasCherkx"))]
#[inline]
pub unsafe fn cherkx(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: c_int,
    b: *const sys::cuComplex,
    ldb: c_int,
    beta: *const f32,
    c: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCherkx)?;
    check(
        "cublasCherkx",
        unsafe {
            sys::cublasCherkx(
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

/// Queues one column-major triangle of `C = alpha * op(A) * op(B)^H + beta * C`, for a result in complex `f32` that you know is Hermitian. `beta` is real. Its sizes and strides are 64-bit.
///
/// Calls `cublasCherkx_64`.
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
#[doc(alias("cublasCherkx_64"))]
#[inline]
pub unsafe fn cherkx_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: i64,
    b: *const sys::cuComplex,
    ldb: i64,
    beta: *const f32,
    c: *mut sys::cuComplex,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCherkx_64)?;
    check(
        "cublasCherkx_64",
        unsafe {
            sys::cublasCherkx_64(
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

/// Multiplies a Hermitian complex `f32` matrix by a vector: `y = alpha * A * x + beta * y`. One triangle is packed by columns, and the work is only queued.
///
/// Calls `cublasChpmv_v2`.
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
#[doc(alias("cublasChpmv_v2", "cublasChpmv"))]
#[inline]
pub unsafe fn chpmv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuComplex,
    ap: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: c_int,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasChpmv_v2)?;
    check(
        "cublasChpmv_v2",
        unsafe {
            sys::cublasChpmv_v2(handle, uplo, n, alpha, ap, x, incx, beta, y, incy)
        },
    )
}

/// Multiplies a Hermitian complex `f32` matrix by a vector: `y = alpha * A * x + beta * y`. One triangle is packed by columns, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasChpmv_v2_64`.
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
#[doc(alias("cublasChpmv_v2_64", "cublasChpmv_64"))]
#[inline]
pub unsafe fn chpmv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuComplex,
    ap: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: i64,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasChpmv_v2_64)?;
    check(
        "cublasChpmv_v2_64",
        unsafe {
            sys::cublasChpmv_v2_64(handle, uplo, n, alpha, ap, x, incx, beta, y, incy)
        },
    )
}

/// Adds `alpha * x * y^H` and its conjugate transpose to a Hermitian complex `f32` matrix with one triangle packed by columns. The work is only queued.
///
/// Calls `cublasChpr2_v2`.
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
#[doc(alias("cublasChpr2_v2", "cublasChpr2"))]
#[inline]
pub unsafe fn chpr2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: c_int,
    y: *const sys::cuComplex,
    incy: c_int,
    ap: *mut sys::cuComplex,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasChpr2_v2)?;
    check(
        "cublasChpr2_v2",
        unsafe { sys::cublasChpr2_v2(handle, uplo, n, alpha, x, incx, y, incy, ap) },
    )
}

/// Adds `alpha * x * y^H` and its conjugate transpose to a Hermitian complex `f32` matrix with one triangle packed by columns. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasChpr2_v2_64`.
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
#[doc(alias("cublasChpr2_v2_64", "cublasChpr2_64"))]
#[inline]
pub unsafe fn chpr2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: i64,
    y: *const sys::cuComplex,
    incy: i64,
    ap: *mut sys::cuComplex,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasChpr2_v2_64)?;
    check(
        "cublasChpr2_v2_64",
        unsafe { sys::cublasChpr2_v2_64(handle, uplo, n, alpha, x, incx, y, incy, ap) },
    )
}

/// Adds `alpha * x * x^H` to a Hermitian complex `f32` matrix with one triangle packed by columns. `alpha` is real, and the work is only queued.
///
/// Calls `cublasChpr_v2`.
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
#[doc(alias("cublasChpr_v2", "cublasChpr"))]
#[inline]
pub unsafe fn chpr(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f32,
    x: *const sys::cuComplex,
    incx: c_int,
    ap: *mut sys::cuComplex,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasChpr_v2)?;
    check(
        "cublasChpr_v2",
        unsafe { sys::cublasChpr_v2(handle, uplo, n, alpha, x, incx, ap) },
    )
}

/// Adds `alpha * x * x^H` to a Hermitian complex `f32` matrix with one triangle packed by columns. `alpha` is real, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasChpr_v2_64`.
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
#[doc(alias("cublasChpr_v2_64", "cublasChpr_64"))]
#[inline]
pub unsafe fn chpr_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f32,
    x: *const sys::cuComplex,
    incx: i64,
    ap: *mut sys::cuComplex,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasChpr_v2_64)?;
    check(
        "cublasChpr_v2_64",
        unsafe { sys::cublasChpr_v2_64(handle, uplo, n, alpha, x, incx, ap) },
    )
}

/// Inverts a batch of column-major complex `f32` matrices of at most 32 rows. A singular matrix shows only in its entry of `info`.
///
/// Calls `cublasCmatinvBatched`.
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
#[doc(alias("cublasCmatinvBatched"))]
#[inline]
pub unsafe fn cmatinv_batched(
    handle: sys::cublasHandle_t,
    n: c_int,
    a: *const *const sys::cuComplex,
    lda: c_int,
    ainv: *const *mut sys::cuComplex,
    lda_inv: c_int,
    info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCmatinvBatched)?;
    check(
        "cublasCmatinvBatched",
        unsafe {
            sys::cublasCmatinvBatched(handle, n, a, lda, ainv, lda_inv, info, batch_size)
        },
    )
}

/// Copies the device vector `x` to `y`, with their types as arguments. The work is only queued.
///
/// Calls `cublasCopyEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasCopyEx"))]
#[inline]
pub unsafe fn copy_ex(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const c_void,
    x_type: sys::cudaDataType,
    incx: c_int,
    y: *mut c_void,
    y_type: sys::cudaDataType,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCopyEx)?;
    check(
        "cublasCopyEx",
        unsafe { sys::cublasCopyEx(handle, n, x, x_type, incx, y, y_type, incy) },
    )
}

/// Copies the device vector `x` to `y`, with their types as arguments. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCopyEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasCopyEx_64"))]
#[inline]
pub unsafe fn copy_ex_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const c_void,
    x_type: sys::cudaDataType,
    incx: i64,
    y: *mut c_void,
    y_type: sys::cudaDataType,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCopyEx_64)?;
    check(
        "cublasCopyEx_64",
        unsafe { sys::cublasCopyEx_64(handle, n, x, x_type, incx, y, y_type, incy) },
    )
}

/// Makes a cuBLAS handle for the current device. That is slow, so keep the handle and reuse it. Free what it makes with `destroy`.
///
/// Calls `cublasCreate_v2`, and returns `handle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[doc(alias("cublasCreate_v2", "cublasCreate"))]
#[inline]
pub fn create() -> Result<sys::cublasHandle_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCreate_v2)?;
    let mut handle = sys::cublasHandle_t::default();
    check_for(
        "cublasCreate_v2",
        unsafe { sys::cublasCreate_v2(&raw mut handle) },
        handle,
    )
}

/// Turns each pair of elements of two complex `f32` vectors by the Givens rotation with cosine `c` and sine `s`. The work is only queued.
///
/// Calls `cublasCrot_v2`.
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
#[doc(alias("cublasCrot_v2", "cublasCrot"))]
#[inline]
pub unsafe fn crot(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut sys::cuComplex,
    incx: c_int,
    y: *mut sys::cuComplex,
    incy: c_int,
    c: *const f32,
    s: *const sys::cuComplex,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCrot_v2)?;
    check(
        "cublasCrot_v2",
        unsafe { sys::cublasCrot_v2(handle, n, x, incx, y, incy, c, s) },
    )
}

/// Turns each pair of elements of two complex `f32` vectors by the Givens rotation with cosine `c` and sine `s`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCrot_v2_64`.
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
#[doc(alias("cublasCrot_v2_64", "cublasCrot_64"))]
#[inline]
pub unsafe fn crot_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut sys::cuComplex,
    incx: i64,
    y: *mut sys::cuComplex,
    incy: i64,
    c: *const f32,
    s: *const sys::cuComplex,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCrot_v2_64)?;
    check(
        "cublasCrot_v2_64",
        unsafe { sys::cublasCrot_v2_64(handle, n, x, incx, y, incy, c, s) },
    )
}

/// Finds the Givens rotation that zeroes `b` in the complex `f32` pair `(a, b)`. It overwrites the pair.
///
/// Calls `cublasCrotg_v2`.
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
#[doc(alias("cublasCrotg_v2", "cublasCrotg"))]
#[inline]
pub unsafe fn crotg(
    handle: sys::cublasHandle_t,
    a: *mut sys::cuComplex,
    b: *mut sys::cuComplex,
    c: *mut f32,
    s: *mut sys::cuComplex,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCrotg_v2)?;
    check("cublasCrotg_v2", unsafe { sys::cublasCrotg_v2(handle, a, b, c, s) })
}

/// Multiplies a vector of complex `f32` by `alpha`, in place. The work is only queued.
///
/// Calls `cublasCscal_v2`.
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
#[doc(alias("cublasCscal_v2", "cublasCscal"))]
#[inline]
pub unsafe fn cscal(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const sys::cuComplex,
    x: *mut sys::cuComplex,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCscal_v2)?;
    check("cublasCscal_v2", unsafe { sys::cublasCscal_v2(handle, n, alpha, x, incx) })
}

/// Multiplies a vector of complex `f32` by `alpha`, in place. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCscal_v2_64`.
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
#[doc(alias("cublasCscal_v2_64", "cublasCscal_64"))]
#[inline]
pub unsafe fn cscal_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const sys::cuComplex,
    x: *mut sys::cuComplex,
    incx: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCscal_v2_64)?;
    check(
        "cublasCscal_v2_64",
        unsafe { sys::cublasCscal_v2_64(handle, n, alpha, x, incx) },
    )
}

/// Turns each pair of elements of two complex `f32` vectors by a Givens rotation whose sine is real. The work is only queued.
///
/// Calls `cublasCsrot_v2`.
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
#[doc(alias("cublasCsrot_v2", "cublasCsrot"))]
#[inline]
pub unsafe fn csrot(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut sys::cuComplex,
    incx: c_int,
    y: *mut sys::cuComplex,
    incy: c_int,
    c: *const f32,
    s: *const f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCsrot_v2)?;
    check(
        "cublasCsrot_v2",
        unsafe { sys::cublasCsrot_v2(handle, n, x, incx, y, incy, c, s) },
    )
}

/// Turns each pair of elements of two complex `f32` vectors by a Givens rotation whose sine is real. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCsrot_v2_64`.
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
#[doc(alias("cublasCsrot_v2_64", "cublasCsrot_64"))]
#[inline]
pub unsafe fn csrot_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut sys::cuComplex,
    incx: i64,
    y: *mut sys::cuComplex,
    incy: i64,
    c: *const f32,
    s: *const f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCsrot_v2_64)?;
    check(
        "cublasCsrot_v2_64",
        unsafe { sys::cublasCsrot_v2_64(handle, n, x, incx, y, incy, c, s) },
    )
}

/// Multiplies a vector of complex `f32` by a real `alpha`, in place. The work is only queued.
///
/// Calls `cublasCsscal_v2`.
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
#[doc(alias("cublasCsscal_v2", "cublasCsscal"))]
#[inline]
pub unsafe fn csscal(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const f32,
    x: *mut sys::cuComplex,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCsscal_v2)?;
    check("cublasCsscal_v2", unsafe { sys::cublasCsscal_v2(handle, n, alpha, x, incx) })
}

/// Multiplies a vector of complex `f32` by a real `alpha`, in place. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCsscal_v2_64`.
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
#[doc(alias("cublasCsscal_v2_64", "cublasCsscal_64"))]
#[inline]
pub unsafe fn csscal_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const f32,
    x: *mut sys::cuComplex,
    incx: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCsscal_v2_64)?;
    check(
        "cublasCsscal_v2_64",
        unsafe { sys::cublasCsscal_v2_64(handle, n, alpha, x, incx) },
    )
}

/// Exchanges the elements of two complex `f32` vectors. The work is only queued.
///
/// Calls `cublasCswap_v2`.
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
#[doc(alias("cublasCswap_v2", "cublasCswap"))]
#[inline]
pub unsafe fn cswap(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut sys::cuComplex,
    incx: c_int,
    y: *mut sys::cuComplex,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCswap_v2)?;
    check("cublasCswap_v2", unsafe { sys::cublasCswap_v2(handle, n, x, incx, y, incy) })
}

/// Exchanges the elements of two complex `f32` vectors. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCswap_v2_64`.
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
#[doc(alias("cublasCswap_v2_64", "cublasCswap_64"))]
#[inline]
pub unsafe fn cswap_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut sys::cuComplex,
    incx: i64,
    y: *mut sys::cuComplex,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCswap_v2_64)?;
    check(
        "cublasCswap_v2_64",
        unsafe { sys::cublasCswap_v2_64(handle, n, x, incx, y, incy) },
    )
}

/// Multiplies `B` by the symmetric complex `f32` matrix `A`: `C = alpha * A * B + beta * C`, or `B * A` if `side` is right. Matrices are column-major, and the work is only queued.
///
/// Calls `cublasCsymm_v2`.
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
#[doc(alias("cublasCsymm_v2", "cublasCsymm"))]
#[inline]
pub unsafe fn csymm(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: c_int,
    b: *const sys::cuComplex,
    ldb: c_int,
    beta: *const sys::cuComplex,
    c: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCsymm_v2)?;
    check(
        "cublasCsymm_v2",
        unsafe {
            sys::cublasCsymm_v2(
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

/// Multiplies `B` by the symmetric complex `f32` matrix `A`: `C = alpha * A * B + beta * C`, or `B * A` if `side` is right. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCsymm_v2_64`.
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
#[doc(alias("cublasCsymm_v2_64", "cublasCsymm_64"))]
#[inline]
pub unsafe fn csymm_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: i64,
    b: *const sys::cuComplex,
    ldb: i64,
    beta: *const sys::cuComplex,
    c: *mut sys::cuComplex,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCsymm_v2_64)?;
    check(
        "cublasCsymm_v2_64",
        unsafe {
            sys::cublasCsymm_v2_64(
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

/// Multiplies a symmetric complex `f32` matrix by a vector: `y = alpha * A * x + beta * y`. It reads one column-major triangle, and is only queued.
///
/// Calls `cublasCsymv_v2`.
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
#[doc(alias("cublasCsymv_v2", "cublasCsymv"))]
#[inline]
pub unsafe fn csymv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCsymv_v2)?;
    check(
        "cublasCsymv_v2",
        unsafe {
            sys::cublasCsymv_v2(handle, uplo, n, alpha, a, lda, x, incx, beta, y, incy)
        },
    )
}

/// Multiplies a symmetric complex `f32` matrix by a vector: `y = alpha * A * x + beta * y`. It reads one column-major triangle, and is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCsymv_v2_64`.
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
#[doc(alias("cublasCsymv_v2_64", "cublasCsymv_64"))]
#[inline]
pub unsafe fn csymv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: i64,
    x: *const sys::cuComplex,
    incx: i64,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCsymv_v2_64)?;
    check(
        "cublasCsymv_v2_64",
        unsafe {
            sys::cublasCsymv_v2_64(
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

/// Adds `alpha * (x * y^T + y * x^T)` to one column-major triangle of a symmetric complex `f32` matrix. The work is only queued.
///
/// Calls `cublasCsyr2_v2`.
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
#[doc(alias("cublasCsyr2_v2", "cublasCsyr2"))]
#[inline]
pub unsafe fn csyr2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: c_int,
    y: *const sys::cuComplex,
    incy: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCsyr2_v2)?;
    check(
        "cublasCsyr2_v2",
        unsafe { sys::cublasCsyr2_v2(handle, uplo, n, alpha, x, incx, y, incy, a, lda) },
    )
}

/// Adds `alpha * (x * y^T + y * x^T)` to one column-major triangle of a symmetric complex `f32` matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCsyr2_v2_64`.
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
#[doc(alias("cublasCsyr2_v2_64", "cublasCsyr2_64"))]
#[inline]
pub unsafe fn csyr2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: i64,
    y: *const sys::cuComplex,
    incy: i64,
    a: *mut sys::cuComplex,
    lda: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCsyr2_v2_64)?;
    check(
        "cublasCsyr2_v2_64",
        unsafe {
            sys::cublasCsyr2_v2_64(handle, uplo, n, alpha, x, incx, y, incy, a, lda)
        },
    )
}

/// Scales a symmetric complex `f32` matrix by `beta`, and adds `alpha * op(A) * op(B)^T` and its transpose. It writes one column-major triangle, and is only queued.
///
/// Calls `cublasCsyr2k_v2`.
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
#[doc(alias("cublasCsyr2k_v2", "cublasCsyr2k"))]
#[inline]
pub unsafe fn csyr2k(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: c_int,
    b: *const sys::cuComplex,
    ldb: c_int,
    beta: *const sys::cuComplex,
    c: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCsyr2k_v2)?;
    check(
        "cublasCsyr2k_v2",
        unsafe {
            sys::cublasCsyr2k_v2(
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

/// Scales a symmetric complex `f32` matrix by `beta`, and adds `alpha * op(A) * op(B)^T` and its transpose. It writes one column-major triangle, and is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCsyr2k_v2_64`.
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
#[doc(alias("cublasCsyr2k_v2_64", "cublasCsyr2k_64"))]
#[inline]
pub unsafe fn csyr2k_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: i64,
    b: *const sys::cuComplex,
    ldb: i64,
    beta: *const sys::cuComplex,
    c: *mut sys::cuComplex,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCsyr2k_v2_64)?;
    check(
        "cublasCsyr2k_v2_64",
        unsafe {
            sys::cublasCsyr2k_v2_64(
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

/// Adds `alpha * x * x^T` to one column-major triangle of a symmetric complex `f32` matrix. The work is only queued.
///
/// Calls `cublasCsyr_v2`.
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
#[doc(alias("cublasCsyr_v2", "cublasCsyr"))]
#[inline]
pub unsafe fn csyr(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCsyr_v2)?;
    check(
        "cublasCsyr_v2",
        unsafe { sys::cublasCsyr_v2(handle, uplo, n, alpha, x, incx, a, lda) },
    )
}

/// Adds `alpha * x * x^T` to one column-major triangle of a symmetric complex `f32` matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCsyr_v2_64`.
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
#[doc(alias("cublasCsyr_v2_64", "cublasCsyr_64"))]
#[inline]
pub unsafe fn csyr_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: i64,
    a: *mut sys::cuComplex,
    lda: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCsyr_v2_64)?;
    check(
        "cublasCsyr_v2_64",
        unsafe { sys::cublasCsyr_v2_64(handle, uplo, n, alpha, x, incx, a, lda) },
    )
}

/// Queues `C = alpha * op(A) * op(A)^T + beta * C` on one column-major triangle, in complex `f32` arithmetic. `A` may be stored in a narrower type. It saves work with Gauss's trick, which needs three real products for a complex one.
///
/// Calls `cublasCsyrk3mEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `C` must be `n` by `n`, and each other matrix `n` by `k` after `trans` is applied, each with its leading dimension.
#[doc(alias("cublasCsyrk3mEx"))]
#[inline]
pub unsafe fn csyrk3m_ex(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    a: *const c_void,
    atype: sys::cudaDataType,
    lda: c_int,
    beta: *const sys::cuComplex,
    c: *mut c_void,
    ctype: sys::cudaDataType,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCsyrk3mEx)?;
    check(
        "cublasCsyrk3mEx",
        unsafe {
            sys::cublasCsyrk3mEx(
                handle,
                uplo,
                trans,
                n,
                k,
                alpha,
                a,
                atype,
                lda,
                beta,
                c,
                ctype,
                ldc,
            )
        },
    )
}

/// Queues `C = alpha * op(A) * op(A)^T + beta * C` on one column-major triangle, in complex `f32` arithmetic. `A` may be stored in a narrower type. It saves work with Gauss's trick, which needs three real products for a complex one. Its sizes and strides are 64-bit.
///
/// Calls `cublasCsyrk3mEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `C` must be `n` by `n`, and each other matrix `n` by `k` after `trans` is applied, each with its leading dimension.
#[doc(alias("cublasCsyrk3mEx_64"))]
#[inline]
pub unsafe fn csyrk3m_ex_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    a: *const c_void,
    atype: sys::cudaDataType,
    lda: i64,
    beta: *const sys::cuComplex,
    c: *mut c_void,
    ctype: sys::cudaDataType,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCsyrk3mEx_64)?;
    check(
        "cublasCsyrk3mEx_64",
        unsafe {
            sys::cublasCsyrk3mEx_64(
                handle,
                uplo,
                trans,
                n,
                k,
                alpha,
                a,
                atype,
                lda,
                beta,
                c,
                ctype,
                ldc,
            )
        },
    )
}

/// Queues `C = alpha * op(A) * op(A)^T + beta * C` on one column-major triangle, in complex `f32` arithmetic. `A` may be stored in a narrower type.
///
/// Calls `cublasCsyrkEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `C` must be `n` by `n`, and each other matrix `n` by `k` after `trans` is applied, each with its leading dimension.
#[doc(alias("cublasCsyrkEx"))]
#[inline]
pub unsafe fn csyrk_ex(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    a: *const c_void,
    atype: sys::cudaDataType,
    lda: c_int,
    beta: *const sys::cuComplex,
    c: *mut c_void,
    ctype: sys::cudaDataType,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCsyrkEx)?;
    check(
        "cublasCsyrkEx",
        unsafe {
            sys::cublasCsyrkEx(
                handle,
                uplo,
                trans,
                n,
                k,
                alpha,
                a,
                atype,
                lda,
                beta,
                c,
                ctype,
                ldc,
            )
        },
    )
}

/// Queues `C = alpha * op(A) * op(A)^T + beta * C` on one column-major triangle, in complex `f32` arithmetic. `A` may be stored in a narrower type. Its sizes and strides are 64-bit.
///
/// Calls `cublasCsyrkEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `C` must be `n` by `n`, and each other matrix `n` by `k` after `trans` is applied, each with its leading dimension.
#[doc(alias("cublasCsyrkEx_64"))]
#[inline]
pub unsafe fn csyrk_ex_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    a: *const c_void,
    atype: sys::cudaDataType,
    lda: i64,
    beta: *const sys::cuComplex,
    c: *mut c_void,
    ctype: sys::cudaDataType,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCsyrkEx_64)?;
    check(
        "cublasCsyrkEx_64",
        unsafe {
            sys::cublasCsyrkEx_64(
                handle,
                uplo,
                trans,
                n,
                k,
                alpha,
                a,
                atype,
                lda,
                beta,
                c,
                ctype,
                ldc,
            )
        },
    )
}

/// Updates one column-major triangle of a symmetric complex `f32` matrix: `C = alpha * op(A) * op(A)^T + beta * C`. The work is only queued.
///
/// Calls `cublasCsyrk_v2`.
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
#[doc(alias("cublasCsyrk_v2", "cublasCsyrk"))]
#[inline]
pub unsafe fn csyrk(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: c_int,
    beta: *const sys::cuComplex,
    c: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCsyrk_v2)?;
    check(
        "cublasCsyrk_v2",
        unsafe {
            sys::cublasCsyrk_v2(handle, uplo, trans, n, k, alpha, a, lda, beta, c, ldc)
        },
    )
}

/// Updates one column-major triangle of a symmetric complex `f32` matrix: `C = alpha * op(A) * op(A)^T + beta * C`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCsyrk_v2_64`.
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
#[doc(alias("cublasCsyrk_v2_64", "cublasCsyrk_64"))]
#[inline]
pub unsafe fn csyrk_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: i64,
    beta: *const sys::cuComplex,
    c: *mut sys::cuComplex,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCsyrk_v2_64)?;
    check(
        "cublasCsyrk_v2_64",
        unsafe {
            sys::cublasCsyrk_v2_64(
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

/// Queues one column-major triangle of `C = alpha * op(A) * op(B)^T + beta * C`, for a result in complex `f32` that you know is symmetric.
///
/// Calls `cublasCsyrkx`.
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
#[doc(alias("cublasCsyrkx"))]
#[inline]
pub unsafe fn csyrkx(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: c_int,
    b: *const sys::cuComplex,
    ldb: c_int,
    beta: *const sys::cuComplex,
    c: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCsyrkx)?;
    check(
        "cublasCsyrkx",
        unsafe {
            sys::cublasCsyrkx(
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

/// Queues one column-major triangle of `C = alpha * op(A) * op(B)^T + beta * C`, for a result in complex `f32` that you know is symmetric. Its sizes and strides are 64-bit.
///
/// Calls `cublasCsyrkx_64`.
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
#[doc(alias("cublasCsyrkx_64"))]
#[inline]
pub unsafe fn csyrkx_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: i64,
    b: *const sys::cuComplex,
    ldb: i64,
    beta: *const sys::cuComplex,
    c: *mut sys::cuComplex,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCsyrkx_64)?;
    check(
        "cublasCsyrkx_64",
        unsafe {
            sys::cublasCsyrkx_64(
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

/// Multiplies a vector in place by a triangular complex `f32` matrix in band storage: `x = op(A) * x`. The work is only queued.
///
/// Calls `cublasCtbmv_v2`.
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
#[doc(alias("cublasCtbmv_v2", "cublasCtbmv"))]
#[inline]
pub unsafe fn ctbmv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    k: c_int,
    a: *const sys::cuComplex,
    lda: c_int,
    x: *mut sys::cuComplex,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCtbmv_v2)?;
    check(
        "cublasCtbmv_v2",
        unsafe { sys::cublasCtbmv_v2(handle, uplo, trans, diag, n, k, a, lda, x, incx) },
    )
}

/// Multiplies a vector in place by a triangular complex `f32` matrix in band storage: `x = op(A) * x`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCtbmv_v2_64`.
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
#[doc(alias("cublasCtbmv_v2_64", "cublasCtbmv_64"))]
#[inline]
pub unsafe fn ctbmv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    k: i64,
    a: *const sys::cuComplex,
    lda: i64,
    x: *mut sys::cuComplex,
    incx: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCtbmv_v2_64)?;
    check(
        "cublasCtbmv_v2_64",
        unsafe {
            sys::cublasCtbmv_v2_64(handle, uplo, trans, diag, n, k, a, lda, x, incx)
        },
    )
}

/// Solves `op(A) * x = b` for a triangular complex `f32` matrix in band storage, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix.
///
/// Calls `cublasCtbsv_v2`.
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
#[doc(alias("cublasCtbsv_v2", "cublasCtbsv"))]
#[inline]
pub unsafe fn ctbsv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    k: c_int,
    a: *const sys::cuComplex,
    lda: c_int,
    x: *mut sys::cuComplex,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCtbsv_v2)?;
    check(
        "cublasCtbsv_v2",
        unsafe { sys::cublasCtbsv_v2(handle, uplo, trans, diag, n, k, a, lda, x, incx) },
    )
}

/// Solves `op(A) * x = b` for a triangular complex `f32` matrix in band storage, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix. Its sizes and strides are 64-bit.
///
/// Calls `cublasCtbsv_v2_64`.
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
#[doc(alias("cublasCtbsv_v2_64", "cublasCtbsv_64"))]
#[inline]
pub unsafe fn ctbsv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    k: i64,
    a: *const sys::cuComplex,
    lda: i64,
    x: *mut sys::cuComplex,
    incx: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCtbsv_v2_64)?;
    check(
        "cublasCtbsv_v2_64",
        unsafe {
            sys::cublasCtbsv_v2_64(handle, uplo, trans, diag, n, k, a, lda, x, incx)
        },
    )
}

/// Multiplies a vector in place by a triangular complex `f32` matrix packed by columns: `x = op(A) * x`. The work is only queued.
///
/// Calls `cublasCtpmv_v2`.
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
#[doc(alias("cublasCtpmv_v2", "cublasCtpmv"))]
#[inline]
pub unsafe fn ctpmv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    ap: *const sys::cuComplex,
    x: *mut sys::cuComplex,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCtpmv_v2)?;
    check(
        "cublasCtpmv_v2",
        unsafe { sys::cublasCtpmv_v2(handle, uplo, trans, diag, n, ap, x, incx) },
    )
}

/// Multiplies a vector in place by a triangular complex `f32` matrix packed by columns: `x = op(A) * x`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCtpmv_v2_64`.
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
#[doc(alias("cublasCtpmv_v2_64", "cublasCtpmv_64"))]
#[inline]
pub unsafe fn ctpmv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    ap: *const sys::cuComplex,
    x: *mut sys::cuComplex,
    incx: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCtpmv_v2_64)?;
    check(
        "cublasCtpmv_v2_64",
        unsafe { sys::cublasCtpmv_v2_64(handle, uplo, trans, diag, n, ap, x, incx) },
    )
}

/// Solves `op(A) * x = b` for a triangular complex `f32` matrix packed by columns, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix.
///
/// Calls `cublasCtpsv_v2`.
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
#[doc(alias("cublasCtpsv_v2", "cublasCtpsv"))]
#[inline]
pub unsafe fn ctpsv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    ap: *const sys::cuComplex,
    x: *mut sys::cuComplex,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCtpsv_v2)?;
    check(
        "cublasCtpsv_v2",
        unsafe { sys::cublasCtpsv_v2(handle, uplo, trans, diag, n, ap, x, incx) },
    )
}

/// Solves `op(A) * x = b` for a triangular complex `f32` matrix packed by columns, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix. Its sizes and strides are 64-bit.
///
/// Calls `cublasCtpsv_v2_64`.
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
#[doc(alias("cublasCtpsv_v2_64", "cublasCtpsv_64"))]
#[inline]
pub unsafe fn ctpsv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    ap: *const sys::cuComplex,
    x: *mut sys::cuComplex,
    incx: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCtpsv_v2_64)?;
    check(
        "cublasCtpsv_v2_64",
        unsafe { sys::cublasCtpsv_v2_64(handle, uplo, trans, diag, n, ap, x, incx) },
    )
}

/// Unpacks a triangular complex `f32` matrix into one triangle of a full column-major matrix. The other triangle keeps its values.
///
/// Calls `cublasCtpttr`.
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
#[doc(alias("cublasCtpttr"))]
#[inline]
pub unsafe fn ctpttr(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    ap: *const sys::cuComplex,
    a: *mut sys::cuComplex,
    lda: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCtpttr)?;
    check("cublasCtpttr", unsafe { sys::cublasCtpttr(handle, uplo, n, ap, a, lda) })
}

/// Multiplies `B` by a triangular complex `f32` matrix: `C = alpha * op(A) * B`, or `B * op(A)` if `side` is right. Pass `B` as `C` to work in place. Matrices are column-major, and the work is only queued.
///
/// Calls `cublasCtrmm_v2`.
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
#[doc(alias("cublasCtrmm_v2", "cublasCtrmm"))]
#[inline]
pub unsafe fn ctrmm(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: c_int,
    b: *const sys::cuComplex,
    ldb: c_int,
    c: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCtrmm_v2)?;
    check(
        "cublasCtrmm_v2",
        unsafe {
            sys::cublasCtrmm_v2(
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

/// Multiplies `B` by a triangular complex `f32` matrix: `C = alpha * op(A) * B`, or `B * op(A)` if `side` is right. Pass `B` as `C` to work in place. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCtrmm_v2_64`.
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
#[doc(alias("cublasCtrmm_v2_64", "cublasCtrmm_64"))]
#[inline]
pub unsafe fn ctrmm_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: i64,
    b: *const sys::cuComplex,
    ldb: i64,
    c: *mut sys::cuComplex,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCtrmm_v2_64)?;
    check(
        "cublasCtrmm_v2_64",
        unsafe {
            sys::cublasCtrmm_v2_64(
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

/// Multiplies a vector in place by a column-major triangular complex `f32` matrix: `x = op(A) * x`. The work is only queued.
///
/// Calls `cublasCtrmv_v2`.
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
#[doc(alias("cublasCtrmv_v2", "cublasCtrmv"))]
#[inline]
pub unsafe fn ctrmv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    a: *const sys::cuComplex,
    lda: c_int,
    x: *mut sys::cuComplex,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCtrmv_v2)?;
    check(
        "cublasCtrmv_v2",
        unsafe { sys::cublasCtrmv_v2(handle, uplo, trans, diag, n, a, lda, x, incx) },
    )
}

/// Multiplies a vector in place by a column-major triangular complex `f32` matrix: `x = op(A) * x`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCtrmv_v2_64`.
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
#[doc(alias("cublasCtrmv_v2_64", "cublasCtrmv_64"))]
#[inline]
pub unsafe fn ctrmv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    a: *const sys::cuComplex,
    lda: i64,
    x: *mut sys::cuComplex,
    incx: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCtrmv_v2_64)?;
    check(
        "cublasCtrmv_v2_64",
        unsafe { sys::cublasCtrmv_v2_64(handle, uplo, trans, diag, n, a, lda, x, incx) },
    )
}

/// Queues the solving of a batch of column-major triangular complex `f32` systems of one shape. Each solution overwrites its `B`.
///
/// Calls `cublasCtrsmBatched`.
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
#[doc(alias("cublasCtrsmBatched"))]
#[inline]
pub unsafe fn ctrsm_batched(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    a: *const *const sys::cuComplex,
    lda: c_int,
    b: *const *mut sys::cuComplex,
    ldb: c_int,
    batch_count: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCtrsmBatched)?;
    check(
        "cublasCtrsmBatched",
        unsafe {
            sys::cublasCtrsmBatched(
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

/// Queues the solving of a batch of column-major triangular complex `f32` systems of one shape. Each solution overwrites its `B`. Its sizes and strides are 64-bit.
///
/// Calls `cublasCtrsmBatched_64`.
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
#[doc(alias("cublasCtrsmBatched_64"))]
#[inline]
pub unsafe fn ctrsm_batched_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuComplex,
    a: *const *const sys::cuComplex,
    lda: i64,
    b: *const *mut sys::cuComplex,
    ldb: i64,
    batch_count: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCtrsmBatched_64)?;
    check(
        "cublasCtrsmBatched_64",
        unsafe {
            sys::cublasCtrsmBatched_64(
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

/// Solves `op(A) * X = alpha * B` for a triangular complex `f32` matrix, or `X * op(A)` if `side` is right. `X` overwrites `B`. Matrices are column-major, and the work is only queued.
///
/// Calls `cublasCtrsm_v2`.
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
#[doc(alias("cublasCtrsm_v2", "cublasCtrsm"))]
#[inline]
pub unsafe fn ctrsm(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: c_int,
    b: *mut sys::cuComplex,
    ldb: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCtrsm_v2)?;
    check(
        "cublasCtrsm_v2",
        unsafe {
            sys::cublasCtrsm_v2(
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

/// Solves `op(A) * X = alpha * B` for a triangular complex `f32` matrix, or `X * op(A)` if `side` is right. `X` overwrites `B`. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasCtrsm_v2_64`.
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
#[doc(alias("cublasCtrsm_v2_64", "cublasCtrsm_64"))]
#[inline]
pub unsafe fn ctrsm_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: i64,
    b: *mut sys::cuComplex,
    ldb: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCtrsm_v2_64)?;
    check(
        "cublasCtrsm_v2_64",
        unsafe {
            sys::cublasCtrsm_v2_64(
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

/// Solves `op(A) * x = b` for a column-major triangular complex `f32` matrix, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix.
///
/// Calls `cublasCtrsv_v2`.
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
#[doc(alias("cublasCtrsv_v2", "cublasCtrsv"))]
#[inline]
pub unsafe fn ctrsv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    a: *const sys::cuComplex,
    lda: c_int,
    x: *mut sys::cuComplex,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCtrsv_v2)?;
    check(
        "cublasCtrsv_v2",
        unsafe { sys::cublasCtrsv_v2(handle, uplo, trans, diag, n, a, lda, x, incx) },
    )
}

/// Solves `op(A) * x = b` for a column-major triangular complex `f32` matrix, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix. Its sizes and strides are 64-bit.
///
/// Calls `cublasCtrsv_v2_64`.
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
#[doc(alias("cublasCtrsv_v2_64", "cublasCtrsv_64"))]
#[inline]
pub unsafe fn ctrsv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    a: *const sys::cuComplex,
    lda: i64,
    x: *mut sys::cuComplex,
    incx: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCtrsv_v2_64)?;
    check(
        "cublasCtrsv_v2_64",
        unsafe { sys::cublasCtrsv_v2_64(handle, uplo, trans, diag, n, a, lda, x, incx) },
    )
}

/// Packs one triangle of a column-major complex `f32` matrix, column after column with no gaps.
///
/// Calls `cublasCtrttp`.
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
#[doc(alias("cublasCtrttp"))]
#[inline]
pub unsafe fn ctrttp(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const sys::cuComplex,
    lda: c_int,
    ap: *mut sys::cuComplex,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasCtrttp)?;
    check("cublasCtrttp", unsafe { sys::cublasCtrttp(handle, uplo, n, a, lda, ap) })
}
