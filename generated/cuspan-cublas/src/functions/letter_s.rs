// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=73c056ac3940d9405d1a96638def8f3cdcaf9b20d8b7ddd4292baf80b265f7bc
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter s".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_longlong, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};
pub use self::cublasSasum_v2 as cublasSasum;
pub use self::cublasSasum_v2_64 as cublasSasum_64;
pub use self::cublasSaxpy_v2 as cublasSaxpy;
pub use self::cublasSaxpy_v2_64 as cublasSaxpy_64;
pub use self::cublasScasum_v2 as cublasScasum;
pub use self::cublasScasum_v2_64 as cublasScasum_64;
pub use self::cublasScnrm2_v2 as cublasScnrm2;
pub use self::cublasScnrm2_v2_64 as cublasScnrm2_64;
pub use self::cublasScopy_v2 as cublasScopy;
pub use self::cublasScopy_v2_64 as cublasScopy_64;
pub use self::cublasSdot_v2 as cublasSdot;
pub use self::cublasSdot_v2_64 as cublasSdot_64;
pub use self::cublasSetPointerMode_v2 as cublasSetPointerMode;
pub use self::cublasSetStream_v2 as cublasSetStream;
pub use self::cublasSetWorkspace_v2 as cublasSetWorkspace;
pub use self::cublasSgbmv_v2 as cublasSgbmv;
pub use self::cublasSgbmv_v2_64 as cublasSgbmv_64;
pub use self::cublasSgemm_v2 as cublasSgemm;
pub use self::cublasSgemm_v2_64 as cublasSgemm_64;
pub use self::cublasSgemv_v2 as cublasSgemv;
pub use self::cublasSgemv_v2_64 as cublasSgemv_64;
pub use self::cublasSger_v2 as cublasSger;
pub use self::cublasSger_v2_64 as cublasSger_64;
pub use self::cublasSnrm2_v2 as cublasSnrm2;
pub use self::cublasSnrm2_v2_64 as cublasSnrm2_64;
pub use self::cublasSrot_v2 as cublasSrot;
pub use self::cublasSrot_v2_64 as cublasSrot_64;
pub use self::cublasSrotg_v2 as cublasSrotg;
pub use self::cublasSrotm_v2 as cublasSrotm;
pub use self::cublasSrotm_v2_64 as cublasSrotm_64;
pub use self::cublasSrotmg_v2 as cublasSrotmg;
pub use self::cublasSsbmv_v2 as cublasSsbmv;
pub use self::cublasSsbmv_v2_64 as cublasSsbmv_64;
pub use self::cublasSscal_v2 as cublasSscal;
pub use self::cublasSscal_v2_64 as cublasSscal_64;
pub use self::cublasSspmv_v2 as cublasSspmv;
pub use self::cublasSspmv_v2_64 as cublasSspmv_64;
pub use self::cublasSspr2_v2 as cublasSspr2;
pub use self::cublasSspr2_v2_64 as cublasSspr2_64;
pub use self::cublasSspr_v2 as cublasSspr;
pub use self::cublasSspr_v2_64 as cublasSspr_64;
pub use self::cublasSswap_v2 as cublasSswap;
pub use self::cublasSswap_v2_64 as cublasSswap_64;
pub use self::cublasSsymm_v2 as cublasSsymm;
pub use self::cublasSsymm_v2_64 as cublasSsymm_64;
pub use self::cublasSsymv_v2 as cublasSsymv;
pub use self::cublasSsymv_v2_64 as cublasSsymv_64;
pub use self::cublasSsyr2_v2 as cublasSsyr2;
pub use self::cublasSsyr2_v2_64 as cublasSsyr2_64;
pub use self::cublasSsyr2k_v2 as cublasSsyr2k;
pub use self::cublasSsyr2k_v2_64 as cublasSsyr2k_64;
pub use self::cublasSsyr_v2 as cublasSsyr;
pub use self::cublasSsyr_v2_64 as cublasSsyr_64;
pub use self::cublasSsyrk_v2 as cublasSsyrk;
pub use self::cublasSsyrk_v2_64 as cublasSsyrk_64;
pub use self::cublasStbmv_v2 as cublasStbmv;
pub use self::cublasStbmv_v2_64 as cublasStbmv_64;
pub use self::cublasStbsv_v2 as cublasStbsv;
pub use self::cublasStbsv_v2_64 as cublasStbsv_64;
pub use self::cublasStpmv_v2 as cublasStpmv;
pub use self::cublasStpmv_v2_64 as cublasStpmv_64;
pub use self::cublasStpsv_v2 as cublasStpsv;
pub use self::cublasStpsv_v2_64 as cublasStpsv_64;
pub use self::cublasStrmm_v2 as cublasStrmm;
pub use self::cublasStrmm_v2_64 as cublasStrmm_64;
pub use self::cublasStrmv_v2 as cublasStrmv;
pub use self::cublasStrmv_v2_64 as cublasStrmv_64;
pub use self::cublasStrsm_v2 as cublasStrsm;
pub use self::cublasStrsm_v2_64 as cublasStrsm_64;
pub use self::cublasStrsv_v2 as cublasStrsv;
pub use self::cublasStrsv_v2_64 as cublasStrsv_64;

/// Adds up the magnitudes in a vector of `f32`. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host.
///
/// The C function `cublasSasum_v2`, also called `cublasSasum`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSasum_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f32,
    incx: c_int,
    result: *mut f32,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasSasum_v2, handle, n, x, incx, result) }
}

/// Adds up the magnitudes in a vector of `f32`. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasSasum_v2_64`, also called `cublasSasum_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSasum_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f32,
    incx: i64,
    result: *mut f32,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasSasum_v2_64, handle, n, x, incx, result) }
}

/// Adds a multiple of one `f32` vector to another: `y = alpha * x + y`. The work is only queued.
///
/// The C function `cublasSaxpy_v2`, also called `cublasSaxpy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSaxpy_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const f32,
    x: *const f32,
    incx: c_int,
    y: *mut f32,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasSaxpy_v2, handle, n, alpha, x, incx, y, incy)
    }
}

/// Adds a multiple of one `f32` vector to another: `y = alpha * x + y`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasSaxpy_v2_64`, also called `cublasSaxpy_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSaxpy_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const f32,
    x: *const f32,
    incx: i64,
    y: *mut f32,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasSaxpy_v2_64, handle, n, alpha, x, incx, y, incy)
    }
}

/// Multiplies a vector whose type is an argument by `alpha`, in place. The work is only queued.
///
/// The C function `cublasScalEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasScalEx(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const c_void,
    alphaType: sys::cudaDataType,
    x: *mut c_void,
    xType: sys::cudaDataType,
    incx: c_int,
    executionType: sys::cudaDataType,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasScalEx,
            handle,
            n,
            alpha,
            alphaType,
            x,
            xType,
            incx,
            executionType,
        )
    }
}

/// Multiplies a vector whose type is an argument by `alpha`, in place. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasScalEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasScalEx_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const c_void,
    alphaType: sys::cudaDataType,
    x: *mut c_void,
    xType: sys::cudaDataType,
    incx: i64,
    executionType: sys::cudaDataType,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasScalEx_64,
            handle,
            n,
            alpha,
            alphaType,
            x,
            xType,
            incx,
            executionType,
        )
    }
}

/// Adds up the magnitudes in a vector of complex `f32`. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host.
///
/// The C function `cublasScasum_v2`, also called `cublasScasum`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasScasum_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    result: *mut f32,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasScasum_v2, handle, n, x, incx, result) }
}

/// Adds up the magnitudes in a vector of complex `f32`. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasScasum_v2_64`, also called `cublasScasum_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasScasum_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuComplex,
    incx: i64,
    result: *mut f32,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasScasum_v2_64, handle, n, x, incx, result) }
}

/// Computes the Euclidean length of a vector of complex `f32`. The call blocks if the result goes to the host.
///
/// The C function `cublasScnrm2_v2`, also called `cublasScnrm2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasScnrm2_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    result: *mut f32,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasScnrm2_v2, handle, n, x, incx, result) }
}

/// Computes the Euclidean length of a vector of complex `f32`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasScnrm2_v2_64`, also called `cublasScnrm2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasScnrm2_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuComplex,
    incx: i64,
    result: *mut f32,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasScnrm2_v2_64, handle, n, x, incx, result) }
}

/// Copies the `f32` vector `x` to `y`, both in device memory. The work is only queued.
///
/// The C function `cublasScopy_v2`, also called `cublasScopy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasScopy_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f32,
    incx: c_int,
    y: *mut f32,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasScopy_v2, handle, n, x, incx, y, incy) }
}

/// Copies the `f32` vector `x` to `y`, both in device memory. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasScopy_v2_64`, also called `cublasScopy_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasScopy_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f32,
    incx: i64,
    y: *mut f32,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasScopy_v2_64, handle, n, x, incx, y, incy) }
}

/// Scales the rows (left side) or the columns (right side) of a column-major `f32` matrix by the elements of `x`. The result goes to `C`, and the work is only queued.
///
/// The C function `cublasSdgmm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSdgmm(
    handle: sys::cublasHandle_t,
    mode: sys::cublasSideMode_t,
    m: c_int,
    n: c_int,
    A: *const f32,
    lda: c_int,
    x: *const f32,
    incx: c_int,
    C: *mut f32,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasSdgmm,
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

/// Scales the rows (left side) or the columns (right side) of a column-major `f32` matrix by the elements of `x`. The result goes to `C`, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasSdgmm_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSdgmm_64(
    handle: sys::cublasHandle_t,
    mode: sys::cublasSideMode_t,
    m: i64,
    n: i64,
    A: *const f32,
    lda: i64,
    x: *const f32,
    incx: i64,
    C: *mut f32,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasSdgmm_64,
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

/// Computes the dot product of two `f32` vectors. The call blocks if the result goes to the host.
///
/// The C function `cublasSdot_v2`, also called `cublasSdot`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSdot_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f32,
    incx: c_int,
    y: *const f32,
    incy: c_int,
    result: *mut f32,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasSdot_v2, handle, n, x, incx, y, incy, result)
    }
}

/// Computes the dot product of two `f32` vectors. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasSdot_v2_64`, also called `cublasSdot_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSdot_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f32,
    incx: i64,
    y: *const f32,
    incy: i64,
    result: *mut f32,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasSdot_v2_64, handle, n, x, incx, y, incy, result)
    }
}

/// Sets whether routines may use atomic operations. Those can be faster, but their results may differ from run to run.
///
/// The C function `cublasSetAtomicsMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSetAtomicsMode(
    handle: sys::cublasHandle_t,
    mode: sys::cublasAtomicsMode_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cublasSetAtomicsMode, handle, mode) }
}

/// Sets the mask that says whether emulated arithmetic has to get infinities and NaNs right.
///
/// The C function `cublasSetEmulationSpecialValuesSupport`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[inline]
pub unsafe fn cublasSetEmulationSpecialValuesSupport(
    handle: sys::cublasHandle_t,
    mask: sys::cudaEmulationSpecialValuesSupport,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cublasSetEmulationSpecialValuesSupport, handle, mask)
    }
}

/// Sets when the handle emulates floating-point arithmetic, if that is allowed: always, or only where it is faster.
///
/// The C function `cublasSetEmulationStrategy`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.9")]
#[inline]
pub unsafe fn cublasSetEmulationStrategy(
    handle: sys::cublasHandle_t,
    emulationStrategy: sys::cublasEmulationStrategy_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cublasSetEmulationStrategy, handle, emulationStrategy)
    }
}

/// Sets the device address at which fixed-point emulation reports how many mantissa bits it kept.
///
/// The C function `cublasSetFixedPointEmulationMantissaBitCountPointer`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[inline]
pub unsafe fn cublasSetFixedPointEmulationMantissaBitCountPointer(
    handle: sys::cublasHandle_t,
    mantissaBitCount: *mut c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cublasSetFixedPointEmulationMantissaBitCountPointer,
            handle,
            mantissaBitCount,
        )
    }
}

/// Sets how many bits fixed-point emulation adds to the mantissa length that it picks. A negative number gives up accuracy for speed.
///
/// The C function `cublasSetFixedPointEmulationMantissaBitOffset`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[inline]
pub unsafe fn cublasSetFixedPointEmulationMantissaBitOffset(
    handle: sys::cublasHandle_t,
    mantissaBitOffset: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cublasSetFixedPointEmulationMantissaBitOffset,
            handle,
            mantissaBitOffset,
        )
    }
}

/// Sets whether fixed-point emulation keeps a fixed number of mantissa bits, or picks one to suit the data.
///
/// The C function `cublasSetFixedPointEmulationMantissaControl`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[inline]
pub unsafe fn cublasSetFixedPointEmulationMantissaControl(
    handle: sys::cublasHandle_t,
    mantissaControl: sys::cudaEmulationMantissaControl,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cublasSetFixedPointEmulationMantissaControl,
            handle,
            mantissaControl,
        )
    }
}

/// Sets the most mantissa bits that fixed-point emulation may keep.
///
/// The C function `cublasSetFixedPointEmulationMaxMantissaBitCount`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[inline]
pub unsafe fn cublasSetFixedPointEmulationMaxMantissaBitCount(
    handle: sys::cublasHandle_t,
    maxMantissaBitCount: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cublasSetFixedPointEmulationMaxMantissaBitCount,
            handle,
            maxMantissaBitCount,
        )
    }
}

/// Sets the function that receives each message of cuBLAS's log.
///
/// The C function `cublasSetLoggerCallback`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSetLoggerCallback(
    userCallback: sys::cublasLogCallback,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cublasSetLoggerCallback, userCallback) }
}

/// Sets which trades of precision for speed the handle may make, such as TF32 or emulation.
///
/// The C function `cublasSetMathMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSetMathMode(
    handle: sys::cublasHandle_t,
    mode: sys::cublasMath_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cublasSetMathMode, handle, mode) }
}

/// Copies a block of a column-major matrix from the host to the device, and blocks until the host memory may be used again. The element size is in bytes, and the leading dimensions are in elements.
///
/// The C function `cublasSetMatrix`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSetMatrix(
    rows: c_int,
    cols: c_int,
    elemSize: c_int,
    A: *const c_void,
    lda: c_int,
    B: *mut c_void,
    ldb: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasSetMatrix, rows, cols, elemSize, A, lda, B, ldb)
    }
}

/// Copies a block of a column-major matrix from the host to the device, in the order of a stream. The element size is in bytes, and the leading dimensions are in elements.
///
/// The C function `cublasSetMatrixAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSetMatrixAsync(
    rows: c_int,
    cols: c_int,
    elemSize: c_int,
    A: *const c_void,
    lda: c_int,
    B: *mut c_void,
    ldb: c_int,
    stream: sys::cudaStream_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasSetMatrixAsync,
            rows,
            cols,
            elemSize,
            A,
            lda,
            B,
            ldb,
            stream,
        )
    }
}

/// Copies a block of a column-major matrix from the host to the device, in the order of a stream. The element size is in bytes, and the leading dimensions are in elements. Its sizes and strides are 64-bit.
///
/// The C function `cublasSetMatrixAsync_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSetMatrixAsync_64(
    rows: i64,
    cols: i64,
    elemSize: i64,
    A: *const c_void,
    lda: i64,
    B: *mut c_void,
    ldb: i64,
    stream: sys::cudaStream_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasSetMatrixAsync_64,
            rows,
            cols,
            elemSize,
            A,
            lda,
            B,
            ldb,
            stream,
        )
    }
}

/// Copies a block of a column-major matrix from the host to the device, and blocks until the host memory may be used again. The element size is in bytes, and the leading dimensions are in elements. Its sizes and strides are 64-bit.
///
/// The C function `cublasSetMatrix_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSetMatrix_64(
    rows: i64,
    cols: i64,
    elemSize: i64,
    A: *const c_void,
    lda: i64,
    B: *mut c_void,
    ldb: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasSetMatrix_64, rows, cols, elemSize, A, lda, B, ldb)
    }
}

/// Sets whether scalars such as `alpha`, and scalar results, are in host or in device memory. A new handle has them on the host.
///
/// The C function `cublasSetPointerMode_v2`, also called `cublasSetPointerMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSetPointerMode_v2(
    handle: sys::cublasHandle_t,
    mode: sys::cublasPointerMode_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cublasSetPointerMode_v2, handle, mode) }
}

/// Sets how many multiprocessors the handle tunes its kernels for. Zero stands for all that the device has.
///
/// The C function `cublasSetSmCountTarget`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSetSmCountTarget(
    handle: sys::cublasHandle_t,
    smCountTarget: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cublasSetSmCountTarget, handle, smCountTarget) }
}

/// Chooses the stream on which the handle queues its work from now on. It also goes back to the default workspace, so set your own afterwards.
///
/// The C function `cublasSetStream_v2`, also called `cublasSetStream`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSetStream_v2(
    handle: sys::cublasHandle_t,
    streamId: sys::cudaStream_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cublasSetStream_v2, handle, streamId) }
}

/// Copies a strided vector from the host to the device, and blocks until the host memory may be used again. The element size is in bytes, and the strides are in elements.
///
/// The C function `cublasSetVector`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSetVector(
    n: c_int,
    elemSize: c_int,
    x: *const c_void,
    incx: c_int,
    devicePtr: *mut c_void,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(&symbols::cublasSetVector, n, elemSize, x, incx, devicePtr, incy)
    }
}

/// Copies a strided vector from the host to the device, in the order of a stream. The element size is in bytes, and the strides are in elements.
///
/// The C function `cublasSetVectorAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSetVectorAsync(
    n: c_int,
    elemSize: c_int,
    hostPtr: *const c_void,
    incx: c_int,
    devicePtr: *mut c_void,
    incy: c_int,
    stream: sys::cudaStream_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cublasSetVectorAsync,
            n,
            elemSize,
            hostPtr,
            incx,
            devicePtr,
            incy,
            stream,
        )
    }
}

/// Copies a strided vector from the host to the device, in the order of a stream. The element size is in bytes, and the strides are in elements. Its sizes and strides are 64-bit.
///
/// The C function `cublasSetVectorAsync_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSetVectorAsync_64(
    n: i64,
    elemSize: i64,
    hostPtr: *const c_void,
    incx: i64,
    devicePtr: *mut c_void,
    incy: i64,
    stream: sys::cudaStream_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cublasSetVectorAsync_64,
            n,
            elemSize,
            hostPtr,
            incx,
            devicePtr,
            incy,
            stream,
        )
    }
}

/// Copies a strided vector from the host to the device, and blocks until the host memory may be used again. The element size is in bytes, and the strides are in elements. Its sizes and strides are 64-bit.
///
/// The C function `cublasSetVector_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSetVector_64(
    n: i64,
    elemSize: i64,
    x: *const c_void,
    incx: i64,
    devicePtr: *mut c_void,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cublasSetVector_64,
            n,
            elemSize,
            x,
            incx,
            devicePtr,
            incy,
        )
    }
}

/// Gives the handle device memory to use as scratch space, in place of its own. The size is in bytes, and setting the stream undoes this.
///
/// The C function `cublasSetWorkspace_v2`, also called `cublasSetWorkspace`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSetWorkspace_v2(
    handle: sys::cublasHandle_t,
    workspace: *mut c_void,
    workspaceSizeInBytes: usize,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cublasSetWorkspace_v2,
            handle,
            workspace,
            workspaceSizeInBytes,
        )
    }
}

/// Multiplies a banded `f32` matrix by a vector: `y = alpha * op(A) * x + beta * y`. Each column of `a` holds that column's band: `ku` entries above the diagonal, and `kl` below. The work is only queued.
///
/// The C function `cublasSgbmv_v2`, also called `cublasSgbmv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSgbmv_v2(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    kl: c_int,
    ku: c_int,
    alpha: *const f32,
    A: *const f32,
    lda: c_int,
    x: *const f32,
    incx: c_int,
    beta: *const f32,
    y: *mut f32,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasSgbmv_v2,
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

/// Multiplies a banded `f32` matrix by a vector: `y = alpha * op(A) * x + beta * y`. Each column of `a` holds that column's band: `ku` entries above the diagonal, and `kl` below. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasSgbmv_v2_64`, also called `cublasSgbmv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSgbmv_v2_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    kl: i64,
    ku: i64,
    alpha: *const f32,
    A: *const f32,
    lda: i64,
    x: *const f32,
    incx: i64,
    beta: *const f32,
    y: *mut f32,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasSgbmv_v2_64,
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

/// Adds two column-major `f32` matrices: `C = alpha * op(A) + beta * op(B)`. With a `beta` of zero it can transpose a matrix. The work is only queued.
///
/// The C function `cublasSgeam`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSgeam(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    A: *const f32,
    lda: c_int,
    beta: *const f32,
    B: *const f32,
    ldb: c_int,
    C: *mut f32,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasSgeam,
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

/// Adds two column-major `f32` matrices: `C = alpha * op(A) + beta * op(B)`. With a `beta` of zero it can transpose a matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasSgeam_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSgeam_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    A: *const f32,
    lda: i64,
    beta: *const f32,
    B: *const f32,
    ldb: i64,
    C: *mut f32,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasSgeam_64,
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

/// Solves a batch of column-major `f32` least-squares problems that have no fewer rows than columns. The solutions overwrite the right-hand sides, and the QR factors the matrices.
///
/// The C function `cublasSgelsBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSgelsBatched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    nrhs: c_int,
    Aarray: *const *mut f32,
    lda: c_int,
    Carray: *const *mut f32,
    ldc: c_int,
    info: *mut c_int,
    devInfoArray: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasSgelsBatched,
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major `f32` products of one shape. Arrays of pointers in device memory give the operands.
///
/// The C function `cublasSgemmBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSgemmBatched(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    Aarray: *const *const f32,
    lda: c_int,
    Barray: *const *const f32,
    ldb: c_int,
    beta: *const f32,
    Carray: *const *mut f32,
    ldc: c_int,
    batchCount: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cublasSgemmBatched,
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major `f32` products of one shape. Arrays of pointers in device memory give the operands. Its sizes and strides are 64-bit.
///
/// The C function `cublasSgemmBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSgemmBatched_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const f32,
    Aarray: *const *const f32,
    lda: i64,
    Barray: *const *const f32,
    ldb: i64,
    beta: *const f32,
    Carray: *const *mut f32,
    ldc: i64,
    batchCount: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cublasSgemmBatched_64,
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` in `f32` arithmetic, on column-major matrices that may be stored in narrower types.
///
/// The C function `cublasSgemmEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSgemmEx(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    A: *const c_void,
    Atype: sys::cudaDataType,
    lda: c_int,
    B: *const c_void,
    Btype: sys::cudaDataType,
    ldb: c_int,
    beta: *const f32,
    C: *mut c_void,
    Ctype: sys::cudaDataType,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call17(
            &symbols::cublasSgemmEx,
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` in `f32` arithmetic, on column-major matrices that may be stored in narrower types. Its sizes and strides are 64-bit.
///
/// The C function `cublasSgemmEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSgemmEx_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const f32,
    A: *const c_void,
    Atype: sys::cudaDataType,
    lda: i64,
    B: *const c_void,
    Btype: sys::cudaDataType,
    ldb: i64,
    beta: *const f32,
    C: *mut c_void,
    Ctype: sys::cudaDataType,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call17(
            &symbols::cublasSgemmEx_64,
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

/// Queues groups of column-major `f32` matrix products, where each group has its own shape and scalars. The arrays of matrix pointers are in device memory, and the other arrays on the host.
///
/// The C function `cublasSgemmGroupedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSgemmGroupedBatched(
    handle: sys::cublasHandle_t,
    transa_array: *const sys::cublasOperation_t,
    transb_array: *const sys::cublasOperation_t,
    m_array: *const c_int,
    n_array: *const c_int,
    k_array: *const c_int,
    alpha_array: *const f32,
    Aarray: *const *const f32,
    lda_array: *const c_int,
    Barray: *const *const f32,
    ldb_array: *const c_int,
    beta_array: *const f32,
    Carray: *const *mut f32,
    ldc_array: *const c_int,
    group_count: c_int,
    group_size: *const c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cublasSgemmGroupedBatched,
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

/// Queues groups of column-major `f32` matrix products, where each group has its own shape and scalars. The arrays of matrix pointers are in device memory, and the other arrays on the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasSgemmGroupedBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSgemmGroupedBatched_64(
    handle: sys::cublasHandle_t,
    transa_array: *const sys::cublasOperation_t,
    transb_array: *const sys::cublasOperation_t,
    m_array: *const i64,
    n_array: *const i64,
    k_array: *const i64,
    alpha_array: *const f32,
    Aarray: *const *const f32,
    lda_array: *const i64,
    Barray: *const *const f32,
    ldb_array: *const i64,
    beta_array: *const f32,
    Carray: *const *mut f32,
    ldc_array: *const i64,
    group_count: i64,
    group_size: *const i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cublasSgemmGroupedBatched_64,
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major `f32` products of one shape. The operands lie at fixed strides, counted in elements.
///
/// The C function `cublasSgemmStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSgemmStridedBatched(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    A: *const f32,
    lda: c_int,
    strideA: c_longlong,
    B: *const f32,
    ldb: c_int,
    strideB: c_longlong,
    beta: *const f32,
    C: *mut f32,
    ldc: c_int,
    strideC: c_longlong,
    batchCount: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call18(
            &symbols::cublasSgemmStridedBatched,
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major `f32` products of one shape. The operands lie at fixed strides, counted in elements. Its sizes and strides are 64-bit.
///
/// The C function `cublasSgemmStridedBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSgemmStridedBatched_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const f32,
    A: *const f32,
    lda: i64,
    strideA: c_longlong,
    B: *const f32,
    ldb: i64,
    strideB: c_longlong,
    beta: *const f32,
    C: *mut f32,
    ldc: i64,
    strideC: c_longlong,
    batchCount: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call18(
            &symbols::cublasSgemmStridedBatched_64,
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

/// Multiplies two column-major `f32` matrices: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued.
///
/// The C function `cublasSgemm_v2`, also called `cublasSgemm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSgemm_v2(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    A: *const f32,
    lda: c_int,
    B: *const f32,
    ldb: c_int,
    beta: *const f32,
    C: *mut f32,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasSgemm_v2,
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

/// Multiplies two column-major `f32` matrices: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasSgemm_v2_64`, also called `cublasSgemm_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSgemm_v2_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const f32,
    A: *const f32,
    lda: i64,
    B: *const f32,
    ldb: i64,
    beta: *const f32,
    C: *mut f32,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasSgemm_v2_64,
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major `f32` matrices of one shape. Arrays of pointers in device memory give the operands.
///
/// The C function `cublasSgemvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSgemvBatched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    Aarray: *const *const f32,
    lda: c_int,
    xarray: *const *const f32,
    incx: c_int,
    beta: *const f32,
    yarray: *const *mut f32,
    incy: c_int,
    batchCount: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasSgemvBatched,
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major `f32` matrices of one shape. Arrays of pointers in device memory give the operands. Its sizes and strides are 64-bit.
///
/// The C function `cublasSgemvBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSgemvBatched_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    Aarray: *const *const f32,
    lda: i64,
    xarray: *const *const f32,
    incx: i64,
    beta: *const f32,
    yarray: *const *mut f32,
    incy: i64,
    batchCount: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasSgemvBatched_64,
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major `f32` matrices of one shape. The operands lie at fixed strides, counted in elements.
///
/// The C function `cublasSgemvStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSgemvStridedBatched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    A: *const f32,
    lda: c_int,
    strideA: c_longlong,
    x: *const f32,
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
            &symbols::cublasSgemvStridedBatched,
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major `f32` matrices of one shape. The operands lie at fixed strides, counted in elements. Its sizes and strides are 64-bit.
///
/// The C function `cublasSgemvStridedBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSgemvStridedBatched_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    A: *const f32,
    lda: i64,
    strideA: c_longlong,
    x: *const f32,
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
            &symbols::cublasSgemvStridedBatched_64,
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

/// Multiplies a column-major `f32` matrix by a vector: `y = alpha * op(A) * x + beta * y`. The work is only queued.
///
/// The C function `cublasSgemv_v2`, also called `cublasSgemv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSgemv_v2(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    A: *const f32,
    lda: c_int,
    x: *const f32,
    incx: c_int,
    beta: *const f32,
    y: *mut f32,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasSgemv_v2,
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

/// Multiplies a column-major `f32` matrix by a vector: `y = alpha * op(A) * x + beta * y`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasSgemv_v2_64`, also called `cublasSgemv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSgemv_v2_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    A: *const f32,
    lda: i64,
    x: *const f32,
    incx: i64,
    beta: *const f32,
    y: *mut f32,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasSgemv_v2_64,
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

/// Factors each of a batch of column-major `f32` matrices in place, as `Q * R`. `Q` is left as Householder vectors below the diagonal, with their scalars in `tau_array`.
///
/// The C function `cublasSgeqrfBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSgeqrfBatched(
    handle: sys::cublasHandle_t,
    m: c_int,
    n: c_int,
    Aarray: *const *mut f32,
    lda: c_int,
    TauArray: *const *mut f32,
    info: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasSgeqrfBatched,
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

/// Adds an outer product to a column-major `f32` matrix: `A += alpha * x * y^T`. The work is only queued.
///
/// The C function `cublasSger_v2`, also called `cublasSger`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSger_v2(
    handle: sys::cublasHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    x: *const f32,
    incx: c_int,
    y: *const f32,
    incy: c_int,
    A: *mut f32,
    lda: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasSger_v2,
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

/// Adds an outer product to a column-major `f32` matrix: `A += alpha * x * y^T`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasSger_v2_64`, also called `cublasSger_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSger_v2_64(
    handle: sys::cublasHandle_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    x: *const f32,
    incx: i64,
    y: *const f32,
    incy: i64,
    A: *mut f32,
    lda: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasSger_v2_64,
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

/// Factors each of a batch of square column-major `f32` matrices in place, as `P * A = L * U`. Pivots count from 1, and a null `p` turns pivoting off. A singular matrix shows only in its entry of `info`.
///
/// The C function `cublasSgetrfBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSgetrfBatched(
    handle: sys::cublasHandle_t,
    n: c_int,
    A: *const *mut f32,
    lda: c_int,
    P: *mut c_int,
    info: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cublasSgetrfBatched,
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

/// Inverts a batch of `f32` matrices from the LU factors that `getrfBatched` made, and writes the inverses to `c`. A singular matrix shows only in its entry of `info`.
///
/// The C function `cublasSgetriBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSgetriBatched(
    handle: sys::cublasHandle_t,
    n: c_int,
    A: *const *const f32,
    lda: c_int,
    P: *const c_int,
    C: *const *mut f32,
    ldc: c_int,
    info: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasSgetriBatched,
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

/// Solves a batch of `f32` linear systems from the LU factors that `getrfBatched` made. The solutions overwrite the right-hand sides.
///
/// The C function `cublasSgetrsBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSgetrsBatched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    nrhs: c_int,
    Aarray: *const *const f32,
    lda: c_int,
    devIpiv: *const c_int,
    Barray: *const *mut f32,
    ldb: c_int,
    info: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasSgetrsBatched,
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

/// Inverts a batch of column-major `f32` matrices of at most 32 rows. A singular matrix shows only in its entry of `info`.
///
/// The C function `cublasSmatinvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSmatinvBatched(
    handle: sys::cublasHandle_t,
    n: c_int,
    A: *const *const f32,
    lda: c_int,
    Ainv: *const *mut f32,
    lda_inv: c_int,
    info: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasSmatinvBatched,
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

/// Computes the Euclidean length of a vector of `f32`. The call blocks if the result goes to the host.
///
/// The C function `cublasSnrm2_v2`, also called `cublasSnrm2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSnrm2_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f32,
    incx: c_int,
    result: *mut f32,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasSnrm2_v2, handle, n, x, incx, result) }
}

/// Computes the Euclidean length of a vector of `f32`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasSnrm2_v2_64`, also called `cublasSnrm2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSnrm2_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f32,
    incx: i64,
    result: *mut f32,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasSnrm2_v2_64, handle, n, x, incx, result) }
}

/// Turns each pair of elements of two `f32` vectors by the Givens rotation with cosine `c` and sine `s`. The work is only queued.
///
/// The C function `cublasSrot_v2`, also called `cublasSrot`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSrot_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut f32,
    incx: c_int,
    y: *mut f32,
    incy: c_int,
    c: *const f32,
    s: *const f32,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call8(&symbols::cublasSrot_v2, handle, n, x, incx, y, incy, c, s) }
}

/// Turns each pair of elements of two `f32` vectors by the Givens rotation with cosine `c` and sine `s`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasSrot_v2_64`, also called `cublasSrot_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSrot_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut f32,
    incx: i64,
    y: *mut f32,
    incy: i64,
    c: *const f32,
    s: *const f32,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(&symbols::cublasSrot_v2_64, handle, n, x, incx, y, incy, c, s)
    }
}

/// Finds the Givens rotation that zeroes `b` in the `f32` pair `(a, b)`. It overwrites the pair.
///
/// The C function `cublasSrotg_v2`, also called `cublasSrotg`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSrotg_v2(
    handle: sys::cublasHandle_t,
    a: *mut f32,
    b: *mut f32,
    c: *mut f32,
    s: *mut f32,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasSrotg_v2, handle, a, b, c, s) }
}

/// Applies the modified Givens transformation in `param` to two `f32` vectors, in place. The work is only queued.
///
/// The C function `cublasSrotm_v2`, also called `cublasSrotm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSrotm_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut f32,
    incx: c_int,
    y: *mut f32,
    incy: c_int,
    param: *const f32,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasSrotm_v2, handle, n, x, incx, y, incy, param)
    }
}

/// Applies the modified Givens transformation in `param` to two `f32` vectors, in place. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasSrotm_v2_64`, also called `cublasSrotm_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSrotm_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut f32,
    incx: i64,
    y: *mut f32,
    incy: i64,
    param: *const f32,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasSrotm_v2_64, handle, n, x, incx, y, incy, param)
    }
}

/// Finds the modified Givens transformation that zeroes the second of two scaled `f32` numbers, and writes it to `param`.
///
/// The C function `cublasSrotmg_v2`, also called `cublasSrotmg`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSrotmg_v2(
    handle: sys::cublasHandle_t,
    d1: *mut f32,
    d2: *mut f32,
    x1: *mut f32,
    y1: *const f32,
    param: *mut f32,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasSrotmg_v2, handle, d1, d2, x1, y1, param) }
}

/// Multiplies a symmetric banded `f32` matrix by a vector: `y = alpha * A * x + beta * y`. It reads the diagonal and `k` more on one side, in band storage, and is only queued.
///
/// The C function `cublasSsbmv_v2`, also called `cublasSsbmv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSsbmv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    A: *const f32,
    lda: c_int,
    x: *const f32,
    incx: c_int,
    beta: *const f32,
    y: *mut f32,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasSsbmv_v2,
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

/// Multiplies a symmetric banded `f32` matrix by a vector: `y = alpha * A * x + beta * y`. It reads the diagonal and `k` more on one side, in band storage, and is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasSsbmv_v2_64`, also called `cublasSsbmv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSsbmv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    k: i64,
    alpha: *const f32,
    A: *const f32,
    lda: i64,
    x: *const f32,
    incx: i64,
    beta: *const f32,
    y: *mut f32,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasSsbmv_v2_64,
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

/// Multiplies a vector of `f32` by `alpha`, in place. The work is only queued.
///
/// The C function `cublasSscal_v2`, also called `cublasSscal`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSscal_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const f32,
    x: *mut f32,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasSscal_v2, handle, n, alpha, x, incx) }
}

/// Multiplies a vector of `f32` by `alpha`, in place. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasSscal_v2_64`, also called `cublasSscal_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSscal_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const f32,
    x: *mut f32,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasSscal_v2_64, handle, n, alpha, x, incx) }
}

/// Multiplies a symmetric `f32` matrix by a vector: `y = alpha * A * x + beta * y`. One triangle is packed by columns, and the work is only queued.
///
/// The C function `cublasSspmv_v2`, also called `cublasSspmv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSspmv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f32,
    AP: *const f32,
    x: *const f32,
    incx: c_int,
    beta: *const f32,
    y: *mut f32,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasSspmv_v2,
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

/// Multiplies a symmetric `f32` matrix by a vector: `y = alpha * A * x + beta * y`. One triangle is packed by columns, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasSspmv_v2_64`, also called `cublasSspmv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSspmv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f32,
    AP: *const f32,
    x: *const f32,
    incx: i64,
    beta: *const f32,
    y: *mut f32,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasSspmv_v2_64,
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

/// Adds `alpha * (x * y^T + y * x^T)` to a symmetric `f32` matrix with one triangle packed by columns. The work is only queued.
///
/// The C function `cublasSspr2_v2`, also called `cublasSspr2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSspr2_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f32,
    x: *const f32,
    incx: c_int,
    y: *const f32,
    incy: c_int,
    AP: *mut f32,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasSspr2_v2,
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

/// Adds `alpha * (x * y^T + y * x^T)` to a symmetric `f32` matrix with one triangle packed by columns. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasSspr2_v2_64`, also called `cublasSspr2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSspr2_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f32,
    x: *const f32,
    incx: i64,
    y: *const f32,
    incy: i64,
    AP: *mut f32,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasSspr2_v2_64,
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

/// Adds `alpha * x * x^T` to a symmetric `f32` matrix with one triangle packed by columns. The work is only queued.
///
/// The C function `cublasSspr_v2`, also called `cublasSspr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSspr_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f32,
    x: *const f32,
    incx: c_int,
    AP: *mut f32,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasSspr_v2, handle, uplo, n, alpha, x, incx, AP)
    }
}

/// Adds `alpha * x * x^T` to a symmetric `f32` matrix with one triangle packed by columns. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasSspr_v2_64`, also called `cublasSspr_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSspr_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f32,
    x: *const f32,
    incx: i64,
    AP: *mut f32,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasSspr_v2_64, handle, uplo, n, alpha, x, incx, AP)
    }
}

/// Exchanges the elements of two `f32` vectors. The work is only queued.
///
/// The C function `cublasSswap_v2`, also called `cublasSswap`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSswap_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut f32,
    incx: c_int,
    y: *mut f32,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasSswap_v2, handle, n, x, incx, y, incy) }
}

/// Exchanges the elements of two `f32` vectors. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasSswap_v2_64`, also called `cublasSswap_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSswap_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut f32,
    incx: i64,
    y: *mut f32,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasSswap_v2_64, handle, n, x, incx, y, incy) }
}

/// Multiplies `B` by the symmetric `f32` matrix `A`: `C = alpha * A * B + beta * C`, or `B * A` if `side` is right. Matrices are column-major, and the work is only queued.
///
/// The C function `cublasSsymm_v2`, also called `cublasSsymm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSsymm_v2(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    A: *const f32,
    lda: c_int,
    B: *const f32,
    ldb: c_int,
    beta: *const f32,
    C: *mut f32,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasSsymm_v2,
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

/// Multiplies `B` by the symmetric `f32` matrix `A`: `C = alpha * A * B + beta * C`, or `B * A` if `side` is right. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasSsymm_v2_64`, also called `cublasSsymm_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSsymm_v2_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    A: *const f32,
    lda: i64,
    B: *const f32,
    ldb: i64,
    beta: *const f32,
    C: *mut f32,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasSsymm_v2_64,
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

/// Multiplies a symmetric `f32` matrix by a vector: `y = alpha * A * x + beta * y`. It reads one column-major triangle, and is only queued.
///
/// The C function `cublasSsymv_v2`, also called `cublasSsymv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSsymv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f32,
    A: *const f32,
    lda: c_int,
    x: *const f32,
    incx: c_int,
    beta: *const f32,
    y: *mut f32,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasSsymv_v2,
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

/// Multiplies a symmetric `f32` matrix by a vector: `y = alpha * A * x + beta * y`. It reads one column-major triangle, and is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasSsymv_v2_64`, also called `cublasSsymv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSsymv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f32,
    A: *const f32,
    lda: i64,
    x: *const f32,
    incx: i64,
    beta: *const f32,
    y: *mut f32,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasSsymv_v2_64,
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

/// Adds `alpha * (x * y^T + y * x^T)` to one column-major triangle of a symmetric `f32` matrix. The work is only queued.
///
/// The C function `cublasSsyr2_v2`, also called `cublasSsyr2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSsyr2_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f32,
    x: *const f32,
    incx: c_int,
    y: *const f32,
    incy: c_int,
    A: *mut f32,
    lda: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasSsyr2_v2,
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

/// Adds `alpha * (x * y^T + y * x^T)` to one column-major triangle of a symmetric `f32` matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasSsyr2_v2_64`, also called `cublasSsyr2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSsyr2_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f32,
    x: *const f32,
    incx: i64,
    y: *const f32,
    incy: i64,
    A: *mut f32,
    lda: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasSsyr2_v2_64,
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

/// Scales a symmetric `f32` matrix by `beta`, and adds `alpha * op(A) * op(B)^T` and its transpose. It writes one column-major triangle, and is only queued.
///
/// The C function `cublasSsyr2k_v2`, also called `cublasSsyr2k`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSsyr2k_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    A: *const f32,
    lda: c_int,
    B: *const f32,
    ldb: c_int,
    beta: *const f32,
    C: *mut f32,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasSsyr2k_v2,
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

/// Scales a symmetric `f32` matrix by `beta`, and adds `alpha * op(A) * op(B)^T` and its transpose. It writes one column-major triangle, and is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasSsyr2k_v2_64`, also called `cublasSsyr2k_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSsyr2k_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const f32,
    A: *const f32,
    lda: i64,
    B: *const f32,
    ldb: i64,
    beta: *const f32,
    C: *mut f32,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasSsyr2k_v2_64,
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

/// Adds `alpha * x * x^T` to one column-major triangle of a symmetric `f32` matrix. The work is only queued.
///
/// The C function `cublasSsyr_v2`, also called `cublasSsyr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSsyr_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f32,
    x: *const f32,
    incx: c_int,
    A: *mut f32,
    lda: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(&symbols::cublasSsyr_v2, handle, uplo, n, alpha, x, incx, A, lda)
    }
}

/// Adds `alpha * x * x^T` to one column-major triangle of a symmetric `f32` matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasSsyr_v2_64`, also called `cublasSsyr_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSsyr_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f32,
    x: *const f32,
    incx: i64,
    A: *mut f32,
    lda: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasSsyr_v2_64,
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

/// Updates one column-major triangle of a symmetric `f32` matrix: `C = alpha * op(A) * op(A)^T + beta * C`. The work is only queued.
///
/// The C function `cublasSsyrk_v2`, also called `cublasSsyrk`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSsyrk_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    A: *const f32,
    lda: c_int,
    beta: *const f32,
    C: *mut f32,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasSsyrk_v2,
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

/// Updates one column-major triangle of a symmetric `f32` matrix: `C = alpha * op(A) * op(A)^T + beta * C`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasSsyrk_v2_64`, also called `cublasSsyrk_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSsyrk_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const f32,
    A: *const f32,
    lda: i64,
    beta: *const f32,
    C: *mut f32,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasSsyrk_v2_64,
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

/// Queues one column-major triangle of `C = alpha * op(A) * op(B)^T + beta * C`, for a result in `f32` that you know is symmetric.
///
/// The C function `cublasSsyrkx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSsyrkx(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    A: *const f32,
    lda: c_int,
    B: *const f32,
    ldb: c_int,
    beta: *const f32,
    C: *mut f32,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasSsyrkx,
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

/// Queues one column-major triangle of `C = alpha * op(A) * op(B)^T + beta * C`, for a result in `f32` that you know is symmetric. Its sizes and strides are 64-bit.
///
/// The C function `cublasSsyrkx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSsyrkx_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const f32,
    A: *const f32,
    lda: i64,
    B: *const f32,
    ldb: i64,
    beta: *const f32,
    C: *mut f32,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasSsyrkx_64,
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

/// Multiplies a vector in place by a triangular `f32` matrix in band storage: `x = op(A) * x`. The work is only queued.
///
/// The C function `cublasStbmv_v2`, also called `cublasStbmv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasStbmv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    k: c_int,
    A: *const f32,
    lda: c_int,
    x: *mut f32,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasStbmv_v2,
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

/// Multiplies a vector in place by a triangular `f32` matrix in band storage: `x = op(A) * x`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasStbmv_v2_64`, also called `cublasStbmv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasStbmv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    k: i64,
    A: *const f32,
    lda: i64,
    x: *mut f32,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasStbmv_v2_64,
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

/// Solves `op(A) * x = b` for a triangular `f32` matrix in band storage, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix.
///
/// The C function `cublasStbsv_v2`, also called `cublasStbsv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasStbsv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    k: c_int,
    A: *const f32,
    lda: c_int,
    x: *mut f32,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasStbsv_v2,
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

/// Solves `op(A) * x = b` for a triangular `f32` matrix in band storage, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix. Its sizes and strides are 64-bit.
///
/// The C function `cublasStbsv_v2_64`, also called `cublasStbsv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasStbsv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    k: i64,
    A: *const f32,
    lda: i64,
    x: *mut f32,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cublasStbsv_v2_64,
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

/// Multiplies a vector in place by a triangular `f32` matrix packed by columns: `x = op(A) * x`. The work is only queued.
///
/// The C function `cublasStpmv_v2`, also called `cublasStpmv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasStpmv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    AP: *const f32,
    x: *mut f32,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasStpmv_v2,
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

/// Multiplies a vector in place by a triangular `f32` matrix packed by columns: `x = op(A) * x`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasStpmv_v2_64`, also called `cublasStpmv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasStpmv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    AP: *const f32,
    x: *mut f32,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasStpmv_v2_64,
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

/// Solves `op(A) * x = b` for a triangular `f32` matrix packed by columns, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix.
///
/// The C function `cublasStpsv_v2`, also called `cublasStpsv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasStpsv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    AP: *const f32,
    x: *mut f32,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasStpsv_v2,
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

/// Solves `op(A) * x = b` for a triangular `f32` matrix packed by columns, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix. Its sizes and strides are 64-bit.
///
/// The C function `cublasStpsv_v2_64`, also called `cublasStpsv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasStpsv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    AP: *const f32,
    x: *mut f32,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasStpsv_v2_64,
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

/// Unpacks a triangular `f32` matrix into one triangle of a full column-major matrix. The other triangle keeps its values.
///
/// The C function `cublasStpttr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasStpttr(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    AP: *const f32,
    A: *mut f32,
    lda: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasStpttr, handle, uplo, n, AP, A, lda) }
}

/// Multiplies `B` by a triangular `f32` matrix: `C = alpha * op(A) * B`, or `B * op(A)` if `side` is right. Pass `B` as `C` to work in place. Matrices are column-major, and the work is only queued.
///
/// The C function `cublasStrmm_v2`, also called `cublasStrmm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasStrmm_v2(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    A: *const f32,
    lda: c_int,
    B: *const f32,
    ldb: c_int,
    C: *mut f32,
    ldc: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasStrmm_v2,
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

/// Multiplies `B` by a triangular `f32` matrix: `C = alpha * op(A) * B`, or `B * op(A)` if `side` is right. Pass `B` as `C` to work in place. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasStrmm_v2_64`, also called `cublasStrmm_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasStrmm_v2_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    A: *const f32,
    lda: i64,
    B: *const f32,
    ldb: i64,
    C: *mut f32,
    ldc: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cublasStrmm_v2_64,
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

/// Multiplies a vector in place by a column-major triangular `f32` matrix: `x = op(A) * x`. The work is only queued.
///
/// The C function `cublasStrmv_v2`, also called `cublasStrmv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasStrmv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    A: *const f32,
    lda: c_int,
    x: *mut f32,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasStrmv_v2,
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

/// Multiplies a vector in place by a column-major triangular `f32` matrix: `x = op(A) * x`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasStrmv_v2_64`, also called `cublasStrmv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasStrmv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    A: *const f32,
    lda: i64,
    x: *mut f32,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasStrmv_v2_64,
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

/// Queues the solving of a batch of column-major triangular `f32` systems of one shape. Each solution overwrites its `B`.
///
/// The C function `cublasStrsmBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasStrsmBatched(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    A: *const *const f32,
    lda: c_int,
    B: *const *mut f32,
    ldb: c_int,
    batchCount: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasStrsmBatched,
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

/// Queues the solving of a batch of column-major triangular `f32` systems of one shape. Each solution overwrites its `B`. Its sizes and strides are 64-bit.
///
/// The C function `cublasStrsmBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasStrsmBatched_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    A: *const *const f32,
    lda: i64,
    B: *const *mut f32,
    ldb: i64,
    batchCount: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cublasStrsmBatched_64,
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

/// Solves `op(A) * X = alpha * B` for a triangular `f32` matrix, or `X * op(A)` if `side` is right. `X` overwrites `B`. Matrices are column-major, and the work is only queued.
///
/// The C function `cublasStrsm_v2`, also called `cublasStrsm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasStrsm_v2(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    A: *const f32,
    lda: c_int,
    B: *mut f32,
    ldb: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasStrsm_v2,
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

/// Solves `op(A) * X = alpha * B` for a triangular `f32` matrix, or `X * op(A)` if `side` is right. `X` overwrites `B`. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasStrsm_v2_64`, also called `cublasStrsm_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasStrsm_v2_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    A: *const f32,
    lda: i64,
    B: *mut f32,
    ldb: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasStrsm_v2_64,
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

/// Solves `op(A) * x = b` for a column-major triangular `f32` matrix, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix.
///
/// The C function `cublasStrsv_v2`, also called `cublasStrsv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasStrsv_v2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    A: *const f32,
    lda: c_int,
    x: *mut f32,
    incx: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasStrsv_v2,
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

/// Solves `op(A) * x = b` for a column-major triangular `f32` matrix, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix. Its sizes and strides are 64-bit.
///
/// The C function `cublasStrsv_v2_64`, also called `cublasStrsv_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasStrsv_v2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    A: *const f32,
    lda: i64,
    x: *mut f32,
    incx: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cublasStrsv_v2_64,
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

/// Packs one triangle of a column-major `f32` matrix, column after column with no gaps.
///
/// The C function `cublasStrttp`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasStrttp(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const f32,
    lda: c_int,
    AP: *mut f32,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasStrttp, handle, uplo, n, A, lda, AP) }
}

/// Exchanges the elements of two vectors whose types are arguments. The work is only queued.
///
/// The C function `cublasSwapEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSwapEx(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut c_void,
    xType: sys::cudaDataType,
    incx: c_int,
    y: *mut c_void,
    yType: sys::cudaDataType,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(&symbols::cublasSwapEx, handle, n, x, xType, incx, y, yType, incy)
    }
}

/// Exchanges the elements of two vectors whose types are arguments. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasSwapEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasSwapEx_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut c_void,
    xType: sys::cudaDataType,
    incx: i64,
    y: *mut c_void,
    yType: sys::cudaDataType,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasSwapEx_64,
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
