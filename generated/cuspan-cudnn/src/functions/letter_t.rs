// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=82cdc7c23c7b18eb7480df32926ed14166541d41ead462cdcef9cc01fc845c4c
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter t".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_void;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Queues a scaled copy of a filter into another layout, with the padding and folding that a descriptor gives.
///
/// The C function `cudnnTransformFilter`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnTransformFilter(
    handle: sys::cudnnHandle_t,
    transDesc: sys::cudnnTensorTransformDescriptor_t,
    alpha: *const c_void,
    srcDesc: sys::cudnnFilterDescriptor_t,
    srcData: *const c_void,
    beta: *const c_void,
    destDesc: sys::cudnnFilterDescriptor_t,
    destData: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudnnTransformFilter,
            handle,
            transDesc,
            alpha,
            srcDesc,
            srcData,
            beta,
            destDesc,
            destData,
        )
    }
}

/// Queues a scaled copy between tensors of one shape but different strides: `y = alpha * x + beta * y`.
///
/// The C function `cudnnTransformTensor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnTransformTensor(
    handle: sys::cudnnHandle_t,
    alpha: *const c_void,
    xDesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    beta: *const c_void,
    yDesc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudnnTransformTensor,
            handle,
            alpha,
            xDesc,
            x,
            beta,
            yDesc,
            y,
        )
    }
}

/// Queues a scaled copy of a tensor into another layout, with the padding and folding that a descriptor gives.
///
/// The C function `cudnnTransformTensorEx`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnTransformTensorEx(
    handle: sys::cudnnHandle_t,
    transDesc: sys::cudnnTensorTransformDescriptor_t,
    alpha: *const c_void,
    srcDesc: sys::cudnnTensorDescriptor_t,
    srcData: *const c_void,
    beta: *const c_void,
    destDesc: sys::cudnnTensorDescriptor_t,
    destData: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudnnTransformTensorEx,
            handle,
            transDesc,
            alpha,
            srcDesc,
            srcData,
            beta,
            destDesc,
            destData,
        )
    }
}
