// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=7ef73c37aa8a5fa7afd725dccfc451dd62cce87916a728343fdc97a0c1275360
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter n".

use core::ffi::{c_int, c_void};
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Computes the Euclidean length of a vector whose type is an argument. The call blocks if the result goes to the host.
///
/// Calls `cublasNrm2Ex`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasNrm2Ex"))]
#[inline]
pub unsafe fn nrm2_ex(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const c_void,
    x_type: sys::cudaDataType,
    incx: c_int,
    result: *mut c_void,
    result_type: sys::cudaDataType,
    execution_type: sys::cudaDataType,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasNrm2Ex)?;
    check(
        "cublasNrm2Ex",
        unsafe {
            sys::cublasNrm2Ex(
                handle,
                n,
                x,
                x_type,
                incx,
                result,
                result_type,
                execution_type,
            )
        },
    )
}

/// Computes the Euclidean length of a vector whose type is an argument. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasNrm2Ex_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasNrm2Ex_64"))]
#[inline]
pub unsafe fn nrm2_ex_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const c_void,
    x_type: sys::cudaDataType,
    incx: i64,
    result: *mut c_void,
    result_type: sys::cudaDataType,
    execution_type: sys::cudaDataType,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasNrm2Ex_64)?;
    check(
        "cublasNrm2Ex_64",
        unsafe {
            sys::cublasNrm2Ex_64(
                handle,
                n,
                x,
                x_type,
                incx,
                result,
                result_type,
                execution_type,
            )
        },
    )
}
