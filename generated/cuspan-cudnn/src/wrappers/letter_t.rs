// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=524adf0fe10c4a4aec86c8783575c19f06a3867703e5a6fcf1ed112a3fbbfd30
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter t".

use core::ffi::c_void;
use crate::error::{Error, check};
use crate::sys;

/// Calls `cudnnTransformFilter`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `trans_desc` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `src_desc` must be a live handle, or a special value that the reference allows.
/// - `src_data` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `dest_desc` must be a live handle, or a special value that the reference allows.
/// - `dest_data` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnTransformFilter"))]
#[inline]
pub unsafe fn transform_filter(
    handle: sys::cudnnHandle_t,
    trans_desc: sys::cudnnTensorTransformDescriptor_t,
    alpha: *const c_void,
    src_desc: sys::cudnnFilterDescriptor_t,
    src_data: *const c_void,
    beta: *const c_void,
    dest_desc: sys::cudnnFilterDescriptor_t,
    dest_data: *mut c_void,
) -> Result<(), Error> {
    check(
        "cudnnTransformFilter",
        unsafe {
            sys::cudnnTransformFilter(
                handle,
                trans_desc,
                alpha,
                src_desc,
                src_data,
                beta,
                dest_desc,
                dest_data,
            )
        },
    )
}

/// Calls `cudnnTransformTensor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x_desc` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `y_desc` must be a live handle, or a special value that the reference allows.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnTransformTensor"))]
#[inline]
pub unsafe fn transform_tensor(
    handle: sys::cudnnHandle_t,
    alpha: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    beta: *const c_void,
    y_desc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
) -> Result<(), Error> {
    check(
        "cudnnTransformTensor",
        unsafe { sys::cudnnTransformTensor(handle, alpha, x_desc, x, beta, y_desc, y) },
    )
}

/// Calls `cudnnTransformTensorEx`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `trans_desc` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `src_desc` must be a live handle, or a special value that the reference allows.
/// - `src_data` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `dest_desc` must be a live handle, or a special value that the reference allows.
/// - `dest_data` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnTransformTensorEx"))]
#[inline]
pub unsafe fn transform_tensor_ex(
    handle: sys::cudnnHandle_t,
    trans_desc: sys::cudnnTensorTransformDescriptor_t,
    alpha: *const c_void,
    src_desc: sys::cudnnTensorDescriptor_t,
    src_data: *const c_void,
    beta: *const c_void,
    dest_desc: sys::cudnnTensorDescriptor_t,
    dest_data: *mut c_void,
) -> Result<(), Error> {
    check(
        "cudnnTransformTensorEx",
        unsafe {
            sys::cudnnTransformTensorEx(
                handle,
                trans_desc,
                alpha,
                src_desc,
                src_data,
                beta,
                dest_desc,
                dest_data,
            )
        },
    )
}
