// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=073f87d46af82dd6b582d033a3ca14b2130e0a7bf6e03dd0d1a8f3872fca7e08
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter t".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_longlong};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major matrices in bfloat16, with `y` in `f32`. The scalars are `f32`. Arrays of pointers in device memory give the operands.
///
/// The C function `cublasTSSgemvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasTSSgemvBatched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    Aarray: *const *const sys::__nv_bfloat16,
    lda: c_int,
    xarray: *const *const sys::__nv_bfloat16,
    incx: c_int,
    beta: *const f32,
    yarray: *const *mut f32,
    incy: c_int,
    batchCount: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasTSSgemvBatched,
            handle,
            trans,
            m,
            n,
            alpha,
            Aarray,
            lda,
            xarray,
            incx,
            beta,
            yarray,
            incy,
            batchCount,
        )
    }
}

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major matrices in bfloat16, with `y` in `f32`. The scalars are `f32`. Arrays of pointers in device memory give the operands. Its sizes and strides are 64-bit.
///
/// The C function `cublasTSSgemvBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasTSSgemvBatched_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    Aarray: *const *const sys::__nv_bfloat16,
    lda: i64,
    xarray: *const *const sys::__nv_bfloat16,
    incx: i64,
    beta: *const f32,
    yarray: *const *mut f32,
    incy: i64,
    batchCount: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasTSSgemvBatched_64,
            handle,
            trans,
            m,
            n,
            alpha,
            Aarray,
            lda,
            xarray,
            incx,
            beta,
            yarray,
            incy,
            batchCount,
        )
    }
}

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major matrices in bfloat16, with `y` in `f32`. The scalars are `f32`. The operands lie at fixed strides, counted in elements.
///
/// The C function `cublasTSSgemvStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasTSSgemvStridedBatched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    A: *const sys::__nv_bfloat16,
    lda: c_int,
    strideA: c_longlong,
    x: *const sys::__nv_bfloat16,
    incx: c_int,
    stridex: c_longlong,
    beta: *const f32,
    y: *mut f32,
    incy: c_int,
    stridey: c_longlong,
    batchCount: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cublasTSSgemvStridedBatched,
            handle,
            trans,
            m,
            n,
            alpha,
            A,
            lda,
            strideA,
            x,
            incx,
            stridex,
            beta,
            y,
            incy,
            stridey,
            batchCount,
        )
    }
}

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major matrices in bfloat16, with `y` in `f32`. The scalars are `f32`. The operands lie at fixed strides, counted in elements. Its sizes and strides are 64-bit.
///
/// The C function `cublasTSSgemvStridedBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasTSSgemvStridedBatched_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    A: *const sys::__nv_bfloat16,
    lda: i64,
    strideA: c_longlong,
    x: *const sys::__nv_bfloat16,
    incx: i64,
    stridex: c_longlong,
    beta: *const f32,
    y: *mut f32,
    incy: i64,
    stridey: c_longlong,
    batchCount: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cublasTSSgemvStridedBatched_64,
            handle,
            trans,
            m,
            n,
            alpha,
            A,
            lda,
            strideA,
            x,
            incx,
            stridex,
            beta,
            y,
            incy,
            stridey,
            batchCount,
        )
    }
}

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major matrices in bfloat16. The scalars are `f32`. Arrays of pointers in device memory give the operands.
///
/// The C function `cublasTSTgemvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasTSTgemvBatched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    Aarray: *const *const sys::__nv_bfloat16,
    lda: c_int,
    xarray: *const *const sys::__nv_bfloat16,
    incx: c_int,
    beta: *const f32,
    yarray: *const *mut sys::__nv_bfloat16,
    incy: c_int,
    batchCount: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasTSTgemvBatched,
            handle,
            trans,
            m,
            n,
            alpha,
            Aarray,
            lda,
            xarray,
            incx,
            beta,
            yarray,
            incy,
            batchCount,
        )
    }
}

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major matrices in bfloat16. The scalars are `f32`. Arrays of pointers in device memory give the operands. Its sizes and strides are 64-bit.
///
/// The C function `cublasTSTgemvBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasTSTgemvBatched_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    Aarray: *const *const sys::__nv_bfloat16,
    lda: i64,
    xarray: *const *const sys::__nv_bfloat16,
    incx: i64,
    beta: *const f32,
    yarray: *const *mut sys::__nv_bfloat16,
    incy: i64,
    batchCount: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasTSTgemvBatched_64,
            handle,
            trans,
            m,
            n,
            alpha,
            Aarray,
            lda,
            xarray,
            incx,
            beta,
            yarray,
            incy,
            batchCount,
        )
    }
}

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major matrices in bfloat16. The scalars are `f32`. The operands lie at fixed strides, counted in elements.
///
/// The C function `cublasTSTgemvStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasTSTgemvStridedBatched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    A: *const sys::__nv_bfloat16,
    lda: c_int,
    strideA: c_longlong,
    x: *const sys::__nv_bfloat16,
    incx: c_int,
    stridex: c_longlong,
    beta: *const f32,
    y: *mut sys::__nv_bfloat16,
    incy: c_int,
    stridey: c_longlong,
    batchCount: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cublasTSTgemvStridedBatched,
            handle,
            trans,
            m,
            n,
            alpha,
            A,
            lda,
            strideA,
            x,
            incx,
            stridex,
            beta,
            y,
            incy,
            stridey,
            batchCount,
        )
    }
}

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major matrices in bfloat16. The scalars are `f32`. The operands lie at fixed strides, counted in elements. Its sizes and strides are 64-bit.
///
/// The C function `cublasTSTgemvStridedBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasTSTgemvStridedBatched_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    A: *const sys::__nv_bfloat16,
    lda: i64,
    strideA: c_longlong,
    x: *const sys::__nv_bfloat16,
    incx: i64,
    stridex: c_longlong,
    beta: *const f32,
    y: *mut sys::__nv_bfloat16,
    incy: i64,
    stridey: c_longlong,
    batchCount: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cublasTSTgemvStridedBatched_64,
            handle,
            trans,
            m,
            n,
            alpha,
            A,
            lda,
            strideA,
            x,
            incx,
            stridex,
            beta,
            y,
            incy,
            stridey,
            batchCount,
        )
    }
}
