// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=f01d297f1f6a71d344bd9bd4edf988002aca6f15bcb9124eb7bf135483a39013
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter p".

use core::ffi::c_void;
use crate::error::{Error, check};
use crate::sys;

/// Calls `cudnnPoolingBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `pooling_desc` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `y_desc` must be a live handle, or a special value that the reference allows.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dy_desc` must be a live handle, or a special value that the reference allows.
/// - `dy` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x_desc` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `dx_desc` must be a live handle, or a special value that the reference allows.
/// - `dx` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnPoolingBackward"))]
#[inline]
pub unsafe fn pooling_backward(
    handle: sys::cudnnHandle_t,
    pooling_desc: sys::cudnnPoolingDescriptor_t,
    alpha: *const c_void,
    y_desc: sys::cudnnTensorDescriptor_t,
    y: *const c_void,
    dy_desc: sys::cudnnTensorDescriptor_t,
    dy: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    beta: *const c_void,
    dx_desc: sys::cudnnTensorDescriptor_t,
    dx: *mut c_void,
) -> Result<(), Error> {
    check(
        "cudnnPoolingBackward",
        unsafe {
            sys::cudnnPoolingBackward(
                handle,
                pooling_desc,
                alpha,
                y_desc,
                y,
                dy_desc,
                dy,
                x_desc,
                x,
                beta,
                dx_desc,
                dx,
            )
        },
    )
}

/// Calls `cudnnPoolingForward`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `pooling_desc` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x_desc` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `y_desc` must be a live handle, or a special value that the reference allows.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnPoolingForward"))]
#[inline]
pub unsafe fn pooling_forward(
    handle: sys::cudnnHandle_t,
    pooling_desc: sys::cudnnPoolingDescriptor_t,
    alpha: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    beta: *const c_void,
    y_desc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
) -> Result<(), Error> {
    check(
        "cudnnPoolingForward",
        unsafe {
            sys::cudnnPoolingForward(
                handle,
                pooling_desc,
                alpha,
                x_desc,
                x,
                beta,
                y_desc,
                y,
            )
        },
    )
}
