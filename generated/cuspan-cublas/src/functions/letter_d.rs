// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=7ec17c8e3977910ade63b2b4ad21f5744d118420c3647e0d6ca74e37fbcae775
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter d".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_longlong, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};
pub use self::cublasDasum_v2 as cublasDasum;
pub use self::cublasDasum_v2_64 as cublasDasum_64;
pub use self::cublasDaxpy_v2 as cublasDaxpy;
pub use self::cublasDaxpy_v2_64 as cublasDaxpy_64;
pub use self::cublasDcopy_v2 as cublasDcopy;
pub use self::cublasDcopy_v2_64 as cublasDcopy_64;
pub use self::cublasDdot_v2 as cublasDdot;
pub use self::cublasDdot_v2_64 as cublasDdot_64;
pub use self::cublasDestroy_v2 as cublasDestroy;
pub use self::cublasDgbmv_v2 as cublasDgbmv;
pub use self::cublasDgbmv_v2_64 as cublasDgbmv_64;
pub use self::cublasDgemm_v2 as cublasDgemm;
pub use self::cublasDgemm_v2_64 as cublasDgemm_64;
pub use self::cublasDgemv_v2 as cublasDgemv;
pub use self::cublasDgemv_v2_64 as cublasDgemv_64;
pub use self::cublasDger_v2 as cublasDger;
pub use self::cublasDger_v2_64 as cublasDger_64;
pub use self::cublasDnrm2_v2 as cublasDnrm2;
pub use self::cublasDnrm2_v2_64 as cublasDnrm2_64;
pub use self::cublasDrot_v2 as cublasDrot;
pub use self::cublasDrot_v2_64 as cublasDrot_64;
pub use self::cublasDrotg_v2 as cublasDrotg;
pub use self::cublasDrotm_v2 as cublasDrotm;
pub use self::cublasDrotm_v2_64 as cublasDrotm_64;
pub use self::cublasDrotmg_v2 as cublasDrotmg;
pub use self::cublasDsbmv_v2 as cublasDsbmv;
pub use self::cublasDsbmv_v2_64 as cublasDsbmv_64;
pub use self::cublasDscal_v2 as cublasDscal;
pub use self::cublasDscal_v2_64 as cublasDscal_64;
pub use self::cublasDspmv_v2 as cublasDspmv;
pub use self::cublasDspmv_v2_64 as cublasDspmv_64;
pub use self::cublasDspr2_v2 as cublasDspr2;
pub use self::cublasDspr2_v2_64 as cublasDspr2_64;
pub use self::cublasDspr_v2 as cublasDspr;
pub use self::cublasDspr_v2_64 as cublasDspr_64;
pub use self::cublasDswap_v2 as cublasDswap;
pub use self::cublasDswap_v2_64 as cublasDswap_64;
pub use self::cublasDsymm_v2 as cublasDsymm;
pub use self::cublasDsymm_v2_64 as cublasDsymm_64;
pub use self::cublasDsymv_v2 as cublasDsymv;
pub use self::cublasDsymv_v2_64 as cublasDsymv_64;
pub use self::cublasDsyr2_v2 as cublasDsyr2;
pub use self::cublasDsyr2_v2_64 as cublasDsyr2_64;
pub use self::cublasDsyr2k_v2 as cublasDsyr2k;
pub use self::cublasDsyr2k_v2_64 as cublasDsyr2k_64;
pub use self::cublasDsyr_v2 as cublasDsyr;
pub use self::cublasDsyr_v2_64 as cublasDsyr_64;
pub use self::cublasDsyrk_v2 as cublasDsyrk;
pub use self::cublasDsyrk_v2_64 as cublasDsyrk_64;
pub use self::cublasDtbmv_v2 as cublasDtbmv;
pub use self::cublasDtbmv_v2_64 as cublasDtbmv_64;
pub use self::cublasDtbsv_v2 as cublasDtbsv;
pub use self::cublasDtbsv_v2_64 as cublasDtbsv_64;
pub use self::cublasDtpmv_v2 as cublasDtpmv;
pub use self::cublasDtpmv_v2_64 as cublasDtpmv_64;
pub use self::cublasDtpsv_v2 as cublasDtpsv;
pub use self::cublasDtpsv_v2_64 as cublasDtpsv_64;
pub use self::cublasDtrmm_v2 as cublasDtrmm;
pub use self::cublasDtrmm_v2_64 as cublasDtrmm_64;
pub use self::cublasDtrmv_v2 as cublasDtrmv;
pub use self::cublasDtrmv_v2_64 as cublasDtrmv_64;
pub use self::cublasDtrsm_v2 as cublasDtrsm;
pub use self::cublasDtrsm_v2_64 as cublasDtrsm_64;
pub use self::cublasDtrsv_v2 as cublasDtrsv;
pub use self::cublasDtrsv_v2_64 as cublasDtrsv_64;
pub use self::cublasDzasum_v2 as cublasDzasum;
pub use self::cublasDzasum_v2_64 as cublasDzasum_64;
pub use self::cublasDznrm2_v2 as cublasDznrm2;
pub use self::cublasDznrm2_v2_64 as cublasDznrm2_64;

/// Adds up the magnitudes in a vector of `f64`. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host.
///
/// The C function `cublasDasum_v2`, also called `cublasDasum`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDasum_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f64,
    incx: c_int,
    result: *mut f64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasDasum_v2, handle, n, x, incx, result) }
}

/// Adds up the magnitudes in a vector of `f64`. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasDasum_v2_64`, also called `cublasDasum_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDasum_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f64,
    incx: i64,
    result: *mut f64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasDasum_v2_64, handle, n, x, incx, result) }
}

/// Adds a multiple of one `f64` vector to another: `y = alpha * x + y`. The work is only queued.
///
/// The C function `cublasDaxpy_v2`, also called `cublasDaxpy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDaxpy_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const f64,
    x: *const f64,
    incx: c_int,
    y: *mut f64,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasDaxpy_v2, handle, n, alpha, x, incx, y, incy)
    }
}

/// Adds a multiple of one `f64` vector to another: `y = alpha * x + y`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasDaxpy_v2_64`, also called `cublasDaxpy_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDaxpy_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const f64,
    x: *const f64,
    incx: i64,
    y: *mut f64,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasDaxpy_v2_64, handle, n, alpha, x, incx, y, incy)
    }
}

/// Copies the `f64` vector `x` to `y`, both in device memory. The work is only queued.
///
/// The C function `cublasDcopy_v2`, also called `cublasDcopy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDcopy_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f64,
    incx: c_int,
    y: *mut f64,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasDcopy_v2, handle, n, x, incx, y, incy) }
}

/// Copies the `f64` vector `x` to `y`, both in device memory. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasDcopy_v2_64`, also called `cublasDcopy_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDcopy_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f64,
    incx: i64,
    y: *mut f64,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasDcopy_v2_64, handle, n, x, incx, y, incy) }
}

/// Scales the rows (left side) or the columns (right side) of a column-major `f64` matrix by the elements of `x`. The result goes to `C`, and the work is only queued.
///
/// The C function `cublasDdgmm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDdgmm(
    handle: sys::cublasHandle_t,
    mode: sys::cublasSideMode_t,
    m: c_int,
    n: c_int,
    A: *const f64,
    lda: c_int,
    x: *const f64,
    incx: c_int,
    C: *mut f64,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasDdgmm,
            handle,
            mode,
            m,
            n,
            A,
            lda,
            x,
            incx,
            C,
            ldc,
        )
    }
}

/// Scales the rows (left side) or the columns (right side) of a column-major `f64` matrix by the elements of `x`. The result goes to `C`, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasDdgmm_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDdgmm_64(
    handle: sys::cublasHandle_t,
    mode: sys::cublasSideMode_t,
    m: i64,
    n: i64,
    A: *const f64,
    lda: i64,
    x: *const f64,
    incx: i64,
    C: *mut f64,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasDdgmm_64,
            handle,
            mode,
            m,
            n,
            A,
            lda,
            x,
            incx,
            C,
            ldc,
        )
    }
}

/// Computes the dot product of two `f64` vectors. The call blocks if the result goes to the host.
///
/// The C function `cublasDdot_v2`, also called `cublasDdot`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDdot_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f64,
    incx: c_int,
    y: *const f64,
    incy: c_int,
    result: *mut f64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasDdot_v2, handle, n, x, incx, y, incy, result)
    }
}

/// Computes the dot product of two `f64` vectors. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasDdot_v2_64`, also called `cublasDdot_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDdot_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f64,
    incx: i64,
    y: *const f64,
    incy: i64,
    result: *mut f64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasDdot_v2_64, handle, n, x, incx, y, incy, result)
    }
}

/// Frees a cuBLAS handle and the memory that it holds. It waits for the device to finish its work.
///
/// The C function `cublasDestroy_v2`, also called `cublasDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDestroy_v2(
    handle: sys::cublasHandle_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cublasDestroy_v2, handle) }
}

/// Multiplies a banded `f64` matrix by a vector: `y = alpha * op(A) * x + beta * y`. Each column of `a` holds that column's band: `ku` entries above the diagonal, and `kl` below. The work is only queued.
///
/// The C function `cublasDgbmv_v2`, also called `cublasDgbmv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDgbmv_v2(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    kl: c_int,
    ku: c_int,
    alpha: *const f64,
    A: *const f64,
    lda: c_int,
    x: *const f64,
    incx: c_int,
    beta: *const f64,
    y: *mut f64,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasDgbmv_v2,
            handle,
            trans,
            m,
            n,
            kl,
            ku,
            alpha,
            A,
            lda,
            x,
            incx,
            beta,
            y,
            incy,
        )
    }
}

/// Multiplies a banded `f64` matrix by a vector: `y = alpha * op(A) * x + beta * y`. Each column of `a` holds that column's band: `ku` entries above the diagonal, and `kl` below. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasDgbmv_v2_64`, also called `cublasDgbmv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDgbmv_v2_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    kl: i64,
    ku: i64,
    alpha: *const f64,
    A: *const f64,
    lda: i64,
    x: *const f64,
    incx: i64,
    beta: *const f64,
    y: *mut f64,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasDgbmv_v2_64,
            handle,
            trans,
            m,
            n,
            kl,
            ku,
            alpha,
            A,
            lda,
            x,
            incx,
            beta,
            y,
            incy,
        )
    }
}

/// Adds two column-major `f64` matrices: `C = alpha * op(A) + beta * op(B)`. With a `beta` of zero it can transpose a matrix. The work is only queued.
///
/// The C function `cublasDgeam`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDgeam(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f64,
    A: *const f64,
    lda: c_int,
    beta: *const f64,
    B: *const f64,
    ldb: c_int,
    C: *mut f64,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasDgeam,
            handle,
            transa,
            transb,
            m,
            n,
            alpha,
            A,
            lda,
            beta,
            B,
            ldb,
            C,
            ldc,
        )
    }
}

/// Adds two column-major `f64` matrices: `C = alpha * op(A) + beta * op(B)`. With a `beta` of zero it can transpose a matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasDgeam_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDgeam_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f64,
    A: *const f64,
    lda: i64,
    beta: *const f64,
    B: *const f64,
    ldb: i64,
    C: *mut f64,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasDgeam_64,
            handle,
            transa,
            transb,
            m,
            n,
            alpha,
            A,
            lda,
            beta,
            B,
            ldb,
            C,
            ldc,
        )
    }
}

/// Solves a batch of column-major `f64` least-squares problems that have no fewer rows than columns. The solutions overwrite the right-hand sides, and the QR factors the matrices.
///
/// The C function `cublasDgelsBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDgelsBatched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    nrhs: c_int,
    Aarray: *const *mut f64,
    lda: c_int,
    Carray: *const *mut f64,
    ldc: c_int,
    info: *mut c_int,
    devInfoArray: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasDgelsBatched,
            handle,
            trans,
            m,
            n,
            nrhs,
            Aarray,
            lda,
            Carray,
            ldc,
            info,
            devInfoArray,
            batchSize,
        )
    }
}

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major `f64` products of one shape. Arrays of pointers in device memory give the operands.
///
/// The C function `cublasDgemmBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDgemmBatched(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const f64,
    Aarray: *const *const f64,
    lda: c_int,
    Barray: *const *const f64,
    ldb: c_int,
    beta: *const f64,
    Carray: *const *mut f64,
    ldc: c_int,
    batchCount: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cublasDgemmBatched,
            handle,
            transa,
            transb,
            m,
            n,
            k,
            alpha,
            Aarray,
            lda,
            Barray,
            ldb,
            beta,
            Carray,
            ldc,
            batchCount,
        )
    }
}

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major `f64` products of one shape. Arrays of pointers in device memory give the operands. Its sizes and strides are 64-bit.
///
/// The C function `cublasDgemmBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDgemmBatched_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const f64,
    Aarray: *const *const f64,
    lda: i64,
    Barray: *const *const f64,
    ldb: i64,
    beta: *const f64,
    Carray: *const *mut f64,
    ldc: i64,
    batchCount: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cublasDgemmBatched_64,
            handle,
            transa,
            transb,
            m,
            n,
            k,
            alpha,
            Aarray,
            lda,
            Barray,
            ldb,
            beta,
            Carray,
            ldc,
            batchCount,
        )
    }
}

/// Queues groups of column-major `f64` matrix products, where each group has its own shape and scalars. The arrays of matrix pointers are in device memory, and the other arrays on the host.
///
/// The C function `cublasDgemmGroupedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDgemmGroupedBatched(
    handle: sys::cublasHandle_t,
    transa_array: *const sys::cublasOperation_t,
    transb_array: *const sys::cublasOperation_t,
    m_array: *const c_int,
    n_array: *const c_int,
    k_array: *const c_int,
    alpha_array: *const f64,
    Aarray: *const *const f64,
    lda_array: *const c_int,
    Barray: *const *const f64,
    ldb_array: *const c_int,
    beta_array: *const f64,
    Carray: *const *mut f64,
    ldc_array: *const c_int,
    group_count: c_int,
    group_size: *const c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cublasDgemmGroupedBatched,
            handle,
            transa_array,
            transb_array,
            m_array,
            n_array,
            k_array,
            alpha_array,
            Aarray,
            lda_array,
            Barray,
            ldb_array,
            beta_array,
            Carray,
            ldc_array,
            group_count,
            group_size,
        )
    }
}

/// Queues groups of column-major `f64` matrix products, where each group has its own shape and scalars. The arrays of matrix pointers are in device memory, and the other arrays on the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasDgemmGroupedBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDgemmGroupedBatched_64(
    handle: sys::cublasHandle_t,
    transa_array: *const sys::cublasOperation_t,
    transb_array: *const sys::cublasOperation_t,
    m_array: *const i64,
    n_array: *const i64,
    k_array: *const i64,
    alpha_array: *const f64,
    Aarray: *const *const f64,
    lda_array: *const i64,
    Barray: *const *const f64,
    ldb_array: *const i64,
    beta_array: *const f64,
    Carray: *const *mut f64,
    ldc_array: *const i64,
    group_count: i64,
    group_size: *const i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cublasDgemmGroupedBatched_64,
            handle,
            transa_array,
            transb_array,
            m_array,
            n_array,
            k_array,
            alpha_array,
            Aarray,
            lda_array,
            Barray,
            ldb_array,
            beta_array,
            Carray,
            ldc_array,
            group_count,
            group_size,
        )
    }
}

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major `f64` products of one shape. The operands lie at fixed strides, counted in elements.
///
/// The C function `cublasDgemmStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDgemmStridedBatched(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const f64,
    A: *const f64,
    lda: c_int,
    strideA: c_longlong,
    B: *const f64,
    ldb: c_int,
    strideB: c_longlong,
    beta: *const f64,
    C: *mut f64,
    ldc: c_int,
    strideC: c_longlong,
    batchCount: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call18(
            &symbols::cublasDgemmStridedBatched,
            handle,
            transa,
            transb,
            m,
            n,
            k,
            alpha,
            A,
            lda,
            strideA,
            B,
            ldb,
            strideB,
            beta,
            C,
            ldc,
            strideC,
            batchCount,
        )
    }
}

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major `f64` products of one shape. The operands lie at fixed strides, counted in elements. Its sizes and strides are 64-bit.
///
/// The C function `cublasDgemmStridedBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDgemmStridedBatched_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const f64,
    A: *const f64,
    lda: i64,
    strideA: c_longlong,
    B: *const f64,
    ldb: i64,
    strideB: c_longlong,
    beta: *const f64,
    C: *mut f64,
    ldc: i64,
    strideC: c_longlong,
    batchCount: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call18(
            &symbols::cublasDgemmStridedBatched_64,
            handle,
            transa,
            transb,
            m,
            n,
            k,
            alpha,
            A,
            lda,
            strideA,
            B,
            ldb,
            strideB,
            beta,
            C,
            ldc,
            strideC,
            batchCount,
        )
    }
}

/// Multiplies two column-major `f64` matrices: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued.
///
/// The C function `cublasDgemm_v2`, also called `cublasDgemm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDgemm_v2(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const f64,
    A: *const f64,
    lda: c_int,
    B: *const f64,
    ldb: c_int,
    beta: *const f64,
    C: *mut f64,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasDgemm_v2,
            handle,
            transa,
            transb,
            m,
            n,
            k,
            alpha,
            A,
            lda,
            B,
            ldb,
            beta,
            C,
            ldc,
        )
    }
}

/// Multiplies two column-major `f64` matrices: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasDgemm_v2_64`, also called `cublasDgemm_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDgemm_v2_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const f64,
    A: *const f64,
    lda: i64,
    B: *const f64,
    ldb: i64,
    beta: *const f64,
    C: *mut f64,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasDgemm_v2_64,
            handle,
            transa,
            transb,
            m,
            n,
            k,
            alpha,
            A,
            lda,
            B,
            ldb,
            beta,
            C,
            ldc,
        )
    }
}

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major `f64` matrices of one shape. Arrays of pointers in device memory give the operands.
///
/// The C function `cublasDgemvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDgemvBatched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f64,
    Aarray: *const *const f64,
    lda: c_int,
    xarray: *const *const f64,
    incx: c_int,
    beta: *const f64,
    yarray: *const *mut f64,
    incy: c_int,
    batchCount: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasDgemvBatched,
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major `f64` matrices of one shape. Arrays of pointers in device memory give the operands. Its sizes and strides are 64-bit.
///
/// The C function `cublasDgemvBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDgemvBatched_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f64,
    Aarray: *const *const f64,
    lda: i64,
    xarray: *const *const f64,
    incx: i64,
    beta: *const f64,
    yarray: *const *mut f64,
    incy: i64,
    batchCount: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasDgemvBatched_64,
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major `f64` matrices of one shape. The operands lie at fixed strides, counted in elements.
///
/// The C function `cublasDgemvStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDgemvStridedBatched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f64,
    A: *const f64,
    lda: c_int,
    strideA: c_longlong,
    x: *const f64,
    incx: c_int,
    stridex: c_longlong,
    beta: *const f64,
    y: *mut f64,
    incy: c_int,
    stridey: c_longlong,
    batchCount: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cublasDgemvStridedBatched,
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major `f64` matrices of one shape. The operands lie at fixed strides, counted in elements. Its sizes and strides are 64-bit.
///
/// The C function `cublasDgemvStridedBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDgemvStridedBatched_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f64,
    A: *const f64,
    lda: i64,
    strideA: c_longlong,
    x: *const f64,
    incx: i64,
    stridex: c_longlong,
    beta: *const f64,
    y: *mut f64,
    incy: i64,
    stridey: c_longlong,
    batchCount: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cublasDgemvStridedBatched_64,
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

/// Multiplies a column-major `f64` matrix by a vector: `y = alpha * op(A) * x + beta * y`. The work is only queued.
///
/// The C function `cublasDgemv_v2`, also called `cublasDgemv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDgemv_v2(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f64,
    A: *const f64,
    lda: c_int,
    x: *const f64,
    incx: c_int,
    beta: *const f64,
    y: *mut f64,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasDgemv_v2,
            handle,
            trans,
            m,
            n,
            alpha,
            A,
            lda,
            x,
            incx,
            beta,
            y,
            incy,
        )
    }
}

/// Multiplies a column-major `f64` matrix by a vector: `y = alpha * op(A) * x + beta * y`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasDgemv_v2_64`, also called `cublasDgemv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDgemv_v2_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f64,
    A: *const f64,
    lda: i64,
    x: *const f64,
    incx: i64,
    beta: *const f64,
    y: *mut f64,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasDgemv_v2_64,
            handle,
            trans,
            m,
            n,
            alpha,
            A,
            lda,
            x,
            incx,
            beta,
            y,
            incy,
        )
    }
}

/// Factors each of a batch of column-major `f64` matrices in place, as `Q * R`. `Q` is left as Householder vectors below the diagonal, with their scalars in `tau_array`.
///
/// The C function `cublasDgeqrfBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDgeqrfBatched(
    handle: sys::cublasHandle_t,
    m: c_int,
    n: c_int,
    Aarray: *const *mut f64,
    lda: c_int,
    TauArray: *const *mut f64,
    info: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasDgeqrfBatched,
            handle,
            m,
            n,
            Aarray,
            lda,
            TauArray,
            info,
            batchSize,
        )
    }
}

/// Adds an outer product to a column-major `f64` matrix: `A += alpha * x * y^T`. The work is only queued.
///
/// The C function `cublasDger_v2`, also called `cublasDger`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDger_v2(
    handle: sys::cublasHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const f64,
    x: *const f64,
    incx: c_int,
    y: *const f64,
    incy: c_int,
    A: *mut f64,
    lda: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasDger_v2,
            handle,
            m,
            n,
            alpha,
            x,
            incx,
            y,
            incy,
            A,
            lda,
        )
    }
}

/// Adds an outer product to a column-major `f64` matrix: `A += alpha * x * y^T`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasDger_v2_64`, also called `cublasDger_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDger_v2_64(
    handle: sys::cublasHandle_t,
    m: i64,
    n: i64,
    alpha: *const f64,
    x: *const f64,
    incx: i64,
    y: *const f64,
    incy: i64,
    A: *mut f64,
    lda: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasDger_v2_64,
            handle,
            m,
            n,
            alpha,
            x,
            incx,
            y,
            incy,
            A,
            lda,
        )
    }
}

/// Factors each of a batch of square column-major `f64` matrices in place, as `P * A = L * U`. Pivots count from 1, and a null `p` turns pivoting off. A singular matrix shows only in its entry of `info`.
///
/// The C function `cublasDgetrfBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDgetrfBatched(
    handle: sys::cublasHandle_t,
    n: c_int,
    A: *const *mut f64,
    lda: c_int,
    P: *mut c_int,
    info: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cublasDgetrfBatched,
            handle,
            n,
            A,
            lda,
            P,
            info,
            batchSize,
        )
    }
}

/// Inverts a batch of `f64` matrices from the LU factors that `getrfBatched` made, and writes the inverses to `c`. A singular matrix shows only in its entry of `info`.
///
/// The C function `cublasDgetriBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDgetriBatched(
    handle: sys::cublasHandle_t,
    n: c_int,
    A: *const *const f64,
    lda: c_int,
    P: *const c_int,
    C: *const *mut f64,
    ldc: c_int,
    info: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasDgetriBatched,
            handle,
            n,
            A,
            lda,
            P,
            C,
            ldc,
            info,
            batchSize,
        )
    }
}

/// Solves a batch of `f64` linear systems from the LU factors that `getrfBatched` made. The solutions overwrite the right-hand sides.
///
/// The C function `cublasDgetrsBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDgetrsBatched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    nrhs: c_int,
    Aarray: *const *const f64,
    lda: c_int,
    devIpiv: *const c_int,
    Barray: *const *mut f64,
    ldb: c_int,
    info: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasDgetrsBatched,
            handle,
            trans,
            n,
            nrhs,
            Aarray,
            lda,
            devIpiv,
            Barray,
            ldb,
            info,
            batchSize,
        )
    }
}

/// Inverts a batch of column-major `f64` matrices of at most 32 rows. A singular matrix shows only in its entry of `info`.
///
/// The C function `cublasDmatinvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDmatinvBatched(
    handle: sys::cublasHandle_t,
    n: c_int,
    A: *const *const f64,
    lda: c_int,
    Ainv: *const *mut f64,
    lda_inv: c_int,
    info: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasDmatinvBatched,
            handle,
            n,
            A,
            lda,
            Ainv,
            lda_inv,
            info,
            batchSize,
        )
    }
}

/// Computes the Euclidean length of a vector of `f64`. The call blocks if the result goes to the host.
///
/// The C function `cublasDnrm2_v2`, also called `cublasDnrm2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDnrm2_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f64,
    incx: c_int,
    result: *mut f64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasDnrm2_v2, handle, n, x, incx, result) }
}

/// Computes the Euclidean length of a vector of `f64`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasDnrm2_v2_64`, also called `cublasDnrm2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDnrm2_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f64,
    incx: i64,
    result: *mut f64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasDnrm2_v2_64, handle, n, x, incx, result) }
}

/// Computes the dot product of two vectors whose types are arguments, and conjugates neither. The call blocks if the result goes to the host.
///
/// The C function `cublasDotEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDotEx(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const c_void,
    xType: sys::cudaDataType,
    incx: c_int,
    y: *const c_void,
    yType: sys::cudaDataType,
    incy: c_int,
    result: *mut c_void,
    resultType: sys::cudaDataType,
    executionType: sys::cudaDataType,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasDotEx,
            handle,
            n,
            x,
            xType,
            incx,
            y,
            yType,
            incy,
            result,
            resultType,
            executionType,
        )
    }
}

/// Computes the dot product of two vectors whose types are arguments, and conjugates neither. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasDotEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDotEx_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const c_void,
    xType: sys::cudaDataType,
    incx: i64,
    y: *const c_void,
    yType: sys::cudaDataType,
    incy: i64,
    result: *mut c_void,
    resultType: sys::cudaDataType,
    executionType: sys::cudaDataType,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasDotEx_64,
            handle,
            n,
            x,
            xType,
            incx,
            y,
            yType,
            incy,
            result,
            resultType,
            executionType,
        )
    }
}

/// Computes the dot product of two vectors whose types are arguments, with `x` conjugated. The call blocks if the result goes to the host.
///
/// The C function `cublasDotcEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDotcEx(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const c_void,
    xType: sys::cudaDataType,
    incx: c_int,
    y: *const c_void,
    yType: sys::cudaDataType,
    incy: c_int,
    result: *mut c_void,
    resultType: sys::cudaDataType,
    executionType: sys::cudaDataType,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasDotcEx,
            handle,
            n,
            x,
            xType,
            incx,
            y,
            yType,
            incy,
            result,
            resultType,
            executionType,
        )
    }
}

/// Computes the dot product of two vectors whose types are arguments, with `x` conjugated. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasDotcEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDotcEx_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const c_void,
    xType: sys::cudaDataType,
    incx: i64,
    y: *const c_void,
    yType: sys::cudaDataType,
    incy: i64,
    result: *mut c_void,
    resultType: sys::cudaDataType,
    executionType: sys::cudaDataType,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasDotcEx_64,
            handle,
            n,
            x,
            xType,
            incx,
            y,
            yType,
            incy,
            result,
            resultType,
            executionType,
        )
    }
}

/// Turns each pair of elements of two `f64` vectors by the Givens rotation with cosine `c` and sine `s`. The work is only queued.
///
/// The C function `cublasDrot_v2`, also called `cublasDrot`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDrot_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut f64,
    incx: c_int,
    y: *mut f64,
    incy: c_int,
    c: *const f64,
    s: *const f64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call8(&symbols::cublasDrot_v2, handle, n, x, incx, y, incy, c, s) }
}

/// Turns each pair of elements of two `f64` vectors by the Givens rotation with cosine `c` and sine `s`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasDrot_v2_64`, also called `cublasDrot_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDrot_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut f64,
    incx: i64,
    y: *mut f64,
    incy: i64,
    c: *const f64,
    s: *const f64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(&symbols::cublasDrot_v2_64, handle, n, x, incx, y, incy, c, s)
    }
}

/// Finds the Givens rotation that zeroes `b` in the `f64` pair `(a, b)`. It overwrites the pair.
///
/// The C function `cublasDrotg_v2`, also called `cublasDrotg`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDrotg_v2(
    handle: sys::cublasHandle_t,
    a: *mut f64,
    b: *mut f64,
    c: *mut f64,
    s: *mut f64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasDrotg_v2, handle, a, b, c, s) }
}

/// Applies the modified Givens transformation in `param` to two `f64` vectors, in place. The work is only queued.
///
/// The C function `cublasDrotm_v2`, also called `cublasDrotm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDrotm_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut f64,
    incx: c_int,
    y: *mut f64,
    incy: c_int,
    param: *const f64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasDrotm_v2, handle, n, x, incx, y, incy, param)
    }
}

/// Applies the modified Givens transformation in `param` to two `f64` vectors, in place. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasDrotm_v2_64`, also called `cublasDrotm_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDrotm_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut f64,
    incx: i64,
    y: *mut f64,
    incy: i64,
    param: *const f64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasDrotm_v2_64, handle, n, x, incx, y, incy, param)
    }
}

/// Finds the modified Givens transformation that zeroes the second of two scaled `f64` numbers, and writes it to `param`.
///
/// The C function `cublasDrotmg_v2`, also called `cublasDrotmg`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDrotmg_v2(
    handle: sys::cublasHandle_t,
    d1: *mut f64,
    d2: *mut f64,
    x1: *mut f64,
    y1: *const f64,
    param: *mut f64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasDrotmg_v2, handle, d1, d2, x1, y1, param) }
}

/// Multiplies a symmetric banded `f64` matrix by a vector: `y = alpha * A * x + beta * y`. It reads the diagonal and `k` more on one side, in band storage, and is only queued.
///
/// The C function `cublasDsbmv_v2`, also called `cublasDsbmv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDsbmv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    k: c_int,
    alpha: *const f64,
    A: *const f64,
    lda: c_int,
    x: *const f64,
    incx: c_int,
    beta: *const f64,
    y: *mut f64,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasDsbmv_v2,
            handle,
            uplo,
            n,
            k,
            alpha,
            A,
            lda,
            x,
            incx,
            beta,
            y,
            incy,
        )
    }
}

/// Multiplies a symmetric banded `f64` matrix by a vector: `y = alpha * A * x + beta * y`. It reads the diagonal and `k` more on one side, in band storage, and is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasDsbmv_v2_64`, also called `cublasDsbmv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDsbmv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    k: i64,
    alpha: *const f64,
    A: *const f64,
    lda: i64,
    x: *const f64,
    incx: i64,
    beta: *const f64,
    y: *mut f64,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasDsbmv_v2_64,
            handle,
            uplo,
            n,
            k,
            alpha,
            A,
            lda,
            x,
            incx,
            beta,
            y,
            incy,
        )
    }
}

/// Multiplies a vector of `f64` by `alpha`, in place. The work is only queued.
///
/// The C function `cublasDscal_v2`, also called `cublasDscal`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDscal_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const f64,
    x: *mut f64,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasDscal_v2, handle, n, alpha, x, incx) }
}

/// Multiplies a vector of `f64` by `alpha`, in place. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasDscal_v2_64`, also called `cublasDscal_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDscal_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const f64,
    x: *mut f64,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasDscal_v2_64, handle, n, alpha, x, incx) }
}

/// Multiplies a symmetric `f64` matrix by a vector: `y = alpha * A * x + beta * y`. One triangle is packed by columns, and the work is only queued.
///
/// The C function `cublasDspmv_v2`, also called `cublasDspmv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDspmv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f64,
    AP: *const f64,
    x: *const f64,
    incx: c_int,
    beta: *const f64,
    y: *mut f64,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasDspmv_v2,
            handle,
            uplo,
            n,
            alpha,
            AP,
            x,
            incx,
            beta,
            y,
            incy,
        )
    }
}

/// Multiplies a symmetric `f64` matrix by a vector: `y = alpha * A * x + beta * y`. One triangle is packed by columns, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasDspmv_v2_64`, also called `cublasDspmv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDspmv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f64,
    AP: *const f64,
    x: *const f64,
    incx: i64,
    beta: *const f64,
    y: *mut f64,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasDspmv_v2_64,
            handle,
            uplo,
            n,
            alpha,
            AP,
            x,
            incx,
            beta,
            y,
            incy,
        )
    }
}

/// Adds `alpha * (x * y^T + y * x^T)` to a symmetric `f64` matrix with one triangle packed by columns. The work is only queued.
///
/// The C function `cublasDspr2_v2`, also called `cublasDspr2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDspr2_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f64,
    x: *const f64,
    incx: c_int,
    y: *const f64,
    incy: c_int,
    AP: *mut f64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasDspr2_v2,
            handle,
            uplo,
            n,
            alpha,
            x,
            incx,
            y,
            incy,
            AP,
        )
    }
}

/// Adds `alpha * (x * y^T + y * x^T)` to a symmetric `f64` matrix with one triangle packed by columns. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasDspr2_v2_64`, also called `cublasDspr2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDspr2_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f64,
    x: *const f64,
    incx: i64,
    y: *const f64,
    incy: i64,
    AP: *mut f64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasDspr2_v2_64,
            handle,
            uplo,
            n,
            alpha,
            x,
            incx,
            y,
            incy,
            AP,
        )
    }
}

/// Adds `alpha * x * x^T` to a symmetric `f64` matrix with one triangle packed by columns. The work is only queued.
///
/// The C function `cublasDspr_v2`, also called `cublasDspr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDspr_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f64,
    x: *const f64,
    incx: c_int,
    AP: *mut f64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasDspr_v2, handle, uplo, n, alpha, x, incx, AP)
    }
}

/// Adds `alpha * x * x^T` to a symmetric `f64` matrix with one triangle packed by columns. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasDspr_v2_64`, also called `cublasDspr_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDspr_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f64,
    x: *const f64,
    incx: i64,
    AP: *mut f64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasDspr_v2_64, handle, uplo, n, alpha, x, incx, AP)
    }
}

/// Exchanges the elements of two `f64` vectors. The work is only queued.
///
/// The C function `cublasDswap_v2`, also called `cublasDswap`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDswap_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut f64,
    incx: c_int,
    y: *mut f64,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasDswap_v2, handle, n, x, incx, y, incy) }
}

/// Exchanges the elements of two `f64` vectors. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasDswap_v2_64`, also called `cublasDswap_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDswap_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut f64,
    incx: i64,
    y: *mut f64,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasDswap_v2_64, handle, n, x, incx, y, incy) }
}

/// Multiplies `B` by the symmetric `f64` matrix `A`: `C = alpha * A * B + beta * C`, or `B * A` if `side` is right. Matrices are column-major, and the work is only queued.
///
/// The C function `cublasDsymm_v2`, also called `cublasDsymm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDsymm_v2(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    m: c_int,
    n: c_int,
    alpha: *const f64,
    A: *const f64,
    lda: c_int,
    B: *const f64,
    ldb: c_int,
    beta: *const f64,
    C: *mut f64,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasDsymm_v2,
            handle,
            side,
            uplo,
            m,
            n,
            alpha,
            A,
            lda,
            B,
            ldb,
            beta,
            C,
            ldc,
        )
    }
}

/// Multiplies `B` by the symmetric `f64` matrix `A`: `C = alpha * A * B + beta * C`, or `B * A` if `side` is right. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasDsymm_v2_64`, also called `cublasDsymm_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDsymm_v2_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    m: i64,
    n: i64,
    alpha: *const f64,
    A: *const f64,
    lda: i64,
    B: *const f64,
    ldb: i64,
    beta: *const f64,
    C: *mut f64,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasDsymm_v2_64,
            handle,
            side,
            uplo,
            m,
            n,
            alpha,
            A,
            lda,
            B,
            ldb,
            beta,
            C,
            ldc,
        )
    }
}

/// Multiplies a symmetric `f64` matrix by a vector: `y = alpha * A * x + beta * y`. It reads one column-major triangle, and is only queued.
///
/// The C function `cublasDsymv_v2`, also called `cublasDsymv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDsymv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f64,
    A: *const f64,
    lda: c_int,
    x: *const f64,
    incx: c_int,
    beta: *const f64,
    y: *mut f64,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasDsymv_v2,
            handle,
            uplo,
            n,
            alpha,
            A,
            lda,
            x,
            incx,
            beta,
            y,
            incy,
        )
    }
}

/// Multiplies a symmetric `f64` matrix by a vector: `y = alpha * A * x + beta * y`. It reads one column-major triangle, and is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasDsymv_v2_64`, also called `cublasDsymv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDsymv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f64,
    A: *const f64,
    lda: i64,
    x: *const f64,
    incx: i64,
    beta: *const f64,
    y: *mut f64,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasDsymv_v2_64,
            handle,
            uplo,
            n,
            alpha,
            A,
            lda,
            x,
            incx,
            beta,
            y,
            incy,
        )
    }
}

/// Adds `alpha * (x * y^T + y * x^T)` to one column-major triangle of a symmetric `f64` matrix. The work is only queued.
///
/// The C function `cublasDsyr2_v2`, also called `cublasDsyr2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDsyr2_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f64,
    x: *const f64,
    incx: c_int,
    y: *const f64,
    incy: c_int,
    A: *mut f64,
    lda: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasDsyr2_v2,
            handle,
            uplo,
            n,
            alpha,
            x,
            incx,
            y,
            incy,
            A,
            lda,
        )
    }
}

/// Adds `alpha * (x * y^T + y * x^T)` to one column-major triangle of a symmetric `f64` matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasDsyr2_v2_64`, also called `cublasDsyr2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDsyr2_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f64,
    x: *const f64,
    incx: i64,
    y: *const f64,
    incy: i64,
    A: *mut f64,
    lda: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasDsyr2_v2_64,
            handle,
            uplo,
            n,
            alpha,
            x,
            incx,
            y,
            incy,
            A,
            lda,
        )
    }
}

/// Scales a symmetric `f64` matrix by `beta`, and adds `alpha * op(A) * op(B)^T` and its transpose. It writes one column-major triangle, and is only queued.
///
/// The C function `cublasDsyr2k_v2`, also called `cublasDsyr2k`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDsyr2k_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const f64,
    A: *const f64,
    lda: c_int,
    B: *const f64,
    ldb: c_int,
    beta: *const f64,
    C: *mut f64,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasDsyr2k_v2,
            handle,
            uplo,
            trans,
            n,
            k,
            alpha,
            A,
            lda,
            B,
            ldb,
            beta,
            C,
            ldc,
        )
    }
}

/// Scales a symmetric `f64` matrix by `beta`, and adds `alpha * op(A) * op(B)^T` and its transpose. It writes one column-major triangle, and is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasDsyr2k_v2_64`, also called `cublasDsyr2k_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDsyr2k_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const f64,
    A: *const f64,
    lda: i64,
    B: *const f64,
    ldb: i64,
    beta: *const f64,
    C: *mut f64,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasDsyr2k_v2_64,
            handle,
            uplo,
            trans,
            n,
            k,
            alpha,
            A,
            lda,
            B,
            ldb,
            beta,
            C,
            ldc,
        )
    }
}

/// Adds `alpha * x * x^T` to one column-major triangle of a symmetric `f64` matrix. The work is only queued.
///
/// The C function `cublasDsyr_v2`, also called `cublasDsyr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDsyr_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f64,
    x: *const f64,
    incx: c_int,
    A: *mut f64,
    lda: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(&symbols::cublasDsyr_v2, handle, uplo, n, alpha, x, incx, A, lda)
    }
}

/// Adds `alpha * x * x^T` to one column-major triangle of a symmetric `f64` matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasDsyr_v2_64`, also called `cublasDsyr_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDsyr_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f64,
    x: *const f64,
    incx: i64,
    A: *mut f64,
    lda: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasDsyr_v2_64,
            handle,
            uplo,
            n,
            alpha,
            x,
            incx,
            A,
            lda,
        )
    }
}

/// Updates one column-major triangle of a symmetric `f64` matrix: `C = alpha * op(A) * op(A)^T + beta * C`. The work is only queued.
///
/// The C function `cublasDsyrk_v2`, also called `cublasDsyrk`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDsyrk_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const f64,
    A: *const f64,
    lda: c_int,
    beta: *const f64,
    C: *mut f64,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasDsyrk_v2,
            handle,
            uplo,
            trans,
            n,
            k,
            alpha,
            A,
            lda,
            beta,
            C,
            ldc,
        )
    }
}

/// Updates one column-major triangle of a symmetric `f64` matrix: `C = alpha * op(A) * op(A)^T + beta * C`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasDsyrk_v2_64`, also called `cublasDsyrk_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDsyrk_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const f64,
    A: *const f64,
    lda: i64,
    beta: *const f64,
    C: *mut f64,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasDsyrk_v2_64,
            handle,
            uplo,
            trans,
            n,
            k,
            alpha,
            A,
            lda,
            beta,
            C,
            ldc,
        )
    }
}

/// Queues one column-major triangle of `C = alpha * op(A) * op(B)^T + beta * C`, for a result in `f64` that you know is symmetric.
///
/// The C function `cublasDsyrkx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDsyrkx(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const f64,
    A: *const f64,
    lda: c_int,
    B: *const f64,
    ldb: c_int,
    beta: *const f64,
    C: *mut f64,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasDsyrkx,
            handle,
            uplo,
            trans,
            n,
            k,
            alpha,
            A,
            lda,
            B,
            ldb,
            beta,
            C,
            ldc,
        )
    }
}

/// Queues one column-major triangle of `C = alpha * op(A) * op(B)^T + beta * C`, for a result in `f64` that you know is symmetric. Its sizes and strides are 64-bit.
///
/// The C function `cublasDsyrkx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDsyrkx_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const f64,
    A: *const f64,
    lda: i64,
    B: *const f64,
    ldb: i64,
    beta: *const f64,
    C: *mut f64,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasDsyrkx_64,
            handle,
            uplo,
            trans,
            n,
            k,
            alpha,
            A,
            lda,
            B,
            ldb,
            beta,
            C,
            ldc,
        )
    }
}

/// Multiplies a vector in place by a triangular `f64` matrix in band storage: `x = op(A) * x`. The work is only queued.
///
/// The C function `cublasDtbmv_v2`, also called `cublasDtbmv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDtbmv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    k: c_int,
    A: *const f64,
    lda: c_int,
    x: *mut f64,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasDtbmv_v2,
            handle,
            uplo,
            trans,
            diag,
            n,
            k,
            A,
            lda,
            x,
            incx,
        )
    }
}

/// Multiplies a vector in place by a triangular `f64` matrix in band storage: `x = op(A) * x`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasDtbmv_v2_64`, also called `cublasDtbmv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDtbmv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    k: i64,
    A: *const f64,
    lda: i64,
    x: *mut f64,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasDtbmv_v2_64,
            handle,
            uplo,
            trans,
            diag,
            n,
            k,
            A,
            lda,
            x,
            incx,
        )
    }
}

/// Solves `op(A) * x = b` for a triangular `f64` matrix in band storage, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix.
///
/// The C function `cublasDtbsv_v2`, also called `cublasDtbsv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDtbsv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    k: c_int,
    A: *const f64,
    lda: c_int,
    x: *mut f64,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasDtbsv_v2,
            handle,
            uplo,
            trans,
            diag,
            n,
            k,
            A,
            lda,
            x,
            incx,
        )
    }
}

/// Solves `op(A) * x = b` for a triangular `f64` matrix in band storage, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix. Its sizes and strides are 64-bit.
///
/// The C function `cublasDtbsv_v2_64`, also called `cublasDtbsv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDtbsv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    k: i64,
    A: *const f64,
    lda: i64,
    x: *mut f64,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasDtbsv_v2_64,
            handle,
            uplo,
            trans,
            diag,
            n,
            k,
            A,
            lda,
            x,
            incx,
        )
    }
}

/// Multiplies a vector in place by a triangular `f64` matrix packed by columns: `x = op(A) * x`. The work is only queued.
///
/// The C function `cublasDtpmv_v2`, also called `cublasDtpmv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDtpmv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    AP: *const f64,
    x: *mut f64,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasDtpmv_v2,
            handle,
            uplo,
            trans,
            diag,
            n,
            AP,
            x,
            incx,
        )
    }
}

/// Multiplies a vector in place by a triangular `f64` matrix packed by columns: `x = op(A) * x`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasDtpmv_v2_64`, also called `cublasDtpmv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDtpmv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    AP: *const f64,
    x: *mut f64,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasDtpmv_v2_64,
            handle,
            uplo,
            trans,
            diag,
            n,
            AP,
            x,
            incx,
        )
    }
}

/// Solves `op(A) * x = b` for a triangular `f64` matrix packed by columns, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix.
///
/// The C function `cublasDtpsv_v2`, also called `cublasDtpsv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDtpsv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    AP: *const f64,
    x: *mut f64,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasDtpsv_v2,
            handle,
            uplo,
            trans,
            diag,
            n,
            AP,
            x,
            incx,
        )
    }
}

/// Solves `op(A) * x = b` for a triangular `f64` matrix packed by columns, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix. Its sizes and strides are 64-bit.
///
/// The C function `cublasDtpsv_v2_64`, also called `cublasDtpsv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDtpsv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    AP: *const f64,
    x: *mut f64,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasDtpsv_v2_64,
            handle,
            uplo,
            trans,
            diag,
            n,
            AP,
            x,
            incx,
        )
    }
}

/// Unpacks a triangular `f64` matrix into one triangle of a full column-major matrix. The other triangle keeps its values.
///
/// The C function `cublasDtpttr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDtpttr(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    AP: *const f64,
    A: *mut f64,
    lda: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasDtpttr, handle, uplo, n, AP, A, lda) }
}

/// Multiplies `B` by a triangular `f64` matrix: `C = alpha * op(A) * B`, or `B * op(A)` if `side` is right. Pass `B` as `C` to work in place. Matrices are column-major, and the work is only queued.
///
/// The C function `cublasDtrmm_v2`, also called `cublasDtrmm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDtrmm_v2(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: c_int,
    n: c_int,
    alpha: *const f64,
    A: *const f64,
    lda: c_int,
    B: *const f64,
    ldb: c_int,
    C: *mut f64,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasDtrmm_v2,
            handle,
            side,
            uplo,
            trans,
            diag,
            m,
            n,
            alpha,
            A,
            lda,
            B,
            ldb,
            C,
            ldc,
        )
    }
}

/// Multiplies `B` by a triangular `f64` matrix: `C = alpha * op(A) * B`, or `B * op(A)` if `side` is right. Pass `B` as `C` to work in place. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasDtrmm_v2_64`, also called `cublasDtrmm_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDtrmm_v2_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: i64,
    n: i64,
    alpha: *const f64,
    A: *const f64,
    lda: i64,
    B: *const f64,
    ldb: i64,
    C: *mut f64,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasDtrmm_v2_64,
            handle,
            side,
            uplo,
            trans,
            diag,
            m,
            n,
            alpha,
            A,
            lda,
            B,
            ldb,
            C,
            ldc,
        )
    }
}

/// Multiplies a vector in place by a column-major triangular `f64` matrix: `x = op(A) * x`. The work is only queued.
///
/// The C function `cublasDtrmv_v2`, also called `cublasDtrmv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDtrmv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    A: *const f64,
    lda: c_int,
    x: *mut f64,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasDtrmv_v2,
            handle,
            uplo,
            trans,
            diag,
            n,
            A,
            lda,
            x,
            incx,
        )
    }
}

/// Multiplies a vector in place by a column-major triangular `f64` matrix: `x = op(A) * x`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasDtrmv_v2_64`, also called `cublasDtrmv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDtrmv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    A: *const f64,
    lda: i64,
    x: *mut f64,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasDtrmv_v2_64,
            handle,
            uplo,
            trans,
            diag,
            n,
            A,
            lda,
            x,
            incx,
        )
    }
}

/// Queues the solving of a batch of column-major triangular `f64` systems of one shape. Each solution overwrites its `B`.
///
/// The C function `cublasDtrsmBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDtrsmBatched(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: c_int,
    n: c_int,
    alpha: *const f64,
    A: *const *const f64,
    lda: c_int,
    B: *const *mut f64,
    ldb: c_int,
    batchCount: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasDtrsmBatched,
            handle,
            side,
            uplo,
            trans,
            diag,
            m,
            n,
            alpha,
            A,
            lda,
            B,
            ldb,
            batchCount,
        )
    }
}

/// Queues the solving of a batch of column-major triangular `f64` systems of one shape. Each solution overwrites its `B`. Its sizes and strides are 64-bit.
///
/// The C function `cublasDtrsmBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDtrsmBatched_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: i64,
    n: i64,
    alpha: *const f64,
    A: *const *const f64,
    lda: i64,
    B: *const *mut f64,
    ldb: i64,
    batchCount: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasDtrsmBatched_64,
            handle,
            side,
            uplo,
            trans,
            diag,
            m,
            n,
            alpha,
            A,
            lda,
            B,
            ldb,
            batchCount,
        )
    }
}

/// Solves `op(A) * X = alpha * B` for a triangular `f64` matrix, or `X * op(A)` if `side` is right. `X` overwrites `B`. Matrices are column-major, and the work is only queued.
///
/// The C function `cublasDtrsm_v2`, also called `cublasDtrsm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDtrsm_v2(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: c_int,
    n: c_int,
    alpha: *const f64,
    A: *const f64,
    lda: c_int,
    B: *mut f64,
    ldb: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasDtrsm_v2,
            handle,
            side,
            uplo,
            trans,
            diag,
            m,
            n,
            alpha,
            A,
            lda,
            B,
            ldb,
        )
    }
}

/// Solves `op(A) * X = alpha * B` for a triangular `f64` matrix, or `X * op(A)` if `side` is right. `X` overwrites `B`. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasDtrsm_v2_64`, also called `cublasDtrsm_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDtrsm_v2_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: i64,
    n: i64,
    alpha: *const f64,
    A: *const f64,
    lda: i64,
    B: *mut f64,
    ldb: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasDtrsm_v2_64,
            handle,
            side,
            uplo,
            trans,
            diag,
            m,
            n,
            alpha,
            A,
            lda,
            B,
            ldb,
        )
    }
}

/// Solves `op(A) * x = b` for a column-major triangular `f64` matrix, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix.
///
/// The C function `cublasDtrsv_v2`, also called `cublasDtrsv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDtrsv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    A: *const f64,
    lda: c_int,
    x: *mut f64,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasDtrsv_v2,
            handle,
            uplo,
            trans,
            diag,
            n,
            A,
            lda,
            x,
            incx,
        )
    }
}

/// Solves `op(A) * x = b` for a column-major triangular `f64` matrix, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix. Its sizes and strides are 64-bit.
///
/// The C function `cublasDtrsv_v2_64`, also called `cublasDtrsv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDtrsv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    A: *const f64,
    lda: i64,
    x: *mut f64,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasDtrsv_v2_64,
            handle,
            uplo,
            trans,
            diag,
            n,
            A,
            lda,
            x,
            incx,
        )
    }
}

/// Packs one triangle of a column-major `f64` matrix, column after column with no gaps.
///
/// The C function `cublasDtrttp`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDtrttp(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const f64,
    lda: c_int,
    AP: *mut f64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasDtrttp, handle, uplo, n, A, lda, AP) }
}

/// Adds up the magnitudes in a vector of complex `f64`. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host.
///
/// The C function `cublasDzasum_v2`, also called `cublasDzasum`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDzasum_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    result: *mut f64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasDzasum_v2, handle, n, x, incx, result) }
}

/// Adds up the magnitudes in a vector of complex `f64`. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasDzasum_v2_64`, also called `cublasDzasum_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDzasum_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    result: *mut f64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasDzasum_v2_64, handle, n, x, incx, result) }
}

/// Computes the Euclidean length of a vector of complex `f64`. The call blocks if the result goes to the host.
///
/// The C function `cublasDznrm2_v2`, also called `cublasDznrm2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDznrm2_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    result: *mut f64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasDznrm2_v2, handle, n, x, incx, result) }
}

/// Computes the Euclidean length of a vector of complex `f64`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasDznrm2_v2_64`, also called `cublasDznrm2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasDznrm2_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    result: *mut f64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasDznrm2_v2_64, handle, n, x, incx, result) }
}
