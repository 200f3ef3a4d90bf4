// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=6ba2249dfe90a4329e5debdbb3172b688dee7acb2cc9e18c3a4b831267039b7a
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter z".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_longlong};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};
pub use self::cublasZaxpy_v2 as cublasZaxpy;
pub use self::cublasZaxpy_v2_64 as cublasZaxpy_64;
pub use self::cublasZcopy_v2 as cublasZcopy;
pub use self::cublasZcopy_v2_64 as cublasZcopy_64;
pub use self::cublasZdotc_v2 as cublasZdotc;
pub use self::cublasZdotc_v2_64 as cublasZdotc_64;
pub use self::cublasZdotu_v2 as cublasZdotu;
pub use self::cublasZdotu_v2_64 as cublasZdotu_64;
pub use self::cublasZdrot_v2 as cublasZdrot;
pub use self::cublasZdrot_v2_64 as cublasZdrot_64;
pub use self::cublasZdscal_v2 as cublasZdscal;
pub use self::cublasZdscal_v2_64 as cublasZdscal_64;
pub use self::cublasZgbmv_v2 as cublasZgbmv;
pub use self::cublasZgbmv_v2_64 as cublasZgbmv_64;
pub use self::cublasZgemm_v2 as cublasZgemm;
pub use self::cublasZgemm_v2_64 as cublasZgemm_64;
pub use self::cublasZgemv_v2 as cublasZgemv;
pub use self::cublasZgemv_v2_64 as cublasZgemv_64;
pub use self::cublasZgerc_v2 as cublasZgerc;
pub use self::cublasZgerc_v2_64 as cublasZgerc_64;
pub use self::cublasZgeru_v2 as cublasZgeru;
pub use self::cublasZgeru_v2_64 as cublasZgeru_64;
pub use self::cublasZhbmv_v2 as cublasZhbmv;
pub use self::cublasZhbmv_v2_64 as cublasZhbmv_64;
pub use self::cublasZhemm_v2 as cublasZhemm;
pub use self::cublasZhemm_v2_64 as cublasZhemm_64;
pub use self::cublasZhemv_v2 as cublasZhemv;
pub use self::cublasZhemv_v2_64 as cublasZhemv_64;
pub use self::cublasZher2_v2 as cublasZher2;
pub use self::cublasZher2_v2_64 as cublasZher2_64;
pub use self::cublasZher2k_v2 as cublasZher2k;
pub use self::cublasZher2k_v2_64 as cublasZher2k_64;
pub use self::cublasZher_v2 as cublasZher;
pub use self::cublasZher_v2_64 as cublasZher_64;
pub use self::cublasZherk_v2 as cublasZherk;
pub use self::cublasZherk_v2_64 as cublasZherk_64;
pub use self::cublasZhpmv_v2 as cublasZhpmv;
pub use self::cublasZhpmv_v2_64 as cublasZhpmv_64;
pub use self::cublasZhpr2_v2 as cublasZhpr2;
pub use self::cublasZhpr2_v2_64 as cublasZhpr2_64;
pub use self::cublasZhpr_v2 as cublasZhpr;
pub use self::cublasZhpr_v2_64 as cublasZhpr_64;
pub use self::cublasZrot_v2 as cublasZrot;
pub use self::cublasZrot_v2_64 as cublasZrot_64;
pub use self::cublasZrotg_v2 as cublasZrotg;
pub use self::cublasZscal_v2 as cublasZscal;
pub use self::cublasZscal_v2_64 as cublasZscal_64;
pub use self::cublasZswap_v2 as cublasZswap;
pub use self::cublasZswap_v2_64 as cublasZswap_64;
pub use self::cublasZsymm_v2 as cublasZsymm;
pub use self::cublasZsymm_v2_64 as cublasZsymm_64;
pub use self::cublasZsymv_v2 as cublasZsymv;
pub use self::cublasZsymv_v2_64 as cublasZsymv_64;
pub use self::cublasZsyr2_v2 as cublasZsyr2;
pub use self::cublasZsyr2_v2_64 as cublasZsyr2_64;
pub use self::cublasZsyr2k_v2 as cublasZsyr2k;
pub use self::cublasZsyr2k_v2_64 as cublasZsyr2k_64;
pub use self::cublasZsyr_v2 as cublasZsyr;
pub use self::cublasZsyr_v2_64 as cublasZsyr_64;
pub use self::cublasZsyrk_v2 as cublasZsyrk;
pub use self::cublasZsyrk_v2_64 as cublasZsyrk_64;
pub use self::cublasZtbmv_v2 as cublasZtbmv;
pub use self::cublasZtbmv_v2_64 as cublasZtbmv_64;
pub use self::cublasZtbsv_v2 as cublasZtbsv;
pub use self::cublasZtbsv_v2_64 as cublasZtbsv_64;
pub use self::cublasZtpmv_v2 as cublasZtpmv;
pub use self::cublasZtpmv_v2_64 as cublasZtpmv_64;
pub use self::cublasZtpsv_v2 as cublasZtpsv;
pub use self::cublasZtpsv_v2_64 as cublasZtpsv_64;
pub use self::cublasZtrmm_v2 as cublasZtrmm;
pub use self::cublasZtrmm_v2_64 as cublasZtrmm_64;
pub use self::cublasZtrmv_v2 as cublasZtrmv;
pub use self::cublasZtrmv_v2_64 as cublasZtrmv_64;
pub use self::cublasZtrsm_v2 as cublasZtrsm;
pub use self::cublasZtrsm_v2_64 as cublasZtrsm_64;
pub use self::cublasZtrsv_v2 as cublasZtrsv;
pub use self::cublasZtrsv_v2_64 as cublasZtrsv_64;

/// Adds a multiple of one complex `f64` vector to another: `y = alpha * x + y`. The work is only queued.
///
/// The C function `cublasZaxpy_v2`, also called `cublasZaxpy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZaxpy_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    y: *mut sys::cuDoubleComplex,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasZaxpy_v2, handle, n, alpha, x, incx, y, incy)
    }
}

/// Adds a multiple of one complex `f64` vector to another: `y = alpha * x + y`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZaxpy_v2_64`, also called `cublasZaxpy_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZaxpy_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    y: *mut sys::cuDoubleComplex,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasZaxpy_v2_64, handle, n, alpha, x, incx, y, incy)
    }
}

/// Copies the complex `f64` vector `x` to `y`, both in device memory. The work is only queued.
///
/// The C function `cublasZcopy_v2`, also called `cublasZcopy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZcopy_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    y: *mut sys::cuDoubleComplex,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasZcopy_v2, handle, n, x, incx, y, incy) }
}

/// Copies the complex `f64` vector `x` to `y`, both in device memory. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZcopy_v2_64`, also called `cublasZcopy_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZcopy_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    y: *mut sys::cuDoubleComplex,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasZcopy_v2_64, handle, n, x, incx, y, incy) }
}

/// Scales the rows (left side) or the columns (right side) of a column-major complex `f64` matrix by the elements of `x`. The result goes to `C`, and the work is only queued.
///
/// The C function `cublasZdgmm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZdgmm(
    handle: sys::cublasHandle_t,
    mode: sys::cublasSideMode_t,
    m: c_int,
    n: c_int,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    C: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasZdgmm,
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

/// Scales the rows (left side) or the columns (right side) of a column-major complex `f64` matrix by the elements of `x`. The result goes to `C`, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZdgmm_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZdgmm_64(
    handle: sys::cublasHandle_t,
    mode: sys::cublasSideMode_t,
    m: i64,
    n: i64,
    A: *const sys::cuDoubleComplex,
    lda: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    C: *mut sys::cuDoubleComplex,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasZdgmm_64,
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

/// Computes the dot product of two complex `f64` vectors, with `x` conjugated. The call blocks if the result goes to the host.
///
/// The C function `cublasZdotc_v2`, also called `cublasZdotc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZdotc_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    y: *const sys::cuDoubleComplex,
    incy: c_int,
    result: *mut sys::cuDoubleComplex,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasZdotc_v2, handle, n, x, incx, y, incy, result)
    }
}

/// Computes the dot product of two complex `f64` vectors, with `x` conjugated. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasZdotc_v2_64`, also called `cublasZdotc_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZdotc_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    y: *const sys::cuDoubleComplex,
    incy: i64,
    result: *mut sys::cuDoubleComplex,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasZdotc_v2_64, handle, n, x, incx, y, incy, result)
    }
}

/// Computes the dot product of two complex `f64` vectors, and conjugates neither. The call blocks if the result goes to the host.
///
/// The C function `cublasZdotu_v2`, also called `cublasZdotu`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZdotu_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    y: *const sys::cuDoubleComplex,
    incy: c_int,
    result: *mut sys::cuDoubleComplex,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasZdotu_v2, handle, n, x, incx, y, incy, result)
    }
}

/// Computes the dot product of two complex `f64` vectors, and conjugates neither. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasZdotu_v2_64`, also called `cublasZdotu_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZdotu_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    y: *const sys::cuDoubleComplex,
    incy: i64,
    result: *mut sys::cuDoubleComplex,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasZdotu_v2_64, handle, n, x, incx, y, incy, result)
    }
}

/// Turns each pair of elements of two complex `f64` vectors by a Givens rotation whose sine is real. The work is only queued.
///
/// The C function `cublasZdrot_v2`, also called `cublasZdrot`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZdrot_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut sys::cuDoubleComplex,
    incx: c_int,
    y: *mut sys::cuDoubleComplex,
    incy: c_int,
    c: *const f64,
    s: *const f64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call8(&symbols::cublasZdrot_v2, handle, n, x, incx, y, incy, c, s) }
}

/// Turns each pair of elements of two complex `f64` vectors by a Givens rotation whose sine is real. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZdrot_v2_64`, also called `cublasZdrot_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZdrot_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut sys::cuDoubleComplex,
    incx: i64,
    y: *mut sys::cuDoubleComplex,
    incy: i64,
    c: *const f64,
    s: *const f64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(&symbols::cublasZdrot_v2_64, handle, n, x, incx, y, incy, c, s)
    }
}

/// Multiplies a vector of complex `f64` by a real `alpha`, in place. The work is only queued.
///
/// The C function `cublasZdscal_v2`, also called `cublasZdscal`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZdscal_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const f64,
    x: *mut sys::cuDoubleComplex,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasZdscal_v2, handle, n, alpha, x, incx) }
}

/// Multiplies a vector of complex `f64` by a real `alpha`, in place. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZdscal_v2_64`, also called `cublasZdscal_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZdscal_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const f64,
    x: *mut sys::cuDoubleComplex,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasZdscal_v2_64, handle, n, alpha, x, incx) }
}

/// Multiplies a banded complex `f64` matrix by a vector: `y = alpha * op(A) * x + beta * y`. Each column of `a` holds that column's band: `ku` entries above the diagonal, and `kl` below. The work is only queued.
///
/// The C function `cublasZgbmv_v2`, also called `cublasZgbmv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZgbmv_v2(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    kl: c_int,
    ku: c_int,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasZgbmv_v2,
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

/// Multiplies a banded complex `f64` matrix by a vector: `y = alpha * op(A) * x + beta * y`. Each column of `a` holds that column's band: `ku` entries above the diagonal, and `kl` below. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZgbmv_v2_64`, also called `cublasZgbmv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZgbmv_v2_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    kl: i64,
    ku: i64,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasZgbmv_v2_64,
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

/// Adds two column-major complex `f64` matrices: `C = alpha * op(A) + beta * op(B)`. With a `beta` of zero it can transpose a matrix. The work is only queued.
///
/// The C function `cublasZgeam`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZgeam(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    beta: *const sys::cuDoubleComplex,
    B: *const sys::cuDoubleComplex,
    ldb: c_int,
    C: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasZgeam,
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

/// Adds two column-major complex `f64` matrices: `C = alpha * op(A) + beta * op(B)`. With a `beta` of zero it can transpose a matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZgeam_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZgeam_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: i64,
    beta: *const sys::cuDoubleComplex,
    B: *const sys::cuDoubleComplex,
    ldb: i64,
    C: *mut sys::cuDoubleComplex,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasZgeam_64,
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

/// Solves a batch of column-major complex `f64` least-squares problems that have no fewer rows than columns. The solutions overwrite the right-hand sides, and the QR factors the matrices.
///
/// The C function `cublasZgelsBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZgelsBatched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    nrhs: c_int,
    Aarray: *const *mut sys::cuDoubleComplex,
    lda: c_int,
    Carray: *const *mut sys::cuDoubleComplex,
    ldc: c_int,
    info: *mut c_int,
    devInfoArray: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasZgelsBatched,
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

/// Multiplies two column-major complex `f64` matrices: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued. It saves work with Gauss's trick, which needs three real products for a complex one.
///
/// The C function `cublasZgemm3m`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZgemm3m(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    B: *const sys::cuDoubleComplex,
    ldb: c_int,
    beta: *const sys::cuDoubleComplex,
    C: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasZgemm3m,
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

/// Multiplies two column-major complex `f64` matrices: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued. It saves work with Gauss's trick, which needs three real products for a complex one. Its sizes and strides are 64-bit.
///
/// The C function `cublasZgemm3m_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZgemm3m_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: i64,
    B: *const sys::cuDoubleComplex,
    ldb: i64,
    beta: *const sys::cuDoubleComplex,
    C: *mut sys::cuDoubleComplex,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasZgemm3m_64,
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major complex `f64` products of one shape. Arrays of pointers in device memory give the operands.
///
/// The C function `cublasZgemmBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZgemmBatched(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuDoubleComplex,
    Aarray: *const *const sys::cuDoubleComplex,
    lda: c_int,
    Barray: *const *const sys::cuDoubleComplex,
    ldb: c_int,
    beta: *const sys::cuDoubleComplex,
    Carray: *const *mut sys::cuDoubleComplex,
    ldc: c_int,
    batchCount: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cublasZgemmBatched,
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major complex `f64` products of one shape. Arrays of pointers in device memory give the operands. Its sizes and strides are 64-bit.
///
/// The C function `cublasZgemmBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZgemmBatched_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const sys::cuDoubleComplex,
    Aarray: *const *const sys::cuDoubleComplex,
    lda: i64,
    Barray: *const *const sys::cuDoubleComplex,
    ldb: i64,
    beta: *const sys::cuDoubleComplex,
    Carray: *const *mut sys::cuDoubleComplex,
    ldc: i64,
    batchCount: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cublasZgemmBatched_64,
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major complex `f64` products of one shape. The operands lie at fixed strides, counted in elements.
///
/// The C function `cublasZgemmStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZgemmStridedBatched(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    strideA: c_longlong,
    B: *const sys::cuDoubleComplex,
    ldb: c_int,
    strideB: c_longlong,
    beta: *const sys::cuDoubleComplex,
    C: *mut sys::cuDoubleComplex,
    ldc: c_int,
    strideC: c_longlong,
    batchCount: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call18(
            &symbols::cublasZgemmStridedBatched,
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major complex `f64` products of one shape. The operands lie at fixed strides, counted in elements. Its sizes and strides are 64-bit.
///
/// The C function `cublasZgemmStridedBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZgemmStridedBatched_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: i64,
    strideA: c_longlong,
    B: *const sys::cuDoubleComplex,
    ldb: i64,
    strideB: c_longlong,
    beta: *const sys::cuDoubleComplex,
    C: *mut sys::cuDoubleComplex,
    ldc: i64,
    strideC: c_longlong,
    batchCount: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call18(
            &symbols::cublasZgemmStridedBatched_64,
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

/// Multiplies two column-major complex `f64` matrices: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued.
///
/// The C function `cublasZgemm_v2`, also called `cublasZgemm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZgemm_v2(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    B: *const sys::cuDoubleComplex,
    ldb: c_int,
    beta: *const sys::cuDoubleComplex,
    C: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasZgemm_v2,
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

/// Multiplies two column-major complex `f64` matrices: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZgemm_v2_64`, also called `cublasZgemm_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZgemm_v2_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: i64,
    B: *const sys::cuDoubleComplex,
    ldb: i64,
    beta: *const sys::cuDoubleComplex,
    C: *mut sys::cuDoubleComplex,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasZgemm_v2_64,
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major complex `f64` matrices of one shape. Arrays of pointers in device memory give the operands.
///
/// The C function `cublasZgemvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZgemvBatched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    Aarray: *const *const sys::cuDoubleComplex,
    lda: c_int,
    xarray: *const *const sys::cuDoubleComplex,
    incx: c_int,
    beta: *const sys::cuDoubleComplex,
    yarray: *const *mut sys::cuDoubleComplex,
    incy: c_int,
    batchCount: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasZgemvBatched,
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major complex `f64` matrices of one shape. Arrays of pointers in device memory give the operands. Its sizes and strides are 64-bit.
///
/// The C function `cublasZgemvBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZgemvBatched_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    Aarray: *const *const sys::cuDoubleComplex,
    lda: i64,
    xarray: *const *const sys::cuDoubleComplex,
    incx: i64,
    beta: *const sys::cuDoubleComplex,
    yarray: *const *mut sys::cuDoubleComplex,
    incy: i64,
    batchCount: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasZgemvBatched_64,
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major complex `f64` matrices of one shape. The operands lie at fixed strides, counted in elements.
///
/// The C function `cublasZgemvStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZgemvStridedBatched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    strideA: c_longlong,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    stridex: c_longlong,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: c_int,
    stridey: c_longlong,
    batchCount: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cublasZgemvStridedBatched,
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major complex `f64` matrices of one shape. The operands lie at fixed strides, counted in elements. Its sizes and strides are 64-bit.
///
/// The C function `cublasZgemvStridedBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZgemvStridedBatched_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: i64,
    strideA: c_longlong,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    stridex: c_longlong,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: i64,
    stridey: c_longlong,
    batchCount: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cublasZgemvStridedBatched_64,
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

/// Multiplies a column-major complex `f64` matrix by a vector: `y = alpha * op(A) * x + beta * y`. The work is only queued.
///
/// The C function `cublasZgemv_v2`, also called `cublasZgemv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZgemv_v2(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasZgemv_v2,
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

/// Multiplies a column-major complex `f64` matrix by a vector: `y = alpha * op(A) * x + beta * y`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZgemv_v2_64`, also called `cublasZgemv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZgemv_v2_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasZgemv_v2_64,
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

/// Factors each of a batch of column-major complex `f64` matrices in place, as `Q * R`. `Q` is left as Householder vectors below the diagonal, with their scalars in `tau_array`.
///
/// The C function `cublasZgeqrfBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZgeqrfBatched(
    handle: sys::cublasHandle_t,
    m: c_int,
    n: c_int,
    Aarray: *const *mut sys::cuDoubleComplex,
    lda: c_int,
    TauArray: *const *mut sys::cuDoubleComplex,
    info: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasZgeqrfBatched,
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

/// Adds an outer product to a column-major complex `f64` matrix, with `y` conjugated: `A += alpha * x * y^H`. The work is only queued.
///
/// The C function `cublasZgerc_v2`, also called `cublasZgerc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZgerc_v2(
    handle: sys::cublasHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    y: *const sys::cuDoubleComplex,
    incy: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasZgerc_v2,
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

/// Adds an outer product to a column-major complex `f64` matrix, with `y` conjugated: `A += alpha * x * y^H`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZgerc_v2_64`, also called `cublasZgerc_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZgerc_v2_64(
    handle: sys::cublasHandle_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    y: *const sys::cuDoubleComplex,
    incy: i64,
    A: *mut sys::cuDoubleComplex,
    lda: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasZgerc_v2_64,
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

/// Adds an outer product to a column-major complex `f64` matrix, without conjugating: `A += alpha * x * y^T`. The work is only queued.
///
/// The C function `cublasZgeru_v2`, also called `cublasZgeru`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZgeru_v2(
    handle: sys::cublasHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    y: *const sys::cuDoubleComplex,
    incy: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasZgeru_v2,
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

/// Adds an outer product to a column-major complex `f64` matrix, without conjugating: `A += alpha * x * y^T`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZgeru_v2_64`, also called `cublasZgeru_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZgeru_v2_64(
    handle: sys::cublasHandle_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    y: *const sys::cuDoubleComplex,
    incy: i64,
    A: *mut sys::cuDoubleComplex,
    lda: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasZgeru_v2_64,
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

/// Factors each of a batch of square column-major complex `f64` matrices in place, as `P * A = L * U`. Pivots count from 1, and a null `p` turns pivoting off. A singular matrix shows only in its entry of `info`.
///
/// The C function `cublasZgetrfBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZgetrfBatched(
    handle: sys::cublasHandle_t,
    n: c_int,
    A: *const *mut sys::cuDoubleComplex,
    lda: c_int,
    P: *mut c_int,
    info: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cublasZgetrfBatched,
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

/// Inverts a batch of complex `f64` matrices from the LU factors that `getrfBatched` made, and writes the inverses to `c`. A singular matrix shows only in its entry of `info`.
///
/// The C function `cublasZgetriBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZgetriBatched(
    handle: sys::cublasHandle_t,
    n: c_int,
    A: *const *const sys::cuDoubleComplex,
    lda: c_int,
    P: *const c_int,
    C: *const *mut sys::cuDoubleComplex,
    ldc: c_int,
    info: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasZgetriBatched,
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

/// Solves a batch of complex `f64` linear systems from the LU factors that `getrfBatched` made. The solutions overwrite the right-hand sides.
///
/// The C function `cublasZgetrsBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZgetrsBatched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    nrhs: c_int,
    Aarray: *const *const sys::cuDoubleComplex,
    lda: c_int,
    devIpiv: *const c_int,
    Barray: *const *mut sys::cuDoubleComplex,
    ldb: c_int,
    info: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasZgetrsBatched,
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

/// Multiplies a Hermitian banded complex `f64` matrix by a vector: `y = alpha * A * x + beta * y`. It reads the diagonal and `k` more on one side, in band storage, and is only queued.
///
/// The C function `cublasZhbmv_v2`, also called `cublasZhbmv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZhbmv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasZhbmv_v2,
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

/// Multiplies a Hermitian banded complex `f64` matrix by a vector: `y = alpha * A * x + beta * y`. It reads the diagonal and `k` more on one side, in band storage, and is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZhbmv_v2_64`, also called `cublasZhbmv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZhbmv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasZhbmv_v2_64,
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

/// Multiplies `B` by the Hermitian complex `f64` matrix `A`: `C = alpha * A * B + beta * C`, or `B * A` if `side` is right. Matrices are column-major, and the work is only queued.
///
/// The C function `cublasZhemm_v2`, also called `cublasZhemm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZhemm_v2(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    B: *const sys::cuDoubleComplex,
    ldb: c_int,
    beta: *const sys::cuDoubleComplex,
    C: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasZhemm_v2,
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

/// Multiplies `B` by the Hermitian complex `f64` matrix `A`: `C = alpha * A * B + beta * C`, or `B * A` if `side` is right. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZhemm_v2_64`, also called `cublasZhemm_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZhemm_v2_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: i64,
    B: *const sys::cuDoubleComplex,
    ldb: i64,
    beta: *const sys::cuDoubleComplex,
    C: *mut sys::cuDoubleComplex,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasZhemm_v2_64,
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

/// Multiplies a Hermitian complex `f64` matrix by a vector: `y = alpha * A * x + beta * y`. It reads one column-major triangle, and is only queued.
///
/// The C function `cublasZhemv_v2`, also called `cublasZhemv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZhemv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasZhemv_v2,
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

/// Multiplies a Hermitian complex `f64` matrix by a vector: `y = alpha * A * x + beta * y`. It reads one column-major triangle, and is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZhemv_v2_64`, also called `cublasZhemv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZhemv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasZhemv_v2_64,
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

/// Adds `alpha * x * y^H` and its conjugate transpose to one column-major triangle of a Hermitian complex `f64` matrix. The work is only queued.
///
/// The C function `cublasZher2_v2`, also called `cublasZher2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZher2_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    y: *const sys::cuDoubleComplex,
    incy: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasZher2_v2,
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

/// Adds `alpha * x * y^H` and its conjugate transpose to one column-major triangle of a Hermitian complex `f64` matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZher2_v2_64`, also called `cublasZher2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZher2_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    y: *const sys::cuDoubleComplex,
    incy: i64,
    A: *mut sys::cuDoubleComplex,
    lda: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasZher2_v2_64,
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

/// Scales a Hermitian complex `f64` matrix by a real `beta`, and adds `alpha * op(A) * op(B)^H` and its conjugate transpose. It writes one column-major triangle, and is only queued.
///
/// The C function `cublasZher2k_v2`, also called `cublasZher2k`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZher2k_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    B: *const sys::cuDoubleComplex,
    ldb: c_int,
    beta: *const f64,
    C: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasZher2k_v2,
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

/// Scales a Hermitian complex `f64` matrix by a real `beta`, and adds `alpha * op(A) * op(B)^H` and its conjugate transpose. It writes one column-major triangle, and is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZher2k_v2_64`, also called `cublasZher2k_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZher2k_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: i64,
    B: *const sys::cuDoubleComplex,
    ldb: i64,
    beta: *const f64,
    C: *mut sys::cuDoubleComplex,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasZher2k_v2_64,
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

/// Adds `alpha * x * x^H` to one column-major triangle of a Hermitian complex `f64` matrix. `alpha` is real, and the work is only queued.
///
/// The C function `cublasZher_v2`, also called `cublasZher`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZher_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f64,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(&symbols::cublasZher_v2, handle, uplo, n, alpha, x, incx, A, lda)
    }
}

/// Adds `alpha * x * x^H` to one column-major triangle of a Hermitian complex `f64` matrix. `alpha` is real, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZher_v2_64`, also called `cublasZher_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZher_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    A: *mut sys::cuDoubleComplex,
    lda: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasZher_v2_64,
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

/// Updates one column-major triangle of a Hermitian complex `f64` matrix: `C = alpha * op(A) * op(A)^H + beta * C`. The scalars are real, and the work is only queued.
///
/// The C function `cublasZherk_v2`, also called `cublasZherk`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZherk_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const f64,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    beta: *const f64,
    C: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasZherk_v2,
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

/// Updates one column-major triangle of a Hermitian complex `f64` matrix: `C = alpha * op(A) * op(A)^H + beta * C`. The scalars are real, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZherk_v2_64`, also called `cublasZherk_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZherk_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const f64,
    A: *const sys::cuDoubleComplex,
    lda: i64,
    beta: *const f64,
    C: *mut sys::cuDoubleComplex,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasZherk_v2_64,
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

/// Queues one column-major triangle of `C = alpha * op(A) * op(B)^H + beta * C`, for a result in complex `f64` that you know is Hermitian. `beta` is real.
///
/// The C function `cublasZherkx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZherkx(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    B: *const sys::cuDoubleComplex,
    ldb: c_int,
    beta: *const f64,
    C: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasZherkx,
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

/// Queues one column-major triangle of `C = alpha * op(A) * op(B)^H + beta * C`, for a result in complex `f64` that you know is Hermitian. `beta` is real. Its sizes and strides are 64-bit.
///
/// The C function `cublasZherkx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZherkx_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: i64,
    B: *const sys::cuDoubleComplex,
    ldb: i64,
    beta: *const f64,
    C: *mut sys::cuDoubleComplex,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasZherkx_64,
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

/// Multiplies a Hermitian complex `f64` matrix by a vector: `y = alpha * A * x + beta * y`. One triangle is packed by columns, and the work is only queued.
///
/// The C function `cublasZhpmv_v2`, also called `cublasZhpmv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZhpmv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    AP: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasZhpmv_v2,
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

/// Multiplies a Hermitian complex `f64` matrix by a vector: `y = alpha * A * x + beta * y`. One triangle is packed by columns, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZhpmv_v2_64`, also called `cublasZhpmv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZhpmv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    AP: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasZhpmv_v2_64,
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

/// Adds `alpha * x * y^H` and its conjugate transpose to a Hermitian complex `f64` matrix with one triangle packed by columns. The work is only queued.
///
/// The C function `cublasZhpr2_v2`, also called `cublasZhpr2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZhpr2_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    y: *const sys::cuDoubleComplex,
    incy: c_int,
    AP: *mut sys::cuDoubleComplex,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasZhpr2_v2,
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

/// Adds `alpha * x * y^H` and its conjugate transpose to a Hermitian complex `f64` matrix with one triangle packed by columns. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZhpr2_v2_64`, also called `cublasZhpr2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZhpr2_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    y: *const sys::cuDoubleComplex,
    incy: i64,
    AP: *mut sys::cuDoubleComplex,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasZhpr2_v2_64,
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

/// Adds `alpha * x * x^H` to a Hermitian complex `f64` matrix with one triangle packed by columns. `alpha` is real, and the work is only queued.
///
/// The C function `cublasZhpr_v2`, also called `cublasZhpr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZhpr_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f64,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    AP: *mut sys::cuDoubleComplex,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasZhpr_v2, handle, uplo, n, alpha, x, incx, AP)
    }
}

/// Adds `alpha * x * x^H` to a Hermitian complex `f64` matrix with one triangle packed by columns. `alpha` is real, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZhpr_v2_64`, also called `cublasZhpr_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZhpr_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    AP: *mut sys::cuDoubleComplex,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasZhpr_v2_64, handle, uplo, n, alpha, x, incx, AP)
    }
}

/// Inverts a batch of column-major complex `f64` matrices of at most 32 rows. A singular matrix shows only in its entry of `info`.
///
/// The C function `cublasZmatinvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZmatinvBatched(
    handle: sys::cublasHandle_t,
    n: c_int,
    A: *const *const sys::cuDoubleComplex,
    lda: c_int,
    Ainv: *const *mut sys::cuDoubleComplex,
    lda_inv: c_int,
    info: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasZmatinvBatched,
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

/// Turns each pair of elements of two complex `f64` vectors by the Givens rotation with cosine `c` and sine `s`. The work is only queued.
///
/// The C function `cublasZrot_v2`, also called `cublasZrot`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZrot_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut sys::cuDoubleComplex,
    incx: c_int,
    y: *mut sys::cuDoubleComplex,
    incy: c_int,
    c: *const f64,
    s: *const sys::cuDoubleComplex,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call8(&symbols::cublasZrot_v2, handle, n, x, incx, y, incy, c, s) }
}

/// Turns each pair of elements of two complex `f64` vectors by the Givens rotation with cosine `c` and sine `s`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZrot_v2_64`, also called `cublasZrot_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZrot_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut sys::cuDoubleComplex,
    incx: i64,
    y: *mut sys::cuDoubleComplex,
    incy: i64,
    c: *const f64,
    s: *const sys::cuDoubleComplex,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(&symbols::cublasZrot_v2_64, handle, n, x, incx, y, incy, c, s)
    }
}

/// Finds the Givens rotation that zeroes `b` in the complex `f64` pair `(a, b)`. It overwrites the pair.
///
/// The C function `cublasZrotg_v2`, also called `cublasZrotg`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZrotg_v2(
    handle: sys::cublasHandle_t,
    a: *mut sys::cuDoubleComplex,
    b: *mut sys::cuDoubleComplex,
    c: *mut f64,
    s: *mut sys::cuDoubleComplex,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasZrotg_v2, handle, a, b, c, s) }
}

/// Multiplies a vector of complex `f64` by `alpha`, in place. The work is only queued.
///
/// The C function `cublasZscal_v2`, also called `cublasZscal`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZscal_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasZscal_v2, handle, n, alpha, x, incx) }
}

/// Multiplies a vector of complex `f64` by `alpha`, in place. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZscal_v2_64`, also called `cublasZscal_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZscal_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasZscal_v2_64, handle, n, alpha, x, incx) }
}

/// Exchanges the elements of two complex `f64` vectors. The work is only queued.
///
/// The C function `cublasZswap_v2`, also called `cublasZswap`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZswap_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut sys::cuDoubleComplex,
    incx: c_int,
    y: *mut sys::cuDoubleComplex,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasZswap_v2, handle, n, x, incx, y, incy) }
}

/// Exchanges the elements of two complex `f64` vectors. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZswap_v2_64`, also called `cublasZswap_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZswap_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut sys::cuDoubleComplex,
    incx: i64,
    y: *mut sys::cuDoubleComplex,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasZswap_v2_64, handle, n, x, incx, y, incy) }
}

/// Multiplies `B` by the symmetric complex `f64` matrix `A`: `C = alpha * A * B + beta * C`, or `B * A` if `side` is right. Matrices are column-major, and the work is only queued.
///
/// The C function `cublasZsymm_v2`, also called `cublasZsymm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZsymm_v2(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    B: *const sys::cuDoubleComplex,
    ldb: c_int,
    beta: *const sys::cuDoubleComplex,
    C: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasZsymm_v2,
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

/// Multiplies `B` by the symmetric complex `f64` matrix `A`: `C = alpha * A * B + beta * C`, or `B * A` if `side` is right. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZsymm_v2_64`, also called `cublasZsymm_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZsymm_v2_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: i64,
    B: *const sys::cuDoubleComplex,
    ldb: i64,
    beta: *const sys::cuDoubleComplex,
    C: *mut sys::cuDoubleComplex,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasZsymm_v2_64,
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

/// Multiplies a symmetric complex `f64` matrix by a vector: `y = alpha * A * x + beta * y`. It reads one column-major triangle, and is only queued.
///
/// The C function `cublasZsymv_v2`, also called `cublasZsymv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZsymv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasZsymv_v2,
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

/// Multiplies a symmetric complex `f64` matrix by a vector: `y = alpha * A * x + beta * y`. It reads one column-major triangle, and is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZsymv_v2_64`, also called `cublasZsymv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZsymv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasZsymv_v2_64,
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

/// Adds `alpha * (x * y^T + y * x^T)` to one column-major triangle of a symmetric complex `f64` matrix. The work is only queued.
///
/// The C function `cublasZsyr2_v2`, also called `cublasZsyr2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZsyr2_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    y: *const sys::cuDoubleComplex,
    incy: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasZsyr2_v2,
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

/// Adds `alpha * (x * y^T + y * x^T)` to one column-major triangle of a symmetric complex `f64` matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZsyr2_v2_64`, also called `cublasZsyr2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZsyr2_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    y: *const sys::cuDoubleComplex,
    incy: i64,
    A: *mut sys::cuDoubleComplex,
    lda: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasZsyr2_v2_64,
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

/// Scales a symmetric complex `f64` matrix by `beta`, and adds `alpha * op(A) * op(B)^T` and its transpose. It writes one column-major triangle, and is only queued.
///
/// The C function `cublasZsyr2k_v2`, also called `cublasZsyr2k`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZsyr2k_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    B: *const sys::cuDoubleComplex,
    ldb: c_int,
    beta: *const sys::cuDoubleComplex,
    C: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasZsyr2k_v2,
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

/// Scales a symmetric complex `f64` matrix by `beta`, and adds `alpha * op(A) * op(B)^T` and its transpose. It writes one column-major triangle, and is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZsyr2k_v2_64`, also called `cublasZsyr2k_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZsyr2k_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: i64,
    B: *const sys::cuDoubleComplex,
    ldb: i64,
    beta: *const sys::cuDoubleComplex,
    C: *mut sys::cuDoubleComplex,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasZsyr2k_v2_64,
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

/// Adds `alpha * x * x^T` to one column-major triangle of a symmetric complex `f64` matrix. The work is only queued.
///
/// The C function `cublasZsyr_v2`, also called `cublasZsyr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZsyr_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(&symbols::cublasZsyr_v2, handle, uplo, n, alpha, x, incx, A, lda)
    }
}

/// Adds `alpha * x * x^T` to one column-major triangle of a symmetric complex `f64` matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZsyr_v2_64`, also called `cublasZsyr_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZsyr_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    A: *mut sys::cuDoubleComplex,
    lda: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasZsyr_v2_64,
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

/// Updates one column-major triangle of a symmetric complex `f64` matrix: `C = alpha * op(A) * op(A)^T + beta * C`. The work is only queued.
///
/// The C function `cublasZsyrk_v2`, also called `cublasZsyrk`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZsyrk_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    beta: *const sys::cuDoubleComplex,
    C: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasZsyrk_v2,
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

/// Updates one column-major triangle of a symmetric complex `f64` matrix: `C = alpha * op(A) * op(A)^T + beta * C`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZsyrk_v2_64`, also called `cublasZsyrk_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZsyrk_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: i64,
    beta: *const sys::cuDoubleComplex,
    C: *mut sys::cuDoubleComplex,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasZsyrk_v2_64,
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

/// Queues one column-major triangle of `C = alpha * op(A) * op(B)^T + beta * C`, for a result in complex `f64` that you know is symmetric.
///
/// The C function `cublasZsyrkx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZsyrkx(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    B: *const sys::cuDoubleComplex,
    ldb: c_int,
    beta: *const sys::cuDoubleComplex,
    C: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasZsyrkx,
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

/// Queues one column-major triangle of `C = alpha * op(A) * op(B)^T + beta * C`, for a result in complex `f64` that you know is symmetric. Its sizes and strides are 64-bit.
///
/// The C function `cublasZsyrkx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZsyrkx_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: i64,
    B: *const sys::cuDoubleComplex,
    ldb: i64,
    beta: *const sys::cuDoubleComplex,
    C: *mut sys::cuDoubleComplex,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasZsyrkx_64,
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

/// Multiplies a vector in place by a triangular complex `f64` matrix in band storage: `x = op(A) * x`. The work is only queued.
///
/// The C function `cublasZtbmv_v2`, also called `cublasZtbmv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZtbmv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    k: c_int,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    x: *mut sys::cuDoubleComplex,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasZtbmv_v2,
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

/// Multiplies a vector in place by a triangular complex `f64` matrix in band storage: `x = op(A) * x`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZtbmv_v2_64`, also called `cublasZtbmv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZtbmv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    k: i64,
    A: *const sys::cuDoubleComplex,
    lda: i64,
    x: *mut sys::cuDoubleComplex,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasZtbmv_v2_64,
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

/// Solves `op(A) * x = b` for a triangular complex `f64` matrix in band storage, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix.
///
/// The C function `cublasZtbsv_v2`, also called `cublasZtbsv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZtbsv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    k: c_int,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    x: *mut sys::cuDoubleComplex,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasZtbsv_v2,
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

/// Solves `op(A) * x = b` for a triangular complex `f64` matrix in band storage, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix. Its sizes and strides are 64-bit.
///
/// The C function `cublasZtbsv_v2_64`, also called `cublasZtbsv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZtbsv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    k: i64,
    A: *const sys::cuDoubleComplex,
    lda: i64,
    x: *mut sys::cuDoubleComplex,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasZtbsv_v2_64,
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

/// Multiplies a vector in place by a triangular complex `f64` matrix packed by columns: `x = op(A) * x`. The work is only queued.
///
/// The C function `cublasZtpmv_v2`, also called `cublasZtpmv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZtpmv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    AP: *const sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasZtpmv_v2,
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

/// Multiplies a vector in place by a triangular complex `f64` matrix packed by columns: `x = op(A) * x`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZtpmv_v2_64`, also called `cublasZtpmv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZtpmv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    AP: *const sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasZtpmv_v2_64,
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

/// Solves `op(A) * x = b` for a triangular complex `f64` matrix packed by columns, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix.
///
/// The C function `cublasZtpsv_v2`, also called `cublasZtpsv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZtpsv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    AP: *const sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasZtpsv_v2,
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

/// Solves `op(A) * x = b` for a triangular complex `f64` matrix packed by columns, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix. Its sizes and strides are 64-bit.
///
/// The C function `cublasZtpsv_v2_64`, also called `cublasZtpsv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZtpsv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    AP: *const sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasZtpsv_v2_64,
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

/// Unpacks a triangular complex `f64` matrix into one triangle of a full column-major matrix. The other triangle keeps its values.
///
/// The C function `cublasZtpttr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZtpttr(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    AP: *const sys::cuDoubleComplex,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasZtpttr, handle, uplo, n, AP, A, lda) }
}

/// Multiplies `B` by a triangular complex `f64` matrix: `C = alpha * op(A) * B`, or `B * op(A)` if `side` is right. Pass `B` as `C` to work in place. Matrices are column-major, and the work is only queued.
///
/// The C function `cublasZtrmm_v2`, also called `cublasZtrmm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZtrmm_v2(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    B: *const sys::cuDoubleComplex,
    ldb: c_int,
    C: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasZtrmm_v2,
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

/// Multiplies `B` by a triangular complex `f64` matrix: `C = alpha * op(A) * B`, or `B * op(A)` if `side` is right. Pass `B` as `C` to work in place. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZtrmm_v2_64`, also called `cublasZtrmm_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZtrmm_v2_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: i64,
    B: *const sys::cuDoubleComplex,
    ldb: i64,
    C: *mut sys::cuDoubleComplex,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasZtrmm_v2_64,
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

/// Multiplies a vector in place by a column-major triangular complex `f64` matrix: `x = op(A) * x`. The work is only queued.
///
/// The C function `cublasZtrmv_v2`, also called `cublasZtrmv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZtrmv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    x: *mut sys::cuDoubleComplex,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasZtrmv_v2,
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

/// Multiplies a vector in place by a column-major triangular complex `f64` matrix: `x = op(A) * x`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZtrmv_v2_64`, also called `cublasZtrmv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZtrmv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    A: *const sys::cuDoubleComplex,
    lda: i64,
    x: *mut sys::cuDoubleComplex,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasZtrmv_v2_64,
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

/// Queues the solving of a batch of column-major triangular complex `f64` systems of one shape. Each solution overwrites its `B`.
///
/// The C function `cublasZtrsmBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZtrsmBatched(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    A: *const *const sys::cuDoubleComplex,
    lda: c_int,
    B: *const *mut sys::cuDoubleComplex,
    ldb: c_int,
    batchCount: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasZtrsmBatched,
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

/// Queues the solving of a batch of column-major triangular complex `f64` systems of one shape. Each solution overwrites its `B`. Its sizes and strides are 64-bit.
///
/// The C function `cublasZtrsmBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZtrsmBatched_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    A: *const *const sys::cuDoubleComplex,
    lda: i64,
    B: *const *mut sys::cuDoubleComplex,
    ldb: i64,
    batchCount: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasZtrsmBatched_64,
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

/// Solves `op(A) * X = alpha * B` for a triangular complex `f64` matrix, or `X * op(A)` if `side` is right. `X` overwrites `B`. Matrices are column-major, and the work is only queued.
///
/// The C function `cublasZtrsm_v2`, also called `cublasZtrsm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZtrsm_v2(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    B: *mut sys::cuDoubleComplex,
    ldb: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasZtrsm_v2,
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

/// Solves `op(A) * X = alpha * B` for a triangular complex `f64` matrix, or `X * op(A)` if `side` is right. `X` overwrites `B`. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasZtrsm_v2_64`, also called `cublasZtrsm_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZtrsm_v2_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuDoubleComplex,
    A: *const sys::cuDoubleComplex,
    lda: i64,
    B: *mut sys::cuDoubleComplex,
    ldb: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasZtrsm_v2_64,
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

/// Solves `op(A) * x = b` for a column-major triangular complex `f64` matrix, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix.
///
/// The C function `cublasZtrsv_v2`, also called `cublasZtrsv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZtrsv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    x: *mut sys::cuDoubleComplex,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasZtrsv_v2,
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

/// Solves `op(A) * x = b` for a column-major triangular complex `f64` matrix, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix. Its sizes and strides are 64-bit.
///
/// The C function `cublasZtrsv_v2_64`, also called `cublasZtrsv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZtrsv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    A: *const sys::cuDoubleComplex,
    lda: i64,
    x: *mut sys::cuDoubleComplex,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasZtrsv_v2_64,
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

/// Packs one triangle of a column-major complex `f64` matrix, column after column with no gaps.
///
/// The C function `cublasZtrttp`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasZtrttp(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    AP: *mut sys::cuDoubleComplex,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasZtrttp, handle, uplo, n, A, lda, AP) }
}
