// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=f650781ee43640d10d0f4c454a7200fc4d0345815c9c18912589be1fb9fe1724
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter a".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_void;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Queues the gradient of an activation's input, from its input, its output and the gradient of its output.
///
/// The C function `cudnnActivationBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnActivationBackward(
    handle: sys::cudnnHandle_t,
    activationDesc: sys::cudnnActivationDescriptor_t,
    alpha: *const c_void,
    yDesc: sys::cudnnTensorDescriptor_t,
    y: *const c_void,
    dyDesc: sys::cudnnTensorDescriptor_t,
    dy: *const c_void,
    xDesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    beta: *const c_void,
    dxDesc: sys::cudnnTensorDescriptor_t,
    dx: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cudnnActivationBackward,
            handle,
            activationDesc,
            alpha,
            yDesc,
            y,
            dyDesc,
            dy,
            xDesc,
            x,
            beta,
            dxDesc,
            dx,
        )
    }
}

/// Queues an activation function on each element of a tensor: `y = alpha * f(x) + beta * y`. It may work in place.
///
/// The C function `cudnnActivationForward`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnActivationForward(
    handle: sys::cudnnHandle_t,
    activationDesc: sys::cudnnActivationDescriptor_t,
    alpha: *const c_void,
    xDesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    beta: *const c_void,
    yDesc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudnnActivationForward,
            handle,
            activationDesc,
            alpha,
            xDesc,
            x,
            beta,
            yDesc,
            y,
        )
    }
}

/// Queues the addition of one tensor, such as a bias, to another: `c = alpha * a + beta * c`. Dimensions of `a` that have size 1 are broadcast.
///
/// The C function `cudnnAddTensor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnAddTensor(
    handle: sys::cudnnHandle_t,
    alpha: *const c_void,
    aDesc: sys::cudnnTensorDescriptor_t,
    A: *const c_void,
    beta: *const c_void,
    cDesc: sys::cudnnTensorDescriptor_t,
    C: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cudnnAddTensor, handle, alpha, aDesc, A, beta, cDesc, C)
    }
}

/// Checks that cuDNN's RNN and attention library has the same version as the parts that it depends on.
///
/// The C function `cudnnAdvVersionCheck`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnAdvVersionCheck() -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cudnnAdvVersionCheck) }
}
