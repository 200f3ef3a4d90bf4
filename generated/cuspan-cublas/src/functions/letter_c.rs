// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=f3650be57154c222d93659c27bdcb1b73fc12d06281211c1832bfac8eb7a9619
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter c".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_longlong, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};
pub use self::cublasCaxpy_v2 as cublasCaxpy;
pub use self::cublasCaxpy_v2_64 as cublasCaxpy_64;
pub use self::cublasCcopy_v2 as cublasCcopy;
pub use self::cublasCcopy_v2_64 as cublasCcopy_64;
pub use self::cublasCdotc_v2 as cublasCdotc;
pub use self::cublasCdotc_v2_64 as cublasCdotc_64;
pub use self::cublasCdotu_v2 as cublasCdotu;
pub use self::cublasCdotu_v2_64 as cublasCdotu_64;
pub use self::cublasCgbmv_v2 as cublasCgbmv;
pub use self::cublasCgbmv_v2_64 as cublasCgbmv_64;
pub use self::cublasCgemm_v2 as cublasCgemm;
pub use self::cublasCgemm_v2_64 as cublasCgemm_64;
pub use self::cublasCgemv_v2 as cublasCgemv;
pub use self::cublasCgemv_v2_64 as cublasCgemv_64;
pub use self::cublasCgerc_v2 as cublasCgerc;
pub use self::cublasCgerc_v2_64 as cublasCgerc_64;
pub use self::cublasCgeru_v2 as cublasCgeru;
pub use self::cublasCgeru_v2_64 as cublasCgeru_64;
pub use self::cublasChbmv_v2 as cublasChbmv;
pub use self::cublasChbmv_v2_64 as cublasChbmv_64;
pub use self::cublasChemm_v2 as cublasChemm;
pub use self::cublasChemm_v2_64 as cublasChemm_64;
pub use self::cublasChemv_v2 as cublasChemv;
pub use self::cublasChemv_v2_64 as cublasChemv_64;
pub use self::cublasCher2_v2 as cublasCher2;
pub use self::cublasCher2_v2_64 as cublasCher2_64;
pub use self::cublasCher2k_v2 as cublasCher2k;
pub use self::cublasCher2k_v2_64 as cublasCher2k_64;
pub use self::cublasCher_v2 as cublasCher;
pub use self::cublasCher_v2_64 as cublasCher_64;
pub use self::cublasCherk_v2 as cublasCherk;
pub use self::cublasCherk_v2_64 as cublasCherk_64;
pub use self::cublasChpmv_v2 as cublasChpmv;
pub use self::cublasChpmv_v2_64 as cublasChpmv_64;
pub use self::cublasChpr2_v2 as cublasChpr2;
pub use self::cublasChpr2_v2_64 as cublasChpr2_64;
pub use self::cublasChpr_v2 as cublasChpr;
pub use self::cublasChpr_v2_64 as cublasChpr_64;
pub use self::cublasCreate_v2 as cublasCreate;
pub use self::cublasCrot_v2 as cublasCrot;
pub use self::cublasCrot_v2_64 as cublasCrot_64;
pub use self::cublasCrotg_v2 as cublasCrotg;
pub use self::cublasCscal_v2 as cublasCscal;
pub use self::cublasCscal_v2_64 as cublasCscal_64;
pub use self::cublasCsrot_v2 as cublasCsrot;
pub use self::cublasCsrot_v2_64 as cublasCsrot_64;
pub use self::cublasCsscal_v2 as cublasCsscal;
pub use self::cublasCsscal_v2_64 as cublasCsscal_64;
pub use self::cublasCswap_v2 as cublasCswap;
pub use self::cublasCswap_v2_64 as cublasCswap_64;
pub use self::cublasCsymm_v2 as cublasCsymm;
pub use self::cublasCsymm_v2_64 as cublasCsymm_64;
pub use self::cublasCsymv_v2 as cublasCsymv;
pub use self::cublasCsymv_v2_64 as cublasCsymv_64;
pub use self::cublasCsyr2_v2 as cublasCsyr2;
pub use self::cublasCsyr2_v2_64 as cublasCsyr2_64;
pub use self::cublasCsyr2k_v2 as cublasCsyr2k;
pub use self::cublasCsyr2k_v2_64 as cublasCsyr2k_64;
pub use self::cublasCsyr_v2 as cublasCsyr;
pub use self::cublasCsyr_v2_64 as cublasCsyr_64;
pub use self::cublasCsyrk_v2 as cublasCsyrk;
pub use self::cublasCsyrk_v2_64 as cublasCsyrk_64;
pub use self::cublasCtbmv_v2 as cublasCtbmv;
pub use self::cublasCtbmv_v2_64 as cublasCtbmv_64;
pub use self::cublasCtbsv_v2 as cublasCtbsv;
pub use self::cublasCtbsv_v2_64 as cublasCtbsv_64;
pub use self::cublasCtpmv_v2 as cublasCtpmv;
pub use self::cublasCtpmv_v2_64 as cublasCtpmv_64;
pub use self::cublasCtpsv_v2 as cublasCtpsv;
pub use self::cublasCtpsv_v2_64 as cublasCtpsv_64;
pub use self::cublasCtrmm_v2 as cublasCtrmm;
pub use self::cublasCtrmm_v2_64 as cublasCtrmm_64;
pub use self::cublasCtrmv_v2 as cublasCtrmv;
pub use self::cublasCtrmv_v2_64 as cublasCtrmv_64;
pub use self::cublasCtrsm_v2 as cublasCtrsm;
pub use self::cublasCtrsm_v2_64 as cublasCtrsm_64;
pub use self::cublasCtrsv_v2 as cublasCtrsv;
pub use self::cublasCtrsv_v2_64 as cublasCtrsv_64;

/// Adds a multiple of one complex `f32` vector to another: `y = alpha * x + y`. The work is only queued.
///
/// The C function `cublasCaxpy_v2`, also called `cublasCaxpy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCaxpy_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: c_int,
    y: *mut sys::cuComplex,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasCaxpy_v2, handle, n, alpha, x, incx, y, incy)
    }
}

/// Adds a multiple of one complex `f32` vector to another: `y = alpha * x + y`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCaxpy_v2_64`, also called `cublasCaxpy_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCaxpy_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: i64,
    y: *mut sys::cuComplex,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasCaxpy_v2_64, handle, n, alpha, x, incx, y, incy)
    }
}

/// Copies the complex `f32` vector `x` to `y`, both in device memory. The work is only queued.
///
/// The C function `cublasCcopy_v2`, also called `cublasCcopy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCcopy_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    y: *mut sys::cuComplex,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasCcopy_v2, handle, n, x, incx, y, incy) }
}

/// Copies the complex `f32` vector `x` to `y`, both in device memory. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCcopy_v2_64`, also called `cublasCcopy_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCcopy_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuComplex,
    incx: i64,
    y: *mut sys::cuComplex,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasCcopy_v2_64, handle, n, x, incx, y, incy) }
}

/// Scales the rows (left side) or the columns (right side) of a column-major complex `f32` matrix by the elements of `x`. The result goes to `C`, and the work is only queued.
///
/// The C function `cublasCdgmm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCdgmm(
    handle: sys::cublasHandle_t,
    mode: sys::cublasSideMode_t,
    m: c_int,
    n: c_int,
    A: *const sys::cuComplex,
    lda: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    C: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasCdgmm,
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

/// Scales the rows (left side) or the columns (right side) of a column-major complex `f32` matrix by the elements of `x`. The result goes to `C`, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCdgmm_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCdgmm_64(
    handle: sys::cublasHandle_t,
    mode: sys::cublasSideMode_t,
    m: i64,
    n: i64,
    A: *const sys::cuComplex,
    lda: i64,
    x: *const sys::cuComplex,
    incx: i64,
    C: *mut sys::cuComplex,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasCdgmm_64,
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

/// Computes the dot product of two complex `f32` vectors, with `x` conjugated. The call blocks if the result goes to the host.
///
/// The C function `cublasCdotc_v2`, also called `cublasCdotc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCdotc_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    y: *const sys::cuComplex,
    incy: c_int,
    result: *mut sys::cuComplex,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasCdotc_v2, handle, n, x, incx, y, incy, result)
    }
}

/// Computes the dot product of two complex `f32` vectors, with `x` conjugated. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasCdotc_v2_64`, also called `cublasCdotc_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCdotc_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuComplex,
    incx: i64,
    y: *const sys::cuComplex,
    incy: i64,
    result: *mut sys::cuComplex,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasCdotc_v2_64, handle, n, x, incx, y, incy, result)
    }
}

/// Computes the dot product of two complex `f32` vectors, and conjugates neither. The call blocks if the result goes to the host.
///
/// The C function `cublasCdotu_v2`, also called `cublasCdotu`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCdotu_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    y: *const sys::cuComplex,
    incy: c_int,
    result: *mut sys::cuComplex,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasCdotu_v2, handle, n, x, incx, y, incy, result)
    }
}

/// Computes the dot product of two complex `f32` vectors, and conjugates neither. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasCdotu_v2_64`, also called `cublasCdotu_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCdotu_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuComplex,
    incx: i64,
    y: *const sys::cuComplex,
    incy: i64,
    result: *mut sys::cuComplex,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasCdotu_v2_64, handle, n, x, incx, y, incy, result)
    }
}

/// Multiplies a banded complex `f32` matrix by a vector: `y = alpha * op(A) * x + beta * y`. Each column of `a` holds that column's band: `ku` entries above the diagonal, and `kl` below. The work is only queued.
///
/// The C function `cublasCgbmv_v2`, also called `cublasCgbmv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgbmv_v2(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    kl: c_int,
    ku: c_int,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasCgbmv_v2,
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

/// Multiplies a banded complex `f32` matrix by a vector: `y = alpha * op(A) * x + beta * y`. Each column of `a` holds that column's band: `ku` entries above the diagonal, and `kl` below. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCgbmv_v2_64`, also called `cublasCgbmv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgbmv_v2_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    kl: i64,
    ku: i64,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: i64,
    x: *const sys::cuComplex,
    incx: i64,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasCgbmv_v2_64,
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

/// Adds two column-major complex `f32` matrices: `C = alpha * op(A) + beta * op(B)`. With a `beta` of zero it can transpose a matrix. The work is only queued.
///
/// The C function `cublasCgeam`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgeam(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: c_int,
    beta: *const sys::cuComplex,
    B: *const sys::cuComplex,
    ldb: c_int,
    C: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasCgeam,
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

/// Adds two column-major complex `f32` matrices: `C = alpha * op(A) + beta * op(B)`. With a `beta` of zero it can transpose a matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCgeam_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgeam_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: i64,
    beta: *const sys::cuComplex,
    B: *const sys::cuComplex,
    ldb: i64,
    C: *mut sys::cuComplex,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasCgeam_64,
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

/// Solves a batch of column-major complex `f32` least-squares problems that have no fewer rows than columns. The solutions overwrite the right-hand sides, and the QR factors the matrices.
///
/// The C function `cublasCgelsBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgelsBatched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    nrhs: c_int,
    Aarray: *const *mut sys::cuComplex,
    lda: c_int,
    Carray: *const *mut sys::cuComplex,
    ldc: c_int,
    info: *mut c_int,
    devInfoArray: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasCgelsBatched,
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

/// Multiplies two column-major complex `f32` matrices: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued. It saves work with Gauss's trick, which needs three real products for a complex one.
///
/// The C function `cublasCgemm3m`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgemm3m(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: c_int,
    B: *const sys::cuComplex,
    ldb: c_int,
    beta: *const sys::cuComplex,
    C: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasCgemm3m,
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major complex `f32` products of one shape. Arrays of pointers in device memory give the operands. It saves work with Gauss's trick, which needs three real products for a complex one.
///
/// The C function `cublasCgemm3mBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgemm3mBatched(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    Aarray: *const *const sys::cuComplex,
    lda: c_int,
    Barray: *const *const sys::cuComplex,
    ldb: c_int,
    beta: *const sys::cuComplex,
    Carray: *const *mut sys::cuComplex,
    ldc: c_int,
    batchCount: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cublasCgemm3mBatched,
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major complex `f32` products of one shape. Arrays of pointers in device memory give the operands. It saves work with Gauss's trick, which needs three real products for a complex one. Its sizes and strides are 64-bit.
///
/// The C function `cublasCgemm3mBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgemm3mBatched_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    Aarray: *const *const sys::cuComplex,
    lda: i64,
    Barray: *const *const sys::cuComplex,
    ldb: i64,
    beta: *const sys::cuComplex,
    Carray: *const *mut sys::cuComplex,
    ldc: i64,
    batchCount: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cublasCgemm3mBatched_64,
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` in complex `f32` arithmetic, on column-major matrices that may be stored in narrower types. It saves work with Gauss's trick, which needs three real products for a complex one.
///
/// The C function `cublasCgemm3mEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgemm3mEx(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    A: *const c_void,
    Atype: sys::cudaDataType,
    lda: c_int,
    B: *const c_void,
    Btype: sys::cudaDataType,
    ldb: c_int,
    beta: *const sys::cuComplex,
    C: *mut c_void,
    Ctype: sys::cudaDataType,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call17(
            &symbols::cublasCgemm3mEx,
            handle,
            transa,
            transb,
            m,
            n,
            k,
            alpha,
            A,
            Atype,
            lda,
            B,
            Btype,
            ldb,
            beta,
            C,
            Ctype,
            ldc,
        )
    }
}

/// Queues `C = alpha * op(A) * op(B) + beta * C` in complex `f32` arithmetic, on column-major matrices that may be stored in narrower types. It saves work with Gauss's trick, which needs three real products for a complex one. Its sizes and strides are 64-bit.
///
/// The C function `cublasCgemm3mEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgemm3mEx_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    A: *const c_void,
    Atype: sys::cudaDataType,
    lda: i64,
    B: *const c_void,
    Btype: sys::cudaDataType,
    ldb: i64,
    beta: *const sys::cuComplex,
    C: *mut c_void,
    Ctype: sys::cudaDataType,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call17(
            &symbols::cublasCgemm3mEx_64,
            handle,
            transa,
            transb,
            m,
            n,
            k,
            alpha,
            A,
            Atype,
            lda,
            B,
            Btype,
            ldb,
            beta,
            C,
            Ctype,
            ldc,
        )
    }
}

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major complex `f32` products of one shape. The operands lie at fixed strides, counted in elements. It saves work with Gauss's trick, which needs three real products for a complex one.
///
/// The C function `cublasCgemm3mStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgemm3mStridedBatched(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: c_int,
    strideA: c_longlong,
    B: *const sys::cuComplex,
    ldb: c_int,
    strideB: c_longlong,
    beta: *const sys::cuComplex,
    C: *mut sys::cuComplex,
    ldc: c_int,
    strideC: c_longlong,
    batchCount: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call18(
            &symbols::cublasCgemm3mStridedBatched,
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major complex `f32` products of one shape. The operands lie at fixed strides, counted in elements. It saves work with Gauss's trick, which needs three real products for a complex one. Its sizes and strides are 64-bit.
///
/// The C function `cublasCgemm3mStridedBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgemm3mStridedBatched_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: i64,
    strideA: c_longlong,
    B: *const sys::cuComplex,
    ldb: i64,
    strideB: c_longlong,
    beta: *const sys::cuComplex,
    C: *mut sys::cuComplex,
    ldc: i64,
    strideC: c_longlong,
    batchCount: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call18(
            &symbols::cublasCgemm3mStridedBatched_64,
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

/// Multiplies two column-major complex `f32` matrices: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued. It saves work with Gauss's trick, which needs three real products for a complex one. Its sizes and strides are 64-bit.
///
/// The C function `cublasCgemm3m_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgemm3m_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: i64,
    B: *const sys::cuComplex,
    ldb: i64,
    beta: *const sys::cuComplex,
    C: *mut sys::cuComplex,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasCgemm3m_64,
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major complex `f32` products of one shape. Arrays of pointers in device memory give the operands.
///
/// The C function `cublasCgemmBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgemmBatched(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    Aarray: *const *const sys::cuComplex,
    lda: c_int,
    Barray: *const *const sys::cuComplex,
    ldb: c_int,
    beta: *const sys::cuComplex,
    Carray: *const *mut sys::cuComplex,
    ldc: c_int,
    batchCount: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cublasCgemmBatched,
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major complex `f32` products of one shape. Arrays of pointers in device memory give the operands. Its sizes and strides are 64-bit.
///
/// The C function `cublasCgemmBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgemmBatched_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    Aarray: *const *const sys::cuComplex,
    lda: i64,
    Barray: *const *const sys::cuComplex,
    ldb: i64,
    beta: *const sys::cuComplex,
    Carray: *const *mut sys::cuComplex,
    ldc: i64,
    batchCount: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cublasCgemmBatched_64,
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` in complex `f32` arithmetic, on column-major matrices that may be stored in narrower types.
///
/// The C function `cublasCgemmEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgemmEx(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    A: *const c_void,
    Atype: sys::cudaDataType,
    lda: c_int,
    B: *const c_void,
    Btype: sys::cudaDataType,
    ldb: c_int,
    beta: *const sys::cuComplex,
    C: *mut c_void,
    Ctype: sys::cudaDataType,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call17(
            &symbols::cublasCgemmEx,
            handle,
            transa,
            transb,
            m,
            n,
            k,
            alpha,
            A,
            Atype,
            lda,
            B,
            Btype,
            ldb,
            beta,
            C,
            Ctype,
            ldc,
        )
    }
}

/// Queues `C = alpha * op(A) * op(B) + beta * C` in complex `f32` arithmetic, on column-major matrices that may be stored in narrower types. Its sizes and strides are 64-bit.
///
/// The C function `cublasCgemmEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgemmEx_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    A: *const c_void,
    Atype: sys::cudaDataType,
    lda: i64,
    B: *const c_void,
    Btype: sys::cudaDataType,
    ldb: i64,
    beta: *const sys::cuComplex,
    C: *mut c_void,
    Ctype: sys::cudaDataType,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call17(
            &symbols::cublasCgemmEx_64,
            handle,
            transa,
            transb,
            m,
            n,
            k,
            alpha,
            A,
            Atype,
            lda,
            B,
            Btype,
            ldb,
            beta,
            C,
            Ctype,
            ldc,
        )
    }
}

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major complex `f32` products of one shape. The operands lie at fixed strides, counted in elements.
///
/// The C function `cublasCgemmStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgemmStridedBatched(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: c_int,
    strideA: c_longlong,
    B: *const sys::cuComplex,
    ldb: c_int,
    strideB: c_longlong,
    beta: *const sys::cuComplex,
    C: *mut sys::cuComplex,
    ldc: c_int,
    strideC: c_longlong,
    batchCount: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call18(
            &symbols::cublasCgemmStridedBatched,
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major complex `f32` products of one shape. The operands lie at fixed strides, counted in elements. Its sizes and strides are 64-bit.
///
/// The C function `cublasCgemmStridedBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgemmStridedBatched_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: i64,
    strideA: c_longlong,
    B: *const sys::cuComplex,
    ldb: i64,
    strideB: c_longlong,
    beta: *const sys::cuComplex,
    C: *mut sys::cuComplex,
    ldc: i64,
    strideC: c_longlong,
    batchCount: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call18(
            &symbols::cublasCgemmStridedBatched_64,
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

/// Multiplies two column-major complex `f32` matrices: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued.
///
/// The C function `cublasCgemm_v2`, also called `cublasCgemm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgemm_v2(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: c_int,
    B: *const sys::cuComplex,
    ldb: c_int,
    beta: *const sys::cuComplex,
    C: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasCgemm_v2,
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

/// Multiplies two column-major complex `f32` matrices: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCgemm_v2_64`, also called `cublasCgemm_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgemm_v2_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: i64,
    B: *const sys::cuComplex,
    ldb: i64,
    beta: *const sys::cuComplex,
    C: *mut sys::cuComplex,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasCgemm_v2_64,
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major complex `f32` matrices of one shape. Arrays of pointers in device memory give the operands.
///
/// The C function `cublasCgemvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgemvBatched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    Aarray: *const *const sys::cuComplex,
    lda: c_int,
    xarray: *const *const sys::cuComplex,
    incx: c_int,
    beta: *const sys::cuComplex,
    yarray: *const *mut sys::cuComplex,
    incy: c_int,
    batchCount: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasCgemvBatched,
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major complex `f32` matrices of one shape. Arrays of pointers in device memory give the operands. Its sizes and strides are 64-bit.
///
/// The C function `cublasCgemvBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgemvBatched_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuComplex,
    Aarray: *const *const sys::cuComplex,
    lda: i64,
    xarray: *const *const sys::cuComplex,
    incx: i64,
    beta: *const sys::cuComplex,
    yarray: *const *mut sys::cuComplex,
    incy: i64,
    batchCount: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasCgemvBatched_64,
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major complex `f32` matrices of one shape. The operands lie at fixed strides, counted in elements.
///
/// The C function `cublasCgemvStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgemvStridedBatched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: c_int,
    strideA: c_longlong,
    x: *const sys::cuComplex,
    incx: c_int,
    stridex: c_longlong,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: c_int,
    stridey: c_longlong,
    batchCount: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cublasCgemvStridedBatched,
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major complex `f32` matrices of one shape. The operands lie at fixed strides, counted in elements. Its sizes and strides are 64-bit.
///
/// The C function `cublasCgemvStridedBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgemvStridedBatched_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: i64,
    strideA: c_longlong,
    x: *const sys::cuComplex,
    incx: i64,
    stridex: c_longlong,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: i64,
    stridey: c_longlong,
    batchCount: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cublasCgemvStridedBatched_64,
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

/// Multiplies a column-major complex `f32` matrix by a vector: `y = alpha * op(A) * x + beta * y`. The work is only queued.
///
/// The C function `cublasCgemv_v2`, also called `cublasCgemv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgemv_v2(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasCgemv_v2,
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

/// Multiplies a column-major complex `f32` matrix by a vector: `y = alpha * op(A) * x + beta * y`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCgemv_v2_64`, also called `cublasCgemv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgemv_v2_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: i64,
    x: *const sys::cuComplex,
    incx: i64,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasCgemv_v2_64,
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

/// Factors each of a batch of column-major complex `f32` matrices in place, as `Q * R`. `Q` is left as Householder vectors below the diagonal, with their scalars in `tau_array`.
///
/// The C function `cublasCgeqrfBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgeqrfBatched(
    handle: sys::cublasHandle_t,
    m: c_int,
    n: c_int,
    Aarray: *const *mut sys::cuComplex,
    lda: c_int,
    TauArray: *const *mut sys::cuComplex,
    info: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasCgeqrfBatched,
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

/// Adds an outer product to a column-major complex `f32` matrix, with `y` conjugated: `A += alpha * x * y^H`. The work is only queued.
///
/// The C function `cublasCgerc_v2`, also called `cublasCgerc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgerc_v2(
    handle: sys::cublasHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: c_int,
    y: *const sys::cuComplex,
    incy: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasCgerc_v2,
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

/// Adds an outer product to a column-major complex `f32` matrix, with `y` conjugated: `A += alpha * x * y^H`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCgerc_v2_64`, also called `cublasCgerc_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgerc_v2_64(
    handle: sys::cublasHandle_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: i64,
    y: *const sys::cuComplex,
    incy: i64,
    A: *mut sys::cuComplex,
    lda: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasCgerc_v2_64,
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

/// Adds an outer product to a column-major complex `f32` matrix, without conjugating: `A += alpha * x * y^T`. The work is only queued.
///
/// The C function `cublasCgeru_v2`, also called `cublasCgeru`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgeru_v2(
    handle: sys::cublasHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: c_int,
    y: *const sys::cuComplex,
    incy: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasCgeru_v2,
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

/// Adds an outer product to a column-major complex `f32` matrix, without conjugating: `A += alpha * x * y^T`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCgeru_v2_64`, also called `cublasCgeru_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgeru_v2_64(
    handle: sys::cublasHandle_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: i64,
    y: *const sys::cuComplex,
    incy: i64,
    A: *mut sys::cuComplex,
    lda: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasCgeru_v2_64,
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

/// Factors each of a batch of square column-major complex `f32` matrices in place, as `P * A = L * U`. Pivots count from 1, and a null `p` turns pivoting off. A singular matrix shows only in its entry of `info`.
///
/// The C function `cublasCgetrfBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgetrfBatched(
    handle: sys::cublasHandle_t,
    n: c_int,
    A: *const *mut sys::cuComplex,
    lda: c_int,
    P: *mut c_int,
    info: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cublasCgetrfBatched,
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

/// Inverts a batch of complex `f32` matrices from the LU factors that `getrfBatched` made, and writes the inverses to `c`. A singular matrix shows only in its entry of `info`.
///
/// The C function `cublasCgetriBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgetriBatched(
    handle: sys::cublasHandle_t,
    n: c_int,
    A: *const *const sys::cuComplex,
    lda: c_int,
    P: *const c_int,
    C: *const *mut sys::cuComplex,
    ldc: c_int,
    info: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasCgetriBatched,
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

/// Solves a batch of complex `f32` linear systems from the LU factors that `getrfBatched` made. The solutions overwrite the right-hand sides.
///
/// The C function `cublasCgetrsBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCgetrsBatched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    nrhs: c_int,
    Aarray: *const *const sys::cuComplex,
    lda: c_int,
    devIpiv: *const c_int,
    Barray: *const *mut sys::cuComplex,
    ldb: c_int,
    info: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasCgetrsBatched,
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

/// Multiplies a Hermitian banded complex `f32` matrix by a vector: `y = alpha * A * x + beta * y`. It reads the diagonal and `k` more on one side, in band storage, and is only queued.
///
/// The C function `cublasChbmv_v2`, also called `cublasChbmv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasChbmv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasChbmv_v2,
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

/// Multiplies a Hermitian banded complex `f32` matrix by a vector: `y = alpha * A * x + beta * y`. It reads the diagonal and `k` more on one side, in band storage, and is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasChbmv_v2_64`, also called `cublasChbmv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasChbmv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: i64,
    x: *const sys::cuComplex,
    incx: i64,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasChbmv_v2_64,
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

/// Multiplies `B` by the Hermitian complex `f32` matrix `A`: `C = alpha * A * B + beta * C`, or `B * A` if `side` is right. Matrices are column-major, and the work is only queued.
///
/// The C function `cublasChemm_v2`, also called `cublasChemm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasChemm_v2(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: c_int,
    B: *const sys::cuComplex,
    ldb: c_int,
    beta: *const sys::cuComplex,
    C: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasChemm_v2,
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

/// Multiplies `B` by the Hermitian complex `f32` matrix `A`: `C = alpha * A * B + beta * C`, or `B * A` if `side` is right. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasChemm_v2_64`, also called `cublasChemm_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasChemm_v2_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: i64,
    B: *const sys::cuComplex,
    ldb: i64,
    beta: *const sys::cuComplex,
    C: *mut sys::cuComplex,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasChemm_v2_64,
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

/// Multiplies a Hermitian complex `f32` matrix by a vector: `y = alpha * A * x + beta * y`. It reads one column-major triangle, and is only queued.
///
/// The C function `cublasChemv_v2`, also called `cublasChemv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasChemv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasChemv_v2,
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

/// Multiplies a Hermitian complex `f32` matrix by a vector: `y = alpha * A * x + beta * y`. It reads one column-major triangle, and is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasChemv_v2_64`, also called `cublasChemv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasChemv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: i64,
    x: *const sys::cuComplex,
    incx: i64,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasChemv_v2_64,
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

/// Adds `alpha * x * y^H` and its conjugate transpose to one column-major triangle of a Hermitian complex `f32` matrix. The work is only queued.
///
/// The C function `cublasCher2_v2`, also called `cublasCher2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCher2_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: c_int,
    y: *const sys::cuComplex,
    incy: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasCher2_v2,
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

/// Adds `alpha * x * y^H` and its conjugate transpose to one column-major triangle of a Hermitian complex `f32` matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCher2_v2_64`, also called `cublasCher2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCher2_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: i64,
    y: *const sys::cuComplex,
    incy: i64,
    A: *mut sys::cuComplex,
    lda: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasCher2_v2_64,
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

/// Scales a Hermitian complex `f32` matrix by a real `beta`, and adds `alpha * op(A) * op(B)^H` and its conjugate transpose. It writes one column-major triangle, and is only queued.
///
/// The C function `cublasCher2k_v2`, also called `cublasCher2k`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCher2k_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: c_int,
    B: *const sys::cuComplex,
    ldb: c_int,
    beta: *const f32,
    C: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasCher2k_v2,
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

/// Scales a Hermitian complex `f32` matrix by a real `beta`, and adds `alpha * op(A) * op(B)^H` and its conjugate transpose. It writes one column-major triangle, and is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCher2k_v2_64`, also called `cublasCher2k_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCher2k_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: i64,
    B: *const sys::cuComplex,
    ldb: i64,
    beta: *const f32,
    C: *mut sys::cuComplex,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasCher2k_v2_64,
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

/// Adds `alpha * x * x^H` to one column-major triangle of a Hermitian complex `f32` matrix. `alpha` is real, and the work is only queued.
///
/// The C function `cublasCher_v2`, also called `cublasCher`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCher_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f32,
    x: *const sys::cuComplex,
    incx: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(&symbols::cublasCher_v2, handle, uplo, n, alpha, x, incx, A, lda)
    }
}

/// Adds `alpha * x * x^H` to one column-major triangle of a Hermitian complex `f32` matrix. `alpha` is real, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCher_v2_64`, also called `cublasCher_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCher_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f32,
    x: *const sys::cuComplex,
    incx: i64,
    A: *mut sys::cuComplex,
    lda: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasCher_v2_64,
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

/// Queues `C = alpha * op(A) * op(A)^H + beta * C` on one column-major triangle, in complex `f32` arithmetic. The scalars are real, and `A` may be stored in a narrower type. It saves work with Gauss's trick, which needs three real products for a complex one.
///
/// The C function `cublasCherk3mEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCherk3mEx(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    A: *const c_void,
    Atype: sys::cudaDataType,
    lda: c_int,
    beta: *const f32,
    C: *mut c_void,
    Ctype: sys::cudaDataType,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasCherk3mEx,
            handle,
            uplo,
            trans,
            n,
            k,
            alpha,
            A,
            Atype,
            lda,
            beta,
            C,
            Ctype,
            ldc,
        )
    }
}

/// Queues `C = alpha * op(A) * op(A)^H + beta * C` on one column-major triangle, in complex `f32` arithmetic. The scalars are real, and `A` may be stored in a narrower type. It saves work with Gauss's trick, which needs three real products for a complex one. Its sizes and strides are 64-bit.
///
/// The C function `cublasCherk3mEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCherk3mEx_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const f32,
    A: *const c_void,
    Atype: sys::cudaDataType,
    lda: i64,
    beta: *const f32,
    C: *mut c_void,
    Ctype: sys::cudaDataType,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasCherk3mEx_64,
            handle,
            uplo,
            trans,
            n,
            k,
            alpha,
            A,
            Atype,
            lda,
            beta,
            C,
            Ctype,
            ldc,
        )
    }
}

/// Queues `C = alpha * op(A) * op(A)^H + beta * C` on one column-major triangle, in complex `f32` arithmetic. The scalars are real, and `A` may be stored in a narrower type.
///
/// The C function `cublasCherkEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCherkEx(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    A: *const c_void,
    Atype: sys::cudaDataType,
    lda: c_int,
    beta: *const f32,
    C: *mut c_void,
    Ctype: sys::cudaDataType,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasCherkEx,
            handle,
            uplo,
            trans,
            n,
            k,
            alpha,
            A,
            Atype,
            lda,
            beta,
            C,
            Ctype,
            ldc,
        )
    }
}

/// Queues `C = alpha * op(A) * op(A)^H + beta * C` on one column-major triangle, in complex `f32` arithmetic. The scalars are real, and `A` may be stored in a narrower type. Its sizes and strides are 64-bit.
///
/// The C function `cublasCherkEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCherkEx_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const f32,
    A: *const c_void,
    Atype: sys::cudaDataType,
    lda: i64,
    beta: *const f32,
    C: *mut c_void,
    Ctype: sys::cudaDataType,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasCherkEx_64,
            handle,
            uplo,
            trans,
            n,
            k,
            alpha,
            A,
            Atype,
            lda,
            beta,
            C,
            Ctype,
            ldc,
        )
    }
}

/// Updates one column-major triangle of a Hermitian complex `f32` matrix: `C = alpha * op(A) * op(A)^H + beta * C`. The scalars are real, and the work is only queued.
///
/// The C function `cublasCherk_v2`, also called `cublasCherk`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCherk_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    A: *const sys::cuComplex,
    lda: c_int,
    beta: *const f32,
    C: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasCherk_v2,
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

/// Updates one column-major triangle of a Hermitian complex `f32` matrix: `C = alpha * op(A) * op(A)^H + beta * C`. The scalars are real, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCherk_v2_64`, also called `cublasCherk_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCherk_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const f32,
    A: *const sys::cuComplex,
    lda: i64,
    beta: *const f32,
    C: *mut sys::cuComplex,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasCherk_v2_64,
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

/// Queues one column-major triangle of `C = alpha * op(A) * op(B)^H + beta * C`, for a result in complex `f32` that you know is Hermitian. `beta` is real.
///
/// The C function `cublasCherkx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCherkx(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: c_int,
    B: *const sys::cuComplex,
    ldb: c_int,
    beta: *const f32,
    C: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasCherkx,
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

/// Queues one column-major triangle of `C = alpha * op(A) * op(B)^H + beta * C`, for a result in complex `f32` that you know is Hermitian. `beta` is real. Its sizes and strides are 64-bit.
///
/// The C function `cublasCherkx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCherkx_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: i64,
    B: *const sys::cuComplex,
    ldb: i64,
    beta: *const f32,
    C: *mut sys::cuComplex,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasCherkx_64,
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

/// Multiplies a Hermitian complex `f32` matrix by a vector: `y = alpha * A * x + beta * y`. One triangle is packed by columns, and the work is only queued.
///
/// The C function `cublasChpmv_v2`, also called `cublasChpmv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasChpmv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuComplex,
    AP: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: c_int,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasChpmv_v2,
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

/// Multiplies a Hermitian complex `f32` matrix by a vector: `y = alpha * A * x + beta * y`. One triangle is packed by columns, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasChpmv_v2_64`, also called `cublasChpmv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasChpmv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuComplex,
    AP: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: i64,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasChpmv_v2_64,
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

/// Adds `alpha * x * y^H` and its conjugate transpose to a Hermitian complex `f32` matrix with one triangle packed by columns. The work is only queued.
///
/// The C function `cublasChpr2_v2`, also called `cublasChpr2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasChpr2_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: c_int,
    y: *const sys::cuComplex,
    incy: c_int,
    AP: *mut sys::cuComplex,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasChpr2_v2,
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

/// Adds `alpha * x * y^H` and its conjugate transpose to a Hermitian complex `f32` matrix with one triangle packed by columns. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasChpr2_v2_64`, also called `cublasChpr2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasChpr2_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: i64,
    y: *const sys::cuComplex,
    incy: i64,
    AP: *mut sys::cuComplex,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasChpr2_v2_64,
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

/// Adds `alpha * x * x^H` to a Hermitian complex `f32` matrix with one triangle packed by columns. `alpha` is real, and the work is only queued.
///
/// The C function `cublasChpr_v2`, also called `cublasChpr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasChpr_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f32,
    x: *const sys::cuComplex,
    incx: c_int,
    AP: *mut sys::cuComplex,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasChpr_v2, handle, uplo, n, alpha, x, incx, AP)
    }
}

/// Adds `alpha * x * x^H` to a Hermitian complex `f32` matrix with one triangle packed by columns. `alpha` is real, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasChpr_v2_64`, also called `cublasChpr_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasChpr_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f32,
    x: *const sys::cuComplex,
    incx: i64,
    AP: *mut sys::cuComplex,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasChpr_v2_64, handle, uplo, n, alpha, x, incx, AP)
    }
}

/// Inverts a batch of column-major complex `f32` matrices of at most 32 rows. A singular matrix shows only in its entry of `info`.
///
/// The C function `cublasCmatinvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCmatinvBatched(
    handle: sys::cublasHandle_t,
    n: c_int,
    A: *const *const sys::cuComplex,
    lda: c_int,
    Ainv: *const *mut sys::cuComplex,
    lda_inv: c_int,
    info: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasCmatinvBatched,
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

/// Copies the device vector `x` to `y`, with their types as arguments. The work is only queued.
///
/// The C function `cublasCopyEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCopyEx(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const c_void,
    xType: sys::cudaDataType,
    incx: c_int,
    y: *mut c_void,
    yType: sys::cudaDataType,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(&symbols::cublasCopyEx, handle, n, x, xType, incx, y, yType, incy)
    }
}

/// Copies the device vector `x` to `y`, with their types as arguments. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCopyEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCopyEx_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const c_void,
    xType: sys::cudaDataType,
    incx: i64,
    y: *mut c_void,
    yType: sys::cudaDataType,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasCopyEx_64,
            handle,
            n,
            x,
            xType,
            incx,
            y,
            yType,
            incy,
        )
    }
}

/// Makes a cuBLAS handle for the current device. That is slow, so keep the handle and reuse it. Free what it makes with `cublasDestroy`.
///
/// The C function `cublasCreate_v2`, also called `cublasCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCreate_v2(
    handle: *mut sys::cublasHandle_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cublasCreate_v2, handle) }
}

/// Turns each pair of elements of two complex `f32` vectors by the Givens rotation with cosine `c` and sine `s`. The work is only queued.
///
/// The C function `cublasCrot_v2`, also called `cublasCrot`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCrot_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut sys::cuComplex,
    incx: c_int,
    y: *mut sys::cuComplex,
    incy: c_int,
    c: *const f32,
    s: *const sys::cuComplex,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call8(&symbols::cublasCrot_v2, handle, n, x, incx, y, incy, c, s) }
}

/// Turns each pair of elements of two complex `f32` vectors by the Givens rotation with cosine `c` and sine `s`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCrot_v2_64`, also called `cublasCrot_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCrot_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut sys::cuComplex,
    incx: i64,
    y: *mut sys::cuComplex,
    incy: i64,
    c: *const f32,
    s: *const sys::cuComplex,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(&symbols::cublasCrot_v2_64, handle, n, x, incx, y, incy, c, s)
    }
}

/// Finds the Givens rotation that zeroes `b` in the complex `f32` pair `(a, b)`. It overwrites the pair.
///
/// The C function `cublasCrotg_v2`, also called `cublasCrotg`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCrotg_v2(
    handle: sys::cublasHandle_t,
    a: *mut sys::cuComplex,
    b: *mut sys::cuComplex,
    c: *mut f32,
    s: *mut sys::cuComplex,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasCrotg_v2, handle, a, b, c, s) }
}

/// Multiplies a vector of complex `f32` by `alpha`, in place. The work is only queued.
///
/// The C function `cublasCscal_v2`, also called `cublasCscal`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCscal_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const sys::cuComplex,
    x: *mut sys::cuComplex,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasCscal_v2, handle, n, alpha, x, incx) }
}

/// Multiplies a vector of complex `f32` by `alpha`, in place. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCscal_v2_64`, also called `cublasCscal_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCscal_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const sys::cuComplex,
    x: *mut sys::cuComplex,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasCscal_v2_64, handle, n, alpha, x, incx) }
}

/// Turns each pair of elements of two complex `f32` vectors by a Givens rotation whose sine is real. The work is only queued.
///
/// The C function `cublasCsrot_v2`, also called `cublasCsrot`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCsrot_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut sys::cuComplex,
    incx: c_int,
    y: *mut sys::cuComplex,
    incy: c_int,
    c: *const f32,
    s: *const f32,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call8(&symbols::cublasCsrot_v2, handle, n, x, incx, y, incy, c, s) }
}

/// Turns each pair of elements of two complex `f32` vectors by a Givens rotation whose sine is real. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCsrot_v2_64`, also called `cublasCsrot_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCsrot_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut sys::cuComplex,
    incx: i64,
    y: *mut sys::cuComplex,
    incy: i64,
    c: *const f32,
    s: *const f32,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(&symbols::cublasCsrot_v2_64, handle, n, x, incx, y, incy, c, s)
    }
}

/// Multiplies a vector of complex `f32` by a real `alpha`, in place. The work is only queued.
///
/// The C function `cublasCsscal_v2`, also called `cublasCsscal`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCsscal_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const f32,
    x: *mut sys::cuComplex,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasCsscal_v2, handle, n, alpha, x, incx) }
}

/// Multiplies a vector of complex `f32` by a real `alpha`, in place. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCsscal_v2_64`, also called `cublasCsscal_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCsscal_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const f32,
    x: *mut sys::cuComplex,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasCsscal_v2_64, handle, n, alpha, x, incx) }
}

/// Exchanges the elements of two complex `f32` vectors. The work is only queued.
///
/// The C function `cublasCswap_v2`, also called `cublasCswap`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCswap_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut sys::cuComplex,
    incx: c_int,
    y: *mut sys::cuComplex,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasCswap_v2, handle, n, x, incx, y, incy) }
}

/// Exchanges the elements of two complex `f32` vectors. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCswap_v2_64`, also called `cublasCswap_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCswap_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut sys::cuComplex,
    incx: i64,
    y: *mut sys::cuComplex,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasCswap_v2_64, handle, n, x, incx, y, incy) }
}

/// Multiplies `B` by the symmetric complex `f32` matrix `A`: `C = alpha * A * B + beta * C`, or `B * A` if `side` is right. Matrices are column-major, and the work is only queued.
///
/// The C function `cublasCsymm_v2`, also called `cublasCsymm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCsymm_v2(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: c_int,
    B: *const sys::cuComplex,
    ldb: c_int,
    beta: *const sys::cuComplex,
    C: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasCsymm_v2,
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

/// Multiplies `B` by the symmetric complex `f32` matrix `A`: `C = alpha * A * B + beta * C`, or `B * A` if `side` is right. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCsymm_v2_64`, also called `cublasCsymm_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCsymm_v2_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: i64,
    B: *const sys::cuComplex,
    ldb: i64,
    beta: *const sys::cuComplex,
    C: *mut sys::cuComplex,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasCsymm_v2_64,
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

/// Multiplies a symmetric complex `f32` matrix by a vector: `y = alpha * A * x + beta * y`. It reads one column-major triangle, and is only queued.
///
/// The C function `cublasCsymv_v2`, also called `cublasCsymv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCsymv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasCsymv_v2,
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

/// Multiplies a symmetric complex `f32` matrix by a vector: `y = alpha * A * x + beta * y`. It reads one column-major triangle, and is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCsymv_v2_64`, also called `cublasCsymv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCsymv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: i64,
    x: *const sys::cuComplex,
    incx: i64,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasCsymv_v2_64,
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

/// Adds `alpha * (x * y^T + y * x^T)` to one column-major triangle of a symmetric complex `f32` matrix. The work is only queued.
///
/// The C function `cublasCsyr2_v2`, also called `cublasCsyr2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCsyr2_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: c_int,
    y: *const sys::cuComplex,
    incy: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasCsyr2_v2,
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

/// Adds `alpha * (x * y^T + y * x^T)` to one column-major triangle of a symmetric complex `f32` matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCsyr2_v2_64`, also called `cublasCsyr2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCsyr2_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: i64,
    y: *const sys::cuComplex,
    incy: i64,
    A: *mut sys::cuComplex,
    lda: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasCsyr2_v2_64,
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

/// Scales a symmetric complex `f32` matrix by `beta`, and adds `alpha * op(A) * op(B)^T` and its transpose. It writes one column-major triangle, and is only queued.
///
/// The C function `cublasCsyr2k_v2`, also called `cublasCsyr2k`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCsyr2k_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: c_int,
    B: *const sys::cuComplex,
    ldb: c_int,
    beta: *const sys::cuComplex,
    C: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasCsyr2k_v2,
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

/// Scales a symmetric complex `f32` matrix by `beta`, and adds `alpha * op(A) * op(B)^T` and its transpose. It writes one column-major triangle, and is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCsyr2k_v2_64`, also called `cublasCsyr2k_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCsyr2k_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: i64,
    B: *const sys::cuComplex,
    ldb: i64,
    beta: *const sys::cuComplex,
    C: *mut sys::cuComplex,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasCsyr2k_v2_64,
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

/// Adds `alpha * x * x^T` to one column-major triangle of a symmetric complex `f32` matrix. The work is only queued.
///
/// The C function `cublasCsyr_v2`, also called `cublasCsyr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCsyr_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(&symbols::cublasCsyr_v2, handle, uplo, n, alpha, x, incx, A, lda)
    }
}

/// Adds `alpha * x * x^T` to one column-major triangle of a symmetric complex `f32` matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCsyr_v2_64`, also called `cublasCsyr_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCsyr_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const sys::cuComplex,
    x: *const sys::cuComplex,
    incx: i64,
    A: *mut sys::cuComplex,
    lda: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasCsyr_v2_64,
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

/// Queues `C = alpha * op(A) * op(A)^T + beta * C` on one column-major triangle, in complex `f32` arithmetic. `A` may be stored in a narrower type. It saves work with Gauss's trick, which needs three real products for a complex one.
///
/// The C function `cublasCsyrk3mEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCsyrk3mEx(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    A: *const c_void,
    Atype: sys::cudaDataType,
    lda: c_int,
    beta: *const sys::cuComplex,
    C: *mut c_void,
    Ctype: sys::cudaDataType,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasCsyrk3mEx,
            handle,
            uplo,
            trans,
            n,
            k,
            alpha,
            A,
            Atype,
            lda,
            beta,
            C,
            Ctype,
            ldc,
        )
    }
}

/// Queues `C = alpha * op(A) * op(A)^T + beta * C` on one column-major triangle, in complex `f32` arithmetic. `A` may be stored in a narrower type. It saves work with Gauss's trick, which needs three real products for a complex one. Its sizes and strides are 64-bit.
///
/// The C function `cublasCsyrk3mEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCsyrk3mEx_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    A: *const c_void,
    Atype: sys::cudaDataType,
    lda: i64,
    beta: *const sys::cuComplex,
    C: *mut c_void,
    Ctype: sys::cudaDataType,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasCsyrk3mEx_64,
            handle,
            uplo,
            trans,
            n,
            k,
            alpha,
            A,
            Atype,
            lda,
            beta,
            C,
            Ctype,
            ldc,
        )
    }
}

/// Queues `C = alpha * op(A) * op(A)^T + beta * C` on one column-major triangle, in complex `f32` arithmetic. `A` may be stored in a narrower type.
///
/// The C function `cublasCsyrkEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCsyrkEx(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    A: *const c_void,
    Atype: sys::cudaDataType,
    lda: c_int,
    beta: *const sys::cuComplex,
    C: *mut c_void,
    Ctype: sys::cudaDataType,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasCsyrkEx,
            handle,
            uplo,
            trans,
            n,
            k,
            alpha,
            A,
            Atype,
            lda,
            beta,
            C,
            Ctype,
            ldc,
        )
    }
}

/// Queues `C = alpha * op(A) * op(A)^T + beta * C` on one column-major triangle, in complex `f32` arithmetic. `A` may be stored in a narrower type. Its sizes and strides are 64-bit.
///
/// The C function `cublasCsyrkEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCsyrkEx_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    A: *const c_void,
    Atype: sys::cudaDataType,
    lda: i64,
    beta: *const sys::cuComplex,
    C: *mut c_void,
    Ctype: sys::cudaDataType,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasCsyrkEx_64,
            handle,
            uplo,
            trans,
            n,
            k,
            alpha,
            A,
            Atype,
            lda,
            beta,
            C,
            Ctype,
            ldc,
        )
    }
}

/// Updates one column-major triangle of a symmetric complex `f32` matrix: `C = alpha * op(A) * op(A)^T + beta * C`. The work is only queued.
///
/// The C function `cublasCsyrk_v2`, also called `cublasCsyrk`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCsyrk_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: c_int,
    beta: *const sys::cuComplex,
    C: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasCsyrk_v2,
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

/// Updates one column-major triangle of a symmetric complex `f32` matrix: `C = alpha * op(A) * op(A)^T + beta * C`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCsyrk_v2_64`, also called `cublasCsyrk_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCsyrk_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: i64,
    beta: *const sys::cuComplex,
    C: *mut sys::cuComplex,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasCsyrk_v2_64,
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

/// Queues one column-major triangle of `C = alpha * op(A) * op(B)^T + beta * C`, for a result in complex `f32` that you know is symmetric.
///
/// The C function `cublasCsyrkx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCsyrkx(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: c_int,
    B: *const sys::cuComplex,
    ldb: c_int,
    beta: *const sys::cuComplex,
    C: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasCsyrkx,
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

/// Queues one column-major triangle of `C = alpha * op(A) * op(B)^T + beta * C`, for a result in complex `f32` that you know is symmetric. Its sizes and strides are 64-bit.
///
/// The C function `cublasCsyrkx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCsyrkx_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: i64,
    B: *const sys::cuComplex,
    ldb: i64,
    beta: *const sys::cuComplex,
    C: *mut sys::cuComplex,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasCsyrkx_64,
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

/// Multiplies a vector in place by a triangular complex `f32` matrix in band storage: `x = op(A) * x`. The work is only queued.
///
/// The C function `cublasCtbmv_v2`, also called `cublasCtbmv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCtbmv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    k: c_int,
    A: *const sys::cuComplex,
    lda: c_int,
    x: *mut sys::cuComplex,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasCtbmv_v2,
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

/// Multiplies a vector in place by a triangular complex `f32` matrix in band storage: `x = op(A) * x`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCtbmv_v2_64`, also called `cublasCtbmv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCtbmv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    k: i64,
    A: *const sys::cuComplex,
    lda: i64,
    x: *mut sys::cuComplex,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasCtbmv_v2_64,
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

/// Solves `op(A) * x = b` for a triangular complex `f32` matrix in band storage, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix.
///
/// The C function `cublasCtbsv_v2`, also called `cublasCtbsv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCtbsv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    k: c_int,
    A: *const sys::cuComplex,
    lda: c_int,
    x: *mut sys::cuComplex,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasCtbsv_v2,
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

/// Solves `op(A) * x = b` for a triangular complex `f32` matrix in band storage, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix. Its sizes and strides are 64-bit.
///
/// The C function `cublasCtbsv_v2_64`, also called `cublasCtbsv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCtbsv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    k: i64,
    A: *const sys::cuComplex,
    lda: i64,
    x: *mut sys::cuComplex,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasCtbsv_v2_64,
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

/// Multiplies a vector in place by a triangular complex `f32` matrix packed by columns: `x = op(A) * x`. The work is only queued.
///
/// The C function `cublasCtpmv_v2`, also called `cublasCtpmv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCtpmv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    AP: *const sys::cuComplex,
    x: *mut sys::cuComplex,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasCtpmv_v2,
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

/// Multiplies a vector in place by a triangular complex `f32` matrix packed by columns: `x = op(A) * x`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCtpmv_v2_64`, also called `cublasCtpmv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCtpmv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    AP: *const sys::cuComplex,
    x: *mut sys::cuComplex,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasCtpmv_v2_64,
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

/// Solves `op(A) * x = b` for a triangular complex `f32` matrix packed by columns, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix.
///
/// The C function `cublasCtpsv_v2`, also called `cublasCtpsv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCtpsv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    AP: *const sys::cuComplex,
    x: *mut sys::cuComplex,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasCtpsv_v2,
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

/// Solves `op(A) * x = b` for a triangular complex `f32` matrix packed by columns, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix. Its sizes and strides are 64-bit.
///
/// The C function `cublasCtpsv_v2_64`, also called `cublasCtpsv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCtpsv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    AP: *const sys::cuComplex,
    x: *mut sys::cuComplex,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasCtpsv_v2_64,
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

/// Unpacks a triangular complex `f32` matrix into one triangle of a full column-major matrix. The other triangle keeps its values.
///
/// The C function `cublasCtpttr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCtpttr(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    AP: *const sys::cuComplex,
    A: *mut sys::cuComplex,
    lda: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasCtpttr, handle, uplo, n, AP, A, lda) }
}

/// Multiplies `B` by a triangular complex `f32` matrix: `C = alpha * op(A) * B`, or `B * op(A)` if `side` is right. Pass `B` as `C` to work in place. Matrices are column-major, and the work is only queued.
///
/// The C function `cublasCtrmm_v2`, also called `cublasCtrmm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCtrmm_v2(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: c_int,
    B: *const sys::cuComplex,
    ldb: c_int,
    C: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasCtrmm_v2,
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

/// Multiplies `B` by a triangular complex `f32` matrix: `C = alpha * op(A) * B`, or `B * op(A)` if `side` is right. Pass `B` as `C` to work in place. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCtrmm_v2_64`, also called `cublasCtrmm_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCtrmm_v2_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: i64,
    B: *const sys::cuComplex,
    ldb: i64,
    C: *mut sys::cuComplex,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasCtrmm_v2_64,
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

/// Multiplies a vector in place by a column-major triangular complex `f32` matrix: `x = op(A) * x`. The work is only queued.
///
/// The C function `cublasCtrmv_v2`, also called `cublasCtrmv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCtrmv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    A: *const sys::cuComplex,
    lda: c_int,
    x: *mut sys::cuComplex,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasCtrmv_v2,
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

/// Multiplies a vector in place by a column-major triangular complex `f32` matrix: `x = op(A) * x`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCtrmv_v2_64`, also called `cublasCtrmv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCtrmv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    A: *const sys::cuComplex,
    lda: i64,
    x: *mut sys::cuComplex,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasCtrmv_v2_64,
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

/// Queues the solving of a batch of column-major triangular complex `f32` systems of one shape. Each solution overwrites its `B`.
///
/// The C function `cublasCtrsmBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCtrsmBatched(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    A: *const *const sys::cuComplex,
    lda: c_int,
    B: *const *mut sys::cuComplex,
    ldb: c_int,
    batchCount: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasCtrsmBatched,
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

/// Queues the solving of a batch of column-major triangular complex `f32` systems of one shape. Each solution overwrites its `B`. Its sizes and strides are 64-bit.
///
/// The C function `cublasCtrsmBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCtrsmBatched_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuComplex,
    A: *const *const sys::cuComplex,
    lda: i64,
    B: *const *mut sys::cuComplex,
    ldb: i64,
    batchCount: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasCtrsmBatched_64,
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

/// Solves `op(A) * X = alpha * B` for a triangular complex `f32` matrix, or `X * op(A)` if `side` is right. `X` overwrites `B`. Matrices are column-major, and the work is only queued.
///
/// The C function `cublasCtrsm_v2`, also called `cublasCtrsm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCtrsm_v2(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: c_int,
    B: *mut sys::cuComplex,
    ldb: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasCtrsm_v2,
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

/// Solves `op(A) * X = alpha * B` for a triangular complex `f32` matrix, or `X * op(A)` if `side` is right. `X` overwrites `B`. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasCtrsm_v2_64`, also called `cublasCtrsm_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCtrsm_v2_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: i64,
    n: i64,
    alpha: *const sys::cuComplex,
    A: *const sys::cuComplex,
    lda: i64,
    B: *mut sys::cuComplex,
    ldb: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasCtrsm_v2_64,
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

/// Solves `op(A) * x = b` for a column-major triangular complex `f32` matrix, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix.
///
/// The C function `cublasCtrsv_v2`, also called `cublasCtrsv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCtrsv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    A: *const sys::cuComplex,
    lda: c_int,
    x: *mut sys::cuComplex,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasCtrsv_v2,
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

/// Solves `op(A) * x = b` for a column-major triangular complex `f32` matrix, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix. Its sizes and strides are 64-bit.
///
/// The C function `cublasCtrsv_v2_64`, also called `cublasCtrsv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCtrsv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    A: *const sys::cuComplex,
    lda: i64,
    x: *mut sys::cuComplex,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasCtrsv_v2_64,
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

/// Packs one triangle of a column-major complex `f32` matrix, column after column with no gaps.
///
/// The C function `cublasCtrttp`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasCtrttp(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const sys::cuComplex,
    lda: c_int,
    AP: *mut sys::cuComplex,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasCtrttp, handle, uplo, n, A, lda, AP) }
}
