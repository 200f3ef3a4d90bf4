// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=9236e8a29bc55e5f0dceda03c3f558df0bbc045f60683043c7c446d945810248
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter d".

use core::ffi::{c_int, c_longlong, c_void};
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Adds up the magnitudes in a vector of `f64`. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host.
///
/// Calls `cublasDasum_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasDasum_v2", "cublasDasum"))]
#[inline]
pub unsafe fn dasum(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f64,
    incx: c_int,
    result: *mut f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDasum_v2)?;
    check("cublasDasum_v2", unsafe { sys::cublasDasum_v2(handle, n, x, incx, result) })
}

/// Adds up the magnitudes in a vector of `f64`. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasDasum_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasDasum_v2_64", "cublasDasum_64"))]
#[inline]
pub unsafe fn dasum_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f64,
    incx: i64,
    result: *mut f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDasum_v2_64)?;
    check(
        "cublasDasum_v2_64",
        unsafe { sys::cublasDasum_v2_64(handle, n, x, incx, result) },
    )
}

/// Adds a multiple of one `f64` vector to another: `y = alpha * x + y`. The work is only queued.
///
/// Calls `cublasDaxpy_v2`.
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
#[doc(alias("cublasDaxpy_v2", "cublasDaxpy"))]
#[inline]
pub unsafe fn daxpy(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const f64,
    x: *const f64,
    incx: c_int,
    y: *mut f64,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDaxpy_v2)?;
    check(
        "cublasDaxpy_v2",
        unsafe { sys::cublasDaxpy_v2(handle, n, alpha, x, incx, y, incy) },
    )
}

/// Adds a multiple of one `f64` vector to another: `y = alpha * x + y`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasDaxpy_v2_64`.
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
#[doc(alias("cublasDaxpy_v2_64", "cublasDaxpy_64"))]
#[inline]
pub unsafe fn daxpy_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const f64,
    x: *const f64,
    incx: i64,
    y: *mut f64,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDaxpy_v2_64)?;
    check(
        "cublasDaxpy_v2_64",
        unsafe { sys::cublasDaxpy_v2_64(handle, n, alpha, x, incx, y, incy) },
    )
}

/// Copies the `f64` vector `x` to `y`, both in device memory. The work is only queued.
///
/// Calls `cublasDcopy_v2`.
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
#[doc(alias("cublasDcopy_v2", "cublasDcopy"))]
#[inline]
pub unsafe fn dcopy(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f64,
    incx: c_int,
    y: *mut f64,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDcopy_v2)?;
    check("cublasDcopy_v2", unsafe { sys::cublasDcopy_v2(handle, n, x, incx, y, incy) })
}

/// Copies the `f64` vector `x` to `y`, both in device memory. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasDcopy_v2_64`.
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
#[doc(alias("cublasDcopy_v2_64", "cublasDcopy_64"))]
#[inline]
pub unsafe fn dcopy_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f64,
    incx: i64,
    y: *mut f64,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDcopy_v2_64)?;
    check(
        "cublasDcopy_v2_64",
        unsafe { sys::cublasDcopy_v2_64(handle, n, x, incx, y, incy) },
    )
}

/// Scales the rows (left side) or the columns (right side) of a column-major `f64` matrix by the elements of `x`. The result goes to `C`, and the work is only queued.
///
/// Calls `cublasDdgmm`.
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
#[doc(alias("cublasDdgmm"))]
#[inline]
pub unsafe fn ddgmm(
    handle: sys::cublasHandle_t,
    mode: sys::cublasSideMode_t,
    m: c_int,
    n: c_int,
    a: *const f64,
    lda: c_int,
    x: *const f64,
    incx: c_int,
    c: *mut f64,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDdgmm)?;
    check(
        "cublasDdgmm",
        unsafe { sys::cublasDdgmm(handle, mode, m, n, a, lda, x, incx, c, ldc) },
    )
}

/// Scales the rows (left side) or the columns (right side) of a column-major `f64` matrix by the elements of `x`. The result goes to `C`, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasDdgmm_64`.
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
#[doc(alias("cublasDdgmm_64"))]
#[inline]
pub unsafe fn ddgmm_64(
    handle: sys::cublasHandle_t,
    mode: sys::cublasSideMode_t,
    m: i64,
    n: i64,
    a: *const f64,
    lda: i64,
    x: *const f64,
    incx: i64,
    c: *mut f64,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDdgmm_64)?;
    check(
        "cublasDdgmm_64",
        unsafe { sys::cublasDdgmm_64(handle, mode, m, n, a, lda, x, incx, c, ldc) },
    )
}

/// Computes the dot product of two `f64` vectors. The call blocks if the result goes to the host.
///
/// Calls `cublasDdot_v2`.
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
#[doc(alias("cublasDdot_v2", "cublasDdot"))]
#[inline]
pub unsafe fn ddot(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f64,
    incx: c_int,
    y: *const f64,
    incy: c_int,
    result: *mut f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDdot_v2)?;
    check(
        "cublasDdot_v2",
        unsafe { sys::cublasDdot_v2(handle, n, x, incx, y, incy, result) },
    )
}

/// Computes the dot product of two `f64` vectors. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasDdot_v2_64`.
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
#[doc(alias("cublasDdot_v2_64", "cublasDdot_64"))]
#[inline]
pub unsafe fn ddot_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f64,
    incx: i64,
    y: *const f64,
    incy: i64,
    result: *mut f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDdot_v2_64)?;
    check(
        "cublasDdot_v2_64",
        unsafe { sys::cublasDdot_v2_64(handle, n, x, incx, y, incy, result) },
    )
}

/// Frees a cuBLAS handle and the memory that it holds. It waits for the device to finish its work.
///
/// Calls `cublasDestroy_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - No other thread may be using the handle, and it must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::Handle`.
#[doc(alias("cublasDestroy_v2", "cublasDestroy"))]
#[inline]
pub unsafe fn destroy(handle: sys::cublasHandle_t) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDestroy_v2)?;
    let _turn = call::device_wait();
    check("cublasDestroy_v2", unsafe { sys::cublasDestroy_v2(handle) })
}

/// Multiplies a banded `f64` matrix by a vector: `y = alpha * op(A) * x + beta * y`. Each column of `a` holds that column's band: `ku` entries above the diagonal, and `kl` below. The work is only queued.
///
/// Calls `cublasDgbmv_v2`.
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
#[doc(alias("cublasDgbmv_v2", "cublasDgbmv"))]
#[inline]
pub unsafe fn dgbmv(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    kl: c_int,
    ku: c_int,
    alpha: *const f64,
    a: *const f64,
    lda: c_int,
    x: *const f64,
    incx: c_int,
    beta: *const f64,
    y: *mut f64,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDgbmv_v2)?;
    check(
        "cublasDgbmv_v2",
        unsafe {
            sys::cublasDgbmv_v2(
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

/// Multiplies a banded `f64` matrix by a vector: `y = alpha * op(A) * x + beta * y`. Each column of `a` holds that column's band: `ku` entries above the diagonal, and `kl` below. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasDgbmv_v2_64`.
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
#[doc(alias("cublasDgbmv_v2_64", "cublasDgbmv_64"))]
#[inline]
pub unsafe fn dgbmv_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    kl: i64,
    ku: i64,
    alpha: *const f64,
    a: *const f64,
    lda: i64,
    x: *const f64,
    incx: i64,
    beta: *const f64,
    y: *mut f64,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDgbmv_v2_64)?;
    check(
        "cublasDgbmv_v2_64",
        unsafe {
            sys::cublasDgbmv_v2_64(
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

/// Adds two column-major `f64` matrices: `C = alpha * op(A) + beta * op(B)`. With a `beta` of zero it can transpose a matrix. The work is only queued.
///
/// Calls `cublasDgeam`.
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
#[doc(alias("cublasDgeam"))]
#[inline]
pub unsafe fn dgeam(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f64,
    a: *const f64,
    lda: c_int,
    beta: *const f64,
    b: *const f64,
    ldb: c_int,
    c: *mut f64,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDgeam)?;
    check(
        "cublasDgeam",
        unsafe {
            sys::cublasDgeam(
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

/// Adds two column-major `f64` matrices: `C = alpha * op(A) + beta * op(B)`. With a `beta` of zero it can transpose a matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasDgeam_64`.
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
#[doc(alias("cublasDgeam_64"))]
#[inline]
pub unsafe fn dgeam_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f64,
    a: *const f64,
    lda: i64,
    beta: *const f64,
    b: *const f64,
    ldb: i64,
    c: *mut f64,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDgeam_64)?;
    check(
        "cublasDgeam_64",
        unsafe {
            sys::cublasDgeam_64(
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

/// Solves a batch of column-major `f64` least-squares problems that have no fewer rows than columns. The solutions overwrite the right-hand sides, and the QR factors the matrices.
///
/// Calls `cublasDgelsBatched`.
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
#[doc(alias("cublasDgelsBatched"))]
#[inline]
pub unsafe fn dgels_batched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    nrhs: c_int,
    aarray: *const *mut f64,
    lda: c_int,
    carray: *const *mut f64,
    ldc: c_int,
    info: *mut c_int,
    dev_info_array: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDgelsBatched)?;
    check(
        "cublasDgelsBatched",
        unsafe {
            sys::cublasDgelsBatched(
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major `f64` products of one shape. Arrays of pointers in device memory give the operands.
///
/// Calls `cublasDgemmBatched`.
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
#[doc(alias("cublasDgemmBatched"))]
#[inline]
pub unsafe fn dgemm_batched(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const f64,
    aarray: *const *const f64,
    lda: c_int,
    barray: *const *const f64,
    ldb: c_int,
    beta: *const f64,
    carray: *const *mut f64,
    ldc: c_int,
    batch_count: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDgemmBatched)?;
    check(
        "cublasDgemmBatched",
        unsafe {
            sys::cublasDgemmBatched(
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major `f64` products of one shape. Arrays of pointers in device memory give the operands. Its sizes and strides are 64-bit.
///
/// Calls `cublasDgemmBatched_64`.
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
#[doc(alias("cublasDgemmBatched_64"))]
#[inline]
pub unsafe fn dgemm_batched_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const f64,
    aarray: *const *const f64,
    lda: i64,
    barray: *const *const f64,
    ldb: i64,
    beta: *const f64,
    carray: *const *mut f64,
    ldc: i64,
    batch_count: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDgemmBatched_64)?;
    check(
        "cublasDgemmBatched_64",
        unsafe {
            sys::cublasDgemmBatched_64(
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

/// Queues groups of column-major `f64` matrix products, where each group has its own shape and scalars. The arrays of matrix pointers are in device memory, and the other arrays on the host.
///
/// Calls `cublasDgemmGroupedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha_array`, `aarray`, `barray`, `beta_array` and `carray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each array of matrix pointers must be device memory, with an address for every product of every group. The arrays of scalars must be on the host, with an entry for each group. No two outputs may overlap.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `op(A)` must be `m` by `k`, `op(B)` `k` by `n`, and `C` `m` by `n`, each with its leading dimension. `C` must not overlap `A` or `B`.
#[doc(alias("cublasDgemmGroupedBatched"))]
#[inline]
pub unsafe fn dgemm_grouped_batched(
    handle: sys::cublasHandle_t,
    transa_array: &[sys::cublasOperation_t],
    transb_array: &[sys::cublasOperation_t],
    m_array: &[c_int],
    n_array: &[c_int],
    k_array: &[c_int],
    alpha_array: *const f64,
    aarray: *const *const f64,
    lda_array: &[c_int],
    barray: *const *const f64,
    ldb_array: &[c_int],
    beta_array: *const f64,
    carray: *const *mut f64,
    ldc_array: &[c_int],
    group_size: &[c_int],
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDgemmGroupedBatched)?;
    call::same_len(
        "cublasDgemmGroupedBatched",
        "transb_array",
        transa_array.len(),
        transb_array.len(),
    )?;
    call::same_len(
        "cublasDgemmGroupedBatched",
        "m_array",
        transa_array.len(),
        m_array.len(),
    )?;
    call::same_len(
        "cublasDgemmGroupedBatched",
        "n_array",
        transa_array.len(),
        n_array.len(),
    )?;
    call::same_len(
        "cublasDgemmGroupedBatched",
        "k_array",
        transa_array.len(),
        k_array.len(),
    )?;
    call::same_len(
        "cublasDgemmGroupedBatched",
        "lda_array",
        transa_array.len(),
        lda_array.len(),
    )?;
    call::same_len(
        "cublasDgemmGroupedBatched",
        "ldb_array",
        transa_array.len(),
        ldb_array.len(),
    )?;
    call::same_len(
        "cublasDgemmGroupedBatched",
        "ldc_array",
        transa_array.len(),
        ldc_array.len(),
    )?;
    call::same_len(
        "cublasDgemmGroupedBatched",
        "group_size",
        transa_array.len(),
        group_size.len(),
    )?;
    let group_count = call::count(
        "cublasDgemmGroupedBatched",
        "transa_array",
        transa_array.len(),
    )?;
    check(
        "cublasDgemmGroupedBatched",
        unsafe {
            sys::cublasDgemmGroupedBatched(
                handle,
                call::slice_ptr(transa_array),
                call::slice_ptr(transb_array),
                call::slice_ptr(m_array),
                call::slice_ptr(n_array),
                call::slice_ptr(k_array),
                alpha_array,
                aarray,
                call::slice_ptr(lda_array),
                barray,
                call::slice_ptr(ldb_array),
                beta_array,
                carray,
                call::slice_ptr(ldc_array),
                group_count,
                call::slice_ptr(group_size),
            )
        },
    )
}

/// Queues groups of column-major `f64` matrix products, where each group has its own shape and scalars. The arrays of matrix pointers are in device memory, and the other arrays on the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasDgemmGroupedBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha_array`, `aarray`, `barray`, `beta_array` and `carray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each array of matrix pointers must be device memory, with an address for every product of every group. The arrays of scalars must be on the host, with an entry for each group. No two outputs may overlap.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `op(A)` must be `m` by `k`, `op(B)` `k` by `n`, and `C` `m` by `n`, each with its leading dimension. `C` must not overlap `A` or `B`.
#[doc(alias("cublasDgemmGroupedBatched_64"))]
#[inline]
pub unsafe fn dgemm_grouped_batched_64(
    handle: sys::cublasHandle_t,
    transa_array: &[sys::cublasOperation_t],
    transb_array: &[sys::cublasOperation_t],
    m_array: &[i64],
    n_array: &[i64],
    k_array: &[i64],
    alpha_array: *const f64,
    aarray: *const *const f64,
    lda_array: &[i64],
    barray: *const *const f64,
    ldb_array: &[i64],
    beta_array: *const f64,
    carray: *const *mut f64,
    ldc_array: &[i64],
    group_size: &[i64],
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDgemmGroupedBatched_64)?;
    call::same_len(
        "cublasDgemmGroupedBatched_64",
        "transb_array",
        transa_array.len(),
        transb_array.len(),
    )?;
    call::same_len(
        "cublasDgemmGroupedBatched_64",
        "m_array",
        transa_array.len(),
        m_array.len(),
    )?;
    call::same_len(
        "cublasDgemmGroupedBatched_64",
        "n_array",
        transa_array.len(),
        n_array.len(),
    )?;
    call::same_len(
        "cublasDgemmGroupedBatched_64",
        "k_array",
        transa_array.len(),
        k_array.len(),
    )?;
    call::same_len(
        "cublasDgemmGroupedBatched_64",
        "lda_array",
        transa_array.len(),
        lda_array.len(),
    )?;
    call::same_len(
        "cublasDgemmGroupedBatched_64",
        "ldb_array",
        transa_array.len(),
        ldb_array.len(),
    )?;
    call::same_len(
        "cublasDgemmGroupedBatched_64",
        "ldc_array",
        transa_array.len(),
        ldc_array.len(),
    )?;
    call::same_len(
        "cublasDgemmGroupedBatched_64",
        "group_size",
        transa_array.len(),
        group_size.len(),
    )?;
    let group_count = call::count(
        "cublasDgemmGroupedBatched_64",
        "transa_array",
        transa_array.len(),
    )?;
    check(
        "cublasDgemmGroupedBatched_64",
        unsafe {
            sys::cublasDgemmGroupedBatched_64(
                handle,
                call::slice_ptr(transa_array),
                call::slice_ptr(transb_array),
                call::slice_ptr(m_array),
                call::slice_ptr(n_array),
                call::slice_ptr(k_array),
                alpha_array,
                aarray,
                call::slice_ptr(lda_array),
                barray,
                call::slice_ptr(ldb_array),
                beta_array,
                carray,
                call::slice_ptr(ldc_array),
                group_count,
                call::slice_ptr(group_size),
            )
        },
    )
}

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major `f64` products of one shape. The operands lie at fixed strides, counted in elements.
///
/// Calls `cublasDgemmStridedBatched`.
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
#[doc(alias("cublasDgemmStridedBatched"))]
#[inline]
pub unsafe fn dgemm_strided_batched(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const f64,
    a: *const f64,
    lda: c_int,
    stride_a: c_longlong,
    b: *const f64,
    ldb: c_int,
    stride_b: c_longlong,
    beta: *const f64,
    c: *mut f64,
    ldc: c_int,
    stride_c: c_longlong,
    batch_count: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDgemmStridedBatched)?;
    check(
        "cublasDgemmStridedBatched",
        unsafe {
            sys::cublasDgemmStridedBatched(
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major `f64` products of one shape. The operands lie at fixed strides, counted in elements. Its sizes and strides are 64-bit.
///
/// Calls `cublasDgemmStridedBatched_64`.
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
#[doc(alias("cublasDgemmStridedBatched_64"))]
#[inline]
pub unsafe fn dgemm_strided_batched_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const f64,
    a: *const f64,
    lda: i64,
    stride_a: c_longlong,
    b: *const f64,
    ldb: i64,
    stride_b: c_longlong,
    beta: *const f64,
    c: *mut f64,
    ldc: i64,
    stride_c: c_longlong,
    batch_count: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDgemmStridedBatched_64)?;
    check(
        "cublasDgemmStridedBatched_64",
        unsafe {
            sys::cublasDgemmStridedBatched_64(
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

/// Multiplies two column-major `f64` matrices: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued.
///
/// Calls `cublasDgemm_v2`.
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
#[doc(alias("cublasDgemm_v2", "cublasDgemm"))]
#[inline]
pub unsafe fn dgemm(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const f64,
    a: *const f64,
    lda: c_int,
    b: *const f64,
    ldb: c_int,
    beta: *const f64,
    c: *mut f64,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDgemm_v2)?;
    check(
        "cublasDgemm_v2",
        unsafe {
            sys::cublasDgemm_v2(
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

/// Multiplies two column-major `f64` matrices: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasDgemm_v2_64`.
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
#[doc(alias("cublasDgemm_v2_64", "cublasDgemm_64"))]
#[inline]
pub unsafe fn dgemm_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const f64,
    a: *const f64,
    lda: i64,
    b: *const f64,
    ldb: i64,
    beta: *const f64,
    c: *mut f64,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDgemm_v2_64)?;
    check(
        "cublasDgemm_v2_64",
        unsafe {
            sys::cublasDgemm_v2_64(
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major `f64` matrices of one shape. Arrays of pointers in device memory give the operands.
///
/// Calls `cublasDgemvBatched`.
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
#[doc(alias("cublasDgemvBatched"))]
#[inline]
pub unsafe fn dgemv_batched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f64,
    aarray: *const *const f64,
    lda: c_int,
    xarray: *const *const f64,
    incx: c_int,
    beta: *const f64,
    yarray: *const *mut f64,
    incy: c_int,
    batch_count: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDgemvBatched)?;
    check(
        "cublasDgemvBatched",
        unsafe {
            sys::cublasDgemvBatched(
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major `f64` matrices of one shape. Arrays of pointers in device memory give the operands. Its sizes and strides are 64-bit.
///
/// Calls `cublasDgemvBatched_64`.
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
#[doc(alias("cublasDgemvBatched_64"))]
#[inline]
pub unsafe fn dgemv_batched_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f64,
    aarray: *const *const f64,
    lda: i64,
    xarray: *const *const f64,
    incx: i64,
    beta: *const f64,
    yarray: *const *mut f64,
    incy: i64,
    batch_count: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDgemvBatched_64)?;
    check(
        "cublasDgemvBatched_64",
        unsafe {
            sys::cublasDgemvBatched_64(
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major `f64` matrices of one shape. The operands lie at fixed strides, counted in elements.
///
/// Calls `cublasDgemvStridedBatched`.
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
#[doc(alias("cublasDgemvStridedBatched"))]
#[inline]
pub unsafe fn dgemv_strided_batched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f64,
    a: *const f64,
    lda: c_int,
    stride_a: c_longlong,
    x: *const f64,
    incx: c_int,
    stridex: c_longlong,
    beta: *const f64,
    y: *mut f64,
    incy: c_int,
    stridey: c_longlong,
    batch_count: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDgemvStridedBatched)?;
    check(
        "cublasDgemvStridedBatched",
        unsafe {
            sys::cublasDgemvStridedBatched(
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major `f64` matrices of one shape. The operands lie at fixed strides, counted in elements. Its sizes and strides are 64-bit.
///
/// Calls `cublasDgemvStridedBatched_64`.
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
#[doc(alias("cublasDgemvStridedBatched_64"))]
#[inline]
pub unsafe fn dgemv_strided_batched_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f64,
    a: *const f64,
    lda: i64,
    stride_a: c_longlong,
    x: *const f64,
    incx: i64,
    stridex: c_longlong,
    beta: *const f64,
    y: *mut f64,
    incy: i64,
    stridey: c_longlong,
    batch_count: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDgemvStridedBatched_64)?;
    check(
        "cublasDgemvStridedBatched_64",
        unsafe {
            sys::cublasDgemvStridedBatched_64(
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

/// Multiplies a column-major `f64` matrix by a vector: `y = alpha * op(A) * x + beta * y`. The work is only queued.
///
/// Calls `cublasDgemv_v2`.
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
#[doc(alias("cublasDgemv_v2", "cublasDgemv"))]
#[inline]
pub unsafe fn dgemv(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f64,
    a: *const f64,
    lda: c_int,
    x: *const f64,
    incx: c_int,
    beta: *const f64,
    y: *mut f64,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDgemv_v2)?;
    check(
        "cublasDgemv_v2",
        unsafe {
            sys::cublasDgemv_v2(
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

/// Multiplies a column-major `f64` matrix by a vector: `y = alpha * op(A) * x + beta * y`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasDgemv_v2_64`.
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
#[doc(alias("cublasDgemv_v2_64", "cublasDgemv_64"))]
#[inline]
pub unsafe fn dgemv_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f64,
    a: *const f64,
    lda: i64,
    x: *const f64,
    incx: i64,
    beta: *const f64,
    y: *mut f64,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDgemv_v2_64)?;
    check(
        "cublasDgemv_v2_64",
        unsafe {
            sys::cublasDgemv_v2_64(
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

/// Factors each of a batch of column-major `f64` matrices in place, as `Q * R`. `Q` is left as Householder vectors below the diagonal, with their scalars in `tau_array`.
///
/// Calls `cublasDgeqrfBatched`.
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
#[doc(alias("cublasDgeqrfBatched"))]
#[inline]
pub unsafe fn dgeqrf_batched(
    handle: sys::cublasHandle_t,
    m: c_int,
    n: c_int,
    aarray: *const *mut f64,
    lda: c_int,
    tau_array: *const *mut f64,
    info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDgeqrfBatched)?;
    check(
        "cublasDgeqrfBatched",
        unsafe {
            sys::cublasDgeqrfBatched(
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

/// Adds an outer product to a column-major `f64` matrix: `A += alpha * x * y^T`. The work is only queued.
///
/// Calls `cublasDger_v2`.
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
#[doc(alias("cublasDger_v2", "cublasDger"))]
#[inline]
pub unsafe fn dger(
    handle: sys::cublasHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const f64,
    x: *const f64,
    incx: c_int,
    y: *const f64,
    incy: c_int,
    a: *mut f64,
    lda: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDger_v2)?;
    check(
        "cublasDger_v2",
        unsafe { sys::cublasDger_v2(handle, m, n, alpha, x, incx, y, incy, a, lda) },
    )
}

/// Adds an outer product to a column-major `f64` matrix: `A += alpha * x * y^T`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasDger_v2_64`.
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
#[doc(alias("cublasDger_v2_64", "cublasDger_64"))]
#[inline]
pub unsafe fn dger_64(
    handle: sys::cublasHandle_t,
    m: i64,
    n: i64,
    alpha: *const f64,
    x: *const f64,
    incx: i64,
    y: *const f64,
    incy: i64,
    a: *mut f64,
    lda: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDger_v2_64)?;
    check(
        "cublasDger_v2_64",
        unsafe { sys::cublasDger_v2_64(handle, m, n, alpha, x, incx, y, incy, a, lda) },
    )
}

/// Factors each of a batch of square column-major `f64` matrices in place, as `P * A = L * U`. Pivots count from 1, and a null `p` turns pivoting off. A singular matrix shows only in its entry of `info`.
///
/// Calls `cublasDgetrfBatched`.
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
#[doc(alias("cublasDgetrfBatched"))]
#[inline]
pub unsafe fn dgetrf_batched(
    handle: sys::cublasHandle_t,
    n: c_int,
    a: *const *mut f64,
    lda: c_int,
    p: *mut c_int,
    info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDgetrfBatched)?;
    check(
        "cublasDgetrfBatched",
        unsafe { sys::cublasDgetrfBatched(handle, n, a, lda, p, info, batch_size) },
    )
}

/// Inverts a batch of `f64` matrices from the LU factors that `getrfBatched` made, and writes the inverses to `c`. A singular matrix shows only in its entry of `info`.
///
/// Calls `cublasDgetriBatched`.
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
#[doc(alias("cublasDgetriBatched"))]
#[inline]
pub unsafe fn dgetri_batched(
    handle: sys::cublasHandle_t,
    n: c_int,
    a: *const *const f64,
    lda: c_int,
    p: *const c_int,
    c: *const *mut f64,
    ldc: c_int,
    info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDgetriBatched)?;
    check(
        "cublasDgetriBatched",
        unsafe {
            sys::cublasDgetriBatched(handle, n, a, lda, p, c, ldc, info, batch_size)
        },
    )
}

/// Solves a batch of `f64` linear systems from the LU factors that `getrfBatched` made. The solutions overwrite the right-hand sides.
///
/// Calls `cublasDgetrsBatched`.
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
#[doc(alias("cublasDgetrsBatched"))]
#[inline]
pub unsafe fn dgetrs_batched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    nrhs: c_int,
    aarray: *const *const f64,
    lda: c_int,
    dev_ipiv: *const c_int,
    barray: *const *mut f64,
    ldb: c_int,
    info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDgetrsBatched)?;
    check(
        "cublasDgetrsBatched",
        unsafe {
            sys::cublasDgetrsBatched(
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

/// Inverts a batch of column-major `f64` matrices of at most 32 rows. A singular matrix shows only in its entry of `info`.
///
/// Calls `cublasDmatinvBatched`.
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
#[doc(alias("cublasDmatinvBatched"))]
#[inline]
pub unsafe fn dmatinv_batched(
    handle: sys::cublasHandle_t,
    n: c_int,
    a: *const *const f64,
    lda: c_int,
    ainv: *const *mut f64,
    lda_inv: c_int,
    info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDmatinvBatched)?;
    check(
        "cublasDmatinvBatched",
        unsafe {
            sys::cublasDmatinvBatched(handle, n, a, lda, ainv, lda_inv, info, batch_size)
        },
    )
}

/// Computes the Euclidean length of a vector of `f64`. The call blocks if the result goes to the host.
///
/// Calls `cublasDnrm2_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasDnrm2_v2", "cublasDnrm2"))]
#[inline]
pub unsafe fn dnrm2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f64,
    incx: c_int,
    result: *mut f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDnrm2_v2)?;
    check("cublasDnrm2_v2", unsafe { sys::cublasDnrm2_v2(handle, n, x, incx, result) })
}

/// Computes the Euclidean length of a vector of `f64`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasDnrm2_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasDnrm2_v2_64", "cublasDnrm2_64"))]
#[inline]
pub unsafe fn dnrm2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f64,
    incx: i64,
    result: *mut f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDnrm2_v2_64)?;
    check(
        "cublasDnrm2_v2_64",
        unsafe { sys::cublasDnrm2_v2_64(handle, n, x, incx, result) },
    )
}

/// Computes the dot product of two vectors whose types are arguments, and conjugates neither. The call blocks if the result goes to the host.
///
/// Calls `cublasDotEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `y` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasDotEx"))]
#[inline]
pub unsafe fn dot_ex(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const c_void,
    x_type: sys::cudaDataType,
    incx: c_int,
    y: *const c_void,
    y_type: sys::cudaDataType,
    incy: c_int,
    result: *mut c_void,
    result_type: sys::cudaDataType,
    execution_type: sys::cudaDataType,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDotEx)?;
    check(
        "cublasDotEx",
        unsafe {
            sys::cublasDotEx(
                handle,
                n,
                x,
                x_type,
                incx,
                y,
                y_type,
                incy,
                result,
                result_type,
                execution_type,
            )
        },
    )
}

/// Computes the dot product of two vectors whose types are arguments, and conjugates neither. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasDotEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `y` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasDotEx_64"))]
#[inline]
pub unsafe fn dot_ex_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const c_void,
    x_type: sys::cudaDataType,
    incx: i64,
    y: *const c_void,
    y_type: sys::cudaDataType,
    incy: i64,
    result: *mut c_void,
    result_type: sys::cudaDataType,
    execution_type: sys::cudaDataType,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDotEx_64)?;
    check(
        "cublasDotEx_64",
        unsafe {
            sys::cublasDotEx_64(
                handle,
                n,
                x,
                x_type,
                incx,
                y,
                y_type,
                incy,
                result,
                result_type,
                execution_type,
            )
        },
    )
}

/// Computes the dot product of two vectors whose types are arguments, with `x` conjugated. The call blocks if the result goes to the host.
///
/// Calls `cublasDotcEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `y` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasDotcEx"))]
#[inline]
pub unsafe fn dotc_ex(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const c_void,
    x_type: sys::cudaDataType,
    incx: c_int,
    y: *const c_void,
    y_type: sys::cudaDataType,
    incy: c_int,
    result: *mut c_void,
    result_type: sys::cudaDataType,
    execution_type: sys::cudaDataType,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDotcEx)?;
    check(
        "cublasDotcEx",
        unsafe {
            sys::cublasDotcEx(
                handle,
                n,
                x,
                x_type,
                incx,
                y,
                y_type,
                incy,
                result,
                result_type,
                execution_type,
            )
        },
    )
}

/// Computes the dot product of two vectors whose types are arguments, with `x` conjugated. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasDotcEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `y` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasDotcEx_64"))]
#[inline]
pub unsafe fn dotc_ex_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const c_void,
    x_type: sys::cudaDataType,
    incx: i64,
    y: *const c_void,
    y_type: sys::cudaDataType,
    incy: i64,
    result: *mut c_void,
    result_type: sys::cudaDataType,
    execution_type: sys::cudaDataType,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDotcEx_64)?;
    check(
        "cublasDotcEx_64",
        unsafe {
            sys::cublasDotcEx_64(
                handle,
                n,
                x,
                x_type,
                incx,
                y,
                y_type,
                incy,
                result,
                result_type,
                execution_type,
            )
        },
    )
}

/// Turns each pair of elements of two `f64` vectors by the Givens rotation with cosine `c` and sine `s`. The work is only queued.
///
/// Calls `cublasDrot_v2`.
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
#[doc(alias("cublasDrot_v2", "cublasDrot"))]
#[inline]
pub unsafe fn drot(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut f64,
    incx: c_int,
    y: *mut f64,
    incy: c_int,
    c: *const f64,
    s: *const f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDrot_v2)?;
    check(
        "cublasDrot_v2",
        unsafe { sys::cublasDrot_v2(handle, n, x, incx, y, incy, c, s) },
    )
}

/// Turns each pair of elements of two `f64` vectors by the Givens rotation with cosine `c` and sine `s`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasDrot_v2_64`.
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
#[doc(alias("cublasDrot_v2_64", "cublasDrot_64"))]
#[inline]
pub unsafe fn drot_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut f64,
    incx: i64,
    y: *mut f64,
    incy: i64,
    c: *const f64,
    s: *const f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDrot_v2_64)?;
    check(
        "cublasDrot_v2_64",
        unsafe { sys::cublasDrot_v2_64(handle, n, x, incx, y, incy, c, s) },
    )
}

/// Finds the Givens rotation that zeroes `b` in the `f64` pair `(a, b)`. It overwrites the pair.
///
/// Calls `cublasDrotg_v2`.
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
#[doc(alias("cublasDrotg_v2", "cublasDrotg"))]
#[inline]
pub unsafe fn drotg(
    handle: sys::cublasHandle_t,
    a: *mut f64,
    b: *mut f64,
    c: *mut f64,
    s: *mut f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDrotg_v2)?;
    check("cublasDrotg_v2", unsafe { sys::cublasDrotg_v2(handle, a, b, c, s) })
}

/// Applies the modified Givens transformation in `param` to two `f64` vectors, in place. The work is only queued.
///
/// Calls `cublasDrotm_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `y` and `param` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `param` must have five elements.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasDrotm_v2", "cublasDrotm"))]
#[inline]
pub unsafe fn drotm(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut f64,
    incx: c_int,
    y: *mut f64,
    incy: c_int,
    param: *const f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDrotm_v2)?;
    check(
        "cublasDrotm_v2",
        unsafe { sys::cublasDrotm_v2(handle, n, x, incx, y, incy, param) },
    )
}

/// Applies the modified Givens transformation in `param` to two `f64` vectors, in place. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasDrotm_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `y` and `param` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `param` must have five elements.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasDrotm_v2_64", "cublasDrotm_64"))]
#[inline]
pub unsafe fn drotm_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut f64,
    incx: i64,
    y: *mut f64,
    incy: i64,
    param: *const f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDrotm_v2_64)?;
    check(
        "cublasDrotm_v2_64",
        unsafe { sys::cublasDrotm_v2_64(handle, n, x, incx, y, incy, param) },
    )
}

/// Finds the modified Givens transformation that zeroes the second of two scaled `f64` numbers, and writes it to `param`.
///
/// Calls `cublasDrotmg_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d1`, `d2`, `x1`, `y1` and `param` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `param` must have five elements.
#[doc(alias("cublasDrotmg_v2", "cublasDrotmg"))]
#[inline]
pub unsafe fn drotmg(
    handle: sys::cublasHandle_t,
    d1: *mut f64,
    d2: *mut f64,
    x1: *mut f64,
    y1: *const f64,
    param: *mut f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDrotmg_v2)?;
    check(
        "cublasDrotmg_v2",
        unsafe { sys::cublasDrotmg_v2(handle, d1, d2, x1, y1, param) },
    )
}

/// Multiplies a symmetric banded `f64` matrix by a vector: `y = alpha * A * x + beta * y`. It reads the diagonal and `k` more on one side, in band storage, and is only queued.
///
/// Calls `cublasDsbmv_v2`.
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
#[doc(alias("cublasDsbmv_v2", "cublasDsbmv"))]
#[inline]
pub unsafe fn dsbmv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    k: c_int,
    alpha: *const f64,
    a: *const f64,
    lda: c_int,
    x: *const f64,
    incx: c_int,
    beta: *const f64,
    y: *mut f64,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDsbmv_v2)?;
    check(
        "cublasDsbmv_v2",
        unsafe {
            sys::cublasDsbmv_v2(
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

/// Multiplies a symmetric banded `f64` matrix by a vector: `y = alpha * A * x + beta * y`. It reads the diagonal and `k` more on one side, in band storage, and is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasDsbmv_v2_64`.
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
#[doc(alias("cublasDsbmv_v2_64", "cublasDsbmv_64"))]
#[inline]
pub unsafe fn dsbmv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    k: i64,
    alpha: *const f64,
    a: *const f64,
    lda: i64,
    x: *const f64,
    incx: i64,
    beta: *const f64,
    y: *mut f64,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDsbmv_v2_64)?;
    check(
        "cublasDsbmv_v2_64",
        unsafe {
            sys::cublasDsbmv_v2_64(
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

/// Multiplies a vector of `f64` by `alpha`, in place. The work is only queued.
///
/// Calls `cublasDscal_v2`.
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
#[doc(alias("cublasDscal_v2", "cublasDscal"))]
#[inline]
pub unsafe fn dscal(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const f64,
    x: *mut f64,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDscal_v2)?;
    check("cublasDscal_v2", unsafe { sys::cublasDscal_v2(handle, n, alpha, x, incx) })
}

/// Multiplies a vector of `f64` by `alpha`, in place. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasDscal_v2_64`.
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
#[doc(alias("cublasDscal_v2_64", "cublasDscal_64"))]
#[inline]
pub unsafe fn dscal_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const f64,
    x: *mut f64,
    incx: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDscal_v2_64)?;
    check(
        "cublasDscal_v2_64",
        unsafe { sys::cublasDscal_v2_64(handle, n, alpha, x, incx) },
    )
}

/// Multiplies a symmetric `f64` matrix by a vector: `y = alpha * A * x + beta * y`. One triangle is packed by columns, and the work is only queued.
///
/// Calls `cublasDspmv_v2`.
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
#[doc(alias("cublasDspmv_v2", "cublasDspmv"))]
#[inline]
pub unsafe fn dspmv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f64,
    ap: *const f64,
    x: *const f64,
    incx: c_int,
    beta: *const f64,
    y: *mut f64,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDspmv_v2)?;
    check(
        "cublasDspmv_v2",
        unsafe {
            sys::cublasDspmv_v2(handle, uplo, n, alpha, ap, x, incx, beta, y, incy)
        },
    )
}

/// Multiplies a symmetric `f64` matrix by a vector: `y = alpha * A * x + beta * y`. One triangle is packed by columns, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasDspmv_v2_64`.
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
#[doc(alias("cublasDspmv_v2_64", "cublasDspmv_64"))]
#[inline]
pub unsafe fn dspmv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f64,
    ap: *const f64,
    x: *const f64,
    incx: i64,
    beta: *const f64,
    y: *mut f64,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDspmv_v2_64)?;
    check(
        "cublasDspmv_v2_64",
        unsafe {
            sys::cublasDspmv_v2_64(handle, uplo, n, alpha, ap, x, incx, beta, y, incy)
        },
    )
}

/// Adds `alpha * (x * y^T + y * x^T)` to a symmetric `f64` matrix with one triangle packed by columns. The work is only queued.
///
/// Calls `cublasDspr2_v2`.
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
#[doc(alias("cublasDspr2_v2", "cublasDspr2"))]
#[inline]
pub unsafe fn dspr2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f64,
    x: *const f64,
    incx: c_int,
    y: *const f64,
    incy: c_int,
    ap: *mut f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDspr2_v2)?;
    check(
        "cublasDspr2_v2",
        unsafe { sys::cublasDspr2_v2(handle, uplo, n, alpha, x, incx, y, incy, ap) },
    )
}

/// Adds `alpha * (x * y^T + y * x^T)` to a symmetric `f64` matrix with one triangle packed by columns. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasDspr2_v2_64`.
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
#[doc(alias("cublasDspr2_v2_64", "cublasDspr2_64"))]
#[inline]
pub unsafe fn dspr2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f64,
    x: *const f64,
    incx: i64,
    y: *const f64,
    incy: i64,
    ap: *mut f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDspr2_v2_64)?;
    check(
        "cublasDspr2_v2_64",
        unsafe { sys::cublasDspr2_v2_64(handle, uplo, n, alpha, x, incx, y, incy, ap) },
    )
}

/// Adds `alpha * x * x^T` to a symmetric `f64` matrix with one triangle packed by columns. The work is only queued.
///
/// Calls `cublasDspr_v2`.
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
#[doc(alias("cublasDspr_v2", "cublasDspr"))]
#[inline]
pub unsafe fn dspr(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f64,
    x: *const f64,
    incx: c_int,
    ap: *mut f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDspr_v2)?;
    check(
        "cublasDspr_v2",
        unsafe { sys::cublasDspr_v2(handle, uplo, n, alpha, x, incx, ap) },
    )
}

/// Adds `alpha * x * x^T` to a symmetric `f64` matrix with one triangle packed by columns. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasDspr_v2_64`.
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
#[doc(alias("cublasDspr_v2_64", "cublasDspr_64"))]
#[inline]
pub unsafe fn dspr_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f64,
    x: *const f64,
    incx: i64,
    ap: *mut f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDspr_v2_64)?;
    check(
        "cublasDspr_v2_64",
        unsafe { sys::cublasDspr_v2_64(handle, uplo, n, alpha, x, incx, ap) },
    )
}

/// Exchanges the elements of two `f64` vectors. The work is only queued.
///
/// Calls `cublasDswap_v2`.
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
#[doc(alias("cublasDswap_v2", "cublasDswap"))]
#[inline]
pub unsafe fn dswap(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut f64,
    incx: c_int,
    y: *mut f64,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDswap_v2)?;
    check("cublasDswap_v2", unsafe { sys::cublasDswap_v2(handle, n, x, incx, y, incy) })
}

/// Exchanges the elements of two `f64` vectors. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasDswap_v2_64`.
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
#[doc(alias("cublasDswap_v2_64", "cublasDswap_64"))]
#[inline]
pub unsafe fn dswap_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut f64,
    incx: i64,
    y: *mut f64,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDswap_v2_64)?;
    check(
        "cublasDswap_v2_64",
        unsafe { sys::cublasDswap_v2_64(handle, n, x, incx, y, incy) },
    )
}

/// Multiplies `B` by the symmetric `f64` matrix `A`: `C = alpha * A * B + beta * C`, or `B * A` if `side` is right. Matrices are column-major, and the work is only queued.
///
/// Calls `cublasDsymm_v2`.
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
#[doc(alias("cublasDsymm_v2", "cublasDsymm"))]
#[inline]
pub unsafe fn dsymm(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    m: c_int,
    n: c_int,
    alpha: *const f64,
    a: *const f64,
    lda: c_int,
    b: *const f64,
    ldb: c_int,
    beta: *const f64,
    c: *mut f64,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDsymm_v2)?;
    check(
        "cublasDsymm_v2",
        unsafe {
            sys::cublasDsymm_v2(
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

/// Multiplies `B` by the symmetric `f64` matrix `A`: `C = alpha * A * B + beta * C`, or `B * A` if `side` is right. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasDsymm_v2_64`.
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
#[doc(alias("cublasDsymm_v2_64", "cublasDsymm_64"))]
#[inline]
pub unsafe fn dsymm_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    m: i64,
    n: i64,
    alpha: *const f64,
    a: *const f64,
    lda: i64,
    b: *const f64,
    ldb: i64,
    beta: *const f64,
    c: *mut f64,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDsymm_v2_64)?;
    check(
        "cublasDsymm_v2_64",
        unsafe {
            sys::cublasDsymm_v2_64(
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

/// Multiplies a symmetric `f64` matrix by a vector: `y = alpha * A * x + beta * y`. It reads one column-major triangle, and is only queued.
///
/// Calls `cublasDsymv_v2`.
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
#[doc(alias("cublasDsymv_v2", "cublasDsymv"))]
#[inline]
pub unsafe fn dsymv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f64,
    a: *const f64,
    lda: c_int,
    x: *const f64,
    incx: c_int,
    beta: *const f64,
    y: *mut f64,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDsymv_v2)?;
    check(
        "cublasDsymv_v2",
        unsafe {
            sys::cublasDsymv_v2(handle, uplo, n, alpha, a, lda, x, incx, beta, y, incy)
        },
    )
}

/// Multiplies a symmetric `f64` matrix by a vector: `y = alpha * A * x + beta * y`. It reads one column-major triangle, and is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasDsymv_v2_64`.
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
#[doc(alias("cublasDsymv_v2_64", "cublasDsymv_64"))]
#[inline]
pub unsafe fn dsymv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f64,
    a: *const f64,
    lda: i64,
    x: *const f64,
    incx: i64,
    beta: *const f64,
    y: *mut f64,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDsymv_v2_64)?;
    check(
        "cublasDsymv_v2_64",
        unsafe {
            sys::cublasDsymv_v2_64(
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

/// Adds `alpha * (x * y^T + y * x^T)` to one column-major triangle of a symmetric `f64` matrix. The work is only queued.
///
/// Calls `cublasDsyr2_v2`.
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
#[doc(alias("cublasDsyr2_v2", "cublasDsyr2"))]
#[inline]
pub unsafe fn dsyr2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f64,
    x: *const f64,
    incx: c_int,
    y: *const f64,
    incy: c_int,
    a: *mut f64,
    lda: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDsyr2_v2)?;
    check(
        "cublasDsyr2_v2",
        unsafe { sys::cublasDsyr2_v2(handle, uplo, n, alpha, x, incx, y, incy, a, lda) },
    )
}

/// Adds `alpha * (x * y^T + y * x^T)` to one column-major triangle of a symmetric `f64` matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasDsyr2_v2_64`.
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
#[doc(alias("cublasDsyr2_v2_64", "cublasDsyr2_64"))]
#[inline]
pub unsafe fn dsyr2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f64,
    x: *const f64,
    incx: i64,
    y: *const f64,
    incy: i64,
    a: *mut f64,
    lda: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDsyr2_v2_64)?;
    check(
        "cublasDsyr2_v2_64",
        unsafe {
            sys::cublasDsyr2_v2_64(handle, uplo, n, alpha, x, incx, y, incy, a, lda)
        },
    )
}

/// Scales a symmetric `f64` matrix by `beta`, and adds `alpha * op(A) * op(B)^T` and its transpose. It writes one column-major triangle, and is only queued.
///
/// Calls `cublasDsyr2k_v2`.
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
#[doc(alias("cublasDsyr2k_v2", "cublasDsyr2k"))]
#[inline]
pub unsafe fn dsyr2k(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const f64,
    a: *const f64,
    lda: c_int,
    b: *const f64,
    ldb: c_int,
    beta: *const f64,
    c: *mut f64,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDsyr2k_v2)?;
    check(
        "cublasDsyr2k_v2",
        unsafe {
            sys::cublasDsyr2k_v2(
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

/// Scales a symmetric `f64` matrix by `beta`, and adds `alpha * op(A) * op(B)^T` and its transpose. It writes one column-major triangle, and is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasDsyr2k_v2_64`.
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
#[doc(alias("cublasDsyr2k_v2_64", "cublasDsyr2k_64"))]
#[inline]
pub unsafe fn dsyr2k_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const f64,
    a: *const f64,
    lda: i64,
    b: *const f64,
    ldb: i64,
    beta: *const f64,
    c: *mut f64,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDsyr2k_v2_64)?;
    check(
        "cublasDsyr2k_v2_64",
        unsafe {
            sys::cublasDsyr2k_v2_64(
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

/// Adds `alpha * x * x^T` to one column-major triangle of a symmetric `f64` matrix. The work is only queued.
///
/// Calls `cublasDsyr_v2`.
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
#[doc(alias("cublasDsyr_v2", "cublasDsyr"))]
#[inline]
pub unsafe fn dsyr(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f64,
    x: *const f64,
    incx: c_int,
    a: *mut f64,
    lda: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDsyr_v2)?;
    check(
        "cublasDsyr_v2",
        unsafe { sys::cublasDsyr_v2(handle, uplo, n, alpha, x, incx, a, lda) },
    )
}

/// Adds `alpha * x * x^T` to one column-major triangle of a symmetric `f64` matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasDsyr_v2_64`.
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
#[doc(alias("cublasDsyr_v2_64", "cublasDsyr_64"))]
#[inline]
pub unsafe fn dsyr_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f64,
    x: *const f64,
    incx: i64,
    a: *mut f64,
    lda: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDsyr_v2_64)?;
    check(
        "cublasDsyr_v2_64",
        unsafe { sys::cublasDsyr_v2_64(handle, uplo, n, alpha, x, incx, a, lda) },
    )
}

/// Updates one column-major triangle of a symmetric `f64` matrix: `C = alpha * op(A) * op(A)^T + beta * C`. The work is only queued.
///
/// Calls `cublasDsyrk_v2`.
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
#[doc(alias("cublasDsyrk_v2", "cublasDsyrk"))]
#[inline]
pub unsafe fn dsyrk(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const f64,
    a: *const f64,
    lda: c_int,
    beta: *const f64,
    c: *mut f64,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDsyrk_v2)?;
    check(
        "cublasDsyrk_v2",
        unsafe {
            sys::cublasDsyrk_v2(handle, uplo, trans, n, k, alpha, a, lda, beta, c, ldc)
        },
    )
}

/// Updates one column-major triangle of a symmetric `f64` matrix: `C = alpha * op(A) * op(A)^T + beta * C`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasDsyrk_v2_64`.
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
#[doc(alias("cublasDsyrk_v2_64", "cublasDsyrk_64"))]
#[inline]
pub unsafe fn dsyrk_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const f64,
    a: *const f64,
    lda: i64,
    beta: *const f64,
    c: *mut f64,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDsyrk_v2_64)?;
    check(
        "cublasDsyrk_v2_64",
        unsafe {
            sys::cublasDsyrk_v2_64(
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

/// Queues one column-major triangle of `C = alpha * op(A) * op(B)^T + beta * C`, for a result in `f64` that you know is symmetric.
///
/// Calls `cublasDsyrkx`.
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
#[doc(alias("cublasDsyrkx"))]
#[inline]
pub unsafe fn dsyrkx(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const f64,
    a: *const f64,
    lda: c_int,
    b: *const f64,
    ldb: c_int,
    beta: *const f64,
    c: *mut f64,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDsyrkx)?;
    check(
        "cublasDsyrkx",
        unsafe {
            sys::cublasDsyrkx(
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

/// Queues one column-major triangle of `C = alpha * op(A) * op(B)^T + beta * C`, for a result in `f64` that you know is symmetric. Its sizes and strides are 64-bit.
///
/// Calls `cublasDsyrkx_64`.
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
#[doc(alias("cublasDsyrkx_64"))]
#[inline]
pub unsafe fn dsyrkx_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const f64,
    a: *const f64,
    lda: i64,
    b: *const f64,
    ldb: i64,
    beta: *const f64,
    c: *mut f64,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDsyrkx_64)?;
    check(
        "cublasDsyrkx_64",
        unsafe {
            sys::cublasDsyrkx_64(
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

/// Multiplies a vector in place by a triangular `f64` matrix in band storage: `x = op(A) * x`. The work is only queued.
///
/// Calls `cublasDtbmv_v2`.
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
#[doc(alias("cublasDtbmv_v2", "cublasDtbmv"))]
#[inline]
pub unsafe fn dtbmv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    k: c_int,
    a: *const f64,
    lda: c_int,
    x: *mut f64,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDtbmv_v2)?;
    check(
        "cublasDtbmv_v2",
        unsafe { sys::cublasDtbmv_v2(handle, uplo, trans, diag, n, k, a, lda, x, incx) },
    )
}

/// Multiplies a vector in place by a triangular `f64` matrix in band storage: `x = op(A) * x`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasDtbmv_v2_64`.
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
#[doc(alias("cublasDtbmv_v2_64", "cublasDtbmv_64"))]
#[inline]
pub unsafe fn dtbmv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    k: i64,
    a: *const f64,
    lda: i64,
    x: *mut f64,
    incx: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDtbmv_v2_64)?;
    check(
        "cublasDtbmv_v2_64",
        unsafe {
            sys::cublasDtbmv_v2_64(handle, uplo, trans, diag, n, k, a, lda, x, incx)
        },
    )
}

/// Solves `op(A) * x = b` for a triangular `f64` matrix in band storage, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix.
///
/// Calls `cublasDtbsv_v2`.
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
#[doc(alias("cublasDtbsv_v2", "cublasDtbsv"))]
#[inline]
pub unsafe fn dtbsv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    k: c_int,
    a: *const f64,
    lda: c_int,
    x: *mut f64,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDtbsv_v2)?;
    check(
        "cublasDtbsv_v2",
        unsafe { sys::cublasDtbsv_v2(handle, uplo, trans, diag, n, k, a, lda, x, incx) },
    )
}

/// Solves `op(A) * x = b` for a triangular `f64` matrix in band storage, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix. Its sizes and strides are 64-bit.
///
/// Calls `cublasDtbsv_v2_64`.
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
#[doc(alias("cublasDtbsv_v2_64", "cublasDtbsv_64"))]
#[inline]
pub unsafe fn dtbsv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    k: i64,
    a: *const f64,
    lda: i64,
    x: *mut f64,
    incx: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDtbsv_v2_64)?;
    check(
        "cublasDtbsv_v2_64",
        unsafe {
            sys::cublasDtbsv_v2_64(handle, uplo, trans, diag, n, k, a, lda, x, incx)
        },
    )
}

/// Multiplies a vector in place by a triangular `f64` matrix packed by columns: `x = op(A) * x`. The work is only queued.
///
/// Calls `cublasDtpmv_v2`.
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
#[doc(alias("cublasDtpmv_v2", "cublasDtpmv"))]
#[inline]
pub unsafe fn dtpmv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    ap: *const f64,
    x: *mut f64,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDtpmv_v2)?;
    check(
        "cublasDtpmv_v2",
        unsafe { sys::cublasDtpmv_v2(handle, uplo, trans, diag, n, ap, x, incx) },
    )
}

/// Multiplies a vector in place by a triangular `f64` matrix packed by columns: `x = op(A) * x`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasDtpmv_v2_64`.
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
#[doc(alias("cublasDtpmv_v2_64", "cublasDtpmv_64"))]
#[inline]
pub unsafe fn dtpmv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    ap: *const f64,
    x: *mut f64,
    incx: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDtpmv_v2_64)?;
    check(
        "cublasDtpmv_v2_64",
        unsafe { sys::cublasDtpmv_v2_64(handle, uplo, trans, diag, n, ap, x, incx) },
    )
}

/// Solves `op(A) * x = b` for a triangular `f64` matrix packed by columns, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix.
///
/// Calls `cublasDtpsv_v2`.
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
#[doc(alias("cublasDtpsv_v2", "cublasDtpsv"))]
#[inline]
pub unsafe fn dtpsv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    ap: *const f64,
    x: *mut f64,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDtpsv_v2)?;
    check(
        "cublasDtpsv_v2",
        unsafe { sys::cublasDtpsv_v2(handle, uplo, trans, diag, n, ap, x, incx) },
    )
}

/// Solves `op(A) * x = b` for a triangular `f64` matrix packed by columns, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix. Its sizes and strides are 64-bit.
///
/// Calls `cublasDtpsv_v2_64`.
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
#[doc(alias("cublasDtpsv_v2_64", "cublasDtpsv_64"))]
#[inline]
pub unsafe fn dtpsv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    ap: *const f64,
    x: *mut f64,
    incx: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDtpsv_v2_64)?;
    check(
        "cublasDtpsv_v2_64",
        unsafe { sys::cublasDtpsv_v2_64(handle, uplo, trans, diag, n, ap, x, incx) },
    )
}

/// Unpacks a triangular `f64` matrix into one triangle of a full column-major matrix. The other triangle keeps its values.
///
/// Calls `cublasDtpttr`.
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
#[doc(alias("cublasDtpttr"))]
#[inline]
pub unsafe fn dtpttr(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    ap: *const f64,
    a: *mut f64,
    lda: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDtpttr)?;
    check("cublasDtpttr", unsafe { sys::cublasDtpttr(handle, uplo, n, ap, a, lda) })
}

/// Multiplies `B` by a triangular `f64` matrix: `C = alpha * op(A) * B`, or `B * op(A)` if `side` is right. Pass `B` as `C` to work in place. Matrices are column-major, and the work is only queued.
///
/// Calls `cublasDtrmm_v2`.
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
#[doc(alias("cublasDtrmm_v2", "cublasDtrmm"))]
#[inline]
pub unsafe fn dtrmm(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: c_int,
    n: c_int,
    alpha: *const f64,
    a: *const f64,
    lda: c_int,
    b: *const f64,
    ldb: c_int,
    c: *mut f64,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDtrmm_v2)?;
    check(
        "cublasDtrmm_v2",
        unsafe {
            sys::cublasDtrmm_v2(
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

/// Multiplies `B` by a triangular `f64` matrix: `C = alpha * op(A) * B`, or `B * op(A)` if `side` is right. Pass `B` as `C` to work in place. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasDtrmm_v2_64`.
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
#[doc(alias("cublasDtrmm_v2_64", "cublasDtrmm_64"))]
#[inline]
pub unsafe fn dtrmm_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: i64,
    n: i64,
    alpha: *const f64,
    a: *const f64,
    lda: i64,
    b: *const f64,
    ldb: i64,
    c: *mut f64,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDtrmm_v2_64)?;
    check(
        "cublasDtrmm_v2_64",
        unsafe {
            sys::cublasDtrmm_v2_64(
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

/// Multiplies a vector in place by a column-major triangular `f64` matrix: `x = op(A) * x`. The work is only queued.
///
/// Calls `cublasDtrmv_v2`.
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
#[doc(alias("cublasDtrmv_v2", "cublasDtrmv"))]
#[inline]
pub unsafe fn dtrmv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    a: *const f64,
    lda: c_int,
    x: *mut f64,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDtrmv_v2)?;
    check(
        "cublasDtrmv_v2",
        unsafe { sys::cublasDtrmv_v2(handle, uplo, trans, diag, n, a, lda, x, incx) },
    )
}

/// Multiplies a vector in place by a column-major triangular `f64` matrix: `x = op(A) * x`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasDtrmv_v2_64`.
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
#[doc(alias("cublasDtrmv_v2_64", "cublasDtrmv_64"))]
#[inline]
pub unsafe fn dtrmv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    a: *const f64,
    lda: i64,
    x: *mut f64,
    incx: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDtrmv_v2_64)?;
    check(
        "cublasDtrmv_v2_64",
        unsafe { sys::cublasDtrmv_v2_64(handle, uplo, trans, diag, n, a, lda, x, incx) },
    )
}

/// Queues the solving of a batch of column-major triangular `f64` systems of one shape. Each solution overwrites its `B`.
///
/// Calls `cublasDtrsmBatched`.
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
#[doc(alias("cublasDtrsmBatched"))]
#[inline]
pub unsafe fn dtrsm_batched(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: c_int,
    n: c_int,
    alpha: *const f64,
    a: *const *const f64,
    lda: c_int,
    b: *const *mut f64,
    ldb: c_int,
    batch_count: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDtrsmBatched)?;
    check(
        "cublasDtrsmBatched",
        unsafe {
            sys::cublasDtrsmBatched(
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

/// Queues the solving of a batch of column-major triangular `f64` systems of one shape. Each solution overwrites its `B`. Its sizes and strides are 64-bit.
///
/// Calls `cublasDtrsmBatched_64`.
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
#[doc(alias("cublasDtrsmBatched_64"))]
#[inline]
pub unsafe fn dtrsm_batched_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: i64,
    n: i64,
    alpha: *const f64,
    a: *const *const f64,
    lda: i64,
    b: *const *mut f64,
    ldb: i64,
    batch_count: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDtrsmBatched_64)?;
    check(
        "cublasDtrsmBatched_64",
        unsafe {
            sys::cublasDtrsmBatched_64(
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

/// Solves `op(A) * X = alpha * B` for a triangular `f64` matrix, or `X * op(A)` if `side` is right. `X` overwrites `B`. Matrices are column-major, and the work is only queued.
///
/// Calls `cublasDtrsm_v2`.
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
#[doc(alias("cublasDtrsm_v2", "cublasDtrsm"))]
#[inline]
pub unsafe fn dtrsm(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: c_int,
    n: c_int,
    alpha: *const f64,
    a: *const f64,
    lda: c_int,
    b: *mut f64,
    ldb: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDtrsm_v2)?;
    check(
        "cublasDtrsm_v2",
        unsafe {
            sys::cublasDtrsm_v2(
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

/// Solves `op(A) * X = alpha * B` for a triangular `f64` matrix, or `X * op(A)` if `side` is right. `X` overwrites `B`. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasDtrsm_v2_64`.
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
#[doc(alias("cublasDtrsm_v2_64", "cublasDtrsm_64"))]
#[inline]
pub unsafe fn dtrsm_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: i64,
    n: i64,
    alpha: *const f64,
    a: *const f64,
    lda: i64,
    b: *mut f64,
    ldb: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDtrsm_v2_64)?;
    check(
        "cublasDtrsm_v2_64",
        unsafe {
            sys::cublasDtrsm_v2_64(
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

/// Solves `op(A) * x = b` for a column-major triangular `f64` matrix, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix.
///
/// Calls `cublasDtrsv_v2`.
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
#[doc(alias("cublasDtrsv_v2", "cublasDtrsv"))]
#[inline]
pub unsafe fn dtrsv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    a: *const f64,
    lda: c_int,
    x: *mut f64,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDtrsv_v2)?;
    check(
        "cublasDtrsv_v2",
        unsafe { sys::cublasDtrsv_v2(handle, uplo, trans, diag, n, a, lda, x, incx) },
    )
}

/// Solves `op(A) * x = b` for a column-major triangular `f64` matrix, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix. Its sizes and strides are 64-bit.
///
/// Calls `cublasDtrsv_v2_64`.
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
#[doc(alias("cublasDtrsv_v2_64", "cublasDtrsv_64"))]
#[inline]
pub unsafe fn dtrsv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    a: *const f64,
    lda: i64,
    x: *mut f64,
    incx: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDtrsv_v2_64)?;
    check(
        "cublasDtrsv_v2_64",
        unsafe { sys::cublasDtrsv_v2_64(handle, uplo, trans, diag, n, a, lda, x, incx) },
    )
}

/// Packs one triangle of a column-major `f64` matrix, column after column with no gaps.
///
/// Calls `cublasDtrttp`.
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
#[doc(alias("cublasDtrttp"))]
#[inline]
pub unsafe fn dtrttp(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const f64,
    lda: c_int,
    ap: *mut f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDtrttp)?;
    check("cublasDtrttp", unsafe { sys::cublasDtrttp(handle, uplo, n, a, lda, ap) })
}

/// Adds up the magnitudes in a vector of complex `f64`. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host.
///
/// Calls `cublasDzasum_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasDzasum_v2", "cublasDzasum"))]
#[inline]
pub unsafe fn dzasum(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    result: *mut f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDzasum_v2)?;
    check("cublasDzasum_v2", unsafe { sys::cublasDzasum_v2(handle, n, x, incx, result) })
}

/// Adds up the magnitudes in a vector of complex `f64`. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasDzasum_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasDzasum_v2_64", "cublasDzasum_64"))]
#[inline]
pub unsafe fn dzasum_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    result: *mut f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDzasum_v2_64)?;
    check(
        "cublasDzasum_v2_64",
        unsafe { sys::cublasDzasum_v2_64(handle, n, x, incx, result) },
    )
}

/// Computes the Euclidean length of a vector of complex `f64`. The call blocks if the result goes to the host.
///
/// Calls `cublasDznrm2_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasDznrm2_v2", "cublasDznrm2"))]
#[inline]
pub unsafe fn dznrm2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    result: *mut f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDznrm2_v2)?;
    check("cublasDznrm2_v2", unsafe { sys::cublasDznrm2_v2(handle, n, x, incx, result) })
}

/// Computes the Euclidean length of a vector of complex `f64`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasDznrm2_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasDznrm2_v2_64", "cublasDznrm2_64"))]
#[inline]
pub unsafe fn dznrm2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    result: *mut f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasDznrm2_v2_64)?;
    check(
        "cublasDznrm2_v2_64",
        unsafe { sys::cublasDznrm2_v2_64(handle, n, x, incx, result) },
    )
}
