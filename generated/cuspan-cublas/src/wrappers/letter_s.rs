// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=99f88eaa66555951a04bcbb46290090161f127008e4309db8bee197e37d7d05b
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter s".

use core::ffi::{c_int, c_longlong, c_void};
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Adds up the magnitudes in a vector of `f32`. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host.
///
/// Calls `cublasSasum_v2`.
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
#[doc(alias("cublasSasum_v2", "cublasSasum"))]
#[inline]
pub unsafe fn sasum(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f32,
    incx: c_int,
    result: *mut f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSasum_v2)?;
    check("cublasSasum_v2", unsafe { sys::cublasSasum_v2(handle, n, x, incx, result) })
}

/// Adds up the magnitudes in a vector of `f32`. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasSasum_v2_64`.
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
#[doc(alias("cublasSasum_v2_64", "cublasSasum_64"))]
#[inline]
pub unsafe fn sasum_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f32,
    incx: i64,
    result: *mut f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSasum_v2_64)?;
    check(
        "cublasSasum_v2_64",
        unsafe { sys::cublasSasum_v2_64(handle, n, x, incx, result) },
    )
}

/// Adds a multiple of one `f32` vector to another: `y = alpha * x + y`. The work is only queued.
///
/// Calls `cublasSaxpy_v2`.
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
#[doc(alias("cublasSaxpy_v2", "cublasSaxpy"))]
#[inline]
pub unsafe fn saxpy(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const f32,
    x: *const f32,
    incx: c_int,
    y: *mut f32,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSaxpy_v2)?;
    check(
        "cublasSaxpy_v2",
        unsafe { sys::cublasSaxpy_v2(handle, n, alpha, x, incx, y, incy) },
    )
}

/// Adds a multiple of one `f32` vector to another: `y = alpha * x + y`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasSaxpy_v2_64`.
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
#[doc(alias("cublasSaxpy_v2_64", "cublasSaxpy_64"))]
#[inline]
pub unsafe fn saxpy_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const f32,
    x: *const f32,
    incx: i64,
    y: *mut f32,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSaxpy_v2_64)?;
    check(
        "cublasSaxpy_v2_64",
        unsafe { sys::cublasSaxpy_v2_64(handle, n, alpha, x, incx, y, incy) },
    )
}

/// Multiplies a vector whose type is an argument by `alpha`, in place. The work is only queued.
///
/// Calls `cublasScalEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasScalEx"))]
#[inline]
pub unsafe fn scal_ex(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const c_void,
    alpha_type: sys::cudaDataType,
    x: *mut c_void,
    x_type: sys::cudaDataType,
    incx: c_int,
    execution_type: sys::cudaDataType,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasScalEx)?;
    check(
        "cublasScalEx",
        unsafe {
            sys::cublasScalEx(
                handle,
                n,
                alpha,
                alpha_type,
                x,
                x_type,
                incx,
                execution_type,
            )
        },
    )
}

/// Multiplies a vector whose type is an argument by `alpha`, in place. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasScalEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasScalEx_64"))]
#[inline]
pub unsafe fn scal_ex_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const c_void,
    alpha_type: sys::cudaDataType,
    x: *mut c_void,
    x_type: sys::cudaDataType,
    incx: i64,
    execution_type: sys::cudaDataType,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasScalEx_64)?;
    check(
        "cublasScalEx_64",
        unsafe {
            sys::cublasScalEx_64(
                handle,
                n,
                alpha,
                alpha_type,
                x,
                x_type,
                incx,
                execution_type,
            )
        },
    )
}

/// Adds up the magnitudes in a vector of complex `f32`. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host.
///
/// Calls `cublasScasum_v2`.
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
#[doc(alias("cublasScasum_v2", "cublasScasum"))]
#[inline]
pub unsafe fn scasum(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    result: *mut f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasScasum_v2)?;
    check("cublasScasum_v2", unsafe { sys::cublasScasum_v2(handle, n, x, incx, result) })
}

/// Adds up the magnitudes in a vector of complex `f32`. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasScasum_v2_64`.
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
#[doc(alias("cublasScasum_v2_64", "cublasScasum_64"))]
#[inline]
pub unsafe fn scasum_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuComplex,
    incx: i64,
    result: *mut f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasScasum_v2_64)?;
    check(
        "cublasScasum_v2_64",
        unsafe { sys::cublasScasum_v2_64(handle, n, x, incx, result) },
    )
}

/// Computes the Euclidean length of a vector of complex `f32`. The call blocks if the result goes to the host.
///
/// Calls `cublasScnrm2_v2`.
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
#[doc(alias("cublasScnrm2_v2", "cublasScnrm2"))]
#[inline]
pub unsafe fn scnrm2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    result: *mut f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasScnrm2_v2)?;
    check("cublasScnrm2_v2", unsafe { sys::cublasScnrm2_v2(handle, n, x, incx, result) })
}

/// Computes the Euclidean length of a vector of complex `f32`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasScnrm2_v2_64`.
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
#[doc(alias("cublasScnrm2_v2_64", "cublasScnrm2_64"))]
#[inline]
pub unsafe fn scnrm2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuComplex,
    incx: i64,
    result: *mut f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasScnrm2_v2_64)?;
    check(
        "cublasScnrm2_v2_64",
        unsafe { sys::cublasScnrm2_v2_64(handle, n, x, incx, result) },
    )
}

/// Copies the `f32` vector `x` to `y`, both in device memory. The work is only queued.
///
/// Calls `cublasScopy_v2`.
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
#[doc(alias("cublasScopy_v2", "cublasScopy"))]
#[inline]
pub unsafe fn scopy(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f32,
    incx: c_int,
    y: *mut f32,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasScopy_v2)?;
    check("cublasScopy_v2", unsafe { sys::cublasScopy_v2(handle, n, x, incx, y, incy) })
}

/// Copies the `f32` vector `x` to `y`, both in device memory. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasScopy_v2_64`.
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
#[doc(alias("cublasScopy_v2_64", "cublasScopy_64"))]
#[inline]
pub unsafe fn scopy_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f32,
    incx: i64,
    y: *mut f32,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasScopy_v2_64)?;
    check(
        "cublasScopy_v2_64",
        unsafe { sys::cublasScopy_v2_64(handle, n, x, incx, y, incy) },
    )
}

/// Scales the rows (left side) or the columns (right side) of a column-major `f32` matrix by the elements of `x`. The result goes to `C`, and the work is only queued.
///
/// Calls `cublasSdgmm`.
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
#[doc(alias("cublasSdgmm"))]
#[inline]
pub unsafe fn sdgmm(
    handle: sys::cublasHandle_t,
    mode: sys::cublasSideMode_t,
    m: c_int,
    n: c_int,
    a: *const f32,
    lda: c_int,
    x: *const f32,
    incx: c_int,
    c: *mut f32,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSdgmm)?;
    check(
        "cublasSdgmm",
        unsafe { sys::cublasSdgmm(handle, mode, m, n, a, lda, x, incx, c, ldc) },
    )
}

/// Scales the rows (left side) or the columns (right side) of a column-major `f32` matrix by the elements of `x`. The result goes to `C`, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasSdgmm_64`.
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
#[doc(alias("cublasSdgmm_64"))]
#[inline]
pub unsafe fn sdgmm_64(
    handle: sys::cublasHandle_t,
    mode: sys::cublasSideMode_t,
    m: i64,
    n: i64,
    a: *const f32,
    lda: i64,
    x: *const f32,
    incx: i64,
    c: *mut f32,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSdgmm_64)?;
    check(
        "cublasSdgmm_64",
        unsafe { sys::cublasSdgmm_64(handle, mode, m, n, a, lda, x, incx, c, ldc) },
    )
}

/// Computes the dot product of two `f32` vectors. The call blocks if the result goes to the host.
///
/// Calls `cublasSdot_v2`.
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
#[doc(alias("cublasSdot_v2", "cublasSdot"))]
#[inline]
pub unsafe fn sdot(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f32,
    incx: c_int,
    y: *const f32,
    incy: c_int,
    result: *mut f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSdot_v2)?;
    check(
        "cublasSdot_v2",
        unsafe { sys::cublasSdot_v2(handle, n, x, incx, y, incy, result) },
    )
}

/// Computes the dot product of two `f32` vectors. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasSdot_v2_64`.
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
#[doc(alias("cublasSdot_v2_64", "cublasSdot_64"))]
#[inline]
pub unsafe fn sdot_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f32,
    incx: i64,
    y: *const f32,
    incy: i64,
    result: *mut f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSdot_v2_64)?;
    check(
        "cublasSdot_v2_64",
        unsafe { sys::cublasSdot_v2_64(handle, n, x, incx, y, incy, result) },
    )
}

/// Sets whether routines may use atomic operations. Those can be faster, but their results may differ from run to run.
///
/// Calls `cublasSetAtomicsMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the handle during the call.
///
/// Without `unsafe`: `owned::Handle::set_atomics_mode`.
#[doc(alias("cublasSetAtomicsMode"))]
#[inline]
pub unsafe fn set_atomics_mode(
    handle: sys::cublasHandle_t,
    mode: sys::cublasAtomicsMode_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSetAtomicsMode)?;
    check("cublasSetAtomicsMode", unsafe { sys::cublasSetAtomicsMode(handle, mode) })
}

/// Sets the mask that says whether emulated arithmetic has to get infinities and NaNs right.
///
/// Calls `cublasSetEmulationSpecialValuesSupport`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the handle during the call.
///
/// Without `unsafe`: `owned::Handle::set_emulation_special_values_support`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[doc(alias("cublasSetEmulationSpecialValuesSupport"))]
#[inline]
pub unsafe fn set_emulation_special_values_support(
    handle: sys::cublasHandle_t,
    mask: sys::cudaEmulationSpecialValuesSupport,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cublasSetEmulationSpecialValuesSupport,
    )?;
    check(
        "cublasSetEmulationSpecialValuesSupport",
        unsafe { sys::cublasSetEmulationSpecialValuesSupport(handle, mask) },
    )
}

/// Sets when the handle emulates floating-point arithmetic, if that is allowed: always, or only where it is faster.
///
/// Calls `cublasSetEmulationStrategy`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the handle during the call.
///
/// Without `unsafe`: `owned::Handle::set_emulation_strategy`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.9")]
#[doc(alias("cublasSetEmulationStrategy"))]
#[inline]
pub unsafe fn set_emulation_strategy(
    handle: sys::cublasHandle_t,
    emulation_strategy: sys::cublasEmulationStrategy_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSetEmulationStrategy)?;
    check(
        "cublasSetEmulationStrategy",
        unsafe { sys::cublasSetEmulationStrategy(handle, emulation_strategy) },
    )
}

/// Sets the device address at which fixed-point emulation reports how many mantissa bits it kept.
///
/// Calls `cublasSetFixedPointEmulationMantissaBitCountPointer`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `mantissa_bit_count` is used after the call returns, and must stay valid until the library is done with it.
/// - The address must be that of an `int` in device memory, which later routines write.
/// - No other thread may use the handle during the call.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[doc(alias("cublasSetFixedPointEmulationMantissaBitCountPointer"))]
#[inline]
pub unsafe fn set_fixed_point_emulation_mantissa_bit_count_pointer(
    handle: sys::cublasHandle_t,
    mantissa_bit_count: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cublasSetFixedPointEmulationMantissaBitCountPointer,
    )?;
    check(
        "cublasSetFixedPointEmulationMantissaBitCountPointer",
        unsafe {
            sys::cublasSetFixedPointEmulationMantissaBitCountPointer(
                handle,
                mantissa_bit_count,
            )
        },
    )
}

/// Sets how many bits fixed-point emulation adds to the mantissa length that it picks. A negative number gives up accuracy for speed.
///
/// Calls `cublasSetFixedPointEmulationMantissaBitOffset`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the handle during the call.
///
/// Without `unsafe`: `owned::Handle::set_fixed_point_emulation_mantissa_bit_offset`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[doc(alias("cublasSetFixedPointEmulationMantissaBitOffset"))]
#[inline]
pub unsafe fn set_fixed_point_emulation_mantissa_bit_offset(
    handle: sys::cublasHandle_t,
    mantissa_bit_offset: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cublasSetFixedPointEmulationMantissaBitOffset,
    )?;
    check(
        "cublasSetFixedPointEmulationMantissaBitOffset",
        unsafe {
            sys::cublasSetFixedPointEmulationMantissaBitOffset(
                handle,
                mantissa_bit_offset,
            )
        },
    )
}

/// Sets whether fixed-point emulation keeps a fixed number of mantissa bits, or picks one to suit the data.
///
/// Calls `cublasSetFixedPointEmulationMantissaControl`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the handle during the call.
///
/// Without `unsafe`: `owned::Handle::set_fixed_point_emulation_mantissa_control`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[doc(alias("cublasSetFixedPointEmulationMantissaControl"))]
#[inline]
pub unsafe fn set_fixed_point_emulation_mantissa_control(
    handle: sys::cublasHandle_t,
    mantissa_control: sys::cudaEmulationMantissaControl,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cublasSetFixedPointEmulationMantissaControl,
    )?;
    check(
        "cublasSetFixedPointEmulationMantissaControl",
        unsafe {
            sys::cublasSetFixedPointEmulationMantissaControl(handle, mantissa_control)
        },
    )
}

/// Sets the most mantissa bits that fixed-point emulation may keep.
///
/// Calls `cublasSetFixedPointEmulationMaxMantissaBitCount`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the handle during the call.
///
/// Without `unsafe`: `owned::Handle::set_fixed_point_emulation_max_mantissa_bit_count`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[doc(alias("cublasSetFixedPointEmulationMaxMantissaBitCount"))]
#[inline]
pub unsafe fn set_fixed_point_emulation_max_mantissa_bit_count(
    handle: sys::cublasHandle_t,
    max_mantissa_bit_count: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cublasSetFixedPointEmulationMaxMantissaBitCount,
    )?;
    check(
        "cublasSetFixedPointEmulationMaxMantissaBitCount",
        unsafe {
            sys::cublasSetFixedPointEmulationMaxMantissaBitCount(
                handle,
                max_mantissa_bit_count,
            )
        },
    )
}

/// Sets the function that receives each message of cuBLAS's log.
///
/// Calls `cublasSetLoggerCallback`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `user_callback` must be sound to call, from any thread, for as long as the library keeps it.
/// - No other thread may be inside cuBLAS, since the whole process shares the logger.
#[doc(alias("cublasSetLoggerCallback"))]
#[inline]
pub unsafe fn set_logger_callback(
    user_callback: sys::cublasLogCallback,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSetLoggerCallback)?;
    check(
        "cublasSetLoggerCallback",
        unsafe { sys::cublasSetLoggerCallback(user_callback) },
    )
}

/// Sets which trades of precision for speed the handle may make, such as TF32 or emulation.
///
/// Calls `cublasSetMathMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the handle during the call.
///
/// Without `unsafe`: `owned::Handle::set_math_mode`.
#[doc(alias("cublasSetMathMode"))]
#[inline]
pub unsafe fn set_math_mode(
    handle: sys::cublasHandle_t,
    mode: sys::cublasMath_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSetMathMode)?;
    check("cublasSetMathMode", unsafe { sys::cublasSetMathMode(handle, mode) })
}

/// Copies a block of a column-major matrix from the host to the device, and blocks until the host memory may be used again. The element size is in bytes, and the leading dimensions are in elements.
///
/// Calls `cublasSetMatrix`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - Each of `a` and `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Until the copy is done, nothing else may write its source or touch its destination.
/// - Each matrix must hold `cols` columns of `rows` elements of `elem_size` bytes, its leading dimension apart.
#[doc(alias("cublasSetMatrix"))]
#[inline]
pub unsafe fn set_matrix(
    rows: c_int,
    cols: c_int,
    elem_size: c_int,
    a: *const c_void,
    lda: c_int,
    b: *mut c_void,
    ldb: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSetMatrix)?;
    check(
        "cublasSetMatrix",
        unsafe { sys::cublasSetMatrix(rows, cols, elem_size, a, lda, b, ldb) },
    )
}

/// Copies a block of a column-major matrix from the host to the device, in the order of a stream. The element size is in bytes, and the leading dimensions are in elements.
///
/// Calls `cublasSetMatrixAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `a` is used after the call returns, and must stay valid until the library is done with it.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each matrix must hold `cols` columns of `rows` elements of `elem_size` bytes, its leading dimension apart.
#[doc(alias("cublasSetMatrixAsync"))]
#[inline]
pub unsafe fn set_matrix_async(
    rows: c_int,
    cols: c_int,
    elem_size: c_int,
    a: *const c_void,
    lda: c_int,
    b: *mut c_void,
    ldb: c_int,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSetMatrixAsync)?;
    check(
        "cublasSetMatrixAsync",
        unsafe {
            sys::cublasSetMatrixAsync(rows, cols, elem_size, a, lda, b, ldb, stream)
        },
    )
}

/// Copies a block of a column-major matrix from the host to the device, in the order of a stream. The element size is in bytes, and the leading dimensions are in elements. Its sizes and strides are 64-bit.
///
/// Calls `cublasSetMatrixAsync_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `a` is used after the call returns, and must stay valid until the library is done with it.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each matrix must hold `cols` columns of `rows` elements of `elem_size` bytes, its leading dimension apart.
#[doc(alias("cublasSetMatrixAsync_64"))]
#[inline]
pub unsafe fn set_matrix_async_64(
    rows: i64,
    cols: i64,
    elem_size: i64,
    a: *const c_void,
    lda: i64,
    b: *mut c_void,
    ldb: i64,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSetMatrixAsync_64)?;
    check(
        "cublasSetMatrixAsync_64",
        unsafe {
            sys::cublasSetMatrixAsync_64(rows, cols, elem_size, a, lda, b, ldb, stream)
        },
    )
}

/// Copies a block of a column-major matrix from the host to the device, and blocks until the host memory may be used again. The element size is in bytes, and the leading dimensions are in elements. Its sizes and strides are 64-bit.
///
/// Calls `cublasSetMatrix_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - Each of `a` and `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Until the copy is done, nothing else may write its source or touch its destination.
/// - Each matrix must hold `cols` columns of `rows` elements of `elem_size` bytes, its leading dimension apart.
#[doc(alias("cublasSetMatrix_64"))]
#[inline]
pub unsafe fn set_matrix_64(
    rows: i64,
    cols: i64,
    elem_size: i64,
    a: *const c_void,
    lda: i64,
    b: *mut c_void,
    ldb: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSetMatrix_64)?;
    check(
        "cublasSetMatrix_64",
        unsafe { sys::cublasSetMatrix_64(rows, cols, elem_size, a, lda, b, ldb) },
    )
}

/// Sets whether scalars such as `alpha`, and scalar results, are in host or in device memory. A new handle has them on the host.
///
/// Calls `cublasSetPointerMode_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the handle during the call.
///
/// Without `unsafe`: `owned::Handle::set_pointer_mode`.
#[doc(alias("cublasSetPointerMode_v2", "cublasSetPointerMode"))]
#[inline]
pub unsafe fn set_pointer_mode(
    handle: sys::cublasHandle_t,
    mode: sys::cublasPointerMode_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSetPointerMode_v2)?;
    check(
        "cublasSetPointerMode_v2",
        unsafe { sys::cublasSetPointerMode_v2(handle, mode) },
    )
}

/// Sets how many multiprocessors the handle tunes its kernels for. Zero stands for all that the device has.
///
/// Calls `cublasSetSmCountTarget`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the handle during the call.
///
/// Without `unsafe`: `owned::Handle::set_sm_count_target`.
#[doc(alias("cublasSetSmCountTarget"))]
#[inline]
pub unsafe fn set_sm_count_target(
    handle: sys::cublasHandle_t,
    sm_count_target: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSetSmCountTarget)?;
    check(
        "cublasSetSmCountTarget",
        unsafe { sys::cublasSetSmCountTarget(handle, sm_count_target) },
    )
}

/// Chooses the stream on which the handle queues its work from now on. It also goes back to the default workspace, so set your own afterwards.
///
/// Calls `cublasSetStream_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - Each of `handle` and `stream_id` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the handle during the call.
/// - The stream must be of the handle's device, and must live for as long as the handle uses it.
#[doc(alias("cublasSetStream_v2", "cublasSetStream"))]
#[inline]
pub unsafe fn set_stream(
    handle: sys::cublasHandle_t,
    stream_id: sys::cudaStream_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSetStream_v2)?;
    check("cublasSetStream_v2", unsafe { sys::cublasSetStream_v2(handle, stream_id) })
}

/// Copies a strided vector from the host to the device, and blocks until the host memory may be used again. The element size is in bytes, and the strides are in elements.
///
/// Calls `cublasSetVector`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - Each of `x` and `device_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Until the copy is done, nothing else may write its source or touch its destination.
/// - Each vector must span `1 + (n - 1) * stride` elements of `elem_size` bytes, for its own stride.
#[doc(alias("cublasSetVector"))]
#[inline]
pub unsafe fn set_vector(
    n: c_int,
    elem_size: c_int,
    x: *const c_void,
    incx: c_int,
    device_ptr: *mut c_void,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSetVector)?;
    check(
        "cublasSetVector",
        unsafe { sys::cublasSetVector(n, elem_size, x, incx, device_ptr, incy) },
    )
}

/// Copies a strided vector from the host to the device, in the order of a stream. The element size is in bytes, and the strides are in elements.
///
/// Calls `cublasSetVectorAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `host_ptr` is used after the call returns, and must stay valid until the library is done with it.
/// - `device_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each vector must span `1 + (n - 1) * stride` elements of `elem_size` bytes, for its own stride.
#[doc(alias("cublasSetVectorAsync"))]
#[inline]
pub unsafe fn set_vector_async(
    n: c_int,
    elem_size: c_int,
    host_ptr: *const c_void,
    incx: c_int,
    device_ptr: *mut c_void,
    incy: c_int,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSetVectorAsync)?;
    check(
        "cublasSetVectorAsync",
        unsafe {
            sys::cublasSetVectorAsync(
                n,
                elem_size,
                host_ptr,
                incx,
                device_ptr,
                incy,
                stream,
            )
        },
    )
}

/// Copies a strided vector from the host to the device, in the order of a stream. The element size is in bytes, and the strides are in elements. Its sizes and strides are 64-bit.
///
/// Calls `cublasSetVectorAsync_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `host_ptr` is used after the call returns, and must stay valid until the library is done with it.
/// - `device_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each vector must span `1 + (n - 1) * stride` elements of `elem_size` bytes, for its own stride.
#[doc(alias("cublasSetVectorAsync_64"))]
#[inline]
pub unsafe fn set_vector_async_64(
    n: i64,
    elem_size: i64,
    host_ptr: *const c_void,
    incx: i64,
    device_ptr: *mut c_void,
    incy: i64,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSetVectorAsync_64)?;
    check(
        "cublasSetVectorAsync_64",
        unsafe {
            sys::cublasSetVectorAsync_64(
                n,
                elem_size,
                host_ptr,
                incx,
                device_ptr,
                incy,
                stream,
            )
        },
    )
}

/// Copies a strided vector from the host to the device, and blocks until the host memory may be used again. The element size is in bytes, and the strides are in elements. Its sizes and strides are 64-bit.
///
/// Calls `cublasSetVector_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - Each of `x` and `device_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Until the copy is done, nothing else may write its source or touch its destination.
/// - Each vector must span `1 + (n - 1) * stride` elements of `elem_size` bytes, for its own stride.
#[doc(alias("cublasSetVector_64"))]
#[inline]
pub unsafe fn set_vector_64(
    n: i64,
    elem_size: i64,
    x: *const c_void,
    incx: i64,
    device_ptr: *mut c_void,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSetVector_64)?;
    check(
        "cublasSetVector_64",
        unsafe { sys::cublasSetVector_64(n, elem_size, x, incx, device_ptr, incy) },
    )
}

/// Gives the handle device memory to use as scratch space, in place of its own. The size is in bytes, and setting the stream undoes this.
///
/// Calls `cublasSetWorkspace_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `workspace` is used after the call returns, and must stay valid until the library is done with it.
/// - No other thread may use the handle during the call.
/// - The workspace must be device memory of the given size, aligned to 256 bytes. Nothing else may touch it while the handle has it, or while work that uses it is pending.
#[doc(alias("cublasSetWorkspace_v2", "cublasSetWorkspace"))]
#[inline]
pub unsafe fn set_workspace(
    handle: sys::cublasHandle_t,
    workspace: *mut c_void,
    workspace_size_in_bytes: usize,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSetWorkspace_v2)?;
    check(
        "cublasSetWorkspace_v2",
        unsafe { sys::cublasSetWorkspace_v2(handle, workspace, workspace_size_in_bytes) },
    )
}

/// Multiplies a banded `f32` matrix by a vector: `y = alpha * op(A) * x + beta * y`. Each column of `a` holds that column's band: `ku` entries above the diagonal, and `kl` below. The work is only queued.
///
/// Calls `cublasSgbmv_v2`.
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
#[doc(alias("cublasSgbmv_v2", "cublasSgbmv"))]
#[inline]
pub unsafe fn sgbmv(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    kl: c_int,
    ku: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    x: *const f32,
    incx: c_int,
    beta: *const f32,
    y: *mut f32,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSgbmv_v2)?;
    check(
        "cublasSgbmv_v2",
        unsafe {
            sys::cublasSgbmv_v2(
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

/// Multiplies a banded `f32` matrix by a vector: `y = alpha * op(A) * x + beta * y`. Each column of `a` holds that column's band: `ku` entries above the diagonal, and `kl` below. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasSgbmv_v2_64`.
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
#[doc(alias("cublasSgbmv_v2_64", "cublasSgbmv_64"))]
#[inline]
pub unsafe fn sgbmv_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    kl: i64,
    ku: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    x: *const f32,
    incx: i64,
    beta: *const f32,
    y: *mut f32,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSgbmv_v2_64)?;
    check(
        "cublasSgbmv_v2_64",
        unsafe {
            sys::cublasSgbmv_v2_64(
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

/// Adds two column-major `f32` matrices: `C = alpha * op(A) + beta * op(B)`. With a `beta` of zero it can transpose a matrix. The work is only queued.
///
/// Calls `cublasSgeam`.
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
#[doc(alias("cublasSgeam"))]
#[inline]
pub unsafe fn sgeam(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    beta: *const f32,
    b: *const f32,
    ldb: c_int,
    c: *mut f32,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSgeam)?;
    check(
        "cublasSgeam",
        unsafe {
            sys::cublasSgeam(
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

/// Adds two column-major `f32` matrices: `C = alpha * op(A) + beta * op(B)`. With a `beta` of zero it can transpose a matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasSgeam_64`.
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
#[doc(alias("cublasSgeam_64"))]
#[inline]
pub unsafe fn sgeam_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    beta: *const f32,
    b: *const f32,
    ldb: i64,
    c: *mut f32,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSgeam_64)?;
    check(
        "cublasSgeam_64",
        unsafe {
            sys::cublasSgeam_64(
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

/// Solves a batch of column-major `f32` least-squares problems that have no fewer rows than columns. The solutions overwrite the right-hand sides, and the QR factors the matrices.
///
/// Calls `cublasSgelsBatched`.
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
#[doc(alias("cublasSgelsBatched"))]
#[inline]
pub unsafe fn sgels_batched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    nrhs: c_int,
    aarray: *const *mut f32,
    lda: c_int,
    carray: *const *mut f32,
    ldc: c_int,
    info: *mut c_int,
    dev_info_array: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSgelsBatched)?;
    check(
        "cublasSgelsBatched",
        unsafe {
            sys::cublasSgelsBatched(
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major `f32` products of one shape. Arrays of pointers in device memory give the operands.
///
/// Calls `cublasSgemmBatched`.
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
#[doc(alias("cublasSgemmBatched"))]
#[inline]
pub unsafe fn sgemm_batched(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    aarray: *const *const f32,
    lda: c_int,
    barray: *const *const f32,
    ldb: c_int,
    beta: *const f32,
    carray: *const *mut f32,
    ldc: c_int,
    batch_count: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSgemmBatched)?;
    check(
        "cublasSgemmBatched",
        unsafe {
            sys::cublasSgemmBatched(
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major `f32` products of one shape. Arrays of pointers in device memory give the operands. Its sizes and strides are 64-bit.
///
/// Calls `cublasSgemmBatched_64`.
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
#[doc(alias("cublasSgemmBatched_64"))]
#[inline]
pub unsafe fn sgemm_batched_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const f32,
    aarray: *const *const f32,
    lda: i64,
    barray: *const *const f32,
    ldb: i64,
    beta: *const f32,
    carray: *const *mut f32,
    ldc: i64,
    batch_count: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSgemmBatched_64)?;
    check(
        "cublasSgemmBatched_64",
        unsafe {
            sys::cublasSgemmBatched_64(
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` in `f32` arithmetic, on column-major matrices that may be stored in narrower types.
///
/// Calls `cublasSgemmEx`.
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
#[doc(alias("cublasSgemmEx"))]
#[inline]
pub unsafe fn sgemm_ex(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    a: *const c_void,
    atype: sys::cudaDataType,
    lda: c_int,
    b: *const c_void,
    btype: sys::cudaDataType,
    ldb: c_int,
    beta: *const f32,
    c: *mut c_void,
    ctype: sys::cudaDataType,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSgemmEx)?;
    check(
        "cublasSgemmEx",
        unsafe {
            sys::cublasSgemmEx(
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` in `f32` arithmetic, on column-major matrices that may be stored in narrower types. Its sizes and strides are 64-bit.
///
/// Calls `cublasSgemmEx_64`.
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
#[doc(alias("cublasSgemmEx_64"))]
#[inline]
pub unsafe fn sgemm_ex_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const f32,
    a: *const c_void,
    atype: sys::cudaDataType,
    lda: i64,
    b: *const c_void,
    btype: sys::cudaDataType,
    ldb: i64,
    beta: *const f32,
    c: *mut c_void,
    ctype: sys::cudaDataType,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSgemmEx_64)?;
    check(
        "cublasSgemmEx_64",
        unsafe {
            sys::cublasSgemmEx_64(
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

/// Queues groups of column-major `f32` matrix products, where each group has its own shape and scalars. The arrays of matrix pointers are in device memory, and the other arrays on the host.
///
/// Calls `cublasSgemmGroupedBatched`.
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
#[doc(alias("cublasSgemmGroupedBatched"))]
#[inline]
pub unsafe fn sgemm_grouped_batched(
    handle: sys::cublasHandle_t,
    transa_array: &[sys::cublasOperation_t],
    transb_array: &[sys::cublasOperation_t],
    m_array: &[c_int],
    n_array: &[c_int],
    k_array: &[c_int],
    alpha_array: *const f32,
    aarray: *const *const f32,
    lda_array: &[c_int],
    barray: *const *const f32,
    ldb_array: &[c_int],
    beta_array: *const f32,
    carray: *const *mut f32,
    ldc_array: &[c_int],
    group_size: &[c_int],
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSgemmGroupedBatched)?;
    call::same_len(
        "cublasSgemmGroupedBatched",
        "transb_array",
        transa_array.len(),
        transb_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched",
        "m_array",
        transa_array.len(),
        m_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched",
        "n_array",
        transa_array.len(),
        n_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched",
        "k_array",
        transa_array.len(),
        k_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched",
        "lda_array",
        transa_array.len(),
        lda_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched",
        "ldb_array",
        transa_array.len(),
        ldb_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched",
        "ldc_array",
        transa_array.len(),
        ldc_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched",
        "group_size",
        transa_array.len(),
        group_size.len(),
    )?;
    let group_count = call::count(
        "cublasSgemmGroupedBatched",
        "transa_array",
        transa_array.len(),
    )?;
    check(
        "cublasSgemmGroupedBatched",
        unsafe {
            sys::cublasSgemmGroupedBatched(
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

/// Queues groups of column-major `f32` matrix products, where each group has its own shape and scalars. The arrays of matrix pointers are in device memory, and the other arrays on the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasSgemmGroupedBatched_64`.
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
#[doc(alias("cublasSgemmGroupedBatched_64"))]
#[inline]
pub unsafe fn sgemm_grouped_batched_64(
    handle: sys::cublasHandle_t,
    transa_array: &[sys::cublasOperation_t],
    transb_array: &[sys::cublasOperation_t],
    m_array: &[i64],
    n_array: &[i64],
    k_array: &[i64],
    alpha_array: *const f32,
    aarray: *const *const f32,
    lda_array: &[i64],
    barray: *const *const f32,
    ldb_array: &[i64],
    beta_array: *const f32,
    carray: *const *mut f32,
    ldc_array: &[i64],
    group_size: &[i64],
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSgemmGroupedBatched_64)?;
    call::same_len(
        "cublasSgemmGroupedBatched_64",
        "transb_array",
        transa_array.len(),
        transb_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched_64",
        "m_array",
        transa_array.len(),
        m_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched_64",
        "n_array",
        transa_array.len(),
        n_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched_64",
        "k_array",
        transa_array.len(),
        k_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched_64",
        "lda_array",
        transa_array.len(),
        lda_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched_64",
        "ldb_array",
        transa_array.len(),
        ldb_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched_64",
        "ldc_array",
        transa_array.len(),
        ldc_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched_64",
        "group_size",
        transa_array.len(),
        group_size.len(),
    )?;
    let group_count = call::count(
        "cublasSgemmGroupedBatched_64",
        "transa_array",
        transa_array.len(),
    )?;
    check(
        "cublasSgemmGroupedBatched_64",
        unsafe {
            sys::cublasSgemmGroupedBatched_64(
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major `f32` products of one shape. The operands lie at fixed strides, counted in elements.
///
/// Calls `cublasSgemmStridedBatched`.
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
#[doc(alias("cublasSgemmStridedBatched"))]
#[inline]
pub unsafe fn sgemm_strided_batched(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    stride_a: c_longlong,
    b: *const f32,
    ldb: c_int,
    stride_b: c_longlong,
    beta: *const f32,
    c: *mut f32,
    ldc: c_int,
    stride_c: c_longlong,
    batch_count: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSgemmStridedBatched)?;
    check(
        "cublasSgemmStridedBatched",
        unsafe {
            sys::cublasSgemmStridedBatched(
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

/// Queues `C = alpha * op(A) * op(B) + beta * C` for a batch of column-major `f32` products of one shape. The operands lie at fixed strides, counted in elements. Its sizes and strides are 64-bit.
///
/// Calls `cublasSgemmStridedBatched_64`.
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
#[doc(alias("cublasSgemmStridedBatched_64"))]
#[inline]
pub unsafe fn sgemm_strided_batched_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    stride_a: c_longlong,
    b: *const f32,
    ldb: i64,
    stride_b: c_longlong,
    beta: *const f32,
    c: *mut f32,
    ldc: i64,
    stride_c: c_longlong,
    batch_count: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSgemmStridedBatched_64)?;
    check(
        "cublasSgemmStridedBatched_64",
        unsafe {
            sys::cublasSgemmStridedBatched_64(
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

/// Multiplies two column-major `f32` matrices: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued.
///
/// Calls `cublasSgemm_v2`.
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
#[doc(alias("cublasSgemm_v2", "cublasSgemm"))]
#[inline]
pub unsafe fn sgemm(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    b: *const f32,
    ldb: c_int,
    beta: *const f32,
    c: *mut f32,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSgemm_v2)?;
    check(
        "cublasSgemm_v2",
        unsafe {
            sys::cublasSgemm_v2(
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

/// Multiplies two column-major `f32` matrices: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasSgemm_v2_64`.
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
#[doc(alias("cublasSgemm_v2_64", "cublasSgemm_64"))]
#[inline]
pub unsafe fn sgemm_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    b: *const f32,
    ldb: i64,
    beta: *const f32,
    c: *mut f32,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSgemm_v2_64)?;
    check(
        "cublasSgemm_v2_64",
        unsafe {
            sys::cublasSgemm_v2_64(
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major `f32` matrices of one shape. Arrays of pointers in device memory give the operands.
///
/// Calls `cublasSgemvBatched`.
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
#[doc(alias("cublasSgemvBatched"))]
#[inline]
pub unsafe fn sgemv_batched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    aarray: *const *const f32,
    lda: c_int,
    xarray: *const *const f32,
    incx: c_int,
    beta: *const f32,
    yarray: *const *mut f32,
    incy: c_int,
    batch_count: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSgemvBatched)?;
    check(
        "cublasSgemvBatched",
        unsafe {
            sys::cublasSgemvBatched(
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major `f32` matrices of one shape. Arrays of pointers in device memory give the operands. Its sizes and strides are 64-bit.
///
/// Calls `cublasSgemvBatched_64`.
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
#[doc(alias("cublasSgemvBatched_64"))]
#[inline]
pub unsafe fn sgemv_batched_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    aarray: *const *const f32,
    lda: i64,
    xarray: *const *const f32,
    incx: i64,
    beta: *const f32,
    yarray: *const *mut f32,
    incy: i64,
    batch_count: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSgemvBatched_64)?;
    check(
        "cublasSgemvBatched_64",
        unsafe {
            sys::cublasSgemvBatched_64(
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major `f32` matrices of one shape. The operands lie at fixed strides, counted in elements.
///
/// Calls `cublasSgemvStridedBatched`.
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
#[doc(alias("cublasSgemvStridedBatched"))]
#[inline]
pub unsafe fn sgemv_strided_batched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    stride_a: c_longlong,
    x: *const f32,
    incx: c_int,
    stridex: c_longlong,
    beta: *const f32,
    y: *mut f32,
    incy: c_int,
    stridey: c_longlong,
    batch_count: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSgemvStridedBatched)?;
    check(
        "cublasSgemvStridedBatched",
        unsafe {
            sys::cublasSgemvStridedBatched(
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

/// Queues `y = alpha * op(A) * x + beta * y` for a batch of column-major `f32` matrices of one shape. The operands lie at fixed strides, counted in elements. Its sizes and strides are 64-bit.
///
/// Calls `cublasSgemvStridedBatched_64`.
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
#[doc(alias("cublasSgemvStridedBatched_64"))]
#[inline]
pub unsafe fn sgemv_strided_batched_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    stride_a: c_longlong,
    x: *const f32,
    incx: i64,
    stridex: c_longlong,
    beta: *const f32,
    y: *mut f32,
    incy: i64,
    stridey: c_longlong,
    batch_count: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSgemvStridedBatched_64)?;
    check(
        "cublasSgemvStridedBatched_64",
        unsafe {
            sys::cublasSgemvStridedBatched_64(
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

/// Multiplies a column-major `f32` matrix by a vector: `y = alpha * op(A) * x + beta * y`. The work is only queued.
///
/// Calls `cublasSgemv_v2`.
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
#[doc(alias("cublasSgemv_v2", "cublasSgemv"))]
#[inline]
pub unsafe fn sgemv(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    x: *const f32,
    incx: c_int,
    beta: *const f32,
    y: *mut f32,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSgemv_v2)?;
    check(
        "cublasSgemv_v2",
        unsafe {
            sys::cublasSgemv_v2(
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

/// Multiplies a column-major `f32` matrix by a vector: `y = alpha * op(A) * x + beta * y`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasSgemv_v2_64`.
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
#[doc(alias("cublasSgemv_v2_64", "cublasSgemv_64"))]
#[inline]
pub unsafe fn sgemv_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    x: *const f32,
    incx: i64,
    beta: *const f32,
    y: *mut f32,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSgemv_v2_64)?;
    check(
        "cublasSgemv_v2_64",
        unsafe {
            sys::cublasSgemv_v2_64(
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

/// Factors each of a batch of column-major `f32` matrices in place, as `Q * R`. `Q` is left as Householder vectors below the diagonal, with their scalars in `tau_array`.
///
/// Calls `cublasSgeqrfBatched`.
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
#[doc(alias("cublasSgeqrfBatched"))]
#[inline]
pub unsafe fn sgeqrf_batched(
    handle: sys::cublasHandle_t,
    m: c_int,
    n: c_int,
    aarray: *const *mut f32,
    lda: c_int,
    tau_array: *const *mut f32,
    info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSgeqrfBatched)?;
    check(
        "cublasSgeqrfBatched",
        unsafe {
            sys::cublasSgeqrfBatched(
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

/// Adds an outer product to a column-major `f32` matrix: `A += alpha * x * y^T`. The work is only queued.
///
/// Calls `cublasSger_v2`.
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
#[doc(alias("cublasSger_v2", "cublasSger"))]
#[inline]
pub unsafe fn sger(
    handle: sys::cublasHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    x: *const f32,
    incx: c_int,
    y: *const f32,
    incy: c_int,
    a: *mut f32,
    lda: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSger_v2)?;
    check(
        "cublasSger_v2",
        unsafe { sys::cublasSger_v2(handle, m, n, alpha, x, incx, y, incy, a, lda) },
    )
}

/// Adds an outer product to a column-major `f32` matrix: `A += alpha * x * y^T`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasSger_v2_64`.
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
#[doc(alias("cublasSger_v2_64", "cublasSger_64"))]
#[inline]
pub unsafe fn sger_64(
    handle: sys::cublasHandle_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    x: *const f32,
    incx: i64,
    y: *const f32,
    incy: i64,
    a: *mut f32,
    lda: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSger_v2_64)?;
    check(
        "cublasSger_v2_64",
        unsafe { sys::cublasSger_v2_64(handle, m, n, alpha, x, incx, y, incy, a, lda) },
    )
}

/// Factors each of a batch of square column-major `f32` matrices in place, as `P * A = L * U`. Pivots count from 1, and a null `p` turns pivoting off. A singular matrix shows only in its entry of `info`.
///
/// Calls `cublasSgetrfBatched`.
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
#[doc(alias("cublasSgetrfBatched"))]
#[inline]
pub unsafe fn sgetrf_batched(
    handle: sys::cublasHandle_t,
    n: c_int,
    a: *const *mut f32,
    lda: c_int,
    p: *mut c_int,
    info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSgetrfBatched)?;
    check(
        "cublasSgetrfBatched",
        unsafe { sys::cublasSgetrfBatched(handle, n, a, lda, p, info, batch_size) },
    )
}

/// Inverts a batch of `f32` matrices from the LU factors that `getrfBatched` made, and writes the inverses to `c`. A singular matrix shows only in its entry of `info`.
///
/// Calls `cublasSgetriBatched`.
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
#[doc(alias("cublasSgetriBatched"))]
#[inline]
pub unsafe fn sgetri_batched(
    handle: sys::cublasHandle_t,
    n: c_int,
    a: *const *const f32,
    lda: c_int,
    p: *const c_int,
    c: *const *mut f32,
    ldc: c_int,
    info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSgetriBatched)?;
    check(
        "cublasSgetriBatched",
        unsafe {
            sys::cublasSgetriBatched(handle, n, a, lda, p, c, ldc, info, batch_size)
        },
    )
}

/// Solves a batch of `f32` linear systems from the LU factors that `getrfBatched` made. The solutions overwrite the right-hand sides.
///
/// Calls `cublasSgetrsBatched`.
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
#[doc(alias("cublasSgetrsBatched"))]
#[inline]
pub unsafe fn sgetrs_batched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    nrhs: c_int,
    aarray: *const *const f32,
    lda: c_int,
    dev_ipiv: *const c_int,
    barray: *const *mut f32,
    ldb: c_int,
    info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSgetrsBatched)?;
    check(
        "cublasSgetrsBatched",
        unsafe {
            sys::cublasSgetrsBatched(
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

/// Inverts a batch of column-major `f32` matrices of at most 32 rows. A singular matrix shows only in its entry of `info`.
///
/// Calls `cublasSmatinvBatched`.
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
#[doc(alias("cublasSmatinvBatched"))]
#[inline]
pub unsafe fn smatinv_batched(
    handle: sys::cublasHandle_t,
    n: c_int,
    a: *const *const f32,
    lda: c_int,
    ainv: *const *mut f32,
    lda_inv: c_int,
    info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSmatinvBatched)?;
    check(
        "cublasSmatinvBatched",
        unsafe {
            sys::cublasSmatinvBatched(handle, n, a, lda, ainv, lda_inv, info, batch_size)
        },
    )
}

/// Computes the Euclidean length of a vector of `f32`. The call blocks if the result goes to the host.
///
/// Calls `cublasSnrm2_v2`.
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
#[doc(alias("cublasSnrm2_v2", "cublasSnrm2"))]
#[inline]
pub unsafe fn snrm2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f32,
    incx: c_int,
    result: *mut f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSnrm2_v2)?;
    check("cublasSnrm2_v2", unsafe { sys::cublasSnrm2_v2(handle, n, x, incx, result) })
}

/// Computes the Euclidean length of a vector of `f32`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasSnrm2_v2_64`.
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
#[doc(alias("cublasSnrm2_v2_64", "cublasSnrm2_64"))]
#[inline]
pub unsafe fn snrm2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f32,
    incx: i64,
    result: *mut f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSnrm2_v2_64)?;
    check(
        "cublasSnrm2_v2_64",
        unsafe { sys::cublasSnrm2_v2_64(handle, n, x, incx, result) },
    )
}

/// Turns each pair of elements of two `f32` vectors by the Givens rotation with cosine `c` and sine `s`. The work is only queued.
///
/// Calls `cublasSrot_v2`.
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
#[doc(alias("cublasSrot_v2", "cublasSrot"))]
#[inline]
pub unsafe fn srot(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut f32,
    incx: c_int,
    y: *mut f32,
    incy: c_int,
    c: *const f32,
    s: *const f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSrot_v2)?;
    check(
        "cublasSrot_v2",
        unsafe { sys::cublasSrot_v2(handle, n, x, incx, y, incy, c, s) },
    )
}

/// Turns each pair of elements of two `f32` vectors by the Givens rotation with cosine `c` and sine `s`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasSrot_v2_64`.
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
#[doc(alias("cublasSrot_v2_64", "cublasSrot_64"))]
#[inline]
pub unsafe fn srot_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut f32,
    incx: i64,
    y: *mut f32,
    incy: i64,
    c: *const f32,
    s: *const f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSrot_v2_64)?;
    check(
        "cublasSrot_v2_64",
        unsafe { sys::cublasSrot_v2_64(handle, n, x, incx, y, incy, c, s) },
    )
}

/// Finds the Givens rotation that zeroes `b` in the `f32` pair `(a, b)`. It overwrites the pair.
///
/// Calls `cublasSrotg_v2`.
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
#[doc(alias("cublasSrotg_v2", "cublasSrotg"))]
#[inline]
pub unsafe fn srotg(
    handle: sys::cublasHandle_t,
    a: *mut f32,
    b: *mut f32,
    c: *mut f32,
    s: *mut f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSrotg_v2)?;
    check("cublasSrotg_v2", unsafe { sys::cublasSrotg_v2(handle, a, b, c, s) })
}

/// Applies the modified Givens transformation in `param` to two `f32` vectors, in place. The work is only queued.
///
/// Calls `cublasSrotm_v2`.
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
#[doc(alias("cublasSrotm_v2", "cublasSrotm"))]
#[inline]
pub unsafe fn srotm(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut f32,
    incx: c_int,
    y: *mut f32,
    incy: c_int,
    param: *const f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSrotm_v2)?;
    check(
        "cublasSrotm_v2",
        unsafe { sys::cublasSrotm_v2(handle, n, x, incx, y, incy, param) },
    )
}

/// Applies the modified Givens transformation in `param` to two `f32` vectors, in place. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasSrotm_v2_64`.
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
#[doc(alias("cublasSrotm_v2_64", "cublasSrotm_64"))]
#[inline]
pub unsafe fn srotm_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut f32,
    incx: i64,
    y: *mut f32,
    incy: i64,
    param: *const f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSrotm_v2_64)?;
    check(
        "cublasSrotm_v2_64",
        unsafe { sys::cublasSrotm_v2_64(handle, n, x, incx, y, incy, param) },
    )
}

/// Finds the modified Givens transformation that zeroes the second of two scaled `f32` numbers, and writes it to `param`.
///
/// Calls `cublasSrotmg_v2`.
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
#[doc(alias("cublasSrotmg_v2", "cublasSrotmg"))]
#[inline]
pub unsafe fn srotmg(
    handle: sys::cublasHandle_t,
    d1: *mut f32,
    d2: *mut f32,
    x1: *mut f32,
    y1: *const f32,
    param: *mut f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSrotmg_v2)?;
    check(
        "cublasSrotmg_v2",
        unsafe { sys::cublasSrotmg_v2(handle, d1, d2, x1, y1, param) },
    )
}

/// Multiplies a symmetric banded `f32` matrix by a vector: `y = alpha * A * x + beta * y`. It reads the diagonal and `k` more on one side, in band storage, and is only queued.
///
/// Calls `cublasSsbmv_v2`.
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
#[doc(alias("cublasSsbmv_v2", "cublasSsbmv"))]
#[inline]
pub unsafe fn ssbmv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    x: *const f32,
    incx: c_int,
    beta: *const f32,
    y: *mut f32,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSsbmv_v2)?;
    check(
        "cublasSsbmv_v2",
        unsafe {
            sys::cublasSsbmv_v2(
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

/// Multiplies a symmetric banded `f32` matrix by a vector: `y = alpha * A * x + beta * y`. It reads the diagonal and `k` more on one side, in band storage, and is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasSsbmv_v2_64`.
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
#[doc(alias("cublasSsbmv_v2_64", "cublasSsbmv_64"))]
#[inline]
pub unsafe fn ssbmv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    k: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    x: *const f32,
    incx: i64,
    beta: *const f32,
    y: *mut f32,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSsbmv_v2_64)?;
    check(
        "cublasSsbmv_v2_64",
        unsafe {
            sys::cublasSsbmv_v2_64(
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

/// Multiplies a vector of `f32` by `alpha`, in place. The work is only queued.
///
/// Calls `cublasSscal_v2`.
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
#[doc(alias("cublasSscal_v2", "cublasSscal"))]
#[inline]
pub unsafe fn sscal(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const f32,
    x: *mut f32,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSscal_v2)?;
    check("cublasSscal_v2", unsafe { sys::cublasSscal_v2(handle, n, alpha, x, incx) })
}

/// Multiplies a vector of `f32` by `alpha`, in place. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasSscal_v2_64`.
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
#[doc(alias("cublasSscal_v2_64", "cublasSscal_64"))]
#[inline]
pub unsafe fn sscal_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const f32,
    x: *mut f32,
    incx: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSscal_v2_64)?;
    check(
        "cublasSscal_v2_64",
        unsafe { sys::cublasSscal_v2_64(handle, n, alpha, x, incx) },
    )
}

/// Multiplies a symmetric `f32` matrix by a vector: `y = alpha * A * x + beta * y`. One triangle is packed by columns, and the work is only queued.
///
/// Calls `cublasSspmv_v2`.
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
#[doc(alias("cublasSspmv_v2", "cublasSspmv"))]
#[inline]
pub unsafe fn sspmv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f32,
    ap: *const f32,
    x: *const f32,
    incx: c_int,
    beta: *const f32,
    y: *mut f32,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSspmv_v2)?;
    check(
        "cublasSspmv_v2",
        unsafe {
            sys::cublasSspmv_v2(handle, uplo, n, alpha, ap, x, incx, beta, y, incy)
        },
    )
}

/// Multiplies a symmetric `f32` matrix by a vector: `y = alpha * A * x + beta * y`. One triangle is packed by columns, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasSspmv_v2_64`.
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
#[doc(alias("cublasSspmv_v2_64", "cublasSspmv_64"))]
#[inline]
pub unsafe fn sspmv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f32,
    ap: *const f32,
    x: *const f32,
    incx: i64,
    beta: *const f32,
    y: *mut f32,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSspmv_v2_64)?;
    check(
        "cublasSspmv_v2_64",
        unsafe {
            sys::cublasSspmv_v2_64(handle, uplo, n, alpha, ap, x, incx, beta, y, incy)
        },
    )
}

/// Adds `alpha * (x * y^T + y * x^T)` to a symmetric `f32` matrix with one triangle packed by columns. The work is only queued.
///
/// Calls `cublasSspr2_v2`.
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
#[doc(alias("cublasSspr2_v2", "cublasSspr2"))]
#[inline]
pub unsafe fn sspr2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f32,
    x: *const f32,
    incx: c_int,
    y: *const f32,
    incy: c_int,
    ap: *mut f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSspr2_v2)?;
    check(
        "cublasSspr2_v2",
        unsafe { sys::cublasSspr2_v2(handle, uplo, n, alpha, x, incx, y, incy, ap) },
    )
}

/// Adds `alpha * (x * y^T + y * x^T)` to a symmetric `f32` matrix with one triangle packed by columns. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasSspr2_v2_64`.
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
#[doc(alias("cublasSspr2_v2_64", "cublasSspr2_64"))]
#[inline]
pub unsafe fn sspr2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f32,
    x: *const f32,
    incx: i64,
    y: *const f32,
    incy: i64,
    ap: *mut f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSspr2_v2_64)?;
    check(
        "cublasSspr2_v2_64",
        unsafe { sys::cublasSspr2_v2_64(handle, uplo, n, alpha, x, incx, y, incy, ap) },
    )
}

/// Adds `alpha * x * x^T` to a symmetric `f32` matrix with one triangle packed by columns. The work is only queued.
///
/// Calls `cublasSspr_v2`.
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
#[doc(alias("cublasSspr_v2", "cublasSspr"))]
#[inline]
pub unsafe fn sspr(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f32,
    x: *const f32,
    incx: c_int,
    ap: *mut f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSspr_v2)?;
    check(
        "cublasSspr_v2",
        unsafe { sys::cublasSspr_v2(handle, uplo, n, alpha, x, incx, ap) },
    )
}

/// Adds `alpha * x * x^T` to a symmetric `f32` matrix with one triangle packed by columns. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasSspr_v2_64`.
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
#[doc(alias("cublasSspr_v2_64", "cublasSspr_64"))]
#[inline]
pub unsafe fn sspr_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f32,
    x: *const f32,
    incx: i64,
    ap: *mut f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSspr_v2_64)?;
    check(
        "cublasSspr_v2_64",
        unsafe { sys::cublasSspr_v2_64(handle, uplo, n, alpha, x, incx, ap) },
    )
}

/// Exchanges the elements of two `f32` vectors. The work is only queued.
///
/// Calls `cublasSswap_v2`.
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
#[doc(alias("cublasSswap_v2", "cublasSswap"))]
#[inline]
pub unsafe fn sswap(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut f32,
    incx: c_int,
    y: *mut f32,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSswap_v2)?;
    check("cublasSswap_v2", unsafe { sys::cublasSswap_v2(handle, n, x, incx, y, incy) })
}

/// Exchanges the elements of two `f32` vectors. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasSswap_v2_64`.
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
#[doc(alias("cublasSswap_v2_64", "cublasSswap_64"))]
#[inline]
pub unsafe fn sswap_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut f32,
    incx: i64,
    y: *mut f32,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSswap_v2_64)?;
    check(
        "cublasSswap_v2_64",
        unsafe { sys::cublasSswap_v2_64(handle, n, x, incx, y, incy) },
    )
}

/// Multiplies `B` by the symmetric `f32` matrix `A`: `C = alpha * A * B + beta * C`, or `B * A` if `side` is right. Matrices are column-major, and the work is only queued.
///
/// Calls `cublasSsymm_v2`.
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
#[doc(alias("cublasSsymm_v2", "cublasSsymm"))]
#[inline]
pub unsafe fn ssymm(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    b: *const f32,
    ldb: c_int,
    beta: *const f32,
    c: *mut f32,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSsymm_v2)?;
    check(
        "cublasSsymm_v2",
        unsafe {
            sys::cublasSsymm_v2(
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

/// Multiplies `B` by the symmetric `f32` matrix `A`: `C = alpha * A * B + beta * C`, or `B * A` if `side` is right. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasSsymm_v2_64`.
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
#[doc(alias("cublasSsymm_v2_64", "cublasSsymm_64"))]
#[inline]
pub unsafe fn ssymm_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    b: *const f32,
    ldb: i64,
    beta: *const f32,
    c: *mut f32,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSsymm_v2_64)?;
    check(
        "cublasSsymm_v2_64",
        unsafe {
            sys::cublasSsymm_v2_64(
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

/// Multiplies a symmetric `f32` matrix by a vector: `y = alpha * A * x + beta * y`. It reads one column-major triangle, and is only queued.
///
/// Calls `cublasSsymv_v2`.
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
#[doc(alias("cublasSsymv_v2", "cublasSsymv"))]
#[inline]
pub unsafe fn ssymv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    x: *const f32,
    incx: c_int,
    beta: *const f32,
    y: *mut f32,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSsymv_v2)?;
    check(
        "cublasSsymv_v2",
        unsafe {
            sys::cublasSsymv_v2(handle, uplo, n, alpha, a, lda, x, incx, beta, y, incy)
        },
    )
}

/// Multiplies a symmetric `f32` matrix by a vector: `y = alpha * A * x + beta * y`. It reads one column-major triangle, and is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasSsymv_v2_64`.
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
#[doc(alias("cublasSsymv_v2_64", "cublasSsymv_64"))]
#[inline]
pub unsafe fn ssymv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    x: *const f32,
    incx: i64,
    beta: *const f32,
    y: *mut f32,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSsymv_v2_64)?;
    check(
        "cublasSsymv_v2_64",
        unsafe {
            sys::cublasSsymv_v2_64(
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

/// Adds `alpha * (x * y^T + y * x^T)` to one column-major triangle of a symmetric `f32` matrix. The work is only queued.
///
/// Calls `cublasSsyr2_v2`.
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
#[doc(alias("cublasSsyr2_v2", "cublasSsyr2"))]
#[inline]
pub unsafe fn ssyr2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f32,
    x: *const f32,
    incx: c_int,
    y: *const f32,
    incy: c_int,
    a: *mut f32,
    lda: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSsyr2_v2)?;
    check(
        "cublasSsyr2_v2",
        unsafe { sys::cublasSsyr2_v2(handle, uplo, n, alpha, x, incx, y, incy, a, lda) },
    )
}

/// Adds `alpha * (x * y^T + y * x^T)` to one column-major triangle of a symmetric `f32` matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasSsyr2_v2_64`.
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
#[doc(alias("cublasSsyr2_v2_64", "cublasSsyr2_64"))]
#[inline]
pub unsafe fn ssyr2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f32,
    x: *const f32,
    incx: i64,
    y: *const f32,
    incy: i64,
    a: *mut f32,
    lda: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSsyr2_v2_64)?;
    check(
        "cublasSsyr2_v2_64",
        unsafe {
            sys::cublasSsyr2_v2_64(handle, uplo, n, alpha, x, incx, y, incy, a, lda)
        },
    )
}

/// Scales a symmetric `f32` matrix by `beta`, and adds `alpha * op(A) * op(B)^T` and its transpose. It writes one column-major triangle, and is only queued.
///
/// Calls `cublasSsyr2k_v2`.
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
#[doc(alias("cublasSsyr2k_v2", "cublasSsyr2k"))]
#[inline]
pub unsafe fn ssyr2k(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    b: *const f32,
    ldb: c_int,
    beta: *const f32,
    c: *mut f32,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSsyr2k_v2)?;
    check(
        "cublasSsyr2k_v2",
        unsafe {
            sys::cublasSsyr2k_v2(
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

/// Scales a symmetric `f32` matrix by `beta`, and adds `alpha * op(A) * op(B)^T` and its transpose. It writes one column-major triangle, and is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasSsyr2k_v2_64`.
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
#[doc(alias("cublasSsyr2k_v2_64", "cublasSsyr2k_64"))]
#[inline]
pub unsafe fn ssyr2k_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    b: *const f32,
    ldb: i64,
    beta: *const f32,
    c: *mut f32,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSsyr2k_v2_64)?;
    check(
        "cublasSsyr2k_v2_64",
        unsafe {
            sys::cublasSsyr2k_v2_64(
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

/// Adds `alpha * x * x^T` to one column-major triangle of a symmetric `f32` matrix. The work is only queued.
///
/// Calls `cublasSsyr_v2`.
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
#[doc(alias("cublasSsyr_v2", "cublasSsyr"))]
#[inline]
pub unsafe fn ssyr(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f32,
    x: *const f32,
    incx: c_int,
    a: *mut f32,
    lda: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSsyr_v2)?;
    check(
        "cublasSsyr_v2",
        unsafe { sys::cublasSsyr_v2(handle, uplo, n, alpha, x, incx, a, lda) },
    )
}

/// Adds `alpha * x * x^T` to one column-major triangle of a symmetric `f32` matrix. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasSsyr_v2_64`.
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
#[doc(alias("cublasSsyr_v2_64", "cublasSsyr_64"))]
#[inline]
pub unsafe fn ssyr_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f32,
    x: *const f32,
    incx: i64,
    a: *mut f32,
    lda: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSsyr_v2_64)?;
    check(
        "cublasSsyr_v2_64",
        unsafe { sys::cublasSsyr_v2_64(handle, uplo, n, alpha, x, incx, a, lda) },
    )
}

/// Updates one column-major triangle of a symmetric `f32` matrix: `C = alpha * op(A) * op(A)^T + beta * C`. The work is only queued.
///
/// Calls `cublasSsyrk_v2`.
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
#[doc(alias("cublasSsyrk_v2", "cublasSsyrk"))]
#[inline]
pub unsafe fn ssyrk(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    beta: *const f32,
    c: *mut f32,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSsyrk_v2)?;
    check(
        "cublasSsyrk_v2",
        unsafe {
            sys::cublasSsyrk_v2(handle, uplo, trans, n, k, alpha, a, lda, beta, c, ldc)
        },
    )
}

/// Updates one column-major triangle of a symmetric `f32` matrix: `C = alpha * op(A) * op(A)^T + beta * C`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasSsyrk_v2_64`.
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
#[doc(alias("cublasSsyrk_v2_64", "cublasSsyrk_64"))]
#[inline]
pub unsafe fn ssyrk_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    beta: *const f32,
    c: *mut f32,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSsyrk_v2_64)?;
    check(
        "cublasSsyrk_v2_64",
        unsafe {
            sys::cublasSsyrk_v2_64(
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

/// Queues one column-major triangle of `C = alpha * op(A) * op(B)^T + beta * C`, for a result in `f32` that you know is symmetric.
///
/// Calls `cublasSsyrkx`.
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
#[doc(alias("cublasSsyrkx"))]
#[inline]
pub unsafe fn ssyrkx(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    b: *const f32,
    ldb: c_int,
    beta: *const f32,
    c: *mut f32,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSsyrkx)?;
    check(
        "cublasSsyrkx",
        unsafe {
            sys::cublasSsyrkx(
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

/// Queues one column-major triangle of `C = alpha * op(A) * op(B)^T + beta * C`, for a result in `f32` that you know is symmetric. Its sizes and strides are 64-bit.
///
/// Calls `cublasSsyrkx_64`.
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
#[doc(alias("cublasSsyrkx_64"))]
#[inline]
pub unsafe fn ssyrkx_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    b: *const f32,
    ldb: i64,
    beta: *const f32,
    c: *mut f32,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSsyrkx_64)?;
    check(
        "cublasSsyrkx_64",
        unsafe {
            sys::cublasSsyrkx_64(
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

/// Multiplies a vector in place by a triangular `f32` matrix in band storage: `x = op(A) * x`. The work is only queued.
///
/// Calls `cublasStbmv_v2`.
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
#[doc(alias("cublasStbmv_v2", "cublasStbmv"))]
#[inline]
pub unsafe fn stbmv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    k: c_int,
    a: *const f32,
    lda: c_int,
    x: *mut f32,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasStbmv_v2)?;
    check(
        "cublasStbmv_v2",
        unsafe { sys::cublasStbmv_v2(handle, uplo, trans, diag, n, k, a, lda, x, incx) },
    )
}

/// Multiplies a vector in place by a triangular `f32` matrix in band storage: `x = op(A) * x`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasStbmv_v2_64`.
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
#[doc(alias("cublasStbmv_v2_64", "cublasStbmv_64"))]
#[inline]
pub unsafe fn stbmv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    k: i64,
    a: *const f32,
    lda: i64,
    x: *mut f32,
    incx: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasStbmv_v2_64)?;
    check(
        "cublasStbmv_v2_64",
        unsafe {
            sys::cublasStbmv_v2_64(handle, uplo, trans, diag, n, k, a, lda, x, incx)
        },
    )
}

/// Solves `op(A) * x = b` for a triangular `f32` matrix in band storage, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix.
///
/// Calls `cublasStbsv_v2`.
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
#[doc(alias("cublasStbsv_v2", "cublasStbsv"))]
#[inline]
pub unsafe fn stbsv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    k: c_int,
    a: *const f32,
    lda: c_int,
    x: *mut f32,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasStbsv_v2)?;
    check(
        "cublasStbsv_v2",
        unsafe { sys::cublasStbsv_v2(handle, uplo, trans, diag, n, k, a, lda, x, incx) },
    )
}

/// Solves `op(A) * x = b` for a triangular `f32` matrix in band storage, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix. Its sizes and strides are 64-bit.
///
/// Calls `cublasStbsv_v2_64`.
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
#[doc(alias("cublasStbsv_v2_64", "cublasStbsv_64"))]
#[inline]
pub unsafe fn stbsv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    k: i64,
    a: *const f32,
    lda: i64,
    x: *mut f32,
    incx: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasStbsv_v2_64)?;
    check(
        "cublasStbsv_v2_64",
        unsafe {
            sys::cublasStbsv_v2_64(handle, uplo, trans, diag, n, k, a, lda, x, incx)
        },
    )
}

/// Multiplies a vector in place by a triangular `f32` matrix packed by columns: `x = op(A) * x`. The work is only queued.
///
/// Calls `cublasStpmv_v2`.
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
#[doc(alias("cublasStpmv_v2", "cublasStpmv"))]
#[inline]
pub unsafe fn stpmv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    ap: *const f32,
    x: *mut f32,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasStpmv_v2)?;
    check(
        "cublasStpmv_v2",
        unsafe { sys::cublasStpmv_v2(handle, uplo, trans, diag, n, ap, x, incx) },
    )
}

/// Multiplies a vector in place by a triangular `f32` matrix packed by columns: `x = op(A) * x`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasStpmv_v2_64`.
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
#[doc(alias("cublasStpmv_v2_64", "cublasStpmv_64"))]
#[inline]
pub unsafe fn stpmv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    ap: *const f32,
    x: *mut f32,
    incx: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasStpmv_v2_64)?;
    check(
        "cublasStpmv_v2_64",
        unsafe { sys::cublasStpmv_v2_64(handle, uplo, trans, diag, n, ap, x, incx) },
    )
}

/// Solves `op(A) * x = b` for a triangular `f32` matrix packed by columns, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix.
///
/// Calls `cublasStpsv_v2`.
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
#[doc(alias("cublasStpsv_v2", "cublasStpsv"))]
#[inline]
pub unsafe fn stpsv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    ap: *const f32,
    x: *mut f32,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasStpsv_v2)?;
    check(
        "cublasStpsv_v2",
        unsafe { sys::cublasStpsv_v2(handle, uplo, trans, diag, n, ap, x, incx) },
    )
}

/// Solves `op(A) * x = b` for a triangular `f32` matrix packed by columns, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix. Its sizes and strides are 64-bit.
///
/// Calls `cublasStpsv_v2_64`.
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
#[doc(alias("cublasStpsv_v2_64", "cublasStpsv_64"))]
#[inline]
pub unsafe fn stpsv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    ap: *const f32,
    x: *mut f32,
    incx: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasStpsv_v2_64)?;
    check(
        "cublasStpsv_v2_64",
        unsafe { sys::cublasStpsv_v2_64(handle, uplo, trans, diag, n, ap, x, incx) },
    )
}

/// Unpacks a triangular `f32` matrix into one triangle of a full column-major matrix. The other triangle keeps its values.
///
/// Calls `cublasStpttr`.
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
#[doc(alias("cublasStpttr"))]
#[inline]
pub unsafe fn stpttr(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    ap: *const f32,
    a: *mut f32,
    lda: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasStpttr)?;
    check("cublasStpttr", unsafe { sys::cublasStpttr(handle, uplo, n, ap, a, lda) })
}

/// Multiplies `B` by a triangular `f32` matrix: `C = alpha * op(A) * B`, or `B * op(A)` if `side` is right. Pass `B` as `C` to work in place. Matrices are column-major, and the work is only queued.
///
/// Calls `cublasStrmm_v2`.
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
#[doc(alias("cublasStrmm_v2", "cublasStrmm"))]
#[inline]
pub unsafe fn strmm(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    b: *const f32,
    ldb: c_int,
    c: *mut f32,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasStrmm_v2)?;
    check(
        "cublasStrmm_v2",
        unsafe {
            sys::cublasStrmm_v2(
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

/// Multiplies `B` by a triangular `f32` matrix: `C = alpha * op(A) * B`, or `B * op(A)` if `side` is right. Pass `B` as `C` to work in place. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasStrmm_v2_64`.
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
#[doc(alias("cublasStrmm_v2_64", "cublasStrmm_64"))]
#[inline]
pub unsafe fn strmm_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    b: *const f32,
    ldb: i64,
    c: *mut f32,
    ldc: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasStrmm_v2_64)?;
    check(
        "cublasStrmm_v2_64",
        unsafe {
            sys::cublasStrmm_v2_64(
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

/// Multiplies a vector in place by a column-major triangular `f32` matrix: `x = op(A) * x`. The work is only queued.
///
/// Calls `cublasStrmv_v2`.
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
#[doc(alias("cublasStrmv_v2", "cublasStrmv"))]
#[inline]
pub unsafe fn strmv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    a: *const f32,
    lda: c_int,
    x: *mut f32,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasStrmv_v2)?;
    check(
        "cublasStrmv_v2",
        unsafe { sys::cublasStrmv_v2(handle, uplo, trans, diag, n, a, lda, x, incx) },
    )
}

/// Multiplies a vector in place by a column-major triangular `f32` matrix: `x = op(A) * x`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasStrmv_v2_64`.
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
#[doc(alias("cublasStrmv_v2_64", "cublasStrmv_64"))]
#[inline]
pub unsafe fn strmv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    a: *const f32,
    lda: i64,
    x: *mut f32,
    incx: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasStrmv_v2_64)?;
    check(
        "cublasStrmv_v2_64",
        unsafe { sys::cublasStrmv_v2_64(handle, uplo, trans, diag, n, a, lda, x, incx) },
    )
}

/// Queues the solving of a batch of column-major triangular `f32` systems of one shape. Each solution overwrites its `B`.
///
/// Calls `cublasStrsmBatched`.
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
#[doc(alias("cublasStrsmBatched"))]
#[inline]
pub unsafe fn strsm_batched(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    a: *const *const f32,
    lda: c_int,
    b: *const *mut f32,
    ldb: c_int,
    batch_count: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasStrsmBatched)?;
    check(
        "cublasStrsmBatched",
        unsafe {
            sys::cublasStrsmBatched(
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

/// Queues the solving of a batch of column-major triangular `f32` systems of one shape. Each solution overwrites its `B`. Its sizes and strides are 64-bit.
///
/// Calls `cublasStrsmBatched_64`.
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
#[doc(alias("cublasStrsmBatched_64"))]
#[inline]
pub unsafe fn strsm_batched_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    a: *const *const f32,
    lda: i64,
    b: *const *mut f32,
    ldb: i64,
    batch_count: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasStrsmBatched_64)?;
    check(
        "cublasStrsmBatched_64",
        unsafe {
            sys::cublasStrsmBatched_64(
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

/// Solves `op(A) * X = alpha * B` for a triangular `f32` matrix, or `X * op(A)` if `side` is right. `X` overwrites `B`. Matrices are column-major, and the work is only queued.
///
/// Calls `cublasStrsm_v2`.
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
#[doc(alias("cublasStrsm_v2", "cublasStrsm"))]
#[inline]
pub unsafe fn strsm(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    b: *mut f32,
    ldb: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasStrsm_v2)?;
    check(
        "cublasStrsm_v2",
        unsafe {
            sys::cublasStrsm_v2(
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

/// Solves `op(A) * X = alpha * B` for a triangular `f32` matrix, or `X * op(A)` if `side` is right. `X` overwrites `B`. Matrices are column-major, and the work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasStrsm_v2_64`.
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
#[doc(alias("cublasStrsm_v2_64", "cublasStrsm_64"))]
#[inline]
pub unsafe fn strsm_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    b: *mut f32,
    ldb: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasStrsm_v2_64)?;
    check(
        "cublasStrsm_v2_64",
        unsafe {
            sys::cublasStrsm_v2_64(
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

/// Solves `op(A) * x = b` for a column-major triangular `f32` matrix, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix.
///
/// Calls `cublasStrsv_v2`.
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
#[doc(alias("cublasStrsv_v2", "cublasStrsv"))]
#[inline]
pub unsafe fn strsv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    a: *const f32,
    lda: c_int,
    x: *mut f32,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasStrsv_v2)?;
    check(
        "cublasStrsv_v2",
        unsafe { sys::cublasStrsv_v2(handle, uplo, trans, diag, n, a, lda, x, incx) },
    )
}

/// Solves `op(A) * x = b` for a column-major triangular `f32` matrix, where `x` holds `b` at first. It is only queued, and does not notice a singular matrix. Its sizes and strides are 64-bit.
///
/// Calls `cublasStrsv_v2_64`.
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
#[doc(alias("cublasStrsv_v2_64", "cublasStrsv_64"))]
#[inline]
pub unsafe fn strsv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    a: *const f32,
    lda: i64,
    x: *mut f32,
    incx: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasStrsv_v2_64)?;
    check(
        "cublasStrsv_v2_64",
        unsafe { sys::cublasStrsv_v2_64(handle, uplo, trans, diag, n, a, lda, x, incx) },
    )
}

/// Packs one triangle of a column-major `f32` matrix, column after column with no gaps.
///
/// Calls `cublasStrttp`.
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
#[doc(alias("cublasStrttp"))]
#[inline]
pub unsafe fn strttp(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const f32,
    lda: c_int,
    ap: *mut f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasStrttp)?;
    check("cublasStrttp", unsafe { sys::cublasStrttp(handle, uplo, n, a, lda, ap) })
}

/// Exchanges the elements of two vectors whose types are arguments. The work is only queued.
///
/// Calls `cublasSwapEx`.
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
#[doc(alias("cublasSwapEx"))]
#[inline]
pub unsafe fn swap_ex(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut c_void,
    x_type: sys::cudaDataType,
    incx: c_int,
    y: *mut c_void,
    y_type: sys::cudaDataType,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSwapEx)?;
    check(
        "cublasSwapEx",
        unsafe { sys::cublasSwapEx(handle, n, x, x_type, incx, y, y_type, incy) },
    )
}

/// Exchanges the elements of two vectors whose types are arguments. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasSwapEx_64`.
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
#[doc(alias("cublasSwapEx_64"))]
#[inline]
pub unsafe fn swap_ex_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut c_void,
    x_type: sys::cudaDataType,
    incx: i64,
    y: *mut c_void,
    y_type: sys::cudaDataType,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasSwapEx_64)?;
    check(
        "cublasSwapEx_64",
        unsafe { sys::cublasSwapEx_64(handle, n, x, x_type, incx, y, y_type, incy) },
    )
}
