// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=398d748220d926859798095b435c94f16c20a22cc322c7ffef3c47f8ce0fef8c
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter h".

use core::ffi::{c_int, c_longlong};
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major matrices in half precision. The scalars are `f32`. Arrays of pointers in device memory give the operands.
///
/// Calls `cublasHSHgemvBatched`.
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
#[doc(alias("cublasHSHgemvBatched"))]
#[inline]
pub unsafe fn hsh_gemv_batched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    aarray: *const *const sys::__half,
    lda: c_int,
    xarray: *const *const sys::__half,
    incx: c_int,
    beta: *const f32,
    yarray: *const *mut sys::__half,
    incy: c_int,
    batch_count: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasHSHgemvBatched)?;
    check(
        "cublasHSHgemvBatched",
        unsafe {
            sys::cublasHSHgemvBatched(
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major matrices in half precision. The scalars are `f32`. Arrays of pointers in device memory give the operands. Its sizes and strides are 64-bit.
///
/// Calls `cublasHSHgemvBatched_64`.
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
#[doc(alias("cublasHSHgemvBatched_64"))]
#[inline]
pub unsafe fn hsh_gemv_batched_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    aarray: *const *const sys::__half,
    lda: i64,
    xarray: *const *const sys::__half,
    incx: i64,
    beta: *const f32,
    yarray: *const *mut sys::__half,
    incy: i64,
    batch_count: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasHSHgemvBatched_64)?;
    check(
        "cublasHSHgemvBatched_64",
        unsafe {
            sys::cublasHSHgemvBatched_64(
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major matrices in half precision. The scalars are `f32`. The operands lie at fixed strides, counted in elements.
///
/// Calls `cublasHSHgemvStridedBatched`.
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
#[doc(alias("cublasHSHgemvStridedBatched"))]
#[inline]
pub unsafe fn hsh_gemv_strided_batched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    a: *const sys::__half,
    lda: c_int,
    stride_a: c_longlong,
    x: *const sys::__half,
    incx: c_int,
    stridex: c_longlong,
    beta: *const f32,
    y: *mut sys::__half,
    incy: c_int,
    stridey: c_longlong,
    batch_count: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasHSHgemvStridedBatched)?;
    check(
        "cublasHSHgemvStridedBatched",
        unsafe {
            sys::cublasHSHgemvStridedBatched(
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major matrices in half precision. The scalars are `f32`. The operands lie at fixed strides, counted in elements. Its sizes and strides are 64-bit.
///
/// Calls `cublasHSHgemvStridedBatched_64`.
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
#[doc(alias("cublasHSHgemvStridedBatched_64"))]
#[inline]
pub unsafe fn hsh_gemv_strided_batched_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    a: *const sys::__half,
    lda: i64,
    stride_a: c_longlong,
    x: *const sys::__half,
    incx: i64,
    stridex: c_longlong,
    beta: *const f32,
    y: *mut sys::__half,
    incy: i64,
    stridey: c_longlong,
    batch_count: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasHSHgemvStridedBatched_64)?;
    check(
        "cublasHSHgemvStridedBatched_64",
        unsafe {
            sys::cublasHSHgemvStridedBatched_64(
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major matrices in half precision, with `y` in `f32`. The scalars are `f32`. Arrays of pointers in device memory give the operands.
///
/// Calls `cublasHSSgemvBatched`.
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
#[doc(alias("cublasHSSgemvBatched"))]
#[inline]
pub unsafe fn hss_gemv_batched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    aarray: *const *const sys::__half,
    lda: c_int,
    xarray: *const *const sys::__half,
    incx: c_int,
    beta: *const f32,
    yarray: *const *mut f32,
    incy: c_int,
    batch_count: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasHSSgemvBatched)?;
    check(
        "cublasHSSgemvBatched",
        unsafe {
            sys::cublasHSSgemvBatched(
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major matrices in half precision, with `y` in `f32`. The scalars are `f32`. Arrays of pointers in device memory give the operands. Its sizes and strides are 64-bit.
///
/// Calls `cublasHSSgemvBatched_64`.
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
#[doc(alias("cublasHSSgemvBatched_64"))]
#[inline]
pub unsafe fn hss_gemv_batched_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    aarray: *const *const sys::__half,
    lda: i64,
    xarray: *const *const sys::__half,
    incx: i64,
    beta: *const f32,
    yarray: *const *mut f32,
    incy: i64,
    batch_count: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasHSSgemvBatched_64)?;
    check(
        "cublasHSSgemvBatched_64",
        unsafe {
            sys::cublasHSSgemvBatched_64(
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major matrices in half precision, with `y` in `f32`. The scalars are `f32`. The operands lie at fixed strides, counted in elements.
///
/// Calls `cublasHSSgemvStridedBatched`.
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
#[doc(alias("cublasHSSgemvStridedBatched"))]
#[inline]
pub unsafe fn hss_gemv_strided_batched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    a: *const sys::__half,
    lda: c_int,
    stride_a: c_longlong,
    x: *const sys::__half,
    incx: c_int,
    stridex: c_longlong,
    beta: *const f32,
    y: *mut f32,
    incy: c_int,
    stridey: c_longlong,
    batch_count: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasHSSgemvStridedBatched)?;
    check(
        "cublasHSSgemvStridedBatched",
        unsafe {
            sys::cublasHSSgemvStridedBatched(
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major matrices in half precision, with `y` in `f32`. The scalars are `f32`. The operands lie at fixed strides, counted in elements. Its sizes and strides are 64-bit.
///
/// Calls `cublasHSSgemvStridedBatched_64`.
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
#[doc(alias("cublasHSSgemvStridedBatched_64"))]
#[inline]
pub unsafe fn hss_gemv_strided_batched_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    a: *const sys::__half,
    lda: i64,
    stride_a: c_longlong,
    x: *const sys::__half,
    incx: i64,
    stridex: c_longlong,
    beta: *const f32,
    y: *mut f32,
    incy: i64,
    stridey: c_longlong,
    batch_count: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasHSSgemvStridedBatched_64)?;
    check(
        "cublasHSSgemvStridedBatched_64",
        unsafe {
            sys::cublasHSSgemvStridedBatched_64(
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

/// Multiplies two column-major half-precision matrices: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued.
///
/// Calls `cublasHgemm`.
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
#[doc(alias("cublasHgemm"))]
#[inline]
pub unsafe fn hgemm(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const sys::__half,
    a: *const sys::__half,
    lda: c_int,
    b: *const sys::__half,
    ldb: c_int,
    beta: *const sys::__half,
    c: *mut sys::__half,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasHgemm)?;
    check(
        "cublasHgemm",
        unsafe {
            sys::cublasHgemm(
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major half-precision products of one shape. Arrays of pointers in device memory give the operands.
///
/// Calls `cublasHgemmBatched`.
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
#[doc(alias("cublasHgemmBatched"))]
#[inline]
pub unsafe fn hgemm_batched(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const sys::__half,
    aarray: *const *const sys::__half,
    lda: c_int,
    barray: *const *const sys::__half,
    ldb: c_int,
    beta: *const sys::__half,
    carray: *const *mut sys::__half,
    ldc: c_int,
    batch_count: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasHgemmBatched)?;
    check(
        "cublasHgemmBatched",
        unsafe {
            sys::cublasHgemmBatched(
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major half-precision products of one shape. Arrays of pointers in device memory give the operands. Its sizes and strides are 64-bit.
///
/// Calls `cublasHgemmBatched_64`.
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
#[doc(alias("cublasHgemmBatched_64"))]
#[inline]
pub unsafe fn hgemm_batched_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const sys::__half,
    aarray: *const *const sys::__half,
    lda: i64,
    barray: *const *const sys::__half,
    ldb: i64,
    beta: *const sys::__half,
    carray: *const *mut sys::__half,
    ldc: i64,
    batch_count: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasHgemmBatched_64)?;
    check(
        "cublasHgemmBatched_64",
        unsafe {
            sys::cublasHgemmBatched_64(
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major half-precision products of one shape. The operands lie at fixed strides, counted in elements.
///
/// Calls `cublasHgemmStridedBatched`.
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
#[doc(alias("cublasHgemmStridedBatched"))]
#[inline]
pub unsafe fn hgemm_strided_batched(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const sys::__half,
    a: *const sys::__half,
    lda: c_int,
    stride_a: c_longlong,
    b: *const sys::__half,
    ldb: c_int,
    stride_b: c_longlong,
    beta: *const sys::__half,
    c: *mut sys::__half,
    ldc: c_int,
    stride_c: c_longlong,
    batch_count: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasHgemmStridedBatched)?;
    check(
        "cublasHgemmStridedBatched",
        unsafe {
            sys::cublasHgemmStridedBatched(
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major half-precision products of one shape. The operands lie at fixed strides, counted in elements. Its sizes and strides are 64-bit.
///
/// Calls `cublasHgemmStridedBatched_64`.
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
#[doc(alias("cublasHgemmStridedBatched_64"))]
#[inline]
pub unsafe fn hgemm_strided_batched_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const sys::__half,
    a: *const sys::__half,
    lda: i64,
    stride_a: c_longlong,
    b: *const sys::__half,
    ldb: i64,
    stride_b: c_longlong,
    beta: *const sys::__half,
    c: *mut sys::__half,
    ldc: i64,
    stride_c: c_longlong,
    batch_count: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasHgemmStridedBatched_64)?;
    check(
        "cublasHgemmStridedBatched_64",
        unsafe {
            sys::cublasHgemmStridedBatched_64(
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

/// Multiplies two column-major half-precision matrices: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasHgemm_64`.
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
#[doc(alias("cublasHgemm_64"))]
#[inline]
pub unsafe fn hgemm_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const sys::__half,
    a: *const sys::__half,
    lda: i64,
    b: *const sys::__half,
    ldb: i64,
    beta: *const sys::__half,
    c: *mut sys::__half,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasHgemm_64)?;
    check(
        "cublasHgemm_64",
        unsafe {
            sys::cublasHgemm_64(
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
