// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=387e5d2055744c4bdfefd4fd13533949b4fa9c3f663cf7d1ac98f5424963543d
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter a".

use core::ffi::c_void;
use crate::error::{Error, check};
use crate::sys;

/// Calls `cudnnActivationBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `activation_desc` must be a live handle, or a special value that the reference allows.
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
#[doc(alias("cudnnActivationBackward"))]
#[inline]
pub unsafe fn activation_backward(
    handle: sys::cudnnHandle_t,
    activation_desc: sys::cudnnActivationDescriptor_t,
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
        "cudnnActivationBackward",
        unsafe {
            sys::cudnnActivationBackward(
                handle,
                activation_desc,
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

/// Calls `cudnnActivationForward`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `activation_desc` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x_desc` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `y_desc` must be a live handle, or a special value that the reference allows.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnActivationForward"))]
#[inline]
pub unsafe fn activation_forward(
    handle: sys::cudnnHandle_t,
    activation_desc: sys::cudnnActivationDescriptor_t,
    alpha: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    beta: *const c_void,
    y_desc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
) -> Result<(), Error> {
    check(
        "cudnnActivationForward",
        unsafe {
            sys::cudnnActivationForward(
                handle,
                activation_desc,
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

/// Calls `cudnnAddTensor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `a_desc` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `c_desc` must be a live handle, or a special value that the reference allows.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnAddTensor"))]
#[inline]
pub unsafe fn add_tensor(
    handle: sys::cudnnHandle_t,
    alpha: *const c_void,
    a_desc: sys::cudnnTensorDescriptor_t,
    a: *const c_void,
    beta: *const c_void,
    c_desc: sys::cudnnTensorDescriptor_t,
    c: *mut c_void,
) -> Result<(), Error> {
    check(
        "cudnnAddTensor",
        unsafe { sys::cudnnAddTensor(handle, alpha, a_desc, a, beta, c_desc, c) },
    )
}

/// Calls `cudnnAdvVersionCheck`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnAdvVersionCheck"))]
#[inline]
pub fn adv_version_check() -> Result<(), Error> {
    check("cudnnAdvVersionCheck", unsafe { sys::cudnnAdvVersionCheck() })
}
